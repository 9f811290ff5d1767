//! A step's question, field by field. Fields that are not asked for stay as they are.

use std::ops::Range;

use super::Draft;
use super::words::{as_text, typed_lines};
use crate::document::lesson::fields::Fields;
use crate::document::lesson::read_question::{FOR_ALL, all_keys};
use crate::document::lesson::tidy::tidied;

/// A key, and which of the fields with that key it is. [`Draft::OPTION`] counts `right` and `wrong`.
pub type FieldName = (&'static str, usize);

/// The kind of a step's question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Nothing,
    Number,
    Choice,
    /// Only a file can set one.
    Goal,
}

pub struct Written {
    pub key: &'static str,
    pub value: String,
    pub lines: Range<usize>,
}

impl Written {
    fn is_option(&self) -> bool {
        self.key == "right" || self.key == "wrong"
    }

    pub fn goes_by(&self, key: &str) -> bool {
        self.key == key || (key == Draft::OPTION && self.is_option())
    }
}

impl Draft {
    pub const OPTION: &str = "option";

    pub fn asks(&self, step: usize) -> Asks {
        let fields = self.fields(step);
        if self.block(step, "question").is_none() {
            Asks::Nothing
        } else if fields.iter().any(Written::is_option) {
            Asks::Choice
        } else if fields.iter().any(|it| it.key == "goal") {
            Asks::Goal
        } else {
            Asks::Number
        }
    }

    /// The words that every kind of question has are kept.
    pub fn set_asks(&mut self, step: usize, asks: Asks) {
        let new: &[_] = match asks {
            _ if asks == self.asks(step) => return,
            Asks::Goal => return,
            Asks::Nothing => &[],
            Asks::Number => &["predict:"],
            Asks::Choice => &["right:", "wrong:"],
        };
        self.leaving(self.step_count(), |draft| {
            if asks == Asks::Nothing {
                draft.remove_block(step, "question");
                return Some(());
            }
            if draft.block(step, "question").is_none() {
                draft.add_empty_block(step, "question");
                draft.put(draft.block(step, "question")?.inside, &["ask:"]);
            }
            for field in draft.fields(step).into_iter().rev() {
                if !FOR_ALL.contains(&field.key) {
                    draft.splice(field.lines, Vec::new());
                }
            }
            let ask = draft.find(step, ("ask", 0)).map(|it| it.lines.end);
            let at = ask.unwrap_or(draft.block(step, "question")?.inside.end);
            draft.put(at..at, new);
            Some(())
        });
    }

    pub fn field(&self, step: usize, name: FieldName) -> Option<String> {
        self.find(step, name).map(|it| it.value)
    }

    /// A field that may be left out goes when it is emptied.
    pub fn set_field(&mut self, step: usize, name: FieldName, typed: &str) {
        let (old, typed) = (self.find(step, name), typed_lines(typed));
        let Some(block) = self.block(step, "question") else {
            return;
        };
        let lines = old
            .as_ref()
            .map_or(block.inside.end..block.inside.end, |it| it.lines.clone());
        let (first, more) = typed
            .split_first()
            .map_or(("", &[][..]), |it| (it.0.trim(), it.1));
        let mut new = vec![match &old {
            Some(old) if old.value.lines().next() == Some(first) => {
                self.line(lines.start).to_owned()
            }
            Some(old) => format!("{}: {first}", old.key).trim_end().to_owned(),
            None if name.0 == Self::OPTION => return,
            None => format!("{}: {first}", name.0).trim_end().to_owned(),
        }];
        for line in more {
            let same = lines
                .clone()
                .skip(1)
                .map(|it| self.line(it))
                .find(|it| it.trim() == line.trim());
            new.push(same.map_or_else(|| continuation(line), str::to_owned));
        }
        if typed.is_empty() && !["ask", "predict", Self::OPTION].contains(&name.0) {
            new.clear();
        }
        self.leaving(self.step_count(), |draft| {
            draft.put(lines, &new);
            Some(())
        });
    }

    /// Whether each option of a choice is the right one.
    pub fn options(&self, step: usize) -> Vec<bool> {
        let options = self.fields(step).into_iter().filter(Written::is_option);
        options.map(|it| it.key == "right").collect()
    }

    pub fn add_option(&mut self, step: usize) {
        let last = self
            .fields(step)
            .into_iter()
            .rfind(|it| it.is_option() || it.key == "reply");
        if let Some(last) = last {
            self.put(last.lines.end..last.lines.end, &["wrong:"]);
        }
    }

    /// With the reply that belongs to it.
    pub fn remove_field(&mut self, step: usize, name: FieldName) {
        self.remove_reply(step, name);
        if let Some(field) = self.find(step, name) {
            self.splice(field.lines, Vec::new());
        }
    }

    pub fn set_right_option(&mut self, step: usize, option: usize) {
        for (index, was_right) in self.options(step).into_iter().enumerate() {
            let name = (Self::OPTION, index);
            if was_right == (index == option) {
                continue;
            }
            self.remove_reply(step, name);
            if let Some(at) = self.find(step, name).map(|it| it.lines.start) {
                let (_, words) = self.line(at).split_once(':').unwrap_or_default();
                let line = format!("{}:{words}", if was_right { "wrong" } else { "right" });
                self.put(at..at + 1, &[line]);
            }
        }
    }

    fn remove_reply(&mut self, step: usize, to: FieldName) {
        let Some(field) = self
            .find(step, to)
            .filter(|it| it.is_option() || it.key == "slip")
        else {
            return;
        };
        let later = self
            .fields(step)
            .into_iter()
            .filter(|it| it.lines.start > field.lines.start);
        let mut paired = later.filter(|it| it.is_option() || ["slip", "reply"].contains(&it.key));
        if let Some(reply) = paired.next().filter(|it| it.key == "reply") {
            self.splice(reply.lines, Vec::new());
        }
    }

    fn find(&self, step: usize, (key, number): FieldName) -> Option<Written> {
        self.fields(step)
            .into_iter()
            .filter(|it| it.goes_by(key))
            .nth(number)
    }

    pub(super) fn fields(&self, step: usize) -> Vec<Written> {
        let Some(block) = self.block(step, "question") else {
            return Vec::new();
        };
        let text = tidied(&self.joined(block.inside));
        let fields = Fields::read(&text, block.lines.start, &all_keys(), &mut Vec::new());
        let written = fields.all.into_iter().map(|it| {
            let lines = it.line..it.line + 1 + it.value.matches('\n').count();
            // As it was typed, not as it was tidied.
            let (_, first) = self.line(it.line).split_once(':').unwrap_or_default();
            let more = lines.clone().skip(1).map(|it| self.line(it));
            let value: Vec<_> = [first].into_iter().chain(more).map(str::trim).collect();
            Written {
                key: it.key,
                value: value.join("\n"),
                lines,
            }
        });
        written.collect()
    }
}

/// A later line of a value, which must neither close the block nor start another field.
fn continuation(line: &str) -> String {
    let mut line = as_text(line.trim());
    if let Some((word, _)) = line.split_once(':')
        && all_keys()
            .iter()
            .any(|it| it.eq_ignore_ascii_case(word.trim()))
    {
        line.insert(word.len(), '\\');
    }
    format!("  {line}").trim_end().to_owned()
}
