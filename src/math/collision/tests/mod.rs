mod classic;
mod collapse;
mod crowd;
mod foresight;
mod geometry;
mod impact;
mod playback;
mod robust;

use super::layout::Scatter;
use super::{Arena, Ball, Method, Snapshot, Wall};
use crate::math::Point;

const CLASSIC: Method = Method::Classic {
    frame_rate: 60.0,
    whole_pixels: false,
};

fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

fn ball(position: [f64; 2], velocity: [f64; 2], radius: f64, mass: f64) -> Ball {
    Ball::new(point(position), point(velocity), radius, mass)
}

fn arena(size: [f64; 2], restitution: f64, balls: impl IntoIterator<Item = Ball>) -> Arena {
    Arena {
        restitution,
        ..Arena::new(size[0], size[1], balls.into_iter().collect())
    }
}

fn gas(count: usize, restitution: f64, seed: u64) -> Arena {
    let scatter = Scatter {
        seed,
        count,
        radii: 6..=14,
        speed: 180,
    };
    arena(
        [400.0, 300.0],
        restitution,
        scatter.balls(Point::new(400.0, 300.0)),
    )
}

fn robust(arena: &Arena, time: f64) -> Snapshot {
    let snapshot = arena.simulate(Method::Robust, time).unwrap();
    assert_eq!(snapshot.limit, None);
    snapshot
}

/// How far the worst ball is inside a wall or another ball.
fn deepest_overlap(arena: &Arena, balls: &[Ball]) -> f64 {
    let mut least_gap = 0.0_f64;
    for (index, ball) in balls.iter().enumerate() {
        assert!(ball.position.is_finite() && ball.velocity.is_finite());
        let walls = Wall::ALL.map(|wall| ball.circle().gap_to_wall(wall, arena.far_corner()));
        let others = balls[..index]
            .iter()
            .map(|other| ball.circle().gap(other.circle()));
        least_gap = others.chain(walls).fold(least_gap, f64::min);
    }
    -least_gap
}

#[track_caller]
fn assert_near(found: Point, expected: [f64; 2], tolerance: f64) {
    assert!(
        (found - point(expected)).length() <= tolerance,
        "{found:?} is not {expected:?}"
    );
}
