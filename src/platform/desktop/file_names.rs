//! Files as other programs name them.

use std::path::PathBuf;

use super::Desktop;

/// Each is looked for on the disk before the frame goes on.
const MOST_PASTED_FILES: usize = 1000;

impl Desktop {
    /// The files that a file manager has put on the clipboard, if the text is nothing but those.
    pub fn files_listed(&self, text: &str) -> Option<Vec<PathBuf>> {
        let is_heading = |line| ["", "x-special/nautilus-clipboard", "copy", "cut"].contains(&line);
        let lines = text.lines().filter(|line| !is_heading(*line));
        let file = |line: &str| {
            let path = path_at(line).unwrap_or_else(|| line.trim_matches('"').into());
            (path.is_absolute() && path.is_file()).then_some(path)
        };
        let files: Option<Vec<_>> = lines.take(MOST_PASTED_FILES + 1).map(file).collect();
        files.filter(|it| (1..=MOST_PASTED_FILES).contains(&it.len()))
    }
}

/// Of a `file:` address on this computer.
pub fn path_at(address: &str) -> Option<PathBuf> {
    let path = address.strip_prefix("file://")?;
    let path = path.strip_prefix("localhost").unwrap_or(path);
    let bytes = percent_encoding::percent_decode_str(path).collect();
    path.starts_with('/').then(|| path_of_bytes(bytes))
}

#[cfg(unix)]
pub fn path_of_bytes(bytes: Vec<u8>) -> PathBuf {
    use std::os::unix::ffi::OsStringExt;
    std::ffi::OsString::from_vec(bytes).into()
}

/// A drive's letter follows the first slash.
#[cfg(not(unix))]
fn path_of_bytes(bytes: Vec<u8>) -> PathBuf {
    let text = String::from_utf8(bytes).unwrap_or_default();
    text.trim_start_matches('/').into()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_copied_file_is_known_however_it_is_written_and_other_text_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let (file, at) = (folder.path().join("año 1.md"), folder.path().display());
        std::fs::write(&file, "").unwrap();
        let listed = |text: &str| Desktop::default().files_listed(text);
        for text in [
            format!("{at}/año 1.md"),
            format!("\"{at}/año 1.md\""),
            format!("file://{at}/a%C3%B1o%201.md\r\n"),
            format!("x-special/nautilus-clipboard\ncopy\nfile://localhost{at}/año%201.md\n"),
        ] {
            assert_eq!(listed(&text), Some(vec![file.clone()]), "{text}");
        }
        let many = |count| listed(&format!("{at}/año 1.md\n").repeat(count));
        assert_eq!(many(30).unwrap().len(), 30);
        assert_eq!(many(MOST_PASTED_FILES + 1), None);
        for text in [
            String::new(),
            "Cargo.toml".to_owned(),
            "file://%00%FF%".to_owned(),
            "file:///%00%FF%".to_owned(),
            at.to_string(),
            format!("{at}/año 1.md\nand some words"),
            format!("file://{at}/año%201.md#a-link"),
            format!("file://elsewhere{at}/año%201.md"),
        ] {
            assert_eq!(listed(&text), None, "{text}");
        }
    }
}
