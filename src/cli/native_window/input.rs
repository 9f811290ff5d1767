//! Corrections to what the system reports, before the app sees it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Key, RawInput};

use crate::platform::{Desktop, Platform};
use crate::text::{Lang, Message};

/// By its place, the name with which each key went down.
#[derive(Default)]
pub struct HeldKeys(HashMap<Key, Key>);

impl HeldKeys {
    /// On AZERTY "." is Shift and ";". With Shift let go first it comes up as ";", and egui would
    /// hold "." down for ever, and take each later press for a repeat.
    pub fn keep_names(&mut self, events: &mut [Event]) {
        for event in events {
            match event {
                Event::Key {
                    key,
                    physical_key: Some(place),
                    pressed,
                    ..
                } => {
                    *key = *self.0.entry(*place).or_insert(*key);
                    if !*pressed {
                        self.0.remove(place);
                    }
                }
                Event::WindowFocused(false) => self.0.clear(),
                _ => {}
            }
        }
    }
}

/// Pasting files does what dropping them does, which under Wayland is the only way.
pub fn drop_pasted_files(raw: &mut RawInput, desktop: &Desktop) {
    raw.events.retain(|event| {
        let Event::Paste(text) = event else {
            return true;
        };
        let Some(files) = desktop.files_listed(text) else {
            return true;
        };
        for path in files {
            raw.dropped_files.push(Arc::new(Pasted(path)));
        }
        false
    });
}

#[derive(Debug)]
struct Pasted(PathBuf);

impl egui::DroppedFile for Pasted {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        let bytes = Desktop::default().read(&self.0);
        bytes.map_err(|it| Message::from(it).text(Lang::English))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_comes_up_as_it_went_down() {
        let event = |(key, pressed)| Event::Key {
            key,
            physical_key: Some(Key::Comma),
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        };
        let (shifted, plain) = (Key::Period, Key::Semicolon);
        let mut events = [
            (shifted, true),
            (plain, true),
            (plain, false),
            (plain, true),
        ]
        .map(event);
        HeldKeys::default().keep_names(&mut events);
        let expected = [
            (shifted, true),
            (shifted, true),
            (shifted, false),
            (plain, true),
        ];
        assert_eq!(events, expected.map(event));
    }

    #[test]
    fn a_pasted_file_is_dropped_and_other_text_stays() {
        let file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
        let paste = |text: &str| Event::Paste(text.to_owned());
        let mut raw = RawInput {
            events: vec![paste("12 cm"), paste(file)],
            ..RawInput::default()
        };
        drop_pasted_files(&mut raw, &Desktop::default());
        assert_eq!(raw.events, [paste("12 cm")]);
        assert!(matches!(&raw.dropped_files[..], [only] if only.path() == Path::new(file)));
    }
}
