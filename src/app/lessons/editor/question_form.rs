//! The form for a step's question.

use egui::{ComboBox, RichText, Role, Ui};

use super::Editor;
use super::fields::{Field, folded, heading};
use crate::app::Session;
use crate::app::icons::Icon;
use crate::app::widgets::{Button, follow_focus, one_of};
use crate::document::lesson::draft::{Asks, Draft, Spot};
use crate::document::lesson::{MAX_OPTIONS, Task};
use crate::draw::Look;
use crate::scene::{Answer, Scene};
use crate::text::{DecimalMark, Lang, Message, Numeral};

/// The fields under "More", with their translation keys and rows. The last two are a number's.
const OPTIONAL: [(&str, &str, usize); 4] = [
    ("hint", "editor-hint", 1),
    ("explanation", "editor-explanation", 1),
    ("unit", "editor-unit", 0),
    ("tolerance", "editor-tolerance", 0),
];

/// Whether the form has a field there, under which a mistake can stand.
pub fn is_in_form(spot: &Spot) -> bool {
    match spot {
        Spot::Field((key, _)) if *key == Draft::OPTION => true,
        Spot::Field((key, 0)) => {
            ["ask", "predict"].contains(key) || OPTIONAL.iter().any(|it| it.0 == *key)
        }
        other => !matches!(other, Spot::Field(_) | Spot::Block(_) | Spot::Opening),
    }
}

/// The scene's results that are numbers now and not given, with those numbers.
pub fn askable(session: &Session) -> Vec<(&'static str, f64)> {
    let (page, results) = (session.page(), session.scene().results.iter());
    let number = |it: &&Answer| Some((it.name, page.results.get(it.name)?.as_f64()?));
    results
        .filter(|it| !(it.is_given)(session.values()))
        .filter_map(number)
        .collect()
}

fn result_name(scene: &Scene, name: &str, lang: Lang) -> String {
    let key = format!("results-{}.{name}", scene.id.replace('/', "-"));
    lang.optional_text(&key).unwrap_or_else(|| name.to_owned())
}

impl Editor {
    pub(super) fn question(&mut self, ui: &mut Ui, look: &Look, session: &Session) {
        let step = self.place;
        ui.separator();
        heading(ui, look, &look.lang.text("editor-ask"));
        self.kind_of_question(ui, look, session, step);
        let asks = self.draft.asks(step);
        if asks != Asks::Nothing {
            let (field, name) = (Field::new(look, "editor-ask", 2), ("ask", 0));
            let value = self.draft.field(step, name).unwrap_or_default();
            self.field(ui, look, &field, value, |draft, it| {
                draft.set_field(step, name, it);
            });
            ui.push_id("ask", |ui| self.remarks_at(ui, look, &Spot::Field(name)));
        }
        ui.push_id("task", |ui| match asks {
            Asks::Number => self.answer(ui, look, session, step),
            Asks::Choice => self.options(ui, look, step),
            Asks::Goal => _ = ui.weak(look.lang.text("editor-asks.goal-about")),
            Asks::Nothing => {}
        });
        if asks == Asks::Number || self.draft.varies_at_all(step) {
            folded(ui, look, "editor-vary", |ui, is_open| {
                self.varying(ui, look, session, is_open);
            });
        }
        if asks != Asks::Nothing {
            folded(ui, look, "editor-more", |ui, is_open| {
                self.optional_fields(ui, look, asks, is_open);
            });
        }
    }

    fn kind_of_question(&mut self, ui: &mut Ui, look: &Look, session: &Session, step: usize) {
        let now = self.draft.asks(step);
        let kinds = [
            (Asks::Nothing, "nothing"),
            (Asks::Number, "number"),
            (Asks::Choice, "choice"),
            (Asks::Goal, "goal"),
        ];
        let kinds = kinds
            .into_iter()
            .filter(|(it, _)| *it != Asks::Goal || now == Asks::Goal);
        let kinds = kinds.map(|(kind, name)| (kind, format!("editor-asks.{name}")));
        let row =
            ui.horizontal_wrapped(|ui| one_of(ui, look, Role::RadioButton, Some(&now), kinds));
        if let Some(asks) = row.inner.filter(|it| *it != now) {
            self.change(|draft| {
                draft.set_asks(step, asks);
                if let (Asks::Number, Some((first, _))) = (asks, askable(session).first()) {
                    draft.set_field(step, ("predict", 0), first);
                }
            });
            self.wants_focus = Some("editor-ask").filter(|_| now == Asks::Nothing);
        }
    }

