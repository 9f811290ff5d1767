//! Formulas: TeX templates with slots.

use std::borrow::Cow;
use std::fmt::Write;

use super::digits::Carried;
use super::{Answer, Quantity, Shows, Slot};
use crate::text::{Lang, Numeral};

/// A TeX template. For the slot named `a`:
///
/// | write | to get |
/// |---|---|
/// | `@a` | its symbol |
/// | `#a` | its number |
/// | `#(a)` | its number, in brackets if negative or compound |
/// | `#=a` | `=` or `≈`, whichever is true, and its number |
/// | `#+a`, `#-a` | its number added or subtracted, with the two signs merged |
/// | `#~` | `=`, or `≈` if a number between here and the next `#~` or `#=` is rounded |
///
/// ```text
/// Formula::new(r"@D = \sqrt{@dx^2 + @dy^2} #~ \sqrt{#(dx)^2 + #(dy)^2} #=D", [DX.is(3.0), …])
/// ```
///
/// Where hiding has left gaps in the numbers between two relations, that stretch is left out.
/// Rounded numbers get the digits that the line needs to come out as shown (`digits.rs`).
/// A formula that is too wide breaks before a relation or at a `\quad`.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub template: Cow<'static, str>,
    pub slots: Vec<Slot>,
    /// What its very form gives away; slots say so for their own numbers.
    pub shows: Shows,
    /// The template while that is hidden.
    pub(super) stand_in: Cow<'static, str>,
    x_range: Option<[f64; 2]>,
}

/// TeX that is ready to typeset.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tex {
    /// A term of `quantities[i]` is wrapped in the colour whose number is i + 1. The typesetter
    /// keeps no source positions, so colour is how a term is found again.
    pub marked: String,
    /// The same without those colours.
    pub plain: String,
    pub quantities: Vec<&'static Quantity>,
}

/// Functions whose names differ between languages, with their translation keys.
const FUNCTION_NAMES: [(&str, &str); 3] = [
    (r"\operatorname{asinh}", "function-asinh"),
    (r"\sinh", "function-sinh"),
    (r"\sin", "function-sin"),
];

impl Formula {
    pub fn new(
        template: impl Into<Cow<'static, str>>,
        slots: impl IntoIterator<Item = Slot>,
    ) -> Self {
        Self {
            template: template.into(),
            slots: slots.into_iter().collect(),
            shows: None,
            stand_in: r"\text{?}".into(),
            x_range: None,
        }
    }

    /// Just the quantity's symbol.
    pub fn symbol(quantity: &'static Quantity) -> Self {
        Self::new("@it", [quantity.symbol().named("it")])
    }

    /// Just the slot's number.
    pub fn number(slot: Slot) -> Self {
        Self::new("#it", [slot.named("it")])
    }

    /// `a = 2` or `a ≈ 2.513`.
    pub fn equation(slot: Slot) -> Self {
        Self::new("@it #=it", [slot.named("it")])
    }

    pub fn shows(mut self, answer: impl Into<Shows>) -> Self {
        self.shows = answer.into();
        self
    }

    /// While the answer is hidden, it has that template instead.
    pub fn shows_else(
        mut self,
        answer: &'static Answer,
        template: impl Into<Cow<'static, str>>,
    ) -> Self {
        self.stand_in = template.into();
        self.shows(answer)
    }

    /// As the equation of a curve in `x`, with the digits to hold between these two values of it.
    pub fn between(mut self, from: f64, to: f64) -> Self {
        self.x_range = Some([from, to]);
        self
    }

    pub fn tex(&self, lang: Lang) -> Tex {
        Tex::filled(&self.template, &self.slots, self.x_range, lang)
    }
}

impl Tex {
    /// TeX as its author wrote it, with no slots.
    pub fn literal(source: &str) -> Self {
        let mut tex = Self::default();
        tex.push(source);
        tex
    }

