//! What will not show of a lesson as it was written: one quiet line, which opens into the list.

use egui::{Id, RichText, ScrollArea, Ui};

use crate::app::icons::Icon;
use crate::app::widgets::Button;
use crate::document::Problem;
use crate::draw::Look;
use crate::text::Message;

/// Of the panel's height, which the step needs too.
const LIST_SHARE: f32 = 0.35;

pub fn show(ui: &mut Ui, look: &Look, warnings: &[Problem]) {
    if warnings.is_empty() {
        return;
    }
    let id = Id::unique("lesson-warnings");
    let was_open = ui.data(|data| data.get_temp(id)) == Some(true);
    let count = Message::new("notes-warnings").with("count", warnings.len());
    let icon = if was_open { Icon::Down } else { Icon::Next };
    let response = Button::new(count.text(look.lang))
        .icon(icon)
        .small()
        .show(ui, look);
    ui.accesskit_node_builder(response.id, |node| node.set_expanded(was_open));
    let is_open = was_open != response.clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if !is_open {
        return;
    }
    let area = ScrollArea::vertical().max_height(LIST_SHARE * ui.available_height());
    area.auto_shrink([false, true]).show(ui, |ui| {
        for warning in warnings {
            let line = Message::new("notes-at-line").with("line", warning.line.to_string());
            let words = line.with("cause", warning.cause.clone()).text(look.lang);
            ui.label(RichText::new(words).size(13.5).color(look.palette().muted));
        }
    });
    ui.separator();
}
