//! The speed of the arena. The items counted are collisions.

use divan::{Bencher, counter::ItemsCount};
use mathslate::math::Point;
use mathslate::math::collision::{Arena, Ball, Method, Playback};

fn main() {
    divan::main();
}

/// Balls on a grid that cover a tenth of a square box, with random velocities.
fn gas(count: u32) -> Arena {
    let across = f64::from(count).sqrt().ceil() as u32;
    let mut random = fastrand::Rng::with_seed(1);
    let ball = |index: u32| {
        let cell = Point::new(
            f64::from(index % across) + 0.5,
            f64::from(index / across) + 0.5,
        );
        let velocity = Point::new(random.f64() - 0.5, random.f64() - 0.5) * 360.0;
        Ball::new(cell * 50.0, velocity, 9.0, 1.0 + random.f64())
    };
    let side = 50.0 * f64::from(across);
    Arena::new(side, side, (0..count).map(ball).collect())
}

fn run(bencher: Bencher, arena: &Arena, method: Method, seconds: f64) {
    let collisions = || arena.simulate(method, seconds).unwrap().collisions;
    bencher
        .counter(ItemsCount::new(collisions()))
        .bench(collisions);
}

#[divan::bench(args = [5, 50, 200, 500], sample_count = 10)]
fn elastic_gas(bencher: Bencher, balls: u32) {
    run(
        bencher,
        &gas(balls),
        Method::Robust,
        50_000.0 / f64::from(balls),
    );
}

/// Radii from 1 to 24, with masses by area.
#[divan::bench(args = [50, 500], sample_count = 10)]
fn mixed_gas(bencher: Bencher, balls: u32) {
    let (mut arena, mut random) = (gas(balls), fastrand::Rng::with_seed(2));
    for ball in &mut arena.balls {
        ball.radius = 24_f64.powf(random.f64());
        ball.mass = ball.radius * ball.radius;
    }
    run(bencher, &arena, Method::Robust, 25_000.0 / f64::from(balls));
}

#[divan::bench(sample_count = 10)]
fn collapsing_gas(bencher: Bencher) {
    let mut arena = gas(200);
    arena.restitution = 0.0;
    run(bencher, &arena, Method::Robust, 3600.0);
}

#[divan::bench(sample_count = 10)]
fn counting_pi(bencher: Bencher) {
    let light = Ball::new(Point::new(20.0, 50.0), Point::ZERO, 5.0, 1.0);
    let heavy = Ball::new(Point::new(60.0, 50.0), Point::new(-10.0, 0.0), 10.0, 1e10);
    run(
        bencher,
        &Arena::new(1000.0, 100.0, vec![light, heavy]),
        Method::Robust,
        20.0,
    );
}

#[divan::bench(args = [50, 500], sample_count = 10)]
fn classic_gas(bencher: Bencher, balls: u32) {
    run(
        bencher,
        &gas(balls),
        Method::Classic {
            frame_rate: 60.0,
            whole_pixels: false,
        },
        3000.0 / f64::from(balls),
    );
}

/// One frame of 500 balls, two minutes into the run, played forward and backward.
#[divan::bench(args = [1.0, -1.0], sample_count = 600, sample_size = 1)]
fn frame_of_500_balls(bencher: Bencher, direction: f64) {
    let mut playback = Playback::new(&gas(500), Method::Robust).unwrap();
    let mut time = 120.0;
    playback.seek(time, u64::MAX);
    bencher.bench_local(|| {
        time += direction / 60.0;
        playback.seek(time, u64::MAX)
    });
}
