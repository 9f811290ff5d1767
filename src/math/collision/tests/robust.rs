use serde_json::Value;

use super::crowd::crowded;
use super::*;
use crate::math::collision::{ArenaError, Limit, MAX_BALLS, MAX_COLLISIONS, energy};

#[test]
fn matches_the_reference_runs() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/data/arena.json")).unwrap();
    assert!(!cases.is_empty());
    let number = |object: &Value, key: &str| object[key].as_f64().unwrap();
    let pair = |object: &Value, keys: [&str; 2]| keys.map(|key| number(object, key));
    for case in &cases {
        let (values, expected) = (&case["values"], &case["expected"]);
        let balls = values["balls"].as_array().unwrap().iter().map(|it| {
            ball(
                pair(it, ["x", "y"]),
                pair(it, ["vx", "vy"]),
                number(it, "radius"),
                number(it, "mass"),
            )
        });
        let arena = arena(
            pair(values, ["width", "height"]),
            number(values, "restitution"),
            balls,
        );
        for (arena, tolerance) in [(crowded(&arena), 1e-10), (arena, 1e-11)] {
            let end = robust(&arena, number(values, "time"));
            assert_eq!(end.collisions, expected["collisions"], "{}", case["name"]);
            for (ball, expected) in end.balls.iter().zip(expected["balls"].as_array().unwrap()) {
                assert_near(ball.position, pair(expected, ["x", "y"]), tolerance);
                assert_near(ball.velocity, pair(expected, ["vx", "vy"]), tolerance);
            }
        }
    }
}

fn galperin(mass: f64) -> Arena {
    let light = ball([20.0, 50.0], [0.0, 0.0], 5.0, 1.0);
    arena(
        [10_000.0, 100.0],
        1.0,
        [light, ball([60.0, 50.0], [-10.0, 0.0], 10.0, mass)],
    )
}

#[test]
fn counts_the_digits_of_pi() {
    for (mass, digits) in [
        (1.0, 3),
        (1e2, 31),
        (1e4, 314),
        (1e6, 3141),
        (1e8, 31_415),
        (1e10, 314_159),
    ] {
        assert_eq!(robust(&galperin(mass), 200.0).collisions, digits);
    }
    assert_eq!(robust(&crowded(&galperin(1e8)), 200.0).collisions, 31_415);
}

#[test]
fn an_elastic_gas_keeps_its_energy_and_its_balls() {
    let gas = gas(50, 1.0, 1);
    let end = robust(&gas, 800.0);
    assert!(end.collisions > 100_000, "{}", end.collisions);
    assert!((energy(&end.balls) / energy(&gas.balls) - 1.0).abs() < 1e-11);
    assert!(deepest_overlap(&gas, &end.balls) < 1e-9);
}

#[test]
fn a_cradle_of_touching_balls_passes_the_hit_along() {
    let row = (0..5).map(|n| ball([100.0 + 20.0 * f64::from(n), 50.0], [0.0, 0.0], 10.0, 1.0));
    let balls = row.chain([ball([50.0, 50.0], [30.0, 0.0], 10.0, 1.0)]);
    let end = robust(&arena([400.0, 100.0], 1.0, balls), 2.0);
    let speeds: Vec<f64> = end.balls.iter().map(|ball| ball.velocity.x).collect();
    assert_eq!(speeds, [0.0, 0.0, 0.0, 0.0, 30.0, 0.0]);
    assert_eq!(end.collisions, 5);
}

#[test]
fn there_is_no_least_speed_for_a_bounce() {
    let balls = [
        ball([40.0, 50.0], [1e-30, 0.0], 5.0, 1.0),
        ball([50.0, 50.0], [0.0, 0.0], 5.0, 1.0),
    ];
    let end = robust(&arena([100.0, 100.0], 1.0, balls), 1.0);
    assert_eq!(end.balls[1].velocity.x, 1e-30);
}

