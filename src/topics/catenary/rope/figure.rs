//! The hanging rope, with its measures marked.

use super::{Overlay, SAG, Supports};
use crate::math::Point;
use crate::math::catenary::Curve;
use crate::scene::{Bounds, DotStyle, Figure, Line, Mark, Side, Tone};
use crate::topics::catenary::ends::Given;
use crate::topics::catenary::picture::{self, SAMPLES, curve_bounds, extent, plot, rope_mark};
use crate::topics::catenary::symbols::{D, P, S, Sheet};
use crate::topics::catenary::unsolved::{OUTLINE, STATUS};

/// A vertex off the rope is kept in view unless that would shrink the rope by more than this.
const WIDEST_VIEW: f64 = 2.2;

/// The view holds still during a drag, so it leaves this share of the sag for the rope to sink into.
const ROOM_BELOW: f64 = 0.25;

/// Supports and overlays take the place of the marks that they would run into.
pub(super) fn rope(
    given: &Given,
    curve: &Curve,
    sheet: &Sheet,
    supports: Supports,
    overlay: Overlay,
) -> Figure {
    let rope = &given.rope;
    let floor =
        (curve.lowest().y - ROOM_BELOW * curve.sag()).max(rope.middle().y - rope.length() / 2.0);
    let mut own = curve_bounds(curve);
    if supports == Supports::Pins && overlay == Overlay::Nothing {
        own.min.y = own.min.y.min(floor);
    }
    let with_vertex = own.union(Bounds::around([curve.vertex()]));
    let home = if extent(with_vertex) <= WIDEST_VIEW * extent(own) {
        with_vertex
    } else {
        own
    };
    let description = sheet.phrase("catenary-rope.figure").reveals(STATUS);
    let mut figure = picture::plane("rope", description, given, home);

    if overlay != Overlay::Exponentials {
        let chord = Mark::path([rope.left(), rope.right()]);
        figure.add(chord.of(&D).line(Line::Guide));
        if supports != Supports::Balloons {
            figure
                .marks
                .extend(picture::legs(rope, Point::ZERO).into_iter().flatten());
        }
    }
    if !curve.has_vertex() {
        let (end, vertex) = (curve.lowest().x, curve.p());
        let beyond = plot([end, vertex + 0.4 * (vertex - end)], |x| curve.graph().y(x));
        figure.add(
            Mark::path(beyond)
                .of(&S)
                .line(Line::Dotted)
                .reveals(OUTLINE),
        );
    }
    figure.add(rope_mark(curve.points(SAMPLES)).subject().reveals(OUTLINE));

    if overlay != Overlay::Exponentials {
        add_length(&mut figure, curve, sheet);
        if supports != Supports::Poles {
            add_vertex(&mut figure, curve, sheet);
        }
    }
    if overlay == Overlay::Nothing && supports == Supports::Pins {
        let (top, bottom) = curve.sag_ends();
        let side = if rope.rise() < 0.0 {
            Side::Left
        } else {
            Side::Right
        };
        let label = Mark::label(
            top.toward(bottom, 0.4),
            side,
            sheet.phrase("catenary-sag-label"),
        );
        let marks = [Mark::measure(top, bottom), label];
        figure
            .marks
            .extend(marks.map(|mark| mark.of(&SAG).reveals(OUTLINE)));
    }
    figure
}

/// Outside the longer arm. While the rope is hidden it goes by that arm's end, which gives nothing away.
fn add_length(figure: &mut Figure, curve: &Curve, sheet: &Sheet) {
    let rope = curve.rope();
    let (share, outward) = if rope.rise() < 0.0 {
        (0.3, -1.0)
    } else {
        (0.7, 1.0)
    };
    let side = Side::Toward(Point::new(outward, -0.6));
    let label = |at| Mark::label(at, side, sheet.formula("@s #=s")).of(&S);
    figure.add(label(curve.point_at(share * rope.length())).reveals(OUTLINE));
    figure.add(label(rope.upper_end()).standing_in_for(OUTLINE));
}

fn add_vertex(figure: &mut Figure, curve: &Curve, sheet: &Sheet) {
    let vertex = curve.vertex();
    let marks = [
        Mark::dot(vertex, DotStyle::Diamond).of(&P),
        Mark::label(vertex, Side::Below, sheet.phrase("catenary-vertex-label")).tone(Tone::Ink),
    ];
    figure
        .marks
        .extend(marks.map(|mark| mark.reveals(&["status", "lowest_y", "sag", "p"])));
}
