//! Normalization in doubles, with a single rounding.

use std::f64::consts::PI;

use super::{Error, checked_width, exact::wrap_doubles};

/// Below this, a quotient that should be whole is near enough to be rounded to the right number.
const SAFE_QUOTIENT: f64 = (1_u64 << 50) as f64;

/// Brings `value` into [`min`, `max`).
///
/// The result is the double nearest to min + ((value − min) mod w), where the modulo is floored
/// and w is the double nearest to max − min. It is always in the range: one that would round to
/// max is min. It is never −0, and a value in the range comes back untouched. Nothing loops over
/// the turns.
///
/// It is right about the doubles that it is given, which may have been rounded already:
/// `11.0 * PI` is a hair under 11π, and gives a hair under π, not −π. See [`super::normalize_exact`].
///
/// ```
/// use mathslate::math::cyclic::{Error, normalize};
///
/// assert_eq!(normalize(23.0, 0.0, 7.0), Ok(2.0));
/// assert_eq!(normalize(-1e-20, 0.0, 360.0), Ok(0.0));
/// assert_eq!(normalize(0.1, -180.0, 180.0), Ok(0.1));
/// assert_eq!(normalize(1.0, 5.0, 5.0), Err(Error::EmptyRange));
/// ```
///
/// # Errors
/// [`Error::NotFinite`], [`Error::EmptyRange`], or [`Error::Overflow`] if max − min overflows.
pub fn normalize(value: f64, min: f64, max: f64) -> Result<f64, Error> {
    let width = checked_width(value, min, max)?;
    let result = if (min..max).contains(&value) {
        value
    } else {
        wrap(value, min, width)?
    };
    // Adding zero turns −0 into 0.
    Ok(if result < max { result } else { min } + 0.0)
}

/// The answer is `value % width` plus some whole number of widths. Remainders of doubles are
/// exact, so that number can be found without error, and one fused multiply-add does the rest.
fn wrap(value: f64, min: f64, width: f64) -> Result<f64, Error> {
    let (value_rest, min_rest) = (value % width, min % width);
    let widths_in_min = ((min - min_rest) / width).round();
    if widths_in_min.abs() >= SAFE_QUOTIENT {
        // The range is only a few doubles wide.
        return Ok(wrap_doubles(value, min, width)?.result.to_f64());
    }
    // The difference lies between −2 and 2 widths.
    let (difference, lost) = two_sum(value_rest, -min_rest);
    let reaches = |mark: f64| difference > mark || (difference == mark && lost >= 0.0);
    let marks_reached = [-width, 0.0, width]
        .into_iter()
        .filter(|&mark| reaches(mark));
    let widths = widths_in_min + 2.0 - marks_reached.count() as f64;
    Ok(widths.mul_add(width, value_rest))
}

/// The rounded sum, and exactly what the rounding lost.
fn two_sum(a: f64, b: f64) -> (f64, f64) {
    let (large, small) = if a.abs() >= b.abs() { (a, b) } else { (b, a) };
    let sum = large + small;
    (sum, small - (sum - large))
}

/// Hours on a 12-hour clock, in [1, 13).
///
/// ```
/// # use mathslate::math::cyclic::normalize_hours;
/// assert_eq!(normalize_hours(15.0), Ok(3.0));
/// assert_eq!(normalize_hours(0.5), Ok(12.5));
/// ```
///
/// # Errors
/// [`Error::NotFinite`].
pub fn normalize_hours(hours: f64) -> Result<f64, Error> {
    normalize(hours, 1.0, 13.0)
}

/// Degrees in [0, 360).
///
/// ```
/// # use mathslate::math::cyclic::normalize_degrees;
/// assert_eq!(normalize_degrees(3630.0), Ok(30.0));
/// assert_eq!(normalize_degrees(360.0), Ok(0.0));
/// ```
///
/// # Errors
/// [`Error::NotFinite`].
pub fn normalize_degrees(degrees: f64) -> Result<f64, Error> {
    normalize(degrees, 0.0, 360.0)
}

/// Degrees in [−180, 180): the shorter way round.
///
/// ```
/// # use mathslate::math::cyclic::normalize_signed_degrees;
/// assert_eq!(normalize_signed_degrees(350.0), Ok(-10.0));
/// assert_eq!(normalize_signed_degrees(540.0), Ok(-180.0));
/// ```
///
/// # Errors
/// [`Error::NotFinite`].
pub fn normalize_signed_degrees(degrees: f64) -> Result<f64, Error> {
    normalize(degrees, -180.0, 180.0)
}

/// Radians in [−π, π), where π is the double [`PI`]. That is 1.2 × 10⁻¹⁶ short of the real π, so
/// the result drifts from the real angle by twice as much for each turn removed.
///
/// ```
/// # use mathslate::math::cyclic::normalize_radians;
/// use std::f64::consts::PI;
///
/// assert_eq!(normalize_radians(3.0 * PI), Ok(-PI));
/// assert_eq!(normalize_radians(7.0), Ok(7.0 - 2.0 * PI));
/// ```
///
/// # Errors
/// [`Error::NotFinite`].
pub fn normalize_radians(radians: f64) -> Result<f64, Error> {
    normalize(radians, -PI, PI)
}
