//! Which of a step's values are drawn anew for each student, and the blanks that show them.

use super::Draft;
use crate::document::lesson::expression::words;
use crate::scene::{Kind, NumberKind, Param, Stride, Value, Values, round_step, round_to};
use crate::text::{Lang, Notation, Number, Unit};

/// How many steps a proposed range takes to either side of the present value.
const REACH: f64 = 4.0;

/// From, to and by, as a file has them.
#[derive(Clone, Debug, PartialEq)]
pub struct Spread(pub [String; 3]);

#[derive(Clone, Debug, PartialEq)]
pub enum Varies {
    No,
    Over(Spread),
    /// In a way that only the file can say.
    Otherwise,
}

impl Spread {
    /// Round numbers near `value` and of its sign, which its control can take.
    pub fn around(value: f64, kind: &NumberKind, values: &Values) -> Self {
        let slider = kind.slider_for(values, Some(value));
        let size = if value == 0.0 {
            (slider.max - slider.min) / 2.0
        } else {
            value.abs()
        };
        let least = match slider.stride {
            Stride::Over(parts) => 1.0 / f64::from(if parts.is_multiple_of(4) { 4 } else { 1_u32 }),
            stride => stride.size_at(value),
        };
        let is_count = value.fract() == 0.0 && size >= REACH;
        let mut by =
            round_step(size / 5.0 / REACH)
                .max(least)
                .max(if is_count { 1.0 } else { 0.0 });
        if let Some(whole) = kind.multiple_of {
            by = round_to(by, whole.into()).max(whole.into());
        }
        if matches!(slider.stride, Stride::PiOver(_)) {
            by = least;
        }
        let number = |value: f64| match slider.stride {
            Stride::PiOver(_) => slider.stride.snap(value),
            _ => Number::from_f64(round_to(value, by)),
        };
        let (low, high) = (slider.min.max(kind.valid[0]), slider.max.min(kind.valid[1]));
        let fits = |it: &f64| (low..=high).contains(it) && (value == 0.0 || it * value > 0.0);
        let end = |direction: f64| {
            let steps = (0..=REACH as u8).rev().map(f64::from);
            let mut ends = steps.map(|it| number(value + direction * it * by));
            ends.find(|it| fits(&it.value()))
                .unwrap_or_else(|| Number::from_f64(value))
        };
        Self([end(-1.0), end(1.0), number(by)].map(|it| it.text().to_owned()))
    }
}

impl Draft {
    pub fn varies_at_all(&self, step: usize) -> bool {
        self.block(step, "vary").is_some()
    }

    pub fn varies(&self, step: usize, param: &Param) -> Varies {
        let is_drawn = self
            .entry(step, "values", param.key)
            .is_some_and(|it| it.is_drawn());
        match self.spread(step, param.key) {
            Some(spread) => Varies::Over(spread),
            None if is_drawn => Varies::Otherwise,
            None => Varies::No,
        }
    }

    /// Only if the value is drawn under its own key, from a range.
    pub(super) fn spread(&self, step: usize, key: &str) -> Option<Spread> {
        let line = self.line(self.rule(step, key)?);
        let (from, rest) = line
            .split('#')
            .next()?
            .split_once('=')?
            .1
            .split_once("..")?;
        let (to, by) = rest.split_once(" by ").unwrap_or((rest, "1"));
        let is_direct =
            self.entry(step, "values", key)?.value.replace(' ', "") == format!("[[{key}]]");
        is_direct.then(|| Spread([from, to, by].map(|it| it.trim().to_owned())))
    }

    /// `values` are the step's. The present number is kept in a comment, to go back to.
    pub fn vary(
        &mut self,
        step: usize,
        param: &Param,
        Spread([from, to, by]): &Spread,
        values: &Values,
    ) {
        let (key, Value::Number(present)) = (param.key, values.value(param)) else {
            return;
        };
        self.changing_setup(step, |draft| {
            if draft.block(step, "vary").is_none() {
                draft.add_empty_block(step, "vary");
            }
            let (rule, end) = (draft.rule(step, key), draft.block(step, "vary")?.inside.end);
            let comment = match rule {
                Some(rule) => draft
                    .line(rule)
                    .split_once('#')
                    .map(|it| format!("  #{}", it.1)),
                None => Some(format!("  # {}", present.text())),
            };
            let line = format!(
                "{key} = {from}..{to} by {by}{}",
                comment.unwrap_or_default()
            );
            draft.put(rule.map_or(end..end, |it| it..it + 1), &[line]);
            draft.set_entry(step, "values", key, &format!("[[{key}]]"))
        });
    }

