//! The stages of a spinner's decline, and the end of counting.

use super::{FORMAT, GRAPH, Graph, SPEED, STORAGE, Storage, TIME, TURNS};
use crate::{
    math::cyclic::float::Format,
    scene::{Preset, Values},
};

pub const ALL: &[Preset] = &[
    Preset {
        name: "fresh",
        label: "cyclic-precision.fresh",
        set: |values| values.set(&TURNS, 10.0),
    },
    Preset {
        name: "slow",
        label: "cyclic-precision.slow",
        set: |values| values.set(&TURNS, 15_000.0),
    },
    Preset {
        name: "fast",
        label: "cyclic-precision.fast",
        set: |values| values.set(&TURNS, 100_000.0),
    },
    Preset {
        name: "frozen",
        label: "cyclic-precision.frozen",
        set: |values| values.set(&TURNS, 170_000.0),
    },
    Preset {
        name: "512-directions",
        label: "cyclic-precision.directions",
        set: |values| {
            values.set(&TURNS, 16_384.0);
            values.set(&STORAGE, Storage::Turns);
            values.set(&GRAPH, Graph::Gap);
        },
    },
    Preset {
        name: "ten-million",
        label: "cyclic-precision.ten-million",
        set: |values| count_from(values, "10000000/360"),
    },
    Preset {
        name: "counting-ends",
        label: "cyclic-precision.counting-ends",
        set: |values| count_from(values, "2^24/360"),
    },
    Preset {
        name: "f64",
        label: "cyclic-precision.double",
        set: |values| {
            values.set(&TURNS, 170_000.0);
            values.set(&FORMAT, Format::Double);
        },
    },
];

/// At 60° a second, each frame adds 1.
fn count_from(values: &mut Values, turns: &'static str) {
    values.type_in(&TURNS, turns);
    values.type_in(&SPEED, "pi/3");
    values.set(&STORAGE, Storage::Degrees);
    values.set(&TIME, 0.0);
}
