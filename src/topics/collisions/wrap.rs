//! A ship on a screen whose edges are joined, beside its path on the tiled plane.

use super::canvas::{self, H, HEIGHT, K, T, W, WIDTH, Y_UP, point, set_point};
use super::notation::{Terms, tidy};
use crate::math::Point;
use crate::math::collision::wrap::{
    laps, on_screen, travel, wrap, wrap_keeping_sign, wrapped_pieces,
};
use crate::scene::{
    Bounds, DotStyle, Drag, Field, Figure, Fill, Grip, Handle, LabelSize, Line, Mark, Mood, Moves,
    Page, Pane, Phrase, Preset, Quantity, Reveals, Scene, Side, Slot, Ticks, Timeline,
    TimelineKind, Tone, Values, choices,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Robust,
    Classic,
}

choices!(Method { Robust => "robust", Classic => "classic" });

const PLACE: Reveals = &["x", "y", "visible"];
const UNWRAPPED: Reveals = &["unwrapped_x", "unwrapped_y"];

/// How many screens of the path behind the ship are shown.
const SCREENS_BEHIND: f64 = 3.0;

static X0: Quantity = Quantity::new("x0", "x_0", Tone::Teal);
static Y0: Quantity = Quantity::new("y0", "y_0", Tone::Teal);
static V_X: Quantity = Quantity::new("vx", "v_x", Tone::Teal);
static V_Y: Quantity = Quantity::new("vy", "v_y", Tone::Teal);
static FAR_X: Quantity = Quantity::new("X", "X", Tone::Orange).reveals(&["unwrapped_x"]);
static FAR_Y: Quantity = Quantity::new("Y", "Y", Tone::Orange).reveals(&["unwrapped_y"]);
static X: Quantity = Quantity::new("x", "x", Tone::Blue).reveals(&["x"]);
static Y: Quantity = Quantity::new("y", "y", Tone::Blue).reveals(&["y"]);

static METHOD: Field<Method> = Field::choice("method", "collisions-wrap-method");
static MULTIPLIER: Field<f64> = canvas::multiplier();
static START_X: Field<f64> = start("x0", "70").slider_from(canvas::across).quantity(&X0);
static START_Y: Field<f64> = start("y0", "60").slider_from(canvas::down).quantity(&Y0);
static VX: Field<f64> = component("vx", "110").quantity(&V_X);
static VY: Field<f64> = component("vy", "50").quantity(&V_Y);
static TIME: Field<f64> = canvas::time("3.05");

static START: [&Field<f64>; 2] = [&START_X, &START_Y];
static VELOCITY: [&Field<f64>; 2] = [&VX, &VY];

const fn start(key: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, "collisions-start", default)
        .valid(-1e6, 1e6)
        .under_more()
}

const fn component(key: &'static str, default: &'static str) -> Field<f64> {
    Field::number(key, "collisions-velocity", default)
        .valid(-1e5, 1e5)
        .slider(-200.0, 200.0, 5.0)
        .suffix("px/s")
}

pub static SCENE: Scene = Scene {
    id: "collisions/wrap",
    title: "collisions-wrap",
    params: &[
        &METHOD.param,
        &MULTIPLIER.param,
        &VX.param,
        &VY.param,
        &START_X.param,
        &START_Y.param,
        &WIDTH.param,
        &HEIGHT.param,
        &Y_UP.param,
        &TIME.param,
    ],
    presets: &[
        Preset {
            name: "laps",
            label: "collisions-preset-laps",
            set: |values| values.set(&TIME, 9.0),
        },
        Preset {
            name: "corner",
            label: "collisions-preset-four-pieces",
            set: |values| {
                set_point(values, VELOCITY, [110.0, 80.0]);
                values.set(&TIME, 3.0);
            },
        },
        Preset {
            name: "slow",
            label: "collisions-preset-slow",
            set: |values| values.set(&MULTIPLIER, 0.5),
        },
        Preset {
            name: "stopped",
            label: "collisions-preset-stopped",
            set: |values| values.set(&MULTIPLIER, 0.0),
        },
        Preset {
            name: "backward",
            label: "collisions-preset-backward",
            set: backward,
        },
        Preset {
            name: "lost-ship",
            label: "collisions-preset-lost-ship",
            set: |values| {
                backward(values);
                values.set(&METHOD, Method::Classic);
            },
        },
    ],
    actions: &[],
    timeline: Some(Timeline {
        field: &TIME,
        kind: TimelineKind::Clock { stride: |_| 0.1 },
        pace: 1.0,
    }),
    page: |values, _| page(values),
};

