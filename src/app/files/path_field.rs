//! Choosing a file: a typed path beside the system's dialog, which some desktops lack.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Context, Key, Layout, RichText, ScrollArea, TextEdit, Ui};

use super::{Answer, job::Job};
use crate::app::buttons::{Button, Dress};
use crate::draw::Look;
use crate::text::Message;

/// A system dialog that answers sooner than this was never shown.
const QUICKEST_CANCEL: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// A file to read, or to add to.
    Existing(&'static [&'static str]),
    /// A file to write, with this extension.
    New(&'static str),
    Folder,
}

/// The path, any complaint about it, and the buttons that end its dialog.
pub struct PathField {
    text: String,
    wanted: Wanted,
    /// What a typed path is relative to.
    folder: PathBuf,
    complaint: Option<Message>,
    /// The file that the user is being asked about replacing.
    in_the_way: Option<PathBuf>,
    browsing: Option<Job<Option<PathBuf>>>,
    /// Whether the system's dialog opened unasked, so that cancelling it cancels ours.
    browsed_first: bool,
    wants_focus: bool,
}

impl PathField {
    /// A `path` that ends in a separator is a folder in which a name is still to be typed.
    pub fn new(path: &Path, wanted: Wanted) -> Self {
        let folder = if path.is_dir() {
            Some(path)
        } else {
            path.parent()
        };
        Self {
            text: path.display().to_string(),
            wanted,
            folder: folder.map(Path::to_owned).unwrap_or_default(),
            complaint: None,
            in_the_way: None,
            browsing: None,
            browsed_first: false,
            wants_focus: true,
        }
    }

    /// Says why the path would not do, next to it.
    pub fn refuse(&mut self, cause: Message) {
        self.complaint = Some(cause);
        self.wants_focus = true;
    }

    pub(super) fn browse_first(&mut self, ctx: &Context) {
        self.browse(ctx);
        self.browsed_first = true;
    }

    /// The extension as typed, in lower case.
    pub(super) fn typed_extension(&self) -> Option<String> {
        Some(self.typed()?.extension()?.to_str()?.to_lowercase())
    }

    /// Also changes the typed name, if it has the former extension.
    pub(super) fn set_extension(&mut self, extension: &'static str) {
        let former = std::mem::replace(&mut self.wanted, Wanted::New(extension));
        if let (Wanted::New(former), Some(mut path)) = (former, self.typed())
            && former != extension
            && self.typed_extension().as_deref() == Some(former)
        {
            path.set_extension(extension);
            self.text = path.display().to_string();
            self.in_the_way = None;
        }
    }

    /// `accept` is the translation key of the button that goes ahead, or is off while not `ready`.
    pub fn show(&mut self, ui: &mut Ui, look: &Look, accept: &str, ready: bool) -> Answer<PathBuf> {
        let lang = look.lang;
        let entered = self.path_row(ui, look) && ready;
        if let Some(answer) = self.hear_from_system_dialog(ready) {
            return answer;
        }
        if let Some(complaint) = &self.complaint {
            let words = RichText::new(complaint.text(lang)).color(ui.visuals().error_fg_color);
            ScrollArea::vertical()
                .id_salt("complaint")
                .max_height(110.0)
                .min_scrolled_height(110.0)
                .show(ui, |ui| ui.label(words));
        }
        ui.add_space(6.0);

        if let Some(path) = self.in_the_way.clone() {
            let name = path.file_name().unwrap_or_default().display().to_string();
            ui.strong(
                Message::new("files-replace-question")
                    .with("file", name)
                    .text(lang),
            );
            let [keep, replace] = buttons(ui, look, ["files-keep", "files-replace"], ready);
            self.in_the_way.take_if(|_| keep || replace);
            return if replace {
                Answer::Accepted(path)
            } else {
                Answer::Waiting
            };
        }
        match buttons(ui, look, ["files-cancel", accept], ready) {
            [true, _] => Answer::Cancelled,
            [_, clicked] if clicked || entered => self.submit(None),
            _ => Answer::Waiting,
        }
    }

