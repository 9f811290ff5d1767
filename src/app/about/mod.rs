//! The About box: the version and the licence, and a step further, the notices.

mod notices;

use egui::{Align, Context, Id, Layout, Modal, RichText, ScrollArea, Sense, Shape, Ui, Vec2, vec2};

use super::icons::Icon;
use super::widgets::{Button, ButtonStyle, button};
use crate::draw::{Look, Theme, strong_family};
use crate::scene::Tone;
use crate::text::Message;
use notices::Notices;

const CARD_WIDTH: f32 = 380.0;
const NOTICES_WIDTH: f32 = 640.0;

#[derive(Default)]
pub struct About {
    /// Once they have been asked for.
    notices: Option<Notices>,
}

impl About {
    /// Returns whether it is to close.
    pub fn show(&mut self, ctx: &Context, look: &Look) -> bool {
        let room = ctx.content_rect().size();
        let (title, width) = match self.notices {
            None => ("about", CARD_WIDTH),
            Some(_) => ("about-notices", NOTICES_WIDTH),
        };
        let shown = Modal::new(Id::unique(title)).show(ctx, |ui| {
            ui.set_width((room.x - 48.0).clamp(120.0, width));
            let head = ui.horizontal(|ui| {
                ui.heading(look.lang.text(title));
                let close = Button::icon_only(Icon::Close, look.lang.text("close"));
                let layout = Layout::right_to_left(Align::Center);
                ui.with_layout(layout, |ui| close.show(ui, look).clicked())
            });
            let height = (room.y - 120.0).max(40.0);
            if let Some(notices) = &mut self.notices {
                notices.show(ui, look, height);
            } else {
                let area = ScrollArea::vertical().max_height(height);
                let area = area.min_scrolled_height(height);
                if area.show(ui, |ui| card(ui, look)).inner {
                    self.notices = Some(Notices::default());
                }
            }
            head.inner.inner
        });
        shown.inner || shown.should_close()
    }
}

/// Returns whether the notices were asked for.
fn card(ui: &mut Ui, look: &Look) -> bool {
    let version = Message::new("about-version").with("version", env!("CARGO_PKG_VERSION"));
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        logo(ui);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.add_space(6.0);
            ui.label(RichText::new(look.lang.text("about-purpose")).family(strong_family()));
            ui.label(version.text(look.lang));
        });
    });
    ui.add_space(4.0);
    ui.label(look.lang.text("about-licence"));
    ui.label(look.lang.text("about-listings"));
    ui.label(
        RichText::new(look.lang.text("about-holder"))
            .size(14.0)
            .weak(),
    );
    ui.add_space(4.0);
    button(ui, look, "about-notices", ButtonStyle::Outlined).clicked()
}

/// The program's icon, without its grid: a rope between two pins, on a slate.
fn logo(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(58.0), Sense::hover());
    let (light, dark) = (Theme::Light.palette(), Theme::Dark.palette());
    let on_rope = |x: f32| rect.center() + vec2(x, 15.0 - 8.25 * ((x / 8.25).cosh() - 1.0));
    let rope = (-14..=14).map(|step| on_rope(1.25 * step as f32));
    let painter = ui.painter();
    painter.rect_filled(rect, 13.0, light.accent);
    painter.add(Shape::line(rope.collect(), (4.25, light.paper)));
    for x in [-17.5, 17.5] {
        painter.circle_filled(on_rope(x), 5.25, dark.colour(Tone::Orange));
    }
}