    /// Puts a number back in the setup and in place of each blank.
    pub fn stop_varying(&mut self, step: usize, param: &Param, values: &Values, lang: Lang) {
        let (key, Value::Number(present)) = (param.key, values.value(param)) else {
            return;
        };
        self.changing_setup(step, |draft| {
            let rule = draft.rule(step, key)?;
            let before = draft.line(rule).split_once('#').map(|it| it.1.trim());
            let before = before.and_then(|it| Number::read(it, Notation::File, Unit::Plain).ok());
            let number = before.as_ref().unwrap_or(present);
            let quote = if number.is_plain() { "" } else { "\"" };
            draft.splice(rule..rule + 1, Vec::new());
            draft.set_entry(step, "values", key, &[quote, number.text(), quote].concat())?;
            if draft
                .block(step, "vary")?
                .inside
                .all(|it| draft.is_blank(it))
            {
                draft.remove_block(step, "vary");
            }
            let written = number.field_text(lang, unit_of(param, values));
            for index in draft.outline.sections.get(step)?.lines.clone() {
                let blanks = [blank(param, values), format!("[[{key}]]")];
                let line = (blanks.iter()).fold(draft.line(index).to_owned(), |line, it| {
                    line.replace(it, &written)
                });
                if line != draft.line(index) {
                    draft.put(index..index + 1, &[line]);
                }
            }
            Some(())
        });
    }

    /// Whether a student reads the drawn number before answering.
    pub fn tells(&self, step: usize, param: &Param) -> bool {
        let ask = self.field(step, ("ask", 0)).unwrap_or_default();
        let read = [self.step_title(step), self.step_text(step), ask].concat();
        let mut blanks = read
            .split("[[")
            .skip(1)
            .filter_map(|it| it.split_once("]]"));
        blanks.any(|(sum, _)| words(sum).any(|(word, _)| word == param.key))
    }

    /// Puts the value's blank where the step's words have its present number, if it is clear where
    /// that is. Otherwise the question gains a sentence that starts with `name`.
    pub fn tell(&mut self, step: usize, param: &Param, name: &str, values: &Values, lang: Lang) {
        let (Value::Number(number), Kind::Number(kind)) = (values.value(param), &param.kind) else {
            return;
        };
        let has_twin = values.iter().any(|(other, value)| {
            other != param && (other.shown)(values) && value == values.value(param)
        });
        let written = number.field_text(lang, unit_of(param, values));
        let spellings = [written.replace('−', "-"), written, number.text().to_owned()];
        let blank = blank(param, values);
        let with_blank = |words: &str| {
            let mut found = spellings.iter().filter(|_| !has_twin);
            found.find_map(|it| with_lone_number_replaced(words, it, &blank))
        };
        if let Some(text) = with_blank(&self.step_text(step)) {
            self.set_step_text(step, &text);
        }
        let ask = self.field(step, ("ask", 0)).unwrap_or_default();
        if let Some(ask) = with_blank(&ask) {
            self.set_field(step, ("ask", 0), &ask);
        } else if !self.tells(step, param) {
            let unit = kind.suffix_with(values);
            let space = if unit.is_empty() || unit.starts_with('°') {
                ""
            } else {
                " "
            };
            self.set_field(
                step,
                ("ask", 0),
                &format!("{ask}\n{name} = {blank}{space}{unit}."),
            );
        }
    }

    /// Whether the answer is the same whatever is drawn, since it names nothing.
    pub fn has_fixed_answer(&self, step: usize) -> bool {
        let answer = self.field(step, ("predict", 0));
        answer.is_some_and(|it| Number::read(&it, Notation::File, Unit::Plain).is_ok())
    }

    /// The line that draws it.
    fn rule(&self, step: usize, key: &str) -> Option<usize> {
        let draws = |it: &usize| self.line(*it).split('=').next().map(str::trim) == Some(key);
        self.block(step, "vary")?.inside.find(draws)
    }
}

fn unit_of(param: &Param, values: &Values) -> Unit {
    match &param.kind {
        Kind::Number(kind) => (kind.unit)(values),
        _ => Unit::Plain,
    }
}

fn blank(param: &Param, values: &Values) -> String {
    let form = match unit_of(param, values) {
        Unit::TimeOfDay => " | time",
        Unit::Weekday => " | weekday",
        _ => "",
    };
    format!("[[{}{form}]]", param.key)
}

/// Only if it stands in the words exactly once, and not as part of another number or a name.
fn with_lone_number_replaced(words: &str, number: &str, blank: &str) -> Option<String> {
    let goes_on =
        |mut rest: std::str::Chars, next: fn(&mut std::str::Chars) -> Option<char>| match next(
            &mut rest,
        ) {
            Some('.' | ',' | ':' | '/') => next(&mut rest).is_some_and(|it| it.is_ascii_digit()),
            other => other.is_some_and(|it| it.is_ascii_digit()),
        };
    let stands_alone = |at: &usize| {
        let (before, after) = (&words[..*at], &words[at + number.len()..]);
        !before.ends_with(|it: char| it.is_alphabetic() || "-−_^".contains(it))
            && !goes_on(before.chars(), |it| it.next_back())
            && !goes_on(after.chars(), |it| it.next())
    };
    let mut places = words
        .match_indices(number)
        .map(|(at, _)| at)
        .filter(stands_alone);
    let at = places.next().filter(|_| places.next().is_none())?;
    Some([&words[..at], blank, &words[at + number.len()..]].concat())
}
