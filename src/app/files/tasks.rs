//! Exports that are under way, to a file or to the clipboard.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{ColorImage, Context};

use super::{disk, export_dialog::ExportDialog, job::Job};
use crate::{
    export::{Export, Format, Progress},
    text::Message,
};

#[derive(Default)]
pub(super) struct Tasks(Vec<Task>);

pub(super) struct Task {
    pub progress: Arc<Progress>,
    /// Where it goes, unless to the clipboard.
    pub path: Option<PathBuf>,
    job: Job<Product>,
    /// Opened again on failure, so that no choice has to be made twice.
    dialog: Option<Box<ExportDialog>>,
}

enum Product {
    /// With the news of it.
    Saved(Message),
    Picture(ColorImage),
    Latex(String),
}

pub(super) enum Finished {
    Done(Message),
    Failed(Message, Option<Box<ExportDialog>>),
}

pub(super) fn saved(path: &Path) -> Message {
    Message::new("files-saved").with("file", path.display().to_string())
}

impl Tasks {
    pub fn iter(&self) -> impl Iterator<Item = &Task> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether anything is on its way to the disk.
    pub fn is_writing(&self) -> bool {
        self.iter().any(|task| task.path.is_some())
    }

    pub fn cancel_all(&self) {
        self.iter().for_each(|task| task.progress.cancel());
    }

    /// Numbered if the plain name is taken, or is about to be.
    pub fn free_path(&self, folder: &Path, stem: &str, extension: &str) -> PathBuf {
        let named = |stem: &str| folder.join(stem).with_extension(extension);
        let (mut path, mut number) = (named(stem), 1);
        while path.exists() || self.iter().any(|task| task.path.as_ref() == Some(&path)) {
            number += 1;
            path = named(&format!("{stem}-{number}"));
        }
        path
    }

    pub fn save(
        &mut self,
        ctx: &Context,
        export: Export,
        format: Format,
        path: PathBuf,
        dialog: Option<Box<ExportDialog>>,
    ) {
        let task = Task::start(ctx, export, {
            let path = path.clone();
            move |export| {
                let cause = |failure: disk::Failure| failure.message().clone();
                disk::check_folder_of(&path).map_err(cause)?;
                let bytes = export.file(format)?;
                export.progress.check()?;
                disk::write(&path, &bytes).map_err(cause)?;
                Ok(Product::Saved(saved(&path)))
            }
        });
        self.0.push(Task {
            path: Some(path),
            dialog,
            ..task
        });
    }

    /// Fills a new folder. `work` returns the news of it.
    pub fn fill_folder(
        &mut self,
        ctx: &Context,
        folder: PathBuf,
        work: impl FnOnce(&Path, &Arc<Progress>) -> Result<Message, Message> + Send + 'static,
    ) {
        let progress = Arc::default();
        self.0.push(Task {
            progress: Arc::clone(&progress),
            path: Some(folder.clone()),
            job: Job::start(ctx, move || work(&folder, &progress).map(Product::Saved)),
            dialog: None,
        });
    }

    pub fn copy_picture(&mut self, ctx: &Context, export: Export) {
        self.0.push(Task::start(ctx, export, |export| {
            let image = export.picture()?.image(export.options.size.pixels()?)?;
            export.progress.check().map(|()| Product::Picture(image))
        }));
    }

    pub fn copy_latex(&mut self, ctx: &Context, export: Export) {
        self.0.push(Task::start(ctx, export, |export| {
            export.latex().map(Product::Latex)
        }));
    }

    pub fn next_finished(&mut self, ctx: &Context) -> Option<Finished> {
        let mut tasks = self.iter().enumerate();
        let (index, outcome) =
            tasks.find_map(|(index, task)| Some((index, task.job.outcome()?)))?;
        drop(tasks);
        let task = self.0.remove(index);
        Some(match outcome {
            Ok(Product::Saved(news)) => Finished::Done(news),
            Ok(Product::Picture(image)) => {
                ctx.copy_image(image);
                Finished::Done(Message::new("files-copied-picture"))
            }
            Ok(Product::Latex(source)) => {
                ctx.copy_text(source);
                Finished::Done(Message::new("files-copied-latex"))
            }
            Err(cause) => match task.progress.check() {
                Ok(()) => Finished::Failed(cause, task.dialog),
                Err(cancelled) => Finished::Done(cancelled),
            },
        })
    }
}

impl Task {
    fn start(
        ctx: &Context,
        export: Export,
        work: impl FnOnce(&Export) -> Result<Product, Message> + Send + 'static,
    ) -> Self {
        Self {
            progress: Arc::clone(&export.progress),
            path: None,
            job: Job::start(ctx, move || work(&export)),
            dialog: None,
        }
    }
}
