//! Where a real desktop differs from the simplest: libraries, choosers, keyboards and drops.
//! `.ci/desktop` tries the same on the real window.

use std::path::PathBuf;
use std::sync::{Arc, atomic::Ordering::Relaxed};

use egui::{Event, Key, Modifiers, Role, ViewportCommand, ViewportId};
use mathslate::platform::Platform;
use mathslate::scene::Setup;
use mathslate::text::{Lang, Message};
use mathslate::topics;

use crate::driver::{Driver, desktop_app};
use crate::files::open_setup;
use crate::memory::Memory;

const COMMAND: Modifiers = Modifiers::COMMAND;

fn rope_in(memory: &Arc<Memory>) -> Driver {
    let setup = Setup::new(topics::scene("catenary/rope").unwrap());
    Driver::in_memory(memory.app_showing(setup, Lang::English), memory.clone())
}

fn will_answer(memory: &Memory, choice: Result<Option<&str>, Message>) {
    *memory.choice.lock().unwrap() = Some(choice.map(|it| it.map(PathBuf::from)));
}

#[test]
fn only_cancel_in_the_chooser_closes_the_dialog() {
    let memory = Arc::<Memory>::default();
    let mut window = rope_in(&memory);
    for key in [Key::O, Key::S] {
        will_answer(&memory, Ok(None));
        window.key(COMMAND, key);
        assert!(!window.app().files.has_dialog());

        will_answer(&memory, Err(Message::new("chooser-no-file")));
        window.key(COMMAND, key);
        assert!(window.app().files.has_dialog() && window.says("ended without a file"));
        window.press("files-cancel");
    }
}

#[test]
fn replacing_a_file_is_asked_once() {
    // The chooser has asked about the name that it gives, and about no other.
    for (chosen, typed, asks) in [
        ("/old.png", None, false),
        ("/old", None, true),
        ("/other.png", Some("/old.png"), true),
    ] {
        let memory = Arc::<Memory>::default();
        let mut window = rope_in(&memory);
        memory.put("/old.png", "old");
        memory.put("/other.png", "other");
        window.key(COMMAND, Key::E);
        will_answer(&memory, Ok(Some(chosen)));
        window.press("files-browse");
        if let Some(typed) = typed {
            window.fill("File name", typed);
        }
        window.press("export-dialog.accept");
        assert_eq!(window.says("Replace it?"), asks, "{chosen}");
        window.finish_work();
        assert_eq!(memory.read("/old.png".as_ref()).unwrap() == b"old", asks);
    }
}

#[test]
fn a_drop_is_invited_only_where_it_arrives() {
    for is_lost in [false, true] {
        let memory = Arc::<Memory>::default();
        memory.loses_drops.store(is_lost, Relaxed);
        let mut window = rope_in(&memory);
        window.key(COMMAND, Key::O);
        assert_eq!(window.says("drop one"), !is_lost);
        assert_eq!(window.says("file manager"), is_lost);
    }
}

fn press_at(window: &mut Driver, modifiers: Modifiers, key: Key, place: Key) {
    let event = |pressed| Event::Key {
        key,
        physical_key: Some(place),
        pressed,
        repeat: false,
        modifiers,
    };
    (window.harness.input_mut().events).extend([true, false].map(event));
    window.settle();
}

#[test]
fn a_clicker_blanks_the_screen_whatever_its_keys_type() {
    use egui_kittest::kittest::Queryable;
    let mut window = rope_in(&Arc::default());
    window.key(Modifiers::NONE, Key::F5);
    for (layout, key, place, blanks) in [
        ("AZERTY", Key::Colon, Key::Period, true),
        ("Dvorak", Key::V, Key::Period, true),
        ("Dvorak", Key::X, Key::B, true),
        ("Dvorak, by hand", Key::Period, Key::E, true),
        ("AZERTY's semicolon", Key::Semicolon, Key::Comma, false),
    ] {
        press_at(&mut window, Modifiers::NONE, key, place);
        let figure = window.harness.query_all_by_role(Role::Figure).next();
        assert_eq!(figure.is_none(), blanks, "{layout}");
        window.key(Modifiers::NONE, Key::PageUp);
    }
}

#[test]
fn a_sign_stands_for_the_key_in_its_place_and_a_letter_for_itself() {
    let mut window = rope_in(&Arc::default());
    // AZERTY has A where Q would be, and Greek a semicolon.
    for (key, opens) in [
        (Key::A, false),
        (Key::Escape, false),
        (Key::Semicolon, true),
    ] {
        press_at(&mut window, Modifiers::NONE, key, Key::Q);
        assert_eq!(window.says("Share a link"), opens, "{key:?}");
    }
}

#[test]
fn the_quit_key_asks_to_close_and_an_end_that_cannot_be_refused_still_saves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.png");
    let mut window = Driver::new(desktop_app(folder.path(), Lang::English));
    window.key(COMMAND, Key::E);
    window.fill("File name", file.to_str().unwrap());
    let keys = [(Modifiers::NONE, Key::Enter), (COMMAND, Key::Q)];
    let events = keys.map(|(modifiers, key)| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    });
    window.harness.input_mut().events.extend(events);
    window.harness.step();
    let sent = &window.harness.output().viewport_output[&ViewportId::ROOT];
    assert!(sent.commands.contains(&ViewportCommand::Close));
    window.harness.state_mut().files.finish_writing();
    assert_eq!(open_setup(&file).unwrap().scene, window.setup().scene);
}

#[cfg(target_os = "linux")]
#[test]
fn a_missing_library_is_named_with_its_package() {
    // X11's are also looked for by their full names, so it is one that they need that is hidden.
    for (display, library, version, package) in [
        ("DISPLAY", "libxcb.so", 1, "libx11-6"),
        ("DISPLAY", "libXrender.so", 1, "libxcursor1"),
        ("DISPLAY", "libXext.so", 6, "libxi6"),
        ("DISPLAY", "libxkbcommon.so", 0, "libxkbcommon0"),
        ("DISPLAY", "libxkbcommon-x11.so", 0, "libxkbcommon-x11-0"),
        ("WAYLAND_DISPLAY", "libxkbcommon.so", 0, "libxkbcommon0"),
        (
            "WAYLAND_DISPLAY",
            "libwayland-client.so",
            0,
            "libwayland-client0",
        ),
        ("WAYLAND_DISPLAY", "libwayland-egl.so", 1, "libwayland-egl1"),
    ] {
        // The loader stops at an empty file of that name.
        let folder = tempfile::tempdir().unwrap();
        for name in [library, &format!("{library}.{version}")] {
            std::fs::write(folder.path().join(name), "").unwrap();
        }
        let ended = std::process::Command::new(env!("CARGO_BIN_EXE_mathslate"))
            .env_clear()
            .env(display, folder.path().join("no-display"))
            .env("LD_LIBRARY_PATH", folder.path())
            .env("MATHSLATE_SETTINGS_DIR", folder.path())
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&ended.stderr);
        assert_eq!(ended.status.code(), Some(1), "{said}");
        assert!(said.contains(".so.") && said.contains(package), "{said}");
        assert!(
            include_str!("../../README.md").contains(package),
            "{package}"
        );
    }
}
