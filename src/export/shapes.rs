//! egui's shapes as paths and text.

use egui::{
    Color32, FontDefinitions, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2,
    emath::Rot2,
    epaint::{BandShape, ColorMode, CornerRadiusF32, PathStroke, RectShape, TextShape},
    vec2,
};
use tiny_skia::{Path, PathBuilder, Transform};

use super::{
    glyphs::{Glyphs, Piece},
    mesh,
    picture::{Body, Ink, Picture, Within},
};
use crate::draw::{Annotation, PlacedLabel};

/// How far along its tangents a cubic's control points lie when it follows a quarter circle.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

/// Adds shapes to a picture.
pub(super) struct Tracer<'a> {
    picture: &'a mut Picture,
    glyphs: &'a mut Glyphs,
    fonts: &'a FontDefinitions,
    pub clip: Rect,
    within: Within,
    /// They wait for their figure.
    labels: Vec<PlacedLabel>,
}

impl<'a> Tracer<'a> {
    pub fn new(
        picture: &'a mut Picture,
        glyphs: &'a mut Glyphs,
        fonts: &'a FontDefinitions,
    ) -> Self {
        Self {
            picture,
            glyphs,
            fonts,
            clip: Rect::EVERYTHING,
            within: Within::default(),
            labels: Vec::new(),
        }
    }

    pub fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Noop | Shape::Clear(_) => {}
            Shape::Callback(_) => {
                if let Some(annotation) = Annotation::of(shape) {
                    self.annotation(annotation);
                }
            }
            Shape::Vec(shapes) => self.group(shapes),
            Shape::Circle(circle) => {
                let radius = Vec2::splat(circle.radius);
                self.ellipse(circle.center, radius, 0.0, circle.fill, circle.stroke);
            }
            Shape::Ellipse(e) => self.ellipse(e.center, e.radius, e.angle, e.fill, e.stroke),
            Shape::LineSegment { points, stroke } => self.stroke(polyline(points, false), *stroke),
            Shape::Path(path) => {
                let outline = polyline(&path.points, path.closed);
                self.fill_and_stroke(outline, path.fill, solid(&path.stroke));
            }
            Shape::QuadraticBezier(curve) => {
                let [a, b, c] = curve.points;
                let points = [a, a.lerp(b, 2.0 / 3.0), c.lerp(b, 2.0 / 3.0), c];
                let outline = cubic(points, curve.closed);
                self.fill_and_stroke(outline, curve.fill, solid(&curve.stroke));
            }
            Shape::CubicBezier(curve) => {
                let outline = cubic(curve.points, curve.closed);
                self.fill_and_stroke(outline, curve.fill, solid(&curve.stroke));
            }
            Shape::Band(band) => self.band(band),
            Shape::Rect(rect) => self.rect(rect),
            Shape::Mesh(mesh) => {
                for (outline, color) in mesh::outlines(&mesh.vertices, &mesh.indices) {
                    self.fill(Some(outline), color);
                }
            }
            Shape::Text(text) => self.text(text),
        }
    }

    fn group(&mut self, shapes: &[Shape]) {
        let outer = self.within;
        for shape in shapes {
            self.shape(shape);
        }
        self.within = outer;
    }

    fn annotation(&mut self, annotation: &Annotation) {
        match annotation {
            Annotation::Paragraph => self.start_paragraph(),
            Annotation::Formula(source) => {
                self.within.formula = Some(self.picture.formulas.len());
                self.picture.formulas.push(source.clone());
            }
            Annotation::Image(image) => self.add(Body::Image(image.clone()), Color32::WHITE),
            Annotation::Label(label) => self.labels.push(label.clone()),
            Annotation::Figure(figure) => {
                let labels = std::mem::take(&mut self.labels);
                self.picture.figures.push((figure.clone(), labels));
            }
        }
    }

    /// It is known by the number of its first item.
    fn start_paragraph(&mut self) {
        self.within.paragraph = Some(self.picture.items.len());
    }

    fn add(&mut self, body: Body, color: Color32) {
        self.picture.add(body, color, self.clip, self.within);
    }

    fn fill(&mut self, path: Option<Path>, color: Color32) {
        if let Some(path) = path {
            self.add(Body::Path(path, Ink::Fill), color);
        }
    }

    fn stroke(&mut self, path: Option<Path>, Stroke { width, color }: Stroke) {
        if let Some(path) = path {
            self.add(Body::Path(path, Ink::Stroke { width }), color);
        }
    }

    fn fill_and_stroke(&mut self, path: Option<Path>, fill: Color32, stroke: Stroke) {
        if fill.a() > 0 {
            self.fill(path.clone(), fill);
        }
        self.stroke(path, stroke);
    }

    /// egui strokes circles and ellipses on the outside.
    fn ellipse(&mut self, center: Pos2, radius: Vec2, angle: f32, fill: Color32, stroke: Stroke) {
        if radius.min_elem() <= 0.0 {
            return;
        }
        let oval = |r: Vec2| {
            let bounds = tiny_skia::Rect::from_ltrb(-r.x, -r.y, r.x, r.y)?;
            PathBuilder::from_oval(bounds)?.transform(placed(center, angle))
        };
        self.fill(oval(radius), fill);
        self.stroke(oval(radius + Vec2::splat(stroke.width / 2.0)), stroke);
    }

    fn rect(&mut self, shape: &RectShape) {
        let is_shadow = shape.blur_width > 0.0;
        if is_shadow || shape.brush.is_some() {
            return;
        }
        let outline = |grown: f32| {
            let rect = shape.rect.expand(grown);
            let path = rounded_rect(rect, shape.corner_radius.into(), grown)?;
            if shape.angle == 0.0 {
                return Some(path);
            }
            let Pos2 { x, y } = rect.center();
            path.transform(Transform::from_rotate_at(shape.angle.to_degrees(), x, y))
        };
        let stroke_offset = match shape.stroke_kind {
            StrokeKind::Inside => -shape.stroke.width / 2.0,
            StrokeKind::Middle => 0.0,
            StrokeKind::Outside => shape.stroke.width / 2.0,
        };
        self.fill(outline(0.0), shape.fill);
        self.stroke(outline(stroke_offset), shape.stroke);
    }

    fn band(&mut self, band: &BandShape) {
        let rotation = Rot2::from_angle(band.angle);
        for run in band.points.split(|point| !point.is_finite()) {
            let upper = run.iter().map(|point| vec2(point.x, point.y.min));
            let lower = run.iter().rev().map(|point| vec2(point.x, point.y.max));
            let around = upper.chain(lower).map(|v| (rotation * v).to_pos2());
            let outline = polyline(&around.collect::<Vec<_>>(), true);
            self.fill_and_stroke(outline, band.fill, band.stroke);
        }
    }

    fn text(&mut self, text: &TextShape) {
        let screen_from_galley = placed(text.pos, text.angle);
        let outer = self.within;
        if outer.paragraph.is_none() {
            self.start_paragraph();
        }
        for (piece, color) in self.glyphs.pieces(text, self.fonts) {
            let color = match color {
                Color32::PLACEHOLDER => text.fallback_color,
                color => color,
            };
            let color = color.gamma_multiply(text.opacity_factor.clamp(0.0, 1.0));
            match piece {
                Piece::Decoration(path) => self.fill(path.transform(screen_from_galley), color),
                Piece::Text(mut text) => {
                    text.place = text.place.post_concat(screen_from_galley);
                    self.add(Body::Text(text), color);
                }
            }
        }
        self.within = outer;
    }
}

