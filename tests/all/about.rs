//! The About box, and the notices that it shows.

use egui::{Event, Key, Modifiers, OutputCommand, Role, Vec2, vec2};
use egui_kittest::kittest::Queryable;
use mathslate::text::Lang;

use crate::driver::Driver;

const NOTICES: &str = include_str!("../../NOTICES.txt");

fn opened(size: Vec2, lang: Lang) -> Driver {
    let mut window = Driver::showing("collisions/distance", lang);
    window.harness.set_size(size);
    window.settle();
    window.press("menu");
    window.activate(Role::Button, &window.words("about"));
    window
}

fn shows(window: &Driver, words: &str) -> bool {
    window.everything_said().iter().any(|it| it.contains(words))
}

#[test]
fn the_menu_leads_to_the_version_and_to_every_notice() {
    for (size, lang) in [
        (vec2(1024.0, 700.0), Lang::English),
        (vec2(360.0, 640.0), Lang::Spanish),
        (vec2(640.0, 360.0), Lang::Spanish),
    ] {
        let mut window = opened(size, lang);
        assert!(shows(&window, env!("CARGO_PKG_VERSION")) && shows(&window, "Apache 2.0"));
        window.press("about-notices");
        assert!(shows(&window, "You may use Mathslate"));
        let screen = window.harness.ctx.content_rect();
        for key in ["close", "about-copy"] {
            let button = window.find(Role::Button, &window.words(key));
            assert!(screen.contains_rect(button.rect()), "{key} at {size}");
        }

        let last = NOTICES.split_whitespace().last().unwrap();
        assert!(!shows(&window, last));
        window.key(Modifiers::NONE, Key::End);
        assert!(shows(&window, last) && !shows(&window, "You may use Mathslate"));
        // Of its thousands of rows, only those in sight cost anything.
        assert!(window.harness.query_all_by_role(Role::Label).count() < 150);
        window.key(Modifiers::NONE, Key::Escape);
        assert!(!shows(&window, last));
    }
}

#[test]
fn the_notices_are_copied_whole() {
    let mut window = opened(vec2(1024.0, 700.0), Lang::English);
    window.press("about-notices");
    window.find(Role::Button, "Copy all").click_accesskit();
    window.harness.step();
    let commands = &window.harness.output().platform_output.commands;
    assert!(commands.contains(&OutputCommand::CopyText(NOTICES.to_owned())));
}

#[test]
fn the_notices_outlast_random_keys_and_window_sizes() {
    let mut window = opened(vec2(1024.0, 700.0), Lang::English);
    window.press("about-notices");
    let mut rng = fastrand::Rng::with_seed(1);
    let keys = [
        Key::End,
        Key::Home,
        Key::PageDown,
        Key::PageUp,
        Key::ArrowDown,
        Key::Tab,
    ];
    for _ in 0..30 {
        let size = vec2(rng.f32().powi(2) * 1500.0, rng.f32().powi(2) * 900.0);
        window.harness.set_size(size.ceil());
        window.harness.key_press(rng.choice(keys).unwrap());
        window
            .harness
            .event(Event::PointerMoved((size / 2.0).to_pos2()));
        window.harness.step();
    }
    window.harness.set_size(vec2(1024.0, 700.0));
    window.settle();
    window.key(Modifiers::NONE, Key::Home);
    assert!(shows(&window, "You may use Mathslate"));
}

#[test]
fn the_notices_name_each_font_s_holders_and_have_each_licence_once() {
    for holder in [
        "Inter Project",
        "JetBrains Mono Project",
        "Design Science",
        "Khan Academy",
    ] {
        let names = |line: &str| line.starts_with("Copyright") && line.contains(holder);
        assert!(NOTICES.lines().any(names), "{holder}");
    }
    let (works, texts) = NOTICES.split_once("\n# Licences\n").unwrap();
    for entry in works.lines().filter(|it| it.starts_with("## ")) {
        let licences = entry.rsplit_once('(').unwrap().1.trim_end_matches(')');
        for licence in licences.split(", ") {
            let heading = format!("\n## {licence}\n");
            assert_eq!(texts.matches(&heading).count(), 1, "{entry}");
        }
    }
    for words in [
        "Grant of Patent License",
        "The goals of the Open Font License",
    ] {
        assert_eq!(NOTICES.matches(words).count(), 1, "{words}");
    }
}

#[test]
fn the_fonts_have_every_character_of_the_notices() {
    let window = Driver::showing("collisions/distance", Lang::English);
    let font = egui::FontId::proportional(12.0);
    let has = |it: &char| {
        window
            .harness
            .ctx
            .fonts_mut(|fonts| fonts.has_glyph(&font, *it))
    };
    let unusual = NOTICES.chars().filter(|it| !it.is_ascii());
    assert_eq!(unusual.filter(|it| !has(it)).collect::<String>(), "");
}
