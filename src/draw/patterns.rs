//! Typesetting a formula once for all its numbers.
//!
//! Every digit has the same box, so two formulas that differ only in their digits are set alike.
//! During a drag nearly every formula is such a twin of one that has been seen.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::fonts;
use super::typeset::{Ink, Setting, Typeset, typeset};

/// Several times what a drag across a whole slider brings, in some megabytes.
const KEPT: usize = 600;
/// What stands for the digits of each number in turn. Subscripts and powers seldom use these.
const STAND_INS: [char; 5] = ['5', '6', '7', '8', '9'];

/// A formula's glyphs, and the digits to put in place of its stand-ins.
pub struct Filled {
    pub set: Rc<Typeset>,
    digits: Vec<u8>,
}

impl Filled {
    /// `None` if the source is not valid TeX.
    pub fn new(source: &str, setting: Setting) -> Option<Self> {
        let (pattern, digits) = pattern(source);
        let set = remembered(&pattern, setting, || {
            let (mut text, mut expected) = (pattern.clone(), Vec::new());
            let runs = text.chunk_by_mut(|a, b| (*a == BLANK) == (*b == BLANK));
            let numbers = runs.filter(|run| run[0] == BLANK);
            for (number, digit) in numbers.zip(STAND_INS.into_iter().cycle()) {
                number.fill(digit as u8);
                expected.extend(number.iter().map(|_| Some(digit)));
            }
            // Digits that are a length, or that are drawn out of order, leave other glyphs.
            typeset(str::from_utf8(&text).ok()?, setting)
                .filter(|set| stand_ins_of(set).eq(expected))
        });
        if let Some(set) = set {
            return Some(Self { set, digits });
        }
        // No pattern starts with this byte.
        let whole = [&[!0], source.as_bytes()].concat();
        let set = remembered(&whole, setting, || typeset(source, setting))?;
        let digits = Vec::new();
        Some(Self { set, digits })
    }

    /// Call it with each glyph's character in turn, to get the one to draw.
    pub fn characters(&self) -> impl FnMut(char) -> char {
        let mut digits = self.digits.iter();
        move |glyph| {
            let digit = STAND_INS.contains(&glyph).then(|| digits.next());
            digit.flatten().map_or(glyph, |it| char::from(*it))
        }
    }
}

/// In a pattern, where a digit was. No text has this byte.
const BLANK: u8 = 0xfe;

/// The source with the digits of its numbers taken out, and those digits.
fn pattern(source: &str) -> (Vec<u8>, Vec<u8>) {
    let (mut pattern, mut digits) = (source.as_bytes().to_vec(), Vec::new());
    let mut before = b' ';
    for byte in &mut pattern {
        // Not those of a name, a colour's code, a bare subscript or a bare power.
        let is_tied = before.is_ascii_alphanumeric() || matches!(before, b'#' | b'_' | b'^');
        if byte.is_ascii_digit() && !is_tied {
            digits.push(std::mem::replace(byte, BLANK));
        }
        before = *byte;
    }
    (pattern, digits)
}

/// `None` for one in another face than the upright one, whose digits alone are all alike.
fn stand_ins_of(set: &Typeset) -> impl Iterator<Item = Option<char>> {
    let upright = fonts::math_family("Main-Regular");
    set.items.iter().filter_map(move |item| match &item.ink {
        Ink::Glyph {
            character, family, ..
        } if STAND_INS.contains(character) => Some((*family == upright).then_some(*character)),
        _ => None,
    })
}

type Kept = HashMap<Vec<u8>, Option<Rc<Typeset>>>;

/// What has not been asked for while [`KEPT`] others were is forgotten.
fn remembered(
    key: &[u8],
    setting: Setting,
    make: impl FnOnce() -> Option<Typeset>,
) -> Option<Rc<Typeset>> {
    thread_local! {
        static MEMORY: RefCell<[[Kept; 2]; 2]> = RefCell::default();
    }
    MEMORY.with_borrow_mut(|memory| {
        let [recent, older] = &mut memory[setting as usize];
        if let Some(set) = recent.get(key) {
            return set.clone();
        }
        let set = older.remove(key).unwrap_or_else(|| make().map(Rc::new));
        if recent.len() >= KEPT {
            *older = std::mem::take(recent);
        }
        recent.insert(key.to_vec(), set.clone());
        set
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glyphs(set: &Typeset, mut character_of: impl FnMut(char) -> char) -> String {
        let glyph = |item: &super::super::typeset::Item| match &item.ink {
            Ink::Glyph {
                character,
                family,
                at,
                size,
            } => format!("{} {family} {at:?} {size}", character_of(*character)),
            Ink::Bar(bar) => format!("{bar:?}"),
            Ink::Outline(triangles) => format!("{:?}", triangles.vertices),
        };
        let glyphs: Vec<_> = set.items.iter().map(glyph).collect();
        format!("{} {} {} {glyphs:?}", set.width, set.ascent, set.descent)
    }

    #[test]
    fn a_filled_pattern_is_the_formula_set_afresh() {
        let usual = [
            r"v_1^2 = \frac{?.?? - ?}{\sqrt{?{,}? + ??}} \approx -?\,??? \times 10^{-?}",
            r"{\htmlStyle{color:#00001a}{??.?}} + \left\lfloor \frac{?\pi}{?} \right\rfloor",
        ];
        let awkward = [
            r"x_{?}^{??} + \sum_{?}^{?} \sqrt[?]{?}",
            r"a \hspace{?.?em} ? \kern ?pt \phantom{?} ?",
            r"\mathit{??} + \mathfrak{?} + \frac?? + x^?? + \textcolor{#??0000}{?}",
            r"x_5 + \text{? m}",
        ];
        let mut random = fastrand::Rng::with_seed(1);
        for template in usual.into_iter().chain(awkward) {
            for _ in 0..20 {
                let fill = |it| if it == '?' { random.digit(10) } else { it };
                let source: String = template.chars().map(fill).collect();
                let filled = Filled::new(&source, Setting::Display).unwrap();
                let afresh = typeset(&source, Setting::Display).unwrap();
                assert_eq!(
                    glyphs(&filled.set, filled.characters()),
                    glyphs(&afresh, |it| it),
                    "{source}"
                );
                assert!(!usual.contains(&template) || !filled.digits.is_empty());
            }
        }
    }
}
