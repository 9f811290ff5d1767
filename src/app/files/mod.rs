//! Everything that touches the disk: opening, saving, exporting and the settings, with their
//! dialogs.

mod closing;
pub mod disk;
mod export_dialog;
mod job;
mod open;
mod path_dialog;
mod path_field;
mod settings;
mod tasks;
mod toast;

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use egui::Context;

use self::{
    export_dialog::ExportDialog,
    path_dialog::{PathDialog, Purpose},
    settings::Store,
    tasks::{Finished, Tasks},
    toast::Toast,
};
use crate::draw::Look;
use crate::{
    document::write_setup,
    export::{Content, Export, Format, Options, Progress},
    scene::{Cache, Setup},
    text::{Lang, Message},
};
pub use open::{Opened, is_lesson, open, open_setup};
pub use path_dialog::dialog;
pub use path_field::{PathField, Wanted};
pub use settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileCommand {
    Open,
    Save,
    Export,
    /// With the last export's settings and folder, under a name that is free.
    ExportAgain,
    CopyPicture,
    CopyLatex,
}

/// By default it keeps its settings in memory, starts in the temporary folder and opens no system
/// dialog by itself, so that a test leaves the user's files alone.
#[derive(Default)]
pub struct Files {
    pub settings: Settings,
    store: Option<Store>,
    dialog: Option<Dialog>,
    tasks: Tasks,
    toast: Option<Toast>,
    /// Whether the window is waiting for its exports before it closes.
    is_closing: bool,
    /// The scene last exported. A title is not carried over to another.
    titled_scene: Option<&'static str>,
    /// The user's documents, for want of a remembered folder.
    usual_folder: Option<PathBuf>,
    starts_with_system_dialog: bool,
}

enum Dialog {
    Path(PathDialog),
    Export(Box<ExportDialog>),
}

/// What became of a dialog this frame.
pub enum Answer<T> {
    Waiting,
    Cancelled,
    Accepted(T),
}

impl Files {
    /// With the user's own settings.
    pub fn for_window() -> Self {
        Self {
            usual_folder: dirs::document_dir()
                .filter(|it| it.is_dir())
                .or_else(dirs::home_dir),
            starts_with_system_dialog: true,
            ..settings::usual_folder().map_or_else(Self::default, |it| Self::with_settings_in(&it))
        }
    }

    pub fn with_settings_in(folder: &Path) -> Self {
        let (store, settings, trouble) = Store::load(folder);
        Self {
            settings,
            store,
            toast: trouble.map(Toast::warning),
            ..Self::default()
        }
    }

    /// Writes nothing unless they have changed.
    pub fn save_settings(&mut self) {
        if let Some(Err(failure)) = self.store.as_mut().map(|store| store.save(&self.settings)) {
            self.warn(failure.message().clone());
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    /// Whether an export is still being made.
    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty()
    }

    /// Shows a message for a few seconds.
    pub fn tell(&mut self, message: Message) {
        self.toast = Some(Toast::news(message));
    }

    /// Shows a message until it is dismissed.
    pub fn warn(&mut self, message: Message) {
        self.toast = Some(Toast::warning(message));
    }

    /// Where the last file was opened or saved.
    pub fn folder(&self) -> PathBuf {
        let mut known = [&self.settings.folder, &self.usual_folder]
            .into_iter()
            .flatten();
        known
            .find(|it| it.is_dir())
            .cloned()
            .unwrap_or_else(std::env::temp_dir)
    }

    pub fn run(&mut self, ctx: &Context, command: FileCommand, setup: &Setup, lang: Lang) {
        self.toast = None;
        let export = |files: &Self| Export::new(setup.clone(), files.options_for(setup), lang);
        let format = self.settings.export_format;
        match (command, format) {
            (FileCommand::Open, _) => {
                self.ask_for_path(ctx, Purpose::Open, &self.folder().join(""));
            }
            (FileCommand::Save, _) => {
                let path = self.free_path(setup, Format::Setup);
                self.ask_for_path(ctx, Purpose::Save(write_setup(setup)), &path);
            }
            (FileCommand::ExportAgain, Some(format)) => {
                self.tasks.save(
                    ctx,
                    export(self),
                    format,
                    self.free_path(setup, format),
                    None,
                );
            }
            (FileCommand::Export | FileCommand::ExportAgain, _) => {
                let format = format.unwrap_or_default();
                let (options, path) = (self.options_for(setup), self.free_path(setup, format));
                let dialog = ExportDialog::new(setup.clone(), options, format, &path, lang);
                self.dialog = Some(Dialog::Export(Box::new(dialog)));
            }
            (FileCommand::CopyPicture, _) => self.tasks.copy_picture(ctx, export(self)),
            (FileCommand::CopyLatex, _) => self.tasks.copy_latex(ctx, export(self)),
        }
    }

    /// Runs `work` in the background on a folder inside `parent` that does not exist yet, so that
    /// nothing is overwritten. It returns the news of what it saved.
    pub(super) fn fill_new_folder(
        &mut self,
        ctx: &Context,
        parent: &Path,
        name: &str,
        work: impl FnOnce(&Path, &Arc<Progress>) -> Result<Message, Message> + Send + 'static,
    ) {
        self.toast = None;
        let folder = self.tasks.free_path(parent, name, "");
        self.tasks.fill_folder(ctx, folder, work);
    }

    /// Shows the dialogs and messages, and takes dropped files. Call it once a frame.
    pub fn ui(&mut self, ctx: &Context, look: &Look) -> Option<Opened> {
        let mut opened = match self.dialog.take() {
            Some(Dialog::Path(dialog)) => self.path_dialog(ctx, look, dialog),
            Some(Dialog::Export(dialog)) => {
                self.export_dialog(ctx, look, dialog);
                None
            }
            None => None,
        };
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            opened = self
                .open(file.path())
                .map_err(|cause| self.warn(cause))
                .ok();
            self.dialog.take_if(|_| opened.is_some());
        }
        while let Some(finished) = self.tasks.next_finished(ctx) {
            // A failure has to be read.
            self.is_closing &= matches!(finished, Finished::Done(_));
            match finished {
                Finished::Done(news) => self.tell(news),
                Finished::Failed(cause, Some(mut dialog)) if self.dialog.is_none() => {
                    dialog.path.refuse(cause);
                    self.dialog = Some(Dialog::Export(dialog));
                }
                Finished::Failed(cause, _) => self.warn(cause),
            }
        }
        self.close_when_done(ctx, look);
        toast::show(ctx, look, &mut self.toast, &self.tasks);
        opened
    }

