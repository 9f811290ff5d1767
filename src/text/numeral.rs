//! Numbers made ready for display.

use std::{f64::consts::LOG10_2, ops::Range};

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{One, Zero};

use super::dial_numeral::Dial;
use super::numeral_places::first_place;
use crate::math::{Exact, power_of_ten};

/// A relative difference this small is left over from arithmetic, and is not worth a ≈.
const NOISE: f64 = 4.0 * f64::EPSILON;
/// Powers of ten that are written out, for a number whose digits are all known.
const WRITTEN_OUT: Range<i32> = -4..15;
/// Below this, a rounded number has all its digits before the point.
const ROUNDED_IN_FULL: f64 = 1e6;
/// The most digits that an exact number is shown with.
const MAX_EXACT_DIGITS: usize = 24;

/// A number with its digits chosen, in no language yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    negative: bool,
    size: Size,
    rounded: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Size {
    /// `digits` × 10^`exponent` × π / `denominator`
    Finite {
        digits: String,
        exponent: Option<i32>,
        pi: bool,
        denominator: Option<String>,
    },
    Clock {
        minutes: u64,
    },
    Dial(Dial),
    Infinite,
    Missing,
}

impl Numeral {
    /// Hours from here on are shown as a plain number.
    pub const CLOCK_LIMIT: f64 = 1e5;

    /// The number itself if it is whole or has at most six digits, and otherwise four digits of it.
    pub fn short(value: f64) -> Self {
        let whole = value.round();
        if whole.abs() < 1e15 && is_close(whole, value) {
            return Self::finite(whole < 0.0, (whole.abs() as u64).to_string(), None);
        }
        // Most have many more digits, which shows without writing them out.
        let scaled = value / power_of_ten(first_place(value).saturating_sub(5));
        if (1e-200..1e200).contains(&value.abs()) && (scaled - scaled.round()).abs() > 1e-6 {
            return Self::significant(value, 4);
        }
        let six_digits = format!("{value:.5e}").parse().unwrap_or(value);
        if is_close(six_digits, value) {
            Self::full(six_digits)
        } else {
            Self::significant(value, 4)
        }
    }

    /// Keeps its zeros, so that digits do not jitter.
    pub fn fixed(value: f64, decimals: usize) -> Self {
        if value.abs() >= 1e15 || value.is_nan() {
            return Self::significant(value, 4);
        }
        let digits = format!("{:.*}", decimals.min(20), value.abs());
        let shown = digits.parse().unwrap_or(0.0);
        Self {
            rounded: !is_close(shown, value.abs()),
            ..Self::finite(value < 0.0 && shown != 0.0, digits, None)
        }
    }

    /// Keeps its zeros too, but puts none in place of a digit that it has left off.
    pub fn significant(value: f64, digits: usize) -> Self {
        let digits = digits.clamp(1, 40);
        if (power_of_ten(i32::try_from(digits).unwrap_or(i32::MAX)) - 0.5..ROUNDED_IN_FULL)
            .contains(&value.abs())
        {
            Self::fixed(value, 0)
        } else {
            Self::with_power_of_ten(value, digits)
        }
    }

    /// So many digits, with a power of ten if they end before the point or start far after it.
    pub(super) fn with_power_of_ten(value: f64, digits: usize) -> Self {
        let text = format!("{:.*e}", digits - 1, value.abs());
        let rounded = value.is_finite() && !is_close(text.parse().unwrap_or(0.0), value.abs());
        let written_out = WRITTEN_OUT.start..digits.try_into().unwrap_or(0);
        Self {
            rounded,
            ..Self::from_scientific(value, &text, &written_out)
        }
    }

    /// The shortest digits that tell this double from every other.
    pub fn full(value: f64) -> Self {
        let text = format!("{:e}", value.abs());
        // Sixteen or seventeen digits are no shorter with a power of ten.
        let written_out = WRITTEN_OUT.start..if text.len() > 17 { 17 } else { WRITTEN_OUT.end };
        Self::from_scientific(value, &text, &written_out)
    }

    /// A decimal where that ends, and otherwise a fraction or a multiple of π. One too long to
    /// read is rounded.
    pub fn exact(exact: &Exact) -> Self {
        let decimal = || Self::ending_decimal(exact);
        if exact.has_pi() {
            Self::short_fraction(exact).or_else(decimal)
        } else {
            decimal().or_else(|| Self::short_fraction(exact))
        }
        .unwrap_or_else(|| Self::rounded_exact(exact).approximate())
    }

    /// Hours as h:mm, to the nearest minute.
    pub fn clock(hours: f64) -> Self {
        if hours.abs() >= Self::CLOCK_LIMIT || hours.is_nan() {
            return Self::short(hours);
        }
        let minutes = (hours.abs() * 60.0).round();
        Self {
            negative: hours < 0.0 && minutes != 0.0,
            size: Size::Clock {
                minutes: minutes as u64,
            },
            rounded: !is_close(minutes, hours.abs() * 60.0),
        }
    }

    pub fn count(count: u64) -> Self {
        Self::finite(false, count.to_string(), None)
    }

    /// Marks as rounded a number that may not look it.
    pub fn approximate(self) -> Self {
        Self {
            rounded: true,
            ..self
        }
    }

