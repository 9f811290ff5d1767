//! The links in a block. A click asks egui to open the address, and the app hands that to its platform.

use egui::{
    CursorIcon, Id, OpenUrl, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo,
};

use super::{Atom, Block};
use crate::draw::Look;
use crate::scene::{Span, Styling};

impl Block<'_> {
    pub(super) fn offer_links(&self, ui: &Ui, look: &Look, id: Id, corner: Pos2) {
        let place = |atom: &Atom| {
            let across = atom.origin.x..=atom.origin.x + atom.width;
            Rect::from_x_y_ranges(across, atom.line[0]..=atom.line[1]).translate(corner.to_vec2())
        };
        for atoms in self.atoms.chunk_by(|a, b| a.span == b.span) {
            let Span::Styled(words, Styling::Link(address)) = &self.spans[atoms[0].span] else {
                continue;
            };
            for (number, line) in atoms.chunk_by(|a, b| a.line == b.line).enumerate() {
                let rect = place(&line[0]) | place(&line[line.len() - 1]);
                // The keyboard and a screen reader meet it once.
                let is_first = number == 0;
                let sense = if is_first {
                    Sense::click()
                } else {
                    Sense::CLICK
                };
                let response = ui.interact(rect, id.with((atoms[0].span, number)), sense);
                if is_first {
                    response.widget_info(|| WidgetInfo::labeled(Role::Link, true, words));
                    ui.accesskit_node_builder(response.id, |it| it.set_description(&**address));
                }
                show_focus(ui, look, &response);
                let response = response.on_hover_cursor(CursorIcon::PointingHand);
                // Its words may say something else than where it leads.
                if response.on_hover_text(address).clicked() {
                    ui.open_url(OpenUrl::new_tab(address));
                }
            }
        }
    }
}

/// Rings what has the keyboard, and scrolls to it.
pub fn show_focus(ui: &Ui, look: &Look, response: &Response) {
    if response.has_focus() {
        let ring = (2.0, look.palette().accent);
        (ui.painter()).rect_stroke(response.rect, 4.0, ring, StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
