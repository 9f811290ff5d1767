//! What is being opened, saved or copied in the background.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ColorImage, Context};

use super::dialog::FileDialog;
use super::documents::{is_lesson, named_link, open_setup, write_figures, write_printout};
use super::homework::{Parcel, is_for_class, read_results};
use crate::document::homework::Pile;
use crate::document::lesson::{Lesson, embed_picture};
use crate::document::{about_file, in_file, link::Link, one_per_line};
use crate::export::{Export, Format, Options, Printout};
use crate::listing::Game;
use crate::platform::{Job, Platform};
use crate::scene::{Setup, slices::Report, slices::end_slice};
use crate::text::{Lang, Message};

pub enum Order {
    Open(PathBuf),
    /// All of them if any is a result, and otherwise the first. There is at least one.
    OpenDropped(Vec<PathBuf>),
    ReadResults(Vec<PathBuf>),
    SaveParcel(PathBuf, Parcel),
    Save(PathBuf, Export, Format),
    SaveGame(PathBuf, &'static Game, Lang),
    /// For the lesson that is being written.
    Embed(PathBuf),
    /// Into a folder that does not exist yet, so that nothing is overwritten.
    ExportLesson(PathBuf, Arc<Lesson>, Lang),
    Print(PathBuf, Printout),
    CopyPicture(Export),
    CopyLatex(Export),
}

pub enum Outcome {
    Setup(Setup),
    /// The player reads it, and goes on watching it.
    Lesson(PathBuf),
    Link(Link),
    Results(Pile),
    /// It has been saved there.
    Parcel(Parcel, PathBuf),
    /// With the news of it.
    Saved(Message),
    /// Saved, but with a fault that has to be read.
    Flawed(Message),
    /// A picture's name, and its `data:` address.
    Embedded(String, String),
    Picture(ColorImage),
    Latex(String),
}

pub struct Task {
    pub job: Job<Outcome>,
    /// Stands over its progress bar.
    pub caption: Message,
    pub writes: Option<PathBuf>,
    /// Opened again on failure, so that no choice has to be made twice.
    pub dialog: Option<FileDialog>,
}

impl Order {
    pub fn start(self, platform: &Arc<dyn Platform>, ctx: &Context) -> Task {
        let (caption, writes) = match &self {
            Self::Open(path) | Self::Embed(path) => (about_name("files-opening", path), None),
            Self::OpenDropped(paths) | Self::ReadResults(paths) => {
                (about_name("files-opening", &paths[0]), None)
            }
            Self::Save(path, ..)
            | Self::SaveParcel(path, _)
            | Self::SaveGame(path, ..)
            | Self::ExportLesson(path, ..)
            | Self::Print(path, _) => (about_name("files-making", path), Some(path.clone())),
            Self::CopyPicture(_) | Self::CopyLatex(_) => (Message::new("files-copying"), None),
        };
        Task {
            job: Job::start(platform, ctx, async |platform, report| {
                self.carry_out(platform, report).await
            }),
            caption,
            writes,
            dialog: None,
        }
    }

    async fn carry_out(
        self,
        platform: &dyn Platform,
        report: Report<'_>,
    ) -> Result<Outcome, Message> {
        Ok(match self {
            Self::Open(path) => open(platform, vec![path]).await?,
            Self::OpenDropped(paths) => open(platform, paths).await?,
            Self::ReadResults(paths) => Outcome::Results(read_results(platform, &paths).await),
            Self::SaveParcel(path, parcel) => {
                parcel.write(platform, &path).await?;
                Outcome::Parcel(parcel, path)
            }
            Self::Save(path, mut export, format) => {
                platform.check_writable(&path)?;
                if format == Format::Html {
                    export.player = platform.player()?;
                }
                let bytes = export.file_in_slices(format, report).await?;
                end_slice().await;
                platform.write(&path, &bytes)?;
                Outcome::Saved(about_file("files-saved", &path))
            }
            Self::SaveGame(path, game, lang) => {
                platform.write(&path, game.html(lang).as_bytes())?;
                Outcome::Saved(about_file("game-saved", &path))
            }
            Self::Embed(path) => {
                let address = embed_picture(&platform.read(&path)?);
                let name = path.file_stem().unwrap_or_default().display().to_string();
                Outcome::Embedded(name, address.map_err(|cause| in_file(&path, cause))?)
            }
            Self::ExportLesson(folder, lesson, lang) => {
                let how = (Options::default(), Format::Png, lesson.lang_for(lang));
                let files = write_figures(platform, &lesson, &folder, how, report).await?;
                Outcome::Saved(about_file("lesson-exported", &folder).with("count", files.len()))
            }
            Self::Print(path, printout) => {
                let (files, warning) = write_printout(platform, &printout, &path, report).await?;
                let news = match &files[..] {
                    [sheet, key] => {
                        let key = key.file_name().unwrap_or_default().display();
                        about_file("worksheet-saved", sheet).with("key", key.to_string())
                    }
                    _ => about_file("files-saved", &files[0]),
                };
                match warning {
                    Some(warning) => Outcome::Flawed(one_per_line([news, warning])),
                    None => Outcome::Saved(news),
                }
            }
            Self::CopyPicture(export) => {
                let picture = export.picture().await?;
                Outcome::Picture(picture.image(export.options.size.pixels()?)?)
            }
            Self::CopyLatex(export) => Outcome::Latex(export.latex().await),
        })
    }
}

async fn open(platform: &dyn Platform, mut paths: Vec<PathBuf>) -> Result<Outcome, Message> {
    if paths.iter().any(|it| is_for_class(platform, it)) {
        return Ok(Outcome::Results(read_results(platform, &paths).await));
    }
    let path = paths.swap_remove(0);
    Ok(match named_link(platform, &path)? {
        Some(link) => Outcome::Link(link),
        None if is_lesson(&path) => platform.read(&path).map(|_| Outcome::Lesson(path))?,
        None => Outcome::Setup(open_setup(platform, &path)?),
    })
}

/// Without the folder.
pub fn about_name(key: &'static str, path: &Path) -> Message {
    about_file(key, path.file_name().unwrap_or_default().as_ref())
}
