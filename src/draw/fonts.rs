//! The fonts: Inter for words, a monospace for code, and `KaTeX`'s faces for formulas. Their
//! licences are in `fonts/`.
//!
//! Inter is cut down to Latin, Greek and signs, with the tabular digits mapped in place of the
//! proportional ones so that numbers do not jitter. It keeps no layout feature but kerning: export
//! knows characters, not glyphs, and would garble a ligature.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily};

const REGULAR: &str = "Inter-Regular";
const STRONG: &str = "Inter-SemiBold";
const ITALIC: &str = "Inter-Italic";
const CODE: &str = "JetBrainsMono-Regular";

const TEXT_FACES: [(&str, &[u8]); 4] = [
    (REGULAR, include_bytes!("fonts/Inter-Regular.otf")),
    (STRONG, include_bytes!("fonts/Inter-SemiBold.otf")),
    (ITALIC, include_bytes!("fonts/Inter-Italic.otf")),
    (CODE, include_bytes!("fonts/JetBrainsMono-Regular.ttf")),
];

const MATH_FACES: [&str; 19] = [
    "Main-Regular",
    "Math-Italic",
    "Main-Bold",
    "Main-Italic",
    "Main-BoldItalic",
    "Math-BoldItalic",
    "Size1-Regular",
    "Size2-Regular",
    "Size3-Regular",
    "Size4-Regular",
    "AMS-Regular",
    "Caligraphic-Regular",
    "Fraktur-Regular",
    "Fraktur-Bold",
    "SansSerif-Regular",
    "SansSerif-Bold",
    "SansSerif-Italic",
    "Script-Regular",
    "Typewriter-Regular",
];

/// Where a face looks for a glyph that it lacks.
const FALLBACKS: [&str; 3] = [REGULAR, "Main-Regular", "AMS-Regular"];

static MATH_FAMILIES: LazyLock<[FontFamily; 19]> = LazyLock::new(|| MATH_FACES.map(named));

fn named(face: &str) -> FontFamily {
    FontFamily::Name(face.into())
}

pub fn strong_family() -> FontFamily {
    named(STRONG)
}

pub fn italic_family() -> FontFamily {
    named(ITALIC)
}

/// The family for a face that the typesetter names.
pub fn math_family(face: &str) -> FontFamily {
    let known = MATH_FACES.iter().position(|name| *name == face);
    known.map_or(FontFamily::Proportional, |at| MATH_FAMILIES[at].clone())
}

pub fn definitions() -> FontDefinitions {
    let math = MATH_FACES.into_iter().filter_map(|face| {
        let data = match ratex_katex_fonts::ttf_bytes(&format!("KaTeX_{face}.ttf"))? {
            Cow::Borrowed(bytes) => FontData::from_static(bytes),
            Cow::Owned(bytes) => FontData::from_owned(bytes),
        };
        Some((face, data))
    });
    let text = TEXT_FACES.map(|(face, bytes)| (face, FontData::from_static(bytes)));
    let with_fallbacks = |face: &str| {
        let others = FALLBACKS.into_iter().filter(|other| *other != face);
        [face]
            .into_iter()
            .chain(others)
            .map(str::to_owned)
            .collect()
    };

    let mut fonts = FontDefinitions::empty();
    for (face, data) in text.into_iter().chain(math) {
        fonts.font_data.insert(face.to_owned(), Arc::new(data));
        fonts.families.insert(named(face), with_fallbacks(face));
    }
    fonts.families.extend([
        (FontFamily::Proportional, with_fallbacks(REGULAR)),
        (FontFamily::Monospace, with_fallbacks(CODE)),
    ]);
    fonts
}
