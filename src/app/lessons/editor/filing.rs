//! A draft and the file that it came from or is saved to, which something else may change meanwhile.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Editor;
use crate::document::lesson::draft::Draft;
use crate::document::{MAX_TEXT_BYTES, in_file};
use crate::platform::{Entry, Platform};
use crate::text::Message;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Filing {
    pub path: Option<PathBuf>,
    /// A checksum of the draft as it was opened or last saved.
    untouched: u32,
    /// Likewise of the file's bytes, which may be in another encoding.
    on_disk: u32,
    #[serde(skip)]
    seen: Option<Entry>,
    #[serde(skip)]
    pub is_unsaved: bool,
    /// Whether the file has changed since, so that saving would destroy someone's work.
    #[serde(skip)]
    pub is_overtaken: bool,
}

impl Filing {
    pub fn new(draft: &Draft, file: Option<(&Path, &[u8])>) -> Self {
        Self {
            path: file.map(|(path, _)| path.to_owned()),
            untouched: crc32fast::hash(draft.file().as_bytes()),
            on_disk: file.map_or(0, |(_, bytes)| crc32fast::hash(bytes)),
            ..Self::default()
        }
    }

    pub fn compare(&mut self, draft: &Draft) {
        self.is_unsaved = crc32fast::hash(draft.file().as_bytes()) != self.untouched;
    }
}

impl Editor {
    pub(super) fn of_file(platform: &dyn Platform, path: &Path) -> Result<Self, Message> {
        let bytes = platform.read(path)?;
        let draft = Draft::from_file(&bytes).map_err(|cause| in_file(path, cause))?;
        Ok(Self::of(draft, Some((path, &bytes))))
    }

    pub(super) fn of(mut draft: Draft, file: Option<(&Path, &[u8])>) -> Self {
        draft.head_lone_step();
        let filing = Filing::new(&draft, file);
        Self::new(draft, filing)
    }

    /// Takes in what another program has saved, unless there are changes here too.
    pub(super) fn follow_file(&mut self, platform: &dyn Platform) {
        let Some(path) = self.filing.path.clone().filter(|_| platform.has_folders()) else {
            return;
        };
        let entry = platform.look_up(&path);
        if std::mem::replace(&mut self.filing.seen, entry) == entry {
            return;
        }
        // An editor empties or removes a file on the way to saving it.
        let is_file = matches!(entry, Some(Entry::File(_)));
        let bytes = is_file.then(|| platform.read(&path).ok()).flatten();
        let bytes = bytes.filter(|it| !it.is_empty() && crc32fast::hash(it) != self.filing.on_disk);
        self.filing.is_overtaken = bytes.is_some();
        if let Some(bytes) = bytes.filter(|_| !self.filing.is_unsaved)
            && let Ok(newer) = Draft::from_file(&bytes)
        {
            self.filing = Filing::new(&newer, Some((&path, &bytes)));
            self.change(|draft| *draft = newer);
            self.go_to(self.place);
        }
    }

    /// Looks at the file's bytes, whatever its date says.
    pub(super) fn would_overwrite(&mut self, platform: &dyn Platform) -> bool {
        self.filing.seen = None;
        self.follow_file(platform);
        self.filing.is_overtaken
    }

    pub(super) fn save(&mut self, platform: &dyn Platform, path: &Path) -> Result<(), Message> {
        let text = self.draft.file();
        if text.len() > MAX_TEXT_BYTES {
            let megabytes = MAX_TEXT_BYTES / 1_000_000;
            return Err(Message::new("editor-no-room").with("megabytes", megabytes));
        }
        platform.write(path, text.as_bytes())?;
        self.filing = Filing::new(&self.draft, Some((path, text.as_bytes())));
        // Its pictures may be in another folder now.
        self.note_change();
        Ok(())
    }
}
