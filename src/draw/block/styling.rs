//! Words that are raised, lowered, or have a line through or under them.

use egui::{FontFamily, Rect, Shape, vec2};

use super::setting::{Setter, font_size};
use super::shift;
use crate::scene::Styling;

const SCRIPT_SIZE: f32 = 0.72;

impl Setter<'_> {
    pub(super) fn styled(&mut self, text: &str, styling: &Styling, family: &FontFamily) {
        let (first, em, style) = (self.atoms.len(), self.em, self.style);
        // Both in ems, downwards from the baseline.
        let (shifted, line) = match styling {
            Styling::Raised => (-0.36, None),
            Styling::Lowered => (0.2, None),
            Styling::Struck => (0.0, Some(-0.3)),
            Styling::Underlined | Styling::Link(_) => (0.0, Some(0.14)),
        };
        if line.is_none() {
            self.em = font_size(SCRIPT_SIZE * em);
        }
        if matches!(styling, Styling::Link(_)) {
            self.style.colour = self.look.palette().accent;
        }
        self.words(text, family, None);
        let mut gap_after = 0.0;
        for atom in self.atoms[first..].iter_mut().rev() {
            let down = vec2(0.0, (shifted * em).round());
            atom.shapes.iter_mut().for_each(|it| shift(it, down));
            atom.shapes.extend(line.map(|height: f32| {
                let size = vec2(atom.width + gap_after, (0.06 * em).max(1.0));
                let rect = Rect::from_min_size([0.0, (height * em).round()].into(), size);
                Shape::rect_filled(rect, 0.0, self.style.colour)
            }));
            gap_after = atom.gap.unwrap_or(0.0);
        }
        (self.em, self.style) = (em, style);
    }
}
