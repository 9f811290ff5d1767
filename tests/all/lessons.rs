//! Lessons, played through the window's accessible labels.

mod authoring;
mod code;
mod course;
mod gentleness;
mod player;
mod practice;
mod skills;
mod terminal;
mod varying;

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;

use mathslate::app::lessons::{Outcome, Player};
use mathslate::scene::Hidden;
use mathslate::text::Lang;
use tempfile::TempDir;

use crate::driver::{Driver, desktop_app};

/// The manual's lesson: a prediction of 3, a goal, and a choice.
pub fn example() -> &'static str {
    let manual = include_str!("../../docs/writing-lessons.md");
    let (_, example) = manual.split_once("````markdown").unwrap();
    example.split_once("````").unwrap().0.trim_start()
}

/// The smallest window, with its settings in a folder of its own.
struct Window {
    driver: Driver,
    folder: TempDir,
}

impl Window {
    fn new(lang: Lang) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), lang)
    }

    fn in_folder(folder: TempDir, lang: Lang) -> Self {
        let app = desktop_app(folder.path(), lang);
        Self {
            driver: Driver::new(app),
            folder,
        }
    }

    fn playing(text: &str) -> Self {
        let mut window = Self::new(Lang::English);
        let path = window.write("lesson.md", text);
        window.harness.state_mut().lessons.open(&path);
        window.finish_work();
        window
    }

    fn restarted(mut self) -> Self {
        self.harness.state_mut().remember();
        Self::in_folder(self.folder, self.driver.app().lang)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    fn player(&self) -> &Player {
        self.app().lessons.player().expect("a lesson is playing")
    }

    fn outcome(&self) -> Outcome {
        self.player().attempt().outcome
    }

    fn hides(&self) -> bool {
        self.app().session.setup().view.hidden != Hidden::Nothing
    }

    #[track_caller]
    fn answer(&mut self, text: &str) {
        let name = self.words("lesson-your-answer");
        self.enter(&name, text);
    }
}

impl Deref for Window {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.driver
    }
}

impl DerefMut for Window {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.driver
    }
}
