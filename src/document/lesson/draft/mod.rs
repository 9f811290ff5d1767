//! A lesson while it is being written. It is the lines of its file and nothing else: an edit
//! replaces some of them, so all that it does not touch is saved as it was read.

mod outline;
mod pictures;
mod question;
mod scene;
mod spots;
mod steps;
mod varying;
mod words;

pub use question::{Asks, FieldName};
pub use spots::{Remark, Spot};
pub use varying::{Spread, Varies};

use std::ops::Range;
use std::sync::Arc;

use super::FORMAT;
use crate::document::decode::as_written;
use crate::text::{Lang, Message};
use outline::Outline;

/// With its line ending. Shared, so that a copy for undo costs little even with pictures.
type Line = Arc<str>;

/// Steps are counted from 0, and a skill counts as one. Methods panic on a step that is not there.
#[derive(Clone, Debug)]
pub struct Draft {
    /// A byte order mark.
    start: Arc<str>,
    lines: Vec<Line>,
    /// Whether the last line's ending is only lent to it.
    ends_in_mid_line: bool,
    /// The padding that old tools leave.
    end: Arc<str>,
    /// For new lines: that of the first.
    ending: &'static str,
    outline: Arc<Outline>,
}

const ENDINGS: [&str; 4] = ["\r\r\n", "\r\n", "\n", "\r"];

impl Draft {
    /// Any text will do, however many mistakes it has.
    pub fn new(text: &str) -> Self {
        let after_mark = text.trim_start_matches('\u{feff}');
        let mut rest = after_mark.trim_end_matches(['\x1a', '\0']);
        let mut draft = Self {
            start: text[..text.len() - after_mark.len()].into(),
            lines: Vec::new(),
            ends_in_mid_line: false,
            end: after_mark[rest.len()..].into(),
            ending: "\n",
            outline: Arc::default(),
        };
        while let Some(at) = rest.find(['\r', '\n']) {
            let ending = ENDINGS.into_iter().find(|it| rest[at..].starts_with(it));
            let ending = ending.unwrap_or("\n");
            if draft.lines.is_empty() {
                draft.ending = ending;
            }
            let line;
            (line, rest) = rest.split_at(at + ending.len());
            draft.lines.push(line.into());
        }
        if !rest.is_empty() {
            draft.ends_in_mid_line = true;
            draft.lines.push(draft.ended(rest));
        }
        draft.survey();
        draft
    }

    /// # Errors
    /// If the bytes are not text, or too many for a lesson.
    pub fn from_file(bytes: &[u8]) -> Result<Self, Message> {
        as_written(bytes).map(|text| Self::new(&text))
    }

    /// A header, and no steps yet.
    pub fn blank(id: &str, title: &str, lang: Lang) -> Self {
        let language = lang.code();
        let mut draft = Self::new(&format!(
            "---\nformat: {FORMAT}\nid: {id}\nlanguage: {language}\ntitle:\ntopic:\n---\n"
        ));
        draft.set_title(title);
        draft
    }

    /// What is saved. It is UTF-8, whatever was read.
    pub fn file(&self) -> String {
        let unused = self.unused_pictures();
        let kept = (0..self.lines.len()).filter(|it| !unused.contains(it));
        let mut text = self.start.to_string();
        text.extend(kept.map(|it| &*self.lines[it]));
        if self.ends_in_mid_line {
            let ending = ENDINGS.into_iter().find(|it| text.ends_with(it));
            text.truncate(text.len() - ending.map_or(0, str::len));
        }
        text + &self.end
    }

    /// What is checked. Its lines are those that [`Self::remark`] knows.
    pub fn text(&self) -> String {
        let unused = self.unused_pictures();
        let line = |it| {
            if unused.contains(&it) {
                ""
            } else {
                self.line(it)
            }
        };
        (0..self.lines.len())
            .flat_map(|it| [line(it), "\n"])
            .collect()
    }

    pub fn step_count(&self) -> usize {
        self.outline.sections.len()
    }

    /// Without its ending.
    fn line(&self, index: usize) -> &str {
        self.lines[index].trim_end_matches(['\r', '\n'])
    }

    fn is_blank(&self, index: usize) -> bool {
        index < self.lines.len() && self.line(index).trim().is_empty()
    }

    fn joined(&self, lines: Range<usize>) -> String {
        lines.flat_map(|it| [self.line(it), "\n"]).collect()
    }

    fn ended(&self, text: &str) -> Line {
        [text, self.ending].concat().into()
    }

    /// Replaces lines. Those at either end that stay the same keep their own endings.
    fn put(&mut self, lines: Range<usize>, new: &[impl AsRef<str>]) {
        let old: Vec<_> = lines.clone().map(|it| self.line(it)).collect();
        let (before, after) = common_ends(&old, new);
        let changed = new[before..new.len() - after].iter();
        let changed = changed.map(|it| self.ended(it.as_ref())).collect();
        self.splice(lines.start + before..lines.end - after, changed);
    }

    /// Adds lines with an empty one on either side.
    fn put_apart(&mut self, at: usize, mut new: Vec<Line>) {
        if at < self.lines.len() && !self.is_blank(at) {
            new.push(self.ended(""));
        }
        if at > 0 && !self.is_blank(at - 1) {
            new.insert(0, self.ended(""));
        }
        self.splice(at..at, new);
    }

    /// Takes lines away, with the empty one before them if another follows.
    fn remove_apart(&mut self, lines: Range<usize>) {
        let is_apart = self.is_blank(lines.end) || lines.end == self.lines.len();
        let takes_blank = is_apart && lines.start > 0 && self.is_blank(lines.start - 1);
        self.splice(
            lines.start - usize::from(takes_blank)..lines.end,
            Vec::new(),
        );
    }

    fn splice(&mut self, lines: Range<usize>, new: Vec<Line>) {
        self.lines.splice(lines, new);
        self.survey();
    }

    fn survey(&mut self) {
        let lines: Vec<_> = (0..self.lines.len()).map(|it| self.line(it)).collect();
        self.outline = Arc::new(Outline::of(&lines));
    }

    /// Makes an edit, unless it leaves another number of steps than this. It can in a file with a
    /// block or a comment that never ends. Returns whether it did.
    fn leaving(&mut self, steps: usize, edit: impl FnOnce(&mut Self) -> Option<()>) -> bool {
        let mut edited = self.clone();
        let is_sound = edit(&mut edited).is_some() && edited.step_count() == steps;
        if is_sound {
            *self = edited;
        }
        is_sound
    }
}

impl PartialEq for Draft {
    fn eq(&self, other: &Self) -> bool {
        let is_same = |(one, other): (&Line, &Line)| Arc::ptr_eq(one, other) || one == other;
        self.lines.len() == other.lines.len() && self.lines.iter().zip(&other.lines).all(is_same)
    }
}

/// How many lines are the same at the start, and then at the end.
fn common_ends(old: &[impl AsRef<str>], new: &[impl AsRef<str>]) -> (usize, usize) {
    let is_same = |one: usize, other: usize| old[one].as_ref() == new[other].as_ref();
    let most = old.len().min(new.len());
    let before = (0..most).take_while(|it| is_same(*it, *it)).count();
    let after = (1..=most - before).take_while(|it| is_same(old.len() - it, new.len() - it));
    (before, after.count())
}
