//! How a page is drawn this frame.

use egui::{Color32, Context, Id};

use super::{Palette, Theme};
use crate::listing::Language;
use crate::scene::{Mood, Quantity, Tone};
use crate::text::Lang;

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub theme: Theme,
    pub lang: Lang,
    /// What the sizes of text and lines are multiplied by.
    pub scale: f32,
    /// Whether handles are shown and the pointer is heeded. Exports have neither.
    pub live: bool,
    /// Whether controls are sized for a finger, and nothing waits to be pointed at.
    pub touch: bool,
    /// Whether a long table shows only the rows about its current one. On paper it shows all.
    pub scrolls: bool,
    /// The programming language of a lesson's listings.
    pub code: Language,
    /// The language of a lesson's own words, where it is not `lang`.
    voice: Option<Lang>,
    /// The key of the quantity that is being pointed at.
    lit: Option<&'static str>,
}

/// The quantity last pointed at, and in which pass.
#[derive(Clone, Copy)]
struct Pointed(&'static str, u64);

impl Look {
    /// For a picture.
    pub fn still(theme: Theme, lang: Lang) -> Self {
        Self {
            theme,
            lang,
            scale: 1.0,
            live: false,
            touch: false,
            scrolls: false,
            code: Language::default(),
            voice: None,
            lit: None,
        }
    }

    /// For this pass of a window. What was pointed at in the last pass is lit in this one.
    pub fn live(ctx: &Context, theme: Theme, lang: Lang) -> Self {
        let pointed = ctx.data(|data| data.get_temp::<Pointed>(Id::NULL));
        let pass = ctx.cumulative_pass_nr();
        Self {
            live: true,
            scrolls: true,
            lit: pointed.and_then(|Pointed(key, when)| (when + 1 >= pass).then_some(key)),
            ..Self::still(theme, lang)
        }
    }

    pub fn scaled(mut self, factor: f32) -> Self {
        self.scale *= factor;
        self
    }

    /// For words that were written in `lang`, and must be read aloud in it.
    pub fn voiced(mut self, lang: Lang) -> Self {
        self.voice = (lang.language() != self.lang.language()).then_some(lang);
        self
    }

    /// For the app's own words among those.
    pub fn unvoiced(self) -> Self {
        self.voiced(self.lang)
    }

    pub fn voice(&self) -> Lang {
        self.voice.unwrap_or(self.lang)
    }

    /// Tells a screen reader that the widget is not in the window's language, if it is not.
    pub fn mark_voice(&self, widget: &egui::Response) {
        if let Some(voice) = self.voice {
            (widget.ctx).accesskit_node_builder(widget.id, |node| node.set_language(voice.code()));
        }
    }

    pub fn palette(&self) -> &'static Palette {
        self.theme.palette()
    }

    pub fn colour(&self, tone: Tone) -> Color32 {
        self.palette().colour(tone)
    }

    pub fn mood_colour(&self, mood: Mood) -> Color32 {
        self.colour(match mood {
            Mood::Plain => Tone::Ink,
            Mood::Good => Tone::Good,
            Mood::Bad => Tone::Bad,
        })
    }

    pub fn is_lit(&self, quantity: Option<&Quantity>) -> bool {
        quantity.is_some_and(|quantity| self.lit == Some(quantity.key))
    }

    /// Lights the quantity wherever it appears.
    pub fn point_at(&self, ctx: &Context, quantity: &Quantity) {
        let pointed = Pointed(quantity.key, ctx.cumulative_pass_nr());
        ctx.data_mut(|data| data.insert_temp(Id::NULL, pointed));
        if !self.is_lit(Some(quantity)) {
            ctx.request_repaint();
        }
    }
}
