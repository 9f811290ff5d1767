//! What goes wrong when a rate of turning is normalized as if it were an angle. In degrees.

use super::normalize;

pub const TURN: f64 = 360.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    Velocity,
    /// Starting from rest.
    Acceleration,
}

impl Rate {
    /// The angle turned after `time`: ωt or ½αt².
    pub fn angle(self, rate: f64, time: f64) -> f64 {
        match self {
            Self::Velocity => rate * time,
            Self::Acceleration => 0.5 * rate * time * time,
        }
    }

    /// When a wheel completes its `count`th turn, either way round. One at rest never does.
    pub fn time_of_turn(self, rate: f64, count: u32) -> Option<f64> {
        let quotient = TURN * f64::from(count) / rate.abs();
        let time = match self {
            Self::Velocity => quotient,
            Self::Acceleration => (2.0 * quotient).sqrt(),
        };
        time.is_finite().then_some(time)
    }

    /// The `count`th time after the start at which wheels with these rates point the same way.
    /// With equal rates they always do, and there is none.
    pub fn meeting(self, rates: [f64; 2], count: u32) -> Option<f64> {
        self.time_of_turn(rates[0] - rates[1], count)
    }
}

/// Where a wheel points, in [0, 360).
pub fn direction(angle: f64) -> f64 {
    normalize(angle, 0.0, TURN).unwrap_or(0.0)
}

/// The angle between two directions, from 0 to 180.
pub fn apart(first: f64, second: f64) -> f64 {
    normalize(first - second, -TURN / 2.0, TURN / 2.0).map_or(0.0, f64::abs)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn apart_at(rate: Rate, time: f64) -> f64 {
        apart(rate.angle(540.0, time), rate.angle(180.0, time))
    }

    #[test]
    fn the_wheels_agree_each_whole_second_and_nowhere_between() {
        for eighths in 1..=40 {
            let agree = apart_at(Rate::Velocity, f64::from(eighths) / 8.0) == 0.0;
            assert_eq!(agree, eighths % 8 == 0);
        }
        assert_eq!(Rate::Velocity.meeting([540.0, 180.0], 3), Some(3.0));
        assert_eq!(Rate::Velocity.meeting([180.0, 180.0], 1), None);
    }

    #[test]
    fn accelerating_wheels_are_half_a_turn_apart_after_a_second() {
        assert_eq!(apart_at(Rate::Acceleration, 1.0), 180.0);
        assert_eq!(Rate::Acceleration.meeting([540.0, 180.0], 2), Some(2.0));
        assert_eq!(apart_at(Rate::Acceleration, 2.0), 0.0);
    }
}
