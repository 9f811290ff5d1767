//! The whole app in a window without a display, driven through its accessible names.

use std::path::Path;
use std::sync::Arc;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, TouchPhase, Vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use mathslate::app::{App, Session};
use mathslate::platform::Desktop;
use mathslate::scene::{Setup, Value};
use mathslate::text::Lang;
use mathslate::topics;

use crate::memory::Memory;

/// The app on the real disk, with its settings in that folder.
pub fn desktop_app(folder: &Path, lang: Lang) -> App {
    let desktop = Desktop {
        settings_folder: Some(folder.to_owned()),
        chooser: None,
    };
    App::new(Arc::new(desktop), lang)
}

/// At the smallest size that everything must fit.
pub struct Driver {
    pub harness: Harness<'static, App>,
}

impl Driver {
    pub fn new(app: App) -> Self {
        Self::in_memory(app, Arc::default())
    }

    /// Each frame does one slice of each piece of work that has been started on `memory`.
    pub fn in_memory(app: App, memory: Arc<Memory>) -> Self {
        let (mut prepared, mut running) = (false, Vec::new());
        // Fonts take effect from the frame after they are set.
        let show = move |ui: &mut egui::Ui, app: &mut App| {
            if std::mem::replace(&mut prepared, true) && ui.cumulative_frame_nr() > 0 {
                app.files.delay_closing(ui);
                app.ui(ui);
                memory.run_a_slice(&mut running);
            } else {
                app.prepare(ui);
            }
        };
        let builder = Harness::builder().with_size([1024.0, 700.0]);
        let mut driver = Self {
            harness: builder.build_ui_state(show, app),
        };
        driver.settle();
        driver
    }

    pub fn showing(scene: &str, lang: Lang) -> Self {
        let setup = Setup::new(topics::scene(scene).unwrap());
        let memory = Arc::<Memory>::default();
        Self::in_memory(memory.app_showing(setup, lang), memory)
    }

    pub fn app(&self) -> &App {
        self.harness.state()
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.harness.state_mut().session
    }

    pub fn setup(&self) -> Setup {
        self.app().session.setup().clone()
    }

    pub fn words(&self, key: &str) -> String {
        self.app().lang.text(key)
    }

    #[track_caller]
    pub fn number(&self, key: &str) -> f64 {
        let values = self.app().session.values();
        match values.value(values.param(key).unwrap()) {
            Value::Number(number) => number.value(),
            other => panic!("{key} is {other:?}"),
        }
    }

    pub fn result(&self, name: &str) -> serde_json::Value {
        self.app().session.page().results[name].clone()
    }

    /// Lets the parts of the window answer each other, and the scene finish its work.
    pub fn settle(&mut self) {
        self.harness.run_steps(2);
        while self.app().session.page().computing.is_some() {
            self.harness.step();
        }
        self.harness.step();
    }

    /// Runs until all that is being opened, checked or saved is done.
    pub fn finish_work(&mut self) {
        while self.app().files.is_busy() || self.app().lessons.is_checking() {
            std::thread::sleep(std::time::Duration::from_millis(2));
            self.harness.step();
        }
        self.settle();
    }

    /// The first with that role whose name starts so.
    #[track_caller]
    pub fn find(&self, role: Role, start: &str) -> Node<'_> {
        let named = |node: &Node| name_of(node).starts_with(start);
        let found = self.harness.query_all_by_role(role).find(named);
        found.unwrap_or_else(|| panic!("no {role:?} called {start}"))
    }

    #[track_caller]
    pub fn activate(&mut self, role: Role, start: &str) {
        self.find(role, start).click_accesskit();
        self.settle();
    }

    /// Presses the button whose words have this translation key.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        self.harness
            .get_by_role_and_label(Role::Button, &self.words(key))
            .click_accesskit();
        self.settle();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    #[track_caller]
    pub fn fill(&mut self, name: &str, text: &str) {
        self.find(Role::TextInput, name).focus();
        self.harness.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.step();
    }

    #[track_caller]
    pub fn enter(&mut self, name: &str, text: &str) {
        self.fill(name, text);
        self.key(Modifiers::NONE, Key::Enter);
    }

    /// Presses the pointer and moves it in several frames, without letting go.
    pub fn hold_and_move(&mut self, from: Pos2, by: Vec2) {
        self.harness.hover_at(from);
        self.button(from, true);
        for fifth in 1..=5_u8 {
            self.harness.hover_at(from + by * f32::from(fifth) / 5.0);
        }
        self.settle();
    }

    pub fn drag(&mut self, from: Pos2, by: Vec2) {
        self.hold_and_move(from, by);
        self.button(from + by, false);
        self.settle();
    }

    fn button(&self, pos: Pos2, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    /// Puts a finger down, moves it there in several frames, and lifts it.
    pub fn stroke(&mut self, from: Pos2, to: Pos2) {
        self.finger(0, TouchPhase::Start, from);
        self.harness.hover_at(from);
        self.button(from, true);
        for fifth in (1..=5_u8).filter(|_| from != to) {
            self.harness.hover_at(from.lerp(to, f32::from(fifth) / 5.0));
        }
        self.button(to, false);
        self.finger(0, TouchPhase::End, to);
        self.harness.event(Event::PointerGone);
        self.settle();
        self.settle();
    }

    pub fn finger(&self, id: u64, phase: TouchPhase, pos: Pos2) {
        self.harness.event(Event::Touch {
            device_id: egui::TouchDeviceId(0),
            id: egui::TouchId(id),
            phase,
            pos,
            force: None,
        });
    }

    /// Taps it where it is, once it has been scrolled to.
    #[track_caller]
    pub fn tap(&mut self, role: Role, start: &str) {
        self.find(role, start).scroll_to_me();
        self.harness.run_steps(4);
        let at = self.find(role, start).rect().center();
        self.stroke(at, at);
    }

    pub fn says(&self, words: &str) -> bool {
        self.harness
            .query_all_by_label_contains(words)
            .next()
            .is_some()
    }

    /// All that a screen reader could say.
    pub fn everything_said(&self) -> Vec<String> {
        let nodes = self.harness.query_all_by(|_| true);
        nodes
            .flat_map(|node| [name_of(&node), node.value().unwrap_or_default()])
            .collect()
    }
}

pub fn name_of(node: &Node) -> String {
    node.accesskit_node().label().unwrap_or_default()
}
