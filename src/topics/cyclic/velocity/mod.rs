//! When not to normalize: a rate of turning is not an angle.

mod graphs;

use super::wheel;
use crate::{
    math::cyclic::spin::{self, Rate, TURN},
    scene::{
        Cache, Field, Figure, Formula, Line, Mark, Mood, Page, Pane, Phrase, Preset, Quantity,
        Reveals, Scene, Slot, Timeline, TimelineKind, Tone, Values, choices,
    },
    text::Unit,
};

pub static SCENE: Scene = Scene {
    id: "cyclic/velocity",
    title: "cyclic-velocity",
    params: &[
        &RATE.param,
        &VELOCITY.param,
        &ACCELERATION.param,
        &TIME.param,
    ],
    presets: &[
        Preset {
            name: "half-second",
            label: "cyclic-velocity.half-second",
            set: |_| {},
        },
        Preset {
            name: "whole-second",
            label: "cyclic-velocity.whole-second",
            set: |values| values.set(&TIME, 1.0),
        },
        Preset {
            name: "standstill",
            label: "cyclic-velocity.standstill",
            set: |values| values.set(&VELOCITY, 360.0),
        },
        Preset {
            name: "backwards",
            label: "cyclic-velocity.backwards",
            set: |values| values.set(&VELOCITY, -90.0),
        },
        Preset {
            name: "acceleration",
            label: "cyclic-velocity.acceleration",
            set: |values| {
                values.set(&RATE, Rate::Acceleration);
                values.set(&TIME, 1.0);
            },
        },
    ],
    actions: &[],
    timeline: Some(Timeline {
        field: &TIME,
        kind: TimelineKind::Clock { stride: |_| 0.25 },
        pace: 0.5,
    }),
    page,
};

static OMEGA: Quantity = Quantity::new("omega", r"\omega", Tone::Blue);
static ALPHA: Quantity = Quantity::new("alpha", r"\alpha", Tone::Blue);
static THETA: Quantity = Quantity::new("theta", r"\theta", Tone::Blue).reveals(&["angle"]);
static WRONG_OMEGA: Quantity =
    Quantity::new("wrongomega", r"\omega'", Tone::Orange).reveals(&["normalized_rate"]);
static WRONG_ALPHA: Quantity =
    Quantity::new("wrongalpha", r"\alpha'", Tone::Orange).reveals(&["normalized_rate"]);
static WRONG_THETA: Quantity =
    Quantity::new("wrongtheta", r"\theta'", Tone::Orange).reveals(&["normalized_angle"]);
static T: Quantity = Quantity::new("t", "t", Tone::Ink);

/// What the picture of each wheel's motion gives away. It takes both wheels to compare them, so
/// the true one stays in view while a comparison is asked for.
const TRUE_MOTION: Reveals = &["angle"];
const WRONG_MOTION: Reveals = &[
    "normalized_rate",
    "normalized_angle",
    "apart",
    "first_meeting",
];

/// Wheels less than this many degrees apart differ only by rounding.
const SAME_DIRECTION: f64 = 1e-6;
const FASTEST: f64 = 1800.0;

static RATE: Field<Rate> = Field::choice("quantity", "cyclic-rate");
choices!(Rate { Velocity => "velocity", Acceleration => "acceleration" });
static VELOCITY: Field<f64> = Field::number("velocity", "cyclic-rate.velocity", "540")
    .valid(-FASTEST, FASTEST)
    .slider(-360.0, 1080.0, 10.0)
    .unit(|_| Unit::Degrees)
    .suffix("°/s")
    .quantity(&OMEGA)
    .shown_if(|values| values.get(&RATE) == Rate::Velocity);
static ACCELERATION: Field<f64> = Field::number("acceleration", "cyclic-rate.acceleration", "540")
    .valid(-FASTEST, FASTEST)
    .slider(-360.0, 1080.0, 10.0)
    .unit(|_| Unit::Degrees)
    .suffix("°/s²")
    .quantity(&ALPHA)
    .shown_if(|values| values.get(&RATE) == Rate::Acceleration);
static TIME: Field<f64> = Field::number("time", "cyclic-time", "0.5")
    .valid(0.0, 12.0)
    .slider(0.0, 3.0, 0.05)
    .suffix("s")
    .quantity(&T);

/// The true wheel first, and then the one whose rate was normalized.
struct Wheels {
    kind: Rate,
    rates: [f64; 2],
    time: f64,
}

impl Wheels {
    fn angles(&self) -> [f64; 2] {
        self.rates.map(|rate| self.kind.angle(rate, self.time))
    }

    fn apart(&self) -> f64 {
        let [first, second] = self.angles();
        Some(spin::apart(first, second))
            .filter(|&apart| apart >= SAME_DIRECTION)
            .unwrap_or(0.0)
    }

