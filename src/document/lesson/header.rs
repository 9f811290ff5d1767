//! The lines between the two `---` at the top of a lesson. Notes may have none, or another program's.

use super::FORMAT;
use super::fields::{Field, Fields, about, unquoted};
use crate::document::{Problem, Problems};
use crate::scene::{Topic, find_by_name};
use crate::text::{Lang, Message};
use crate::topics::TOPICS;

const REQUIRED: [&str; 5] = ["format", "id", "language", "title", "topic"];
const OPTIONAL: [&str; 2] = ["assumes", "recap"];

#[derive(Default)]
pub struct Header {
    /// Whether it was written for Mathslate, and so must be complete.
    pub is_ours: bool,
    pub id: Option<String>,
    pub lang: Option<Lang>,
    /// With its line.
    pub title: Option<(String, usize)>,
    pub topic: Option<&'static Topic>,
    pub assumes: Option<Field>,
    pub recap: Option<Field>,
    /// Its text, without what is not ours.
    pub own_text: String,
    /// The offset at which the rest starts.
    pub end: usize,
    pub warnings: Vec<Problem>,
}

/// # Errors
/// If it never ends, or is of a newer format, so that nothing else is worth reporting.
pub fn read(text: &str, problems: &mut Vec<Problem>) -> Result<Header, Problem> {
    let Some((line, inside, end)) = split(text)? else {
        return Ok(Header::default());
    };
    let is_toml = text.trim_start().starts_with('+');
    let (lines, near_misses) = own_lines(&text[inside.clone()], line, is_toml);
    let with_gaps = (lines.iter()).flat_map(|it| [it.as_deref().unwrap_or(""), "\n"]);
    let mut found = Vec::new();
    let keys = [&REQUIRED[..], &OPTIONAL].concat();
    let fields = Fields::read(&with_gaps.collect::<String>(), line, &keys, &mut found);
    let [assumes, recap] = OPTIONAL.map(|key| fields.optional(key, &mut found).cloned());
    let [format, id, language, title, topic] = REQUIRED.map(|key| fields.required(key, &mut found));

    let number = format.and_then(|it| words(it).replace(',', ".").parse::<f64>().ok());
    match (format, number) {
        (None, _) => {}
        (_, Some(number)) if number == f64::from(FORMAT) => {}
        (Some(field), Some(number)) if number > f64::from(FORMAT) && number.is_finite() => {
            let newer = Message::new("setup-newer").with("format", words(field));
            return Err(Problem::new(field.line, newer));
        }
        (Some(field), _) => found.push(field.problem(Message::new("lesson-bad-format"))),
    }
    let lang = language.and_then(|field| {
        let name = words(field);
        let known = || find_by_name(&name, Lang::ALL, Lang::code, "lesson-unknown-language");
        Lang::from_tag(&name).or_else(|| found.noted(field.line, known()))
    });
    let known_topic = topic.and_then(|field| {
        let known = find_by_name(&words(field), TOPICS, |it| it.id, "lesson-unknown-topic");
        found.noted(field.line, known)
    });

    let is_ours = number.is_some() || format.and(id).and(known_topic).is_some();
    let mut warnings = Vec::new();
    for (meant, near_miss) in near_misses {
        let is_lacking = REQUIRED.contains(&meant) && fields.each(meant).next().is_none();
        if is_lacking && is_ours {
            found.push(near_miss);
        } else if is_lacking || meant != "id" {
            warnings.push(near_miss);
        }
    }
    if is_ours {
        problems.append(&mut found);
    }
    let own: String = (lines.iter().flatten()).flat_map(|it| [it, "\n"]).collect();
    Ok(Header {
        is_ours,
        id: id.map(|it| words(it).to_lowercase()),
        lang,
        title: title
            .map(|it| (title_words(it), it.line))
            .filter(|it| is_ours || !it.0.is_empty()),
        topic: known_topic,
        assumes,
        recap,
        own_text: if is_toml {
            format!("---\n{own}---\n")
        } else {
            [&text[..inside.start], &own, &text[inside.end..end]].concat()
        },
        end,
        warnings,
    })
}

