//! `mathslate export`.

use std::path::PathBuf;

use clap::ArgMatches;

use super::{
    DISK, arguments::is_given, code, homework, lesson::NamedLesson, link, printout, source, warn,
    window,
};
use crate::{
    document::{bad_value, ends_in, in_file},
    draw::Theme,
    export::{Animation, Answers, Content, Export, Format, Options, Size, web_page},
    platform::{Failure, Platform},
    scene::{Setup, find_by_name},
    text::{Lang, Message, Notation},
};

pub(super) fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let output: &PathBuf = matches.get_one("output").expect("the parser requires it");
    let lesson = NamedLesson::read(matches, lang)?;
    // A lesson's figures are in its own language, unless another is asked for.
    let own_lang = lesson.as_ref().filter(|_| !matches.contains_id("lang"));
    let lang = own_lang.map_or(lang, |it| it.lesson.lang_for(lang));
    if ends_in(output, &["zip"]) {
        return homework::package(matches, lesson.as_ref(), output, lang);
    }
    let whole = lesson.as_ref().filter(|it| it.place.is_none());
    if let Some(whole) = whole.filter(|_| Format::of(output) == Ok(Format::Pdf)) {
        return printout::lesson(matches, &whole.lesson, output, lang);
    }
    if is_given(matches, "code") && !matches.get_flag("window") {
        let missing = Message::new("cli-missing-argument").with("name", "--window");
        return Err(missing.into());
    }
    if is_given(matches, "lesson-paper") {
        return Err(Message::new("print-idle-paper").into());
    }
    if Format::of(output) == Ok(Format::Html) {
        refuse_idle_options(matches, Format::Html)?;
        let link = link::named(matches, lesson.as_ref(), lang)?;
        DISK.check_writable(output)?;
        return DISK.write(output, &web_page(&DISK.player()?, &link)?);
    }
    if let Some(lesson) = whole {
        return lesson.export_all(matches, output, lang);
    }
    let options = options(matches)?;
    let setup = if matches.get_flag("window") {
        source::setup_in_window(matches, lesson.as_ref(), options.answers)?
    } else {
        source::setup(matches, lesson.as_ref(), options.answers)?
    };
    let format = Format::of(output).map_err(|cause| in_file(output, cause))?;
    refuse_idle_options(matches, format)?;
    DISK.check_writable(output)?;

    let export = Export {
        animation: (format == Format::Gif)
            .then(|| animation(matches, &setup))
            .transpose()?,
        table: text(matches, "table").map(str::to_owned),
        ..Export::new(setup, options, lang)
    };
    let bytes = if matches.get_flag("window") {
        window::picture(lesson, code::language(matches, "code")?, &export, format)?
    } else {
        export.file(format)?
    };
    DISK.write(output, &bytes)?;
    warn(export.options.warning(format), lang);
    Ok(())
}

pub(super) fn options(matches: &ArgMatches) -> Result<Options, Message> {
    let mut size = read(matches, "size", Size::read)?.unwrap_or(Size::SLIDE);
    size.dpi = read(matches, "dpi", Size::read_dpi)?.unwrap_or(size.dpi);
    size.pixels().map_err(|cause| bad_value("--size", cause))?;
    let theme = |name: &str| find_by_name(name, Theme::ALL, Theme::name, "unknown-choice");
    Ok(Options {
        size,
        theme: read(matches, "theme", theme)?.unwrap_or_default(),
        content: match text(matches, "figure") {
            Some(id) => Content::Figure(id.to_owned()),
            None if matches.get_flag("solution") => Content::Solution,
            None => Content::Figures,
        },
        transparent: matches.get_flag("transparent"),
        editable_text: matches.get_flag("editable-text"),
        title: text(matches, "title").unwrap_or_default().to_owned(),
        answers: answers(matches)?,
    })
}

pub(super) fn answers(matches: &ArgMatches) -> Result<Answers, Message> {
    let named = |name: &str| find_by_name(name, Answers::ALL, Answers::name, "unknown-choice");
    Ok(read(matches, "answers", named)?.unwrap_or_default())
}

fn animation(matches: &ArgMatches, setup: &Setup) -> Result<Animation, Message> {
    let named = read(matches, "sweep", |key| Animation::param_named(setup, key))?;
    let mut animation = Animation::new(setup, named)?;
    let end = |text: &str| animation.read_end(text, Notation::File, setup);
    let [from, to] = [read(matches, "from", end)?, read(matches, "to", end)?];
    animation.set_range(from, to);
    let seconds = |text: &str| Animation::read_seconds(text, Notation::File);
    animation.seconds = read(matches, "seconds", seconds)?.unwrap_or(animation.seconds);
    Ok(animation)
}

/// An option that would change nothing is more likely a mistake than a wish.
fn refuse_idle_options(matches: &ArgMatches, format: Format) -> Result<(), Message> {
    if is_given(matches, "format") {
        return Err(Message::new("lesson-idle-format"));
    }
    refuse_options_of_other_formats(matches, format)
}

pub(super) fn refuse_options_of_other_formats(
    matches: &ArgMatches,
    format: Format,
) -> Result<(), Message> {
    let applies = [
        (
            &["sweep", "from", "to", "seconds"][..],
            format == Format::Gif,
        ),
        (&["table"], format == Format::Csv),
        (&["window"], format.is_still_picture()),
        (
            &["transparent"],
            format.is_still_picture() || format == Format::Tikz,
        ),
        (&["editable-text"], format == Format::Svg),
        (&["solution", "dpi"], format != Format::Tikz),
        (&["no-tabs"], format == Format::Html),
        (
            &["size", "dpi", "theme", "title", "figure", "solution"],
            format != Format::Html,
        ),
    ];
    let idle = applies
        .iter()
        .filter(|(_, applies)| !applies)
        .flat_map(|(names, _)| *names);
    match idle.copied().find(|name| is_given(matches, name)) {
        Some(name) => Err(Message::new("cli-idle-option")
            .with("name", format!("--{name}"))
            .with("format", format.extension())),
        None => Ok(()),
    }
}

fn text<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    matches.get_one::<String>(name).map(String::as_str)
}

pub(super) fn read<T>(
    matches: &ArgMatches,
    name: &str,
    reader: impl FnOnce(&str) -> Result<T, Message>,
) -> Result<Option<T>, Message> {
    text(matches, name)
        .map(reader)
        .transpose()
        .map_err(|cause| bad_value(format!("--{name}"), cause))
}
