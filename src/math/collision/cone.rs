//! The nearest point of a cone, by the dual active-set method of Goldfarb and Idnani.
//!
//! A direct method, because pushing on one face at a time needs about as many rounds as the ratio
//! of the masses, which may be 10¹².

/// A face is satisfied when it is short by less than this share of the problem's scale.
const TOLERANCE: f64 = 2e-14;

/// A face this close in angle to the span of the pressed ones adds nothing to them. Masses in the
/// ratio 10¹⁵ give true angles of 3·10⁻⁸.
const DEPENDENT: f64 = 1e-11;

/// The most work for one projection: about a twentieth of a second.
const MOST_WORK: u64 = 40_000_000;

/// The half-space Σ coefficient·u\[index\] ≥ 0.
pub(super) struct Face(pub Vec<(usize, f64)>);

impl Face {
    fn at(&self, point: &[f64]) -> f64 {
        self.0
            .iter()
            .map(|&(index, coefficient)| coefficient * point[index])
            .sum()
    }
}

/// How the terms of a dot product are added up, which changes only the rounding.
#[derive(Clone, Copy, Default)]
pub(super) enum Summing {
    #[default]
    InOrder,
    /// In four sums at once, which is several times as quick.
    Interleaved,
}

impl Summing {
    fn dot(self, first: &[f64], second: &[f64]) -> f64 {
        if matches!(self, Self::InOrder) {
            return dot(first, second);
        }
        let ((first, first_rest), (second, second_rest)) =
            (first.as_chunks::<4>(), second.as_chunks::<4>());
        let mut sums = [0.0; 4];
        for (a, b) in first.iter().zip(second) {
            sums = std::array::from_fn(|n| sums[n] + a[n] * b[n]);
        }
        (sums[0] + sums[2]) + (sums[1] + sums[3]) + dot(first_rest, second_rest)
    }
}

/// The point nearest to `point` that is inside every face, or `None` if that takes too much work
/// or is lost in rounding. `scale` is the size of the terms that a face adds up.
pub(super) fn project(
    mut point: Vec<f64>,
    faces: &[Face],
    scale: f64,
    summing: Summing,
    work: &mut u64,
) -> Option<Vec<f64>> {
    let allowed = *work + MOST_WORK;
    let mut pressed = Pressed {
        summing,
        ..Pressed::default()
    };
    while *work < allowed {
        *work += 4 * faces.len() as u64;
        let depths = faces.iter().map(|face| (face, face.at(&point)));
        let Some((face, _)) = depths
            .filter(|&(_, depth)| depth < -TOLERANCE * scale)
            .min_by(|a, b| a.1.total_cmp(&b.1))
        else {
            return point.iter().all(|u| u.is_finite()).then_some(point);
        };
        pressed.press(face, &mut point, work)?;
    }
    None
}

/// The faces that the point rests on. Their normals are the columns of Q·R.
#[derive(Default)]
struct Pressed {
    /// The columns of Q, which are orthonormal.
    basis: Vec<Vec<f64>>,
    /// The columns of R, each down to the diagonal.
    triangle: Vec<Vec<f64>>,
    /// How hard each face pushes: never negative.
    pushes: Vec<f64>,
    summing: Summing,
}

impl Pressed {
    /// Moves the point out to `face` along the pressed faces, letting go of any that would have
    /// to pull. Each round but the last releases one, so the loop ends.
    fn press(&mut self, face: &Face, point: &mut [f64], work: &mut u64) -> Option<()> {
        let mut normal = vec![0.0; point.len()];
        for &(index, coefficient) in &face.0 {
            normal[index] = coefficient;
        }
        let mut push = 0.0;
        loop {
            *work += ((self.basis.len() + 1) * point.len()) as u64;
            let (mut column, mut free) = self.split(&normal);
            let length = dot(&free, &free).sqrt();
            let independent = length > DEPENDENT * dot(&normal, &normal).sqrt();
            let to_face = independent.then(|| -face.at(point) / (length * length));

            let relief = self.solve(column.clone());
            let slackening = relief.iter().enumerate().filter(|&(_, &rate)| rate > 0.0);
            let to_release = slackening
                .map(|(index, rate)| (index, self.pushes[index] / rate))
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .filter(|&(_, step)| to_face.is_none_or(|to_face| step < to_face));

            let step = to_release.map(|(_, step)| step).or(to_face)?;
            if independent {
                add_scaled(point, &free, step);
            }
            for (push, rate) in self.pushes.iter_mut().zip(relief) {
                *push = (*push - step * rate).max(0.0);
            }
            push += step;
            if let Some((index, _)) = to_release {
                self.release(index);
                continue;
            }
            for part in &mut free {
                *part /= length;
            }
            column.push(length);
            self.basis.push(free);
            self.triangle.push(column);
            self.pushes.push(push);
            return Some(());
        }
    }

    /// A vector's coordinates in the basis, and what is left of it.
    fn split(&self, vector: &[f64]) -> (Vec<f64>, Vec<f64>) {
        let mut coordinates = vec![0.0; self.basis.len()];
        let mut rest = vector.to_vec();
        // The second pass removes what rounding left of the first.
        for _ in 0..2 {
            for (axis, coordinate) in self.basis.iter().zip(&mut coordinates) {
                let part = self.summing.dot(axis, &rest);
                if part != 0.0 {
                    add_scaled(&mut rest, axis, -part);
                    *coordinate += part;
                }
            }
        }
        (coordinates, rest)
    }

    /// R⁻¹ times `vector`.
    fn solve(&self, mut vector: Vec<f64>) -> Vec<f64> {
        for (index, column) in self.triangle.iter().enumerate().rev() {
            vector[index] /= column[index];
            let solved = vector[index];
            add_scaled(&mut vector[..index], column, -solved);
        }
        vector
    }

    /// Drops a column, and rotates R back into a triangle.
    fn release(&mut self, index: usize) {
        self.triangle.remove(index);
        self.pushes.remove(index);
        for row in index..self.triangle.len() {
            let (diagonal, below) = (self.triangle[row][row], self.triangle[row][row + 1]);
            let length = libm::hypot(diagonal, below);
            let (cos, sin) = (diagonal / length, below / length);
            let rotate = |a: f64, b: f64| (cos * a + sin * b, cos * b - sin * a);
            for column in &mut self.triangle[row..] {
                (column[row], column[row + 1]) = rotate(column[row], column[row + 1]);
            }
            self.triangle[row].pop();
            let (head, tail) = self.basis.split_at_mut(row + 1);
            for (a, b) in head[row].iter_mut().zip(&mut tail[0]) {
                (*a, *b) = rotate(*a, *b);
            }
        }
        self.basis.pop();
    }
}

fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

fn add_scaled(sum: &mut [f64], vector: &[f64], factor: f64) {
    for (sum, part) in sum.iter_mut().zip(vector) {
        *sum += factor * part;
    }
}
