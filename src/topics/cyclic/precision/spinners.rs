//! The two spinners, each rimmed with the directions that its angle can still hold.

use super::{G, GAP, MOTION, OMEGA, THETA, run::Run};
use crate::{
    math::{Point, cyclic::spinner::Frame},
    scene::{Figure, Fill, Line, Mark, Phrase, Quantity, Reveals},
    topics::cyclic::wheel,
};

/// More ticks than this would look like an unbroken rim, so that is what is drawn.
const MOST_TICKS: usize = 600;

pub fn kept_normal(run: &Run) -> Figure {
    let mut stored = run.stored("theta", run.normal.stored).digits(4);
    stored.quantity = Some(&OMEGA);
    let title = Phrase::with("cyclic-spinner.normal", [stored]);
    let description = Phrase::with("cyclic-spinner.normal-shown", run.slots());
    let figure = wheel::figure("normalized", title, description);
    draw(run, figure, run.normal, &OMEGA, &[])
}

pub fn left_to_grow(run: &Run) -> Figure {
    let title = Phrase::with("cyclic-spinner.growing", run.slots());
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
                Mark::path([0.88, 1.0].map(|radius| wheel::at(run.in_turns(angle), radius)))
            })
            .map(|tick| tick.line(Line::Thin))
            .collect(),
        None => vec![
            Mark::circle(Point::ZERO, 1.0)
                .fill(Fill::None)
                .line(Line::Thick),
        ],
    };
    figure
        .marks
        .extend(rim.into_iter().map(|mark| mark.of(&G).reveals(GAP)));
    let start = run.in_turns(spinner.normalized(run.start.angle));
    let swept = run.in_turns(frame.swept);
    figure
        .marks
        .extend(wheel::spoke(start, swept, quantity, reveals));
    figure
}