/// A key that is nearly one of ours, with that one.
type NearMiss = (&'static str, Problem);

/// Each line after `line`, unless it belongs to a key of another program's.
fn own_lines(text: &str, line: usize, is_toml: bool) -> (Vec<Option<String>>, Vec<NearMiss>) {
    let (mut lines, mut near_misses) = (Vec::new(), Vec::new());
    let ours = || REQUIRED.into_iter().chain(OPTIONAL);
    let (mut is_foreign, mut is_in_id, mut is_in_table) = (false, false, false);
    for (text, line) in text.lines().zip(line + 1..) {
        is_in_table |= is_toml && text.starts_with('[');
        let text = text.replacen('=', ":", usize::from(is_toml));
        let key = text
            .split_once(':')
            .map(|it| it.0.trim_end().to_lowercase());
        let is_name = |it: char| it.is_alphanumeric() || "_-.".contains(it);
        let key = key.filter(|it| it.starts_with(char::is_alphabetic) && it.chars().all(is_name));
        // The first release took a line that starts with no plain word for more of the id, and ticks
        // are kept under that.
        let goes_on = is_in_id
            && !key
                .as_ref()
                .is_some_and(|it| it.chars().all(char::is_alphabetic));
        if let Some(key) = key.filter(|_| !goes_on) {
            (is_foreign, is_in_id) = (ours().all(|it| it != key), key == "id");
            let is_near = |it: &&str| key.len() < 12 && strsim::damerau_levenshtein(&key, it) == 1;
            if let Some(meant) = ours().find(is_near) {
                let cause = about("notes-near-key", &key).with("nearest", meant);
                near_misses.push((meant, Problem::new(line, cause)));
            }
        }
        let is_comment = text.starts_with('#') && !is_in_id;
        lines.push((!is_foreign && !is_comment && !is_in_table).then_some(text));
    }
    (lines, near_misses)
}

fn words(field: &Field) -> String {
    let words: Vec<_> = unquoted(&field.value).split_whitespace().collect();
    words.join(" ")
}

/// Without the sign by which YAML starts a value on the next line.
fn title_words(field: &Field) -> String {
    match field.value.split_once('\n') {
        Some((">" | ">-" | "|" | "|-", rest)) => rest.replace('\n', " "),
        _ => words(field),
    }
}

/// The line of the first rule, what is between the rules, and the offset after the second.
fn split(text: &str) -> Result<Option<(usize, std::ops::Range<usize>, usize)>, Problem> {
    let is_rule = |line: &str| {
        line.trim().len() >= 3 && line.trim().chars().all(|c| c == '-') || line.trim() == "+++"
    };
    let mut opening = None;
    let mut offset = 0;
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let end = offset + line.len();
        match opening {
            None if line.trim().is_empty() => {}
            None if is_rule(line) => opening = Some((number, end)),
            // A header that has lost its first line.
            None if line.trim() == "format: 1" => {
                return Err(Problem::new(number, Message::new("lesson-no-header")));
            }
            None => return Ok(None),
            Some((first, start)) if is_rule(line) || line == "...\n" => {
                return Ok(Some((first, start..offset, end)));
            }
            Some(_) => {}
        }
        offset = end;
    }
    opening.map_or(Ok(None), |(line, _)| {
        Err(Problem::new(line, Message::new("lesson-header-open")))
    })
}

/// Of notes that do not say: the language whose commonest words they have more of.
pub fn guessed_language(text: &str) -> Lang {
    const ENGLISH: &str = "the of and is to in that it for with what are this how";
    const SPANISH: &str = "el la de que en los las una es por del con para qué se un";
    let words = || text.split(|it: char| !it.is_alphabetic()).take(5000);
    let [english, spanish] = [ENGLISH, SPANISH].map(|common| {
        let is_common = |word: &&str| common.split(' ').any(|it| it.eq_ignore_ascii_case(word));
        words().filter(is_common).count()
    });
    if spanish > english {
        Lang::Spanish
    } else {
        Lang::English
    }
}
