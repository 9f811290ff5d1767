//! What is drawn on a page, marked for the tags.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Color32, Rect, Vec2};
use pdf_writer::{Content, Finish, Name, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::integer;
use crate::document::lesson::Image;
use crate::export::picture::{Body, Ink, Item, MITER_LIMIT};
use crate::export::{Illustration, Picture, plain_formula, subset::Subsets, text::Text};

/// A glyph is moved along its line only if it is this far off, in thousandths of an em.
const LEAST_ADJUSTMENT: f32 = 3.0;

/// What a stretch of a page is to a reader, each by its number. All else is decoration.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Paragraph(usize),
    Figure(usize),
}

impl Part {
    pub fn tag(self) -> Name<'static> {
        match self {
            Self::Paragraph(_) => Name(b"P"),
            Self::Figure(_) => Name(b"Figure"),
        }
    }

    /// A background may have its centre in a figure too, but is larger.
    fn of(items: &[Item], figures: &[Illustration]) -> Option<Self> {
        let bounds = items.iter().fold(Rect::NOTHING, |all, it| all | it.bounds);
        let holds = |figure: &Illustration| {
            figure.rect.contains(bounds.center())
                && (bounds.size() - figure.rect.size()).max_elem() < 2.0
        };
        let figure = figures.iter().position(holds).map(Self::Figure);
        figure.or(items[0].within.paragraph.map(Self::Paragraph))
    }
}

/// What all the pages share.
#[derive(Default)]
pub(super) struct Resources {
    pub fonts: Subsets,
    pub alphas: BTreeSet<u8>,
    /// By their names.
    pub images: BTreeMap<String, Image>,
}

pub(super) fn font_name(place: usize) -> String {
    format!("F{place}")
}

pub(super) fn alpha_name(alpha: u8) -> String {
    format!("A{alpha}")
}

/// The page's stream, and the part that each of its marked stretches belongs to.
pub(super) fn write(
    picture: &Picture,
    figures: &[Illustration],
    paper: Vec2,
    resources: &mut Resources,
) -> (Vec<u8>, Vec<Part>) {
    let mut page = Writer {
        content: Content::new(),
        resources,
        state: State::default(),
        parts: Vec::new(),
    };
    let scale = paper / picture.size;
    page.content
        .transform([scale.x, 0.0, 0.0, -scale.y, 0.0, paper.y])
        .set_miter_limit(MITER_LIMIT);

    let groups = picture.items.chunk_by(Item::shares_paragraph_with);
    let groups: Vec<_> = groups.map(|it| (Part::of(it, figures), it.len())).collect();
    let mut rest = picture.items.as_slice();
    for stretch in groups.chunk_by(|a, b| a.0 == b.0) {
        let items;
        (items, rest) = rest.split_at(stretch.iter().map(|it| it.1).sum());
        let go_together = |a: &Item, b: &Item| {
            a.shares_formula_with(b) || (a.clip, a.within.formula) == (b.clip, b.within.formula)
        };
        for run in items.chunk_by(go_together) {
            let formula = run[0]
                .within
                .formula
                .map(|it| picture.formulas[it].as_str());
            page.run(run, stretch[0].0, formula);
        }
    }
    (page.content.finish().into_vec(), page.parts)
}

struct Writer<'a> {
    content: Content,
    resources: &'a mut Resources,
    state: State,
    parts: Vec<Part>,
}

/// What has been set already, and need not be again.
#[derive(Clone, Copy, Default)]
struct State {
    fill: Option<[u8; 3]>,
    stroke: Option<([u8; 3], f32)>,
    transparency: u8,
    font: Option<(usize, f32)>,
}

fn changes<T: PartialEq + Copy>(setting: &mut Option<T>, value: T) -> bool {
    setting.replace(value) != Some(value)
}

