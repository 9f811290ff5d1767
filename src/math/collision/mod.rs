//! Distance, collision and reflection.
//!
//! Coordinates follow the screen: the origin is the top left corner and y grows downward. Only
//! [`impact`], which follows physics books, has y upward.
//!
//! ```
//! use mathslate::math::Point;
//! use mathslate::math::collision::{Arena, Ball, Method};
//!
//! // A ball 10,000 times as heavy pushes a light one against a wall: count the digits of π.
//! let light = Ball::new(Point::new(20.0, 50.0), Point::ZERO, 5.0, 1.0);
//! let heavy = Ball::new(Point::new(60.0, 50.0), Point::new(-10.0, 0.0), 10.0, 1e4);
//! let arena = Arena::new(1000.0, 100.0, vec![light, heavy]);
//! assert_eq!(arena.simulate(Method::Robust, 60.0)?.collisions, 314);
//! # Ok::<(), mathslate::math::collision::ArenaError>(())
//! ```

mod arena;
mod body;
mod bounce;
mod classic;
mod collapse;
mod cone;
mod contact;
mod corners;
mod crowd;
mod few;
mod forecast;
mod foresight;
pub mod impact;
pub(crate) mod layout;
mod no_impact;
mod playback;
mod queue;
mod recording;
mod robust;
mod shape;
mod sieve;
#[cfg(test)]
mod tests;
pub(crate) mod wrap;

pub use arena::{Arena, ArenaError, Limit, MAX_BALLS, MAX_COLLISIONS, Method};
pub(crate) use arena::{Contact, Obstacle, Struck};
pub use bounce::{Ball, energy, impulse, momentum, rebound, reflect};
pub(crate) use bounce::{Components, ContactEquation, reverse_both};
pub(crate) use classic::frame_move;
pub use contact::{Circle, Rectangle, Wall, distance};
pub(crate) use forecast::Target;
pub use playback::Playback;
pub(crate) use recording::Recording;
pub use recording::Snapshot;
pub use shape::{enclosing_circle, polygons_touch};
pub(crate) use shape::{fitted, nearest_points};
pub use wrap::wrap;
