//! Cutting lines and polygons to the view, in doubles. A line that runs far out of view would
//! overflow screen coordinates, and be cut into dashes all the way.

use crate::math::Point;
use crate::scene::Bounds;

/// One side of the bounds.
#[derive(Clone, Copy)]
struct Edge {
    vertical: bool,
    at: f64,
    /// +1 if what is kept lies above `at`, and −1 if below.
    inward: f64,
}

impl Edge {
    fn all(bounds: Bounds) -> [Self; 4] {
        [
            (true, bounds.min.x, 1.0),
            (true, bounds.max.x, -1.0),
            (false, bounds.min.y, 1.0),
            (false, bounds.max.y, -1.0),
        ]
        .map(|(vertical, at, inward)| Self {
            vertical,
            at,
            inward,
        })
    }

    /// Halved, so that the difference of two depths cannot overflow.
    fn depth(self, point: Point) -> f64 {
        (if self.vertical { point.x } else { point.y } / 2.0 - self.at / 2.0) * self.inward
    }

    fn keeps(self, point: Point) -> bool {
        self.depth(point) >= 0.0
    }

    fn crossing(self, first: Point, second: Point) -> Point {
        // Measured from the nearer end, the crossing keeps that end's precision.
        let (near, far) = if self.depth(first).abs() < self.depth(second).abs() {
            (first, second)
        } else {
            (second, first)
        };
        let fraction = self.depth(near) / (self.depth(near) - self.depth(far));
        let point = near + (far * fraction - near * fraction);
        if self.vertical {
            Point::new(self.at, point.y)
        } else {
            Point::new(point.x, self.at)
        }
    }
}

fn segment(mut from: Point, mut to: Point, bounds: Bounds) -> Option<[Point; 2]> {
    for edge in Edge::all(bounds) {
        match (edge.keeps(from), edge.keeps(to)) {
            (true, true) => {}
            (false, false) => return None,
            (true, false) => to = edge.crossing(from, to),
            (false, true) => from = edge.crossing(from, to),
        }
    }
    (from.is_finite() && to.is_finite()).then_some([from, to])
}

/// The stretches of a line that lie inside the bounds. A point that is not finite breaks the line.
pub fn runs(points: &[Point], bounds: Bounds) -> Vec<Vec<Point>> {
    if points.len() > 1 && points.iter().all(|at| bounds.contains(*at)) {
        return vec![points.to_vec()];
    }
    let mut runs: Vec<Vec<Point>> = Vec::new();
    let finite = points
        .windows(2)
        .filter(|pair| pair[0].is_finite() && pair[1].is_finite());
    for [from, to] in finite.filter_map(|pair| segment(pair[0], pair[1], bounds)) {
        match runs.last_mut() {
            Some(run) if run.last() == Some(&from) => run.push(to),
            _ => runs.push(vec![from, to]),
        }
    }
    runs
}

/// The part of a polygon inside the bounds, by Sutherland and Hodgman's method.
pub fn polygon(corners: &[Point], bounds: Bounds) -> Vec<Point> {
    let mut corners: Vec<_> = corners
        .iter()
        .copied()
        .filter(|at| at.is_finite())
        .collect();
    for edge in Edge::all(bounds) {
        if corners.iter().all(|at| edge.keeps(*at)) {
            continue;
        }
        let mut kept = Vec::with_capacity(corners.len() + 2);
        for (&corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if edge.keeps(corner) {
                kept.push(corner);
            }
            if edge.keeps(corner) != edge.keeps(next) {
                kept.push(edge.crossing(corner, next));
            }
        }
        corners = kept;
    }
    corners
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points<const N: usize>(pairs: [(f64, f64); N]) -> Vec<Point> {
        pairs.map(|(x, y)| Point::new(x, y)).to_vec()
    }

    fn unit_square() -> Bounds {
        Bounds::new([0.0, 1.0], [0.0, 1.0])
    }

    #[test]
    fn a_line_that_leaves_and_returns_is_two_runs() {
        let line = points([(0.25, 0.5), (0.25, 1e300), (0.75, 1e300), (0.75, 0.5)]);
        let expected = [
            points([(0.25, 0.5), (0.25, 1.0)]),
            points([(0.75, 1.0), (0.75, 0.5)]),
        ];
        assert_eq!(runs(&line, unit_square()), expected);
    }

    #[test]
    fn a_gap_keeps_its_neighbours() {
        let line = points([
            (0.0, 0.0),
            (0.1, 0.1),
            (f64::NAN, 0.0),
            (0.5, 0.5),
            (0.6, 0.6),
        ]);
        assert_eq!(runs(&line, unit_square()), [&line[..2], &line[3..]]);
    }

    #[test]
    fn a_polygon_around_the_view_becomes_the_view() {
        let clipped = polygon(
            &Bounds::new([-1e9, 1e9], [-1e9, 1e9]).corners(),
            unit_square(),
        );
        assert_eq!(clipped.len(), 4);
        assert!(
            unit_square()
                .corners()
                .iter()
                .all(|corner| clipped.contains(corner))
        );
    }
}
