//! A step as a class sees it: large, and never with the teacher's notes.

use egui::{Color32, Context, Id, Pos2, Ui, Vec2, pos2, vec2};

use super::player::Player;
use super::question::verdict;
use crate::document::lesson::{Passage, Prose, Question, Reply, Task};
use crate::draw::{Look, Passages, Room, Type};
use crate::scene::Span;
use crate::text::Message;

/// The step is set in the first of these ways that fits: its text gives way before the question
/// gets too small for the back row.
const LAYOUTS: [(TextShown, &[f32]); 3] = [
    (TextShown::All, &[26.0, 24.0, 22.0, 20.0]),
    (TextShown::Board, &[26.0, 24.0, 22.0, 20.0]),
    (
        TextShown::Least,
        &[26.0, 24.0, 22.0, 20.0, 18.0, 16.0, 14.0],
    ),
];

/// A picture is no higher than this share of the slide for each point of the size of its type.
const PICTURE_SHARE: f32 = 0.017;

/// How much of a step's text is shown.
#[derive(Clone, Copy, PartialEq)]
enum TextShown {
    All,
    /// What belongs on a board: the formulas, code, tables, folds and boxed remarks.
    Board,
    /// Only its pictures, unless there is no question.
    Least,
}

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
        let (width, look) = (ui.available_width(), &look.voiced(self.lesson().lang));
        let ways = LAYOUTS.map(|(shown, sizes)| (self.lines(look, shown), sizes));
        // With the screen to itself, it starts larger.
        let larger: &[f32] = if self.step().has_scene {
            &[]
        } else {
            &[40.0, 35.0, 30.0]
        };
        let choices = (larger.iter().map(|size| (&ways[0].0, *size))).chain(
            (ways.iter()).flat_map(|(lines, sizes)| sizes.iter().map(move |size| (lines, *size))),
        );
        let mut choices = choices.peekable();
        while let Some((lines, size)) = choices.next() {
            let (needed, pieces) = set(ui, look, lines, size, vec2(width, height));
            if needed <= height || choices.peek().is_none() {
                let (_, rect) = ui.allocate_space(vec2(width, needed));
                for (at, passages) in pieces {
                    passages.show_at(ui, look, at + rect.min.to_vec2());
                }
                return;
            }
        }
    }

    fn lines(&self, look: &Look, shown: TextShown) -> Vec<Line> {
        let (palette, step) = (look.palette(), self.step());
        let place = Message::new("lesson-place").with("number", self.place() + 1);
        let place = place
            .with("steps", self.lesson().steps.len())
            .text(look.lang);
        let mut lines = vec![
            Line::new(paragraph(Span::Words(place)), Type::new(0.7, palette.muted)),
            Line::new(step.title.clone(), Type::new(1.2, palette.ink).strong()),
        ];
        let stays = |passage: &&Passage| match passage {
            Passage::Picture(picture) if picture.image.is_some() => true,
            Passage::Formula(_)
            | Passage::Code(_)
            | Passage::Remark(_)
            | Passage::Table(_)
            | Passage::Fold(_) => shown != TextShown::Least || step.question.is_none(),
            Passage::Game(_) => false,
            _ => shown == TextShown::All,
        };
        let lesson = self.lesson();
        let opening =
            (lesson.goal.0.iter()).filter(|_| lesson.opens_with_goal && self.place() == 0);
        let text = Prose(opening.chain(&step.text.0).filter(stays).cloned().collect());
        if !text.is_empty() {
            lines.push(Line::new(text, Type::new(0.85, palette.ink)));
        }
        if let Some(question) = &step.question {
            self.add_question(look, question, &mut lines);
        }
        lines
    }

    fn add_question(&self, look: &Look, question: &Question, lines: &mut Vec<Line>) {
        let palette = look.palette();
        lines.push(Line::new(
            question.ask.clone(),
            Type::new(1.0, palette.accent).strong(),
        ));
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
        } else {
            // A blank line keeps the answer's place, so that revealing it moves nothing.
            let said = verdict(look, self.attempt(), &question.task).filter(|_| !self.is_waiting());
            let words = said.map_or_else(|| "\u{a0}".to_owned(), |(words, _)| words);
            lines.push(Line::plain(paragraph(Span::Strong(words)), palette.good));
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
    room: Vec2,
) -> (f32, Vec<(Pos2, Passages<'a>)>) {
    let (mut top, mut pieces) = (0.0, Vec::new());
    for (place, line) in lines.iter().enumerate() {
        let style = Type {
            size: line.style.size * size,
            ..line.style
        };
        let indent = if line.sign.is_some() { 1.3 * size } else { 0.0 };
        let room = Room {
            width: room.x - indent,
            picture_height: PICTURE_SHARE * size.min(26.0) * room.y,
            // Not the panel's, so a fold that was opened there is closed here.
            id: Some(Id::unique(("slide", place))),
        };
        let words = Passages::within(ctx, look, &line.words.0, style, room);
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
