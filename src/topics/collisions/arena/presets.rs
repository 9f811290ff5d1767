//! The arena's named cases.

use super::super::canvas::{HEIGHT, WIDTH};
use super::editing;
use super::params::{
    ARROWS, COMPARE, COUNT, FRAME_RATE, GRAPHS, METHOD, MULTIPLIER, Method, RESTITUTION, TRAILS,
    WHOLE_PIXELS, set_balls,
};
use crate::math::Point;
use crate::math::collision::Ball;
use crate::scene::{Preset, Values};

const fn ball([x, y]: [f64; 2], [vx, vy]: [f64; 2], radius: f64, mass: f64) -> Ball {
    Ball::new(Point::new(x, y), Point::new(vx, vy), radius, mass)
}

pub const STANDARD: [Ball; 2] = [
    ball([50.0, 120.0], [150.0, 0.0], 25.0, 2.0),
    ball([344.0, 212.0], [-120.0, -60.0], 15.0, 1.0),
];

const fn preset(name: &'static str, label: &'static str, set: fn(&mut Values)) -> Preset {
    Preset { name, label, set }
}

pub const ALL: &[Preset] = &[
    preset("two-balls", "collisions-preset-two-balls", |_| {}),
    preset("standard", "collisions-preset-standard", |values| {
        values.set(&MULTIPLIER, 2.0);
    }),
    preset(
        "stuck-in-wall",
        "collisions-preset-stuck-in-wall",
        |values| {
            flaw(values, &[ball([20.0, 50.0], [90.0, 60.0], 40.0, 1.0)]);
        },
    ),
    preset(
        "stuck-together",
        "collisions-preset-stuck-together",
        |values| {
            flaw(
                values,
                &[
                    ball([180.0, 140.0], [-90.0, -60.0], 35.0, 1.0),
                    ball([215.0, 160.0], [120.0, 45.0], 25.0, 1.0),
                ],
            );
        },
    ),
    preset(
        "missed-corner",
        "collisions-preset-missed-corner",
        |values| {
            flaw(values, &[ball([40.0, 40.0], [-180.0, -180.0], 25.0, 1.0)]);
            values.set(&MULTIPLIER, 2.0);
            values.set(&ARROWS, 0.25);
        },
    ),
    preset("tunnelling", "collisions-preset-tunnelling", |values| {
        flaw(
            values,
            &[
                ball([40.0, 150.0], [280.0, 0.0], 14.0, 1.0),
                ball([215.0, 150.0], [0.0, 0.0], 14.0, 1.0),
            ],
        );
        values.set(&FRAME_RATE, 4.0);
        values.set(&ARROWS, 0.25);
    }),
    preset("glancing", "collisions-preset-glancing", |values| {
        flaw(
            values,
            &[
                ball([60.0, 120.0], [120.0, 0.0], 25.0, 1.0),
                ball([210.0, 160.0], [0.0, 0.0], 25.0, 1.0),
            ],
        );
        values.set(&GRAPHS, true);
    }),
    preset("whole-pixels", "collisions-preset-whole-pixels", |values| {
        let heading = |y, velocity| ball([30.0, y], velocity, 12.0, 1.0);
        flaw(
            values,
            &[
                heading(30.0, [115.0, 20.0]),
                heading(80.0, [100.0, 55.0]),
                heading(150.0, [55.0, 50.0]),
            ],
        );
        values.set(&WHOLE_PIXELS, true);
        values.set(&TRAILS, 4.0);
    }),
    preset("cradle", "collisions-preset-cradle", |values| {
        let resting = [160.0, 200.0, 240.0, 280.0].map(|x| ball([x, 100.0], [0.0, 0.0], 20.0, 1.0));
        set_balls(
            values,
            &[
                &[ball([40.0, 100.0], [100.0, 0.0], 20.0, 1.0)],
                &resting[..],
            ]
            .concat(),
        );
        values.set(&HEIGHT, 200.0);
        values.set(&TRAILS, 0.0);
    }),
    preset("gas", "collisions-preset-gas", |values| {
        values.set(&COUNT, 50);
        editing::scatter(values);
        values.set(&TRAILS, 0.5);
    }),
    preset("pi", "collisions-preset-pi", |values| {
        set_balls(
            values,
            &[
                ball([45.0, 100.0], [0.0, 0.0], 15.0, 1.0),
                ball([150.0, 100.0], [-30.0, 0.0], 45.0, 1e4),
            ],
        );
        values.set(&WIDTH, 500.0);
        values.set(&HEIGHT, 200.0);
        values.set(&TRAILS, 0.0);
        values.set(&ARROWS, 0.0);
    }),
    preset("collapse", "collisions-preset-collapse", |values| {
        let in_line = |x, speed| ball([x, 100.0], [speed, 0.0], 20.0, 1.0);
        set_balls(
            values,
            &[
                in_line(40.0, 90.0),
                in_line(140.0, 0.0),
                in_line(200.0, 0.0),
            ],
        );
        values.set(&HEIGHT, 200.0);
        values.set(&RESTITUTION, 0.05);
        values.set(&TRAILS, 0.0);
    }),
];

/// A flaw of the classic method, beside what the robust one makes of the same start.
fn flaw(values: &mut Values, balls: &[Ball]) {
    set_balls(values, balls);
    values.set(&METHOD, Method::Classic);
    values.set(&COMPARE, true);
    values.set(&GRAPHS, false);
}
