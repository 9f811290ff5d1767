//! Formulas that Markdown would take for text, and spoil: those in `\( \)` and `\[ \]`, also with
//! their backslashes doubled, bare environments, and `$$ $$` with a line that reads as a list.
//!
//! Each is masked before the text is parsed. A mask holds its formula's source in hexadecimal, so
//! it can be read wherever it ends up.

use std::fmt::Write;
use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag};

use super::parser;
use crate::document::lesson::environments::is_display_environment;
use crate::document::lesson::handout::comments;

/// A lesson cannot hold control characters of its own.
const MASK: [char; 2] = ['\u{1}', '\u{2}'];
const PAIRS: [[&str; 2]; 5] = [
    [r"\\(", r"\\)"],
    [r"\\[", r"\\]"],
    [r"\(", r"\)"],
    [r"\[", r"\]"],
    ["$$", "$$"],
];
/// Above the longest formula.
const FURTHEST_END: usize = 8000;
/// Of `\\[2pt]` between the lines of a formula, which looks like the start of another.
const MOST_GAPS: usize = 12;

pub struct Masked {
    pub text: String,
    /// Where the lines of the original end. A mask may have swallowed some.
    pub breaks: Vec<usize>,
}

impl Masked {
    /// `None` if there is nothing to mask.
    pub fn of(text: &str) -> Option<Self> {
        let openings = [r"\(", r"\[", r"\begin", "$$"];
        openings.iter().find(|it| text.contains(**it))?;
        let mut formulas = Vec::new();
        let mut from = 0;
        let ends = text.len()..text.len();
        for barrier in barriers(text).into_iter().chain([ends]) {
            find_formulas(&text[..barrier.start.max(from)], from, &mut formulas);
            from = from.max(barrier.end);
        }
        formulas.first()?;
        let mut masked = Self {
            text: String::new(),
            breaks: Vec::new(),
        };
        let mut from = 0;
        for formula in formulas {
            masked.keep(&text[from..formula.start]);
            masked.mask(&text[formula.clone()]);
            from = formula.end;
        }
        masked.keep(&text[from..]);
        Some(masked)
    }

    fn keep(&mut self, text: &str) {
        let ends = text.match_indices('\n').map(|it| self.text.len() + it.0);
        self.breaks.extend(ends);
        self.text += text;
    }

    fn mask(&mut self, source: &str) {
        let ends = source.matches('\n').map(|_| self.text.len());
        self.breaks.extend(ends);
        self.text.push(MASK[0]);
        for byte in source.bytes() {
            _ = write!(self.text, "{byte:02x}");
        }
        self.text.push(MASK[1]);
    }
}

/// What no formula of these kinds starts in, or runs across.
fn barriers(text: &str) -> Vec<Range<usize>> {
    let mut barriers = Vec::new();
    for (event, range) in parser(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(_))
            | Event::Code(_)
            | Event::InlineMath(_)
            | Event::DisplayMath(_) => barriers.push(range),
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                barriers.extend(comments(text, range));
            }
            // A line of just `=` in a formula underlines a heading of the first level.
            Event::Start(Tag::Heading { level, .. })
                if level != HeadingLevel::H1 || text[range.start..].starts_with('#') =>
            {
                barriers.extend([range.start..range.start, range.end..range.end]);
            }
            _ => {}
        }
    }
    barriers.sort_by_key(|it| it.start);
    barriers
}

fn find_formulas(text: &str, mut at: usize, found: &mut Vec<Range<usize>>) {
    while let Some(skipped) = text[at..].find(['\\', '$']) {
        at += skipped;
        let length = formula_length(&text[at..]);
        found.extend(length.map(|it| at..at + it));
        at += length.unwrap_or_else(|| token_length(&text[at..]));
    }
}

/// A backslash takes the next character with it.
fn token_length(text: &str) -> usize {
    let count = if text.starts_with('\\') { 2 } else { 1 };
    text.chars().take(count).map(char::len_utf8).sum()
}

