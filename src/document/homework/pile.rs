//! Everything that has been handed in, before it is sorted into a table.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{Class, Outline, Plain, Record, codes_in, tidy_line};
use crate::document::{decode, in_file, lesson::Lesson};
use crate::text::Message;

/// A large school's worth. Sorting them takes time with the square of their number.
const MOST_RESULTS: usize = 3000;
const MOST_TROUBLES: usize = 300;
const MOST_SOURCE_CHARACTERS: usize = 300;

#[derive(Clone, Debug, Default)]
pub struct Pile {
    /// Each with the name of its file, which is empty if it was pasted.
    results: Vec<(String, Record)>,
    /// What the files have said of each lesson, by its print.
    outlines: BTreeMap<u32, Outline>,
    troubles: Vec<Message>,
}

impl Pile {
    pub fn has_results(&self) -> bool {
        !self.results.is_empty()
    }

    /// What could not be read, and why.
    pub fn troubles(&self) -> &[Message] {
        &self.troubles
    }

    /// A result file, or any text with codes in it.
    pub fn read_file(&mut self, name: &Path, bytes: &[u8]) {
        let source = tidy_line(&name.to_string_lossy(), MOST_SOURCE_CHARACTERS);
        match decode(bytes) {
            Ok(text) => self.read(&source, &text),
            Err(cause) => self.refuse(from(&source, cause)),
        }
    }

    pub fn read_pasted(&mut self, text: &str) {
        self.read("", text);
    }

    fn read(&mut self, source: &str, text: &str) {
        let mut codes = codes_in(text).peekable();
        if codes.peek().is_none() {
            self.refuse(match source {
                "" => Message::new("result-none-pasted"),
                _ => from(source, Message::new("result-none-in-file")),
            });
        }
        let mut outline = Outline::in_file(text);
        for code in codes {
            match code {
                Ok(record) => {
                    if let Some(outline) = outline.take() {
                        self.outlines
                            .entry(record.lesson)
                            .or_default()
                            .learn(&outline);
                    }
                    self.add((source.to_owned(), record));
                }
                Err(cause) => self.refuse(from(source, cause)),
            }
        }
    }

    /// Reading the same file again changes nothing.
    fn add(&mut self, result: (String, Record)) {
        if self.results.len() == MOST_RESULTS {
            self.refuse(Message::new("result-too-many").with("most", MOST_RESULTS));
        } else if !self.results.contains(&result) {
            self.results.push(result);
        }
    }

    pub fn refuse(&mut self, trouble: Message) {
        let trouble = match self.troubles.len() {
            ..MOST_TROUBLES => trouble,
            _ => Message::new("result-more-troubles"),
        };
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    pub fn take_in(&mut self, other: Self) {
        for (print, outline) in &other.outlines {
            self.outlines.entry(*print).or_default().learn(outline);
        }
        other.results.into_iter().for_each(|it| self.add(it));
        other.troubles.into_iter().for_each(|it| self.refuse(it));
    }

    /// The table of the lesson that most results are of. `known` lessons lend it their titles.
    pub fn class(&self, known: &[Arc<Lesson>], plain: Plain) -> Option<Class> {
        let mut works: Vec<Vec<&(String, Record)>> = Vec::new();
        for result in &self.results {
            match works
                .iter_mut()
                .find(|it| it[0].1.is_of_same_work(&result.1))
            {
                Some(work) => work.push(result),
                None => works.push(vec![result]),
            }
        }
        works.sort_by_key(|work| std::cmp::Reverse(work.len()));
        let (chosen, others) = works.split_first()?;
        let told = |record: &Record| self.outlines.get(&record.lesson);

        let mut outline = Outline::find(&chosen[0].1, known, plain).unwrap_or_default();
        outline.learn(told(&chosen[0].1).unwrap_or(&Outline::default()));
        let mut class = Class::new(outline, chosen.iter().map(|it| &it.1));
        for (source, record) in others.iter().flatten() {
            let stray = match told(record).map(|it| it.lesson.as_str()) {
                None | Some("") => Message::new("result-other-lesson"),
                Some(title) if title == class.outline.lesson => {
                    Message::new("result-other-version")
                }
                Some(title) => Message::new("result-other-titled").with("title", title),
            };
            class
                .left_out
                .push(from(source, stray.with("name", record.name.as_str())));
        }
        class.left_out.extend_from_slice(&self.troubles);
        Some(class)
    }
}

fn from(source: &str, cause: Message) -> Message {
    match source {
        "" => cause,
        file => in_file(file.as_ref(), cause),
    }
}
