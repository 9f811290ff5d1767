//! Lesson files: opening one, adding to one, and noticing when one is saved.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use crate::app::files::disk::{self, Failure};
use crate::document::decode;
use crate::document::lesson::{Lesson, check_lesson, with_step_added};
use crate::scene::Setup;
use crate::text::Lang;

const LOOK_EVERY: Duration = Duration::from_millis(150);

/// # Errors
/// If the file cannot be read or has mistakes. The message names the file and each line.
pub fn open_lesson(path: &Path) -> Result<Lesson, Failure> {
    check_lesson(&read_text(path)?).map_err(|problems| disk::at_lines(path, &problems).into())
}

/// Appends a step to a lesson, or starts one, and returns how many steps it then has.
///
/// # Errors
/// If the file is not a sound lesson, or cannot be written. It is then as it was.
pub fn add_step(path: &Path, title: &str, setup: &Setup, lang: Lang) -> Result<usize, Failure> {
    let text = if path.exists() {
        read_text(path)?
    } else {
        String::new()
    };
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let (text, steps) = with_step_added(&text, &name, lang, title, setup)
        .map_err(|problems| disk::at_lines(path, &problems))?;
    disk::write(path, text.as_bytes())?;
    Ok(steps)
}

fn read_text(path: &Path) -> Result<String, Failure> {
    Ok(decode(&disk::read(path)?).map_err(|cause| disk::in_file(path, cause))?)
}

/// Reads a file again whenever it is saved. The window sleeps until then.
pub struct Watch {
    versions: Receiver<Result<Lesson, Failure>>,
    /// Dropping this ends the thread.
    _alive: Sender<()>,
}

impl Watch {
    pub fn new(path: &Path, wake: impl Fn() + Send + 'static) -> Self {
        let (alive, dropped) = mpsc::channel();
        let (sender, versions) = mpsc::channel();
        let watched = path.to_owned();
        let (mut read, mut seen) = (stamp(path), stamp(path));
        // Without a thread the lesson still plays; it only fails to follow its file.
        _ = thread::Builder::new()
            .name("lesson".to_owned())
            .spawn(move || {
                while dropped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                    let before = std::mem::replace(&mut seen, stamp(&watched));
                    // An editor empties or removes a file on the way to saving it, so wait for quiet.
                    if seen == before && seen != read {
                        read = seen;
                        _ = sender.send(open_lesson(&watched));
                        wake();
                    }
                }
            });
        Self {
            versions,
            _alive: alive,
        }
    }

    pub fn newest(&self) -> Option<Result<Lesson, Failure>> {
        self.versions.try_iter().last()
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
