//! A simulation together with a short memory of its past: trails, energy, the latest contacts.
//!
//! The memory is part of the state and is saved with it, so that it too depends only on the setup.

use super::arena::Tally;
use super::classic::Classic;
use super::corners::Corners;
use super::robust::Robust;
use super::{Arena, Ball, Contact, Limit, Method, Obstacle, Target, energy};
use crate::math::Point;

/// The most steps in the graph of energy. Beyond that, neighbours merge.
const ENERGY_STEPS: usize = 400;

/// The most work spent looking ahead for the classic method's next contact.
const LOOK_AHEAD: u64 = 300_000;

/// A ball that turns in this many frames running is stuck. Every ball keeps as many corners.
const STUCK_FRAMES: usize = 4;

/// An [`Arena`] at one moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The time asked for, unless the run is `unfinished` or has met a `limit`.
    pub time: f64,
    /// The balls, in their first order. The classic method shows its latest whole frame.
    pub balls: Vec<Ball>,
    /// The collisions so far, with walls and between balls. Settling a collapse counts as one.
    pub collisions: u64,
    /// How many times an inelastic collapse has been settled.
    pub collapses: u64,
    /// What ended the run early, if anything did.
    pub limit: Option<Limit>,
    /// If the `limit` was only [foreseen](super::Playback::foreseeing), about when it would be met.
    pub foreseen: Option<f64>,
    /// Whether the budget ran out on the way. Seeking again carries on from here.
    pub unfinished: bool,
}

#[derive(Clone, Debug)]
enum Engine {
    Robust(Robust),
    Classic(Classic),
}

#[derive(Clone, Debug)]
pub(crate) struct Recording {
    engine: Engine,
    notes: Notes,
    /// Times, each with the energy from then on. The last energy is filled in when it is read.
    energies: Vec<Point>,
    /// Changes of energy closer together than this share a step.
    energy_spacing: f64,
}

#[derive(Clone, Debug)]
struct Notes {
    corners: Corners,
    last_contact: Option<Contact>,
    last_between_balls: Option<Contact>,
    /// The time of the last contact that came strictly before `last_contact`.
    earlier_time: Option<f64>,
}

impl Notes {
    fn add(&mut self, contact: Contact) {
        self.corners.add(
            contact.ball.index,
            contact.time,
            contact.ball.after.position,
        );
        if let Obstacle::Ball(other) = contact.obstacle {
            self.corners
                .add(other.index, contact.time, other.after.position);
            self.last_between_balls = Some(contact);
        }
        if let Some(last) = self.last_contact.replace(contact)
            && last.time < contact.time
        {
            self.earlier_time = Some(last.time);
        }
    }
}

impl Recording {
    pub(super) fn new(arena: &Arena, method: Method) -> Self {
        let engine = match method {
            Method::Robust => Engine::Robust(Robust::new(arena)),
            Method::Classic {
                frame_rate,
                whole_pixels,
            } => Engine::Classic(Classic::new(arena, frame_rate, whole_pixels)),
        };
        let start = match &engine {
            Engine::Robust(_) => &arena.balls,
            Engine::Classic(run) => &run.balls,
        };
        let notes = Notes {
            corners: Corners::new(start.iter().map(|ball| ball.position)),
            last_contact: None,
            last_between_balls: None,
            earlier_time: None,
        };
        let energies = vec![Point::new(0.0, energy(start)); 2];
        Self {
            engine,
            notes,
            energies,
            energy_spacing: 1.0 / 1024.0,
        }
    }

    /// When the last step was.
    pub(super) fn time(&self) -> f64 {
        match &self.engine {
            Engine::Robust(run) => run.time(),
            Engine::Classic(run) => run.time(),
        }
    }

    pub(super) fn next_time(&self) -> f64 {
        match &self.engine {
            Engine::Robust(run) => run.next_time(),
            Engine::Classic(run) => run.next_time(),
        }
    }

    pub(super) fn tally(&self) -> Tally {
        match &self.engine {
            Engine::Robust(run) => run.tally,
            Engine::Classic(run) => run.tally,
        }
    }

    /// The least work of a step, if it is a frame of the classic method.
    pub(super) fn frame_work(&self) -> Option<u64> {
        match &self.engine {
            Engine::Robust(_) => None,
            Engine::Classic(run) => Some(run.frame_work()),
        }
    }

    pub(super) fn energy(&self) -> f64 {
        match &self.engine {
            Engine::Robust(run) => run.energy(),
            Engine::Classic(run) => energy(&run.balls),
        }
    }

    pub(super) fn balls_at(&self, time: f64) -> Vec<Ball> {
        match &self.engine {
            Engine::Robust(run) => run.balls_at(time),
            Engine::Classic(run) => run.balls.clone(),
        }
    }

    pub(super) fn step(&mut self) {
        self.note_energy(self.next_time());
        match &mut self.engine {
            Engine::Robust(run) => run.step(|contact| self.notes.add(contact)),
            Engine::Classic(run) => run.step(|contact| self.notes.add(contact)),
        }
    }

