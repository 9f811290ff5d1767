//! A robust solve should take under 1 µs. And does a Taylor polynomial draw faster than `cosh`?

use divan::{Bencher, black_box};
use mathslate::math::Point;
use mathslate::math::catenary::{Curve, Method, Rope, Taylor};

/// How many points a drawn rope has.
const POINTS: usize = 256;

fn main() {
    divan::main();
}

fn rope(kind: &str) -> Rope {
    let (x, y, length) = match kind {
        "nearly-taut" => (8.0, 6.0, 10.000_000_1),
        "slack" => (8.0, 2.0, 1e9),
        "nearly-vertical" => (1e-9, 2.0, 12.0),
        _ => (8.0, 2.0, 12.0),
    };
    Rope::new(Point::ZERO, Point::new(x, y), length).expect("the numbers are in range")
}

fn ordinary_curve() -> Curve {
    *rope("ordinary").shape().curve().expect("it hangs")
}

#[divan::bench(args = ["ordinary", "nearly-taut", "slack", "nearly-vertical"])]
fn robust_solve(bencher: Bencher, kind: &str) {
    let rope = rope(kind);
    bencher.bench(|| {
        let shape = black_box(&rope).shape();
        shape.curve().map(|curve| (curve.a(), curve.p(), curve.q()))
    });
}

#[divan::bench(args = [Method::Classic, Method::Halley, Method::Robust])]
fn whole_trace(bencher: Bencher, method: Method) {
    let curve = ordinary_curve();
    bencher.bench(|| black_box(&curve).trace(method, None, 0.001));
}

/// The equation at even steps of x, as a game would draw it.
fn bench_heights(bencher: Bencher, cosh: impl Fn(f64) -> f64) {
    let curve = ordinary_curve();
    let step = curve.rope().span() / (POINTS - 1) as f64;
    let mut heights = [0.0; POINTS];
    bencher.bench_local(|| {
        let (a, p, q) = black_box((curve.a(), curve.p(), curve.q()));
        for (index, height) in heights.iter_mut().enumerate() {
            *height = a * cosh((index as f64 * step - p) / a) + q;
        }
        black_box(&mut heights);
    });
}

#[divan::bench]
fn draw_with_cosh(bencher: Bencher) {
    bench_heights(bencher, f64::cosh);
}

#[divan::bench(args = [2, 4, 8, 16, 32])]
fn draw_with_taylor(bencher: Bencher, degree: u32) {
    let taylor = Taylor::new(degree).expect("the degree is even");
    bench_heights(bencher, |t| taylor.cosh(t));
}

#[divan::bench]
fn draw_by_arc_length(bencher: Bencher) {
    let curve = ordinary_curve();
    bencher.bench(|| black_box(&curve).points(POINTS));
}
