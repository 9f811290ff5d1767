//! `catenary/translation`: sliding and lifting y = a·cosh(x/a) onto the two ends.

mod figure;
mod working;

use super::ends::{Given, LENGTH, X1, X2, Y1, Y2, set_rope};
use super::unsolved;
use crate::math::catenary::{self, ByAcosh, BySubstitution, Curve, Graph};
use crate::scene::{
    Cache, Field, Mood, Page, Pane, Phrase, Preset, Quantity, Scene, Timeline, TimelineKind, Tone,
    Values, choices,
};

static OTHER: Quantity = Quantity::new("other", "p'", Tone::Muted).reveals(&["other_p", "p"]);

const RESULTS: &[&str] = &["a", "p", "q", "other_p", "fits"];

/// The stages after the first, which shows the curve where it starts.
const EQUATION: usize = 1;
const IDENTITY: usize = 2;
const CANDIDATES: usize = 3;
const SLIDE: usize = 4;
const LIFT: usize = 5;
const CHECK: usize = 6;

/// The classic recipe's own tolerance for a.
const NEWTON_TOLERANCE: f64 = 0.001;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Classic,
    Substitution,
    Robust,
}
choices!(Method { Classic => "classic", Substitution => "substitution", Robust => "robust" });

static METHOD: Field<Method> = Field::choice("method", "catenary-recipe");
static GUARD: Field<bool> = Field::flag("guard", "catenary-guard", true).shown_if(is_classic);
static EXACT_A: Field<bool> = Field::flag("exact_a", "catenary-exact-a", false)
    .shown_if(is_classic)
    .under_more();
static STAGE: Field<f64> = Field::number("stage", "catenary-stage", "0")
    .valid(0.0, CHECK as f64)
    .slider(0.0, CHECK as f64, 0.05);

pub static SCENE: Scene = Scene {
    id: "catenary/translation",
    title: "catenary-translation",
    params: &[
        &METHOD.param,
        &GUARD.param,
        &LENGTH.param,
        &X2.param,
        &Y2.param,
        &X1.param,
        &Y1.param,
        &EXACT_A.param,
        &STAGE.param,
    ],
    presets: PRESETS,
    actions: &[],
    timeline: Some(Timeline {
        field: &STAGE,
        kind: TimelineKind::Stages,
        pace: 0.45,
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
        name: "candidates",
        label: "catenary-preset-candidates",
        set: |values| {
            set_rope(values, [4.0, 0.0, 12.0, -5.0, 12.0]);
            values.set(&STAGE, CANDIDATES as f64);
        },
    },
    Preset {
        name: "no-guard",
        label: "catenary-preset-no-guard",
        set: |values| {
            finished(values, [0.0, 0.0, 8.0, 0.0, 10.0]);
            values.set(&GUARD, false);
        },
    },
    Preset {
        name: "rounding",
        label: "catenary-preset-rounding",
        set: |values| {
            finished(values, [0.0, 0.0, 8.0, 0.0, 12.0]);
            values.set(&GUARD, false);
            values.set(&EXACT_A, true);
        },
    },
    Preset {
        name: "poor-a",
        label: "catenary-preset-poor-a",
        set: |values| finished(values, [0.0, 0.0, 0.5, 0.5, 12.0]),
    },
    Preset {
        name: "far-away",
        label: "catenary-preset-far-away",
        set: |values| {
            finished(values, [2000.0, 0.0, 2008.0, 2.0, 12.0]);
            values.set(&METHOD, Method::Substitution);
        },
    },
];

fn finished(values: &mut Values, rope: [f64; 5]) {
    set_rope(values, rope);
    values.set(&STAGE, CHECK as f64);
}

fn is_classic(values: &Values) -> bool {
    values.get(&METHOD) == Method::Classic
}

/// What a method computed on its way to p.
enum Working {
    /// Classic Newton found no a to start from.
    NoScale,
    Acosh(ByAcosh),
    Substitution(BySubstitution),
    Atanh,
}

/// One method's try at placing the curve.
struct Attempt {
    a: Option<f64>,
    working: Working,
    placed: Option<Graph>,
    /// The curve of the other candidate for p.
    rejected: Option<Graph>,
}

impl Attempt {
    fn new(values: &Values, curve: &Curve) -> Self {
        let rope = curve.rope();
        let place = |a: f64, p: Option<f64>| Graph::through_left_end(rope, a, p?);
        let newton = || {
            curve
                .trace(catenary::Method::Classic, None, NEWTON_TOLERANCE)
                .answer()
        };
        let method = values.get(&METHOD);
        let a = if is_classic(values) && !values.get(&EXACT_A) {
            newton()
        } else {
            Some(curve.a())
        };
        let (working, placed, rejected) = match (method, a) {
            (Method::Robust, _) => return Self::robust(curve),
            (_, None) => (Working::NoScale, None, None),
            (Method::Classic, Some(a)) => {
                let found = ByAcosh::new(rope, a, values.get(&GUARD));
                (
                    Working::Acosh(found),
                    place(a, found.p),
                    place(a, found.rejected),
                )
            }
            (Method::Substitution, Some(a)) => {
                let found = BySubstitution::new(rope, a);
                (Working::Substitution(found), place(a, found.p), None)
            }
        };
        Self {
            a,
            working,
            placed,
            rejected,
        }
    }

    fn robust(curve: &Curve) -> Self {
        Self {
            a: Some(curve.a()),
            working: Working::Atanh,
            placed: Some(curve.graph()),
            rejected: None,
        }
    }

    fn fits(&self, curve: &Curve) -> bool {
        self.placed
            .is_some_and(|graph| graph.check(curve.rope()).passes == [true; 3])
    }

    fn is_robust(&self) -> bool {
        matches!(self.working, Working::Atanh)
    }
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let given = Given::read(values);
    let shape = given.rope.shape();
    let Some(curve) = shape.curve() else {
        let mut page = unsolved::page_without(&given, &shape, RESULTS);
        page.last_step = Some(0);
        return page;
    };
    let (attempt, stage) = (Attempt::new(values, curve), values.get(&STAGE));
    let fits = attempt.fits(curve);
    // While the curve glides toward a stage, it is that stage's formula that explains the motion.
    let mut page = working::page(&given, curve, &attempt, stage.ceil() as usize);
    let own = figure::placing("placing", &given, curve, &attempt, stage);
    if fits || attempt.is_robust() {
        page.figures.push(own);
    } else {
        let title = match values.get(&METHOD) {
            Method::Substitution => "catenary-recipe.substitution",
            _ => "catenary-recipe.classic",
        };
        let robust = figure::placing("robust", &given, curve, &Attempt::robust(curve), stage);
        page.figures = vec![
            own.title(Phrase::new(title))
                .pane(Pane::new([0.0, 0.5], [0.0, 1.0])),
            robust
                .title(Phrase::new("catenary-recipe.robust"))
                .pane(Pane::new([0.5, 1.0], [0.0, 1.0])),
        ];
        let sheet = given.sheet.and_graph(&given.rope, curve.graph());
        page.note(
            Mood::Good,
            sheet.phrase("catenary-atanh-mends").reveals(&["fits"]),
        );
    }
    page.last_step = Some(CHECK);

    page.result("status", unsolved::status(&shape));
    page.result("a", attempt.a.filter(|&a| a != 0.0));
    page.result("p", attempt.placed.map(|graph| graph.p));
    page.result("q", attempt.placed.map(|graph| graph.q));
    page.result("other_p", attempt.rejected.map(|graph| graph.p));
    page.result("fits", fits);
    page
}
