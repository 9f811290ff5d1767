//! Splits typed text into tokens, settling all that depends on the language or the unit.

use super::{
    Lang, Message,
    reading::{Notation, Unit},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// Digits with a decimal point, and a power of ten.
    Decimal(String, i32),
    Time {
        seconds: i64,
    },
    Superscript(i32),
    Pi,
    Root,
    Degrees,
    Plus,
    Minus,
    Times,
    Over,
    Power,
    Open,
    Close,
}

pub(super) struct Lexeme<'a> {
    pub token: Token,
    pub typed: &'a str,
    /// The same, as a file holds it.
    pub saved: String,
}

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '‐'];

/// Every spelling of each sign and word, the saved one first. `**` must come before `*`.
const SPELLINGS: [(&[&str], Token); 11] = [
    (&["pi", "π"], Token::Pi),
    (&["sqrt", "raíz", "raiz"], Token::Root),
    (&["√"], Token::Root),
    // Spanish keyboards have the ordinal sign and no degree sign.
    (&["°", "º", "˚"], Token::Degrees),
    (&["+"], Token::Plus),
    (&["-", "−", "–", "‐"], Token::Minus),
    (&["^", "**"], Token::Power),
    (&["*", "×", "·", "⋅"], Token::Times),
    (&["/", "÷", "⁄"], Token::Over),
    (&["("], Token::Open),
    (&[")"], Token::Close),
];

pub(super) fn split(
    text: &str,
    notation: Notation,
    unit: Unit,
) -> Result<Vec<Lexeme<'_>>, Message> {
    let mut lexemes = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let lexeme = if first.is_ascii_digit() || is_mark(first) {
            number(rest, notation, unit)?
        } else if first == '⁻' || SUPERSCRIPTS.contains(&first) {
            superscript(rest)?
        } else {
            sign_or_word(rest, unit).ok_or_else(|| unknown(rest, first))?
        };
        rest = rest[lexeme.typed.len()..].trim_start();
        lexemes.push(lexeme);
    }
    Ok(lexemes)
}

fn is_mark(c: char) -> bool {
    matches!(c, '.' | ',')
}

fn leading(text: &str, belongs: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !belongs(c)).unwrap_or(text.len())]
}

fn digits(text: &str) -> &str {
    leading(text, |c| c.is_ascii_digit())
}

fn sign_or_word(rest: &str, unit: Unit) -> Option<Lexeme<'_>> {
    SPELLINGS.into_iter().find_map(|(spellings, token)| {
        let typed = spellings.iter().find_map(|spelling| {
            rest.get(..spelling.len())
                .filter(|start| start.eq_ignore_ascii_case(spelling))
        })?;
        let in_a_longer_word = typed.is_ascii()
            && token == Token::Pi
            && rest[typed.len()..].starts_with(|c: char| c.is_ascii_alphabetic())
            && sign_or_word(&rest[typed.len()..], unit).is_none();
        let saved = match (&token, unit) {
            (Token::Degrees, Unit::Radians) => "*pi/180",
            (Token::Degrees, Unit::Turns) => "/360",
            (Token::Degrees, _) => "*1",
            _ => spellings[0],
        };
        (!in_a_longer_word).then(|| Lexeme {
            token,
            typed,
            saved: saved.to_owned(),
        })
    })
}

fn unknown(rest: &str, first: char) -> Message {
    let word = match leading(rest, char::is_alphabetic) {
        "" => first.escape_debug().to_string(),
        word => word.chars().take(24).collect(),
    };
    match word.to_lowercase().as_str() {
        "∞" | "inf" | "infinity" | "infinito" | "nan" => Message::new("number-not-finite"),
        _ => Message::new("number-unknown"),
    }
    .with("text", word)
}

fn superscript(rest: &str) -> Result<Lexeme<'_>, Message> {
    let typed = leading(rest, |c| c == '⁻' || SUPERSCRIPTS.contains(&c));
    let lowered: String = (typed.chars())
        .map(|c| SUPERSCRIPTS.iter().position(|&digit| digit == c))
        .map(|digit| digit.map_or('-', |digit| char::from(b'0' + digit as u8)))
        .collect();
    let exponent = (lowered.parse()).map_err(|_| misplaced(typed))?;
    Ok(Lexeme {
        token: Token::Superscript(exponent),
        typed,
        saved: typed.to_owned(),
    })
}

