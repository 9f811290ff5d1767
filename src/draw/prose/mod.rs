//! A lesson's text: paragraphs, lists, remarks, formulas, code, pictures and tables, one under another.

mod fold;
mod picture;
mod table;

pub use fold::open_next_fold;
pub use picture::forget_textures;

use egui::{Context, Id, Pos2, Rangef, Rect, Shape, StrokeKind, Ui, Vec2, pos2, vec2};

use super::selection::{self, Word};
use super::{Block, CodeBlock, Look, Type};
use crate::document::lesson::{Align, Image, Passage, Picture, Prose};
use crate::listing::{Language, Line};
use crate::scene::Span;

/// A picture is no higher than this many lines, so that some text stays in sight with it.
const PICTURE_EMS: f32 = 22.0;

/// Where prose is to be shown.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f32,
    pub picture_height: f32,
    /// Under which its folds remember being open. Without it, they cannot be opened.
    pub id: Option<Id>,
}

impl Room {
    fn usual(look: &Look, style: Type, width: f32) -> Self {
        Self {
            width,
            picture_height: PICTURE_EMS * style.size * look.scale,
            id: None,
        }
    }
}

/// Laid-out prose, with its top left corner at the origin.
pub struct Passages<'a> {
    pub size: Vec2,
    grounds: Vec<Shape>,
    pieces: Vec<(Pos2, Piece<'a>)>,
    /// What a page must not end in, besides its lines.
    solid: Vec<Rangef>,
}

enum Piece<'a> {
    Words(Block<'a>),
    Code(CodeBlock),
    /// With its description and its size.
    Image(&'a Image, &'a str, Vec2),
    Switch(fold::Switch<'a>),
}

impl<'a> Passages<'a> {
    pub fn new(ctx: &Context, look: &Look, prose: &'a Prose, style: Type, width: f32) -> Self {
        Self::within(ctx, look, &prose.0, style, Room::usual(look, style, width))
    }

    pub fn within(
        ctx: &Context,
        look: &Look,
        passages: &'a [Passage],
        style: Type,
        room: Room,
    ) -> Self {
        let mut setter = Setter {
            ctx,
            look,
            style,
            em: style.size * look.scale,
            place: room.id,
            picture_height: room.picture_height,
            align: Align::Left,
            needs: Rangef::point(0.0),
            set: Self::blank(room.width),
        };
        setter.prose(passages, 0.0, room.width);
        setter.set
    }

    fn blank(width: f32) -> Self {
        Self {
            size: vec2(width, 0.0),
            grounds: Vec::new(),
            pieces: Vec::new(),
            solid: Vec::new(),
        }
    }

    /// From the top of each line to its bottom.
    pub fn lines(&self) -> Vec<Rangef> {
        let of_piece = |(at, piece): &(Pos2, Piece)| {
            let lines: Vec<_> = match piece {
                Piece::Words(block) => block.lines().collect(),
                Piece::Code(code) => code.lines().collect(),
                Piece::Image(_, _, size) => vec![Rangef::new(0.0, size.y)],
                Piece::Switch(_) => Vec::new(),
            };
            let top = at.y;
            (lines.into_iter()).map(move |it| Rangef::new(top + it.min, top + it.max))
        };
        let lines = self.pieces.iter().flat_map(of_piece);
        lines.chain(self.solid.iter().copied()).collect()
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
                Piece::Image(image, description, size) => {
                    picture::show(ui, image, description, Rect::from_min_size(at, size));
                }
                Piece::Switch(switch) => switch.show_at(ui, look, at),
                Piece::Code(code) => {
                    let id = ui.next_auto_id();
                    ui.skip_ahead_auto_ids(1);
                    code.show_at(ui, look, id, at);
                }
            }
        }
    }

    /// In reading order. Code has a selection of its own.
    fn words(&self, origin: Pos2) -> Vec<Word> {
        let mut words: Vec<Word> = Vec::new();
        for (paragraph, (offset, piece)) in self.pieces.iter().enumerate() {
            if let Piece::Words(block) = piece {
                words.extend(block.words().map(|(rect, text)| Word {
                    rect: rect.translate(origin.to_vec2() + offset.to_vec2()),
                    text,
                    paragraph,
                }));
            }
        }
        words
    }
}

/// Shows the prose as the next widget of the layout, as wide as there is room for.
pub fn prose(ui: &mut Ui, look: &Look, prose: &Prose, style: Type) {
    passages(ui, look, &prose.0, style);
}

/// Likewise for a stretch of it.
pub fn passages(ui: &mut Ui, look: &Look, passages: &[Passage], style: Type) {
    if !passages.is_empty() {
        let room = Room {
            id: Some(ui.scope_id()),
            ..Room::usual(look, style, ui.available_width())
        };
        let passages = Passages::within(ui, look, passages, style, room);
        let (id, rect) = ui.allocate_space(passages.size);
        if look.live {
            selection::offer(ui, id, rect, || passages.words(rect.min));
        }
        passages.show_at(ui, look, rect.min);
    }
}

struct Setter<'a, 'b> {
    ctx: &'b Context,
    look: &'b Look,
    style: Type,
    em: f32,
    place: Option<Id>,
    picture_height: f32,
    align: Align,
    /// The width without which a word would be cut, and that at which nothing would wrap.
    needs: Rangef,
    /// Its height so far is where the next passage goes.
    set: Passages<'a>,
}

