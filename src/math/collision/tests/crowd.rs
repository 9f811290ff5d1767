use super::*;
use crate::math::collision::robust::Robust;
use crate::math::collision::{Playback, energy, few};

/// The same run as a crowd's, by way of balls that lie at rest far outside the box.
pub fn crowded(arena: &Arena) -> Arena {
    let parked = (0..=few::MOST).map(|n| ball([-1e3 - 7.0 * n as f64, -1e3], [0.0; 2], 1.0, 1.0));
    let mut crowded = arena.clone();
    crowded.balls.extend(parked);
    crowded
}

/// Crowds of each kind that a search among neighbours might get wrong.
fn crowds() -> Vec<(&'static str, Arena)> {
    let crowd = |seed, size: [f64; 2], radii, count| {
        let scatter = Scatter {
            seed,
            count,
            radii,
            speed: 180,
        };
        let balls = scatter.balls(point(size));
        assert_eq!(balls.len(), count);
        arena(size, 1.0, balls)
    };
    let changed = |seed, change: fn(&mut Arena)| {
        let mut arena = crowd(seed, [400.0, 300.0], 2..=9, 110);
        change(&mut arena);
        arena
    };
    vec![
        ("plain", changed(1, |_| ())),
        ("mixed radii", crowd(2, [1500.0, 1200.0], 1..=60, 110)),
        ("thin gas", crowd(3, [10_000.0, 10_000.0], 1..=20, 110)),
        ("corridor", crowd(4, [10_000.0, 14.0], 1..=4, 110)),
        ("backward", changed(5, |it| it.multiplier = -3.0)),
        ("collapsing", changed(6, |it| it.restitution = 0.0)),
        ("clump", changed(7, |it| (it.width, it.height) = (1e4, 1e4))),
        (
            "giant",
            changed(8, |it| {
                (it.width, it.height) = (1200.0, 700.0);
                it.balls
                    .push(ball([800.0, 350.0], [-90.0, 5.0], 340.0, 50.0));
            }),
        ),
        (
            "bullet",
            changed(9, |it| {
                (it.balls[0].velocity, it.balls[0].mass) = (point([1e6, 3e5]), 1e-6);
            }),
        ),
        (
            "break",
            changed(10, |it| {
                for ball in &mut it.balls[1..] {
                    ball.velocity = Point::ZERO;
                }
            }),
        ),
    ]
}

/// The seconds until the first contact, from every wall and every pair, by the school formula.
fn wait_by_plain_search(arena: &Arena, balls: &[Ball]) -> f64 {
    let mut first = f64::INFINITY;
    for (index, ball) in balls.iter().enumerate() {
        let velocity = ball.velocity * arena.multiplier;
        for wall in Wall::ALL
            .into_iter()
            .filter(|it| velocity.dot(it.normal()) < 0.0)
        {
            let gap = ball.circle().gap_to_wall(wall, arena.far_corner());
            first = first.min(gap / -velocity.dot(wall.normal()));
        }
        for other in &balls[..index] {
            let apart = ball.position - other.position;
            let drift = velocity - other.velocity * arena.multiplier;
            let (a, b) = (drift.dot(drift), apart.dot(drift));
            let c = apart.dot(apart) - (ball.radius + other.radius).powi(2);
            if b < 0.0 && b * b > a * c {
                first = first.min((-b - (b * b - a * c).sqrt()) / a);
            }
        }
    }
    first
}

#[test]
fn a_crowd_meets_what_a_plain_search_finds() {
    for (name, arena) in crowds() {
        let mut run = Robust::new(&arena);
        for event in 0..4000 {
            if event % 40 == 0 {
                let balls = run.balls_at(run.time());
                assert!(deepest_overlap(&arena, &balls) < 1e-8, "{name}, {event}");
                // Balls that have collapsed close on each other by rounding, which is no contact.
                if run.tally.collapses == 0 && arena.restitution == 1.0 {
                    let wait = wait_by_plain_search(&arena, &balls);
                    let error = run.next_time() - run.time() - wait;
                    assert!(error.abs() < 1e-9, "{name}, {event}: {error}");
                }
            }
            run.step(|_| ());
        }
        if arena.restitution == 1.0 {
            assert!((run.energy() / energy(&arena.balls) - 1.0).abs() < 1e-12);
        }
    }
}

