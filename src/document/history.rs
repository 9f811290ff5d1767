//! Undo and redo, one gesture at a time.

use std::collections::VecDeque;

/// Far more than anyone steps back through, and a bound on memory.
const MOST_STEPS: usize = 200;

/// Of a setup, or of a lesson that is being written.
pub struct History<T> {
    past: VecDeque<T>,
    future: Vec<T>,
    in_gesture: bool,
}

impl<T> Default for History<T> {
    fn default() -> Self {
        Self {
            past: VecDeque::new(),
            future: Vec::new(),
            in_gesture: false,
        }
    }
}

impl<T> History<T> {
    /// Notes the state as it was before an edit. Only a gesture's first edit makes a step, however
    /// slow the drag.
    pub fn record(&mut self, before: T) {
        if !std::mem::replace(&mut self.in_gesture, true) {
            if self.past.len() == MOST_STEPS {
                self.past.pop_front();
            }
            self.past.push_back(before);
            self.future.clear();
        }
    }

    pub fn end_gesture(&mut self) {
        self.in_gesture = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// `restore` puts a state back, and returns the one that it replaced.
    pub fn undo(&mut self, restore: impl FnOnce(T) -> T) {
        self.end_gesture();
        self.future.extend(self.past.pop_back().map(restore));
    }

    /// See [`Self::undo`].
    pub fn redo(&mut self, restore: impl FnOnce(T) -> T) {
        self.end_gesture();
        self.past.extend(self.future.pop().map(restore));
    }
}