fn backward(values: &mut Values) {
    set_point(values, START, [120.0, 220.0]);
    set_point(values, VELOCITY, [110.0, 30.0]);
    values.set(&MULTIPLIER, -1.0);
    values.set(&TIME, 3.0);
}

struct Flight {
    method: Method,
    size: Point,
    start: Point,
    velocity: Point,
    /// Where the ship would be on an endless plane.
    unwrapped: Point,
    /// Where the stretch of path that is shown begins.
    tail: Point,
}

impl Flight {
    fn new(values: &Values) -> Self {
        let (size, start, velocity) = (
            canvas::size(values),
            point(values, START),
            point(values, VELOCITY),
        );
        let end = travel(start, velocity, values.get(&MULTIPLIER), values.get(&TIME));
        // A flight that ends on an edge by the numbers typed must not stop a hair short of it.
        let [x, y] = [end.x, end.y].map(|part| tidy(part, 1e-3 * (start.length() + end.length())));
        let unwrapped = Point::new(x, y);
        let gone = unwrapped - start;
        let screens = (gone.x / size.x).abs().max((gone.y / size.y).abs());
        let tail = unwrapped.toward(start, (SCREENS_BEHIND / screens).min(1.0));
        Self {
            method: values.get(&METHOD),
            size,
            start,
            velocity,
            unwrapped,
            tail,
        }
    }

    fn wrapped(&self, position: Point) -> Point {
        match self.method {
            Method::Robust => wrap(position, self.size).unwrap_or(position),
            Method::Classic => wrap_keeping_sign(position, self.size),
        }
    }

    fn ship(&self, at: Point, scale: f64) -> [Point; 4] {
        let length = 0.1 * scale * self.size.x.min(self.size.y);
        let ahead = self.velocity.direction().unwrap_or(Point::new(1.0, 0.0)) * length;
        [(1.2, 0.0), (-0.9, 0.75), (-0.45, 0.0), (-0.9, -0.75)]
            .map(|(on, aside)| at + ahead * on + ahead.perpendicular() * aside)
    }

    /// The corners of the screens from `first` to `last` screens across and down.
    fn tiles(&self, first: Point, last: Point) -> Vec<Point> {
        let size = self.size;
        let row = |down: i64| {
            (first.x as i64..=last.x as i64)
                .map(move |across| Point::new(across as f64 * size.x, down as f64 * size.y))
        };
        (first.y as i64..=last.y as i64).flat_map(row).collect()
    }
}

