//! Opening, saving and exporting. A command asks in a dialog if it must, and then runs as a task.

mod asking;
mod closing;
mod dialog;
pub mod documents;
mod export_form;
pub mod homework;
mod lesson;
mod path_field;
mod print_form;
mod tasks;
mod toast;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;

pub(super) use self::dialog::{Answer, modal};
use self::dialog::{FileDialog, Purpose};
pub(super) use self::export_form::menu_row;
use self::export_form::{Choices, ExportForm};
pub use self::homework::Parcel;
pub(super) use self::homework::stem_from;
pub(super) use self::print_form::ExerciseList;
use self::print_form::PrintForm;
use self::tasks::{Order, Outcome, Task};
pub(super) use self::toast::show_error;
use self::{path_field::PathField, toast::Toast};
use super::App;
use crate::document::lesson::Lesson;
use crate::draw::Look;
use crate::export::{Content, Export, Format, Options, Volume};
use crate::platform::{Job, Wanted};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileCommand {
    Open,
    Save,
    Export,
    /// With the last export's settings and folder, under a name that is free.
    ExportAgain,
    CopyPicture,
    CopyLatex,
    ExportLesson,
    Worksheet,
    PrintLesson,
}

#[derive(Default)]
pub struct Files {
    dialog: Option<FileDialog>,
    /// A browser's chooser, which needs no dialog of ours behind it.
    choosing: Option<Job<Option<PathBuf>>>,
    tasks: Vec<Task>,
    toast: Option<Toast>,
    /// Whether the window is waiting for its exports before it closes.
    is_closing: bool,
    /// Whether closing now would lose some of a lesson, and whether the user has agreed to that.
    pub(super) has_words_at_risk: bool,
    is_resigned: bool,
    /// The scene last exported. A title is not carried over to another.
    titled_scene: Option<&'static str>,
}

impl Files {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Whether anything is still being opened, saved or copied.
    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// For an end that cannot be put off, such as Quit in the Dock on macOS. It blocks.
    pub fn finish_writing(&mut self) {
        for task in self.tasks.drain(..).filter(|it| it.writes.is_some()) {
            task.job.wait_for_end();
        }
    }

    pub(super) fn tell(&mut self, news: Message) {
        self.toast = Some(Toast::News(news, None));
    }

    pub fn warn(&mut self, warning: Message) {
        self.toast = Some(Toast::Warning(warning));
    }

    pub fn asks_to_open(&self) -> bool {
        matches!(&self.dialog, Some(dialog) if matches!(dialog.purpose, Purpose::Open))
    }

    /// Says why something cannot be opened: in the dialog, if there is one.
    pub(super) fn refuse(&mut self, cause: Message) {
        match &mut self.dialog {
            Some(dialog) => dialog.path.refuse(cause),
            None => self.warn(cause),
        }
    }

    /// For a link that has been opened. What was said of another link is out of date.
    pub(super) fn make_way(&mut self) {
        self.dialog = None;
        self.toast.take_if(|toast| {
            let (Toast::News(message, _) | Toast::Warning(message)) = toast;
            message.key().starts_with("link-")
        });
    }
}

