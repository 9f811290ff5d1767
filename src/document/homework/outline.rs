//! The words that make a record readable without its lesson, and the result file that has both.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::record::{letter, skill_hash};
use super::{Mistake, Record, code, tidy_line};
use crate::document::lesson::{Exercise, Lesson, Prose, Task};
use crate::scene::{Span, slices::finish};

pub const RESULT_EXTENSION: &str = "json";
const MOST_CHARACTERS: usize = 200;

/// Writes words and formulas as one line of plain text.
pub type Plain = fn(&[Span]) -> String;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    pub lesson: String,
    /// By their steps' numbers, from 1.
    questions: BTreeMap<usize, Heading>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Heading {
    title: String,
    /// The reply to a slip, or the words of an option, by its place.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    slips: BTreeMap<u8, String>,
}

impl Outline {
    fn of(lesson: &Lesson, plain: Plain) -> Self {
        let line = |prose: &Prose| tidy_line(&plain(&prose.spans()), MOST_CHARACTERS);
        let mut questions = BTreeMap::new();
        for (step, number) in lesson.steps.iter().zip(1..).filter(|it| it.0.is_marked()) {
            let slips: Vec<_> = match step.question.as_ref().map(|it| &it.task) {
                Some(Task::Predict(it)) => it.slips.iter().map(|it| line(&it.reply)).collect(),
                Some(Task::Choose(options)) => (options.iter().enumerate())
                    .map(|(place, (words, _))| format!("{}. {}", letter(place), line(words)))
                    .collect(),
                _ => Vec::new(),
            };
            let (title, slips) = (line(&step.title), (0..=u8::MAX).zip(slips).collect());
            questions.insert(number, Heading { title, slips });
        }
        Self {
            lesson: tidy_line(&lesson.title, MOST_CHARACTERS),
            questions,
        }
    }

    /// If the record is of one of these lessons, or of some of their skills.
    pub(super) fn find(record: &Record, lessons: &[Arc<Lesson>], plain: Plain) -> Option<Self> {
        let is_it = |lesson: &Lesson| lesson.print() == record.lesson;
        if record.skills.is_empty() {
            return Some(Self::of(lessons.iter().find(|it| is_it(it))?, plain));
        }
        let all: Vec<_> = lessons.iter().flat_map(Exercise::all_of).collect();
        let find = |hash: &u16| {
            let has_it = |it: &&Exercise| it.skill().is_some_and(|it| skill_hash(&it.id) == *hash);
            all.iter().find(has_it).cloned()
        };
        let chosen: Vec<_> = record.skills.iter().map(find).collect::<Option<_>>()?;
        let lesson = finish(Lesson::of_skills(&chosen)).ok().filter(is_it)?;
        Some(Self::of(&lesson, plain))
    }

    /// From a result file, if that is what the text is.
    pub(super) fn in_file(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Takes the words that it lacks.
    pub(super) fn learn(&mut self, other: &Self) {
        let fill = |own: &mut String, words: &str| {
            if own.is_empty() {
                *own = tidy_line(words, MOST_CHARACTERS);
            }
        };
        fill(&mut self.lesson, &other.lesson);
        for (number, theirs) in &other.questions {
            let own = self.questions.entry(*number).or_default();
            fill(&mut own.title, &theirs.title);
            for (place, words) in &theirs.slips {
                fill(own.slips.entry(*place).or_default(), words);
            }
        }
    }

    /// Of the step at that place, or empty.
    pub fn title(&self, place: usize) -> &str {
        self.questions.get(&(place + 1)).map_or("", |it| &it.title)
    }

    pub(super) fn slip(&self, place: usize, slip: u8) -> Option<&str> {
        let words = self.questions.get(&(place + 1))?.slips.get(&slip)?;
        Some(words.as_str()).filter(|it| !it.is_empty())
    }
}

/// The record, with the titles of its questions and the words of the slips that it has.
pub fn result_file(record: &Record, lesson: &Lesson, plain: Plain) -> String {
    let mut outline = Outline::of(lesson, plain);
    for (place, mark) in record.questions() {
        if let Some(heading) = outline.questions.get_mut(&(place + 1)) {
            (heading.slips).retain(
                |slip, _| matches!(mark.mistake, Some(Mistake::Known(made, _)) if made == *slip),
            );
        }
    }
    let file = serde_json::json!({
        "format": code::VERSION,
        "lesson": outline.lesson,
        "questions": outline.questions,
        "code": record.code(),
    });
    format!("{file:#}\n")
}
