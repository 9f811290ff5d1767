//! Markup that is left in a line's words: it was meant for another program, or is mistyped.

use super::html::entity_length;
use crate::text::{Message, tex::tokens};

/// How each starts, what must follow on the line, and its warning.
const MARKUP: [(&str, &str, &str); 12] = [
    ("{%", "%}", "notes-template"),
    ("{{<", "}}", "notes-template"),
    ("###", "", "lesson-heading-space"),
    ("![", "]", "notes-bad-picture"),
    ("[^", "]", "notes-no-footnote"),
    ("[!", "]", "notes-foreign-markup"),
    (":::", "", "notes-foreign-markup"),
    ("!!! ", "", "notes-foreign-markup"),
    ("??? ", "", "notes-foreign-markup"),
    ("$$", "", "notes-raw-tex"),
    ("|--", "", "notes-bad-table"),
    ("| --", "", "notes-bad-table"),
];

pub fn warning(line: &str) -> Option<Message> {
    let markup = MARKUP.iter().find_map(|(open, close, key)| {
        let start = line.find(open)?;
        // These count only where they start a line.
        let is_placed = !open.starts_with(['#', '?', ':']) && *open != "!!! "
            || line[..start].trim().is_empty();
        (is_placed && line[start..].contains(close)).then_some((start, *key))
    });
    let (start, key) = markup
        .or_else(|| Some((variable(line)?, "notes-template")))
        .or_else(|| Some((raw_tex(line)?, "notes-raw-tex")))
        .or_else(|| Some((wiki_link(line)?, "notes-foreign-markup")))?;
    Some(Message::new(key).with("text", beginning(&line[start..])))
}

/// Of one stretch of Markdown's text, in which it has already read the entities that it knows.
pub fn unknown_entity(text: &str) -> Option<Message> {
    let mut starts = text.match_indices('&').map(|it| &text[it.0..]);
    let entity = starts.find_map(|it| Some(&it[..entity_length(it)?]))?;
    Some(Message::new("notes-foreign-markup").with("text", beginning(entity)))
}

/// Enough to find it by.
pub fn beginning(text: &str) -> String {
    const LENGTH: usize = 40;
    let shown = |it: char| if it.is_control() { ' ' } else { it };
    let more = text.trim().chars().nth(LENGTH).map(|_| '…');
    (text.trim().chars().take(LENGTH).map(shown).chain(more)).collect()
}

fn raw_tex(line: &str) -> Option<usize> {
    let mut starts = line.match_indices('\\').map(|it| it.0);
    let command = starts.find(|&at| {
        let end = line.ceil_char_boundary(at + 24);
        let command = tokens(&line[at..end])[0];
        [r"\begin", r"\left", r"\(", r"\["].contains(&command)
            || command.len() > 2 && ratex_parser::parse(&format!("{command}{{a}}{{b}}")).is_ok()
    });
    let dollars: Vec<_> = line.match_indices('$').map(|it| it.0).collect();
    let mut pairs = dollars
        .windows(2)
        .map(|it| (it[0], &line[it[0] + 1..it[1]]));
    // Prices have their signs before a digit, or after one.
    let is_spaced = |at: usize, inside: &str| {
        !inside.starts_with(|it: char| it.is_ascii_digit())
            && !line[..at]
                .trim_end()
                .ends_with(|it: char| it.is_ascii_digit())
    };
    let formula = pairs.find(|&(at, inside)| {
        let is_short = inside.trim().chars().count() == 1;
        inside.contains(['^', '_']) || is_spaced(at, inside) && (inside.contains('=') || is_short)
    });
    formula.map(|it| it.0).or(command)
}

/// Not a set of sets.
fn variable(line: &str) -> Option<usize> {
    let start = line.find("{{")?;
    let (inside, _) = line[start + 2..].split_once("}}")?;
    (inside.len() > 2 && !inside.contains(['{', ','])).then_some(start)
}

/// Not a matrix, nor a blank that a varying step has yet to fill.
fn wiki_link(line: &str) -> Option<usize> {
    let start = line.find("[[")?;
    let (inside, _) = line[start + 2..].split_once("]]")?;
    (inside.starts_with(char::is_alphabetic) && !inside.contains(['[', ','])).then_some(start)
}

/// Without what only styles a page, or protects it, where Jekyll or Pandoc makes one.
pub fn without_directives(text: &str) -> String {
    const SILENT: [[&str; 2]; 5] = [
        ["{% raw", "%}"],
        ["{% endraw", "%}"],
        ["{%raw", "%}"],
        ["{%endraw", "%}"],
        ["{:", "}"],
    ];
    let mut text = text.to_owned();
    for [open, close] in SILENT {
        while let Some(start) = text.find(open)
            && let Some(length) = text[start..].find(close)
        {
            text.replace_range(start..start + length + close.len(), "");
        }
    }
    let attributes = text.trim_end().strip_suffix('}').and_then(|it| {
        let start = ["{#", "{.", "{width="]
            .iter()
            .find_map(|open| it.rfind(open))?;
        let goes_on = it[start + 2..].starts_with(char::is_alphabetic);
        (goes_on && !it[start..].contains('}')).then_some(start)
    });
    text.truncate(attributes.unwrap_or(text.len()));
    text
}
