//! Reading one text of a lesson: a step's, or a field's.

use std::sync::Arc;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::builder::{Builder, kept_together};
use super::delimiters::{Piece, pieces};
use super::html::between_comments;
use super::{Located, Passage, Prose, as_typed, events_with};
use crate::document::Problem;
use crate::document::lesson::formula::Symbols;
use crate::document::lesson::materials::Materials;
use crate::scene::Tex;
use crate::text::{Lang, Message};

/// Some pages of text. All of it is laid out in every frame.
pub const MAX_CHARACTERS: usize = 20_000;

/// How the text of one step is read.
#[derive(Default)]
pub struct Reader {
    /// With another mark than its language's own, the text's decimals are rewritten.
    pub lang: Lang,
    pub symbols: Symbols,
    pub materials: Arc<Materials>,
    /// Whether the text is for the teacher alone, and so are its pictures.
    pub is_private: bool,
}

impl Reader {
    pub fn new(lang: Lang, materials: &Arc<Materials>) -> Self {
        Self {
            lang,
            materials: Arc::clone(materials),
            ..Self::default()
        }
    }

    pub fn text(&self, text: &str, first_line: usize, problems: &mut Vec<Problem>) -> Prose {
        self.events(&events_with(text, first_line, &self.materials), problems)
    }

    pub fn events(&self, events: &[Located], problems: &mut Vec<Problem>) -> Prose {
        let mut characters = 0;
        let excess = events.iter().position(|(event, _)| {
            characters += length(event);
            characters > MAX_CHARACTERS
        });
        let prose = Builder::build(self, &events[..excess.unwrap_or(events.len())], problems);
        problems.extend(excess.map(|it| too_long(events[it].1)));
        prose
    }

    /// For a text that is shown as one run of words, such as a title or an option.
    pub fn expect_words(&self, prose: &Prose, line: usize) {
        if !prose.0.iter().all(Passage::is_only_words) {
            self.materials.warn(line, Message::new("notes-only-words"));
        }
    }

    /// A title as the first release read it, HTML and all, since a step's tick is kept under that.
    pub fn fingerprinted(&self, title: &[Located]) -> String {
        let words = |(event, _): &Located| match event {
            Event::Text(text) => self.words(&as_typed(text)),
            Event::InlineHtml(html) => {
                let stretches = between_comments(html).into_iter();
                stretches.map(|it| it[0]).collect()
            }
            Event::Code(code) => kept_together(code),
            Event::InlineMath(source) => self.tex(source).map(|it| it.plain).unwrap_or_default(),
            Event::SoftBreak | Event::HardBreak => " ".to_owned(),
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => "~~".to_owned(),
            Event::FootnoteReference(label) => format!("[^{label}]"),
            _ => String::new(),
        };
        if title.iter().any(|it| matches!(it.0, Event::DisplayMath(_))) {
            return self.events(title, &mut Vec::new()).plain();
        }
        let words: String = title.iter().map(words).collect();
        words.replace('\t', " ")
    }

    pub(super) fn words(&self, text: &str) -> String {
        self.lang.mark().in_words(self.lang.language().mark(), text)
    }

    pub(super) fn tex(&self, source: &str) -> Result<Tex, Message> {
        let source = self.lang.mark().in_tex(self.lang.language().mark(), source);
        self.symbols.tex(&source, self.lang)
    }
}

pub fn too_long(line: usize) -> Problem {
    Problem::new(
        line,
        Message::new("lesson-text-too-long").with("limit", MAX_CHARACTERS),
    )
}

fn length(event: &Event) -> usize {
    let length = |piece| match piece {
        Piece::Words(words) => words.chars().count(),
        // No more than it counted for when its backslashes were escapes.
        Piece::Formula(source) => source.chars().count() / 2,
    };
    match event {
        Event::Text(text)
        | Event::Code(text)
        | Event::Html(text)
        | Event::InlineHtml(text)
        | Event::InlineMath(text)
        | Event::DisplayMath(text) => pieces(text).into_iter().map(length).sum(),
        _ => 1,
    }
}
