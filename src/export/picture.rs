//! A drawing that belongs to no format.

use std::collections::BTreeSet;

use egui::{Color32, Pos2, Rect, Vec2};
use tiny_skia::Path;

use super::text::{Text, bounds_of};
use crate::draw::{PlacedFigure, PlacedImage, PlacedLabel, spoken_phrase};

/// Like egui, every format cuts off corners that are sharper than a right angle.
pub(super) const MITER_LIMIT: f32 = 1.5;

/// Paths and text, back to front, in points with y down. That is the order of reading too.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) size: Vec2,
    pub(super) items: Vec<Item>,
    /// The TeX of each.
    pub(super) formulas: Vec<String>,
    pub(super) figures: Vec<(PlacedFigure, Vec<PlacedLabel>)>,
}

/// A figure in a picture, and what it shows in words.
#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    pub rect: Rect,
    pub description: String,
}

#[derive(Clone, Debug)]
pub(super) struct Item {
    pub body: Body,
    pub color: Color32,
    /// Only where the item crosses it, since clips slow every renderer down.
    pub clip: Option<Rect>,
    /// Of what can be seen of it.
    pub bounds: Rect,
    pub within: Within,
}

#[derive(Clone, Debug)]
pub(super) enum Body {
    Path(Path, Ink),
    Text(Text),
    Image(PlacedImage),
}

/// What an item is part of, each by its number in the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Within {
    pub paragraph: Option<usize>,
    pub formula: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ink {
    /// By the non-zero winding rule.
    Fill,
    Stroke {
        width: f32,
    },
}

impl Picture {
    pub(super) fn blank(size: Vec2) -> Self {
        Self {
            size,
            items: Vec::new(),
            formulas: Vec::new(),
            figures: Vec::new(),
        }
    }

    /// The scenes' figures and a lesson's pictures that were drawn in it, described as a screen reader hears them.
    pub fn illustrations(&self) -> Vec<Illustration> {
        let described = |(figure, _): &(PlacedFigure, _)| Illustration {
            rect: figure.pane,
            description: spoken_phrase(&figure.description, figure.lang),
        };
        let images = self.items.iter().filter_map(|item| match &item.body {
            Body::Image(it) => Some(Illustration {
                rect: it.rect,
                description: it.description.clone(),
            }),
            _ => None,
        });
        self.figures.iter().map(described).chain(images).collect()
    }

    /// Its text as it was painted, which in a formula is symbol by symbol.
    pub(super) fn paragraphs(&self) -> Vec<String> {
        let words = |items: &[Item]| {
            let glyphs = items.iter().flat_map(|item| match &item.body {
                Body::Text(text) => &text.glyphs[..],
                Body::Path(..) | Body::Image(_) => &[],
            });
            glyphs.map(|it| it.letter.character).collect::<String>()
        };
        let all = self.items.chunk_by(Item::shares_paragraph_with).map(words);
        all.filter(|it| !it.trim().is_empty()).collect()
    }

    /// A printer makes grey out of dots, which leaves too little of a thin letter to photocopy.
    pub(super) fn blacken_dark_text(&mut self) {
        for item in &mut self.items {
            if item.within.paragraph.is_some() && item.color.intensity() < 0.5 {
                item.color = Color32::BLACK;
            }
        }
    }

    /// Those that no font has, and that show as boxes.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let letters = self.texts().flat_map(|it| &it.glyphs).map(|it| &it.letter);
        let missing = letters.filter(|it| it.is_missing());
        missing.map(|it| it.character).collect()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &Text> {
        self.items.iter().filter_map(|item| match &item.body {
            Body::Text(text) => Some(text),
            Body::Path(..) | Body::Image(_) => None,
        })
    }

    /// Adds as much as would be seen. Of text, that is glyph by glyph, or a reader could still
    /// find what a clip hides.
    pub(super) fn add(&mut self, mut body: Body, color: Color32, clip: Rect, within: Within) {
        let page = Rect::from_min_size(Pos2::ZERO, self.size);
        let clip = clip.intersect(page);
        let covered = match &mut body {
            Body::Path(path, Ink::Fill) => bounds_of(path),
            Body::Path(path, Ink::Stroke { width }) if *width > 0.0 && width.is_finite() => {
                bounds_of(path).expand(*width / 2.0 * MITER_LIMIT)
            }
            Body::Path(..) => return,
            Body::Image(image) => image.rect,
            Body::Text(text) => {
                let (mut glyphs, mut covered) = (std::mem::take(&mut text.glyphs), Rect::NOTHING);
                glyphs.retain(|glyph| {
                    let bounds = text.bounds_of(glyph);
                    let is_seen = bounds.is_finite() && bounds.intersect(clip).is_positive();
                    if is_seen {
                        covered |= bounds;
                    }
                    is_seen
                });
                text.glyphs = glyphs;
                covered
            }
        };
        let bounds = covered.intersect(clip);
        if color.a() == 0 || !bounds.is_positive() {
            return;
        }
        let clip = (!clip.contains_rect(covered.intersect(page))).then_some(clip);
        let alike =
            |last: &&mut Item| (last.color, last.clip, last.within) == (color, clip, within);
        if let Some(last) = self.items.last_mut().filter(alike)
            && let Body::Text(before) = &mut last.body
            && let Body::Text(text) = body
        {
            match before.join(text) {
                Some(apart) => body = Body::Text(apart),
                None => return last.bounds |= bounds,
            }
        }
        self.items.push(Item {
            body,
            color,
            clip,
            bounds,
            within,
        });
    }

    /// Neighbouring items that share a clip.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Option<Rect>, &[Item])> {
        self.items
            .chunk_by(|a, b| a.clip == b.clip)
            .map(|run| (run[0].clip, run))
    }
}

impl Item {
    pub fn shares_paragraph_with(&self, other: &Self) -> bool {
        self.within.paragraph.is_some() && self.within.paragraph == other.within.paragraph
    }

    pub fn shares_formula_with(&self, other: &Self) -> bool {
        self.within.formula.is_some() && self.within.formula == other.within.formula
    }
}
