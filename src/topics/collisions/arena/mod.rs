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

use crate::scene::{Action, Cache, Page, Pane, Place, Scene, Timeline, TimelineKind, Values};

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
                })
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

    let graphs = values.get(&GRAPHS);
    if let [first, second] = &moments[..] {
        let split = if graphs { 0.62 } else { 1.0 };
        for moment in [first, second] {
            let left = moment.method == Method::Classic;
            let pane = Pane::new(if left { [0.0, 0.5] } else { [0.5, 1.0] }, [0.0, split]);
            page.figures.push(
                figure::arena(values, moment)
                    .title(report::title(moment))
                    .pane(pane),
            );
            if graphs {
                let pane = Pane::new(if left { [0.0, 0.32] } else { [0.68, 1.0] }, [split, 1.0]);
                page.figures.push(graphs::momentum(moment).pane(pane));
            }
        }
        if graphs {
            page.figures
                .push(graphs::energy(&moments).pane(Pane::new([0.32, 0.68], [split, 1.0])));
        }
    } else if graphs {
        page.figures.extend([
            figure::arena(values, chosen).pane(Pane::new([0.0, 0.7], [0.0, 1.0])),
            graphs::energy(&moments).pane(Pane::new([0.7, 1.0], [0.0, 0.5])),
            graphs::momentum(chosen).pane(Pane::new([0.7, 1.0], [0.5, 1.0])),
        ]);
    } else {
        page.figures.push(figure::arena(values, chosen));
    }
    page
}
