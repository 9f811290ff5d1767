//! A seeded random user. For a long run, set `STRESS_MOVES`; for another user, `STRESS_SEED`.

mod homework;

use std::sync::Arc;

use egui::epaint::{Mesh, Shape, TessellationOptions, Tessellator};
use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2};
use fastrand::Rng;
use mathslate::app::App;
use mathslate::platform::Work;
use mathslate::scene::Setup;
use mathslate::text::Lang;
use mathslate::topics;

use crate::contract::variations;
use crate::memory::Memory;
use crate::notes;

#[rustfmt::skip]
const KEYS: [Key; 24] = [
    Key::Tab, Key::Tab, Key::Tab, Key::Enter, Key::Escape, Key::Space, Key::ArrowLeft, Key::ArrowRight,
    Key::ArrowUp, Key::ArrowDown, Key::PageDown, Key::PageUp, Key::Home, Key::Plus, Key::Minus, Key::F,
    Key::H, Key::P, Key::B, Key::D, Key::E, Key::N, Key::F1, Key::F5,
];
#[rustfmt::skip]
const COMMAND_KEYS: [Key; 9] = [
    Key::Z, Key::Y, Key::R, Key::L, Key::Num1, Key::Num2, Key::Num3, Key::PageDown, Key::PageUp,
];
#[rustfmt::skip]
const TYPED: [&str; 16] = [
    "0", "1", "-1", "1e300", "-1e300", "1e-300", "5e-324", "1e9", "1e12", "3pi/2", "1,000", "3:45", "90°",
    "9^9^9", "auto", "(",
];

struct User {
    rng: Rng,
    ctx: Context,
    app: App,
    memory: Arc<Memory>,
    running: Vec<Work<()>>,
    size: Vec2,
    time: f64,
}

impl User {
    fn frame(&mut self, events: Vec<Event>) {
        self.time += 0.05;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            time: Some(self.time),
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui));
        output.textures_delta.clear();
        self.memory.run_a_slice(&mut self.running);
        let mut tessellator =
            Tessellator::new(1.0, TessellationOptions::default(), [1, 1], Vec::new());
        for shape in output.shapes.into_iter().map(|clipped| clipped.shape) {
            let mut mesh = Mesh::default();
            match &shape {
                Shape::Text(text) => assert!(text.pos.is_finite(), "{}", text.galley.text()),
                _ => tessellator.tessellate_shape(shape.clone(), &mut mesh),
            }
            assert!(
                mesh.vertices.iter().all(|vertex| vertex.pos.is_finite()),
                "{shape:?}"
            );
        }
    }

    fn key(&mut self, key: Key, modifiers: Modifiers) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.frame(vec![event(true), event(false)]);
    }

    fn anywhere(&mut self) -> Pos2 {
        (vec2(self.rng.f32() * 1.2 - 0.1, self.rng.f32() * 1.2 - 0.1) * self.size).to_pos2()
    }

    fn on_something(&mut self) -> Pos2 {
        let rect = self.rng.choice(self.ctx.interactive_rects_last_pass());
        rect.map_or(Pos2::ZERO, |rect| {
            rect.lerp_inside([self.rng.f32(), self.rng.f32()])
        })
    }

    fn drag(&mut self, from: Pos2, through: &[Pos2]) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(from), button(from, true)]);
        for at in through {
            self.frame(vec![Event::PointerMoved(*at)]);
        }
        self.frame(vec![button(*through.last().unwrap_or(&from), false)]);
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn one_move(&mut self) {
        let (target, scene) = (self.on_something(), self.app.session.scene());
        match self.rng.u8(..100) {
            0..22 => self.drag(target, &[]),
            22..42 => {
                let through = [self.anywhere(), self.anywhere()];
                self.drag(target, &through);
            }
            42..64 => {
                let key = self.pick(&KEYS);
                let modifiers = self.pick(&[
                    Modifiers::NONE,
                    Modifiers::NONE,
                    Modifiers::SHIFT,
                    Modifiers::ALT,
                ]);
                self.key(key, modifiers);
            }
            64..74 => {
                let key = self.pick(&COMMAND_KEYS);
                self.key(key, Modifiers::COMMAND);
            }
            74..80 => {
                let (at, factor) = (self.anywhere(), self.pick(&[1e-6, 0.5, 2.0, 1e6]));
                for _ in 0..self.pick(&[1, 1, 20]) {
                    self.frame(vec![Event::PointerMoved(at), Event::Zoom(factor)]);
                }
            }
            80..84 => {
                let sizes = [
                    vec2(1024.0, 700.0),
                    vec2(1536.0, 864.0),
                    vec2(1360.0, 820.0),
                ];
                let odd = vec2(
                    self.rng.f32().powi(2) * 1500.0,
                    self.rng.f32().powi(2) * 900.0,
                );
                self.size = self.pick(&[sizes[0], sizes[1], sizes[2], odd.ceil()]);
                self.frame(Vec::new());
            }
            84..90 => {
                let preset = self.rng.choice(scene.presets);
                self.app.session.reset_to(preset);
                self.frame(Vec::new());
            }
            90..98 => {
                let values = self.app.session.values();
                let has_rows = values
                    .iter()
                    .all(|(_, it)| *it != mathslate::scene::Value::List(Vec::new().into()));
                let (_, values) = self.pick(&variations(&if has_rows {
                    values.clone()
                } else {
                    scene.defaults()
                }));
                self.app.session.open(Setup {
                    values,
                    ..self.app.session.setup().clone()
                });
                self.frame(Vec::new());
            }
            _ => self.app.lang = self.pick(&Lang::ALL),
        }
        // A dialog would hold the user for many moves.
        if self.ctx.memory(|memory| memory.top_modal_layer().is_some())
            || self.app.files.has_dialog()
        {
            self.frame(Vec::new());
            self.key(Key::Escape, Modifiers::NONE);
        } else if self.ctx.text_edit_focused() {
            let text = self.pick(&TYPED).to_owned();
            self.frame(vec![Event::Text(text)]);
            self.key(Key::Enter, Modifiers::NONE);
        }
    }
}

