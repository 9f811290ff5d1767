//! What the list and the player are both made of.

use std::f32::consts::TAU;

use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Layout, Painter, Pos2, Response, Role, ScrollArea,
    Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::app::shape::{Shape, TARGET};
use crate::app::widgets::{ButtonStyle, button, focus_ring, follow_focus};
use crate::document::lesson::Grade;
use crate::draw::{Block, Look, Type, strong_family};
use crate::scene::{Span, Tone};
use crate::text::Message;

/// Between the panel's edge and what it holds.
pub const MARGIN: i8 = 14;

/// A blank card of this height to press, for the caller to paint on.
pub fn card(
    ui: &mut Ui,
    look: &Look,
    height: f32,
    tint: Option<Color32>,
    info: impl Fn() -> WidgetInfo,
) -> Response {
    let height = if look.touch {
        height.max(TARGET)
    } else {
        height
    };
    let response = ui.allocate_response(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(info);
    let widgets = &ui.visuals().widgets;
    let (fill, edge) = match tint {
        Some(tint) => (look.palette().wash(tint), Stroke::new(1.5, tint)),
        None if response.hovered() => (widgets.hovered.bg_fill, widgets.hovered.bg_stroke),
        None => (widgets.inactive.bg_fill, widgets.inactive.bg_stroke),
    };
    ui.painter()
        .rect(response.rect, 8.0, fill, edge, StrokeKind::Inside);
    focus_ring(ui, look, &response, response.rect);
    follow_focus(&response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Fills the panel but for a foot of this height, and returns a `Ui` for the foot. A bottom panel
/// would come first in the order of Tab. In the compact layout the foot scrolls with the rest.
pub fn scrolled(
    ui: &mut Ui,
    id: (&str, usize),
    foot_height: f32,
    body: impl FnOnce(&mut Ui),
) -> Ui {
    let foot_height = foot_height.max(ui.spacing().interact_size.y);
    if Shape::of(ui).is_compact() {
        ui.push_id(id, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            body(ui);
        });
        ui.add_space(6.0);
        let (_, foot) = ui.allocate_space(vec2(ui.available_width(), foot_height));
        return ui.new_child(UiBuilder::new().max_rect(foot).id_salt("foot"));
    }
    over_foot(ui, id, foot_height, body)
}

/// Like [`scrolled`], with a foot that stays in place in every layout.
pub fn over_foot(
    ui: &mut Ui,
    id: (&str, usize),
    foot_height: f32,
    body: impl FnOnce(&mut Ui),
) -> Ui {
    let foot_height = foot_height.max(ui.spacing().interact_size.y);
    let (room, margin) = (ui.available_rect_before_wrap(), f32::from(MARGIN));
    let (above, foot) =
        room.split_top_bottom_at_y((room.bottom() - foot_height - 10.0).max(room.top()));
    // The scroll bar and focus rings stand in the margin.
    let mut ui_above = ui.new_child(
        UiBuilder::new()
            .max_rect(above.expand2(vec2(margin, 0.0)))
            .id_salt(id),
    );
    let inset = egui::Margin {
        left: MARGIN,
        right: 0,
        top: 4,
        bottom: 10,
    };
    let area = ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(inset);
    area.show(&mut ui_above, |ui| {
        ui.set_max_width(above.width().max(1.0));
        ui.spacing_mut().item_spacing.y = 8.0;
        body(ui);
    });
    ui.painter().hline(
        room.x_range().expand(margin),
        foot.top(),
        ui.visuals().widgets.noninteractive.bg_stroke,
    );
    ui.new_child(
        UiBuilder::new()
            .max_rect(foot.with_min_y(foot.top() + 10.0))
            .id_salt("foot"),
    )
}

/// At the right of a foot. `take_focus` is for when the control that had it has just gone.
pub fn next_button(
    ui: &mut Ui,
    look: &Look,
    key: &str,
    style: ButtonStyle,
    take_focus: bool,
) -> bool {
    let layout = Layout::right_to_left(Align::Center);
    ui.with_layout(layout, |ui| {
        focused_button(ui, look, key, style, take_focus)
    })
    .inner
}

/// It takes the focus only from the keyboard, so that Enter goes on.
pub fn focused_button(
    ui: &mut Ui,
    look: &Look,
    key: &str,
    style: ButtonStyle,
    take_focus: bool,
) -> bool {
    let next = button(ui, look, key, style);
    if take_focus && !ui.input(|input| input.pointer.any_released()) {
        next.request_focus();
        return false;
    }
    next.clicked()
}

pub fn grade_name(grade: Option<Grade>) -> Message {
    Message::new(match grade {
        Some(Grade::Solved) => "grade-solved",
        Some(Grade::Helped) => "grade-helped",
        Some(Grade::Shown) => "grade-shown",
        None => "grade-none",
    })
}

pub fn grade_colour(look: &Look, grade: Option<Grade>) -> Color32 {
    let palette = look.palette();
    match grade {
        Some(Grade::Solved) => palette.good,
        Some(Grade::Helped) => look.colour(Tone::Gold),
        Some(Grade::Shown) => palette.muted,
        None => palette.faint.lerp_to_gamma(palette.edge, 0.35),
    }
}

/// A card of a list: a ring, a title, and a line under that.
pub struct Entry {
    pub title: String,
    pub about: Vec<Span>,
    /// What a screen reader calls it.
    pub name: String,
    /// The ring's arcs, clockwise. With all of them solved, it is a tick.
    pub arcs: Vec<Option<Grade>>,
    /// Inside the ring.
    pub sign: String,
    pub is_lit: bool,
}

impl Entry {
    pub fn show(self, ui: &mut Ui, look: &Look) -> Response {
        const INDENT: f32 = 50.0;
        const PADDING: f32 = 8.0;
        let (palette, width) = (look.palette(), ui.available_width() - INDENT - PADDING);
        let title = vec![Span::Words(self.title.clone())];
        let title = Block::new(
            ui,
            look,
            title,
            Type::new(15.0, palette.ink).strong(),
            width,
        );
        let about = Block::new(ui, look, &self.about, Type::new(13.5, palette.muted), width);
        let info = || WidgetInfo::labeled(Role::Button, true, &self.name);
        let (height, tint) = (
            title.size.y + about.size.y,
            self.is_lit.then_some(palette.accent),
        );
        let response = card(ui, look, height.max(32.0) + 2.0 * PADDING, tint, info);

        let at = response.rect.left_center() + vec2(INDENT, -height / 2.0 - 1.0);
        about.paint(ui.painter(), look, at + vec2(0.0, title.size.y));
        title.paint(ui.painter(), look, at);
        let centre = response.rect.left_center() + vec2(INDENT / 2.0, 0.0);
        ring(ui.painter(), look, centre, &self.arcs, &self.sign);
        response
    }
}

pub fn ring(painter: &Painter, look: &Look, centre: Pos2, arcs: &[Option<Grade>], sign: &str) {
    const RADIUS: f32 = 13.0;
    let palette = look.palette();
    let (sign, colour) = if arcs.iter().all(|it| *it == Some(Grade::Solved)) {
        painter.circle_filled(centre, RADIUS + 1.5, palette.good);
        ("✓", palette.paper)
    } else {
        for (grade, place) in arcs.iter().zip(0_u16..) {
            let at = |along: u8| {
                let turn = (f32::from(place) + 0.06 + 0.088 * f32::from(along)) / arcs.len() as f32;
                centre + RADIUS * Vec2::angled(TAU * (turn - 0.25))
            };
            let width = if *grade > Some(Grade::Shown) {
                4.0
            } else {
                2.0
            };
            painter.line(
                (0..=10).map(at).collect(),
                Stroke::new(width, grade_colour(look, *grade)),
            );
        }
        let is_done = arcs.iter().all(|it| *it > Some(Grade::Shown));
        (if is_done { "✓" } else { sign }, palette.ink)
    };
    let font = FontId::new(13.5, strong_family());
    painter.text(centre, Align2::CENTER_CENTER, sign, font, colour);
}
