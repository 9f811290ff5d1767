//! One lesson's results as a table: a row for each student, and the slips that they share.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Mistake, Outline, Record};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Class {
    pub outline: Outline,
    /// In the order of their names. There is at least one.
    pub students: Vec<Student>,
    /// The commonest first.
    pub slips: Vec<CommonSlip>,
    /// About those who handed in more than once.
    pub repeats: Vec<Message>,
    /// What was damaged or of another lesson.
    pub left_out: Vec<Message>,
}

#[derive(Clone, Debug)]
pub struct Student {
    /// The latest.
    pub record: Record,
    pub hand_ins: usize,
}

#[derive(Clone, Debug)]
pub struct CommonSlip {
    /// Of its step, or of the first question of its skill.
    pub place: usize,
    pub words: Message,
    pub students: usize,
}

impl Class {
    pub(super) fn new<'a>(outline: Outline, records: impl Iterator<Item = &'a Record>) -> Self {
        // Two starts under one name may be two people, so neither is dropped.
        let mut starts = BTreeMap::<_, Vec<&Record>>::new();
        for record in records {
            starts
                .entry((folded(&record.name), record.seed))
                .or_default()
                .push(record);
        }
        let latest = |all: &Vec<&Record>| {
            // Answers are only ever added, and a clock may be wrong.
            let progress = |it: &&&Record| (it.count(|it| it.grade().is_some()), it.time);
            Some(Student {
                record: (*all.iter().max_by_key(progress)?).clone(),
                hand_ins: all.len(),
            })
        };
        let mut students: Vec<_> = starts.values().filter_map(latest).collect();
        students.sort_by_cached_key(|it| (folded(&it.record.name), it.record.time));
        let mut class = Self {
            repeats: repeats(&students),
            outline,
            students,
            slips: Vec::new(),
            left_out: Vec::new(),
        };
        class.slips = class.common_slips();
        class
    }

    /// The places of the steps that are marked.
    pub fn questions(&self) -> impl Iterator<Item = usize> {
        self.students[0].record.questions().map(|(place, _)| place)
    }

    /// The step's number, and its title if that is known.
    pub fn heading(&self, place: usize) -> Message {
        let heading = match self.outline.title(place) {
            "" => Message::new("class-step"),
            title => Message::new("class-step-titled").with("title", title),
        };
        heading.with("number", place + 1)
    }

    /// The lesson, and how many have handed it in.
    pub fn summary(&self) -> Message {
        let summary = match self.outline.lesson.as_str() {
            "" => Message::new("class-summary"),
            title => Message::new("class-summary-titled").with("title", title),
        };
        summary.with("count", self.students.len())
    }

    pub fn words_for(&self, place: usize, mistake: &Mistake) -> Message {
        match mistake {
            Mistake::Known(slip, name) => match self.outline.slip(place, *slip).unwrap_or(name) {
                "" => Message::new("slip-numbered").with("number", usize::from(*slip) + 1),
                words => Message::new("slip-known").with("words", words),
            },
            Mistake::Typed(typed) => Message::new("slip-typed").with("typed", typed.as_str()),
            Mistake::Other => Message::new("slip-other"),
        }
    }

    fn common_slips(&self) -> Vec<CommonSlip> {
        let first = &self.students[0].record;
        let of_each_skill = first.marks.len().checked_div(first.skills.len());
        let run = of_each_skill.unwrap_or(1).max(1);
        let mut made = BTreeMap::new();
        for (row, student) in self.students.iter().enumerate() {
            for (place, mark) in student.record.questions() {
                let Some(mistake) = &mark.mistake else {
                    continue;
                };
                let kind = match mistake {
                    Mistake::Known(slip, _) => Mistake::Known(*slip, String::new()),
                    other => other.clone(),
                };
                let entry = made.entry((kind, place - place % run));
                let (_, rows) =
                    entry.or_insert_with(|| (self.words_for(place, mistake), BTreeSet::new()));
                rows.insert(row);
            }
        }
        let slip = |((_, place), (words, rows)): (_, (_, BTreeSet<_>))| CommonSlip {
            place,
            words,
            students: rows.len(),
        };
        let mut slips: Vec<_> = made.into_iter().map(slip).collect();
        slips.sort_by_key(|it| std::cmp::Reverse(it.students));
        slips
    }
}

fn repeats(students: &[Student]) -> Vec<Message> {
    let about = |key, it: &Student| Message::new(key).with("name", it.record.name.as_str());
    let mut notes = Vec::new();
    for namesakes in students.chunk_by(|a, b| folded(&a.record.name) == folded(&b.record.name)) {
        if namesakes.len() > 1 {
            notes.push(about("class-started-again", &namesakes[0]).with("count", namesakes.len()));
        }
        let again = namesakes.iter().filter(|it| it.hand_ins > 1);
        notes.extend(again.map(|it| about("class-handed-in-again", it).with("count", it.hand_ins)));
    }
    let mut starters = BTreeMap::new();
    for student in students {
        let first = *starters.entry(student.record.seed).or_insert(student);
        if !std::ptr::eq(first, student) {
            notes.push(about("class-same-work", first).with("other", student.record.name.as_str()));
        }
    }
    notes
}

/// A name without the case and the accents that its owner may type one day and not the next.
fn folded(name: &str) -> String {
    let letters = name.nfd().filter(|it| !is_combining_mark(*it));
    letters.flat_map(char::to_lowercase).collect()
}
