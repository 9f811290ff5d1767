//! The graph of energy, and the momentum of the last two balls that hit.

use super::super::canvas::T;
use super::params::Method;
use super::report::{self, ENERGY, Hit, MOMENTUM};
use super::run::Moment;
use crate::math::Point;
use crate::math::collision::{self, distance};
use crate::scene::{
    Axis, Bounds, DotStyle, Figure, Formula, LabelSize, Line, Mark, Phrase, Side, Slot, Ticks, Tone,
};

/// Energy against time, in percent of what there was at the start.
pub fn energy(moments: &[Moment]) -> Figure {
    let chosen = &moments[0];
    let at_first = collision::energy(&chosen.arena.balls);
    let percent = |energy: f64| {
        if at_first > 0.0 {
            100.0 * energy / at_first
        } else {
            0.0
        }
    };
    let latest = moments
        .iter()
        .map(|moment| moment.now.time)
        .fold(5.0, f64::max);
    let span = 5.0 * (latest / 5.0).log2().ceil().exp2();
    let left =
        Slot::number("percent", percent(collision::energy(&chosen.now.balls))).reveals(ENERGY);
    let description = Phrase::with("collisions-energy-description", [left]);
    let mut figure = Figure::stretched(
        "energy",
        description,
        Bounds::new([0.0, span], [0.0, 110.0]),
    )
    .title(Phrase::new("collisions-energy-graph"))
    .axes(
        Axis::new(Formula::symbol(&T), Ticks::Decimal),
        Axis::unlabelled(Ticks::Every(100.0)),
    );
    for moment in moments {
        let steps = moment.past.energy_graph(moment.now.time);
        let points: Vec<Point> = steps
            .iter()
            .map(|step| Point::new(step.x, percent(step.y)))
            .collect();
        let end = points[points.len() - 1];
        let (tone, line, name, side) = match moment.method {
            Method::Robust => (Tone::Teal, Line::Thick, "collisions-robust", Side::Below),
            Method::Classic if moments.len() == 1 => {
                (Tone::Teal, Line::Thick, "collisions-classic", Side::Above)
            }
            Method::Classic => (Tone::Ink, Line::Dashed, "collisions-classic", Side::Above),
        };
        let mut marks = vec![
            Mark::path(points).line(line).subject(),
            Mark::dot(end, DotStyle::Solid),
        ];
        if moments.len() > 1 {
            marks.push(Mark::label(end, side, Phrase::new(name)).size(LabelSize::Small));
        }
        figure.marks.extend(
            marks
                .into_iter()
                .map(|mark| mark.tone(tone).reveals(ENERGY)),
        );
    }
    figure
}

/// The two momenta head to tail, before and after: both routes end at the total.
pub fn momentum(moment: &Moment, names_method: bool) -> Figure {
    let (id, title) = match moment.method {
        Method::Robust => ("robust-momentum", "collisions-momentum-robust"),
        Method::Classic => ("classic-momentum", "collisions-momentum-classic"),
    };
    let title = Phrase::new(if names_method {
        title
    } else {
        "collisions-momentum-graph"
    });
    let Some(hit) = report::last_hit(moment) else {
        let waiting = Phrase::new("collisions-no-hit");
        let mut figure =
            Figure::plane(id, waiting.clone(), Bounds::new([-1.0, 1.0], [-1.0, 1.0])).title(title);
        figure.add(
            Mark::label(Point::ZERO, Side::On, waiting)
                .tone(Tone::Muted)
                .size(LabelSize::Small),
        );
        return figure;
    };
    let Routes { before, after, row } = Routes::of(&hit);
    let kept = hit.keeps_momentum();
    let (verdict, style, tone) = if kept {
        ("collisions-momentum-kept", DotStyle::Diamond, Tone::Good)
    } else {
        ("collisions-momentum-lost", DotStyle::Cross, Tone::Bad)
    };
    let words = match (names_method.then_some(moment.method), kept) {
        (Some(Method::Robust), true) => "collisions-robust-same-total",
        (Some(Method::Classic), true) => "collisions-classic-same-total",
        (Some(Method::Classic), false) => "collisions-classic-wrong-total",
        (_, true) => "collisions-same-total",
        (_, false) => "collisions-wrong-total",
    };
    let home = Bounds::around(before.into_iter().chain(after));
    let home = home
        .union(Bounds::from_centre(home.centre(), Point::new(0.6, 0.6)))
        .padded(0.15);
    let mut figure = Figure::plane(id, Phrase::new(verdict).reveals(MOMENTUM), home)
        .title(Phrase::new(words).reveals(MOMENTUM));

    let outward = if row == Point::ZERO {
        after[1] - before[1]
    } else {
        row
    };
    let routes = [
        (before, Line::Dashed, "collisions-before", -outward, &[][..]),
        (after, Line::Thick, "collisions-after", outward, MOMENTUM),
    ];
    for ([start, elbow, end], line, name, side, reveals) in routes {
        let legs = [[start, elbow], [elbow + row, end + row]];
        for (ends, index) in legs.into_iter().zip(hit.indices) {
            let arrow = Mark::arrow(ends).tone(Tone::of_row(index));
            figure.add(arrow.line(line).reveals(reveals));
        }
        let has_elbow = legs.iter().all(|[from, to]| distance(*from, *to) > 0.15);
        let middle = if has_elbow {
            elbow
        } else {
            start.toward(end, 0.5)
        };
        let label = Mark::label(middle, Side::Toward(side), Phrase::new(name));
        figure.add(label.size(LabelSize::Small).reveals(reveals));
    }
    figure.add(Mark::dot(before[2] + row, DotStyle::Small));
    let end = after[2] + row;
    figure.add(Mark::dot(end, style).tone(tone).reveals(MOMENTUM));
    figure
}

/// The origin, the first ball's momentum and the total, at unit size.
struct Routes {
    before: [Point; 3],
    after: [Point; 3],
    /// Arrows in one line would cover each other, so each then takes a row of its own.
    row: Point,
}

impl Routes {
    fn of(hit: &Hit) -> Self {
        let routes = [hit.before, hit.after]
            .map(|balls| [0, 1, 2].map(|count| collision::momentum(&balls[..count])));
        let points = routes.as_flattened();
        let longest = points
            .iter()
            .copied()
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default();
        let size = longest.length().max(f64::MIN_POSITIVE);
        let along = longest.direction().unwrap_or(Point::new(1.0, 0.0));
        let in_line = points
            .iter()
            .all(|point| along.cross(*point).abs() <= 0.08 * size);
        let row = if in_line {
            along.perpendicular() * (0.11 * along.x.signum())
        } else {
            Point::ZERO
        };
        Self {
            before: routes[0].map(|point| point / size - row * 2.0),
            after: routes[1].map(|point| point / size + row),
            row,
        }
    }
}
