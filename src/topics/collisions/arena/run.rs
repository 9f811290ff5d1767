//! The runs that the scene keeps between frames, and what they show at one time.

use super::params::{self, COMPARE, METHOD, Method};
use crate::math::collision::{Arena, Contact, Playback, Recording, Snapshot};
use crate::scene::Values;

/// The work of one frame, in tests of a pair of balls: about five milliseconds.
const FRAME_BUDGET: u64 = 1_500_000;

/// In a long wait, drawing would take most of each frame. So a frame gets one more budget after
/// every few that it has waited, up to a limit.
const FRAMES_TO_GROW: u64 = 8;
const MOST_BUDGETS: u64 = 5;

/// Times this close are the same moment: sixty steps of 1/60 must reach the sixtieth frame.
const INSTANT: f64 = 1e-9;

pub struct Runs {
    arena: Arena,
    /// The chosen method comes first.
    each: Vec<Run>,
    /// The time last asked for, and how many frames in a row have fallen short of it.
    waited: (f64, u64),
}

struct Run {
    method: Method,
    playback: Playback,
    oversized: Option<usize>,
}

pub struct Moment<'a> {
    pub method: Method,
    pub arena: &'a Arena,
    pub now: Snapshot,
    pub past: &'a Recording,
    /// A ball that cannot fit in the box, which holds the run at its start.
    pub oversized: Option<usize>,
    /// The frames' worth of work that the run needs in all, at least.
    pub least_slices: usize,
}

impl Runs {
    pub fn new(values: &Values) -> Self {
        let arena = params::arena(values);
        let chosen = values.get(&METHOD);
        let methods = [Some(chosen), values.get(&COMPARE).then(|| chosen.other())];
        let run = |method: Method| Run {
            method,
            playback: Playback::unchecked(&arena, method.with(values)).foreseeing(),
            oversized: arena.oversized_ball().filter(|_| method == Method::Robust),
        };
        Self {
            each: methods.into_iter().flatten().map(run).collect(),
            arena,
            waited: (0.0, 0),
        }
    }

    /// Each run as near to `time` as one frame's work brings it.
    pub fn at(&mut self, time: f64) -> Vec<Moment<'_>> {
        let waited = if self.waited.0 == time {
            self.waited.1
        } else {
            0
        };
        let budgets = MOST_BUDGETS.min(1 + waited / FRAMES_TO_GROW);
        let budget = budgets * FRAME_BUDGET / self.each.len() as u64;
        let mut moments = Vec::new();
        for Run {
            method,
            playback,
            oversized,
        } in &mut self.each
        {
            let now = playback.seek(
                if oversized.is_some() {
                    0.0
                } else {
                    target(*method, time)
                },
                budget,
            );
            let now = Snapshot {
                time: now.time.min(time),
                ..now
            };
            let past = playback.recording();
            moments.push(Moment {
                method: *method,
                arena: &self.arena,
                now,
                past,
                oversized: *oversized,
                least_slices: (playback.least_work(time) / FRAME_BUDGET) as usize,
            });
        }
        let is_short = moments.iter().any(|moment| moment.now.unfinished);
        self.waited = (time, if is_short { waited + 1 } else { 0 });
        moments
    }
}

/// The time to ask a run for, so as to show `time`.
pub fn target(method: Method, time: f64) -> f64 {
    match method {
        Method::Robust => time,
        Method::Classic => time + INSTANT,
    }
}

impl Moment<'_> {
    /// Whether the run has reached the time asked for.
    pub fn is_whole(&self) -> bool {
        self.oversized.is_none() && self.now.limit.is_none() && !self.now.unfinished
    }

    /// The contact that the timeline stands on.
    pub fn contact(&self) -> Option<Contact> {
        self.past
            .last_contact()
            .filter(|contact| self.is_whole() && self.now.time - contact.time <= INSTANT)
    }

    pub fn previous_contact_time(&self) -> Option<f64> {
        self.past
            .previous_contact_time(self.contact().map_or(self.now.time, |contact| contact.time))
    }

    /// The balls that are wholly outside the box.
    pub fn escaped(&self) -> Vec<usize> {
        let is_out = |&index: &usize| {
            self.now.balls[index]
                .circle()
                .has_escaped(self.arena.far_corner())
        };
        (0..self.now.balls.len()).filter(is_out).collect()
    }
}
