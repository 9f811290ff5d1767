//! The form's text fields, and the mistakes and warnings that stand under them.

use egui::{FocusDirection, Frame, Id, Key, RichText, TextEdit, Ui};

use super::Editor;
use crate::app::screen_reader::announce;
use crate::app::widgets::{caption, field_margin, fold, follow_focus, small_button};
use crate::document::lesson::draft::{Draft, FieldName, Remark, Spot};
use crate::draw::Look;
use crate::scene::Tone;
use crate::text::Message;

/// Well over what a lesson allows, so that a long paste is told of and not cut short.
const MOST_CHARACTERS: usize = 100_000;
/// Typing that pauses for longer undoes in two parts.
const PAUSE_SECONDS: f64 = 1.5;

/// The field that is being typed in. It shows what was typed, not what the file made of it.
pub struct Typing {
    id: Id,
    text: String,
    /// Of the last key, by egui's clock.
    pub time: f64,
}

pub struct Field {
    /// A translation key.
    pub key: &'static str,
    pub name: String,
    pub hint: String,
    /// With 0, it holds one line.
    pub rows: usize,
    pub width: f32,
    /// Whether leaving it empty is a mistake.
    pub is_required: bool,
}

impl Field {
    pub fn new(look: &Look, key: &'static str, rows: usize) -> Self {
        Self {
            key,
            name: look.lang.text(key),
            hint: look
                .lang
                .optional_text(&format!("{key}.hint"))
                .unwrap_or_default(),
            rows,
            width: f32::INFINITY,
            is_required: ["editor-ask", "editor-formula", "editor-options"].contains(&key),
        }
    }
}

impl Editor {
    /// Shows `value`, and passes each change of it to `write`.
    pub(super) fn field(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        field: &Field,
        value: String,
        write: impl FnOnce(&mut Draft, &str),
    ) -> String {
        let id = self.id(&field.name);
        let typed = self.typing.as_ref().filter(|it| it.id == id);
        let mut text = typed.map_or(value, |it| it.text.clone());
        let is_lacking =
            field.is_required && text.trim().is_empty() && !ui.memory(|it| it.has_focus(id));
        let hint = if is_lacking {
            let words = Message::new("editor-fill-in").with("field", field.name.as_str());
            RichText::new(words.text(look.lang)).color(look.palette().bad)
        } else {
            RichText::new(&field.hint)
        };
        let edit = match field.rows {
            // With the focus lost, the next letters would be shortcuts.
            0 => TextEdit::singleline(&mut text).return_key(None),
            rows => TextEdit::multiline(&mut text).desired_rows(rows),
        };
        let edit = edit.id(id).hint_text(hint).char_limit(MOST_CHARACTERS);
        let edit = edit
            .desired_width(field.width)
            .margin(field_margin(ui, [8, 5]));
        let response = ui.add(edit).accessible_name(&field.name);
        // A phone's keyboard would cover the form before it had been seen.
        if self.wants_focus.take_if(|it| *it == field.key).is_some() && !look.touch {
            response.request_focus();
        }
        follow_focus(&response);
        if response.has_focus()
            && field.rows == 0
            && ui.input_mut(|it| it.consume_key(egui::Modifiers::NONE, Key::Enter))
        {
            self.wants_focus = match field.key {
                "editor-title" => Some("editor-step-title"),
                "editor-step-title" => Some("editor-text"),
                _ => None,
            };
            if look.touch {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
            }
        }
        if response.changed() {
            let time = ui.input(|input| input.time);
            let goes_on = |it: &Typing| it.id == id && time - it.time < PAUSE_SECONDS;
            if !self.typing.as_ref().is_some_and(goes_on) {
                self.history.end_gesture();
            }
            self.go_on_changing(|draft| write(draft, &text));
            let text = text.clone();
            self.typing = Some(Typing { id, text, time });
        } else if !response.has_focus() {
            self.typing.take_if(|it| it.id == id);
        }
        text
    }

    /// A field of the question, under its name.
    pub(super) fn question_field(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        field: &Field,
        name: FieldName,
    ) {
        let step = self.place;
        let value = self.draft.field(step, name).unwrap_or_default();
        heading(ui, look, &field.name);
        self.field(ui, look, field, value, |draft, it| {
            draft.set_field(step, name, it);
        });
        self.remarks_at(ui, look, &Spot::Field(name));
    }

    pub(super) fn remarks_at(&self, ui: &mut Ui, look: &Look, spot: &Spot) {
        for remark in self.remarks_here().filter(|it| it.spot == *spot) {
            // The field itself says so, and nothing moves when it is filled in.
            if remark.cause.key() != "lesson-empty-field" {
                let cause = remark.cause.without_key().text(look.lang);
                notice(ui, look, remark.is_mistake, &cause, |_| ());
            }
        }
    }

    /// Those about what the form does not show, each with its line.
    pub(super) fn other_remarks(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        is_shown: impl Fn(&Spot) -> bool,
    ) {
        let mut removed = None;
        for remark in self.remarks_here().filter(|it| !is_shown(&it.spot)) {
            notice(
                ui,
                look,
                remark.is_mistake,
                &remark.cause.text(look.lang),
                |ui| {
                    ui.label(RichText::new(&remark.quotation).monospace().size(12.5));
                    let can_go = matches!(remark.spot, Spot::Field(_) | Spot::Block(_));
                    if can_go && small_button(ui, look, "editor-remove").clicked() {
                        removed = remark.step.map(|step| (step, remark.spot.clone()));
                    }
                },
            );
        }
        if let Some((step, spot)) = removed {
            self.change(|draft| draft.remove(step, &spot));
            self.go_to(step);
        }
    }

    fn remarks_here(&self) -> impl Iterator<Item = &Remark> {
        let step = self.step();
        self.remarks
            .iter()
            .filter(move |it| it.step.is_none() || it.step == step)
    }
}

/// A fold near the foot of the form, which brings what it opens into view.
pub fn folded(ui: &mut Ui, look: &Look, key: &str, content: impl FnOnce(&mut Ui, bool)) {
    let id = Id::unique(key);
    let was_open = ui.data(|data| data.get_temp(id)) == Some(true);
    let shown = ui.push_id(key, |ui| {
        let is_open = fold(ui, look, key, id);
        content(ui, is_open);
        is_open
    });
    if shown.inner && !was_open {
        let rect = shown.response.rect;
        let most = rect.top() + 0.6 * ui.clip_rect().height();
        ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(most)), None);
    }
}

pub fn heading(ui: &mut Ui, look: &Look, words: &str) {
    ui.add_space(4.0);
    caption(ui, words.to_owned(), look.palette().muted);
}

/// A mistake or a warning in a box, over whatever `more` adds.
pub fn notice<T>(
    ui: &mut Ui,
    look: &Look,
    is_mistake: bool,
    words: &str,
    more: impl FnOnce(&mut Ui) -> T,
) -> T {
    let palette = look.palette();
    let (colour, sign) = if is_mistake {
        (palette.bad, '✗')
    } else {
        (look.colour(Tone::Gold), '!')
    };
    let frame = Frame::new()
        .fill(palette.wash(colour))
        .stroke((1.0, colour));
    let shown = frame.corner_radius(8).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        announce(&ui.label(RichText::new(format!("{sign} {words}")).size(13.5)));
        more(ui)
    });
    shown.inner
}
