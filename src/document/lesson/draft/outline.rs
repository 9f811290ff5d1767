//! Which lines of a draft hold what, found as the reader finds them.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::pictures::{abridged, defined_picture};
use crate::document::lesson::prose::{Located, events};
use crate::document::lesson::read::block_name;
use crate::document::lesson::read_working::is_working;
use crate::document::lesson::tidy::tidied;
use crate::document::lesson::{header, outline};

#[derive(Debug, Default)]
pub struct Outline {
    /// With both its rules. It is empty if there is none.
    pub header: Range<usize>,
    /// The lesson's title, and the lines of the heading that is nothing else.
    pub title: String,
    pub title_heading: Option<Range<usize>>,
    /// How many `#` start a step.
    pub level: usize,
    pub sections: Vec<Section>,
    /// The lines that each define an embedded picture.
    pub pictures: Vec<usize>,
    /// Where the empty lines and the pictures that end the file begin.
    pub tail: usize,
    /// How many fenced blocks of any kind never end.
    unclosed: usize,
}

/// A step or a skill.
#[derive(Debug)]
pub struct Section {
    /// Without the empty lines after it.
    pub lines: Range<usize>,
    pub heading: Range<usize>,
    pub blocks: Vec<Block>,
}

/// A fenced block that is not part of the text.
#[derive(Clone, Debug)]
pub struct Block {
    pub name: String,
    /// With its fences.
    pub lines: Range<usize>,
    pub inside: Range<usize>,
}

impl Outline {
    pub fn of(lines: &[&str]) -> Self {
        let pictures = (0..lines.len()).filter(|it| defined_picture(lines[*it]).is_some());
        let pictures: Vec<_> = pictures.collect();
        let short = |(index, line): (usize, &&str)| {
            if pictures.binary_search(&index).is_ok() {
                "[picture]: data\n".to_owned()
            } else {
                abridged(line) + "\n"
            }
        };
        let text = tidied(&lines.iter().enumerate().map(short).collect::<String>());
        let tidy: Vec<_> = text.split_inclusive('\n').collect();
        let read = header::read(&text, &mut Vec::new()).unwrap_or_default();
        let header = 0..text[..read.end].matches('\n').count();
        let events = events(&text[read.end..], header.end);
        let outline = outline::Outline::of(&events, &read);
        let starts = outline.starts(&events);
        let first_heading = events
            .iter()
            .position(|it| matches!(it.0, Event::Start(Tag::Heading { .. })));
        let first_heading = first_heading.filter(|it| !starts.contains(it));
        let is_filled = |it: &usize| !tidy[*it].trim().is_empty();
        let last = (header.end..tidy.len()).rfind(|it| is_filled(it) && !pictures.contains(it));
        let tail = last.map_or(header.end, |it| it + 1);

        let (mut sections, unclosed) = sections(&tidy, &events, &starts);
        let mut next = tail;
        for section in sections.iter_mut().rev() {
            let last = (section.heading.end..next).rfind(is_filled);
            let end = last.map_or(section.heading.end, |it| it + 1);
            section.lines.end = end.max(section.blocks.last().map_or(0, |it| it.lines.end));
            next = section.lines.start;
        }
        Self {
            header,
            title: outline.title,
            title_heading: first_heading.map(|it| span(&events[it..])),
            level: outline.level.unwrap_or(2),
            tail: tail.max(sections.last().map_or(0, |it| it.lines.end)),
            sections,
            pictures,
            unclosed,
        }
    }

    /// What no words that are typed may change.
    pub fn skeleton(&self) -> impl PartialEq + use<> {
        let block = |it: &Block| (it.name.clone(), it.inside.len());
        let section = |it: &Section| (it.heading.len(), it.blocks.iter().map(block).collect());
        let sections: Vec<(_, Vec<_>)> = self.sections.iter().map(section).collect();
        (sections, self.pictures.len(), self.unclosed, self.level)
    }
}

impl Section {
    pub fn block(&self, name: &str) -> Option<&Block> {
        self.blocks.iter().find(|it| it.name == name)
    }
}

/// Their ends are still to be set. With them, how many blocks never end.
fn sections(lines: &[&str], events: &[Located], starts: &[usize]) -> (Vec<Section>, usize) {
    let (mut sections, mut unclosed) = (Vec::<Section>::new(), 0);
    for (place, (event, first)) in events.iter().enumerate() {
        match event {
            Event::Start(Tag::Heading { .. }) if starts.contains(&place) => {
                sections.push(Section {
                    lines: *first..*first,
                    heading: span(&events[place..]),
                    blocks: Vec::new(),
                });
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                let span = span(&events[place..]);
                let last = lines[span.end - 1].trim_end();
                let is_closed = span.len() > 1 && (last.ends_with("```") || last.ends_with("~~~"));
                let inside = span.start + 1..span.end - usize::from(is_closed);
                let mut held = lines[inside.clone()].iter();
                unclosed +=
                    usize::from(!is_closed || held.any(|it| it.trim_start().starts_with("```")));
                let name = block_name(name);
                let is_block = ["setup", "controls", "question", "notes", "vary"]
                    .contains(&name.as_str())
                    || is_working(&name, &lines[inside.clone()].concat());
                if let Some(section) = sections.last_mut().filter(|_| is_block) {
                    section.blocks.push(Block {
                        name,
                        lines: span,
                        inside,
                    });
                }
            }
            _ => {}
        }
    }
    (sections, unclosed)
}

/// The lines of the heading or the block that the events start with.
fn span(events: &[Located]) -> Range<usize> {
    let is_end = |it: &&Located| matches!(it.0, Event::End(TagEnd::Heading(_) | TagEnd::CodeBlock));
    let first = events[0].1;
    first
        ..events
            .iter()
            .find(is_end)
            .map_or(first, |it| it.1.max(first))
            + 1
}
