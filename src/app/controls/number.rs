//! A number's control: its symbol and name, a typed field, a slider, and a button to sweep it.

use egui::{Align, Layout, Ui, vec2};

use super::{Controls, Target, slider, with_help};
use crate::app::Session;
use crate::app::buttons::{Button, Dress};
use crate::app::icons::Icon;
use crate::app::playback::Sweep;
use crate::draw::{Block, Look, Type, spoken};
use crate::scene::{Formula, NumberKind, Span, Tone, Value};
use crate::text::Message;

impl Controls {
    pub(super) fn number(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        session: &mut Session,
        target: Target,
        kind: &NumberKind,
    ) {
        let param = target.param;
        let mut caption = vec![Span::Words(look.lang.text(param.label))];
        if let Some(quantity) = param.quantity {
            caption.extend([
                Span::Words(" ".to_owned()),
                Span::Math(Formula::symbol(quantity).tex(look.lang)),
            ]);
        }
        let name = spoken(&caption, look.lang);
        let tone = target
            .row
            .map(|(_, row)| Tone::of_row(row))
            .or(param.quantity.map(|it| it.tone));
        let colour = tone.map_or(look.palette().accent, |tone| look.colour(tone));
        let value = match target.get(session.values()) {
            Some(Value::Number(number)) => Some(number.value()),
            _ => None,
        };
        let range = kind.slider(session.values());
        let is_sweeping = session
            .sweep
            .as_ref()
            .is_some_and(|sweep| sweep.target == target);
        let backdrop = ui.painter().add(egui::Shape::Noop);
        ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
        ui.spacing_mut().interact_size.y = 24.0;
        let row = |ui: &Ui| {
            (
                vec2(ui.available_width(), 26.0),
                Layout::right_to_left(Align::Center),
            )
        };

        let mut entered = None;
        let (size, layout) = row(ui);
        ui.allocate_ui_with_layout(size, layout, |ui| {
            if !kind.suffix.is_empty() {
                ui.weak(kind.suffix);
            }
            entered = self.fields.show(ui, look, session, target, &name);
            if let Some(word) = kind.word.filter(|_| value.is_some())
                && Button::new(word)
                    .dress(Dress::Outlined)
                    .small()
                    .show(ui, look)
                    .clicked()
            {
                entered = Some(Value::Word(word));
            }
            let room = ui.available_rect_before_wrap();
            let caption = Block::new(
                ui,
                look,
                caption,
                Type::new(15.0, look.palette().ink),
                room.width(),
            );
            let top = room.top().max(room.center().y - caption.size.y / 2.0);
            let caption = caption.show_at(ui, look, egui::pos2(room.left(), top));
            ui.expand_to_include_rect(caption.rect);
            with_help(caption, look, param.label);
        });
        ui.horizontal(|ui| {
            let track = ui.allocate_ui(vec2((ui.available_width() - 30.0).max(0.0), 24.0), |ui| {
                slider(ui, look, &name, range, value, colour)
            });
            let (track, moved) = track.inner;
            if let Some(quantity) = param
                .quantity
                .filter(|_| track.hovered() || track.dragged())
            {
                look.point_at(ui, quantity);
            }
            entered = entered.take().or(moved.map(Value::Number));
            let icon = if is_sweeping {
                Icon::Pause
            } else {
                Icon::Sweep
            };
            let sweep_name = Message::new("controls-sweep")
                .with("name", name.as_str())
                .text(look.lang);
            if Button::icon_only(icon, sweep_name)
                .small()
                .selected(is_sweeping)
                .show(ui, look)
                .clicked()
            {
                session.sweep =
                    (!is_sweeping).then(|| Sweep::new(target, range, value.unwrap_or(range.min)));
            }
        });
        if let Some(entered) = entered {
            session.sweep.take_if(|sweep| sweep.target == target);
            session.edit(|values| target.put(values, entered));
        }
        self.fields.show_problem(ui, look, session, target);
        if look.is_lit(param.quantity) {
            let lit = egui::Shape::rect_filled(
                ui.min_rect().expand2(vec2(5.0, 2.0)),
                7.0,
                colour.gamma_multiply(0.09),
            );
            ui.painter().set(backdrop, lit);
        }
    }
}
