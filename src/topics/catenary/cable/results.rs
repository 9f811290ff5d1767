//! The cable's results. Which are given, and which lead to which, depends on the problem.

use super::fields::{LOAD, Load, RISE, gives, is_level};
use crate::math::catenary::cable::Quantity as Measure;
use crate::scene::{Answer, Values};
use crate::text::Unit::{Degrees, Metres, Newtons, NewtonsPerMetre};

pub static STATUS: Answer = Answer::new("status");
/// The bound that a given has crossed, or the least tension where there are two cables.
pub static LIMIT: Answer = Answer::new("limit").follows(&[&STATUS]);

pub static SCALE: Answer = Answer::new("a")
    .in_unit(Metres)
    .given_if(|values| gives(values, Measure::A))
    .follows(&[&STATUS])
    .follows_if(sag_comes_first, &[&SAG]);
pub static SPAN: Answer = Answer::new("span")
    .in_unit(Metres)
    .given_if(|values| gives(values, Measure::Span))
    .follows(&[&STATUS, &SCALE]);
pub static LENGTH: Answer = Answer::new("length")
    .in_unit(Metres)
    .given_if(|values| gives(values, Measure::Length))
    .follows(&[&STATUS, &SCALE]);
pub static SAG: Answer = Answer::new("sag")
    .in_unit(Metres)
    .given_if(|values| gives(values, Measure::Sag))
    .follows(&[&STATUS])
    .follows_if(|values| !sag_comes_first(values), &[&SCALE]);
pub static CLEARANCE: Answer = Answer::new("clearance")
    .in_unit(Metres)
    .given_if(|values| gives(values, Measure::Clearance))
    .follows(&[&STATUS])
    .follows_if(|values| !is_level(values), &[&SCALE])
    .same_as_if(clearance_tells_sag, &SAG);

pub static WEIGHT: Answer = Answer::new("weight")
    .in_unit(NewtonsPerMetre)
    .given_if(|values| values.get(&LOAD) == Load::Weight)
    .follows_if(|values| values.get(&LOAD).is_total(), &[&LENGTH]);
pub static TOTAL_WEIGHT: Answer = Answer::new("total_weight")
    .in_unit(Newtons)
    .given_if(|values| values.get(&LOAD) == Load::TotalWeight)
    .follows_if(
        |values| !values.get(&LOAD).is_total(),
        &[&STATUS, &LENGTH, &WEIGHT],
    );
pub static HORIZONTAL: Answer = Answer::new("horizontal")
    .in_unit(Newtons)
    .given_if(|values| gives(values, Measure::Horizontal))
    .follows(&[&STATUS, &SCALE, &WEIGHT]);
pub static TENSION: Answer = Answer::new("tension")
    .in_unit(Newtons)
    .given_if(|values| gives(values, Measure::Tension))
    .follows(&[&STATUS, &SCALE, &HORIZONTAL, &SAG, &WEIGHT]);
pub static TENSION1: Answer = Answer::new("tension1")
    .in_unit(Newtons)
    .follows(&[&STATUS, &TENSION])
    .same_as_if(|values| values.get(&RISE) <= 0.0, &TENSION);
pub static TENSION2: Answer = Answer::new("tension2")
    .in_unit(Newtons)
    .follows(&[&STATUS, &TENSION])
    .same_as_if(|values| values.get(&RISE) >= 0.0, &TENSION);
pub static ANGLE1: Answer = Answer::new("angle1")
    .in_unit(Degrees)
    .follows(&[&STATUS, &SCALE, &LENGTH]);
pub static ANGLE2: Answer = Answer::new("angle2")
    .in_unit(Degrees)
    .follows(&[&STATUS, &SCALE, &LENGTH])
    .same_as_if(is_level, &ANGLE1);

pub static PARABOLA_GAP: Answer = Answer::new("parabola_gap")
    .in_unit(Metres)
    .follows(&[&OUTLINE]);
pub static DEEP_SAG: Answer = Answer::new("deep_sag").in_unit(Metres).follows(&[&STATUS]);

/// The sight of the cable, drawn to scale.
pub static OUTLINE: Answer = Answer::showing(&[&STATUS, &SCALE, &SPAN, &LENGTH, &SAG, &CLEARANCE]);
/// What is worked out from the shape and the forces together.
pub static FORCES: Answer = Answer::showing(&[&OUTLINE, &HORIZONTAL, &TENSION, &WEIGHT]);
/// The sight of the deep cable.
pub static DEEP: Answer = Answer::showing(&[&OUTLINE, &DEEP_SAG]);

/// Between level ends, a given clearance tells the sag, which is the way to a.
fn sag_comes_first(values: &Values) -> bool {
    is_level(values) && gives(values, Measure::Clearance)
}

fn clearance_tells_sag(values: &Values) -> bool {
    is_level(values) && !gives(values, Measure::Clearance) && !gives(values, Measure::Sag)
}
