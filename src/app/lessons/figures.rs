//! Exporting a lesson: every step's figure into a folder, as the question and as its key.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::Lessons;
use crate::app::files::disk::{self, Failure};
use crate::app::files::{Answer, Files, PathField, Wanted, dialog};
use crate::document::lesson::{Lesson, Step};
use crate::draw::Look;
use crate::export::{Answers, Export, Format, Options, Progress};
use crate::scene::Setup;
use crate::text::{Lang, Message};

pub(super) struct FolderDialog {
    lesson: Arc<Lesson>,
    parent: PathField,
}

/// Returns the files written. Unless the options say which, each step has its answers both ways.
///
/// # Errors
/// If a step lacks the figure that the options name, a file cannot be written, or on being cancelled.
pub fn write_figures(
    lesson: &Lesson,
    folder: &Path,
    options: &Options,
    format: Format,
    lang: Lang,
    progress: &Arc<Progress>,
) -> Result<Vec<PathBuf>, Failure> {
    let versions = match options.answers {
        Answers::AsViewed => vec![Answers::Hidden, Answers::Shown],
        only => vec![only],
    };
    let digits = lesson.steps.len().to_string().len();
    let mut files = Vec::new();
    for (step, number) in lesson.steps.iter().zip(1..) {
        for &answers in &versions {
            let options = Options {
                answers,
                ..options.clone()
            };
            let export = Export {
                progress: Arc::clone(progress),
                ..Export::new(step_setup(step, answers), options, lang)
            };
            let file = folder.join(format!(
                "{number:0digits$}-{}.{}",
                answers.name(),
                format.extension()
            ));
            files.push((file, export.file(format)?));
            progress.report(files.len(), lesson.steps.len() * versions.len());
        }
    }
    // Only now, so that a cancelled or refused export leaves no folder half full.
    progress.check()?;
    disk::create_folder(folder)?;
    let write = |(file, bytes): (PathBuf, Vec<u8>)| disk::write(&file, &bytes).map(|()| file);
    files.into_iter().map(write).collect()
}

pub fn step_setup(step: &Step, answers: Answers) -> Setup {
    match answers {
        Answers::Shown => step.answered_setup(),
        _ => step.setup.clone(),
    }
}

impl Lessons {
    pub(in crate::app) fn can_export(&self) -> bool {
        self.player().is_some() && self.exporting.is_none()
    }

    pub(in crate::app) fn begin_exporting(&mut self, files: &Files) {
        self.exporting = self.player().map(|player| FolderDialog {
            lesson: Arc::clone(player.lesson()),
            parent: PathField::new(&files.folder(), Wanted::Folder),
        });
    }

    pub(in crate::app) fn export_dialog(&mut self, ctx: &Context, look: &Look, files: &mut Files) {
        let Some(FolderDialog { lesson, parent }) = &mut self.exporting else {
            return;
        };
        let answer = dialog(ctx, &look.lang.text("lesson-export-heading"), 560.0, |ui| {
            ui.weak(look.lang.text("lesson-export-about"));
            parent.show(ui, look, "lesson-export-confirm", true)
        });
        match answer {
            Answer::Waiting => return,
            Answer::Cancelled => {}
            Answer::Accepted(parent) => {
                let (name, lesson) = (folder_name(&lesson.id), Arc::clone(lesson));
                files.fill_new_folder(ctx, &parent, &name, move |folder, progress| {
                    export_into(folder, &lesson, progress)
                });
            }
        }
        self.exporting = None;
    }
}

/// The id is the author's text, which must not lead out of the folder.
fn folder_name(id: &str) -> String {
    let safe = |it: char| if it.is_alphanumeric() { it } else { '-' };
    id.chars().take(60).map(safe).collect()
}

fn export_into(
    folder: &Path,
    lesson: &Lesson,
    progress: &Arc<Progress>,
) -> Result<Message, Message> {
    let options = Options::default();
    let files = write_figures(lesson, folder, &options, Format::Png, lesson.lang, progress)
        .map_err(|failure| failure.message().clone())?;
    Ok(Message::new("lesson-exported")
        .with("count", files.len())
        .with("folder", folder.display().to_string()))
}
