//! Which of a page's figures are on the stage, and the buttons with which a finger changes that.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

use super::App;
use super::commands::Command;
use super::shape::Shape;
use super::widgets::{Button, ButtonStyle};
use crate::draw::Look;
use crate::scene::Page;
use crate::text::Message;

/// With less room than this for each, the compact layout shows figures in turn.
const LEAST_AREA: f32 = 270.0 * 270.0;

impl App {
    /// The buttons take their room from the right of `band`.
    pub(super) fn choose_figures(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        band: &mut Rect,
        stage: Rect,
        page: &mut Page,
    ) {
        let ids: Vec<_> = page.exhibits().collect();
        let views = if Shape::of(ui).is_compact() && stage.area() < LEAST_AREA * ids.len() as f32 {
            page.turns()
        } else {
            let alone = ids.iter().map(|id| vec![*id]).filter(|it| *it != ids);
            [ids.clone()].into_iter().chain(alone).collect()
        };
        let chosen = self.session.enlarged;
        let place = views
            .iter()
            .rposition(|it| chosen.is_some_and(|id| it.contains(&id)));
        page.enlarge(views.get(place.unwrap_or(0)).unwrap_or(&ids));
        if !look.touch {
            return;
        }

        let builder = UiBuilder::new().id_salt("figure-choice").max_rect(*band);
        let ui = &mut ui.new_child(builder.layout(Layout::right_to_left(Align::Center)));
        ui.spacing_mut().item_spacing.x = 2.0;
        if views.len() > 1 {
            let (place, count) = (place.unwrap_or(0) + 1, views.len());
            let name = Message::new("next-figure")
                .with("number", place)
                .with("count", count);
            let button = Button::outlined(format!("{place}/{count}")).show(ui, look);
            if button.accessible_name(name.text(look.lang)).clicked() {
                self.session.enlarged = (place < count).then(|| views[place][0]);
                ui.request_repaint();
            }
        }
        if !self.session.view().zoom.is_empty() && Shape::of(ui).is_compact() {
            self.command_button(ui, look, Command::Fit, |it| {
                it.named(false).style(ButtonStyle::Outlined)
            });
        }
        band.max.x = ui.available_rect_before_wrap().right() - 2.0;
    }
}
