//! A slider's range, and the round numbers that it lands on.

use crate::text::{Notation, Number, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slider {
    pub min: f64,
    pub max: f64,
    pub stride: Stride,
}

/// Which numbers count as round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stride {
    /// Multiples of a decimal, such as 0.05.
    Of(f64),
    /// Multiples of 1/n, kept exact: `Over(60)` is whole minutes.
    Over(u32),
    /// Multiples of π/n, kept exact.
    PiOver(u32),
    /// This many significant digits, on a logarithmic slider. A `min` of 0 is its first notch,
    /// and the second is 1.
    Digits(usize),
}

impl Stride {
    /// The round number nearest to `value`.
    pub fn snap(self, value: f64) -> Number {
        let typed = match self {
            Self::Of(step) => return Number::from_f64(round_to(value, step)),
            Self::Digits(digits) => return Number::from_f64(round_to_digits(value, digits)),
            Self::Over(parts) => fraction(value * f64::from(parts), "", parts),
            Self::PiOver(parts) => {
                fraction(value * f64::from(parts) / std::f64::consts::PI, "pi", parts)
            }
        };
        Number::read(&typed, Notation::File, Unit::Plain)
            .unwrap_or_else(|_| Number::from_f64(value))
    }

    /// The distance between round numbers near `value`.
    pub fn size_at(self, value: f64) -> f64 {
        match self {
            Self::Of(step) => step,
            Self::Over(parts) => 1.0 / f64::from(parts),
            Self::PiOver(parts) => std::f64::consts::PI / f64::from(parts),
            Self::Digits(_) if value == 0.0 => 1.0,
            Self::Digits(digits) => 10_f64.powf(value.abs().log10().floor() + 1.0 - digits as f64),
        }
    }
}

impl Slider {
    pub const fn new(min: f64, max: f64, stride: Stride) -> Self {
        Self { min, max, stride }
    }

    /// Where `value` lies along the track, from 0 to 1.
    pub fn position(self, value: f64) -> f64 {
        let [start, end, at] = [self.min, self.max, value].map(|x| self.warp(x));
        let position = (at - start) / (end - start);
        if position.is_nan() {
            0.0
        } else {
            position.clamp(0.0, 1.0)
        }
    }

    /// The round number at a position from 0 to 1.
    pub fn number_at(self, position: f64) -> Number {
        let [start, end] = [self.min, self.max].map(|x| self.warp(x));
        let at = start + (end - start) * position.clamp(0.0, 1.0);
        self.stride.snap(match self.stride {
            Stride::Digits(_) if self.min == 0.0 && at < 0.0 => 0.0,
            Stride::Digits(_) => 10_f64.powf(at),
            _ => at,
        })
    }

    fn warp(self, value: f64) -> f64 {
        match self.stride {
            Stride::Digits(_) if self.min == 0.0 => value.max(0.5).log10(),
            Stride::Digits(_) => value.max(self.min).log10(),
            _ => value,
        }
    }
}

/// The multiple of `step` nearest to `value`, as the decimal that people would write: 0.3, not
/// 0.30000000000000004.
pub fn round_to(value: f64, step: f64) -> f64 {
    let multiple = (value / step).round() * step;
    if multiple.is_finite() {
        round_to_digits(multiple, 15) + 0.0
    } else {
        value
    }
}

/// The least of 1, 2 and 5 times a power of ten that is at least `size`.
pub fn round_step(size: f64) -> f64 {
    let power = 10_f64.powf(size.log10().floor());
    [1.0, 2.0, 5.0, 10.0]
        .into_iter()
        .map(|factor| round_to_digits(factor * power, 1))
        .find(|step| *step >= size && step.is_normal())
        .unwrap_or(1.0)
}

fn round_to_digits(value: f64, digits: usize) -> f64 {
    let decimals = digits.saturating_sub(1);
    format!("{value:.decimals$e}").parse().unwrap_or(value)
}

/// `count` (rounded) times `symbol` over `parts`, in lowest terms, as it would be typed.
fn fraction(count: f64, symbol: &str, parts: u32) -> String {
    let fraction = num_rational::Ratio::new(count.round() as i128, i128::from(parts));
    let top = match (*fraction.numer(), symbol) {
        (0, _) => "0".to_owned(),
        (1, "pi") => symbol.to_owned(),
        (-1, "pi") => format!("-{symbol}"),
        (count, _) => format!("{count}{symbol}"),
    };
    match fraction.denom() {
        1 => top,
        bottom => format!("{top}/{bottom}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lands_on_the_numbers_that_people_write() {
        assert_eq!(Stride::Of(0.1).snap(0.31).value(), 0.3);
        assert_eq!(Stride::Of(0.05).snap(-0.01).text(), "0");
        assert_eq!(Stride::PiOver(12).snap(4.7).text(), "3pi/2");
        assert_eq!(Stride::PiOver(12).snap(-3.1).text(), "-pi");
        assert_eq!(Stride::Over(60).snap(3.334).text(), "10/3");
        assert_eq!(Stride::Digits(2).snap(16_384.0).value(), 16_000.0);
    }

    #[test]
    fn a_logarithmic_slider_can_start_at_zero() {
        let slider = Slider::new(0.0, 1e6, Stride::Digits(2));
        assert_eq!(slider.number_at(0.0).value(), 0.0);
        assert_eq!(slider.number_at(slider.position(250.0)).value(), 250.0);
        assert_eq!(slider.number_at(1.0).value(), 1e6);
    }

    #[test]
    fn round_steps_are_one_two_or_five() {
        assert_eq!(
            [0.013, 0.2, 3.0, 51.0].map(round_step),
            [0.02, 0.2, 5.0, 100.0]
        );
    }
}
