//! Works out typed sums, exactly where that is possible.

use super::{
    Lang, Message,
    reading_tokens::{self, Lexeme, Token, misplaced},
};
use crate::math::Exact;

/// Enough to write out any double in full.
const MAX_LENGTH: usize = 400;
const MAX_DEPTH: usize = 40;

/// Where text comes from, which decides whether `1,000` or `1.000` is the ambiguous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// Files and the command line, the same in every language.
    File,
    Field(Lang),
}

/// What `°` and `h:mm` convert to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Unit {
    #[default]
    Plain,
    Hours,
    Degrees,
    Radians,
    Turns,
}

pub(super) struct Reading {
    pub value: Value,
    /// Gives the same value with [`Notation::File`] and [`Unit::Plain`].
    pub text: String,
    /// Whether a time or a degree sign had to be spelled out in `text`.
    pub converted: bool,
}

pub(super) fn read(text: &str, notation: Notation, unit: Unit) -> Result<Reading, Message> {
    let too_long = || Message::new("number-too-long").with("limit", MAX_LENGTH);
    if text.trim().chars().nth(MAX_LENGTH).is_some() {
        return Err(too_long());
    }
    let lexemes = reading_tokens::split(text, notation, unit)?;
    if lexemes.is_empty() {
        return Err(Message::new("number-empty"));
    }
    let mut parser = Parser {
        rest: &lexemes,
        unit,
        depth: 0,
    };
    let value = parser.sum()?;
    if let Some(extra) = parser.rest.first() {
        return Err(misplaced(extra.typed));
    }
    let text: String = lexemes.iter().map(|lexeme| &*lexeme.saved).collect();
    if text.chars().count() > MAX_LENGTH {
        return Err(too_long());
    }
    Ok(Reading {
        value,
        text,
        converted: (lexemes.iter())
            .any(|lexeme| matches!(lexeme.token, Token::Degrees | Token::Time { .. })),
    })
}

struct Parser<'a> {
    rest: &'a [Lexeme<'a>],
    unit: Unit,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<&'a Token> {
        self.rest.first().map(|lexeme| &lexeme.token)
    }

    fn take(&mut self, token: &Token) -> bool {
        let found = self.peek() == Some(token);
        if found {
            self.rest = &self.rest[1..];
        }
        found
    }

    fn nested(&mut self, rule: fn(&mut Self) -> Outcome) -> Outcome {
        if self.depth == MAX_DEPTH {
            return Err(Message::new("number-too-deep"));
        }
        self.depth += 1;
        let value = rule(self);
        self.depth -= 1;
        value
    }

    fn sum(&mut self) -> Outcome {
        let mut total = self.product()?;
        loop {
            total = if self.take(&Token::Plus) {
                total.plus(&self.product()?)?
            } else if self.take(&Token::Minus) {
                total.plus(&self.product()?.negated())?
            } else {
                return Ok(total);
            };
        }
    }

    /// A degree sign covers the whole product before it, so that `360/7°` is an angle.
    fn product(&mut self) -> Outcome {
        let mut total = self.signed()?;
        let mut has_degrees = false;
        loop {
            total = if self.take(&Token::Times) {
                total.times(&self.signed()?)?
            } else if self.take(&Token::Over) {
                let divisor = self.signed()?;
                if self.at_unwritten_times() {
                    return Err(Message::new("number-ambiguous-division"));
                }
                total.over(&divisor)?
            } else if !has_degrees && self.take(&Token::Degrees) {
                has_degrees = true;
                if self.at_unwritten_times() {
                    return Err(misplaced(self.rest[0].typed));
                }
                total.degrees_in(self.unit)?
            } else if self.at_unwritten_times() {
                total.times(&self.power()?)?
            } else {
                return Ok(total);
            };
        }
    }

    fn at_unwritten_times(&self) -> bool {
        matches!(self.peek(), Some(Token::Pi | Token::Root | Token::Open))
    }

    fn signed(&mut self) -> Outcome {
        if self.take(&Token::Minus) {
            Ok(self.nested(Self::signed)?.negated())
        } else if self.take(&Token::Plus) {
            self.nested(Self::signed)
        } else {
            self.power()
        }
    }

    fn power(&mut self) -> Outcome {
        let base = self.atom()?;
        if self.take(&Token::Power) {
            base.to_the(&self.nested(Self::signed)?)
        } else if let Some(&Token::Superscript(exponent)) = self.peek() {
            self.rest = &self.rest[1..];
            base.to_the(&Value::whole(exponent.into()))
        } else {
            Ok(base)
        }
    }

    fn atom(&mut self) -> Outcome {
        let (first, rest) =
            (self.rest.split_first()).ok_or_else(|| Message::new("number-unfinished"))?;
        self.rest = rest;
        match &first.token {
            Token::Decimal(mantissa, exponent) => Exact::from_digits(mantissa, *exponent)
                .map(Value::Exact)
                .ok_or_else(|| out_of_reach(*exponent > 0)),
            Token::Time { seconds } => Value::whole(*seconds).over(&Value::whole(3600)),
            Token::Pi => Ok(Value::Exact(Exact::pi())),
            Token::Root => self.nested(Self::atom)?.root(),
            Token::Open => {
                let inside = self.nested(Self::sum)?;
                match (self.take(&Token::Close), self.rest.first()) {
                    (true, _) => Ok(inside),
                    (false, Some(extra)) => Err(misplaced(extra.typed)),
                    (false, None) => Err(Message::new("number-unclosed")),
                }
            }
            _ => Err(misplaced(first.typed)),
        }
    }
}

