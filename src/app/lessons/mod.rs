//! Lessons in the window: the list, the player, and making one's own.

mod add_dialog;
mod figures;
mod file;
mod list;
mod panel;
mod parts;
mod player;
mod question;
mod slide;
mod step;
mod window;

pub use figures::{step_setup, write_figures};
pub use file::open_lesson;
pub use player::{Outcome, Player};

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use serde::{Deserialize, Serialize};

use super::Session;
use super::files::disk::Failure;
use crate::document::lesson::{Lesson, Progress, course};
use crate::scene::{Hidden, Param};
use crate::text::{Lang, Message};
use add_dialog::AddDialog;
use figures::FolderDialog;
use file::Watch;
use player::Cue;

#[derive(Default)]
pub struct Lessons {
    kept: Kept,
    is_open: bool,
    /// Without one, the panel shows the list.
    player: Option<Player>,
    /// Whether the player's lesson is the user's own rather than a built-in one.
    plays_own: bool,
    own: Option<Own>,
    /// The id of the lesson last played.
    last: Option<String>,
    list: ListState,
    /// Whether a step that was left may still be hiding results.
    left_a_step: bool,
    adding: Option<AddDialog>,
    exporting: Option<FolderDialog>,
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
struct Kept {
    progress: Progress,
    /// Whether the pointer to the first lesson is still to do its job.
    invites: bool,
    /// The lesson file that was last opened or added to.
    own_file: Option<PathBuf>,
}

/// A lesson file that the user has opened.
struct Own {
    path: PathBuf,
    /// Started by the first frame, since it needs a window to wake.
    watch: Option<Watch>,
    /// The last version without mistakes.
    lesson: Option<Arc<Lesson>>,
    mistakes: Option<Message>,
}

impl Lessons {
    /// From what [`Self::to_keep`] gave in an earlier run, or from an empty table in the first.
    pub fn from_kept(table: &toml::Table) -> Self {
        let mut kept: Kept = table.clone().try_into().unwrap_or_default();
        kept.invites |= table.is_empty();
        Self {
            kept,
            ..Self::default()
        }
    }

    pub fn to_keep(&self) -> toml::Table {
        toml::Table::try_from(&self.kept).unwrap_or_default()
    }

