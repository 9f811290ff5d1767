//! The translation files.

use std::collections::{BTreeMap, BTreeSet};

use mathslate::draw::{Theme, install};
use mathslate::text::Lang;

/// Each message and attribute, with its text.
fn messages(lang: Lang) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::<String, String>::new();
    let (mut id, mut key) = ("", String::new());
    for line in lang.sources().iter().flat_map(|source| source.lines()) {
        let text = match line.split_once('=') {
            _ if line.starts_with('#') || line.is_empty() => continue,
            Some((name, text)) if line.starts_with(|c: char| c.is_alphabetic() || c == '-') => {
                id = name.trim();
                id.clone_into(&mut key);
                text
            }
            Some((name, text)) if name.trim().starts_with('.') => {
                key = format!("{id}{}", name.trim());
                text
            }
            _ => line,
        };
        messages.entry(key.clone()).or_default().push_str(text);
    }
    messages
}

#[test]
fn both_languages_have_the_same_keys() {
    let [english, spanish] =
        Lang::ALL.map(|lang| messages(lang).into_keys().collect::<BTreeSet<_>>());
    assert!(english.len() > 500);
    assert_eq!(
        english.symmetric_difference(&spanish).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn every_key_in_the_code_has_words() {
    let code: String = crate::layers::code_in("")
        .into_iter()
        .map(|(_, code)| code)
        .collect();
    let known = messages(Lang::English);
    for call in [
        "Message::new(\"",
        "Phrase::new(\"",
        "Phrase::with(\"",
        "lang.text(\"",
    ] {
        let keys: Vec<_> = code
            .split(call)
            .skip(1)
            .filter_map(|rest| rest.split('"').next())
            .collect();
        assert!(keys.len() > 10, "{call}");
        let missing: Vec<_> = keys
            .into_iter()
            .filter(|key| !known.contains_key(*key))
            .collect();
        assert_eq!(missing, [""; 0]);
    }
}

#[test]
fn the_font_has_every_character() {
    let ctx = egui::Context::default();
    install(&ctx, Theme::Light);
    let output = ctx.run_ui(egui::RawInput::default(), |ui| {
        let font = egui::FontId::proportional(15.0);
        for (key, text) in Lang::ALL.into_iter().flat_map(messages) {
            let missing = text
                .chars()
                .find(|c| !ui.fonts_mut(|fonts| fonts.has_glyph(&font, *c)));
            assert_eq!(missing, None, "{key}");
        }
        assert!(!ui.fonts_mut(|fonts| fonts.has_glyph(&font, '語')));
    });
    output.drop_without_applying_deltas();
}