impl Writer<'_> {
    /// Items under one clip, as one marked stretch.
    fn run(&mut self, items: &[Item], part: Option<Part>, formula: Option<&str>) {
        let (clip, outer_state) = (items.iter().find_map(|it| it.clip), self.state);
        if let Some(clip) = clip {
            self.content
                .save_state()
                .rect(clip.left(), clip.top(), clip.width(), clip.height())
                .clip_nonzero()
                .end_path();
        }
        self.mark(part, formula);
        let is_text = |item: &Item| matches!(item.body, Body::Text(_));
        for alike in items.chunk_by(|a, b| is_text(a) == is_text(b)) {
            if is_text(&alike[0]) {
                self.content.begin_text();
            }
            for item in alike {
                self.item(item);
            }
            if is_text(&alike[0]) {
                self.content.end_text();
            }
        }
        self.content.end_marked_content();
        if clip.is_some() {
            self.content.restore_state();
            self.state = outer_state;
        }
    }

    /// Glyph by glyph a fraction or a root would be nonsense, so a formula is also given as one
    /// line of text, which is what gets copied, searched and read.
    fn mark(&mut self, part: Option<Part>, formula: Option<&str>) {
        let Some(part) = part else {
            self.content.begin_marked_content(Name(b"Artifact"));
            return;
        };
        let tag = formula.map_or(part.tag(), |_| Name(b"Span"));
        let mut marker = self.content.begin_marked_content_with_properties(tag);
        let mut properties = marker.properties();
        properties.identify(integer(self.parts.len()));
        if let Some(source) = formula {
            // The later pieces of a broken formula start with an empty group, and need its space.
            let space = if source.starts_with("{}") { " " } else { "" };
            properties.actual_text(TextStr(&format!("{space}{}", plain_formula(source))));
        }
        self.parts.push(part);
    }

    fn item(&mut self, item: &Item) {
        match &item.body {
            Body::Path(path, ink) => {
                self.dip(item.color, *ink);
                trace(&mut self.content, path);
                match ink {
                    Ink::Fill => self.content.fill_nonzero(),
                    Ink::Stroke { .. } => self.content.stroke(),
                };
            }
            Body::Image(placed) => {
                let (name, rect) = (format!("I{:x}", placed.image.key), placed.rect);
                self.dip(item.color, Ink::Fill);
                self.content
                    .save_state()
                    .transform([
                        rect.width(),
                        0.0,
                        0.0,
                        -rect.height(),
                        rect.left(),
                        rect.bottom(),
                    ])
                    .x_object(Name(name.as_bytes()))
                    .restore_state();
                self.resources.images.insert(name, placed.image.clone());
            }
            Body::Text(text) => {
                self.dip(item.color, Ink::Fill);
                self.text(text);
            }
        }
    }

    fn dip(&mut self, color: Color32, ink: Ink) {
        let [red, green, blue, alpha] = color.to_srgba_unmultiplied();
        if std::mem::replace(&mut self.state.transparency, !alpha) != !alpha {
            self.resources.alphas.insert(alpha);
            self.content
                .set_parameters(Name(alpha_name(alpha).as_bytes()));
        }
        let rgb = [red, green, blue];
        let [r, g, b] = rgb.map(|channel| (f32::from(channel) / 0.0255).round() / 10_000.0);
        match ink {
            Ink::Fill if changes(&mut self.state.fill, rgb) => {
                self.content.set_fill_rgb(r, g, b);
            }
            Ink::Stroke { width } if changes(&mut self.state.stroke, (rgb, width)) => {
                self.content.set_stroke_rgb(r, g, b).set_line_width(width);
            }
            _ => {}
        }
    }

    fn text(&mut self, text: &Text) {
        let (font, subset) = self.resources.fonts.of(&text.face);
        if changes(&mut self.state.font, (font, text.size)) {
            self.content
                .set_font(Name(font_name(font).as_bytes()), text.size);
        }
        let mut pen = text.glyphs.first().map_or(0.0, |it| it.x);
        // The page is upside down, and the glyphs must not be.
        let at = text.place.pre_translate(pen, 0.0);
        self.content
            .set_text_matrix([at.sx, at.ky, -at.kx, -at.sy, short(at.tx), short(at.ty)]);
        let mut operation = self.content.show_positioned();
        let (mut line, mut codes) = (operation.items(), Vec::new());
        for glyph in &text.glyphs {
            let back = ((pen - glyph.x) / text.size * 1000.0).round();
            if back.abs() >= LEAST_ADJUSTMENT {
                line.show(Str(&codes)).adjust(back);
                codes.clear();
                pen -= back * text.size / 1000.0;
            }
            codes.extend(subset.add(&glyph.letter).to_be_bytes());
            pen += glyph.letter.advance * text.size;
        }
        line.show(Str(&codes));
        line.finish();
    }
}

fn short(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}

fn trace(content: &mut Content, path: &Path) {
    let mut pen = Point::zero();
    for segment in path.segments() {
        let [a, b, end] = match segment {
            PathSegment::MoveTo(to) => {
                content.move_to(short(to.x), short(to.y));
                pen = to;
                continue;
            }
            PathSegment::LineTo(to) => {
                content.line_to(short(to.x), short(to.y));
                pen = to;
                continue;
            }
            PathSegment::Close => {
                content.close_path();
                continue;
            }
            // PDF has only cubics.
            PathSegment::QuadTo(control, end) => {
                let toward_control = |p: Point| {
                    Point::from_xy((p.x + 2.0 * control.x) / 3.0, (p.y + 2.0 * control.y) / 3.0)
                };
                [toward_control(pen), toward_control(end), end]
            }
            PathSegment::CubicTo(a, b, end) => [a, b, end],
        };
        let [x1, y1, x2, y2, x3, y3] = [a.x, a.y, b.x, b.y, end.x, end.y].map(short);
        content.cubic_to(x1, y1, x2, y2, x3, y3);
        pen = end;
    }
}
