//! The parabola with the same ends and sag, which a rope is often mistaken for.

use super::Curve;
use crate::math::Point;

/// Fine enough to tell the gap's two humps apart on the slackest rope.
const SCAN_PIECES: usize = 256;

/// Each narrows the search by a third; the gap is flat at its top, so this gives every digit.
const NARROWINGS: usize = 48;

/// The parabola at one place along the span.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ParabolaSample {
    pub point: Point,
    /// How far it lies above the rope.
    pub gap: f64,
}

impl Curve {
    /// The parabola at `fraction` of the span.
    pub(crate) fn parabola_sample(&self, fraction: f64) -> ParabolaSample {
        let depth = 4.0 * self.sag() * fraction * (1.0 - fraction);
        let on_chord = self.rope.left.toward(self.rope.right, fraction);
        ParabolaSample {
            point: on_chord - Point::new(0.0, depth),
            gap: self.depth(fraction) - depth,
        }
    }

    /// The parabola where it is farthest from the rope.
    pub(crate) fn widest_parabola_gap(&self) -> ParabolaSample {
        let size = |fraction: f64| self.parabola_sample(fraction).gap.abs();
        let piece = 1.0 / SCAN_PIECES as f64;
        let (best, _) = (1..SCAN_PIECES)
            .map(|index| index as f64 * piece)
            .map(|fraction| (fraction, size(fraction)))
            .fold(
                (0.5, 0.0),
                |best, next| if next.1 > best.1 { next } else { best },
            );
        let (mut low, mut high) = (best - piece, best + piece);
        for _ in 0..NARROWINGS {
            let third = (high - low) / 3.0;
            if size(low + third) < size(high - third) {
                low += third;
            } else {
                high -= third;
            }
        }
        self.parabola_sample(f64::midpoint(low, high))
    }
}
