//! The export dialog: a live preview beside the choices.

mod choices;
mod motion;
mod number_field;
mod preview;
mod size;

use std::path::{Path, PathBuf};

use egui::{Context, ScrollArea, Ui, vec2};

use self::{choices::Choices, preview::Preview};
use super::{Answer, PathField, Wanted, dialog};
use crate::draw::Look;
use crate::{
    export::{Export, Format, Options},
    scene::Setup,
    text::Lang,
};

const WIDTH: f32 = 930.0;
const CHOICES_WIDTH: f32 = 470.0;
const LEAST_PREVIEW_WIDTH: f32 = 200.0;
const BODY_HEIGHT: f32 = 400.0;
/// For the heading, the path and the buttons.
const OTHER_HEIGHT: f32 = 230.0;

pub(super) struct ExportDialog {
    pub path: PathField,
    /// As it was when the dialog opened, though the timeline may play on behind.
    setup: Setup,
    choices: Choices,
    preview: Preview,
}

impl ExportDialog {
    pub fn new(setup: Setup, options: Options, format: Format, path: &Path, lang: Lang) -> Self {
        Self {
            path: PathField::new(path, Wanted::New(format.extension())),
            choices: Choices::new(&setup, options, format, lang),
            setup,
            preview: Preview::default(),
        }
    }

    pub fn show(&mut self, ctx: &Context, look: &Look) -> Answer<(Export, Format, PathBuf)> {
        let lang = look.lang;
        dialog(ctx, &lang.text("export-dialog"), WIDTH, |ui| {
            ui.add_space(4.0);
            let height = BODY_HEIGHT
                .min(ctx.content_rect().height() - OTHER_HEIGHT)
                .max(80.0);
            ui.horizontal_top(|ui| self.body(ui, look, height));
            ui.separator();

            // The format and the name's ending follow each other.
            self.path.set_extension(self.choices.format.extension());
            let export = self.choices.export(&self.setup, lang);
            let answer = self
                .path
                .show(ui, look, "export-dialog.accept", export.is_ok());
            self.choices
                .follow_extension(self.path.typed_extension().as_deref());
            match (answer, export) {
                (Answer::Accepted(path), Ok(export)) => {
                    Answer::Accepted((export, self.choices.format, path))
                }
                (Answer::Cancelled, _) => Answer::Cancelled,
                _ => Answer::Waiting,
            }
        })
    }

    fn body(&mut self, ui: &mut Ui, look: &Look, height: f32) {
        let lang = look.lang;
        let width = ui.available_width() - CHOICES_WIDTH - 16.0;
        if width >= LEAST_PREVIEW_WIDTH {
            let (_, rect) = ui.allocate_space(vec2(width, height));
            let export = self.choices.export(&self.setup, lang);
            self.preview
                .show(ui, rect, export, self.choices.format, lang);
            ui.add_space(8.0);
        }
        ui.vertical(|ui| {
            let area = ScrollArea::both()
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false);
            area.show(ui, |ui| self.choices.show(ui, &self.setup, look));
        });
    }
}
