//! The results, what each gives away, and the symbols.

use super::params::is_elastic;
use crate::scene::{Answer, Quantity, Tone};
use crate::text::Unit::{
    Degrees, Direction, Joules, KilogramMetresPerSecond, MetresPerSecond, Plain,
};

pub static STATUS: Answer = Answer::new("status");
pub static MOMENTUM: Answer = Answer::new("momentum_x").in_unit(KilogramMetresPerSecond);
pub static MOMENTUM_Y: Answer = Answer::new("momentum_y")
    .in_unit(KilogramMetresPerSecond)
    .same_as(&MOMENTUM);
/// It stands for all the velocities that are not given, since each leads straight to the others.
pub static UNKNOWN: Answer = Answer::new("v1x")
    .in_unit(MetresPerSecond)
    .follows(&[&STATUS, &MOMENTUM]);
pub static V1Y: Answer = unknown("v1y").in_unit(MetresPerSecond);
pub static V2X: Answer = unknown("v2x").in_unit(MetresPerSecond);
pub static V2Y: Answer = unknown("v2y").in_unit(MetresPerSecond);
pub static SPEED1: Answer = unknown("speed1").in_unit(MetresPerSecond);
pub static SPEED2: Answer = unknown("speed2").in_unit(MetresPerSecond);
pub static DIRECTION1: Answer = unknown("direction1").in_unit(Direction);
pub static DIRECTION2: Answer = unknown("direction2").in_unit(Direction);
pub static CENTER_VX: Answer = unknown("center_vx").in_unit(MetresPerSecond);
pub static CENTER_VY: Answer = unknown("center_vy").in_unit(MetresPerSecond);
pub static IMPULSE: Answer = unknown("impulse").in_unit(KilogramMetresPerSecond);
pub static FOUND_SPEED: Answer = unknown("found_speed").in_unit(MetresPerSecond);
pub static FOUND_DIRECTION: Answer = unknown("found_direction").in_unit(Direction);
pub static FOUND_RESTITUTION: Answer = unknown("found_restitution").in_unit(Plain);
pub static OTHER_SPEED: Answer = unknown("other_speed").in_unit(MetresPerSecond);
pub static WIDEST_ANGLE: Answer = unknown("widest_angle").in_unit(Degrees);
pub static ENERGY_AFTER: Answer = Answer::new("energy_after").in_unit(Joules);
pub static ENERGY_BEFORE: Answer = Answer::new("energy_before")
    .in_unit(Joules)
    .same_as_if(is_elastic, &ENERGY_AFTER);
pub static ENERGY_LOST: Answer =
    Answer::new("energy_lost")
        .in_unit(Joules)
        .follows(&[&ENERGY_BEFORE, &ENERGY_AFTER, &UNKNOWN]);
/// The energy before, or after, where it comes from an unknown velocity.
pub static FOUND_ENERGY: [Answer; 2] = [
    Answer::showing(&[&ENERGY_BEFORE, &UNKNOWN]),
    Answer::showing(&[&ENERGY_AFTER, &UNKNOWN]),
];

const fn unknown(name: &'static str) -> Answer {
    Answer::new(name).same_as(&UNKNOWN)
}

/// All the ways in which one vector is written.
pub struct Symbols {
    /// Along a line, this has a sign.
    pub size: Quantity,
    pub bold: Quantity,
    pub angle: Quantity,
    pub x: Quantity,
    pub y: Quantity,
    /// Along the line of centres, and across it.
    pub along: Quantity,
    pub across: Quantity,
}

macro_rules! symbols {
    ($letter:literal $($index:literal)?, $angle:literal, $tone:ident) => {{
        const fn quantity(key: &'static str, tex: &'static str) -> Quantity {
            Quantity::new(key, tex, Tone::$tone)
        }
        macro_rules! part {
            ($axis:literal) => {
                quantity(
                    concat!($letter, $($index,)? $axis),
                    concat!($letter, "_{", $($index,)? $axis, "}"),
                )
            };
        }
        Symbols {
            size: quantity(concat!($letter, $($index)?), concat!($letter, $("_", $index)?)),
            bold: quantity(
                concat!($letter, $($index,)? "bold"),
                concat!(r"\mathbf{", $letter, "}", $("_", $index)?),
            ),
            angle: quantity(
                concat!($letter, $($index,)? "angle"),
                concat!($angle, $("_", $index)?),
            ),
            x: part!("x"),
            y: part!("y"),
            along: part!("n"),
            across: part!("t"),
        }
    }};
}

pub static U: [Symbols; 2] = [
    symbols!("u" 1, r"\theta", Blue),
    symbols!("u" 2, r"\theta", Orange),
];
pub static V: [Symbols; 2] = [
    symbols!("v" 1, r"\varphi", Blue),
    symbols!("v" 2, r"\varphi", Orange),
];
/// The velocity of the centre of mass, and so of bodies that stick.
pub static CENTER: Symbols = symbols!("V", r"\varphi", Purple);
pub static TOTAL: Symbols = symbols!("P", r"\varphi", Purple);

pub static M: [Quantity; 2] = [
    Quantity::new("m1", "m_1", Tone::Blue),
    Quantity::new("m2", "m_2", Tone::Orange),
];
pub static ALPHA: Quantity = Quantity::new("alpha", r"\alpha", Tone::Gold);
pub static ENERGY: [Quantity; 2] = [
    Quantity::new("K", "K", Tone::Teal),
    Quantity::new("Kafter", "K'", Tone::Teal),
];
pub static LOST: Quantity = Quantity::new("lost", "K - K'", Tone::Pink).shows(&ENERGY_LOST);

/// Units, as they follow a number in a formula.
pub const KG: &str = r"\ \mathrm{kg}";
pub const M_S: &str = r"\ \mathrm{m/s}";
pub const KG_M_S: &str = r"\ \mathrm{kg\,m/s}";
pub const JOULES: &str = r"\ \mathrm{J}";
