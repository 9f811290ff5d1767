//! `mathslate check`.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::{DISK, print};
use crate::app::files::documents::{
    is_lesson, is_link_itself, named_link, open_lesson, open_setup,
};
use crate::document::link::Subject;
use crate::document::{Problem, at_lines, in_file, one_per_line};
use crate::platform::Failure;
use crate::scene::slices::finish;
use crate::text::{Lang, Message};

/// Goes through every file, whatever is wrong with the earlier ones.
pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for path in matches.get_many::<PathBuf>("files").into_iter().flatten() {
        let is_link = is_link_itself(DISK, path);
        let name = if is_link { &shortened(path) } else { path };
        match check(path, lang) {
            Ok(warnings) => print(&report(name, &warnings).text(lang))?,
            Err(failure) if is_link => failures.push(in_file(name, failure.into()).into()),
            Err(failure) => failures.push(failure),
        }
    }
    let all = one_per_line(failures.iter().cloned().map(Message::from));
    if failures.is_empty() {
        Ok(())
    } else if failures.iter().all(|it| matches!(it, Failure::System(_))) {
        Err(Failure::System(all))
    } else {
        Err(Failure::BadInput(all))
    }
}

fn report(name: &Path, warnings: &[Problem]) -> Message {
    if warnings.is_empty() {
        return in_file(name, Message::new("cli-check-passed"));
    }
    let labelled = |it: &Problem| {
        Problem::new(
            it.line,
            Message::new("notes-warning").with("cause", it.cause.clone()),
        )
    };
    let lines = at_lines(name, &warnings.iter().map(labelled).collect::<Vec<_>>());
    let count = Message::new("notes-check-warned").with("count", warnings.len());
    one_per_line([lines, in_file(name, count)])
}

/// Returns the warnings of a file that opens.
fn check(path: &Path, lang: Lang) -> Result<Vec<Problem>, Failure> {
    match named_link(DISK, path)?.map(|link| link.subject) {
        Some(Subject::Setup(_)) => Ok(Vec::new()),
        Some(Subject::Lesson(lesson, _)) => Ok(finish(lesson.open(lang))?.warnings.clone()),
        Some(Subject::Handout(it)) => Ok(finish(it.open(lang))?.warnings.clone()),
        None if is_lesson(path) => Ok(finish(open_lesson(DISK, path))?.warnings),
        None => open_setup(DISK, path).map(|_| Vec::new()),
    }
}

/// Enough of a link to tell it from the others.
fn shortened(link: &Path) -> PathBuf {
    let link = link.to_string_lossy();
    let fragment = link.find('#').map_or(&*link, |at| &link[at..]);
    let start = fragment.chars().filter(|it| !it.is_control()).take(24);
    start.chain(['…']).collect::<String>().into()
}
