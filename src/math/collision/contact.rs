//! Distance, and whether circles touch each other or a wall.

use crate::math::Point;

/// D = √(Δx² + Δy²), without overflow or underflow in the squares.
pub fn distance(from: Point, to: Point) -> f64 {
    (to - from).length()
}

/// A circle, with its inside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// The centre.
    pub center: Point,
    /// The radius.
    pub radius: f64,
}

impl Circle {
    /// The circle of `radius` around `center`.
    pub const fn new(center: Point, radius: f64) -> Self {
        Self { center, radius }
    }

    /// D − (r₁ + r₂): the space between the two rims, negative where the circles overlap.
    pub fn gap(self, other: Self) -> f64 {
        distance(self.center, other.center) - (self.radius + other.radius)
    }

    /// Whether D − (r₁ + r₂) ≤ 0. Circles that share a single point touch.
    pub fn touches(self, other: Self) -> bool {
        self.gap(other) <= 0.0
    }

    /// The space between the rim and one wall of the box from the origin to `far_corner`: zero or
    /// less on contact. The far corner is (W, H) for a continuous box, and (W − 1, H − 1) for a
    /// canvas of pixels.
    pub fn gap_to_wall(self, wall: Wall, far_corner: Point) -> f64 {
        match wall {
            Wall::Left => self.center.x - self.radius,
            Wall::Right => (far_corner.x - self.radius) - self.center.x,
            Wall::Top => self.center.y - self.radius,
            Wall::Bottom => (far_corner.y - self.radius) - self.center.y,
        }
    }

    /// Whether the whole circle is beyond one of the walls.
    pub(crate) fn has_escaped(self, far_corner: Point) -> bool {
        Wall::ALL
            .iter()
            .any(|&wall| self.gap_to_wall(wall, far_corner) < -2.0 * self.radius)
    }
}

/// A side of the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wall {
    /// At x = 0.
    Left,
    /// At the largest x.
    Right,
    /// At y = 0.
    Top,
    /// At the largest y.
    Bottom,
}

impl Wall {
    /// The four walls, in the order in which the classic simulation tests them.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Top, Self::Bottom];

    /// The unit normal, which points into the box.
    pub const fn normal(self) -> Point {
        match self {
            Self::Left => Point::new(1.0, 0.0),
            Self::Right => Point::new(-1.0, 0.0),
            Self::Top => Point::new(0.0, 1.0),
            Self::Bottom => Point::new(0.0, -1.0),
        }
    }

    /// Reflection off this wall. It changes one component only, so the other is never rounded.
    pub(crate) fn reflect(self, velocity: Point, restitution: f64) -> Point {
        match self {
            Self::Left | Self::Right => Point::new(0.0 - restitution * velocity.x, velocity.y),
            Self::Top | Self::Bottom => Point::new(velocity.x, 0.0 - restitution * velocity.y),
        }
    }
}
