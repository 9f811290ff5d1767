//! The function and its tangents: the whole run, and a close-up of one step.

use super::{FIRST_GUESS, METHOD, Method, ROOT, Run, START, quantities, reveals, start_slider};
use crate::math::Point;
use crate::scene::{
    Axis, Bounds, DotStyle, Drag, Figure, Formula, Handle, LabelSize, Line, Mark, Moves, Pane,
    Phrase, Side, Slot, Ticks, Tone, Values, round_step, round_to,
};
use crate::topics::catenary::ends::Given;
use crate::topics::catenary::picture::{ACROSS, plot};

/// The overview follows the guesses to this many times the start or the answer, and no farther.
const WIDEST: f64 = 4.5;

/// It follows the function up to this many times its depth below the axis.
const TALLEST: f64 = 14.0;

/// The function is cut off at this many views' heights, well before its numbers overflow.
const CEILING: f64 = 1e4;

/// A close-up narrower than this share of the answer would show only rounding.
const NARROWEST: f64 = 1e-12;

pub(super) fn overview(run: &Run) -> Figure {
    let method = run.method.in_core();
    let (root, depth) = (run.curve.root(method), run.curve.residual_depth(method));
    let limit = WIDEST * root.max(run.unknown(0).abs());
    let guesses = (0..=run.trace.steps()).filter(|&n| run.unknown(n).abs() <= limit);
    let points = guesses.map(|n| {
        let height = run.trace.iterates[n].value.unwrap_or(0.0);
        Point::new(run.unknown(n), height.min(TALLEST * depth))
    });
    let least = Bounds::new([0.3 * root, 1.7 * root], [-1.1 * depth, 2.0 * depth]);
    let home = least.union(Bounds::around(points)).padded(0.05);

    let [unknown, function, _] = quantities(run.method);
    let title = match run.method {
        Method::Halley => "catenary-function.hyperbolas",
        _ => "catenary-function",
    };
    let mut figure = Figure::stretched(
        "function",
        run.sheet.phrase("catenary-function.figure"),
        home,
    )
    .title(run.sheet.phrase(title))
    .pane(Pane::new([0.0, 0.41], [0.0, 0.6]))
    .axes(
        Axis::unlabelled(Ticks::Decimal),
        Axis::unlabelled(Ticks::Decimal),
    );
    add_function(&mut figure, run);
    for n in 0..=run.step {
        add_guess(&mut figure, run, n);
    }
    // The newest label first, since a label that finds no room is left out.
    for n in (0..=run.step).rev() {
        let name = Formula::new(
            "@x_{#n}",
            [unknown.symbol().named("x"), Slot::number("n", n as f64)],
        );
        let label = Mark::label(on_axis(run, n), away_from_curve(run, n), name).of(unknown);
        figure.add(
            if n == run.step {
                label
            } else {
                label.optional()
            }
            .reveals(reveals(n)),
        );
    }
    let far = home.max.x - 0.1 * home.size().x;
    if let Some(height) = run.curve.residual(method, far) {
        let name = Formula::symbol(function);
        figure.add(
            Mark::label(Point::new(far, height), Side::Above, name)
                .of(function)
                .optional(),
        );
    }
    figure
        .handles
        .push(start_handle(on_axis(run, 0), drag_start));
    figure
}

/// The last step alone, magnified to fill its pane however tiny it is.
pub(super) fn close_up(run: &Run) -> Figure {
    let method = run.method.in_core();
    let (root, before) = (run.curve.root(method), run.step.saturating_sub(1));
    let from = run.unknown(before);
    let to = if run.step == 0 {
        root
    } else {
        run.unknown(run.step)
    };
    let width = (to - from).abs().max(NARROWEST * root);
    let centre = f64::midpoint(from, to);
    let iterate = &run.trace.iterates[before];
    let tangent_rise = iterate
        .slope
        .map(|slope| (slope * width).abs())
        .filter(|_| run.step > 0);
    let value = iterate
        .value
        .unwrap_or(2.0 * run.curve.residual_depth(method));
    let height = match tangent_rise.filter(|_| value == 0.0 || width > (to - from).abs()) {
        Some(rise) => rise.copysign(value),
        None => value,
    }
    .clamp(-1e300, 1e300);
    let home = Bounds::new(
        [centre - 0.9 * width, centre + 0.9 * width],
        [-0.55 * height, 1.25 * height],
    );

    let [unknown, function, _] = quantities(run.method);
    let digits = super::working::digits(from, to);
    let value_slot = |n: usize| {
        unknown
            .is(run.unknown(n))
            .digits(digits)
            .reveals(reveals(n))
    };
    let sheet = run.sheet.and([value_slot(run.step).named("now")]);
    let title = if run.step == 0 {
        "catenary-close-up.start"
    } else {
        "catenary-close-up"
    };
    let mut figure = Figure::stretched("close-up", sheet.phrase("catenary-close-up.figure"), home)
        .title(sheet.phrase(title))
        .pane(Pane::new([0.41, 0.69], [0.0, 0.6]));
    add_function(&mut figure, run);
    for n in before..=run.step {
        add_guess(&mut figure, run, n);
    }
    let outside = if height < 0.0 {
        Side::Above
    } else {
        Side::Below
    };
    for n in (before..=run.step).rev() {
        let name = Formula::new(
            "@x_{#n}",
            [unknown.symbol().named("x"), Slot::number("n", n as f64)],
        );
        figure.add(
            Mark::label(on_axis(run, n), outside, name)
                .of(unknown)
                .reveals(reveals(n)),
        );
    }
    if let Some(value) = iterate.value {
        let slot = function.is(value).digits(3).reveals(reveals(before));
        let side = if to > from { Side::Right } else { Side::Left };
        let label = Mark::label(Point::new(from, value), side, Formula::equation(slot));
        figure.add(
            label
                .of(function)
                .size(LabelSize::Small)
                .reveals(reveals(before)),
        );
    }
    figure
}

