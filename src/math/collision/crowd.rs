//! The forecasts of a crowd, in which an event costs the same however many balls there are.
//!
//! A ball is moved only when it is struck. It has a box round the next leg of its path, and is
//! tested against the balls whose boxes overlap that. If it gets to the end of the leg, or to where
//! it was to meet a ball that has since turned, it looks again. Two balls that touch are both in
//! their boxes, so whichever looked last has seen the other.

use super::arena::Tally;
use super::forecast::{Forecast, Setting, Target};
use super::queue::Queue;
use super::sieve::Sieve;
use super::{Ball, Circle};
use crate::math::Point;

/// After this many looks for each ball, times are counted afresh and the legs are reviewed.
const LOOKS_EACH: u64 = 8;

/// A look costs as much as testing this many balls.
const TESTS_IN_A_LOOK: f64 = 12.0;

/// What a review lengthens or shortens the legs by.
const LEG_FACTOR: f64 = 1.4;

/// The most legs in crossing the box.
const MOST_LEGS: f64 = 500.0;

/// Times are counted afresh before a ball could have crossed the box this often, so that their
/// rounding stays under 10⁻¹³ of it.
const MOST_CROSSINGS: f64 = 100.0;

#[derive(Clone, Debug)]
pub(super) struct Crowd {
    /// Each as it was at its time.
    balls: Vec<(Ball, f64)>,
    /// What each ball meets at its time in the queue. With `Nothing` it only looks again.
    targets: Vec<Target>,
    /// The number of the last collision before each ball looked.
    looked_after: Vec<u64>,
    queue: Queue,
    sieve: Sieve,
    struck: Vec<usize>,
    /// When the last event was, in seconds at a multiplier of 1 from a recent one.
    now: f64,
    /// The longer side of the box.
    size: f64,
    mean_radius: f64,
    leg: f64,
    since_review: Counts,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    looks: u64,
    /// The looks that found nothing before the end of the leg.
    empty_looks: u64,
    tests: u64,
}

impl Crowd {
    pub fn new(balls: &[Ball], far_corner: Point) -> Self {
        let count = balls.len();
        let mut crowd = Self {
            balls: balls.iter().map(|&ball| (ball, 0.0)).collect(),
            targets: vec![Target::Nothing; count],
            looked_after: vec![0; count],
            queue: Queue::new(count),
            sieve: Sieve::new(0, 1.0),
            struck: Vec::new(),
            now: 0.0,
            size: far_corner.x.max(far_corner.y),
            mean_radius: balls.iter().map(|ball| ball.radius).sum::<f64>() / count as f64,
            leg: 0.0,
            since_review: Counts::default(),
        };
        crowd.set_leg((far_corner.x * far_corner.y / count as f64).sqrt());
        crowd
    }

    /// A ball at the last event.
    pub fn ball(&self, index: usize) -> Ball {
        self.ball_at(index, self.now)
    }

    #[inline]
    fn ball_at(&self, index: usize, time: f64) -> Ball {
        let (ball, since) = self.balls[index];
        Ball {
            position: ball.position + ball.velocity * (time - since),
            ..ball
        }
    }

    /// All the balls that may be in contact with this one, in their order.
    pub fn near(&self, index: usize) -> impl Iterator<Item = usize> {
        self.sieve.near(index)
    }

    pub fn advance(&mut self) {
        self.now = self.queue.first().1;
    }

    pub fn strike(&mut self, index: usize, velocity: Point) {
        let ball = self.ball(index);
        self.balls[index] = (Ball { velocity, ..ball }, self.now);
        self.struck.push(index);
        if speed(velocity) * self.now > MOST_CROSSINGS * self.size {
            self.count_from_now();
        }
    }

    /// Looks on until the next contact is certain, and gives it with its ball.
    pub fn renew(&mut self, setting: &Setting, tally: &mut Tally) -> (usize, Forecast) {
        if self.since_review.looks >= LOOKS_EACH * self.balls.len() as u64 {
            self.review();
        }
        while let Some(index) = self.struck.pop() {
            self.look(index, self.now, setting, tally);
        }
        loop {
            let (index, time) = self.queue.first();
            let target = self.targets[index];
            let is_certain = match target {
                _ if time == f64::INFINITY => return (0, Forecast::NOTHING),
                Target::Nothing => false,
                Target::Wall(_) => true,
                Target::Ball(other) => setting.last_hits[other] <= self.looked_after[index],
            };
            if is_certain {
                let wait = time - self.now;
                return (index, Forecast { wait, target });
            }
            self.look(index, time, setting, tally);
        }
    }

    fn look(&mut self, index: usize, time: f64, setting: &Setting, tally: &mut Tally) {
        let ball = self.ball_at(index, time);
        let mut end = setting.forecast_at_walls(&ball);
        let leg_time = self.leg / speed(ball.velocity);
        // A ball that starts far outside the box comes back in one leg.
        if leg_time < end.wait && end.wait <= 4.0 * MOST_LEGS * leg_time {
            end = Forecast {
                wait: leg_time,
                target: Target::Nothing,
            };
        }
        let step = if end.wait < f64::INFINITY {
            ball.velocity * end.wait
        } else {
            Point::ZERO
        };
        let circle = Circle::new(ball.position, ball.radius + setting.contact_gap);
        self.sieve.place(index, circle, step);

        let mut tests = 0;
        let others = self.sieve.near(index).map(|other| {
            tests += 1;
            (other, self.ball_at(other, time))
        });
        let first = setting.forecast_among((index, ball), others, end);
        self.targets[index] = first.target;
        self.looked_after[index] = tally.collisions;
        self.queue.set(index, time + first.wait);
        self.since_review.looks += 1;
        self.since_review.empty_looks += u64::from(first.target == Target::Nothing);
        self.since_review.tests += tests;
        tally.effort += Tally::LOOK + 3 * tests;
    }

    /// Long legs save looks in a thin gas, and short ones save tests where balls have gathered.
    fn review(&mut self) {
        self.count_from_now();
        let counts = std::mem::take(&mut self.since_review);
        // Empty looks fall in step with the length of a leg, and tests rise about so.
        let balance = TESTS_IN_A_LOOK * counts.empty_looks as f64 / counts.tests as f64;
        if balance > LEG_FACTOR && self.leg < self.size {
            self.set_leg(self.leg * LEG_FACTOR);
        } else if balance < 0.5 / LEG_FACTOR && self.leg > self.shortest_leg() {
            self.set_leg(self.leg / LEG_FACTOR);
        }
    }

    fn shortest_leg(&self) -> f64 {
        self.mean_radius.max(self.size / MOST_LEGS)
    }

    /// Every ball then has to look again.
    fn set_leg(&mut self, leg: f64) {
        let count = self.balls.len();
        self.leg = leg.max(self.shortest_leg());
        self.sieve = Sieve::new(count, 2.0 * self.mean_radius + 0.75 * self.leg);
        self.struck = (0..count).rev().collect();
    }

    fn count_from_now(&mut self) {
        for index in 0..self.balls.len() {
            self.balls[index] = (self.ball(index), 0.0);
        }
        self.queue.count_from(self.now);
        self.now = 0.0;
    }
}

/// Along the axis on which it is greater.
fn speed(velocity: Point) -> f64 {
    velocity.x.abs().max(velocity.y.abs())
}
