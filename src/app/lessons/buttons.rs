//! The kinds of button that the lesson panel has.

use egui::{Button, Color32, CursorIcon, Rect, Response, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use crate::draw::{Look, strong_family};

pub const CORNER: f32 = 8.0;

/// The one that moves things on. It is filled once it is the natural thing to press.
pub fn forward(ui: &mut Ui, look: &Look, key: &str, is_due: bool) -> Response {
    let palette = look.palette();
    let words = RichText::new(look.lang.text(key)).family(strong_family());
    if !is_due {
        return ui.button(words);
    }
    let response = ui.add(Button::new(words.color(palette.paper)).fill(palette.accent));
    if response.has_focus() {
        let ring = Stroke::new(2.0, palette.accent);
        ui.painter().rect_stroke(response.rect.expand(2.0), CORNER, ring, StrokeKind::Outside);
    }
    response
}

/// Only its words show until it is pointed at.
pub fn quiet(ui: &mut Ui, look: &Look, key: &str) -> Response {
    let words = RichText::new(look.lang.text(key)).size(14.0).color(look.palette().accent);
    let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 6.0);
    let response = ui.add(Button::new(words).frame_when_inactive(false));
    ui.spacing_mut().button_padding.x = padding;
    response
}

/// A cross, named by `key`.
pub fn close(ui: &mut Ui, look: &Look, key: &str) -> Response {
    let name = look.lang.text(key);
    let cross = RichText::new("×").size(18.0).color(look.palette().muted);
    let response = ui.add(Button::new(cross).frame_when_inactive(false));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    response.on_hover_text(name)
}

/// A blank card of this height to press, for the caller to paint on.
pub fn card(ui: &mut Ui, look: &Look, height: f32, tint: Option<Color32>, info: impl Fn() -> WidgetInfo) -> Response {
    let response = ui.allocate_response(egui::vec2(ui.available_width(), height), Sense::click());
    response.widget_info(info);
    let palette = look.palette();
    let visuals = ui.style().interact(&response);
    let (fill, edge) = match tint {
        Some(tint) if !response.has_focus() => (palette.wash(tint), Stroke::new(1.5, tint)),
        _ => (visuals.bg_fill, visuals.bg_stroke),
    };
    ui.painter().rect(response.rect, CORNER, fill, edge, StrokeKind::Inside);
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Room for a row of buttons at the foot of `ui`, and what is left above it.
pub fn split_off_foot(ui: &Ui, look: &Look, height: f32) -> (Rect, Rect) {
    let room = ui.available_rect_before_wrap();
    let (body, foot) = room.split_top_bottom_at_y((room.bottom() - height - 10.0).max(room.top()));
    ui.painter().hline(room.x_range(), foot.top(), Stroke::new(1.0, look.palette().faint));
    (body, foot.with_min_y(foot.top() + 10.0))
}
