//! Honest marking, the recap, and practice until a skill is mastered.

use egui::{Key, Modifiers, Role};
use mathslate::app::lessons::Outcome;
use mathslate::document::lesson::{Grade, Progress, Record, check_lesson};
use mathslate::text::Lang;

use super::terminal::run;
use super::{Window, example};

/// The manual's lesson, with the manual's skill.
fn with_skill() -> String {
    let manual = include_str!("../../../docs/writing-skills.md");
    let (_, skill) = manual.split_once("````markdown").unwrap();
    example().to_owned() + skill.split_once("````").unwrap().0
}

fn grades(window: &Window) -> Vec<Option<Grade>> {
    let (lesson, progress) = (window.player().lesson(), window.app().lessons.progress());
    lesson
        .steps
        .iter()
        .map(|it| progress.grade(lesson, it))
        .collect()
}

fn practising() -> Window {
    let mut window = Window::playing(&with_skill());
    window.activate(Role::Button, "Step 3");
    window.press("lesson-finish");
    window.activate(Role::Button, "The distance between two points: Next");
    window
}

fn legs(window: &Window) -> [f64; 2] {
    [["x1", "x2"], ["y1", "y2"]].map(|[from, to]| window.number(to) - window.number(from))
}

fn answer_rightly(window: &mut Window) {
    let [dx, dy] = legs(window);
    window.answer(&(dx * dx + dy * dy).sqrt().to_string());
    assert_eq!(window.outcome(), Outcome::Right);
}

fn record(window: &Window) -> Record {
    window.app().lessons.progress().record("my-distance")
}

fn problems(text: &str) -> String {
    let found = check_lesson(text).unwrap_err();
    let lines = found
        .iter()
        .map(|it| format!("{}: {}", it.line, it.cause.text(Lang::English)));
    lines.collect::<Vec<_>>().join("\n")
}

#[test]
fn solved_helped_and_shown_are_told_apart_and_a_copied_answer_earns_nothing() {
    let mut window = Window::playing(example());
    window.press("lesson-reveal");
    window.press("lesson-restore");
    window.answer("3");
    window.press("lesson-next");
    window.enter("Value", "-9");
    window.press("lesson-next");
    window.activate(Role::RadioButton, "A. ");
    window.activate(Role::RadioButton, "B. ");
    let expected = [Grade::Shown, Grade::Solved, Grade::Helped].map(Some);
    assert_eq!(grades(&window), expected);

    window.press("lesson-finish");
    assert!(window.says("The rule: solved with help") && !window.says("Going backwards: "));
    window.activate(Role::Button, "Four hours after eleven: answer shown");
    assert_eq!((window.player().place(), window.hides()), (0, true));
    let lesson = check_lesson(example()).unwrap();
    assert_eq!(
        window
            .restarted()
            .app()
            .lessons
            .progress()
            .steps_done(&lesson),
        2
    );
}

#[test]
fn a_wrong_try_leaves_the_answer_hidden_and_an_unreadable_one_clears_its_verdict() {
    let mut window = Window::playing(example());
    window.answer("4");
    assert!(window.hides() && window.says("Not quite") && !window.says("3:00"));
    window.answer("four");
    assert!(window.hides() && !window.says("Not quite"));
}

#[test]
fn a_time_without_its_half_of_the_day_costs_no_try() {
    let text = example().replace("predict: result", "predict: result + 10.75\nform: time");
    let mut window = Window::playing(&text);
    for typed in ["1:45", "1h45", "1 h 45 min", "2 o'clock", "2 en punto"] {
        window.answer(typed);
        assert!(window.outcome() == Outcome::Open && window.says("a.m. or p.m.?"));
    }
    window.answer("1:45 pm");
    assert_eq!(grades(&window)[0], Some(Grade::Solved));
}

#[test]
fn a_guess_is_revealed_at_once_and_not_marked() {
    let mut window = Window::playing(&example().replace("hide: turns", "guess: true"));
    window.answer("7");
    assert!(!window.hides() && window.says("It is 3") && !window.says("Not quite"));
    assert_eq!(grades(&window)[0], Some(Grade::Solved));
}

#[test]
fn a_sentence_of_an_older_lesson_that_starts_like_a_new_key_is_still_a_sentence() {
    let text = example().replace(
        "starts again at 1.",
        "starts again. Take a\n  guess: it is small.",
    );
    let lesson = check_lesson(&text).unwrap();
    let question = lesson.steps[0].question.as_ref().unwrap();
    assert!(!question.is_guess && question.hint.plain().ends_with("guess: it is small."));
}

#[test]
fn three_unaided_answers_in_a_row_master_a_skill_and_a_slip_starts_the_run_again() {
    let mut window = practising();
    answer_rightly(&mut window);
    window.press("practice-next");
    let [dx, dy] = legs(&window);
    window.answer(&(dx + dy).to_string());
    assert!(window.says("round the corner") && window.hides() && record(&window).is_missed());
    assert!(!window.says("Next question"));
    answer_rightly(&mut window);
    for run in 1..=3 {
        let before = window.setup().values;
        window.press("practice-next");
        assert_ne!(window.setup().values, before);
        answer_rightly(&mut window);
        assert_eq!(
            (record(&window).run, record(&window).is_mastered()),
            (run, run == 3)
        );
    }
    assert!(window.says("Mastered") && record(&window.restarted()).is_mastered());
}