impl App {
    pub(super) fn perform_on_files(&mut self, ctx: &Context, command: FileCommand) {
        let (setup, lang, folder) = (self.session.setup(), self.lang, self.folder());
        let export = Export::new(setup.clone(), self.export_options(), lang);
        let stem = setup.scene.id.replace('/', "-");
        let free = |format: Format| self.free_name(&folder, &stem, format.extension());
        let new =
            |purpose, format: Format| (purpose, free(format), Wanted::New(format.extension()));
        let (purpose, path, wanted) = match (command, self.settings.export_format) {
            (FileCommand::CopyPicture, _) => {
                return self.start(ctx, Order::CopyPicture(export), None);
            }
            (FileCommand::CopyLatex, _) => return self.start(ctx, Order::CopyLatex(export), None),
            (FileCommand::ExportAgain, Some(format)) => {
                return self.start(ctx, Order::Save(free(format), export, format), None);
            }
            (FileCommand::Export | FileCommand::ExportAgain, format) => {
                let format = format.unwrap_or_default();
                let mut choices =
                    Choices::new(&setup, &self.session.page(), export.options, format, lang);
                let player = self
                    .lessons
                    .player()
                    .filter(|_| self.lessons.homework().is_none());
                choices.lesson = player.map(|it| Arc::clone(it.lesson()));
                new(Purpose::Export(Box::new(ExportForm::new(choices))), format)
            }
            (FileCommand::Worksheet | FileCommand::PrintLesson, _) => {
                let shelf = self.lessons.shelf(setup.scene, lang);
                let form = if command == FileCommand::Worksheet {
                    PrintForm::worksheet(ctx, &shelf, self.settings.paper)
                } else {
                    PrintForm::lesson(shelf, self.settings.paper, self.settings.code_language)
                };
                let path = self.free_name(&folder, &form.file_stem(lang), "pdf");
                (Purpose::Print(Box::new(form)), path, Wanted::New("pdf"))
            }
            (FileCommand::Save, _) => new(Purpose::Save, Format::Setup),
            (FileCommand::Open, _) => {
                let wanted = Wanted::Existing(&["toml", "png", "svg", "md", "html", "json"]);
                if !self.platform.has_folders() {
                    return self.choose_to_open(ctx, wanted);
                }
                (Purpose::Open, folder.join(""), wanted)
            }
            (FileCommand::ExportLesson, _) => match self.lessons.player() {
                Some(it) if !self.platform.has_folders() => {
                    let name = file_stem(it.lesson()) + ".zip";
                    let order = Order::ExportLesson(name.into(), Arc::clone(it.lesson()), lang);
                    return self.start(ctx, order, None);
                }
                Some(it) => (
                    Purpose::ExportLesson(Arc::clone(it.lesson())),
                    folder,
                    Wanted::Folder,
                ),
                None => return,
            },
        };
        let mut path = PathField::new(&self.platform, &path, wanted);
        if command == FileCommand::Worksheet {
            path.companion = Some(|sheet| Volume::Key.path(sheet));
        }
        if matches!(purpose, Purpose::Open | Purpose::Save) && self.platform.has_folders() {
            path.browse_first(ctx);
        }
        self.files.toast = None;
        self.files.dialog = Some(FileDialog {
            purpose,
            setup,
            path,
        });
    }

    /// Shows the dialog and the messages, and takes dropped files and finished work.
    pub(super) fn dialogs_and_tasks(&mut self, ctx: &Context, look: &Look) {
        self.homework_dialogs(ctx, look);
        self.links(ctx, look);
        if let Some(mut dialog) = self.files.dialog.take() {
            match dialog.show(ctx, look) {
                Answer::Waiting => self.files.dialog = Some(dialog),
                Answer::Cancelled => {}
                Answer::Accepted(path) => self.accept(ctx, dialog, path),
            }
        }
        self.take_dropped(ctx);
        if let Some(chosen) = self.files.choosing.as_ref().and_then(Job::outcome) {
            self.files.choosing = None;
            if let Ok(Some(path)) = chosen {
                self.start(ctx, self.order_for(path), None);
            }
        }
        for task in std::mem::take(&mut self.files.tasks) {
            match task.job.outcome() {
                None => self.files.tasks.push(task),
                Some(Ok(outcome)) => self.receive(ctx, outcome),
                Some(Err(cause)) if task.job.is_cancelled() => self.files.tell(cause),
                Some(Err(cause)) => {
                    // A failure has to be read.
                    self.files.is_closing = false;
                    match task.dialog.filter(|_| !self.files.has_dialog()) {
                        Some(dialog) => self.files.dialog.insert(dialog).path.refuse(cause),
                        None => self.files.warn(cause),
                    }
                    ctx.request_repaint();
                }
            }
        }
        toast::show(ctx, look, &mut self.files.toast, &self.files.tasks);
    }

    fn accept(&mut self, ctx: &Context, mut dialog: FileDialog, path: PathBuf) {
        let (setup, lang) = (dialog.setup.clone(), self.lang);
        if !matches!(dialog.purpose, Purpose::ExportLesson(_)) {
            self.remember_folder_of(&path);
        }
        let order = match &dialog.purpose {
            Purpose::Open => Order::Open(path),
            Purpose::Results => Order::ReadResults(vec![path]),
            Purpose::Parcel(parcel) => Order::SaveParcel(path, parcel.clone()),
            Purpose::Game(game) => Order::SaveGame(path, game, lang),
            Purpose::Save => Order::Save(
                path,
                Export::new(setup, Options::default(), lang),
                Format::Setup,
            ),
            Purpose::Export(form) => match form.choices.export(&setup, lang) {
                Ok(export) => {
                    self.settings.export = export.options.clone();
                    self.settings.export_format = Some(form.choices.format);
                    self.files.titled_scene = Some(setup.scene.id);
                    Order::Save(path, export, form.choices.format)
                }
                Err(cause) => {
                    dialog.path.refuse(cause);
                    return self.files.dialog = Some(dialog);
                }
            },
            Purpose::Print(form) => match form.printout(lang) {
                Ok(printout) => {
                    self.settings.paper = printout.paper;
                    Order::Print(path, printout)
                }
                Err(cause) => {
                    dialog.path.refuse(cause);
                    return self.files.dialog = Some(dialog);
                }
            },
            Purpose::Picture => Order::Embed(path),
            Purpose::SaveLesson => {
                if let Err(cause) = self.save_lesson_as(&path) {
                    self.files.dialog.insert(dialog).path.refuse(cause);
                }
                return;
            }
            Purpose::ExportLesson(lesson) => {
                let folder = self.free_name(&path, &file_stem(lesson), "");
                Order::ExportLesson(folder, Arc::clone(lesson), lang)
            }
        };
        self.start(ctx, order, Some(dialog));
    }

