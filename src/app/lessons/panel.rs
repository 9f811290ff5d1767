//! The side panel, and the strip that points a newcomer to it.

use std::sync::Arc;

use egui::{Align, Frame, Layout, Margin, Panel, RichText, ScrollArea, Ui};

use super::parts::{self, MARGIN, button, caption};
use super::{Lessons, ListState, list, step};
use crate::app::buttons::{Button, Dress};
use crate::app::commands::Command;
use crate::app::files::FileCommand;
use crate::app::icons::Icon;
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
        let frame = Frame::new()
            .fill(look.palette().panel)
            .inner_margin(Margin::symmetric(MARGIN, 8));
        let panel = Panel::left("lessons")
            .exact_size(width)
            .resizable(false)
            .frame(frame);
        let shown = panel.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            let closes = self.head(ui, look);
            ui.push_id("mistakes", |ui| self.mistakes(ui, look));
            let asked = ui.push_id(self.player.is_some(), |ui| match &mut self.player {
                Some(player) => {
                    if step::show(ui, look, player, &self.kept.progress, open) {
                        self.leave();
                    }
                    None
                }
                None => self.list(ui, look),
            });
            asked.inner.or(closes.then_some(Command::Lessons))
        });
        shown.inner
    }

    pub(in crate::app) fn invitation(&mut self, ui: &mut Ui, look: &Look) {
        let Some(first) = self
            .kept
            .invites
            .then(|| course(look.lang).first())
            .flatten()
        else {
            return;
        };
        let palette = look.palette();
        let frame = Frame::new()
            .fill(palette.wash(palette.accent))
            .inner_margin(Margin::symmetric(MARGIN, 0));
        Panel::bottom("invitation")
            .exact_size(46.0)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| {
                ui.horizontal_centered(|ui| {
                    let words =
                        Message::new("lesson-invitation").with("title", first.title.as_str());
                    ui.scope(|ui| {
                        ui.set_max_width((ui.available_width() - 280.0).max(1.0));
                        ui.add(egui::Label::new(words.text(look.lang)).truncate());
                    });
                    if button(look, "lesson-start", Dress::Primary)
                        .show(ui, look)
                        .clicked()
                    {
                        self.play(Arc::clone(first), false);
                    }
                    if button(look, "lesson-dismiss", Dress::Quiet)
                        .show(ui, look)
                        .clicked()
                    {
                        self.kept.invites = false;
                    }
                });
            });
    }

    /// Returns whether the panel is to close.
    fn head(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let (title, size) = match &self.player {
            Some(player) => (player.lesson().title.clone(), 14.0),
            None => (look.lang.text("lesson-list"), 20.0),
        };
        let row = ui.horizontal(|ui| {
            ui.set_height(30.0);
            let back = Button::icon_only(Icon::Previous, look.lang.text("lesson-to-list"));
            if self.player.is_some() && back.dress(Dress::Outlined).small().show(ui, look).clicked()
            {
                self.leave();
            }
            let right = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = Button::icon_only(Icon::Close, look.lang.text("lesson-close"));
                let closes = close.small().show(ui, look).clicked();
                let title = RichText::new(title).size(size).family(strong_family());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(title).truncate())
                });
                closes
            });
            right.inner
        });
        row.inner
    }

    fn mistakes(&self, ui: &mut Ui, look: &Look) {
        let concerns_us = self.player.is_none() || self.plays_own;
        let Some((own, mistakes)) = self
            .own
            .as_ref()
            .and_then(|own| Some((own, own.mistakes.as_ref()?)))
        else {
            return;
        };
        if !concerns_us {
            return;
        }
        // The folder would fill the panel before the cause had its turn.
        let name = own
            .path
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        let lines = mistakes
            .text(look.lang)
            .replace(&own.path.display().to_string(), &name);
        let palette = look.palette();
        let frame = Frame::new()
            .fill(palette.wash(palette.bad))
            .stroke((1.0, palette.bad));
        frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            caption(ui, look.lang.text("lesson-mistakes"), palette.bad);
            ScrollArea::vertical()
                .max_height(150.0)
                .auto_shrink([false, true])
                .show(ui, |ui| {
                    for line in lines.lines() {
                        ui.label(RichText::new(line).size(13.5));
                    }
                });
        });
        ui.add_space(4.0);
    }

    fn list(&mut self, ui: &mut Ui, look: &Look) -> Option<Command> {
        let mut foot = parts::scrolled(ui, ("list", 0), 26.0, |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            if let Some(lesson) = self.own.as_ref().and_then(|own| own.lesson.clone()) {
                list::heading(ui, look, "lesson-own");
                if list::entry(ui, look, &lesson, None, &self.kept.progress, false).clicked() {
                    self.play(lesson, true);
                }
            }
            let arriving = self.list == ListState::Arriving;
            if arriving {
                self.list = ListState::Shown;
            }
            if let Some(lesson) = list::show(
                ui,
                look,
                &self.kept.progress,
                self.last.as_deref(),
                arriving,
            ) {
                self.play(lesson, false);
            }
            if !self.kept.progress.is_empty() {
                ui.add_space(4.0);
                self.clearing(ui, look);
            }
        });
        let row = foot.horizontal_centered(|ui| {
            let commands = [
                ("lesson-open", Command::File(FileCommand::Open)),
                ("lesson-add", Command::AddStep),
            ];
            let pressed = commands.map(|(key, command)| {
                button(look, key, Dress::Outlined)
                    .small()
                    .show(ui, look)
                    .clicked()
                    .then_some(command)
            });
            pressed.into_iter().flatten().next()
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
            if button(look, key, Dress::Outlined)
                .small()
                .show(ui, look)
                .clicked()
            {
                self.list = if asks {
                    ListState::Shown
                } else {
                    ListState::AskingBeforeClearing
                };
            }
            if asks {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if button(look, "lesson-clear-yes", Dress::Primary)
                        .small()
                        .show(ui, look)
                        .clicked()
                    {
                        (self.kept.progress, self.list) = (Progress::default(), ListState::Shown);
                    }
                });
            }
        });
    }
}
