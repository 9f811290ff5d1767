//! Writing vectors, and numbers that arithmetic has left a hair off.

use crate::math::Point;
use crate::scene::{Formula, Quantity, Slot};

/// What is this small beside the numbers that it came from is rounding, such as cos 90°.
const NOISE: f64 = 1e-12;

/// The slots of one step's formulas. `[a]` in a template is the vector `a` as a pair of numbers,
/// which are its slots `ax` and `ay`.
#[derive(Clone)]
pub struct Terms(Vec<Slot>);

impl Terms {
    pub fn new(slots: impl IntoIterator<Item = Slot>) -> Self {
        let comma = Slot::words("comma", "collisions-between-coordinates");
        Self(slots.into_iter().chain([comma]).collect())
    }

    pub fn and(mut self, slots: impl IntoIterator<Item = Slot>) -> Self {
        self.0.extend(slots);
        self
    }

    pub fn formula(&self, template: &str) -> Formula {
        let mut pieces = template.split('[');
        let mut expanded = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (name, rest) = piece.split_once(']').unwrap_or((piece, ""));
            expanded.extend(["(#", name, "x#comma#", name, "y)", rest]);
        }
        let used = |slot: &&Slot| expanded.contains(slot.key);
        let slots: Vec<Slot> = self.0.iter().filter(used).cloned().collect();
        Formula::new(expanded, slots)
    }
}

/// The two slots of a vector, with what is only rounding beside `scale` taken off.
pub fn pair(
    quantity: &'static Quantity,
    [x, y]: [&'static str; 2],
    vector: Point,
    scale: f64,
) -> [Slot; 2] {
    [(x, vector.x), (y, vector.y)].map(|(key, value)| quantity.is(tidy(value, scale)).named(key))
}

/// `value`, or the short decimal that it would be but for rounding among numbers of size `scale`.
pub fn tidy(value: f64, scale: f64) -> f64 {
    let short: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    [0.0, short]
        .into_iter()
        .find(|near| (value - near).abs() <= NOISE * scale)
        .unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Tone;
    use crate::text::Lang;

    #[test]
    fn rounding_is_taken_off_but_small_numbers_are_kept() {
        assert_eq!(tidy(90_f64.to_radians().cos(), 1.0), 0.0);
        assert_eq!(tidy(5.999_999_999_999_8, 10.0), 6.0);
        assert_eq!(tidy(1e-20, 1e-19), 1e-20);
        assert_eq!(tidy(1.0 / 3.0, 1.0), 1.0 / 3.0);
    }

    #[test]
    fn a_spanish_pair_is_not_parted_by_a_decimal_comma() {
        static V: Quantity = Quantity::new("v", "v", Tone::Blue);
        let formula = Terms::new(pair(&V, ["vx", "vy"], Point::new(1.5, 2.0), 1.0)).formula("[v]");
        assert_eq!(formula.tex(Lang::Spanish).plain, r"({1{,}5}{\text{; }}{2})");
    }
}