    fn note_energy(&mut self, next_time: f64) {
        let last = self.energies.len() - 1;
        if next_time < self.energies[last].x + self.energy_spacing {
            return;
        }
        self.energies[last].y = self.energy();
        while self.energies.len() >= ENERGY_STEPS {
            self.energy_spacing *= 2.0;
            let start = self.energies.remove(0);
            self.energies.dedup_by(|later, kept| {
                let merges = later.x < kept.x + self.energy_spacing;
                if merges {
                    kept.y = later.y;
                }
                merges
            });
            self.energies.insert(0, start);
        }
        self.energies.push(Point::new(next_time, 0.0));
    }

    /// The graph of energy against time, from the start until `time`, as a staircase.
    pub fn energy_graph(&self, time: f64) -> Vec<Point> {
        let mut steps = self.energies.clone();
        let last = steps.len() - 1;
        steps[last].y = self.energy();
        steps.push(Point::new(time, steps[last].y));
        let tread = |pair: &[Point]| [pair[0], Point::new(pair[1].x, pair[0].y)];
        let mut graph: Vec<Point> = steps.windows(2).flat_map(tread).collect();
        graph.dedup();
        graph
    }

    /// Each ball's path over the last `seconds`, oldest point first, or as much as is remembered.
    /// A robust path has its corners, and a classic one a point for each frame.
    pub fn trails(&self, time: f64, seconds: f64) -> Vec<Vec<Point>> {
        let (now, frame) = match &self.engine {
            Engine::Robust(_) => (time, None),
            Engine::Classic(run) => (run.time(), Some(run.next_time() - run.time())),
        };
        let since = now - seconds;
        let trail = |(index, ball): (usize, Ball)| {
            let corners = || self.notes.corners.of(index);
            let ends = corners().skip(1).chain([(now, ball.position)]);
            let mut points = Vec::new();
            for ((start, from), (end, to)) in corners().zip(ends) {
                if end <= since || end <= start {
                    continue;
                }
                let skipped = (since - start).max(0.0);
                if let Some(frame) = frame {
                    let frames = ((end - start) / frame).round();
                    let shown = (skipped / frame).round() as u64..frames as u64;
                    points.extend(shown.map(|n| from.toward(to, n as f64 / frames)));
                } else {
                    points.push(from.toward(to, skipped / (end - start)));
                }
            }
            points.push(ball.position);
            points
        };
        let balls = self.balls_at(time);
        balls.into_iter().enumerate().map(trail).collect()
    }

    /// What the robust method has forecast: a ball, and what it will meet.
    pub fn upcoming(&self) -> Option<(usize, Target)> {
        match &self.engine {
            Engine::Robust(run) => run.upcoming(),
            Engine::Classic(_) => None,
        }
    }

    /// The balls that the classic method has found in contact in each of the last few frames.
    pub fn stuck_balls(&self) -> Vec<usize> {
        let Engine::Classic(run) = &self.engine else {
            return Vec::new();
        };
        let since = run.time() - (STUCK_FRAMES as f64 - 0.5) * (run.next_time() - run.time());
        let stuck = |&index: &usize| {
            let oldest = self.notes.corners.of(index).nth_back(STUCK_FRAMES - 1);
            oldest.is_some_and(|(time, _)| time > since.max(0.0))
        };
        (0..run.balls.len()).filter(stuck).collect()
    }

    /// Whether whole pixels are cutting some ball's move short.
    pub fn truncates_moves(&self) -> bool {
        matches!(&self.engine, Engine::Classic(run) if run.truncates_moves())
    }

    /// Whether a ball moves far enough in one frame to jump clean over the smallest.
    pub fn can_tunnel(&self) -> bool {
        matches!(&self.engine, Engine::Classic(run) if run.can_tunnel())
    }

    /// What it took to come this far from the start, in tests of a pair of balls.
    pub fn effort(&self) -> u64 {
        self.tally().spent()
    }

    pub fn last_contact(&self) -> Option<Contact> {
        self.notes.last_contact
    }

    pub fn last_contact_between_balls(&self) -> Option<Contact> {
        self.notes.last_between_balls
    }

    /// When the last contact strictly before `time` was.
    pub fn previous_contact_time(&self, time: f64) -> Option<f64> {
        let last = self.notes.last_contact?.time;
        if last < time {
            Some(last)
        } else {
            self.notes.earlier_time
        }
    }

    /// When the next contact is. The classic method has to run ahead to know, and gives up after
    /// a fraction of a millisecond: about a hundred seconds of two balls.
    pub fn next_contact_time(&self) -> Option<f64> {
        if self.tally().limit().is_some() {
            return None;
        }
        match &self.engine {
            Engine::Robust(run) => Some(run.next_time()).filter(|time| time.is_finite()),
            Engine::Classic(run) => {
                let mut ahead = run.clone();
                let mut found = None;
                while found.is_none() && ahead.tally.work < run.tally.work + LOOK_AHEAD {
                    ahead.step(|contact| found = Some(contact.time));
                }
                found
            }
        }
    }
}