/// Of the formula that the text starts with, if it starts with one.
fn formula_length(text: &str) -> Option<usize> {
    let environment = text.strip_prefix(r"\begin{").and_then(|rest| {
        let end = rest.bytes().take(20).position(|it| it == b'}')?;
        let name = Some(&rest[..end]).filter(|it| is_display_environment(it))?;
        Some([r"\begin", r"\end"].map(|it| format!("{it}{{{name}}}")))
    });
    let [open, close] = match &environment {
        Some([open, close]) => [open.as_str(), close],
        None => PAIRS.into_iter().find(|it| text.starts_with(it[0]))?,
    };
    let is_inline = open.ends_with('(');
    let stands_alone = !is_inline && text[open.len()..].trim_start_matches(' ').starts_with('\n');
    let (mut at, mut openings) = (open.len(), 0);
    while !text[at..].starts_with(close) {
        let rest = &text[at..];
        let ends_paragraph = rest.starts_with("\n\n") && !stands_alone;
        openings += usize::from(rest.starts_with(open));
        let starts_again = openings > if open == r"\\[" { MOST_GAPS } else { 0 };
        if rest.is_empty() || ends_paragraph || starts_again || at > FURTHEST_END {
            return None;
        }
        at += token_length(rest);
    }
    let inside = &text[open.len()..at];
    let is_padded = inside.starts_with(' ') && inside.ends_with(' ') && !inside.contains(',');
    let is_tex = environment.is_some()
        || has_signs_of_tex(inside)
        || (is_inline || stands_alone || is_padded)
            && !has_words(inside)
            && !inside.trim().is_empty();
    is_tex.then_some(at + close.len())
}

/// Not `1, 13`, nor `x + 1, 5`, nor `see my\_notes`: those are in escaped brackets.
fn has_signs_of_tex(text: &str) -> bool {
    let text = text.replace(r"\_", "");
    let is_command = |it: &str| it.starts_with(|it: char| it.is_ascii_alphabetic());
    let is_sum = text.contains(['=', '+', '<', '>']) && !has_words(&text);
    text.contains(['^', '_', '{'])
        || text.split('\\').skip(1).any(is_command)
        || is_sum && (text.contains('=') || !text.contains([',', ';']))
}

/// A product or a triangle has up to three letters, and seldom stands next to another.
fn has_words(text: &str) -> bool {
    let mut runs = text.split(|it: char| !it.is_alphabetic());
    let is_word = |it: &str| it.chars().count() > 1 && it.chars().all(char::is_alphabetic);
    let words: Vec<_> = text.split_whitespace().map(is_word).collect();
    runs.any(|it| it.chars().count() > 3 && it.contains(char::is_lowercase))
        || words.windows(2).any(|it| it == [true; 2])
}

pub enum Piece<'a> {
    Words(&'a str),
    /// With its delimiters.
    Formula(String),
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let source = |hex: &str| {
        let bytes: Option<_> = hex.as_bytes().chunks(2).map(byte).collect();
        String::from_utf8(bytes?).ok()
    };
    let mut parts = text.split(MASK[0]);
    let mut pieces = Vec::from_iter(parts.next().map(Piece::Words));
    for part in parts {
        let (hex, words) = part.split_once(MASK[1]).unwrap_or(("", part));
        pieces.extend(source(hex).filter(|it| !it.is_empty()).map(Piece::Formula));
        pieces.push(Piece::Words(words));
    }
    pieces
}

fn with_formulas(text: &str, written: impl Fn(String) -> String) -> String {
    let piece = |piece| match piece {
        Piece::Words(words) => words.to_owned(),
        Piece::Formula(source) => written(source),
    };
    pieces(text).into_iter().map(piece).collect()
}

/// The text as it was in the file.
pub fn unmasked(text: &str) -> String {
    with_formulas(text, |source| source)
}

/// As Markdown would have read it, for where no formula can stand, such as an address.
pub fn as_typed(text: &str) -> String {
    with_formulas(text, |source| {
        unescaped(&source, |rest| {
            rest.starts_with(|it: char| it.is_ascii_punctuation())
        })
    })
}

/// Without each backslash before a text that `is_escaped`.
fn unescaped(mut rest: &str, is_escaped: fn(&str) -> bool) -> String {
    let mut text = String::new();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        let is_escape = token.starts_with('\\') && is_escaped(&rest[1..]);
        text += &token[usize::from(is_escape)..];
        rest = after;
    }
    text
}

/// The TeX of a masked formula, and whether it stands on a line of its own.
pub fn tex(source: &str) -> (String, bool) {
    let inside = |[open, close]: [&str; 2]| source.strip_prefix(open)?.strip_suffix(close);
    let mut tex = (PAIRS.into_iter().find_map(inside)).map_or(source.to_owned(), str::to_owned);
    if source.starts_with(r"\\") {
        // `\\` before a space was meant for TeX, whose line it ends.
        tex = unescaped(&tex.replace(r"\\\\", r"\cr "), |rest| {
            let ends_line = |it: &str| it.starts_with([' ', '\n', '&', '[']);
            rest.starts_with(['_', '*']) || rest.strip_prefix('\\').is_some_and(|it| !ends_line(it))
        })
        .replace(r"\cr ", r"\\");
    }
    if tex.lines().skip(1).all(|it| it.starts_with('>')) {
        tex = tex.replace("\n>", "\n");
    }
    let is_display = !source.trim_start_matches('\\').starts_with('(');
    (super::html::decoded(&tex.replace("<br>", " ")), is_display)
}
