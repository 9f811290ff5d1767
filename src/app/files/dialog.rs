//! The one dialog that asks for a file, whatever it is wanted for.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align2, Context, Frame, Id, Key, Modal, ScrollArea, Sides, Ui};

use super::export_form::ExportForm;
use super::homework::Parcel;
use super::path_field::PathField;
use super::print_form::PrintForm;
use crate::app::screen_reader::announce;
use crate::app::shape::{Shape, TARGET};
use crate::app::widgets::Button;
use crate::app::{icons::Icon, keypad};
use crate::document::lesson::Lesson;
use crate::draw::Look;
use crate::listing::Game;
use crate::scene::Setup;

pub struct FileDialog {
    pub purpose: Purpose,
    /// As it was when the dialog opened, though the scene may play on behind it.
    pub setup: Setup,
    pub path: PathField,
}

pub enum Purpose {
    Open,
    Save,
    Results,
    Parcel(Parcel),
    Game(&'static Game),
    Export(Box<ExportForm>),
    Picture,
    SaveLesson,
    ExportLesson(Arc<Lesson>),
    Print(Box<PrintForm>),
}

/// What became of a dialog this frame.
pub enum Answer<T> {
    Waiting,
    Cancelled,
    Accepted(T),
}

impl FileDialog {
    pub fn show(&mut self, ctx: &Context, look: &Look) -> Answer<PathBuf> {
        let (key, width) = match &self.purpose {
            Purpose::Open => ("files-open", 620.0),
            Purpose::Results => ("class-open", 620.0),
            Purpose::Parcel(_) => ("parcel-save", 620.0),
            Purpose::Game(_) => ("game-save", 620.0),
            Purpose::Save => ("files-save", 620.0),
            Purpose::Export(_) => ("export-dialog", 930.0),
            Purpose::Picture => ("editor-picture-dialog", 620.0),
            Purpose::SaveLesson => ("editor-save-dialog", 620.0),
            Purpose::ExportLesson(_) => ("lesson-export-dialog", 560.0),
            Purpose::Print(form) => (form.name(), 930.0),
        };
        let (lang, accept, path) = (look.lang, &format!("{key}.accept"), &mut self.path);
        modal(ctx, look, &lang.text(key), width, |ui| {
            let words = |part| lang.optional_text(&format!("{key}.{part}"));
            let downloading = words("download").filter(|_| !path.platform.has_folders());
            let pasting = words("no-drop").filter(|_| !path.platform.takes_drops());
            if let Some(about) = downloading.or(pasting).or_else(|| words("about")) {
                ui.weak(about);
            }
            ui.add_space(4.0);
            match &mut self.purpose {
                Purpose::Export(form) => form.show(ui, look, &self.setup, path),
                Purpose::Print(form) => form.show(ui, look, accept, path),
                _ => path.show(ui, look, accept, true),
            }
        })
    }
}

/// A modal dialog, no wider than the window, which Escape cancels.
pub fn modal<T>(
    ctx: &Context,
    look: &Look,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> Answer<T>,
) -> Answer<T> {
    let had_popup = egui::Popup::is_any_open(ctx);
    let (id, room) = (Id::unique(("dialog", title)), keypad::room_above(ctx));
    let is_compact = Shape::of(ctx).is_compact();
    let margin = if is_compact { 10.0 } else { 18.0 };
    let frame = Frame::window(&ctx.global_style()).inner_margin(margin);
    let lift = room.center() - ctx.content_rect().center();
    let area = Modal::default_area(id).anchor(Align2::CENTER_CENTER, lift);
    let modal = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.width() - 3.0 * margin - 6.0).max(280.0));
        if !is_compact {
            announce(&ui.heading(title));
            return content(ui);
        }
        // The dialog's own buttons may be a long scroll away.
        let close = Button::icon_only(Icon::Close, look.lang.text("close"));
        let ((), closes) = Sides::new().height(TARGET).shrink_left().truncate().show(
            ui,
            |ui| announce(&ui.heading(title)),
            |ui| close.show(ui, look).clicked(),
        );
        let head = TARGET + ui.spacing().item_spacing.y;
        let height = (room.height() - 3.0 * margin - head).max(1.0);
        let area = ScrollArea::vertical().max_height(height);
        let answer = area.min_scrolled_height(height).show(ui, content).inner;
        if closes { Answer::Cancelled } else { answer }
    });
    // A stray click beside it should not throw away what was chosen.
    let escaped =
        |input: &mut egui::InputState| input.consume_key(egui::Modifiers::NONE, Key::Escape);
    if !had_popup && ctx.input_mut(escaped) {
        return Answer::Cancelled;
    }
    modal.inner
}
