//! Formulas as one line of Unicode, for a terminal or a picture's description.

use std::{iter::Peekable, str::Chars};

use ratex_font::{Group, get_math_symbol};

use crate::scene::Span;

pub fn plain_text(spans: &[Span]) -> String {
    Span::join(spans, |tex| plain_formula(&tex.plain))
}

/// For the scenes' own formulas: it knows the commands that school mathematics needs.
pub fn plain_formula(tex: &str) -> String {
    let line = Reader(tex.chars().peekable()).group();
    let words: Vec<_> = line.split(' ').filter(|word| !word.is_empty()).collect();
    words
        .join(" ")
        .replace(" (", "(")
        .replace(GAP, " ")
        .replace("  ", " ")
        .trim()
        .to_owned()
}

/// A space that stays before a bracket, as the one after a function's name does not.
const GAP: char = '\u{2002}';

const PLAIN: &str = "0123456789+−";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻";
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋";

struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    /// Up to the closing brace or the end.
    fn group(&mut self) -> String {
        let mut line = String::new();
        while self.0.next_if_eq(&'}').is_none() {
            let Some(atom) = self.atom() else { break };
            let follows_a_term = line.ends_with(|c| !" ([|⌊,".contains(c) && c != GAP);
            let is_sign = matches!(atom.as_str(), "+" | "−" | "±" | "·" | "×" | "÷");
            if is_sign && follows_a_term {
                line.extend([GAP.to_string(), atom, GAP.to_string()]);
            } else if atom.starts_with(['^', '_']) || atom.starts_with(|c| RAISED.contains(c)) {
                // The power of a function, as in cosh²x.
                line = line.trim_end_matches(' ').to_owned() + &atom;
            } else {
                // Side by side, two numbers would read as one, and a fraction would swallow a factor.
                let digits_meet = line.ends_with(|c: char| c.is_ascii_digit())
                    && atom.len() > 1
                    && atom.starts_with(|c: char| c.is_ascii_digit());
                let last_term = line.rsplit([GAP, ')']).next().unwrap_or_default();
                if (digits_meet || last_term.contains('⁄'))
                    && atom.starts_with(|c: char| c.is_alphanumeric() || c == '(')
                {
                    line.extend([GAP, '·', GAP]);
                }
                line.push_str(&atom);
            }
        }
        line.replace('⁄', "/")
    }

    fn atom(&mut self) -> Option<String> {
        while self.0.next_if(|c| c.is_whitespace()).is_some() {}
        if self.0.peek() == Some(&'}') {
            return Some(String::new());
        }
        Some(match self.0.next()? {
            '{' => match self.group() {
                decimal_comma if decimal_comma.trim_end_matches(GAP) == "," => ",".to_owned(),
                group => group,
            },
            '\\' => self.command(),
            '^' => script(&self.argument(), '^', RAISED),
            '_' => script(&self.argument(), '_', LOWERED),
            '-' => "−".to_owned(),
            '\'' => "′".to_owned(),
            '~' | '&' => GAP.to_string(),
            ',' => format!(",{GAP}"),
            relation @ ('=' | '<' | '>') => spaced(relation),
            other => other.to_string(),
        })
    }

    fn argument(&mut self) -> String {
        self.atom().unwrap_or_default()
    }

    /// An argument in text mode, where spaces count.
    fn words(&mut self) -> String {
        self.0.find(|&c| c == '{');
        let words = self.0.by_ref().take_while(|&c| c != '}');
        words
            .filter(|&c| c != '\\')
            .map(|c| if c == ' ' { GAP } else { c })
            .collect()
    }

    fn command(&mut self) -> String {
        let mut name: String =
            std::iter::from_fn(|| self.0.next_if(char::is_ascii_alphabetic)).collect();
        if name.is_empty() {
            name.extend(self.0.next());
        }
        match name.as_str() {
            "frac" | "dfrac" | "tfrac" => {
                let [top, bottom] = [self.argument(), self.argument()];
                let top = if top.contains([GAP, '/']) {
                    bracketed(&top)
                } else {
                    top
                };
                format!("{top}⁄{}", bracketed(&bottom))
            }
            "sqrt" => format!("√{}", bracketed(&self.argument())),
            "hat" | "widehat" => self.argument() + "\u{302}",
            "bar" | "overline" => self.argument() + "\u{304}",
            "text" | "textrm" | "textbf" | "textit" | "texttt" => self.words(),
            "operatorname" => format!(" {} ", self.words()),
            "mathbf" | "boldsymbol" | "mathrm" | "mathit" | "mathsf" | "mathtt" | "vec"
            | "boxed" | "underline" | "mathord" | "mathbin" | "mathrel" => self.argument(),
            "textcolor" | "color" | "phantom" | "begin" | "end" => {
                self.words();
                String::new()
            }
            "left" | "right" => Some(self.argument())
                .filter(|it| it != ".")
                .unwrap_or_default(),
            "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" | "displaystyle" | "textstyle"
            | "limits" | "!" => String::new(),
            "quad" | "qquad" | "\\" | ";" | " " | ":" => GAP.to_string(),
            "," => "\u{202f}".to_owned(),
            "bmod" | "mod" => format!("{GAP}mod{GAP}"),
            "ne" | "neq" => spaced('≠'),
            "notin" => spaced('∉'),
            "implies" => spaced('⇒'),
            "iff" => spaced('⇔'),
            "cdot" => "·".to_owned(),
            "circ" => "°".to_owned(),
            "dots" => "…".to_owned(),
            "lvert" | "rvert" => "|".to_owned(),
            _ => match get_math_symbol(&format!("\\{name}"))
                .and_then(|s| Some((s.group, s.codepoint?)))
            {
                Some((Group::Rel, symbol)) => spaced(symbol),
                Some((_, symbol)) => symbol.to_string(),
                None => format!(" {name} "),
            },
        }
    }
}