    /// Whether ≈ goes before it, rather than =.
    pub fn is_rounded(&self) -> bool {
        self.rounded
    }

    pub fn is_negative(&self) -> bool {
        self.negative
    }

    /// Whether it needs brackets under a power.
    pub fn is_compound(&self) -> bool {
        match &self.size {
            Size::Finite {
                digits,
                exponent,
                pi,
                denominator,
            } => exponent.is_some() || denominator.is_some() || (*pi && digits != "1"),
            Size::Clock { .. } | Size::Dial(_) => true,
            Size::Infinite | Size::Missing => false,
        }
    }

    pub(super) fn new(negative: bool, size: Size, rounded: bool) -> Self {
        Self {
            negative,
            size,
            rounded,
        }
    }

    pub(super) fn size(&self) -> &Size {
        &self.size
    }

    fn finite(negative: bool, digits: String, exponent: Option<i32>) -> Self {
        Self {
            negative,
            size: Size::Finite {
                digits,
                exponent,
                pi: false,
                denominator: None,
            },
            rounded: false,
        }
    }

    /// `text` is the size of `value` in Rust's `1.25e3` form.
    fn from_scientific(value: f64, text: &str, written_out: &Range<i32>) -> Self {
        let Some((mantissa, exponent)) = text.split_once('e') else {
            return Self {
                negative: value < 0.0,
                size: if value.is_nan() {
                    Size::Missing
                } else {
                    Size::Infinite
                },
                rounded: false,
            };
        };
        let exponent = exponent.parse().unwrap_or(0);
        Self::from_digits(
            value < 0.0,
            &mantissa.replace('.', ""),
            exponent,
            written_out,
        )
    }

    /// The first of `digits` stands for 10^`exponent`.
    fn from_digits(negative: bool, digits: &str, exponent: i32, written_out: &Range<i32>) -> Self {
        let with_point_after = |count: usize| match digits.split_at_checked(count) {
            Some((whole, fraction)) if !fraction.is_empty() => format!("{whole}.{fraction}"),
            _ => format!("{digits:0<count$}"),
        };
        if !written_out.contains(&exponent) {
            Self::finite(negative, with_point_after(1), Some(exponent))
        } else if exponent < 0 {
            let zeros = "0".repeat((-exponent - 1) as usize);
            Self::finite(negative, format!("0.{zeros}{digits}"), None)
        } else {
            Self::finite(negative, with_point_after(exponent as usize + 1), None)
        }
    }

    fn ending_decimal(exact: &Exact) -> Option<Self> {
        if exact.is_zero() {
            return Some(Self::count(0));
        }
        let ratio = exact.coefficient();
        // If any power of ten clears the denominator, this one does.
        let places = ratio.denom().bits() as u32;
        let scaled = ratio.numer().magnitude() * BigUint::from(10_u8).pow(places);
        if !(&scaled % ratio.denom().magnitude()).is_zero() {
            return None;
        }
        let padded = (scaled / ratio.denom().magnitude()).to_string();
        let exponent = i32::try_from(padded.len()).ok()? - i32::try_from(places).ok()? - 1;
        let digits = padded.trim_end_matches('0');
        let written_out = WRITTEN_OUT.start..WRITTEN_OUT.end.max(digits.len().try_into().ok()?);
        let mut numeral = Self::from_digits(exact.is_negative(), digits, exponent, &written_out);
        if let Size::Finite { pi, .. } = &mut numeral.size {
            *pi = exact.has_pi();
        }
        (digits.len() <= MAX_EXACT_DIGITS).then_some(numeral)
    }

    /// An exact number may lie far outside the doubles, so its power of ten is taken off first.
    fn rounded_exact(exact: &Exact) -> Self {
        let nearest = exact.to_f64();
        if nearest.is_normal() {
            return Self::short(nearest);
        }
        let ratio = exact.coefficient();
        let bits = ratio.numer().bits() as f64 - ratio.denom().bits() as f64;
        let power = (bits * LOG10_2) as i32;
        let scaled = Exact::new(
            ratio / BigRational::from_integer(10.into()).pow(power),
            exact.has_pi(),
        );
        let text = format!("{:.3e}", scaled.map_or(nearest, |it| it.to_f64()).abs());
        let mut numeral =
            Self::from_scientific(if exact.is_negative() { -1.0 } else { 1.0 }, &text, &(0..0));
        if let Size::Finite {
            exponent: Some(exponent),
            ..
        } = &mut numeral.size
        {
            *exponent += power;
        }
        numeral
    }

    fn short_fraction(exact: &Exact) -> Option<Self> {
        let ratio = exact.coefficient();
        let (top, bottom) = (
            ratio.numer().magnitude().to_string(),
            ratio.denom().to_string(),
        );
        (top.len().max(bottom.len()) <= MAX_EXACT_DIGITS / 2).then(|| Self {
            negative: exact.is_negative(),
            size: Size::Finite {
                digits: top,
                exponent: None,
                pi: exact.has_pi(),
                denominator: (!ratio.denom().is_one()).then_some(bottom),
            },
            rounded: false,
        })
    }
}

pub(super) fn is_close(shown: f64, value: f64) -> bool {
    value.is_finite() && (shown - value).abs() <= NOISE * value.abs()
}