pub(super) enum Value {
    Exact(Exact),
    Rounded(f64),
}

type Outcome = Result<Value, Message>;

fn out_of_reach(large: bool) -> Message {
    Message::new(if large {
        "number-too-large"
    } else {
        "number-too-small"
    })
}

impl Value {
    fn whole(number: i64) -> Self {
        Self::Exact(Exact::from(number))
    }

    fn exact(&self) -> Option<&Exact> {
        match self {
            Self::Exact(exact) => Some(exact),
            Self::Rounded(_) => None,
        }
    }

    fn is_zero(&self) -> bool {
        match self {
            Self::Exact(exact) => exact.is_zero(),
            Self::Rounded(value) => *value == 0.0,
        }
    }

    pub(super) fn to_f64(&self) -> Result<f64, Message> {
        let value = match self {
            Self::Exact(exact) => exact.to_f64(),
            Self::Rounded(value) => value + 0.0,
        };
        Self::rounded(value, self.is_zero()).map(|_| value)
    }

    fn rounded(value: f64, may_be_zero: bool) -> Outcome {
        if value.is_nan() {
            Err(Message::new("number-not-real"))
        } else if value.is_infinite() || (value == 0.0 && !may_be_zero) {
            Err(out_of_reach(value.is_infinite()))
        } else {
            Ok(Self::Rounded(value))
        }
    }

    /// Exactly if the result can be held, and otherwise in doubles.
    fn combine(
        &self,
        other: &Self,
        exactly: fn(&Exact, &Exact) -> Option<Exact>,
        roughly: fn(f64, f64) -> f64,
        may_be_zero: bool,
    ) -> Outcome {
        match (self.exact().zip(other.exact())).and_then(|(a, b)| exactly(a, b)) {
            Some(exact) => Ok(Self::Exact(exact)),
            None => Self::rounded(roughly(self.to_f64()?, other.to_f64()?), may_be_zero),
        }
    }

    fn negated(self) -> Self {
        match self {
            Self::Exact(exact) => Self::Exact(-exact),
            Self::Rounded(value) => Self::Rounded(-value),
        }
    }

    fn plus(&self, other: &Self) -> Outcome {
        self.combine(other, Exact::checked_add, |a, b| a + b, true)
    }

    fn times(&self, other: &Self) -> Outcome {
        let may_be_zero = self.is_zero() || other.is_zero();
        self.combine(other, Exact::checked_mul, |a, b| a * b, may_be_zero)
    }

    fn over(&self, other: &Self) -> Outcome {
        if other.is_zero() {
            return Err(Message::new("number-division-by-zero"));
        }
        self.combine(other, Exact::checked_div, |a, b| a / b, self.is_zero())
    }

    fn to_the(&self, exponent: &Self) -> Outcome {
        if self.is_zero() && exponent.to_f64()? < 0.0 {
            return Err(Message::new("number-division-by-zero"));
        }
        let exactly = |base: &Exact, exponent: &Exact| {
            if let Some(whole) = exponent.to_i64() {
                return base.checked_pow(whole.try_into().ok()?);
            }
            let halves = exponent.checked_add(exponent)?.to_i64()?;
            base.checked_sqrt()?.checked_pow(halves.try_into().ok()?)
        };
        self.combine(exponent, exactly, f64::powf, self.is_zero())
    }

    fn root(&self) -> Outcome {
        match self.exact().and_then(Exact::checked_sqrt) {
            Some(exact) => Ok(Self::Exact(exact)),
            None => Self::rounded(self.to_f64()?.sqrt(), true),
        }
    }

    fn degrees_in(self, unit: Unit) -> Outcome {
        match unit {
            Unit::Radians => (self.times(&Self::Exact(Exact::pi()))?).over(&Self::whole(180)),
            Unit::Turns => self.over(&Self::whole(360)),
            Unit::Plain | Unit::Hours | Unit::Degrees => Ok(self),
        }
    }
}
