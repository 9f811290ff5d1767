//! A ball against a wall. The wall has two faces, and the ball meets the one that it moves toward.

use super::super::canvas::{self, E, Y_UP, point};
use super::super::notation::{Terms, pair, tidy};
use super::{AGAINST, Against, N, RESTITUTION, against_ball, angle, component};
use crate::math::Point;
use crate::math::collision::{Components, reflect};
use crate::scene::{
    Bounds, DotStyle, Drag, Field, Figure, Formula, Grip, Handle, LabelSize, Line, Mark, Mood,
    Moves, Page, Phrase, Quantity, Reveals, Side, Slot, Tone, Values,
};

const OUT: Reveals = &["out_vx", "out_vy", "out_speed", "angle_out"];

/// In an elastic bounce, each angle gives the other away.
const ANGLES: Reveals = &["angle_in", "angle_out"];

static V: Quantity = Quantity::new("v", r"\mathbf{v}", Tone::Blue);
static V_X: Quantity = Quantity::new("vx", "v_x", Tone::Blue);
static V_Y: Quantity = Quantity::new("vy", "v_y", Tone::Blue);
static V_OUT: Quantity = Quantity::new("w", r"\mathbf{v}'", Tone::Orange).reveals(OUT);
static DOT: Quantity =
    Quantity::new("dot", r"\mathbf{v}\cdot\mathbf{n}", Tone::Teal).reveals(&["dot"]);
static ANGLE_IN: Quantity = Quantity::new("in", r"\alpha", Tone::Blue).reveals(ANGLES);
static ANGLE_OUT: Quantity = Quantity::new("out", r"\beta", Tone::Orange).reveals(ANGLES);

pub static VX: Field<f64> = component("vx", "8")
    .quantity(&V_X)
    .shown_if(|values| !against_ball(values));
pub static VY: Field<f64> = component("vy", "6")
    .quantity(&V_Y)
    .shown_if(|values| !against_ball(values));
pub static SLOPE: Field<f64> = angle("wall_angle", "collisions-wall-angle", "-25")
    .shown_if(|values| values.get(&AGAINST) == Against::Slope);
pub static VELOCITY: [&Field<f64>; 2] = [&VX, &VY];

struct Bounce {
    against: Against,
    normal: Point,
    velocity: Point,
    reflected: Point,
    before: Components,
    after: Components,
}

impl Bounce {
    fn new(values: &Values) -> Self {
        let against = values.get(&AGAINST);
        let velocity = point(values, VELOCITY);
        let face = match against {
            Against::Side => Point::new(-1.0, 0.0),
            Against::Slope => -Point::polar(1.0, values.get(&SLOPE).to_radians()).perpendicular(),
            Against::Floor | Against::Ball => Point::new(0.0, -1.0),
        };
        let normal = if tidy(velocity.dot(face), velocity.length()) > 0.0 {
            -face
        } else {
            face
        };
        let reflected = reflect(velocity, normal, values.get(&RESTITUTION));
        let [x, y] = [reflected.x, reflected.y].map(|part| tidy(part, velocity.length()));
        let reflected = Point::new(x, y);
        Self {
            against,
            normal,
            velocity,
            reflected,
            before: Components::of(velocity, normal),
            after: Components::of(reflected, normal),
        }
    }
}

