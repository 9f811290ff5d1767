//! The settings file.

use std::fs;

use mathslate::{
    app::files::{FileCommand, Files, Settings},
    draw::Theme,
    text::Lang,
};

use super::{Window, rope};

#[test]
fn settings_come_back_as_they_were_left() {
    let mut window = Window::new();
    let folder = window.path("settings");
    window.harness.state_mut().files = Files::with_settings_in(&folder);
    window.run(FileCommand::Export);
    window.click("Half page");
    window.click("Hidden");
    window.name_file("a.pdf");
    window.click("Save the file");
    window.wait();
    let files = &mut window.harness.state_mut().files;
    files.settings.lang = Some(Lang::Spanish);
    files.settings.theme = Theme::Dark;
    files.settings.zoom = 1.1;
    files.settings.setups = vec![rope()];
    files.settings.lessons = "done = { rope = [1, 2] }".parse().unwrap();
    files.save_settings();
    assert_eq!(Files::with_settings_in(&folder).settings, files.settings);
}

#[test]
fn damaged_or_newer_settings_stop_nothing_and_are_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.toml");
    let load_and_change = |contents: &str| {
        fs::write(&file, contents).unwrap();
        let mut files = Files::with_settings_in(folder.path());
        let loaded = files.settings.clone();
        files.settings.zoom = 2.0;
        files.save_settings();
        loaded
    };

    assert_eq!(load_and_change("theme = \"da"), Settings::default());
    assert_eq!(
        fs::read(folder.path().join("settings.damaged.toml")).unwrap(),
        b"theme = \"da"
    );

    let odd =
        load_and_change("theme = 'dark'\nzoom = nan\nsetups = [3, 'x']\nexport = { size = '0x0' }");
    let mut expected = Settings::default();
    expected.theme = Theme::Dark;
    assert_eq!(odd, expected);

    assert_eq!(load_and_change("format = 2\ntheme = 'dark'"), expected);
    assert_eq!(fs::read(&file).unwrap(), b"format = 2\ntheme = 'dark'");
}
