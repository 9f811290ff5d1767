//! The panel while a lesson plays: where we are, the step, and the way on.

use std::sync::Arc;

use egui::{
    Align, CollapsingHeader, CursorIcon, Layout, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui,
    UiBuilder, WidgetInfo, vec2,
};

use super::player::Player;
use super::{buttons, question};
use crate::document::lesson::{Lesson, Progress, Step};
use crate::draw::{Block, Look, Type, prose, spoken};
use crate::text::{Lang, Message};

/// More steps than this make segments too thin to press, so the bar shows those near the present one.
const MOST_SEGMENTS: usize = 16;

/// Returns whether the learner has left by the far end. `controls` draws those of the scene.
pub fn show(ui: &mut Ui, look: &Look, player: &mut Player, progress: &Progress, controls: impl FnOnce(&mut Ui)) -> bool {
    let lesson = Arc::clone(player.lesson());
    segments(ui, look, player, &lesson, progress);
    let was_waiting = player.is_waiting();
    let (body, foot) = buttons::split_off_foot(ui, look, 30.0);

    let place = player.place();
    // The scroll bar stands in the margin.
    let body = body.with_max_x(body.right() + 10.0);
    ui.scope_builder(UiBuilder::new().max_rect(body).id_salt((&lesson.id, place)), |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_max_width((body.width() - 10.0).max(1.0));
            ui.spacing_mut().item_spacing.y = 8.0;
            contents(ui, look, player, &lesson.steps[place], controls);
        });
    });

    let just_settled = was_waiting && !player.is_waiting();
    let row = UiBuilder::new().max_rect(foot).id_salt("foot").layout(Layout::left_to_right(Align::Center));
    ui.scope_builder(row, |ui| way_on(ui, look, player, just_settled)).inner
}

fn contents(ui: &mut Ui, look: &Look, player: &mut Player, step: &Step, controls: impl FnOnce(&mut Ui)) {
    let palette = look.palette();
    let style = Type::new(20.0, palette.ink).strong();
    Block::new(ui, look, step.title.spans(), style, ui.available_width()).show(ui, look);
    prose(ui, look, &step.text, Type::new(15.0, palette.ink));
    ui.push_id("controls", controls);

    ui.add_space(2.0);
    let top = ui.cursor().top();
    ui.push_id("question", |ui| match &step.question {
        Some(question) => question::card(ui, look, player, question),
        None if player.is_waiting() && buttons::forward(ui, look, "lesson-reveal", true).clicked() => player.reveal(),
        None => {}
    });
    // What the card has just said may be below the edge.
    let attempt = player.attempt();
    let said = (attempt.outcome, attempt.hinted, attempt.picked.last().copied(), attempt.unreadable.is_some());
    let id = ui.make_persistent_id("said");
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, said), said));
    if before != said && attempt.outcome != super::player::Outcome::Open || before.1 < said.1 || before.3 < said.3 {
        let bottom = ui.cursor().top();
        let shown = (bottom - ui.clip_rect().height()).max(top)..=bottom;
        ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), shown), None);
    }

    if !step.notes.is_empty() {
        let title = RichText::new(look.lang.text("lesson-notes")).size(14.0).color(palette.muted);
        CollapsingHeader::new(title).id_salt("notes").show_unindented(ui, |ui| {
            prose(ui, look, &step.notes, Type::new(14.0, palette.muted));
        });
    }
    ui.add_space(4.0);
}

/// One for each step, to show which are done and to jump to any.
fn segments(ui: &mut Ui, look: &Look, player: &mut Player, lesson: &Lesson, progress: &Progress) {
    let palette = look.palette();
    let title = RichText::new(&lesson.title).size(13.5).color(palette.muted);
    ui.add(egui::Label::new(title).truncate());

    let count = lesson.steps.len().min(MOST_SEGMENTS);
    let first = player.place().saturating_sub(count / 2).min(lesson.steps.len() - count);
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), 18.0));
    let width = (row.width() + 4.0) / count as f32;
    for (place, step) in lesson.steps.iter().enumerate().skip(first).take(count) {
        let corner = row.min + vec2((place - first) as f32 * width, 0.0);
        let rect = Rect::from_min_size(corner, vec2((width - 4.0).max(1.0), row.height()));
        let (is_here, is_done) = (place == player.place(), progress.is_done(lesson, step));
        let name = || segment_name(place, step, is_done, look.lang);
        let response = ui.interact(rect, id.with(place), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_here, name()));

        let thickness = if is_here || response.hovered() { 9.0 } else { 5.0 };
        let colour = match (is_here, is_done) {
            (true, _) => palette.accent,
            (false, true) => palette.good,
            (false, false) => palette.faint.lerp_to_gamma(palette.edge, 0.35),
        };
        ui.painter().rect_filled(Rect::from_center_size(rect.center(), vec2(rect.width(), thickness)), 4.0, colour);
        if response.has_focus() {
            ui.painter().rect_stroke(rect, 5.0, Stroke::new(2.0, palette.accent), StrokeKind::Outside);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| _ = ui.label(name())).clicked() {
            player.go_to(place);
        }
    }
}

fn segment_name(place: usize, step: &Step, is_done: bool, lang: Lang) -> String {
    Message::new(if is_done { "lesson-step-done" } else { "lesson-step" })
        .with("number", place + 1)
        .with("title", spoken(&step.title.spans(), lang))
        .text(lang)
}

fn way_on(ui: &mut Ui, look: &Look, player: &mut Player, take_focus: bool) -> bool {
    let back = egui::Button::new(look.lang.text("lesson-back"));
    if ui.add_enabled(player.place() > 0, back).clicked() {
        player.go_back();
    }
    let restore = buttons::quiet(ui, look, "lesson-restore");
    if restore.on_hover_text(look.lang.text("lesson-restore.help")).clicked() {
        player.restore();
    }

    let key = if player.is_at_end() { "lesson-finish" } else { "lesson-next" };
    let layout = Layout::right_to_left(Align::Center);
    let next = ui.with_layout(layout, |ui| buttons::forward(ui, look, key, !player.is_waiting())).inner;
    // The control that had the focus has just gone from the card.
    if take_focus && !ui.input(|input| input.pointer.any_released()) {
        next.request_focus();
    } else if next.clicked() {
        if player.is_at_end() {
            return true;
        }
        player.go_to(player.place() + 1);
    }
    false
}
