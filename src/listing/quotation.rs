//! Some functions of a listing, as a lesson shows them.

use std::sync::{Arc, OnceLock};

use super::excerpt::without_types;
use super::{Language, Line, Listing, text_of};
use crate::text::{Lang, Message};

#[derive(Clone, Debug)]
pub struct Quotation {
    listing: &'static Listing,
    /// As Python spells them.
    functions: Vec<&'static str>,
    /// For each reader's language and each programming language, once they have been asked for.
    lines: Arc<[[OnceLock<Vec<Line>>; Language::ALL.len()]; Lang::VARIETIES]>,
}

impl PartialEq for Quotation {
    fn eq(&self, other: &Self) -> bool {
        self.listing == other.listing && self.functions == other.functions
    }
}

impl Quotation {
    /// From `LISTING: function, function`. `None` if the text does not start with a listing's name.
    pub fn read(text: &str) -> Option<Result<Self, Message>> {
        let (name, functions) = text.split_once(':')?;
        let listing = Listing::named(name.trim())?;
        let known = listing.names(Language::Python);
        let function = |name: &str| {
            let name = name.trim();
            let is_it = |it: &&str| *it == name || Language::JavaScript.spell(it) == name;
            known.iter().copied().find(is_it).ok_or_else(|| {
                let unknown = Message::new("code-no-function").with("name", name);
                unknown.with("allowed", known.join(", "))
            })
        };
        let functions: Result<_, _> = functions.split(',').map(function).collect();
        Some(functions.map(|functions| Self {
            listing,
            functions,
            lines: Arc::default(),
        }))
    }

    /// Only the functions themselves, with their comments.
    pub fn lines(&self, language: Language, lang: Lang) -> &[Line] {
        let function = |name: &&str| without_types(self.listing.function(name, language, lang));
        self.lines[lang.variety()][language as usize].get_or_init(|| {
            let functions: Vec<_> = self.functions.iter().map(function).collect();
            functions.join(&Line::default())
        })
    }

    /// With all that they need to run.
    pub fn program(&self, language: Language, lang: Lang) -> String {
        text_of(&self.listing.excerpt(language, lang, &self.functions)) + "\n"
    }
}