pub fn page(values: &Values) -> Page {
    let bounce = Bounce::new(values);
    let Bounce {
        against,
        normal,
        velocity,
        reflected,
        before,
        after,
    } = bounce;
    let restitution = values.get(&RESTITUTION);
    let speed = velocity.length();
    let dot = tidy(before.dot, speed);
    let degrees = |quantity: &'static Quantity, parts: Components| {
        quantity.is(parts.degrees.unwrap_or(0.0)).decimals(1)
    };
    let terms = Terms::new([
        V.symbol(),
        V_OUT.symbol(),
        N.symbol(),
        E.is(restitution),
        DOT.is(dot),
    ])
    .and([
        V_X.is(velocity.x),
        V_Y.is(velocity.y),
        degrees(&ANGLE_IN, before),
        degrees(&ANGLE_OUT, after),
    ])
    .and(pair(&N, ["nx", "ny"], normal, 1.0))
    .and(pair(&V_OUT, ["wx", "wy"], reflected, speed));

    let headline = match against {
        _ if dot == 0.0 => "collisions-reflection-parallel",
        _ if restitution == 0.0 => "collisions-reflection-dead",
        _ if restitution < 1.0 => "collisions-reflection-soft",
        Against::Side => "collisions-reflection-side",
        Against::Slope => "collisions-reflection-slope",
        Against::Floor | Against::Ball => "collisions-reflection-floor",
    };
    let mut page = Page::new(Mood::Plain, Phrase::new(headline).reveals(OUT));
    page.readout(
        Phrase::new("collisions-velocity-after"),
        terms.formula("@w #~ [w]"),
    );
    let shortcut = match against {
        Against::Side => Some(r"@w = (-@e\,@vx#comma@vy) #~ [w]"),
        Against::Floor => Some(r"@w = (@vx#comma{-@e\,@vy}) #~ [w]"),
        Against::Slope | Against::Ball => None,
    };
    if let Some(template) = shortcut {
        page.step(
            Phrase::new("collisions-reflection-shortcut"),
            [terms.formula(template)],
        );
    }
    page.step(
        Phrase::with("collisions-reflection-dot", [N.symbol()]),
        [
            terms.formula("@n #~ [n]"),
            terms.formula(r"@dot #~ #vx \cdot #(nx) + #(vy) \cdot #(ny) #=dot"),
        ],
    );
    page.step(
        Phrase::with("collisions-reflection-push", [E.symbol()]),
        [terms.formula(r"@w = @v - {(1 + @e)}(@dot)\,@n #~ [v] - {(1 + #e)}(#dot)[n] #~ [w]")],
    );
    if after.degrees.is_some() {
        page.step(
            Phrase::new("collisions-reflection-angles"),
            [terms.formula(r"@in #=in^\circ \quad @out #=out^\circ")],
        );
    }

    let description = Phrase::with(
        "collisions-reflection-description",
        [V_X.is(velocity.x), V_Y.is(velocity.y)]
            .into_iter()
            .chain(pair(&V_OUT, ["wx", "wy"], reflected, speed)),
    );
    page.figures
        .push(figure(values, &bounce, description, &terms));
    page.result("out_vx", reflected.x);
    page.result("out_vy", reflected.y);
    page.result("out_speed", reflected.length());
    page.result("dot", dot);
    page.result("angle_in", before.degrees);
    page.result("angle_out", after.degrees);
    page.result("approaching", dot < 0.0);
    page
}

fn figure(values: &Values, bounce: &Bounce, description: Phrase, terms: &Terms) -> Figure {
    let &Bounce {
        normal,
        velocity,
        reflected,
        before,
        ..
    } = bounce;
    let origin = Point::ZERO;
    let along = normal.perpendicular();
    // The figure keeps its size for the sliders' speeds, and grows with faster ones.
    let unit = (velocity.length() / 14.0).max(1.0);
    let frame =
        [along * 9.5, along * -9.5, normal * 8.5, normal * -2.0].map(|corner| corner * unit);
    let home = Bounds::around(frame.into_iter().chain([-velocity, reflected])).padded(0.06);
    let mut figure = canvas::with_axes(Figure::plane("wall", description, home), values.get(&Y_UP));

    let reach = along * (100.0 * unit);
    let depth = normal * (-100.0 * unit);
    figure.add(
        Mark::polygon([reach, -reach, depth - reach, depth + reach])
            .tone(Tone::Muted)
            .line(Line::None),
    );
    figure.add(Mark::rule(origin, along).line(Line::Thick));
    figure.add(
        Mark::path([origin, normal * (8.5 * unit)])
            .line(Line::Guide)
            .of(&N),
    );
    figure.add(
        Mark::label(
            normal * (8.5 * unit),
            Side::Toward(normal),
            Phrase::with("collisions-normal", [N.symbol()]),
        )
        .of(&N),
    );

    let speed = velocity.length();
    let oblique = tidy(before.along.length(), speed) != 0.0 && tidy(before.dot, speed) != 0.0;
    if oblique {
        add_components(&mut figure, bounce, unit);
        add_angles(&mut figure, bounce, unit, terms);
    }

    figure.add(
        Mark::arrow([-velocity, origin])
            .of(&V)
            .line(Line::Thick)
            .subject(),
    );
    figure.add(
        Mark::arrow([origin, reflected])
            .of(&V_OUT)
            .line(Line::Thick)
            .subject()
            .reveals(OUT),
    );
    figure.add(Mark::dot(-velocity, DotStyle::Solid).of(&V));
    let shift = if oblique { origin } else { along };
    let name = |at, side, template| {
        Mark::label(at, Side::Toward(side), terms.formula(template)).size(LabelSize::Large)
    };
    figure.add(name(-velocity, if oblique { normal } else { -shift }, "@v").of(&V));
    figure.add(
        name(reflected, if oblique { normal } else { shift }, "@w")
            .of(&V_OUT)
            .reveals(OUT),
    );

    figure.handles.push(
        Handle::new(
            Phrase::new("collisions-incoming"),
            -velocity,
            Moves::Custom(aim),
        )
        .of(&V),
    );
    if bounce.against == Against::Slope {
        let at = Point::polar(9.0 * unit, values.get(&SLOPE).to_radians());
        figure.handles.push(
            Handle::new(
                Phrase::new("collisions-wall-angle"),
                at,
                Moves::Custom(tilt),
            )
            .grip(Grip::Small),
        );
    }
    figure
}

