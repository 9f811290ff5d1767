//! Writing a lesson: a form for one step, beside that step as students will see it.

mod arranging;
mod checking;
mod desk;
mod fields;
mod filing;
mod form;
mod keeping;
mod question_form;
mod vary_form;
mod window;

pub use desk::Desk;
pub use window::WriteCommand;

use egui::Id;

use super::Player;
use crate::document::History;
use crate::document::lesson::draft::{Draft, Remark};
use crate::scene::Setup;
use crate::text::Lang;
use checking::Check;
use filing::Filing;
use keeping::Keeping;

pub struct Editor {
    /// Tells it from the other drafts of this run.
    number: usize,
    draft: Draft,
    /// The step in the form.
    place: usize,
    /// Each with the step that was in the form.
    history: History<(Draft, usize)>,
    /// Counts the changes to the draft.
    revision: u64,
    /// Counts the times that the form was filled afresh, so that no field undoes into another step.
    filling: u64,
    typing: Option<fields::Typing>,
    wants_focus: Option<&'static str>,
    filing: Filing,
    keeping: Keeping,
    /// Of the step alone, and of the whole lesson.
    step_check: Check,
    whole_check: Check,
    /// It plays the step alone.
    preview: Option<Player>,
    /// The filling of the form that the preview belongs to.
    previewed: u64,
    /// Of the numbers that the preview draws.
    seed: u32,
    remarks: Vec<Remark>,
    /// The stage as it last agreed with the step. Without it, the step's scene is still to be shown.
    staged: Option<Setup>,
}

impl Editor {
    fn new(draft: Draft, filing: Filing) -> Self {
        Self {
            number: 0,
            draft,
            place: 0,
            history: History::default(),
            revision: 0,
            filling: 0,
            typing: None,
            wants_focus: None,
            filing,
            keeping: Keeping::default(),
            step_check: Check::default(),
            whole_check: Check::default(),
            preview: None,
            previewed: 0,
            seed: 0,
            remarks: Vec::new(),
            staged: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn history(&self) -> &History<(Draft, usize)> {
        &self.history
    }

    /// A file with mistakes may have no step.
    fn step(&self) -> Option<usize> {
        (self.place < self.draft.step_count()).then_some(self.place)
    }

    /// The language of the words that are written into the lesson.
    fn lang(&self, user: Lang) -> Lang {
        (self.preview.as_ref()).map_or(user, |it| it.lesson().lang_for(user))
    }

    fn id(&self, name: impl std::hash::Hash + std::fmt::Debug) -> Id {
        Id::unique(("editor", self.number, self.filling, name))
    }

    /// One edit, which undoes by itself.
    fn change<T>(&mut self, edit: impl FnOnce(&mut Draft) -> T) -> T {
        self.typing = None;
        self.history.end_gesture();
        let outcome = self.go_on_changing(edit);
        self.history.end_gesture();
        outcome
    }

    /// It undoes together with those before it in the same gesture.
    fn go_on_changing<T>(&mut self, edit: impl FnOnce(&mut Draft) -> T) -> T {
        let before = self.draft.clone();
        let outcome = edit(&mut self.draft);
        if self.draft != before {
            self.history.record((before, self.place));
            self.note_change();
        }
        outcome
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.filing.compare(&self.draft);
        self.keeping.is_due = true;
    }

    fn go_to(&mut self, place: usize) {
        self.place = place.min(self.draft.step_count().saturating_sub(1));
        self.filling += 1;
        (self.typing, self.staged) = (None, None);
        self.step_check = Check::default();
        self.history.end_gesture();
    }

    pub fn undo(&mut self) {
        self.travel(|history, now| history.undo(|it| std::mem::replace(now, it)));
    }

    pub fn redo(&mut self) {
        self.travel(|history, now| history.redo(|it| std::mem::replace(now, it)));
    }

    fn travel(&mut self, go: impl FnOnce(&mut History<(Draft, usize)>, &mut (Draft, usize))) {
        let mut now = (self.draft.clone(), self.place);
        go(&mut self.history, &mut now);
        self.draft = now.0;
        self.note_change();
        self.go_to(now.1);
    }

    /// Returns whether there was room for it.
    fn add_step(&mut self, place: usize, setup: &Setup, lang: Lang) -> bool {
        let title = self.lang(lang).text(setup.scene.title);
        let is_added = self.change(|draft| draft.add_step(place, &title, setup));
        if is_added {
            self.go_to(place);
        }
        is_added
    }
}