    fn answer(&mut self, ui: &mut Ui, look: &Look, session: &Session, step: usize) {
        let (lang, name, results) = (look.lang, ("predict", 0), askable(session));
        let written = self.draft.field(step, name).unwrap_or_default();
        let words = |(result, number): &(&str, f64)| {
            let numeral = Numeral::short(*number);
            let sign = if numeral.is_rounded() { '≈' } else { '=' };
            format!(
                "{} {sign} {}",
                result_name(session.scene(), result, lang),
                numeral.plain(lang)
            )
        };
        // A formula that is being typed may pass through a result's name.
        let field = Field::new(look, "editor-formula", 0);
        let is_typing = ui.memory(|memory| memory.has_focus(self.id(&field.name)));
        let chosen = results.iter().find(|(it, _)| *it == written && !is_typing);
        heading(ui, look, &lang.text("editor-answer"));
        let shown = chosen.map_or_else(|| field.name.clone(), words);
        let list = ComboBox::from_id_salt("answer")
            .selected_text(shown)
            .truncate();
        let list = list
            .width(ui.available_width())
            .height(320.0)
            .show_ui(ui, |ui| {
                let typed = [("", field.name.clone() + "…")].into_iter();
                let items = typed.chain(results.iter().map(|it| (it.0, words(it))));
                let mut picked = None;
                for (result, words) in items {
                    if ui
                        .selectable_label(result == chosen.map_or("", |it| it.0), words)
                        .clicked()
                    {
                        picked = Some(result);
                        ui.close();
                    }
                }
                picked
            });
        follow_focus(&list.response.accessible_name(lang.text("editor-answer")));
        if let Some(result) = list
            .inner
            .flatten()
            .filter(|it| chosen.is_some() || !it.is_empty())
        {
            self.change(|draft| draft.set_field(step, name, result));
            self.wants_focus = Some(field.key).filter(|_| result.is_empty());
        } else if chosen.is_none() {
            let shown = with_mark(&written, '.', lang.decimal_mark());
            let is_comma = lang.mark() == DecimalMark::Comma;
            self.field(ui, look, &field, shown, |draft, typed| {
                draft.set_field(
                    step,
                    name,
                    &with_mark(typed, if is_comma { ',' } else { '.' }, '.'),
                );
            });
            self.about_formula(ui, look, session, &results);
        }
        self.remarks_at(ui, look, &Spot::Field(name));
    }

    /// What it comes to, and the names that it may use.
    fn about_formula(&self, ui: &mut Ui, look: &Look, session: &Session, results: &[(&str, f64)]) {
        let step = self.preview.as_ref().map(super::Player::step);
        if let Some((step, Task::Predict(prediction))) =
            step.and_then(|it| Some((it, &it.question.as_ref()?.task)))
            && let Some(answer) = prediction
                .checked_answer()
                .filter(|_| step.setup.scene == session.scene())
        {
            let words = Message::new("lesson-answer-is")
                .with("answer", prediction.written(answer, look.lang));
            ui.label(words.text(look.lang));
        }
        let values = super::vary_form::variable(session)
            .into_iter()
            .map(|it| it.key);
        let names: Vec<_> = values.chain(results.iter().map(|it| it.0)).collect();
        let names = Message::new("editor-names").with("names", names.join(", "));
        ui.label(
            RichText::new(names.text(look.lang))
                .size(13.5)
                .color(look.palette().muted),
        );
    }

    fn options(&mut self, ui: &mut Ui, look: &Look, step: usize) {
        let (lang, options) = (look.lang, self.draft.options(step));
        heading(ui, look, &lang.text("editor-options"));
        for ((index, is_right), letter) in options.iter().copied().enumerate().zip('A'..='Z') {
            let about = |key| {
                Message::new(key)
                    .with("letter", letter.to_string())
                    .text(lang)
            };
            let name = (Draft::OPTION, index);
            let row = ui.horizontal(|ui| {
                let mark = ui
                    .radio(is_right, "")
                    .accessible_name(about("editor-option-right"));
                let field = Field {
                    name: about("editor-option"),
                    hint: about("editor-option"),
                    width: ui.available_width() - ui.spacing().interact_size.y.max(26.0) - 6.0,
                    ..Field::new(look, "editor-options", 0)
                };
                let value = self.draft.field(step, name).unwrap_or_default();
                self.field(ui, look, &field, value, |draft, it| {
                    draft.set_field(step, name, it);
                });
                let remove = Button::icon_only(Icon::Close, about("editor-option-remove")).small();
                let remove = remove
                    .enabled(!is_right && options.len() > 2)
                    .show(ui, look);
                [mark.clicked(), remove.clicked()]
            });
            ui.push_id(index, |ui| self.remarks_at(ui, look, &Spot::Field(name)));
            match row.inner {
                [true, _] => self.change(|draft| draft.set_right_option(step, index)),
                [_, true] => {
                    self.change(|draft| draft.remove_field(step, name));
                    self.filling += 1;
                }
                _ => {}
            }
        }
        let add = Button::outlined(lang.text("editor-add-option")).icon(Icon::Plus);
        if options.len() < MAX_OPTIONS && add.show(ui, look).clicked() {
            self.change(|draft| draft.add_option(step));
        }
    }

    fn optional_fields(&mut self, ui: &mut Ui, look: &Look, asks: Asks, is_open: bool) {
        for (place, (key, label, rows)) in OPTIONAL.into_iter().enumerate() {
            let spot = Spot::Field((key, 0));
            let is_remarked = self
                .remarks
                .iter()
                .any(|it| it.step == self.step() && it.spot == spot);
            let field = Field::new(look, label, rows);
            let is_in_use =
                is_remarked || ui.memory(|memory| memory.has_focus(self.id(&field.name)));
            if is_in_use || (is_open && (place < 2 || asks == Asks::Number)) {
                ui.push_id(key, |ui| self.question_field(ui, look, &field, (key, 0)));
            }
        }
    }
}

/// With `new` in place of each `old` that stands between two digits.
fn with_mark(text: &str, old: char, new: char) -> String {
    let is_digit = |it: char| it.is_ascii_digit();
    let rewritten = |(at, character): (usize, char)| {
        let is_mark = character == old
            && text[..at].ends_with(is_digit)
            && text[at + 1..].starts_with(is_digit);
        if is_mark { new } else { character }
    };
    text.char_indices().map(rewritten).collect()
}
