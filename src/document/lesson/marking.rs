//! Marking a number: right, a known slip, or just wrong.

use super::reference::Results;
use super::tolerance::Tolerance;
use super::{Passage, Prediction};
use crate::scene::{Cache, Setup, Span, Values};
use crate::text::{Lang, Message, Notation, Number, Numeral, Unit, names_half_of_day};

/// A prediction's answer, and where each of its slips leads if it leads anywhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    pub answer: f64,
    pub slips: Vec<Option<f64>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    /// With the place of the slip that gives that number.
    Wrong(Option<usize>),
    /// It is no number, or could be more than one.
    Unreadable(Message),
}

impl Prediction {
    /// From what the scene computes for the step's own setup, if the answer is a number.
    pub fn key(&self, setup: &Setup) -> Option<Key> {
        self.checked.clone().or_else(|| {
            let results = setup.page(&mut Cache::default()).results;
            self.key_from(&setup.values, &results).ok()
        })
    }

    /// Without working anything out.
    pub fn checked_answer(&self) -> Option<f64> {
        self.checked.as_ref().map(|key| key.answer)
    }

    pub fn answer(&self, setup: &Setup) -> Option<f64> {
        self.key(setup).map(|key| key.answer)
    }

    pub(super) fn key_from(&self, values: &Values, results: &Results) -> Result<Key, Message> {
        let slips = self
            .slips
            .iter()
            .map(|slip| slip.leads_to.value(values, results));
        Ok(Key {
            answer: self.answer.value(values, results)?.value(),
            slips: slips.map(|it| Some(it.ok()?.value())).collect(),
        })
    }

    pub fn mark(&self, typed: &str, notation: Notation, key: &Key) -> Verdict {
        let guess = match self.read(typed, notation) {
            Ok(guess) if self.accepts(guess, key.answer) => return Verdict::Right,
            Ok(guess) => guess,
            Err(cause) => return Verdict::Unreadable(cause),
        };
        let is_it = |slip: &Option<f64>| slip.is_some_and(|it| self.is_near(guess, it));
        Verdict::Wrong(key.slips.iter().position(is_it))
    }

    /// It must be one number, with or without the question's unit.
    pub(super) fn read(&self, typed: &str, notation: Notation) -> Result<f64, Message> {
        let number = Number::read_labelled(typed, notation, self.unit, &self.suffix)?;
        let is_bare = !names_half_of_day(typed, notation) && !typed.trim().starts_with('0');
        if self.is_time_of_day() && is_bare && (1.0..13.0).contains(&number.value()) {
            return Err(Message::new("lesson-which-half").with("text", typed.trim()));
        }
        Ok(number.value())
    }

    pub fn accepts(&self, guess: f64, answer: f64) -> bool {
        let usual = || Tolerance::usual_for(answer);
        self.tolerance.unwrap_or_else(usual).admits(guess, answer)
    }

    /// A slip's number may be one that nobody types in full, where the right answer is exact.
    fn is_near(&self, guess: f64, slip: f64) -> bool {
        self.accepts(guess, slip) || Tolerance::usual_for(slip).admits(guess, slip)
    }

    fn is_time_of_day(&self) -> bool {
        self.unit == Unit::TimeOfDay && self.suffix.is_empty()
    }

    /// Refuses numbers with which a slip, even rounded as asked, would pass as right.
    pub(super) fn check_slips(&self, key: &Key) -> Result<(), Message> {
        let passes = |slip: f64| self.accepts(slip.midpoint(key.answer), key.answer);
        let mut slips = self.slips.iter().zip(&key.slips);
        match slips.find(|(_, number)| number.is_some_and(passes)) {
            Some((slip, _)) => {
                Err(Message::new("lesson-slip-passes").with("name", slip.name.as_str()))
            }
            None => Ok(()),
        }
    }

    /// Decides how near an answer to drawn numbers must be, and gives the sentence that says so.
    pub(super) fn settle_precision(&mut self, answer: f64, lang: Lang) -> Result<Passage, Message> {
        if self.tolerance.is_none() && self.numeral(answer).is_rounded() {
            if self.is_skill {
                return Err(Message::new("skill-inexact"));
            }
            self.tolerance = Some(Tolerance::USUAL);
        }
        let wanted = match (
            self.decimals,
            *self.tolerance.get_or_insert(Tolerance::Noise),
        ) {
            (Some(count), _) => Message::new("precision-decimals").with("count", count),
            (_, Tolerance::Absolute(size)) => within(size, &self.suffix, lang),
            (_, Tolerance::Relative(share)) => within(100.0 * share, "%", lang),
            (_, Tolerance::Noise) => Message::new(match self.unit {
                _ if self.is_time_of_day() => "precision-time",
                Unit::Weekday if self.suffix.is_empty() => "precision-weekday",
                _ => "precision-exact",
            }),
        };
        Ok(Passage::Paragraph(vec![Span::Emphasis(wanted.text(lang))]))
    }
}

fn within(size: f64, unit: &str, lang: Lang) -> Message {
    let size = format!("{}\u{a0}{unit}", Numeral::short(size).plain(lang));
    Message::new("precision-within").with("size", size.trim_end())
}
