//! Markdown's events, each with its line.

use std::ops::Range;

use pulldown_cmark::{BrokenLink, Event, Options, Parser, Tag, TagEnd};

use super::Masked;
use crate::document::lesson::materials::Materials;

const OPTIONS: Options = Options::ENABLE_MATH
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_GFM);

/// A Markdown event, and the line on which it starts.
pub type Located<'a> = (Event<'a>, usize);

pub fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, OPTIONS)
}

pub fn events(text: &str, first_line: usize) -> Vec<Located<'_>> {
    events_with(text, first_line, &Materials::default())
}

/// For a part of a lesson, whose links and pictures may be defined in another part.
pub fn events_with<'a>(
    text: &'a str,
    first_line: usize,
    materials: &Materials,
) -> Vec<Located<'a>> {
    let events = if let Some(masked) = Masked::of(text) {
        let events = located(&masked.text, first_line, &masked.breaks, materials);
        let owned = |(event, line): Located| (event.into_static(), line);
        events.into_iter().map(owned).collect()
    } else {
        let breaks: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        located(text, first_line, &breaks, materials)
    };
    with_footnotes_in_place(events)
}

/// `breaks` are the offsets at which the file's lines end.
pub(super) fn located<'a>(
    text: &'a str,
    first_line: usize,
    breaks: &[usize],
    materials: &Materials,
) -> Vec<Located<'a>> {
    let line = |offset: usize| first_line + breaks.partition_point(|&at| at < offset);
    let located = |(event, range): (_, Range<usize>)| match event {
        // One tilde means "about".
        Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough)
            if !text[range.clone()].starts_with("~~") =>
        {
            (Event::Text("~".into()), line(range.start))
        }
        Event::End(_) => (event, line(range.end.saturating_sub(1))),
        _ => (event, line(range.start)),
    };
    let elsewhere = |link: BrokenLink| {
        let address = materials.definition(&link.reference)?;
        Some((address.to_owned().into(), "".into()))
    };
    let parser = Parser::new_with_broken_link_callback(text, OPTIONS, Some(elsewhere));
    parser.into_offset_iter().map(located).collect()
}

/// Steps are seen one at a time, so each footnote moves to just after the text that calls it.
fn with_footnotes_in_place(events: Vec<Located>) -> Vec<Located> {
    /// More stay where they are written.
    const MOST_MOVED: usize = 100;
    let is_note = |it: &Located| matches!(it.0, Event::Start(Tag::FootnoteDefinition(_)));
    let is_end = |it: &Located| it.0 == Event::End(TagEnd::FootnoteDefinition);
    let is_place = |it: &Located| {
        use TagEnd::{Heading, Item, Paragraph, Table};
        matches!(it.0, Event::End(Paragraph | Heading(_) | Item | Table))
    };
    let (mut events, mut from) = (events, 0);
    for _ in 0..MOST_MOVED {
        let after = |from: usize, is_it: &dyn Fn(&Located) -> bool| {
            Some(from + events[from..].iter().position(is_it)?)
        };
        let Some(start) = after(from, &is_note) else {
            break;
        };
        from = after(start, &is_end).map_or(events.len(), |end| end + 1);
        let calls = |it: &Located| match (&it.0, &events[start].0) {
            (Event::FootnoteReference(call), Event::Start(Tag::FootnoteDefinition(label))) => {
                call.eq_ignore_ascii_case(label)
            }
            _ => false,
        };
        let Some(end) = after(0, &calls).and_then(|call| after(call, &is_place)) else {
            continue;
        };
        let mut place = end + usize::from(events[end].0 != Event::End(TagEnd::Item));
        while place < start && is_note(&events[place]) {
            place = after(place, &is_end).map_or(start, |end| end + 1);
        }
        // One that holds a step or another footnote is left alone.
        let is_plain = |it: &Located| {
            !is_note(it) && !matches!(it.0, Event::Start(Tag::Heading { .. } | Tag::CodeBlock(_)))
        };
        if place < start && events[start + 1..from].iter().all(is_plain) {
            events[place..from].rotate_right(from - start);
        }
    }
    events
}
