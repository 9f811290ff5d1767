//! `catenary/newton`: finding the scale a, one guess at a time.

mod derivation;
mod function;
mod progress;
mod working;

use super::ends::{Given, LENGTH, X1, X2, Y1, Y2, set_rope};
use super::symbols::{C, Sheet, or_overflow};
use super::unsolved;
use crate::math::catenary::{self, Curve, Iterate, STEP_LIMIT, Stop, Trace};
use crate::scene::{
    Cache, Field, Page, Preset, Quantity, Reveals, Scene, Slider, Slot, Stride, Timeline,
    TimelineKind, Tone, Values, choices, round_step,
};

static GUESS: Quantity = Quantity::new("guess", "a", Tone::Purple);
static FIRST_GUESS: Quantity = Quantity::new("start", "a_0", Tone::Purple);
static Z: Quantity = Quantity::new("z", "z", Tone::Purple);
static F: Quantity = Quantity::new("f", "f", Tone::Teal);
static G: Quantity = Quantity::new("g", "g", Tone::Teal);
static F_SLOPE: Quantity = Quantity::new("df", "f'", Tone::Pink);
static G_SLOPE: Quantity = Quantity::new("dg", "g'", Tone::Pink);

const RESULTS: &[&str] = &[
    "trace",
    "stop",
    "a",
    "first_step",
    "start_length",
    "final_length",
];

/// What any guess after the start gives away.
const LATER: Reveals = &["trace", "a", "first_step"];

/// What the sight of the true answer gives away.
const ROOT: Reveals = &["a"];

/// The function stands over the table, left of this share of the stage, and the rope over the errors.
const DIVIDE: f32 = 0.62;
const TABLE_TOP: f32 = 0.63;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Classic,
    Halley,
    Robust,
}
choices!(Method { Classic => "classic", Halley => "halley", Robust => "robust" });

/// Which part of the story the figures tell.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Steps,
    Equation,
    Start,
}
choices!(Part { Steps => "steps", Equation => "equation", Start => "start" });

static SHOW: Field<Part> = Field::choice("show", "catenary-show");
static METHOD: Field<Method> = Field::choice("method", "catenary-solver").shown_if(shows_steps);
static START: Field<Option<f64>> = Field::auto_or_number("start", "catenary-start")
    .valid(-1e18, 1e18)
    .slider_from(start_slider)
    .quantity(&FIRST_GUESS)
    .shown_if(|values| values.get(&SHOW) != Part::Start);
static TOLERANCE: Field<f64> = Field::number("tolerance", "catenary-tolerance", "0.001")
    .valid(0.0, 1e9)
    .log_slider(1e-12, 1.0, 1)
    .shown_if(|values| shows_steps(values) && values.get(&METHOD) != Method::Robust)
    .under_more();
static MAGNIFY: Field<bool> =
    Field::flag("magnify", "catenary-magnify", true).shown_if(shows_steps);
static STEP: Field<f64> = Field::number("step", "catenary-step", "0")
    .valid(0.0, STEP_LIMIT as f64)
    .slider(0.0, STEP_LIMIT as f64, 1.0)
    .shown_if(shows_steps);

pub static SCENE: Scene = Scene {
    id: "catenary/newton",
    title: "catenary-newton",
    params: &[
        &SHOW.param,
        &METHOD.param,
        &START.param,
        &MAGNIFY.param,
        &LENGTH.param,
        &X2.param,
        &Y2.param,
        &TOLERANCE.param,
        &X1.param,
        &Y1.param,
        &STEP.param,
    ],
    presets: PRESETS,
    actions: &[],
    timeline: Some(Timeline {
        field: &STEP,
        kind: TimelineKind::Steps,
        pace: 0.8,
    }),
    page,
};

const PRESETS: &[Preset] = &[
    Preset {
        name: "tangents",
        label: "catenary-preset-tangents",
        set: |values| {
            values.set(&START, Some(1.4));
            values.set(&STEP, 1.0);
        },
    },
    Preset {
        name: "worked",
        label: "catenary-preset-worked",
        set: |_| {},
    },
    Preset {
        name: "guess",
        label: "catenary-preset-guess",
        set: |values| {
            values.set(&SHOW, Part::Equation);
            values.set(&START, Some(1.6));
        },
    },
    Preset {
        name: "slow",
        label: "catenary-preset-slow",
        set: |values| from_start(values, 4.0),
    },
    Preset {
        name: "arch",
        label: "catenary-preset-arch",
        set: |values| from_start(values, 5.0),
    },
    Preset {
        name: "flies-off",
        label: "catenary-preset-flies-off",
        set: |values| from_start(values, 8.0),
    },
    Preset {
        name: "early-stop",
        label: "catenary-preset-early-stop",
        set: |values| {
            values.set(&X2, 0.1);
            whole_run(values);
        },
    },
    Preset {
        name: "overflow",
        label: "catenary-preset-overflow",
        set: |values| values.set(&X2, 1e-9),
    },
    Preset {
        name: "pixels",
        label: "catenary-preset-pixels",
        set: |values| {
            set_rope(values, [0.0, 0.0, 1.0, 200.0, 1200.0]);
            whole_run(values);
        },
    },
    Preset {
        name: "robust",
        label: "catenary-preset-robust",
        set: |values| {
            from_start(values, 8.0);
            values.set(&METHOD, Method::Robust);
        },
    },
];

fn from_start(values: &mut Values, start: f64) {
    values.set(&START, Some(start));
    whole_run(values);
}

