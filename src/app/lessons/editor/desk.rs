//! The draft that is open and those that wait, and how they stand to the user's own lesson.

use std::sync::Arc;

use egui::{Context, Ui};

use super::{Editor, keeping};
use crate::app::lessons::own::OwnLesson;
use crate::app::lessons::parts::Entry;
use crate::app::lessons::{Lessons, Player};
use crate::document::lesson::Lesson;
use crate::draw::Look;
use crate::platform::Platform;
use crate::scene::Span;
use crate::text::Message;

/// How long a change may wait to be kept, which is the most that a crash can lose.
const KEEP_AFTER_SECONDS: f64 = 0.7;

#[derive(Default)]
pub struct Desk {
    pub(super) open: Option<Editor>,
    /// Those that were left unsaved, the latest last.
    pub(super) aside: Vec<Editor>,
    is_recalled: bool,
    /// How many drafts have been given a number.
    numbered: usize,
    /// When to keep them next, by egui's clock.
    due: Option<f64>,
}

impl Desk {
    /// Fetches the drafts of earlier runs, once.
    pub fn recall(&mut self, platform: &dyn Platform) {
        if !std::mem::replace(&mut self.is_recalled, true) {
            self.aside.extend(keeping::recall(platform));
        }
    }

    pub fn set_aside(&mut self) {
        if let Some(mut editor) = self.open.take() {
            (editor.step_check, editor.whole_check) = Default::default();
            self.aside.push(editor);
        }
    }

    pub(super) fn take_aside(&mut self, is_it: impl Fn(&Editor) -> bool) -> Option<Editor> {
        Some(self.aside.remove(self.aside.iter().rposition(is_it)?))
    }

    /// Writes down every change that is not saved.
    pub fn keep(&mut self, platform: &dyn Platform) {
        self.due = None;
        for editor in self.open.iter_mut().chain(&mut self.aside) {
            editor.keep(platform);
        }
    }

    pub(super) fn keep_when_due(&mut self, platform: &dyn Platform, ctx: &Context) {
        if self.all().any(|it| it.keeping.is_due) {
            let now = ctx.input(|input| input.time);
            match *self.due.get_or_insert(now + KEEP_AFTER_SECONDS) - now {
                left if left > 0.0 => ctx.request_repaint_after_secs(left as f32),
                _ => self.keep(platform),
            }
        }
    }

    pub fn is_at_risk(&self) -> bool {
        self.all().any(Editor::is_at_risk)
    }

    pub fn is_checking(&self) -> bool {
        self.open.as_ref().is_some_and(Editor::is_checking)
    }

    pub fn has_unsaved(&self) -> bool {
        self.aside.iter().any(|it| it.filing.is_unsaved)
    }

    fn all(&self) -> impl Iterator<Item = &Editor> {
        self.open.iter().chain(&self.aside)
    }
}

impl Lessons {
    /// The editor, while it is on show.
    pub fn editor(&self) -> Option<&Editor> {
        self.desk.open.as_ref().filter(|_| self.is_open)
    }

    pub(in crate::app) fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.desk.open.as_mut().filter(|_| self.is_open)
    }

    /// Its draft becomes the user's own lesson, which is what is shared and printed.
    pub(super) fn begin_editing(&mut self, mut editor: Editor) {
        self.leave();
        if editor.number == 0 {
            self.desk.numbered += 1;
            editor.number = self.desk.numbered;
        }
        editor.go_to(editor.place);
        (self.own, self.plays_own) = (Some(OwnLesson::drafted(editor.number)), true);
        (self.desk.open, self.settings.invites) = (Some(editor), false);
    }

    /// For when the panel opens again, since the stage may have changed meanwhile.
    pub(in crate::app::lessons) fn resume_editing(&mut self) {
        if let Some(editor) = &mut self.desk.open {
            editor.staged = None;
        }
    }

    /// Plays the lesson from the step that was open, or shows the list if it has mistakes.
    pub(in crate::app) fn finish_editing(&mut self) {
        let Some(editor) = &self.desk.open else {
            return;
        };
        let (filing, place) = (editor.filing.clone(), editor.place_in_lesson());
        let is_checked = !editor.is_checking();
        let lesson = self.own.as_ref().and_then(|it| it.lesson.clone());
        self.leave();
        match (
            filing.path.filter(|_| !filing.is_unsaved),
            lesson.filter(|_| is_checked),
        ) {
            (Some(path), Some(lesson)) => self.open_checked(&path, lesson),
            (Some(path), None) => self.open(&path),
            (None, Some(lesson)) if filing.is_unsaved => self.play(lesson, true),
            (None, _) => self.own = None,
        }
        if let Some(player) = &mut self.player {
            player.go_to(place);
        }
    }

    /// Keeps the drafts, and makes the open one the own lesson each time that it has been checked.
    pub(super) fn follow_draft(&mut self, platform: &Arc<dyn Platform>, ctx: &Context) {
        self.desk.keep_when_due(&**platform, ctx);
        self.desk
            .aside
            .retain(|it| it.filing.is_unsaved || it.keeping.is_due);
        let (Some(editor), Some(own)) = (&mut self.desk.open, &mut self.own) else {
            return;
        };
        editor.follow_file(&**platform);
        if editor.check(platform, ctx, &mut own.lesson) {
            let player = |lesson: &Arc<Lesson>| Player::new(Arc::clone(lesson), 0);
            self.player = own.lesson.as_ref().map(player);
        }
        if let Some(player) = &mut self.player {
            player.go_to(editor.place_in_lesson());
        }
    }

    /// In the list of lessons.
    pub(in crate::app::lessons) fn unsaved_drafts(&mut self, ui: &mut Ui, look: &Look) {
        let mut chosen = None;
        for (index, editor) in self.desk.aside.iter().enumerate().rev() {
            let title = editor.title(look.lang);
            let entry = Entry {
                name: Message::new("editor-draft")
                    .with("title", title.as_str())
                    .text(look.lang),
                title,
                about: vec![Span::Words(look.lang.text("editor-draft.about"))],
                arcs: vec![None],
                sign: "…".to_owned(),
                is_lit: false,
            };
            if editor.filing.is_unsaved && entry.show(ui, look).clicked() {
                chosen = Some(index);
            }
        }
        if let Some(index) = chosen {
            let editor = self.desk.aside.remove(index);
            self.begin_editing(editor);
        }
    }
}

impl Editor {
    /// Skills are not played with the steps.
    fn place_in_lesson(&self) -> usize {
        (0..self.place)
            .filter(|it| !self.draft.is_skill(*it))
            .count()
    }

    /// The editor's place for a step of the lesson that is played.
    pub(super) fn go_to_played(&mut self, place: usize) {
        let mut played = (0..self.draft.step_count()).filter(|it| !self.draft.is_skill(*it));
        let place = played.nth(place).unwrap_or(0);
        self.go_to(place);
    }

    pub(super) fn title(&self, lang: crate::text::Lang) -> String {
        let title = Some(self.draft.title()).filter(|it| !it.is_empty());
        title.unwrap_or_else(|| lang.text("editor-untitled"))
    }
}
