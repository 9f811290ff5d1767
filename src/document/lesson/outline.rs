//! Which of a file's headings start its steps, and which is its title.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::header::Header;
use super::prose::{Located, as_typed};

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// That of the steps' headings, from 1. Without one, the whole text is one step.
    pub level: Option<usize>,
    /// Empty if neither the header nor a heading gives one.
    pub title: String,
    /// In a file that was written for Mathslate, `##` starts a step even in a remark or a fold.
    is_ours: bool,
}

impl Outline {
    pub fn of(events: &[Located], header: &Header) -> Self {
        let mut outline = Self {
            is_ours: header.is_ours,
            ..Self::default()
        };
        let headings = outline.headings(events);
        let count = |level| headings.iter().filter(|it| it.1 == level).count();
        let has_title = headings.first().is_some_and(|it| it.1 == 1) && count(1) == 1;
        let highest = headings.iter().skip(has_title.into()).map(|it| it.1).min();
        outline.level = match highest {
            _ if count(2) > 0 => Some(2),
            None if header.is_ours => Some(if has_title { 1 } else { 2 }),
            highest => highest,
        };
        let first = headings.first().map(|it| heading_words(&events[it.0..]));
        let given = header.title.clone().map(|it| it.0);
        outline.title = given.or(first).unwrap_or_default();
        outline
    }

    /// The places of the headings that start steps, in order.
    pub fn starts(&self, events: &[Located]) -> Vec<usize> {
        let headings = self.headings(events).into_iter();
        (headings
            .filter(|it| Some(it.1) == self.level)
            .map(|it| it.0))
        .collect()
    }

    /// The place and the level of each that could start a step.
    fn headings(&self, events: &[Located]) -> Vec<(usize, usize)> {
        let (mut depth, mut folds, mut headings) = (0_usize, 0, Vec::new());
        for (place, (event, _)) in events.iter().enumerate() {
            match event {
                Event::Start(Tag::BlockQuote(_) | Tag::Item | Tag::FootnoteDefinition(_)) => {
                    depth += 1;
                }
                Event::End(TagEnd::BlockQuote(_) | TagEnd::Item | TagEnd::FootnoteDefinition) => {
                    depth = depth.saturating_sub(1);
                }
                Event::Html(html) | Event::InlineHtml(html) => {
                    let count = |tag| html.to_ascii_lowercase().matches(tag).count();
                    folds = (folds + count("<details")).saturating_sub(count("</details"));
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    let level = *level as usize;
                    // The first release read no footnotes, and so no heading that starts one.
                    let is_note = matches!(
                        events[..place].last(),
                        Some((Event::Start(Tag::FootnoteDefinition(_)), _))
                    );
                    if depth + folds == 0 || level == 2 && self.is_ours && !is_note {
                        headings.push((place, level));
                    }
                }
                _ => {}
            }
        }
        headings
    }
}

/// Of the heading that the events start with.
pub fn heading_words(events: &[Located]) -> String {
    let inside = |it: &&Located| !matches!(it.0, Event::End(TagEnd::Heading(_)));
    let words = events.iter().take_while(inside).map(|it| match &it.0 {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => as_typed(text),
        Event::SoftBreak | Event::HardBreak => " ".to_owned(),
        _ => String::new(),
    });
    words
        .collect::<String>()
        .replace(char::is_control, " ")
        .trim()
        .to_owned()
}