    pub(super) fn filled(
        template: &str,
        slots: &[Slot],
        x_range: Option<[f64; 2]>,
        lang: Lang,
    ) -> Self {
        let carried = Carried::new(&pieces(template, slots), slots, x_range);
        let pieces = pieces(template, &carried.slots);
        let mut tex = Self {
            marked: String::with_capacity(8 * template.len()),
            plain: String::with_capacity(3 * template.len()),
            quantities: Vec::new(),
        };
        let mut rest = &pieces[..];
        while let [piece, after @ ..] = rest {
            rest = after;
            match *piece {
                Piece::Source(source) => tex.push(&localized(source, lang)),
                Piece::Symbol(slot) => {
                    let symbol = slot.quantity.map_or("", |q| q.tex);
                    tex.push_term(slot, &localized(symbol, lang));
                }
                Piece::Number(slot, form) => tex.push_number(slot, form, lang),
                Piece::Relation => {
                    let is_relation = |it: &Piece| {
                        matches!(it, Piece::Relation | Piece::Number(_, Form::Related))
                    };
                    let end = after.iter().position(is_relation);
                    let stretch = &after[..end.unwrap_or(after.len())];
                    let mut numbers = stretch.iter().filter_map(Piece::number);
                    let is_left_out = numbers.clone().any(Slot::is_hidden)
                        || carried.left_out.contains(&(pieces.len() - after.len() - 1));
                    match end {
                        Some(end) if is_left_out => rest = &after[end..],
                        _ => tex.push(relation(numbers.any(is_rounded))),
                    }
                }
            }
        }
        tex
    }

    fn push(&mut self, source: &str) {
        self.marked.push_str(source);
        self.plain.push_str(source);
    }

    fn push_number(&mut self, slot: &Slot, form: Form, lang: Lang) {
        let numeral = slot.numeral();
        let number = (numeral.as_ref()).map_or_else(|| slot.tex(lang), |it| it.tex(lang));
        let is = |what: fn(&Numeral) -> bool| numeral.as_ref().is_some_and(what);
        let (negative, compound) = (is(Numeral::is_negative), is(Numeral::is_compound));
        match form {
            Form::Bracketed if negative || compound => {
                self.push(r"{\left(");
                self.push_term(slot, &number);
                self.push(r"\right)}");
            }
            Form::Bare | Form::Bracketed => self.push_term(slot, &number),
            Form::Related => {
                self.push(relation(is(Numeral::is_rounded)));
                self.push_term(slot, &number);
            }
            Form::Added | Form::Subtracted => {
                let plus = negative == (form == Form::Subtracted);
                self.push(if plus { "+" } else { "-" });
                self.push_term(slot, number.strip_prefix('-').unwrap_or(&number));
            }
        }
    }

    fn push_term(&mut self, slot: &Slot, term: &str) {
        self.plain.extend(["{", term, "}"]);
        match slot.quantity {
            Some(quantity) => {
                self.quantities.push(quantity);
                // Not `\textcolor`, for which the parser compiles two regular expressions each time.
                let _ = write!(
                    self.marked,
                    r"{{\htmlStyle{{color:#{:06x}}}{{",
                    self.quantities.len()
                );
                self.marked.extend([term, "}}"]);
            }
            None => self.marked.extend(["{", term, "}"]),
        }
    }
}

