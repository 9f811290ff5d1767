//! The themes. Every colour on screen comes from here.

use egui::Color32;

use crate::scene::Tone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// For a washed-out projector: pure white, deep colours and heavier lines.
    Contrast,
    /// For a photocopier: greys only.
    Print,
}

#[derive(Debug)]
pub struct Palette {
    /// Behind figures.
    pub paper: Color32,
    /// Behind controls and the worked solution.
    pub panel: Color32,
    /// A button at rest, and scenery in figures.
    pub faint: Color32,
    pub grid: Color32,
    /// The edge of a control.
    pub edge: Color32,
    pub ink: Color32,
    pub muted: Color32,
    /// What is selected or has the focus.
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// In the order of [`Tone::HUES`].
    hues: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

#[expect(
    clippy::unreadable_literal,
    reason = "colours are known by their six digits"
)]
mod palettes {
    use super::{Palette, rgb};

    pub static LIGHT: Palette = Palette {
        paper: rgb(0xFFFEFB),
        panel: rgb(0xF6F4EE),
        faint: rgb(0xE6E3DA),
        grid: rgb(0xEEECE5),
        edge: rgb(0x878A92),
        ink: rgb(0x1B2130),
        muted: rgb(0x5A6070),
        accent: rgb(0x24407E),
        good: rgb(0x14733A),
        bad: rgb(0xC21F2B),
        hues: [
            rgb(0x0B62CC),
            rgb(0xB84A00),
            rgb(0x00756F),
            rgb(0x7B3FC4),
            rgb(0x826400),
            rgb(0xB8257A),
        ],
    };

    pub static DARK: Palette = Palette {
        paper: rgb(0x14171F),
        panel: rgb(0x1D212C),
        faint: rgb(0x323848),
        grid: rgb(0x232834),
        edge: rgb(0x757D91),
        ink: rgb(0xEEF0F5),
        muted: rgb(0xA9B0C0),
        accent: rgb(0xA9C4FF),
        good: rgb(0x6FD98F),
        bad: rgb(0xFF8585),
        hues: [
            rgb(0x6DB3FF),
            rgb(0xFFA255),
            rgb(0x45D3C6),
            rgb(0xC6A2FF),
            rgb(0xEBD060),
            rgb(0xFF8FCB),
        ],
    };

    pub static CONTRAST: Palette = Palette {
        paper: rgb(0xFFFFFF),
        panel: rgb(0xFFFFFF),
        faint: rgb(0xD6D6D6),
        grid: rgb(0xDEDEDE),
        edge: rgb(0x000000),
        ink: rgb(0x000000),
        muted: rgb(0x2E2E2E),
        accent: rgb(0x00206B),
        good: rgb(0x005A1E),
        bad: rgb(0xA80010),
        hues: [
            rgb(0x003FC2),
            rgb(0x993800),
            rgb(0x00595A),
            rgb(0x6318B5),
            rgb(0x614A00),
            rgb(0x9C005E),
        ],
    };

    pub static PRINT: Palette = Palette {
        paper: rgb(0xFFFFFF),
        panel: rgb(0xFFFFFF),
        faint: rgb(0xE0E0E0),
        grid: rgb(0xE8E8E8),
        edge: rgb(0x707070),
        ink: rgb(0x000000),
        muted: rgb(0x5C5C5C),
        accent: rgb(0x000000),
        good: rgb(0x000000),
        bad: rgb(0x4A4A4A),
        hues: [
            rgb(0x000000),
            rgb(0x606060),
            rgb(0x303030),
            rgb(0x181818),
            rgb(0x585858),
            rgb(0x444444),
        ],
    };
}

impl Theme {
    pub const ALL: [Self; 4] = [Self::Light, Self::Dark, Self::Contrast, Self::Print];

    /// Its name in files and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Contrast => "contrast",
            Self::Print => "print",
        }
    }

    /// A translation key.
    pub fn label(self) -> &'static str {
        match self {
            Self::Light => "theme-light",
            Self::Dark => "theme-dark",
            Self::Contrast => "theme-contrast",
            Self::Print => "theme-print",
        }
    }

    pub fn palette(self) -> &'static Palette {
        match self {
            Self::Light => &palettes::LIGHT,
            Self::Dark => &palettes::DARK,
            Self::Contrast => &palettes::CONTRAST,
            Self::Print => &palettes::PRINT,
        }
    }

    /// What the widths of lines are multiplied by.
    pub fn line_weight(self) -> f32 {
        if self == Self::Contrast { 1.35 } else { 1.0 }
    }
}

impl Palette {
    pub fn colour(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Ink => self.ink,
            Tone::Muted => self.muted,
            Tone::Faint => self.faint,
            Tone::Paper => self.paper,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Blue => self.hues[0],
            Tone::Orange => self.hues[1],
            Tone::Teal => self.hues[2],
            Tone::Purple => self.hues[3],
            Tone::Gold => self.hues[4],
            Tone::Pink => self.hues[5],
        }
    }

    /// A wash of the colour, light enough for text of any tone to stay readable on it.
    pub fn wash(&self, colour: Color32) -> Color32 {
        self.paper.lerp_to_gamma(colour, 0.08)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(first: Color32, second: Color32) -> f32 {
        let luminance = |colour: Color32| {
            let linear = egui::Rgba::from(colour);
            0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
        };
        let ratio = luminance(first) / luminance(second);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn the_ratio_matches_published_values() {
        assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
        assert!((contrast(Color32::from_gray(0x76), Color32::WHITE) - 4.54).abs() < 0.01);
    }

    #[test]
    fn text_and_marks_stand_out_in_every_theme() {
        for theme in Theme::ALL {
            let p = theme.palette();
            // Marks use the same tones as text, so 4.5:1 covers their 3:1.
            let tones = [p.ink, p.muted, p.accent, p.good, p.bad];
            let grounds = [
                p.paper,
                p.panel,
                p.wash(p.accent),
                p.wash(p.good),
                p.wash(p.bad),
            ];
            for ground in grounds {
                for colour in tones.into_iter().chain(p.hues) {
                    let ratio = contrast(colour, ground);
                    assert!(
                        ratio >= 4.5,
                        "{theme:?}: {colour:?} on {ground:?} is {ratio}"
                    );
                }
            }
            assert!(
                contrast(p.ink, p.faint) >= 4.5,
                "{theme:?}: a button's words"
            );
            assert!(
                contrast(p.edge, p.panel) >= 3.0,
                "{theme:?}: a control's edge"
            );
        }
    }
}
