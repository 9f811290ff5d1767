//! A step as a class sees it: the title and the question, large, and never the teacher's notes.

use egui::{Color32, Context, Pos2, Ui, pos2, vec2};

use super::player::Player;
use super::question::verdict;
use crate::document::lesson::{Passage, Prose, Question, Reply, Task};
use crate::draw::{Look, Passages, Type};
use crate::scene::Span;
use crate::text::Message;

/// Text is set in the first of these that fits.
const SIZES: [f32; 7] = [26.0, 24.0, 22.0, 20.0, 18.0, 16.0, 14.0];
/// Smaller than this, a step's whole text is no use to the back row.
const LEAST_FOR_TEXT: f32 = 20.0;

/// Something to set, at a size relative to the rest.
struct Line {
    words: Prose,
    style: Type,
    /// In front of an option.
    sign: Option<Prose>,
}

impl Player {
    /// Sets the step in a column of the width that `ui` has, as large as fits in `height`.
    pub fn present(&self, ui: &mut Ui, look: &Look, height: f32) {
        let width = ui.available_width();
        let [whole, brief] = [true, false].map(|with_text| self.lines(look, with_text));
        let with_text = SIZES
            .into_iter()
            .filter(|size| *size >= LEAST_FOR_TEXT)
            .map(|size| (&whole, size));
        let mut choices = with_text.chain(SIZES.map(|size| (&brief, size))).peekable();
        while let Some((lines, size)) = choices.next() {
            let (needed, pieces) = set(ui, look, lines, size, width);
            if needed <= height || choices.peek().is_none() {
                let (_, rect) = ui.allocate_space(vec2(width, needed));
                for (at, passages) in pieces {
                    passages.show_at(ui, look, at + rect.min.to_vec2());
                }
                return;
            }
        }
    }

    fn lines(&self, look: &Look, with_text: bool) -> Vec<Line> {
        let (palette, step) = (look.palette(), self.step());
        let place = Message::new("lesson-place").with("number", self.place() + 1);
        let place = place
            .with("steps", self.lesson().steps.len())
            .text(look.lang);
        let mut lines = vec![
            Line::new(paragraph(Span::Words(place)), Type::new(0.7, palette.muted)),
            Line::new(step.title.clone(), Type::new(1.2, palette.ink).strong()),
        ];
        if let Some(question) = &step.question {
            self.add_question(look, question, &mut lines);
        } else {
            // What belongs on a board: the formulas, the code and the boxed remarks.
            let stays = |it: &&Passage| {
                with_text
                    || matches!(
                        it,
                        Passage::Formula(_) | Passage::Code(_) | Passage::Remark(_)
                    )
            };
            lines.push(Line::plain(
                Prose(step.text.0.iter().filter(stays).cloned().collect()),
                palette.ink,
            ));
        }
        lines
    }

    fn add_question(&self, look: &Look, question: &Question, lines: &mut Vec<Line>) {
        let palette = look.palette();
        lines.push(Line::plain(question.ask.clone(), palette.ink));
        if let Task::Choose(options) = &question.task {
            for ((words, reply), letter) in options.iter().zip('A'..) {
                let (sign, colour) = match reply {
                    _ if self.is_waiting() => (letter, palette.ink),
                    Reply::Right => ('✓', palette.good),
                    Reply::Wrong(_) => (letter, palette.muted),
                };
                let sign = Some(paragraph(Span::Strong(sign.to_string())));
                lines.push(Line {
                    sign,
                    ..Line::plain(words.clone(), colour)
                });
            }
        } else if let Some((words, colour)) =
            verdict(look, self.attempt(), &question.task).filter(|_| !self.is_waiting())
        {
            lines.push(Line::plain(paragraph(Span::Strong(words)), colour));
        }
    }
}

impl Line {
    fn new(words: Prose, style: Type) -> Self {
        Self {
            words,
            style,
            sign: None,
        }
    }

    fn plain(words: Prose, colour: Color32) -> Self {
        Self::new(words, Type::new(1.0, colour))
    }
}

fn paragraph(span: Span) -> Prose {
    Prose(vec![Passage::Paragraph(vec![span])])
}

/// The height of the lines, and where each goes.
fn set<'a>(
    ctx: &Context,
    look: &Look,
    lines: &'a [Line],
    size: f32,
    width: f32,
) -> (f32, Vec<(Pos2, Passages<'a>)>) {
    let (mut top, mut pieces) = (0.0, Vec::new());
    for line in lines {
        let style = Type {
            size: line.style.size * size,
            ..line.style
        };
        let indent = if line.sign.is_some() { 1.3 * size } else { 0.0 };
        let words = Passages::new(ctx, look, &line.words, style, width - indent);
        let next = top + words.size.y + 0.35 * style.size;
        pieces.extend(line.sign.iter().map(|sign| {
            (
                pos2(0.0, top),
                Passages::new(ctx, look, sign, style, indent),
            )
        }));
        pieces.push((pos2(indent, top), words));
        top = next;
    }
    (top, pieces)
}
