//! The file dialogs, driven through their labels.

mod settings;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use egui::{Key, Modifiers, OutputCommand, Role, ViewportCommand, ViewportEvent, ViewportId};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use mathslate::{
    app::{
        App,
        files::{FileCommand, Files, Opened, open_setup},
    },
    document::{assign, write_setup},
    draw::{self, Look, Theme},
    scene::Setup,
    text::Lang,
    topics,
};
use tempfile::TempDir;

struct Window {
    harness: Harness<'static, State>,
    folder: TempDir,
}

#[derive(Default)]
struct State {
    files: Files,
    lang: Lang,
    opened: Option<Opened>,
}

fn rope() -> Setup {
    let mut setup = Setup::new(topics::scene("catenary/rope").unwrap());
    assign(&mut setup.values, &["length=9pi/2".to_owned()]).unwrap();
    setup
}

impl Window {
    fn new() -> Self {
        let show = |ui: &mut egui::Ui, state: &mut State| {
            state.files.delay_closing(ui);
            state.opened = state
                .files
                .ui(ui, &Look::live(ui, Theme::Light, state.lang))
                .or(state.opened.take());
        };
        let harness = Harness::builder()
            .with_size([1024.0, 700.0])
            .build_ui_state(show, State::default());
        draw::install(&harness.ctx, Theme::Light);
        Self {
            harness,
            folder: tempfile::tempdir().unwrap(),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn start(&mut self, command: FileCommand) {
        let (ctx, state) = (self.harness.ctx.clone(), self.harness.state_mut());
        state.files.run(&ctx, command, &rope(), state.lang);
    }

    fn run(&mut self, command: FileCommand) {
        self.start(command);
        self.harness.run_steps(4);
    }

    fn click(&mut self, label: &str) {
        self.harness
            .get_by_role_and_label(Role::Button, label)
            .click();
        self.harness.run_steps(4);
    }

    fn fill(&mut self, label: &str, text: &str) {
        self.harness
            .get_by_role_and_label(Role::TextInput, label)
            .focus();
        self.harness.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness
            .get_by_role_and_label(Role::TextInput, label)
            .type_text(text);
        self.harness.run_steps(4);
    }

    fn name_file(&mut self, name: &str) {
        self.fill("File name", self.path(name).to_str().unwrap());
    }

    /// Runs until no export is under way, and returns what the window asked of the system.
    fn wait(&mut self) -> Vec<OutputCommand> {
        let mut commands = Vec::new();
        while self.harness.state().files.is_busy() {
            std::thread::sleep(std::time::Duration::from_millis(10));
            self.harness.step();
            commands.extend(self.harness.output().platform_output.commands.clone());
        }
        self.harness.run_steps(3);
        commands
    }

    fn start_long_animation(&mut self) {
        self.run(FileCommand::Export);
        self.click("GIF");
        self.fill("Duration", "60");
        self.name_file("a.gif");
        self.click("Save the file");
    }

    /// Runs a frame, and returns whether it sent this to the native window.
    fn step_sends(&mut self, command: &ViewportCommand) -> bool {
        self.harness.step();
        let sent = &self.harness.output().viewport_output[&ViewportId::ROOT];
        sent.commands.contains(command)
    }

    fn press_close_button(&mut self) {
        let viewports = &mut self.harness.input_mut().viewports;
        let events = &mut viewports.entry(ViewportId::ROOT).or_default().events;
        events.push(ViewportEvent::Close);
    }

    /// Returns whether the window agrees at once.
    fn ask_to_close(&mut self) -> bool {
        self.press_close_button();
        !self.step_sends(&ViewportCommand::CancelClose)
    }

    /// Runs until no export is under way, and returns whether the window then closes.
    fn closes_by_itself(&mut self) -> bool {
        let mut closes = false;
        while self.harness.state().files.is_busy() {
            assert!(!closes, "closed too soon");
            std::thread::sleep(std::time::Duration::from_millis(10));
            closes = self.step_sends(&ViewportCommand::Close);
        }
        closes
    }

    fn says(&self, words: &str) -> bool {
        self.harness
            .query_all_by_label_contains(words)
            .next()
            .is_some()
    }

    fn drop_file(&mut self, name: &str) {
        let file = Arc::new(Dropped(self.path(name)));
        self.harness.input_mut().dropped_files.push(file);
        self.harness.run_steps(3);
    }
}

#[derive(Debug)]
pub struct Dropped(pub PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_saved_setup_opens_again_by_its_name_alone() {
    let mut window = Window::new();
    window.run(FileCommand::Save);
    window.name_file("lesson 3.2");
    window.click("Save");
    window.run(FileCommand::Open);
    window.fill("File name", "lesson 3.2.toml");
    window.harness.key_press(Key::Enter);
    window.harness.run_steps(2);
    assert_eq!(window.harness.state().opened, Some(Opened::Setup(rope())));
    assert!(!window.harness.state().files.has_dialog());
}

#[test]
fn typing_replaces_only_the_name_wherever_the_cursor_was_left() {
    let mut window = Window::new();
    window.run(FileCommand::Save);
    window.name_file("año 1");
    window.click("Save");
    window.run(FileCommand::Save);
    window.harness.event(egui::Event::Text("b".into()));
    window.harness.step();
    window.click("Save");
    assert_eq!(open_setup(&window.path("b.toml")), Ok(rope()));
}

#[test]
fn it_asks_before_replacing_a_file() {
    let mut window = Window::new();
    fs::write(window.path("a.toml"), "old").unwrap();
    window.run(FileCommand::Save);
    window.name_file("a");
    window.click("Save");
    assert!(window.says("“a.toml” already exists"));
    window.click("Keep it");
    assert_eq!(fs::read(window.path("a.toml")).unwrap(), b"old");
    window.click("Save");
    window.click("Replace");
    assert_eq!(open_setup(&window.path("a.toml")), Ok(rope()));
}

#[test]
fn the_next_figure_needs_no_dialog_and_overwrites_nothing() {
    let mut window = Window::new();
    window.run(FileCommand::Export);
    window.click("Half page");
    window.name_file("catenary-rope.svg");
    window.click("Save the file");
    window.wait();
    window.run(FileCommand::ExportAgain);
    window.wait();
    let [first, second] = ["catenary-rope.svg", "catenary-rope-2.svg"]
        .map(|name| fs::read_to_string(window.path(name)).unwrap());
    assert!(first.contains(r#"width="160.02mm""#) && first == second);

    window.drop_file("catenary-rope-2.svg");
    assert_eq!(window.harness.state().opened, Some(Opened::Setup(rope())));
}

#[test]
fn a_bad_size_or_folder_is_explained_and_the_choices_are_kept() {
    let mut window = Window::new();
    window.run(FileCommand::Export);
    window.fill("Picture width", "90000");
    assert!(window.says("beyond the limits"));
    assert!(
        window
            .harness
            .get_by_label("Save the file")
            .accesskit_node()
            .is_disabled()
    );
    window.fill("Picture width", "2*320");
    window.name_file("lost/a.png");
    window.click("Save the file");
    window.wait();
    assert!(window.says("folder does not exist"));
    window.name_file("a.png");
    window.click("Save the file");
    window.wait();
    let file = std::io::Cursor::new(fs::read(window.path("a.png")).unwrap());
    assert_eq!(
        png::Decoder::new(file).read_info().unwrap().info().size(),
        (640, 1080)
    );
}

#[test]
fn a_cancelled_animation_leaves_no_file() {
    let mut window = Window::new();
    window.start_long_animation();
    assert!(window.says("Making a.gif") && !window.harness.state().files.has_dialog());
    window.click("Cancel");
    window.wait();
    assert!(window.says("Cancelled"));
    assert_eq!(fs::read_dir(window.folder.path()).unwrap().count(), 0);
}

#[test]
fn closing_during_an_export_asks_first() {
    let mut window = Window::new();
    assert!(window.ask_to_close());
    window.start_long_animation();
    assert!(!window.ask_to_close());
    window.harness.run_steps(3);
    window.click("Stay open");
    assert!(window.says("Making a.gif") && !window.says("not finished"));

    assert!(!window.ask_to_close());
    window.harness.run_steps(3);
    window
        .harness
        .get_by_label("Close without it")
        .click_accesskit();
    assert!(window.closes_by_itself());
    assert_eq!(fs::read_dir(window.folder.path()).unwrap().count(), 0);
}

#[test]
fn a_closing_window_waits_for_its_file_and_stays_if_that_fails() {
    // The rope has no table.
    for (format, is_saved) in [("svg", true), ("csv", false)] {
        let mut window = Window::new();
        let folder = window.folder.path();
        let settings = format!(
            "folder = '{}'\nexport.format = '{format}'",
            folder.display()
        );
        fs::write(window.path("settings.toml"), settings).unwrap();
        window.harness.state_mut().files = Files::with_settings_in(folder);
        window.start(FileCommand::ExportAgain);
        window.press_close_button();
        assert_eq!(window.closes_by_itself(), is_saved);
        assert_eq!(
            window.path("catenary-rope").with_extension(format).exists(),
            is_saved
        );
    }
}

#[test]
fn the_picture_and_the_solution_go_to_the_clipboard() {
    let mut window = Window::new();
    window.start(FileCommand::CopyPicture);
    let copied = window.wait();
    assert!(
        matches!(&copied[..], [OutputCommand::CopyImage(it)] if it.pixels().len() == 1920 * 1080)
    );
    window.start(FileCommand::CopyLatex);
    let copied = window.wait();
    assert!(
        matches!(&copied[..], [OutputCommand::CopyText(it)] if it.contains(r"\begin{enumerate}"))
    );
}

#[test]
fn a_bad_dropped_file_opens_nothing_and_says_why() {
    let mut window = Window::new();
    fs::write(window.path("photo.jpg"), b"\xff\xd8\xff\xe0").unwrap();
    window.drop_file("photo.jpg");
    assert!(window.says("carries no setup"));
    assert_eq!(window.harness.state().opened, None);
}

#[test]
fn every_form_of_the_dialog_fits_the_smallest_window_in_spanish() {
    let mut window = Window::new();
    window.harness.state_mut().lang = Lang::Spanish;
    window.run(FileCommand::Export);
    for format in ["SVG", "PDF", "GIF", "LaTeX", "PNG"] {
        window.click(format);
        let screen = window.harness.ctx.content_rect();
        let mut buttons = window.harness.get_all_by_role(Role::Button);
        assert!(
            buttons.all(|button| screen.contains_rect(button.rect())),
            "{format}"
        );
    }
}

#[test]
fn the_app_opens_a_dropped_setup_keeps_it_through_a_bad_one_and_returns_to_it() {
    let folder = tempfile::tempdir().unwrap();
    let resume = || App::resume(Files::with_settings_in(folder.path()), Lang::English);
    let mut harness = Harness::builder()
        .with_size([1024.0, 700.0])
        .build_ui_state(
            |ui, app: &mut Option<App>| app.iter_mut().for_each(|app| app.ui(ui)),
            None,
        );
    let app = resume();
    app.prepare(&harness.ctx);
    *harness.state_mut() = Some(app);

    for text in [
        write_setup(&rope()),
        "format = 1\nscene = 'catenary/rope'\n[values]\nx1 = 3\nlength = -1".into(),
    ] {
        let path = folder.path().join("dropped.toml");
        fs::write(&path, text).unwrap();
        harness
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path)));
        harness.run_steps(3);
    }
    harness.get_by_label_contains("dropped.toml:5: length");
    harness.get_by_label("Español").click();
    harness.run_steps(3);
    harness.key_press_modifiers(Modifiers::COMMAND, Key::E);
    harness.run_steps(3);
    harness.get_by_label("Exportar la escena");

    harness.state_mut().as_mut().unwrap().remember();
    let again = resume();
    assert_eq!(
        (again.session.setup(), again.preferences.lang),
        (&rope(), Lang::Spanish)
    );
}
