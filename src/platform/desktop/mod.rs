//! The platform of the desktop program: a disk, threads and the system's file chooser.

pub(super) mod display;
mod drafts;
mod file_names;
#[cfg(target_os = "linux")]
mod portal;
#[cfg(not(target_os = "linux"))]
mod system_chooser;
#[cfg(target_os = "linux")]
mod zenity;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};
use std::{env, thread};

use self::display::Display;
use self::drafts::{new_draft, replace, start_draft};
#[cfg(target_os = "linux")]
use self::portal::Chooser;
#[cfg(not(target_os = "linux"))]
use self::system_chooser::Chooser;
use super::{Entry, Failure, MAX_FILE_BYTES, Platform, Wanted, Work, too_large};
use crate::document::about_file;
use crate::scene::slices::{end_slice, finish};
use crate::text::{Lang, Message};

/// Where the web page may be, from the program's folder: in `target/web`, from a build for this
/// machine or for a named one, and in a Unix package, a macOS bundle, or Windows' archive, which
/// has one program beside the page and one in `bin`.
const PLAYER_FOLDERS: [&str; 6] = [
    "../web",
    "../../web",
    "../share/mathslate",
    "../Resources",
    "",
    "..",
];

/// By default it has no settings and no chooser, as suits the command line.
#[derive(Default)]
pub struct Desktop {
    pub settings_folder: Option<PathBuf>,
    pub chooser: Option<Arc<Chooser>>,
}

impl Desktop {
    pub fn for_window() -> Self {
        let chosen = env::var_os("MATHSLATE_SETTINGS_DIR").filter(|folder| !folder.is_empty());
        let usual = || Some(dirs::config_dir()?.join("mathslate"));
        Self {
            settings_folder: chosen.map(PathBuf::from).or_else(usual),
            chooser: Some(Arc::default()),
        }
    }

    /// For a failure of a program that was started from the Finder, and so has nowhere to print.
    #[cfg(target_os = "macos")]
    pub fn alert(words: &str) {
        if !io::IsTerminal::is_terminal(&io::stderr()) {
            let alert = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
            alert.set_title("Mathslate").set_description(words).show();
        }
    }

    /// With the decimal mark of the system's region.
    pub fn system_lang() -> Lang {
        let preferred: Vec<_> = sys_locale::get_locales().collect();
        Lang::of_system(|name| env::var(name).ok(), &preferred)
    }
}