    fn ask_for_path(&mut self, ctx: &Context, purpose: Purpose, path: &Path) {
        let mut dialog = PathDialog::new(purpose, path);
        if self.starts_with_system_dialog {
            dialog.path.browse_first(ctx);
        }
        self.dialog = Some(Dialog::Path(dialog));
    }

    fn path_dialog(
        &mut self,
        ctx: &Context,
        look: &Look,
        mut dialog: PathDialog,
    ) -> Option<Opened> {
        let outcome = match (dialog.show(ctx, look), &dialog.purpose) {
            (Answer::Cancelled, _) => return None,
            (Answer::Waiting, _) => Err(None),
            (Answer::Accepted(path), Purpose::Open) => self.open(&path).map(Some).map_err(Some),
            (Answer::Accepted(path), Purpose::Save(text)) => {
                self.save(&path, text).map(|()| None).map_err(Some)
            }
        };
        outcome.unwrap_or_else(|cause| {
            if let Some(cause) = cause {
                dialog.path.refuse(cause);
            }
            self.dialog = Some(Dialog::Path(dialog));
            None
        })
    }

    fn export_dialog(&mut self, ctx: &Context, look: &Look, mut dialog: Box<ExportDialog>) {
        match dialog.show(ctx, look) {
            Answer::Waiting => self.dialog = Some(Dialog::Export(dialog)),
            Answer::Cancelled => {}
            Answer::Accepted((export, format, path)) => {
                self.settings.export = export.options.clone();
                self.settings.export_format = Some(format);
                self.titled_scene = Some(export.setup.scene.id);
                if path.parent().is_some_and(Path::is_dir) {
                    self.remember_folder_of(&path);
                }
                self.tasks.save(ctx, export, format, path, Some(dialog));
            }
        }
    }

    fn open(&mut self, path: &Path) -> Result<Opened, Message> {
        let opened = open(path).map_err(|failure| failure.message().clone())?;
        self.remember_folder_of(path);
        self.toast = None;
        Ok(opened)
    }

    fn save(&mut self, path: &Path, text: &str) -> Result<(), Message> {
        disk::write(path, text.as_bytes()).map_err(|failure| failure.message().clone())?;
        self.remember_folder_of(path);
        self.tell(tasks::saved(path));
        Ok(())
    }

    fn remember_folder_of(&mut self, path: &Path) {
        // On Windows a canonical path is ugly, so it is only for getting rid of `..`.
        let climbs = path.components().any(|part| part == Component::ParentDir);
        let tidy = path
            .parent()
            .filter(|_| climbs)
            .and_then(|it| it.canonicalize().ok());
        self.settings.folder = tidy.or_else(|| path.parent().map(Path::to_owned));
    }

    /// The last export's options, without what belonged to another scene.
    fn options_for(&self, setup: &Setup) -> Options {
        let mut options = self.settings.export.clone();
        if self.titled_scene != Some(setup.scene.id) {
            options.title.clear();
        }
        if let Content::Figure(id) = &options.content {
            let page = setup
                .scene
                .page_so_far(&setup.values, &mut Cache::default());
            if !page.figures.iter().any(|figure| figure.id == id) {
                options.content = Content::Figures;
            }
        }
        options
    }

    /// Named after the scene, and numbered if that name is taken.
    fn free_path(&self, setup: &Setup, format: Format) -> PathBuf {
        let stem = setup.scene.id.replace('/', "-");
        self.tasks
            .free_path(&self.folder(), &stem, format.extension())
    }
}
