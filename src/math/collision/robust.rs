//! The robust simulation: from one contact straight to the next.
//!
//! Each ball keeps a forecast of its own next contact, and a collision renews only the forecasts
//! that it spoils. [`Few`] and [`Crowd`] are two ways to keep them; the rules here serve both.

use super::arena::{Struck, Tally};
use super::collapse::Cluster;
use super::cone::Summing;
use super::crowd::Crowd;
use super::few::{self, Few};
use super::forecast::{Forecast, Setting, Target};
use super::{Arena, Ball, Contact, Obstacle, rebound};
use crate::math::Point;

/// A gap under this share of the box's longer side counts as contact when a collapse is settled.
/// It is far below what can be seen, and far above the rounding of a position.
const CONTACT_GAP: f64 = 1e-9;

/// Even with e = 0, this many hits in a row are worked one by one before they count as a collapse.
const FEWEST_RATTLES: f64 = 24.0;

/// What a ball remembers of its last collision.
#[derive(Clone, Copy, Debug, Default)]
struct LastHit {
    time: f64,
    /// How many hits in a row came with no room to move between them.
    rattles: u32,
}

/// The balls at the last event, with velocities that point the way they travel.
#[derive(Clone, Debug)]
enum Balls {
    Few(Few),
    Crowd(Box<Crowd>),
}

#[derive(Clone, Debug)]
pub(super) struct Robust {
    pub tally: Tally,
    balls: Balls,
    setting: Setting,
    last_hits: Vec<LastHit>,
    /// The forecast that comes first, counted from the last event, and its ball.
    next: (usize, Forecast),
    clock: Clock,
    restitution: f64,
    multiplier: f64,
    most_rattles: u32,
}

impl Robust {
    pub fn new(arena: &Arena) -> Self {
        let count = arena.balls.len();
        let restitution = arena.restitution;
        // The n at which eⁿ is lost in rounding. Elastic balls never collapse.
        let most_rattles = if restitution < 1.0 {
            (libm::log(f64::EPSILON) / libm::log(restitution)).max(FEWEST_RATTLES) as u32
        } else {
            u32::MAX
        };
        let turned = |&ball: &Ball| oriented(ball, arena.multiplier);
        let balls: Vec<Ball> = arena.balls.iter().map(turned).collect();
        let mut run = Self {
            tally: Tally::default(),
            balls: if count <= few::MOST {
                Balls::Few(Few::new(balls))
            } else {
                Balls::Crowd(Box::new(Crowd::new(&balls, arena.far_corner())))
            },
            setting: Setting {
                far_corner: arena.far_corner(),
                contact_gap: CONTACT_GAP * arena.width.max(arena.height),
                last_hits: vec![0; count],
            },
            last_hits: vec![LastHit::default(); count],
            next: (0, Forecast::NOTHING),
            clock: Clock::default(),
            restitution,
            multiplier: arena.multiplier,
            most_rattles,
        };
        run.renew_forecasts();
        run
    }

    /// When the last event was.
    pub fn time(&self) -> f64 {
        self.clock.seconds
    }

    /// When the next event is: infinite if there is none.
    pub fn next_time(&self) -> f64 {
        let seconds = self.wait() / self.multiplier.abs();
        if seconds.is_finite() {
            self.clock.after(seconds).seconds
        } else {
            f64::INFINITY
        }
    }

    /// The ball that the next event is about, and what it meets.
    pub fn upcoming(&self) -> Option<(usize, Target)> {
        self.next_time()
            .is_finite()
            .then_some((self.next.0, self.next.1.target))
    }

    pub fn energy(&self) -> f64 {
        self.balls()
            .fold(0.0, |sum, ball| sum + super::energy(&[ball]))
    }

    #[inline]
    fn ball(&self, index: usize) -> Ball {
        match &self.balls {
            Balls::Few(few) => few.balls[index],
            Balls::Crowd(crowd) => crowd.ball(index),
        }
    }

    fn balls(&self) -> impl Iterator<Item = Ball> {
        (0..self.last_hits.len()).map(|index| self.ball(index))
    }

    /// The balls at a time between the last event and the next.
    pub fn balls_at(&self, time: f64) -> Vec<Ball> {
        let elapsed = (self.clock.until(time) * self.multiplier.abs()).clamp(0.0, self.wait());
        let moved = |ball: Ball| Ball {
            position: ball.position + ball.velocity * elapsed,
            ..ball
        };
        self.balls()
            .map(|ball| oriented(moved(ball), self.multiplier))
            .collect()
    }

    fn wait(&self) -> f64 {
        self.next.1.wait
    }

