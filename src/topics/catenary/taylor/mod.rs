//! `catenary/taylor`: drawing the rope with a polynomial, and choosing its degree.

mod figures;

use super::ends::{Given, LENGTH, X1, X2, Y1, Y2, set_rope};
use super::symbols::Sheet;
use super::unsolved;
use crate::math::catenary::{Curve, Taylor};
use crate::scene::{
    Cache, Column, Field, Formula, Mood, Page, Phrase, Preset, Quantity, Reveals, Scene, Slot,
    Step, Table, Tone, Values,
};

static N: Quantity = Quantity::new("n", "n", Tone::Orange);
static LEAST_N: Quantity = Quantity::new("least", r"n_{\min}", Tone::Teal).reveals(LEAST);
static T: Quantity = Quantity::new("reach", "T", Tone::Ink);
static ERROR: Quantity = Quantity::new("error", "E", Tone::Pink).reveals(ERROR_RESULT);
static BOUND: Quantity = Quantity::new("bound", "B", Tone::Teal).reveals(BOUND_RESULT);
static ALLOWED: Quantity = Quantity::new("allowed", r"\varepsilon", Tone::Ink);
static PER_UNIT: Quantity = Quantity::new("scale", "k", Tone::Ink);

const RESULTS: &[&str] = &["max_error", "error_bound", "error_pixels", "least_degree"];
const ERROR_RESULT: Reveals = &["max_error", "error_pixels"];
const BOUND_RESULT: Reveals = &["error_bound"];
const LEAST: Reveals = &["least_degree"];

static DEGREE: Field<usize> = Field::integer("degree", "catenary-degree", "2")
    .valid(0.0, Taylor::MAX_DEGREE as f64)
    .even()
    .slider(0.0, 20.0, 2.0)
    .quantity(&N);
static TOLERANCE: Field<f64> = Field::number("tolerance", "catenary-pixel-tolerance", "0.5")
    .valid(1e-9, 1e9)
    .log_slider(0.01, 100.0, 1)
    .suffix("px")
    .quantity(&ALLOWED);
static SCALE: Field<f64> = Field::number("scale", "catenary-pixel-scale", "100")
    .valid(1e-9, 1e9)
    .log_slider(1.0, 10_000.0, 1)
    .quantity(&PER_UNIT)
    .under_more();

pub static SCENE: Scene = Scene {
    id: "catenary/taylor",
    title: "catenary-taylor",
    params: &[
        &DEGREE.param,
        &TOLERANCE.param,
        &LENGTH.param,
        &X2.param,
        &Y2.param,
        &X1.param,
        &Y1.param,
        &SCALE.param,
    ],
    presets: PRESETS,
    actions: &[],
    timeline: None,
    page,
};

const PRESETS: &[Preset] = &[
    Preset {
        name: "worked",
        label: "catenary-preset-worked",
        set: |_| {},
    },
    Preset {
        name: "enough",
        label: "catenary-preset-enough",
        set: |values| values.set(&DEGREE, 8),
    },
    Preset {
        name: "tight",
        label: "catenary-preset-tight",
        set: |values| set_rope(values, [0.0, 0.0, 8.0, 0.0, 8.1]),
    },
    Preset {
        name: "slack",
        label: "catenary-preset-slack",
        set: |values| {
            set_rope(values, [0.0, 0.0, 4.0, 0.0, 24.0]);
            values.set(&DEGREE, 4);
        },
    },
    Preset {
        name: "vertex-outside",
        label: "catenary-preset-vertex-outside",
        set: |values| set_rope(values, [0.0, 0.0, 6.0, 6.0, 8.6]),
    },
];

/// One polynomial on one rope, on a screen of some scale.
struct Drawing<'a> {
    given: &'a Given,
    curve: &'a Curve,
    taylor: Taylor,
    /// The least degree whose bound is within the tolerance.
    least: Option<Taylor>,
    /// In pixels.
    tolerance: f64,
    pixels_per_unit: f64,
    sheet: Sheet,
}

impl<'a> Drawing<'a> {
    fn new(values: &Values, given: &'a Given, curve: &'a Curve) -> Self {
        let taylor =
            Taylor::new(values.get(&DEGREE) as u32).expect("the field is even and in range");
        let (tolerance, pixels_per_unit) = (values.get(&TOLERANCE), values.get(&SCALE));
        let least = curve.least_taylor(tolerance / pixels_per_unit);
        let (error, bound) = (curve.taylor_error(taylor), curve.taylor_bound(taylor));
        let degree = f64::from(taylor.degree());
        let sheet = given.sheet.and_graph(&given.rope, curve.graph()).and([
            N.is(degree),
            Slot::number("next", degree + 2.0),
            T.is(curve.reach()),
            ERROR.is(error).digits(3),
            BOUND.is(bound).digits(3),
            ERROR.is(error * pixels_per_unit).digits(3).named("pixels"),
            ALLOWED.is(tolerance),
            PER_UNIT.is(pixels_per_unit),
        ]);
        Self {
            given,
            curve,
            taylor,
            least,
            tolerance,
            pixels_per_unit,
            sheet,
        }
    }

    /// The true error and its bound, in pixels.
    fn in_pixels(&self, taylor: Taylor) -> [f64; 2] {
        [
            self.curve.taylor_error(taylor),
            self.curve.taylor_bound(taylor),
        ]
        .map(|error| error * self.pixels_per_unit)
    }

