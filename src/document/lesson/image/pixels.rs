//! Decoded pictures: scaling them down, and turning them upright.

/// Red, green and blue, row by row. What was transparent is white, as on the page that the picture
/// was made for, so that black lines still show in a dark theme.
pub struct Pixels {
    pub size: [usize; 2],
    pub rgb: Vec<u8>,
}

impl Pixels {
    pub(super) fn blank() -> Self {
        Self {
            size: [1, 1],
            rgb: vec![u8::MAX; 3],
        }
    }

    /// From grey or colour, either with alpha or without.
    pub(super) fn from_samples(size: [usize; 2], samples: Vec<u8>) -> Option<Self> {
        let count = size[0].checked_mul(size[1])?;
        let channels = samples.len().checked_div(count)?;
        if samples.len() != channels * count || !(1..=4).contains(&channels) {
            return None;
        }
        let on_white = |value: u8, alpha: u8| !(u16::from(!value) * u16::from(alpha) / 255) as u8;
        let colour = |pixel: &[u8]| match *pixel {
            [grey, alpha] => [on_white(grey, alpha); 3],
            [r, g, b, alpha] => [r, g, b].map(|it| on_white(it, alpha)),
            _ => [pixel[0]; 3],
        };
        let rgb = match channels {
            3 => samples,
            _ => samples.chunks_exact(channels).flat_map(colour).collect(),
        };
        Some(Self { size, rgb })
    }

    pub(super) fn longest_side(&self) -> usize {
        self.size[0].max(self.size[1])
    }

    /// Each new pixel is the mean of the area that it covers, so thin lines fade and never break.
    pub(super) fn at_most(self, longest_side: usize) -> Self {
        let old = self.longest_side();
        if old <= longest_side {
            return self;
        }
        let scaled = |side: usize| (side as f64 * longest_side as f64 / old as f64).round();
        let size = self.size.map(|it| (scaled(it) as usize).max(1));
        let columns: Vec<Vec<_>> = (0..size[0])
            .map(|x| shares(x, self.size[0], size[0]).collect())
            .collect();
        let mut rgb = Vec::with_capacity(3 * size[0] * size[1]);
        for y in 0..size[1] {
            let mut sums = vec![[0.5_f32; 3]; size[0]];
            for (row, down) in shares(y, self.size[1], size[1]) {
                let row = &self.rgb[3 * row * self.size[0]..];
                for (sum, shares) in sums.iter_mut().zip(&columns) {
                    for &(x, across) in shares {
                        sum[0] += down * across * f32::from(row[3 * x]);
                        sum[1] += down * across * f32::from(row[3 * x + 1]);
                        sum[2] += down * across * f32::from(row[3 * x + 2]);
                    }
                }
            }
            rgb.extend(sums.as_flattened().iter().map(|it| *it as u8));
        }
        Self { size, rgb }
    }

    /// As Exif's orientation, from 1 to 8, says that it is to be shown.
    pub(super) fn turned(self, orientation: u16) -> Self {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let ([width, height], swaps) = (self.size, orientation >= 5);
        let mirrors = [[2, 3, 7, 8], [3, 4, 6, 7]].map(|it| it.contains(&orientation));
        let size = if swaps { [height, width] } else { self.size };
        let mut rgb = Vec::with_capacity(self.rgb.len());
        for row in 0..size[1] {
            for column in 0..size[0] {
                let (x, y) = if swaps { (row, column) } else { (column, row) };
                let x = if mirrors[0] { width - 1 - x } else { x };
                let y = if mirrors[1] { height - 1 - y } else { y };
                rgb.extend_from_slice(&self.rgb[3 * (y * width + x)..][..3]);
            }
        }
        Self { size, rgb }
    }
}

/// The old pixels under a new one, each with its share of it.
fn shares(place: usize, old: usize, new: usize) -> impl Iterator<Item = (usize, f32)> {
    let step = old as f64 / new as f64;
    let (from, to) = (place as f64 * step, (place + 1) as f64 * step);
    let share = move |it: f64| ((to.min(it + 1.0) - from.max(it)) / step) as f32;
    (from as usize..old.min(to.ceil() as usize)).map(move |it| (it, share(it as f64)))
}
