//! Handouts on the command line, and `mathslate results`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::ArgMatches;

use super::{DISK, arguments::is_given, lesson::NamedLesson, print, source, warn};
use crate::app::files::Parcel;
use crate::app::files::documents::{is_lesson, named_link, open_lesson};
use crate::app::files::homework::read_results;
use crate::document::homework::{Handout, holds_code};
use crate::document::lesson::{Exercise, Lesson, course};
use crate::document::{ends_in, in_file, one_per_line};
use crate::export::{class_csv, plain_text};
use crate::platform::{Failure, Platform};
use crate::scene::{find_by_name, slices::finish};
use crate::text::{Lang, Message};

const MOST_SLIPS: usize = 5;

/// What the command hands out, with its title: a whole lesson, or the skills that are named, after
/// a lesson's file if they are its own. A link to a lesson stays that, unless `must`.
pub(super) fn handout(
    matches: &ArgMatches,
    lesson: Option<&NamedLesson>,
    lang: Lang,
    must: bool,
) -> Result<Option<(Handout, String)>, Failure> {
    let Some(first) = source::path(matches) else {
        return Ok(None);
    };
    let words = matches.get_many::<String>("values").into_iter().flatten();
    let mut ids: Vec<_> = words.map(String::as_str).collect();
    let is_for_one_step = ["preset", "answers", "step"]
        .iter()
        .any(|it| is_given(matches, it));
    if is_for_one_step || ids.iter().any(|it| it.contains('=')) {
        return Ok(None);
    }
    let own = lesson
        .map(|it| &it.lesson)
        .filter(|it| it.handout.is_some());
    let lang = own.map_or(lang, |it| it.lang_for(lang));
    let lessons = own.into_iter().chain(course(lang));
    let mut skills: Vec<_> = lessons.flat_map(Exercise::all_of).collect();
    skills.retain(|it| it.skill().is_some());
    let name = first.to_string_lossy();
    match lesson {
        Some(NamedLesson {
            lesson, handout, ..
        }) if ids.is_empty() => {
            let stays_lesson = matches.get_flag("no-tabs") || named_link(DISK, first)?.is_some();
            let handout = match handout {
                Some(handout) => handout.clone(),
                None if stays_lesson && !must => return Ok(None),
                None => Handout::of_lesson(lesson),
            };
            return Ok(Some((handout, lesson.title.clone())));
        }
        Some(_) if own.is_some() => {}
        Some(it) => ids.insert(0, &it.lesson.id),
        None if skills
            .iter()
            .any(|it| skill_id(it).eq_ignore_ascii_case(&name)) =>
        {
            ids.insert(0, &name);
        }
        None if must && !name.contains(['/', '.', '#']) => ids.insert(0, &name),
        None => return Ok(None),
    }
    let mut chosen: Vec<Exercise> = Vec::new();
    for id in ids {
        let known = skills.iter().flat_map(|it| [skill_id(it), &it.lesson.id]);
        let id = find_by_name(id, known, |it| it, "worksheet-unknown")?;
        for named in skills
            .iter()
            .filter(|it| skill_id(it) == id || it.lesson.id == id)
        {
            if chosen.iter().all(|it| skill_id(it) != skill_id(named)) {
                chosen.push(named.clone());
            }
        }
    }
    Ok(Some((
        Handout::of_skills(&chosen)?,
        Lesson::title_of_skills(&chosen),
    )))
}

fn skill_id(exercise: &Exercise) -> &str {
    exercise.skill().map_or("", |it| &it.id)
}

pub(super) fn package(
    matches: &ArgMatches,
    lesson: Option<&NamedLesson>,
    output: &Path,
    lang: Lang,
) -> Result<(), Failure> {
    let is_idle =
        |id: &&str| !["source", "values", "output", "lang"].contains(id) && is_given(matches, id);
    if let Some(id) = matches.ids().map(clap::Id::as_str).find(is_idle) {
        let idle = Message::new("cli-idle-option")
            .with("name", format!("--{}", id.trim_start_matches("lesson-")));
        return Err(idle.with("format", "zip").into());
    }
    let found = handout(matches, lesson, lang, true)?;
    let (handout, title) = found.ok_or_else(|| Message::new("handout-needs-work"))?;
    finish(Parcel::Package(handout, title).write(DISK, output))
}

pub(super) fn results(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let output: &PathBuf = matches.get_one("class").expect("the parser requires it");
    if !ends_in(output, &["csv"]) {
        return Err(in_file(output, Message::new("results-needs-csv")).into());
    }
    DISK.check_writable(output)?;
    let (mut files, mut codes, mut known) = (Vec::new(), String::new(), Vec::new());
    for path in matches.get_many::<PathBuf>("results").into_iter().flatten() {
        let word = path.to_string_lossy();
        if is_lesson(path) {
            known.push(Arc::new(finish(open_lesson(DISK, path))?));
        } else if holds_code(&word) && DISK.look_up(path).is_none() {
            codes.extend([&word, "\n"]);
        } else {
            files.push(path.clone());
        }
    }
    let mut pile = finish(read_results(DISK, &files));
    if !codes.is_empty() {
        pile.read_pasted(&codes);
    }
    known.extend_from_slice(course(lang));
    let Some(class) = pile.class(&known, plain_text) else {
        let causes = pile.troubles().iter().cloned();
        return Err(one_per_line(causes.chain([Message::new("results-none")])).into());
    };
    DISK.write(output, &class_csv(&class, lang)?)?;
    class
        .left_out
        .iter()
        .for_each(|it| warn(Some(it.clone()), lang));
    let mut lines = vec![class.summary().text(lang)];
    lines.extend(class.repeats.iter().map(|it| it.text(lang)));
    if !class.slips.is_empty() {
        lines.push(format!("\n{}", lang.text("class-slips")));
    }
    for slip in class.slips.iter().take(MOST_SLIPS) {
        let made = Message::new("class-slip-made").with("count", slip.students);
        lines.push(made.with("question", class.heading(slip.place)).text(lang));
        lines.push(format!("  {}", slip.words.text(lang)));
    }
    print(&lines.join("\n"))
}
