//! The graph of energy, and the momentum of the last two balls that hit.

use super::super::canvas::T;
use super::params::Method;
use super::report::{self, ENERGY, MOMENTUM};
use super::run::Moment;
use crate::math::Point;
use crate::math::collision::{self, Ball};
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
    let route = |balls: [Ball; 2]| {
        [
            Point::ZERO,
            collision::momentum(&balls[..1]),
            collision::momentum(&balls),
        ]
    };
    let (before, after) = (route(hit.before), route(hit.after));
    // Only the shape matters, so draw it at unit size.
    let longest = before
        .iter()
        .chain(&after)
        .map(|point| point.length())
        .fold(f64::MIN_POSITIVE, f64::max);
    let [mut before, mut after] = [before, after].map(|route| route.map(|point| point / longest));
    // Arrows in one line would cover each other, so each then takes a row of its own.
    let along = before
        .iter()
        .chain(&after)
        .find(|point| point.length() > 0.99)
        .copied()
        .unwrap_or(Point::new(1.0, 0.0));
    let in_line = before
        .iter()
        .chain(&after)
        .all(|point| along.cross(*point).abs() < 0.08);
    let row = if in_line {
        along.perpendicular() * (0.11 * along.x.signum())
    } else {
        Point::ZERO
    };
    before = before.map(|point| point - row * 2.0);
    after = after.map(|point| point + row);

    let kept = hit.keeps_momentum();
    let verdict = if kept {
        "collisions-momentum-kept"
    } else {
        "collisions-momentum-lost"
    };
    let home = Bounds::around(before.into_iter().chain(after));
    let home = home
        .union(Bounds::from_centre(home.centre(), Point::new(0.6, 0.6)))
        .padded(0.15);
    let mut figure = Figure::plane(id, Phrase::new(verdict).reveals(MOMENTUM), home)
        .title(title)
        .y_down(true);
    let outward = |route: [Point; 3], other: [Point; 3]| {
        Side::Toward(if in_line {
            row * row.dot(route[0] - other[0])
        } else {
            route[1] - other[1]
        })
    };
    let routes = [
        (
            before,
            Line::Dashed,
            "collisions-before",
            outward(before, after),
            &[][..],
        ),
        (
            after,
            Line::Thick,
            "collisions-after",
            outward(after, before),
            MOMENTUM,
        ),
    ];
    for (route, line, name, side, reveals) in routes {
        let legs = [[route[0], route[1]], [route[1] + row, route[2] + row]];
        for (ends, index) in legs.into_iter().zip(hit.indices) {
            figure.add(
                Mark::arrow(ends)
                    .tone(Tone::of_row(index))
                    .line(line)
                    .reveals(reveals),
            );
        }
        let has_elbow = route
            .windows(2)
            .all(|leg| (leg[1] - leg[0]).length() > 0.15);
        let middle = if has_elbow {
            route[1]
        } else {
            route[0].toward(route[2], 0.5)
        };
        figure.add(
            Mark::label(middle, side, Phrase::new(name))
                .size(LabelSize::Small)
                .reveals(reveals),
        );
    }
    figure.add(Mark::dot(before[2] + row, DotStyle::Small));
    let (style, tone) = if kept {
        (DotStyle::Diamond, Tone::Good)
    } else {
        (DotStyle::Cross, Tone::Bad)
    };
    let end = after[2] + row;
    figure.add(Mark::dot(end, style).tone(tone).reveals(MOMENTUM));
    let words = Phrase::new(if kept {
        "collisions-same-total"
    } else {
        "collisions-wrong-total"
    });
    figure.add(
        Mark::label(end, Side::Below, words)
            .tone(tone)
            .size(LabelSize::Small)
            .reveals(MOMENTUM),
    );
    figure
}
