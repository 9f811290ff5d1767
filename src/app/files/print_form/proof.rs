//! A page as it will be printed, made in the background by the printout itself.

use std::sync::Arc;

use egui::{
    Align, Color32, ColorImage, Image, Layout, Rect, Role, ScrollArea, StrokeKind, TextureHandle,
    TextureOptions, Ui, UiBuilder, Vec2, vec2,
};

use crate::app::screen_reader::announce;
use crate::app::widgets::{Button, one_of};
use crate::app::{icons::Icon, shape::Shape};
use crate::draw::Look;
use crate::export::{Printout, Volume};
use crate::platform::{Job, Platform};
use crate::text::Message;

const BAR_HEIGHT: f32 = 46.0;
const MARGIN: f32 = 10.0;
const SCROLL_BAR: f32 = 10.0;
/// Every graphics card takes a texture of this size.
const MOST_PIXELS: f32 = 2048.0;

#[derive(Default)]
pub struct ProofView {
    volume: Volume,
    place: usize,
    /// What is shown, or is on its way.
    subject: Option<(Printout, Volume, usize)>,
    job: Option<Job<Proofed<ColorImage>>>,
    shown: Option<Result<Proofed<TextureHandle>, Message>>,
}

struct Proofed<P> {
    page: P,
    words: String,
    place: usize,
    is_last: bool,
}

impl ProofView {
    /// While the choices are not valid, the last good page stays, faded.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        platform: &Arc<dyn Platform>,
        size: Vec2,
        printout: Option<&Printout>,
    ) {
        let (_, rect) = ui.allocate_space(size.max(Vec2::splat(2.0 * BAR_HEIGHT)));
        let (frame, bar) = rect.split_top_bottom_at_y(rect.bottom() - BAR_HEIGHT);
        self.receive(ui);
        let row = UiBuilder::new().layout(Layout::left_to_right(Align::Center));
        self.bar(&mut ui.new_child(row.max_rect(bar)), look);
        if let Some(printout) = printout {
            self.order(ui, platform, printout, frame.shrink(MARGIN).size());
        }

        ui.painter().rect_filled(frame, 8.0, look.palette().faint);
        let column = UiBuilder::new().layout(Layout::top_down(Align::Center));
        let inside = &mut ui.new_child(column.max_rect(frame.shrink(MARGIN)));
        if printout.is_none() {
            inside.multiply_opacity(0.35);
        }
        match &self.shown {
            Some(Ok(proofed)) => page(inside, look, proofed),
            Some(Err(cause)) => {
                announce(&inside.colored_label(look.palette().bad, cause.text(look.lang)));
            }
            None if self.job.is_none() => {}
            None => _ = inside.label(look.lang.text("export-preview.waiting")),
        }
    }

    /// A job for other choices is dropped, which stops it.
    fn order(&mut self, ui: &Ui, platform: &Arc<dyn Platform>, printout: &Printout, room: Vec2) {
        let (printout, volume, place) = (printout.clone(), self.volume, self.place);
        let subject = Some((printout.clone(), volume, place));
        if self.subject == subject {
            return;
        }
        // Twice as fine as the screen, which shrinks it smoothly wherever it lands.
        let paper = printout.paper.size();
        let scale = 2.0 * scale_in(ui, room, paper) * ui.pixels_per_point();
        let scale = scale.min(MOST_PIXELS / paper.y);
        let pixels = [paper.x, paper.y].map(|side| (side * scale) as u32);
        let job = Job::start(platform, ui, async move |_, _| {
            let proof = printout.proof(volume, place).await?;
            Ok(Proofed {
                page: proof.picture.image(pixels)?,
                words: proof.words(),
                place: proof.place,
                is_last: proof.is_last,
            })
        });
        (self.subject, self.job) = (subject, Some(job));
    }

    fn receive(&mut self, ui: &Ui) {
        let Some(outcome) = self.job.as_ref().and_then(Job::outcome) else {
            return;
        };
        self.job = None;
        // There may be fewer pages than there were.
        if let (Ok(proofed), Some((.., place))) = (&outcome, &mut self.subject) {
            (self.place, *place) = (proofed.place, proofed.place);
        }
        self.shown = Some(outcome.map(|it| Proofed {
            page: ui.load_texture("proof", it.page, TextureOptions::LINEAR),
            words: it.words,
            place: it.place,
            is_last: it.is_last,
        }));
    }

    fn bar(&mut self, ui: &mut Ui, look: &Look) {
        let lang = look.lang;
        ui.spacing_mut().item_spacing.x = 4.0;
        if (self.subject.as_ref()).is_some_and(|(it, ..)| it.volumes().len() > 1) {
            let items = [
                (Volume::Main, "worksheet-sheets".to_owned()),
                (Volume::Key, "worksheet-key".to_owned()),
            ];
            if let Some(volume) = one_of(ui, look, Role::Button, Some(&self.volume), items) {
                (self.volume, self.place) = (volume, 0);
            }
        }
        let has_next = matches!(&self.shown, Some(Ok(it)) if !it.is_last);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let turn = |ui: &mut Ui, icon, key, is_enabled| {
                let button = Button::icon_only(icon, lang.text(key)).enabled(is_enabled);
                usize::from(button.show(ui, look).clicked())
            };
            self.place += turn(ui, Icon::Next, "print-next-page", has_next);
            let number = Message::new("print-page-number").with("number", self.place + 1);
            ui.label(number.text(lang));
            self.place -= turn(ui, Icon::Previous, "print-previous-page", self.place > 0);
        });
    }
}

/// As wide as there is room for, so that it can be read. A phone, which scrolls already, has it whole.
fn scale_in(ui: &Ui, room: Vec2, page: Vec2) -> f32 {
    if Shape::of(ui).is_compact() {
        (room / page).min_elem()
    } else {
        (room.x - SCROLL_BAR) / page.x
    }
}

fn page(ui: &mut Ui, look: &Look, proofed: &Proofed<TextureHandle>) {
    let (pixels, room) = (proofed.page.resolution_vec2(), ui.max_rect().size());
    let scale = scale_in(ui, room, pixels);
    let area = ScrollArea::vertical().id_salt(("proof", proofed.place));
    area.auto_shrink(false).show(ui, |ui| {
        let size = (pixels * scale).floor();
        let (_, place) = ui.allocate_space(vec2(ui.available_width(), size.y));
        let rect = Rect::from_center_size(place.center(), size);
        let edge = ui.visuals().window_stroke;
        (ui.painter()).rect(rect, 0.0, Color32::WHITE, edge, StrokeKind::Outside);
        let image = Image::new((proofed.page.id(), size));
        let name = format!("{}: {}", look.lang.text("export-preview"), proofed.words);
        ui.put(rect, image.alt_text(name));
    });
}
