//! The file chooser on Linux: the desktop's portal. rfd is not used here, since it answers a
//! failure as it does Cancel, and waits for ever on a portal that has died.

use std::path::{Path, PathBuf};
use std::pin::pin;
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use ashpd::desktop::ResponseError;
use ashpd::desktop::file_chooser::{FileFilter, SelectedFiles};
use ashpd::zbus::{self, Connection, fdo::DBusProxy};
use ashpd::{Error, PortalError, WindowIdentifier};
use futures_lite::{StreamExt, future};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use super::{file_names::path_at, zenity};
use crate::platform::Wanted;
use crate::scene::slices::end_slice;
use crate::text::Message;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const POLL_INTERVAL: Duration = Duration::from_millis(15);

#[derive(Default)]
pub struct Chooser {
    parent: OnceLock<Weak<Window>>,
}

impl Chooser {
    pub fn belong_to(&self, window: &Arc<Window>) {
        _ = self.parent.set(Arc::downgrade(window));
    }

    /// Dropping the future closes the chooser.
    pub(super) async fn show(
        &self,
        folder: &Path,
        name: &str,
        wanted: Wanted,
    ) -> Result<Option<PathBuf>, Message> {
        // Its handles must outlive the request.
        let window = self.parent.get().and_then(Weak::upgrade);
        let Ok(bus) = in_slices(Connection::session()).await else {
            return zenity::show(folder, name, wanted).await;
        };
        let asked = ask(&bus, window.as_deref(), folder, name, wanted);
        match in_slices(future::or(asked, until_portal_ends(&bus))).await {
            Ok(files) => {
                let address = files.uris().first();
                let address = address
                    .ok_or_else(|| Message::new("chooser-no-file"))?
                    .as_str();
                let is_far = || Message::new("chooser-not-local").with("address", address);
                path_at(address).map(Some).ok_or_else(is_far)
            }
            Err(Error::Response(ResponseError::Cancelled)) => Ok(None),
            // A chooser that has crashed gives this, but so does Escape in some.
            Err(Error::Response(_) | Error::NoResponse) => Err(Message::new("chooser-no-file")),
            Err(error) => zenity::show(folder, name, wanted).await.map_err(|cause| {
                if cause.key() == "files-no-chooser" && !is_absent(&error) {
                    Message::new("chooser-failed").with("detail", detail(&error))
                } else {
                    cause
                }
            }),
        }
    }
}

async fn ask(
    bus: &Connection,
    window: Option<&Window>,
    folder: &Path,
    name: &str,
    wanted: Wanted,
) -> Result<SelectedFiles, Error> {
    let (parent, bus) = (identify(window).await, Some(bus.clone()));
    let request = if let Wanted::New(extension) = wanted {
        let request = SelectedFiles::save_file()
            .connection(bus)
            .identifier(parent);
        let request = request.filter(filter(&extension.to_uppercase(), &[extension]));
        let request = request.title("Mathslate").modal(true).current_name(name);
        request.current_folder(folder)?.send().await?
    } else {
        let request = SelectedFiles::open_file()
            .connection(bus)
            .identifier(parent);
        let request = match wanted {
            Wanted::Existing(extensions) => request.filter(filter("Mathslate", extensions)),
            _ => request.directory(true),
        };
        let request = request.title("Mathslate").modal(true);
        request.current_folder(folder)?.send().await?
    };
    request.response()
}

async fn identify(window: Option<&Window>) -> Option<WindowIdentifier> {
    let surface = window?.window_handle().ok()?.as_raw();
    let display = window?.display_handle().ok()?.as_raw();
    WindowIdentifier::from_raw_handle(&surface, Some(&display)).await
}

fn filter(name: &str, extensions: &[&str]) -> FileFilter {
    let add = |filter: FileFilter, it| filter.glob(&format!("*.{it}"));
    extensions.iter().fold(FileFilter::new(name), add)
}

async fn until_portal_ends(bus: &Connection) -> Result<SelectedFiles, Error> {
    let bus = DBusProxy::new(bus).await?;
    // The name, with no new owner.
    let ended = [(0, PORTAL), (2, "")];
    let mut endings = bus.receive_name_owner_changed_with_args(&ended).await?;
    endings.next().await;
    Err(Error::NoResponse)
}

/// A job's thread polls without a pause, and sees that it is cancelled only between slices.
async fn in_slices<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(outcome) = future::poll_once(&mut work).await {
            return outcome;
        }
        pause().await;
    }
}

pub(super) async fn pause() {
    std::thread::sleep(POLL_INTERVAL);
    end_slice().await;
}

fn is_absent(error: &Error) -> bool {
    match error {
        Error::Portal(PortalError::ZBus(zbus::Error::MethodError(name, ..))) => {
            name.contains("Unknown")
        }
        _ => matches!(error, Error::PortalNotFound(_)),
    }
}

fn detail(error: &Error) -> String {
    match error {
        Error::Portal(PortalError::ZBus(zbus::Error::MethodError(_, Some(words), _))) => {
            words.clone()
        }
        _ => error.to_string(),
    }
}
