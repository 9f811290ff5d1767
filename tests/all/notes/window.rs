//! Notes in the window.

use std::sync::Arc;

use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable;
use mathslate::app::lessons::Outcome;
use mathslate::scene::Setup;
use mathslate::text::Lang;
use mathslate::topics;

use super::sample;
use crate::driver::Driver;
use crate::memory::Memory;

fn playing(text: &str) -> (Driver, Arc<Memory>) {
    let memory = Arc::<Memory>::default();
    memory.put("/a.md", text);
    let rope = Setup::new(topics::scene("catenary/rope").unwrap());
    let mut window = Driver::in_memory(memory.app_showing(rope, Lang::English), memory.clone());
    window.harness.state_mut().lessons.open("/a.md".as_ref());
    window.finish_work();
    (window, memory)
}

fn playing_sample(name: &str) -> Driver {
    playing(&sample(name).handout.unwrap()).0
}

#[test]
fn a_fold_opens_on_a_click_and_is_closed_again_for_the_class() {
    let mut window = playing_sample("pictures");
    assert!(!window.says("thirteen"));
    window.activate(Role::Button, "Check yourself");
    assert!(window.says("thirteen"));
    window.key(Modifiers::NONE, Key::F5);
    window.find(Role::Image, "A ramp, seen");
    assert!(!window.says("thirteen"));
    window.activate(Role::Button, "Check yourself");
    assert!(window.says("thirteen"));
    window.key(Modifiers::NONE, Key::Escape);
    assert!(!window.says("thirteen"));
}

#[test]
fn a_clicker_takes_a_class_through_all_of_the_notes() {
    let fold = |words| format!("<details><summary>Answer</summary>\n\n{words}\n\n</details>\n\n");
    let (first, second) = (fold("Twelve"), fold("Forty"));
    let text = format!("# Notes\n\nRecall this.\n\n## One\n\n{first}{second}## Two\n\nThe end.");
    let mut window = playing(&text).0;
    window.key(Modifiers::NONE, Key::F5);
    assert!(window.says("Recall this"));
    assert_eq!(window.harness.query_all_by_role(Role::Figure).count(), 0);
    for words in ["Twelve", "Forty", "The end"] {
        assert!(!window.says(words), "{words}");
        window.key(Modifiers::NONE, Key::PageDown);
        assert!(window.says(words), "{words}");
    }
}

#[test]
fn a_link_opens_only_on_a_click() {
    let (mut window, memory) =
        playing("See [the *sheet*](https://a.org/b) or [this](ftp://a.org).");
    assert_eq!(window.harness.query_all_by_role(Role::Link).count(), 1);
    let at = window.find(Role::Link, "the sheet").rect().center();
    window.harness.hover_at(at);
    window.settle();
    assert!(memory.opened.lock().unwrap().is_empty());
    window.find(Role::Link, "the sheet").click();
    window.settle();
    assert_eq!(*memory.opened.lock().unwrap(), ["https://a.org/b"]);
}

#[test]
fn warnings_are_one_line_until_they_are_asked_for() {
    let (mut window, _) = playing("## One\nWords.\n\n![A dial](dial.png)");
    assert!(window.says("Words.") && window.says("A dial") && !window.says("dial.png"));
    window.activate(Role::Button, "1 thing will not show");
    assert!(window.says("Line 4: The picture “dial.png”"));
}

#[test]
fn notes_without_a_scene_leave_the_learners_alone() {
    let mut window = playing_sample("small-headings");
    assert!(window.says("Para la clase del lunes."));
    window.press("lesson-next");
    window.enter("Your answer", "24");
    let player = window.app().lessons.player().unwrap();
    assert_eq!(player.attempt().outcome, Outcome::Right);
    assert_eq!(window.setup().scene.id, "catenary/rope");
}

#[test]
fn tables_pictures_and_addresses_fit_a_phone() {
    let address = format!("https://a.org/{}", "long".repeat(40));
    let wide = sample("tables")
        .handout
        .unwrap()
        .replace("## Wide", &address);
    for (text, last) in [
        (wide, "12100"),
        (sample("pictures").handout.unwrap(), "It runs"),
    ] {
        let (mut window, _) = playing(&text);
        window.harness.set_size(vec2(360.0, 640.0));
        window.settle();
        assert!(window.says(last));
        for role in [Role::Label, Role::Image, Role::Link] {
            for node in window.harness.query_all_by_role(role) {
                assert!(node.rect().right() <= 360.0, "{node:?}");
            }
        }
    }
}
