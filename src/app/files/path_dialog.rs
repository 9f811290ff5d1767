//! The dialog for opening a file or saving a setup.

use std::path::{Path, PathBuf};

use egui::{Context, Frame, Id, Modal, Ui};

use super::{Answer, PathField, Wanted};
use crate::draw::Look;
use crate::export::Format;

const OPENABLE: &[&str] = &["toml", "png", "svg", "md"];

pub(super) enum Purpose {
    Open,
    /// With the text of the setup.
    Save(String),
}

pub(super) struct PathDialog {
    pub purpose: Purpose,
    pub path: PathField,
}

impl PathDialog {
    pub fn new(purpose: Purpose, path: &Path) -> Self {
        let wanted = match purpose {
            Purpose::Open => Wanted::Existing(OPENABLE),
            Purpose::Save(_) => Wanted::New(Format::Setup.extension()),
        };
        Self {
            purpose,
            path: PathField::new(path, wanted),
        }
    }

    pub fn show(&mut self, ctx: &Context, look: &Look) -> Answer<PathBuf> {
        let lang = look.lang;
        let key = match self.purpose {
            Purpose::Open => "files-open",
            Purpose::Save(_) => "files-save",
        };
        dialog(ctx, &lang.text(key), 620.0, |ui| {
            ui.weak(lang.text(&format!("{key}.about")));
            ui.add_space(6.0);
            self.path.show(ui, look, &format!("{key}.accept"), true)
        })
    }
}

/// A modal dialog, no wider than the window, which Escape cancels.
pub fn dialog<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> Answer<T>,
) -> Answer<T> {
    let had_popup = egui::Popup::is_any_open(ctx);
    let frame = Frame::window(&ctx.global_style());
    let modal = Modal::new(Id::unique(("dialog", title)))
        .frame(frame)
        .show(ctx, |ui| {
            ui.set_width(width.min(ctx.content_rect().width() - 60.0).max(280.0));
            ui.heading(title);
            content(ui)
        });
    // A stray click beside it should not throw away what was chosen.
    let escaped =
        |input: &mut egui::InputState| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape);
    if !had_popup && ctx.input_mut(escaped) {
        return Answer::Cancelled;
    }
    modal.inner
}
