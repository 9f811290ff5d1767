//! Translations, and reading and writing numbers.

mod lang;
mod message;

pub use lang::Lang;
pub use message::{Arg, Message};
