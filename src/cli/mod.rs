//! The command line.

mod arguments;
mod check;
mod code;
mod eval;
mod export;
mod homework;
mod lesson;
mod link;
mod list;
mod native_window;
mod practice;
mod printout;
mod source;
mod usage_error;
mod window;

use std::{
    ffi::OsString,
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use crate::{
    platform::{Desktop, Failure},
    text::{Lang, Message},
};

/// Commands read and write files, and leave the window's settings alone.
const DISK: &Desktop = &Desktop {
    settings_folder: None,
    chooser: None,
};

/// Exits with 0 on success, 2 for bad input, and 1 when the system fails us.
pub fn run(words: Vec<OsString>) -> ExitCode {
    // With standard error closed there is nobody left to tell.
    run_and_tell(words, |failure| _ = writeln!(io::stderr(), "{failure}"))
}

/// The same, for a program that has its own way to tell of a failure.
pub fn run_and_tell(words: Vec<OsString>, tell: impl FnOnce(&str)) -> ExitCode {
    let asked = arguments::language(&words);
    let lang = asked.unwrap_or_else(Desktop::system_lang);
    let Err(failure) = dispatch(words, asked, lang) else {
        return ExitCode::SUCCESS;
    };
    tell(&Message::from(failure.clone()).text(lang));
    ExitCode::from(match failure {
        Failure::BadInput(_) => 2,
        Failure::System(_) => 1,
    })
}

fn dispatch(words: Vec<OsString>, asked: Option<Lang>, lang: Lang) -> Result<(), Failure> {
    let matches = match arguments::command(lang).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(help) if !help.use_stderr() => return print(help.to_string().trim_end()),
        Err(error) => return Err(usage_error::explain(&error).into()),
    };
    if let Some(tag) = matches
        .get_one::<String>("lang")
        .filter(|_| asked.is_none())
    {
        return Err(Message::new("cli-unknown-lang")
            .with("name", tag.as_str())
            .into());
    }
    match matches.subcommand() {
        None => window::run(&matches, asked),
        Some((name, _))
            if ["source", "preset"]
                .iter()
                .any(|id| matches.contains_id(id)) =>
        {
            Err(Message::new("cli-command-first")
                .with("command", name)
                .into())
        }
        Some(("list", matches)) => list::run(matches, lang),
        Some(("eval", matches)) => eval::run(matches, lang),
        Some(("export", matches)) => export::run(matches, lang),
        Some(("code", matches)) => code::run(matches, lang),
        Some(("link", matches)) => link::run(matches, lang),
        Some(("practice", matches)) => practice::run(matches, lang),
        Some(("worksheet", matches)) => printout::worksheet(matches, lang),
        Some(("results", matches)) => homework::results(matches, lang),
        Some(("check", matches)) => check::run(matches, lang),
        Some((_, help)) => {
            let command = help.get_one::<String>("command").map(String::as_str);
            let words = ["mathslate"].into_iter().chain(command).chain(["--help"]);
            dispatch(words.map(OsString::from).collect(), asked, lang)
        }
    }
}

/// For what is wrong with a file that was written all the same.
fn warn(warning: Option<Message>, lang: Lang) {
    if let Some(warning) = warning {
        _ = writeln!(io::stderr(), "{}", warning.text(lang));
    }
}

/// Prints a line. A reader that has had enough, such as `head`, is no failure.
fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    match writeln!(out, "{text}").and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::System(
            Message::new("cli-cannot-print").with("error", error.to_string()),
        )),
        _ => Ok(()),
    }
}