/// Says what was open if a move panics.
impl Drop for User {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let setup = mathslate::document::write_setup(&self.app.session.setup());
            eprintln!("in a window of {:?}:\n{setup}", self.size);
        }
    }
}

pub fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

fn new_user() -> User {
    let memory = Arc::<Memory>::default();
    let mut user = User {
        rng: Rng::with_seed(setting("STRESS_SEED", 1)),
        ctx: Context::default(),
        app: App::new(memory.clone(), Lang::English),
        memory,
        running: Vec::new(),
        size: vec2(1024.0, 700.0),
        time: 0.0,
    };
    user.app.prepare(&user.ctx);
    user.frame(Vec::new());
    user
}

#[test]
fn a_random_author_breaks_nothing() {
    let mut user = new_user();
    let mut files = std::collections::BTreeSet::new();
    for _ in 0..setting("STRESS_MOVES", 600) / 4 {
        match user.app.lessons.editor() {
            Some(editor) => _ = files.insert(editor.draft().file()),
            None if user.app.lessons.is_open() => {
                user.key(Key::L, Modifiers::COMMAND | Modifiers::SHIFT);
            }
            None => user.key(Key::L, Modifiers::COMMAND),
        }
        // Mostly in the form, where chance alone would seldom press two things in a row.
        let in_form = |it: &Rect| it.right() < 360.0 && it.top() > 90.0;
        let controls = user
            .ctx
            .interactive_rects_last_pass()
            .into_iter()
            .filter(in_form);
        match user.rng.choice(controls.collect::<Vec<_>>()) {
            Some(control) if user.rng.u8(..4) > 0 => user.drag(control.center(), &[]),
            _ => user.one_move(),
        }
        user.frame(Vec::new());
        if user.app.files.has_dialog() {
            user.key(Key::Escape, Modifiers::NONE);
        } else if user.ctx.text_edit_focused() {
            let text = user
                .pick(&[&TYPED[..], &crate::editor::draft::AWKWARD].concat())
                .to_owned();
            user.frame(vec![Event::Text(text)]);
            user.key(Key::Escape, Modifiers::NONE);
        }
    }
    assert!(files.len() > 15, "{}", files.len());
}

#[test]
fn a_random_user_breaks_nothing() {
    let mut user = new_user();
    let scenes: Vec<_> = topics::scenes().collect();
    for number in 0..setting("STRESS_MOVES", 600) as usize {
        // Chance alone would leave some scenes out of a short run.
        if number % 50 == 0 {
            user.app.session.turn_to(scenes[number / 50 % scenes.len()]);
        }
        // Nor would it open notes, with their folds, links, pictures and warnings.
        if number % 100 == 70 {
            let name = notes::SAMPLES[number / 100 % notes::SAMPLES.len()];
            let text = notes::sample(name).handout.unwrap() + "\n<video>";
            let lesson = mathslate::document::lesson::check_lesson(&text).unwrap();
            user.app
                .lessons
                .open_checked("/notes.md".as_ref(), lesson.into());
        }
        user.one_move();
    }
}
