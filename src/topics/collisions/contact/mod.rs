//! Whether two circles touch each other or a wall, and circles that stand in for other shapes.

mod figure;

use super::canvas::{self, H, HEIGHT, W, WIDTH, Y_UP, point, set_point};
use super::notation::{Terms, tidy};
use super::outlines::{ASTEROID, Outline, ROCKET};
use crate::math::Point;
use crate::math::collision::{Circle, Wall, distance, nearest_points};
use crate::scene::{
    Field, Formula, Line, Mark, Mood, Page, Phrase, Preset, Quantity, Reveals, Scene, Side, Slot,
    Tone, Values,
};
use crate::text::Unit;
use figure::figure;

const VERDICT: Reveals = &["gap", "touching", "false_hit"];
const WALLS: Reveals = &["walls_touched"];
const SHAPES: Reveals = &["shape_gap", "false_hit"];

static D: Quantity = Quantity::new("D", "D", Tone::Purple).reveals(&["distance"]);
static GAP: Quantity = Quantity::new("g", "g", Tone::Teal).reveals(VERDICT);

/// One of the two circles: its symbols, its parameters and the shape that it can stand for.
struct Body {
    symbols: &'static [Quantity; 3],
    centre: [&'static Field<f64>; 2],
    radius: &'static Field<f64>,
    turn: &'static Field<f64>,
    outline: Outline,
    /// Translation keys: its name, its rim's, and the caption of its wall tests.
    words: [&'static str; 3],
}

static FIRST: [Quantity; 3] = [
    Quantity::new("x1", "x_1", Tone::Blue),
    Quantity::new("y1", "y_1", Tone::Blue),
    Quantity::new("r1", "r_1", Tone::Blue),
];
static SECOND: [Quantity; 3] = [
    Quantity::new("x2", "x_2", Tone::Orange),
    Quantity::new("y2", "y_2", Tone::Orange),
    Quantity::new("r2", "r_2", Tone::Orange),
];

static X1: Field<f64> = Field::number("x1", "collisions-centre", "110")
    .slider_from(canvas::across)
    .quantity(&FIRST[0]);
static Y1: Field<f64> = Field::number("y1", "collisions-centre", "105")
    .slider_from(canvas::down)
    .quantity(&FIRST[1])
    .under_more();
static R1: Field<f64> = radius("r1", "75").quantity(&FIRST[2]);
static TURN1: Field<f64> = turn("turn1", "collisions-rocket-turn", "-50");
static X2: Field<f64> = Field::number("x2", "collisions-centre", "270")
    .slider_from(canvas::across)
    .quantity(&SECOND[0]);
static Y2: Field<f64> = Field::number("y2", "collisions-centre", "225")
    .slider_from(canvas::down)
    .quantity(&SECOND[1])
    .under_more();
static R2: Field<f64> = radius("r2", "60").quantity(&SECOND[2]);
static TURN2: Field<f64> = turn("turn2", "collisions-asteroid-turn", "0");
static IRREGULAR: Field<bool> = Field::flag("shapes", "collisions-shapes", false);
static PIXELS: Field<bool> = Field::flag("last_pixel", "collisions-last-pixel", true).under_more();

const fn radius(key: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, "collisions-radius", default)
        .valid(0.1, 1e4)
        .slider(5.0, 150.0, 1.0)
}

const fn turn(key: &'static str, label: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, label, default)
        .valid(-360.0, 360.0)
        .slider(-180.0, 180.0, 5.0)
        .unit(|_| Unit::Degrees)
        .suffix("°")
        .shown_if(|values| values.get(&IRREGULAR))
}

static BODIES: [Body; 2] = [
    Body {
        symbols: &FIRST,
        centre: [&X1, &Y1],
        radius: &R1,
        turn: &TURN1,
        outline: ROCKET,
        words: [
            "collisions-first-circle",
            "collisions-first-rim",
            "collisions-first-walls",
        ],
    },
    Body {
        symbols: &SECOND,
        centre: [&X2, &Y2],
        radius: &R2,
        turn: &TURN2,
        outline: ASTEROID,
        words: [
            "collisions-second-circle",
            "collisions-second-rim",
            "collisions-second-walls",
        ],
    },
];

pub static SCENE: Scene = Scene {
    id: "collisions/contact",
    title: "collisions-contact",
    params: &[
        &X1.param,
        &Y1.param,
        &R1.param,
        &X2.param,
        &Y2.param,
        &R2.param,
        &IRREGULAR.param,
        &TURN1.param,
        &TURN2.param,
        &WIDTH.param,
        &HEIGHT.param,
        &PIXELS.param,
        &Y_UP.param,
    ],
    presets: &[
        Preset {
            name: "apart",
            label: "collisions-preset-apart",
            set: |_| {},
        },
        Preset {
            name: "touching",
            label: "collisions-preset-touching",
            set: |values| place(values, [140.0, 115.0], [248.0, 196.0]),
        },
        Preset {
            name: "overlapping",
            label: "collisions-preset-overlapping",
            set: |values| place(values, [150.0, 125.0], [230.0, 185.0]),
        },
        Preset {
            name: "corner",
            label: "collisions-preset-in-corner",
            set: |values| place(values, [150.0, 98.0], [342.0, 242.0]),
        },
        Preset {
            name: "false-hit",
            label: "collisions-preset-false-hit",
            set: |values| {
                place(values, [150.0, 125.0], [246.0, 197.0]);
                values.set(&IRREGULAR, true);
            },
        },
    ],
    actions: &[],
    timeline: None,
    page: |values, _| page(values),
};

fn place(values: &mut Values, first: [f64; 2], second: [f64; 2]) {
    set_point(values, BODIES[0].centre, first);
    set_point(values, BODIES[1].centre, second);
}

impl Body {
    fn circle(&self, values: &Values) -> Circle {
        Circle::new(point(values, self.centre), values.get(self.radius))
    }