    /// Advances to the next event, which must exist, and works it.
    pub fn step(&mut self, mut report: impl FnMut(Contact)) {
        let (index, Forecast { wait, target }) = self.next;
        let count = self.last_hits.len() as u64;
        match &mut self.balls {
            Balls::Few(few) => {
                few.advance(wait);
                self.tally.effort += count;
            }
            Balls::Crowd(crowd) => crowd.advance(),
        }
        self.clock = self.clock.after(wait / self.multiplier.abs());
        self.tally.collisions += 1;
        self.tally.work += Tally::STEP + count;
        self.tally.effort += Tally::STEP;

        let time = self.time();
        let ball = self.ball(index);
        match target {
            Target::Nothing => {}
            Target::Wall(wall) if self.rattles(index, ball.velocity.dot(wall.normal())) => {
                self.settle(index, report);
            }
            Target::Wall(wall) => {
                let ball = self.strike(index, wall.reflect(ball.velocity, self.restitution));
                report(Contact {
                    time,
                    ball,
                    obstacle: Obstacle::Wall(wall),
                });
            }
            Target::Ball(other) => {
                let (i, j) = (index.min(other), index.max(other));
                let (first, second) = (self.ball(i), self.ball(j));
                let closing = (first.velocity - second.velocity)
                    .dot(first.position - second.position)
                    / (first.radius + second.radius);
                if self.rattles(i, closing) || self.rattles(j, closing) {
                    self.settle(index, report);
                } else {
                    let [first, second] = rebound(&first, &second, self.restitution);
                    let ball = self.strike(i, first.velocity);
                    let obstacle = Obstacle::Ball(self.strike(j, second.velocity));
                    report(Contact {
                        time,
                        ball,
                        obstacle,
                    });
                }
            }
        }
        self.renew_forecasts();
    }

    /// Counts a hit on a ball, and says whether the ball is now caught in a collapse.
    fn rattles(&mut self, index: usize, closing_speed: f64) -> bool {
        let last = &mut self.last_hits[index];
        let room = (closing_speed * (self.clock.seconds - last.time) * self.multiplier).abs();
        last.rattles = if room <= self.setting.contact_gap {
            last.rattles + 1
        } else {
            0
        };
        last.rattles > self.most_rattles
    }

    fn settle(&mut self, index: usize, mut report: impl FnMut(Contact)) {
        let ball = |index| self.ball(index);
        let (cluster, summing) = match &self.balls {
            Balls::Few(few) => (
                Cluster::around(index, ball, |_| 0..few.balls.len(), &self.setting),
                Summing::InOrder,
            ),
            Balls::Crowd(crowd) => (
                Cluster::around(index, ball, |it| crowd.near(it), &self.setting),
                Summing::Interleaved,
            ),
        };
        let time = self.time();
        self.tally.collapses += 1;
        let mut work = 0;
        let settled = cluster.settle(summing, &mut work);
        self.tally.work += work;
        self.tally.effort += work;
        for (index, velocity) in settled {
            let ball = self.strike(index, velocity);
            report(Contact {
                time,
                ball,
                obstacle: Obstacle::Cluster,
            });
        }
    }

    fn strike(&mut self, index: usize, velocity: Point) -> Struck {
        let before = self.ball(index);
        match &mut self.balls {
            Balls::Few(few) => few.strike(index, velocity),
            Balls::Crowd(crowd) => {
                crowd.strike(index, velocity);
                // A plain search would renew its forecast, and those of its followers too.
                self.tally.work += self.last_hits.len() as u64;
            }
        }
        self.setting.last_hits[index] = self.tally.collisions;
        self.last_hits[index].time = self.clock.seconds;
        Struck {
            index,
            before: oriented(before, self.multiplier),
            after: oriented(Ball { velocity, ..before }, self.multiplier),
        }
    }

    fn renew_forecasts(&mut self) {
        self.next = match &mut self.balls {
            Balls::Few(few) => {
                let tests = few.tests_due();
                self.tally.work += tests;
                self.tally.effort += tests;
                few.renew(&self.setting)
            }
            Balls::Crowd(crowd) => crowd.renew(&self.setting, &mut self.tally),
        };
    }
}

/// Turns a velocity into the direction of travel, or back again.
fn oriented(ball: Ball, multiplier: f64) -> Ball {
    if multiplier < 0.0 {
        Ball {
            velocity: Point::ZERO - ball.velocity,
            ..ball
        }
    } else {
        ball
    }
}

/// A sum of millions of waits that carries its own rounding error along.
#[derive(Clone, Copy, Debug, Default)]
struct Clock {
    seconds: f64,
    lost: f64,
}

impl Clock {
    fn after(self, wait: f64) -> Self {
        let added = wait + self.lost;
        let seconds = (self.seconds + added).max(self.seconds);
        Self {
            seconds,
            lost: added - (seconds - self.seconds),
        }
    }

    fn until(self, time: f64) -> f64 {
        (time - self.seconds) - self.lost
    }
}