impl<'a> Setter<'a, '_> {
    fn prose(&mut self, passages: &'a [Passage], left: f32, right: f32) {
        let mut before = None;
        for passage in passages {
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
            Passage::Paragraph(spans) => {
                self.add(left, right, self.align, block(spans, self.style));
            }
            Passage::Subheading(spans) => {
                self.add(left, right, self.align, block(spans, self.style.strong()));
            }
            Passage::Formula(spans) => {
                self.add(
                    left,
                    right,
                    Align::Centre,
                    block(spans, self.style.display()),
                );
            }
            Passage::Picture(picture) => self.picture(picture, left, right),
            Passage::Table(rows) => self.table(rows, left, right),
            Passage::Fold(fold) => self.fold(fold, left, right),
            Passage::Rule => {
                let stroke = (1.0, self.look.palette().edge);
                let rule = Shape::hline(left..=right, self.set.size.y, stroke);
                self.set.grounds.push(rule);
            }
            Passage::Code(code) => {
                let language = if code.contains([';', '{']) {
                    Language::JavaScript
                } else {
                    Language::Python
                };
                self.code(&Line::all_of(code), language, left, right);
            }
            Passage::Listing(quotation) => {
                let language = self.look.code;
                self.code(
                    quotation.lines(language, self.look.lang),
                    language,
                    left,
                    right,
                );
            }
            // Its button is the window's.
            Passage::Game(_) => {}
            Passage::Item(number, prose) => self.item(*number, prose, left, right),
            Passage::Remark(prose) => {
                let (top, under) = (self.set.size.y, self.set.grounds.len());
                self.set.size.y += 0.45 * self.em;
                self.prose(&prose.0, left + 0.85 * self.em, right - 0.5 * self.em);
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
        // A checklist's box is its bullet.
        let has_box = matches!(prose.0.first(), Some(Passage::Paragraph(spans))
            if matches!(spans.first(), Some(Span::Words(it)) if it.starts_with(['□', '✓'])));
        let bullet = if has_box { "" } else { "•" };
        let marker = number.map_or_else(|| bullet.to_owned(), |number| format!("{number}."));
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
        self.add(left, right, Align::Left, marker);
        let least_bottom = std::mem::replace(&mut self.set.size.y, top);
        self.prose(&prose.0, left + indent, right);
        self.set.size.y = self.set.size.y.max(least_bottom);
    }

    fn picture(&mut self, picture: &'a Picture, left: f32, right: f32) {
        let Some(image) = &picture.image else {
            return self.stand_in(&picture.description, left, right);
        };
        let room = vec2(right - left, self.picture_height);
        let size = picture::size(image, picture.width, self.em, room);
        self.needs.min = self.needs.min.max(left + size.x.min(4.0 * self.em));
        self.needs.max = self.needs.max.max(left + size.x);
        let at = pos2(left.midpoint(right - size.x), self.set.size.y).round();
        let piece = Piece::Image(image, &picture.description, size);
        self.set.pieces.push((at, piece));
        self.set.size.y += size.y.ceil();
    }

    /// A frame with a picture's description, in place of the picture.
    fn stand_in(&mut self, description: &str, left: f32, right: f32) {
        let (palette, top, padding) = (self.look.palette(), self.set.size.y, 0.6 * self.em);
        let (words, style) = (
            vec![Span::Emphasis(description.to_owned())],
            self.style.size,
        );
        let (style, room) = (
            Type::new(style, palette.muted),
            right - left - 2.0 * padding,
        );
        let words = Block::new(self.ctx, self.look, words, style, room);
        self.set.size.y += padding;
        self.add(left + padding, right - padding, Align::Centre, words);
        self.set.size.y += padding;
        let rect = Rect::from_x_y_ranges(left..=right, top..=self.set.size.y);
        let frame = Shape::rect_stroke(rect, 0.0, (1.0, palette.edge), StrokeKind::Inside);
        self.set.grounds.push(frame);
    }

    fn code(&mut self, lines: &[Line], language: Language, left: f32, right: f32) {
        let code = CodeBlock::in_text(
            self.ctx,
            self.look,
            lines,
            language,
            [right - left, self.em],
        );
        self.needs.min = self.needs.min.max(right.min(left + 8.0 * self.em));
        self.needs.max = self.needs.max.max(right);
        let at = pos2(left, self.set.size.y);
        self.set.size.y += code.size.y;
        self.set.pieces.push((at, Piece::Code(code)));
    }

    fn note_needs(&mut self, left: f32, block: &Block) {
        self.needs.min = self.needs.min.max(left + block.narrowest());
        self.needs.max = self.needs.max.max(left + block.size.x);
    }

    fn add(&mut self, left: f32, right: f32, align: Align, block: Block<'a>) {
        self.note_needs(left, &block);
        let x = match align {
            Align::Left => left,
            Align::Centre => left.midpoint(right - block.size.x),
            Align::Right => right - block.size.x,
        };
        let at = pos2(x, self.set.size.y);
        self.set.size.y += block.size.y;
        self.set.pieces.push((at, Piece::Words(block)));
    }
}
