//! A start and a change, or the way from here to there, on a clock, a compass, a week or a circle.

mod code;
mod dial;
mod dragging;
mod kinds;
mod line;
mod problem;
mod solution;
mod strip;
mod turrets;
mod writing;

use self::problem::{Problem, Solved};
use crate::math::cyclic::turn::Dial;
use crate::scene::{
    Answer, Cache, Field, Mood, Page, Phrase, Quantity, Scene, Timeline, TimelineKind, Tone,
    Values, choices,
};
use crate::text::Unit;

pub static SCENE: Scene = Scene {
    id: "cyclic/turn",
    title: "turn",
    params: &[
        &DIAL.param,
        &ASK.param,
        &START.param,
        &CHANGE.param,
        &TARGET.param,
        &TURRETS.param,
        &HALFWAY.param,
        &HOURS_24.param,
        &TIME.param,
    ],
    results: &[&END, &TURNS, &SUM, &FORWARD, &SHORTEST, &DIFFERENCE, &MEAN],
    presets: &[
        ("hours-after", "start=9:45am change=100"),
        ("hours-before", "start=2:15am change=-7:40"),
        ("night-shift", "ask=turn start=10:30pm target=6:15am"),
        ("days-after", "dial=week start=Wednesday change=100"),
        (
            "days-until",
            "dial=week ask=turn start=Friday target=Tuesday",
        ),
        ("coterminal", "dial=degrees start=0 change=-840"),
        ("shortest", "dial=degrees ask=turn start=350 target=10"),
        (
            "turrets",
            "dial=degrees ask=turn start=350 target=10 turrets=true",
        ),
        (
            "mean",
            "dial=compass ask=turn start=320 target=20 halfway=true",
        ),
        ("heading", "dial=compass start=300 change=135"),
        ("new-course", "dial=compass ask=turn start=30 target=250"),
        ("radians", "dial=radians start=3pi/2 change=9pi/4"),
    ],
    actions: &[],
    timeline: Some(Timeline {
        field: &TIME,
        kind: TimelineKind::Clock { stride: |_| 0.25 },
        pace: 1.0,
    }),
    page,
    code: code::code,
};

static SUM: Answer = Answer::new("sum").way_round();
static TURNS: Answer = Answer::new("turns").in_unit(Unit::Plain).follows(&[&SUM]);
static END: Answer = Answer::new("end").follows(&[&TURNS]);
// Two of these three are the same number whenever both places are on the dial's range.
static FORWARD: Answer = Answer::new("forward").way_round();
static SHORTEST: Answer = Answer::new("shortest").way_round().same_as(&FORWARD);
static DIFFERENCE: Answer = Answer::new("difference").way_round().same_as(&FORWARD);
static MEAN: Answer = Answer::new("mean").follows(&[&FORWARD]);

static A: Quantity = Quantity::new("a", "a", Tone::Blue);
static B: Quantity = Quantity::new("b", "b", Tone::Orange);
static C: Quantity = Quantity::new("c", "c", Tone::Pink);
static X: Quantity = Quantity::new("x", "x", Tone::Ink).shows(&SUM);
static N: Quantity = Quantity::new("n", "n", Tone::Purple).shows(&TURNS);
static R: Quantity = Quantity::new("r", "r", Tone::Orange).shows(&END);
static D: Quantity = Quantity::new("d", "d", Tone::Gold).shows(&DIFFERENCE);
static F: Quantity = Quantity::new("f", "f", Tone::Pink).shows(&FORWARD);
static S: Quantity = Quantity::new("s", "s", Tone::Purple).shows(&SHORTEST);
static M: Quantity = Quantity::new("m", "m", Tone::Good).shows(&MEAN);

const LARGEST: f64 = 1e300;

static DIAL: Field<Dial> = Field::choice("dial", "turn-dial").carrying_over(kinds::carry_over);
static ASK: Field<Ask> = Field::choice("ask", "turn-ask");
static START: Field<f64> = place("start", "turn-start", "9.75").quantity(&A);
static TARGET: Field<f64> = place("target", "turn-target", "17")
    .quantity(&B)
    .shown_if(asks_turn);
static CHANGE: Field<f64> = Field::number("change", "turn-change", "100")
    .valid(-LARGEST, LARGEST)
    .slider_from(kinds::change_slider)
    .named_unit(kinds::change_unit)
    .quantity(&C)
    .shown_if(|values| !asks_turn(values));
static TURRETS: Field<bool> = Field::flag("turrets", "turn-turrets", false).shown_if(can_race);
static HALFWAY: Field<bool> = Field::flag("halfway", "turn-halfway", false)
    .under_more()
    .shown_if(asks_turn);
static HOURS_24: Field<bool> = Field::flag("hours_24", "turn-hours-24", false)
    .under_more()
    .shown_if(|values| values.get(&DIAL) == Dial::Clock);
static TIME: Field<f64> = Field::number("time", "turn-time", "4")
    .valid(0.0, turrets::SECONDS)
    .slider(0.0, turrets::SECONDS, 0.05)
    .suffix("s")
    .shown_if(races);

const fn place(key: &'static str, label: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, label, default)
        .valid(-LARGEST, LARGEST)
        .slider_from(kinds::place_slider)
        .named_unit(kinds::place_unit)
}

choices!(Dial {
    Clock => "clock",
    Week => "week",
    Degrees => "degrees",
    Radians => "radians",
    Compass => "compass",
});

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ask {
    End,
    Turn,
}
choices!(Ask { End => "end", Turn => "turn" });

fn asks_turn(values: &Values) -> bool {
    values.get(&ASK) == Ask::Turn
}

fn can_race(values: &Values) -> bool {
    asks_turn(values) && kinds::is_angle(values.get(&DIAL))
}

fn races(values: &Values) -> bool {
    can_race(values) && values.get(&TURRETS)
}

fn page(values: &Values, _: &mut Cache) -> Page {
    let Ok(problem) = Problem::new(values) else {
        let mut page = Page::new(Mood::Bad, Phrase::new("turn-too-large"));
        page.figures = vec![dial::blank(values.get(&DIAL), page.headline.phrase.clone())];
        return page;
    };
    match &problem.solved {
        Solved::End(end) => {
            let mut page = solution::end(&problem, end);
            page.figures = vec![dial::end(&problem, end), line::end(&problem, end)];
            page.result(&END, problem.dial.below_width(&end.arrival.end));
            match end.arrival.turns.to_i64() {
                Some(turns) => page.result(&TURNS, turns),
                None => page.result(&TURNS, end.arrival.turns.to_f64()),
            }
            page.result(&SUM, end.arrival.sum.to_f64());
            page
        }
        Solved::Turn(turn) => {
            let mut page = solution::turn(&problem, turn);
            let route = &turn.route;
            if turn.races {
                page.figures = turrets::figures(&problem, turn, values.get(&TIME)).into();
            } else {
                page.figures = vec![dial::turn(&problem, turn), line::turn(&problem, turn)];
            }
            page.result(&FORWARD, problem.dial.below_width(&route.forward));
            page.result(&SHORTEST, route.shortest.to_f64());
            page.result(&DIFFERENCE, route.difference.to_f64());
            let mean = route.mean.as_ref();
            page.result(&MEAN, mean.map(|it| problem.dial.below_width(it)));
            page
        }
    }
}
