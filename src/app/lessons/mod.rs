//! The lesson panel.

mod file;

pub use file::open_lesson;
