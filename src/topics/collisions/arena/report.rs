//! What the arena says in words and numbers: its headline, readouts, notes and results.

use serde_json::json;

use super::super::canvas::{E, K, T};
use super::params::Method;
use super::run::Moment;
use crate::math::Point;
use crate::math::collision::{Arena, Ball, Limit, MAX_COLLISIONS, Obstacle, energy, momentum};
use crate::scene::{
    Answer, Column, Formula, Mood, Page, Phrase, Quantity, Shows, Slot, Table, Tone, denoised,
};
use crate::text::Numeral;

static STATUS: Answer = Answer::new("status");
static REACHED_TIME: Answer = Answer::new("reached_time");
pub static COLLISIONS: Answer = Answer::new("collisions");
static COLLAPSES: Answer = Answer::new("collapses");
pub static ENERGY: Answer = Answer::new("energy");
pub static MOMENTUM: Answer = Answer::new("momentum_change");
pub static NEXT: Answer = Answer::new("next_contact");
pub static STUCK: Answer = Answer::new("stuck");
pub static ESCAPED: Answer = Answer::new("escaped");
pub static STATE: Answer = Answer::new("balls");
pub static RESULTS: [&Answer; 10] = [
    &STATUS,
    &REACHED_TIME,
    &COLLISIONS,
    &COLLAPSES,
    &ENERGY,
    &MOMENTUM,
    &NEXT,
    &STUCK,
    &ESCAPED,
    &STATE,
];

pub static N: Quantity = Quantity::new("n", r"\mathbf{n}", Tone::Ink);
static TOTAL_ENERGY: Quantity = Quantity::new("E", "E", Tone::Teal).shows(&ENERGY);

/// A hit between two balls.
pub struct Hit {
    pub time: f64,
    pub indices: [usize; 2],
    pub before: [Ball; 2],
    pub after: [Ball; 2],
    pub normal: Option<Point>,
}

pub fn last_hit(moment: &Moment) -> Option<Hit> {
    let contact = moment.past.last_contact_between_balls()?;
    let Obstacle::Ball(other) = contact.obstacle else {
        return None;
    };
    Some(Hit {
        time: contact.time,
        indices: [contact.ball.index, other.index],
        before: [contact.ball.before, other.before],
        after: [contact.ball.after, other.after],
        normal: contact.normal(),
    })
}

impl Hit {
    /// The size of the terms that its momentum adds up.
    pub fn momentum_scale(&self) -> f64 {
        self.before
            .iter()
            .map(|ball| ball.mass * ball.velocity.length())
            .sum()
    }

    fn momentum_change(&self) -> f64 {
        denoised(
            (momentum(&self.after) - momentum(&self.before)).length(),
            self.momentum_scale(),
        )
    }

    pub fn keeps_momentum(&self) -> bool {
        self.momentum_change() == 0.0
    }
}

/// The balls at the start are given; later they are an answer.
pub fn state(moment: &Moment) -> Shows {
    (moment.now.time != 0.0).then_some(&STATE)
}

pub fn ball_number(key: &'static str, index: usize) -> Slot {
    Slot::number(key, (index + 1) as f64)
}

fn count(key: &'static str, count: u64) -> Slot {
    Slot::number(key, count as f64).written(|_| Numeral::count(count))
}

fn collisions(moment: &Moment) -> Slot {
    count("collisions", moment.now.collisions).shows(&COLLISIONS)
}

fn time(moment: &Moment) -> Slot {
    T.is(moment.now.time).decimals(2)
}

pub fn title(moment: &Moment) -> Phrase {
    let key = match moment.method {
        Method::Robust => "collisions-robust-title",
        Method::Classic => "collisions-classic-title",
    };
    Phrase::with(key, [collisions(moment)])
}

pub fn description(moment: &Moment) -> Phrase {
    Phrase::with(
        "collisions-arena-description",
        [time(moment), collisions(moment)],
    )
    .counting(moment.now.balls.len())
}

