//! Translated sentences with live numbers in them.

use super::{Answer, Formula, Quantity, Shows, Slot, Tex};
use crate::text::{Lang, Message};

/// A translation key with slots. In the translation, `{ $a }` is the number of the slot `a`, and
/// text between two dollar signs is a [`Formula`] template over the same slots: `$@a #=a$`.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub slots: Vec<Slot>,
    /// What its very words give away; slots say so for their own numbers. While that is hidden,
    /// the note, step or label that it heads is left out.
    pub shows: Shows,
    /// Or it has this key instead.
    pub(super) stand_in: Option<&'static str>,
    count: Option<usize>,
}

/// What a label or a heading holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    Formula(Formula),
    Phrase(Phrase),
}

/// A stretch of text in one language.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Words(String),
    /// A quantity's number, in its colour.
    Number(String, &'static Quantity),
    Math(Tex),
    Strong(String),
    Emphasis(String),
    Code(String),
    Styled(String, Styling),
    /// The end of a line.
    Break,
}

/// What a lesson's words may be besides strong or emphasised.
#[derive(Clone, Debug, PartialEq)]
pub enum Styling {
    Raised,
    Lowered,
    Struck,
    Underlined,
    /// To an http or https address.
    Link(String),
}

/// Slots pass through the translation as private-use characters, counted from this one.
const FIRST_SLOT: u32 = 0xE000;

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self::with(key, [])
    }

    pub fn with(key: &'static str, slots: impl IntoIterator<Item = Slot>) -> Self {
        Self {
            key,
            slots: slots.into_iter().collect(),
            shows: None,
            stand_in: None,
            count: None,
        }
    }

    /// Gives the translation a `$count` to choose its plural by. Show the number through a slot
    /// if it is a result, since `$count` cannot be hidden.
    pub fn counting(mut self, count: usize) -> Self {
        self.count = Some(count);
        self
    }

    pub fn shows(mut self, answer: impl Into<Shows>) -> Self {
        self.shows = answer.into();
        self
    }

    /// While the answer is hidden, it has that key instead.
    pub fn shows_else(mut self, answer: &'static Answer, key: &'static str) -> Self {
        self.stand_in = Some(key);
        self.shows(answer)
    }

    pub fn spans(&self, lang: Lang) -> Vec<Span> {
        let mut message = Message::new(self.key);
        for (slot, code) in self.slots.iter().zip(FIRST_SLOT..) {
            message = message.with(slot.key, String::from_iter(char::from_u32(code)));
        }
        if let Some(count) = self.count {
            message = message.with("count", count);
        }
        let mut spans = Vec::new();
        for (index, part) in message.text(lang).split('$').enumerate() {
            if index % 2 == 1 {
                spans.push(Span::Math(Tex::filled(part, &self.slots, None, lang)));
            } else {
                self.push_words(part, lang, &mut spans);
            }
        }
        spans
    }

    /// The sentence as a string, with its formulas as TeX between dollar signs.
    pub fn source(&self, lang: Lang) -> String {
        Span::join(&self.spans(lang), |tex| format!("${}$", tex.plain))
    }

    fn push_words(&self, part: &str, lang: Lang, spans: &mut Vec<Span>) {
        let mut words = String::new();
        for character in part.chars() {
            let index = u32::from(character).checked_sub(FIRST_SLOT);
            match index.and_then(|index| self.slots.get(index as usize)) {
                None => words.push(character),
                Some(slot) => match slot.quantity {
                    None => words.push_str(&slot.plain(lang)),
                    Some(quantity) => {
                        spans.push(Span::Words(std::mem::take(&mut words)));
                        spans.push(Span::Number(slot.plain(lang), quantity));
                    }
                },
            }
        }
        spans.push(Span::Words(words));
    }
}

impl Span {
    /// The spans as one string, with each formula as `math` writes it.
    pub fn join(spans: &[Self], math: impl Fn(&Tex) -> String) -> String {
        let text = |span: &Self| match span {
            Self::Styled(text, Styling::Raised) if !text.starts_with('[') => format!("^{text}"),
            Self::Styled(text, Styling::Lowered) => format!("_{text}"),
            Self::Break => "\n".to_owned(),
            Self::Words(text)
            | Self::Styled(text, _)
            | Self::Number(text, _)
            | Self::Strong(text)
            | Self::Emphasis(text)
            | Self::Code(text) => text.clone(),
            Self::Math(tex) => math(tex),
        };
        spans.iter().map(text).collect()
    }
}

impl Text {
    pub fn spans(&self, lang: Lang) -> Vec<Span> {
        match self {
            Self::Formula(formula) => vec![Span::Math(formula.tex(lang))],
            Self::Phrase(phrase) => phrase.spans(lang),
        }
    }
}

impl From<Formula> for Text {
    fn from(formula: Formula) -> Self {
        Self::Formula(formula)
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}
