//! A worksheet's key: a table of answers by version, and then the worked solutions.

use std::rc::Rc;

use egui::{Vec2, vec2};

use super::band::{Band, Kind};
use super::piece::{Piece, SMALL_SIZE, Setter, TEXT_SIZE};
use super::press::Press;
use super::question::{self, INDENT};
use super::{flow, worksheet};
use crate::document::lesson::{Posed, Worksheet};
use crate::scene::{Span, slices::Report};
use crate::text::{Lang, Message};

const MOST_COLUMNS: usize = 6;
const VERSION_WIDTH: f32 = 76.0;
/// A few answers stay near their version's number.
const MOST_COLUMN_WIDTH: f32 = 170.0;
const CELL_SIZE: f32 = 14.0;
const CELL_PADDING: Vec2 = vec2(6.0, 2.0);

pub fn title(of_sheet: &str, lang: Lang) -> String {
    let title = Message::new("worksheet-key-title").with("title", of_sheet);
    title.text(lang)
}

pub async fn print(
    press: &mut Press<'_>,
    sheet_title: &str,
    worksheet: &Worksheet,
    versions: &[Vec<Posed>],
    report: Report<'_>,
) {
    let (lang, title) = (press.lang(), title(sheet_title, press.lang()));
    let mut bands = press.set(|it| opening(it, &title, worksheet)).await;

    let count = versions.first().map_or(1, Vec::len);
    let columns = count.div_ceil(count.div_ceil(MOST_COLUMNS));
    for first in (0..count).step_by(columns) {
        let places = first..count.min(first + columns);
        let headings = |setter: &Setter| {
            let numbers = places.clone().map(|it| (it + 1).to_string());
            let cells = numbers.map(|it| vec![Span::Strong(it)]);
            let mut band = row(
                setter,
                lang.text("worksheet-version.heading"),
                cells,
                columns,
                1.4,
            );
            (band.kind, band.gap) = (Kind::Heading, 20.0);
            band
        };
        bands.push(press.set(headings).await);
        let head = Rc::new(press.set(headings).await);
        for (questions, number) in versions.iter().zip(1_usize..) {
            let cells = || (questions[places.clone()].iter()).map(|it| it.solved.brief.clone());
            let band = press.set(|it| row(it, number.to_string(), cells(), columns, 0.6));
            bands.push(Band {
                head: Some(Rc::clone(&head)),
                ..band.await
            });
        }
    }

    let words = lang.text("worksheet-solutions");
    let heading = |it: &Setter| it.label(&words, it.heading(20.0));
    bands.push(
        press
            .set(|it| Band::of(Kind::Heading, 34.0, heading(it)))
            .await,
    );
    for (questions, number) in versions.iter().zip(1..) {
        let number = (versions.len() > 1).then_some(number);
        bands.extend(press.set(|it| solutions(it, number, questions)).await);
    }

    let leaves = flow::filled(&bands, press.height());
    let notes = [worksheet::seed(worksheet)];
    press.print(&leaves, &title, &notes, report).await;
}

/// The title, and all that it takes to make the worksheet again.
fn opening(setter: &Setter, title: &str, worksheet: &Worksheet) -> Vec<Band> {
    let (lang, width) = (setter.look.lang, setter.width);
    let plan = worksheet.plan().unwrap_or_default();
    let mut heading = Band::new(Kind::Heading, 0.0);
    heading.stack(0.0, 0.0, setter.words(title, setter.heading(25.0), width));
    let made_of = Message::new("worksheet-made-of")
        .with("versions", worksheet.versions)
        .with("questions", plan.len())
        .with("seed", worksheet.seed.to_string());
    let made_of = setter.words(made_of.text(lang), setter.ink(TEXT_SIZE), width);
    heading.stack(0.0, 4.0, made_of);
    heading.stack(0.0, 10.0, setter.rule(width, 2.0));

    let names = plan.iter().map(|it| match it.skill() {
        Some(skill) => (&skill.title, &skill.id),
        None => (&it.lesson.title, &it.lesson.id),
    });
    let (mut legend, mut done) = (Band::new(Kind::Text, 12.0), 0);
    for run in names.collect::<Vec<_>>().chunk_by(PartialEq::eq) {
        let numbers = match run.len() {
            1 => (done + 1).to_string(),
            count => format!("{}–{}", done + 1, done + count),
        };
        done += run.len();
        let ((name, id), top, style) = (run[0], legend.under(1.0), setter.ink(SMALL_SIZE));
        legend.put(vec2(0.0, top), setter.label(numbers, style.strong()));
        let name = setter.words(format!("{name} ({id})"), style, width - 52.0);
        legend.put(vec2(52.0, top), name);
    }
    vec![heading, legend]
}

/// With a rule of that thickness under it.
fn row(
    setter: &Setter,
    version: String,
    cells: impl Iterator<Item = Vec<Span>>,
    columns: usize,
    thickness: f32,
) -> Band {
    let column = ((setter.width - VERSION_WIDTH) / columns as f32).min(MOST_COLUMN_WIDTH);
    let (mut band, mut left) = (Band::default(), 0.0);
    let cells = cells.map(|it| (it, column));
    for (spans, width) in [(vec![Span::Strong(version)], VERSION_WIDTH)]
        .into_iter()
        .chain(cells)
    {
        let cell = cell(setter, spans, width - 2.0 * CELL_PADDING.x);
        band.put(
            vec2(left + (width - cell.size.x) / 2.0, CELL_PADDING.y),
            cell,
        );
        left += width;
    }
    band.stack(0.0, CELL_PADDING.y, setter.rule(left, thickness));
    band
}

/// A number cannot be broken, so a long one is set smaller.
fn cell(setter: &Setter, spans: Vec<Span>, width: f32) -> Piece {
    let usual = setter.spans(spans.clone(), setter.ink(CELL_SIZE), width);
    match width / usual.size.x {
        fit if fit < 1.0 => setter.spans(spans, setter.ink(CELL_SIZE * fit), width),
        _ => usual,
    }
}

fn solutions(setter: &Setter, version: Option<usize>, questions: &[Posed]) -> Vec<Band> {
    let heading = |number| {
        let words = worksheet::version(number).text(setter.look.lang);
        let mut band = Band::of(
            Kind::Heading,
            22.0,
            setter.label(words, setter.heading(16.5)),
        );
        band.stack(0.0, 3.0, setter.rule(setter.width, 0.8));
        band
    };
    let head = version.map(heading).map(Rc::new);
    let width = setter.width - INDENT;
    let solution = |(posed, number): (&Posed, usize)| {
        let question = posed.step.question.as_ref()?;
        let mut band = Band::of(Kind::Text, 13.0, question::number(setter, number));
        band.head.clone_from(&head);
        // A lesson's own text is long, and its question is written to make sense alone.
        let text = posed.is_skill.then(|| posed.step.text.spans());
        let asked = [text.unwrap_or_default(), question.ask.spans()];
        let asked = asked.join(&Span::Words(" ".to_owned()));
        let asked = setter.spans(asked, setter.muted(SMALL_SIZE), width);
        let top = band.put(vec2(INDENT, 2.0), asked).y + 2.0;
        let answered = question::answered(setter, question, &posed.solved, width);
        band.include(vec2(INDENT, top), answered);
        let folds = posed.step.text.folds();
        if !folds.is_empty() {
            band.stack(
                INDENT,
                5.0,
                setter.prose(&folds, setter.ink(TEXT_SIZE), width),
            );
        }
        Some(band)
    };
    let solutions = questions.iter().zip(1..).filter_map(solution);
    version.map(heading).into_iter().chain(solutions).collect()
}
