//! Reading within a limit, and writing whole or not at all.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::Path,
};

use crate::{document::Problem, text::Message};

/// Nobody reads a longer list of problems.
const MOST_LINES: usize = 100;

/// Above the largest picture that Mathslate writes.
const MAX_FILE_BYTES: u64 = 64_000_000;

/// Why something could not be done, and whose fault it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    BadInput(Message),
    System(Message),
}

impl Failure {
    pub fn message(&self) -> &Message {
        let (Self::BadInput(message) | Self::System(message)) = self;
        message
    }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::BadInput(message)
    }
}

/// `cause`, with the file's name in front.
pub fn in_file(path: &Path, cause: Message) -> Message {
    about("file-problem", path, cause)
}

/// Each problem as `file:line: cause`, on a line of its own.
pub fn at_lines(path: &Path, problems: &[Problem]) -> Message {
    one_per_line(problems.iter().map(|problem| {
        about("file-at-line", path, problem.cause.clone()).with("line", problem.line.to_string())
    }))
}

pub fn one_per_line(messages: impl IntoIterator<Item = Message>) -> Message {
    let mut messages = messages.into_iter();
    let mut lines: Vec<_> = messages.by_ref().take(MOST_LINES).collect();
    match messages.count() {
        0 => {}
        count => lines.push(Message::new("file-more-problems").with("count", count)),
    }
    let join = |rest, first| {
        Message::new("file-lines")
            .with("first", first)
            .with("rest", rest)
    };
    let all = lines.into_iter().rev().reduce(join);
    all.unwrap_or_else(|| Message::new("file-more-problems").with("count", 0))
}

fn about(key: &'static str, path: &Path, cause: Message) -> Message {
    Message::new(key)
        .with("file", path.display().to_string())
        .with("cause", cause)
}

/// # Errors
/// If the file is missing, unreadable or far too large. The message names it.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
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
            ErrorKind::FileTooLarge => Message::new("file-too-large")
                .with("megabytes", (MAX_FILE_BYTES / 1_000_000) as usize)
                .into(),
            _ => explain(&error),
        };
        naming("file-cannot-read", path, cause)
    })
}

/// Writes a temporary file beside `path` and renames it, so that a failure leaves the old file.
///
/// # Errors
/// If the folder is missing, read-only or full. The message names the file.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    replace(path, bytes).map_err(|error| naming("file-cannot-write", path, explain(&error)))
}

/// Creates a folder and those above it, unless they exist.
///
/// # Errors
/// As [`write()`].
pub fn create_folder(path: &Path) -> Result<(), Failure> {
    fs::create_dir_all(path).map_err(|error| naming("file-cannot-write", path, explain(&error)))
}

/// For refusing before long work rather than after it.
///
/// # Errors
/// If the file's folder does not exist.
pub fn check_folder_of(path: &Path) -> Result<(), Failure> {
    if folder_of(path).is_dir() {
        return Ok(());
    }
    Err(about(
        "file-cannot-write",
        path,
        Message::new("file-folder-missing"),
    )
    .into())
}

fn folder_of(path: &Path) -> &Path {
    let named = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    named.unwrap_or(Path::new("."))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link keeps pointing at the file.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Err(ErrorKind::Unsupported.into()),
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        _ => {}
    }
    // Opened like any new file: a temporary file would be private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".mathslate-")
        .make_in(folder_of(&target), |path| File::create_new(path))?;
    if let Some(old) = old {
        // Some memory sticks and network drives have no permissions to set.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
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
        Failure::BadInput(cause) => Failure::BadInput(about(key, path, cause)),
        Failure::System(cause) => Failure::System(about(key, path, cause)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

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
            let text = failure.message().text(Lang::English);
            assert!(words.iter().all(|word| text.contains(word)), "{text}");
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