pub(super) fn misplaced(typed: &str) -> Message {
    Message::new("number-misplaced").with("text", typed)
}

fn number(rest: &str, notation: Notation, unit: Unit) -> Result<Lexeme<'_>, Message> {
    if rest[digits(rest).len()..].starts_with(':') {
        return time(leading(rest, |c| c.is_ascii_digit() || c == ':'), unit);
    }
    let grouped = spaced_thousands(rest);
    let end = grouped + leading(&rest[grouped..], |c| c.is_ascii_digit() || is_mark(c)).len();
    let written = &rest[..end];
    let (exponent_length, exponent) = exponent(&rest[end..]).unwrap_or((0, 0));
    check_marks(written, notation, exponent_length > 0)?;
    let mantissa = written.replace(char::is_whitespace, "").replace(',', ".");
    Ok(Lexeme {
        saved: match exponent_length {
            0 => mantissa.clone(),
            _ => format!("{mantissa}e{exponent}"),
        },
        token: Token::Decimal(mantissa, exponent),
        typed: &rest[..end + exponent_length],
    })
}

/// The length of a leading `16 777 216`.
fn spaced_thousands(text: &str) -> usize {
    let mut end = digits(text).len();
    if (1..=3).contains(&end) && !text.starts_with('0') {
        while let Some(after) = text[end..].strip_prefix(char::is_whitespace)
            && digits(after).len() == 3
        {
            end = text.len() - after.len() + 3;
        }
    }
    end
}

/// The length and value of a leading `e-3`.
fn exponent(text: &str) -> Option<(usize, i32)> {
    let signed = text.strip_prefix(['e', 'E'])?;
    let (sign, unsigned) = match signed.strip_prefix(MINUS_SIGNS) {
        Some(unsigned) => (-1, unsigned),
        None => (1, signed.strip_prefix('+').unwrap_or(signed)),
    };
    let size = Some(digits(unsigned)).filter(|size| !size.is_empty())?;
    let length = text.len() - unsigned.len() + size.len();
    Some((length, sign * size.parse().unwrap_or(i32::MAX)))
}

fn check_marks(written: &str, notation: Notation, has_exponent: bool) -> Result<(), Message> {
    let (decimal_mark, thousands_mark) = match notation {
        Notation::Field(Lang::Spanish) => (",", '.'),
        Notation::Field(Lang::English) | Notation::File => (".", ','),
    };
    if written.matches(is_mark).count() > 1 {
        return Err(Message::new("number-many-marks").with("text", written));
    }
    if !written.contains(|c: char| c.is_ascii_digit()) {
        return Err(misplaced(written));
    }
    match written.split_once(thousands_mark) {
        Some((whole, fraction))
            if (1..=3).contains(&whole.len())
                && !whole.starts_with('0')
                && fraction.len() == 3
                && !has_exponent =>
        {
            Err(Message::new("number-ambiguous-mark")
                .with("text", written)
                .with("whole", format!("{whole}{fraction}"))
                .with("decimal", format!("{whole}{decimal_mark}{fraction}")))
        }
        _ => Ok(()),
    }
}

fn time(typed: &str, unit: Unit) -> Result<Lexeme<'_>, Message> {
    if !matches!(unit, Unit::Plain | Unit::Hours) {
        return Err(Message::new("number-time-as-angle").with("text", typed));
    }
    let seconds =
        seconds(typed).ok_or_else(|| Message::new("number-bad-time").with("text", typed))?;
    Ok(Lexeme {
        token: Token::Time { seconds },
        typed,
        saved: format!("({seconds}/3600)"),
    })
}

fn seconds(time: &str) -> Option<i64> {
    let sixtieths = |part: &str| (part.parse::<i64>().ok()).filter(|&n| part.len() == 2 && n < 60);
    let (hours, rest) = time.split_once(':')?;
    let (minutes, seconds) = rest.split_once(':').unwrap_or((rest, "00"));
    Some(
        i64::from(hours.parse::<u32>().ok()?) * 3600
            + sixtieths(minutes)? * 60
            + sixtieths(seconds)?,
    )
}
