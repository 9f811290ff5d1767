//! A step as a class sees it: the title and the question, large, and never the teacher's notes.

use egui::{Context, Frame, Margin, Panel, Pos2, Ui, pos2, vec2};

use super::player::Player;
use super::question::verdict;
use crate::document::lesson::{Passage, Prose, Reply, Task};
use crate::draw::{Block, Look, Passages, Type};
use crate::scene::Span;
use crate::text::Message;

/// Of the screen's height. Text is set smaller to keep within it.
const LARGEST_SHARE: f32 = 0.3;
const SIZES: [f32; 5] = [23.0, 21.0, 19.0, 17.0, 15.0];
const MARGIN: Margin = Margin::symmetric(16, 10);

struct Slide<'a> {
    height: f32,
    blocks: Vec<(Pos2, Block<'a>)>,
    body: (Pos2, Passages<'a>),
}

impl Player {
    /// Takes a band off the top of `ui`. Revealing the answer does not change its height.
    pub fn present(&self, ui: &mut Ui, look: &Look) {
        let room = ui.available_size() - MARGIN.sum();
        let step = self.step();
        // With no question, what belongs on a board: the formulas, the code and the boxed remarks.
        let is_for_board = |it: &&Passage| {
            matches!(
                it,
                Passage::Formula(_) | Passage::Code(_) | Passage::Remark(_)
            )
        };
        let board = Prose(step.text.0.iter().filter(is_for_board).cloned().collect());
        let body = step
            .question
            .as_ref()
            .map_or(&board, |question| &question.ask);

        let set = |size| self.slide(ui, look, body, size, room.x);
        let [.., smallest] = SIZES;
        let fitting = SIZES
            .into_iter()
            .map(set)
            .find(|it| it.height <= LARGEST_SHARE * room.y);
        let slide = fitting.unwrap_or_else(|| set(smallest));

        let frame = Frame::new().fill(look.palette().panel).inner_margin(MARGIN);
        let height = slide.height.min(room.y / 2.0).max(0.0) + MARGIN.sum().y + 1.0;
        Panel::top("lesson-slide")
            .exact_size(height)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| {
                let origin = ui.max_rect().min.to_vec2();
                let (at, body) = slide.body;
                let mut blocks = slide.blocks.into_iter();
                for (at, block) in blocks.by_ref().take(2) {
                    block.show_at(ui, look, at + origin);
                }
                body.show_at(ui, look, at + origin);
                for (at, block) in blocks {
                    block.show_at(ui, look, at + origin);
                }
            });
    }

    fn slide<'a>(
        &self,
        ctx: &Context,
        look: &Look,
        body: &'a Prose,
        size: f32,
        width: f32,
    ) -> Slide<'a> {
        let (palette, step) = (look.palette(), self.step());
        let task = step.question.as_ref().map(|question| &question.task);
        let title = Block::new(
            ctx,
            look,
            step.title.spans(),
            Type::new(1.2 * size, palette.ink).strong(),
            0.62 * width,
        );
        let said = task
            .filter(|_| !self.is_waiting())
            .and_then(|task| verdict(look, self.attempt(), task));
        let (words, style) = if let Some((words, colour)) = said {
            (words, Type::new(size, colour).strong())
        } else {
            let place = Message::new("lesson-place").with("number", self.place() + 1);
            (
                place
                    .with("steps", self.lesson().steps.len())
                    .text(look.lang),
                Type::new(17.0, palette.muted),
            )
        };
        let corner = Block::new(
            ctx,
            look,
            vec![Span::Words(words)],
            style,
            width - title.size.x - size,
        );

        let under_title = pos2(0.0, title.size.y + 0.2 * size);
        let body = Passages::new(ctx, look, body, Type::new(size, palette.ink), width);
        let mut height = under_title.y + body.size.y;
        let corner_at = pos2(
            width - corner.size.x,
            ((title.size.y - corner.size.y) / 2.0).max(-8.0),
        );
        let mut blocks = vec![(Pos2::ZERO, title), (corner_at, corner)];
        if let Some(Task::Choose(options)) = task {
            let mut at = pos2(0.0, height + 0.3 * size);
            for ((words, reply), letter) in options.iter().zip('A'..) {
                let (sign, colour) = match reply {
                    _ if self.is_waiting() => (letter, palette.ink),
                    Reply::Right => ('✓', palette.good),
                    Reply::Wrong(_) => (letter, palette.muted),
                };
                let (style, indent) = (Type::new(size, colour), 1.3 * size);
                let words = Block::new(ctx, look, words.spans(), style, width - indent);
                let sign = Block::new(
                    ctx,
                    look,
                    vec![Span::Strong(sign.to_string())],
                    style,
                    width,
                );
                if at.x + indent + words.size.x > width + 1.0 {
                    at = pos2(0.0, height + 0.15 * size);
                }
                height = height.max(at.y + words.size.y);
                let next = at + vec2(indent + words.size.x + 2.0 * size, 0.0);
                blocks.extend([(at, sign), (at + vec2(indent, 0.0), words)]);
                at = next;
            }
        }
        Slide {
            height,
            blocks,
            body: (under_title, body),
        }
    }
}
