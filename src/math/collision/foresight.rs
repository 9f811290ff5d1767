//! Telling early that a run will meet a limit before the time asked for.
//!
//! The classic method's work grows at a known rate. The robust method's collisions do not: a gas
//! may cool or spread, and a light ball may rattle a million times and then stop. So its pace is
//! trusted only over spells in which the balls were thoroughly mixed, and then with a margin.

use super::arena::{MAX_WORK, Struck};
use super::recording::Recording;
use super::{Ball, Limit, MAX_COLLISIONS, Obstacle};
use crate::math::Point;

/// A mixed gas is taken to go on at no less than its pace divided by this.
const MARGIN: f64 = 1.5;

/// A spell has at least this many collisions, and an eighth as many as came before it.
const SHORTEST_SPELL: u64 = 10_000;
const COLLISIONS_BETWEEN_CHECKS: u64 = 1024;

/// In a spell each ball crosses the box, and hits others this often, and twice more for each time
/// that the lightest mass goes into the heaviest: energy takes that long to be shared out.
const FEWEST_HITS: f64 = 16.0;

/// Fewer balls than this keep no steady pace, and they reach a limit in about a second anyway.
const FEWEST_BALLS: usize = 10;

/// A classic run goes on this long, about a second, to see which of the limits comes first.
const CLASSIC_TRIAL: u64 = if cfg!(test) { 4_000_000 } else { 400_000_000 };

/// Watches each step of a run once, so that what it sees does not depend on the times visited.
#[derive(Clone, Debug)]
pub(super) struct Foresight {
    /// The effort at the last step seen.
    seen: u64,
    outlooks: Vec<Outlook>,
    /// Where the spell in hand began.
    start: Reading,
    last_spell: Option<Pace>,
    tracks: Vec<Track>,
    hits_needed: f64,
}

/// What could be told at one step of a run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// The effort at that step.
    pub effort: u64,
    pub limit: Limit,
    /// About when the limit will be met.
    pub likely_time: f64,
    /// By when it surely will.
    horizon: f64,
    from: Reading,
    pace: Pace,
}

#[derive(Clone, Copy, Debug)]
struct Reading {
    time: f64,
    collisions: f64,
    work: f64,
    energy: f64,
}

/// For each collision.
#[derive(Clone, Copy, Debug)]
struct Pace {
    seconds: f64,
    work: f64,
    /// The fall in the logarithm of the energy.
    cooling: f64,
}

/// A ball's doings in the spell in hand.
#[derive(Clone, Copy, Debug)]
struct Track {
    position: Point,
    travel: Point,
    hits: u32,
}

impl Foresight {
    pub fn new(start: &Recording) -> Self {
        let balls = start.balls_at(0.0);
        let masses = || balls.iter().map(|ball| ball.mass);
        let spread = masses().fold(0.0, f64::max) / masses().fold(f64::INFINITY, f64::min);
        Self {
            seen: start.effort(),
            outlooks: Vec::new(),
            start: Reading::of(start),
            last_spell: None,
            tracks: balls.iter().map(Track::new).collect(),
            hits_needed: FEWEST_HITS + 2.0 * spread,
        }
    }

    /// The first outlook by which `time` is out of reach.
    pub fn against(&self, time: f64) -> Option<Outlook> {
        self.outlooks.iter().copied().find(|it| it.horizon < time)
    }

    /// The least work that the run will have done at `time` or at a limit, as far as is known.
    pub fn least_work(&self, time: f64) -> u64 {
        let Some(Outlook { from, pace, .. }) = self.outlooks.last() else {
            return 0;
        };
        let collisions = pace.collisions_in((time - from.time).max(0.0) / MARGIN);
        (from.work + pace.work * collisions.min(pace.room(from).1)) as u64
    }

    /// Takes in the step just made, and says whether that gave a new outlook.
    pub fn watch(&mut self, run: &Recording, far_corner: Point) -> bool {
        if run.effort() <= self.seen {
            return false;
        }
        let before = std::mem::replace(&mut self.seen, run.effort());
        let outlook = match run.frame_work() {
            Some(frame_work) => self.watch_frame(run, before, frame_work),
            None if self.tracks.len() < FEWEST_BALLS => None,
            None => self.watch_collision(run, far_corner),
        };
        self.outlooks.extend(outlook);
        outlook.is_some()
    }

