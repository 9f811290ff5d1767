//! Lessons on the command line: one step as a setup, or every step's figure into a folder.

use std::path::Path;
use std::sync::Arc;

use clap::ArgMatches;

use super::{DISK, arguments::is_given, export, print, source, warn};
use crate::app::App;
use crate::app::files::documents::{is_lesson, named_link, open_lesson, step_setup, write_figures};
use crate::document::homework::Handout;
use crate::document::in_file;
use crate::document::lesson::{Lesson, SAMPLE_SEED};
use crate::document::link::{Subject, built_in_lesson};
use crate::export::{Answers, Format};
use crate::platform::{Failure, Platform};
use crate::scene::{Setup, find_by_name, slices::finish};
use crate::text::{Lang, Message};

const FORMATS: [Format; 4] = [Format::Png, Format::Svg, Format::Pdf, Format::Tikz];

/// The file, link or id that the command names, if it is a lesson.
pub(super) struct NamedLesson<'a> {
    /// `None` for a built-in lesson, a link, or a page with one inside it.
    file: Option<&'a Path>,
    pub lesson: Arc<Lesson>,
    /// Of the step that `--step` or the link names.
    pub place: Option<usize>,
    /// If that is what the link or page holds.
    pub handout: Option<Handout>,
}

impl<'a> NamedLesson<'a> {
    /// A link to a built-in lesson opens it in `lang`.
    pub fn read(matches: &'a ArgMatches, lang: Lang) -> Result<Option<Self>, Failure> {
        let Some(path) = source::path(matches) else {
            return Ok(None);
        };
        let mut handout = None;
        let (file, lesson, linked_place) = match named_link(DISK, path)?.map(|it| it.subject) {
            Some(Subject::Lesson(linked, place)) => (None, finish(linked.open(lang))?, place),
            Some(Subject::Handout(it)) => (None, finish(handout.insert(it).open(lang))?, None),
            None if is_lesson(path) => (Some(path), finish(open_lesson(DISK, path))?.into(), None),
            None => match built_in(path, lang) {
                Some(lesson) => (None, lesson, None),
                None => return Ok(None),
            },
            _ => return Ok(None),
        };
        if let Some(file) = file.filter(|_| !lesson.warnings.is_empty()) {
            let count = Message::new("notes-warnings").with("count", lesson.warnings.len());
            let advice = Message::new("notes-see-check").with("warnings", count);
            warn(Some(in_file(file, advice)), lang);
        }
        let place = |text: &String| match text.trim().parse::<usize>() {
            Ok(number) if (1..=lesson.steps.len()).contains(&number) => Ok(number - 1),
            _ => Err(needs_step(&lesson)),
        };
        let place = matches.get_one::<String>("step").map(place).transpose()?;
        let place = place.or(linked_place.map(|it| it.min(lesson.steps.len() - 1)));
        Ok(Some(Self {
            file,
            lesson,
            place,
            handout,
        }))
    }

    pub fn setup(&self, answers: Answers) -> Result<Setup, Message> {
        let place = self.place.ok_or_else(|| needs_step(&self.lesson))?;
        Ok(step_setup(&self.lesson.steps[place], answers))
    }

    /// For whatever shows a step's scene and not its text.
    pub fn expect_scene(&self) -> Result<(), Message> {
        match self.place.map(|it| &self.lesson.steps[it]) {
            Some(step) if !step.has_scene => Err(Message::new("notes-no-scene")),
            _ => Ok(()),
        }
    }

    pub fn play(self, app: &mut App, answers: Answers) {
        if let Some(handout) = self.handout.filter(|_| self.place.is_none()) {
            return app.follow_link(handout.link());
        }
        match self.file.map(|file| DISK.full_name(Path::new(""), file)) {
            Some(path) => app.lessons.open_checked(&path, self.lesson),
            None => app.lessons.play_linked(self.lesson, None),
        }
        if let Some(player) = app.lessons.player_mut() {
            // The command has taken the step's setup from the sample.
            if self.place.is_some() {
                player.deal(SAMPLE_SEED);
            }
            player.go_to(self.place.unwrap_or(player.place()));
            if answers == Answers::Shown {
                player.reveal();
            }
        }
        app.lessons.update_scene(&mut app.session, app.lang);
    }

    /// Writes each step twice, as the question and as its key, and prints the files' names.
    pub fn export_all(
        &self,
        matches: &ArgMatches,
        folder: &Path,
        lang: Lang,
    ) -> Result<(), Failure> {
        let for_one_step = [
            "values", "preset", "window", "sweep", "from", "to", "seconds", "table", "no-tabs",
        ];
        if Format::of(folder).is_ok() || for_one_step.iter().any(|it| is_given(matches, it)) {
            let steps = self.lesson.steps.len();
            return Err(Message::new("lesson-export-folder")
                .with("steps", steps)
                .into());
        }
        let format = match matches.get_one::<String>("format") {
            Some(name) => find_by_name(name, FORMATS, Format::extension, "export-unknown-format")?,
            None => Format::Png,
        };
        export::refuse_options_of_other_formats(matches, format)?;
        let options = export::options(matches)?;
        let warning = options.warning(format);
        let how = (options, format, lang);
        let files = finish(write_figures(DISK, &self.lesson, folder, how, &|_| ()))?;
        warn(warning, lang);
        files.iter().try_for_each(|it| print(&it.to_string_lossy()))
    }
}

/// The built-in lesson with this name as its id. A file of that name comes first.
fn built_in(name: &Path, lang: Lang) -> Option<Arc<Lesson>> {
    let id = name.to_str().filter(|it| !it.contains(['/', '.']))?;
    let is_file = DISK.look_up(name).is_some() && !DISK.is_folder(name);
    built_in_lesson(id, lang).ok().filter(|_| !is_file)
}

fn needs_step(lesson: &Lesson) -> Message {
    Message::new("lesson-needs-step").with("steps", lesson.steps.len())
}
