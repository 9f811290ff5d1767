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
    mesh.reserve_vertices(triangles.vertices.len());
    for vertex in &triangles.vertices {
        mesh.colored_vertex(place(*vertex), colour);
    }
    mesh.indices.clone_from(&triangles.indices);
    mesh
}

/// Triangles that all meet at one corner, if one of the first few corners sees all the others in
/// order. That is so for most outlines, and far quicker to find than triangles in general.
fn fan(corners: &[Pos2]) -> Option<Triangles> {
    let count = corners.len();
    let fan_from = |hub: usize| {
        (1..count - 1).map(move |it| [hub, (hub + it) % count, (hub + it + 1) % count])
    };
    let sees_all = |&hub: &usize| {
        let cross = |from: usize, to: usize| {
            let [from, to] = [from, to].map(|it| corners[it] - corners[hub]);
            from.x * to.y - from.y * to.x
        };
        let turns = fan_from(hub).map(|[_, from, to]| cross(from, to));
        // Past half a turn, only a small outline is sure not to wind over itself.
        let in_all = fan_from(hub).map(|[_, _, to]| cross((hub + 1) % count, to));
        let mut turns = turns.chain(in_all.filter(|_| count > 4));
        turns.clone().all(|it| it >= 0.0) || turns.all(|it| it <= 0.0)
    };
    let hub = (0..count.min(4)).find(sees_all)?;
    Some(Triangles {
        vertices: corners.to_vec(),
        indices: fan_from(hub).flatten().map(|it| it as u32).collect(),
    })
}

/// Fills outlines, and is quick at one that is only the last one moved, as in a tiling.
#[derive(Default)]
pub struct Filler {
    /// Its corners and its triangles.
    last: Option<(Vec<Pos2>, Triangles)>,
}

impl Filler {
    pub fn polygon(&mut self, corners: &[Pos2], colour: Color32) -> Mesh {
        const UNSEEN_POINTS: f32 = 0.01;
        if let Some(triangles) = fan(corners) {
            return mesh(&triangles, colour, |at| at);
        }
        self.last.take_if(|(last, _)| {
            let shift = corners[0] - last[0];
            let differs = |(old, new): (&Pos2, &Pos2)| new.distance(*old + shift) > UNSEEN_POINTS;
            last.len() != corners.len() || last.iter().zip(corners).any(differs)
        });
        let (last, triangles) =
            (self.last).get_or_insert_with(|| (corners.to_vec(), any_polygon(corners)));
        mesh(triangles, colour, |at| at + (corners[0] - last[0]))
    }
}

fn any_polygon(corners: &[Pos2]) -> Triangles {
    let corners: Vec<_> = corners.iter().map(|at| point(at.x, at.y)).collect();
    let mut path = Path::builder();
    path.add_polygon(lyon_tessellation::path::Polygon {
        points: &corners,
        closed: true,
    });
    triangles(&path.build(), 0.1)
}

#[test]
fn a_fan_covers_what_the_general_method_does() {
    let area = |mesh: &Mesh| -> f32 {
        let of_triangle = |corners: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|it| mesh.vertices[corners[it] as usize].pos);
            (b - a).rot90().dot(c - a).abs() / 2.0
        };
        mesh.indices.chunks(3).map(of_triangle).sum()
    };
    let (mut random, mut fans) = (fastrand::Rng::with_seed(1), 0);
    for count in (3..8).cycle().take(2000) {
        let corner = |_| pos2(random.f32() * 100.0, random.f32() * 100.0);
        let corners: Vec<_> = (0..count).map(corner).collect();
        if let Some(fan) = fan(&corners) {
            let [quick, general] =
                [fan, any_polygon(&corners)].map(|it| area(&mesh(&it, Color32::BLACK, |at| at)));
            assert!((quick - general).abs() < 1.0, "{corners:?}");
            fans += 1;
        }
    }
    assert!(fans > 500);
}

#[test]
fn a_moved_outline_is_filled_in_its_own_place_and_another_afresh() {
    let comb = |left: f32, depth: f32| {
        let heights = [0.0, depth, 0.0, depth, 0.0, depth, 0.0];
        let teeth = (0_u8..).zip(heights).map(|(x, y)| (f32::from(x), y));
        let corners = teeth.chain([(6.0, 9.0), (0.0, 9.0)]);
        corners.map(|(x, y)| pos2(left + x, y)).collect::<Vec<_>>()
    };
    let mut filler = Filler::default();
    for corners in [comb(0.0, 8.0), comb(20.0, 8.0), comb(20.0, 7.0)] {
        assert!(fan(&corners).is_none());
        let filled = filler.polygon(&corners, Color32::BLACK);
        let is_filled = |at: &Pos2| filled.vertices.iter().any(|it| it.pos == *at);
        assert!(corners.iter().all(is_filled), "{corners:?}");
    }
}
