//! Inelastic collapse: the end of infinitely many collisions, found in one step.
//!
//! The balls in contact get the velocities nearest to their own, measured by kinetic energy, at
//! which no contact closes. Those differ from the old ones only by pushes along the normals, so
//! momentum is kept, energy cannot rise, and the balls are still free to slide and to part.

use super::cone::{self, Face, Summing};
use super::forecast::Setting;
use super::{Ball, Wall, momentum};
use crate::math::Point;

/// Balls that touch, directly or through each other.
pub(super) struct Cluster {
    /// Each member's index in the arena.
    indices: Vec<usize>,
    members: Vec<Ball>,
    /// Two members in contact, and the normal from the second to the first.
    pairs: Vec<(usize, usize, Point)>,
    walls: Vec<(usize, Wall)>,
}

impl Cluster {
    /// `near` gives every ball that may touch one.
    pub fn around<Near: Iterator<Item = usize>>(
        seed: usize,
        ball_of: impl Fn(usize) -> Ball,
        near: impl Fn(usize) -> Near,
        setting: &Setting,
    ) -> Self {
        let (far_corner, contact_gap) = (setting.far_corner, setting.contact_gap);
        let mut cluster = Self {
            indices: vec![seed],
            members: vec![ball_of(seed)],
            pairs: Vec::new(),
            walls: Vec::new(),
        };
        let mut member_of = vec![None; setting.last_hits.len()];
        member_of[seed] = Some(0);
        let mut member = 0;
        while let Some(&ball) = cluster.members.get(member) {
            for wall in Wall::ALL {
                if ball.circle().gap_to_wall(wall, far_corner) <= contact_gap {
                    cluster.walls.push((member, wall));
                }
            }
            for index in near(cluster.indices[member]) {
                let other = ball_of(index);
                let apart = ball.position - other.position;
                let near = ball.radius + other.radius + 2.0 * contact_gap;
                if apart.dot(apart) > near * near || ball.circle().gap(other.circle()) > contact_gap
                {
                    continue;
                }
                let neighbour = *member_of[index].get_or_insert_with(|| {
                    cluster.indices.push(index);
                    cluster.members.push(other);
                    cluster.members.len() - 1
                });
                if let Some(normal) = apart.direction().filter(|_| neighbour > member) {
                    cluster.pairs.push((member, neighbour, normal));
                }
            }
            member += 1;
        }
        cluster
    }

    /// Each ball's index and new velocity.
    pub fn settle(
        self,
        summing: Summing,
        work: &mut u64,
    ) -> impl Iterator<Item = (usize, Point)> + use<> {
        let mut velocities = self
            .sliding(summing, work)
            .unwrap_or_else(|| self.as_one_body());
        // Rounding must not leave a ball creeping into a wall.
        for &(member, wall) in &self.walls {
            if velocities[member].dot(wall.normal()) < 0.0 {
                velocities[member] = wall.reflect(velocities[member], 0.0);
            }
        }
        self.indices.into_iter().zip(velocities)
    }

    /// In the coordinates √m·v, energy is half the squared length, and the velocities that close
    /// no contact are a cone.
    fn sliding(&self, summing: Summing, work: &mut u64) -> Option<Vec<Point>> {
        let roots: Vec<f64> = self.members.iter().map(|ball| ball.mass.sqrt()).collect();
        let terms = |member: usize, normal: Point| {
            [
                (2 * member, normal.x / roots[member]),
                (2 * member + 1, normal.y / roots[member]),
            ]
        };
        let pairs = self
            .pairs
            .iter()
            .map(|&(i, j, n)| Face([terms(i, n), terms(j, -n)].concat()));
        let walls = self
            .walls
            .iter()
            .map(|&(i, wall)| Face(terms(i, wall.normal()).to_vec()));
        let faces: Vec<Face> = pairs.chain(walls).collect();

        let scaled = self
            .members
            .iter()
            .zip(&roots)
            .map(|(ball, &root)| ball.velocity * root);
        let start = scaled.flat_map(|u| [u.x, u.y]).collect();
        let fastest = self
            .members
            .iter()
            .map(|ball| ball.velocity.length())
            .fold(0.0, f64::max);
        let nearest = cone::project(start, &faces, fastest, summing, work)?;
        let unscaled = |(u, &root): (&[f64], &f64)| Point::new(u[0], u[1]) / root;
        Some(nearest.chunks(2).zip(&roots).map(unscaled).collect())
    }

    /// The last resort, for a cluster too large to solve within a frame or two: it moves on at the
    /// velocity of its centre of mass, less any part that points into a wall that it touches.
    fn as_one_body(&self) -> Vec<Point> {
        let mass: f64 = self.members.iter().map(|ball| ball.mass).sum();
        let mut velocity = momentum(&self.members) / mass;
        for (_, wall) in &self.walls {
            if velocity.dot(wall.normal()) < 0.0 {
                velocity = wall.reflect(velocity, 0.0);
            }
        }
        vec![velocity; self.members.len()]
    }
}
