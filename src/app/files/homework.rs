//! Handouts and results as files, for the window and the command line alike.

use std::path::{Path, PathBuf};

use crate::document::homework::{Handout, Pile, RESULT_EXTENSION, holds_code};
use crate::document::{decode, ends_in, in_file};
use crate::export::{scorm_package, web_page};
use crate::platform::{Entry, Failure, Platform};
use crate::scene::slices::end_slice;
use crate::text::Message;

/// What is read in a folder: result files, and what a form, a mail or an LMS saves a code in.
const TEXT_EXTENSIONS: &[&str] = &[RESULT_EXTENSION, "txt", "html", "htm", "csv", "tsv", "eml"];
/// An LMS gives each student a folder inside the class's.
const MOST_DEPTH: usize = 3;
const MOST_FILES: usize = 5000;

/// A file of homework that is ready to be written.
#[derive(Clone)]
pub enum Parcel {
    Page(Handout),
    /// With its title.
    Package(Handout, String),
    Result(String),
    Table(Vec<u8>),
}

impl Parcel {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Page(_) => "html",
            Self::Package(..) => "zip",
            Self::Result(_) => RESULT_EXTENSION,
            Self::Table(_) => "csv",
        }
    }

    pub async fn write(&self, platform: &dyn Platform, path: &Path) -> Result<(), Failure> {
        platform.check_writable(path)?;
        let page = |handout: &Handout| {
            Ok::<_, Failure>(web_page(&platform.player()?, &handout.clone().link())?)
        };
        let bytes = match self {
            Self::Page(handout) => page(handout)?,
            Self::Package(handout, title) => scorm_package(page(handout)?, title)?,
            Self::Result(text) => text.clone().into(),
            Self::Table(bytes) => bytes.clone(),
        };
        end_slice().await;
        platform.write(path, &bytes)
    }
}

/// Whether what is opened is meant for the class's table, rather than as a setup or a lesson.
pub fn is_for_class(platform: &dyn Platform, path: &Path) -> bool {
    let has_code = || {
        let text = platform.read(path).ok().and_then(|it| decode(&it).ok());
        text.is_some_and(|it| holds_code(&it))
    };
    let is_file = matches!(platform.look_up(path), Some(Entry::File(_)));
    platform.is_folder(path)
        || is_file
            && (ends_in(path, &[RESULT_EXTENSION]) || ends_in(path, TEXT_EXTENSIONS) && has_code())
}

/// Goes through every file and folder, whatever is wrong with the earlier ones. A file is called by
/// its name from the folder that was given.
pub async fn read_results(platform: &dyn Platform, paths: &[PathBuf]) -> Pile {
    let name = |path: &Path| PathBuf::from(path.file_name().unwrap_or(path.as_os_str()));
    let given = paths.iter().rev().map(|it| (it.clone(), name(it), 0));
    let (mut waiting, mut pile) = (given.collect::<Vec<_>>(), Pile::default());
    for _ in 0..MOST_FILES {
        let Some((path, shown, depth)) = waiting.pop() else {
            return pile;
        };
        match platform.look_up(&path) {
            Some(Entry::Folder) if depth < MOST_DEPTH => {
                let mut inside = platform.list(&path).unwrap_or_else(|failure| {
                    pile.refuse(failure.into());
                    Vec::new()
                });
                inside.retain(|it| !name(it).to_string_lossy().starts_with('.'));
                inside.sort();
                if inside.is_empty() && depth == 0 {
                    pile.refuse(in_file(&shown, Message::new("result-empty-folder")));
                }
                let folder = if depth == 0 { PathBuf::new() } else { shown };
                waiting.extend(
                    inside
                        .into_iter()
                        .rev()
                        .map(|it| (it.clone(), folder.join(name(&it)), depth + 1)),
                );
            }
            Some(Entry::Folder) => pile.refuse(in_file(&shown, Message::new("result-too-deep"))),
            found
                if found == Some(Entry::Stream)
                    || depth > 0 && !ends_in(&path, TEXT_EXTENSIONS) =>
            {
                pile.refuse(in_file(&shown, Message::new("result-none-in-file")));
            }
            _ => match platform.read(&path) {
                Ok(bytes) => pile.read_file(&shown, &bytes),
                Err(failure) => pile.refuse(failure.into()),
            },
        }
        end_slice().await;
    }
    if !waiting.is_empty() {
        pile.refuse(Message::new("result-too-many-files").with("most", MOST_FILES));
    }
    pile
}

/// Words of a user's, as a name that is safe on every system.
pub fn stem_from(words: &str) -> String {
    let parts = words
        .split(|it: char| !it.is_alphanumeric())
        .filter(|it| !it.is_empty());
    let stem: String = parts
        .collect::<Vec<_>>()
        .join("-")
        .chars()
        .take(60)
        .collect();
    match stem.trim_end_matches('-') {
        "" => "mathslate".to_owned(),
        stem => stem.to_owned(),
    }
}
