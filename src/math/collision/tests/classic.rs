use super::*;

fn run(balls: &[Ball], method: Method, time: f64) -> Snapshot {
    let standard = arena([400.0, 300.0], 1.0, balls.to_vec());
    Arena {
        multiplier: 2.0,
        ..standard
    }
    .simulate(method, time)
    .unwrap()
}

#[test]
fn the_far_wall_is_the_last_pixel() {
    // One frame of 6 brings it to 399 − 25.
    let end = run(
        &[ball([368.0, 150.0], [180.0, 0.0], 25.0, 1.0)],
        CLASSIC,
        1.0 / 60.0,
    );
    assert_near(end.balls[0].position, [374.0, 150.0], 0.0);
    assert_near(end.balls[0].velocity, [-180.0, 0.0], 0.0);
}

#[test]
fn a_ball_deep_in_a_wall_flips_every_frame() {
    let end = run(
        &[ball([10.0, 150.0], [60.0, 0.0], 25.0, 1.0)],
        CLASSIC,
        10.0,
    );
    assert_eq!(end.collisions, 600);
    assert_near(end.balls[0].position, [10.0, 150.0], 0.0);
}

#[test]
fn overlapping_balls_stick() {
    let balls = [
        ball([200.0, 150.0], [-60.0, 0.0], 25.0, 1.0),
        ball([220.0, 150.0], [60.0, 0.0], 15.0, 1.0),
    ];
    let end = run(&balls, CLASSIC, 10.0);
    assert_eq!((end.collisions, &end.balls[..]), (600, &balls[..]));
}

#[test]
fn a_corner_loses_a_ball() {
    let end = run(
        &[ball([40.0, 40.0], [-180.0, -180.0], 25.0, 1.0)],
        CLASSIC,
        60.0,
    );
    assert!(
        end.balls[0].position.y < -25.0 || end.balls[0].position.x < -25.0,
        "{end:?}"
    );
}

#[test]
fn a_fast_ball_passes_through_another() {
    let balls = [
        ball([50.0, 150.0], [1800.0, 0.0], 10.0, 1.0),
        ball([200.0, 150.0], [0.0, 0.0], 10.0, 1.0),
    ];
    let end = run(&balls, CLASSIC, 4.0 / 60.0);
    assert_eq!((end.collisions, end.balls[0].position.x), (0, 290.0));
}

#[test]
fn whole_pixels_drop_the_fraction_of_each_move() {
    let method = Method::Classic {
        frame_rate: 60.0,
        whole_pixels: true,
    };
    // 1.9 and −0.9 a frame.
    let end = run(
        &[ball([100.7, 150.2], [57.0, -27.0], 25.0, 1.0)],
        method,
        1.0,
    );
    assert_near(end.balls[0].position, [160.0, 150.0], 0.0);
}
