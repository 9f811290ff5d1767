//! Balls in a box, by the robust method, the classic one, or both from one start.

mod code;
mod editing;
mod figure;
mod graphs;
mod params;
mod presets;
mod report;
mod run;
mod solution;

use super::canvas::{HEIGHT, WIDTH, Y_UP};
use crate::scene::{Action, Cache, Figure, Page, Place, Scene, Timeline, TimelineKind, Values};
use params::{
    ARROWS, BALLS, COMPARE, COUNT, FRAME_RATE, GRAPHS, METHOD, MULTIPLIER, Method, RESTITUTION,
    SEED, TIME, TRAILS, WHOLE_PIXELS,
};
use run::{Moment, Runs};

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
        &Y_UP.param,
        &TIME.param,
    ],
    results: &report::RESULTS,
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
    code: code::code,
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
    page.least_slices = moments.iter().map(|moment| moment.least_slices).sum();

    page.figures = figures(values, &moments);
    page
}

fn figures(values: &Values, moments: &[Moment]) -> Vec<Figure> {
    let are_compared = moments.len() > 1;
    let mut classic_first: Vec<_> = moments.iter().collect();
    classic_first.sort_by_key(|moment| moment.method == Method::Robust);
    let arena = |moment: &&Moment| Figure {
        title: are_compared.then(|| report::title(moment)),
        ..figure::arena(values, moment, moment.method == moments[0].method)
    };
    let mut figures: Vec<_> = classic_first.iter().map(arena).collect();
    if values.get(&GRAPHS) {
        let momentum =
            |moment: &&Moment| graphs::momentum(moment, are_compared).y_down(!values.get(&Y_UP));
        let graphs = classic_first
            .iter()
            .map(momentum)
            .chain([graphs::energy(moments)]);
        figures.extend(graphs.map(Figure::supporting));
    }
    figures
}
