//! A question and its answer, as worksheets, keys and lessons all set them.

use egui::vec2;

use super::band::Band;
use super::piece::{Piece, Setter, TEXT_SIZE};
use crate::document::lesson::{Prose, Question, Solved, Task};
use crate::scene::Span;

/// For a question's number, at the left of its words.
pub const INDENT: f32 = 34.0;
pub const PARAGRAPH_GAP: f32 = 9.0;
/// Between text and the figure beside it.
pub const GUTTER: f32 = 22.0;
const OPTION_INDENT: f32 = 26.0;

pub fn number(setter: &Setter, number: usize) -> Piece {
    setter.label(format!("{number}."), setter.heading(TEXT_SIZE))
}

/// Its words, and its options if it has any.
pub fn asked(setter: &Setter, question: &Question, width: f32) -> Band {
    let (mut band, style) = (Band::default(), setter.ink(TEXT_SIZE));
    band.stack(0.0, 0.0, setter.prose(&question.ask, style, width));
    if let Task::Choose(options) = &question.task {
        for ((words, _), letter) in options.iter().zip('A'..) {
            let top = band.under(5.0);
            band.put(vec2(0.0, top), setter.label(letter, style.strong()));
            let words = setter.prose(words, style, width - OPTION_INDENT);
            band.put(vec2(OPTION_INDENT, top), words);
        }
    }
    band
}

/// The answer, and the reason for it.
pub fn answered(setter: &Setter, question: &Question, solved: &Solved, width: f32) -> Band {
    let (mut band, style) = (Band::default(), setter.ink(TEXT_SIZE));
    let lead = Span::Words(setter.look.lang.text("print-answer") + " ");
    let answer = [vec![lead], solved.in_full.clone()].concat();
    band.stack(0.0, 0.0, setter.spans(answer, style.strong(), width));
    let reason = Prose([question.ask.folds().0, question.explanation.unfolded().0].concat());
    band.stack(0.0, 3.0, setter.prose(&reason, style, width));
    band
}
