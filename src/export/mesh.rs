//! Triangles as outlines. Drawn one by one they would show seams and bloat the file.

use std::collections::BTreeMap;

use egui::{Color32, Pos2, epaint::Vertex};
use tiny_skia::{Path, PathBuilder};

/// A position by its bits, so that equal corners of different triangles meet.
type Corner = [u32; 2];

/// One outline for each run of triangles of the same colour.
pub(super) fn outlines(vertices: &[Vertex], indices: &[u32]) -> Vec<(Path, Color32)> {
    let triangles: Vec<([Pos2; 3], Color32)> = indices
        .chunks_exact(3)
        .filter_map(|triangle| {
            let vertex = |i: usize| vertices.get(triangle[i] as usize);
            let [a, b, c] = [vertex(0)?, vertex(1)?, vertex(2)?];
            // Triangles that fade to nothing are egui's own smoothing of edges.
            let solid = [a, b, c]
                .iter()
                .all(|v| v.color.a() > 0 && v.pos.is_finite());
            solid.then_some(([a.pos, b.pos, c.pos], a.color))
        })
        .collect();
    triangles
        .chunk_by(|a, b| a.1 == b.1)
        .filter_map(|run| Some((boundary(run.iter().map(|t| t.0))?, run[0].1)))
        .collect()
}

/// With every triangle turned the same way, inner edges cancel in pairs and the rest form loops.
fn boundary(triangles: impl Iterator<Item = [Pos2; 3]>) -> Option<Path> {
    let mut edges: BTreeMap<Corner, Vec<Corner>> = BTreeMap::new();
    for [a, b, c] in triangles {
        let clockwise = (b - a).rot90().dot(c - a) < 0.0;
        let [a, b, c] = if clockwise { [a, b, c] } else { [a, c, b] }
            .map(|point| [point.x.to_bits(), point.y.to_bits()]);
        for (from, to) in [(a, b), (b, c), (c, a)] {
            let back = edges.entry(to).or_default();
            match back.iter().position(|&end| end == from) {
                Some(twin) => _ = back.swap_remove(twin),
                None => edges.entry(from).or_default().push(to),
            }
        }
    }

    let mut path = PathBuilder::new();
    for start in edges.keys().copied().collect::<Vec<_>>() {
        let mut at = start;
        while let Some(next) = edges.get_mut(&at).and_then(Vec::pop) {
            if at == start {
                path.move_to(f32::from_bits(at[0]), f32::from_bits(at[1]));
            }
            if next == start {
                path.close();
            } else {
                path.line_to(f32::from_bits(next[0]), f32::from_bits(next[1]));
            }
            at = next;
        }
    }
    path.finish()
}
