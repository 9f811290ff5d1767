//! The file chooser of a Linux desktop that has no portal.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::{file_names::path_of_bytes, portal::pause};
use crate::platform::Wanted;
use crate::text::Message;

/// Dropping it closes the chooser.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// It exits with 1 both for Cancel and for a failure, so it never counts as cancelled.
pub async fn show(folder: &Path, name: &str, wanted: Wanted) -> Result<Option<PathBuf>, Message> {
    let filter = |extensions: &[&str]| format!("--file-filter=*.{}", extensions.join(" *."));
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title=Mathslate", "--filename"]);
    match wanted {
        Wanted::Existing(extensions) => command.arg(folder.join("")).arg(filter(extensions)),
        Wanted::New(extension) => (command.arg(folder.join(name)))
            .args(["--save", "--confirm-overwrite"])
            .arg(filter(&[extension])),
        Wanted::Folder => command.arg(folder.join("")).arg("--directory"),
    };
    let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut running = Running(started.map_err(|_| Message::new("files-no-chooser"))?);
    let has_succeeded = loop {
        match running.0.try_wait() {
            Ok(None) => pause().await,
            ended => break ended.is_ok_and(|it| it.is_some_and(|it| it.success())),
        }
    };
    let mut printed = Vec::new();
    if let Some(mut output) = running.0.stdout.take().filter(|_| has_succeeded) {
        _ = output.read_to_end(&mut printed);
    }
    printed.pop_if(|it| *it == b'\n');
    if printed.is_empty() {
        return Err(Message::new("chooser-no-file"));
    }
    Ok(Some(path_of_bytes(printed)))
}