#[test]
fn overlapping_balls_that_approach_bounce_once_and_at_once() {
    let balls = [
        ball([48.0, 50.0], [1.0, 0.0], 5.0, 1.0),
        ball([52.0, 50.0], [-1.0, 0.0], 5.0, 1.0),
    ];
    let end = robust(&arena([100.0, 100.0], 1.0, balls), 10.0);
    assert_eq!(end.collisions, 1);
    assert_near(end.balls[0].position, [38.0, 50.0], 0.0);
}

#[test]
fn balls_with_one_centre_drift_apart() {
    let balls = [
        ball([50.0, 50.0], [1.0, 0.0], 5.0, 1.0),
        ball([50.0, 50.0], [0.0, 1.0], 5.0, 1.0),
    ];
    assert_eq!(
        robust(&arena([100.0, 100.0], 0.5, balls), 10.0).collisions,
        0
    );
}

#[test]
fn the_multiplier_scales_time_but_not_velocities() {
    let plain = gas(8, 0.8, 2);
    let doubled = Arena {
        multiplier: 2.0,
        ..plain.clone()
    };
    assert_eq!(robust(&doubled, 1.5).balls, robust(&plain, 3.0).balls);
    let stopped = Arena {
        multiplier: 0.0,
        ..plain.clone()
    };
    assert_eq!(robust(&stopped, 100.0).balls, plain.balls);
}

#[test]
fn a_negative_multiplier_retraces_an_elastic_run() {
    let start = gas(8, 1.0, 3);
    let there = robust(&start, 2.0);
    let back = robust(
        &Arena {
            multiplier: -1.0,
            balls: there.balls,
            ..start.clone()
        },
        2.0,
    );
    assert!(there.collisions > 5);
    assert_eq!(back.collisions, there.collisions);
    for (ball, first) in back.balls.iter().zip(&start.balls) {
        assert_near(ball.position - first.position, [0.0, 0.0], 1e-8);
        assert_near(ball.velocity - first.velocity, [0.0, 0.0], 1e-8);
    }
}

#[test]
fn a_negative_multiplier_still_loses_energy() {
    let forward = arena(
        [100.0, 100.0],
        0.5,
        [ball([15.0, 50.0], [10.0, 0.0], 5.0, 1.0)],
    );
    let end = robust(
        &Arena {
            multiplier: -1.0,
            ..forward
        },
        3.0,
    );
    assert_near(end.balls[0].position, [15.0, 50.0], 0.0);
    assert_near(end.balls[0].velocity, [-5.0, 0.0], 0.0);
}

#[test]
fn an_elastic_ball_wedged_between_walls_meets_the_limit() {
    let wedged = arena(
        [10.0, 100.0],
        1.0,
        [ball([5.0, 50.0], [1.0, 0.0], 5.0, 1.0)],
    );
    let end = wedged.simulate(Method::Robust, 1.0).unwrap();
    assert_eq!(
        (end.limit, end.collisions, end.time),
        (Some(Limit::Collisions), MAX_COLLISIONS, 0.0)
    );
}

#[test]
fn says_what_is_wrong_with_an_arena() {
    let error = |arena: Arena| arena.simulate(Method::Robust, 1.0).unwrap_err();
    let sized = |radius| ball([5.0, 5.0], [0.0, 0.0], radius, 1.0);
    let square = [100.0, 100.0];
    assert_eq!(
        error(arena([f64::NAN, 1.0], 1.0, [])),
        ArenaError::OutOfRange("width")
    );
    assert_eq!(
        error(arena(square, 1.5, [])),
        ArenaError::OutOfRange("restitution")
    );
    assert_eq!(
        error(arena(square, 1.0, [sized(0.0)])),
        ArenaError::OutOfRange("radius")
    );
    assert_eq!(
        error(arena(square, 1.0, [sized(1.0), sized(51.0)])),
        ArenaError::DoesNotFit(1)
    );
    assert_eq!(
        error(arena(square, 1.0, vec![sized(1.0); MAX_BALLS + 1])),
        ArenaError::TooManyBalls
    );
    assert_eq!(robust(&arena(square, 1.0, []), f64::INFINITY).balls, []);
}
