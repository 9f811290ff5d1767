//! Whether two circles touch each other or a wall, and circles that stand in for other shapes.

use super::canvas::{self, H, HEIGHT, W, WIDTH, Y_UP, point, set_point};
use super::notation::{Terms, tidy};
use crate::math::Point;
use crate::math::collision::{Circle, Wall, distance, fitted, nearest_points};
use crate::scene::{
    Bounds, DotStyle, Drag, Field, Figure, Fill, Formula, Grip, Handle, Line, Mark, Mood, Moves,
    Page, Phrase, Preset, Quantity, Reveals, Scene, Side, Slot, Tone, Values,
};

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
    outline: &'static [[f64; 2]],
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
        .unit(|_| crate::text::Unit::Degrees)
        .suffix("°")
        .shown_if(|values| values.get(&IRREGULAR))
}

#[rustfmt::skip]
const ROCKET: &[[f64; 2]] = &[
    [10.0, 0.0], [7.5, 1.6], [4.0, 2.3], [-4.0, 2.3], [-7.0, 4.6], [-9.5, 4.6], [-7.5, 1.6], [-8.5, 1.2],
    [-8.5, -1.2], [-7.5, -1.6], [-9.5, -4.6], [-7.0, -4.6], [-4.0, -2.3], [4.0, -2.3], [7.5, -1.6],
];

#[rustfmt::skip]
const ASTEROID: &[[f64; 2]] = &[
    [10.0, 1.0], [6.5, 4.0], [5.5, 7.5], [0.5, 6.5], [-4.5, 9.0], [-8.0, 4.5], [-7.5, 0.0],
    [-3.5, -2.0], [-3.5, -6.5], [-1.0, -10.0], [4.0, -7.0], [7.5, -4.5],
];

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
            set: |values| place(values, [150.0, 110.0], [350.0, 260.0]),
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
        let outline: Vec<Point> = self
            .outline
            .iter()
            .map(|&[x, y]| Point::new(x, y))
            .collect();
        fitted(&outline, self.circle(values), values.get(self.turn))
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

