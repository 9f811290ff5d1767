//! "Add as a step": a title and a file.

use std::path::PathBuf;

use egui::{Context, Key, TextEdit, Ui};

use super::{Lessons, file};
use crate::app::files::{Answer, Files, PathField, Wanted, dialog, is_lesson};
use crate::draw::Look;
use crate::scene::Setup;
use crate::text::{Lang, Message};

pub struct AddDialog {
    /// As it was when the dialog opened, though the scene may play on behind it.
    setup: Setup,
    title: String,
    path: PathField,
    is_new: bool,
}

impl Lessons {
    pub(in crate::app) fn begin_adding(&mut self, setup: &Setup, files: &Files, lang: Lang) {
        let path = self.kept.own_file.clone();
        let path = path.unwrap_or_else(|| {
            files
                .folder()
                .join(lang.text("lesson-default-name") + ".md")
        });
        self.adding = Some(AddDialog {
            setup: setup.clone(),
            title: String::new(),
            path: PathField::new(&path, Wanted::Existing(&["md", "markdown"])),
            is_new: true,
        });
    }

    pub(in crate::app) fn add_dialog(&mut self, ctx: &Context, look: &Look, files: &mut Files) {
        let Some(adding) = &mut self.adding else {
            return;
        };
        match dialog(ctx, &look.lang.text("lesson-add-heading"), 560.0, |ui| {
            adding.show(ui, look)
        }) {
            Answer::Waiting => return,
            Answer::Cancelled => {}
            Answer::Accepted(path) => match adding.add(path, look.lang) {
                Ok((path, number)) => {
                    let name = path.file_name().unwrap_or_default().display().to_string();
                    files.tell(
                        Message::new("lesson-added")
                            .with("number", number)
                            .with("file", name),
                    );
                    self.adopt(&path, file::open_lesson(&path));
                }
                Err(cause) => return adding.path.refuse(cause),
            },
        }
        self.adding = None;
    }
}

impl AddDialog {
    fn show(&mut self, ui: &mut Ui, look: &Look) -> Answer<PathBuf> {
        let lang = look.lang;
        ui.weak(lang.text("lesson-add-about"));
        ui.add_space(4.0);
        let row = ui.horizontal(|ui| {
            let label = ui.label(lang.text("lesson-add-title"));
            let edit =
                TextEdit::singleline(&mut self.title).hint_text(lang.text(self.setup.scene.title));
            ui.add(edit.char_limit(200).margin(6).desired_width(f32::INFINITY))
                .labelled_by(label.id)
        });
        let answer = self.path.show(ui, look, "lesson-add-confirm", true);
        // After the path, which would take the focus for itself.
        if !ui.is_sizing_pass() && std::mem::take(&mut self.is_new) {
            row.inner.request_focus();
        }
        if row.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
            return self.path.submit(None);
        }
        answer
    }

    /// Returns the file, and the number of the new step.
    fn add(&self, mut path: PathBuf, lang: Lang) -> Result<(PathBuf, usize), Message> {
        if !is_lesson(&path) {
            if path.exists() {
                return Err(Message::new("lesson-add-not-lesson"));
            }
            path.add_extension("md");
        }
        let title = match self.title.trim() {
            "" => lang.text(self.setup.scene.title),
            title => title.to_owned(),
        };
        let added = file::add_step(&path, &title, &self.setup, lang);
        added
            .map(|number| (path, number))
            .map_err(|failure| failure.message().clone())
    }
}