    /// Returns whether Enter was pressed in the field, or with the focus nowhere.
    fn path_row(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let lang = look.lang;
        let row = ui.horizontal(|ui| {
            let name = if self.wanted == Wanted::Folder {
                "files-folder"
            } else {
                "files-file"
            };
            let label = ui.label(lang.text(name));
            let field = TextEdit::singleline(&mut self.text)
                .margin(6)
                .desired_width(ui.available_width() - 112.0);
            let field = ui.add(field).labelled_by(label.id);
            let browse = Button::new(lang.text("files-browse")).dress(Dress::Outlined);
            let browse = ui.add_enabled_ui(self.browsing.is_none(), |ui| browse.show(ui, look));
            if browse.inner.clicked() {
                self.browse(ui);
            }
            field
        });
        let field = row.inner;
        if field.changed() {
            (self.complaint, self.in_the_way) = (None, None);
        }
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
            let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
            state.cursor.set_char_range(Some(self.name_in_text()));
            state.store(ui, field.id);
        }
        let is_unclaimed = ui.memory(|memory| memory.focused().is_none()) && !ui.any_popup_open();
        (field.lost_focus() || is_unclaimed) && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// What typing should replace: a file's name, without its folder or its ending.
    fn name_in_text(&self) -> CCursorRange {
        let text = &self.text;
        let start = match self.wanted {
            Wanted::Folder => text.len(),
            _ => text.rfind(std::path::is_separator).map_or(0, |at| at + 1),
        };
        let end = text[start..].rfind('.').map_or(text.len(), |at| start + at);
        let [start, end] = [start, end].map(|at| CCursor::new(text[..at].chars().count()));
        CCursorRange::two(start, end)
    }

    fn browse(&mut self, ctx: &Context) {
        let (wanted, path) = (
            self.wanted,
            self.typed().unwrap_or_else(|| self.folder.clone()),
        );
        self.browsed_first = false;
        self.browsing = Some(Job::start(ctx, move || {
            let start = Instant::now();
            match system_dialog(&path, wanted) {
                None if start.elapsed() < QUICKEST_CANCEL => Err(Message::new("files-no-chooser")),
                chosen => Ok(chosen),
            }
        }));
    }

    fn hear_from_system_dialog(&mut self, ready: bool) -> Option<Answer<PathBuf>> {
        let outcome = self.browsing.as_ref()?.outcome()?;
        self.browsing = None;
        match outcome {
            Ok(Some(path)) => {
                self.text = path.display().to_string();
                // The export dialog may have more to choose.
                (ready && self.browsed_first || matches!(self.wanted, Wanted::Existing(_)))
                    .then(|| self.submit(Some(&path)))
            }
            Ok(None) => self.browsed_first.then_some(Answer::Cancelled),
            // Nobody asked for it, and the field is there.
            Err(_) if self.browsed_first => None,
            Err(cause) => {
                self.refuse(cause);
                None
            }
        }
    }

    /// `agreed` is a path that the system's dialog has already asked about replacing.
    pub fn submit(&mut self, agreed: Option<&Path>) -> Answer<PathBuf> {
        let names_a_file =
            |path: &PathBuf| !path.is_dir() && !self.text.trim().ends_with(std::path::is_separator);
        let Some(mut path) = self
            .typed()
            .filter(|it| self.wanted == Wanted::Folder || names_a_file(it))
        else {
            self.refuse(Message::new("files-needs-name"));
            return Answer::Waiting;
        };
        self.complaint = None;
        if let Wanted::New(extension) = self.wanted {
            if self.typed_extension().as_deref() != Some(extension) {
                path.add_extension(extension);
            }
            if path.exists() && agreed != Some(&path) {
                self.in_the_way = Some(path);
                return Answer::Waiting;
            }
        }
        Answer::Accepted(path)
    }

    /// As people paste it: perhaps in quotes, from `~`, or only a name.
    fn typed(&self) -> Option<PathBuf> {
        let text = self.text.trim().trim_matches('"');
        let from_home = Path::new(text).strip_prefix("~").ok().zip(dirs::home_dir());
        match from_home {
            Some((rest, home)) => Some(home.join(rest)),
            None => (!text.is_empty()).then(|| self.folder.join(text)),
        }
    }
}

/// Whether the way back, and whether the way on, was chosen.
pub(super) fn buttons(ui: &mut Ui, look: &Look, [back, on]: [&str; 2], ready: bool) -> [bool; 2] {
    let lang = look.lang;
    let row = egui::vec2(ui.available_width(), 34.0);
    let clicks = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let main = Button::new(lang.text(on)).dress(Dress::Primary);
        let on = ui.add_enabled_ui(ready, |ui| main.show(ui, look)).inner;
        let back = Button::new(lang.text(back))
            .dress(Dress::Outlined)
            .show(ui, look);
        [back.clicked(), on.clicked()]
    });
    clicks.inner
}

fn system_dialog(path: &Path, wanted: Wanted) -> Option<PathBuf> {
    let folder = path.ancestors().find(|it| it.is_dir()).unwrap_or(path);
    let dialog = rfd::FileDialog::new().set_directory(folder);
    match wanted {
        Wanted::Existing(extensions) => dialog.add_filter("Mathslate", extensions).pick_file(),
        Wanted::New(extension) => dialog
            .add_filter(extension.to_uppercase(), &[extension])
            .set_file_name(path.file_name().unwrap_or_default().to_string_lossy())
            .save_file(),
        Wanted::Folder => dialog.pick_folder(),
    }
}
