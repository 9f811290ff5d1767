//! The shapes of the rocket and the asteroid.

use crate::math::Point;
use crate::math::collision::{Circle, fitted};

/// The corners of a shape, in order and at any scale.
pub struct Outline(&'static [[f64; 2]]);

/// It points toward +x.
#[rustfmt::skip]
pub const ROCKET: Outline = Outline(&[
    [10.0, 0.0], [7.5, 1.8], [4.0, 2.7], [-3.5, 2.7], [-7.0, 5.2], [-9.5, 5.2], [-7.5, 1.8],
    [-8.5, 1.3], [-8.5, -1.3], [-7.5, -1.8], [-9.5, -5.2], [-7.0, -5.2], [-3.5, -2.7],
    [4.0, -2.7], [7.5, -1.8],
]);

#[rustfmt::skip]
pub const ASTEROID: Outline = Outline(&[
    [10.0, 1.0], [6.5, 4.0], [5.5, 7.5], [0.5, 6.5], [-4.5, 9.0], [-8.0, 4.5], [-7.5, 0.0],
    [-3.5, -2.0], [-3.5, -6.5], [-1.0, -10.0], [4.0, -7.0], [7.5, -4.5],
]);

impl Outline {
    /// The shape turned by `degrees`, with `circle` as its smallest enclosing circle.
    pub fn inside(&self, circle: Circle, degrees: f64) -> Vec<Point> {
        let corners: Vec<Point> = self.0.iter().map(|&[x, y]| Point::new(x, y)).collect();
        fitted(&corners, circle, degrees)
    }
}
