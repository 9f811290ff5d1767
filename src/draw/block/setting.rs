//! Turning spans into atoms, and breaking those into lines.

use std::borrow::Cow;

use egui::emath::GuiRounding;
use egui::{Color32, Context, FontFamily, FontId, Pos2, Rect, Shape, Vec2, pos2, vec2};

use super::words::{Glyphs, Word};
use super::{Atom, Block, Type};
use crate::draw::line_breaks::Breaks;
use crate::draw::patterns::Filled;
use crate::draw::typeset::{Ink, Setting};
use crate::draw::{Annotation, Look, fill, fonts};
use crate::scene::{Quantity, Span, Tex};

/// The formula faces are small and light for their size, next to Inter.
const MATH_SIZE: f32 = 1.18;
const WORD_SPACE_EMS: f32 = 0.28;
/// A longer word, such as an address, is broken if it is too wide.
const LONGEST_WORD: usize = 24;

impl<'a> Block<'a> {
    pub fn new(
        ctx: &Context,
        look: &Look,
        spans: impl Into<Cow<'a, [Span]>>,
        style: Type,
        width: f32,
    ) -> Self {
        let spans = spans.into();
        let mut setter = Setter {
            ctx,
            look,
            style,
            em: font_size(style.size * look.scale),
            width: width.max(1.0),
            is_annotated: Annotation::are_wanted(ctx),
            gap: None,
            atoms: Vec::new(),
        };
        for (place, span) in spans.iter().enumerate() {
            let first = setter.atoms.len();
            setter.span(span);
            setter.atoms[first..]
                .iter_mut()
                .for_each(|it| it.span = place);
        }
        let size = setter.break_lines();
        Self {
            size: size.round_ui(),
            em: setter.em,
            is_annotated: setter.is_annotated,
            atoms: setter.atoms,
            spans,
        }
    }
}

/// Sizes come in halves of a point, so that zooming and shrinking do not flood the glyph atlas.
pub(super) fn font_size(wanted: f32) -> f32 {
    ((wanted * 2.0).floor() / 2.0).clamp(1.0, 160.0)
}

/// A unit stays on the line of its number.
fn is_unit(word: &str) -> bool {
    const UNITS: [&str; 13] = [
        "m", "s", "h", "g", "kg", "J", "N", "px", "m/s", "N/m", "kN", "rad/s", "kg·m/s",
    ];
    UNITS.contains(&word.trim_end_matches([',', '.', '?', ':', ';']))
}

pub(super) struct Setter<'a> {
    ctx: &'a Context,
    pub look: &'a Look,
    pub style: Type,
    pub em: f32,
    width: f32,
    is_annotated: bool,
    /// The space that waits for the next atom.
    gap: Option<f32>,
    pub atoms: Vec<Atom>,
}

