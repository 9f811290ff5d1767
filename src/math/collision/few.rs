//! The forecasts of a few balls, each tested against all the others.
//!
//! Every event moves every ball, and forecasts count from the last event, so that collisions
//! 10⁻¹⁵ s apart stay in order an hour into the run.

use super::Ball;
use super::forecast::{Forecast, Setting, Target};
use crate::math::Point;

/// With more balls than this, it is quicker to look only at neighbours.
pub(super) const MOST: usize = u64::BITS as usize;

#[derive(Clone, Debug)]
pub(super) struct Few {
    pub balls: Vec<Ball>,
    waits: Vec<f64>,
    targets: Vec<Target>,
    /// For each ball, a bit for each that is heading for it.
    followers: Vec<u64>,
    /// A bit for each ball that needs a new forecast.
    spoiled: u64,
}

impl Few {
    pub fn new(balls: Vec<Ball>) -> Self {
        let count = balls.len();
        Self {
            balls,
            waits: vec![f64::INFINITY; count],
            targets: vec![Target::Nothing; count],
            followers: vec![0; count],
            spoiled: (0..count).fold(0, |bits, index| bits | 1 << index),
        }
    }

    pub fn advance(&mut self, wait: f64) {
        for ball in &mut self.balls {
            ball.position += ball.velocity * wait;
        }
        for its_wait in &mut self.waits {
            *its_wait -= wait;
        }
    }

    pub fn strike(&mut self, index: usize, velocity: Point) {
        self.balls[index].velocity = velocity;
        self.spoiled |= 1 << index | self.followers[index];
    }

    /// How many tests the next [`Self::renew`] will make.
    pub fn tests_due(&self) -> u64 {
        u64::from(self.spoiled.count_ones()) * self.balls.len() as u64
    }

    /// Renews the forecasts of the balls just struck, and of those that were heading for them.
    /// Gives the first of all, with its ball.
    pub fn renew(&mut self, setting: &Setting) -> (usize, Forecast) {
        while self.spoiled != 0 {
            let index = self.spoiled.trailing_zeros() as usize;
            self.spoiled &= self.spoiled - 1;
            let (ball, others) = (self.balls[index], self.balls.iter().copied().enumerate());
            let at_walls = setting.forecast_at_walls(&ball);
            let Forecast { wait, target } = setting.forecast_among((index, ball), others, at_walls);
            if let Target::Ball(other) = self.targets[index] {
                self.followers[other] &= !(1 << index);
            }
            if let Target::Ball(other) = target {
                self.followers[other] |= 1 << index;
            }
            (self.waits[index], self.targets[index]) = (wait, target);
        }
        let (mut first, mut wait) = (0, f64::INFINITY);
        for (index, &its_wait) in self.waits.iter().enumerate() {
            first = std::hint::select_unpredictable(its_wait < wait, index, first);
            wait = if its_wait < wait { its_wait } else { wait };
        }
        let target = self.targets.get(first).copied().unwrap_or(Target::Nothing);
        (first, Forecast { wait, target })
    }
}
