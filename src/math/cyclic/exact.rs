//! Normalization with no rounding at all.

use super::Error;
use crate::math::Exact;

/// A value taken apart: it equals `result` + `turns` × (max − min).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Normalized {
    /// In [min, max).
    pub result: Exact,
    /// ⌊(value − min) / (max − min)⌋
    pub turns: Exact,
}

/// Brings `value` into [`min`, `max`) exactly.
///
/// ```
/// use mathslate::math::{Exact, cyclic::normalize_exact};
///
/// let [value, max] = [0.6, 0.04].map(|decimal| Exact::from_decimal(decimal).unwrap());
/// let normalized = normalize_exact(&value, &Exact::from(0), &max)?;
/// assert_eq!(normalized.result, Exact::from(0));
/// assert_eq!(normalized.turns, Exact::from(15));
/// # Ok::<(), mathslate::math::cyclic::Error>(())
/// ```
///
/// # Errors
/// [`Error::EmptyRange`], or [`Error::NotExact`] for a case such as 2 in [−π, π).
pub fn normalize_exact(value: &Exact, min: &Exact, max: &Exact) -> Result<Normalized, Error> {
    if max <= min {
        return Err(Error::EmptyRange);
    }
    (max.checked_sub(min))
        .and_then(|width| wrap(value, min, &width))
        .ok_or(Error::NotExact)
}

pub(super) fn wrap(value: &Exact, min: &Exact, width: &Exact) -> Option<Normalized> {
    let widths = value.checked_sub(min)?.checked_div(width)?;
    if widths.has_pi() {
        return None;
    }
    let turns = Exact::new(widths.coefficient().floor(), false)?;
    Some(Normalized {
        result: value.checked_sub(&turns.checked_mul(width)?)?,
        turns,
    })
}

/// For the very numbers that the doubles hold.
pub(super) fn wrap_doubles(value: f64, min: f64, width: f64) -> Result<Normalized, Error> {
    let held = |double| Exact::from_binary(double).ok_or(Error::NotFinite);
    wrap(&held(value)?, &held(min)?, &held(width)?).ok_or(Error::NotExact)
}
