//! Setups and lessons as files, for the window and the command line alike. Each error names
//! the file, and the lines that are wrong.

use std::path::{Path, PathBuf};

use crate::document::ends_in;
use crate::document::lesson::{Lesson, Step, check_lesson_in};
use crate::document::link::{Link, is_link};
use crate::document::{Problem, at_lines, decode, in_file, read_setup};
use crate::export::{
    Answers, Export, Format, Options, Printout, about_missing, embedded_link, embedded_setup,
};
use crate::platform::{Entry, Failure, Platform};
use crate::scene::{Setup, slices::Report, slices::end_slice};
use crate::text::{Lang, Message};

pub use crate::document::lesson::{LESSON_EXTENSIONS, is_lesson};

/// Whether a link stands where a file's name was expected.
pub fn is_link_itself(platform: &dyn Platform, name: &Path) -> bool {
    is_link(&name.to_string_lossy()) && platform.look_up(name).is_none()
}

/// The link that a name is, or that the exported page of that name opens on.
pub fn named_link(platform: &dyn Platform, name: &Path) -> Result<Option<Link>, Failure> {
    Ok(if is_link_itself(platform, name) {
        Some(Link::read(&name.to_string_lossy())?)
    } else if ends_in(name, &["html", "htm"]) {
        Some(embedded_link(&platform.read(name)?).map_err(|cause| in_file(name, cause))?)
    } else {
        None
    })
}

/// From a setup file or an exported picture.
pub fn open_setup(platform: &dyn Platform, path: &Path) -> Result<Setup, Failure> {
    let bytes = platform.read(path)?;
    let text = embedded_setup(&bytes)
        .and_then(|embedded| decode(embedded.as_ref().map_or(&bytes, |text| text.as_bytes())))
        .map_err(|cause| in_file(path, cause))?;
    read_setup(&text).map_err(|problems| at_lines(path, &problems).into())
}

pub async fn open_lesson(platform: &dyn Platform, path: &Path) -> Result<Lesson, Failure> {
    let checked = check_lesson_beside(platform, path, &read_text(platform, path)?).await;
    checked.map_err(|problems| at_lines(path, &problems).into())
}

/// Checks a text as if it were saved at `path`, with its pictures beside it.
pub async fn check_lesson_beside(
    platform: &dyn Platform,
    path: &Path,
    text: &str,
) -> Result<Lesson, Vec<Problem>> {
    check_lesson_in(text, &|name| picture_beside(platform, path, name)).await
}

/// A lesson may have come from anyone, and what it reads goes into its handout.
pub fn picture_beside(
    platform: &dyn Platform,
    lesson: &Path,
    name: &Path,
) -> Result<Vec<u8>, Message> {
    let folder = lesson.parent().filter(|_| platform.has_folders());
    let folder = folder.ok_or_else(|| Message::new("picture-no-folder"))?;
    let path = folder.join(name);
    match platform.look_up(&path) {
        None | Some(Entry::Folder) => Err(Message::new("picture-missing")),
        Some(_) if !platform.is_within(folder, &path) => Err(Message::new("picture-outside")),
        Some(Entry::Stream) => Err(Message::new("picture-unknown-format")),
        Some(Entry::File(_)) => Ok(platform.read(&path)?),
    }
}

fn read_text(platform: &dyn Platform, path: &Path) -> Result<String, Failure> {
    Ok(decode(&platform.read(path)?).map_err(|cause| in_file(path, cause))?)
}

/// Returns the files written. Unless the options say which, each step has its answers both ways.
pub async fn write_figures(
    platform: &dyn Platform,
    lesson: &Lesson,
    folder: &Path,
    (options, format, lang): (Options, Format, Lang),
    report: Report<'_>,
) -> Result<Vec<PathBuf>, Failure> {
    let versions = match options.answers {
        Answers::AsViewed => vec![Answers::Hidden, Answers::Shown],
        only => vec![only],
    };
    let (digits, extension) = (lesson.steps.len().to_string().len(), format.extension());
    let name = |number: usize, it: Answers| format!("{number:0digits$}-{}.{extension}", it.name());
    let steps = || lesson.steps.iter().zip(1..).filter(|it| it.0.has_scene);
    steps()
        .next()
        .ok_or_else(|| Message::new("notes-no-figures"))?;
    let names = steps().flat_map(|(_, n)| versions.iter().map(move |&it| name(n, it)));
    platform.check_folder_writable(folder, &names.collect::<Vec<_>>())?;
    let mut files = Vec::new();
    for (step, number) in steps() {
        for &answers in &versions {
            let mut options = options.clone();
            options.answers = answers;
            let export = Export::new(step_setup(step, answers), options, lang);
            let file = name(number, answers);
            files.push((file, export.file_in_slices(format, &|_| ()).await?));
            report(files.len() as f32 / (steps().count() * versions.len()) as f32);
            end_slice().await;
        }
    }
    // Only now, so that a cancelled or refused export leaves no folder half full.
    platform.write_folder(folder, &files)?;
    Ok(files.iter().map(|(file, _)| folder.join(file)).collect())
}

/// Returns the files written, and a warning if some of their letters could not be drawn.
pub async fn write_printout(
    platform: &dyn Platform,
    printout: &Printout,
    path: &Path,
    report: Report<'_>,
) -> Result<(Vec<PathBuf>, Option<Message>), Failure> {
    let mut paths: Vec<_> = printout.volumes().iter().map(|it| it.path(path)).collect();
    for path in &paths {
        platform.check_writable(path)?;
    }
    let printed = printout.print(report).await?;
    end_slice().await;
    if platform.has_folders() || paths.len() == 1 {
        for (path, bytes) in paths.iter().zip(&printed.files) {
            platform.write(path, bytes)?;
        }
    } else {
        // A browser may drop or block a second download.
        let names = paths.iter().map(|it| it.display().to_string());
        let files: Vec<_> = names.zip(printed.files).collect();
        paths = vec![path.with_extension("zip")];
        platform.write_folder(&paths[0], &files)?;
    }
    Ok((paths, about_missing(&printed.missing_characters)))
}

pub fn step_setup(step: &Step, answers: Answers) -> Setup {
    match answers {
        Answers::Shown => step.answered_setup(),
        _ => step.setup.clone(),
    }
}
