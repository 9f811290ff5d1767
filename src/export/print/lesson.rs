//! A lesson to read on paper, with its answers at the end. The teacher's notes are left out.

use egui::{Rangef, Vec2, vec2};

use super::band::{Band, Kind};
use super::illustration::Illustrated;
use super::piece::{Piece, SMALL_SIZE, Setter, TEXT_SIZE};
use super::press::Press;
use super::question::{self, GUTTER, INDENT, PARAGRAPH_GAP};
use super::{Reading, flow};
use crate::document::lesson::{Lesson, Question, Reply, Solved, Step, Task};
use crate::scene::{Span, slices::Report};
use crate::text::Message;

const STEP_SIZE: f32 = 18.0;
const STEP_GAP: f32 = 30.0;
const BOX_PADDING: Vec2 = vec2(13.0, 10.0);
/// The worked solution is made for a panel, and its lines would be lost in more.
const MOST_WORKING_WIDTH: f32 = 560.0;

pub async fn print(press: &mut Press<'_>, title: &str, reading: &Reading, report: Report<'_>) {
    let (lesson, lang) = (&reading.lesson, press.lang());
    let mut bands = press.set(|it| opening(it, title, lesson)).await;
    let mut answers = Vec::new();
    for folds in [lesson.goal.folds(), lesson.recap.folds()] {
        if reading.has_answers && !folds.is_empty() {
            let piece = |it: &Setter| it.prose(&folds, it.ink(TEXT_SIZE), it.width);
            answers.push(
                press
                    .set(|it| Band::of(Kind::Text, STEP_GAP, piece(it)))
                    .await,
            );
        }
    }
    for (step, number) in lesson.steps.iter().zip(1..) {
        let mut figures = Illustrated::of(&step.setup).await;
        if !step.has_scene {
            figures.blank();
        }
        bands.extend(press.set(|it| asked(it, number, step, &figures)).await);
        if reading.has_answers && (step.withholds() || !step.text.folds().is_empty()) {
            let mut figures = Illustrated::of(&step.answered_setup()).await;
            figures.keep_leading();
            if !step.has_scene || !step.withholds() {
                figures.blank();
            }
            let solved = step.solved(lang).await;
            let answer = |it: &Setter| answered(it, number, step, solved.as_ref(), &figures);
            answers.extend(press.set(answer).await);
        }
        report(0.5 * number as f32 / lesson.steps.len() as f32);
    }
    if !lesson.recap.is_empty() {
        bands.extend(press.set(|it| recap(it, lesson)).await);
    }
    if !answers.is_empty() {
        let words = lang.text("print-answers");
        bands.push(press.set(|it| ruled_title(it, &words)).await);
        bands.extend(answers);
    }
    let leaves = flow::filled(&bands, press.height());
    let report = |done: f32| report(done.midpoint(1.0));
    press.print(&leaves, title, &[], &report).await;
}

/// It starts a page, so the answers can be left unprinted.
fn ruled_title(setter: &Setter, words: &str) -> Band {
    let title = setter.words(words, setter.heading(27.0), setter.width);
    let mut band = Band::of(Kind::Opening, 0.0, title);
    band.stack(0.0, 8.0, setter.rule(setter.width, 2.0));
    band
}

fn opening(setter: &Setter, title: &str, lesson: &Lesson) -> Vec<Band> {
    let goal = setter.prose(&lesson.goal, setter.ink(16.5), setter.width);
    let mut about = Band::of(Kind::Text, 12.0, goal);
    if !lesson.assumes.is_empty() {
        let lead = Span::Strong(setter.look.lang.text("lesson-assumes") + " ");
        let assumes = [vec![lead], lesson.assumes.spans()].concat();
        let assumes = setter.spans(assumes, setter.muted(13.5), setter.width);
        about.stack(0.0, 6.0, assumes);
    }
    vec![ruled_title(setter, title), about]
}

fn recap(setter: &Setter, lesson: &Lesson) -> Vec<Band> {
    let heading = setter.label(setter.look.lang.text("recap"), setter.heading(STEP_SIZE));
    let words = setter.prose(&lesson.recap, setter.ink(TEXT_SIZE), setter.width);
    vec![
        Band::of(Kind::Heading, STEP_GAP, heading),
        Band::of(Kind::Text, PARAGRAPH_GAP, words),
    ]
}

fn step_heading(setter: &Setter, number: usize, step: &Step, width: f32) -> Band {
    let style = setter.heading(STEP_SIZE);
    let mut band = Band::new(Kind::Heading, STEP_GAP);
    let after_number = band.put(Vec2::ZERO, setter.label(format!("{number}."), style));
    let left = INDENT.max(after_number.x + 6.0);
    let title = setter.spans(step.title.spans(), style, width - left);
    band.put(vec2(left, 0.0), title);
    band
}

fn asked(setter: &Setter, number: usize, step: &Step, figures: &Illustrated) -> Vec<Band> {
    let width = text_width(setter, figures);
    let text = setter.prose(&step.text, setter.ink(TEXT_SIZE), width);
    let mut before = Band::default();
    before.stack(0.0, 0.0, text);
    let mut after = Band::default();
    if let Some(question) = &step.question {
        after = boxed(setter, question, width);
    } else if !step.withholds() && !figures.is_blank {
        after.stack(0.0, 0.0, working(setter, figures, width));
    }
    let heading = step_heading(setter, number, step, width);
    illustrated(setter, [heading, before, after], figures)
}

