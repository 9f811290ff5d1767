//! The things on a page, each measured and drawn by the window's own code.

use egui::{Context, Pos2, Rangef, Rect, Shape, Ui, Vec2, vec2};

use crate::document::lesson::Prose;
use crate::draw::{Block, Look, Passages, Solution, Theme, Type};
use crate::scene::{Page, Span, StepState};

pub const TEXT_SIZE: f32 = 15.0;
pub const SMALL_SIZE: f32 = 12.5;
/// The worked solution is made for a panel, and is set this much smaller among text.
const WORKING_SCALE: f32 = 0.88;

type Paint = Box<dyn Fn(&mut Ui, Pos2)>;

pub struct Piece {
    pub size: Vec2,
    /// The stretches of its height that a page must not end in, such as its lines of text.
    pub solid: Vec<Rangef>,
    /// Given its top left corner. A piece that goes on to the next page is painted on both.
    pub paint: Paint,
}

impl Piece {
    pub fn new(size: Vec2, solid: Vec<Rangef>, paint: impl Fn(&mut Ui, Pos2) + 'static) -> Self {
        Self {
            size,
            solid,
            paint: Box::new(paint),
        }
    }

    /// A rule or a ground, which a page may end in.
    pub fn ornament(size: Vec2, shape: impl Fn(Rect) -> Shape + 'static) -> Self {
        Self::new(size, Vec::new(), move |ui, at| {
            ui.painter().add(shape(Rect::from_min_size(at, size)));
        })
    }
}

/// Makes pieces, during a pass in which there are fonts to measure them with.
#[derive(Clone, Copy)]
pub struct Setter<'a> {
    pub ctx: &'a Context,
    pub look: Look,
    /// Between the margins.
    pub width: f32,
}

impl Setter<'_> {
    pub fn ink(&self, size: f32) -> Type {
        Type::new(size, self.look.palette().ink)
    }

    pub fn muted(&self, size: f32) -> Type {
        Type::new(size, self.look.palette().muted)
    }

    pub fn heading(&self, size: f32) -> Type {
        Type::new(size, self.look.palette().accent).strong()
    }

    pub fn spans(&self, spans: Vec<Span>, style: Type, width: f32) -> Piece {
        let look = self.look;
        let block = Block::new(self.ctx, &look, &spans[..], style, width);
        Piece::new(block.size, block.lines().collect(), move |ui, at| {
            Block::new(ui, &look, &spans[..], style, width).show_at(ui, &look, at);
        })
    }

    pub fn words(&self, words: impl Into<String>, style: Type, width: f32) -> Piece {
        self.spans(vec![Span::Words(words.into())], style, width)
    }

    /// A few words on one line.
    pub fn label(&self, words: impl Into<String>, style: Type) -> Piece {
        self.words(words, style, f32::INFINITY)
    }

    pub fn prose(&self, prose: &Prose, style: Type, width: f32) -> Piece {
        let (look, prose) = (self.look, prose.for_paper());
        let passages = Passages::new(self.ctx, &look, &prose, style, width);
        let (size, lines) = (passages.size, passages.lines());
        Piece::new(size, lines, move |ui, at| {
            Passages::new(ui, &look, &prose, style, width).show_at(ui, &look, at);
        })
    }

    /// The page's worked solution, in one column so that it can go on to the next page.
    pub fn working(&self, mut page: Page, width: f32) -> Piece {
        page.figures.clear();
        page.tables.clear();
        for step in &mut page.steps {
            step.state = StepState::Done;
        }
        let look = self.look.scaled(WORKING_SCALE);
        let solution = Solution::in_one_column(self.ctx, &look, &page, width);
        Piece::new(solution.size, solution.cards().collect(), move |ui, at| {
            Solution::in_one_column(ui, &look, &page, width).show_at(ui, &look, at);
        })
    }

    /// For a photocopier it is black, however thin.
    pub fn rule(&self, width: f32, thickness: f32) -> Piece {
        let palette = self.look.palette();
        let colour = if thickness > 1.0 || self.look.theme == Theme::Print {
            palette.accent
        } else {
            palette.edge
        };
        Piece::ornament(vec2(width, thickness), move |rect| {
            Shape::rect_filled(rect, 0.0, colour)
        })
    }

    pub fn frame(&self, size: Vec2, corner_radius: f32) -> Piece {
        let stroke = (1.0, self.look.palette().edge);
        Piece::ornament(size, move |rect| {
            Shape::rect_stroke(rect, corner_radius, stroke, egui::StrokeKind::Inside)
        })
    }
}
