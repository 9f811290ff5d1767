use super::*;
use crate::math::collision::{Limit, MAX_COLLISIONS, Playback};

fn foreseeing(arena: &Arena, method: Method) -> Playback {
    Playback::new(arena, method).unwrap().foreseeing()
}

fn sped_up(arena: Arena, multiplier: f64) -> Arena {
    Arena {
        multiplier,
        ..arena
    }
}

#[test]
fn a_fast_gas_is_stopped_early_and_told_its_time() {
    for count in [20, 100] {
        let gas = sped_up(gas(count, 1.0, 1), 100.0);
        let mut playback = foreseeing(&gas, Method::Robust);
        let end = playback.seek(3600.0, u64::MAX);
        assert_eq!(end.limit, Some(Limit::Collisions));
        assert!(end.collisions < MAX_COLLISIONS / 100, "{}", end.collisions);
        assert_eq!(end.balls, robust(&gas, end.time).balls);

        // An elastic gas keeps its pace, which a longer run measures.
        let later = robust(&gas, 2.0 * end.time);
        let limit_time = MAX_COLLISIONS as f64 * later.time / later.collisions as f64;
        assert!((end.foreseen.unwrap() / limit_time - 1.0).abs() < 0.05);
        let within_reach = playback.seek(limit_time, 1_000_000);
        assert!(within_reach.unfinished && within_reach.time > end.time);
    }
}

#[test]
fn where_a_run_is_stopped_does_not_depend_on_what_was_visited() {
    let gas = sped_up(gas(20, 1.0, 2), 100.0);
    let direct = foreseeing(&gas, Method::Robust).seek(3600.0, u64::MAX);
    let mut scrubbed = foreseeing(&gas, Method::Robust);
    for share in [0.4, 0.1, 0.7, 2.0] {
        assert_eq!(scrubbed.seek(share * direct.time, u64::MAX).limit, None);
    }
    let mut slices = std::iter::repeat_with(|| scrubbed.seek(3600.0, 30_000));
    assert_eq!(slices.find(|it| !it.unfinished).as_ref(), Some(&direct));
    assert_eq!(scrubbed.seek(3600.0, 1), direct);
}

/// Each begins at a pace that would pass the limit many times over.
#[test]
fn a_run_that_will_slow_down_is_left_to_finish() {
    let cooling = sped_up(gas(20, 0.995, 3), 100.0);
    let light = ball([20.0, 50.0], [0.0, 0.0], 5.0, 1.0);
    let heavy = ball([60.0, 50.0], [-10.0, 0.0], 10.0, 1e9);
    let onlookers =
        (0..10).map(|n| ball([9000.0 + 50.0 * f64::from(n), 20.0], [3.0, 7.0], 4.0, 1.0));
    let pi = arena([10_000.0, 100.0], 1.0, onlookers.chain([light, heavy]));
    let mut spreading = sped_up(gas(50, 1.0, 4), 3.0);
    (spreading.width, spreading.height) = (10_000.0, 10_000.0);
    for (arena, time) in [(cooling, 3600.0), (pi, 1000.0), (spreading, 3600.0)] {
        let end = foreseeing(&arena, Method::Robust).seek(time, u64::MAX);
        assert_eq!(end.limit, None);
        assert!(end.collisions > 10_000, "{}", end.collisions);
    }
}

#[test]
fn the_classic_method_is_stopped_only_beyond_its_last_frame() {
    let grid = (0..500).map(|n| {
        let place = [n % 25, n / 25].map(|cell| 20.0 + 10.0 * f64::from(cell));
        ball(place, [0.0, 0.0], 1.0, 1.0)
    });
    let mut playback = foreseeing(&arena([400.0, 300.0], 1.0, grid), CLASSIC);
    // A frame's work is 40 + 500·507/2, so the 39,436th passes the limit.
    let last_frame = 39_436.0 / 60.0;
    let end = playback.seek(last_frame + 0.1, u64::MAX);
    assert_eq!(end.limit, Some(Limit::Work));
    assert!(end.time < 10.0 && (end.foreseen.unwrap() - last_frame).abs() < 0.02);
    assert!(playback.seek(last_frame + 0.01, 100_000).unfinished);
}