impl Platform for Desktop {
    fn look_up(&self, path: &Path) -> Option<Entry> {
        let found = fs::metadata(path).ok()?;
        let saved = found.modified().unwrap_or(UNIX_EPOCH);
        let saved = saved.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(match found.file_type() {
            kind if kind.is_dir() => Entry::Folder,
            kind if kind.is_file() => Entry::File([saved.as_nanos(), found.len().into()]),
            _ => Entry::Stream,
        })
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Failure> {
        let read_within_limit = || {
            if path.is_dir() {
                return Err(ErrorKind::IsADirectory.into());
            }
            let file = File::open(path)?;
            let mut bytes = Vec::new();
            // A pipe or a device has no length, so the limit holds while reading too.
            if file.metadata()?.len() > MAX_FILE_BYTES
                || file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES
            {
                return Err(ErrorKind::FileTooLarge.into());
            }
            Ok(bytes)
        };
        read_within_limit().map_err(|error: io::Error| {
            let cause = match error.kind() {
                ErrorKind::NotFound => Message::new("file-missing").into(),
                ErrorKind::FileTooLarge => too_large().into(),
                _ => explain(&error),
            };
            naming("file-cannot-read", path, cause)
        })
    }

    fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Failure> {
        let listed = fs::read_dir(folder).and_then(|all| all.map(|it| Ok(it?.path())).collect());
        listed.map_err(|error| naming("file-cannot-read", folder, explain(&error)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        replace(path, bytes).map_err(|error| naming("file-cannot-write", path, explain(&error)))
    }

    fn check_writable(&self, path: &Path) -> Result<(), Failure> {
        let tried = start_draft(path).map(drop);
        tried.map_err(|error| naming("file-cannot-write", path, explain(&error)))
    }

    fn check_folder_writable(&self, path: &Path, files: &[String]) -> Result<(), Failure> {
        if path.is_dir() {
            return (files.iter()).try_for_each(|it| self.check_writable(&path.join(it)));
        }
        let try_nearest = || {
            let path = std::path::absolute(path)?;
            match path.ancestors().find(|it| it.exists()) {
                Some(file) if file == path => Err(ErrorKind::AlreadyExists.into()),
                nearest => new_draft(nearest.unwrap_or(&path)).map(drop),
            }
        };
        try_nearest().map_err(|error| naming("file-cannot-write", path, explain(&error)))
    }

    fn create_folder(&self, path: &Path) -> Result<(), Failure> {
        fs::create_dir_all(path).map_err(|error| naming("file-cannot-write", path, explain(&error)))
    }

    fn full_name(&self, folder: &Path, typed: &Path) -> PathBuf {
        let path = match typed.strip_prefix("~").ok().zip(dirs::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => folder.join(typed),
        };
        // On Windows a canonical path is ugly, so it is only for getting rid of `..`.
        let climbs = path.components().any(|part| part == Component::ParentDir);
        let parent = path.parent().filter(|_| climbs);
        match parent.and_then(|it| Some((it.canonicalize().ok()?, path.file_name()?))) {
            Some((parent, name)) => parent.join(name),
            None => std::path::absolute(&path).unwrap_or(path),
        }
    }

    fn documents_folder(&self) -> PathBuf {
        let mut usual = dirs::document_dir().into_iter().chain(dirs::home_dir());
        usual.find(|it| it.is_dir()).unwrap_or_else(env::temp_dir)
    }

    fn settings_folder(&self) -> Option<PathBuf> {
        self.settings_folder.clone()
    }

    fn choose(&self, start: PathBuf, wanted: Wanted) -> Work<Result<Option<PathBuf>, Message>> {
        let chooser = self.chooser.clone();
        Box::pin(async move {
            let chooser = chooser.ok_or_else(|| Message::new("files-no-chooser"))?;
            let folder = start.ancestors().find(|it| it.is_dir()).unwrap_or(&start);
            let name = start.file_name().unwrap_or_default().to_string_lossy();
            Box::pin(chooser.show(folder, &name, wanted)).await
        })
    }

    fn takes_drops(&self) -> bool {
        // winit has no drag and drop there, and lends its connection only as a raw pointer.
        Display::in_use() != Display::Wayland
    }

    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn wait(&self, time: Duration) -> Work<()> {
        thread::sleep(time);
        Box::pin(end_slice())
    }

    fn start(&self, begin: Box<dyn FnOnce() -> Work<()> + Send>) {
        // If the thread cannot start, the work is dropped, which its job reports.
        _ = thread::Builder::new().spawn(|| finish(begin()));
    }

    fn is_within(&self, folder: &Path, path: &Path) -> bool {
        match [&Path::new(".").join(folder), path].map(fs::canonicalize) {
            [Ok(folder), Ok(path)] => path.starts_with(folder),
            _ => false,
        }
    }

    fn open_address(&self, address: &str) -> bool {
        // Only a window that can show the system's chooser has a user to show a browser to.
        self.chooser.is_some() && open::that_detached(address).is_ok()
    }

    fn page_address(&self) -> Option<String> {
        None
    }

    fn player(&self) -> Result<Vec<u8>, Failure> {
        if let Some(named) = env::var_os("MATHSLATE_PLAYER").filter(|it| !it.is_empty()) {
            let explained = |failure: Failure| {
                Message::new("page-not-at-variable").with("cause", Message::from(failure))
            };
            return Ok(self.read(named.as_ref()).map_err(explained)?);
        }
        let program = env::current_exe().and_then(fs::canonicalize);
        self.read(&find_player(&program.unwrap_or_default())?)
    }
}

fn find_player(program: &Path) -> Result<PathBuf, Failure> {
    let folder = program.parent();
    let places = PLAYER_FOLDERS.iter();
    let mut places = places.filter_map(|it| Some(folder?.join(it).join("mathslate.html")));
    let found = places.find(|it| it.is_file());
    found.ok_or_else(|| Failure::System(Message::new("page-not-built")))
}

fn explain(error: &io::Error) -> Failure {
    let bad_input = |key| Failure::BadInput(Message::new(key));
    let system = |key| Failure::System(Message::new(key));
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => bad_input("file-folder-missing"),
        ErrorKind::IsADirectory => bad_input("file-is-folder"),
        ErrorKind::AlreadyExists => bad_input("file-is-not-folder"),
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => bad_input("file-bad-name"),
        ErrorKind::Unsupported => bad_input("file-not-ordinary"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => system("file-forbidden"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            system("file-disk-full")
        }
        _ => Failure::System(Message::new("file-system-error").with("error", error.to_string())),
    }
}

fn naming(key: &'static str, path: &Path, failure: Failure) -> Failure {
    match failure {
        Failure::BadInput(cause) => Failure::BadInput(about_file(key, path).with("cause", cause)),
        Failure::System(cause) => Failure::System(about_file(key, path).with("cause", cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn read(path: &Path) -> Result<Vec<u8>, Failure> {
        Desktop::default().read(path)
    }

    fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        Desktop::default().write(path, bytes)
    }

    #[test]
    fn a_write_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        write(&path, b"a long first version").unwrap();
        write(&path, b"second").unwrap();
        assert_eq!(read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_check_foretells_the_write_and_leaves_nothing() {
        let (folder, disk) = (tempfile::tempdir().unwrap(), Desktop::default());
        assert_eq!(disk.check_writable(&folder.path().join("a.png")), Ok(()));
        assert_eq!(
            disk.check_folder_writable(&folder.path().join("b/c"), &[]),
            Ok(())
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);

        fs::create_dir(folder.path().join("folder.png")).unwrap();
        fs::write(folder.path().join("file"), "").unwrap();
        for name in ["folder.png", "file/a.png", "none/a.png", &"a".repeat(300)] {
            let path = folder.path().join(name);
            let refusal = disk.check_writable(&path).unwrap_err();
            assert_eq!(write(&path, b"new"), Err(refusal));
        }
        for path in ["file", "file/inner"].map(|it| folder.path().join(it)) {
            let refusal = disk.check_folder_writable(&path, &[]).unwrap_err();
            assert_eq!(disk.create_folder(&path), Err(refusal));
        }
    }

    #[test]
    fn a_read_only_file_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.toml");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(matches!(write(&path, b"new"), Err(Failure::System(_))));
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    fn errors_name_the_file_and_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let huge = folder.path().join("huge.png");
        File::create(&huge)
            .unwrap()
            .set_len(MAX_FILE_BYTES + 1)
            .unwrap();
        let lost = folder.path().join("nowhere/a.png");
        for (failure, words) in [
            (read(&huge).unwrap_err(), ["huge.png", "64 MB"]),
            (read(&lost).unwrap_err(), ["a.png", "no such file"]),
            (
                write(&lost, b"").unwrap_err(),
                ["a.png", "folder does not exist"],
            ),
        ] {
            let text = Message::from(failure).text(Lang::English);
            assert!(words.iter().all(|word| text.contains(word)), "{text}");
        }
    }

    #[test]
    fn the_page_is_found_from_the_program_or_how_to_get_it_is_said() {
        for [program, page] in [
            ["target/release/mathslate", "target/web"],
            [
                "target/x86_64-pc-windows-gnu/release/mathslate",
                "target/web",
            ],
            ["usr/bin/mathslate", "usr/share/mathslate"],
            ["unpacked/here/mathslate", "unpacked/here"],
            ["unpacked/here/bin/mathslate", "unpacked/here"],
            ["A.app/Contents/MacOS/mathslate", "A.app/Contents/Resources"],
        ] {
            let root = tempfile::tempdir().unwrap();
            let [program, page] = [program, page].map(|it| root.path().join(it));
            fs::create_dir_all(program.parent().unwrap()).unwrap();
            let advice = Message::from(find_player(&program).unwrap_err());
            assert!(advice.text(Lang::English).contains("web/build"));
            fs::create_dir_all(&page).unwrap();
            fs::write(page.join("mathslate.html"), "page").unwrap();
            assert_eq!(read(&find_player(&program).unwrap()).unwrap(), b"page");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
        fs::write(&file, "old").unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
    }
}
