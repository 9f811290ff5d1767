//! Ball against ball, frozen at contact: the classic reversal beside the true result.

use super::super::canvas::{E, Y_UP, aside, point, y_axis};
use super::super::notation::{Terms, pair, tidy};
use super::{N, RESTITUTION, against_ball, angle, component};
use crate::math::Point;
use crate::math::collision::{Ball, energy, impulse, momentum, rebound, reverse_both};
use crate::scene::{
    Bounds, Column, DotStyle, Drag, Field, Figure, Formula, Handle, LabelSize, Line, Mark, Mood,
    Moves, Page, Pane, Phrase, Quantity, Reveals, Side, Slot, Table, Tone, Values,
};

const RADIUS: f64 = 3.0;
const OUT: Reveals = &[
    "out_vx",
    "out_vy",
    "out_speed",
    "out_vx2",
    "out_vy2",
    "impulse",
];
const CLASSIC: Reveals = &["classic_momentum_error"];

static BEFORE: [Quantity; 2] = [
    Quantity::new("u", r"\mathbf{v}_1", Tone::Blue),
    Quantity::new("v", r"\mathbf{v}_2", Tone::Orange),
];
static AFTER: [Quantity; 2] = [
    Quantity::new("a", r"\mathbf{v}_1'", Tone::Blue).reveals(OUT),
    Quantity::new("b", r"\mathbf{v}_2'", Tone::Orange).reveals(OUT),
];
static PARTS: [Quantity; 4] = [
    Quantity::new("vx1", "v_{1x}", Tone::Blue),
    Quantity::new("vy1", "v_{1y}", Tone::Blue),
    Quantity::new("vx2", "v_{2x}", Tone::Orange),
    Quantity::new("vy2", "v_{2y}", Tone::Orange),
];
static M1: Quantity = Quantity::new("m1", "m_1", Tone::Blue);
static M2: Quantity = Quantity::new("m2", "m_2", Tone::Orange);
static J: Quantity = Quantity::new("j", "j", Tone::Teal).reveals(&["impulse"]);

pub static VX1: Field<f64> = component("vx1", "8")
    .quantity(&PARTS[0])
    .shown_if(against_ball);
pub static VY1: Field<f64> = component("vy1", "6")
    .quantity(&PARTS[1])
    .shown_if(against_ball);
pub static VX2: Field<f64> = component("vx2", "0")
    .quantity(&PARTS[2])
    .shown_if(against_ball)
    .under_more();
pub static VY2: Field<f64> = component("vy2", "0")
    .quantity(&PARTS[3])
    .shown_if(against_ball)
    .under_more();
pub static MASS1: Field<f64> = mass("m1").quantity(&M1);
pub static MASS2: Field<f64> = mass("m2").quantity(&M2);
pub static LINE: Field<f64> = angle("line_angle", "collisions-line-angle", "0")
    .shown_if(against_ball)
    .under_more();
pub static VELOCITIES: [[&Field<f64>; 2]; 2] = [[&VX1, &VY1], [&VX2, &VY2]];

const fn mass(key: &'static str) -> Field<f64> {
    Field::number(key, "collisions-mass", "1")
        .valid(1e-3, 1e12)
        .slider(0.5, 10.0, 0.5)
        .shown_if(against_ball)
}

/// The balls touch at the origin.
fn balls(values: &Values) -> [Ball; 2] {
    let offset = Point::polar(RADIUS, values.get(&LINE).to_radians());
    [(0, -offset, &MASS1), (1, offset, &MASS2)].map(|(index, at, mass)| {
        Ball::new(
            at,
            point(values, VELOCITIES[index]),
            RADIUS,
            values.get(mass),
        )
    })
}

