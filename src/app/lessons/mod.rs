//! Lessons in the window: the list, the player, and making one's own.

mod attempt;
mod editor;
mod hand_in;
mod homework;
mod list;
mod own;
mod panel;
mod parts;
mod player;
mod practice;
mod question;
mod recap;
mod shelf;
mod slide;
mod step;
mod text;
mod warnings;
mod window;

pub use attempt::Outcome;
pub use editor::Editor;
pub(super) use editor::WriteCommand;
pub(super) use parts::MARGIN;
pub use player::Player;
pub use shelf::Shelf;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::Session;
use crate::document::lesson::{Lesson, Progress, course};
use crate::platform::Platform;
use crate::scene::Param;
use crate::text::Lang;
use editor::Desk;
use homework::{Homework, Opening};
use own::OwnLesson;
use practice::Practice;

/// A longer lesson from a link is not kept in the settings, for which a browser has little room.
const MOST_KEPT_BYTES: usize = 200_000;

#[derive(Default)]
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Lessons {
    pub(super) settings: LessonSettings,
    is_open: bool,
    /// On a page without the top bars, nothing would open the panel again.
    pub(super) stays_open: bool,
    /// Without one, the panel shows the list.
    player: Option<Player>,
    /// Whether the player's lesson is the user's own rather than a built-in one.
    plays_own: bool,
    own: Option<OwnLesson>,
    /// While a draft is open there, it is the own lesson, and the player holds it unseen.
    pub(super) desk: Box<Desk>,
    /// The id of the lesson last played.
    last: Option<String>,
    list: ListState,
    /// Whether the list is of the skills, rather than of the lessons.
    lists_skills: bool,
    practice: Option<Practice>,
    homework: Option<Box<Homework>>,
    opening: Option<Opening>,
    /// For a learner who has none yet.
    fresh_seed: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum ListState {
    /// Not yet seen since it was opened.
    #[default]
    Arriving,
    Shown,
    AskingBeforeClearing,
}

/// What lasts from one run to the next.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct LessonSettings {
    pub progress: Progress,
    /// Whether the pointer to the first lesson is still to do its job.
    pub invites: bool,
    /// The lesson file that was last opened or saved.
    pub own_file: Option<PathBuf>,
    /// The text of a lesson that has come in a link since then.
    pub linked: Option<String>,
}

impl LessonSettings {
    /// From the whole of the settings file, which in the first run is empty.
    pub fn from_table(table: &toml::Table) -> Self {
        let stored = table.get("lessons").cloned();
        stored.map_or(
            Self {
                invites: true,
                ..Self::default()
            },
            |it| it.try_into().unwrap_or_default(),
        )
    }
}

