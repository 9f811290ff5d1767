//! A mistake in a file.

use crate::text::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Counted from 1.
    pub line: usize,
    pub cause: Message,
}

impl Problem {
    pub fn new(line: usize, cause: Message) -> Self {
        Self { line, cause }
    }
}
