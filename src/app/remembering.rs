//! The settings file, which several windows may share. Nothing that is wrong with it stops the app.

use std::path::{Path, PathBuf};

use egui::{Context, Event};
use toml::{Table, Value};

use super::hiding::Hiding;
use super::lessons::LessonSettings;
use super::{App, Session};
use crate::document::lesson::Progress;
use crate::document::{about_file, decode_any_size, read_setup, write_setup};
use crate::platform::{Entry, Platform};
use crate::scene::Hidden;
use crate::text::Message;

const FORMAT: i64 = 1;
const NAME: &str = "settings.toml";
/// How long a change may wait to be saved. Progress never waits.
const DELAY_SECONDS: f64 = 2.0;

#[derive(Default)]
pub struct SettingsFile {
    /// `None` if writing would destroy something.
    folder: Option<PathBuf>,
    /// As this window last read or wrote them.
    pub table: Table,
    progress: Progress,
    /// The progress at the last failure to save, which the user has been told of.
    unsaved: Option<Progress>,
    /// When to save next, by egui's clock.
    due: Option<f64>,
}

impl SettingsFile {
    /// With what is wrong, if anything is.
    pub fn load(platform: &dyn Platform) -> (Self, Option<Message>) {
        let Some(folder) = platform.settings_folder() else {
            return (Self::default(), None);
        };
        let (path, aside) = (folder.join(NAME), folder.join("settings.damaged.toml"));
        let (table, is_writable, trouble) = match read(platform, &path) {
            Ok(table) if is_newer(&table) => (
                table,
                false,
                Some(about_file("files-settings-newer", &path)),
            ),
            Ok(table) => (table, true, None),
            Err(bytes) => {
                let is_moved = bytes.is_some_and(|bytes| {
                    platform.write(&aside, &bytes).is_ok() && platform.write(&path, b"").is_ok()
                });
                let old = if is_moved { &aside } else { &path };
                (
                    Table::new(),
                    is_moved,
                    Some(about_file("files-settings-damaged", old)),
                )
            }
        };
        let file = Self {
            folder: is_writable.then_some(folder),
            progress: LessonSettings::from_table(&table).progress,
            table,
            ..Self::default()
        };
        (file, trouble)
    }

    pub fn session(&self) -> Session {
        let texts = self.table.get("setups").and_then(Value::as_array);
        let setups = texts.into_iter().flatten().filter_map(Value::as_str);
        let setups: Vec<_> = setups.filter_map(|text| read_setup(text).ok()).collect();
        // The first release kept this switch in the open scene's view. Whatever else it hid there
        // may have been left behind by a lesson.
        let was_on = setups
            .last()
            .is_some_and(|it| it.view.hidden == Hidden::Everything);
        let hiding = Hiding {
            by_teacher: was_on || self.table.get("hide_answers") == Some(&true.into()),
            ..Hiding::default()
        };
        Session::new(setups, hiding)
    }
}

impl App {
    /// Saves what has changed, and takes in the progress made in other windows.
    pub fn remember(&mut self) {
        self.lessons.desk.keep(&*self.platform);
        let table = self.to_remember();
        let (file, platform) = (&mut self.settings_file, &*self.platform);
        let Some(folder) = file.folder.clone() else {
            return;
        };
        let (path, is_changed) = (folder.join(NAME), table != file.table && !self.is_bare);
        let stored = read(platform, &path).unwrap_or_default();
        if is_newer(&stored) {
            return file.folder = None;
        } else if !stored.is_empty() {
            let stored = LessonSettings::from_table(&stored).progress;
            self.lessons
                .settings
                .progress
                .merge(&file.progress, stored.clone());
            file.progress = stored;
        }
        let (mut table, progress) = (self.to_remember(), self.lessons.progress().clone());
        let file = &mut self.settings_file;
        if self.is_bare {
            table = with_progress(stored, &progress);
        }
        // An idle window leaves the file to the one in use.
        if !is_changed && progress == file.progress {
            return file.table = table;
        }
        let written = (platform.create_folder(&folder))
            .and_then(|()| platform.write(&path, table.to_string().as_bytes()));
        match written {
            Ok(()) => (file.table, file.progress, file.unsaved) = (table, progress, None),
            Err(_) if file.unsaved.replace(progress).is_some() => {}
            Err(failure) => self.files.warn(failure.into()),
        }
    }

    fn to_remember(&self) -> Table {
        let setups: Vec<_> = self.session.visited().map(|it| write_setup(&it)).collect();
        let mut table = Table::from_iter([
            ("format".into(), FORMAT.into()),
            ("hide_answers".into(), self.session.hiding.by_teacher.into()),
            ("setups".into(), setups.into()),
        ]);
        table.extend(self.settings.to_table());
        let lessons = Value::try_from(&self.lessons.settings);
        table.extend(lessons.map(|it| ("lessons".into(), it)));
        table
    }

    /// So that little is lost when the computer is switched off with the window open.
    pub(super) fn remember_when_due(&mut self, ctx: &Context) {
        let file = &mut self.settings_file;
        if file.folder.is_none() {
            return;
        }
        let is_action = |it: &Event| !matches!(it, Event::PointerMoved(_) | Event::MouseMoved(_));
        let (now, is_dragging) = ctx.input(|input| (input.time, input.pointer.any_down()));
        if ctx.input(|it| it.events.iter().any(is_action) || !it.raw.dropped_files.is_empty()) {
            file.due.get_or_insert(now + DELAY_SECONDS);
        }
        let is_urgent = ctx.input(|input| input.events.contains(&Event::WindowFocused(true)))
            || self.lessons.settings.progress != *file.unsaved.as_ref().unwrap_or(&file.progress);
        let is_due = file
            .due
            .take_if(|due| now >= *due && !is_dragging)
            .is_some();
        if let Some(due) = file.due.filter(|due| now < *due) {
            ctx.request_repaint_after_secs((due - now) as f32);
        }
        if is_urgent || is_due {
            self.remember();
        }
    }
}

/// Progress is all that a bare page changes in the settings.
fn with_progress(mut table: Table, progress: &Progress) -> Table {
    let mut lessons = LessonSettings::from_table(&table);
    lessons.progress.clone_from(progress);
    table.insert("format".into(), FORMAT.into());
    table.extend(Value::try_from(lessons).map(|it| ("lessons".into(), it)));
    table
}

fn is_newer(table: &Table) -> bool {
    table.get("format").and_then(Value::as_integer) > Some(FORMAT)
}

/// A file that makes no sense gives its bytes, if they can be read.
fn read(platform: &dyn Platform, path: &Path) -> Result<Table, Option<Vec<u8>>> {
    let bytes = match platform.look_up(path) {
        None => return Ok(Table::new()),
        Some(Entry::File(_)) => platform.read(path).map_err(|_| None)?,
        Some(_) => return Err(None),
    };
    let table = decode_any_size(&bytes).ok().and_then(|it| it.parse().ok());
    table.ok_or(Some(bytes))
}