    fn start(&mut self, ctx: &Context, order: Order, dialog: Option<FileDialog>) {
        let task = order.start(&self.platform, ctx);
        self.files.toast = None;
        self.files.tasks.push(Task { dialog, ..task });
    }

    fn receive(&mut self, ctx: &Context, outcome: Outcome) {
        if matches!(
            outcome,
            Outcome::Setup(_) | Outcome::Lesson(_) | Outcome::Embedded(..) | Outcome::Results(_)
        ) {
            // The file may have been dropped on a dialog.
            self.files.dialog = None;
        }
        match outcome {
            Outcome::Results(pile) => self.take_results(pile),
            Outcome::Parcel(parcel, path) => self.note_saved(&parcel, &path),
            Outcome::Setup(setup) => self.session.open(setup),
            Outcome::Lesson(path) => self.lessons.open(&path),
            Outcome::Link(link) => self.follow_link(link),
            Outcome::Saved(news) => self.files.tell(news),
            Outcome::Flawed(warning) => self.files.warn(warning),
            Outcome::Embedded(name, address) => self.add_picture(&name, &address),
            Outcome::Picture(image) => {
                ctx.copy_image(image);
                self.files.tell(Message::new("files-copied-picture"));
            }
            Outcome::Latex(source) => {
                ctx.copy_text(source);
                self.files.tell(Message::new("files-copied-latex"));
            }
        }

        ctx.request_repaint();
    }

    fn folder(&self) -> PathBuf {
        let last = self.settings.folder.clone();
        last.filter(|it| self.platform.is_folder(it))
            .unwrap_or_else(|| self.platform.documents_folder())
    }

    fn remember_folder_of(&mut self, path: &Path) {
        if let Some(folder) = path.parent().filter(|it| self.platform.is_folder(it)) {
            self.settings.folder = Some(folder.to_owned());
        }
    }

    /// The last export's options, without what belonged to another scene, and of the figure that
    /// is enlarged if one is.
    fn export_options(&self) -> Options {
        let (mut options, page) = (self.settings.export.clone(), self.session.page());
        if self.files.titled_scene != Some(self.session.scene().id) {
            options.title.clear();
        }
        if matches!(&options.content, Content::Figure(id) if page.figures.iter().all(|it| it.id != id))
        {
            options.content = Content::Figures;
        }
        if let Some(figure) = page
            .figures
            .iter()
            .find(|it| Some(it.id) == self.session.enlarged)
        {
            options.content = Content::Figure(figure.id.to_owned());
        }
        options
    }

    /// Numbered if the plain name is taken, or is about to be.
    fn free_name(&self, folder: &Path, stem: &str, extension: &str) -> PathBuf {
        let named = |stem: &str| folder.join(stem).with_extension(extension);
        let is_coming = |path: &PathBuf| {
            self.files
                .tasks
                .iter()
                .any(|it| it.writes.as_ref() == Some(path))
        };
        let (mut path, mut number) = (named(stem), 1);
        while self.platform.look_up(&path).is_some() || is_coming(&path) {
            number += 1;
            path = named(&format!("{stem}-{number}"));
        }
        path
    }
}

/// The id is the author's text, which must not lead out of the folder. The editor's means nothing.
fn file_stem(lesson: &Lesson) -> String {
    if lesson.id.starts_with("lesson-") {
        return stem_from(&lesson.title);
    }
    let safe = |it: char| if it.is_alphanumeric() { it } else { '-' };
    lesson.id.chars().take(60).map(safe).collect()
}
