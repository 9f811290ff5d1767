//! The settings file. Nothing that is wrong with it stops the app from starting.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use toml::{Table, Value};

use super::{FORMAT, Settings};
use crate::{
    app::files::disk::{self, Failure},
    document::decode_any_size,
    text::Message,
};

const FOLDER_VARIABLE: &str = "MATHSLATE_SETTINGS_DIR";

pub fn usual_folder() -> Option<PathBuf> {
    let chosen = env::var_os(FOLDER_VARIABLE).filter(|folder| !folder.is_empty());
    chosen
        .map(PathBuf::from)
        .or_else(|| Some(dirs::config_dir()?.join("mathslate")))
}

pub struct Store {
    path: PathBuf,
    /// What was last read, or last meant to be written.
    kept: Settings,
    has_failed: bool,
}

impl Store {
    /// There is no store if writing the file would destroy something. The message says what is
    /// wrong.
    pub fn load(folder: &Path) -> (Option<Self>, Settings, Option<Message>) {
        let path = folder.join("settings.toml");
        let about =
            |key, file: &Path| Some(Message::new(key).with("file", file.display().to_string()));
        let is_newer =
            |table: &Table| table.get("format").and_then(Value::as_integer) > Some(FORMAT);
        let (settings, writable, trouble) = match read(&path) {
            Some(table) if is_newer(&table) => (
                Settings::from_table(&table),
                false,
                about("files-settings-newer", &path),
            ),
            Some(table) => (Settings::from_table(&table), true, None),
            None if !path.exists() => (Settings::default(), true, None),
            None => {
                let aside = folder.join("settings.damaged.toml");
                let moved = path.is_file() && fs::rename(&path, &aside).is_ok();
                let trouble = about("files-settings-damaged", if moved { &aside } else { &path });
                (Settings::default(), moved, trouble)
            }
        };
        let store = writable.then(|| Self {
            path,
            kept: settings.clone(),
            has_failed: false,
        });
        (store, settings, trouble)
    }

    /// Only the first of a run of failures is returned, so that the user is told once.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Failure> {
        if self.kept == *settings && !self.has_failed {
            return Ok(());
        }
        self.kept = settings.clone();
        let outcome = self
            .path
            .parent()
            .map_or(Ok(()), disk::create_folder)
            .and_then(|()| disk::write(&self.path, settings.to_table().to_string().as_bytes()));
        let was_told = std::mem::replace(&mut self.has_failed, outcome.is_err());
        if was_told { Ok(()) } else { outcome }
    }
}

fn read(path: &Path) -> Option<Table> {
    // Reading a pipe could wait for ever.
    let bytes = path.is_file().then(|| disk::read(path))?.ok()?;
    decode_any_size(&bytes).ok()?.parse().ok()
}
