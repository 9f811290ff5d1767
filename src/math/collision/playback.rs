//! Playing and scrubbing a run, a bounded slice of work at a time.

use super::recording::Recording;
use super::{Arena, ArenaError, Method, Snapshot};

/// The work between checkpoints, in tests of a pair of balls: under a millisecond.
const CHECKPOINT_SPACING: u64 = 200_000;

/// With 500 balls, this many checkpoints take about 15 MB.
const MOST_CHECKPOINTS: usize = 96;

/// A run of an [`Arena`] that can be moved to any time, forward or back.
///
/// What it shows at a time depends only on the arena and the method, bit for bit, never on the
/// times visited before: it stops and saves only at events, so no step is ever split. It keeps a
/// bounded number of checkpoints, closest together around the latest time visited.
#[derive(Clone, Debug)]
pub struct Playback {
    current: Recording,
    /// In the order of the run. The first is the start.
    checkpoints: Vec<Recording>,
}

impl Playback {
    /// A run at time 0.
    ///
    /// # Errors
    ///
    /// If a number is out of range, there are too many balls, or a ball cannot fit in the box.
    pub fn new(arena: &Arena, method: Method) -> Result<Self, ArenaError> {
        arena.check(method)?;
        Ok(Self::unchecked(arena, method))
    }

    /// For an arena whose numbers are known to be in range.
    pub(crate) fn unchecked(arena: &Arena, method: Method) -> Self {
        let current = Recording::new(arena, method);
        Self {
            checkpoints: vec![current.clone()],
            current,
        }
    }

    /// Moves toward `time`, doing about `budget` tests of a pair of balls at most (a few
    /// nanoseconds each) and always at least one step.
    ///
    /// A collision at exactly `time` has happened, save that time 0 is the arena as it was given.
    /// A time that is negative or NaN counts as 0.
    pub fn seek(&mut self, time: f64, budget: u64) -> Snapshot {
        let time = if time > 0.0 { time.min(f64::MAX) } else { 0.0 };
        let due = |event_time: f64| event_time <= time && time > 0.0;

        let nearest = self
            .checkpoints
            .partition_point(|saved| due(saved.time()))
            .max(1)
            - 1;
        let saved = &self.checkpoints[nearest];
        if !due(self.current.time()) || saved.tally().work > self.current.tally().work {
            self.current = saved.clone();
        }

        let allowed = self.current.tally().work.saturating_add(budget.max(1));
        let mut last_saved = self.checkpoints[nearest].tally().work;
        let (mut limit, mut unfinished) = (None, false);
        while due(self.current.next_time()) {
            let tally = self.current.tally();
            limit = tally.limit();
            unfinished = limit.is_none() && tally.work >= allowed;
            if limit.is_some() || unfinished {
                break;
            }
            self.current.step();
            if self.current.tally().work >= last_saved + CHECKPOINT_SPACING {
                last_saved = self.current.tally().work;
                self.save();
            }
        }

        let time = if limit.is_some() || unfinished {
            self.current.time()
        } else {
            time
        };
        let tally = self.current.tally();
        Snapshot {
            time,
            balls: self.current.balls_at(time),
            collisions: tally.collisions,
            collapses: tally.collapses,
            limit,
            unfinished,
        }
    }

    /// The run's memory of its past, as of the last [`Self::seek`].
    pub(crate) fn recording(&self) -> &Recording {
        &self.current
    }

    fn save(&mut self) {
        let work = |saved: &Recording| saved.tally().work;
        let here = work(&self.current);
        if let Err(place) = self.checkpoints.binary_search_by_key(&here, work) {
            self.checkpoints.insert(place, self.current.clone());
        }
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            // Drop the one that leaves the smallest hole for its distance from here.
            let loss = |index: usize| {
                let [before, this, after] =
                    [index - 1, index, index + 1].map(|i| work(&self.checkpoints[i]));
                (after - before) as f64 / (this.abs_diff(here) as f64).sqrt()
            };
            let inner = (1..self.checkpoints.len() - 1).map(|index| (index, loss(index)));
            if let Some((index, _)) = inner.min_by(|a, b| a.1.total_cmp(&b.1)) {
                self.checkpoints.remove(index);
            }
        }
    }

    #[cfg(test)]
    pub(super) fn checkpoints(&self) -> usize {
        self.checkpoints.len()
    }
}
