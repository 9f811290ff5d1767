//! Formulas as they are read aloud.

use ratex_parser::ParseNode;

use crate::scene::{Phrase, Span};
use crate::text::{Lang, Message};

/// The text with each formula in words.
pub fn spoken(spans: &[Span], lang: Lang) -> String {
    Span::join(spans, |tex| match ratex_parser::parse(&tex.plain) {
        Ok(nodes) => Speaker(lang).all(&nodes),
        Err(_) => tex.plain.clone(),
    })
}

pub fn spoken_phrase(phrase: &Phrase, lang: Lang) -> String {
    spoken(&phrase.spans(lang), lang)
}

struct Speaker(Lang);

impl Speaker {
    fn all(&self, nodes: &[ParseNode]) -> String {
        let mut said = String::new();
        let mut in_number = false;
        for node in nodes {
            // `3{,}14` has its decimal comma in a group.
            let is_digit = matches!(node, ParseNode::TextOrd { text, .. } if is_numeric(text));
            let is_mark = matches!(node, ParseNode::OrdGroup { body, .. }
                if matches!(&body[..], [ParseNode::Atom { text, .. }] if text == ","));
            let words = self.node(node);
            let continues = in_number
                && (is_mark || words.starts_with(|c: char| c.is_ascii_digit()) || is_digit);
            if !continues && !said.is_empty() && !words.is_empty() {
                said.push(' ');
            }
            said.push_str(&words);
            in_number = is_digit || is_mark;
        }
        said
    }

    fn node(&self, node: &ParseNode) -> String {
        use ParseNode as N;
        match node {
            N::Atom { text, .. } | N::MathOrd { text, .. } | N::TextOrd { text, .. } => {
                self.symbol(text)
            }
            N::Op {
                name: Some(name), ..
            } => self.symbol(name),
            N::DelimSizing { delim, .. } => self.symbol(delim),
            N::OperatorName { body, .. } => self.symbol(&format!(r"\{}", letters(body))),
            N::Text { body, .. } => match letters(body).trim() {
                "?" => self.symbol("?"),
                words => words.to_owned(),
            },
            N::Font { font, body, .. } if font == "mathrm" => letters(std::slice::from_ref(body)),
            N::OrdGroup { body, .. }
            | N::Color { body, .. }
            | N::Styling { body, .. }
            | N::Sizing { body, .. }
            | N::MClass { body, .. }
            | N::HBox { body, .. }
            | N::Pmb { body, .. }
            | N::Op {
                body: Some(body), ..
            }
            | N::HtmlMathMl { mathml: body, .. }
            | N::MathChoice { text: body, .. } => self.all(body),
            N::Font { body, .. }
            | N::Overline { body, .. }
            | N::Underline { body, .. }
            | N::Enclose { body, .. }
            | N::Accent { base: body, .. }
            | N::HorizBrace { base: body, .. } => self.node(body),
            N::SupSub { base, sup, sub, .. } => {
                self.scripts(base.as_deref(), sub.as_deref(), sup.as_deref())
            }
            N::GenFrac { numer, denom, .. } => {
                let (top, bottom) = (self.node(numer), self.node(denom));
                let is_short = !top.contains(' ') && !bottom.contains(' ');
                let key = if is_short {
                    "speech-over"
                } else {
                    "speech-fraction"
                };
                Message::new(key)
                    .with("top", top)
                    .with("bottom", bottom)
                    .text(self.0)
            }
            N::Sqrt { body, .. } => self.around("speech-root", self.node(body)),
            N::LeftRight { body, left, .. } if left.contains('|') || left.contains("vert") => {
                self.around("speech-absolute", self.all(body))
            }
            N::LeftRight {
                body, left, right, ..
            } => {
                let side = |delimiter: &str| self.symbol(delimiter.trim_matches('.'));
                [side(left), self.all(body), side(right)]
                    .join(" ")
                    .trim()
                    .to_owned()
            }
            N::Array { body, .. } => {
                let rows: Vec<_> = body.iter().map(|row| self.all(row)).collect();
                rows.join("; ")
            }
            _ => String::new(),
        }
    }