/// Turns clockwise about the origin, then moves the origin to `position`.
fn placed(position: Pos2, angle: f32) -> Transform {
    Transform::from_rotate(angle.to_degrees()).post_translate(position.x, position.y)
}

/// A gradient takes the colour of its middle.
fn solid(stroke: &PathStroke) -> Stroke {
    let color = match &stroke.color {
        ColorMode::Solid(color) => *color,
        ColorMode::UV(color_at) => {
            color_at(Rect::from_center_size(Pos2::ZERO, Vec2::ONE), Pos2::ZERO)
        }
    };
    Stroke::new(stroke.width, color)
}

/// A point that is not finite leaves a gap.
fn polyline(points: &[Pos2], closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for run in points.split(|point| !point.is_finite()) {
        if let [first, rest @ ..] = run {
            path.move_to(first.x, first.y);
            for point in rest {
                path.line_to(point.x, point.y);
            }
        }
    }
    if closed {
        path.close();
    }
    path.finish()
}

fn cubic([a, b, c, d]: [Pos2; 4], closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(a.x, a.y);
    path.cubic_to(b.x, b.y, c.x, c.y, d.x, d.y);
    if closed {
        path.close();
    }
    path.finish()
}

/// Round corners grow with the rectangle; square ones stay square.
fn rounded_rect(rect: Rect, radii: CornerRadiusF32, grown: f32) -> Option<Path> {
    if rect.is_negative() || !rect.is_finite() {
        return None;
    }
    let largest = rect.size().min_elem() / 2.0;
    let corners = [
        (rect.left_top(), radii.nw, Vec2::UP, Vec2::RIGHT),
        (rect.right_top(), radii.ne, Vec2::RIGHT, Vec2::DOWN),
        (rect.right_bottom(), radii.se, Vec2::DOWN, Vec2::LEFT),
        (rect.left_bottom(), radii.sw, Vec2::LEFT, Vec2::UP),
    ];
    let mut path = PathBuilder::new();
    for (corner, radius, arriving, leaving) in corners {
        let radius = if radius > 0.0 {
            (radius + grown).clamp(0.0, largest)
        } else {
            0.0
        };
        let (start, end) = (corner - arriving * radius, corner + leaving * radius);
        if path.is_empty() {
            path.move_to(start.x, start.y);
        } else {
            path.line_to(start.x, start.y);
        }
        if radius > 0.0 {
            let [a, b] = [start, end].map(|tip| tip.lerp(corner, QUARTER_CIRCLE));
            path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
        }
    }
    path.close();
    path.finish()
}
