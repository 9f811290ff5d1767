//! The classic simulation: move, then test, once a frame.

use super::arena::{Struck, Tally};
use super::{Arena, Ball, Contact, Obstacle, Wall, reverse_both};
use crate::math::Point;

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

    /// Runs one frame.
    pub fn step(&mut self, mut report: impl FnMut(Contact)) {
        self.frame += 1;
        let time = self.time();
        let count = self.balls.len();
        self.tally.work += Tally::STEP + (count * (count + 7) / 2) as u64;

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

        for i in 0..count {
            let (head, rest) = self.balls.split_at_mut(i + 1);
            let first = &mut head[i];
            for (offset, second) in rest.iter_mut().enumerate() {
                if !touch(first, second) {
                    continue;
                }
                let after = reverse_both(first, second);
                let ball = Struck {
                    index: i,
                    before: *first,
                    after: after[0],
                };
                let other = Struck {
                    index: i + 1 + offset,
                    before: *second,
                    after: after[1],
                };
                [*first, *second] = after;
                self.tally.collisions += 1;
                self.tally.work += Tally::STEP;
                report(Contact {
                    time,
                    ball,
                    obstacle: Obstacle::Ball(other),
                });
            }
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
fn touch(first: &Ball, second: &Ball) -> bool {
    let apart = first.position - second.position;
    let reach = first.radius + second.radius;
    apart.dot(apart) <= 2.0 * reach * reach && first.circle().touches(second.circle())
}

fn truncate(point: Point) -> Point {
    Point::new(point.x.trunc(), point.y.trunc())
}
