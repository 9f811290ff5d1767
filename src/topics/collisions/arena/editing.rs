//! Changing the balls: by dragging them, by adding one, or all at random.

use super::super::canvas::{point, set_point};
use super::params::{self, ARROWS, BALLS, COUNT, METHOD, Method, RADIUS, SEED, TIME, VX, VY, X, Y};
use super::report;
use super::run::{self, Moment};
use crate::math::Point;
use crate::math::collision::layout::{Scatter, nudge_clear};
use crate::math::collision::{Ball, Circle, distance};
use crate::scene::{Drag, Grip, Handle, Moves, Phrase, Tone, Values, round_step, round_to};

/// With more balls than this, numbers, arrows and knobs would hide them.
pub const FEW_BALLS: usize = 12;

/// A drag works the run out afresh, so balls can be picked up only while that is quick.
const DRAG_BUDGET: u64 = 20_000_000;

/// The share of the box that a random layout covers.
const COVER: f64 = 0.09;

pub fn handles(values: &Values, moment: &Moment) -> Vec<Handle> {
    let shows_start = values.get(&TIME) == 0.0 || moment.oversized.is_some();
    let can_restart = moment.is_whole() && moment.past.effort() <= DRAG_BUDGET;
    if !(shows_start || can_restart) {
        return Vec::new();
    }
    let [to_move, to_aim, to_resize]: [fn(&mut Values, &Drag); 3] = match moment.method {
        Method::Robust => [move_ball::<true>, aim::<true>, resize::<true>],
        Method::Classic => [move_ball::<false>, aim::<false>, resize::<false>],
    };
    let seconds = values.get(&ARROWS);
    let mut handles = Vec::new();
    for (index, ball) in moment.now.balls.iter().enumerate() {
        let handle = |name, at, moves, grip| {
            let name = Phrase::with(name, [report::ball_number("number", index)]);
            Handle::new(name, at, Moves::Custom(moves))
                .row(index)
                .grip(grip)
                .tone(Tone::of_row(index))
        };
        handles.push(handle(
            "collisions-ball",
            ball.position,
            to_move,
            Grip::Body(ball.radius),
        ));
        if moment.now.balls.len() > FEW_BALLS {
            continue;
        }
        if seconds > 0.0 {
            handles.push(
                handle(
                    "collisions-ball-velocity",
                    ball.position + ball.velocity * seconds,
                    to_aim,
                    Grip::Small,
                )
                .shows(report::state(moment)),
            );
        }
        if shows_start {
            handles.push(handle(
                "collisions-ball-radius",
                ball.position + flank(ball) * ball.radius,
                to_resize,
                Grip::Small,
            ));
        }
    }
    handles
}

/// The direction square to a ball's motion that, like its arrow, leans up or leans down.
pub fn flank(ball: &Ball) -> Point {
    let heading = ball.velocity.direction().unwrap_or(Point::new(1.0, 0.0));
    let across = heading.perpendicular();
    if (across.y < 0.0) == (heading.y < 0.0) {
        across
    } else {
        -across
    }
}

/// Changes one ball of the arena as it is seen, which becomes the new start.
fn edit<const ROBUST: bool>(values: &mut Values, index: usize, change: impl FnOnce(&mut Values)) {
    let method = if ROBUST {
        Method::Robust
    } else {
        Method::Classic
    };
    let time = values.get(&TIME);
    if time > 0.0 {
        if let Ok(seen) =
            params::arena(values).simulate(method.with(values), run::target(method, time))
        {
            let rounded =
                |point: Point| Point::new(round_to(point.x, 0.01), round_to(point.y, 0.01));
            let tidied = |ball: &Ball| {
                Ball::new(
                    rounded(ball.position),
                    rounded(ball.velocity),
                    ball.radius,
                    ball.mass,
                )
            };
            params::set_balls(values, &seen.balls.iter().map(tidied).collect::<Vec<_>>());
        }
        values.set(&TIME, 0.0);
    }
    values.edit_rows(&BALLS, |rows| rows.get_mut(index).map_or((), change));
}

