use super::*;
use crate::math::collision::{Obstacle, Playback, energy};

#[test]
fn the_state_does_not_depend_on_how_it_was_reached() {
    let gas = gas(30, 0.98, 4);
    for method in [Method::Robust, CLASSIC] {
        let mut scrubbed = Playback::new(&gas, method).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..60 {
            let time = if round == 30 {
                0.0
            } else {
                40.0 * random.f64()
            };
            scrubbed.seek(time, random.u64(1..400_000));
            if round % 10 == 0 {
                let mut direct = Playback::new(&gas, method).unwrap();
                assert_eq!(scrubbed.seek(time, u64::MAX), direct.seek(time, u64::MAX));
                let [ours, theirs] = [&scrubbed, &direct].map(Playback::recording);
                assert_eq!(ours.trails(time, 2.0), theirs.trails(time, 2.0));
                assert_eq!(ours.energy_graph(time), theirs.energy_graph(time));
            }
        }
    }
}

#[test]
fn work_comes_in_slices_and_is_not_done_twice() {
    let mut playback = Playback::new(&gas(50, 1.0, 5), Method::Robust).unwrap();
    let slices = (1..1000)
        .find(|_| !playback.seek(700.0, 500_000).unfinished)
        .unwrap();
    assert!(slices > 40, "{slices}");
    assert!(playback.checkpoints() <= 96);
    for time in [699.9, 350.0, 10.0, 700.1] {
        assert!(!playback.seek(time, 1_000_000).unfinished, "{time}");
    }
}

#[test]
fn time_zero_is_the_arena_as_given() {
    let sunk = arena(
        [100.0, 100.0],
        1.0,
        [ball([1.0, 50.0], [-1.0, 0.0], 2.0, 1.0)],
    );
    let mut playback = Playback::new(&sunk, Method::Robust).unwrap();
    for time in [0.0, -1.0, f64::NAN] {
        assert_eq!(playback.seek(1e-9, u64::MAX).collisions, 1);
        assert_eq!(playback.seek(time, u64::MAX).balls, sunk.balls);
    }
}

fn shuttle(restitution: f64) -> Arena {
    arena(
        [100.0, 100.0],
        restitution,
        [ball([50.0, 50.0], [40.0, 0.0], 10.0, 2.0)],
    )
}

#[test]
fn steps_from_contact_to_contact() {
    let mut playback = Playback::new(&shuttle(1.0), Method::Robust).unwrap();
    let mut around = |time| {
        playback.seek(time, u64::MAX);
        (
            playback.recording().previous_contact_time(time),
            playback.recording().next_contact_time(),
        )
    };
    assert_eq!(around(0.0), (None, Some(1.0)));
    assert_eq!(around(3.0), (Some(1.0), Some(5.0)));
    assert_eq!(around(3.5), (Some(3.0), Some(5.0)));
    let contact = playback.recording().last_contact().unwrap();
    assert_eq!(contact.obstacle, Obstacle::Wall(Wall::Left));

    // 2/3 a frame reaches 99 − 10 in the 59th.
    let classic = Playback::new(&shuttle(1.0), CLASSIC).unwrap();
    assert_eq!(classic.recording().next_contact_time(), Some(59.0 / 60.0));
}

#[test]
fn remembers_trails_and_energy() {
    let mut playback = Playback::new(&shuttle(0.5), Method::Robust).unwrap();
    playback.seek(2.0, u64::MAX);
    let trail = [[70.0, 50.0], [90.0, 50.0], [70.0, 50.0]].map(point);
    assert_eq!(playback.recording().trails(2.0, 1.5), [trail]);
    let graph = [[0.0, 1600.0], [1.0, 1600.0], [1.0, 400.0], [2.0, 400.0]].map(point);
    assert_eq!(playback.recording().energy_graph(2.0), graph);
}

#[test]
fn a_classic_trail_has_a_point_for_each_frame() {
    let method = Method::Classic {
        frame_rate: 4.0,
        whole_pixels: false,
    };
    let mut playback = Playback::new(&shuttle(1.0), method).unwrap();
    playback.seek(1.6, u64::MAX);
    let trail = [70.0, 80.0, 90.0, 80.0, 70.0].map(|x| Point::new(x, 50.0));
    assert_eq!(playback.recording().trails(1.6, 1.0), [trail]);
}

#[test]
fn a_long_graph_of_energy_stays_short_and_true_at_its_ends() {
    let gas = gas(30, 0.99, 6);
    let mut playback = Playback::new(&gas, Method::Robust).unwrap();
    let end = playback.seek(200.0, u64::MAX);
    let graph = playback.recording().energy_graph(200.0);
    assert!(end.collisions > 2000 && graph.len() <= 802);
    assert_eq!(graph[0], Point::new(0.0, energy(&gas.balls)));
    assert_eq!(
        graph[graph.len() - 1],
        Point::new(200.0, energy(&end.balls))
    );
    assert!(graph.is_sorted_by(|a, b| a.x <= b.x && a.y >= b.y));
}
