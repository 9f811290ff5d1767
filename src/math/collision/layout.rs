//! Finding room for balls.

use std::ops::RangeInclusive;

use super::{Ball, Circle, Wall, distance};
use crate::math::Point;

/// Random places tried for each ball before the box counts as full.
const TRIES: usize = 2000;

/// What a random layout draws from. Everything in it is a whole number, so that it reads well.
#[derive(Clone, Debug)]
pub struct Scatter {
    pub seed: u64,
    pub count: usize,
    pub radii: RangeInclusive<u32>,
    /// The largest component of a velocity.
    pub speed: i32,
}

impl Scatter {
    /// Balls clear of each other and of the walls, each with a mass in proportion to its area.
    /// There are fewer than `count` if the box fills up.
    pub fn balls(&self, far_corner: Point) -> Vec<Ball> {
        let mut random = fastrand::Rng::with_seed(self.seed);
        let mut circles = Vec::new();
        let mut balls = Vec::new();
        for _ in 0..self.count {
            let radius = f64::from(random.u32(self.radii.clone()));
            let mut places = (0..TRIES).map(|_| {
                let center = Point::new(random.f64() * far_corner.x, random.f64() * far_corner.y);
                Circle::new(rounded(center, 1.0), radius)
            });
            let Some(circle) = places.find(|&circle| is_clear(circle, &circles, far_corner, 2.0))
            else {
                break;
            };
            let mut component = || f64::from(random.i32(-self.speed..=self.speed));
            let velocity = Point::new(component(), component());
            circles.push(circle);
            balls.push(Ball::new(
                circle.center,
                velocity,
                radius,
                radius * radius / 100.0,
            ));
        }
        balls
    }
}

/// Whether a circle is at least `margin` from the others and from the walls.
pub fn is_clear(circle: Circle, others: &[Circle], far_corner: Point, margin: f64) -> bool {
    let apart = |other: &Circle| {
        let (offset, reach) = (
            circle.center - other.center,
            circle.radius + other.radius + margin,
        );
        offset.dot(offset) >= reach * reach
    };
    Wall::ALL
        .iter()
        .all(|&wall| circle.gap_to_wall(wall, far_corner) >= margin)
        && others.iter().all(apart)
}

/// The nearest centre at which `circle` overlaps nothing: its own if that is clear, otherwise one
/// in whole multiples of `grid`. `None` if there is no room anywhere.
pub fn nudge_clear(
    circle: Circle,
    others: &[Circle],
    far_corner: Point,
    grid: f64,
) -> Option<Point> {
    let wanted = circle.center;
    let clear = |center| is_clear(Circle::new(center, circle.radius), others, far_corner, 0.0);
    if clear(wanted) {
        return Some(wanted);
    }
    // The centre must stay inside a smaller box and outside larger circles. The nearest such
    // point is the foot on one of their outlines, or a crossing of two. Rounding to the grid moves
    // it by less than the room added here.
    let reach = circle.radius + 0.75 * grid;
    let fences: Vec<Circle> = others
        .iter()
        .map(|other| Circle::new(other.center, other.radius + reach))
        .collect();
    let xs = [reach, far_corner.x - reach];
    let ys = [reach, far_corner.y - reach];

    let mut places = vec![far_corner / 2.0];
    places.extend(xs.map(|x| Point::new(x, wanted.y)));
    places.extend(ys.map(|y| Point::new(wanted.x, y)));
    places.extend(xs.iter().flat_map(|&x| ys.map(|y| Point::new(x, y))));
    for (index, &fence) in fences.iter().enumerate() {
        let Circle { center, radius } = fence;
        let outward = (wanted - center)
            .direction()
            .unwrap_or(Point::new(1.0, 0.0));
        places.push(center + outward * radius);
        for x in xs {
            places.extend(
                half_chords(radius, x - center.x).map(|half| Point::new(x, center.y + half)),
            );
        }
        for y in ys {
            places.extend(
                half_chords(radius, y - center.y).map(|half| Point::new(center.x + half, y)),
            );
        }
        places.extend(
            fences[..index]
                .iter()
                .flat_map(|&other| crossings(fence, other)),
        );
    }
    let mut places: Vec<(f64, Point)> = places
        .into_iter()
        .map(|place| (distance(wanted, place), rounded(place, grid)))
        .collect();
    places.sort_by(|a, b| a.0.total_cmp(&b.0));
    places
        .into_iter()
        .map(|(_, place)| place)
        .find(|&place| clear(place))
}

/// How far along a line, each way, a circle crosses it when its centre is `offset` away.
fn half_chords(radius: f64, offset: f64) -> impl Iterator<Item = f64> {
    let half = (offset.abs() <= radius).then(|| (radius * radius - offset * offset).sqrt());
    half.into_iter().flat_map(|half| [half, -half])
}

fn crossings(first: Circle, second: Circle) -> impl Iterator<Item = Point> {
    let apart = second.center - first.center;
    let length = apart.dot(apart).sqrt();
    // With one centre this is not finite, and there are no chords.
    let along = (length * length + first.radius.powi(2) - second.radius.powi(2)) / (2.0 * length);
    half_chords(first.radius, along)
        .map(move |half| first.center + (apart * along + apart.perpendicular() * half) / length)
}

fn rounded(point: Point, grid: f64) -> Point {
    // Dividing by a whole number gives 0.3 where multiplying by 0.1 gives 0.30000000000000004.
    let per_unit = grid.recip();
    Point::new((point.x * per_unit).round(), (point.y * per_unit).round()) / per_unit
}