    fn scripts(
        &self,
        base: Option<&ParseNode>,
        sub: Option<&ParseNode>,
        sup: Option<&ParseNode>,
    ) -> String {
        let mut parts: Vec<_> = base.map(|base| self.node(base)).into_iter().collect();
        parts.extend(sub.map(|sub| self.around("speech-subscript", self.node(sub))));
        parts.extend(sup.map(|sup| {
            match self.node(sup) {
                power if power == "2" => self.0.text("speech-squared"),
                power if power == "3" => self.0.text("speech-cubed"),
                mark if [r"\circ", r"\prime"]
                    .iter()
                    .any(|it| mark.starts_with(&self.symbol(it))) =>
                {
                    mark
                }
                power if power.contains(' ') => self.around("speech-long-power", power),
                power => self.around("speech-power", power),
            }
        }));
        parts.join(" ").trim().to_owned()
    }

    fn around(&self, key: &'static str, inside: String) -> String {
        Message::new(key).with("inside", inside).text(self.0)
    }

    /// A command with no words of its own, such as a Greek letter, is read by its name.
    fn symbol(&self, text: &str) -> String {
        let name = match text {
            "=" => "equals",
            "+" => "plus",
            "-" => "minus",
            "<" => "lt",
            ">" => "gt",
            "/" => "div",
            "%" | r"\%" => "percent",
            "!" => "factorial",
            "?" => "unknown",
            "|" | r"\lvert" | r"\rvert" => "vert",
            "(" | "[" | r"\{" => "open",
            ")" | "]" | r"\}" => "close",
            "≠" | r"\neq" => "ne",
            r"\leq" => "le",
            r"\geq" => "ge",
            r"\cdot" => "times",
            r"\rightarrow" | r"\longrightarrow" | r"\mapsto" => "to",
            r"\Rightarrow" | r"\Longrightarrow" => "implies",
            r"\ldots" | r"\cdots" | r"\@cdots" => "dots",
            _ => match text.strip_prefix('\\') {
                Some(name) => name,
                None => return text.to_owned(),
            },
        };
        let words = self.0.optional_text(&format!("speech-symbol.{name}"));
        words.unwrap_or_else(|| name.to_owned())
    }
}

fn is_numeric(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_digit() || c == '.')
}

/// Letters that spell words rather than a product.
fn letters(nodes: &[ParseNode]) -> String {
    use ParseNode as N;
    let letter = |node: &N| match node {
        N::Atom { text, .. } | N::MathOrd { text, .. } | N::TextOrd { text, .. } => {
            text.trim_start_matches('\\').to_owned()
        }
        N::OrdGroup { body, .. } | N::Text { body, .. } => letters(body),
        N::Accent { base, .. } => letters(std::slice::from_ref(base)),
        _ => " ".to_owned(),
    };
    nodes.iter().map(letter).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Tex;

    fn say(source: &str, lang: Lang) -> String {
        spoken(&[Span::Math(Tex::literal(source))], lang)
    }

    #[test]
    fn reads_structure_in_words() {
        assert_eq!(
            say(r"D \approx \sqrt{x_1^2 + 12.5}", Lang::English),
            "D is about the square root of x sub 1 squared plus 12.5, end of root,"
        );
        assert_eq!(
            say(r"\frac{h}{2} = \text{?}", Lang::English),
            "h over 2 equals what"
        );
        assert_eq!(say(r"30^\circ", Lang::English), "30 degrees");
    }

    #[test]
    fn reads_spanish_with_its_decimal_comma() {
        assert_eq!(
            say(r"\cosh 3{,}14 \le a", Lang::Spanish),
            "coseno hiperbólico de 3,14 es menor o igual que a"
        );
    }
}
