//! Undo and redo, one gesture at a time.

use std::collections::VecDeque;

use crate::scene::Setup;

/// Far more than anyone steps back through, and a bound on memory.
const MOST_STEPS: usize = 200;

#[derive(Default)]
pub struct History {
    past: VecDeque<Setup>,
    future: Vec<Setup>,
    in_gesture: bool,
}

impl History {
    /// Notes the setup as it was before an edit. Only a gesture's first edit makes a step, however
    /// slow the drag.
    pub fn record(&mut self, before: Setup) {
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

    /// `restore` puts a setup back, and returns the one that it replaced.
    pub fn undo(&mut self, restore: impl FnOnce(Setup) -> Setup) {
        self.end_gesture();
        self.future.extend(self.past.pop_back().map(restore));
    }

    /// See [`Self::undo`].
    pub fn redo(&mut self, restore: impl FnOnce(Setup) -> Setup) {
        self.end_gesture();
        self.past.extend(self.future.pop().map(restore));
    }
}
