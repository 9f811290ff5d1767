//! The worked solution of a hanging rope.

use super::SAG;
use crate::math::catenary::Curve;
use crate::scene::{Page, Phrase, Slot};
use crate::topics::catenary::ends::Given;
use crate::topics::catenary::symbols::{C, D, Sheet, without_noise};
use crate::topics::catenary::unsolved::{self, LOWEST};

pub fn sheet(given: &Given, curve: &Curve) -> Sheet {
    let rope = &given.rope;
    let height = |y: f64| without_noise(y, rope.length());
    let (on_chord, on_rope) = curve.sag_ends();
    given.sheet.and_graph(rope, curve.graph()).and([
        C.is(curve.c()),
        D.is(rope.chord()),
        SAG.is(curve.sag()),
        LOWEST.is(height(curve.lowest().y)),
        Slot::number("spare", rope.spare()).reveals(&["chord", "status"]),
        Slot::number("vertex", height(curve.vertex().y)).reveals(&["lowest_y", "sag"]),
        Slot::number("above", height(on_chord.y)).reveals(&["sag"]),
        Slot::number("below", height(on_rope.y)).reveals(&["sag", "lowest_y"]),
    ])
}

pub fn add(page: &mut Page, given: &Given, curve: &Curve, sheet: &Sheet) {
    page.readout(
        Phrase::new("catenary-equation"),
        sheet.formula(r"y #~ #a \cosh\frac{x #-p}{#a} #+q"),
    );
    page.steps.push(unsolved::gap_step(given));
    page.step(
        sheet.phrase("catenary-step-hangs"),
        [
            sheet.formula("@s - @d #=spare"),
            sheet.formula(r"y = @a \cosh\frac{x - @p}{@a} + @q"),
        ],
    );
    page.steps.extend([
        sheet.step(
            "catenary-step-scale",
            &[
                r"@c = \sqrt{@s^2 - @v^2} #~ \sqrt{#(s)^2 - #(v)^2} #=c",
                r"2@a \sinh\frac{@h}{2@a} = @c \quad\Rightarrow\quad {@a #=a}",
            ],
        ),
        sheet.step(
            "catenary-step-place",
            &[
                r"@p = \frac{@xl + @xr}{2} - @a \operatorname{atanh}\frac{@v}{@s} #~ #xm - #a \operatorname{atanh}\frac{#v}{#s} #=p",
                r"@q = @yl - @a \cosh\frac{@xl - @p}{@a} #~ #yl - #a \cosh\frac{#xl #-p}{#a} #=q",
            ],
        ),
        if curve.has_vertex() {
            sheet.step("catenary-step-lowest", &["@low = @a + @q #~ #a #+q #=low"])
        } else {
            sheet.step("catenary-step-lowest.end", &[r"@low = \min(@yl, @yr) #=low"])
        },
        sheet.step("catenary-step-sag", &["@sag #~ #above - #(below) #=sag"]),
    ]);
}