fn page(values: &Values) -> Page {
    let [first, second] = BODIES.each_ref().map(|body| body.circle(values));
    let apart = distance(first.center, second.center);
    let gap = settled(first.gap(second), Circle::new(first.center, apart));
    let touching = gap <= 0.0;
    let irregular = values.get(&IRREGULAR);
    let nearest = nearest_points(&BODIES[0].shape(values), &BODIES[1].shape(values));
    let shape_gap = irregular.then(|| nearest.map_or(0.0, |[from, to]| distance(from, to)));
    let false_hit = touching && irregular && nearest.is_some();

    let (mood, headline) = match (touching, irregular) {
        _ if false_hit => (Mood::Bad, "collisions-contact-false-hit"),
        (true, true) => (Mood::Good, "collisions-contact-true-hit"),
        (true, false) if gap == 0.0 => (Mood::Plain, "collisions-contact-touching"),
        (true, false) => (Mood::Plain, "collisions-contact-overlapping"),
        (false, true) => (Mood::Plain, "collisions-contact-shapes-apart"),
        (false, false) => (Mood::Plain, "collisions-contact-apart"),
    };
    let mut page = Page::new(
        mood,
        Phrase::new(headline).reveals(&["gap", "touching", "false_hit", "shape_gap"]),
    );

    let legs = second.center - first.center;
    let terms = Terms::new([
        D.is(apart),
        GAP.is(gap),
        FIRST[2].is(first.radius),
        SECOND[2].is(second.radius),
    ])
    .and([
        Slot::number("dx", tidy(legs.x, apart)),
        Slot::number("dy", tidy(legs.y, apart)),
        truth(touching, VERDICT),
    ]);
    page.readout(
        Phrase::new("collisions-gap"),
        Formula::equation(GAP.is(gap)),
    );
    page.step(
        Phrase::new("collisions-contact-pair"),
        [
            r"@D = \sqrt{\Delta x^2 + \Delta y^2} #~ \sqrt{#(dx)^2 + #(dy)^2} #=D",
            r"@g = @D - (@r1 + @r2) #~ #D - (#r1 + #r2) #=g",
            r"@g \le 0 \quad #verdict",
        ]
        .map(|template| terms.formula(template)),
    );
    let mut walls_touched = 0;
    for body in &BODIES {
        let circle = body.circle(values);
        walls_touched += Wall::ALL
            .iter()
            .filter(|&&wall| touches_wall(values, circle, wall))
            .count();
        page.step(
            Phrase::new(body.words[2]),
            Wall::ALL.map(|wall| wall_test(values, body, wall)),
        );
    }
    if irregular {
        page.note(Mood::Plain, Phrase::new("collisions-contact-enclosing"));
    }

    let description = Phrase::with(
        "collisions-contact-description",
        [
            D.is(apart),
            GAP.is(gap),
            FIRST[2].is(first.radius),
            SECOND[2].is(second.radius),
        ],
    );
    let mut figure = figure(values, description, &terms, gap);
    if let Some([from, to]) = nearest.filter(|_| false_hit) {
        figure.add(
            Mark::measure(from, to)
                .tone(Tone::Bad)
                .line(Line::Medium)
                .reveals(SHAPES),
        );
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

fn wall_test(values: &Values, body: &Body, wall: Wall) -> Formula {
    let circle = body.circle(values);
    let (size, far) = (canvas::size(values), far_corner(values));
    let [x, y, r] = body.symbols;
    let (coordinate, side, last) = match wall {
        Wall::Left | Wall::Right => (x.is(circle.center.x), W.is(size.x), far.x),
        Wall::Top | Wall::Bottom => (y.is(circle.center.y), H.is(size.y), far.y),
    };
    let template = match (wall, values.get(&PIXELS)) {
        (Wall::Left | Wall::Top, _) => r"{@c \le @r}: \quad {#c \le #r} \quad #verdict",
        (_, true) => r"{@c \ge @side - 1 - @r}: \quad {#c \ge #limit} \quad #verdict",
        (_, false) => r"{@c \ge @side - @r}: \quad {#c \ge #limit} \quad #verdict",
    };
    let slots = [
        coordinate.named("c"),
        side.named("side"),
        r.is(circle.radius).named("r"),
        Slot::number("limit", tidy(last - circle.radius, last)),
        truth(touches_wall(values, circle, wall), WALLS),
    ];
    Formula::new(template, slots)
}

fn figure(values: &Values, description: Phrase, terms: &Terms, gap: f64) -> Figure {
    let far = far_corner(values);
    let circles = BODIES.each_ref().map(|body| body.circle(values));
    let home = canvas::rectangle(canvas::size(values))
        .union(Bounds::around(circles.map(|circle| circle.center)));
    let mut figure = canvas::with_axes(
        Figure::plane("canvas", description, home),
        values.get(&Y_UP),
    );
    figure.add(canvas::outline(far));
    for wall in Wall::ALL {
        if circles
            .iter()
            .any(|&circle| touches_wall(values, circle, wall))
        {
            let ends = canvas::wall_ends(wall, far);
            figure.add(
                Mark::path(ends)
                    .line(Line::Thick)
                    .tone(Tone::Bad)
                    .reveals(WALLS),
            );
            let label = Mark::label(
                ends[0].toward(ends[1], 0.5),
                Side::Toward(wall.normal()),
                Phrase::new("collisions-wall-touched"),
            );
            figure.add(label.tone(Tone::Bad).reveals(WALLS));
        }
    }

    let [first, second] = circles;
    let along = (second.center - first.center)
        .direction()
        .unwrap_or(Point::new(1.0, 0.0));
    // The side of the line of centres on which y is smaller.
    let aside = along.perpendicular() * -along.x.signum();
    let irregular = values.get(&IRREGULAR);
    for (index, (body, toward)) in BODIES.iter().zip([along, -along]).enumerate() {
        let Circle { center, radius } = circles[index];
        let r = &body.symbols[2];
        let disc = Mark::circle(center, radius).tone(r.tone).subject();
        if irregular {
            figure.add(disc.fill(Fill::None).line(Line::Dashed));
            figure.add(Mark::polygon(body.shape(values)).tone(r.tone).subject());
        } else {
            let middle = center + toward * (radius / 2.0);
            figure.add(disc);
            figure.add(Mark::path([center, center + toward * radius]).of(r));
            figure.add(Mark::label(middle, Side::Toward(-aside), Formula::symbol(r)).of(r));
        }
        figure.add(Mark::dot(center, DotStyle::Small).tone(r.tone));
        let [x, y] = body.centre;
        let whole = Handle::new(
            Phrase::new(body.words[0]),
            center,
            Moves::Coordinates(Some(x), Some(y)),
        );
        figure
            .handles
            .push(whole.grip(Grip::Body(radius)).tone(r.tone));
        let rim = Handle::new(
            Phrase::new(body.words[1]),
            center - toward * radius,
            Moves::Custom(resize),
        );
        figure
            .handles
            .push(rim.index(index).grip(Grip::Small).of(r));
    }

    let rims = [
        first.center + along * first.radius,
        second.center - along * second.radius,
    ];
    if !irregular {
        let offset = aside * (first.radius.max(second.radius) + 0.04 * home.size().y);
        for circle in circles {
            figure.add(
                Mark::path([circle.center, circle.center + offset])
                    .line(Line::Guide)
                    .tone(Tone::Muted),
            );
        }
        figure.add(
            Mark::measure(first.center + offset, second.center + offset)
                .of(&D)
                .line(Line::Medium),
        );
        let middle = first.center.toward(second.center, 0.5) + offset;
        figure.add(Mark::label(middle, Side::Toward(aside), terms.formula("@D #=D")).of(&D));
    }
    if !irregular || gap > 0.0 {
        let mark = if gap == 0.0 {
            Mark::dot(rims[0], DotStyle::Solid)
        } else {
            Mark::measure(rims[0], rims[1]).line(Line::Thick)
        };
        figure.add(mark.of(&GAP));
        figure.add(
            Mark::label(
                rims[0].toward(rims[1], 0.5),
                Side::Toward(aside),
                terms.formula("@g #=g"),
            )
            .of(&GAP),
        );
    }
    figure
}

fn resize(values: &mut Values, drag: &Drag) {
    let body = &BODIES[drag.index];
    let radius = distance(point(values, body.centre), drag.to);
    values.drag_to(body.radius, radius.max(2.0 * drag.grain.x), drag.grain.x);
}
