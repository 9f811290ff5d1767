//! How near is near enough.

use crate::text::{Message, Notation, Number, Unit};

/// Differences this small, relative to the numbers, are left over from arithmetic.
const NOISE: f64 = 1e-9;
/// What arithmetic leaves of an exact zero, among numbers of everyday size.
const NOISE_AT_ZERO: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tolerance {
    Noise,
    Absolute(f64),
    /// A share of the target.
    Relative(f64),
}

impl Tolerance {
    /// For an answer that has to be rounded.
    pub const USUAL: Self = Self::Relative(0.01);

    /// # Errors
    /// Unless the text is a number or a percentage, and not negative.
    pub fn read(text: &str, unit: Unit, label: &str) -> Result<Self, Message> {
        let text = text.trim().trim_start_matches('±');
        let percent = text.strip_suffix('%');
        let size = percent.unwrap_or(text);
        let size = Number::read_labelled(size, Notation::File, unit, label)?.value();
        match percent {
            _ if size < 0.0 => Err(Message::new("lesson-negative-tolerance")),
            Some(_) => Ok(Self::Relative(size / 100.0)),
            None => Ok(Self::Absolute(size)),
        }
    }

    /// A whole answer must be hit. Any other may be rounded to three digits, and often to two.
    pub fn usual_for(answer: f64) -> Self {
        // From here on every double is whole, and nobody types all the digits.
        let has_all_its_digits = answer.abs() < 1e15;
        if has_all_its_digits && (answer - answer.round()).abs() <= NOISE_AT_ZERO {
            Self::Absolute(NOISE)
        } else {
            Self::USUAL
        }
    }

    /// Either neighbour with that many decimals will do, as a calculator's rounding on the way may
    /// give the other.
    pub fn to_decimals(count: usize) -> Self {
        Self::Absolute(0.99 / (0..count).fold(1.0, |power, _| 10.0 * power))
    }

    pub fn admits(self, number: f64, target: f64) -> bool {
        let allowed = match self {
            Self::Noise if target == 0.0 => NOISE_AT_ZERO,
            Self::Noise => NOISE * target.abs(),
            Self::Absolute(size) => size,
            Self::Relative(share) => share * target.abs(),
        };
        // The edge counts as inside, though 2.1 − 2 is a little more than 0.1 in doubles.
        (number - target).abs() <= allowed * (1.0 + NOISE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_answer_must_be_exact_and_another_may_be_rounded() {
        let right = |typed, answer| Tolerance::usual_for(answer).admits(typed, answer);
        assert!(right(5.0, 5.000_000_000_000_001) && right(0.0, 1e-16));
        assert!(!right(359.0, 360.0) && !right(16_777_217.0, 16_777_216.0));
        assert!(
            right(2.5, 2.513_18)
                && right(0.79, std::f64::consts::FRAC_PI_4)
                && right(1.23e20, 1.234e20)
        );
        assert!(!right(2.4, 2.513_18) && !right(-2.513, 2.513_18) && !right(0.0, 1e-7));
    }

    #[test]
    fn a_stated_tolerance_includes_its_edge() {
        let admits = |text, number| {
            Tolerance::read(text, Unit::Plain, "m")
                .unwrap()
                .admits(number, 2.0)
        };
        assert!(admits("0.1", 2.1) && admits("5 %", 1.9) && admits("0", 2.0));
        assert!(!admits("0,1", 2.11) && !admits("5%", 1.89) && !admits("0", 2.0_f64.next_up()));
        assert!(admits("10 cm", 2.1) && !admits("10 cm", 2.11));
        assert!(Tolerance::read("-1", Unit::Plain, "").is_err());
    }
}
