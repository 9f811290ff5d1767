//! Text that can be edited. The file carries its fonts, but many programs ignore them, so each
//! line flows from its start: in a wider font it grows, and its words do not collide.

use std::fmt::{self, Formatter};

use base64::{Engine, engine::general_purpose::STANDARD};
use egui::{Pos2, pos2};

use super::{escaped, short, write_paint, write_path};
use crate::export::picture::{Body, Ink, Item};
use crate::export::subset::{Subset, Subsets};
use crate::export::text::{Glyph, Text};

/// In ems. Kerning is less, and the space around a formula's signs is more.
const WIDEST_KERN: f32 = 0.12;
/// In points.
const UNSEEN: f32 = 0.3;

pub(super) struct Fonts(Subsets);

impl Fonts {
    pub fn of<'a>(texts: impl Iterator<Item = &'a Text>) -> Self {
        let mut subsets = Subsets::default();
        for text in texts {
            for glyph in text.glyphs.iter().filter(|it| is_typed(text, it)) {
                subsets.of(&text.face).1.add(&glyph.letter);
            }
        }
        Self(subsets)
    }

    pub fn write_style(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "<style>")?;
        for subset in &self.0.0 {
            let (name, face) = (class(subset), subset.face.name.as_str());
            let weight = match face {
                _ if face.contains("SemiBold") => 600,
                _ if face.contains("Bold") => 700,
                _ => 400,
            };
            let slant = if face.contains("Italic") {
                "italic"
            } else {
                "normal"
            };
            let look = format!("font-weight: {weight}; font-style: {slant}");
            let others = fallbacks(face);
            writeln!(f, ".{name} {{ font-family: '{name}', {others}; {look} }}")?;
            if let Some(font) = subset.web_font() {
                let source = format!("url(data:font/otf;base64,{})", STANDARD.encode(font));
                writeln!(
                    f,
                    "@font-face {{ font-family: '{name}'; {look}; src: {source} }}"
                )?;
            }
        }
        writeln!(f, "</style>")
    }

    /// The items of a paragraph: one `text`, and paths for all that cannot be typed.
    pub fn write(&self, f: &mut Formatter, items: &[Item]) -> fmt::Result {
        let mut pieces = Vec::new();
        for part in items.chunk_by(Item::shares_formula_with) {
            let (start, mut has_paths) = (pieces.len(), false);
            for item in part {
                has_paths |= gather(f, item, &mut pieces)?;
            }
            for piece in &mut pieces[start..] {
                piece.is_fixed = has_paths;
            }
        }
        if pieces.iter().all(Piece::is_blank) {
            return Ok(());
        }
        f.write_str(r#"<text xml:space="preserve" text-rendering="geometricPrecision">"#)?;
        let mut before = None;
        for piece in &pieces {
            self.write_piece(f, piece, before.replace(piece))?;
        }
        f.write_str("</text>\n")
    }

    fn write_piece(&self, f: &mut Formatter, piece: &Piece, before: Option<&Piece>) -> fmt::Result {
        let (start, text) = (piece.start(), piece.text);
        f.write_str("<tspan")?;
        let flows = |before: &&Piece| {
            let is_same_line = (start.y - before.start().y).abs() < 0.9 * text.size
                || piece.item.shares_formula_with(before.item);
            is_same_line && !piece.is_fixed && !before.is_fixed
        };
        if let Some(before) = before.filter(flows) {
            let step = start - before.end();
            for (name, length) in [("dx", step.x), ("dy", step.y)] {
                if length.abs() > UNSEEN {
                    write!(f, r#" {name}="{}""#, short(length))?;
                }
            }
        } else {
            write!(f, r#" x="{}" y="{}""#, short(start.x), short(start.y))?;
        }
        if let Some(subset) = self.0.0.iter().find(|it| it.face.name == text.face.name) {
            write!(f, r#" class="{}""#, class(subset))?;
        }
        write!(f, r#" font-size="{}""#, short(text.size))?;
        write_paint(f, "fill", piece.item.color)?;

        // A subset has no kerning, so that is spread over the piece.
        let letters = || piece.glyphs.iter().map(|it| &it.letter);
        let unkerned: f32 = letters().map(|it| it.advance * text.size).sum();
        let kerning = piece.end().x - start.x - unkerned;
        if kerning.abs() > UNSEEN {
            let each = kerning / piece.glyphs.len() as f32;
            write!(f, r#" letter-spacing="{each:.3}""#)?;
        }
        let words: String = letters().map(|it| it.character).collect();
        write!(f, ">{}</tspan>", escaped(&words))
    }
}

/// Glyphs that follow one another as if typed.
struct Piece<'a> {
    item: &'a Item,
    text: &'a Text,
    glyphs: &'a [Glyph],
    /// Whether it must stay by a fraction's bar or a tall bracket, which cannot flow.
    is_fixed: bool,
}

impl Piece<'_> {
    fn start(&self) -> Pos2 {
        pos2(self.text.place.tx + self.glyphs[0].x, self.text.place.ty)
    }

    fn end(&self) -> Pos2 {
        let last = &self.glyphs[self.glyphs.len() - 1];
        pos2(self.text.place.tx + self.text.end_of(last), self.start().y)
    }

    fn is_blank(&self) -> bool {
        self.glyphs.iter().all(|it| it.letter.character == ' ')
    }
}

/// Adds what can be typed to `pieces`, writes the rest as paths, and says whether there was any.
fn gather<'a>(
    f: &mut Formatter,
    item: &'a Item,
    pieces: &mut Vec<Piece<'a>>,
) -> Result<bool, fmt::Error> {
    let text = match &item.body {
        Body::Path(path, ink) => return write_path(f, path, *ink, item.color).map(|()| true),
        Body::Image(image) => return super::write_image(f, image).map(|()| true),
        Body::Text(text) => text,
    };
    let in_formula = item.within.formula.is_some();
    let follows = |a: &Glyph, b: &Glyph| {
        is_typed(text, a) == is_typed(text, b)
            && (!in_formula || (b.x - text.end_of(a)).abs() < WIDEST_KERN * text.size)
    };
    let mut has_paths = false;
    for glyphs in text.glyphs.chunk_by(follows) {
        let piece = Piece {
            item,
            text,
            glyphs,
            is_fixed: false,
        };
        if is_typed(text, &glyphs[0]) {
            // The spaces at a formula's ends only mark its baseline.
            pieces.extend((!(in_formula && piece.is_blank())).then_some(piece));
        } else if let Some(outline) = text.outline_of(glyphs) {
            write_path(f, &outline, Ink::Fill, item.color)?;
            has_paths = true;
        }
    }
    Ok(has_paths)
}

/// Not a tall bracket, a root, an accent or a piece of a sign, which no other font would match.
fn is_typed(text: &Text, glyph: &Glyph) -> bool {
    let is_own_shape = matches!(glyph.letter.character,
        '√' | '\u{2c6}'..='\u{36f}' | '\u{20d0}'..='\u{20ff}' | '\u{e000}'..='\u{f8ff}');
    text.is_level() && !text.face.name.starts_with("Size") && !is_own_shape
}

fn class(subset: &Subset) -> String {
    format!("{}-{}", subset.face.name, subset.tag())
}

/// Fonts of like widths, of which nearly every system has one.
fn fallbacks(face: &str) -> &'static str {
    match face.split('-').next() {
        Some("Inter" | "SansSerif") => {
            "Inter, Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif"
        }
        Some("JetBrainsMono" | "Typewriter") => "'JetBrains Mono', Menlo, Consolas, monospace",
        _ => "'Latin Modern Roman', 'Times New Roman', Times, 'Liberation Serif', serif",
    }
}
