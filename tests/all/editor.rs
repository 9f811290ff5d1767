//! Writing a lesson in the window, as a teacher does.

pub mod draft;
mod safety;

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use egui::{Event, Key, Modifiers, Role, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use mathslate::document::lesson::draft::Draft;
use mathslate::document::lesson::{Lesson, Task, check_lesson};
use mathslate::export::{Export, Format, Options, Size};
use mathslate::platform::Platform;
use mathslate::scene::{Cache, Setup};
use mathslate::text::Lang;
use mathslate::topics;

use crate::driver::{Driver, name_of};
use crate::files::Dropped;
use crate::memory::Memory;

struct Teacher {
    window: Driver,
    memory: Arc<Memory>,
}

fn distance() -> Setup {
    Setup::new(topics::scene("collisions/distance").unwrap())
}

impl Teacher {
    fn at(memory: &Arc<Memory>, lang: Lang) -> Self {
        let app = memory.app_showing(distance(), lang);
        Self {
            window: Driver::in_memory(app, Arc::clone(memory)),
            memory: Arc::clone(memory),
        }
    }

    fn writing(memory: &Arc<Memory>, lang: Lang) -> Self {
        let mut teacher = Self::at(memory, lang);
        teacher.key(Modifiers::COMMAND, Key::L);
        teacher.choose("editor-new");
        teacher
    }

    fn editing(text: &str) -> Self {
        let mut teacher = Self::at(&Memory::with_settings(), Lang::English);
        teacher.memory.put("/mine.md", text);
        teacher.drop_file("/mine.md");
        teacher.choose("editor-edit");
        teacher
    }

    fn drop_file(&mut self, name: &str) {
        let file = Arc::new(Dropped(name.into()));
        self.harness.input_mut().dropped_files.push(file);
        self.settle();
        self.finish_work();
    }

    #[track_caller]
    fn choose(&mut self, key: &str) {
        self.press(key);
        self.finish_work();
    }

    #[track_caller]
    fn pick(&mut self, role: Role, start: &str) {
        self.activate(role, start);
        self.finish_work();
    }

    /// Replaces what the field with that translation key, or that name, holds.
    #[track_caller]
    fn write(&mut self, field: &str, text: &str) {
        let name = self
            .app()
            .lang
            .optional_text(field)
            .unwrap_or(field.to_owned());
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput);
        let fields = self.harness.query_all_by(|it| is_field(it.role()));
        let found = fields.into_iter().find(|it| name_of(it) == name);
        found
            .unwrap_or_else(|| panic!("no field called {name}"))
            .focus();
        self.harness.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
        self.harness.ctx.memory_mut(egui::Memory::stop_text_input);
        self.finish_work();
    }

    fn draft(&self) -> &Draft {
        self.app()
            .lessons
            .editor()
            .expect("the editor is open")
            .draft()
    }

    fn save_as(&mut self, name: &str) {
        self.choose("editor-save");
        let field = self.words("files-file");
        self.enter(&field, name);
        self.finish_work();
    }

    /// What Share would hand out.
    fn shared(&self) -> Option<Arc<Lesson>> {
        let shelf = self
            .app()
            .lessons
            .shelf(self.setup().scene, self.app().lang);
        shelf.has_own.then(|| Arc::clone(&shelf.lessons[0]))
    }
}

impl Deref for Teacher {
    type Target = Driver;

    fn deref(&self) -> &Driver {
        &self.window
    }
}

impl DerefMut for Teacher {
    fn deref_mut(&mut self) -> &mut Driver {
        &mut self.window
    }
}

fn picture() -> Vec<u8> {
    let options = Options {
        size: Size::read("160x90").unwrap(),
        ..Options::default()
    };
    Export::new(distance(), options, Lang::English)
        .file(Format::Png)
        .unwrap()
}

