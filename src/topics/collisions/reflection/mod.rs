//! What a bounce does to a velocity: at a wall, and between two balls.

mod balls;
mod wall;

use super::canvas::{self, Y_UP, set_point};
use crate::scene::{Field, Preset, Quantity, Scene, Tone, Values, choices};
use crate::text::Unit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Against {
    Floor,
    Side,
    Slope,
    Ball,
}

choices!(Against { Floor => "floor", Side => "side", Slope => "slope", Ball => "ball" });

static N: Quantity = Quantity::new("n", r"\mathbf{n}", Tone::Purple);

static AGAINST: Field<Against> = Field::choice("against", "collisions-against");
static RESTITUTION: Field<f64> = canvas::restitution();

const fn component(key: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, "collisions-velocity", default)
        .valid(-1e5, 1e5)
        .slider(-12.0, 12.0, 0.5)
}

const fn angle(key: &'static str, label: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, label, default)
        .valid(-360.0, 360.0)
        .slider(-90.0, 90.0, 1.0)
        .unit(|_| Unit::Degrees)
        .suffix("°")
}

fn against_ball(values: &Values) -> bool {
    values.get(&AGAINST) == Against::Ball
}

pub static SCENE: Scene = Scene {
    id: "collisions/reflection",
    title: "collisions-reflection",
    params: &[
        &AGAINST.param,
        &wall::VX.param,
        &wall::VY.param,
        &wall::SLOPE.param,
        &balls::VX1.param,
        &balls::VY1.param,
        &balls::VX2.param,
        &balls::VY2.param,
        &balls::MASS1.param,
        &balls::MASS2.param,
        &balls::LINE.param,
        &RESTITUTION.param,
        &Y_UP.param,
    ],
    presets: &[
        Preset {
            name: "floor",
            label: "collisions-preset-floor",
            set: |_| {},
        },
        Preset {
            name: "side-wall",
            label: "collisions-preset-side-wall",
            set: |values| values.set(&AGAINST, Against::Side),
        },
        Preset {
            name: "slope",
            label: "collisions-preset-slope",
            set: |values| {
                values.set(&AGAINST, Against::Slope);
                set_point(values, wall::VELOCITY, [10.0, 2.0]);
            },
        },
        Preset {
            name: "soft-floor",
            label: "collisions-preset-soft-floor",
            set: |values| values.set(&RESTITUTION, 0.5),
        },
        Preset {
            name: "glancing",
            label: "collisions-preset-glancing",
            set: |values| values.set(&AGAINST, Against::Ball),
        },
        Preset {
            name: "head-on",
            label: "collisions-preset-head-on",
            set: |values| {
                values.set(&AGAINST, Against::Ball);
                set_point(values, balls::VELOCITIES[0], [6.0, 0.0]);
                set_point(values, balls::VELOCITIES[1], [-6.0, 0.0]);
            },
        },
        Preset {
            name: "heavy-ball",
            label: "collisions-preset-heavy-ball",
            set: |values| {
                values.set(&AGAINST, Against::Ball);
                set_point(values, balls::VELOCITIES[0], [5.0, 6.0]);
                values.set(&balls::MASS1, 9.0);
            },
        },
    ],
    actions: &[],
    timeline: None,
    page: |values, _| {
        let mut page = if against_ball(values) {
            balls::page(values)
        } else {
            wall::page(values)
        };
        // The names of the results are the same whatever the obstacle.
        let mut found = std::mem::take(&mut page.results);
        for name in RESULTS {
            page.result(name, found.remove(name));
        }
        page
    },
};

const RESULTS: [&str; 13] = [
    "out_vx",
    "out_vy",
    "out_speed",
    "dot",
    "angle_in",
    "angle_out",
    "out_vx2",
    "out_vy2",
    "impulse",
    "energy_before",
    "energy_after",
    "classic_momentum_error",
    "approaching",
];
