//! TeX to positioned glyphs, in ems from the left end of the baseline.

use egui::{FontFamily, Pos2, Rect, pos2, vec2};
use lyon_tessellation::{math::point, path::Path};
use ratex_layout::LayoutOptions;
use ratex_types::{Color, DisplayItem, MathStyle, PathCommand};

use super::{fill, fonts};

pub struct Typeset {
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
    pub items: Vec<Item>,
}

pub struct Item {
    pub ink: Ink,
    /// Which of the formula's quantities it belongs to.
    pub term: Option<usize>,
}

pub enum Ink {
    Glyph {
        character: char,
        family: FontFamily,
        at: Pos2,
        size: f32,
    },
    Bar(Rect),
    Outline(fill::Triangles),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// On a line of its own, with full-size fractions.
    Display,
    Inline,
}

/// `None` if the source is not valid TeX.
pub fn typeset(source: &str, setting: Setting) -> Option<Typeset> {
    let options = LayoutOptions::default().with_style(match setting {
        Setting::Display => MathStyle::Display,
        Setting::Inline => MathStyle::Text,
    });
    let boxes = ratex_layout::layout(&ratex_parser::parse(source).ok()?, &options);
    ratex_layout::validate_layout(&boxes).ok()?;
    let list = ratex_layout::to_display_list(&boxes);
    let ascent = list.height as f32;
    Some(Typeset {
        width: list.width as f32,
        ascent,
        descent: list.depth as f32,
        items: list.items.iter().map(|it| item(it, ascent)).collect(),
    })
}

fn item(item: &DisplayItem, ascent: f32) -> Item {
    let at = |x: f64, y: f64| pos2(x as f32, y as f32 - ascent);
    let (ink, colour) = match *item {
        DisplayItem::GlyphPath {
            x,
            y,
            scale,
            ref font,
            char_code,
            color,
        } => {
            let face = ratex_font::FontId::parse(font).unwrap_or(ratex_font::FontId::MainRegular);
            let glyph = Ink::Glyph {
                character: ratex_font::katex_ttf_glyph_char(face, char_code),
                family: fonts::math_family(font),
                at: at(x, y),
                size: scale as f32,
            };
            (glyph, color)
        }
        DisplayItem::Line {
            x,
            y,
            width,
            thickness,
            color,
            ..
        } => {
            let size = vec2(width as f32, thickness as f32);
            (
                Ink::Bar(Rect::from_min_size(at(x, y - thickness / 2.0), size)),
                color,
            )
        }
        DisplayItem::Rect {
            x,
            y,
            width,
            height,
            color,
        } => (
            Ink::Bar(Rect::from_min_max(at(x, y), at(x + width, y + height))),
            color,
        ),
        DisplayItem::Path {
            x,
            y,
            ref commands,
            fill,
            color,
        } => (Ink::Outline(outline(commands, at(x, y), fill)), color),
    };
    Item {
        ink,
        term: term(colour),
    }
}

/// Undoes the numbering of [`crate::scene::Tex::marked`].
fn term(colour: Color) -> Option<usize> {
    let channels = [colour.r, colour.g, colour.b].map(|part| (part * 255.0).round() as usize);
    channels
        .into_iter()
        .fold(0, |number, byte| number * 256 + byte)
        .checked_sub(1)
}

fn outline(commands: &[PathCommand], origin: Pos2, filled: bool) -> fill::Triangles {
    const TOLERANCE_EMS: f32 = 0.002;
    const STROKE_EMS: f32 = 0.05;
    let at = |x: f64, y: f64| point(origin.x + x as f32, origin.y + y as f32);
    let mut path = Path::builder().with_svg();
    for command in commands {
        match *command {
            PathCommand::MoveTo { x, y } => _ = path.move_to(at(x, y)),
            PathCommand::LineTo { x, y } => _ = path.line_to(at(x, y)),
            PathCommand::QuadTo { x1, y1, x, y } => {
                _ = path.quadratic_bezier_to(at(x1, y1), at(x, y));
            }
            PathCommand::CubicTo {
                x1,
                y1,
                x2,
                y2,
                x,
                y,
            } => {
                path.cubic_bezier_to(at(x1, y1), at(x2, y2), at(x, y));
            }
            PathCommand::Close => path.close(),
        }
    }
    if filled {
        fill::triangles(&path.build(), TOLERANCE_EMS)
    } else {
        fill::stroke_triangles(&path.build(), STROKE_EMS, TOLERANCE_EMS)
    }
}
