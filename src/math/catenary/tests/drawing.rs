use super::super::Taylor;
use super::{any_curves, assert_close, curve, precision, worked_case};
use crate::math::Point;

fn polyline_length(points: &[Point]) -> f64 {
    points
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).length())
        .sum()
}

fn taylor(degree: u32) -> Taylor {
    Taylor::new(degree).unwrap()
}

#[test]
fn the_drawn_curve_meets_both_ends_includes_the_vertex_and_has_the_length() {
    for curve in any_curves(3_000) {
        let (rope, precision) = (curve.rope(), precision(&curve));
        // `points` pins its ends, so ask the formula itself where it arrives.
        for (distance, end) in [(0.0, rope.left()), (rope.length(), rope.right())] {
            assert!(
                (curve.point_at(distance) - end).length() <= precision,
                "{curve:?}"
            );
        }
        let points = curve.points(256);
        assert_eq!(
            (points[0], points[points.len() - 1]),
            (rope.left(), rope.right())
        );
        let near_lowest = |point: &Point| (*point - curve.lowest()).length() <= precision;
        assert!(points.iter().any(near_lowest), "{curve:?}");
        assert!(
            points
                .iter()
                .all(|point| point.y >= curve.lowest().y - precision)
        );
        let missing = rope.length() - polyline_length(&points);
        assert!(-precision <= missing, "{curve:?}");
        assert!(
            missing <= 3e-5 * rope.length() + precision,
            "{missing} {curve:?}"
        );
    }
}

#[test]
fn points_obey_the_equation_and_the_arc_length() {
    let graph = worked_case().graph();
    for distance in (0..=12).map(f64::from) {
        let point = worked_case().point_at(distance);
        assert!((graph.y(point.x).unwrap() - point.y).abs() < 1e-13);
        let arc = graph.arc(point.x).unwrap() - graph.arc(0.0).unwrap();
        assert!((arc - distance).abs() < 1e-13);
    }
    let [rising, falling] = graph.exponentials(7.0).map(Option::unwrap);
    assert_close(f64::midpoint(rising, falling), graph.y(7.0).unwrap(), 1e-13);
    let side = graph.p + graph.half_width(3.0).unwrap();
    assert_close(graph.y(side).unwrap(), graph.a + graph.q + 3.0, 1e-12);
}

#[test]
fn a_steep_taut_rope_has_its_vertex_outside_the_span() {
    let curve = curve(1.0, -200.0, 200.01);
    assert!(!curve.has_vertex());
    assert_eq!(curve.lowest(), Point::new(1.0, -200.0));
    assert_close(curve.vertex().x, 1.716_697_285_448_473, 1e-14);
    assert_close(
        curve.vertex().y,
        0.229_637_888_944_228_85 - 202.607_870_925_615_17,
        1e-14,
    );
}

#[test]
fn no_point_hangs_deeper_than_the_sag_and_one_hangs_as_deep() {
    for curve in any_curves(2_000) {
        let deepest = (0..=64)
            .map(|step| curve.depth(f64::from(step) / 64.0))
            .fold(0.0, f64::max);
        assert!(deepest <= curve.sag() + precision(&curve), "{curve:?}");
        assert!(
            deepest >= 0.98 * curve.sag() - precision(&curve),
            "{curve:?}"
        );
    }
    for rise in [2.0, -2.0] {
        let curve = curve(8.0, rise, 12.0);
        let (top, bottom) = curve.sag_ends();
        assert_close(top.y, top.x * rise / 8.0, 1e-14);
        assert_close(bottom.y, curve.graph().y(bottom.x).unwrap(), 1e-14);
    }
}

#[test]
fn a_trial_rope_joins_the_ends_and_has_its_own_length() {
    let curve = worked_case();
    for a in [0.7, 2.0, 50.0, -2.0] {
        let points = curve.trial_points(a, 512).unwrap();
        let length = (2.0 * a * (4.0_f64 / a).sinh()).hypot(2.0);
        assert_close(curve.trial_length(a).unwrap(), length, 1e-14);
        assert_close(polyline_length(&points), length, 1e-5);
        let middle = points[points.len() / 2];
        assert_eq!(
            middle.y > middle.x / 4.0,
            a < 0.0,
            "only an arch rises over the chord"
        );
    }
    assert_eq!(curve.trial_points(1e-9, 8), None);
    for (curve, a) in any_curves(2_000).zip([0.0, 1e-310, 1e-3, -1.0, 1e15].into_iter().cycle()) {
        let points = curve.trial_points(a, 16).unwrap_or_default();
        assert!(
            points.iter().all(|point| point.is_finite()),
            "{a} {curve:?}"
        );
    }
}

#[test]
fn the_parabola_is_close_to_a_tight_rope_only() {
    for (length, gap) in [
        (1.2, 0.006_654_761_999_521_229),
        (3.0, 0.176_605_809_161_473_14),
    ] {
        assert_close(
            curve(1.0, 0.0, length).widest_parabola_gap().gap,
            gap,
            1e-12,
        );
    }
}

#[test]
fn taylor_error_and_bound_on_the_worked_case() {
    let curve = worked_case();
    for (degree, error, bound) in [
        (0, 5.005_754_361_601_403, 11.643_252_426_579_997),
        (2, 1.114_030_472_790_062, 3.004_975_105_896_791_3),
        (6, 0.005_936_534_650_978_272, 0.017_156_441_737_584_21),
        (20, 5.653_598_590_081_513e-16, 1.681_960_649_969_573e-15),
    ] {
        assert_close(curve.taylor_error(taylor(degree)), error, 1e-13);
        assert_close(curve.taylor_bound(taylor(degree)), bound, 1e-13);
    }
    assert_eq!(curve.least_taylor(0.01), Some(taylor(8)));
    assert_eq!(curve.least_taylor_in_fact(0.01), Some(taylor(6)));
    assert_eq!(curve.least_taylor(0.0), None);
    assert_eq!((Taylor::new(3), Taylor::new(102)), (None, None));
}

#[test]
fn a_taylor_sample_lies_on_the_polynomial() {
    let curve = worked_case();
    for fraction in [0.0, 0.3, 1.0] {
        let sample = curve.taylor_sample(taylor(4), fraction);
        let t = (8.0 * fraction - curve.p()) / curve.a();
        let polynomial = 1.0 + t * t / 2.0 + t.powi(4) / 24.0;
        assert_close(taylor(4).cosh(t), polynomial, 1e-15);
        assert_close(sample.point.y, curve.a() * polynomial + curve.q(), 1e-12);
    }
}

#[test]
fn the_taylor_error_is_never_negative_nor_over_its_bound() {
    for (curve, degree) in any_curves(3_000).zip([0, 2, 8, 30, 100].into_iter().cycle()) {
        let (error, bound) = (
            curve.taylor_error(taylor(degree)),
            curve.taylor_bound(taylor(degree)),
        );
        let within =
            |error: f64, bound: f64| (0.0..=bound * (1.0 + 1e-12) + 1e-320).contains(&error);
        assert!(
            bound.is_finite() && within(error, bound),
            "{degree} {curve:?}"
        );
        for fraction in [0.0, 0.4, 1.0] {
            let sample = curve.taylor_sample(taylor(degree), fraction);
            assert!(sample.point.is_finite(), "{degree} {curve:?}");
            assert!(
                within(sample.error, sample.bound.min(error)),
                "{degree} {curve:?}"
            );
        }
    }
}