    fn shape(&self, values: &Values) -> Vec<Point> {
        self.outline
            .inside(self.circle(values), values.get(self.turn))
    }
}

fn far_corner(values: &Values) -> Point {
    let last = if values.get(&PIXELS) { 1.0 } else { 0.0 };
    canvas::size(values) - Point::new(last, last)
}

/// The numbers as typed decide: radii of 0.1 and 0.7 do touch at a distance of 0.8.
fn settled(gap: f64, circle: Circle) -> f64 {
    tidy(gap, 1e-3 * (circle.center.length() + circle.radius))
}

fn touches_wall(values: &Values, circle: Circle, wall: Wall) -> bool {
    settled(circle.gap_to_wall(wall, far_corner(values)), circle) <= 0.0
}

fn truth(holds: bool, reveals: Reveals) -> Slot {
    static TRUE: Quantity = Quantity::new("verdict", "", Tone::Bad);
    static FALSE: Quantity = Quantity::new("verdict", "", Tone::Muted);
    let mut slot = Slot::words(
        "verdict",
        if holds {
            "collisions-true"
        } else {
            "collisions-false"
        },
    );
    slot.quantity = Some(if holds { &TRUE } else { &FALSE });
    slot.reveals(reveals)
}

/// A rounded distance has the decimals of its gap, so that the subtraction shown comes out right.
fn distance_and_gap(apart: f64, gap: f64) -> [Slot; 2] {
    let slots = [D.is(apart), GAP.is(gap)];
    if gap == 0.0 || apart.fract() == 0.0 {
        return slots;
    }
    let decimals = (2.0 - gap.abs().log10()).ceil().clamp(1.0, 12.0);
    slots.map(|slot| slot.decimals(decimals as usize))
}

fn page(values: &Values) -> Page {
    let [first, second] = BODIES.each_ref().map(|body| body.circle(values));
    let apart = distance(first.center, second.center);
    let gap = settled(first.gap(second), Circle::new(first.center, apart));
    let touching = gap <= 0.0;
    let irregular = values.get(&IRREGULAR);
    let nearest = nearest_points(&BODIES[0].shape(values), &BODIES[1].shape(values));
    let shape_gap = irregular.then(|| nearest.map_or(0.0, |[from, to]| distance(from, to)));
    let false_hit = touching && irregular && nearest.is_some();

    let touched = |circle| {
        Wall::ALL
            .iter()
            .filter(|&&wall| touches_wall(values, circle, wall))
            .count()
    };
    let walls_touched = touched(first) + touched(second);

    let (mood, headline) = match (touching, irregular) {
        _ if false_hit => (Mood::Bad, "collisions-contact-false-hit"),
        (true, true) => (Mood::Good, "collisions-contact-true-hit"),
        (true, false) if gap == 0.0 => (Mood::Plain, "collisions-contact-touching"),
        (true, false) => (Mood::Plain, "collisions-contact-overlapping"),
        (false, _) if walls_touched > 0 => (Mood::Plain, "collisions-contact-wall"),
        (false, true) => (Mood::Plain, "collisions-contact-shapes-apart"),
        (false, false) => (Mood::Plain, "collisions-contact-apart"),
    };
    let mut page = Page::new(
        mood,
        Phrase::new(headline).reveals(&[
            "gap",
            "touching",
            "false_hit",
            "shape_gap",
            "walls_touched",
        ]),
    );

    let [d, g] = distance_and_gap(apart, gap);
    let sizes = [
        d,
        g.clone(),
        FIRST[2].is(first.radius),
        SECOND[2].is(second.radius),
    ];
    let legs = second.center - first.center;
    let terms = Terms::new(sizes.clone()).and([
        Slot::number("dx", tidy(legs.x, apart)),
        Slot::number("dy", tidy(legs.y, apart)),
        truth(touching, VERDICT),
    ]);
    page.readout(Phrase::new("collisions-gap"), Formula::equation(g));
    page.step(
        Phrase::new("collisions-contact-pair"),
        [
            r"@D = \sqrt{\Delta x^2 + \Delta y^2} #~ \sqrt{#(dx)^2 + #(dy)^2} #=D",
            r"@g = @D - (@r1 + @r2) #~ #D - (#r1 + #r2) #=g",
            r"@g \le 0 \quad #verdict",
        ]
        .map(|template| terms.formula(template)),
    );
    for body in &BODIES {
        page.step(
            Phrase::new(body.words[2]),
            Wall::ALL.map(|wall| wall_test(values, body, wall, Part::Working)),
        );
    }
    if irregular {
        page.note(
            Mood::Plain,
            Phrase::new("collisions-contact-enclosing").reveals(SHAPES),
        );
    }

    let description = Phrase::with("collisions-contact-description", sizes);
    let mut figure = figure(values, description, &terms, gap);
    if let Some([from, to]) = nearest.filter(|_| false_hit) {
        let words = Phrase::with(
            "collisions-shapes-apart",
            [Slot::number("gap", distance(from, to)).digits(2)],
        );
        let label = Mark::label(from.toward(to, 0.5), Side::Below, words);
        let marks = [Mark::measure(from, to).line(Line::Medium), label];
        figure
            .marks
            .extend(marks.map(|mark| mark.tone(Tone::Bad).reveals(SHAPES)));
    }
    page.figures.push(figure);
    page.result("distance", apart);
    page.result("gap", gap);
    page.result("touching", touching);
    page.result("walls_touched", walls_touched);
    page.result("shape_gap", shape_gap);
    page.result("false_hit", false_hit);
    page
}

/// How much of a wall test is written.
#[derive(Clone, Copy)]
enum Part {
    Question,
    Verdict,
    Both,
    /// In symbols, then in numbers, then the verdict.
    Working,
}

fn wall_test(values: &Values, body: &Body, wall: Wall, part: Part) -> Formula {
    let circle = body.circle(values);
    let (size, far) = (canvas::size(values), far_corner(values));
    let [x, y, r] = body.symbols;
    let (coordinate, side, last) = match wall {
        Wall::Left | Wall::Right => (x.is(circle.center.x), W.is(size.x), far.x),
        Wall::Top | Wall::Bottom => (y.is(circle.center.y), H.is(size.y), far.y),
    };
    let (relation, symbols, limit) = match (wall, values.get(&PIXELS)) {
        (Wall::Left | Wall::Top, _) => (r"\le", "@r", circle.radius),
        (_, true) => (r"\ge", "@side - 1 - @r", last - circle.radius),
        (_, false) => (r"\ge", "@side - @r", last - circle.radius),
    };
    let template = match part {
        Part::Question => format!("{{@c {relation} #limit}}"),
        Part::Verdict => "#verdict".to_owned(),
        Part::Both => format!(r"{{@c {relation} #limit\ \ #verdict}}"),
        Part::Working => {
            format!(r"{{@c {relation} {symbols}}}:\ {{#c {relation} #limit}}\ \ #verdict")
        }
    };
    let slots = [
        coordinate.named("c"),
        side.named("side"),
        r.symbol().named("r"),
        Slot::number("limit", tidy(limit, last)).reveals(if relation == r"\ge" {
            WALLS
        } else {
            &[]
        }),
        truth(touches_wall(values, circle, wall), WALLS),
    ];
    Terms::new(slots).formula(&template)
}
