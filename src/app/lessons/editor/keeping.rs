//! Unsaved drafts, kept beside the settings so that they outlive the window. Each has a file of its
//! own: a line of JSON and then its text. An empty file is free for another.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Editor, Filing};
use crate::document::lesson::draft::Draft;
use crate::platform::{Entry, Platform};

const FORMAT: u32 = 1;
const MOST_DRAFTS: usize = 200;

#[derive(Default)]
pub struct Keeping {
    /// Its file, as this window left it.
    slot: Option<(PathBuf, Option<Entry>)>,
    /// Whether the draft has changed since.
    pub is_due: bool,
    /// Whether there was no place or no room for all of it.
    pub has_failed: bool,
}

#[derive(Serialize, Deserialize)]
struct Head {
    format: u32,
    step: usize,
    filing: Filing,
}

fn slots(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (1..=MOST_DRAFTS).map(|number| folder.join(format!("draft-{number}.txt")))
}

/// One that cannot be read is left where it is.
pub fn recall(platform: &dyn Platform) -> Vec<Editor> {
    let Some(folder) = platform.settings_folder() else {
        return Vec::new();
    };
    let read = |(path, entry): (PathBuf, Entry)| {
        let bytes = matches!(entry, Entry::File(_)).then(|| platform.read(&path).ok())??;
        let (head, text) = str::from_utf8(&bytes).ok()?.split_once('\n')?;
        let head = serde_json::from_str::<Head>(head)
            .ok()
            .filter(|it| it.format == FORMAT)?;
        let mut editor = Editor::new(Draft::new(text), head.filing);
        editor.filing.compare(&editor.draft);
        editor.keeping.slot = Some((path, Some(entry)));
        editor.go_to(head.step);
        Some(editor)
    };
    let taken = slots(&folder).map_while(|path| platform.look_up(&path).map(|entry| (path, entry)));
    taken.filter_map(read).collect()
}

impl Editor {
    /// Whether closing the window now would lose any of it.
    pub(super) fn is_at_risk(&self) -> bool {
        self.filing.is_unsaved && (self.keeping.is_due || self.keeping.has_failed)
    }

    pub(super) fn keep(&mut self, platform: &dyn Platform) {
        if !std::mem::take(&mut self.keeping.is_due) {
            return;
        }
        // Another window has taken it over, and what it wrote there must stay.
        self.keeping
            .slot
            .take_if(|(path, entry)| platform.look_up(path) != *entry);
        if !self.filing.is_unsaved {
            if let Some((path, _)) = self.keeping.slot.take() {
                _ = platform.write(&path, b"");
            }
            return self.keeping.has_failed = false;
        }
        self.keeping.has_failed = self.write_to_slot(platform, &self.draft.file()).is_none();
        if self.keeping.has_failed {
            self.write_to_slot(platform, &self.draft.without_pictures().file());
        }
    }

    fn write_to_slot(&mut self, platform: &dyn Platform, text: &str) -> Option<()> {
        let folder = platform.settings_folder()?;
        let is_free = |path: &PathBuf| match platform.look_up(path) {
            Some(Entry::File(_)) => platform.read(path).is_ok_and(|it| it.is_empty()),
            other => other.is_none(),
        };
        let own = self.keeping.slot.as_ref().map(|(path, _)| path.clone());
        let path = own.or_else(|| slots(&folder).find(is_free))?;
        let mut head = Head {
            format: FORMAT,
            step: self.place,
            filing: self.filing.clone(),
        };
        // JSON is text, which a path need not be.
        head.filing.path.take_if(|it| it.to_str().is_none());
        let kept = format!("{}\n{text}", serde_json::to_string(&head).ok()?);
        platform.create_folder(&folder).ok()?;
        platform.write(&path, kept.as_bytes()).ok()?;
        let entry = platform.look_up(&path);
        self.keeping.slot = Some((path, entry));
        Some(())
    }
}
