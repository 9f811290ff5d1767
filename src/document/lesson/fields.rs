//! The `key: value` lines of a header or a question. Unlike TOML, they leave TeX's backslashes alone.

use crate::document::{Problem, Problems, bad_value};
use crate::scene::find_by_name;
use crate::text::Message;

/// In a lesson older than these keys, an indented line that starts with one goes on with a sentence.
const LATER_KEYS: [&str; 7] = [
    "guess", "decimals", "form", "skill", "slip", "recap", "assumes",
];

#[derive(Clone)]
pub struct Field {
    pub key: &'static str,
    pub value: String,
    pub line: usize,
}

/// The fields of one block, which starts at `line`.
pub struct Fields {
    pub line: usize,
    pub all: Vec<Field>,
}

impl Field {
    pub fn problem(&self, cause: Message) -> Problem {
        Problem::new(self.line, bad_value(self.key, cause))
    }
}

impl Fields {
    /// `text` starts on the line after `line`, which holds its fence.
    pub fn read(
        text: &str,
        line: usize,
        keys: &[&'static str],
        problems: &mut Vec<Problem>,
    ) -> Self {
        let mut all: Vec<Field> = Vec::new();
        let mut after_unknown_key = false;
        let mut ends_in_break = false;
        for (text, line) in text.lines().zip(line + 1..) {
            let is_broken = std::mem::replace(&mut ends_in_break, text.ends_with("  "));
            let between = if is_broken { "  \n" } else { "\n" };
            let known = |key| find_by_name(key, keys.iter().copied(), |key| key, "unknown-key");
            let indented = text.starts_with(char::is_whitespace);
            match split_field(text).map(|(key, value)| (known(key), value)) {
                Some((Ok(key), value)) if !indented || !LATER_KEYS.contains(&key) => {
                    after_unknown_key = false;
                    let value = value.to_owned();
                    all.push(Field { key, value, line });
                }
                Some((Err(unknown), _)) if !indented => {
                    after_unknown_key = true;
                    problems.note(line, unknown);
                }
                _ if after_unknown_key => {}
                _ => match all.last_mut() {
                    Some(field) => field.value.extend([between, text.trim()]),
                    None if text.trim().is_empty() => {}
                    None => problems.note(line, Message::new("lesson-not-field")),
                },
            }
        }
        for field in &mut all {
            field.value.truncate(field.value.trim_end().len());
            if field.value.is_empty() {
                problems.note(field.line, about("lesson-empty-field", field.key));
            }
        }
        Self { line, all }
    }

    pub fn each(&self, key: &'static str) -> impl Iterator<Item = &Field> {
        self.all.iter().filter(move |field| field.key == key)
    }

    /// The field, unless it is missing or empty. A second one is a problem.
    pub fn optional(&self, key: &'static str, problems: &mut Vec<Problem>) -> Option<&Field> {
        let again = self.each(key).skip(1);
        problems.extend(again.map(|field| Problem::new(field.line, about("lesson-twice", key))));
        self.each(key)
            .next()
            .filter(|field| !field.value.is_empty())
    }

    pub fn required(&self, key: &'static str, problems: &mut Vec<Problem>) -> Option<&Field> {
        if self.each(key).next().is_none() {
            problems.note(self.line, about("lesson-missing-field", key));
        }
        self.optional(key, problems)
    }
}

pub fn about(message: &'static str, key: &str) -> Message {
    Message::new(message).with("key", key)
}

/// The names in a list, whatever separates them.
pub fn names(list: &str) -> impl Iterator<Item = &str> {
    let separates = |c: char| c == ',' || c == ';' || c.is_whitespace();
    list.split(separates).filter(|name| !name.is_empty())
}

/// Without the quotes that YAML and TOML have taught people to add.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |(open, close)| {
        let inside = text.strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains([open, close])).then_some(inside)
    };
    let quotes = [('"', '"'), ('\'', '\''), ('“', '”')];
    quotes.into_iter().find_map(inside).unwrap_or(text)
}

fn split_field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim();
    let is_word = !key.is_empty() && key.chars().all(char::is_alphabetic);
    is_word.then_some((key, value.trim()))
}
