//! Writing a file whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const DRAFT_PREFIX: &str = ".mathslate-";
const DRAFT_SUFFIX: &str = ".draft";
/// No file takes this long to write.
const OLDEST_LIVE_DRAFT: Duration = Duration::from_mins(10);

/// Writes a draft beside `path` and renames it, so that a failure leaves the old file.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (mut draft, target) = start_draft(path)?;
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    clear_drafts(target.parent().unwrap_or(&target));
    Ok(())
}

/// With the file that it is to replace.
pub fn start_draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    // A link keeps pointing at the file.
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = match fs::metadata(&target) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Err(ErrorKind::Unsupported.into()),
        Ok(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Err(error) if error.kind() == ErrorKind::InvalidFilename => return Err(error),
        old => old.ok(),
    };
    let draft = new_draft(target.parent().unwrap_or(&target))?;
    if let Some(old) = old {
        // Some memory sticks and network drives have no permissions to set.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok((draft, target))
}

/// It is locked for as long as its program lives, where the disk has locks.
pub fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    // Opened like any new file: a temporary file would be private to its owner.
    let draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    _ = draft.as_file().lock();
    Ok(draft)
}

/// Removes those that a killed program left.
fn clear_drafts(folder: &Path) {
    let is_abandoned = |entry: &fs::DirEntry| {
        let found = entry.metadata().ok().filter(fs::Metadata::is_file)?;
        let age = found.modified().ok()?.elapsed().unwrap_or_default();
        Some(match File::open(entry.path()).ok()?.try_lock() {
            Err(TryLockError::WouldBlock) => false,
            // An empty one may be about to be locked.
            Ok(()) if found.len() > 0 => true,
            _ => age > OLDEST_LIVE_DRAFT,
        })
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_str().is_some_and(is_draft_name);
        if is_draft && is_abandoned(&entry) == Some(true) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// The first release's drafts have no suffix. They are told from a user's `.mathslate-backup` by
/// six letters that make no word.
fn is_draft_name(name: &str) -> bool {
    name.strip_prefix(DRAFT_PREFIX).is_some_and(|rest| {
        let is_random = rest.len() == 6
            && rest.bytes().all(|it| it.is_ascii_alphanumeric())
            && rest[1..].contains(|it: char| it.is_ascii_uppercase())
            && rest.contains(|it: char| it.is_ascii_lowercase());
        is_random || rest.ends_with(DRAFT_SUFFIX)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_clears_away_only_abandoned_drafts() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["aB3xYz.draft", "aB3xYz", "backup"];
        let paths = names.map(|it| folder.path().join(format!(".mathslate-{it}")));
        for path in &paths {
            fs::write(path, "half a file").unwrap();
        }
        let mut live = new_draft(folder.path()).unwrap();
        live.write_all(b"being written").unwrap();
        replace(&folder.path().join("a.png"), b"whole").unwrap();
        assert_eq!(paths.map(|it| it.exists()), [false, false, true]);
        assert!(live.path().exists());
    }
}
