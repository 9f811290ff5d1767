//! Playing and scrubbing a run, a bounded slice of work at a time.

use super::foresight::Foresight;
use super::recording::Recording;
use super::{Arena, ArenaError, Method, Snapshot};
use crate::math::Point;

/// The effort between checkpoints, in tests of a pair of balls: under a millisecond.
const CHECKPOINT_SPACING: u64 = 200_000;

/// With 500 balls, this many checkpoints take about 12 MB.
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
    foresight: Option<Foresight>,
    far_corner: Point,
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
            foresight: None,
            far_corner: arena.far_corner(),
        }
    }

    /// The same run from time 0, but it stops as soon as it is sure to meet a limit before the
    /// time asked for, and says so in [`Snapshot::foreseen`]. Where it stops is still the same
    /// whatever was visited before.
    ///
    /// It can be sure of the classic method's work, and of a well mixed gas that is elastic or
    /// nearly so. Any other run goes all the way.
    pub fn foreseeing(mut self) -> Self {
        self.checkpoints.truncate(1);
        self.current = self.checkpoints[0].clone();
        self.foresight = Some(Foresight::new(&self.current));
        self
    }

    /// Moves toward `time`, at about the cost of `budget` tests of a pair of balls at most (a few
    /// nanoseconds each), and always by at least one step.
    ///
    /// A collision at exactly `time` has happened, save that time 0 is the arena as it was given.
    /// A time that is negative or NaN counts as 0.
    pub fn seek(&mut self, time: f64, budget: u64) -> Snapshot {
        let time = if time > 0.0 { time.min(f64::MAX) } else { 0.0 };
        let due = |event_time: f64| event_time <= time && time > 0.0;

        let against = |foresight: &Option<Foresight>| foresight.as_ref()?.against(time);
        let mut outlook = against(&self.foresight);
        let is_on_the_way =
            |run: &Recording| due(run.time()) && outlook.is_none_or(|it| run.effort() <= it.effort);
        let nearest = self.checkpoints.partition_point(is_on_the_way).max(1) - 1;
        let saved = &self.checkpoints[nearest];
        if !is_on_the_way(&self.current) || saved.effort() > self.current.effort() {
            self.current = saved.clone();
        }

        let allowed = self.current.effort().saturating_add(budget.max(1));
        let mut last_saved = self.checkpoints[nearest].effort();
        let (mut limit, mut foreseen, mut unfinished) = (None, None, false);
        while due(self.current.next_time()) {
            let tally = self.current.tally();
            limit = tally.limit();
            if let Some(outlook) =
                outlook.filter(|it| limit.is_none() && it.effort == tally.spent())
            {
                (limit, foreseen) = (Some(outlook.limit), Some(outlook.likely_time));
            }
            unfinished = limit.is_none() && tally.spent() >= allowed;
            if limit.is_some() || unfinished {
                break;
            }
            self.current.step();
            if let Some(foresight) = &mut self.foresight
                && foresight.watch(&self.current, self.far_corner)
            {
                outlook = against(&self.foresight);
            }
            if self.current.effort() >= last_saved + CHECKPOINT_SPACING {
                last_saved = self.current.effort();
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
            foreseen,
            unfinished,
        }
    }

    /// The least work that the run has done at `time` or at a limit, as far as the last
    /// [`Self::seek`] to that time could tell.
    pub(crate) fn least_work(&self, time: f64) -> u64 {
        let foreseen = self.foresight.as_ref().map_or(0, |it| it.least_work(time));
        foreseen.max(self.current.tally().work)
    }

    /// The run's memory of its past, as of the last [`Self::seek`].
    pub(crate) fn recording(&self) -> &Recording {
        &self.current
    }

    fn save(&mut self) {
        let effort = |saved: &Recording| saved.effort();
        let here = effort(&self.current);
        if let Err(place) = self.checkpoints.binary_search_by_key(&here, effort) {
            self.checkpoints.insert(place, self.current.clone());
        }
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            // Drop the one that leaves the smallest hole for its distance from here.
            let loss = |index: usize| {
                let [before, this, after] =
                    [index - 1, index, index + 1].map(|i| effort(&self.checkpoints[i]));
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