fn move_ball<const ROBUST: bool>(values: &mut Values, drag: &Drag) {
    edit::<ROBUST>(values, drag.index, |row| {
        row.drag_to(&X, drag.to.x, drag.grain.x);
        row.drag_to(&Y, drag.to.y, drag.grain.y);
    });
    let_go(values, drag);
}

fn resize<const ROBUST: bool>(values: &mut Values, drag: &Drag) {
    edit::<ROBUST>(values, drag.index, |row| {
        let radius = distance(point(row, [&X, &Y]), drag.to);
        row.drag_to(&RADIUS, radius.max(2.0 * drag.grain.x), drag.grain.x);
    });
    let_go(values, drag);
}

fn aim<const ROBUST: bool>(values: &mut Values, drag: &Drag) {
    let seconds = values.get(&ARROWS);
    edit::<ROBUST>(values, drag.index, |row| {
        let velocity = (drag.to - point(row, [&X, &Y])) / seconds;
        row.drag_to(&VX, velocity.x, drag.grain.x / seconds);
        row.drag_to(&VY, velocity.y, drag.grain.y / seconds);
    });
}

/// The classic method leaves a ball where it is dropped, so that learners can cause its flaws.
fn let_go(values: &mut Values, drag: &Drag) {
    if !drag.ended || values.get(&METHOD) == Method::Classic {
        return;
    }
    let arena = params::arena(values);
    let mut others: Vec<Circle> = arena.balls.iter().map(Ball::circle).collect();
    if drag.index >= others.len() {
        return;
    }
    let dropped = others.swap_remove(drag.index);
    if let Some(clear) = nudge_clear(
        dropped,
        &others,
        arena.far_corner(),
        grid(arena.far_corner()),
    ) {
        values.edit_rows(&BALLS, |rows| {
            set_point(&mut rows[drag.index], [&X, &Y], [clear.x, clear.y]);
        });
    }
}

fn grid(size: Point) -> f64 {
    round_step(size.x.min(size.y) / 400.0).min(1.0)
}

/// A ball in the clear place nearest to the middle, if there is one.
pub fn new_ball(values: &Values) -> Ball {
    let arena = params::arena(values);
    let size = arena.far_corner();
    let others: Vec<Circle> = arena.balls.iter().map(Ball::circle).collect();
    let usual = (size.x.min(size.y) / 15.0).round().max(1.0);
    let radius = if others.len() > FEW_BALLS {
        others[others.len() - 1].radius
    } else {
        usual
    };
    let middle = Circle::new(size / 2.0, radius);
    let position = nudge_clear(middle, &others, size, grid(size)).unwrap_or(middle.center);
    // Turns of the golden angle never repeat a direction.
    let velocity = Point::polar(5.0 * usual, 2.4 * others.len() as f64);
    Ball::new(
        position,
        Point::new(round_to(velocity.x, 5.0), round_to(velocity.y, 5.0)),
        radius,
        1.0,
    )
}

/// The layout of the seed, or of the next seed if that is the layout already there.
pub fn scatter(values: &mut Values) {
    let arena = params::arena(values);
    let (size, count) = (arena.far_corner(), values.get(&COUNT));
    let shorter = size.x.min(size.y);
    let typical = (COVER * size.x * size.y / (std::f64::consts::PI * count as f64))
        .sqrt()
        .min(shorter / 15.0);
    let [least, most] = [0.75, 1.25].map(|share| (share * typical).round().max(1.0) as u32);
    let speed = (0.4 * shorter) as i32;
    let layout = |seed: usize| {
        Scatter {
            seed: seed as u64,
            count,
            radii: least..=most,
            speed,
        }
        .balls(size)
    };

    if layout(values.get(&SEED)) == arena.balls {
        values.set(&SEED, values.get(&SEED) + 1);
    }
    params::set_balls(values, &layout(values.get(&SEED)));
    values.set(&TIME, 0.0);
}
