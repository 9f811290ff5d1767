//! Exporting a lesson: every step's figure into a folder, as the question and as its key.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use super::Lessons;
use crate::app::files::disk::{self, Failure};
use crate::app::files::{Answer, Files, Job, PathField, Wanted, dialog};
use crate::document::lesson::{Lesson, Step};
use crate::draw::Look;
use crate::export::{Answers, Content, Export, Format, Options};
use crate::scene::{Cache, Setup, find_by_name};
use crate::text::{Lang, Message};

pub(super) enum Exporting {
    Asking(Arc<Lesson>, PathField),
    Writing(Job<Message>),
}

/// Returns the files written. Unless the options say which, each step has its answers both ways.
///
/// # Errors
/// If a step lacks the figure that the options name, or a file cannot be written.
pub fn write_figures(
    lesson: &Lesson,
    folder: &Path,
    options: &Options,
    format: Format,
    lang: Lang,
) -> Result<Vec<PathBuf>, Failure> {
    if let Content::Figure(id) = &options.content {
        lesson
            .steps
            .iter()
            .try_for_each(|step| has_figure(step, id))?;
    }
    let versions = match options.answers {
        Answers::AsViewed => vec![Answers::Hidden, Answers::Shown],
        only => vec![only],
    };
    disk::create_folder(folder)?;
    let digits = lesson.steps.len().to_string().len();
    let mut files = Vec::new();
    for (step, number) in lesson.steps.iter().zip(1..) {
        for &answers in &versions {
            let export = Export::new(
                step_setup(step, answers),
                Options {
                    answers,
                    ..options.clone()
                },
                lang,
            );
            let file = folder.join(format!(
                "{number:0digits$}-{}.{}",
                answers.name(),
                format.extension()
            ));
            disk::write(&file, &export.file(format)?)?;
            files.push(file);
        }
    }
    Ok(files)
}

pub fn step_setup(step: &Step, answers: Answers) -> Setup {
    match answers {
        Answers::Shown => step.answered_setup(),
        _ => step.setup.clone(),
    }
}

/// Known before any file is written, so that a folder is not left half full.
fn has_figure(step: &Step, id: &str) -> Result<(), Message> {
    let page = step
        .setup
        .scene
        .page_so_far(&step.setup.values, &mut Cache::default());
    find_by_name(
        id,
        &page.figures,
        |figure| figure.id,
        "export-unknown-figure",
    )
    .map(drop)
}

impl Lessons {
    pub(in crate::app) fn can_export(&self) -> bool {
        self.player().is_some() && self.exporting.is_none()
    }

    pub(in crate::app) fn begin_exporting(&mut self, files: &Files) {
        self.exporting = self.player().map(|player| {
            let folder = PathField::new(&files.folder(), Wanted::Folder);
            Exporting::Asking(Arc::clone(player.lesson()), folder)
        });
    }

    pub(in crate::app) fn export_dialog(&mut self, ctx: &Context, look: &Look, files: &mut Files) {
        let lang = look.lang;
        match &mut self.exporting {
            None => {}
            Some(Exporting::Asking(lesson, folder)) => {
                let answer = dialog(ctx, &lang.text("lesson-export-heading"), 560.0, |ui| {
                    ui.weak(lang.text("lesson-export-about"));
                    folder.show(ui, look, "lesson-export-confirm", true)
                });
                match answer {
                    Answer::Waiting => {}
                    Answer::Cancelled => self.exporting = None,
                    Answer::Accepted(parent) => {
                        let lesson = Arc::clone(lesson);
                        files.tell(Message::new("lesson-exporting"));
                        self.exporting = Some(Exporting::Writing(Job::start(ctx, move || {
                            export_into(&parent, &lesson)
                        })));
                    }
                }
            }
            Some(Exporting::Writing(job)) => {
                match job.outcome() {
                    None => return,
                    Some(Ok(news)) => files.tell(news),
                    Some(Err(cause)) => files.warn(cause),
                }
                self.exporting = None;
            }
        }
    }
}

/// Into a new folder there, so that nothing is overwritten.
fn export_into(parent: &Path, lesson: &Lesson) -> Result<Message, Message> {
    // The id is the author's text, which must not lead out of the folder.
    let safe = |character: char| {
        if character.is_alphanumeric() {
            character
        } else {
            '-'
        }
    };
    let name: String = lesson.id.chars().take(60).map(safe).collect();
    let mut folder = parent.join(&name);
    let mut number = 1;
    while folder.exists() {
        number += 1;
        folder = parent.join(format!("{name}-{number}"));
    }
    let files = write_figures(
        lesson,
        &folder,
        &Options::default(),
        Format::Png,
        lesson.lang,
    )
    .map_err(|failure| failure.message().clone())?;
    Ok(Message::new("lesson-exported")
        .with("count", files.len())
        .with("folder", folder.display().to_string()))
}