    /// The degrees worth showing: a little past both the chosen one and the least.
    fn degrees(&self) -> impl Iterator<Item = Taylor> + use<> {
        let highest = self
            .least
            .map_or(Taylor::MAX_DEGREE, Taylor::degree)
            .max(self.taylor.degree());
        (0..=(highest + 2).max(12)).filter_map(Taylor::new)
    }
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let given = Given::read(values);
    let shape = given.rope.shape();
    let Some(curve) = shape.curve() else {
        return unsolved::page_without(&given, &shape, RESULTS);
    };
    let drawing = Drawing::new(values, &given, curve);
    let (sheet, taylor) = (&drawing.sheet, drawing.taylor);
    let [pixels, _] = drawing.in_pixels(taylor);
    let (mood, headline) = if pixels <= drawing.tolerance {
        (Mood::Good, "catenary-polynomial.enough")
    } else {
        (Mood::Plain, "catenary-polynomial")
    };
    let verdict = &["max_error", "error_pixels", "least_degree"];
    let mut page = Page::new(mood, sheet.phrase(headline).reveals(verdict));
    page.figures = vec![
        figures::overlaid(&drawing),
        figures::along_span(&drawing),
        figures::by_degree(&drawing),
    ];
    page.steps = vec![
        Step::new(sheet.phrase("catenary-step-polynomial"), [
            Formula::new(series(taylor), []),
            sheet.formula(r"t = \frac{x - @p}{@a} #~ \frac{x #-p}{#a}"),
        ]),
        sheet.step(
            "catenary-step-reach",
            &[r"@reach = \frac{\max|x - @p|}{@a} #=reach"],
        ),
        sheet.step(
            "catenary-step-bound",
            &[r"@bound = @a \cosh(@reach) \cdot \frac{@reach^{@n + 2}}{(@n + 2)!} #~ #a \cosh(#reach) \cdot \frac{#(reach)^{#next}}{#next!} #=bound"],
        ),
        sheet.step(
            "catenary-step-error",
            &[r"@error #=error \le @bound", r"@scale @error #~ #scale \cdot #error #=pixels \text{ px}"],
        ),
    ];
    add_least_degree(&mut page, &drawing);
    page.tables.push(table(&drawing));

    page.result("status", unsolved::status(&shape));
    page.result("max_error", curve.taylor_error(taylor));
    page.result("error_bound", curve.taylor_bound(taylor));
    page.result("error_pixels", pixels);
    page.result("least_degree", drawing.least.map(Taylor::degree));
    page
}

/// `cosh t ≈ 1 + t²/2! + …`, with the middle of a long one left out.
fn series(taylor: Taylor) -> String {
    let degree = taylor.degree();
    let term = |power: u32| format!(r" + \frac{{t^{{{power}}}}}{{{power}!}}");
    let terms: String = if degree <= 8 {
        (2..=degree).step_by(2).map(term).collect()
    } else {
        [term(2), term(4), r" + \dots".to_owned(), term(degree)].concat()
    };
    format!(r"\cosh t \approx 1{terms}")
}

fn add_least_degree(page: &mut Page, drawing: &Drawing) {
    let Some(least) = drawing.least else {
        let most = Slot::number("most", f64::from(Taylor::MAX_DEGREE));
        page.note(
            Mood::Bad,
            Phrase::with("catenary-least.none", [most]).reveals(LEAST),
        );
        return;
    };

    let in_fact = drawing
        .curve
        .least_taylor_in_fact(drawing.tolerance / drawing.pixels_per_unit);
    let sheet = drawing.sheet.and([
        LEAST_N.is(f64::from(least.degree())),
        N.is(f64::from(in_fact.unwrap_or(least).degree()))
            .named("fact")
            .reveals(LEAST),
        BOUND
            .is(drawing.in_pixels(least)[1])
            .digits(3)
            .named("pixels")
            .reveals(&["least_degree", "error_bound"]),
    ]);
    page.readout(
        sheet.phrase("catenary-least"),
        sheet.formula("@least #=least"),
    );
    page.steps.push(sheet.step(
        "catenary-step-least",
        &[r"@least #=least : \quad {@scale @bound #=pixels \le #allowed \text{ px}}"],
    ));
    if in_fact.is_some_and(|in_fact| in_fact < least) {
        page.step(sheet.phrase("catenary-least.cautious").reveals(LEAST), []);
    }
}

/// The plot by degree, for a spreadsheet.
fn table(drawing: &Drawing) -> Table {
    let row = |taylor: Taylor| {
        let [error, bound] = drawing.in_pixels(taylor);
        vec![
            N.is(f64::from(taylor.degree())),
            ERROR.is(error),
            BOUND.is(bound),
        ]
    };
    let heading = |error: &'static Quantity| {
        Formula::new(
            "@scale @it",
            [PER_UNIT.symbol(), error.symbol().named("it")],
        )
    };
    let all = &["max_error", "error_pixels", "error_bound", "least_degree"];
    Table {
        id: "degrees",
        pane: None,
        columns: vec![
            Column::new("degree", Formula::symbol(&N)),
            Column::new("error_pixels", heading(&ERROR)).reveals(all),
            Column::new("bound_pixels", heading(&BOUND)).reveals(all),
        ],
        rows: drawing.degrees().map(row).collect(),
        current_row: Some(drawing.taylor.degree() as usize / 2),
    }
}
