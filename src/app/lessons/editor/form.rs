//! The editor's panel: the lesson's title, its steps, and the open step's words.

use egui::{Align, Layout, RichText, Role, Ui};

use super::arranging::arrangement;
use super::fields::{Field, heading, notice};
use super::question_form::is_in_form;
use super::{Editor, WriteCommand};
use crate::app::Session;
use crate::app::commands::Command;
use crate::app::icons::Icon;
use crate::app::lessons::parts;
use crate::app::shape::Shape;
use crate::app::widgets::{Button, ButtonStyle, button, small_button};
use crate::document::about_file;
use crate::document::lesson::draft::Spot;
use crate::draw::Look;
use crate::text::Message;

impl Editor {
    /// Returns what it asks of the rest of the window.
    pub(super) fn form(&mut self, ui: &mut Ui, look: &Look, session: &Session) -> Option<Command> {
        ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
        let mut asked = None;
        let mut foot = parts::over_foot(ui, ("editor", self.place), 32.0, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
            self.lesson_title(ui, look);
            ui.push_id("notices", |ui| self.notices(ui, look));
            ui.push_id("steps", |ui| self.steps(ui, look, session));
            ui.push_id("remarks", |ui| self.other_remarks(ui, look, is_in_form));
            if let Some(step) = self.step() {
                asked = ui
                    .push_id("words", |ui| self.words(ui, look, session, step))
                    .inner;
                ui.push_id("question", |ui| self.question(ui, look, session));
            }
        });
        foot.horizontal_centered(|ui| self.foot(ui, look))
            .inner
            .or(asked)
    }

    /// A title that was only proposed shows as a hint, so that there is nothing to delete first.
    fn lesson_title(&mut self, ui: &mut Ui, look: &Look) {
        let (proposed, title) = (
            self.lang(look.lang).text("editor-untitled"),
            self.title(look.lang),
        );
        let value = if title == proposed {
            String::new()
        } else {
            title
        };
        self.field(
            ui,
            look,
            &Field::new(look, "editor-title", 0),
            value,
            |draft, typed| {
                draft.set_title(if typed.trim().is_empty() {
                    &proposed
                } else {
                    typed
                });
            },
        );
    }

    fn notices(&self, ui: &mut Ui, look: &Look) {
        self.remarks_at(ui, look, &Spot::LessonTitle);
        if let Some(path) = self
            .filing
            .path
            .as_ref()
            .filter(|_| self.filing.is_overtaken)
        {
            let name = path.file_name().unwrap_or_default().as_ref();
            notice(
                ui,
                look,
                false,
                &about_file("editor-overtaken", name).text(look.lang),
                |_| (),
            );
        }
        if self.keeping.has_failed && self.filing.is_unsaved {
            notice(ui, look, false, &look.lang.text("editor-not-kept"), |_| ());
        }
    }

    fn steps(&mut self, ui: &mut Ui, look: &Look, session: &Session) {
        ui.horizontal_wrapped(|ui| {
            for step in 0..self.draft.step_count() {
                let remarks = self.remarks.iter().filter(|it| it.step == Some(step));
                let (key, sign) = match remarks.map(|it| it.is_mistake).max() {
                    Some(true) => ("editor-step-mistaken", " !"),
                    Some(false) => ("editor-step-warned", " !"),
                    None => ("lesson-step", ""),
                };
                let name = Message::new(key).with("number", step + 1);
                let name = name
                    .with("title", self.draft.step_title(step))
                    .text(look.lang);
                let tab = Button::outlined(format!("{}{sign}", step + 1)).role(Role::Tab);
                let tab = tab.selected(step == self.place).show(ui, look);
                if tab.accessible_name(&name).on_hover_text(&name).clicked() {
                    self.go_to(step);
                }
            }
            let add = Button::outlined(look.lang.text("editor-add-step")).icon(Icon::Plus);
            if add.show(ui, look).clicked()
                && self.add_step(
                    self.step().map_or(0, |it| it + 1),
                    &arrangement(session),
                    look.lang,
                )
            {
                self.wants_focus = Some("editor-step-title");
            }
        });
    }

    /// The step's number, and the buttons that move it and delete it.
    fn step_head(&mut self, ui: &mut Ui, look: &Look, step: usize) {
        let key = if self.draft.is_skill(step) {
            "editor-skill"
        } else {
            "editor-step"
        };
        let count = self.draft.step_count();
        let row = ui.horizontal(|ui| {
            heading(
                ui,
                look,
                &Message::new(key).with("number", step + 1).text(look.lang),
            );
            let tools = [
                (Icon::Previous, "editor-earlier", step > 0),
                (Icon::Next, "editor-later", step + 1 < count),
                (Icon::Bin, "editor-delete", count > 1),
            ];
            let side = ui.spacing().interact_size.y.max(26.0);
            // Without a word, the arrows would seem to turn pages.
            let room = (ui.available_width() - 3.0 * (side + 4.0) - 4.0).max(0.0);
            let to_left = egui::Layout::right_to_left(egui::Align::Center);
            ui.allocate_ui_with_layout(egui::vec2(room, side), to_left, |ui| {
                ui.set_min_width(room);
                ui.add(
                    egui::Label::new(
                        egui::RichText::new(look.lang.text("editor-move"))
                            .size(13.5)
                            .weak(),
                    )
                    .truncate(),
                );
            });
            tools.map(|(icon, key, is_enabled)| {
                let tool = Button::icon_only(icon, look.lang.text(key)).small();
                tool.enabled(is_enabled).show(ui, look).clicked()
            })
        });
        match row.inner {
            [true, ..] if self.change(|it| it.swap_steps(step - 1)) => self.go_to(step - 1),
            [_, true, _] if self.change(|it| it.swap_steps(step)) => self.go_to(step + 1),
            [.., true] if self.change(|it| it.delete_step(step)) => self.go_to(step),
            _ => {}
        }
    }

    fn words(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        session: &Session,
        step: usize,
    ) -> Option<Command> {
        self.step_head(ui, look, step);
        let step = self.place;
        let proposed = self.lang(look.lang).text(session.scene().title);
        let title = Some(self.draft.step_title(step)).filter(|it| *it != proposed);
        let field = Field::new(look, "editor-step-title", 0);
        self.field(
            ui,
            look,
            &field,
            title.unwrap_or_default(),
            |draft, typed| {
                draft.set_step_title(
                    step,
                    if typed.trim().is_empty() {
                        &proposed
                    } else {
                        typed
                    },
                );
            },
        );
        self.remarks_at(ui, look, &Spot::Title);
        let (field, text) = (
            Field::new(look, "editor-text", 3),
            self.draft.step_text(step),
        );
        self.field(ui, look, &field, text, |draft, typed| {
            draft.set_step_text(step, typed);
        });
        ui.push_id("text", |ui| self.remarks_at(ui, look, &Spot::Text));
        let adds_picture = small_button(ui, look, "editor-picture").clicked();
        let key = if Shape::of(ui).is_compact() {
            "editor-scene.compact"
        } else {
            "editor-scene"
        };
        ui.label(
            RichText::new(look.lang.text(key))
                .size(13.5)
                .color(look.palette().muted),
        );
        adds_picture.then_some(Command::Write(WriteCommand::AddPicture))
    }

    fn foot(&mut self, ui: &mut Ui, look: &Look) -> Option<Command> {
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut asked = None;
        let mut offer = |is_pressed: bool, command| asked = asked.or(is_pressed.then_some(command));
        let id = self.id("discarding");
        if ui.data(|data| data.get_temp(id)) == Some(true) {
            // The same place takes the question back, so that a double click loses nothing.
            if small_button(ui, look, "lesson-cancel").clicked() {
                ui.data_mut(|data| data.insert_temp(id, false));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let yes = button(ui, look, "editor-discard.yes", ButtonStyle::Primary);
                offer(yes.clicked(), Command::Write(WriteCommand::Discard));
            });
            return asked;
        }
        let discard = Button::new(look.lang.text("editor-discard")).small();
        if discard
            .enabled(self.filing.is_unsaved)
            .show(ui, look)
            .clicked()
        {
            ui.data_mut(|data| data.insert_temp(id, true));
        }
        if Shape::of(ui).is_compact() {
            let undo = Button::icon_only(Icon::Undo, look.lang.text("command-undo"));
            offer(
                undo.enabled(self.history.can_undo())
                    .show(ui, look)
                    .clicked(),
                Command::Undo,
            );
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let is_saved = !self.filing.is_unsaved && self.filing.path.is_some();
            let (key, style) = if is_saved {
                ("editor-save.done", ButtonStyle::Quiet)
            } else {
                ("editor-save", ButtonStyle::Primary)
            };
            offer(
                button(ui, look, key, style).clicked(),
                Command::Write(WriteCommand::Save),
            );
            let finish = button(ui, look, "editor-finish", ButtonStyle::Outlined);
            offer(finish.clicked(), Command::Write(WriteCommand::Finish));
        });
        asked
    }
}