#[test]
fn three_steps_are_written_with_a_picture_and_a_varying_question() {
    let mut teacher = Teacher::writing(&Memory::with_settings(), Lang::English);
    teacher.write("editor-title", "Treasure: a hunt");
    teacher.write("editor-step-title", "The map");
    teacher.write("editor-text", "Read the **map** closely.");
    teacher
        .memory
        .write("/map.png".as_ref(), &picture())
        .unwrap();
    teacher.drop_file("/map.png");
    assert!(teacher.says("Read the map closely."));

    teacher.choose("editor-add-step");
    teacher.enter("Point 2 x", "31");
    teacher.pick(Role::RadioButton, "A number");
    teacher.write(
        "editor-ask",
        "The chest is at (31, 19). How far is it from (10, 7)?",
    );
    teacher.choose("editor-vary");
    teacher.pick(Role::CheckBox, "Point 2 x");
    assert!(!teacher.says("do not say which number"));

    teacher.choose("editor-add-step");
    teacher.pick(Role::RadioButton, "A choice");
    teacher.write("editor-ask", "Which side is longest?");
    assert!(teacher.says("(has a mistake)") && teacher.says("B. …") && teacher.shared().is_none());
    teacher.write("Option A", "A leg");
    teacher.write("Option B", "The hypotenuse");
    teacher.pick(Role::RadioButton, "B is right");
    let handout = teacher.shared().unwrap().handout.clone().unwrap();
    assert!(handout.contains("The hypotenuse") && handout.contains("data:image/png"));

    teacher.press("group-share");
    teacher.pick(Role::Button, &Lang::English.text("command-hand-out"));
    let lists = teacher.harness.query_all_by_role(Role::ComboBox);
    assert!(
        lists
            .into_iter()
            .filter_map(|it| it.value())
            .any(|it| it.contains("Treasure"))
    );
    teacher.key(Modifiers::NONE, Key::Escape);

    teacher.save_as("hunt");
    let lesson = check_lesson(&teacher.memory.text("/hunt.md")).unwrap();
    assert_eq!(
        (lesson.title.as_str(), lesson.steps.len()),
        ("Treasure: a hunt", 3)
    );
    assert_eq!(lesson.warnings, []);
    let task = |step: usize| &lesson.steps[step].question.as_ref().unwrap().task;
    assert_eq!(task(2).outline(), "choose Some(1) of 2");
    let mut drawn = std::collections::BTreeSet::new();
    for seed in 1..12 {
        let step = lesson.steps[1].dealt(seed);
        let question = step.question.as_ref().unwrap();
        let words = question.ask.plain();
        let x: i32 = words.split(['(', ',']).nth(1).unwrap().parse().unwrap();
        let Task::Predict(prediction) = &question.task else {
            panic!("a number")
        };
        let answer = prediction.answer(&step.setup).unwrap();
        assert!(
            (answer - f64::from(x - 10).hypot(12.0)).abs() < 1e-9,
            "{words}"
        );
        drawn.insert(x);
    }
    assert!(
        drawn.len() > 3 && drawn.iter().all(|x| (23..=39).contains(x)),
        "{drawn:?}"
    );

    teacher.choose("editor-finish");
    assert_eq!(teacher.app().lessons.player().unwrap().place(), 2);
    assert!(teacher.says("Which side is longest?") && !teacher.says("Give me a hint"));
}

#[test]
fn every_edit_is_undone_and_redone_with_its_scene() {
    let mut teacher = Teacher::editing(crate::lessons::example());
    let edits: [&dyn Fn(&mut Teacher); 6] = [
        &|it| it.write("editor-text", "Other words."),
        &|it| it.enter("Value", "17"),
        &|it| it.choose("editor-later"),
        &|it| it.choose("editor-add-step"),
        &|it| it.key(Modifiers::COMMAND, Key::Num3),
        &|it| it.choose("editor-delete"),
    ];
    let mut files = vec![teacher.draft().file()];
    for edit in edits {
        teacher.key(Modifiers::NONE, Key::Escape);
        edit(&mut teacher);
        teacher.finish_work();
        assert_ne!(files.last(), Some(&teacher.draft().file()));
        files.push(teacher.draft().file());
    }
    for file in files.iter().rev().skip(1) {
        teacher.choose("command-undo");
        assert_eq!(teacher.draft().file(), *file);
    }
    assert_eq!(teacher.number("value"), 15.0);
    for file in &files[1..] {
        teacher.choose("command-redo");
        assert_eq!(teacher.draft().file(), *file);
    }
}

#[test]
fn looking_through_a_built_in_lesson_changes_nothing_but_its_id_and_title() {
    let mut teacher = Teacher::at(&Memory::with_settings(), Lang::Spanish);
    teacher.choose("lesson-start");
    teacher.choose("editor-copy");
    for step in 1..=teacher.draft().step_count() {
        teacher.pick(Role::Tab, &format!("Paso {step}:"));
    }
    let (copy, source) = (
        teacher.draft().file(),
        include_str!("../../lessons/es/cyclic-1-clock.md"),
    );
    let changed = copy
        .lines()
        .zip(source.lines())
        .filter(|(one, other)| one != other);
    assert_eq!(
        changed.map(|it| &it.0[..10]).collect::<Vec<_>>(),
        ["id: lesson", "title: Nú"]
    );
    assert_eq!(copy.lines().count(), source.lines().count());
}

