//! `mathslate worksheet`, and a whole lesson exported as one PDF.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;

use super::arguments::is_given;
use super::export::{self, read};
use super::{DISK, code, print, warn};
use crate::app::files::documents::{is_lesson, named_link, open_lesson, write_printout};
use crate::document::lesson::{Exercise, Lesson, PICKED_SEEDS, Worksheet, course};
use crate::document::{bad_value, in_file, link::Subject};
use crate::export::{Answers, Format, Matter, Paper, Printout, Reading};
use crate::platform::Failure;
use crate::scene::{find_by_name, slices::finish};
use crate::text::{Lang, Message};

pub(super) fn worksheet(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let output: &PathBuf = matches.get_one("sheet").expect("the parser requires it");
    if Format::of(output) != Ok(Format::Pdf) {
        return Err(in_file(output, Message::new("worksheet-needs-pdf")).into());
    }
    let mut groups = Vec::new();
    let mut named: Vec<&PathBuf> = Vec::new();
    for name in matches
        .get_many::<PathBuf>("exercises")
        .into_iter()
        .flatten()
    {
        if !named.contains(&name) {
            groups.push(exercises(name, lang)?);
            named.push(name);
        }
    }
    // A lesson's sheet is in its own language, unless another is asked for.
    let first = groups.iter().flatten().next();
    let first = first.filter(|_| !matches.contains_id("lang"));
    let lang = first.map_or(lang, |it| it.lesson.lang_for(lang));

    let seed = matches.get_one::<String>("sheet-seed");
    let seed = seed.map(|it| Worksheet::read_seed(it)).transpose()?;
    let worksheet = Worksheet {
        groups,
        questions: read(matches, "questions", Worksheet::read_questions)?,
        versions: read(matches, "versions", Worksheet::read_versions)?.unwrap_or(1),
        seed: seed.unwrap_or_else(|| fastrand::u64(PICKED_SEEDS)),
    };
    let caveat = worksheet.caveat();
    let title = matches.get_one::<String>("sheet-title");
    let printout = Printout {
        matter: Matter::Worksheet(worksheet),
        title: title.cloned().unwrap_or_default(),
        paper: paper(matches, "paper")?,
        lang,
    };
    let files = write(&printout, output, caveat)?;
    files.iter().try_for_each(|it| print(&it.to_string_lossy()))
}

/// Those of a skill's or lesson's id, of a lesson's file, or of a link to a lesson.
fn exercises(name: &Path, lang: Lang) -> Result<Vec<Exercise>, Failure> {
    let lesson = match named_link(DISK, name)?.map(|it| it.subject) {
        Some(Subject::Lesson(linked, _)) => finish(linked.open(lang))?,
        Some(Subject::Handout(handout)) => finish(handout.open(lang))?,
        Some(Subject::Setup(_)) => return Err(Message::new("worksheet-link-to-setup").into()),
        None if is_lesson(name) => Arc::new(finish(open_lesson(DISK, name))?),
        None => return Ok(built_in(&name.to_string_lossy(), lang)?),
    };
    let all = Exercise::all_of(&lesson);
    if all.is_empty() {
        let cause = Message::new("worksheet-asks-nothing");
        return Err(cause.with("title", lesson.title.as_str()).into());
    }
    Ok(all)
}

/// Those of the built-in skill or lesson with that id.
fn built_in(id: &str, lang: Lang) -> Result<Vec<Exercise>, Message> {
    let lessons = course(lang).iter();
    let all: Vec<_> = lessons.clone().flat_map(Exercise::all_of).collect();
    let skills = all.iter().filter_map(|it| Some(it.skill()?.id.as_str()));
    let ids = skills.chain(lessons.map(|it| it.id.as_str()));
    let id = find_by_name(id, ids, |it| it, "worksheet-unknown")?;
    let is_named = |it: &&Exercise| it.lesson.id == id || it.skill().is_some_and(|it| it.id == id);
    Ok(all.iter().filter(is_named).cloned().collect())
}

pub(super) fn lesson(
    matches: &ArgMatches,
    lesson: &Arc<Lesson>,
    output: &Path,
    lang: Lang,
) -> Result<(), Failure> {
    const TAKEN: [&str; 8] = [
        "source",
        "output",
        "lang",
        "lesson-paper",
        "theme",
        "title",
        "answers",
        "code",
    ];
    let mut ids = matches.ids().map(clap::Id::as_str);
    if let Some(id) = ids.find(|it| !TAKEN.contains(it) && is_given(matches, it)) {
        let name = match id {
            "values" => lang.text("cli-arg-values.value"),
            option => format!("--{option}"),
        };
        return Err(Message::new("print-idle-option").with("name", name).into());
    }
    let options = export::options(matches)?;
    let printout = Printout {
        matter: Matter::Lesson(Reading {
            lesson: Arc::clone(lesson),
            theme: options.theme,
            has_answers: options.answers != Answers::Hidden,
            code: code::language(matches, "code")?.unwrap_or_default(),
        }),
        title: options.title,
        paper: paper(matches, "lesson-paper")?,
        lang,
    };
    write(&printout, output, None).map(drop)
}

fn paper(matches: &ArgMatches, id: &str) -> Result<Paper, Message> {
    let named = |name: &String| find_by_name(name, Paper::ALL, Paper::name, "unknown-choice");
    let paper = matches.get_one::<String>(id).map(named).transpose();
    Ok(paper
        .map_err(|it| bad_value("--paper", it))?
        .unwrap_or_default())
}

fn write(
    printout: &Printout,
    output: &Path,
    caveat: Option<Message>,
) -> Result<Vec<PathBuf>, Failure> {
    let (files, warning) = finish(write_printout(DISK, printout, output, &|_| ()))?;
    warn(caveat, printout.lang);
    warn(warning, printout.lang);
    Ok(files)
}
