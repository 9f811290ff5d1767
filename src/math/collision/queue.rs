//! A time for each ball, and which of them comes first.

use std::hint::select_unpredictable;

/// A knock-out tournament. Of equal times, that of the first ball wins.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// Node n holds the winner of 2n and 2n + 1, and the second half are the balls. A time is kept
    /// as its bits, which are in the same order, as none is negative.
    nodes: Vec<(u64, usize)>,
}

impl Queue {
    pub fn new(count: usize) -> Self {
        Self {
            nodes: vec![(f64::INFINITY.to_bits(), 0); 2 * count.next_power_of_two()],
        }
    }

    pub fn first(&self) -> (usize, f64) {
        let (bits, index) = self.nodes[1];
        (index, f64::from_bits(bits))
    }

    #[inline]
    pub fn set(&mut self, index: usize, time: f64) {
        let mut node = self.nodes.len() / 2 + index;
        let (mut bits, mut index) = (time.to_bits(), index);
        while node > 1 {
            self.nodes[node] = (bits, index);
            let rival = self.nodes[node ^ 1];
            let loses = rival.0 < bits + node as u64 % 2;
            bits = select_unpredictable(loses, rival.0, bits);
            index = select_unpredictable(loses, rival.1, index);
            node /= 2;
        }
        self.nodes[1] = (bits, index);
    }

    /// Counts every time from `start`, which none is before. Rounding keeps their order.
    pub fn count_from(&mut self, start: f64) {
        for (bits, _) in &mut self.nodes {
            *bits = (f64::from_bits(*bits) - start).to_bits();
        }
    }
}