fn page(values: &Values) -> Page {
    let flight = Flight::new(values);
    let Flight {
        method,
        size,
        start,
        velocity,
        unwrapped,
        ..
    } = flight;
    let (k, time) = (values.get(&MULTIPLIER), values.get(&TIME));
    let at = flight.wrapped(unwrapped);
    let laps = laps(unwrapped, at, size);
    let visible = at.x >= 0.0 && at.y >= 0.0;

    let (mood, headline) = match method {
        Method::Classic if !visible => (Mood::Bad, "collisions-wrap-lost"),
        _ if k == 0.0 => (Mood::Plain, "collisions-wrap-stopped"),
        _ if k < 0.0 => (Mood::Plain, "collisions-wrap-backward"),
        _ if k < 1.0 => (Mood::Plain, "collisions-wrap-slow"),
        _ => (Mood::Plain, "collisions-wrap-headline"),
    };
    let mut page = Page::new(
        mood,
        Phrase::with(headline, [K.is(k)]).reveals(if method == Method::Classic {
            PLACE
        } else {
            &[]
        }),
    );

    // One decimal stays on the screen only if 399.97 is not shown as 400.0.
    let place = |quantity: &'static Quantity, value: f64, side: f64| {
        let decimals = (1..12)
            .find(|&decimals| side - value > 0.5 / 10_f64.powi(decimals))
            .unwrap_or(12);
        quantity
            .is(tidy(value, unwrapped.length()))
            .decimals(decimals as usize)
    };
    let (x, y) = (place(&X, at.x, size.x), place(&Y, at.y, size.y));
    let terms = Terms::new([
        X0.is(start.x),
        Y0.is(start.y),
        V_X.is(velocity.x),
        V_Y.is(velocity.y),
        K.is(k),
    ])
    .and([
        T.is(time).decimals(2),
        W.is(size.x),
        H.is(size.y),
        x.clone(),
        y.clone(),
    ])
    .and([
        FAR_X.is(unwrapped.x).decimals(1),
        FAR_Y.is(unwrapped.y).decimals(1),
    ])
    .and([
        Slot::number("across", laps.x).reveals(&["laps_x", "x"]),
        Slot::number("down", laps.y).reveals(&["laps_y", "y"]),
    ]);
    page.readout(
        Phrase::new("collisions-wrap-on-screen"),
        terms.formula("(@x#comma@y) #~ []"),
    );
    page.step(
        Phrase::new("collisions-wrap-move"),
        [
            r"@X = @x0 + @k\,@vx\,@t #~ #x0 + #(k) \cdot #(vx) \cdot #t #=X",
            r"@Y = @y0 + @k\,@vy\,@t #~ #y0 + #(k) \cdot #(vy) \cdot #t #=Y",
        ]
        .map(|it| terms.formula(it)),
    );
    let (caption, operator) = match method {
        Method::Robust => ("collisions-wrap-modulo", r"\bmod"),
        Method::Classic => ("collisions-wrap-remainder", r"\mathbin{\%}"),
    };
    page.step(
        Phrase::new(caption),
        [
            format!(r"@x = @X {operator} @W #~ #X - #(across) \cdot #W #=x"),
            format!(r"@y = @Y {operator} @H #~ #Y - #(down) \cdot #H #=y"),
        ]
        .map(|it| terms.formula(&it)),
    );
    if method == Method::Classic {
        let note = if visible {
            "collisions-wrap-try-left"
        } else {
            "collisions-wrap-mend"
        };
        page.note(Mood::Plain, Phrase::new(note).reveals(PLACE));
    }

    page.figures.push(screen(
        values,
        &flight,
        Phrase::with("collisions-wrap-description", [x, y]),
    ));
    page.figures.push(plane(values, &flight, &terms));
    page.result("x", at.x);
    page.result("y", at.y);
    page.result("unwrapped_x", unwrapped.x);
    page.result("unwrapped_y", unwrapped.y);
    page.result("laps_x", laps.x);
    page.result("laps_y", laps.y);
    page.result("visible", visible);
    page
}

fn screen(values: &Values, flight: &Flight, description: Phrase) -> Figure {
    let &Flight {
        method,
        size,
        start,
        velocity,
        unwrapped,
        tail,
    } = flight;
    let at = flight.wrapped(unwrapped);
    // The remainder can take the ship up to a screen before the origin, so make room for that.
    let least = |position: f64, side: f64| {
        if method == Method::Classic && position < 0.0 {
            -side
        } else {
            0.0
        }
    };
    let home = Bounds::new(
        [least(unwrapped.x.min(tail.x), size.x), size.x],
        [least(unwrapped.y.min(tail.y), size.y), size.y],
    );
    let figure = Figure::plane("screen", description, home.padded(0.05))
        .title(Phrase::new("collisions-wrap-screen"))
        .pane(Pane::new([0.0, 0.5], [0.0, 1.0]));
    let mut figure = canvas::with_axes(figure, values.get(&Y_UP));
    figure.add(canvas::outline(size).line(Line::Thick));

    for piece in wrapped_pieces(tail, unwrapped, size, |point| flight.wrapped(point)) {
        let seen = canvas::rectangle(size).contains(piece[0].toward(piece[1], 0.5));
        figure.add(
            Mark::path(piece)
                .tone(Tone::Blue)
                .line(if seen { Line::Medium } else { Line::Guide })
                .reveals(PLACE)
                .subject(),
        );
    }
    let copies = match method {
        Method::Robust => flight.tiles(Point::new(-1.0, -1.0), Point::new(1.0, 1.0)),
        Method::Classic => vec![Point::ZERO],
    };
    for offset in copies {
        let ship = flight.ship(at + offset, 1.0);
        let seen = on_screen(&ship, size);
        if !seen.is_empty() || offset == Point::ZERO {
            figure.add(
                Mark::polygon(ship)
                    .tone(Tone::Blue)
                    .line(Line::Thin)
                    .reveals(PLACE),
            );
        }
        if seen.is_empty() && offset == Point::ZERO {
            figure.add(
                Mark::label(at, Side::Below, Phrase::new("collisions-wrap-unseen"))
                    .tone(Tone::Bad)
                    .reveals(PLACE),
            );
        } else if !seen.is_empty() {
            figure.add(
                Mark::polygon(seen)
                    .tone(Tone::Blue)
                    .fill(Fill::Solid)
                    .line(Line::None)
                    .reveals(PLACE)
                    .subject(),
            );
        }
    }

    figure.add(
        Mark::arrow([start, start + velocity])
            .of(&V_X)
            .line(Line::Thick),
    );
    figure.add(Mark::dot(start, DotStyle::Solid).of(&X0));
    figure.add(
        Mark::label(start, Side::Above, Phrase::new("collisions-wrap-start"))
            .of(&X0)
            .size(LabelSize::Small),
    );
    figure.handles.extend([
        Handle::new(
            Phrase::new("collisions-start"),
            start,
            Moves::Coordinates(Some(&START_X), Some(&START_Y)),
        )
        .of(&X0),
        Handle::new(
            Phrase::new("collisions-velocity"),
            start + velocity,
            Moves::Custom(aim),
        )
        .of(&V_X)
        .grip(Grip::Small),
    ]);
    figure
}

