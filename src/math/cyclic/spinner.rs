//! A spinner that adds the same step to its angle every frame, in real floating-point arithmetic.

use super::{
    float::{Format, two_to},
    normalize,
};

/// All angles are in one unit, are not negative, and are numbers that the format can hold.
#[derive(Clone, Copy, Debug)]
pub struct Spinner {
    pub format: Format,
    pub step: f64,
    /// One whole turn.
    pub turn: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub angle: f64,
    pub frames: u64,
}

/// The state after some frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub stored: f64,
    /// How far it has turned since the run began.
    pub swept: f64,
}

impl Spinner {
    /// `step` and `turn` are positive, and are rounded as a program's constants would be.
    pub fn new(format: Format, step: f64, turn: f64) -> Self {
        Self {
            format,
            step: format.round(step),
            turn: format.round(turn),
        }
    }

    pub fn after_a_frame(&self, angle: f64) -> f64 {
        self.format.add(angle, self.step)
    }

    /// What each frame really adds near `angle`: the step, rounded to whole gaps. A tie goes to
    /// the even number of gaps, at the latest from the second frame on.
    pub fn actual_step(&self, angle: f64) -> f64 {
        let gap = self.format.gap(angle.max(self.step));
        (self.step / gap).round_ties_even() * gap
    }

    /// Runs from 0 until the angle is at least `target`, or stops changing.
    ///
    /// It ends on the very angle and frame that adding step by step would. Between two powers of
    /// two every frame adds the same, so the work is a few additions for each power passed.
    pub fn jump_to(&self, target: f64) -> Jump {
        let (mut angle, mut frames) = (0.0, 0);
        while angle < target && self.after_a_frame(angle) != angle {
            let before = angle;
            angle = self.after_a_frame(angle);
            frames += 1;
            let power = self.format.power(angle);
            // A sum that was rounded on this side of the power of two has settled any tie.
            if power == self.format.power(before) {
                let gap = self.format.gap(angle);
                let in_gaps = |length: f64| (length / gap).ceil() as u64;
                let room = in_gaps(target.min(two_to(power + 1)) - angle);
                let stride = in_gaps(self.actual_step(angle));
                let skipped = room.saturating_sub(1).checked_div(stride).unwrap_or(0);
                angle += (skipped * stride) as f64 * gap;
                frames += skipped;
            }
        }
        Jump { angle, frames }
    }

    /// Where and when it stops for good.
    pub fn freeze(&self) -> Jump {
        self.jump_to(f64::INFINITY)
    }

    pub fn normalized(&self, angle: f64) -> f64 {
        // The remainder of two floats is exact, so this is what the format itself would give.
        normalize(angle, 0.0, self.turn).unwrap_or(0.0)
    }

    /// Two spinners, `frames` after both pointed where `start` does: one that does
    /// angle ← angle + step, and one that does angle ← normalize(angle + step).
    pub fn side_by_side(&self, start: f64, frames: usize) -> [Frame; 2] {
        [
            self.run(start, frames, |angle| angle),
            self.run(start, frames, |angle| self.normalized(angle)),
        ]
    }

    fn run(&self, start: f64, frames: usize, keep: impl Fn(f64) -> f64) -> Frame {
        let (mut stored, mut swept) = (keep(start), 0.0);
        for _ in 0..frames {
            let sum = self.after_a_frame(stored);
            swept += sum - stored;
            stored = keep(sum);
        }
        Frame { stored, swept }
    }

    /// How many of the fraction bits of `angle` are each worth a whole turn or more.
    pub fn bits_of_whole_turns(&self, angle: f64) -> usize {
        let leading = two_to(self.format.power(angle));
        (1..=self.format.fraction_bits())
            .take_while(|&bit| leading * two_to(-bit) >= self.turn)
            .count()
    }

    /// How many floats there are in a turn's length near `angle`.
    pub fn directions(&self, angle: f64) -> f64 {
        self.turn / self.format.gap(angle)
    }

    /// The floats in the turn that starts at `angle`, normalized, unless there are over `most`.
    pub fn directions_from(&self, angle: f64, most: usize) -> Option<Vec<f64>> {
        let next = |held: &f64| Some(held + self.format.gap(*held));
        let held: Vec<_> = std::iter::successors(Some(angle), next)
            .take_while(|held| held - angle < self.turn)
            .take(most + 1)
            .collect();
        (held.len() <= most).then(|| held.into_iter().map(|it| self.normalized(it)).collect())
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    fn frame_by_frame(step: f32, target: f32) -> Jump {
        let (mut angle, mut frames) = (0.0_f32, 0);
        while angle < target && angle + step != angle {
            angle += step;
            frames += 1;
        }
        Jump {
            angle: angle.into(),
            frames,
        }
    }

    #[test]
    fn a_jump_ends_where_every_single_frame_would() {
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..300 {
            // Steps with few bits are the ones that meet ties.
            let bits = random.u32(1..=24);
            let step = random.u32(1..1 << bits) as f32 / (1 << bits) as f32;
            let target = step * 2_f32.powf(17.0 * random.f32());
            let jump = Spinner::new(Format::Single, step.into(), 1.0).jump_to(target.into());
            assert_eq!(jump, frame_by_frame(step, target), "{step} to {target}");
        }
    }

    #[test]
    fn three_radians_a_second_freezes_after_83_hours() {
        let spinner = Spinner::new(Format::Single, 0.05, TAU);
        let freeze = spinner.freeze();
        assert_eq!(freeze, frame_by_frame(0.05, f32::INFINITY));
        assert_eq!(freeze.angle, 1_048_576.0);
        assert!((freeze.frames as f64 / 60.0 / 3600.0 - 83.7).abs() < 0.05);
        assert_eq!(spinner.actual_step(65_536.0), 0.046_875);
        assert_eq!(spinner.actual_step(262_144.0), 0.0625);
    }

    #[test]
    fn counting_stops_where_the_significant_bits_end() {
        for (format, bits) in [(Format::Single, 24), (Format::Double, 53)] {
            let freeze = Spinner::new(format, 1.0, 360.0).freeze();
            assert_eq!((freeze.angle, freeze.frames), (two_to(bits), 1 << bits));
        }
    }

    #[test]
    fn the_normalized_spinner_keeps_its_speed_where_the_other_is_frozen() {
        let spinner = Spinner::new(Format::Single, 0.05, TAU);
        let start = spinner.freeze().angle;
        let [growing, normal] = spinner.side_by_side(start, 600);
        let turn = std::f32::consts::TAU;
        let by_hand = (0..600).fold(start as f32 % turn, |angle, _| (angle + 0.05) % turn);
        assert_eq!((growing.stored, growing.swept), (start, 0.0));
        assert_eq!(normal.stored, f64::from(by_hand));
        assert!((normal.swept - 30.0).abs() < 2e-4);
    }

    #[test]
    fn nine_bits_point_in_512_directions() {
        let spinner = Spinner::new(Format::Single, 0.01, 1.0);
        assert_eq!(spinner.bits_of_whole_turns(16_384.0), 23 - 9);
        assert_eq!(spinner.directions(16_384.0), 512.0);
        let directions = spinner.directions_from(16_384.0, 512).unwrap();
        assert_eq!((directions.len(), directions[511]), (512, 511.0 / 512.0));
        assert_eq!(spinner.directions_from(16_383.0, 512), None);
    }
}
