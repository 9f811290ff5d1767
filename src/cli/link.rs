//! `mathslate link`, and what an exported page opens on.

use clap::ArgMatches;

use super::{
    DISK, arguments::is_given, export, homework, lesson::NamedLesson, print, source, warn,
};
use crate::app::files::documents::named_link;
use crate::document::link::{Address, Link, SAFE_CHARACTERS, Subject};
use crate::platform::Failure;
use crate::text::{Lang, Message};

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let address = export::read(matches, "base", Address::read)?;
    let link = named(matches, NamedLesson::read(matches, lang)?.as_ref(), lang)?;
    let text = link.at(address.as_ref())?;
    if matches!(link.subject, Subject::Handout(_)) && text.len() > SAFE_CHARACTERS {
        warn(
            Some(Message::new("handout-link-long").with("count", text.len())),
            lang,
        );
    }
    print(&text)
}

/// A whole lesson is handed out. At a step it stays a lesson, unless something is asked for that only one step's setup can give.
pub(super) fn named(
    matches: &ArgMatches,
    lesson: Option<&NamedLesson>,
    lang: Lang,
) -> Result<Link, Failure> {
    if let Some((handout, _)) = homework::handout(matches, lesson, lang, false)? {
        return Ok(handout.link());
    }
    let changes_setup = ["values", "preset", "answers"].map(|name| is_given(matches, name));
    let mut link = match lesson {
        // A set of skills is no lesson that a link could name.
        Some(named) if !changes_setup.contains(&true) && named.handout.is_none() => {
            Link::to_lesson(&named.lesson, named.place)
        }
        _ => {
            let answers = export::answers(matches)?;
            let mut setup = source::setup(matches, lesson, answers)?;
            answers.apply_to(&mut setup);
            Link::to_setup(setup)
        }
    };
    let path = source::path(matches).ok_or_else(|| Message::new("cli-scene-first"))?;
    let was_bare = named_link(DISK, path)?.is_some_and(|it| it.is_bare);
    link.is_bare = was_bare || matches.get_flag("no-tabs");
    Ok(link)
}
