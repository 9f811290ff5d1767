//! Lessons on the command line: one step as a setup, or every step's figure into a folder.

use std::path::Path;
use std::sync::Arc;

use clap::ArgMatches;

use super::{arguments::is_given, export, print, source};
use crate::app::App;
use crate::app::files::disk::Failure;
use crate::app::files::is_lesson;
use crate::app::lessons::{open_lesson, step_setup, write_figures};
use crate::document::lesson::Lesson;
use crate::export::{Answers, Format};
use crate::scene::{Setup, find_by_name};
use crate::text::{Lang, Message};

const FORMATS: [Format; 3] = [Format::Png, Format::Svg, Format::Pdf];

/// A lesson to show in the window.
pub(super) struct Opening<'a> {
    path: &'a Path,
    lesson: Lesson,
    place: usize,
}

impl<'a> Opening<'a> {
    pub(super) fn read(matches: &'a ArgMatches) -> Result<Option<Self>, Failure> {
        let Some(path) = path(matches) else {
            return Ok(None);
        };
        let lesson = open_lesson(path)?;
        let place = place(matches, &lesson)?.unwrap_or(0);
        Ok(Some(Self {
            path,
            lesson,
            place,
        }))
    }

    pub(super) fn start(self, app: &mut App, answers: Answers) {
        app.lessons.open_as_read(self.path, Ok(self.lesson));
        if let Some(player) = app.lessons.player_mut() {
            player.go_to(self.place);
            if answers == Answers::Shown {
                player.reveal();
            }
        }
        app.lessons.direct(&mut app.session, app.preferences.lang);
    }
}

/// A lesson's figures are in its own language, unless another is asked for.
pub(super) fn language(matches: &ArgMatches) -> Result<Option<Lang>, Failure> {
    let path = path(matches).filter(|_| !matches.contains_id("lang"));
    path.map(|path| Ok(open_lesson(path)?.lang)).transpose()
}

/// The file, if it is a lesson.
pub(super) fn path(matches: &ArgMatches) -> Option<&Path> {
    source::path(matches).filter(|path| is_lesson(path))
}

/// The place of the step that `--step` names.
fn place(matches: &ArgMatches, lesson: &Lesson) -> Result<Option<usize>, Message> {
    let read = |text: &String| match text.trim().parse::<usize>() {
        Ok(number) if (1..=lesson.steps.len()).contains(&number) => Ok(number - 1),
        _ => Err(needs_step(lesson)),
    };
    matches.get_one::<String>("step").map(read).transpose()
}

/// The setup of the step that `--step` names.
pub(super) fn setup(matches: &ArgMatches, path: &Path, answers: Answers) -> Result<Setup, Failure> {
    let lesson = open_lesson(path)?;
    let step = &lesson.steps[place(matches, &lesson)?.ok_or_else(|| needs_step(&lesson))?];
    Ok(step_setup(step, answers))
}

/// Writes each step twice, as the question and as its key, and prints the files' names.
pub(super) fn export_all(
    matches: &ArgMatches,
    path: &Path,
    folder: &Path,
    lang: Lang,
) -> Result<(), Failure> {
    let lesson = open_lesson(path)?;
    let given = |name| is_given(matches, name);
    let for_one_step = [
        "values", "preset", "window", "sweep", "from", "to", "seconds", "table",
    ];
    if Format::of(folder).is_ok() || for_one_step.into_iter().any(given) {
        return Err(Message::new("lesson-export-folder")
            .with("steps", lesson.steps.len())
            .into());
    }
    let format = match matches.get_one::<String>("format") {
        Some(name) => find_by_name(name, FORMATS, Format::extension, "export-unknown-format")?,
        None => Format::Png,
    };
    let options = export::options(matches)?;
    let lang = if given("lang") { lang } else { lesson.lang };
    let files = write_figures(&lesson, folder, &options, format, lang, &Arc::default())?;
    files
        .iter()
        .try_for_each(|file| print(&file.display().to_string()))
}

fn needs_step(lesson: &Lesson) -> Message {
    Message::new("lesson-needs-step").with("steps", lesson.steps.len())
}
