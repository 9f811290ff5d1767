//! TOML or JSON reduced to text, lists and tables, so that `2` and `"2"` read alike.

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{
    document::Problem,
    text::{Message, Number},
};

pub(super) struct Node {
    pub line: usize,
    pub data: Data,
}

pub(super) enum Data {
    Text(String),
    /// Nothing takes one.
    Date,
    List(Vec<Node>),
    Table(Vec<(String, Node)>),
}

impl Node {
    /// A value from the command line.
    pub fn word(text: &str) -> Self {
        Self {
            line: 1,
            data: Data::Text(text.to_owned()),
        }
    }

    pub fn problem(&self, cause: Message) -> Problem {
        Problem::new(self.line, cause)
    }

    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Text(text) => Some(text.trim()),
            _ => None,
        }
    }
}

pub(super) fn parse_document(source: &str) -> Result<Vec<(String, Node)>, Problem> {
    let source = &without_paste_marks(source);
    let lines = Lines::of(source);
    match DeTable::parse(source) {
        Ok(table) => Ok(lines.entries(table.get_ref())),
        Err(error) => {
            let line = lines.line_at(error.span().map_or(0, |span| span.start));
            let text = source.lines().nth(line - 1).unwrap_or_default();
            Err(Problem::new(line, explain(text, error.message())))
        }
    }
}

/// Text copied from a web page or a lesson brings no-break spaces and a code fence with it.
fn without_paste_marks(source: &str) -> String {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let lines = source
        .split('\n')
        .map(|line| if is_fence(line) { "" } else { line });
    lines
        .collect::<Vec<_>>()
        .join("\n")
        .replace(['\u{a0}', '\u{202f}'], " ")
}

/// A list typed on one line, in either syntax.
pub(super) fn parse_list(source: &str) -> Option<Node> {
    let source = source.trim();
    match DeValue::parse(source) {
        Ok(value) => Some(Lines::of(source).node(&value)),
        Err(_) => serde_json::from_str(source).ok().map(from_json),
    }
}

fn from_json(value: serde_json::Value) -> Node {
    use serde_json::Value;
    let data = match value {
        Value::String(text) => Data::Text(text),
        Value::Array(items) => Data::List(items.into_iter().map(from_json).collect()),
        Value::Object(map) => {
            Data::Table(map.into_iter().map(|(k, v)| (k, from_json(v))).collect())
        }
        other => Data::Text(other.to_string()),
    };
    Node { line: 1, data }
}

/// The parser speaks only English, and of grammar. The usual slips get words of their own.
fn explain(line: &str, parser_says: &str) -> Message {
    let short = |text: &str| text.trim().chars().take(60).collect::<String>();
    let code = line.split('#').next().unwrap_or_default();
    if code.contains(['“', '”', '‘', '’', '«', '»']) {
        return Message::new("setup-curly-quotes");
    }
    if let Some(odd) = code.chars().find(|&c| is_invisible(c)) {
        return Message::new("setup-invisible").with("code", format!("U+{:04X}", u32::from(odd)));
    }
    match code.split_once('=') {
        _ if parser_says.contains("duplicate") => {
            let name = code.split('=').next().unwrap_or_default();
            Message::new("setup-twice").with("key", short(name))
        }
        Some((key, value)) if value.trim().is_empty() => {
            Message::new("setup-no-value").with("key", short(key))
        }
        Some((key, value))
            if is_bare(key.trim()) && !value.contains(['"', '\'', '[', '{', '=']) =>
        {
            Message::new("setup-needs-quotes")
                .with("example", format!("{} = \"{}\"", short(key), short(value)))
        }
        _ => Message::new("setup-syntax").with("detail", parser_says),
    }
}

pub(super) fn is_bare(key: &str) -> bool {
    !key.is_empty()
        && key
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

fn is_invisible(c: char) -> bool {
    let is_odd_space = c.is_whitespace() || c.is_control();
    (is_odd_space && !matches!(c, ' ' | '\t' | '\r'))
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

struct Lines<'a> {
    source: &'a str,
    breaks: Vec<usize>,
}

impl<'a> Lines<'a> {
    fn of(source: &'a str) -> Self {
        let breaks = source.match_indices('\n').map(|(at, _)| at).collect();
        Self { source, breaks }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.breaks.partition_point(|&at| at < offset)
    }

    fn entries(&self, table: &DeTable) -> Vec<(String, Node)> {
        let entry =
            |(key, value): (&Spanned<_>, _)| (ToString::to_string(key.get_ref()), self.node(value));
        table.iter().map(entry).collect()
    }

    fn node(&self, value: &Spanned<DeValue>) -> Node {
        let written = || self.source.get(value.span()).unwrap_or_default().to_owned();
        let data = match value.get_ref() {
            DeValue::String(text) => Data::Text(text.to_string()),
            DeValue::Integer(whole) => Data::Text(
                i128::from_str_radix(whole.as_str(), whole.radix())
                    .map_or_else(|_| whole.as_str().to_owned(), |whole| whole.to_string()),
            ),
            DeValue::Float(float) => Data::Text(match float.as_str().parse::<f64>() {
                Ok(double) if double.is_normal() => Number::from_f64(double).text().to_owned(),
                // The number reader says what is wrong with `nan` or `1e999`.
                _ => float.as_str().to_owned(),
            }),
            DeValue::Boolean(flag) => Data::Text(flag.to_string()),
            // TOML takes `03:45` for a time of day, which is what it is here too.
            DeValue::Datetime(when) if when.date.is_none() => Data::Text(written()),
            // As text, its dashes would read as subtraction.
            DeValue::Datetime(_) => Data::Date,
            DeValue::Array(items) => Data::List(items.iter().map(|it| self.node(it)).collect()),
            DeValue::Table(table) => Data::Table(self.entries(table)),
        };
        Node {
            line: self.line_at(value.span().start),
            data,
        }
    }
}
