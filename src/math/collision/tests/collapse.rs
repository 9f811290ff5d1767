use super::crowd::crowded;
use super::*;
use crate::math::collision::cone::{Face, Summing, project};
use crate::math::collision::{Playback, energy, momentum};

fn row(count: u32, spacing: f64) -> impl Iterator<Item = Ball> {
    (0..count).map(move |n| {
        let speed = if n == 0 { 1.0 } else { 0.0 };
        ball(
            [100.0 + spacing * f64::from(n), 500.0],
            [speed, 0.0],
            1.0,
            1.0,
        )
    })
}

#[test]
fn a_row_ends_at_the_speed_of_its_centre_of_mass() {
    for (count, restitution, spacing) in [
        (3, 0.05, 5.0),
        (3, 0.0, 5.0),
        (3, 0.05, 2.0),
        (20, 0.0, 3.0),
        (20, 0.5, 2.0),
    ] {
        let arena = arena([1000.0, 1000.0], restitution, row(count, spacing));
        for arena in [crowded(&arena), arena] {
            let balls = &robust(&arena, 1000.0).balls[..count as usize];
            for ball in balls {
                assert_near(ball.velocity, [1.0 / f64::from(count), 0.0], 1e-13);
            }
            assert!(deepest_overlap(&arena, balls) < 1e-10);
        }
    }
}

#[test]
fn a_row_that_does_not_collapse_keeps_its_bounces() {
    // With e = 1/2, three hits, worked in fractions, leave 13/64, 15/64 and 9/16.
    let end = robust(&arena([1000.0, 1000.0], 0.5, row(3, 2.0)), 10.0);
    let speeds: Vec<f64> = end.balls.iter().map(|ball| ball.velocity.x).collect();
    assert_eq!(speeds, [13.0 / 64.0, 15.0 / 64.0, 9.0 / 16.0]);
    assert_eq!((end.collisions, end.collapses), (3, 0));
}

#[test]
fn a_collapse_has_no_friction() {
    let mut balls: Vec<Ball> = row(3, 2.0).collect();
    balls[1].velocity.y = 2.0;
    let end = robust(&arena([1000.0, 1000.0], 0.0, balls), 10.0);
    assert_eq!(end.collapses, 1);
    assert_near(end.balls[0].velocity, [1.0 / 3.0, 0.0], 1e-14);
    assert_near(end.balls[1].velocity, [1.0 / 3.0, 2.0], 1e-14);
}

#[test]
fn a_light_ball_stops_a_heavy_one_against_a_wall() {
    for restitution in [0.0, 0.5, 0.99] {
        let balls = [
            ball([20.0, 50.0], [0.0, 0.0], 5.0, 1e-3),
            ball([60.0, 50.0], [-10.0, 0.0], 10.0, 1e12),
        ];
        let few = arena([1000.0, 100.0], restitution, balls);
        for end in [crowded(&few), few].map(|arena| robust(&arena, 3600.0)) {
            assert_near(end.balls[0].position, [5.0, 50.0], 1e-6);
            assert_near(end.balls[1].position, [20.0, 50.0], 1e-6);
            assert_near(end.balls[1].velocity, [0.0, 0.0], 1e-12);
        }
    }
}

#[test]
fn a_light_ball_carries_momentum_between_two_heavy_ones() {
    let balls = [(20.0, 3.0, 1e12), (40.0, 0.0, 1.0), (60.0, -1.0, 1e12)]
        .map(|(x, speed, mass)| ball([x, 50.0], [speed, 0.0], 5.0, mass));
    let end = robust(&arena([1000.0, 100.0], 0.3, balls), 100.0);
    for ball in &end.balls {
        assert_near(ball.velocity, [2e12 / (2e12 + 1.0), 0.0], 1e-13);
    }
}