/// Each velocity is the long side of a triangle of its two parts. Those along the wall lie just
/// inside it.
fn add_components(figure: &mut Figure, bounce: &Bounce, unit: f64) {
    let (origin, inward) = (Point::ZERO, -bounce.normal);
    let (tail, tip, along) = (-bounce.velocity, bounce.reflected, bounce.before.along);
    let sunk = |ends: [Point; 2]| ends.map(|end| end + inward * (0.6 * unit));
    let [across, sideways] = component_labels(bounce);
    let legs = [
        ([tail, -along], across.0, -along, DOT.tone, &[][..]),
        (sunk([-along, origin]), sideways.0, inward, Tone::Ink, &[]),
        (sunk([origin, along]), sideways.1, inward, Tone::Ink, OUT),
        ([along, tip], across.1, along, DOT.tone, OUT),
    ];
    for ([from, to], label, side, tone, reveals) in legs {
        if tidy((to - from).length(), tail.length()) != 0.0 {
            let label = Mark::label(from.toward(to, 0.5), Side::Toward(side), label);
            let marks = [Mark::arrow([from, to]), label];
            figure
                .marks
                .extend(marks.map(|mark| mark.tone(tone).reveals(reveals)));
        }
    }
}

fn add_angles(figure: &mut Figure, bounce: &Bounce, unit: f64, terms: &Terms) {
    let normal = bounce.normal;
    let rays = [
        (-bounce.velocity, &ANGLE_IN, r"#in^\circ", &[][..]),
        (bounce.reflected, &ANGLE_OUT, r"#out^\circ", OUT),
    ];
    for (ray, quantity, label, reveals) in rays {
        let sweep = normal.cross(ray).atan2(normal.dot(ray));
        let radius = (0.6 * ray.length()).min(3.0 * unit);
        let middle = Point::polar(radius, normal.angle() + sweep / 2.0);
        let marks = [
            Mark::arc(Point::ZERO, radius, normal.angle(), normal.angle() + sweep),
            Mark::label(middle, Side::Toward(middle), terms.formula(label)),
        ];
        figure
            .marks
            .extend(marks.map(|mark| mark.of(quantity).reveals(reveals)));
    }
}

/// The labels of the part across the wall and the part along it, each before and after.
fn component_labels(bounce: &Bounce) -> [(Formula, Formula); 2] {
    let &Bounce {
        velocity,
        reflected,
        before,
        after,
        ..
    } = bounce;
    let label = |symbol: &str, value: f64, reveals: Reveals| {
        let slot = Slot::number("it", tidy(value, velocity.length())).reveals(reveals);
        Terms::new([slot]).formula(&format!("{symbol} #=it"))
    };
    let x = (
        label("v_x", velocity.x, &[]),
        label("v_x'", reflected.x, OUT),
    );
    let y = (
        label("v_y", velocity.y, &[]),
        label("v_y'", reflected.y, OUT),
    );
    match bounce.against {
        Against::Side => [x, y],
        Against::Floor | Against::Ball => [y, x],
        Against::Slope => [
            (
                label(DOT.tex, before.dot, DOT.reveals),
                label(r"\mathbf{v}'\cdot\mathbf{n}", after.dot, DOT.reveals),
            ),
            (
                label(r"v_t", before.along.length(), &[]),
                label(r"v_t'", after.along.length(), OUT),
            ),
        ],
    }
}

fn aim(values: &mut Values, drag: &Drag) {
    values.drag_to(&VX, -drag.to.x, drag.grain.x);
    values.drag_to(&VY, -drag.to.y, drag.grain.y);
}

fn tilt(values: &mut Values, drag: &Drag) {
    if drag.to != Point::ZERO {
        values.drag_to(
            &SLOPE,
            drag.to.angle().to_degrees(),
            (drag.grain.x / drag.to.length()).to_degrees(),
        );
    }
}