impl Lessons {
    pub(super) fn new(settings: LessonSettings, platform: &dyn Platform) -> Self {
        Self {
            settings,
            fresh_seed: platform.fresh_seed(),
            ..Self::default()
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.settings.progress
    }

    /// Whether a lesson file that was just opened, or a draft, is still being checked.
    pub fn is_checking(&self) -> bool {
        self.opening.is_some()
            || self.own.as_ref().is_some_and(|own| own.is_unread)
            || self.desk.is_checking()
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// The player, while its lesson is on show.
    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref().filter(|_| self.is_open)
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut().filter(|_| self.is_open)
    }

    /// Opens the panel where it was left, or closes it.
    pub(super) fn toggle(&mut self, platform: &dyn Platform) {
        self.is_open ^= true;
        self.list = ListState::Arriving;
        self.settings.invites = false;
        self.desk.recall(platform);
        self.recall_own(platform);
        self.resume_editing();
        if let Some(player) = self.player_mut() {
            player.go_to(player.place());
        }
    }

    /// That of the last run, for want of another.
    pub(super) fn recall_own(&mut self, platform: &dyn Platform) {
        if self.own.is_none() {
            self.own = self.settings.linked.clone().map(OwnLesson::linked);
        }
        let last_run = self
            .settings
            .own_file
            .clone()
            .filter(|_| self.own.is_none());
        if let Some(path) = last_run.filter(|it| platform.look_up(it).is_some()) {
            self.adopt(&path);
        }
    }

    /// Plays a lesson file once it is checked, and follows it as it is saved. One with mistakes
    /// shows them.
    pub fn open(&mut self, path: &Path) {
        self.leave();
        (self.is_open, self.own, self.settings.invites) = (true, None, false);
        self.adopt(path).is_awaited = true;
    }

    /// Like [`Self::open`], for the text of a lesson that came in a link.
    pub(super) fn open_linked(&mut self, text: String, place: Option<usize>) {
        self.leave();
        (self.is_open, self.settings.invites) = (true, false);
        let own = self.own.insert(OwnLesson::linked(text));
        (own.is_awaited, own.place) = (true, place);
    }

    /// Plays a lesson from a link that needs no more checking.
    pub fn play_linked(&mut self, lesson: Arc<Lesson>, place: Option<usize>) {
        if let Some(text) = lesson.handout.clone() {
            self.settings.linked = Some(text.clone()).filter(|it| it.len() <= MOST_KEPT_BYTES);
            let own = self.own.insert(OwnLesson::linked(text));
            (own.lesson, own.is_unread) = (Some(Arc::clone(&lesson)), false);
        }
        let is_own = lesson.handout.is_some();
        self.play(lesson, is_own);
        if let (Some(player), Some(place)) = (&mut self.player, place) {
            player.go_to(place);
        }
    }

    /// For a link to a setup, which is to be seen without a lesson or the invitation to one.
    pub fn close(&mut self) {
        (self.is_open, self.settings.invites) = (false, false);
    }

    /// Like [`Self::open`], for a file that has just been checked.
    pub fn open_checked(&mut self, path: &Path, lesson: Arc<Lesson>) {
        let own = self.adopt(path);
        (own.lesson, own.is_unread) = (Some(Arc::clone(&lesson)), false);
        self.play(lesson, true);
    }

    /// Makes a file the one that the list shows as the user's own.
    pub(super) fn adopt(&mut self, path: &Path) -> &mut OwnLesson {
        if self.own.take_if(|own| own.path != path).is_some() && self.plays_own {
            self.leave();
        }
        self.remember_file(path);
        self.own.get_or_insert_with(|| OwnLesson::new(path))
    }

    fn remember_file(&mut self, path: &Path) {
        // Settings are text, which a path need not be.
        self.settings.own_file = path.to_str().map(PathBuf::from);
        self.settings.linked = None;
    }

    /// The controls that the step names, if the open scene is the step's.
    pub(super) fn named_controls(&self, session: &Session) -> Option<&[&'static Param]> {
        let step = self.player().filter(|_| self.editor().is_none())?.step();
        step.controls
            .as_deref()
            .filter(|_| step.setup.scene == session.scene())
    }

    /// Shows what the lesson has asked for, and hides what its question does. Returns whether that
    /// changed anything.
    pub fn update_scene(&mut self, session: &mut Session, lang: Lang) -> bool {
        if let Some(editor) = self.editor_mut() {
            return editor.show_scene(session);
        }
        self.follow_language(lang);
        let is_new = session.follow_question(
            self.player().and_then(Player::hidden),
            self.practice.is_some() || self.player().is_some_and(|it| it.step().is_practice()),
        ) | session.follow_parts(
            (self.player().map(Player::step)).and_then(|it| it.has_scene.then_some(&it.setup)),
        );
        let wants_line = |it: &&mut Player| it.wants_line;
        let has_line = self
            .player_mut()
            .filter(wants_line)
            .map(|it| it.show_line(session))
            .is_some();
        let is_new = is_new || has_line;
        match self.player_mut().and_then(Player::take_setup_to_show) {
            Some(setup) => session.open(setup),
            None if is_new => _ = session.refresh(),
            None => return false,
        }
        true
    }

    /// Notices a goal reached and a step done. Call it once the scene is up to date.
    pub(super) fn note_progress(&mut self, ctx: &Context, session: &Session) {
        let is_played = self.is_open && self.editor().is_none();
        let Some(player) = self.player.as_mut().filter(|_| is_played) else {
            return;
        };
        // Passing through a goal in the middle of a drag or a sweep is not reaching it.
        let is_at_rest = session.sweep.is_none() && !ctx.input(|input| input.pointer.any_down());
        if is_at_rest && session.page().computing.is_none() {
            player.observe(session);
        }
        if self.practice.is_some() {
            return self.note_practice();
        }
        if self
            .homework
            .as_ref()
            .is_some_and(|it| it.is_played_by(player))
        {
            return;
        }
        // Only once, so that a window that is left open cannot bring back what another has cleared.
        if let Some(grade) = player.grade().filter(|_| !player.is_counted) {
            player.is_counted = true;
            self.settings
                .progress
                .mark(player.lesson(), player.step(), grade);
            ctx.request_repaint();
        }
    }

    fn play(&mut self, lesson: Arc<Lesson>, is_own: bool) {
        self.desk.set_aside();
        (self.homework, self.opening) = (None, None);
        self.settings.progress.follow(&lesson);
        // A teacher opens a file to show it from the start; a learner returns to go on.
        let is_file = is_own && self.own.as_ref().is_some_and(|own| own.linked.is_none());
        let place = if is_file {
            0
        } else {
            self.settings.progress.place_to_resume(&lesson)
        };
        self.own.iter_mut().for_each(|own| own.is_awaited = false);
        self.last = Some(lesson.id.clone());
        let mut player = Player::new(lesson, place);
        player.deal(self.seed_for(player.lesson()));
        (self.player, self.practice) = (Some(player), None);
        self.lists_skills = false;
        (self.is_open, self.plays_own) = (true, is_own);
        self.settings.invites = false;
    }

    /// The learner keeps it, from the first lesson that needs one.
    fn seed_for(&mut self, lesson: &Lesson) -> u32 {
        let kept = &mut self.settings.progress.seed;
        let seed = kept.unwrap_or(self.fresh_seed);
        if lesson.varies() {
            *kept = Some(seed);
        }
        seed
    }

    /// Back to the list.
    fn leave(&mut self) {
        self.desk.set_aside();
        (self.player, self.practice) = (None, None);
        (self.homework, self.opening) = (None, None);
        self.list = ListState::Arriving;
    }

    fn follow_language(&mut self, lang: Lang) {
        let lesson = self.player.as_ref().map(Player::lesson);
        let lesson =
            lesson.filter(|it| !self.plays_own && self.homework.is_none() && it.lang != lang);
        if let Some(translation) =
            lesson.and_then(|old| course(lang).iter().find(|it| it.id == old.id))
        {
            let question = self.translate_practice(translation);
            if let Some(player) = &mut self.player {
                player.replace(question.as_ref().unwrap_or(translation));
            }
        }
    }

    /// A version with mistakes leaves the one before it playing.
    pub(super) fn follow_file(&mut self, platform: &Arc<dyn Platform>, ctx: &Context) {
        let Some(own) = self.own.as_mut().filter(|it| it.draft.is_none()) else {
            return;
        };
        if let Some(lesson) = own.follow(platform, ctx) {
            self.settings.progress.follow(&lesson);
            match &mut self.player {
                // The next question is from the new version.
                Some(_) if self.practice.is_some() => {}
                Some(player) if self.plays_own => player.replace(&lesson),
                None if own.is_awaited && self.is_open && own.linked.is_some() => {
                    let place = own.place;
                    self.play_linked(lesson, place);
                }
                None if own.is_awaited && self.is_open => self.play(lesson, true),
                _ => {}
            }
        }
    }
}
