//! The window, opened or drawn into a file.

use clap::ArgMatches;

use super::{arguments::COMMANDS, source};
use crate::{
    app::{self, App, Preferences, Session, files::disk::Failure},
    export::{Export, Format, Recorder},
    scene::nearest_name,
    text::{Lang, Message},
};

pub(super) fn run(matches: &ArgMatches, lang: Option<Lang>) -> Result<(), Failure> {
    refuse_misspelt_command(matches)?;
    let setup = source::path(matches)
        .map(|_| source::setup(matches))
        .transpose()?;
    let session = setup.map_or_else(Session::default, Session::new);
    let app = App::new(session, Preferences::new(lang.unwrap_or_default()));
    app::run(app).map_err(Failure::System)
}

pub(super) fn picture(export: &Export, format: Format) -> Result<Vec<u8>, Message> {
    let preferences = Preferences {
        theme: export.options.theme,
        ..Preferences::new(export.lang)
    };
    let mut app = App::new(Session::new(export.setup.clone()), preferences);
    let page = export.page()?;
    while app.session.refresh() {}
    let pixels = egui::Vec2::from(export.options.size.pixels()?.map(|side| side as f32));
    let mut recorder = Recorder::new(pixels / app.zoom_for(pixels), |ctx| app.prepare(ctx));
    export.encode(&recorder.record(|ui| app.ui(ui)), &page, format)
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
