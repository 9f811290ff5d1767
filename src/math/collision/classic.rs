//! The classic simulation: move, then test, once a frame.

use std::mem::replace;

use super::arena::{Struck, Tally};
use super::sieve::Sieve;
use super::{Arena, Ball, Circle, Contact, Obstacle, Wall, reverse_both};
use crate::math::Point;

/// Among fewer balls than this, testing every pair is quicker.
const FEWEST_SIFTED: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct Classic {
    pub balls: Vec<Ball>,
    pub tally: Tally,
    last_pixel: Point,
    multiplier: f64,
    frame_rate: f64,
    whole_pixels: bool,
    frame: u64,
}

impl Classic {
    pub fn new(arena: &Arena, frame_rate: f64, whole_pixels: bool) -> Self {
        let mut balls = arena.balls.clone();
        if whole_pixels {
            for ball in &mut balls {
                ball.position = truncate(ball.position);
            }
        }
        Self {
            balls,
            tally: Tally::default(),
            last_pixel: arena.far_corner() - Point::new(1.0, 1.0),
            multiplier: arena.multiplier,
            frame_rate,
            whole_pixels,
            frame: 0,
        }
    }

    pub fn time(&self) -> f64 {
        self.frame as f64 / self.frame_rate
    }

    pub fn next_time(&self) -> f64 {
        (self.frame + 1) as f64 / self.frame_rate
    }

    fn moves(&self, whole_pixels: bool) -> impl Iterator<Item = Point> {
        self.balls.iter().map(move |ball| {
            frame_move(
                ball.velocity,
                self.multiplier,
                self.frame_rate,
                whole_pixels,
            )
        })
    }

    pub fn truncates_moves(&self) -> bool {
        !self.moves(self.whole_pixels).eq(self.moves(false))
    }

    pub fn can_tunnel(&self) -> bool {
        let smallest = self
            .balls
            .iter()
            .map(|ball| ball.radius)
            .fold(f64::INFINITY, f64::min);
        let mut moves = self.moves(self.whole_pixels).zip(&self.balls);
        self.balls.len() > 1
            && moves.any(|(shift, ball)| shift.length() > 2.0 * (ball.radius + smallest))
    }

    /// The work of a frame in which no two balls touch.
    pub fn frame_work(&self) -> u64 {
        let count = self.balls.len() as u64;
        Tally::STEP + count * (count + 7) / 2
    }

    /// Runs one frame.
    pub fn step(&mut self, mut report: impl FnMut(Contact)) {
        self.frame += 1;
        let time = self.time();
        self.tally.work += self.frame_work();

        for (index, ball) in self.balls.iter_mut().enumerate() {
            ball.position += frame_move(
                ball.velocity,
                self.multiplier,
                self.frame_rate,
                self.whole_pixels,
            );

            let before = *ball;
            let touched = |wall: &Wall| before.circle().gap_to_wall(*wall, self.last_pixel) <= 0.0;
            if let Some(wall) = Wall::ALL.into_iter().find(touched) {
                ball.velocity = wall.reflect(ball.velocity, 1.0);
                self.tally.collisions += 1;
                let ball = Struck {
                    index,
                    before,
                    after: *ball,
                };
                report(Contact {
                    time,
                    ball,
                    obstacle: Obstacle::Wall(wall),
                });
            }
        }

        if self.balls.len() < FEWEST_SIFTED {
            self.test_every_pair(report);
        } else {
            self.test_near_pairs(report);
        }
    }

    fn test_every_pair(&mut self, mut report: impl FnMut(Contact)) {
        self.tally.effort += self.frame_work();
        for i in 0..self.balls.len() {
            let (circle, mut j) = (self.balls[i].circle(), i);
            let touches = |other: &Ball| touch(circle, other.circle());
            while let Some(skipped) = self.balls[j + 1..].iter().position(touches) {
                j += 1 + skipped;
                report(self.reverse(i, j));
            }
        }
    }

    /// Finds the same pairs, in the same order.
    fn test_near_pairs(&mut self, mut report: impl FnMut(Contact)) {
        let count = self.balls.len();
        let radii: f64 = self.balls.iter().map(|ball| ball.radius).sum();
        let mut sieve = Sieve::new(count, 4.0 * radii / count as f64);
        for (index, ball) in self.balls.iter().enumerate() {
            sieve.place(index, ball.circle(), Point::ZERO);
        }
        self.tally.effort += Tally::LOOK / 2 * count as u64;
        for i in 0..count {
            let circle = self.balls[i].circle();
            for j in sieve.near(i).filter(|&j| j > i) {
                self.tally.effort += 1;
                if touch(circle, self.balls[j].circle()) {
                    report(self.reverse(i, j));
                }
            }
        }
    }

    #[inline]
    fn reverse(&mut self, i: usize, j: usize) -> Contact {
        let [first, second] = reverse_both(&self.balls[i], &self.balls[j]);
        self.tally.collisions += 1;
        self.tally.work += Tally::STEP;
        self.tally.effort += Tally::STEP;
        let time = self.time();
        let mut strike = |index, after| Struck {
            index,
            before: replace(&mut self.balls[index], after),
            after,
        };
        Contact {
            time,
            ball: strike(i, first),
            obstacle: Obstacle::Ball(strike(j, second)),
        }
    }
}

/// k·v·Δt. Dividing by the rate keeps 180 a second at exactly 3 a frame; 1/60 is not a double.
pub(crate) fn frame_move(
    velocity: Point,
    multiplier: f64,
    frame_rate: f64,
    whole_pixels: bool,
) -> Point {
    let shift = velocity * multiplier / frame_rate;
    if whole_pixels { truncate(shift) } else { shift }
}

/// The squares rule out nearly every pair without a root.
fn touch(first: Circle, second: Circle) -> bool {
    let apart = first.center - second.center;
    let reach = first.radius + second.radius;
    apart.dot(apart) <= 2.0 * reach * reach && first.touches(second)
}

fn truncate(point: Point) -> Point {
    Point::new(point.x.trunc(), point.y.trunc())
}
