//! Words and formulas, laid out together and wrapped to a width.

mod links;
mod setting;
mod styling;

pub(super) use links::show_focus;
mod words;

use std::borrow::Cow;

use egui::{
    Color32, Context, Painter, Pos2, Rangef, Rect, Response, Role, Sense, Shape, Ui, Vec2,
    WidgetInfo,
};

use super::{Annotation, Look, spoken};
use crate::scene::{Quantity, Span};

/// How text is set.
#[derive(Clone, Copy, Debug)]
pub struct Type {
    /// In points, before the look's scale.
    pub size: f32,
    pub colour: Color32,
    pub strong: bool,
    /// Whether formulas have full-size fractions and hang their later lines.
    pub display: bool,
    /// Whether quantities take this colour too, rather than their own.
    pub one_colour: bool,
}

/// Laid-out text, with its top left corner at the origin.
pub struct Block<'a> {
    pub size: Vec2,
    spans: Cow<'a, [Span]>,
    atoms: Vec<Atom>,
    em: f32,
    is_annotated: bool,
}

/// What stays on one line: a word, or a piece of a formula. Its origin is on its baseline.
#[derive(Default)]
struct Atom {
    origin: Pos2,
    width: f32,
    ascent: f32,
    descent: f32,
    /// The space before it, if a line may break there.
    gap: Option<f32>,
    /// Whether its width takes in a space, at which no line may break.
    ends_in_space: bool,
    /// Whether it only stands for a break, and so starts a line.
    is_break: bool,
    /// How far it is indented if it starts a line.
    hang: f32,
    /// The top and bottom of its line.
    line: [f32; 2],
    /// Which of the block's spans it is part of.
    span: usize,
    shapes: Vec<Shape>,
    terms: Vec<(Rect, &'static Quantity)>,
}

impl Type {
    pub fn new(size: f32, colour: Color32) -> Self {
        Self {
            size,
            colour,
            strong: false,
            display: false,
            one_colour: false,
        }
    }

    pub fn strong(mut self) -> Self {
        self.strong = true;
        self
    }

    pub fn display(mut self) -> Self {
        self.display = true;
        self
    }
}

impl Block<'_> {
    pub(super) fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub(super) fn font_size(&self) -> f32 {
        self.em
    }

    pub(super) fn is_wrapped(&self) -> bool {
        let baseline = |atom: &Atom| atom.origin.y;
        self.atoms.first().map(baseline) != self.atoms.last().map(baseline)
    }

    /// The width of the longest run that no line can break.
    pub(super) fn narrowest(&self) -> f32 {
        let runs = self.atoms.chunk_by(|_, next| next.gap.is_none());
        let widths = runs.map(|run| run.iter().map(|it| it.width).sum());
        widths.fold(0.0, f32::max)
    }

    /// From the top of each line to its bottom.
    pub fn lines(&self) -> impl Iterator<Item = Rangef> {
        let lines = self.atoms.chunk_by(|a, b| a.line == b.line);
        lines.map(|it| Rangef::new(it[0].line[0], it[0].line[1].min(self.size.y)))
    }

    /// Each word's place, and its text after any space. A formula is one word.
    pub(super) fn words(&self) -> impl Iterator<Item = (Rect, String)> {
        self.atoms.iter().enumerate().map(|(place, atom)| {
            let goes_on = self.atoms[..place]
                .last()
                .is_some_and(|it| it.span == atom.span);
            let is_tied = self.atoms[..place]
                .last()
                .is_some_and(|it| it.ends_in_space);
            let space = if atom.gap.is_some_and(|it| it > 0.0) || is_tied {
                " "
            } else {
                ""
            };
            let text = match (&self.spans[atom.span], atom.shapes.first()) {
                (Span::Break, _) => "\n".to_owned(),
                (Span::Math(_), _) if goes_on => String::new(),
                (Span::Math(tex), _) => format!("{space}{}", super::plain_formula(&tex.plain)),
                (_, Some(Shape::Text(word))) => format!("{space}{}", word.galley.text()),
                _ => String::new(),
            };
            let across = atom.origin.x - atom.gap.unwrap_or(0.0)..=atom.origin.x + atom.width;
            (
                Rect::from_x_y_ranges(across, atom.line[0]..=atom.line[1]),
                text,
            )
        })
    }

    /// Adds the block's shapes, and lights the quantity of a term under `pointer`.
    pub fn emit(
        self,
        ctx: &Context,
        look: &Look,
        at: Pos2,
        pointer: Option<Pos2>,
        out: &mut Vec<Shape>,
    ) {
        let start = out.len();
        for atom in self.atoms {
            let offset = at.to_vec2() + atom.origin.to_vec2();
            for (rect, quantity) in atom.terms {
                let rect = rect.translate(offset).expand(2.0);
                if pointer.is_some_and(|pointer| rect.contains(pointer)) {
                    look.point_at(ctx, quantity);
                }
                if look.is_lit(Some(quantity)) {
                    let glow = look.colour(quantity.tone).gamma_multiply(0.18);
                    out.push(Shape::rect_filled(rect, 4.0, glow));
                }
            }
            out.extend(atom.shapes.into_iter().map(|mut shape| {
                shift(&mut shape, offset);
                shape
            }));
        }
        if self.is_annotated {
            let group = [Annotation::Paragraph.into()].into_iter();
            let group = group.chain(out.drain(start..)).collect();
            out.push(Shape::Vec(group));
        }
    }

    /// Paints the block as decoration, unknown to a screen reader.
    pub fn paint(self, painter: &Painter, look: &Look, at: Pos2) {
        let mut shapes = Vec::new();
        self.emit(painter.ctx(), look, at, None, &mut shapes);
        painter.extend(shapes);
    }

    /// Shows the block at a place of the caller's choice.
    pub fn show_at(self, ui: &mut Ui, look: &Look, at: Pos2) -> Response {
        let id = ui.next_auto_id();
        ui.skip_ahead_auto_ids(1);
        let response = ui.interact(Rect::from_min_size(at, self.size), id, Sense::hover());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Label, true, spoken(&self.spans, look.voice()))
        });
        look.mark_voice(&response);
        if look.live {
            self.offer_links(ui, look, id, at);
        }
        if ui.is_rect_visible(response.rect) {
            let pointer = ui
                .pointer_hover_pos()
                .filter(|_| look.live && response.contains_pointer());
            let mut shapes = Vec::new();
            self.emit(ui.ctx(), look, at, pointer, &mut shapes);
            ui.painter().extend(shapes);
        }
        response
    }

    /// Shows the block as the next widget of the layout.
    pub fn show(self, ui: &mut Ui, look: &Look) -> Response {
        let (_, rect) = ui.allocate_space(self.size);
        self.show_at(ui, look, rect.min)
    }
}

/// egui's own `translate` would copy every galley.
fn shift(shape: &mut Shape, offset: Vec2) {
    match shape {
        Shape::Text(text) => text.pos += offset,
        Shape::Vec(group) => group.iter_mut().for_each(|it| shift(it, offset)),
        _ => shape.translate(offset),
    }
}
