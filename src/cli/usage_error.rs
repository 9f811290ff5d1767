//! The parser's complaints, which it knows only in English, as messages.

use clap::error::{ContextKind, Error, ErrorKind};

use crate::text::Message;

pub(super) fn explain(error: &Error) -> Message {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let key = match error.kind() {
        ErrorKind::UnknownArgument => "cli-unknown-argument",
        ErrorKind::MissingRequiredArgument => "cli-missing-argument",
        ErrorKind::InvalidValue | ErrorKind::TooFewValues => "cli-missing-value",
        ErrorKind::TooManyValues => "cli-takes-no-value",
        ErrorKind::ArgumentConflict => "cli-conflict",
        ErrorKind::InvalidUtf8 => "cli-not-unicode",
        _ => "cli-not-understood",
    };
    let name = context(ContextKind::InvalidArg).unwrap_or_default();
    let problem = Message::new(key)
        .with("name", name.replace(">...", ">"))
        .with("other", context(ContextKind::PriorArg).unwrap_or_default());
    match context(ContextKind::SuggestedArg) {
        Some(nearest) => Message::new("cli-usage-near").with("nearest", nearest),
        None => Message::new("cli-usage"),
    }
    .with("problem", problem)
}
