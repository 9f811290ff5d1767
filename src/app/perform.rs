//! What each command does, and whether it can be done now.

use egui::Context;

use super::commands::Command;
use super::lessons::Player;
use super::{App, Preferences};
use crate::scene::Hidden;
use crate::topics::{self, TOPICS};

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let session = &self.session;
        match command {
            Command::Undo => session.history().can_undo(),
            Command::Redo => session.history().can_redo(),
            Command::ExportLesson => self.lessons.can_export(),
            Command::NextStep | Command::PreviousStep => self.lessons.player().is_some(),
            Command::Play | Command::Restart => session.time_and_end().is_some(),
            Command::Blank | Command::Pen | Command::ClearPen => self.presentation.is_some(),
            _ => true,
        }
    }

    /// For a command that switches something on or chooses it, whether that is so now.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        let view = &self.session.setup().view;
        Some(match command {
            Command::Lessons => self.lessons.is_open(),
            Command::HideAnswers => view.hidden != Hidden::Nothing,
            Command::Pin => view.pinned.is_some(),
            Command::Pen => self.presentation.as_ref().is_some_and(|it| it.pen_is_out),
            Command::Topic(index) => index == topics::topic_index(self.session.scene()),
            Command::Theme(theme) => theme == self.preferences.theme,
            Command::Lang(lang) => lang == self.preferences.lang,
            _ => return None,
        })
    }

    pub(super) fn perform(&mut self, ctx: &Context, command: Command) {
        if !self.is_enabled(command) {
            return;
        }
        let was_on = self.is_on(command) == Some(true);
        let session = &mut self.session;
        match command {
            Command::File(it) => self
                .files
                .run(ctx, it, session.setup(), self.preferences.lang),
            Command::Lessons => self.lessons.toggle(),
            Command::ExportLesson => self.lessons.begin_exporting(&self.files),
            Command::NextStep => self.lessons.player_mut().map_or((), Player::advance),
            Command::PreviousStep => self.lessons.player_mut().map_or((), Player::go_back),
            Command::AddStep => {
                self.lessons
                    .begin_adding(session.setup(), &self.files, self.preferences.lang);
            }
            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::Reset => session.reset_to(None),
            Command::Topic(index) => session.turn_to_topic(TOPICS[index]),
            Command::NextScene => self.turn_scenes(1),
            Command::PreviousScene => self.turn_scenes(-1),
            Command::Play => session.toggle_play(),
            Command::Forward => self.step(1),
            Command::Back => self.step(-1),
            Command::Restart => session.scrub_to(0.0),
            Command::Fit => session.view_mut().zoom.clear(),
            Command::HideAnswers => {
                session.view_mut().hidden = if was_on {
                    Hidden::Nothing
                } else {
                    Hidden::Everything
                };
            }
            Command::Pin => session.view_mut().pinned = (!was_on).then(|| session.values().clone()),
            Command::Present => self.set_presenting(ctx, self.presentation.is_none()),
            Command::Blank | Command::Pen | Command::ClearPen => {
                if let Some(presentation) = &mut self.presentation {
                    presentation.perform(command);
                }
            }
            Command::Theme(theme) => self.preferences.theme = theme,
            Command::Lang(lang) => {
                self.preferences.lang = lang;
                self.files.settings.lang = Some(lang);
            }
            Command::Larger => self.preferences.zoom_by(1.0),
            Command::Smaller => self.preferences.zoom_by(-1.0),
            Command::UsualSize => self.preferences.zoom = Preferences::USUAL_ZOOM,
            Command::Help => self.help_is_open ^= true,
        }
        ctx.request_repaint();
    }

    /// Along the timeline, or when presenting a scene that has none, through its worked solution.
    fn step(&mut self, by: isize) {
        match &mut self.presentation {
            Some(presentation) if self.session.time_and_end().is_none() => {
                presentation.step(by, self.session.page().steps.len());
            }
            _ => self.session.step(by as f64),
        }
    }

    /// Through all the tabs, and round again.
    fn turn_scenes(&mut self, by: isize) {
        let scenes: Vec<_> = topics::scenes().collect();
        let place = scenes
            .iter()
            .position(|scene| *scene == self.session.scene());
        let next = (place.unwrap_or(0) + scenes.len()).saturating_add_signed(by);
        self.session.turn_to(scenes[next % scenes.len()]);
    }
}
