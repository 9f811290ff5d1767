//! Motion on a screen whose opposite edges are joined.

use super::{Circle, Wall};
use crate::math::{Point, cyclic};

/// (x mod W, y mod H), by [`cyclic::normalize`] on each axis: always on a screen of that `size`,
/// whichever edge the position left by.
///
/// # Errors
///
/// If a number is not finite, or a side is not positive.
pub fn wrap(position: Point, size: Point) -> Result<Point, cyclic::Error> {
    Ok(Point::new(
        cyclic::normalize(position.x, 0.0, size.x)?,
        cyclic::normalize(position.y, 0.0, size.y)?,
    ))
}

/// (x % W, y % H): what leaves by the left or the top stays off the screen.
pub(crate) fn wrap_keeping_sign(position: Point, size: Point) -> Point {
    Point::new(position.x % size.x, position.y % size.y)
}

/// p + k·v·t.
pub(crate) fn travel(start: Point, velocity: Point, multiplier: f64, time: f64) -> Point {
    start + velocity * (multiplier * time)
}

/// The whole screens, across and down, that wrapping took off a position.
pub(crate) fn laps(position: Point, wrapped: Point, size: Point) -> Point {
    let removed = position - wrapped;
    Point::new((removed.x / size.x).round(), (removed.y / size.y).round())
}

/// A straight path cut at every edge of the tiling, each piece moved as `wrap` moves its middle.
/// There is a piece for every screen crossed, so the caller keeps the path short.
pub(crate) fn wrapped_pieces(
    from: Point,
    to: Point,
    size: Point,
    wrap: impl Fn(Point) -> Point,
) -> Vec<[Point; 2]> {
    let mut cuts = vec![0.0, 1.0];
    for (start, end, side) in [(from.x, to.x, size.x), (from.y, to.y, size.y)] {
        let first = (start.min(end) / side).floor() as i64 + 1;
        let beyond = (start.max(end) / side).ceil() as i64;
        cuts.extend((first..beyond).map(|edge| (edge as f64 * side - start) / (end - start)));
    }
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let piece = |ends: &[f64]| {
        let middle = from.toward(to, f64::midpoint(ends[0], ends[1]));
        [ends[0], ends[1]].map(|cut| from.toward(to, cut) - (middle - wrap(middle)))
    };
    cuts.windows(2).map(piece).collect()
}

/// The part of a polygon that is on the screen: it is cut at one edge after another.
pub(crate) fn on_screen(polygon: &[Point], size: Point) -> Vec<Point> {
    Wall::ALL.iter().fold(polygon.to_vec(), |corners, &wall| {
        let inside = |point| Circle::new(point, 0.0).gap_to_wall(wall, size);
        let mut kept = Vec::new();
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if inside(from) > 0.0 {
                kept.push(from);
            }
            if (inside(from) > 0.0) != (inside(to) > 0.0) {
                kept.push(from.toward(to, inside(from) / (inside(from) - inside(to))));
            }
        }
        kept
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Point = Point::new(400.0, 300.0);

    #[test]
    fn only_the_floored_modulo_comes_back_from_the_left() {
        let gone = travel(Point::new(50.0, 100.0), Point::new(40.0, -100.0), -2.0, 1.0);
        let back = wrap(gone, SCREEN).unwrap();
        assert_eq!(back, Point::new(370.0, 0.0));
        assert_eq!(laps(gone, back, SCREEN), Point::new(-1.0, 1.0));
        assert_eq!(wrap_keeping_sign(gone, SCREEN), Point::new(-30.0, 0.0));
        assert!(wrap(gone, Point::ZERO).is_err());
    }

    #[test]
    fn a_shape_is_cut_at_the_edge() {
        let points = |list: &[[f64; 2]]| -> Vec<Point> {
            list.iter().map(|&[x, y]| Point::new(x, y)).collect()
        };
        let shape = points(&[[390.0, 10.0], [410.0, 20.0], [390.0, 30.0]]);
        let kept = points(&[[390.0, 10.0], [400.0, 15.0], [400.0, 25.0], [390.0, 30.0]]);
        assert_eq!(on_screen(&shape, SCREEN), kept);
        assert_eq!(on_screen(&shape, SCREEN / 2.0), []);
    }

    #[test]
    fn a_path_is_cut_where_it_leaves() {
        let (from, to) = (Point::new(100.0, 100.0), Point::new(-300.0, 500.0));
        let pieces = wrapped_pieces(from, to, SCREEN, |at| wrap(at, SCREEN).unwrap());
        let ends = [
            [100.0, 100.0, 0.0, 200.0],
            [400.0, 200.0, 300.0, 300.0],
            [300.0, 0.0, 100.0, 200.0],
        ];
        assert_eq!(
            pieces,
            ends.map(|[a, b, c, d]| [Point::new(a, b), Point::new(c, d)])
        );
    }
}
