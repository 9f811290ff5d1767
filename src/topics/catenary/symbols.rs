//! The quantities that every catenary scene writes, and the sheet that holds their numbers.

use crate::math::catenary::{Graph, Rope};
use crate::scene::{Formula, Phrase, Quantity, Slot, Step, Tone};
use crate::text::Numeral;

pub static X1: Quantity = Quantity::new("x1", "x_1", Tone::Ink);
pub static Y1: Quantity = Quantity::new("y1", "y_1", Tone::Ink);
pub static X2: Quantity = Quantity::new("x2", "x_2", Tone::Ink);
pub static Y2: Quantity = Quantity::new("y2", "y_2", Tone::Ink);
pub static XM: Quantity = Quantity::new("xm", "x_m", Tone::Ink);
pub static S: Quantity = Quantity::new("s", "s", Tone::Blue);
pub static H: Quantity = Quantity::new("h", "h", Tone::Orange);
pub static V: Quantity = Quantity::new("v", "v", Tone::Teal);
pub static D: Quantity = Quantity::new("d", "d", Tone::Muted).reveals(&["chord"]);
pub static C: Quantity = Quantity::new("c", "c", Tone::Ink);
pub static A: Quantity = Quantity::new("a", "a", Tone::Purple).reveals(&["a"]);
pub static P: Quantity = Quantity::new("p", "p", Tone::Gold).reveals(&["p"]);
pub static Q: Quantity = Quantity::new("q", "q", Tone::Pink).reveals(&["q"]);

/// A position this much smaller than the rope is left over from rounding, and is written as 0.
const NOISE: f64 = 1e-14;

/// The numbers that a page's formulas and phrases draw on, by name.
#[derive(Clone)]
pub struct Sheet(Vec<Slot>);

impl Sheet {
    /// The left end is (`xl`, `yl`) and the right one (`xr`, `yr`). Each keeps the symbols of its
    /// own controls, also when the ends have `crossed`.
    pub fn new(rope: &Rope, crossed: bool) -> Self {
        let [xl, yl, xr, yr] = if crossed {
            [&X2, &Y2, &X1, &Y1]
        } else {
            [&X1, &Y1, &X2, &Y2]
        };
        // Between level ends, the middle is p.
        let midway = if rope.rise() == 0.0 { P.reveals } else { &[] };
        Self(vec![
            xl.is(rope.left().x).named("xl"),
            yl.is(rope.left().y).named("yl"),
            xr.is(rope.right().x).named("xr"),
            yr.is(rope.right().y).named("yr"),
            finely(XM.is(rope.middle().x), rope.span()).reveals(midway),
            S.is(rope.length()),
            H.is(rope.span()),
            V.is(rope.rise()),
            A.symbol(),
            P.symbol(),
            Q.symbol(),
        ])
    }

    /// With these slots too, in place of any of the same name.
    pub fn and(&self, slots: impl IntoIterator<Item = Slot>) -> Self {
        let mut all: Vec<Slot> = slots.into_iter().collect();
        let is_new = |old: &&Slot| all.iter().all(|slot| slot.key != old.key);
        let kept: Vec<Slot> = self.0.iter().filter(is_new).cloned().collect();
        all.extend(kept);
        Self(all)
    }

    /// With the numbers of a, p and q.
    pub fn and_graph(&self, rope: &Rope, graph: Graph) -> Self {
        self.and([
            finely(A.is(graph.a), rope.length()),
            position(&P, graph.p, rope.span()),
            position(&Q, graph.q, rope.length()),
        ])
    }

    pub fn formula(&self, template: &'static str) -> Formula {
        let may_be_used = |slot: &&Slot| template.contains(slot.key);
        Formula::new(template, self.0.iter().filter(may_be_used).cloned())
    }

    pub fn phrase(&self, key: &'static str) -> Phrase {
        Phrase::with(key, self.0.iter().cloned())
    }

    pub fn step(&self, caption: &'static str, templates: &[&'static str]) -> Step {
        let formulas = templates.iter().map(|template| self.formula(template));
        Step::new(self.phrase(caption), formulas)
    }
}

/// A coordinate on a rope of this size.
pub fn position(quantity: &'static Quantity, value: f64, size: f64) -> Slot {
    finely(quantity.is(without_noise(value, size)), size)
}

/// A number far larger than the rope gets more digits, so that it still says where on the rope.
pub fn finely(slot: Slot, size: f64) -> Slot {
    slot.written(|value| {
        let short = Numeral::short(value);
        let extra = (value.abs() / size).log10().round().min(8.0);
        if short.is_rounded() && extra >= 1.0 {
            Numeral::significant(value, 4 + extra as usize)
        } else {
            short
        }
    })
}

pub fn without_noise(position: f64, size: f64) -> f64 {
    if position.abs() < NOISE * size {
        0.0
    } else {
        position
    }
}

/// The slot that `write` makes of the number, or else the word "overflow".
pub fn or_overflow(
    key: &'static str,
    number: Option<f64>,
    write: impl FnOnce(f64) -> Slot,
) -> Slot {
    number.map_or_else(
        || Slot::words(key, "catenary-overflow"),
        |number| write(number).named(key),
    )
}

/// The same for a number with no symbol or colour.
pub fn plain_or_overflow(key: &'static str, number: Option<f64>) -> Slot {
    or_overflow(key, number, |number| Slot::number(key, number))
}
