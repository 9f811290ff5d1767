//! The languages and their translation files.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::DecimalMark;

/// A language, and the decimal mark that numbers are written with, which is a region's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lang {
    words: Words,
    mark: DecimalMark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Words {
    #[default]
    English,
    Spanish,
}

macro_rules! translation_files {
    ($code:literal) => {
        translation_files!($code:
            "about",
            "app", "cable", "catenary", "cli", "code", "collisions", "cyclic", "desktop", "editor", "export", "files",
            "homework",
            "lessons", "links", "momentum", "notes", "numbers", "practice", "print", "results", "scene", "speech", "turn"
        )
    };
    ($code:literal: $($area:literal),*) => {
        &[$(include_str!(concat!("locales/", $code, "/", $area, ".ftl"))),*]
    };
}

static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Lang::VARIETIES] =
    [const { OnceLock::new() }; _];

/// Each language, with the mark that its translation files and lessons are written with.
#[expect(non_upper_case_globals, reason = "they read as an enum's variants")]
impl Lang {
    pub const English: Self = Self {
        words: Words::English,
        mark: DecimalMark::Point,
    };
    pub const Spanish: Self = Self {
        words: Words::Spanish,
        mark: DecimalMark::Comma,
    };
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];
}

impl Lang {
    /// How many there are, counting each language with each mark.
    pub const VARIETIES: usize = Self::ALL.len() * DecimalMark::ALL.len();

    /// Its place among those, for keeping something for each.
    pub fn variety(self) -> usize {
        self.words as usize * DecimalMark::ALL.len() + self.mark as usize
    }

    /// One of [`Self::ALL`], whatever the mark: the thing to compare.
    pub fn language(self) -> Self {
        Self::ALL[self.words as usize]
    }

    pub fn mark(self) -> DecimalMark {
        self.mark
    }

    pub fn with_mark(self, mark: DecimalMark) -> Self {
        Self { mark, ..self }
    }

    pub fn code(self) -> &'static str {
        match self.words {
            Words::English => "en",
            Words::Spanish => "es",
        }
    }

    /// The language of a tag such as `es`, `es-MX` or `es_ES.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// Like [`Self::from_tag`], with the decimal mark of the tag's region.
    pub fn from_locale(tag: &str) -> Option<Self> {
        Some(Self::from_tag(tag)?.with_mark(DecimalMark::of_locale(tag)?))
    }

    pub fn decimal_mark(self) -> char {
        self.mark.sign()
    }

    /// The Fluent sources of this language.
    pub fn sources(self) -> &'static [&'static str] {
        match self.words {
            Words::English => translation_files!("en"),
            Words::Spanish => translation_files!("es"),
        }
    }

    /// The words for `key`, which is a message's id or `id.attribute`.
    pub fn text(self, key: &str) -> String {
        self.format(key, None)
    }

    /// Like [`Self::text`], for words that only some keys have.
    pub fn optional_text(self, key: &str) -> Option<String> {
        self.look_up(key, None)
    }

    /// A missing key stops a debug build, so that tests find it; a user would see the key itself.
    pub(super) fn format(self, key: &str, args: Option<&FluentArgs>) -> String {
        let words = self.look_up(key, args);
        debug_assert!(words.is_some(), "no {self:?} text for `{key}`");
        words.unwrap_or_else(|| key.to_owned())
    }

    fn look_up(self, key: &str, args: Option<&FluentArgs>) -> Option<String> {
        let bundle = BUNDLES[self.variety()].get_or_init(|| self.load());
        let pattern = match key.split_once('.') {
            Some((id, attribute)) => bundle.get_message(id)?.get_attribute(attribute)?.value(),
            None => bundle.get_message(key)?.value()?,
        };
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "{self:?} `{key}`: {errors:?}");
        Some(words.into_owned())
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Both languages run left to right, and the font has no isolation marks.
        bundle.set_use_isolating(false);
        let written = self.language().mark;
        let sources = self.sources().iter().map(|&source| {
            if written == self.mark {
                source.to_owned()
            } else {
                self.mark.in_words(written, source)
            }
        });
        // This one belongs to the mark, not to the language.
        let separator = format!("between-coordinates = {{ {:?} }}", self.mark.separator());
        for source in sources.chain([separator]) {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(rest, errors)| {
                debug_assert!(errors.is_empty(), "{self:?}: {errors:?}");
                rest
            });
            let added = bundle.add_resource(resource);
            debug_assert!(added.is_ok(), "{self:?}: {added:?}");
        }
        bundle
    }
}