/// The page with its headline, readouts and notes. The chosen method comes first.
pub fn opening(moments: &[Moment]) -> Page {
    let chosen = &moments[0];
    let first = |say: fn(&Moment) -> Option<Phrase>| moments.iter().find_map(say);
    let (mood, headline) = match first(trouble).or_else(|| first(flaw)) {
        Some(phrase) => (Mood::Bad, phrase),
        None => (Mood::Plain, situation(moments)),
    };
    let mut page = Page::new(mood, headline);
    let energy = TOTAL_ENERGY.is(denoised(
        energy(&chosen.now.balls),
        energy(&chosen.arena.balls),
    ));
    page.readout(
        Phrase::new("collisions-collisions"),
        Formula::number(collisions(chosen)),
    );
    page.readout(Phrase::new("collisions-energy"), Formula::equation(energy));

    let robust = moments
        .iter()
        .find(|moment| moment.method == Method::Robust);
    if let Some(robust) = robust.filter(|robust| robust.now.collapses > 0) {
        let slots = [count("collapses", robust.now.collapses), E.symbol()];
        page.note(
            Mood::Plain,
            Phrase::with("collisions-arena-collapse", slots).shows(&COLLAPSES),
        );
    }
    if chosen.arena.multiplier < 0.0 {
        page.note(
            Mood::Plain,
            Phrase::with("collisions-arena-backward", [K.symbol(), E.symbol()]),
        );
    }
    page
}

/// Why a run has not reached the time asked for, and never will.
fn trouble(moment: &Moment) -> Option<Phrase> {
    if let Some(index) = moment.arena.oversized_ball() {
        return Some(Phrase::with(
            "collisions-arena-too-large",
            [ball_number("number", index)],
        ));
    }
    let key = match (moment.now.limit?, moment.now.foreseen) {
        (Limit::Collisions, None) => "collisions-arena-collision-limit",
        (Limit::Work, None) => "collisions-arena-work-limit",
        (Limit::Collisions, Some(_)) => "collisions-arena-collision-limit-ahead",
        (Limit::Work, Some(_)) => "collisions-arena-work-limit-ahead",
    };
    let when = moment.now.foreseen.map_or_else(
        || time(moment),
        |it| T.is(it).written(|it| Numeral::significant(it, 3)),
    );
    Some(Phrase::with(key, [when, count("limit", MAX_COLLISIONS)]))
}

/// What the classic method has got wrong, worst first.
fn flaw(moment: &Moment) -> Option<Phrase> {
    if moment.method != Method::Classic || moment.now.time == 0.0 {
        return None;
    }
    let about = |key, index: &usize, shows: &'static Answer| {
        Phrase::with(key, [ball_number("number", *index)]).shows(shows)
    };
    let wrong_hit = last_hit(moment).filter(|hit| !hit.keeps_momentum());
    (moment
        .escaped()
        .first()
        .map(|index| about("collisions-arena-escaped", index, &ESCAPED)))
    .or_else(|| {
        moment
            .past
            .stuck_balls()
            .first()
            .map(|index| about("collisions-arena-stuck", index, &STUCK))
    })
    .or_else(|| wrong_hit.map(|_| Phrase::new("collisions-arena-reversed").shows(&MOMENTUM)))
}

fn situation(moments: &[Moment]) -> Phrase {
    let chosen = &moments[0];
    let classic = moments
        .iter()
        .find(|moment| moment.method == Method::Classic);
    if let Some(contact) = chosen.contact().filter(|_| chosen.method == Method::Robust) {
        let first = ball_number("number", contact.ball.index);
        return match contact.obstacle {
            Obstacle::Wall(_) => Phrase::with("collisions-arena-at-wall", [first, N.symbol()]),
            Obstacle::Ball(other) => Phrase::with(
                "collisions-arena-at-ball",
                [first, ball_number("other", other.index), N.symbol()],
            ),
            Obstacle::Cluster => Phrase::new("collisions-arena-at-collapse").shows(&COLLAPSES),
        };
    }
    if classic.is_none() && counts_pi(chosen.arena) {
        return Phrase::new("collisions-arena-pi").shows(&COLLISIONS);
    }
    if classic.is_none() && chosen.arena.restitution < 1.0 && last_hit(chosen).is_some() {
        return Phrase::with("collisions-arena-inelastic", [E.symbol()]).shows(&MOMENTUM);
    }
    Phrase::new(match classic {
        _ if chosen.now.balls.is_empty() => "collisions-arena-empty",
        Some(classic) if classic.past.truncates_moves() => "collisions-arena-truncated",
        Some(classic) if classic.past.can_tunnel() => "collisions-arena-tunnelling",
        Some(_) if moments.len() > 1 => "collisions-arena-both",
        Some(_) => "collisions-arena-classic",
        None if chosen.now.time == 0.0 => "collisions-arena-start",
        None => "collisions-arena-robust",
    })
}

