//! What shapes do not tell of themselves, and a file wants to know: which make a paragraph or a
//! formula, and where each figure and its labels stand. It travels among the shapes, and only
//! where a recorder has asked for it.

use std::sync::Arc;

use egui::{Context, Id, PaintCallback, Rect, Shape};

use super::{Block, Viewport};
use crate::document::lesson::Image;
use crate::math::Point;
use crate::scene::{Phrase, Span, Tone};
use crate::text::Lang;

pub enum Annotation {
    /// Of the group of shapes that it heads.
    Paragraph,
    /// Likewise, with its TeX.
    Formula(String),
    /// Of the next figure.
    Label(PlacedLabel),
    Figure(PlacedFigure),
    /// In place of a texture, which only a window has.
    Image(PlacedImage),
}

#[derive(Clone, Debug)]
pub struct PlacedImage {
    pub image: Image,
    pub description: String,
    pub rect: Rect,
}

#[derive(Clone, Debug)]
pub struct PlacedFigure {
    pub id: &'static str,
    pub description: Phrase,
    pub lang: Lang,
    /// With its title and its axes.
    pub pane: Rect,
    pub viewport: Viewport,
    /// What the sizes of its lines and dots were multiplied by.
    pub scale: f32,
    /// Where its grid lines cross the x and the y axis.
    pub grid: [Vec<f64>; 2],
}

/// A mark's label, a number or name of an axis, or a figure's title.
#[derive(Clone, Debug)]
pub struct PlacedLabel {
    /// The point of the figure that it belongs to.
    pub at: Point,
    pub rect: Rect,
    pub spans: Vec<Span>,
    pub tone: Tone,
    pub font_size: f32,
    pub is_wrapped: bool,
    pub has_leader: bool,
    /// Whether it stands on a patch of paper, over lines.
    pub is_backed: bool,
}

impl PlacedLabel {
    pub(super) fn new(block: &Block, corner: egui::Pos2, at: Point, tone: Tone) -> Self {
        Self {
            at,
            rect: Rect::from_min_size(corner, block.size),
            spans: block.spans().to_vec(),
            tone,
            font_size: block.font_size(),
            is_wrapped: block.is_wrapped(),
            has_leader: false,
            is_backed: false,
        }
    }
}

#[derive(Clone, Copy)]
struct Wanted;

impl Annotation {
    /// Not for a window, whose renderer would take them for callbacks.
    pub fn ask_for_all(ctx: &Context) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, Wanted));
    }

    pub(super) fn are_wanted(ctx: &Context) -> bool {
        ctx.data(|data| data.get_temp::<Wanted>(Id::NULL).is_some())
    }

    pub fn of(shape: &Shape) -> Option<&Self> {
        match shape {
            Shape::Callback(carrier) => carrier.callback.downcast_ref(),
            _ => None,
        }
    }
}

impl From<Annotation> for Shape {
    fn from(annotation: Annotation) -> Self {
        Self::Callback(PaintCallback {
            rect: Rect::ZERO,
            callback: Arc::new(annotation),
        })
    }
}
