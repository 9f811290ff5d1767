//! What one student has done with a handout. The same record is a result file's heart, a code to
//! paste, and what an LMS or the browser keeps until the student comes back.

use std::sync::Arc;

use super::tidy_line;
use crate::document::lesson::{Grade, Lesson, Step, Task, hash};
use crate::text::Message;

pub const MOST_NAME_CHARACTERS: usize = 60;
/// With no more than this for each of 200 steps, a record fits in what SCORM 1.2 keeps.
pub(super) const MOST_TYPED_BYTES: usize = 10;
pub(super) const MOST_SLIP_CHARACTERS: usize = 24;
/// What a step's byte has room for.
pub(super) const MOST_SLIPS: usize = 29;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// Its [`Lesson::print`].
    pub lesson: u32,
    /// For a set of skills, a hash of each one's id, by which the teacher's app finds their titles.
    pub skills: Vec<u16>,
    /// Of the student's numbers. It also tells one start from another.
    pub seed: u32,
    /// Of the last answer, in seconds since 1970.
    pub time: u32,
    /// The step that is open, or one past the last.
    pub place: usize,
    pub name: String,
    /// One for each step, if its question is marked.
    pub marks: Vec<Option<Mark>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    pub standing: Standing,
    /// The first that says anything.
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    #[default]
    NotReached,
    /// Left after a wrong try or some help.
    Tried,
    Shown,
    Helped,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    /// The slip or the wrong option at that place, with its name or letter if there was room.
    Known(u8, String),
    /// A wrong answer to numbers that every student has.
    Typed(String),
    Other,
}

/// One answer to a step's question, as it was dealt.
#[derive(Clone, Debug)]
pub struct Response {
    pub place: usize,
    pub step: Arc<Step>,
    pub given: Given,
    pub is_right: bool,
}

#[derive(Clone, Debug)]
pub enum Given {
    /// As it was typed, with the slip that gives it.
    Number(String, Option<usize>),
    Choice(usize),
    Goal,
    /// The answer was asked for.
    Nothing,
}

impl Record {
    pub fn new(lesson: &Lesson, skills: &[String], seed: u32) -> Self {
        let mark = |step: &Step| step.is_marked().then(Mark::default);
        Self {
            lesson: lesson.print(),
            skills: skills.iter().map(|id| skill_hash(id)).collect(),
            seed,
            time: 0,
            place: 0,
            name: String::new(),
            marks: lesson.steps.iter().map(mark).collect(),
        }
    }

    pub fn set_name(&mut self, typed: &str) {
        self.name = tidy_line(typed, MOST_NAME_CHARACTERS);
    }

    /// Each with the place of its step.
    pub fn questions(&self) -> impl Iterator<Item = (usize, &Mark)> {
        let marks = self.marks.iter().enumerate();
        marks.filter_map(|(place, mark)| Some((place, mark.as_ref()?)))
    }

    pub fn count(&self, is_counted: impl Fn(Standing) -> bool) -> usize {
        self.questions()
            .filter(|(_, it)| is_counted(it.standing))
            .count()
    }

    pub fn is_begun(&self) -> bool {
        !self.name.is_empty() || self.count(|it| it != Standing::NotReached) > 0
    }

    /// Whether every question is over. Work without any has to be read to its end.
    pub fn is_complete(&self) -> bool {
        match self.questions().count() {
            0 => self.place >= self.marks.len(),
            all => self.count(|it| it.grade().is_some()) == all,
        }
    }

    /// A percentage, in which a question solved with help counts half. `None` without questions.
    pub fn score(&self) -> Option<usize> {
        let halves =
            2 * self.count(|it| it == Standing::Solved) + self.count(|it| it == Standing::Helped);
        let all = self.questions().count();
        (100 * halves + all).checked_div(2 * all)
    }

    pub fn is_of_same_work(&self, other: &Self) -> bool {
        let asked = |it: &Self| it.marks.iter().map(Option::is_some).collect::<Vec<_>>();
        self.lesson == other.lesson && asked(self) == asked(other)
    }
}

pub(super) fn skill_hash(id: &str) -> u16 {
    let hash = hash(id);
    (hash ^ hash >> 16) as u16
}

impl Mark {
    pub fn note(&mut self, response: &Response) {
        if matches!(self.mistake, None | Some(Mistake::Other)) {
            self.mistake = response.mistake().or(self.mistake.take());
        }
    }
}

impl Standing {
    pub const BEST_FIRST: [Self; 5] = [
        Self::Solved,
        Self::Helped,
        Self::Shown,
        Self::Tried,
        Self::NotReached,
    ];

    /// Once the question is over.
    pub fn grade(self) -> Option<Grade> {
        match self {
            Self::NotReached | Self::Tried => None,
            Self::Shown => Some(Grade::Shown),
            Self::Helped => Some(Grade::Helped),
            Self::Solved => Some(Grade::Solved),
        }
    }

    pub fn name(self) -> Message {
        Message::new(match self {
            Self::NotReached => "standing-not-reached",
            Self::Tried => "standing-tried",
            Self::Shown => "standing-shown",
            Self::Helped => "standing-helped",
            Self::Solved => "standing-solved",
        })
    }
}

impl Response {
    fn mistake(&self) -> Option<Mistake> {
        let known = |place: usize, name: &str| {
            let name = tidy_line(name, MOST_SLIP_CHARACTERS);
            (place < MOST_SLIPS).then_some(Mistake::Known(place as u8, name))
        };
        let told = match (&self.given, &self.step.question.as_ref()?.task) {
            _ if self.is_right => return None,
            (Given::Number(_, Some(slip)), Task::Predict(it)) => {
                known(*slip, &it.slips[*slip].name)
            }
            (Given::Number(typed, _), _) => {
                let typed = tidy_line(typed, MOST_TYPED_BYTES + 1);
                let is_kept = !self.step.varies() && typed.len() <= MOST_TYPED_BYTES;
                is_kept.then_some(Mistake::Typed(typed))
            }
            (Given::Choice(option), _) => known(*option, &letter(*option)),
            (Given::Goal | Given::Nothing, _) => return None,
        };
        Some(told.unwrap_or(Mistake::Other))
    }
}

pub(super) fn letter(option: usize) -> String {
    String::from_iter(('A'..).nth(option))
}
