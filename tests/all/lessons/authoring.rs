//! Opening and exporting lessons of one's own, and following their files.

use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::Role;
use mathslate::app::lessons::Outcome;
use mathslate::text::Lang;

use super::{Window, example};
use crate::files::Dropped;

/// Saves the lesson, and runs frames until the window shows these words.
#[track_caller]
fn save(window: &mut Window, text: &str, words: &str) {
    window.write("lesson.md", text);
    wait_for(window, words);
}

#[track_caller]
fn wait_for(window: &mut Window, words: &str) {
    let shown = (0..1200).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        window.harness.step();
        window.says(words)
    });
    assert!(shown, "{words}");
    window.settle();
}

fn export_figures(window: &mut Window, parent: &Path) {
    let lang = window.app().lang;
    window.press("group-share");
    window.activate(Role::Button, &lang.text("lesson-export"));
    window.enter(&lang.text("files-folder"), parent.to_str().unwrap());
}

#[test]
fn a_saved_lesson_reloads_and_a_mistake_shows_its_line_in_place() {
    let mut window = Window::playing(example());
    window.activate(Role::Button, "Step 2");
    window.enter("Value", "-21");
    let moved = window.app().session.setup();

    save(
        &mut window,
        &example().replace("max = 13", "maxx = 13"),
        "lesson.md:21: ",
    );
    assert_eq!(
        (window.player().place(), window.app().session.setup()),
        (1, moved.clone())
    );

    let longer = example().replace(
        "## Going backwards",
        "## A pause\n\n## Going backwards\n\nNew words.",
    );
    save(&mut window, &longer, "New words.");
    assert!(!window.says("lesson.md:"));
    assert_eq!(
        (window.player().place(), window.outcome()),
        (2, Outcome::Right)
    );
    assert_eq!(window.app().session.setup(), moved);

    save(&mut window, &longer.replace("11+4", "11+6"), "17:00");
    assert_eq!(
        (window.player().place(), window.outcome()),
        (2, Outcome::Open)
    );
}

#[test]
fn a_dropped_lesson_with_a_mistake_leaves_the_scene_alone_and_starts_once_mended() {
    let mut window = Window::new(Lang::English);
    let before = window.app().session.setup();
    let path = window.write(
        "lesson.md",
        &example().replace("topic: cyclic", "topic: clocks"),
    );
    window
        .harness
        .input_mut()
        .dropped_files
        .push(Arc::new(Dropped(path)));
    window.settle();
    window.finish_work();
    assert!(window.says("lesson.md:6: "));
    assert_eq!(window.app().session.setup(), before);
    save(&mut window, example(), "Four hours after eleven");
}

#[test]
fn the_window_exports_a_lesson_into_a_new_folder_whatever_its_id() {
    let one_step = example().split("## Going").next().unwrap();
    let mut window = Window::playing(&one_step.replace("clock-sums", "../up"));
    let parent = window.folder.path().join("figures");
    fs::create_dir_all(parent.join("---up")).unwrap();
    export_figures(&mut window, &parent);
    wait_for(&mut window, "Saved 2 pictures");
    assert!(
        ["1-hidden.png", "1-shown.png"]
            .iter()
            .all(|name| parent.join("---up-2").join(name).exists())
    );
}

#[test]
fn a_cancelled_export_of_a_lesson_leaves_no_folder() {
    let mut window = Window::playing(&(example().to_owned() + &"\n## Again\n".repeat(150)));
    let parent = window.folder.path().to_owned();
    export_figures(&mut window, &parent);
    assert!(window.says("Making clock-sums"));
    window.press("files-cancel");
    wait_for(&mut window, "Cancelled");
    assert!(!parent.join("clock-sums").exists());
}

#[test]
fn a_result_that_is_picked_alone_is_asked_in_its_own_unit() {
    use mathslate::document::lesson::{Task, Verdict, check_lesson};
    use mathslate::text::Notation;
    // 100 hours after 9:45, and 2 kg at 5 m/s onto 3 kg at rest.
    for (scene, result, typed, written) in [
        ("cyclic/turn", "turns", "4", "4"),
        ("cyclic/turn", "end", "13:45", "1:45 p.m."),
        ("cyclic/turn", "sum", "109 h 45 min", "109.75 h"),
        ("collisions/momentum", "v2x", "14.4 km/h", "4 m/s"),
        ("catenary/cable", "total_weight", "1.32 kN", "≈ 1320 N"),
    ] {
        let text = format!(
            "## Q\n```setup\nscene = '{scene}'\n```\n```question\nask: ?\npredict: {result}\n```"
        );
        let step = &check_lesson(&text).unwrap().steps[0];
        let Task::Predict(prediction) = &step.question.as_ref().unwrap().task else {
            panic!("{result} is not predicted");
        };
        let key = prediction.key(&step.setup).unwrap();
        let verdict = prediction.mark(typed, Notation::File, &key);
        assert_eq!(verdict, Verdict::Right, "{result}");
        let shown = prediction.written(key.answer, Lang::English);
        assert_eq!(shown.replace(['\u{a0}', '\u{202f}'], " "), written);
    }
}