#[test]
fn a_box_packed_tight_comes_to_rest() {
    let balls = (0..36).map(|n| {
        let place = [n % 6, n / 6].map(|cell| 5.0 + 10.0 * f64::from(cell));
        ball(
            place,
            [f64::from(n * 7 % 11 - 5), f64::from(n * 5 % 13 - 6)],
            5.0,
            1.0,
        )
    });
    let packed = arena([60.0, 60.0], 0.3, balls);
    let end = robust(&packed, 3600.0);
    assert!(energy(&end.balls) < 1e-24);
    assert!(deepest_overlap(&packed, &end.balls) < 1e-9);
}

#[test]
fn a_cluster_too_large_to_solve_moves_as_one() {
    const MANY: u32 = 500;
    let balls = (0..MANY).map(|n| {
        ball(
            [100.0 + 2.0 * f64::from(n), 50.0],
            [f64::from(MANY - n), 0.0],
            1.0,
            1.0,
        )
    });
    let end = robust(&arena([5000.0, 100.0], 0.0, balls), 1.0);
    for ball in &end.balls {
        assert_near(ball.velocity, [f64::from(MANY + 1) / 2.0, 0.0], 1e-10);
    }
}

#[test]
fn an_imploding_crowd_keeps_its_momentum() {
    for seed in 0..4 {
        let mut crowd = gas(40, 0.0, seed);
        (crowd.width, crowd.height) = (10_000.0, 10_000.0);
        for ball in &mut crowd.balls {
            ball.velocity = Point::new(230.0, 150.0) - ball.position;
            ball.position += Point::new(5000.0, 5000.0);
        }
        let end = robust(&crowd, 10.0);
        assert!(end.collapses > 0);
        let scale: f64 = crowd
            .balls
            .iter()
            .map(|ball| ball.mass * ball.velocity.length())
            .sum();
        assert_near(
            momentum(&end.balls) - momentum(&crowd.balls),
            [0.0, 0.0],
            1e-13 * scale,
        );
        assert!(deepest_overlap(&crowd, &end.balls) < 1e-9);
    }
}

#[test]
fn a_cooling_gas_never_overlaps_or_gains_energy() {
    for (seed, restitution) in (0..).zip([0.0, 0.0, 0.05, 0.3, 0.6]) {
        let mut gas = gas(30, restitution, seed);
        let mut random = fastrand::Rng::with_seed(seed);
        for ball in gas.balls.iter_mut().filter(|_| seed % 2 == 1) {
            ball.mass = 1e12_f64.powf(random.f64());
        }
        let mut playback = Playback::new(&gas, Method::Robust).unwrap();
        let mut before = energy(&gas.balls);
        for n in 1..=60 {
            let now = playback.seek(f64::from(n * n), u64::MAX);
            assert_eq!(now.limit, None);
            assert!(deepest_overlap(&gas, &now.balls) < 1e-9);
            assert!(energy(&now.balls) <= before * (1.0 + 1e-14));
            before = energy(&now.balls);
        }
    }
}

/// The nearest point p of a cone to u is the one inside it with (u − p)·p = 0 and (u − p)·q ≤ 0
/// for every q inside it.
#[test]
fn projection_finds_the_nearest_point_of_a_cone() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut vector = || -> Vec<f64> { (0..6).map(|_| random.f64() - 0.5).collect() };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    for summing in [Summing::InOrder, Summing::Interleaved].repeat(100) {
        let normals: Vec<Vec<f64>> = (0..8).map(|_| vector()).collect();
        let faces: Vec<Face> = normals
            .iter()
            .map(|n| Face(n.iter().copied().enumerate().collect()))
            .collect();
        let start = vector();
        let [nearest, other] =
            [start.clone(), vector()].map(|u| project(u, &faces, 1.0, summing, &mut 0).unwrap());
        let removed: Vec<f64> = start.iter().zip(&nearest).map(|(u, p)| u - p).collect();
        assert!(normals.iter().all(|normal| dot(normal, &nearest) > -1e-13));
        assert!(dot(&removed, &nearest).abs() < 1e-12);
        assert!(dot(&removed, &other) < 1e-12);
    }
}
