//! The window, opened or drawn into a file.

use clap::ArgMatches;

use super::{arguments::COMMANDS, lesson, source, system_language};
use crate::{
    app::{
        self, App, Preferences, Session,
        files::{Files, disk::Failure},
    },
    export::{Answers, Export, Format, Recorder},
    scene::nearest_name,
    text::{Lang, Message},
};

pub(super) fn run(matches: &ArgMatches, lang: Option<Lang>) -> Result<(), Failure> {
    refuse_misspelt_command(matches)?;
    let lesson = lesson::Opening::read(matches)?;
    let setup = source::path(matches)
        .filter(|_| {
            lesson.is_none()
                || ["step", "values", "preset"]
                    .iter()
                    .any(|id| matches.contains_id(id))
        })
        .map(|_| source::setup(matches, Answers::AsViewed))
        .transpose()?;
    if setup.is_none() && ["preset", "step"].iter().any(|id| matches.contains_id(id)) {
        return Err(Message::new("cli-scene-first").into());
    }
    let mut app = App::resume(Files::for_window(), system_language());
    app.preferences.lang = lang.unwrap_or(app.preferences.lang);
    if let Some(lesson) = lesson {
        lesson.start(&mut app, Answers::Hidden);
    }
    if let Some(setup) = setup {
        app.session.load(setup);
    }
    app::run(app).map_err(Failure::System)
}

pub(super) fn picture(
    matches: &ArgMatches,
    export: &Export,
    format: Format,
) -> Result<Vec<u8>, Failure> {
    let preferences = Preferences {
        theme: export.options.theme,
        ..Preferences::new(export.lang)
    };
    let mut app = App::new(Session::new(export.setup.clone()), preferences);
    if let Some(lesson) = lesson::Opening::read(matches)? {
        lesson.start(&mut app, export.options.answers);
        app.session.load(export.setup.clone());
    }
    let page = export.page()?;
    while app.session.refresh() {}
    let pixels = egui::Vec2::from(export.options.size.pixels()?.map(|side| side as f32));
    let mut recorder = Recorder::new(pixels / app.zoom_for(pixels), |ctx| app.prepare(ctx));
    Ok(export.encode(&recorder.record(|ui| app.ui(ui)), &page, format)?)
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
