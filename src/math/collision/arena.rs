//! Balls in a box: the setup, the two ways to run it, and what can stop a run.

use std::fmt;

use super::{Ball, Playback, Snapshot, Wall};
use crate::math::Point;

/// The most balls that an arena holds.
pub const MAX_BALLS: usize = 500;

/// A run stops after this many collisions. Counting π at a mass ratio of 10¹² takes 3,141,592.
pub const MAX_COLLISIONS: u64 = 5_000_000;

/// A run stops after this many tests of a pair of balls, or their cost in other work. That is
/// enough for an hour of 200 balls by the classic method, at 60 frames a second.
pub(super) const MAX_WORK: u64 = 5_000_000_000;

/// No number may be larger, so that products of four lengths and speeds cannot overflow.
const LARGEST: f64 = 1e50;

/// Balls in a box with its walls at x = 0 and `width`, y = 0 and `height`.
///
/// Balls may start overlapping each other or a wall.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arena {
    /// The distance between the side walls.
    pub width: f64,
    /// The distance between the top and the bottom.
    pub height: f64,
    /// The share e of the closing speed that a bounce gives back, from 0 to 1, between balls and
    /// at walls alike. The classic method ignores it.
    pub restitution: f64,
    /// The k of p ← p + k·v·Δt. Velocities and energy are reported without it.
    ///
    /// When it is negative every ball travels against its velocity, and collides with what it
    /// travels toward. With e = 1 that retraces the past. With e < 1 it does not, as each bounce
    /// still loses energy.
    pub multiplier: f64,
    /// The balls at time 0.
    pub balls: Vec<Ball>,
}

/// How an [`Arena`] is run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Method {
    /// Event by event: solve for the time of each contact, advance to the earliest, and
    /// [`rebound`](super::rebound) there.
    ///
    /// Only approaching bodies collide, however slowly. Contacts at the same instant are taken one
    /// at a time, so a corner is two collisions. Over 100,000 elastic collisions of 50 balls the
    /// energy drifts by less than 10⁻¹¹ of itself.
    ///
    /// With e < 1 infinitely many collisions can fall in a finite time. Once a ball has rattled
    /// in a gap of under 10⁻⁹ of the box so often that eⁿ is lost in rounding, it and all that
    /// touch it are settled in one perfectly inelastic collision, which keeps momentum.
    Robust,
    /// Frame by frame, flaws included: move every ball by k·v·Δt; negate one component at the first
    /// wall touched of left, right, top and bottom, with the far walls at W − 1 and H − 1; negate
    /// both velocities of each pair that touches. Masses play no part.
    Classic {
        /// Frames a second, 1/Δt.
        frame_rate: f64,
        /// Whether positions and each frame's move are truncated to whole numbers.
        whole_pixels: bool,
    },
}

/// Why an [`Arena`] cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ArenaError {
    /// The named number is NaN or beyond ±10⁵⁰; or it is a size, mass or rate under 10⁻⁵⁰, or a
    /// restitution outside 0 to 1.
    OutOfRange(&'static str),
    /// There are more than [`MAX_BALLS`].
    TooManyBalls,
    /// The ball with this index is wider than the box. Only the robust method minds.
    DoesNotFit(usize),
}

impl fmt::Display for ArenaError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(name) => write!(f, "{name} is out of range"),
            Self::TooManyBalls => write!(f, "there are more than {MAX_BALLS} balls"),
            Self::DoesNotFit(index) => write!(f, "the ball at index {index} is wider than the box"),
        }
    }
}

impl std::error::Error for ArenaError {}

/// Why a run ended before the time asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// It reached [`MAX_COLLISIONS`], or was foreseen to.
    Collisions,
    /// The same for its work: that of a plain search that tests five thousand million pairs of balls.
    Work,
}

impl Arena {
    /// An arena with a restitution and a multiplier of 1.
    pub const fn new(width: f64, height: f64, balls: Vec<Ball>) -> Self {
        Self {
            width,
            height,
            restitution: 1.0,
            multiplier: 1.0,
            balls,
        }
    }

    /// The arena after `time` seconds. To look at many times, keep a [`Playback`].
    ///
    /// # Errors
    ///
    /// As for [`Playback::new`].
    pub fn simulate(&self, method: Method, time: f64) -> Result<Snapshot, ArenaError> {
        Ok(Playback::new(self, method)?.seek(time, u64::MAX))
    }

    pub(crate) const fn far_corner(&self) -> Point {
        Point::new(self.width, self.height)
    }

    /// The first ball that is wider than the box.
    pub(crate) fn oversized_ball(&self) -> Option<usize> {
        let room = self.width.min(self.height);
        self.balls.iter().position(|ball| 2.0 * ball.radius > room)
    }

    pub(super) fn check(&self, method: Method) -> Result<(), ArenaError> {
        let within = |name, value: f64, least, most| {
            if (least..=most).contains(&value) {
                Ok(())
            } else {
                Err(ArenaError::OutOfRange(name))
            }
        };
        let positive = |name, value| within(name, value, LARGEST.recip(), LARGEST);
        let signed = |name, value| within(name, value, -LARGEST, LARGEST);

        positive("width", self.width)?;
        positive("height", self.height)?;
        within("restitution", self.restitution, 0.0, 1.0)?;
        signed("multiplier", self.multiplier)?;
        if self.balls.len() > MAX_BALLS {
            return Err(ArenaError::TooManyBalls);
        }
        for ball in &self.balls {
            signed("position", ball.position.length())?;
            signed("velocity", ball.velocity.length())?;
            positive("radius", ball.radius)?;
            positive("mass", ball.mass)?;
        }
        match (method, self.oversized_ball()) {
            (Method::Classic { frame_rate, .. }, _) => positive("frame_rate", frame_rate),
            (Method::Robust, Some(index)) => Err(ArenaError::DoesNotFit(index)),
            (Method::Robust, None) => Ok(()),
        }
    }
}

/// One collision, as it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Contact {
    pub time: f64,
    pub ball: Struck,
    pub obstacle: Obstacle,
}

/// One ball's part in a collision.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Struck {
    pub index: usize,
    pub before: Ball,
    pub after: Ball,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Wall(Wall),
    Ball(Struck),
    /// The ball was one of a cluster that was settled all at once.
    Cluster,
}

impl Contact {
    /// The unit normal, pointing from the obstacle to the ball.
    pub fn normal(&self) -> Option<Point> {
        match self.obstacle {
            Obstacle::Wall(wall) => Some(wall.normal()),
            Obstacle::Ball(other) => {
                (self.ball.before.position - other.before.position).direction()
            }
            Obstacle::Cluster => None,
        }
    }
}

/// What a run has come to so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub collisions: u64,
    pub collapses: u64,
    /// In tests of a pair of balls, as if a plain search were made. The limit is on this, so that it
    /// does not move when a search is tuned.
    pub work: u64,
    /// What the run has really cost, in the same unit. Slices and checkpoints go by this.
    pub effort: u64,
}

impl Tally {
    /// The bookkeeping of one step costs about as much as this many tests.
    pub const STEP: u64 = 40;
    /// So does placing a ball in a sieve and finding its neighbours.
    pub const LOOK: u64 = 40;

    /// The effort, which a search that saves nothing cannot take beyond the work.
    pub fn spent(self) -> u64 {
        self.effort.min(self.work)
    }

    pub fn limit(self) -> Option<Limit> {
        if self.collisions >= MAX_COLLISIONS {
            Some(Limit::Collisions)
        } else {
            (self.work >= MAX_WORK).then_some(Limit::Work)
        }
    }
}