fn whole_run(values: &mut Values) {
    values.set(&STEP, STEP_LIMIT as f64);
    values.set(&MAGNIFY, false);
}

fn shows_steps(values: &Values) -> bool {
    values.get(&SHOW) == Part::Steps
}

fn start_slider(values: &Values) -> Slider {
    let a = Given::read(values)
        .rope
        .shape()
        .curve()
        .map_or(2.5, Curve::a);
    let stride = round_step(a / 60.0).clamp(1e-300, 1e15);
    Slider::new(stride, 200.0 * stride, Stride::Of(stride))
}

impl Method {
    fn in_core(self) -> catenary::Method {
        match self {
            Self::Classic => catenary::Method::Classic,
            Self::Halley => catenary::Method::Halley,
            Self::Robust => catenary::Method::Robust,
        }
    }
}

/// One method's run on one rope, seen at one step.
struct Run<'a> {
    given: &'a Given,
    curve: &'a Curve,
    method: Method,
    start: Option<f64>,
    tolerance: f64,
    trace: Trace,
    step: usize,
    /// Whether what is too small to see is drawn larger.
    magnifies: bool,
    sheet: Sheet,
}

impl<'a> Run<'a> {
    fn new(values: &Values, given: &'a Given, curve: &'a Curve) -> Self {
        let (method, start) = (values.get(&METHOD), values.get(&START));
        let tolerance = values.get(&TOLERANCE);
        let trace = curve.trace(method.in_core(), start, tolerance);
        let step = (values.get(&STEP) as usize).min(trace.steps());
        let [unknown, function, slope] = quantities(method);
        let sheet = given.sheet.and([
            GUESS.symbol().named("a"),
            GUESS.is(curve.a()).named("true").reveals(ROOT),
            unknown.symbol().named("x"),
            function.symbol().named("f"),
            slope.symbol().named("df"),
            FIRST_GUESS.is(trace.iterates[0].a),
            C.is(curve.c()),
            Z.symbol(),
            Slot::number("tolerance", tolerance),
            Slot::number("n", step as f64),
            Slot::number("m", step.saturating_sub(1) as f64),
        ]);
        Self {
            given,
            curve,
            method,
            start,
            tolerance,
            trace,
            step,
            magnifies: shows_steps(values) && values.get(&MAGNIFY),
            sheet,
        }
    }

    fn current(&self) -> &Iterate {
        &self.trace.iterates[self.step]
    }

    fn last(&self) -> &Iterate {
        &self.trace.iterates[self.trace.steps()]
    }

    /// The number that the method steps, a or z, at guess `n`.
    fn unknown(&self, n: usize) -> f64 {
        self.trace.iterates[n].unknown(self.method.in_core())
    }

    /// The length of the rope that guess `n` would give.
    fn length_slot(&self, n: usize) -> Slot {
        let length = self.curve.trial_length(self.trace.iterates[n].a);
        // Enough digits to tell it from the true length, so that a good guess still shows its gain.
        let digits = |length| working::digits(self.given.rope.length(), length) - 2;
        or_overflow("len", length, |length| {
            GUESS.is(length).digits(digits(length).clamp(4, 7))
        })
        .reveals(self.length_reveals(n))
    }

    fn length_reveals(&self, n: usize) -> Reveals {
        match (n, self.trace.steps()) {
            (0, 0) => &["start_length", "final_length"],
            (0, _) => &["start_length"],
            _ => &["trace", "first_step", "final_length"],
        }
    }
}

/// The unknown, the function and its slope.
fn quantities(method: Method) -> [&'static Quantity; 3] {
    match method {
        Method::Robust => [&Z, &G, &G_SLOPE],
        _ => [&GUESS, &F, &F_SLOPE],
    }
}

/// The start is given; every later guess is an answer.
fn reveals(n: usize) -> Reveals {
    if n == 0 { &[] } else { LATER }
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let given = Given::read(values);
    let shape = given.rope.shape();
    let Some(curve) = shape.curve() else {
        let mut page = unsolved::page_without(&given, &shape, RESULTS);
        page.last_step = Some(0);
        return page;
    };
    let run = Run::new(values, &given, curve);
    let mut page = match values.get(&SHOW) {
        Part::Equation => derivation::equation_page(&run),
        Part::Start => derivation::start_page(&run),
        Part::Steps => {
            let mut page = working::page(&run);
            page.figures = vec![
                function::figure(&run),
                progress::trial_rope(&run, run.step),
                progress::errors(&run),
            ];
            page
        }
    };
    page.tables.push(progress::table(&run, shows_steps(values)));
    page.last_step = Some(if shows_steps(values) {
        run.trace.steps()
    } else {
        0
    });

    let guesses: Vec<f64> = run.trace.iterates.iter().map(|iterate| iterate.a).collect();
    page.result("status", unsolved::status(&shape));
    page.result("trace", guesses.clone());
    page.result(
        "stop",
        match run.trace.stop {
            Stop::Converged => "converged",
            Stop::Overflow => "overflow",
            Stop::FlatSlope => "flat-slope",
            Stop::StepLimit => "step-limit",
        },
    );
    // The scale of a rope with a subnormal span is too small for a double.
    page.result("a", run.trace.answer().filter(|&a| a != 0.0));
    page.result("first_step", guesses.get(1).copied());
    page.result("start_length", curve.trial_length(guesses[0]));
    page.result("final_length", curve.trial_length(run.last().a));
    page
}
