//! A lesson's text: paragraphs, lists, remarks, formulas and code, one under another.

use std::sync::Arc;

use egui::{
    Context, FontId, Galley, Pos2, Rect, Role, Sense, Shape, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::{Block, Look, Type};
use crate::document::lesson::{Passage, Prose};
use crate::scene::Span;

/// Laid-out prose, with its top left corner at the origin.
pub struct Passages<'a> {
    pub size: Vec2,
    grounds: Vec<Shape>,
    pieces: Vec<(Pos2, Piece<'a>)>,
}

enum Piece<'a> {
    Words(Block<'a>),
    Code(Arc<Galley>),
}

impl<'a> Passages<'a> {
    pub fn new(ctx: &Context, look: &Look, prose: &'a Prose, style: Type, width: f32) -> Self {
        let mut setter = Setter {
            ctx,
            look,
            style,
            em: style.size * look.scale,
            set: Self {
                size: vec2(width, 0.0),
                grounds: Vec::new(),
                pieces: Vec::new(),
            },
        };
        setter.prose(prose, 0.0, width);
        setter.set
    }

    pub fn show_at(self, ui: &mut Ui, look: &Look, origin: Pos2) {
        for mut ground in self.grounds {
            ground.translate(origin.to_vec2());
            ui.painter().add(ground);
        }
        for (offset, piece) in self.pieces {
            let at = origin + offset.to_vec2();
            match piece {
                Piece::Words(block) => _ = block.show_at(ui, look, at),
                Piece::Code(galley) => {
                    let id = ui.next_auto_id();
                    ui.skip_ahead_auto_ids(1);
                    ui.interact(Rect::from_min_size(at, galley.size()), id, Sense::hover())
                        .widget_info(|| WidgetInfo::labeled(Role::Label, true, galley.text()));
                    ui.painter().galley(at, galley, look.palette().ink);
                }
            }
        }
    }
}

/// Shows the prose as the next widget of the layout, as wide as there is room for.
pub fn prose(ui: &mut Ui, look: &Look, prose: &Prose, style: Type) {
    if !prose.is_empty() {
        let passages = Passages::new(ui, look, prose, style, ui.available_width());
        let (_, rect) = ui.allocate_space(passages.size);
        passages.show_at(ui, look, rect.min);
    }
}

struct Setter<'a, 'b> {
    ctx: &'b Context,
    look: &'b Look,
    style: Type,
    em: f32,
    /// Its height so far is where the next passage goes.
    set: Passages<'a>,
}

impl<'a> Setter<'a, '_> {
    fn prose(&mut self, prose: &'a Prose, left: f32, right: f32) {
        let mut before = None;
        for passage in &prose.0 {
            self.set.size.y += self.em
                * match (before, passage) {
                    (None, _) => 0.0,
                    (Some(&Passage::Item(..)), Passage::Item(..))
                    | (Some(&Passage::Subheading(_)), _) => 0.25,
                    _ => 0.6,
                };
            self.passage(passage, left, right);
            before = Some(passage);
        }
    }

    fn passage(&mut self, passage: &'a Passage, left: f32, right: f32) {
        let block =
            |spans: &'a [Span], style| Block::new(self.ctx, self.look, spans, style, right - left);
        match passage {
            Passage::Paragraph(spans) => self.add(left, block(spans, self.style)),
            Passage::Subheading(spans) => self.add(left, block(spans, self.style.strong())),
            Passage::Formula(spans) => {
                let formula = block(spans, self.style.display());
                self.add(left.midpoint(right - formula.size.x), formula);
            }
            Passage::Code(code) => self.code(code, left, right),
            Passage::Item(number, prose) => self.item(*number, prose, left, right),
            Passage::Remark(prose) => {
                let (top, under) = (self.set.size.y, self.set.grounds.len());
                self.set.size.y += 0.45 * self.em;
                self.prose(prose, left + 0.85 * self.em, right - 0.5 * self.em);
                self.set.size.y += 0.45 * self.em;

                let palette = self.look.palette();
                let rect = Rect::from_x_y_ranges(left..=right, top..=self.set.size.y);
                let bar = rect.with_max_x(left + 0.22 * self.em);
                let wash = Shape::rect_filled(rect, 0.4 * self.em, palette.wash(palette.accent));
                let bar = Shape::rect_filled(bar, 0.1 * self.em, palette.accent);
                self.set.grounds.splice(under..under, [wash, bar]);
            }
        }
    }

    fn item(&mut self, number: Option<u64>, prose: &'a Prose, left: f32, right: f32) {
        let marker = number.map_or_else(|| "•".to_owned(), |number| format!("{number}."));
        let style = Type::new(self.style.size, self.look.palette().muted);
        let marker = Block::new(
            self.ctx,
            self.look,
            vec![Span::Words(marker)],
            style,
            right - left,
        );
        let indent = marker.size.x + 0.5 * self.em;
        let top = self.set.size.y;
        self.add(left, marker);
        let least_bottom = std::mem::replace(&mut self.set.size.y, top);
        self.prose(prose, left + indent, right);
        self.set.size.y = self.set.size.y.max(least_bottom);
    }

    /// Code is set a little smaller before its lines are broken.
    fn code(&mut self, code: &str, left: f32, right: f32) {
        let palette = self.look.palette();
        let padding = vec2(0.55, 0.5) * self.em;
        let room = (right - left - 2.0 * padding.x).max(1.0);
        let set = |share: f32, width| {
            let font = FontId::monospace((2.0 * share * self.em).round().max(6.0) / 2.0);
            let mut job = egui::text::LayoutJob::simple(code.to_owned(), font, palette.ink, width);
            job.sections
                .iter_mut()
                .for_each(|it| it.format.line_height = Some(1.45 * share * self.em));
            self.ctx.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let mut unbroken = [0.9, 0.85, 0.8]
            .into_iter()
            .map(|share| set(share, f32::INFINITY));
        let galley = unbroken
            .find(|it| it.size().x <= room)
            .unwrap_or_else(|| set(0.8, room));

        let corner = pos2(left, self.set.size.y);
        self.set.size.y += galley.size().y + 2.0 * padding.y;
        let rect = Rect::from_min_max(corner, pos2(right, self.set.size.y));
        let ground = palette.panel.lerp_to_gamma(palette.faint, 0.55);
        self.set
            .grounds
            .push(Shape::rect_filled(rect, 0.4 * self.em, ground));
        self.set
            .pieces
            .push((corner + padding, Piece::Code(galley)));
    }

    fn add(&mut self, left: f32, block: Block<'a>) {
        let at = pos2(left, self.set.size.y);
        self.set.size.y += block.size.y;
        self.set.pieces.push((at, Piece::Words(block)));
    }
}
