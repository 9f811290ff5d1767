//! The bits of the growing angle: the more that count whole turns, the fewer are left to point.

use super::{E, G, THETA, run::Run};
use crate::{
    math::{Point, cyclic::float::Format},
    scene::{Bounds, Figure, Fill, Formula, LabelSize, Line, Mark, Phrase, Side, Slot, Tone},
};

/// Between two fields, in cells.
const SPACE: f64 = 0.5;

/// A run of bits that mean one thing.
struct Group {
    bits: Vec<bool>,
    tone: Tone,
    name: &'static str,
}

pub fn figure(run: &Run) -> Figure {
    let format = run.spinner.format;
    let stored = format.bits(run.angle());
    let spelled = |field: u64, count: i32| -> Vec<bool> {
        (0..count).rev().map(|bit| field >> bit & 1 == 1).collect()
    };
    let mut whole_turns = spelled(stored.fraction, format.fraction_bits());
    let direction = whole_turns.split_off(run.spinner.bits_of_whole_turns(run.angle()));
    let mut slots = run.slots();
    slots.push(Slot::number("left", direction.len() as f64).reveals(super::GAP));
    let group = |bits, tone, name| Group { bits, tone, name };
    let groups = [
        (
            0.0,
            group(vec![stored.negative], Tone::Muted, "cyclic-bits.sign"),
        ),
        (
            SPACE,
            group(
                spelled(stored.exponent, format.exponent_bits()),
                E.tone,
                "cyclic-bits.exponent",
            ),
        ),
        (SPACE, group(whole_turns, THETA.tone, "cyclic-bits.turns")),
        (0.0, group(direction, G.tone, "cyclic-bits.direction")),
    ];
    let cells = f64::from(1 + format.exponent_bits() + format.fraction_bits());
    let home = Bounds::new([0.0, cells + 2.0 * SPACE], [-0.9, 1.0]);
    let mut figure = Figure::stretched(
        "bits",
        Phrase::with("cyclic-bits.shown", slots.clone()),
        home,
    )
    .title(Phrase::with("cyclic-bits", slots.clone()));
    let size = match format {
        Format::Single => LabelSize::Normal,
        Format::Double => LabelSize::Small,
    };
    let mut x = 0.0;
    for (space, group) in groups {
        x += space;
        if !group.bits.is_empty() {
            let middle = Point::new(x + group.bits.len() as f64 / 2.0, 0.0);
            let name = Phrase::with(group.name, slots.clone());
            figure.add(
                Mark::label(middle, Side::Below, name)
                    .size(LabelSize::Small)
                    .tone(group.tone),
            );
        }
        for bit in group.bits {
            let cell = Mark::polygon(Bounds::new([x, x + 1.0], [0.0, 1.0]).corners());
            let fill = if bit { Fill::Tint } else { Fill::None };
            figure.add(cell.line(Line::Thin).fill(fill).tone(group.tone));
            let digit = Formula::new(if bit { "1" } else { "0" }, []);
            figure.add(Mark::label(Point::new(x + 0.5, 0.5), Side::On, digit).size(size));
            x += 1.0;
        }
    }
    figure
}
