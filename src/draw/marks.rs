//! Marks as egui shapes.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::labels::Obstacles;
use super::viewport::Viewport;
use super::{Look, clip, fill, polyline};
use crate::math::Point;
use crate::scene::{self, DotStyle, Fill, Line, Mark, Quantity, Tone};

/// How near a line the pointer must be to light its quantity.
const POINTING_REACH: f32 = 7.0;
/// egui draws a circle from a table of points, which shows corners beyond this radius.
const LARGEST_PLAIN_CIRCLE: f64 = 600.0;
const TINT: f32 = 0.16;
const GHOST: f32 = 0.4;
/// A circle of radius 1, as labels and the pointer meet it.
static RIM: LazyLock<[Vec2; 41]> =
    LazyLock::new(|| std::array::from_fn(|it| Vec2::angled(it as f32 * TAU as f32 / 40.0)));

/// In points, before the look's scale and the theme's weight.
pub fn line_width(line: Line) -> f32 {
    match line {
        Line::None => 0.0,
        Line::Thin | Line::Guide => 1.5,
        Line::Medium => 2.6,
        Line::Dashed | Line::Dotted => 3.0,
        Line::Thick => 4.6,
    }
}

/// Draws the marks of one figure, and remembers where, so that labels can keep clear.
pub struct Pen<'a> {
    pub look: &'a Look,
    pub viewport: &'a Viewport,
    pub pointer: Option<Pos2>,
    pub shapes: &'a mut Vec<Shape>,
    pub obstacles: Obstacles,
    pub filler: fill::Filler,
    /// The quantity of the topmost mark under the pointer.
    pub pointed: Option<&'static Quantity>,
}

