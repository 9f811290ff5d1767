//! Long work on a platform without threads, where each frame does one slice of it.

use egui::{Key, Modifiers, Role};
use mathslate::app::lessons::Outcome;
use mathslate::export::embedded_setup;
use mathslate::platform::Platform;

use super::remembering::{playing, started};
use crate::lessons::example;
use crate::memory::Memory;

/// An elastic gas keeps its energy: 100 balls of mass 2 at a speed of 50 have 250,000.
fn about_a_gas(seconds: u32) -> String {
    let ball = |index: i32| {
        let (x, y, sign) = (
            index % 10 * 40 + 20,
            index / 10 * 40 + 20,
            index % 3 % 2 * 2 - 1,
        );
        format!("{{x={x},y={y},vx={},vy=40,radius=8,mass=2}}", 30 * sign)
    };
    let balls = (0..100).map(ball).collect::<Vec<_>>().join(",");
    format!(
        "---\nformat: 1\nid: gas\nlanguage: en\ntitle: A gas\ntopic: collisions\n---\n## Much later\n\
        ```setup\nscene = 'collisions/arena'\n[values]\ntime = {seconds}\nballs = [{balls}]\n```\n\
        ```question\nask: Its energy?\npredict: energy\nhint: Kept.\nexplanation: Kept.\n```\n"
    )
}

#[test]
fn the_window_stays_live_while_a_slow_lesson_is_checked() {
    let memory = Memory::with_settings();
    memory.put("/gas.md", &about_a_gas(1000));
    let mut window = started(&memory);
    window.key(Modifiers::COMMAND, Key::O);
    window.enter("File name", "gas.md");
    window.key(Modifiers::COMMAND, Key::Num3);
    assert_eq!(window.setup().scene.id, "catenary/rope");
    assert!(window.says("Checking gas.md") && window.app().lessons.player().is_none());
    window.finish_work();
    window.enter("Your answer", "250000");
    assert_eq!(
        window.app().lessons.player().unwrap().attempt().outcome,
        Outcome::Right
    );
}

#[test]
fn a_saved_lesson_is_followed_without_a_thread() {
    let memory = Memory::with_settings();
    let mut window = playing(&memory, example());
    memory.put(
        "/lesson.md",
        &example().replace("Four hours after eleven", "Later on"),
    );
    window.harness.run_steps(20);
    assert!(window.says("Later on"));
}

#[test]
fn an_export_is_made_between_frames_and_can_be_cancelled_there() {
    let memory = Memory::with_settings();
    let mut window = started(&memory);
    for (format, name) in [("GIF", "/a.gif"), ("SVG", "/a.svg")] {
        window.key(Modifiers::COMMAND, Key::E);
        window.activate(Role::Button, format);
        window.fill("Picture width", "160");
        window.fill("Picture height", "90");
        window.enter("File name", name);
        if format == "GIF" {
            assert!(window.says("Making a.gif"));
            window.press("files-cancel");
            assert!(window.says("Cancelled") && !window.app().files.is_busy());
        }
        window.finish_work();
    }
    assert_eq!(memory.look_up("/a.gif".as_ref()), None);
    let setup = embedded_setup(memory.text("/a.svg").as_bytes()).unwrap();
    assert_eq!(
        setup,
        Some(mathslate::document::write_setup(&window.setup()))
    );
}
