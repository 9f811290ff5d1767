//! `mathslate check`.

use std::path::{Path, PathBuf};

use clap::ArgMatches;

use super::print;
use crate::{
    app::files::{
        disk::{Failure, in_file, one_per_line},
        is_lesson, open_setup,
    },
    app::lessons::open_lesson,
    text::{Lang, Message},
};

/// Goes through every file, whatever is wrong with the earlier ones.
pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for path in matches.get_many::<PathBuf>("files").into_iter().flatten() {
        match check(path) {
            Ok(()) => print(&in_file(path, Message::new("cli-check-passed")).text(lang))?,
            Err(failure) => failures.push(failure),
        }
    }
    let all = one_per_line(failures.iter().map(|it| it.message().clone()));
    if failures.is_empty() {
        Ok(())
    } else if failures.iter().all(|it| matches!(it, Failure::System(_))) {
        Err(Failure::System(all))
    } else {
        Err(Failure::BadInput(all))
    }
}

fn check(path: &Path) -> Result<(), Failure> {
    if is_lesson(path) {
        return open_lesson(path).map(drop);
    }
    open_setup(path).map(drop)
}
