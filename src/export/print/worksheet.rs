//! The sheets that students get.

use egui::{Vec2, vec2};

use super::band::{Band, Kind};
use super::flow;
use super::illustration::Illustrated;
use super::piece::{SMALL_SIZE, Setter, TEXT_SIZE};
use super::press::Press;
use super::question::{self, GUTTER, INDENT, PARAGRAPH_GAP};
use crate::document::lesson::{Posed, Task, Worksheet};
use crate::scene::slices::Report;
use crate::text::Message;

const TITLE_SIZE: f32 = 25.0;
/// Under a question's words, before its page shares out what is left.
const LEAST_ROOM_TO_WORK: f32 = 96.0;
const ANSWER_WIDTH: f32 = 250.0;
/// Above and below the rule between two questions.
const RULE_GAP: f32 = 15.0;

pub async fn print(
    press: &mut Press<'_>,
    title: &str,
    worksheet: &Worksheet,
    versions: &[Vec<Posed>],
    report: Report<'_>,
) {
    let lang = press.lang();
    for (questions, number) in versions.iter().zip(1..) {
        let version = (worksheet.versions > 1).then(|| version(number));
        let mut bands = vec![press.set(|it| heading(it, title, version.as_ref())).await];
        for (posed, number) in questions.iter().zip(1..) {
            let figures = Illustrated::asking(posed, lang).await;
            bands.push(press.set(|it| workspace(it, number, posed, &figures)).await);
        }
        let leaves = flow::balanced(&bands, press.height());
        let notes: Vec<_> = version.into_iter().chain([seed(worksheet)]).collect();
        let report = |done| report(((number - 1) as f32 + done) / versions.len() as f32);
        press.print(&leaves, title, &notes, &report).await;
    }
}

pub fn version(number: usize) -> Message {
    Message::new("worksheet-version").with("number", number.to_string())
}

pub fn seed(worksheet: &Worksheet) -> Message {
    Message::new("worksheet-seed-is").with("seed", worksheet.seed.to_string())
}

fn heading(setter: &Setter, title: &str, version: Option<&Message>) -> Band {
    const PADDING: Vec2 = vec2(12.0, 6.0);
    let (lang, width) = (setter.look.lang, setter.width);
    let mut band = Band::new(Kind::Heading, 0.0);
    let version = version.map(|it| setter.label(it.text(lang), setter.heading(TEXT_SIZE)));
    let badge = (version.as_ref()).map_or(Vec2::ZERO, |it| it.size + 2.0 * PADDING);
    let title = setter.words(title, setter.heading(TITLE_SIZE), width - badge.x - GUTTER);
    band.put(Vec2::ZERO, title);
    if let Some(version) = version {
        let at = vec2(width - badge.x, 0.0);
        band.put(at, setter.frame(badge, 6.0));
        band.put(at + PADDING, version);
    }

    let (top, date) = (band.under(24.0), (0.68 * width).round());
    let name = blank(setter, &lang.text("worksheet-name"), "", date - GUTTER);
    band.include(vec2(0.0, top), name);
    let day = blank(setter, &lang.text("worksheet-date"), "", width - date);
    band.include(vec2(date, top), day);
    band.stack(0.0, 16.0, setter.rule(width, 2.0));
    band
}

/// A line to write on, between some words and a unit.
fn blank(setter: &Setter, before: &str, after: &str, width: f32) -> Band {
    const SPACE: f32 = 7.0;
    let (mut band, style) = (Band::default(), setter.ink(TEXT_SIZE));
    let start = band.put(Vec2::ZERO, setter.label(before, style)) + vec2(SPACE, -3.0);
    let after = setter.words(after, style, width / 2.0);
    let end = width - after.size.x - if after.size.x > 0.0 { SPACE } else { 0.0 };
    band.put(start, setter.rule((end - start.x).max(0.0), 0.8));
    band.put(vec2(width - after.size.x, 0.0), after);
    band
}

fn workspace(setter: &Setter, number: usize, posed: &Posed, figures: &Illustrated) -> Band {
    let (lang, step) = (setter.look.lang, &posed.step);
    let beside = figures.size_beside();
    let width = setter.width - INDENT - beside.map_or(0.0, |it| it.x + GUTTER);

    let mut words = Band::default();
    words.stack(
        0.0,
        0.0,
        setter.prose(&step.text, setter.ink(TEXT_SIZE), width),
    );
    if let Some(question) = &step.question {
        let at = vec2(0.0, words.under(PARAGRAPH_GAP));
        words.include(at, question::asked(setter, question, width));
    }
    if !posed.is_skill {
        let givens = setter.spans(figures.givens(lang), setter.ink(SMALL_SIZE), width);
        words.stack(0.0, PARAGRAPH_GAP, givens);
    }

    let mut band = Band::of(Kind::Workspace, RULE_GAP, question::number(setter, number));
    band.include(vec2(INDENT, 0.0), words);
    if beside.is_none() && !figures.is_blank {
        let figures = figures.piece(setter, figures.size_under(width));
        band.stack(INDENT, PARAGRAPH_GAP, figures);
    }
    let (room, unit) = match step.question.as_ref().map(|it| &it.task) {
        Some(Task::Choose(_)) => (LEAST_ROOM_TO_WORK / 3.0, ""),
        Some(Task::Predict(prediction)) => (LEAST_ROOM_TO_WORK, prediction.suffix.as_str()),
        _ => (LEAST_ROOM_TO_WORK, ""),
    };
    let answer = blank(setter, &lang.text("print-answer"), unit, ANSWER_WIDTH);
    band.height += room + answer.height;
    if let Some(size) = beside {
        let at = vec2(setter.width - size.x, 0.0);
        band.put(at, figures.piece(setter, size));
    }

    band.height += RULE_GAP;
    let at = vec2(INDENT, -answer.height - RULE_GAP);
    let lowered = |(offset, piece)| (at + offset, piece);
    band.foot.extend(answer.pieces.into_iter().map(lowered));
    let rule = setter.rule(setter.width, 0.6);
    band.foot.push((-rule.size * Vec2::Y, rule));
    band
}