#[test]
fn a_mistake_stands_under_its_field_and_marks_its_step() {
    let mut teacher = Teacher::editing(crate::lessons::example());
    teacher.write("editor-ask", r"What is $\frac{1$ or $\nonsense$?");
    let top = |words| teacher.harness.get_by_label_contains(words).rect().top();
    let field = teacher.find(Role::MultilineTextInput, "Question").rect();
    assert!((field.bottom()..field.bottom() + 30.0).contains(&top("✗ The formula")));
    teacher.pick(Role::Tab, "Step 2");
    assert!(teacher.says("Step 1: Four hours after eleven (has a mistake)"));
    assert!(teacher.says("Hours that differ") && !teacher.says("✗ The formula"));
    teacher.key(Modifiers::NONE, Key::Q);
    assert!(teacher.says("Mend it first") && teacher.says("✗ The formula"));
}

#[test]
fn a_drawn_number_that_the_words_leave_out_is_told_of_and_put_in() {
    let mut teacher = Teacher::writing(&Memory::with_settings(), Lang::English);
    teacher.pick(Role::RadioButton, "A number");
    teacher.write("editor-ask", "How far is it from 26?");
    let before = teacher.draft().file();
    teacher.choose("editor-vary");
    teacher.pick(Role::CheckBox, "Point 2 x");
    teacher.pick(Role::CheckBox, "Point 2 x");
    assert_eq!(teacher.draft().file(), before);

    teacher.pick(Role::CheckBox, "Point 2 x");
    teacher.write("editor-ask", "How far?");
    assert!(teacher.says("do not say which number"));
    teacher.choose("editor-tell");
    assert!(!teacher.says("do not say which number"));
    assert!(teacher.draft().file().contains("Point 2: $x_2$ = [[x2]]."));
}

#[test]
fn no_shortcut_fires_while_typing() {
    let mut teacher = Teacher::writing(&Memory::with_settings(), Lang::English);
    let setup = teacher.setup();
    // The lesson's title has the keyboard, and Enter goes on to the step's, and then to its text.
    for _ in 0..3 {
        for key in [Key::H, Key::P, Key::Q, Key::G, Key::N, Key::Z] {
            teacher.harness.event(Event::Text(key.name().to_owned()));
            teacher.key(Modifiers::NONE, key);
        }
        teacher.key(Modifiers::NONE, Key::Enter);
    }
    let draft = teacher.draft();
    assert_eq!(
        [draft.title(), draft.step_title(0), draft.step_text(0)],
        ["HPQGNZ"; 3]
    );
    assert_eq!(teacher.setup(), setup);
}

#[test]
fn the_form_fits_a_phone_and_a_small_window_in_both_languages() {
    for (size, lang) in [vec2(360.0, 640.0), vec2(1024.0, 700.0)]
        .into_iter()
        .flat_map(|it| Lang::ALL.map(|lang| (it, lang)))
    {
        let mut teacher = Teacher::writing(&Memory::with_settings(), lang);
        teacher.harness.set_size(size);
        teacher.settle();
        teacher.choose("editor-add-step");
        for kind in ["editor-asks.choice", "editor-asks.number"] {
            teacher.pick(Role::RadioButton, &lang.text(kind));
            if kind.ends_with("number") {
                teacher.choose("editor-vary");
                teacher.pick(Role::CheckBox, &lang.text("collisions-second-point"));
            }
            let right = teacher
                .find(Role::TextInput, &lang.text("editor-title"))
                .rect()
                .right();
            let is_control = |role| matches!(role, Role::Button | Role::TextInput | Role::ComboBox);
            let controls = teacher.harness.query_all_by(|it| is_control(it.role()));
            let in_form = controls.filter(|it| it.rect().left() < right && it.rect().top() > 100.0);
            let places: Vec<_> = in_form.map(|it| (name_of(&it), it.rect())).collect();
            assert!(places.len() > 8);
            for (name, place) in &places {
                assert!(
                    place.left() >= 0.0 && place.right() <= right + 0.5,
                    "{name} at {size}"
                );
            }
            let foot = ["editor-discard", "editor-finish"]
                .map(|it| teacher.find(Role::Button, &lang.text(it)));
            assert!(
                foot[0].rect().right() <= foot[1].rect().left()
                    && !foot[1].accesskit_node().is_disabled()
            );
        }
    }
}

#[test]
fn every_result_that_can_be_asked_for_has_a_name() {
    for scene in topics::scenes() {
        let page = scene.page_so_far(&scene.defaults(), &mut Cache::default());
        for (name, _) in page
            .results
            .iter()
            .filter(|(_, it)| it.is_number() || it.is_null())
        {
            let key = format!("results-{}.{name}", scene.id.replace('/', "-"));
            let is_flag = name == "box_hit";
            assert!(
                is_flag || Lang::English.optional_text(&key).is_some(),
                "{key}"
            );
        }
    }
}
