//! Filling outlines that may be concave, which egui cannot do itself.

use egui::{Color32, Mesh, Pos2, pos2};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers, math::point, path::Path,
};

pub type Triangles = VertexBuffers<Pos2, u32>;

/// `tolerance` is how far a curve may be from the straight pieces that stand for it.
pub fn triangles(path: &Path, tolerance: f32) -> Triangles {
    let mut triangles = Triangles::new();
    let mut builder = BuffersBuilder::new(&mut triangles, |vertex: FillVertex| {
        pos2(vertex.position().x, vertex.position().y)
    });
    let options = FillOptions::non_zero().with_tolerance(tolerance);
    match FillTessellator::new().tessellate_path(path, &options, &mut builder) {
        Ok(()) => triangles,
        Err(_) => Triangles::new(),
    }
}

pub fn stroke_triangles(path: &Path, width: f32, tolerance: f32) -> Triangles {
    let mut triangles = Triangles::new();
    let mut builder = BuffersBuilder::new(&mut triangles, |vertex: StrokeVertex| {
        pos2(vertex.position().x, vertex.position().y)
    });
    let options = StrokeOptions::tolerance(tolerance).with_line_width(width);
    match StrokeTessellator::new().tessellate_path(path, &options, &mut builder) {
        Ok(()) => triangles,
        Err(_) => Triangles::new(),
    }
}

pub fn mesh(triangles: &Triangles, colour: Color32, place: impl Fn(Pos2) -> Pos2) -> Mesh {
    let mut mesh = Mesh::default();
    for vertex in &triangles.vertices {
        mesh.colored_vertex(place(*vertex), colour);
    }
    mesh.indices.clone_from(&triangles.indices);
    mesh
}

pub fn polygon(corners: &[Pos2], colour: Color32) -> Mesh {
    let corners: Vec<_> = corners.iter().map(|at| point(at.x, at.y)).collect();
    let mut path = Path::builder();
    path.add_polygon(lyon_tessellation::path::Polygon {
        points: &corners,
        closed: true,
    });
    mesh(&triangles(&path.build(), 0.1), colour, |at| at)
}
