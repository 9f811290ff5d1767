//! Questions.

use super::Prose;
use super::condition::Condition;
use super::expression::Expression;
use super::marking::Key;
use super::reference::Results;
use super::tolerance::Tolerance;
use crate::math::Exact;
use crate::scene::Values;
use crate::text::{Lang, Message, Numeral, Unit};

#[derive(Clone, Debug)]
pub struct Question {
    pub ask: Prose,
    /// It may be empty, as may the explanation and a wrong option's reply.
    pub hint: Prose,
    pub explanation: Prose,
    pub task: Task,
    /// Whether it is asked only to make the learner think: any answer reveals it, and none is marked.
    pub is_guess: bool,
    pub(super) line: usize,
}

#[derive(Clone, Debug)]
pub enum Task {
    Predict(Prediction),
    /// The options, of which exactly one is right.
    Choose(Vec<(Prose, Reply)>),
    Reach(Goal),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Right,
    Wrong(Prose),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prediction {
    pub(super) answer: Expression,
    pub(super) tolerance: Option<Tolerance>,
    /// How many are asked for, which then gives the tolerance.
    pub(super) decimals: Option<usize>,
    pub slips: Vec<Slip>,
    /// Whether it has a `skill:` line.
    pub(super) is_skill: bool,
    /// What `°` and `h:mm` convert to.
    pub unit: Unit,
    /// Written after the field. If it is a unit, an answer in another of its kind is converted.
    pub suffix: String,
    /// Kept from the lesson's check, since working it out can take seconds.
    pub(super) checked: Option<Key>,
}

/// A usual mistake, known by the number that it gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub name: String,
    pub(super) leads_to: Expression,
    pub reply: Prose,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    pub(super) conditions: Vec<Condition>,
    /// The step's values, changed so that the goal is met.
    pub solution: Values,
}

impl Prediction {
    /// The scene's result, if the answer is just that.
    pub fn result_name(&self) -> Option<String> {
        self.answer.as_result().map(ToString::to_string)
    }

    /// The answer with its unit, as a sentence gives it.
    pub fn written(&self, answer: f64, lang: Lang) -> String {
        let (numeral, suffix) = (self.numeral(answer), &self.suffix);
        let about = if numeral.is_rounded() {
            "≈\u{a0}"
        } else {
            ""
        };
        let is_close = suffix.is_empty() || suffix.starts_with('°');
        let space = if is_close { "" } else { "\u{a0}" };
        format!("{about}{}{space}{suffix}", numeral.plain(lang))
    }

    /// The answer as it is shown: short, but with enough digits to be marked right itself.
    pub fn numeral(&self, answer: f64) -> Numeral {
        if let Some(angle) = as_part_of_pi(answer).filter(|_| self.unit == Unit::Radians) {
            return Numeral::exact(&angle);
        }
        // An answer with a unit of its own, such as days, is a count and not a place on the dial.
        match self.unit {
            Unit::TimeOfDay if self.suffix.is_empty() && (0.0..24.0).contains(&answer) => {
                return Numeral::time_of_day(answer);
            }
            Unit::Weekday if self.suffix.is_empty() && (0.0..7.0).contains(&answer) => {
                return Numeral::weekday(answer);
            }
            _ => {}
        }
        if let Some(decimals) = self.decimals {
            return Numeral::fixed(answer, decimals);
        }
        let is_enough = |digits: &usize| {
            let rounded = format!("{answer:.*e}", digits - 1).parse();
            rounded.is_ok_and(|rounded| self.accepts(rounded, answer))
        };
        let short = Numeral::short(answer);
        match (4..=17).find(is_enough) {
            Some(digits) if digits > 4 && short.is_rounded() => {
                Numeral::significant(answer, digits)
            }
            _ => short,
        }
    }
}

/// The angle as so many twelfths of π, if it is that to the last digit.
fn as_part_of_pi(angle: f64) -> Option<Exact> {
    let twelfths = (angle / std::f64::consts::PI * 12.0).round();
    let exact = Exact::ratio(twelfths as i64, 12)?.checked_mul(&Exact::pi())?;
    (twelfths.abs() < 1000.0 && exact.to_f64() == angle).then_some(exact)
}

impl Goal {
    /// Refuses one that is met at the start, or is not by its solution, given the results of each.
    pub(super) fn check(
        &self,
        start: &Values,
        at_start: &Results,
        solved: &Results,
    ) -> Result<(), Message> {
        if self.is_met(start, at_start) {
            Err(Message::new("lesson-goal-met"))
        } else if self.is_met(&self.solution, solved) {
            Ok(())
        } else {
            Err(Message::new("lesson-goal-missed"))
        }
    }

    pub fn is_met(&self, values: &Values, results: &Results) -> bool {
        self.conditions
            .iter()
            .all(|condition| condition.holds(values, results))
    }
}

impl Task {
    /// What is asked, without its words: the same in every translation.
    pub fn outline(&self) -> String {
        match self {
            Self::Predict(prediction) => {
                format!("predict {} {:?}", prediction.answer, prediction.tolerance)
            }
            Self::Choose(options) => {
                let right = options.iter().position(|(_, reply)| *reply == Reply::Right);
                format!("choose {right:?} of {}", options.len())
            }
            Self::Reach(goal) => {
                let conditions: Vec<_> = goal.conditions.iter().map(Condition::to_string).collect();
                format!("reach {}", conditions.join(", "))
            }
        }
    }
}
