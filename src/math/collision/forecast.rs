//! What a ball will meet next, and when.

use super::{Ball, Wall};
use crate::math::Point;

/// A closing speed under this share of the speeds that it is the difference of is only rounding.
const SPEED_NOISE: f64 = 4.0 * f64::EPSILON;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Nothing,
    Wall(Wall),
    Ball(usize),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    /// In seconds at a multiplier of 1.
    pub wait: f64,
    pub target: Target,
}

/// What a forecast depends on, beside the balls.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    pub far_corner: Point,
    pub contact_gap: f64,
    /// The number of each ball's last collision, from 1. Balls that share it were in the same one.
    pub last_hits: Vec<u64>,
}

impl Forecast {
    pub const NOTHING: Self = Self {
        wait: f64::INFINITY,
        target: Target::Nothing,
    };
}

impl Setting {
    #[inline]
    pub fn forecast_at_walls(&self, ball: &Ball) -> Forecast {
        let mut first = Forecast::NOTHING;
        let side = if ball.velocity.x < 0.0 {
            Wall::Left
        } else {
            Wall::Right
        };
        let end = if ball.velocity.y < 0.0 {
            Wall::Top
        } else {
            Wall::Bottom
        };
        for (wall, speed) in [(side, ball.velocity.x.abs()), (end, ball.velocity.y.abs())] {
            let wait = ball.circle().gap_to_wall(wall, self.far_corner).max(0.0) / speed;
            if speed > 0.0 && wait < first.wait {
                first = Forecast {
                    wait,
                    target: Target::Wall(wall),
                };
            }
        }
        first
    }

    /// The `first` forecast so far, unless the ball meets one of the `others` sooner.
    #[inline]
    pub fn forecast_among(
        &self,
        (index, ball): (usize, Ball),
        others: impl Iterator<Item = (usize, Ball)>,
        mut first: Forecast,
    ) -> Forecast {
        for (other, other_ball) in others {
            if let Some(wait) = wait_for_contact(&ball, &other_ball)
                && wait < first.wait
                && !self.just_parted((index, &ball), (other, &other_ball))
            {
                first = Forecast {
                    wait,
                    target: Target::Ball(other),
                };
            }
        }
        first
    }

    /// Two balls that their last collision left in contact cannot meet again until something else
    /// strikes one of them, whatever rounding has made of their closing speed.
    #[inline]
    fn just_parted(&self, (i, first): (usize, &Ball), (j, second): (usize, &Ball)) -> bool {
        self.last_hits[i] == self.last_hits[j]
            && self.last_hits[i] > 0
            && first.circle().gap(second.circle()) <= self.contact_gap
    }
}

/// The first root of |Δp + Δv·t| = r₁ + r₂, or 0 for balls that overlap, if the balls approach.
#[inline]
fn wait_for_contact(first: &Ball, second: &Ball) -> Option<f64> {
    let apart = first.position - second.position;
    let drift = first.velocity - second.velocity;
    let reach = first.radius + second.radius;
    let closing = -apart.dot(drift);
    // b² − ac in a form that does not cancel when the balls are far apart.
    let aside = apart.cross(drift);
    let discriminant = drift.dot(drift) * reach * reach - aside * aside;
    // One test for both: the sign of `closing` alone is a branch that cannot be predicted.
    if (if closing < discriminant {
        closing
    } else {
        discriminant
    }) <= 0.0
    {
        return None;
    }
    let speeds = (apart.x * first.velocity.x).abs()
        + (apart.x * second.velocity.x).abs()
        + (apart.y * first.velocity.y).abs()
        + (apart.y * second.velocity.y).abs();
    let excess = (apart.dot(apart) - reach * reach).max(0.0);
    (closing > SPEED_NOISE * speeds).then(|| excess / (closing + discriminant.sqrt()))
}
