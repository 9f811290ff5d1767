//! Words that are not saved are never lost.

use std::sync::Arc;

use egui::{Key, Modifiers, Role, ViewportCommand, ViewportEvent, ViewportId};
use mathslate::document::lesson::check_lesson;
use mathslate::platform::Platform;
use mathslate::text::Lang;

use super::{Teacher, picture};
use crate::lessons::example;
use crate::memory::Memory;

impl Teacher {
    /// Another run, to which this one has said nothing more.
    fn after_a_crash(&mut self) -> Self {
        self.harness.run_steps(5);
        let mut next = Self::at(&self.memory, Lang::English);
        next.key(Modifiers::COMMAND, Key::L);
        next.finish_work();
        next
    }

    /// Returns whether the window then closes.
    fn close(&mut self) -> bool {
        let viewports = &mut self.harness.input_mut().viewports;
        viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        self.harness.step();
        let sent = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        sent.contains(&ViewportCommand::Close) || !sent.contains(&ViewportCommand::CancelClose)
    }
}

#[test]
fn drafts_outlive_a_crash_mistakes_and_all_until_they_are_saved_or_discarded() {
    let mut teacher = Teacher::writing(&Memory::with_settings(), Lang::English);
    teacher.write("editor-title", "First");
    teacher.write("editor-text", r"Half a formula: $\frac$");
    let first = teacher.draft().file();
    teacher.memory.put("/other.md", example());
    teacher.drop_file("/other.md");
    teacher.choose("editor-edit");
    teacher.write("editor-text", "Second words.");

    let mut teacher = teacher.after_a_crash();
    teacher.pick(Role::Button, "First, not saved");
    assert_eq!(teacher.draft().file(), first);
    teacher.choose("editor-discard");
    teacher.choose("editor-discard.yes");
    teacher.pick(Role::Button, "Sums on a clock, not saved");
    teacher.choose("editor-save");
    assert!(teacher.memory.text("/other.md").contains("Second words."));
    assert!(!teacher.after_a_crash().says("not saved"));
}

#[test]
fn two_windows_keep_their_own_versions_of_one_draft() {
    let mut one = Teacher::writing(&Memory::with_settings(), Lang::English);
    one.write("editor-title", "Shared");
    let mut other = one.after_a_crash();
    other.pick(Role::Button, "Shared, not saved");
    other.write("editor-title", "Theirs");
    other.harness.run_steps(5);
    one.write("editor-title", "Ours");
    let third = one.after_a_crash();
    assert!(third.says("Ours, not saved") && third.says("Theirs, not saved"));
}

#[test]
fn a_file_that_changes_is_followed_until_there_are_changes_here_too() {
    let mut teacher = Teacher::editing(example());
    teacher
        .memory
        .put("/mine.md", &example().replace("A film", "A play"));
    teacher.settle();
    assert!(teacher.draft().step_text(0).starts_with("A play"));

    teacher.write("editor-text", "Ours.");
    let theirs = example().replace("A film", "An opera");
    teacher.memory.put("/mine.md", &theirs);
    teacher.settle();
    assert!(teacher.says("Something else has changed mine.md"));
    teacher.save_as("ours");
    assert_eq!(teacher.memory.text("/mine.md"), theirs);
    assert!(teacher.memory.text("/ours.md").contains("Ours."));
}

#[test]
fn with_no_room_the_words_are_kept_without_the_pictures_and_a_failed_save_loses_nothing() {
    let mut teacher = Teacher::editing(example());
    teacher.write("editor-text", "Precious words.");
    teacher
        .memory
        .write("/map.png".as_ref(), &picture())
        .unwrap();
    *teacher.memory.most_bytes.lock().unwrap() = Some(example().len() + 500);
    teacher.drop_file("/map.png");
    teacher.choose("editor-save");
    assert!(teacher.says("no room on the disk"));
    teacher.choose("files-cancel");
    assert_eq!(teacher.memory.text("/mine.md"), example());
    assert!(teacher.says("no room here") && teacher.draft().file().contains("data:image"));

    let mut next = teacher.after_a_crash();
    next.pick(Role::Button, "Sums on a clock, not saved");
    assert!(next.draft().step_text(0).starts_with("Precious words."));
}

#[test]
fn the_window_closes_at_once_if_the_draft_is_kept_and_asks_if_it_cannot_be() {
    for (memory, can_keep) in [(Memory::with_settings(), true), (Arc::default(), false)] {
        let mut teacher = Teacher::writing(&memory, Lang::English);
        teacher.fill("Title of the lesson", "Last words");
        assert_eq!(teacher.close(), can_keep);
        if can_keep {
            assert!(memory.text("/draft-1.txt").contains("Last words"));
        } else {
            teacher.settle();
            teacher.press("editor-closing.drop");
            assert!(teacher.close());
        }
    }
}

#[test]
fn scenes_are_collected_as_steps_with_the_panel_closed() {
    let mut teacher = Teacher::at(&Memory::with_settings(), Lang::English);
    let mut setups = Vec::new();
    for tab in [Key::Num3, Key::Num2, Key::Num1] {
        teacher.key(Modifiers::COMMAND, tab);
        setups.push(teacher.setup());
        teacher.key(Modifiers::COMMAND | Modifiers::SHIFT, Key::L);
    }
    assert!(teacher.says("Added as step 3"));
    let mut teacher = teacher.after_a_crash();
    teacher.pick(Role::Button, "My lesson, not saved");
    teacher.save_as("class");
    let steps = check_lesson(&teacher.memory.text("/class.md"))
        .unwrap()
        .steps;
    assert_eq!(
        steps.into_iter().map(|it| it.setup).collect::<Vec<_>>(),
        setups
    );
}
