//! Lessons, played through the window's accessible labels.

mod authoring;
mod course;
mod player;
mod terminal;

use std::fs;
use std::path::PathBuf;

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use mathslate::app::App;
use mathslate::app::files::Files;
use mathslate::app::lessons::{Outcome, Player};
use mathslate::scene::Hidden;
use mathslate::text::Lang;
use tempfile::TempDir;

/// The manual's lesson: a prediction of 3, a goal, and a choice.
fn example() -> &'static str {
    let manual = include_str!("../../docs/writing-lessons.md");
    let (_, example) = manual.split_once("````markdown").unwrap();
    example.split_once("````").unwrap().0.trim_start()
}

/// The smallest window, with its settings in a folder of its own.
struct Window {
    harness: Harness<'static, App>,
    folder: TempDir,
}

impl Window {
    fn new(lang: Lang) -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), lang)
    }

    fn in_folder(folder: TempDir, lang: Lang) -> Self {
        let app = App::resume(Files::with_settings_in(folder.path()), lang);
        let mut prepared = false;
        let show = move |ui: &mut egui::Ui, app: &mut App| {
            if std::mem::replace(&mut prepared, true) && ui.cumulative_frame_nr() > 0 {
                app.ui(ui);
            } else {
                app.prepare(ui);
            }
        };
        let harness = Harness::builder()
            .with_size([1024.0, 700.0])
            .build_ui_state(show, app);
        let mut window = Self { harness, folder };
        window.settle();
        window
    }

    fn playing(text: &str) -> Self {
        let mut window = Self::new(Lang::English);
        let path = window.write("lesson.md", text);
        window.harness.state_mut().lessons.open(&path);
        window.settle();
        window
    }

    fn restarted(mut self) -> Self {
        self.harness.state_mut().remember();
        Self::in_folder(self.folder, self.harness.state().preferences.lang)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    fn app(&self) -> &App {
        self.harness.state()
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

    fn words(&self, key: &str) -> String {
        self.app().preferences.lang.text(key)
    }

    /// Lets the lesson and the scene answer each other, and the scene finish its work.
    fn settle(&mut self) {
        self.harness.run_steps(2);
        while self.app().session.page().computing.is_some() {
            self.harness.step();
        }
        self.harness.step();
    }

    /// The first with that role whose name starts so.
    #[track_caller]
    fn find(&self, role: Role, start: &str) -> Node<'_> {
        let named = |node: &Node| {
            node.accesskit_node()
                .label()
                .is_some_and(|it| it.starts_with(start))
        };
        let found = self.harness.query_all_by_role(role).find(named);
        found.unwrap_or_else(|| {
            let names = self
                .harness
                .query_all_by_role(role)
                .map(|it| it.accesskit_node().label());
            panic!(
                "no {role:?} called {start} among {:?}",
                names.flatten().collect::<Vec<_>>()
            )
        })
    }

    #[track_caller]
    fn activate(&mut self, role: Role, start: &str) {
        self.find(role, start).click_accesskit();
        self.settle();
    }

    /// Presses the button whose words have this translation key.
    #[track_caller]
    fn press(&mut self, key: &str) {
        self.harness
            .get_by_role_and_label(Role::Button, &self.words(key))
            .click_accesskit();
        self.settle();
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    #[track_caller]
    fn fill(&mut self, name: &str, text: &str) {
        self.find(Role::TextInput, name).focus();
        self.harness.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(egui::Event::Text(text.to_owned()));
        self.harness.step();
    }

    #[track_caller]
    fn enter(&mut self, name: &str, text: &str) {
        self.fill(name, text);
        self.key(Modifiers::NONE, Key::Enter);
    }

    #[track_caller]
    fn answer(&mut self, text: &str) {
        self.enter(&self.words("lesson-your-answer"), text);
    }

    fn says(&self, words: &str) -> bool {
        self.harness
            .query_all_by_label_contains(words)
            .next()
            .is_some()
    }
}
