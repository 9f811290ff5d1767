//! The app layer.

pub mod files;
pub mod lessons;
