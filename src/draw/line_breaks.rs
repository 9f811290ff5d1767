//! Where a formula that is too wide may break.

use crate::text::tex::each_token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breaks {
    /// At a `\quad` between two statements.
    Statements,
    /// Before a relation.
    Relations,
    /// Before a plus or a minus.
    Sums,
}

impl Breaks {
    /// What to try when a piece is still too wide.
    pub fn finer(self) -> Option<Self> {
        match self {
            Self::Statements => Some(Self::Relations),
            Self::Relations => Some(Self::Sums),
            Self::Sums => None,
        }
    }

    fn before(self, token: &str) -> bool {
        match self {
            Self::Statements => matches!(token, r"\quad" | r"\qquad"),
            Self::Relations => matches!(
                token,
                "=" | "<"
                    | ">"
                    | r"\approx"
                    | r"\le"
                    | r"\ge"
                    | r"\leq"
                    | r"\geq"
                    | r"\ne"
                    | r"\neq"
                    | r"\to"
                    | r"\Rightarrow"
                    | r"\implies"
                    | r"\iff"
            ),
            Self::Sums => matches!(token, "+" | "-" | r"\pm"),
        }
    }

    /// The pieces, each valid TeX by itself.
    pub fn split(self, source: &str) -> Vec<String> {
        let mut pieces = Vec::new();
        let (mut depth, mut previous) = (0_i32, "");
        let (mut opening, mut start, mut end) = ("", 0, 0);
        for token in each_token(source) {
            let at = end;
            end += token.len();
            if depth == 0 && self.before(token) {
                let is_operand = matches!(previous, "" | "^" | "_" | r"\not" | "(");
                let is_sign = self == Self::Sums && Self::Relations.before(previous);
                if !is_operand && !is_sign {
                    pieces.push([opening, &source[start..at]].concat());
                    if self == Self::Statements {
                        start = end;
                        continue;
                    }
                    // The empty group keeps the space that the sign had on its left.
                    (opening, start) = ("{}", at);
                }
            }
            match token {
                "{" | r"\left" | r"\begin" => depth += 1,
                "}" | r"\right" | r"\end" => depth -= 1,
                _ => {}
            }
            if token != " " {
                previous = token;
            }
        }
        pieces.push([opening, &source[start..]].concat());
        pieces
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn breaks_only_outside_groups() {
        assert_eq!(
            Breaks::Relations.split(r"a=\left(b=c\right)\approx \frac{d=e}{2}"),
            ["a", r"{}=\left(b=c\right)", r"{}\approx \frac{d=e}{2}"]
        );
        assert_eq!(Breaks::Statements.split(r"a=1\quad b"), ["a=1", " b"]);
    }

    #[test]
    fn a_sign_is_not_a_sum() {
        assert_eq!(Breaks::Sums.split("{}= -a+x^-1"), ["{}= -a", "{}+x^-1"]);
    }
}
