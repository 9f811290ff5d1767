//! The window, opened or drawn into a file.

use std::sync::Arc;

use clap::ArgMatches;

use super::lesson::NamedLesson;
use super::{DISK, arguments::COMMANDS, native_window, source, warn};
use crate::app::{App, files::documents::named_link};
use crate::export::{Answers, Export, Format, Recorder, about_missing};
use crate::listing::Language;
use crate::platform::{Desktop, Failure, Platform};
use crate::scene::{Hidden, nearest_name};
use crate::text::{Lang, Message};

pub(super) fn run(matches: &ArgMatches, lang: Option<Lang>) -> Result<(), Failure> {
    refuse_misspelt_command(matches)?;
    let lesson = NamedLesson::read(matches, lang.unwrap_or_else(Desktop::system_lang))?;
    let given = |names: &[&str]| names.iter().any(|name| matches.contains_id(name));
    let names_a_setup = match &lesson {
        Some(lesson) if lesson.expect_scene().is_err() => given(&["values", "preset"]),
        Some(_) => given(&["step", "values", "preset"]),
        None => given(&["source", "step", "preset"]),
    };
    let setup = names_a_setup.then(|| source::setup(matches, lesson.as_ref(), Answers::AsViewed));
    let mut setup = setup.transpose()?;
    let desktop = Arc::new(Desktop::for_window());
    let mut app = App::new(desktop.clone(), Desktop::system_lang());
    app.lang = lang.unwrap_or(app.lang);
    if source::path(matches).is_some_and(|it| matches!(named_link(DISK, it), Ok(Some(_)))) {
        app.lessons.close();
    }
    if let Some(lesson) = lesson {
        lesson.play(&mut app, Answers::Hidden);
        // The question does the hiding, for as long as it is open.
        if let Some(setup) = &mut setup {
            setup.view.hidden = Hidden::Nothing;
        }
    }
    if let Some(setup) = setup {
        app.session.load(setup);
    }
    #[cfg(target_os = "macos")]
    let lang = app.lang;
    let ended = native_window::run(app, desktop);
    #[cfg(target_os = "macos")]
    if let Err(cause) = &ended {
        Desktop::alert(&cause.text(lang));
    }
    ended.map_err(Failure::System)
}

pub(super) fn picture(
    lesson: Option<NamedLesson>,
    code: Option<Language>,
    export: &Export,
    format: Format,
) -> Result<Vec<u8>, Message> {
    let mut app = App::new(Arc::new(Desktop::default()), export.lang);
    app.settings.theme = export.options.theme;
    let has_scene = lesson.as_ref().is_none_or(|it| it.expect_scene().is_ok());
    if let Some(lesson) = lesson {
        lesson.play(&mut app, export.options.answers);
    }
    if has_scene {
        app.session.load(export.setup.clone());
    }
    if let Some(language) = code {
        app.settings.code_language = language;
        app.show_code();
    }
    while app.session.refresh() {}
    let pixels = egui::Vec2::from(export.options.size.pixels()?.map(|side| side as f32));
    let mut recorder = Recorder::new(pixels / app.zoom_for(pixels), |ctx| app.prepare(ctx));
    let picture = recorder.record(|ui| app.ui(ui));
    warn(about_missing(&picture.missing_characters()), export.lang);
    export.encode(&picture, &app.session.page(), format)
}

fn refuse_misspelt_command(matches: &ArgMatches) -> Result<(), Message> {
    let unknown = source::path(matches)
        .filter(|path| DISK.look_up(path).is_none() && path.extension().is_none());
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
