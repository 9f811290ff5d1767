//! The file chooser of Windows and macOS.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use rfd::FileDialog;
use winit::window::Window;

use crate::platform::Wanted;
use crate::scene::slices::end_slice;
use crate::text::Message;

#[derive(Default)]
pub struct Chooser {
    with_parent: OnceLock<FileDialog>,
    /// rfd answers a failure as it does Cancel. Only a chooser that has appeared, and so taken the
    /// focus from the window, can have been cancelled.
    took_focus: AtomicBool,
}

impl Chooser {
    /// Call it on the window's own thread, the only one to which winit gives its handle.
    pub fn belong_to(&self, window: &Arc<Window>) {
        _ = self
            .with_parent
            .set(FileDialog::new().set_parent(&**window));
    }

    pub fn note_lost_focus(&self) {
        self.took_focus.store(true, Relaxed);
    }

    pub(super) async fn show(
        &self,
        folder: &Path,
        name: &str,
        wanted: Wanted,
    ) -> Result<Option<PathBuf>, Message> {
        // Once it is open, cancelling the job cannot close it.
        end_slice().await;
        self.took_focus.store(false, Relaxed);
        let dialog = self.with_parent.get().cloned().unwrap_or_default();
        let dialog = dialog.set_directory(folder);
        let chosen = match wanted {
            Wanted::Existing(extensions) => dialog.add_filter("Mathslate", extensions).pick_file(),
            Wanted::New(extension) => dialog
                .add_filter(extension.to_uppercase(), &[extension])
                .set_file_name(name)
                .save_file(),
            Wanted::Folder => dialog.pick_folder(),
        };
        if chosen.is_none() && !self.took_focus.load(Relaxed) {
            return Err(Message::new("chooser-no-file"));
        }
        Ok(chosen)
    }
}
