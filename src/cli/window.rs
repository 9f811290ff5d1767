//! The window, opened or drawn into a file.

use clap::ArgMatches;

use super::{arguments::COMMANDS, source};
use crate::{
    app::files::disk::Failure,
    export::{Export, Format},
    scene::nearest_name,
    text::{Lang, Message},
};

pub(super) fn run(matches: &ArgMatches, _lang: Option<Lang>) -> Result<(), Failure> {
    refuse_misspelt_command(matches)?;
    source::setup(matches)?;
    Err(Message::new("cli-not-understood").into())
}

pub(super) fn picture(_export: &Export, _format: Format) -> Result<Vec<u8>, Message> {
    Err(Message::new("cli-not-understood"))
}

fn refuse_misspelt_command(matches: &ArgMatches) -> Result<(), Message> {
    let unknown = source::path(matches).filter(|path| !path.exists() && path.extension().is_none());
    let name = unknown
        .map(|path| path.to_string_lossy())
        .filter(|name| !name.contains('/'));
    match name
        .as_ref()
        .and_then(|name| Some((name, nearest_name(name, COMMANDS)?)))
    {
        Some((name, nearest)) => Err(Message::new("cli-usage-near")
            .with(
                "problem",
                Message::new("cli-unknown-command").with("name", name.as_ref()),
            )
            .with("nearest", nearest)),
        None => Ok(()),
    }
}
