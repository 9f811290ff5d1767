//! The side panel, and the strip that points a newcomer to it.

use std::sync::Arc;

use egui::{Align, Frame, Id, Layout, Panel, RichText, ScrollArea, Ui};

use super::parts::{self, MARGIN};
use super::practice::show_run;
use super::{Lessons, ListState, WriteCommand, step};
use crate::app::commands::Command;
use crate::app::files::FileCommand;
use crate::app::icons::Icon;
use crate::app::keypad;
use crate::app::screen_reader::announce;
use crate::app::shape::{Shape, TARGET};
use crate::app::widgets::{Button, ButtonStyle, button, caption, fixed, small_button};
use crate::document::lesson::{Progress, course};
use crate::draw::{Look, strong_family};
use crate::scene::Scene;
use crate::text::Message;

/// About 45 letters to a line.
const WIDTH: f32 = 356.0;

impl Lessons {
    /// Returns what the panel asks of the rest of the window.
    pub(in crate::app) fn panel(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        open: &Scene,
    ) -> Option<Command> {
        let width = WIDTH.min(0.6 * ui.available_width());
        let panel = fixed(
            Panel::left("lessons"),
            width,
            look.palette().panel,
            [MARGIN, 8],
        );
        let shown = panel.show(ui, |ui| {
            keypad::leave_room(ui);
            self.contents(ui, look, open, |_| ())
        });
        shown.inner
    }

    /// Changes whenever the panel turns to something that is read from its top.
    pub(in crate::app) fn page_id(&self) -> Id {
        let step = (self.player.as_ref()).map(|it| (&it.lesson().id, it.place(), it.is_finished));
        let seed = self.practice.as_ref().map(|it| it.seed);
        let work = self
            .homework()
            .map(|it| (it.record.seed, it.asks_before_clearing));
        Id::unique((step, seed, work, self.lists_skills))
    }

    /// `controls` adds what is to stand under a step's question.
    pub(super) fn contents(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        open: &Scene,
        controls: impl FnOnce(&mut Ui),
    ) -> Option<Command> {
        ui.spacing_mut().item_spacing.y = 4.0;
        if self.opening.is_some() {
            ui.horizontal(|ui| (ui.spinner(), ui.label(look.lang.text("homework-opening"))));
            return None;
        }
        let from_head = self.head(ui, look);
        ui.push_id("notice", |ui| {
            self.homework.iter_mut().for_each(|it| it.notice(ui, look));
        });
        let mends = ui
            .push_id("mistakes", |ui| self.check_report(ui, look))
            .inner;
        let from_head = from_head.or(mends.then_some(Command::Write(WriteCommand::Edit)));
        let asked = ui.push_id(self.player.is_some(), |ui| {
            if self.player.is_none() {
                return self.list(ui, look);
            }
            let looks_up = self.segments_row(ui, look);
            let mut from_text = None;
            self.playing(ui, look, open, controls, &mut from_text);
            from_text.or(looks_up.then_some(Command::Glossary))
        });
        asked.inner.or(from_head)
    }