pub(super) enum Piece<'a> {
    Source(&'a str),
    Symbol(&'a Slot),
    Number(&'a Slot, Form),
    Relation,
}

impl<'a> Piece<'a> {
    pub(super) fn number(&self) -> Option<&'a Slot> {
        match self {
            Self::Number(slot, _) => Some(slot),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Bare,
    Bracketed,
    Related,
    Added,
    Subtracted,
}

/// Those of the slots that the template names. Those used only for their symbol lose their number.
pub(super) fn slots_used(template: &str, slots: &[Slot]) -> Vec<Slot> {
    let pieces = pieces(template, slots);
    let used = |slot: &Slot| {
        let is_it = |other: &Slot| std::ptr::eq(slot, other);
        if pieces.iter().filter_map(Piece::number).any(is_it) {
            return Some(slot.clone());
        }
        let has_symbol = |piece: &Piece| matches!(piece, Piece::Symbol(it) if is_it(it));
        pieces
            .iter()
            .any(has_symbol)
            .then(|| slot.clone().symbol_only())
    };
    slots.iter().filter_map(used).collect()
}

fn pieces<'a>(template: &'a str, slots: &'a [Slot]) -> Vec<Piece<'a>> {
    let mut pieces = Vec::new();
    let mut rest = template;
    while let Some(start) = rest.find(['@', '#']) {
        pieces.push(Piece::Source(&rest[..start]));
        let (sigil, after) = rest[start..].split_at(1);
        let (form, after) = match after.split_at_checked(1) {
            Some(("~", after)) => {
                pieces.push(Piece::Relation);
                rest = after;
                continue;
            }
            Some(("(", after)) => (Form::Bracketed, after),
            Some(("=", after)) => (Form::Related, after),
            Some(("+", after)) => (Form::Added, after),
            Some(("-", after)) => (Form::Subtracted, after),
            _ => (Form::Bare, after),
        };
        let key_end = after.find(|c: char| !c.is_ascii_alphanumeric());
        let (key, after) = after.split_at(key_end.unwrap_or(after.len()));
        rest = match form {
            Form::Bracketed => after.strip_prefix(')').unwrap_or(after),
            _ => after,
        };
        let slot = slots.iter().find(|slot| slot.key == key);
        debug_assert!(slot.is_some(), "no slot `{key}` for `{template}`");
        pieces.extend(slot.map(|slot| match sigil {
            "@" => Piece::Symbol(slot),
            _ => Piece::Number(slot, form),
        }));
    }
    pieces.push(Piece::Source(rest));
    pieces
}

fn is_rounded(slot: &Slot) -> bool {
    slot.numeral().is_some_and(|numeral| numeral.is_rounded())
}

fn relation(rounded: bool) -> &'static str {
    if rounded { r"\approx " } else { "=" }
}

fn localized(source: &str, lang: Lang) -> Cow<'_, str> {
    let mut source = Cow::Borrowed(source);
    for (command, key) in FUNCTION_NAMES {
        if lang.language() != Lang::English && source.contains(command) {
            let name = format!(r"\operatorname{{{}}}", lang.text(key));
            source = source.replace(command, &name).into();
        }
    }
    source
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Tone;

    static X: Quantity = Quantity::new("x", r"\Delta x", Tone::Blue);

    fn plain(template: &'static str, x: f64, lang: Lang) -> String {
        Formula::new(template, [X.is(x)]).tex(lang).plain
    }

    #[test]
    fn a_relation_says_whether_the_number_is_rounded() {
        assert_eq!(plain("@x#=x", 2.5, Lang::English), r"{\Delta x}={2.5}");
        assert_eq!(plain("#=x", 1.0 / 3.0, Lang::English), r"\approx {0.3333}");
        assert_eq!(
            plain("#~2#~#x", 1.0 / 3.0, Lang::English),
            r"=2\approx {0.3333}"
        );
    }

    #[test]
    fn signs_merge_or_take_brackets() {
        assert_eq!(plain("1#-x#+x", -3.0, Lang::English), "1+{3}-{3}");
        assert_eq!(
            plain("#(x)^2", -3.0, Lang::English),
            r"{\left({-3}\right)}^2"
        );
        assert_eq!(plain("#(x)^2", 3.0, Lang::English), "{3}^2");
    }

    #[test]
    fn spanish_has_its_own_comma_and_function_names() {
        assert_eq!(
            plain(r"\sinh#x", 2.5, Lang::Spanish),
            r"\operatorname{senh}{2{,}5}"
        );
    }
}