#[test]
fn a_crowd_follows_the_run_of_a_few_until_chaos_parts_them() {
    for (seed, restitution) in (0..).zip([1.0, 1.0, 0.8, 0.5]) {
        let few = gas(60, restitution, seed);
        let [plain, sifted] = [&few, &crowded(&few)].map(|arena| robust(arena, 0.7));
        assert!(plain.collisions > 80);
        assert_eq!(sifted.collisions, plain.collisions);
        for (ours, theirs) in sifted.balls.iter().zip(&plain.balls) {
            assert_near(ours.position - theirs.position, [0.0, 0.0], 1e-6);
        }
    }
}

#[test]
fn a_collision_costs_no_more_among_more_balls() {
    let cost = |count: usize| {
        let side = 50.0 * (count as f64).sqrt();
        let scatter = Scatter {
            seed: 1,
            count,
            radii: 4..=14,
            speed: 180,
        };
        let gas = arena([side; 2], 1.0, scatter.balls(point([side; 2])));
        let mut run = Robust::new(&gas);
        (0..10_000).for_each(|_| run.step(|_| ()));
        run.tally.effort as f64
    };
    assert!(cost(500) < 1.4 * cost(100));
}

#[test]
fn a_crowd_takes_in_a_ball_from_far_away_and_numbers_of_any_size() {
    let mut visited = gas(70, 1.0, 1);
    for ball in &mut visited.balls {
        ball.velocity = Point::ZERO;
    }
    let target = visited.balls[0].position;
    visited
        .balls
        .push(ball([-1e9, target.y], [1e6, 0.0], 5.0, 1.0));
    assert_eq!(robust(&visited, 999.9).collisions, 0);
    let after = robust(&visited, 1000.001);
    assert!(after.collisions > 0 && deepest_overlap(&visited, &after.balls) < 1e-6);

    // Powers of two change no rounding.
    let usual = gas(70, 1.0, 2);
    let expected = robust(&usual, 2.0).collisions;
    for scale in [2_f64.powi(-120), 2_f64.powi(120)] {
        let scaled = |it: &Ball| {
            Ball::new(
                it.position * scale,
                it.velocity * scale,
                it.radius * scale,
                it.mass,
            )
        };
        let size = [usual.width * scale, usual.height * scale];
        let scaled = arena(size, 1.0, usual.balls.iter().map(scaled));
        assert_eq!(robust(&scaled, 2.0).collisions, expected);
    }
}

#[test]
fn a_crowd_does_not_depend_on_how_it_was_reached() {
    let gas = gas(100, 0.995, 4);
    let mut scrubbed = Playback::new(&gas, Method::Robust).unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..40 {
        let time = 15.0 * random.f64();
        scrubbed.seek(time, random.u64(1..400_000));
        if round % 10 == 0 {
            assert_eq!(scrubbed.seek(time, u64::MAX), robust(&gas, time));
        }
    }
}

#[test]
fn a_classic_crowd_reverses_the_pairs_that_a_plain_search_finds() {
    for (name, arena) in crowds() {
        let last_pixel = arena.far_corner() - Point::new(1.0, 1.0);
        let (mut balls, mut collisions) = (arena.balls.clone(), 0);
        for _ in 0..60 {
            for ball in &mut balls {
                ball.position += ball.velocity * arena.multiplier / 60.0;
                let touches = |it: &Wall| ball.circle().gap_to_wall(*it, last_pixel) <= 0.0;
                if let Some(wall) = Wall::ALL.into_iter().find(touches) {
                    ball.velocity = wall.reflect(ball.velocity, 1.0);
                    collisions += 1;
                }
            }
            for (i, j) in (0..arena.balls.len()).flat_map(|i| (0..i).map(move |j| (i, j))) {
                if balls[i].circle().touches(balls[j].circle()) {
                    (balls[i].velocity, balls[j].velocity) =
                        (-balls[i].velocity, -balls[j].velocity);
                    collisions += 1;
                }
            }
        }
        let end = arena.simulate(CLASSIC, 1.0).unwrap();
        assert_eq!((end.collisions, end.balls), (collisions, balls), "{name}");
    }
}