    /// Returns whether the glossary is asked for.
    fn segments_row(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let is_shown = self.practice.is_none() && !Shape::of(ui).is_compact();
        let Some(player) = self.player.as_mut().filter(|_| is_shown) else {
            return false;
        };
        let row = egui::vec2(ui.available_width(), 26.0);
        let row = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            let looks_up = small_button(ui, look, "glossary").clicked();
            let progress = self
                .homework
                .as_ref()
                .map_or(&self.settings.progress, |it| &it.progress);
            step::segments(ui, look, player, progress);
            looks_up
        });
        row.inner
    }

    fn playing(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        open: &Scene,
        controls: impl FnOnce(&mut Ui),
        asked: &mut Option<Command>,
    ) {
        let Some(player) = &mut self.player else {
            return;
        };
        let seed = self.practice.as_ref().map(|practice| practice.seed);
        let view = step::View {
            open,
            seed,
            controls,
            asked,
        };
        if let Some(practice) = &self.practice {
            let record = practice.record(&self.settings.progress);
            let foot =
                |ui: &mut Ui, player: &mut _, focus| practice.foot(ui, look, player, record, focus);
            if let Some(onward) = step::show(ui, look, player, view, foot) {
                self.go_on(ui, look.lang, &onward);
            }
            return;
        }
        if player.is_finished && self.homework.is_some() {
            return self.hand_in(ui, look);
        } else if player.is_finished {
            let lesson = Arc::clone(player.lesson());
            return self.recap(ui, look, &lesson);
        }
        step::show(ui, look, player, view, |ui, player, focus| {
            step::back_and_next(ui, look, player, focus);
        });
    }

    pub(in crate::app) fn invitation(&mut self, ui: &mut Ui, look: &Look) {
        if !self.settings.invites {
            return;
        }
        let Some(first) = course(look.lang).first() else {
            return;
        };
        let wash = look.palette().wash(look.palette().accent);
        let height = if look.touch { TARGET + 6.0 } else { 46.0 };
        fixed(Panel::bottom("invitation"), height, wash, [MARGIN, 0]).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let words = Message::new("lesson-invitation").with("title", first.title.as_str());
                if ui.available_width() > 480.0 {
                    ui.scope(|ui| {
                        ui.set_max_width(ui.available_width() - 280.0);
                        ui.add(egui::Label::new(words.text(look.lang)).truncate());
                    });
                }
                if button(ui, look, "lesson-start", ButtonStyle::Primary).clicked() {
                    self.play(Arc::clone(first), false);
                }
                if button(ui, look, "lesson-dismiss", ButtonStyle::Quiet).clicked() {
                    self.settings.invites = false;
                }
            });
        });
    }

    fn head(&mut self, ui: &mut Ui, look: &Look) -> Option<Command> {
        let row = ui.horizontal(|ui| {
            ui.set_height(ui.spacing().interact_size.y.max(30.0));
            let back = Button::icon_only(Icon::Previous, look.lang.text("lesson-to-list"));
            // A handout's page is for its work alone.
            if self.player.is_some()
                && !(self.stays_open && self.homework.is_some())
                && back
                    .style(ButtonStyle::Outlined)
                    .small()
                    .show(ui, look)
                    .clicked()
            {
                self.leave();
            }
            let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = Button::icon_only(Icon::Close, look.lang.text("lesson-close"));
                // The compact bar's own button, just above, closes it.
                let is_compact = Shape::of(ui).is_compact();
                let closes =
                    !self.stays_open && !is_compact && close.small().show(ui, look).clicked();
                self.hand_in_button(ui, look);
                // There is none beside the list's tabs, and under a lesson's title it has a row.
                let has_room = self.player.is_some() && (self.practice.is_some() || is_compact);
                let has_room = has_room && !self.is_handing_in();
                let looks_up = has_room && small_button(ui, look, "glossary").clicked();
                let edits = self.edit_button(ui, look);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    self.title(ui, look);
                });
                (closes.then_some(Command::Lessons))
                    .or(looks_up.then_some(Command::Glossary))
                    .or(edits.then_some(Command::Write(WriteCommand::Edit)))
            });
            right.inner
        });
        row.inner
    }

    /// Returns whether it is pressed.
    fn edit_button(&self, ui: &mut Ui, look: &Look) -> bool {
        let key = if self.plays_own {
            "editor-edit"
        } else {
            "editor-copy"
        };
        let edit = Button::outlined(look.lang.text(key)).icon(Icon::Pen);
        let edit = edit.named(self.plays_own && !Shape::of(ui).is_compact());
        let is_offered = self.player.is_some()
            && self.practice.is_none()
            && self.homework.is_none()
            && !self.stays_open;
        is_offered && edit.show(ui, look).clicked()
    }

    fn title(&mut self, ui: &mut Ui, look: &Look) {
        let progress = self
            .homework
            .as_ref()
            .map_or(&self.settings.progress, |it| &it.progress);
        match (&mut self.player, &self.practice) {
            (None, _) => self.list_tabs(ui, look),
            (_, Some(practice)) => show_run(ui, look, practice.record(progress)),
            (Some(player), _) if Shape::of(ui).is_compact() => {
                step::segments(ui, look, player, progress);
            }
            (Some(player), _) => {
                let title = RichText::new(&player.lesson().title).size(14.0);
                let title = ui.add(egui::Label::new(title.family(strong_family())).truncate());
                look.voiced(player.lesson().lang).mark_voice(&title);
            }
        }
    }

    /// What the check of the user's own file has to say. Returns whether they ask to mend it here.
    fn check_report(&self, ui: &mut Ui, look: &Look) -> bool {
        let concerns_us = self.player.is_none() || self.plays_own;
        let Some(own) = self.own.as_ref().filter(|_| concerns_us) else {
            return false;
        };
        // The folder would fill the panel before the cause had its turn.
        let (name, verdict) = match own.path.file_name() {
            Some(name) => (name.to_string_lossy(), "lesson-mistakes"),
            None => (look.lang.text("link-name").into(), "link-lesson-failed"),
        };
        if own.is_unread {
            ui.horizontal(|ui| {
                ui.spinner();
                ui.label(
                    Message::new("lesson-checking")
                        .with("file", &*name)
                        .text(look.lang),
                );
            });
        }
        let Some(mistakes) = own.mistakes.as_ref().map(|it| it.text(look.lang)) else {
            // They are for its author, and not for whoever gets it in a link.
            if let Some(lesson) = own.lesson.as_ref().filter(|_| own.linked.is_none()) {
                super::warnings::show(ui, look, &lesson.warnings);
            }
            return false;
        };
        let lines = match own.linked {
            Some(_) => mistakes,
            None => mistakes.replace(&*own.path.to_string_lossy(), &name),
        };
        let palette = look.palette();
        let frame = Frame::new()
            .fill(palette.wash(palette.bad))
            .stroke((1.0, palette.bad));
        let shown = frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            caption(ui, look.lang.text(verdict), palette.bad);
            ScrollArea::vertical()
                .max_height(150.0)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    for (index, line) in lines.lines().enumerate() {
                        let line = ui.label(RichText::new(line).size(13.5));
                        if index == 0 {
                            announce(&line);
                        }
                    }
                });
            self.player.is_none()
                && !self.stays_open
                && small_button(ui, look, "editor-edit").clicked()
        });
        ui.add_space(4.0);
        shown.inner
    }

    fn list(&mut self, ui: &mut Ui, look: &Look) -> Option<Command> {
        // On a phone the foot would be a whole course away.
        let is_compact = Shape::of(ui).is_compact();
        let from_top =
            (is_compact && !self.lists_skills).then(|| self.own_lesson_buttons(ui, look));
        let mut foot = parts::scrolled(ui, ("list", self.lists_skills.into()), 26.0, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if self.lists_skills {
                self.skill_list(ui, look);
            } else {
                self.lesson_list(ui, look);
            }
            if !self.settings.progress.is_empty() {
                ui.add_space(4.0);
                self.clearing(ui, look);
            }
        });
        from_top.unwrap_or_else(|| self.own_lesson_buttons(&mut foot, look))
    }

    fn own_lesson_buttons(&self, ui: &mut Ui, look: &Look) -> Option<Command> {
        let row = ui.horizontal(|ui| {
            let new = Button::outlined(look.lang.text("editor-new")).icon(Icon::Plus);
            let writes = !self.stays_open && new.show(ui, look).clicked();
            let opens = small_button(ui, look, "lesson-open").clicked();
            (writes.then_some(Command::Write(WriteCommand::New)))
                .or(opens.then_some(Command::File(FileCommand::Open)))
        });
        row.inner
    }

    fn clearing(&mut self, ui: &mut Ui, look: &Look) {
        let asks = self.list == ListState::AskingBeforeClearing;
        ui.horizontal(|ui| {
            // The same button takes the question back, so that a double click loses nothing.
            let key = if asks {
                "lesson-cancel"
            } else {
                "lesson-clear"
            };
            if small_button(ui, look, key).clicked() {
                self.list = if asks {
                    ListState::Shown
                } else {
                    ListState::AskingBeforeClearing
                };
            }
            if asks {
                let yes = Button::new(look.lang.text("lesson-clear-yes")).small();
                let yes = |ui: &mut Ui| yes.style(ButtonStyle::Primary).show(ui, look).clicked();
                if ui
                    .with_layout(Layout::right_to_left(Align::Center), yes)
                    .inner
                {
                    (self.settings.progress, self.list) = (Progress::default(), ListState::Shown);
                }
            }
        });
    }
}