    pub fn progress(&self) -> &Progress {
        &self.kept.progress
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
    pub(super) fn toggle(&mut self) {
        self.left_a_step |= self.player().is_some();
        self.is_open ^= true;
        self.list = ListState::Arriving;
        self.kept.invites = false;
        if let Some(path) = self.kept.own_file.clone().filter(|_| self.own.is_none())
            && let Ok(lesson) = open_lesson(&path)
        {
            self.adopt(&path, Ok(lesson));
        }
        if let Some(player) = self.player_mut() {
            player.go_to(player.place());
        }
    }

    /// Plays a lesson file, and follows it as it is saved. One with mistakes shows them.
    pub fn open(&mut self, path: &Path) {
        self.open_as_read(path, open_lesson(path));
    }

    /// Like [`Self::open`], for a file that has just been read.
    pub fn open_as_read(&mut self, path: &Path, version: Result<Lesson, Failure>) {
        self.adopt(path, version);
        self.is_open = true;
        self.kept.invites = false;
        match self.own.as_ref().and_then(|own| own.lesson.clone()) {
            Some(lesson) => self.play(lesson, true),
            None => self.leave(),
        }
    }

    /// Makes a file the one that the list shows as the user's own.
    fn adopt(&mut self, path: &Path, version: Result<Lesson, Failure>) {
        let path = &std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if self.own.as_ref().is_none_or(|own| own.path != *path) {
            self.own = Some(Own {
                path: path.clone(),
                watch: None,
                lesson: None,
                mistakes: None,
            });
            if std::mem::take(&mut self.plays_own) {
                self.leave();
            }
        }
        // Settings are text, which a path need not be.
        self.kept.own_file = Some(path.clone()).filter(|path| path.to_str().is_some());
        self.take_version(version);
    }

    /// The controls that the step names, if the open scene is the step's.
    pub(super) fn named_controls(&self, session: &Session) -> Option<&[&'static Param]> {
        let step = self.player()?.step();
        step.controls
            .as_deref()
            .filter(|_| step.setup.scene == session.scene())
    }

    /// Does to the scene what the lesson has asked for. Call it before drawing.
    pub fn direct(&mut self, session: &mut Session, lang: Lang) {
        self.follow_language(lang);
        if std::mem::take(&mut self.left_a_step) {
            session.view_mut().hidden = Hidden::Nothing;
        }
        match self.player_mut().and_then(Player::take_cue) {
            Some(Cue::Show(setup)) => {
                // A question that was skipped must not go on hiding results in the scene it was about.
                session.view_mut().hidden = Hidden::Nothing;
                session.open(setup);
            }
            Some(Cue::Unhide) => session.view_mut().hidden = Hidden::Nothing,
            None => {}
        }
    }

    /// Notices a saved file, a goal reached and a step done. Call it after drawing.
    pub(super) fn follow(&mut self, ctx: &Context, session: &Session) {
        self.follow_file(ctx);
        if let Some(player) = self.player.as_mut().filter(|_| self.is_open) {
            // Passing through a goal in the middle of a drag or a sweep is not reaching it.
            let is_at_rest =
                session.sweep.is_none() && !ctx.input(|input| input.pointer.any_down());
            if is_at_rest && session.page().computing.is_none() {
                player.observe(session.setup(), &session.page().results);
            }
            if !player.is_waiting() {
                self.kept.progress.mark_done(player.lesson(), player.step());
            }
        }
        if self.left_a_step || self.player().is_some_and(Player::has_cue) {
            ctx.request_repaint();
        }
    }

    fn play(&mut self, lesson: Arc<Lesson>, is_own: bool) {
        self.kept.progress.follow(&lesson);
        // A teacher opens a file to show it from the start; a learner returns to go on.
        let place = if is_own {
            0
        } else {
            self.kept.progress.place_to_resume(&lesson)
        };
        self.last = Some(lesson.id.clone());
        self.player = Some(Player::new(lesson, place));
        (self.is_open, self.plays_own) = (true, is_own);
        self.kept.invites = false;
    }

    /// Back to the list.
    fn leave(&mut self) {
        self.left_a_step |= self.player.take().is_some();
        self.list = ListState::Arriving;
    }

    fn follow_language(&mut self, lang: Lang) {
        if let Some(player) = self
            .player
            .as_mut()
            .filter(|it| !self.plays_own && it.lesson().lang != lang)
            && let Some(translation) = course(lang).iter().find(|it| it.id == player.lesson().id)
        {
            player.replace(translation);
        }
    }

    fn follow_file(&mut self, ctx: &Context) {
        let Some(own) = &mut self.own else {
            return;
        };
        let watch = own.watch.get_or_insert_with(|| {
            let ctx = ctx.clone();
            Watch::new(&own.path, move || ctx.request_repaint())
        });
        if let Some(version) = watch.newest() {
            let awaited = self.is_open && self.player.is_none() && own.lesson.is_none();
            if let Some(lesson) = self.take_version(version).filter(|_| awaited) {
                self.play(lesson, true);
            }
            ctx.request_repaint();
        }
    }

    /// A version with mistakes leaves the one before it playing.
    fn take_version(&mut self, version: Result<Lesson, Failure>) -> Option<Arc<Lesson>> {
        let own = self.own.as_mut()?;
        own.mistakes = version
            .as_ref()
            .err()
            .map(|failure| failure.message().clone());
        let lesson = Arc::new(version.ok()?);
        own.lesson = Some(Arc::clone(&lesson));
        self.kept.progress.follow(&lesson);
        if let Some(player) = self.player.as_mut().filter(|_| self.plays_own) {
            player.replace(&lesson);
        }
        Some(lesson)
    }
}
