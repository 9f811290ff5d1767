//! The languages and their translation files.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    #[default]
    English,
    Spanish,
}

macro_rules! translation_files {
    ($code:literal) => {
        translation_files!($code:
            "app", "catenary", "cli", "collisions", "cyclic", "export", "files", "lessons",
            "numbers", "scene", "speech"
        )
    };
    ($code:literal: $($area:literal),*) => {
        &[$(include_str!(concat!("locales/", $code, "/", $area, ".ftl"))),*]
    };
}

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::English.load());
static SPANISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::Spanish.load());

impl Lang {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    /// Reads a tag such as `es`, `es-MX` or `es_ES.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    pub fn decimal_mark(self) -> char {
        match self {
            Self::English => '.',
            Self::Spanish => ',',
        }
    }

    /// The Fluent sources of this language.
    pub fn sources(self) -> &'static [&'static str] {
        match self {
            Self::English => translation_files!("en"),
            Self::Spanish => translation_files!("es"),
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
        let bundle = match self {
            Self::English => &*ENGLISH,
            Self::Spanish => &*SPANISH,
        };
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
        for source in self.sources() {
            let resource =
                FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(rest, errors)| {
                    debug_assert!(errors.is_empty(), "{self:?}: {errors:?}");
                    rest
                });
            let added = bundle.add_resource(resource);
            debug_assert!(added.is_ok(), "{self:?}: {added:?}");
        }
        bundle
    }
}
