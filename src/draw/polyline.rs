//! Lines that egui can always stroke.

use egui::{Pos2, Shape, Stroke};

/// The cosine of the sharpest turn that is still joined: about 170°.
const HAIRPIN: f32 = -0.985;

/// A line through the points, closed if it ends where it starts. It is cut at each hairpin, as in
/// a rope that hangs double or the trail of a ball that turns back, since egui's join there can
/// divide by zero.
pub fn polyline(mut points: Vec<Pos2>, stroke: Stroke) -> Shape {
    points.dedup();
    let is_hairpin = |corner: &[Pos2]| {
        let [into, out] =
            [corner[1] - corner[0], corner[2] - corner[1]].map(egui::Vec2::normalized);
        into.dot(out) < HAIRPIN
    };
    let mut pieces = Vec::new();
    while let Some(corner) = points.windows(3).rposition(is_hairpin) {
        pieces.push(Shape::line(points[corner + 1..].to_vec(), stroke));
        points.truncate(corner + 2);
    }
    let is_closed = matches!(points[..], [first, second, .., before, last] if first == last && !is_hairpin(&[before, first, second]));
    let rest = if is_closed {
        points.pop();
        Shape::closed_line(points, stroke)
    } else {
        Shape::line(points, stroke)
    };
    if pieces.is_empty() {
        return rest;
    }
    pieces.push(rest);
    Shape::Vec(pieces)
}

#[cfg(test)]
mod tests {
    use egui::epaint::{Mesh, TessellationOptions, Tessellator};
    use egui::{Color32, Vec2, pos2};

    use super::*;

    #[test]
    fn a_line_that_doubles_back_has_finite_vertices_and_keeps_its_tip() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let way = Vec2::angled(f32::from(random.u8(..8)) * std::f32::consts::FRAC_PI_4);
            let start = pos2(random.f32() * 900.0, random.f32() * 900.0);
            let end = if random.bool() {
                0.0
            } else {
                random.f32() * 20.0
            };
            let points = [0.0, 90.0, 20.0, 20.0, 20.0, end].map(|length| start + length * way);
            let line = polyline(points.to_vec(), Stroke::new(4.0, Color32::BLACK));
            let mut mesh = Mesh::default();
            Tessellator::new(1.0, TessellationOptions::default(), [1, 1], Vec::new())
                .tessellate_shape(line, &mut mesh);
            assert!(
                mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()),
                "{points:?}"
            );
            assert!(
                mesh.calc_bounds().expand(0.01).contains(points[1]),
                "{points:?}"
            );
        }
    }
}