    fn slots(&self) -> Vec<Slot> {
        let ([rate, wrong], unit) = match self.kind {
            Rate::Velocity => ([&OMEGA, &WRONG_OMEGA], "cyclic-wheels.per-second"),
            Rate::Acceleration => ([&ALPHA, &WRONG_ALPHA], "cyclic-wheels.per-second-squared"),
        };
        let [angle, wrong_angle] = self.angles();
        let turns = ((self.rates[0] - self.rates[1]) / TURN).round();
        vec![
            rate.is(self.rates[0]).named("rate"),
            wrong.is(self.rates[1]).named("wrong"),
            Slot::words("unit", unit),
            Slot::number("turns", turns).reveals(&["normalized_rate"]),
            T.is(self.time).decimals(2),
            THETA.is(angle).decimals(0),
            WRONG_THETA.is(wrong_angle).decimals(0),
            Slot::number("apart", self.apart())
                .decimals(0)
                .reveals(&["apart"]),
        ]
    }
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let kind = values.get(&RATE);
    let rate = values.get(match kind {
        Rate::Velocity => &VELOCITY,
        Rate::Acceleration => &ACCELERATION,
    });
    let wheels = Wheels {
        kind,
        rates: [rate, spin::direction(rate)],
        time: values.get(&TIME),
    };
    let meeting = kind.meeting(wheels.rates, 1);
    let mut page = solution(&wheels, meeting);
    let [true_wheel, wrong_wheel] = wheel_figures(&wheels);
    page.figures = vec![
        true_wheel
            .pane(Pane::new([0.0, 0.34], [0.0, 0.5]))
            .low_pane(Pane::new([0.0, 0.25], [0.15, 0.85])),
        wrong_wheel
            .pane(Pane::new([0.0, 0.34], [0.5, 1.0]))
            .low_pane(Pane::new([0.25, 0.5], [0.15, 0.85])),
        graphs::angle(&wheels)
            .pane(Pane::new([0.34, 1.0], [0.0, 0.5]))
            .low_pane(Pane::new([0.5, 1.0], [0.0, 0.5])),
        graphs::direction(&wheels)
            .pane(Pane::new([0.34, 1.0], [0.5, 1.0]))
            .low_pane(Pane::new([0.5, 1.0], [0.5, 1.0])),
    ];
    let [angle, wrong_angle] = wheels.angles();
    page.result("normalized_rate", wheels.rates[1]);
    page.result("angle", angle);
    page.result("normalized_angle", wrong_angle);
    page.result("apart", wheels.apart());
    page.result("first_meeting", meeting);
    page
}

fn solution(wheels: &Wheels, meeting: Option<f64>) -> Page {
    let mut slots = wheels.slots();
    slots.extend(meeting.map(|time| Slot::number("meeting", time).reveals(&["first_meeting"])));
    let phrase = |key| Phrase::with(key, slots.clone());
    let formula = |template: &'static str| Formula::new(template, slots.clone());
    let (mood, headline) = match meeting {
        None => (Mood::Plain, "cyclic-wheels.harmless"),
        Some(_) if wheels.time == 0.0 => (Mood::Plain, "cyclic-wheels.start"),
        Some(_) if wheels.apart() == 0.0 => (Mood::Plain, "cyclic-wheels.agree"),
        Some(_) => (Mood::Bad, "cyclic-wheels.differ"),
    };
    let mut page = Page::new(mood, phrase(headline).reveals(WRONG_MOTION));
    page.readout(phrase("cyclic-wheels.apart"), formula(r"#apart{}^\circ"));
    page.step(
        phrase("cyclic-wheels.mistake"),
        [formula(r"@wrong #~ #rate #-turns \cdot 360 #=wrong")],
    );
    let (angles, meets) = match wheels.kind {
        Rate::Velocity => (
            [
                r"@theta = @rate\,@t #~ #rate \cdot #t #=theta{}^\circ",
                r"@wrongtheta = @wrong\,@t #~ #wrong \cdot #t #=wrongtheta{}^\circ",
            ],
            r"@t = \frac{360}{|@rate - @wrong|} #~ \frac{360}{|#rate #-wrong|} #=meeting\ \text{s}",
        ),
        Rate::Acceleration => (
            [
                r"@theta = \tfrac12 @rate\,@t^2 #~ \tfrac12 \cdot #(rate) \cdot #t^2 #=theta{}^\circ",
                r"@wrongtheta = \tfrac12 @wrong\,@t^2 #~ \tfrac12 \cdot #wrong \cdot #t^2 #=wrongtheta{}^\circ",
            ],
            r"@t = \sqrt{\frac{2 \cdot 360}{|@rate - @wrong|}} #~ \sqrt{\frac{720}{|#rate #-wrong|}} #=meeting\ \text{s}",
        ),
    };
    page.step(phrase("cyclic-wheels.turned"), angles.map(formula));
    if meeting.is_some() {
        page.step(phrase("cyclic-wheels.meet"), [formula(meets)]);
    }
    page.note(Mood::Good, phrase("cyclic-wheels.rule"));
    page
}

fn wheel_figures(wheels: &Wheels) -> [Figure; 2] {
    let [angle, wrong_angle] = wheels.angles();
    let draw = |id, texts: [&'static str; 3], angle: f64, quantity, reveals| {
        let [title, caption, description] = texts.map(|key| Phrase::with(key, wheels.slots()));
        let mut figure = wheel::figure(id, title, caption, description);
        for twelfth in (0..12).map(|twelfth| f64::from(twelfth) / 12.0) {
            let tick = Mark::path([0.9, 1.0].map(|radius| wheel::at(twelfth, radius)));
            figure.add(tick.line(Line::Thin).tone(Tone::Muted));
        }
        figure
            .marks
            .extend(wheel::spoke(0.0, angle / TURN, quantity, reveals));
        figure
    };
    let true_texts = [
        "cyclic-wheels.true",
        "cyclic-wheels.true-rate",
        "cyclic-wheels.true-shown",
    ];
    let wrong_texts = [
        "cyclic-wheels.wrong",
        "cyclic-wheels.wrong-rate",
        "cyclic-wheels.wrong-shown",
    ];
    [
        draw("true", true_texts, angle, &THETA, TRUE_MOTION),
        draw(
            "normalized",
            wrong_texts,
            wrong_angle,
            &WRONG_THETA,
            WRONG_MOTION,
        ),
    ]
}
