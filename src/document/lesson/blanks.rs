//! Filling in the `[[…]]` of a skill's text.

use super::read::block_name;
use super::vary::{Drawn, Scope};
use crate::document::Problem;
use crate::scene::find_by_name;
use crate::text::{Lang, Message, Number, Numeral};

/// A longer exact number is written rounded.
const LONGEST_EXACT: usize = 12;

/// What a blank stands in, which decides how its number is written.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Words,
    Formula,
    Setup,
}

type Writer = fn(f64) -> Numeral;

const FORMS: [(&str, Option<Writer>); 7] = [
    ("brackets", None),
    ("signed", None),
    ("time", Some(Numeral::time_of_day)),
    ("time24", Some(Numeral::time_of_day_24)),
    ("duration", Some(Numeral::duration)),
    ("weekday", Some(Numeral::weekday)),
    ("bearing", Some(Numeral::bearing)),
];

/// A whole step, which starts on `first_line`. It keeps its lines.
///
/// # Errors
/// At the first blank that has no value.
pub fn in_step(text: &str, first_line: usize, scope: Scope, lang: Lang) -> Result<String, Problem> {
    let (mut filled, mut block, mut within) = (String::new(), String::new(), Within::Words);
    for (text, line) in text.lines().zip(first_line..) {
        if let Some(name) = text.trim_start().strip_prefix("```") {
            block = block_name(name);
            within = if block == "setup" {
                Within::Setup
            } else {
                Within::Words
            };
        }
        let key = text.split(':').next().unwrap_or_default().trim();
        // These lines are arithmetic already, and need no brackets round a name.
        let sum_starts = match key.to_lowercase().as_str() {
            "predict" if block == "question" => text.find(':'),
            "slip" if block == "question" => text.find('='),
            _ => None,
        };
        match sum_starts.map(|at| text.split_at(at)) {
            Some((start, sum)) => filled.extend([start, &scope.variables.put_in(sum)]),
            None => {
                filled += &in_line(text, &mut within, scope, lang)
                    .map_err(|it| Problem::new(line, it))?;
            }
        }
        filled.push('\n');
    }
    Ok(filled)
}

/// # Errors
/// As [`in_step`].
pub fn in_setup(text: &str, first_line: usize, scope: Scope) -> Result<String, Problem> {
    let fill = |(text, line)| {
        let filled = in_line(text, &mut Within::Setup, scope, Lang::English);
        filled
            .map(|it| it + "\n")
            .map_err(|cause| Problem::new(line, cause))
    };
    text.lines().zip(first_line..).map(fill).collect()
}

fn in_line(
    mut rest: &str,
    within: &mut Within,
    scope: Scope,
    lang: Lang,
) -> Result<String, Message> {
    // There, that is the heading of a row of a list.
    if *within == Within::Setup && rest.trim_start().starts_with("[[") {
        return Ok(rest.to_owned());
    }
    let mut filled = String::new();
    loop {
        let (before, blank) = rest
            .split_once("[[")
            .map_or((rest, None), |(a, b)| (a, Some(b)));
        filled += before;
        let delimiters = ["$$", r"\(", r"\)"].iter();
        let dollars = delimiters.fold(before.to_owned(), |text, it| text.replace(it, "$"));
        if *within != Within::Setup && dollars.matches('$').count() % 2 == 1 {
            *within = if *within == Within::Words {
                Within::Formula
            } else {
                Within::Words
            };
        }
        let Some(blank) = blank else {
            return Ok(filled);
        };
        // The name may itself end in a bracket, as `trace[1]` does.
        let is_end =
            |at: &usize| blank[..*at].matches('[').count() == blank[..*at].matches(']').count();
        let end = (0..blank.len())
            .filter(|at| blank.get(*at..at + 2) == Some("]]"))
            .find(is_end);
        let end = end.ok_or_else(|| Message::new("skill-open-blank"))?;
        let written = written(&blank[..end], *within, scope, lang)?;
        if *within == Within::Setup && filled.matches('"').count().is_multiple_of(2) {
            filled.extend(["\"", &written, "\""]);
        } else {
            filled += &written;
        }
        rest = &blank[end + 2..];
    }
}

fn written(blank: &str, within: Within, scope: Scope, lang: Lang) -> Result<String, Message> {
    let (sum, form) = blank.split_once('|').unwrap_or((blank, ""));
    if let Some(Drawn::Words(words)) = scope.variables.get(sum.trim()) {
        return Ok(words.clone());
    }
    let (number, form) = (scope.number(sum)?, form.trim());
    let numeral = match form.parse() {
        _ if within == Within::Setup => return Ok(number.text().to_owned()),
        Ok(decimals) => Numeral::fixed(number.value(), decimals),
        Err(_) if form.is_empty() => usual(&number),
        Err(_) => match find_by_name(form, FORMS, |it| it.0, "skill-unknown-form")? {
            (_, Some(writer)) => writer(number.value()),
            (_, None) => usual(&number),
        },
    };
    // Decimals are rewritten with the region's mark later, along with the author's own.
    let (lang, is_formula) = (lang.language(), within == Within::Formula);
    let text = if is_formula {
        numeral.tex(lang)
    } else {
        numeral.plain(lang)
    };
    Ok(match (form, text.strip_prefix(['-', '−'])) {
        ("brackets", Some(_)) => format!("({text})"),
        ("signed", Some(size)) => format!("{} {size}", if is_formula { '-' } else { '−' }),
        ("signed", None) => format!("+ {text}"),
        _ if is_formula => format!("{{{text}}}"),
        _ => text,
    })
}

fn usual(number: &Number) -> Numeral {
    let exact = number.numeral();
    if exact.plain(Lang::English).chars().count() <= LONGEST_EXACT {
        exact
    } else {
        Numeral::short(number.value())
    }
}
