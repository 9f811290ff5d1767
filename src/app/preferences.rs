//! How the user likes the window.

use crate::draw::Theme;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub lang: Lang,
    pub theme: Theme,
    /// The size of the interface, on top of what the size of the window calls for.
    pub zoom: f32,
}

impl Preferences {
    pub const USUAL_ZOOM: f32 = 1.0;
    pub const ZOOM_RANGE: [f32; 2] = [0.7, 2.0];

    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            theme: Theme::default(),
            zoom: Self::USUAL_ZOOM,
        }
    }

    pub(super) fn zoom_by(&mut self, tenths: f32) {
        let [least, most] = Self::ZOOM_RANGE;
        self.zoom = ((self.zoom * 10.0 + tenths).round() / 10.0).clamp(least, most);
    }
}
