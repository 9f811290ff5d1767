//! Ticking the values that are drawn anew for each student, and giving their ranges.

use egui::{RichText, Ui};

use super::Editor;
use super::fields::{Field, notice};
use crate::app::Session;
use crate::app::widgets::{follow_focus, small_button};
use crate::document::lesson::draft::{Spot, Spread, Varies};
use crate::draw::{Look, plain_text};
use crate::scene::{Formula, Kind, Param, Span, TimelineKind, Value};
use crate::text::{Lang, Message, Notation, Number, Unit};

const ENDS: [&str; 3] = ["editor-from", "editor-to", "editor-by"];

/// The scene's numbers that have a control now, but for a timeline that only counts steps.
pub fn variable(session: &Session) -> Vec<&'static Param> {
    let (scene, values) = (session.scene(), session.values());
    let timeline = scene
        .timeline
        .as_ref()
        .filter(|it| !matches!(it.kind, TimelineKind::Clock { .. }));
    let is_variable = |param: &&Param| {
        matches!(values.value(param), Value::Number(_))
            && (param.shown)(values)
            && timeline.is_none_or(|it| it.field.param != **param)
    };
    scene.params.iter().copied().filter(is_variable).collect()
}

/// As its control has it.
fn name_of(param: &Param, lang: Lang) -> String {
    let symbol = param
        .quantity
        .map(|it| plain_text(&[Span::Math(Formula::symbol(it).tex(lang))]));
    format!("{} {}", lang.text(param.label), symbol.unwrap_or_default())
        .trim_end()
        .to_owned()
}

/// Likewise, in Markdown.
fn written_name(param: &Param, lang: Lang) -> String {
    let label = lang.text(param.label);
    param
        .quantity
        .map_or(label.clone(), |it| format!("{label}: ${}$", it.tex))
}

impl Editor {
    pub(super) fn varying(&mut self, ui: &mut Ui, look: &Look, session: &Session, is_open: bool) {
        let (step, offered) = (self.place, variable(session));
        for &param in session.scene().params {
            let varies = self.draft.varies(step, param);
            if varies != Varies::No || (is_open && offered.contains(&param)) {
                ui.push_id(param.key, |ui| {
                    self.value_row(ui, look, session, param, &varies);
                });
            }
        }
        if self.draft.varies_at_all(step) && self.draft.has_fixed_answer(step) {
            notice(
                ui,
                look,
                false,
                &look.lang.text("editor-fixed-answer"),
                |_| (),
            );
        }
    }

    fn value_row(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        session: &Session,
        param: &Param,
        varies: &Varies,
    ) {
        let (step, values, lang) = (self.place, session.values(), self.lang(look.lang));
        let (Kind::Number(kind), Value::Number(number)) = (&param.kind, values.value(param)) else {
            return;
        };
        let (name, mut is_ticked) = (name_of(param, look.lang), *varies != Varies::No);
        let tick = egui::Checkbox::new(&mut is_ticked, &name);
        let tick = ui.add_enabled(*varies != Varies::Otherwise, tick);
        follow_focus(&tick);
        if tick
            .on_disabled_hover_text(look.lang.text("editor-vary.otherwise"))
            .changed()
        {
            self.change(|draft| {
                if is_ticked {
                    draft.vary(
                        step,
                        param,
                        &Spread::around(number.value(), kind, values),
                        values,
                    );
                    draft.tell(step, param, &written_name(param, lang), values, lang);
                } else {
                    draft.stop_varying(step, param, values, lang);
                }
            });
            return self.staged = None;
        }
        let Varies::Over(spread) = varies else {
            return;
        };
        self.range(ui, look, session, param, spread, (kind.unit)(values));
        self.remarks_at(ui, look, &Spot::Range(param.key.to_owned()));
        if !self.draft.tells(step, param) {
            let words = Message::new("editor-untold")
                .with("name", name)
                .text(look.lang);
            if notice(ui, look, false, &words, |ui| {
                small_button(ui, look, "editor-tell").clicked()
            }) {
                self.change(|draft| {
                    draft.tell(step, param, &written_name(param, lang), values, lang);
                });
            }
        }
    }

    fn range(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        session: &Session,
        param: &Param,
        spread: &Spread,
        unit: Unit,
    ) {
        let (step, lang, revision) = (self.place, look.lang, self.revision);
        let width = ((ui.available_width() - 150.0) / 3.0).max(40.0);
        let mut refusal = None;
        ui.horizontal(|ui| {
            for (end, key) in ENDS.into_iter().enumerate() {
                // A stride is a length of time, and no time of day.
                let unit = if end == 2 && matches!(unit, Unit::TimeOfDay | Unit::Weekday) {
                    Unit::Plain
                } else {
                    unit
                };
                let written = Number::read(&spread.0[end], Notation::File, Unit::Plain);
                let shown =
                    written.map_or_else(|_| spread.0[end].clone(), |it| it.field_text(lang, unit));
                let read = |typed: &str| Number::read(typed, Notation::Field(lang), unit);
                let mut field = Field {
                    width,
                    ..Field::new(look, key, 0)
                };
                ui.label(
                    RichText::new(&field.name)
                        .size(13.5)
                        .color(look.palette().muted),
                );
                field.name = format!("{}: {}", name_of(param, lang), field.name);
                let typed = self.field(ui, look, &field, shown.clone(), |draft, typed| {
                    if let Ok(number) = read(typed) {
                        let mut spread = spread.clone();
                        number.text().clone_into(&mut spread.0[end]);
                        draft.vary(step, param, &spread, session.values());
                    }
                });
                refusal = refusal.take().or(read(&typed)
                    .err()
                    .filter(|_| typed != shown && !typed.is_empty()));
            }
        });
        if let Some(cause) = refusal {
            notice(ui, look, true, &cause.text(lang), |_| ());
        }
        if self.revision != revision {
            self.staged = None;
        }
    }
}
