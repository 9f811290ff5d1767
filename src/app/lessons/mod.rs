//! The lesson panel.

mod file;

pub use file::{is_lesson, open_lesson};