fn answered(
    setter: &Setter,
    number: usize,
    step: &Step,
    solved: Option<&Solved>,
    figures: &Illustrated,
) -> Vec<Band> {
    let (lang, width) = (setter.look.lang, text_width(setter, figures));
    let mut before = Band::default();
    if let Some((question, solved)) = step.question.as_ref().zip(solved) {
        before = question::answered(setter, question, solved, width);
        let options = match &question.task {
            Task::Choose(options) => &options[..],
            _ => &[],
        };
        for ((_, reply), letter) in options.iter().zip('A'..) {
            if let Reply::Wrong(reply) = reply {
                let lead = Message::new("lesson-why-not").with("letter", letter.to_string());
                let spans = [vec![Span::Strong(lead.text(lang) + " ")], reply.spans()].concat();
                before.stack(0.0, 5.0, setter.spans(spans, setter.muted(13.5), width));
            }
        }
    }
    let folds = step.text.folds();
    if !folds.is_empty() {
        before.stack(0.0, 5.0, setter.prose(&folds, setter.ink(TEXT_SIZE), width));
    }
    let mut after = Band::default();
    if !figures.is_blank {
        after.stack(0.0, 0.0, working(setter, figures, width));
    }
    let heading = step_heading(setter, number, step, width);
    illustrated(setter, [heading, before, after], figures)
}

fn working(setter: &Setter, figures: &Illustrated, width: f32) -> Piece {
    setter.working(figures.page.clone(), width.min(MOST_WORKING_WIDTH))
}

fn boxed(setter: &Setter, question: &Question, width: f32) -> Band {
    let kind = match question.task {
        _ if question.is_guess => "print-guess",
        Task::Predict(_) => "lesson-predict",
        Task::Choose(_) => "lesson-choose",
        Task::Reach(_) => "lesson-reach",
    };
    let mut band = Band::default();
    let caption = setter.label(setter.look.lang.text(kind), setter.heading(13.0));
    band.put(BOX_PADDING, caption);
    let asked = question::asked(setter, question, width - 2.0 * BOX_PADDING.x);
    band.include(vec2(BOX_PADDING.x, band.under(3.0)), asked);
    let size = vec2(width, band.height + BOX_PADDING.y);
    let mut frame = setter.frame(size, 8.0);
    // A page ends in the box only if it holds more than a few lines.
    frame
        .solid
        .extend((size.y < 300.0).then_some(Rangef::new(0.0, size.y)));
    band.put(Vec2::ZERO, frame);
    band
}

fn text_width(setter: &Setter, figures: &Illustrated) -> f32 {
    setter.width - figures.size_beside().map_or(0.0, |it| it.x + GUTTER)
}

/// A heading and two stretches of text, with the figures beside them all or between the two.
fn illustrated(setter: &Setter, text: [Band; 3], figures: &Illustrated) -> Vec<Band> {
    let [mut heading, before, after] = text;
    if let Some(size) = figures.size_beside() {
        heading.kind = Kind::Text;
        heading.include(vec2(0.0, heading.under(PARAGRAPH_GAP)), before);
        heading.include(vec2(0.0, heading.under(14.0)), after);
        let beside = vec2(setter.width - size.x, 0.0);
        heading.include(beside, captioned(setter, figures, size));
        return vec![heading];
    }
    let mut figures = captioned(setter, figures, figures.size_under(setter.width));
    if after.height > 0.0 {
        // A question stays with the figure that it is about.
        figures.kind = Kind::Heading;
    }
    let rest = [before, figures, after].map(|band| Band { gap: 10.0, ..band });
    let rest = rest.into_iter().filter(|it| it.height > 0.0);
    [heading].into_iter().chain(rest).collect()
}

/// The figures over the scene's headline and its givens, which no page may end between.
fn captioned(setter: &Setter, figures: &Illustrated, size: Vec2) -> Band {
    let (lang, mut band) = (setter.look.lang, Band::default());
    if figures.is_blank {
        return band;
    }
    band.stack(0.0, 0.0, figures.piece(setter, size));
    let headline = Some(&figures.page.headline.phrase).filter(|it| it.key != "answer-hidden");
    let headline = headline.map(|it| it.spans(lang)).unwrap_or_default();
    let lines = [
        setter.spans(headline, setter.ink(SMALL_SIZE), size.x),
        setter.spans(figures.givens(lang), setter.muted(SMALL_SIZE), size.x),
    ];
    // A wrapped line is ragged at the right, and the other then starts where it does.
    let is_centred = lines.iter().all(|it| it.solid.len() <= 1);
    for line in lines {
        let slack = if is_centred {
            size.x - line.size.x
        } else {
            0.0
        };
        band.stack(slack.max(0.0) / 2.0, 3.0, line);
    }
    let whole = Rangef::new(0.0, band.height);
    if let Some((_, first)) = band.pieces.first_mut() {
        first.solid.push(whole);
    }
    band
}