pub fn page(values: &Values) -> Page {
    let before @ [first, second] = balls(values);
    let restitution = values.get(&RESTITUTION);
    let after = rebound(&first, &second, restitution);
    let reversed = reverse_both(&first, &second);
    let normal = first.position / RADIUS;
    let speed = first.velocity.length() + second.velocity.length();
    let closing = tidy((first.velocity - second.velocity).dot(normal), speed);
    let j = if closing < 0.0 {
        impulse(&first, &second, restitution)
    } else {
        0.0
    };
    let differs = |a: &Ball, b: &Ball| tidy((a.velocity - b.velocity).length(), speed) != 0.0;
    let agree = !differs(&after[0], &reversed[0]) && !differs(&after[1], &reversed[1]);

    let (mood, headline) = match (closing < 0.0, agree) {
        (false, _) => (Mood::Plain, "collisions-balls-parting"),
        (true, true) => (Mood::Good, "collisions-balls-agree"),
        (true, false) => (Mood::Plain, "collisions-balls-differ"),
    };
    let mut page = Page::new(
        mood,
        Phrase::new(headline).reveals(&["approaching", "classic_momentum_error"]),
    );
    let terms = Terms::new(
        BEFORE
            .iter()
            .chain(&AFTER)
            .chain([&N])
            .map(Quantity::symbol),
    )
    .and([
        M1.is(first.mass),
        M2.is(second.mass),
        E.is(restitution),
        J.is(tidy(j, j)),
    ])
    .and([Slot::number("dot", closing).reveals(&["dot", "approaching"])])
    .and(pair(&N, ["nx", "ny"], normal, 1.0))
    .and(pair(&BEFORE[0], ["ux", "uy"], first.velocity, 0.0))
    .and(pair(&BEFORE[1], ["vx", "vy"], second.velocity, 0.0))
    .and(pair(&AFTER[0], ["ax", "ay"], after[0].velocity, speed))
    .and(pair(&AFTER[1], ["bx", "by"], after[1].velocity, speed));
    page.step(
        Phrase::with("collisions-balls-closing", [N.symbol()]),
        [terms.formula(r"(@u - @v)\cdot@n #~ \big([u] - [v]\big)\cdot[n] #=dot")],
    );
    if closing < 0.0 {
        page.step(
            Phrase::new("collisions-balls-impulse"),
            [terms.formula(r"@j = \frac{-(1 + @e)(@u - @v)\cdot@n}{1/@m1 + 1/@m2} #~ \frac{-(1 + #e)(#dot)}{1/#(m1) + 1/#(m2)} #=j")],
        );
        page.step(
            Phrase::new("collisions-balls-share"),
            [
                r"@a = @u + \frac{@j}{@m1}@n #~ [a]",
                r"@b = @v - \frac{@j}{@m2}@n #~ [b]",
            ]
            .map(|it| terms.formula(it)),
        );
    }

    page.readout(
        Phrase::new("collisions-first-after"),
        terms.formula("@a #~ [a]"),
    );
    page.readout(
        Phrase::new("collisions-second-after"),
        terms.formula("@b #~ [b]"),
    );

    page.figures = figures(values, [before, reversed, after], speed);
    page.tables.push(ledger(before, reversed, after));

    let scale = before
        .iter()
        .map(|ball| ball.mass * ball.velocity.length())
        .sum();
    page.result("out_vx", tidy(after[0].velocity.x, speed));
    page.result("out_vy", tidy(after[0].velocity.y, speed));
    page.result("out_speed", tidy(after[0].velocity.length(), speed));
    page.result("out_vx2", tidy(after[1].velocity.x, speed));
    page.result("out_vy2", tidy(after[1].velocity.y, speed));
    page.result("dot", closing);
    page.result("impulse", j);
    page.result("energy_before", energy(&before));
    page.result("energy_after", energy(&after));
    page.result(
        "classic_momentum_error",
        tidy((momentum(&reversed) - momentum(&before)).length(), scale),
    );
    page.result("approaching", closing < 0.0);
    page
}

fn figures(values: &Values, [before, reversed, after]: [[Ball; 2]; 3], speed: f64) -> Vec<Figure> {
    let mut figures = Vec::new();
    let tips = [before, after, reversed]
        .into_iter()
        .flatten()
        .map(|ball| ball.position + ball.velocity);
    let home = Bounds::new([-11.0, 11.0], [-7.0, 7.0]).union(Bounds::around(tips));
    let sides = [
        (
            "classic",
            "collisions-balls-classic",
            reversed,
            [0.0, 0.5],
            CLASSIC,
        ),
        ("robust", "collisions-balls-true", after, [0.5, 1.0], OUT),
    ];
    for (id, title, outcome, across, reveals) in sides {
        let velocities = [(0, ["ax", "ay"]), (1, ["bx", "by"])]
            .into_iter()
            .flat_map(|(index, keys)| pair(&AFTER[index], keys, outcome[index].velocity, speed));
        let description = Phrase::with("collisions-balls-description", velocities);
        let figure = Figure::plane(id, description, home)
            .title(Phrase::new(title))
            .pane(Pane::new(across, [0.06, 0.66]))
            .low_pane(Pane::new(across, [0.0, 0.66]));
        let y_up = values.get(&Y_UP);
        let mut figure = figure.y_down(!y_up);
        if id == "classic" {
            figure.add(aside(
                Point::new(home.min.x, home.max.y),
                Point::new(1.0, -0.2),
                y_axis(y_up),
            ));
        }
        draw(&mut figure, before, outcome, speed, reveals);
        figures.push(figure);
    }
    figures
}

