//! A value brought into its range, on a number line and on a dial.

mod case;
mod dial;
mod dragging;
mod line;
mod presets;
mod recipe;
mod roll;
mod sawtooth;
mod scale;
mod solution;

use self::case::Case;
use crate::{
    scene::{
        Cache, Field, Figure, Mood, Page, Pane, Phrase, Quantity, Reveals, Scene, Timeline,
        TimelineKind, Tone, Values, choices,
    },
    text::Unit,
};

pub static SCENE: Scene = Scene {
    id: "cyclic/normalize",
    title: "cyclic-normalize",
    params: &[
        &VALUE.param,
        &MIN.param,
        &MAX.param,
        &METHOD.param,
        &SHOW.param,
        &UNIT.param,
        &STEP.param,
    ],
    presets: presets::ALL,
    actions: &[],
    timeline: Some(Timeline {
        field: &STEP,
        kind: TimelineKind::Stages,
        pace: 0.6,
    }),
    page,
};

static X: Quantity = Quantity::new("x", "x", Tone::Blue);
static LOW: Quantity = Quantity::new("min", r"\mathrm{min}", Tone::Teal);
static HIGH: Quantity = Quantity::new("max", r"\mathrm{max}", Tone::Teal);
static W: Quantity = Quantity::new("w", "w", Tone::Teal);
static N: Quantity = Quantity::new("n", "n", Tone::Purple).reveals(&["turns"]);
static R: Quantity = Quantity::new("r", "r", Tone::Orange).reveals(ANSWER);
/// The number that the classic recipe is working on.
static A: Quantity = Quantity::new("a", "a", Tone::Pink).reveals(ANSWER);

/// The two are nearly always equal, so what shows one shows the other.
const ANSWER: Reveals = &["result", "classic"];
const ANSWER_AND_TURNS: Reveals = &["result", "classic", "turns"];

const LARGEST: f64 = 1e300;

static VALUE: Field<f64> = Field::number("value", "cyclic-value", "15")
    .valid(-LARGEST, LARGEST)
    .slider_from(scale::value_slider)
    .unit(scale::unit)
    .quantity(&X);
static MIN: Field<f64> = Field::number("min", "cyclic-min", "1")
    .valid(-LARGEST, LARGEST)
    .slider_from(scale::end_slider)
    .unit(scale::unit)
    .quantity(&LOW);
static MAX: Field<f64> = Field::number("max", "cyclic-max", "13")
    .valid(-LARGEST, LARGEST)
    .slider_from(scale::end_slider)
    .unit(scale::unit)
    .quantity(&HIGH);
static METHOD: Field<Method> = Field::choice("method", "cyclic-method");
static SHOW: Field<Show> = Field::choice("show", "cyclic-show");
static UNIT: Field<UnitChoice> = Field::choice("unit", "cyclic-unit").under_more();
static STEP: Field<f64> = Field::number("step", "cyclic-step", "0")
    .valid(0.0, 5.0)
    .slider(0.0, 5.0, 1.0);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Method {
    Exact,
    Robust,
    Classic,
}
choices!(Method { Exact => "exact", Robust => "robust", Classic => "classic" });

/// What the timeline plays.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Show {
    Recipe,
    Roll,
}
choices!(Show { Recipe => "recipe", Roll => "roll" });

#[derive(Clone, Copy, Debug, PartialEq)]
enum UnitChoice {
    Auto,
    Hours,
    Degrees,
    Radians,
    Plain,
}
choices!(UnitChoice {
    Auto => "auto",
    Hours => "hours",
    Degrees => "degrees",
    Radians => "radians",
    Plain => "plain",
});

impl UnitChoice {
    fn chosen(self) -> Option<Unit> {
        match self {
            Self::Auto => None,
            Self::Hours => Some(Unit::Hours),
            Self::Degrees => Some(Unit::Degrees),
            Self::Radians => Some(Unit::Radians),
            Self::Plain => Some(Unit::Plain),
        }
    }
}

/// Places the line and the dial. They stay put when the range is dragged shut.
fn side_by_side(line: Figure, dial: Figure) -> Vec<Figure> {
    vec![
        line.pane(Pane::new([0.0, 1.0], [0.0, 0.36]))
            .low_pane(Pane::new([0.44, 1.0], [0.0, 0.6])),
        dial.pane(Pane::new([0.0, 0.64], [0.36, 1.0]))
            .low_pane(Pane::new([0.0, 0.44], [0.0, 1.0])),
    ]
}

/// The recipe has two lines, and takes the graph's room to show them.
fn recipe_figures(case: &Case, stage: f64) -> Vec<Figure> {
    vec![
        recipe::figure(case, stage)
            .pane(Pane::new([0.0, 1.0], [0.0, 0.5]))
            .low_pane(Pane::new([0.36, 1.0], [0.0, 1.0])),
        dial::figure(case)
            .pane(Pane::new([0.0, 1.0], [0.5, 1.0]))
            .low_pane(Pane::new([0.0, 0.36], [0.0, 1.0])),
    ]
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let Some(case) = Case::new(values) else {
        return empty_range(values);
    };
    let show = values.get(&SHOW);
    let last_step = match show {
        Show::Recipe => case.worked().recipe.len(),
        Show::Roll => roll::STAGES,
    };
    let stage = values.get(&STEP).min(last_step as f64);
    let recipe_step = (show == Show::Recipe).then_some(stage.ceil() as usize);

    let mut page = solution::page(&case, recipe_step);
    page.last_step = Some(last_step);
    page.figures = match show {
        Show::Roll => vec![roll::figure(&case, stage / last_step as f64)],
        Show::Recipe if stage > 0.0 => recipe_figures(&case, stage),
        Show::Recipe => {
            let mut figures = side_by_side(line::figure(&case), dial::figure(&case));
            figures.push(
                sawtooth::figure(&case)
                    .pane(Pane::new([0.64, 1.0], [0.5, 0.86]))
                    .low_pane(Pane::new([0.44, 1.0], [0.6, 1.0])),
            );
            figures
        }
    };
    page.result("result", case.answer());
    let turns = &case.worked().turns;
    match turns.to_i64() {
        Some(turns) => page.result("turns", turns),
        None => page.result("turns", turns.to_f64()),
    }
    page.result("classic", case.classic());
    page
}

fn empty_range(values: &Values) -> Page {
    let [min, max] = [&MIN, &MAX].map(|field| values.number(field));
    let ends = [
        LOW.is(min.value()).written(|_| min.numeral()),
        HIGH.is(max.value()).written(|_| max.numeral()),
    ];
    let (headline, why) = if min.exact().zip(max.exact()).is_some_and(|(a, b)| a < b) {
        ("cyclic-narrow", "cyclic-narrow.why")
    } else {
        ("cyclic-empty", "cyclic-empty.why")
    };
    let mut page = Page::new(Mood::Bad, Phrase::with(headline, ends.clone()));
    page.note(Mood::Plain, Phrase::with(why, ends.clone()));
    let description = page.headline.phrase.clone();
    page.figures = side_by_side(
        line::empty_figure(values, description.clone()),
        dial::empty_figure(description, ends),
    );
    page.last_step = Some(0);
    for name in ["result", "turns", "classic"] {
        page.result(name, None::<f64>);
    }
    page
}
