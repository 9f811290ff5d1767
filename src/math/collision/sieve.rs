//! Which of many boxes may overlap one of them, found without looking at the others.
//!
//! Each axis is cut into lanes, and each lane has a bit for every box that reaches into it. Boxes
//! that overlap share a lane on both axes. The lanes repeat, so the plane needs no bounds. That
//! and their width add false alarms, but never hide an overlap.

use std::ops::Range;

use super::{Circle, MAX_BALLS};
use crate::math::Point;

const LANES: usize = 128;

/// A box of the usual size is this many lanes across.
const LANES_ACROSS: f64 = 2.5;

/// Boxes grow by this share of a lane on each side. That is far more than the rounding of a
/// position within `FARTHEST` lanes of the origin, and a box beyond that is in every lane.
const MARGIN: f64 = 1.0 / 128.0;
const FARTHEST: f64 = 1e9;

const WORDS: usize = MAX_BALLS.div_ceil(64);

/// A bit for each box.
type Set = [u64; WORDS];

#[derive(Clone, Debug)]
pub(super) struct Sieve {
    lanes_per_unit: f64,
    /// For each axis.
    lanes: Box<[[Set; LANES]; 2]>,
    /// The lanes that each box covers on each axis, before they wrap round.
    boxes: Vec<[Range<u16>; 2]>,
}

impl Sieve {
    /// With no box placed yet. It suits boxes of about this `side`.
    pub fn new(count: usize, side: f64) -> Self {
        Self {
            lanes_per_unit: LANES_ACROSS / side,
            lanes: Box::new([[[0; WORDS]; LANES]; 2]),
            boxes: vec![[0..0, 0..0]; count],
        }
    }

    /// Puts a box round a circle and all that it sweeps in moving by `step`.
    #[inline]
    pub fn place(&mut self, index: usize, circle: Circle, step: Point) {
        let scale = self.lanes_per_unit;
        let (middle, step) = ((circle.center + step * 0.5) * scale, step * scale);
        let radius = circle.radius * scale + MARGIN;
        let new = [
            covered(middle.x, radius + 0.5 * step.x.abs()),
            covered(middle.y, radius + 0.5 * step.y.abs()),
        ];
        let old = std::mem::replace(&mut self.boxes[index], new.clone());
        let (word, bit) = (index / 64 % WORDS, 1 << (index % 64));
        for axis in 0..2 {
            let lanes = &mut self.lanes[axis];
            for lane in old[axis].clone() {
                lanes[usize::from(lane) % LANES][word] &= !bit;
            }
            for lane in new[axis].clone() {
                lanes[usize::from(lane) % LANES][word] |= bit;
            }
        }
    }

    /// The other boxes that may overlap this one, in their order.
    #[inline]
    pub fn near(&self, index: usize) -> Members {
        let mut sets = [[0; WORDS]; 2];
        for (axis, set) in sets.iter_mut().enumerate() {
            for lane in self.boxes[index][axis].clone() {
                let lane = &self.lanes[axis][usize::from(lane) % LANES];
                for word in 0..WORDS {
                    set[word] |= lane[word];
                }
            }
        }
        let mut set: Set = std::array::from_fn(|word| sets[0][word] & sets[1][word]);
        set[index / 64 % WORDS] &= !(1 << (index % 64));
        let words = (0..WORDS).fold(0, |words, n| words | u32::from(set[n] != 0) << n);
        Members { set, words }
    }
}

/// The lanes within `reach` of `middle`.
#[inline]
fn covered(middle: f64, reach: f64) -> Range<u16> {
    if reach < (LANES / 2 - 1) as f64 && middle.abs() < FARTHEST {
        // Beyond zero, so that dropping the fraction rounds down.
        let lane = |place: f64| (place + 2.0 * FARTHEST) as i64;
        let (first, last) = (lane(middle - reach), lane(middle + reach));
        let start = first as u16 % LANES as u16;
        start..start + (last - first) as u16 + 1
    } else {
        0..LANES as u16
    }
}

/// The indices in a set, least first.
pub(super) struct Members {
    set: Set,
    /// A bit for each word that is not empty, which saves a branch that cannot be predicted.
    words: u32,
}

impl Iterator for Members {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let n = self.words.trailing_zeros() as usize;
        let word = self.set.get_mut(n)?;
        let index = 64 * n + word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.words ^= u32::from(*word == 0) << n;
        Some(index)
    }
}
