//! When and where each ball last turned.

use crate::math::Point;

/// The corners that are kept, shared out among the balls.
const CORNERS: usize = 2048;

/// A ring of corners for each ball, all in one list, so that a checkpoint copies them at a stroke.
#[derive(Clone, Debug)]
pub(super) struct Corners {
    places: Vec<(f64, Point)>,
    places_each: usize,
    rings: Vec<Ring>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Ring {
    newest: u16,
    is_full: bool,
}

impl Corners {
    pub fn new(starts: impl ExactSizeIterator<Item = Point>) -> Self {
        let count = starts.len();
        let places_each = CORNERS / count.max(4);
        let ring = |start| std::iter::repeat_n((0.0, start), places_each);
        Self {
            places: starts.flat_map(ring).collect(),
            places_each,
            rings: vec![Ring::default(); count],
        }
    }

    /// Of several turns at one instant, only the first is kept.
    pub fn add(&mut self, index: usize, time: f64, position: Point) {
        let (ring, first) = (&mut self.rings[index], index * self.places_each);
        if self.places[first + usize::from(ring.newest)].0 == time {
            return;
        }
        let wraps = usize::from(ring.newest) + 1 == self.places_each;
        ring.newest = if wraps { 0 } else { ring.newest + 1 };
        ring.is_full |= wraps;
        self.places[first + usize::from(ring.newest)] = (time, position);
    }

    /// A ball's corners, oldest first.
    pub fn of(&self, index: usize) -> impl DoubleEndedIterator<Item = (f64, Point)> {
        let ring = self.rings[index];
        let places = &self.places[index * self.places_each..][..self.places_each];
        let (newer, older) = places.split_at(usize::from(ring.newest) + 1);
        let older = if ring.is_full { older } else { &[] };
        older.iter().chain(newer).copied()
    }
}
