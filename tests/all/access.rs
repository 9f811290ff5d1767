//! The keyboard, screen readers, touch and presenting.

use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use mathslate::draw::spoken_phrase;
use mathslate::text::Lang;
use mathslate::topics;

use crate::driver::{Driver, name_of};

const NONE: Modifiers = Modifiers::NONE;

fn focused(window: &Driver) -> Option<(Role, String)> {
    let node = window
        .harness
        .query_all_by(|node| node.is_focused() && node.role() != Role::Window)
        .next()?;
    Some((node.accesskit_node().role(), name_of(&node)))
}

fn handle_names(window: &Driver) -> Vec<String> {
    let page = window.app().session.page();
    let handles = page.figures.iter().flat_map(|figure| &figure.handles);
    handles
        .map(|handle| spoken_phrase(&handle.name, Lang::English))
        .collect()
}

/// Tries each arrow until one changes the setup, and then puts the setup back.
fn arrows_change_something(window: &mut Driver) -> bool {
    let before = window.setup();
    let changed = [
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::ArrowUp,
        Key::ArrowDown,
    ]
    .into_iter()
    .any(|key| {
        window.harness.key_press(key);
        window.harness.step();
        window.setup() != before
    });
    window.session().load(before);
    window.harness.step();
    changed
}

#[test]
fn tab_reaches_every_slider_figure_and_handle_and_the_arrows_move_them() {
    let mut window = Driver::showing(topics::first_scene().id, Lang::English);
    for scene in topics::scenes() {
        assert_eq!(window.setup().scene, scene);
        let count = |role| window.harness.query_all_by_role(role).count();
        let expected = count(Role::Slider) + count(Role::Figure) + handle_names(&window).len();
        let mut operated = 0;
        for _ in 0..200 {
            window.harness.key_press(Key::Tab);
            window.harness.run_steps(2);
            match focused(&window) {
                Some((Role::Document, _)) => break,
                Some((role, name))
                    if matches!(role, Role::Slider | Role::Figure)
                        || (role == Role::Button && handle_names(&window).contains(&name)) =>
                {
                    assert!(arrows_change_something(&mut window), "{}: {name}", scene.id);
                    operated += 1;
                }
                _ => {}
            }
        }
        assert_eq!(operated, expected, "{}", scene.id);
        window.key(NONE, Key::Escape);
        window.key(Modifiers::COMMAND, Key::PageDown);
    }
}

#[test]
fn shift_makes_a_step_coarser_and_alt_finer() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    window.find(Role::Slider, "Length").focus();
    window.settle();
    for (modifiers, length) in [
        (NONE, 12.1),
        (Modifiers::SHIFT, 13.1),
        (Modifiers::ALT, 13.11),
    ] {
        window.key(modifiers, Key::ArrowRight);
        assert_eq!(window.number("length"), length);
    }
}

#[test]
fn shortcuts_do_not_fire_in_a_field() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    let before = window.setup();
    window.fill("Length", "3");
    for key in [Key::P, Key::H, Key::F5] {
        window.key(NONE, key);
    }
    window.key(Modifiers::COMMAND, Key::Num1);
    assert!(window.setup() == before && !window.app().is_presenting());
}

#[test]
fn the_help_sheet_writes_shortcuts_as_the_platform_does() {
    let mut window = Driver::showing("catenary/rope", Lang::Spanish);
    window.key(NONE, Key::F1);
    assert!(window.says("Ctrl+Mayús+Z"));
    window.harness.ctx.set_os(egui::os::OperatingSystem::Mac);
    window.settle();
    assert!(window.says("Cmd+Mayús+Z"));
    window.key(NONE, Key::F1);
    assert!(!window.says("Mayús+Z"));
}

