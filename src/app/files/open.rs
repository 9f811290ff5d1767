//! Opening a setup file, an exported picture or a lesson.

use std::path::{Path, PathBuf};

use super::disk::{self, Failure};
use crate::{
    document::{decode, read_setup},
    export::embedded_setup,
    scene::Setup,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Setup(Setup),
    /// The player reads it, and goes on watching it.
    Lesson(PathBuf),
}

pub fn is_lesson(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["md", "markdown"]
        .iter()
        .any(|it| extension.eq_ignore_ascii_case(it))
}

/// # Errors
/// As [`open_setup`]. A lesson need only be readable.
pub fn open(path: &Path) -> Result<Opened, Failure> {
    if is_lesson(path) {
        disk::read(path).map(|_| Opened::Lesson(path.to_owned()))
    } else {
        open_setup(path).map(Opened::Setup)
    }
}

/// # Errors
/// If the file cannot be read or holds no valid setup. The message names the file and the lines.
pub fn open_setup(path: &Path) -> Result<Setup, Failure> {
    let bytes = disk::read(path)?;
    let text = embedded_setup(&bytes)
        .and_then(|embedded| decode(embedded.as_ref().map_or(&bytes, |text| text.as_bytes())))
        .map_err(|cause| disk::in_file(path, cause))?;
    read_setup(&text).map_err(|problems| disk::at_lines(path, &problems).into())
}
