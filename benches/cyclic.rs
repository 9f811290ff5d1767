//! Normalization by each method, near the range and far from it.

use divan::{Bencher, black_box};
use mathslate::math::{Exact, cyclic};

const VALUES: [f64; 4] = [30.0, 3630.0, 1e36, 1e300];

fn main() {
    divan::main();
}

#[divan::bench(args = VALUES)]
fn robust(value: f64) -> Result<f64, cyclic::Error> {
    cyclic::normalize(black_box(value), black_box(-180.0), black_box(180.0))
}

#[divan::bench(args = VALUES)]
fn exact(bencher: Bencher, value: f64) {
    let [value, min, max] = [value, -180.0, 180.0].map(|it| Exact::from_decimal(it).unwrap());
    bencher.bench(|| cyclic::normalize_exact(black_box(&value), &min, &max));
}