fn plane(values: &Values, flight: &Flight, terms: &Terms) -> Figure {
    let &Flight {
        size,
        unwrapped,
        tail,
        ..
    } = flight;
    // Whole screens while the start is in view; after that the view glides along with the ship.
    let path = Bounds::around([tail, unwrapped]);
    let tile_of = |point: Point| Point::new((point.x / size.x).floor(), (point.y / size.y).floor());
    let near_home = Bounds::new([-size.x, 2.0 * size.x], [-size.y, 2.0 * size.y]);
    let home = if near_home.contains(unwrapped) && near_home.contains(tail) {
        near_home
    } else {
        let span = Point::new(path.size().x + size.x, path.size().y + size.y);
        Bounds::from_centre(
            path.centre(),
            Point::new(span.x.max(3.0 * size.x), span.y.max(3.0 * size.y)),
        )
    };
    let description = Phrase::with(
        "collisions-wrap-plane-description",
        [
            FAR_X.is(unwrapped.x).decimals(1),
            FAR_Y.is(unwrapped.y).decimals(1),
        ],
    );
    let figure = Figure::plane("plane", description, home)
        .title(Phrase::new("collisions-wrap-plane"))
        .pane(Pane::new([0.5, 1.0], [0.0, 1.0]));
    let mut figure = canvas::with_axes(figure, values.get(&Y_UP));
    for (axis, side) in figure.axes.iter_mut().flatten().zip([size.x, size.y]) {
        axis.ticks = Ticks::Every(side);
    }

    let in_tile = wrap(unwrapped, size).unwrap_or(unwrapped);
    let around = home.padded(0.5);
    for corner in flight.tiles(tile_of(around.min), tile_of(around.max)) {
        let tile = canvas::rectangle(size)
            .corners()
            .map(|point| point + corner);
        figure.add(
            Mark::polygon(tile)
                .tone(Tone::Muted)
                .line(Line::Thin)
                .fill(Fill::None),
        );
        figure.add(
            Mark::polygon(flight.ship(corner + in_tile, 1.6))
                .tone(Tone::Muted)
                .line(Line::None)
                .reveals(PLACE),
        );
    }
    figure.add(canvas::outline(size).line(Line::Thick));
    let solid = |at, tone| {
        Mark::polygon(flight.ship(at, 1.6))
            .tone(tone)
            .fill(Fill::Solid)
            .line(Line::None)
    };
    figure.add(solid(flight.wrapped(unwrapped), Tone::Blue).reveals(PLACE));
    figure.add(
        Mark::path([tail, unwrapped])
            .of(&FAR_X)
            .line(Line::Thick)
            .reveals(UNWRAPPED)
            .subject(),
    );
    figure.add(Mark::dot(flight.start, DotStyle::Solid).of(&X0));
    figure.add(solid(unwrapped, Tone::Orange).reveals(UNWRAPPED));
    let label = Mark::label(
        unwrapped + Point::new(0.0, 0.15 * size.y),
        Side::Toward(Point::new(0.0, 1.0)),
        terms.formula("(@X#comma@Y)"),
    );
    figure.add(label.of(&FAR_X).reveals(UNWRAPPED));
    figure
}

fn aim(values: &mut Values, drag: &Drag) {
    let velocity = drag.to - point(values, START);
    values.drag_to(&VX, velocity.x, drag.grain.x);
    values.drag_to(&VY, velocity.y, drag.grain.y);
}
