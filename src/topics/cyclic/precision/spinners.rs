//! The two spinners, each rimmed with the directions that its angle can still hold.

use super::{G, GAP, MOTION, OMEGA, THETA, run::Run};
use crate::{
    math::{Point, cyclic::spinner::Frame},
    scene::{Figure, Fill, Formula, Line, Mark, Phrase, Quantity, Reveals, Side},
    topics::cyclic::wheel,
};

/// More ticks than this would look like an unbroken rim, so that is what is drawn.
const MOST_TICKS: usize = 600;
const RIM: f64 = 0.9;
const LABEL_ROOM: f64 = 0.25;

pub fn kept_normal(run: &Run) -> Figure {
    let title = Phrase::new("cyclic-spinner.normal");
    let description = Phrase::with("cyclic-spinner.normal-shown", run.slots());
    let figure = wheel::figure("normalized", title, description);
    draw(run, figure, run.normal, &OMEGA, &[])
}

pub fn left_to_grow(run: &Run) -> Figure {
    let title = Phrase::new("cyclic-spinner.growing");
    let description = Phrase::with("cyclic-spinner.growing-shown", run.slots());
    let figure = wheel::figure("growing", title, description);
    draw(run, figure, run.growing, &THETA, MOTION)
}

fn draw(
    run: &Run,
    mut figure: Figure,
    frame: Frame,
    quantity: &'static Quantity,
    reveals: Reveals,
) -> Figure {
    let spinner = run.spinner;
    let rim = match spinner.directions_from(frame.stored, MOST_TICKS) {
        Some(directions) => (directions.into_iter())
            .map(|angle| {
                Mark::path([RIM, 1.0].map(|radius| wheel::at(run.in_turns(angle), radius)))
            })
            .map(|tick| tick.line(Line::Thin))
            .collect(),
        None => {
            let edge =
                |radius| (0..=90).map(move |piece| wheel::at(f64::from(piece) / 90.0, radius));
            let ring = Mark::polygon(edge(1.0).chain(edge(RIM).rev()));
            vec![ring.fill(Fill::Solid).line(Line::None)]
        }
    };
    figure
        .marks
        .extend(rim.into_iter().map(|mark| mark.of(&G).reveals(GAP)));
    let start = run.in_turns(spinner.normalized(run.start.angle));
    let swept = run.in_turns(frame.swept);
    figure
        .marks
        .extend(wheel::spoke(start, swept, quantity, reveals));

    let mut stored = run.stored("theta", frame.stored);
    stored.quantity = Some(quantity);
    figure.add(Mark::label(
        Point::new(0.0, -1.04),
        Side::Below,
        Formula::number(stored),
    ));
    figure.home.min.y -= LABEL_ROOM;
    figure
}