impl Pen<'_> {
    pub fn draw(&mut self, mark: &Mark) {
        match mark.shape {
            scene::Shape::Path(ref points) => self.path(mark, points),
            scene::Shape::Arrow(ref points) => self.arrow(mark, points),
            scene::Shape::Polygon(ref corners) => self.polygon(mark, corners),
            scene::Shape::Circle { centre, radius } => self.circle(mark, centre, radius),
            scene::Shape::Dot(at, style) => self.dot(mark, at, style),
            scene::Shape::Measure(from, to) => {
                self.path(mark, &[from, to]);
                let across = self.viewport.screen_direction(to - from).rot90();
                self.tick(mark, from, across, 11.0);
                self.tick(mark, to, across, 11.0);
            }
            scene::Shape::Rule { through, direction } => self.rule(mark, through, direction),
            scene::Shape::Tick {
                at,
                direction,
                length,
            } => {
                self.tick(mark, at, self.viewport.screen_direction(direction), length);
            }
            scene::Shape::Label(_) => {}
        }
    }

    fn stroke(&self, mark: &Mark) -> Stroke {
        if mark.line == Line::None {
            return Stroke::NONE;
        }
        Stroke::new(
            line_width(mark.line) * self.look.scale * self.look.theme.line_weight(),
            self.colour(mark),
        )
    }

    fn colour(&self, mark: &Mark) -> Color32 {
        let strength = if mark.ghost { GHOST } else { 1.0 };
        self.look.colour(mark.tone).gamma_multiply(strength)
    }

    fn fill_colour(&self, mark: &Mark) -> Color32 {
        match mark.fill {
            Fill::None => Color32::TRANSPARENT,
            Fill::Tint if self.look.is_lit(mark.quantity) => {
                self.colour(mark).gamma_multiply(1.8 * TINT)
            }
            Fill::Tint => self.colour(mark).gamma_multiply(TINT),
            Fill::Solid => self.colour(mark),
        }
    }

    fn glow(&self, mark: &Mark) -> Option<Color32> {
        let lit = self.look.is_lit(mark.quantity) && !mark.ghost;
        lit.then(|| self.colour(mark).gamma_multiply(0.22))
    }

    fn on_screen(&self, at: Point) -> Option<Pos2> {
        self.viewport
            .reach()
            .contains(at)
            .then(|| self.viewport.screen_from_plot(at))
    }

    /// Points closer than a fraction of a pixel add cost and spikes, but nothing to see.
    fn to_screen(&self, points: &[Point]) -> Vec<Pos2> {
        let mut line: Vec<_> = points
            .iter()
            .map(|at| self.viewport.screen_from_plot(*at))
            .collect();
        let end = line.last().copied();
        line.dedup_by(|next, kept| next.distance_sq(*kept) < 0.5);
        if let ([_, .., last], Some(end)) = (line.as_mut_slice(), end) {
            *last = end;
        }
        line
    }

    fn path(&mut self, mark: &Mark, points: &[Point]) {
        for run in clip::runs(points, self.viewport.reach()) {
            self.line(mark, self.to_screen(&run));
        }
    }

    fn line(&mut self, mark: &Mark, points: Vec<Pos2>) {
        let stroke = self.stroke(mark);
        if points.len() < 2 || stroke.is_empty() {
            return;
        }
        self.notice(mark, &points);
        let scale = self.look.scale;
        if let Some(glow) = self.glow(mark) {
            self.shapes.push(polyline(
                points.clone(),
                Stroke::new(stroke.width + 9.0 * scale, glow),
            ));
        }
        let dashes =
            |dash: f32, gap: f32| Shape::dashed_line(&points, stroke, dash * scale, gap * scale);
        match mark.line {
            Line::Guide => self.shapes.extend(dashes(6.0, 5.0)),
            Line::Dashed => self.shapes.extend(dashes(11.0, 7.0)),
            Line::Dotted => {
                let radius = 0.6 * stroke.width;
                self.shapes.extend(Shape::dotted_line(
                    &points,
                    stroke.color,
                    4.0 * radius,
                    radius,
                ));
            }
            _ => self.shapes.push(polyline(points, stroke)),
        }
    }

    /// Notes a line as something to point at, and for labels to avoid.
    fn notice(&mut self, mark: &Mark, line: &[Pos2]) {
        if mark.tone == Tone::Faint || mark.tone == Tone::Paper {
            return;
        }
        let is_slight = mark.ghost || matches!(mark.line, Line::Guide | Line::Thin);
        self.obstacles.add_line(line, is_slight);
        if let (Some(pointer), Some(quantity)) = (self.pointer, mark.quantity)
            && line
                .windows(2)
                .any(|ends| distance(pointer, ends[0], ends[1]) < POINTING_REACH)
        {
            self.pointed = Some(quantity);
        }
    }

    fn notice_body(&mut self, mark: &Mark, outline: Vec<Pos2>) {
        if mark.fill != Fill::None && mark.line != Line::None && !mark.ghost {
            self.obstacles.bodies.push((outline, mark.tone));
        }
    }

    fn arrow(&mut self, mark: &Mark, points: &[Point]) {
        let mut runs = clip::runs(points, self.viewport.reach());
        let last_run = runs.pop_if(|run| run.last() == points.last());
        for run in runs {
            self.line(mark, self.to_screen(&run));
        }
        let mut shaft = self.to_screen(&last_run.unwrap_or_default());
        let Some(&tip) = shaft.last() else { return };
        let length: f32 = shaft.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
        let head = (6.0 * self.look.scale + 2.8 * self.stroke(mark).width).min(0.6 * length);
        // The shaft stops inside the head, or it would blunt the tip.
        while shaft.len() > 1 && shaft.last().is_some_and(|end| end.distance(tip) < head) {
            shaft.pop();
        }
        let along = (tip - *shaft.last().unwrap_or(&tip)).normalized() * head;
        if along.length() < 0.5 {
            return;
        }
        shaft.push(tip - 0.8 * along);
        self.line(mark, shaft);
        let (base, wing) = (tip - along, 0.42 * along.rot90());
        let corners = vec![tip, base - wing, base + wing];
        self.obstacles
            .add_rect(Rect::from_points(&corners).shrink(2.0));
        self.shapes.push(Shape::convex_polygon(
            corners,
            self.colour(mark),
            Stroke::NONE,
        ));
    }

    fn polygon(&mut self, mark: &Mark, corners: &[Point]) {
        let inside = self.to_screen(&clip::polygon(corners, self.viewport.reach()));
        if mark.fill != Fill::None && inside.len() > 2 {
            let colour = self.fill_colour(mark);
            self.shapes
                .push(Shape::mesh(self.filler.polygon(&inside, colour)));
            if mark.fill == Fill::Solid && mark.line == Line::None {
                // A mesh has jagged edges; a hairline smooths them.
                let rim = [&inside[..], &inside[..1]].concat();
                self.shapes.push(polyline(rim, Stroke::new(1.0, colour)));
            }
        }
        if inside.is_empty() || mark.line == Line::None {
            return;
        }
        self.notice_body(mark, inside);
        let outline: Vec<_> = corners.iter().chain(corners.first()).copied().collect();
        self.path(mark, &outline);
    }

    fn circle(&mut self, mark: &Mark, centre: Point, radius: f64) {
        let (grain, reach) = (self.viewport.grain(), self.viewport.reach());
        let screen_radius = radius.abs() / grain.x.min(grain.y);
        let is_plain = screen_radius < LARGEST_PLAIN_CIRCLE
            && (grain.x / grain.y - 1.0).abs() < 1e-3
            && matches!(
                mark.line,
                Line::None | Line::Thin | Line::Medium | Line::Thick
            );
        if !is_plain {
            let corners = (screen_radius.sqrt() * 8.0).clamp(24.0, 1440.0).ceil();
            let corner = |index| centre + Point::polar(radius, TAU * f64::from(index) / corners);
            return self.polygon(mark, &(0..corners as u32).map(corner).collect::<Vec<_>>());
        }
        let span = reach.size() + Point::new(radius.abs(), radius.abs()) * 2.0;
        if !scene::Bounds::from_centre(reach.centre(), span).contains(centre) {
            return;
        }
        // However far one zooms out, a ball stays a speck.
        let (centre, radius) = (
            self.viewport.screen_from_plot(centre),
            (screen_radius as f32).max(1.5),
        );
        let mut stroke = self.stroke(mark);
        stroke.width = stroke.width.min(0.5 * radius + 0.5);
        if !stroke.is_empty() {
            let rim: Vec<_> = RIM.iter().map(|way| centre + radius * *way).collect();
            self.notice(mark, &rim);
            self.notice_body(mark, rim);
        }
        if let Some(glow) = self.glow(mark) {
            self.shapes.push(Shape::circle_stroke(
                centre,
                radius,
                (6.0 * self.look.scale, glow),
            ));
        }
        self.shapes.push(Shape::Circle(egui::epaint::CircleShape {
            center: centre,
            // egui strokes outside the radius, and circles in contact must just touch.
            radius: radius - stroke.width,
            fill: self.fill_colour(mark),
            stroke,
        }));
    }

    fn dot(&mut self, mark: &Mark, at: Point, style: DotStyle) {
        let Some(at) = self.on_screen(at) else { return };
        let (colour, paper, scale) = (
            self.colour(mark),
            self.look.palette().paper,
            self.look.scale,
        );
        let radius = scale * if style == DotStyle::Small { 3.4 } else { 6.5 };
        self.obstacles
            .add_rect(Rect::from_center_size(at, Vec2::splat(2.0 * radius)));
        if self
            .pointer
            .is_some_and(|pointer| pointer.distance(at) < radius + POINTING_REACH)
        {
            self.pointed = mark.quantity.or(self.pointed);
        }
        if let Some(glow) = self.glow(mark) {
            self.shapes
                .push(Shape::circle_filled(at, radius + 7.0 * scale, glow));
        }
        match style {
            DotStyle::Solid | DotStyle::Small => {
                self.shapes.push(Shape::circle_filled(at, radius, colour));
            }
            DotStyle::Hollow => self.shapes.extend([
                Shape::circle_filled(at, radius, colour),
                Shape::circle_filled(at, radius - 2.4 * scale, paper),
            ]),
            DotStyle::Diamond => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT]
                    .map(|way| at + 1.3 * radius * way);
                self.shapes.push(Shape::convex_polygon(
                    corners.to_vec(),
                    colour,
                    Stroke::NONE,
                ));
            }
            DotStyle::Cross => self.shapes.extend(
                [vec2(radius, radius), vec2(radius, -radius)]
                    .map(|arm| Shape::line(vec![at - arm, at + arm], (3.4 * scale, colour))),
            ),
        }
    }

    fn rule(&mut self, mark: &Mark, through: Point, direction: Point) {
        let (Some(along), reach) = (direction.direction(), self.viewport.reach()) else {
            return;
        };
        let nearest = through + along * (reach.centre() - through).dot(along);
        let size = reach.size();
        let far = along * (size.x * along.x.abs() + size.y * along.y.abs());
        self.path(mark, &[nearest - far, nearest + far]);
    }

    fn tick(&mut self, mark: &Mark, at: Point, direction: Vec2, length: f32) {
        if let Some(at) = self.on_screen(at).filter(|_| direction != Vec2::ZERO) {
            let arm = direction * length * self.look.scale / 2.0;
            self.line(mark, vec![at - arm, at + arm]);
        }
    }
}

fn distance(point: Pos2, from: Pos2, to: Pos2) -> f32 {
    let along = to - from;
    let fraction = (point - from).dot(along) / along.length_sq().max(f32::EPSILON);
    point.distance(from + along * fraction.clamp(0.0, 1.0))
}
