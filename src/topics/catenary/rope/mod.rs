//! `catenary/rope`: two ends, a length, and the curve that they make.

mod figure;
mod overlay;
mod scenery;
mod working;

use super::ends::{self, Given, LENGTH, X1, X2, Y1, Y2, set_rope};
use super::unsolved::{self, STATUS};
use crate::math::catenary::{Curve, Shape};
use crate::scene::{
    Action, Cache, Field, Mood, Page, Place, Preset, Quantity, Scene, Timeline, TimelineKind, Tone,
    Values, choices,
};

static SAG: Quantity = Quantity::new("sag", r"\delta", Tone::Ink).reveals(&["sag"]);

/// A second curve, drawn over the rope.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Nothing,
    Parabola,
    Circle,
    Exponentials,
}
choices!(Overlay {
    Nothing => "nothing", Parabola => "parabola", Circle => "circle", Exponentials => "exponentials",
});

/// What holds the ends.
#[derive(Clone, Copy, PartialEq)]
enum Supports {
    Pins,
    Poles,
    Balloons,
}
choices!(Supports { Pins => "pins", Poles => "poles", Balloons => "balloons" });

static COMPARE: Field<Overlay> = Field::choice("compare", "catenary-compare");
static SUPPORTS: Field<Supports> = Field::choice("supports", "catenary-supports").under_more();
static TIME: Field<f64> = Field::number("time", "catenary-time", "0")
    .valid(0.0, 1e6)
    .slider(0.0, 30.0, 0.05)
    .suffix("s")
    .shown_if(|values| values.get(&SUPPORTS) == Supports::Balloons);

pub static SCENE: Scene = Scene {
    id: "catenary/rope",
    title: "catenary-rope",
    params: &[
        &LENGTH.param,
        &X2.param,
        &Y2.param,
        &COMPARE.param,
        &X1.param,
        &Y1.param,
        &SUPPORTS.param,
        &TIME.param,
    ],
    presets: PRESETS,
    actions: &[Action {
        label: "catenary-pull-taut",
        place: Place::Main,
        shown: |_| true,
        run: |values, _| values.set(&LENGTH, given(values).rope.chord()),
    }],
    timeline: Some(Timeline {
        field: &TIME,
        kind: TimelineKind::Clock { stride: |_| 0.1 },
        pace: 1.0,
    }),
    page,
};

const PRESETS: &[Preset] = &[
    Preset {
        name: "worked",
        label: "catenary-preset-worked",
        set: |_| {},
    },
    Preset {
        name: "level",
        label: "catenary-preset-level",
        set: |values| set_rope(values, [0.0, 0.0, 8.0, 0.0, 10.0]),
    },
    Preset {
        name: "vertex-outside",
        label: "catenary-preset-vertex-outside",
        set: |values| set_rope(values, [0.0, 0.0, 6.0, 6.0, 8.6]),
    },
    Preset {
        name: "cable",
        label: "catenary-preset-cable",
        set: |values| {
            set_rope(values, [0.0, 50.0, 45.404_57, 50.0, 80.0]);
            values.set(&SUPPORTS, Supports::Poles);
        },
    },
    Preset {
        name: "balloons",
        label: "catenary-preset-balloons",
        set: |values| {
            set_rope(values, [0.0, 0.0, 8.0, 1.0, 12.0]);
            values.set(&SUPPORTS, Supports::Balloons);
        },
    },
    Preset {
        name: "parabola",
        label: "catenary-preset-parabola",
        set: |values| {
            set_rope(values, [0.0, 0.0, 8.0, 0.0, 24.0]);
            values.set(&COMPARE, Overlay::Parabola);
        },
    },
    Preset {
        name: "cosh",
        label: "catenary-preset-cosh",
        set: |values| {
            let (height, length) = (2_f64.cosh(), 2.0 * 2_f64.sinh());
            set_rope(values, [-2.0, height, 2.0, height, length]);
            values.set(&COMPARE, Overlay::Exponentials);
        },
    },
    Preset {
        name: "taut",
        label: "catenary-preset-taut",
        set: |values| set_rope(values, [0.0, 0.0, 8.0, 6.0, 10.0]),
    },
    Preset {
        name: "vertical",
        label: "catenary-preset-vertical",
        set: |values| values.set(&X2, 0.0),
    },
    Preset {
        name: "too-short",
        label: "catenary-preset-too-short",
        set: |values| set_rope(values, [0.0, 0.0, 8.0, 6.0, 7.0]),
    },
];

fn given(values: &Values) -> Given {
    let (ends, length) = (ends::ends(values), values.get(&LENGTH));
    match values.get(&SUPPORTS) {
        Supports::Balloons => Given::new(scenery::drifted(ends, values.get(&TIME)), length),
        _ => Given::new(ends, length),
    }
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let given = given(values);
    let (rope, shape) = (&given.rope, given.rope.shape());
    let mut page = match &shape {
        Shape::Hanging(curve) => hanging(values, &given, curve),
        _ => unsolved::page(&given, &shape),
    };
    let lowest = unsolved::lowest(rope, &shape);
    match values.get(&SUPPORTS) {
        Supports::Pins => {}
        Supports::Poles => scenery::add_poles(&mut page.figures[0], &given, lowest),
        Supports::Balloons => scenery::add_balloons(&mut page.figures[0], &given, values),
    }

    let curve = shape.curve();
    page.result("status", unsolved::status(&shape));
    // The scale of a rope with a subnormal span is too small for a double.
    page.result("a", curve.map(Curve::a).filter(|&a| a > 0.0));
    page.result("p", curve.map(Curve::p));
    page.result("q", curve.map(Curve::q));
    page.result("lowest_y", lowest.map(|lowest| lowest.y));
    page.result(
        "sag",
        curve
            .map(Curve::sag)
            .or((shape == Shape::Taut).then_some(0.0)),
    );
    page.result("chord", rope.chord());
    page.result(
        "missing",
        match shape {
            Shape::TooShort { missing } => Some(missing),
            _ => None,
        },
    );
    page.result(
        "parabola_gap",
        curve.map(|curve| curve.widest_parabola_gap().gap.abs()),
    );
    page
}

fn hanging(values: &Values, given: &Given, curve: &Curve) -> Page {
    let sheet = working::sheet(given, curve);
    let headline = if curve.has_vertex() {
        "catenary-hanging"
    } else {
        "catenary-hanging.outside"
    };
    let mut page = Page::new(Mood::Plain, sheet.phrase(headline).reveals(STATUS));
    working::add(&mut page, given, curve, &sheet);

    let overlay = values.get(&COMPARE);
    page.figures.push(figure::rope(
        given,
        curve,
        &sheet,
        values.get(&SUPPORTS),
        overlay,
    ));
    match overlay {
        Overlay::Nothing => {}
        Overlay::Parabola => overlay::add_parabola(&mut page, curve, &sheet),
        Overlay::Circle => overlay::add_circle(&mut page, curve, &sheet),
        Overlay::Exponentials => overlay::add_exponentials(&mut page, curve, &sheet),
    }
    super::picture::add_ends(&mut page.figures[0], given);
    page
}
