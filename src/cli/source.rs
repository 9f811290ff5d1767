//! `SCENE|FILE [key=value …] [--preset NAME]`, which most commands share.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::{DISK, lesson::NamedLesson};
use crate::app::files::documents::{named_link, open_setup};
use crate::document::link::Subject;
use crate::document::{assign, one_per_line};
use crate::platform::{Entry, Failure, Platform};
use crate::{export::Answers, scene::Setup, text::Message, topics};

pub(super) fn path(matches: &ArgMatches) -> Option<&Path> {
    matches.get_one::<PathBuf>("source").map(PathBuf::as_path)
}

/// The defaults, then the preset or the file, then each `key=value`.
/// `answers` says whether a lesson's step is as it is asked or as it is answered.
pub(super) fn setup(
    matches: &ArgMatches,
    lesson: Option<&NamedLesson>,
    answers: Answers,
) -> Result<Setup, Failure> {
    lesson.map_or(Ok(()), NamedLesson::expect_scene)?;
    setup_in_window(matches, lesson, answers)
}

/// A step without a scene gives any, since the window always has one.
pub(super) fn setup_in_window(
    matches: &ArgMatches,
    lesson: Option<&NamedLesson>,
    answers: Answers,
) -> Result<Setup, Failure> {
    let source = path(matches).ok_or_else(|| Message::new("cli-scene-first"))?;
    if matches.contains_id("step") && lesson.is_none() {
        return Err(Message::new("lesson-idle-step").into());
    }
    let name = source.to_string_lossy();
    let preset = matches.get_one::<String>("preset");
    let found = DISK.look_up(source);
    let linked = named_link(DISK, source)?.map(|link| link.subject);
    let mut setup = match topics::scene(&name) {
        Ok(scene) => Setup::new(scene),
        Err(_) if linked.is_none() && name.contains('=') && found.is_none() => {
            return Err(Message::new("cli-scene-first").into());
        }
        Err(unknown)
            if linked.is_none()
                && lesson.is_none()
                && source.extension().is_none()
                && matches!(found, None | Some(Entry::Folder)) =>
        {
            return Err(unknown.into());
        }
        Err(_) if preset.is_some() => return Err(Message::new("cli-preset-with-file").into()),
        Err(_) => match (lesson, linked) {
            (Some(lesson), _) => lesson.setup(answers)?,
            (None, Some(Subject::Setup(setup))) => setup,
            (None, _) => open_setup(DISK, source)?,
        },
    };
    if let Some(name) = preset {
        setup.values = setup.scene.preset_values(setup.scene.preset(name)?);
    }
    let words: Vec<String> = matches
        .get_many("values")
        .into_iter()
        .flatten()
        .cloned()
        .collect();
    assign(&mut setup.values, &words).map_err(one_per_line)?;
    Ok(setup)
}
