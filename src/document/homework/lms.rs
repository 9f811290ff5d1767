//! What an LMS is told, as elements of SCORM 1.2's data model with their values.

use unicode_normalization::UnicodeNormalization;

use super::record::letter;
use super::{Given, Record, Response};
use crate::document::lesson::{Reply, Task};
use crate::text::Lang;

pub const SUSPEND_DATA: &str = "cmi.suspend_data";
pub const INTERACTION_COUNT: &str = "cmi.interactions._count";
/// For an identifier and for a response.
const MOST_CHARACTERS: usize = 255;

pub type Values = Vec<(String, String)>;

/// Where the student stands.
pub fn standing(record: &Record) -> Values {
    let status = if record.is_complete() {
        "completed"
    } else {
        "incomplete"
    };
    let mut values = vec![
        (SUSPEND_DATA, record.code()),
        ("cmi.core.lesson_location", (record.place + 1).to_string()),
        ("cmi.core.lesson_status", status.to_owned()),
        // Without this, some start afresh at the next visit.
        ("cmi.core.exit", "suspend".to_owned()),
    ];
    if let Some(score) = record.score() {
        let scores = [
            ("cmi.core.score.min", 0),
            ("cmi.core.score.max", 100),
            ("cmi.core.score.raw", score),
        ];
        values.extend(scores.map(|(element, it)| (element, it.to_string())));
    }
    values
        .into_iter()
        .map(|(element, value)| (element.to_owned(), value))
        .collect()
}

/// One answer, as the interaction at that index.
pub fn interaction(index: usize, response: &Response) -> Values {
    let step = &response.step;
    let Some(question) = &step.question else {
        return Vec::new();
    };
    // Not `numeric`, which has no room for 3π/2 or 4:15 p.m.
    let (kind, expected) = match &question.task {
        Task::Predict(it) => {
            let written = it
                .answer(&step.setup)
                .map(|answer| it.written(answer, Lang::English));
            ("fill-in", written.map(|it| ascii(&it)))
        }
        Task::Choose(options) => {
            let right = options.iter().position(|(_, reply)| *reply == Reply::Right);
            ("choice", right.map(|it| letter(it).to_lowercase()))
        }
        Task::Reach(_) => ("true-false", Some("t".to_owned())),
    };
    let (given, result) = match &response.given {
        Given::Number(typed, _) => (Some(ascii(typed)), "wrong"),
        Given::Choice(option) => (Some(letter(*option).to_lowercase()), "wrong"),
        Given::Goal => (Some("t".to_owned()), "wrong"),
        Given::Nothing => (None, "neutral"),
    };
    let result = match response.is_right {
        _ if question.is_guess => "neutral",
        true => "correct",
        false => result,
    };
    let title = ascii(&format!(
        "step {} {}",
        response.place + 1,
        step.title.plain()
    ))
    .to_lowercase();
    let words = title.split(|it: char| !it.is_ascii_alphanumeric());
    let id: Vec<_> = words.filter(|it| !it.is_empty()).collect();
    let values = [
        ("id", Some(id.join("-"))),
        ("type", Some(kind.to_owned())),
        ("correct_responses.0.pattern", expected),
        ("student_response", given),
        ("result", Some(result.to_owned())),
    ];
    let named = |(element, value): (_, Option<_>)| {
        Some((format!("cmi.interactions.{index}.{element}"), value?))
    };
    values.into_iter().filter_map(named).collect()
}

/// The standard promises no more than short ASCII.
fn ascii(text: &str) -> String {
    let mut spelt = String::new();
    // Before decomposing, which would make 32 of 3².
    let text = text.replace('²', "^2").replace('³', "^3");
    for letter in text.nfkd() {
        match letter {
            ' '..='~' => spelt.push(letter),
            'π' => spelt += "pi",
            '√' => spelt += "sqrt",
            '°' => spelt += " deg",
            '−' | '–' => spelt.push('-'),
            '×' | '·' => spelt.push('*'),
            '÷' | '⁄' => spelt.push('/'),
            _ => {}
        }
    }
    spelt.trim().chars().take(MOST_CHARACTERS).collect()
}
