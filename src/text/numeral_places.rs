//! What a numeral's digits are worth, and the same number with more or fewer of them.

use std::f64::consts::PI;

use super::Numeral;
use super::numeral::{Size, is_close};
use crate::math::power_of_ten;

/// Every decimal of this many digits has a double of its own.
const MOST_DIGITS: i32 = 15;
/// With more digits than this, a rounded number may come out as its double by chance.
const MOST_DIGITS_KNOWN_EXACT: i32 = 12;
/// With fewer digits than these, a number is plainly rough. Past them, what parts two numbers is
/// more likely a solver's tolerance than anything to learn from.
const DIGITS_THAT_TELL_APART: std::ops::RangeInclusive<i32> = 4..=10;

impl Numeral {
    /// Rounded so that its last digit stands for 10^`place`.
    pub fn to_place(value: f64, place: i32) -> Self {
        let digits = first_place(value) - place + 1;
        let numeral = if place <= 0 && (digits < 1 || value.abs() >= 1e-4) {
            Self::fixed(value, place.unsigned_abs() as usize)
        } else {
            Self::with_power_of_ten(value, digits.max(1) as usize)
        };
        if digits > MOST_DIGITS_KNOWN_EXACT {
            numeral.approximate()
        } else {
            numeral
        }
    }

    /// The last place of `value` that is worth showing.
    pub fn finest_place(value: f64) -> i32 {
        let text = format!("{:.*e}", MOST_DIGITS as usize - 1, value.abs());
        let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
        let decimals = mantissa.trim_end_matches('0').len().saturating_sub(2);
        exponent.parse().unwrap_or(0) - i32::try_from(decimals).unwrap_or(0)
    }

    /// The number that a reader takes it for, unless it is read off a dial.
    pub fn value(&self) -> Option<f64> {
        let Size::Finite {
            digits,
            exponent,
            pi,
            denominator,
        } = self.size()
        else {
            return None;
        };
        let mut size: f64 = match exponent {
            Some(exponent) => format!("{digits}e{exponent}").parse().ok()?,
            None => digits.parse().ok()?,
        };
        if *pi {
            size *= PI;
        }
        if let Some(denominator) = denominator {
            size /= denominator.parse::<f64>().ok()?;
        }
        Some(if self.is_negative() { -size } else { size })
    }

    /// The power of ten that its last digit stands for, if it is a decimal.
    pub fn last_place(&self) -> Option<i32> {
        let Size::Finite {
            digits,
            exponent,
            pi: false,
            denominator: None,
        } = self.size()
        else {
            return None;
        };
        let decimals = digits.split_once('.').map_or(0, |(_, after)| after.len());
        Some(exponent.unwrap_or(0) - i32::try_from(decimals).ok()?)
    }

    /// Whether it is `value` with digits left off.
    pub fn is_rounding_of(&self, value: f64) -> bool {
        self.is_rounded()
            && (self.value().zip(self.last_place())).is_some_and(|(shown, place)| {
                !is_close(shown, value) && (shown - value).abs() <= power_of_ten(place)
            })
    }

    /// This numeral of `value`, with the digits to show that it is not `other`.
    pub fn told_apart(self, value: f64, other: f64) -> Self {
        let Some(usual) = self.last_place().filter(|_| self.is_rounding_of(value)) else {
            return self;
        };
        let first = first_place(self.value().unwrap_or(value));
        let has_telling_digits =
            |place: &i32| DIGITS_THAT_TELL_APART.contains(&(first - place + 1));
        let differs = |&place: &i32| {
            Self::to_place(value, place).value() != Self::to_place(other, place).value()
        };
        let mut places = (i32::MIN..=usual).rev().take_while(has_telling_digits);
        match places.find(differs) {
            Some(place) if place != usual => Self::to_place(value, place),
            _ => self,
        }
    }
}

/// The power of ten that the first digit stands for.
pub(super) fn first_place(value: f64) -> i32 {
    libm::log10(value.abs()).floor().max(-400.0) as i32
}