fn on_axis(run: &Run, n: usize) -> Point {
    Point::new(run.unknown(n), 0.0)
}

fn away_from_curve(run: &Run, n: usize) -> Side {
    match run.trace.iterates[n].value {
        Some(value) if value < 0.0 => Side::Above,
        _ => Side::Below,
    }
}

/// The axis, the function a little beyond the view, and its zeros.
fn add_function(figure: &mut Figure, run: &Run) {
    let method = run.method.in_core();
    let view = figure.home.padded(0.25);
    let ceiling = (CEILING * view.size().y).min(f64::MAX);
    let [_, function, _] = quantities(run.method);
    figure.add(
        Mark::rule(Point::new(view.centre().x, 0.0), ACROSS)
            .line(Line::Thin)
            .tone(Tone::Muted),
    );
    // f has a pole at 0, so each side is a path of its own.
    let sides: &[f64] = if run.method == Method::Robust {
        &[1.0]
    } else {
        &[1.0, -1.0]
    };
    for &side in sides {
        let range = [view.min.x, view.max.x].map(|x| side * (side * x).max(0.0));
        if range[0] < range[1] {
            let height = |x: f64| {
                Some(
                    run.curve
                        .residual(method, x)
                        .map_or(ceiling, |y| y.min(ceiling)),
                )
            };
            figure.add(
                Mark::path(plot(range, height))
                    .of(function)
                    .line(Line::Thick)
                    .subject(),
            );
        }
        let zero = Point::new(side * run.curve.root(method), 0.0);
        figure.add(Mark::dot(zero, DotStyle::Hollow).of(function).reveals(ROOT));
    }
}

/// Guess `n` on the axis and on the curve, and the tangent from it once that step is taken.
fn add_guess(figure: &mut Figure, run: &Run, n: usize) {
    let [unknown, _, slope] = quantities(run.method);
    let (iterate, foot) = (&run.trace.iterates[n], on_axis(run, n));
    let recent = n + 1 >= run.step;
    let style = if recent {
        DotStyle::Solid
    } else {
        DotStyle::Small
    };
    if let Some(value) = iterate.value {
        let top = Point::new(foot.x, value);
        figure.add(
            Mark::path([foot, top])
                .of(unknown)
                .line(Line::Guide)
                .reveals(reveals(n)),
        );
        if n < run.step {
            let reach = run.unknown(n + 1) - foot.x;
            let behind = if run.method == Method::Halley {
                0.0
            } else {
                -0.2
            };
            let line = if recent { Line::Dashed } else { Line::Thin };
            // Most of it stays while the next guess is hidden, for the learner to continue.
            for (shares, guess) in [([behind, 0.7], n), ([0.7, 1.0], n + 1)] {
                let points = plot(shares.map(|share| share * reach), |offset| {
                    iterate.stand_in(offset)
                });
                let tangent = Mark::path(points.into_iter().map(|point| point + foot));
                figure.add(tangent.of(slope).line(line).reveals(reveals(guess)));
            }
            figure.add(
                Mark::dot(top, DotStyle::Small)
                    .of(slope)
                    .reveals(reveals(n)),
            );
        }
    }
    figure.add(Mark::dot(foot, style).of(unknown).reveals(reveals(n)));
}

pub(super) fn start_handle(at: Point, drag: fn(&mut Values, &Drag)) -> Handle {
    Handle::new(Phrase::new("catenary-start"), at, Moves::Custom(drag)).of(&FIRST_GUESS)
}

fn drag_start(values: &mut Values, drag: &Drag) {
    if values.get(&METHOD) != Method::Robust {
        drag_guess(values, drag);
    } else if drag.to.x > 0.0 && drag.to.x != drag.from.x {
        // The axis is z = h/2a.
        let a = Given::read(values).rope.span() / (2.0 * drag.to.x);
        set_start(values, a, a * drag.grain.x / drag.to.x);
    }
}

pub(super) fn drag_guess(values: &mut Values, drag: &Drag) {
    if drag.to.x != drag.from.x {
        set_start(values, drag.to.x, drag.grain.x);
    }
}

fn set_start(values: &mut Values, a: f64, grain: f64) {
    let stride = start_slider(values)
        .stride
        .size_at(a)
        .min(round_step(2.0 * grain));
    if a.is_finite() {
        values.set(&START, Some(round_to(a, stride)));
    }
}
