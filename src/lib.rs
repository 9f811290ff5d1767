//! Mathslate makes mathematics visible. The supported library is [`math`]: numbers in, numbers
//! and traces out. The other modules serve the `mathslate` program and may change at any time.

pub mod math;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod scene;

#[doc(hidden)]
pub mod topics;

#[doc(hidden)]
pub mod document;

#[doc(hidden)]
pub mod draw;

#[doc(hidden)]
pub mod export;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod cli;
