//! The files that the lesson editor asks for: a picture to add, and a place to save.

use std::path::PathBuf;

use egui::Context;

use super::dialog::{FileDialog, Purpose};
use super::path_field::PathField;
use super::tasks::Order;
use crate::app::App;
use crate::document::ends_in;
use crate::document::lesson::PICTURE_EXTENSIONS;
use crate::platform::Wanted;
use crate::text::Message;

impl App {
    pub(in crate::app) fn ask_for_picture(&mut self, ctx: &Context) {
        let wanted = Wanted::Existing(PICTURE_EXTENSIONS);
        if !self.platform.has_folders() {
            // While a lesson is edited, a picture that is opened goes into it.
            return self.choose_to_open(ctx, wanted);
        }
        self.ask_system_first(ctx, Purpose::Picture, &self.folder().join(""), wanted);
    }

    /// With a `complaint`, the lesson's own file would not do.
    pub(in crate::app) fn ask_to_save_lesson(
        &mut self,
        ctx: &Context,
        stem: &str,
        complaint: Option<Message>,
    ) {
        let path = self.free_name(&self.folder(), stem, "md");
        let mut path = PathField::new(&self.platform, &path, Wanted::New("md"));
        match complaint {
            Some(complaint) => path.refuse(complaint),
            None => path.browse_first(ctx),
        }
        self.ask_for(Purpose::SaveLesson, path);
    }

    /// For a file that is handed over with no word of what to do with it.
    pub(super) fn order_for(&self, path: PathBuf) -> Order {
        // The others are for a refusal that says which kinds will do.
        let others = ["gif", "webp", "heic", "bmp", "tif", "tiff", "avif"];
        let is_picture = ends_in(&path, PICTURE_EXTENSIONS) || ends_in(&path, &others);
        if is_picture && self.lessons.editor().is_some() {
            Order::Embed(path)
        } else {
            Order::Open(path)
        }
    }

    fn ask_for(&mut self, purpose: Purpose, path: PathField) {
        self.files.toast = None;
        self.files.dialog = Some(FileDialog {
            purpose,
            setup: self.session.setup(),
            path,
        });
    }
}
