//! Why to normalize: an angle that is left to grow runs out of bits.

mod bits;
mod graphs;
mod presets;
mod run;
mod solution;
mod spinners;

use self::run::Run;
use crate::{
    math::cyclic::float::Format,
    scene::{
        Cache, Field, Page, Pane, Quantity, Reveals, Scene, Slider, Stride, Timeline, TimelineKind,
        Tone, Values, choices,
    },
    text::Unit,
};

pub static SCENE: Scene = Scene {
    id: "cyclic/precision",
    title: "cyclic-precision",
    params: &[
        &TURNS.param,
        &SPEED.param,
        &STORAGE.param,
        &FORMAT.param,
        &GRAPH.param,
        &FRAME_RATE.param,
        &TIME.param,
    ],
    presets: presets::ALL,
    actions: &[],
    timeline: Some(Timeline {
        field: &TIME,
        kind: TimelineKind::Clock {
            stride: |values| 1.0 / values.get(&FRAME_RATE) as f64,
        },
        pace: 1.0,
    }),
    page,
};

static N: Quantity = Quantity::new("n", "n", Tone::Ink);
static F: Quantity = Quantity::new("f", "f", Tone::Ink);
static OMEGA: Quantity = Quantity::new("omega", r"\omega", Tone::Blue);
static STEP: Quantity = Quantity::new("step", "s", Tone::Blue);
static THETA: Quantity = Quantity::new("theta", r"\theta", Tone::Orange);
static TRUE_STEP: Quantity = Quantity::new("added", "s'", Tone::Orange).reveals(MOTION);
static TRUE_OMEGA: Quantity = Quantity::new("actual", r"\omega'", Tone::Orange).reveals(MOTION);
static E: Quantity = Quantity::new("e", "e", Tone::Purple);
static G: Quantity = Quantity::new("g", "g", Tone::Teal).reveals(GAP);

const MOTION: Reveals = &["actual_step", "actual_speed", "next", "frozen"];
const GAP: Reveals = &["gap", "directions"];
const FREEZE: Reveals = &["freeze_turns", "freeze_hours"];
const MOTION_AND_FREEZE: Reveals = &[
    "actual_step",
    "actual_speed",
    "next",
    "frozen",
    "freeze_turns",
    "freeze_hours",
];
const COARSE: Reveals = &["coarse_turns"];

static TURNS: Field<f64> = Field::number("turns", "cyclic-turns", "100000")
    .valid(0.0, 1e18)
    .slider_from(|values| Slider::new(0.0, most_turns(values.get(&FORMAT)), Stride::Digits(2)))
    .quantity(&N);
static SPEED: Field<f64> = Field::number("speed", "cyclic-speed", "3")
    .valid(0.01, 1000.0)
    .slider(0.1, 12.0, 0.1)
    .unit(|_| Unit::Radians)
    .suffix("rad/s")
    .quantity(&OMEGA);
static STORAGE: Field<Storage> = Field::choice("unit", "cyclic-storage");
static FORMAT: Field<Format> = Field::choice("format", "cyclic-format");
static GRAPH: Field<Graph> = Field::choice("graph", "cyclic-graph");
static FRAME_RATE: Field<usize> = Field::integer("frame_rate", "cyclic-frame-rate", "60")
    .valid(1.0, 240.0)
    .slider(1.0, 240.0, 1.0)
    .suffix("/s")
    .quantity(&F)
    .under_more();
static TIME: Field<f64> = Field::number("time", "cyclic-time", "1")
    .valid(0.0, 60.0)
    .slider(0.0, 10.0, 0.05)
    .suffix("s");

/// The unit that the angle is stored in.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Storage {
    Radians,
    Turns,
    Degrees,
}
choices!(Storage { Radians => "radians", Turns => "turns", Degrees => "degrees" });
choices!(Format { Single => "f32", Double => "f64" });

#[derive(Clone, Copy, Debug, PartialEq)]
enum Graph {
    Speed,
    Gap,
}
choices!(Graph { Speed => "speed", Gap => "gap" });

/// Enough to freeze a spinner of an everyday speed.
fn most_turns(format: Format) -> f64 {
    match format {
        Format::Single => 1e6,
        Format::Double => 1e15,
    }
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let run = Run::new(values);
    let mut page = solution::page(&run);
    let graph = match values.get(&GRAPH) {
        Graph::Speed => graphs::speed(&run),
        Graph::Gap => graphs::gap(&run),
    };
    // Where the bits begin, in a tall stage and in a low one.
    let [tall, low] = match run.spinner.format {
        Format::Single => [0.8, 0.71],
        Format::Double => [0.7, 0.6],
    };
    page.figures = vec![
        spinners::kept_normal(&run)
            .pane(Pane::new([0.0, 0.32], [0.0, tall / 2.0]))
            .low_pane(Pane::new([0.0, 0.25], [0.0, low])),
        spinners::left_to_grow(&run)
            .pane(Pane::new([0.0, 0.32], [tall / 2.0, tall]))
            .low_pane(Pane::new([0.25, 0.5], [0.0, low])),
        graph
            .pane(Pane::new([0.32, 1.0], [0.0, tall]))
            .low_pane(Pane::new([0.5, 1.0], [0.0, low])),
        bits::figure(&run)
            .pane(Pane::new([0.0, 1.0], [tall, 1.0]))
            .low_pane(Pane::new([0.0, 1.0], [low, 1.0])),
    ];
    page.result("gap", run.gap());
    page.result("directions", run.spinner.directions(run.angle()));
    page.result("next", run.spinner.after_a_frame(run.angle()));
    page.result("actual_step", run.spinner.actual_step(run.angle()));
    page.result("actual_speed", run.speed_at(run.angle()));
    page.result("frozen", run.is_frozen());
    page.result("coarse_turns", run.in_turns(run.coarse_angle()));
    page.result("freeze_turns", run.in_turns(run.freeze.angle));
    page.result("freeze_hours", run.seconds_to_freeze() / 3600.0);
    page
}