#[test]
fn help_comes_in_stages_and_ends_at_the_line_that_has_the_answer() {
    let mut window = practising();
    assert!(!window.says("Show the answer") && !window.says("Show a line"));
    window.press("lesson-ask-hint");
    assert!(record(&window).is_missed() && !window.says("Show the answer"));
    // The two legs, the sum of their squares, and its root.
    for line in 1..=4 {
        assert!(window.hides(), "line {line}");
        window.press("practice-line");
        assert_eq!(window.player().attempt().working.len(), line);
    }
    assert_eq!(
        (window.outcome(), record(&window).tried),
        (Outcome::Revealed, 1)
    );
}

#[test]
fn no_line_of_the_working_shows_until_it_is_asked_for_or_earned() {
    let steps = |window: &Window| window.app().session.page().steps.len();
    let mut window = practising();
    assert_eq!(steps(&window), 0);
    window.press("lesson-ask-hint");
    window.press("practice-line");
    assert_eq!(steps(&window), 1);
    answer_rightly(&mut window);
    assert!(steps(&window) > 1);
}

#[test]
fn a_line_revealed_by_its_key_is_help_too() {
    let mut window = practising();
    window.key(Modifiers::NONE, Key::Escape);
    window.key(Modifiers::NONE, Key::PageDown);
    answer_rightly(&mut window);
    assert!(record(&window).is_missed());
}

#[test]
fn a_review_brings_a_missed_skill_back_most_often() {
    let (skills, mut progress) = (
        ["known", "also known", "missed", "known too"],
        Progress::default(),
    );
    for skill in skills.repeat(3) {
        progress.note_try(skill, skill != "missed");
    }
    let mut asked = Vec::new();
    for _ in 0..24 {
        let skill = skills[progress.due(skills.into_iter()).unwrap()];
        progress.note_try(skill, skill != "missed");
        asked.push(skill);
    }
    let count = |skill| asked.iter().filter(|it| **it == skill).count();
    assert!(
        count("missed") >= 2 * count("known") && skills.iter().all(|it| count(it) > 1),
        "{asked:?}"
    );
    assert!(asked.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn two_windows_add_up_their_skills_and_clearing_one_clears_both() {
    let (mut first, mut second) = (Progress::default(), Progress::default());
    first.note_try("a", true);
    second.note_try("b", true);
    second.merge(&Progress::default(), first);
    assert_eq!(["a", "b"].map(|it| second.record(it).run), [1, 1]);
    second.merge(&second.clone(), Progress::default());
    assert!(second.is_empty());
}

#[test]
fn a_skill_that_cannot_work_says_why_and_where() {
    let text = with_skill();
    let line_of = |words: &str| text.lines().position(|it| it.contains(words)).unwrap() + 1;
    for (from, to, cause) in [
        ("k = 1..3", "k 1..3", "A line here reads"),
        ("k = 1..3", "k = 3..1", "no numbers in it"),
        ("if p*q != 0", "if distance < 0", "No numbers were found"),
        ("x2 = [[p + k*a]]", "x2 = [[p + k*a", "must end with"),
        (
            "slip: no-root = squared",
            "slip: no-root = sqared",
            "“squared”",
        ),
    ] {
        let said = problems(&text.replace(from, to));
        assert!(
            said.starts_with(&format!("{}: ", line_of(from))) && said.contains(cause),
            "{said}"
        );
    }
    for (from, to, cause) in [
        (
            "no-root = squared",
            "no-root = abs(-distance)",
            "would be marked right",
        ),
        (
            "predict: distance",
            "predict: sqrt(distance + 1/7)",
            "Say how near",
        ),
        ("ask: How far", "guess: yes\nask: How far", "no guess"),
    ] {
        let said = problems(&text.replace(from, to));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn the_command_asks_and_marks() {
    let folder = tempfile::tempdir().unwrap();
    let asked = |more: &str| {
        let line = format!("practice my-distance --lesson a.md --seed 7 --json {more}");
        let (code, out, error) = run(folder.path(), &with_skill(), line.trim());
        assert_eq!((code, error.as_str()), (0, ""));
        serde_json::from_str::<serde_json::Value>(&out).unwrap()
    };
    let question = asked("");
    let value = |key: &str| question["values"][key].as_f64().unwrap();
    let squared = (value("x2") - value("x1")).powi(2) + (value("y2") - value("y1")).powi(2);
    assert_eq!(
        (&question["answer"], &question["result"]),
        (&squared.sqrt().into(), &"distance".into())
    );
    assert!(
        question["question"]
            .as_str()
            .unwrap()
            .ends_with("? Give the exact answer.")
    );
    for (answer, verdict, mistake) in [
        (format!("sqrt({squared})"), "right", None),
        (squared.to_string(), "wrong", Some("no-root")),
        ("-1".to_owned(), "wrong", None),
        ("far".to_owned(), "unreadable", None),
    ] {
        let marked = asked(&format!("--answer {answer}"));
        assert_eq!(
            (marked["verdict"].as_str(), marked["mistake"].as_str()),
            (Some(verdict), mistake)
        );
    }
}

#[test]
fn the_keyboard_alone_goes_from_one_question_to_the_next() {
    let mut window = practising();
    for _ in 0..3 {
        assert_eq!(
            window.app().lessons.skill_in_practice(),
            Some("my-distance")
        );
        let [dx, dy] = legs(&window);
        window
            .harness
            .event(egui::Event::Text(dx.hypot(dy).to_string()));
        window.key(Modifiers::NONE, Key::Enter);
        assert_eq!(window.outcome(), Outcome::Right);
        window.key(Modifiers::NONE, Key::Enter);
    }
    assert!(record(&window).is_mastered());
    assert_ne!(
        window.app().lessons.skill_in_practice(),
        Some("my-distance")
    );
}