/// Whether a ball at rest lies between the left wall and one a power of 100 times as heavy.
fn counts_pi(arena: &Arena) -> bool {
    let [light, heavy] = arena.balls[..] else {
        return false;
    };
    let in_line = light.position.y == heavy.position.y && heavy.velocity.y == 0.0;
    let closing = light.position.x < heavy.position.x && heavy.velocity.x * arena.multiplier < 0.0;
    let is_power = (1..=6).any(|power| heavy.mass == light.mass * 100_f64.powi(power));
    arena.restitution == 1.0 && light.velocity == Point::ZERO && in_line && closing && is_power
}

/// What a run could not reach is `null`; `status` says why, and `reached_time` how far it came.
pub fn add_results(page: &mut Page, moment: &Moment) {
    let now = &moment.now;
    let whole = moment.is_whole().then_some(now);
    let part = |value: f64| value + 0.0;
    let ball = |ball: &Ball| {
        let (at, velocity) = (ball.position, ball.velocity);
        json!({"x": part(at.x), "y": part(at.y), "vx": part(velocity.x), "vy": part(velocity.y)})
    };
    let status = match now.limit {
        _ if moment.oversized.is_some() => "does-not-fit",
        Some(Limit::Collisions) => "collision-limit",
        Some(Limit::Work) => "work-limit",
        None if now.unfinished => "computing",
        None => "ok",
    };
    page.result(&STATUS, status);
    page.result(&REACHED_TIME, now.time);
    page.result(&COLLISIONS, whole.map(|now| now.collisions));
    page.result(&COLLAPSES, whole.map(|now| now.collapses));
    page.result(&ENERGY, whole.map(|now| energy(&now.balls)));
    page.result(
        &MOMENTUM,
        whole.and(last_hit(moment)).map(|hit| hit.momentum_change()),
    );
    page.result(
        &NEXT,
        whole
            .and(moment.past.upcoming())
            .and_then(|_| moment.past.next_contact_time()),
    );
    page.result(&STUCK, whole.map(|_| moment.past.stuck_balls().len()));
    page.result(&ESCAPED, whole.map(|_| moment.escaped().len()));
    page.result(
        &STATE,
        whole.map(|now| now.balls.iter().map(ball).collect::<Vec<_>>()),
    );
}

/// The balls as they are now, for export.
pub fn table(moment: &Moment) -> Table {
    let row = |(index, ball): (usize, &Ball)| {
        let (at, velocity) = (ball.position, ball.velocity);
        let moving = [at.x, at.y, velocity.x, velocity.y]
            .map(|it| Slot::number("", it).shows(state(moment)));
        let fixed = [ball.radius, ball.mass].map(|it| Slot::number("", it));
        [&[ball_number("", index)][..], &moving, &fixed].concat()
    };
    let numbers = [
        ("x", "x"),
        ("y", "y"),
        ("vx", "v_x"),
        ("vy", "v_y"),
        ("radius", "r"),
        ("mass", "m"),
    ];
    let mut columns = vec![Column::new("ball", Phrase::new("collisions-balls"))];
    columns.extend(numbers.map(|(key, tex)| Column::new(key, Formula::new(tex, []))));
    Table {
        id: "balls",
        is_on_stage: false,
        columns,
        rows: moment.now.balls.iter().enumerate().map(row).collect(),
        current_row: None,
    }
}
