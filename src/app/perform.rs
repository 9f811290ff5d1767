//! What each command does, and whether it can be done now.

use egui::Context;

use super::App;
use super::commands::Command;
use super::files::FileCommand;
use super::lessons::{Editor, Player, WriteCommand};
use crate::document::History;
use crate::document::homework::Pile;
use crate::scene::{Hidden, StepState};
use crate::text::Message;
use crate::topics::{self, TOPICS};

impl App {
    pub(super) fn is_enabled(&self, command: Command) -> bool {
        let session = &self.session;
        let drafted = self.lessons.editor().map(Editor::history);
        match command {
            Command::Undo => drafted.map_or(session.history().can_undo(), History::can_undo),
            Command::Redo => drafted.map_or(session.history().can_redo(), History::can_redo),
            Command::Write(it) => self.can_write(it),
            Command::File(FileCommand::ExportLesson)
            | Command::NextStep
            | Command::PreviousStep => self.lessons.player().is_some(),
            Command::Play | Command::Restart | Command::StepForward | Command::StepBack => {
                session.time_and_end().is_some()
            }
            // Without the tabs there would be no way back.
            Command::Topic(_) | Command::NextScene | Command::PreviousScene | Command::Lessons => {
                !self.is_bare
            }
            Command::Enlarge => session.page().exhibits().count() > 1,
            Command::Blank | Command::Pen | Command::ClearPen => self.presentation.is_some(),
            _ => true,
        }
    }

    /// For a command that switches something on or chooses it, whether that is so now.
    pub(super) fn is_on(&self, command: Command) -> Option<bool> {
        Some(match command {
            Command::Lessons => self.lessons.is_open(),
            Command::HideAnswers => self.session.hides_answers(),
            Command::Pin => self.session.view().pinned.is_some(),
            Command::Pen => self.presentation.as_ref().is_some_and(|it| it.pen_is_out),
            Command::Topic(index) => index == topics::topic_index(self.session.scene()),
            Command::Theme(theme) => theme == self.settings.theme,
            Command::Lang(lang) => lang == self.lang.language(),
            Command::Mark(mark) => mark == self.lang.mark(),
            _ => return None,
        })
    }

    pub(super) fn perform(&mut self, ctx: &Context, command: Command) {
        if !self.is_enabled(command) {
            return;
        }
        let shares = matches!(
            command,
            Command::Link
                | Command::HandOut
                | Command::File(
                    FileCommand::Worksheet | FileCommand::PrintLesson | FileCommand::ExportLesson
                )
        );
        if shares && self.refuses_to_share() {
            return;
        }
        let was_on = self.is_on(command) == Some(true);
        let session = &mut self.session;
        match command {
            Command::File(it) => self.perform_on_files(ctx, it),
            Command::Write(it) => self.write(ctx, it),
            Command::Link => self.ask_to_share(),
            Command::HandOut => self.ask_to_hand_out(),
            Command::Class => self.show_class(Pile::default()),
            Command::Lessons => self.lessons.toggle(&*self.platform),
            Command::Glossary => self.open_glossary(ctx),
            Command::NextStep
                if self.presentation.is_some() && crate::draw::open_next_fold(ctx) => {}
            Command::NextStep => self.lessons.player_mut().map_or((), Player::advance),
            Command::PreviousStep => self.lessons.player_mut().map_or((), Player::retreat),
            Command::Undo => self
                .lessons
                .editor_mut()
                .map_or_else(|| session.undo(), Editor::undo),
            Command::Redo => self
                .lessons
                .editor_mut()
                .map_or_else(|| session.redo(), Editor::redo),
            Command::Reset => session.reset_to(None),
            Command::Topic(index) => session.turn_to_topic(TOPICS[index]),
            Command::NextScene => self.turn_scenes(1),
            Command::PreviousScene => self.turn_scenes(-1),
            Command::Play => session.toggle_play(),
            Command::Forward => self.forward(),
            Command::Back => self.back(),
            Command::StepForward => session.step(1.0),
            Command::StepBack => session.step(-1.0),
            Command::Restart => session.scrub_to(0.0),
            Command::Fit => session.view_mut().zoom.clear(),
            Command::Enlarge => session.enlarge_next(),
            Command::HideAnswers => session.toggle_hiding(),
            Command::Pin => session.view_mut().pinned = (!was_on).then(|| session.values().clone()),
            Command::Present => self.set_presenting(ctx, self.presentation.is_none()),
            Command::Blank | Command::Pen | Command::ClearPen => {
                if let Some(presentation) = &mut self.presentation {
                    presentation.perform(command);
                }
            }
            Command::Theme(theme) => self.settings.theme = theme,
            Command::Lang(lang) => {
                (self.lang, self.settings.lang) = (lang.with_mark(self.lang.mark()), Some(lang));
            }
            Command::Mark(mark) => {
                (self.lang, self.settings.mark) = (self.lang.with_mark(mark), Some(mark));
            }
            Command::CodeLanguage(language) => self.settings.code_language = language,
            Command::SaveGame(game) => self.save_game(ctx, game),
            Command::Tell(key) => self.files.tell(Message::new(key)),
            Command::Larger => self.settings.set_zoom(self.settings.zoom + 0.1),
            Command::Smaller => self.settings.set_zoom(self.settings.zoom - 0.1),
            Command::UsualSize => self.settings.set_zoom(1.0),
            Command::Help => self.help_is_open ^= true,
            Command::About => self.about = Some(super::about::About::default()),
        }
        // The next key may come in the same frame.
        self.lessons.update_scene(&mut self.session, self.lang);
        ctx.request_repaint();
    }

    /// When presenting, the arrows are a clicker's keys, and those go through a lesson if one is open.
    /// While a lesson is being written, it is what the key for saving saves.
    pub(super) fn for_key(&self, command: Command) -> Command {
        if command == Command::File(FileCommand::Save) && self.lessons.editor().is_some() {
            return Command::Write(WriteCommand::Save);
        }
        let (on, back) = match self.lessons.player() {
            _ if !self.is_presenting() => return command,
            Some(_) => (Command::NextStep, Command::PreviousStep),
            None => (Command::Forward, Command::Back),
        };
        match command {
            Command::Forward | Command::StepForward => on,
            Command::Back | Command::StepBack => back,
            _ => command,
        }
    }

    fn forward(&mut self) {
        let session = &mut self.session;
        let is_asked = session.hidden_by_question() != Hidden::Nothing;
        match self.lessons.player_mut() {
            Some(player) if is_asked && session.page().lines_hidden == 0 => player.reveal(),
            _ if session.hidden() != Hidden::Nothing => session.reveal(),
            _ => self.step(1),
        }
    }

    fn back(&mut self) {
        if !self.session.take_back_reveal()
            && !self
                .lessons
                .player_mut()
                .is_some_and(Player::take_back_reveal)
        {
            self.step(-1);
        }
    }

    /// Along the timeline. When presenting, then through the worked solution, unless the timeline
    /// does that itself.
    fn step(&mut self, by: isize) {
        let (page, time) = (self.session.page(), self.session.time_and_end());
        let is_led = page.steps.iter().any(|it| it.state == StepState::Current);
        let is_past = |has_left: bool| {
            time.is_none_or(|(time, end)| time == end && !is_led && (by > 0 || has_left))
        };
        match &mut self.presentation {
            Some(presentation) if is_past(presentation.has_stepped()) => {
                presentation.step(by, page.steps.len());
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