    fn watch_frame(&mut self, run: &Recording, before: u64, frame_work: u64) -> Option<Outlook> {
        let passes = |effort| (before..self.seen).contains(&effort);
        if passes(CLASSIC_TRIAL / 2) {
            self.start = Reading::of(run);
        }
        if !passes(CLASSIC_TRIAL) {
            return None;
        }
        let (start, from) = (self.start, Reading::of(run));
        let frame = run.next_time() - from.time;
        let frames = (MAX_WORK as f64 - from.work) / frame_work as f64;
        let until_collisions = (MAX_COLLISIONS as f64 - from.collisions) * (from.time - start.time)
            / (from.collisions - start.collisions);
        let (limit, wait) = if until_collisions < frames * frame {
            (Limit::Collisions, until_collisions)
        } else {
            (Limit::Work, frames * frame)
        };
        Some(Outlook {
            effort: self.seen,
            limit,
            likely_time: from.time + wait,
            // The frame that passes the limit is still shown, and one more allows for rounding.
            horizon: from.time + (frames + 3.0) * frame,
            from,
            pace: Pace::UNKNOWN,
        })
    }

    fn watch_collision(&mut self, run: &Recording, far_corner: Point) -> Option<Outlook> {
        let contact = run.last_contact()?;
        match contact.obstacle {
            Obstacle::Wall(_) => self.follow(&contact.ball, 0),
            Obstacle::Ball(other) => {
                self.follow(&contact.ball, 1);
                self.follow(&other, 1);
            }
            // A gas that collapses is never mixed.
            Obstacle::Cluster => self.hits_needed = f64::INFINITY,
        }
        let (collisions, earlier) = (run.tally().collisions, self.start.collisions as u64);
        let is_mixed = |track: &Track| {
            f64::from(track.hits) >= self.hits_needed
                && track.travel.x >= far_corner.x
                && track.travel.y >= far_corner.y
        };
        let ends_spell = collisions.is_multiple_of(COLLISIONS_BETWEEN_CHECKS)
            && collisions - earlier >= SHORTEST_SPELL.max(earlier / 8)
            && self.tracks.iter().all(is_mixed);
        if !ends_spell {
            return None;
        }
        for track in &mut self.tracks {
            (track.travel, track.hits) = (Point::ZERO, 0);
        }
        let from = Reading::of(run);
        let spell = Pace::between(std::mem::replace(&mut self.start, from), from);
        let pace = spell.slower(self.last_spell.replace(spell)?);
        let (limit, room) = pace.room(&from);
        Some(Outlook {
            effort: self.seen,
            limit,
            likely_time: from.time + spell.seconds_for(room, 0.5 * spell.cooling),
            // Collisions may come in bursts as long as a spell.
            horizon: from.time
                + MARGIN * pace.seconds_for(room + (collisions - earlier) as f64, pace.cooling),
            from,
            pace,
        })
    }

    fn follow(&mut self, struck: &Struck, hits: u32) {
        let track = &mut self.tracks[struck.index];
        let step = struck.after.position - track.position;
        track.position = struck.after.position;
        track.travel += Point::new(step.x.abs(), step.y.abs());
        track.hits += hits;
    }
}

impl Reading {
    fn of(run: &Recording) -> Self {
        Self {
            time: run.time(),
            collisions: run.tally().collisions as f64,
            work: run.tally().work as f64,
            energy: run.energy(),
        }
    }
}

/// Speeds go as the root of the energy, so collisions slow down by half the cooling. To be sure,
/// they are taken to slow down by all of it.
impl Pace {
    /// Far too little to matter, but not zero, which the formulas divide by.
    const LEAST_COOLING: f64 = 1e-20;

    const UNKNOWN: Self = Self {
        seconds: f64::INFINITY,
        work: 1.0,
        cooling: Self::LEAST_COOLING,
    };

    fn between(start: Reading, end: Reading) -> Self {
        let collisions = end.collisions - start.collisions;
        Self {
            seconds: (end.time - start.time) / collisions,
            work: (end.work - start.work) / collisions,
            cooling: (libm::log(start.energy / end.energy) / collisions).max(Self::LEAST_COOLING),
        }
    }

    fn slower(self, other: Self) -> Self {
        Self {
            seconds: self.seconds.max(other.seconds),
            work: self.work.min(other.work),
            cooling: self.cooling.max(other.cooling),
        }
    }

    /// The limit that comes first, and the collisions until then.
    fn room(self, from: &Reading) -> (Limit, f64) {
        let by_count = MAX_COLLISIONS as f64 - from.collisions;
        let by_work = (MAX_WORK as f64 - from.work) / self.work;
        if by_count <= by_work {
            (Limit::Collisions, by_count.max(0.0))
        } else {
            (Limit::Work, by_work.max(0.0))
        }
    }

    fn seconds_for(self, collisions: f64, slowing: f64) -> f64 {
        self.seconds * libm::expm1(slowing * collisions) / slowing
    }

    fn collisions_in(self, seconds: f64) -> f64 {
        libm::log1p(self.cooling * seconds / self.seconds) / self.cooling
    }
}

impl Track {
    fn new(ball: &Ball) -> Self {
        Self {
            position: ball.position,
            travel: Point::ZERO,
            hits: 0,
        }
    }
}
