use super::super::{Method, Rope, RopeError, Shape, Stop};
use super::{any_curves, assert_close, curve, rope, worked_case};
use crate::math::Point;

#[test]
fn every_reference_row_matches_in_five_steps_with_the_ends_in_either_order() {
    let table = include_str!("../../../../tests/data/catenary.csv");
    let mut rows = 0;
    for line in table.lines().skip(1) {
        let numbers: Vec<f64> = line
            .split(',')
            .skip(1)
            .map(|n| n.parse().unwrap())
            .collect();
        let [x1, y1, x2, y2, s, a, p, q, lowest_y] = numbers[..] else {
            panic!("{line}");
        };
        let size = s + x1.abs().max(y1.abs()).max(x2.abs()).max(y2.abs());
        let (one, other) = (Point::new(x1, y1), Point::new(x2, y2));
        for (one, other) in [(one, other), (other, one)] {
            let curve = *Rope::new(one, other, s).unwrap().shape().curve().unwrap();
            assert_close(curve.a(), a, 1e-15);
            for (found, expected) in [(curve.p(), p), (curve.q(), q), (curve.lowest().y, lowest_y)]
            {
                let allowed = 1e-15 * (size + expected.abs());
                assert!((found - expected).abs() <= allowed, "{found} in {line}");
            }
            let trace = curve.trace(Method::Robust, None, 1.0);
            assert!(trace.steps() <= 5, "{line}");
            assert_eq!(trace.answer(), Some(curve.a()));
        }
        rows += 1;
    }
    assert_eq!(rows, 180);
}

#[test]
fn the_four_shapes() {
    assert_eq!(
        rope(3.0, 4.0, 4.0).shape(),
        Shape::TooShort { missing: 1.0 }
    );
    assert_eq!(rope(0.3, 0.4, 0.5).shape(), Shape::Taut);
    assert_eq!(rope(0.0, 0.0, 0.0).shape(), Shape::Taut);
    assert_eq!(rope(0.0, -3.0, 3.0).shape(), Shape::Taut);
    let lowest = Point::new(0.0, -5.0);
    assert_eq!(rope(0.0, 2.0, 12.0).shape(), Shape::Vertical { lowest });
    assert!(rope(3.0, 4.0, 5.0 + 1e-13).shape().curve().is_some());
    assert!(matches!(
        rope(3.0, 4.0, 5.0 - 1e-13).shape(),
        Shape::TooShort { .. }
    ));
}

#[test]
fn taut_allows_for_the_rounding_of_distant_ends() {
    let far = Rope::new(Point::new(1e9, 0.0), Point::new(1e9 + 0.3, 0.4), 0.5);
    assert_eq!(far.unwrap().shape(), Shape::Taut);
}

#[test]
fn numbers_that_are_no_rope_are_refused() {
    for bad in [f64::NAN, f64::INFINITY, -1e101] {
        let end = Point::new(0.0, bad);
        assert_eq!(Rope::new(end, Point::ZERO, 1.0), Err(RopeError::End));
        assert_eq!(Rope::new(Point::ZERO, end, 1.0), Err(RopeError::End));
        assert_eq!(
            Rope::new(Point::ZERO, Point::ZERO, bad),
            Err(RopeError::Length)
        );
    }
}

#[test]
fn scale_and_sag_hold_at_the_extremes() {
    for (x2, y2, s, a, sag) in [
        (8.0, 2.0, 12.0, 2.513_183_527_048_398, 3.978_187_702_370_269),
        (
            8.0,
            6.0,
            10.000_000_001,
            130_639.447_548_757_07,
            7.654_655_762_824_1e-5,
        ),
        (
            1.0,
            -200.0,
            200.01,
            0.229_637_888_944_228_85,
            88.514_003_057_024_07,
        ),
        (
            1e-9,
            2.0,
            12.0,
            1.838_905_502_481_711e-11,
            6.770_182_321_590_31,
        ),
        (
            1e-300,
            2.0,
            1e12,
            6.890_024_592_562_007e-304,
            500_000_000_000.952_45,
        ),
        (5e-324, 2.0, 1e12, 0.0, 500_000_000_000.955_6),
        (
            8e-200,
            2e-200,
            12e-200,
            2.513_183_527_048_398e-200,
            3.978_187_702_370_269e-200,
        ),
    ] {
        let curve = curve(x2, y2, s);
        assert_close(curve.a(), a, 1e-14);
        assert_close(curve.sag(), sag, 1e-14);
    }
}

#[test]
fn the_published_cable_clears_the_ground_by_twenty_metres() {
    let cable = |span| Rope::new(Point::new(0.0, 50.0), Point::new(span, 50.0), 80.0).unwrap();
    let curve = *cable(45.404_570).shape().curve().unwrap();
    assert_close(curve.a(), 35.0 / 3.0, 1e-7);
    assert_close(curve.lowest().y, 20.0, 1e-7);
    let lowest = Point::new(0.0, 10.0);
    assert_eq!(cable(0.0).shape(), Shape::Vertical { lowest });
}

#[test]
fn robust_takes_at_most_five_steps_on_any_rope() {
    for curve in any_curves(20_000) {
        let trace = curve.trace(Method::Robust, None, 0.0);
        assert!(
            trace.stop == Stop::Converged && trace.steps() <= 5,
            "{curve:?}"
        );
        let answers = [curve.a(), curve.p(), curve.q(), curve.sag()];
        assert!(answers.iter().all(|answer| answer.is_finite()), "{curve:?}");
    }
}

#[test]
fn every_method_ends_with_finite_numbers_and_robust_is_right_from_any_start() {
    let starts = [0.0, 5e-324, 1e-3, 1.0, -7.0, 1e15, f64::MAX, f64::NAN];
    for (curve, start) in any_curves(2_000).zip(starts.into_iter().cycle()) {
        for method in [Method::Classic, Method::Halley, Method::Robust] {
            let trace = curve.trace(method, Some(start), 0.001);
            assert!(trace.steps() <= super::super::STEP_LIMIT);
            for at in &trace.iterates {
                let numbers = [Some(at.a), at.z, at.value, at.slope, at.second_derivative];
                assert!(
                    numbers.into_iter().flatten().all(f64::is_finite),
                    "{curve:?}"
                );
            }
            if method == Method::Robust {
                assert_eq!(trace.stop, Stop::Converged, "{curve:?} from {start}");
                assert_close(trace.iterates[trace.steps()].z.unwrap(), curve.z, 1e-14);
            }
        }
    }
}

#[test]
fn robust_ignores_the_tolerance_and_keeps_a_given_start() {
    let trace = worked_case().trace(Method::Robust, Some(4.9), 100.0);
    assert_eq!(trace.iterates[0].a, 4.9);
    assert_close(trace.answer().unwrap(), 2.513_183_527_048_398, 1e-15);
}
