//! All that the app asks of the system that it runs on: files, a place for the settings, the clock,
//! a file chooser and work in the background.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod job;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{Desktop, display::Display};
pub use job::Job;

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::time::Duration;

use crate::document::{about_file, homework::lms::Values};
use crate::text::Message;

/// Above the largest picture that Mathslate writes.
const MAX_FILE_BYTES: u64 = 64_000_000;

/// Something that is done in [slices](crate::scene::slices).
pub type Work<T> = Pin<Box<dyn Future<Output = T>>>;

/// A file is a name and its bytes. A `Path` is only that name: nothing but the platform knows what
/// stands behind it.
pub trait Platform: Send + Sync {
    fn look_up(&self, name: &Path) -> Option<Entry>;

    fn read(&self, name: &Path) -> Result<Vec<u8>, Failure>;

    /// The files and folders that are directly in a folder.
    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Failure>;

    /// Writes the whole file, or leaves the old one.
    fn write(&self, name: &Path, bytes: &[u8]) -> Result<(), Failure>;

    /// For refusing before long work what [`Self::write`] would refuse after it.
    fn check_writable(&self, name: &Path) -> Result<(), Failure> {
        match name.parent().filter(|it| !it.as_os_str().is_empty()) {
            Some(folder) if !self.is_folder(folder) => {
                let cause = Message::new("file-folder-missing");
                Err(about_file("file-cannot-write", name)
                    .with("cause", cause)
                    .into())
            }
            _ => Ok(()),
        }
    }

    /// Likewise for [`Self::write_folder`], with the names of the files.
    fn check_folder_writable(&self, _name: &Path, _files: &[String]) -> Result<(), Failure> {
        Ok(())
    }

    /// Creates a folder and those above it, unless they exist.
    fn create_folder(&self, name: &Path) -> Result<(), Failure>;

    /// Writes these files, by their names, into a folder that need not exist yet.
    fn write_folder(&self, name: &Path, files: &[(String, Vec<u8>)]) -> Result<(), Failure> {
        self.create_folder(name)?;
        let write = |(file, bytes): &(String, Vec<u8>)| self.write(&name.join(file), bytes);
        files.iter().try_for_each(write)
    }

    /// Without them, a file that is written is a download, which replaces nothing. A folder goes
    /// as a zip file, and only what the user hands over can be read.
    fn has_folders(&self) -> bool {
        true
    }

    /// What a name means when it is typed in that folder.
    fn full_name(&self, folder: &Path, typed: &Path) -> PathBuf;

    /// Where dialogs start, for want of a remembered folder.
    fn documents_folder(&self) -> PathBuf;

    /// Without one, nothing is remembered between runs.
    fn settings_folder(&self) -> Option<PathBuf>;

    /// Whether a file that is dropped on the window arrives. If not, nothing may invite that.
    fn takes_drops(&self) -> bool {
        true
    }

    /// Shows the system's own chooser, which asks before it gives a [`Wanted::New`] that exists.
    /// `None` means that the user cancelled it, and any doubt of that is an error. Only for a [`Job`].
    fn choose(&self, start: PathBuf, wanted: Wanted) -> Work<Result<Option<PathBuf>, Message>>;

    /// The time since 1970 began, in UTC.
    fn now(&self) -> Duration;

    /// For a learner's numbers. Two learners are unlikely to ask in the same microsecond.
    fn fresh_seed(&self) -> u32 {
        fastrand::Rng::with_seed(self.now().as_micros() as u64).u32(1..)
    }

    /// Lets time pass. Only for a [`Job`].
    fn wait(&self, time: Duration) -> Work<()>;

    /// Begins the work and polls it to its end, without holding up a frame for more than a slice.
    fn start(&self, begin: Box<dyn FnOnce() -> Work<()> + Send>);

    /// The address of the web page that this is, if it is hosted.
    fn page_address(&self) -> Option<String>;

    /// The HTML of the web page, from which an exported page is made.
    fn player(&self) -> Result<Vec<u8>, Failure>;

    /// Whether the file is in the folder or below it, wherever links on the way to it lead.
    fn is_within(&self, folder: &Path, name: &Path) -> bool {
        name.starts_with(folder)
    }

    /// Shows an http or https address in the user's browser. Returns whether that could be tried.
    fn open_address(&self, _address: &str) -> bool {
        false
    }

    /// An element of SCORM 1.2's data model, if an LMS has opened this page.
    fn lms_read(&self, _element: &str) -> Option<String> {
        None
    }

    /// Sets elements and commits them. Returns whether the LMS has taken all that are `needed`.
    fn lms_write(&self, _needed: &Values, _optional: &Values) -> bool {
        false
    }

    fn is_folder(&self, name: &Path) -> bool {
        self.look_up(name) == Some(Entry::Folder)
    }
}

fn too_large() -> Message {
    Message::new("file-too-large").with("megabytes", (MAX_FILE_BYTES / 1_000_000) as usize)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Folder,
    /// With something that changes whenever it is saved.
    File([u128; 2]),
    /// A pipe or a device, reading which could wait for ever.
    Stream,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// A file to read or to add to, with one of these extensions.
    Existing(&'static [&'static str]),
    /// A file to write, with this extension.
    New(&'static str),
    Folder,
}

/// Why something could not be done, and whose fault it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    BadInput(Message),
    System(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::BadInput(message)
    }
}

impl From<Failure> for Message {
    fn from((Failure::BadInput(message) | Failure::System(message)): Failure) -> Self {
        message
    }
}
