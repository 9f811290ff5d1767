//! What is announced, in which language, and how tabs are exposed: in the window and in the page.

// The page's own code, which needs no browser.
#[path = "../../src/web/mirror.rs"]
mod mirror;

use std::sync::Arc;

use egui::accesskit::{Live, TreeUpdate};
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use mathslate::scene::Setup;
use mathslate::text::Lang;
use mathslate::topics;
use serde_json::Value;

use crate::driver::{Driver, name_of};
use crate::memory::Memory;

const LESSON: &str = "---\nformat: 1\nid: cuerda\nlanguage: es\ntitle: La cuerda\ntopic: catenary\n---\n\
    Una meta.\n\n## Un paso\nMira $\\sqrt{2}$ aquí.\n\
    ```setup\nscene = \"catenary/rope\"\n```\n```question\nask: ¿Cuánto?\npredict: 7\n\
    hint: Cuenta.\nexplanation: Son siete.\n```\n";

fn in_a_spanish_lesson() -> Driver {
    let memory = Arc::<Memory>::default();
    memory.put("/a.md", LESSON);
    let app = memory.app_showing(Setup::new(topics::first_scene()), Lang::English);
    let mut window = Driver::in_memory(app, memory);
    window.key(Modifiers::COMMAND, Key::O);
    window.enter("File name", "/a.md");
    window.finish_work();
    window.finish_work();
    window
}

/// Each with its node. A system announces a node that is new, or has new words.
fn news(window: &Driver) -> Vec<(String, String)> {
    let is_news = |it: &egui_kittest::kittest::AccessKitNode| {
        it.live() != Live::Off && it.role() == Role::Label
    };
    let nodes = window.harness.query_all_by(is_news);
    let told = |it: egui_kittest::Node| {
        let node = format!("{:?}", it.accesskit_node().id());
        (node, it.value().unwrap_or_default())
    };
    nodes.map(told).collect()
}

/// The elements of the page for the next frame, each after the one that holds it.
fn page(window: &mut Driver) -> Vec<Value> {
    fn flat(elements: &Value) -> Vec<Value> {
        let with_inner = |it: &Value| [vec![it.clone()], flat(&it["children"])].concat();
        (elements.as_array().unwrap().iter())
            .flat_map(with_inner)
            .collect()
    }
    let ctx = window.harness.ctx.clone();
    let input = egui::RawInput {
        screen_rect: Some(ctx.content_rect()),
        ..egui::RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| window.harness.state_mut().ui(ui));
    let tree: TreeUpdate = output.platform_output.accesskit_update.take().unwrap();
    output.drop_without_applying_deltas();
    flat(&serde_json::to_value(mirror::mirror(&ctx, &tree, 1.0)).unwrap()["elements"])
}

#[test]
fn news_and_errors_are_announced_each_time() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    assert_eq!(news(&window), []);
    window.key(Modifiers::COMMAND, Key::S);
    window.enter("File name", "/nowhere/a.toml");
    window.finish_work();
    assert!(news(&window).iter().any(|it| it.1.contains("Cannot save")));
    window.enter("File name", "/a.toml");
    window.finish_work();
    assert!(matches!(&news(&window)[..], [(_, words)] if words.starts_with("Saved")));
    let is_saved = |it: &Value| it["isLive"] == true && it["text"] == "Saved /a.toml";
    assert!(page(&mut window).iter().any(is_saved));

    let [first, second] = [(); 2].map(|()| {
        window.harness.event(egui::Event::Paste("no link".into()));
        window.settle();
        let told = news(&window);
        window.settle();
        assert_eq!(news(&window), told);
        told[0].clone()
    });
    assert!(first.0 != second.0 && first.1 == second.1);
}

#[test]
fn a_second_wrong_answer_is_announced_as_the_first_was() {
    let mut window = in_a_spanish_lesson();
    let [first, second, right] = ["1", "2", "7"].map(|answer| {
        window.enter(&window.words("lesson-your-answer"), answer);
        let told = news(&window);
        assert_eq!(told.len(), 1, "{told:?}");
        told[0].clone()
    });
    assert!(first.0 != second.0 && first.1 == second.1 && right.1 != first.1);
}

#[test]
fn the_language_follows_the_switch_and_a_lesson_keeps_its_own() {
    let mut window = in_a_spanish_lesson();
    window.enter(&window.words("lesson-your-answer"), "1");
    let language = |window: &Driver, words: &str| {
        let node = window.harness.query_all_by_label_contains(words).next();
        let node = node.unwrap_or_else(|| panic!("nothing says {words}"));
        node.accesskit_node().language().unwrap().to_owned()
    };
    for words in ["La cuerda", "Mira la raíz cuadrada de 2", "¿Cuánto?"] {
        assert_eq!(language(&window, words), "es", "{words}");
    }
    for words in ["Share", &news(&window)[0].1] {
        assert_eq!(language(&window, words), "en", "{words}");
    }
    let is_spanish = |it: &Value| it["text"] == "¿Cuánto?" && it["attributes"]["lang"] == "es";
    assert!(page(&mut window).iter().any(is_spanish));
    window.activate(Role::Button, "Español");
    assert_eq!(language(&window, "Compartir"), "es");
}

#[test]
fn every_tab_is_in_a_list_and_selected_rather_than_checked() {
    let mut window = Driver::showing("catenary/rope", Lang::English);
    window.key(Modifiers::COMMAND, Key::L);
    for size in [[1024.0, 700.0], [360.0, 640.0]] {
        window.harness.set_size(size.into());
        window.settle();
        let mut listed = 0;
        for list in window.harness.query_all_by_role(Role::TabList) {
            let tabs: Vec<_> = list.query_all_by_role(Role::Tab).collect();
            let names: Vec<_> = tabs.iter().map(name_of).collect();
            let selected = tabs
                .iter()
                .filter(|it| it.accesskit_node().is_selected().unwrap());
            assert!(selected.count() == 1 && tabs.len() > 1, "{names:?}");
            assert!(
                tabs.iter()
                    .all(|it| it.accesskit_node().toggled().is_none())
            );
            listed += tabs.len();
        }
        assert!(listed > 3);
        assert_eq!(listed, window.harness.query_all_by_role(Role::Tab).count());

        let elements = page(&mut window);
        let lists = elements
            .iter()
            .filter(|it| it["attributes"]["role"] == "tablist");
        let tabs = lists.flat_map(|it| it["children"].as_array().unwrap());
        let with_state = tabs.filter(|it| it["attributes"]["aria-selected"].is_string());
        assert_eq!(with_state.count(), listed);
    }
}
