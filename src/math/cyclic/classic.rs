//! The short recipe that programmers pass around, flaws included.

use super::{Error, checked_width, exact::wrap};
use crate::math::Exact;

/// A step of the classic recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Subtract min, so that the range starts at 0.
    Shift,
    /// Change the sign of a negative number.
    Mirror,
    /// Take the remainder by the width.
    Remainder,
    /// Subtract from the width.
    MirrorBack,
    /// Add min.
    ShiftBack,
}

/// The classic recipe, worked for one value.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    steps: Vec<(Move, f64)>,
    result: f64,
}

impl Recipe {
    /// Each move with the number that it leaves: three from min upward, and five below min.
    pub fn steps(&self) -> &[(Move, f64)] {
        &self.steps
    }

    /// What the last move leaves, which may lie outside the range.
    pub fn result(&self) -> f64 {
        self.result
    }
}

/// Works min + (value − min) % w, or for a value below min, max − (min − value) % w.
///
/// It is here to be studied; programs want [`super::normalize`]. It gives max for a whole number
/// of widths below min and for a value just under min, and it can change a value that was in range.
///
/// ```
/// use mathslate::math::cyclic::classic;
///
/// assert_eq!(classic(15.0, 1.0, 13.0)?.result(), 3.0);
/// assert_eq!(classic(-11.0, 1.0, 13.0)?.result(), 13.0);
/// assert_eq!(classic(0.1, -180.0, 180.0)?.result(), 0.09999999999999432);
/// # Ok::<(), mathslate::math::cyclic::Error>(())
/// ```
///
/// # Errors
/// [`Error::NotFinite`], [`Error::EmptyRange`], or [`Error::Overflow`] if a step overflows.
pub fn classic(value: f64, min: f64, max: f64) -> Result<Recipe, Error> {
    let width = checked_width(value, min, max)?;
    let shifted = value - min;
    let remainder = shifted.abs() % width;
    let mut steps = vec![(Move::Shift, shifted)];
    let result = if value >= min {
        steps.push((Move::Remainder, remainder));
        min + remainder
    } else {
        steps.extend([
            (Move::Mirror, -shifted),
            (Move::Remainder, remainder),
            (Move::MirrorBack, width - remainder),
        ]);
        max - remainder
    };
    steps.push((Move::ShiftBack, result));
    (result.is_finite().then_some(Recipe { steps, result })).ok_or(Error::Overflow)
}

/// The same moves on paper, where nothing is rounded.
pub(super) fn exact_steps(value: &Exact, min: &Exact, width: &Exact) -> Option<Vec<(Move, Exact)>> {
    let remainder = |of: &Exact| Some(wrap(of, &Exact::from(0), width)?.result);
    let shifted = value.checked_sub(min)?;
    let mut steps = vec![(Move::Shift, shifted.clone())];
    if shifted.is_negative() {
        let mirrored = -shifted;
        let left = remainder(&mirrored)?;
        let mirrored_back = width.checked_sub(&left)?;
        steps.extend([
            (Move::Mirror, mirrored),
            (Move::Remainder, left),
            (Move::MirrorBack, mirrored_back),
        ]);
    } else {
        steps.push((Move::Remainder, remainder(&shifted)?));
    }
    steps.push((Move::ShiftBack, steps.last()?.1.checked_add(min)?));
    Some(steps)
}