impl Setter<'_> {
    fn span(&mut self, span: &Span) {
        let usual = if self.style.strong {
            fonts::strong_family()
        } else {
            FontFamily::Proportional
        };
        match span {
            Span::Words(text) => self.words(text, &usual, None),
            Span::Number(text, quantity) => {
                self.words(text, &fonts::strong_family(), Some(quantity));
            }
            Span::Strong(text) => self.words(text, &fonts::strong_family(), None),
            Span::Emphasis(text) => self.words(text, &fonts::italic_family(), None),
            Span::Code(text) => self.words(text, &FontFamily::Monospace, None),
            Span::Styled(text, styling) => self.styled(text, styling, &usual),
            Span::Break => {
                self.gap = None;
                self.atoms.push(Atom {
                    gap: Some(0.0),
                    is_break: true,
                    ..Atom::default()
                });
            }
            Span::Math(tex) => self.math(tex, &tex.marked, Some(Breaks::Statements), 0.0),
        }
    }

    fn colour(&self, quantity: Option<&Quantity>) -> Color32 {
        let own = quantity.filter(|_| !self.style.one_colour);
        own.map_or(self.style.colour, |it| self.look.colour(it.tone))
    }

    pub fn words(&mut self, text: &str, family: &FontFamily, quantity: Option<&'static Quantity>) {
        let colour = self.colour(quantity);
        for (index, word) in text.split([' ', '\n']).enumerate() {
            if index > 0 {
                self.leave_gap(WORD_SPACE_EMS * self.em, family, colour);
            }
            if word.is_empty() {
                continue;
            }
            if is_unit(word)
                && let Some(number) = self.atoms.last_mut()
                && let Some(gap) = self.gap.take()
            {
                number.width += gap;
                number.ends_in_space = true;
            }
            let font = FontId::new(self.em, family.clone());
            let (shape, width) = self.on_baseline(word.to_owned(), font, Pos2::ZERO, colour);
            if width > self.width && quantity.is_none() && word.chars().nth(LONGEST_WORD).is_some()
            {
                self.broken_word(word, family);
                continue;
            }
            let extent = Rect::from_x_y_ranges(0.0..=width, -0.85 * self.em..=0.2 * self.em);
            self.atoms.push(Atom {
                width,
                gap: self.gap.take(),
                shapes: vec![shape],
                terms: quantity.map(|it| (extent, it)).into_iter().collect(),
                ..Atom::default()
            });
        }
    }

    fn broken_word(&mut self, word: &str, family: &FontFamily) {
        let letters: Vec<_> = word.chars().collect();
        for piece in letters.chunks(LONGEST_WORD / 4) {
            self.words(&String::from_iter(piece), family, None);
            self.gap = Some(0.0);
        }
        self.gap = None;
    }

    /// In a file it is a real space, so that words stay apart when they are copied.
    fn leave_gap(&mut self, width: f32, family: &FontFamily, colour: Color32) {
        if self.atoms.last().is_some_and(|it| it.is_break) {
            return;
        }
        let is_new = self.gap.replace(width).is_none() && width > 0.0;
        if let Some(mut last) = self.atoms.pop_if(|_| is_new && self.is_annotated) {
            last.shapes.push(self.space(last.width, family, colour));
            self.atoms.push(last);
        }
    }

    fn space(&self, x: f32, family: &FontFamily, colour: Color32) -> Shape {
        let font = FontId::new(self.em, family.clone());
        self.on_baseline(" ".into(), font, pos2(x, 0.0), colour).0
    }

    /// Between two spaces, by which a PDF's reader finds the line that the formula stands on.
    fn annotate(&self, formula: &mut Atom, source: &str) {
        let [first, last] = [0.0, formula.width - WORD_SPACE_EMS * self.em]
            .map(|x| self.space(x, &FontFamily::Proportional, self.style.colour));
        let group = [Annotation::Formula(source.to_owned()).into(), first].into_iter();
        let group = group
            .chain(formula.shapes.drain(..))
            .chain([last])
            .collect();
        formula.shapes.push(Shape::Vec(group));
    }

    fn on_baseline(&self, text: String, font: FontId, at: Pos2, colour: Color32) -> (Shape, f32) {
        Word::new(self.ctx, text, font).at(at, colour)
    }

    /// Breaks a formula that is too wide, ever more finely, and shrinks what still does not fit.
    fn math(&mut self, tex: &Tex, source: &str, breaks: Option<Breaks>, hang: f32) {
        let setting = if self.style.display {
            Setting::Display
        } else {
            Setting::Inline
        };
        let Some(filled) = Filled::new(source, setting) else {
            return self.words(source, &FontFamily::Monospace, None);
        };
        let em = self.em * MATH_SIZE;
        let fit = (self.width - hang).max(1.0) / (filled.set.width * em);
        match breaks {
            // A little shrinking reads better than a break inside a sum.
            Some(breaks) if fit < if breaks == Breaks::Sums { 0.85 } else { 1.0 } => {
                let (gap, later_hang) = match breaks {
                    Breaks::Statements => (em, 0.0),
                    _ if self.style.display => (0.0, hang + 0.6 * em),
                    _ => (0.0, 0.0),
                };
                for (index, piece) in breaks.split(source).iter().enumerate() {
                    if index > 0 {
                        self.leave_gap(gap, &FontFamily::Proportional, self.style.colour);
                    }
                    self.math(
                        tex,
                        piece,
                        breaks.finer(),
                        if index > 0 { later_hang } else { hang },
                    );
                }
            }
            _ => {
                let mut atom = self.formula_atom(&filled, tex, font_size(em * fit.min(1.0)));
                if self.is_annotated {
                    self.annotate(&mut atom, source);
                }
                atom.gap = self.gap.take();
                atom.hang = hang;
                self.atoms.push(atom);
            }
        }
    }

    fn formula_atom(&self, filled: &Filled, tex: &Tex, em: f32) -> Atom {
        let (set, mut character_of) = (&filled.set, filled.characters());
        let mut extents = vec![Rect::NOTHING; tex.quantities.len()];
        let mut shapes = Vec::with_capacity(set.items.len());
        let glyphs = Glyphs::of(self.ctx);
        let mut glyphs = glyphs.lock();
        for item in &set.items {
            let quantity = item.term.and_then(|term| tex.quantities.get(term));
            let colour = self.colour(quantity.copied());
            shapes.push(match &item.ink {
                Ink::Glyph {
                    character,
                    family,
                    at,
                    size,
                } => {
                    let (at, size) = (*at * em, font_size(size * em));
                    let font = FontId::new(size, family.clone());
                    let (shape, width) = glyphs
                        .get(self.ctx, character_of(*character), font)
                        .at(at, colour);
                    if let Some(extent) = item.term.and_then(|term| extents.get_mut(term)) {
                        *extent |= Rect::from_min_size(
                            at - vec2(0.0, 0.75 * size),
                            vec2(width, 0.95 * size),
                        );
                    }
                    shape
                }
                Ink::Bar(bar) => {
                    // Thinner than a pixel, a bar would vanish on screen.
                    let size = (bar.size() * em).max(Vec2::splat(1.0));
                    Shape::rect_filled(Rect::from_center_size(bar.center() * em, size), 0.0, colour)
                }
                Ink::Outline(triangles) => Shape::mesh(fill::mesh(triangles, colour, |at| at * em)),
            });
        }
        let terms = extents.into_iter().zip(tex.quantities.iter().copied());
        Atom {
            width: set.width * em,
            ascent: (set.ascent + 0.16) * em,
            descent: (set.descent + 0.16) * em,
            shapes,
            terms: terms.filter(|(extent, _)| extent.is_positive()).collect(),
            ..Atom::default()
        }
    }

    /// Gives every atom its origin, and returns the size of the whole.
    fn break_lines(&mut self) -> Vec2 {
        let mut size = Vec2::ZERO;
        let mut rest = self.atoms.as_mut_slice();
        while let Some(first) = rest.first() {
            let mut x = first.hang;
            let mut count = 0;
            for run in rest.chunk_by_mut(|_, next| next.gap.is_none()) {
                let gap = run[0].gap.filter(|_| count > 0).unwrap_or(0.0);
                let width: f32 = run.iter().map(|atom| atom.width).sum();
                if count > 0 && (run[0].is_break || x + gap + width > self.width + 0.5) {
                    break;
                }
                x += gap;
                count += run.len();
                for atom in run {
                    atom.origin.x = x;
                    x += atom.width;
                }
            }
            let (line, later) = rest.split_at_mut(count);
            let ascent = line
                .iter()
                .fold(self.em, |most, atom| most.max(atom.ascent));
            let descent = line
                .iter()
                .fold(0.34 * self.em, |most, atom| most.max(atom.descent));
            for atom in line {
                atom.origin = pos2(atom.origin.x, (size.y + ascent).round());
                atom.line = [size.y, size.y + ascent + descent];
            }
            size = vec2(size.x.max(x), size.y + ascent + descent);
            rest = later;
        }
        size
    }
}
