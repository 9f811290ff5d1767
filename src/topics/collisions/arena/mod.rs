//! Balls in a box, by the robust method, the classic one, or both from one start.

mod editing;
mod figure;
mod graphs;
mod params;
mod presets;
mod report;
mod run;
mod solution;

use params::{
    ARROWS, BALLS, COMPARE, COUNT, FRAME_RATE, GRAPHS, HEIGHT, METHOD, MULTIPLIER, Method,
    RESTITUTION, SEED, TIME, TRAILS, WHOLE_PIXELS, WIDTH,
};
use run::{Moment, Runs};

use crate::scene::{
    Action, Cache, Figure, Page, Pane, Place, Scene, Timeline, TimelineKind, Values,
};

pub static SCENE: Scene = Scene {
    id: "collisions/arena",
    title: "collisions-arena",
    params: &[
        &METHOD.param,
        &COMPARE.param,
        &RESTITUTION.param,
        &MULTIPLIER.param,
        &FRAME_RATE.param,
        &WHOLE_PIXELS.param,
        &BALLS.param,
        &COUNT.param,
        &SEED.param,
        &WIDTH.param,
        &HEIGHT.param,
        &TRAILS.param,
        &ARROWS.param,
        &GRAPHS.param,
        &TIME.param,
    ],
    presets: presets::ALL,
    actions: &[
        Action {
            label: "collisions-previous-contact",
            place: Place::Main,
            shown: |_| true,
            run: |values, cache| {
                jump(values, cache, |moment| {
                    Some(moment.previous_contact_time().unwrap_or(0.0))
                });
            },
        },
        Action {
            label: "collisions-next-contact",
            place: Place::Main,
            shown: |_| true,
            run: |values, cache| jump(values, cache, |moment| moment.past.next_contact_time()),
        },
        Action {
            label: "collisions-scatter",
            place: Place::More,
            shown: |_| true,
            run: |values, _| editing::scatter(values),
        },
    ],
    timeline: Some(Timeline {
        field: &TIME,
        kind: TimelineKind::Clock {
            stride: |values| {
                if params::runs_classic(values) {
                    values.get(&FRAME_RATE).recip()
                } else {
                    0.05
                }
            },
        },
        pace: 1.0,
    }),
    page,
};

fn jump(values: &mut Values, cache: &mut Cache, target: fn(&Moment) -> Option<f64>) {
    let moments = cache.work(|| Runs::new(values)).at(values.get(&TIME));
    if let Some(time) = moments
        .first()
        .filter(|moment| !moment.now.unfinished)
        .and_then(target)
    {
        values.set(&TIME, time);
    }
}

fn page(values: &Values, cache: &mut Cache) -> Page {
    let time = values.get(&TIME);
    let moments = cache.work(|| Runs::new(values)).at(time);
    let chosen = &moments[0];
    let mut page = report::opening(&moments);
    report::add_results(&mut page, chosen);
    solution::add_steps(&mut page, values, chosen);
    page.tables.push(report::table(chosen));
    let unfinished = moments.iter().filter(|moment| moment.now.unfinished);
    page.computing = unfinished
        .map(|moment| (moment.now.time / time) as f32)
        .reduce(f32::min);

    page.figures = figures(values, &moments);
    page
}

fn figures(values: &Values, moments: &[Moment]) -> Vec<Figure> {
    let figures: Vec<(Figure, (Pane, Pane))> = match (moments, values.get(&GRAPHS)) {
        ([first, second], graphs) => {
            let both = if first.method == Method::Classic {
                [first, second]
            } else {
                [second, first]
            };
            let boxes =
                both.map(|moment| figure::arena(values, moment).title(report::title(moment)));
            if graphs {
                let momenta = both.map(|moment| graphs::momentum(moment, true));
                (boxes.into_iter().chain(momenta))
                    .chain([graphs::energy(moments)])
                    .zip(TWO_WITH_GRAPHS)
                    .collect()
            } else {
                boxes.into_iter().zip(TWO).collect()
            }
        }
        (_, true) => {
            let chosen = &moments[0];
            let figures = [
                figure::arena(values, chosen),
                graphs::energy(moments),
                graphs::momentum(chosen, false),
            ];
            let is_long = chosen.arena.width >= 2.0 * chosen.arena.height;
            let usual = if is_long { GRAPHS_BELOW } else { GRAPHS_BESIDE };
            figures
                .into_iter()
                .zip(usual.into_iter().zip(GRAPHS_BESIDE))
                .collect()
        }
        (_, false) => vec![(
            figure::arena(values, &moments[0]),
            (Pane::WHOLE, Pane::WHOLE),
        )],
    };
    figures
        .into_iter()
        .map(|(figure, (usual, low))| figure.pane(usual).low_pane(low))
        .collect()
}

/// The panes of the box, the energy and the momentum.
const GRAPHS_BESIDE: [Pane; 3] = [
    Pane::new([0.0, 0.72], [0.0, 1.0]),
    Pane::new([0.72, 1.0], [0.0, 0.5]),
    Pane::new([0.72, 1.0], [0.5, 1.0]),
];
const GRAPHS_BELOW: [Pane; 3] = [
    Pane::new([0.0, 1.0], [0.0, 0.64]),
    Pane::new([0.05, 0.55], [0.64, 1.0]),
    Pane::new([0.55, 0.95], [0.64, 1.0]),
];

const LEFT: Pane = Pane::new([0.0, 0.5], [0.0, 1.0]);
const RIGHT: Pane = Pane::new([0.5, 1.0], [0.0, 1.0]);

/// Two boxes, their momenta and the energy: each pane on the usual stage and on a low one.
const TWO: [(Pane, Pane); 2] = [(LEFT, LEFT), (RIGHT, RIGHT)];
#[rustfmt::skip]
const TWO_WITH_GRAPHS: [(Pane, Pane); 5] = [
    (Pane::new([0.0, 0.5], [0.0, 0.62]), Pane::new([0.0, 0.38], [0.0, 1.0])),
    (Pane::new([0.5, 1.0], [0.0, 0.62]), Pane::new([0.38, 0.76], [0.0, 1.0])),
    (Pane::new([0.0, 0.32], [0.62, 1.0]), Pane::new([0.76, 1.0], [0.0, 0.32])),
    (Pane::new([0.68, 1.0], [0.62, 1.0]), Pane::new([0.76, 1.0], [0.32, 0.66])),
    (Pane::new([0.32, 0.68], [0.62, 1.0]), Pane::new([0.76, 1.0], [0.66, 1.0])),
];
