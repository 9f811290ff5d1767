//! The usual ranges, and then the cases that break the classic recipe.

use super::{MAX, METHOD, MIN, Method, SHOW, Show, VALUE};
use crate::scene::{Preset, Values};

pub const ALL: &[Preset] = &[
    Preset {
        name: "clock",
        label: "cyclic-normalize.clock",
        set: |values| set(values, ["11+4", "1", "13"]),
    },
    Preset {
        name: "degrees",
        label: "cyclic-normalize.degrees",
        set: |values| set(values, ["3630", "0", "360"]),
    },
    Preset {
        name: "signed-degrees",
        label: "cyclic-normalize.signed-degrees",
        set: |values| set(values, ["540", "-180", "180"]),
    },
    Preset {
        name: "radians",
        label: "cyclic-normalize.radians",
        set: |values| set(values, ["9pi/4", "-pi", "pi"]),
    },
    Preset {
        name: "below-min",
        label: "cyclic-normalize.below-min",
        set: |values| set(values, ["-480", "0", "360"]),
    },
    Preset {
        name: "roll",
        label: "cyclic-normalize.roll",
        set: |values| {
            set(values, ["21", "1", "13"]);
            values.set(&SHOW, Show::Roll);
        },
    },
    Preset {
        name: "whole-turn",
        label: "cyclic-normalize.whole-turn",
        set: |values| break_classic(values, ["-360", "0", "360"]),
    },
    Preset {
        name: "just-below",
        label: "cyclic-normalize.just-below",
        set: |values| break_classic(values, ["-1e-20", "0", "360"]),
    },
    Preset {
        name: "already-normal",
        label: "cyclic-normalize.already-normal",
        set: |values| break_classic(values, ["0.1", "-180", "180"]),
    },
    Preset {
        name: "decimals",
        label: "cyclic-normalize.decimals",
        set: |values| break_classic(values, ["0.6", "0", "0.04"]),
    },
    Preset {
        name: "eleven-pi",
        label: "cyclic-normalize.eleven-pi",
        set: |values| {
            set(values, ["11pi", "-pi", "pi"]);
            values.set(&METHOD, Method::Robust);
        },
    },
    Preset {
        name: "huge",
        label: "cyclic-normalize.huge",
        set: |values| set(values, ["1e36", "0", "360"]),
    },
];

fn set(values: &mut Values, [value, min, max]: [&'static str; 3]) {
    values.type_in(&VALUE, value);
    values.type_in(&MIN, min);
    values.type_in(&MAX, max);
}

fn break_classic(values: &mut Values, texts: [&'static str; 3]) {
    set(values, texts);
    values.set(&METHOD, Method::Classic);
}