fn draw(figure: &mut Figure, before: [Ball; 2], after: [Ball; 2], speed: f64, reveals: Reveals) {
    let reach = before[0].position * 3.2;
    figure.add(
        Mark::path([-reach, reach])
            .with_head()
            .line(Line::Guide)
            .of(&N),
    );
    figure.add(Mark::label(reach, Side::Below, Formula::symbol(&N)).of(&N));
    for (ball, quantity) in before.iter().zip(&BEFORE) {
        figure.add(Mark::circle(ball.position, RADIUS).tone(quantity.tone));
    }
    if before[0].mass != before[1].mass {
        let aside = before[0].position.perpendicular();
        for (ball, mass) in before.iter().zip([&M1, &M2]) {
            let text = Formula::equation(mass.is(ball.mass));
            let label = Mark::label(ball.position + aside, Side::Toward(aside), text);
            figure.add(label.size(LabelSize::Small).of(mass));
        }
    }
    for (index, name) in ["collisions-first-velocity", "collisions-second-velocity"]
        .into_iter()
        .enumerate()
    {
        let centre = before[index].position;
        let arrows = [
            (
                before[index].velocity,
                &BEFORE[index],
                Line::Dashed,
                &[][..],
            ),
            (after[index].velocity, &AFTER[index], Line::Thick, reveals),
        ];
        figure.add(Mark::dot(centre, DotStyle::Small).of(&BEFORE[index]));
        for (velocity, quantity, line, reveals) in arrows {
            if tidy(velocity.length(), speed) != 0.0 {
                let tip = centre + velocity;
                figure.add(
                    Mark::arrow([centre, tip])
                        .of(quantity)
                        .line(line)
                        .reveals(reveals)
                        .subject(),
                );
                figure.add(
                    Mark::label(tip, Side::Toward(velocity), Formula::symbol(quantity))
                        .of(quantity)
                        .reveals(reveals),
                );
            }
        }
        let handle = Handle::new(
            Phrase::new(name),
            centre + before[index].velocity,
            Moves::Custom(aim),
        );
        figure.handles.push(handle.index(index).of(&BEFORE[index]));
    }
}

/// Momentum and energy before the hit, and after each answer to it.
fn ledger(before: [Ball; 2], reversed: [Ball; 2], after: [Ball; 2]) -> Table {
    let scale = before
        .iter()
        .map(|ball| ball.mass * ball.velocity.length())
        .sum();
    let row = |name, balls: [Ball; 2], of_momentum: Reveals, of_energy: Reveals| {
        let total = momentum(&balls);
        vec![
            Slot::words("case", name),
            Slot::number("px", tidy(total.x, scale)).reveals(of_momentum),
            Slot::number("py", tidy(total.y, scale)).reveals(of_momentum),
            Slot::number("energy", tidy(energy(&balls), energy(&before))).reveals(of_energy),
        ]
    };
    Table {
        id: "ledger",
        pane: Some(Pane::new([0.1, 0.9], [0.66, 1.0])),
        columns: vec![
            Column::new("case", Phrase::new("collisions-both-balls")),
            Column::new("momentum_x", Phrase::new("collisions-momentum-x")),
            Column::new("momentum_y", Phrase::new("collisions-momentum-y")),
            Column::new("energy", Phrase::new("collisions-energy")),
        ],
        rows: vec![
            row("collisions-before", before, &[], &["energy_before"]),
            row(
                "collisions-after-classic",
                reversed,
                CLASSIC,
                &["energy_before"],
            ),
            row(
                "collisions-after-true",
                after,
                CLASSIC,
                &["energy_after", "energy_before"],
            ),
        ],
        current_row: None,
    }
}

fn aim(values: &mut Values, drag: &Drag) {
    let velocity = drag.to - balls(values)[drag.index].position;
    let [x, y] = VELOCITIES[drag.index];
    values.drag_to(x, velocity.x, drag.grain.x);
    values.drag_to(y, velocity.y, drag.grain.y);
}