fn spaced(relation: char) -> String {
    String::from_iter([GAP, relation, GAP])
}

fn script(text: &str, sign: char, shifted: &str) -> String {
    let shift = |c| {
        PLAIN
            .chars()
            .zip(shifted.chars())
            .find(|pair| pair.0 == c)
            .map(|pair| pair.1)
    };
    match text.chars().map(shift).collect() {
        Some(digits) => digits,
        None if matches!(text, "°" | "′") => text.to_owned(),
        None if sign == '_' && text.chars().all(char::is_alphabetic) => format!("_{text}"),
        None => format!("{sign}{}", bracketed(&text.replace(GAP, ""))),
    }
}

/// In brackets, unless it is one number or one symbol.
fn bracketed(term: &str) -> String {
    let is_number = term
        .chars()
        .all(|c| c.is_ascii_digit() || ".,\u{202f}".contains(c));
    let is_symbol = term
        .chars()
        .skip(1)
        .all(|c| RAISED.contains(c) || LOWERED.contains(c));
    let inside = term
        .strip_prefix('(')
        .and_then(|rest| rest.strip_suffix(')'));
    if is_number || is_symbol || inside.is_some_and(|inside| !inside.contains(['(', ')'])) {
        term.to_owned()
    } else {
        format!("({term})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_keep_their_meaning_on_one_line() {
        for (tex, line) in [
            (
                r"{D}=\sqrt{{\Delta x}^2+{\left({-3}\right)}^2}\approx {3{,}6}",
                "D = √(Δx² + (−3)²) ≈ 3,6",
            ),
            (r"\frac{x_1+x_2}{2a}", "(x₁ + x₂)/(2a)"),
            (r"\frac{1}{2}mv^2", "1/2 · mv²"),
            (r"a\cosh\left(\frac{x-p}{a}\right)", "a cosh((x − p)/a)"),
            (r"2\cdot(x-1)\le 90^\circ", "2 · (x − 1) ≤ 90°"),
            (r"a_{n+1}=-e^{-x}\text{ if so}", "a_(n+1) = −e^(−x) if so"),
        ] {
            assert_eq!(plain_formula(tex), line);
        }
    }
}
