//! Setups written in a few words.

use mathslate::scene::Setup;
use mathslate::text::Notation;
use mathslate::topics;

/// `words` are presets and `key=value` pairs.
pub fn from_words(scene: &str, words: &str) -> Setup {
    let mut setup = Setup::new(topics::scene(scene).unwrap());
    for word in words.split_whitespace() {
        if let Some((key, text)) = word.split_once('=') {
            let param = setup.values.param(key).unwrap();
            let value = param.read(text, Notation::File, &setup.values).unwrap();
            setup.values.put(param, value);
        } else {
            setup.values = setup.scene.preset_values(setup.scene.preset(word).unwrap());
        }
    }
    setup
}
