//! The classic recipes work as written, flaws included.

use super::super::translation::{ByAcosh, BySubstitution, Graph};
use super::super::trial::Verdict;
use super::super::{Curve, Method, Rope, STEP_LIMIT, Stop, Trace};
use super::{any_curves, assert_close, curve, worked_case};
use crate::math::Point;

const P: f64 = 3.577_191_758_807_218;
const Q: f64 = -5.518_937_888_649_801;

fn classic(curve: &Curve, start: Option<f64>) -> Trace {
    curve.trace(Method::Classic, start, 0.001)
}

fn classic_a(curve: &Curve) -> f64 {
    classic(curve, None).answer().unwrap()
}

#[test]
fn the_classic_trace_of_the_worked_case() {
    let curve = worked_case();
    let trace = classic(&curve, None);
    assert_eq!((trace.steps(), trace.stop), (2, Stop::Converged));
    let expected = [
        2.505_290_713_359_454_6,
        2.513_140_518_152_38,
        2.513_183_525_770_056_5,
    ];
    for (iterate, a) in trace.iterates.iter().zip(expected) {
        assert_close(iterate.a, a, 1e-14);
    }
    assert_eq!(curve.verdict(classic_a(&curve)), Verdict::Right);
}

#[test]
fn the_start_is_the_root_of_the_quadratic_in_u() {
    let curve = worked_case();
    let start = curve.taylor_start();
    let ([square, linear, constant], u) =
        (start.coefficients.map(Option::unwrap), start.u.unwrap());
    assert_close(u, 0.039_831_2, 1e-6);
    assert_close(square * u * u + linear * u, -constant, 1e-14);
    assert_close(
        curve.trial_c_by_taylor(start.a).unwrap(),
        140_f64.sqrt(),
        1e-14,
    );
}

#[test]
fn a_careless_start_is_slow_or_finds_the_arch_or_flies_off() {
    let curve = worked_case();
    assert_eq!(classic(&curve, Some(4.0)).steps(), 10);
    let arch = classic(&curve, Some(5.0)).answer().unwrap();
    assert_close(arch, -2.513_183_5, 1e-6);
    assert_eq!(curve.verdict(arch), Verdict::Arch);
    assert_eq!(classic(&curve, Some(8.0)).stop, Stop::FlatSlope);
}

#[test]
fn close_ends_slow_it_or_stop_it_early_or_overflow() {
    assert_eq!(classic(&curve(1.0, 200.0, 1200.0), None).steps(), 11);

    let narrow = curve(0.1, 2.0, 12.0);
    assert_eq!(classic(&narrow, None).steps(), 1);
    assert_close(narrow.trial_length(classic_a(&narrow)).unwrap(), 70.9, 1e-3);
    assert_eq!(narrow.verdict(classic_a(&narrow)), Verdict::Wrong);

    let overflow = classic(&curve(1e-9, 2.0, 12.0), None);
    assert_eq!((overflow.steps(), overflow.stop), (0, Stop::Overflow));
}

#[test]
fn a_crawl_ends_at_the_step_limit() {
    let trace = worked_case().trace(Method::Classic, Some(0.01), 1e-9);
    assert_eq!((trace.steps(), trace.stop), (STEP_LIMIT, Stop::StepLimit));
    assert_eq!(trace.answer(), None);
}

#[test]
fn halley_takes_the_step_that_numerical_derivatives_give() {
    let trace = worked_case().trace(Method::Halley, None, 0.001);
    assert_close(trace.iterates[1].a, 2.513_183_505_238_093_3, 1e-14);
}

#[test]
fn each_step_lands_on_the_zero_of_the_stand_in() {
    let curve = worked_case();
    for method in [Method::Classic, Method::Halley, Method::Robust] {
        let trace = curve.trace(method, Some(1.5), 0.001);
        let [from, to] = [0, 1].map(|n| trace.iterates[n].unknown(method));
        let first = trace.iterates[0];
        assert_close(
            first.stand_in(0.0).unwrap(),
            curve.residual(method, from).unwrap(),
            1e-14,
        );
        assert!(first.stand_in(to - from).unwrap().abs() < 1e-13);
        assert!(curve.residual(method, curve.root(method)).unwrap().abs() < 1e-13);
    }
}

#[test]
fn the_three_translations_agree_on_the_worked_case() {
    let curve = worked_case();
    let rope = curve.rope();
    let by_acosh = ByAcosh::new(rope, curve.a(), true);
    assert_close(by_acosh.rejected.unwrap(), 8.0 - P, 1e-13);
    let by_substitution = BySubstitution::new(rope, curve.a());
    assert!(by_substitution.negative_root.unwrap() < 0.0);
    for p in [by_acosh.p, by_substitution.p, Some(curve.p())] {
        let graph = Graph::through_left_end(rope, curve.a(), p.unwrap()).unwrap();
        assert_close(graph.p, P, 1e-13);
        assert_close(graph.q, Q, 1e-13);
        assert_eq!(graph.check(rope).passes, [true; 3]);
    }
}

#[test]
fn the_rejected_candidate_has_the_length_but_misses_the_right_end() {
    for rise in [2.0, -2.0] {
        let curve = curve(8.0, rise, 12.0);
        let rejected = ByAcosh::new(curve.rope(), curve.a(), true).rejected;
        let graph = Graph::through_left_end(curve.rope(), curve.a(), rejected.unwrap()).unwrap();
        let check = graph.check(curve.rope());
        assert_eq!(check.passes, [true, false, true]);
        assert_close(check.right_y.unwrap(), -rise, 1e-12);
    }
}

#[test]
fn level_ends_need_the_guard() {
    let level = curve(8.0, 0.0, 10.0);
    let unguarded = ByAcosh::new(level.rope(), classic_a(&level), false);
    assert!(unguarded.p.is_none() && unguarded.shortfall.is_some());
    assert_eq!(
        ByAcosh::new(level.rope(), classic_a(&level), true).p,
        Some(4.0)
    );

    // Which ropes fail by rounding alone depends on the platform's sinh, but many always do.
    let by_rounding = (90..290).filter(|&tenths| {
        let level = curve(8.0, 0.0, f64::from(tenths) / 10.0);
        ByAcosh::new(level.rope(), level.a(), false).p.is_none()
    });
    assert!((20..120).contains(&by_rounding.count()));
}

#[test]
fn a_poor_scale_gets_past_the_guard() {
    let curve = curve(0.5, 0.5, 12.0);
    let found = ByAcosh::new(curve.rope(), classic_a(&curve), true);
    assert!(!found.guarded && found.p.is_none());
}

#[test]
fn substitution_overflows_far_from_the_origin() {
    let rope = Rope::new(Point::new(2000.0, 0.0), Point::new(2008.0, 2.0), 12.0).unwrap();
    let curve = *rope.shape().curve().unwrap();
    let found = BySubstitution::new(&rope, curve.a());
    assert_eq!((found.coefficients[2], found.p), (None, None));
    assert_close(curve.p(), 2000.0 + P, 1e-15);
}

#[test]
fn no_recipe_hands_on_a_number_that_is_not_finite() {
    for curve in any_curves(3_000) {
        let by_acosh = ByAcosh::new(curve.rope(), curve.a(), false);
        let by_substitution = BySubstitution::new(curve.rope(), curve.a());
        let check = curve.graph().check(curve.rope());
        let shown = format!("{by_acosh:?} {by_substitution:?} {check:?}");
        assert!(!shown.contains("NaN") && !shown.contains("inf"), "{shown}");
    }
}