#[test]
fn a_screen_reader_gets_live_descriptions_and_spoken_formulas() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    let description = name_of(&window.find(Role::Figure, ""));
    window
        .find(Role::Slider, "Length")
        .set_value_accesskit(15.0);
    window.settle();
    assert_eq!(window.number("length"), 15.0);
    assert_ne!(name_of(&window.find(Role::Figure, "")), description);
    assert!(window.says("the square root of 15 squared minus 2 squared"));
    assert!(
        window
            .everything_said()
            .iter()
            .all(|said| !said.contains('\\'))
    );
}

#[test]
fn a_handle_takes_a_finger() {
    let window = Driver::showing("catenary/rope", Lang::English);
    for name in handle_names(&window) {
        assert!(
            window.find(Role::Button, &name).rect().size().min_elem() >= 44.0,
            "{name}"
        );
    }
}

#[test]
fn a_clicker_steps_through_a_scene_and_blanks_the_screen() {
    let mut window = Driver::showing("cyclic/normalize", Lang::English);
    let step = |window: &Driver| window.app().session.time_and_end().unwrap().0;
    window.key(NONE, Key::F5);
    assert!(window.app().is_presenting() && !window.says("Collisions"));
    for (key, expected) in [
        (Key::PageDown, 1.0),
        (Key::ArrowRight, 2.0),
        (Key::PageUp, 1.0),
    ] {
        window.key(NONE, key);
        window.settle();
        assert_eq!(step(&window), expected);
    }
    window.key(NONE, Key::B);
    assert!(
        window
            .harness
            .query_all_by_role(Role::Figure)
            .next()
            .is_none()
    );
    // The key that wakes the screen takes no step.
    window.key(NONE, Key::PageDown);
    assert!(
        window
            .harness
            .query_all_by_role(Role::Figure)
            .next()
            .is_some()
    );
    assert_eq!(step(&window), 1.0);
    window.key(NONE, Key::Escape);
    assert!(!window.app().is_presenting());
}

#[test]
fn the_pen_marks_the_figure_without_moving_it_and_one_key_clears_it() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    let strokes = |window: &Driver| {
        let is_ink = |shape: &egui::Shape| matches!(shape, egui::Shape::Path(path) if path.stroke.width == 5.0);
        window
            .harness
            .output()
            .shapes
            .iter()
            .filter(|it| is_ink(&it.shape))
            .count()
    };
    window.key(NONE, Key::F5);
    window.key(NONE, Key::D);
    let (before, figure) = (window.setup(), window.find(Role::Figure, "").rect());
    window.drag(figure.center(), egui::vec2(80.0, 30.0));
    window.drag(figure.center(), egui::vec2(-80.0, 30.0));
    assert_eq!((strokes(&window), window.setup()), (2, before));
    window.key(NONE, Key::E);
    assert_eq!(strokes(&window), 0);
}

#[test]
fn a_clicker_goes_through_the_solution_of_a_scene_without_a_timeline() {
    let mut window = Driver::showing("collisions/distance", Lang::English);
    let page = window.app().session.page();
    let captions: Vec<_> = page
        .steps
        .iter()
        .map(|step| spoken_phrase(&step.caption, Lang::English))
        .collect();
    window.key(NONE, Key::F5);
    for shown in &captions {
        assert!(
            captions
                .iter()
                .all(|caption| window.says(caption) == (caption == shown))
        );
        window.key(NONE, Key::PageDown);
    }
}

#[test]
fn keys_that_arrive_in_one_slow_frame_all_count() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    for key in [Key::Num2, Key::PageDown, Key::PageDown] {
        window.harness.input_mut().events.push(egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        });
    }
    window.settle();
    assert_eq!(window.setup().scene.id, "collisions/reflection");
}

#[test]
fn the_divider_is_named_in_the_language_and_outlives_a_tiny_window() {
    let mut window = Driver::showing("catenary/rope", Lang::Spanish);
    let name = window.words("solution-divider");
    let before = window.find(Role::Splitter, &name).rect();
    for size in [[1024.0, 160.0], [1024.0, 700.0]] {
        window.harness.set_size(size.into());
        window.settle();
    }
    assert_eq!(window.find(Role::Splitter, &name).rect(), before);
}
