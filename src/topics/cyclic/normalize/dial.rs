//! The range bent into a circle: a clock face for hours, and a protractor for angles.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::{
    ANSWER, ANSWER_AND_TURNS, LOW, R, X,
    case::{Case, WRONG},
    dragging,
    scale::{Scale, tick_text},
};
use crate::{
    math::{Point, cyclic::working::Amount},
    scene::{
        Bounds, DotStyle, Figure, Fill, Formula, Handle, LabelSize, Line, Mark, Moves, Phrase,
        Side, Slot, Tone,
    },
    text::Unit,
};

/// The face has radius 1.
const SPIRAL_START: f64 = 1.1;
const SPIRAL_END: f64 = 1.36;
const LABEL_ROOM: f64 = 0.08;
const NUMERALS: f64 = 0.7;
/// As many as can still be told apart.
const FAR_WINDINGS: i64 = 7;
const HAND: f64 = 0.45;

pub struct Dial {
    /// The direction of min, in radians from the right.
    pub seam: f64,
    /// 1 if numbers grow anticlockwise, and −1 if clockwise.
    pub way: f64,
}

impl Dial {
    /// A clock has its 12 at the top and a protractor its 0 on the right, wherever the range starts.
    pub fn of(case: &Case) -> Self {
        let past_zero = -case.truth.phase_of(0.0).fract();
        let past_zero = if past_zero.is_finite() {
            past_zero
        } else {
            0.0
        };
        let (zero, way, past_zero) = match case.unit {
            Unit::Hours => (FRAC_PI_2, -1.0, past_zero),
            Unit::Degrees | Unit::Radians => (0.0, 1.0, past_zero),
            Unit::Plain | Unit::Turns => (FRAC_PI_2, -1.0, 0.0),
        };
        Self {
            seam: zero + way * TAU * past_zero,
            way,
        }
    }

    pub fn at(&self, widths: f64, radius: f64) -> Point {
        Point::polar(radius, self.seam + self.way * TAU * widths)
    }

    pub fn draw_face(&self, case: &Case, figure: &mut Figure) {
        let scale = Scale::of(case);
        let stroke =
            |phase: f64, from: f64| Mark::path([self.at(phase, from), self.at(phase, 1.0)]);
        figure.add(
            Mark::circle(Point::ZERO, 1.0)
                .tone(Tone::Faint)
                .line(Line::None),
        );
        for &phase in &scale.fine {
            figure.add(stroke(phase, 0.93).line(Line::Thin).tone(Tone::Muted));
        }
        let size = LabelSize::Scaled(if case.unit == Unit::Hours { 0.24 } else { 0.17 });
        for (phase, number) in &scale.numbered {
            figure.add(stroke(*phase, 0.88));
            figure.add(
                Mark::label(self.at(*phase, NUMERALS), Side::On, tick_text(number)).size(size),
            );
        }
        figure.add(
            Mark::circle(Point::ZERO, 1.0)
                .fill(Fill::None)
                .tone(LOW.tone),
        );
        figure.add(Mark::dot(self.at(0.0, 1.0), DotStyle::Solid).of(&LOW));
    }

    pub fn draw_hands(&self, case: &Case, figure: &mut Figure) {
        let phase = case.truth.phase;
        let hours = case.truth.result.to_f64();
        if case.unit == Unit::Hours && case.range.width == Amount::Exact(12.into()) {
            let minutes = Point::polar(0.57, FRAC_PI_2 - TAU * hours.fract());
            figure.add(
                Mark::path([Point::ZERO, minutes])
                    .tone(Tone::Muted)
                    .reveals(ANSWER),
            );
        }
        let mut add = |mark: Mark| figure.add(mark.of(&R).reveals(ANSWER));
        add(Mark::path([Point::ZERO, self.at(phase, HAND)])
            .line(Line::Thick)
            .subject());

        add(Mark::dot(self.at(phase, 1.0), DotStyle::Diamond));
        figure.add(Mark::dot(Point::ZERO, DotStyle::Solid));
    }
}

pub fn figure(case: &Case) -> Figure {
    let dial = Dial::of(case);
    let slots = case.sentence_slots();
    let home = Bounds::new(
        [-1.0, 1.0].map(|side| side * (SPIRAL_END + LABEL_ROOM)),
        [-SPIRAL_END, SPIRAL_END],
    );
    let mut figure = Figure::plane("dial", Phrase::with("cyclic-dial", slots.clone()), home);
    dial.draw_face(case, &mut figure);

    let widths = case.drawn_widths(FAR_WINDINGS);
    let growth = (SPIRAL_END - SPIRAL_START) / widths.abs().max(2.0);
    let on_spiral = |widths: f64| dial.at(widths, SPIRAL_START + growth * widths.abs());
    let pieces = (widths.abs() * 90.0).ceil().max(1.0);
    let points = (0..=pieces as u32).map(|piece| on_spiral(widths * f64::from(piece) / pieces));
    let line = match case.near_turns() {
        Some(-3..=3) => Line::Medium,
        _ => Line::Thin,
    };
    let end = on_spiral(widths);
    let unit = case.unit_tex();
    let text = Formula::new(format!("#x{unit}"), slots);
    figure.add(
        Mark::path(points)
            .line(line)
            .of(&X)
            .reveals(ANSWER_AND_TURNS),
    );
    for mark in [
        Mark::dot(end, DotStyle::Solid),
        Mark::label(end, Side::Toward(end), text),
    ] {
        figure.add(mark.of(&X).reveals(ANSWER));
    }
    dial.draw_hands(case, &mut figure);
    if let Some(phase) = case.wrong_phase() {
        figure.add(
            Mark::dot(dial.at(phase, 1.0), DotStyle::Cross)
                .of(&WRONG)
                .reveals(ANSWER),
        );
    }
    let name = Phrase::new("cyclic-handle.hand");
    let handle = Handle::new(
        name,
        dial.at(case.truth.phase, HAND),
        Moves::Custom(dragging::round_dial),
    );
    figure.handles.push(handle.of(&R).reveals(ANSWER));
    figure
}

/// A dial with nothing to go round.
pub fn empty_figure(description: Phrase, ends: [Slot; 2]) -> Figure {
    let home = Bounds::new([-SPIRAL_END, SPIRAL_END], [-SPIRAL_END, SPIRAL_END]);
    let mut figure = Figure::plane("dial", description, home);
    figure.add(
        Mark::circle(Point::ZERO, 1.0)
            .fill(Fill::None)
            .line(Line::Dashed)
            .tone(Tone::Muted),
    );
    let text = Formula::new(r"@max \le @min", ends);
    figure.add(Mark::label(Point::ZERO, Side::On, text).size(LabelSize::Large));
    figure
}
