//! Choosing a file: a typed path beside the system's dialog, which some desktops lack.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Align, Context, Key, Layout, TextEdit, Ui};

use super::{dialog::Answer, tasks::about_name, toast::show_error};
use crate::app::screen_reader::announce;
use crate::app::widgets::{ButtonStyle, button, field_margin, select_text};
use crate::draw::Look;
use crate::platform::{Job, Platform, Wanted};
use crate::text::Message;

/// The path, any complaint about it, and the buttons that end its dialog.
pub struct PathField {
    pub platform: Arc<dyn Platform>,
    text: String,
    wanted: Wanted,
    /// What a typed path is relative to.
    folder: PathBuf,
    complaint: Option<Message>,
    /// Gives the name of a second file that is written beside the chosen one.
    pub companion: Option<fn(&Path) -> PathBuf>,
    /// The chosen file, and those that the user is being asked about replacing.
    in_the_way: Option<(PathBuf, Vec<PathBuf>)>,
    /// A file that the system's dialog has already asked about replacing.
    agreed: Option<PathBuf>,
    browsing: Option<Job<Option<PathBuf>>>,
    /// Whether the system's dialog opened unasked, so that cancelling it cancels ours.
    browsed_first: bool,
    wants_focus: bool,
}

impl PathField {
    /// A `path` that ends in a separator is a folder in which a name is still to be typed.
    pub fn new(platform: &Arc<dyn Platform>, path: &Path, wanted: Wanted) -> Self {
        let folder = path.parent().filter(|_| !platform.is_folder(path));
        Self {
            platform: Arc::clone(platform),
            text: path.display().to_string(),
            wanted,
            folder: folder.unwrap_or(path).to_owned(),
            complaint: None,
            companion: None,
            in_the_way: None,
            agreed: None,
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
        Some(self.typed().extension()?.to_str()?.to_lowercase())
    }

    /// Also changes the typed name, if it has the former extension.
    pub(super) fn set_extension(&mut self, extension: &'static str) {
        let former = std::mem::replace(&mut self.wanted, Wanted::New(extension));
        if let Wanted::New(former) = former
            && former != extension
            && self.typed_extension().as_deref() == Some(former)
        {
            self.text = self.typed().with_extension(extension).display().to_string();
            self.in_the_way = None;
        }
    }

    /// Changes the typed name, if it is still the one that was suggested.
    pub(super) fn follow_stem(&mut self, former: &str, stem: &str) {
        let [start, end] = self.name_in_text();
        let name: String = self.text.chars().take(end).skip(start).collect();
        let number = name.strip_prefix(former);
        let is_suggested =
            number.is_some_and(|it| it.chars().all(|it| it == '-' || it.is_ascii_digit()));
        if former != stem && is_suggested {
            let renamed = self.typed().with_file_name(stem);
            let extension = self.typed_extension().unwrap_or_default();
            self.text = renamed.with_extension(extension).display().to_string();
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
            show_error(ui, look, complaint, 110.0);
        }
        ui.add_space(6.0);

        if let Some((path, taken)) = self.in_the_way.clone() {
            let ask = |file: &PathBuf| about_name("files-replace-question", file).text(lang);
            announce(&ui.strong(taken.iter().map(ask).collect::<Vec<_>>().join(" ")));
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
            [_, clicked] if clicked || entered => self.submit(),
            _ => Answer::Waiting,
        }
    }

    /// Returns whether Enter was pressed in the field, or with the focus nowhere.
    fn path_row(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let lang = look.lang;
        let browses = self.platform.has_folders() || matches!(self.wanted, Wanted::Existing(_));
        let row = ui.horizontal(|ui| {
            let name = if self.wanted == Wanted::Folder {
                "files-folder"
            } else {
                "files-file"
            };
            let label = ui.label(lang.text(name));
            let field = TextEdit::singleline(&mut self.text)
                .margin(field_margin(ui, [6, 6]))
                .desired_width(ui.available_width() - if browses { 112.0 } else { 0.0 });
            let field = ui.add(field).labelled_by(label.id);
            let browse = |ui: &mut Ui| button(ui, look, "files-browse", ButtonStyle::Outlined);
            if browses && (ui.add_enabled_ui(self.browsing.is_none(), browse).inner).clicked() {
                self.browse(ui);
            }
            field
        });
        let field = row.inner;
        if field.changed() {
            (self.complaint, self.in_the_way) = (None, None);
        }
        // A phone's keyboard would cover the dialog.
        self.wants_focus &= !ui.input(egui::InputState::has_touch_screen);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            field.request_focus();
            select_text(ui, field.id, self.name_in_text());
        }
        let is_unclaimed = ui.memory(|memory| memory.focused().is_none()) && !ui.any_popup_open();
        (field.lost_focus() || is_unclaimed) && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// What typing should replace: a file's name, without its folder or its ending.
    fn name_in_text(&self) -> [usize; 2] {
        let text = &self.text;
        let start = match self.wanted {
            Wanted::Folder => text.len(),
            _ => text.rfind(std::path::is_separator).map_or(0, |at| at + 1),
        };
        let end = text[start..].rfind('.').map_or(text.len(), |at| start + at);
        [start, end].map(|at| text[..at].chars().count())
    }

    fn browse(&mut self, ctx: &Context) {
        let (wanted, start) = (self.wanted, self.full_name());
        let job = Job::start(&self.platform, ctx, async move |platform, _| {
            platform.choose(start, wanted).await
        });
        (self.browsing, self.browsed_first) = (Some(job), false);
    }

    fn hear_from_system_dialog(&mut self, ready: bool) -> Option<Answer<PathBuf>> {
        let outcome = self.browsing.as_ref()?.outcome()?;
        self.browsing = None;
        match outcome {
            Ok(Some(path)) => {
                self.text = path.display().to_string();
                (self.complaint, self.in_the_way) = (None, None);
                self.agreed = self.platform.look_up(&path).map(|_| self.full_name());
                // The export dialog may have more to choose.
                (ready && self.browsed_first || matches!(self.wanted, Wanted::Existing(_)))
                    .then(|| self.submit())
            }
            Ok(None) => self.browsed_first.then_some(Answer::Cancelled),
            // Nobody asked for it, and the field is there.
            Err(cause) if self.browsed_first && cause.key() == "files-no-chooser" => None,
            Err(cause) => {
                self.refuse(cause);
                None
            }
        }
    }

    pub fn submit(&mut self) -> Answer<PathBuf> {
        let (mut path, text) = (self.full_name(), self.text.trim());
        let is_folder = self.platform.is_folder(&path) || text.ends_with(std::path::is_separator);
        if text.is_empty() || is_folder && self.wanted != Wanted::Folder {
            self.refuse(if self.platform.has_folders() {
                Message::new("files-needs-name")
            } else {
                Message::new("files-needs-plain-name")
            });
            return Answer::Waiting;
        }
        self.complaint = None;
        if let Wanted::New(extension) = self.wanted {
            if self.typed_extension().as_deref() != Some(extension) {
                path.add_extension(extension);
            }
            let mut taken = vec![path.clone()];
            taken.extend(self.companion.map(|name| name(&path)));
            taken.retain(|it| {
                self.agreed.as_ref() != Some(it) && self.platform.look_up(it).is_some()
            });
            if self.platform.has_folders() && !taken.is_empty() {
                self.in_the_way = Some((path, taken));
                return Answer::Waiting;
            }
        }
        Answer::Accepted(path)
    }

    /// People paste a name in quotes.
    fn typed(&self) -> &Path {
        Path::new(self.text.trim().trim_matches('"'))
    }

    fn full_name(&self) -> PathBuf {
        self.platform.full_name(&self.folder, self.typed())
    }
}

/// Whether the way back, and whether the way on, was chosen.
pub(super) fn buttons(ui: &mut Ui, look: &Look, [back, on]: [&str; 2], ready: bool) -> [bool; 2] {
    let row = egui::vec2(ui.available_width(), 34.0);
    let clicks = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let on = ui
            .add_enabled_ui(ready, |ui| button(ui, look, on, ButtonStyle::Primary))
            .inner;
        let back = button(ui, look, back, ButtonStyle::Outlined);
        [back.clicked(), on.clicked()]
    });
    clicks.inner
}
