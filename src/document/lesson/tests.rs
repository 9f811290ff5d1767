use super::*;
use crate::document::decode;
use crate::scene::Cache;
use crate::text::Notation;

/// The manual's example, so that it cannot go stale.
fn example() -> &'static str {
    let manual = include_str!("../../../docs/writing-lessons.md");
    let (_, example) = manual.split_once("````markdown").unwrap();
    example.split_once("````").unwrap().0.trim_start()
}

fn lesson(text: &str) -> Lesson {
    check_lesson(text).unwrap_or_else(|problems| panic!("{problems:#?}"))
}

fn edited(from: &str, to: &str) -> String {
    assert!(example().contains(from), "{from}");
    example().replacen(from, to, 1)
}

fn task(lesson: &Lesson, place: usize) -> &Task {
    &lesson.steps[place].question.as_ref().unwrap().task
}

/// A lesson of one step about a 3-4-5 rope with some slack.
fn asking(question: &str) -> String {
    format!(
        "---\nformat: 1\nid: t\nlanguage: en\ntitle: T\ntopic: catenary\n---\n## One\n\
         ```setup\nscene = \"catenary/rope\"\n[values]\nx1 = 0\ny1 = 0\nx2 = 4\ny2 = 3\nlength = 8\n```\n\
         ```question\nask: a\nhint: h\nexplanation: e\n{question}\n```\n"
    )
}

#[test]
fn the_example_reads_as_written() {
    let lesson = lesson(example());
    assert_eq!(
        (lesson.id.as_str(), lesson.topic.id),
        ("clock-sums", "cyclic")
    );
    assert_eq!(lesson.goal.plain(), "Find out why 11 + 4 can be 3.");
    let [first, second, third] = &lesson.steps[..] else {
        panic!("three steps")
    };
    assert_eq!(first.title.plain(), "Four hours after eleven");
    assert_eq!(
        first.notes.plain(),
        "Take a show of hands before revealing the answer."
    );
    let asked = Hidden::Results(["turns", "result"].map(str::to_owned).into());
    assert_eq!(first.setup.view.hidden, asked);

    // The setup and the controls carry over, but not what the question hid.
    assert_eq!(second.setup, first.answered_setup());
    assert_eq!(second.controls.as_ref().unwrap()[0].key, "value");
    assert!(matches!(
        third.text.0[..],
        [Passage::Paragraph(_), Passage::Formula(_), Passage::Code(_)]
    ));
    let Task::Choose(options) = task(&lesson, 2) else {
        panic!("a choice")
    };
    let options: Vec<_> = options
        .iter()
        .map(|(words, reply)| (words.plain(), *reply == Reply::Right))
        .collect();
    assert_eq!(
        options,
        [
            ("12:59".into(), false),
            ("13".into(), true),
            ("1".into(), false)
        ]
    );
}

#[test]
fn a_prediction_is_typed_as_in_any_field() {
    let lesson = lesson(example());
    let Task::Predict(prediction) = task(&lesson, 0) else {
        panic!("a prediction")
    };
    assert_eq!(prediction.answer(&lesson.steps[0].setup), Some(3.0));
    let right = |typed| {
        prediction
            .read(typed, Notation::Field(Lang::Spanish))
            .map(|it| prediction.accepts(it, 3.0))
    };
    for typed in ["3", " 3,0 ", "3:00", "15−12", "= 3"] {
        assert_eq!(right(typed), Ok(true), "{typed}");
    }
    assert_eq!([right("15"), right("3:01")], [Ok(false), Ok(false)]);
    assert!(right("tres").is_err() && right("").is_err());
}

#[test]
fn an_answer_is_converted_to_the_unit_of_its_question() {
    use crate::text::Unit::{Degrees, Direction, Plain};
    let lesson = lesson(&asking("predict: p"));
    let Task::Predict(mut prediction) = task(&lesson, 0).clone() else {
        panic!("a prediction")
    };
    for (unit, suffix, typed, expected) in [
        (Plain, "m", "p ≈ 250 cm", Ok(2.5)),
        (Plain, "m", "5 mm", Ok(0.005)),
        (Plain, "m", "5 kg", Err("number-wrong-kind")),
        (Plain, "bounces", "12 bounces", Ok(12.0)),
        (Degrees, "s", "2 min", Ok(120.0)),
        (Direction, "N·s", "5 N s", Ok(5.0)),
        (Direction, "°", "north", Ok(90.0)),
    ] {
        (prediction.unit, prediction.suffix) = (unit, suffix.to_owned());
        let read = prediction.read(typed, Notation::Field(Lang::English));
        assert_eq!(read.map_err(|it| it.key()), expected, "{typed}");
    }
}

#[test]
fn an_answer_is_shown_with_the_digits_that_its_tolerance_asks_for() {
    for (tolerance, shown) in [
        ("", "2002"),
        ("tolerance: 0.2", "2002.3"),
        ("tolerance: 0.002", "2002.29"),
    ] {
        let lesson = lesson(&asking(&format!("predict: p\n{tolerance}")));
        let Task::Predict(prediction) = task(&lesson, 0) else {
            panic!("a prediction")
        };
        assert_eq!(prediction.numeral(2002.2913).plain(Lang::English), shown);
    }
}

#[test]
fn an_angle_is_shown_as_a_part_of_pi_only_if_it_is_one() {
    let lesson = lesson(&asking("predict: p"));
    let Task::Predict(mut prediction) = task(&lesson, 0).clone() else {
        panic!("a prediction")
    };
    prediction.unit = crate::text::Unit::Radians;
    let quarter = std::f64::consts::FRAC_PI_4;
    let shown = [-quarter, 0.79, 0.0].map(|it| prediction.numeral(it).plain(Lang::English));
    assert_eq!(shown, ["−π/4", "0.79", "0"]);
}

#[test]
fn a_mistake_is_reported_once_at_its_line() {
    for (from, to, words) in [
        ("format: 1", "format: 2", "newer Mathslate"),
        ("language: en", "language: fr", "no language called “fr”"),
        ("topic: cyclic", "topic: ciclic", "“cyclic”"),
        ("cyclic/normalize", "cyclic/normalise", "cyclic/normalize"),
        ("max = 13", "maxx = 13", "maxx"),
        ("max = 13", "max = 1e305", "max"),
        ("value\n```", "vaule\n```", "“value”"),
        ("predict: result", "predict: reslut", "“result”"),
        ("hide: turns", "hide: laps", "no result called “laps”"),
        ("hide: turns", "hdie: turns", "“hide”"),
        ("$w = 12$", r"$\frac{w}$", "cannot be read"),
        (r"\left\lfloor", r"\left\lflor", "cannot be read"),
        (
            "goal: value < 0",
            "goal: value is negative",
            "compares two things",
        ),
        ("goal: value < 0", "goal: value < mni", "“min”"),
        ("goal: value < 0", "goal: method = clasic", "“classic”"),
        ("goal: value < 0", "goal: value[1] < 0", "place from 0"),
        ("solution: value = -9", "solution: value = nine", "nine"),
        ("right: 13", "reply: again\nright: 13", "just after a"),
        ("```notes", "```note", "“notes”"),
        ("```notes", "```controls", "already has"),
        ("## The rule", "##", "no title"),
        ("## The rule", "\u{1b}[1m## The rule", "control character"),
    ] {
        let line = 1 + example()[..example().find(from).unwrap()]
            .matches('\n')
            .count();
        let problems = check_lesson(&edited(from, to)).unwrap_err();
        let found: Vec<_> = problems
            .iter()
            .map(|it| (it.line, it.cause.text(Lang::English)))
            .collect();
        assert!(
            matches!(&found[..], [(at, cause)] if *at == line && cause.contains(words)),
            "{to}: {found:?}"
        );
        assert_ne!(problems[0].cause.text(Lang::Spanish), found[0].1);
    }
}

#[test]
fn mistakes_of_structure_are_named() {
    let steps = format!("{}{}", example(), "## More\n".repeat(MAX_STEPS));
    for (text, key) in [
        (String::new(), "lesson-no-steps"),
        ("# Notes\n".to_owned(), "lesson-no-steps"),
        (edited("---\n", ""), "lesson-no-header"),
        (edited("cyclic\n---", "cyclic"), "lesson-header-open"),
        (edited("id: clock-sums\n", ""), "lesson-missing-field"),
        (
            edited("ask: Find a negative value that also shows 3.\n", ""),
            "lesson-missing-field",
        ),
        (edited("## Four", "##Four"), "lesson-heading-space"),
        (edited("## Four", "# Four"), "lesson-block-too-early"),
        (edited("```setup", "```toml"), "lesson-no-setup"),
        (edited("value\n```", "value"), "lesson-block-open"),
        (
            example().trim_end().trim_end_matches('`').to_owned(),
            "lesson-block-open",
        ),
        (edited("Hours that", &"> ".repeat(5000)), "lesson-too-deep"),
        (
            edited("Hours that", &"word ".repeat(5000)),
            "lesson-text-too-long",
        ),
        (steps, "lesson-too-many-steps"),
        (
            asking(&"solution: x1 = 1\n".repeat(2000)),
            "lesson-text-too-long",
        ),
        (asking(""), "lesson-no-task"),
        (asking("predict: status"), "lesson-no-answer"),
        (asking("predict: a\ngoal: a > 1"), "lesson-mixed-tasks"),
        (asking("right: yes"), "lesson-option-count"),
        (
            asking("goal: length > 7\nsolution: length = 9"),
            "lesson-goal-met",
        ),
        (
            asking("goal: length > 9\nsolution: length = 9"),
            "lesson-goal-missed",
        ),
    ] {
        let problems = check_lesson(&text).unwrap_err();
        assert!(
            problems.iter().any(|it| it.cause.key() == key),
            "{key}: {problems:?}"
        );
    }
}

#[test]
fn a_file_cut_off_at_a_fence_is_refused_at_that_line() {
    let cut = &example()[..example().find("\nscene =").unwrap()];
    let problems = check_lesson(cut).unwrap_err();
    assert!(
        problems.iter().all(|it| it.line == cut.lines().count()),
        "{problems:?}"
    );
}

#[test]
fn conditions_compare_numbers_words_and_names() {
    for (goal, met_by, missed_by) in [
        ("status = taut", "length = 5", "length = 5.01"),
        ("status != hanging", "length = 4", "length = 6"),
        ("a = none", "length = 4", "length = 6"),
        ("length = 6 ± 0.5", "length = 6.5", "length = 6.51"),
        ("length = 10 +- 10%", "length = 9", "length = 8.9"),
        ("length <= 2*3", "length = 6", "length = 6.1"),
        ("Y2 = y1", "y1 = 1; y2 = 1", "y1 = 1"),
        ("p = 2", "y2 = 0", "y2 = 0.1"),
        ("p > 1.9", "y2 = 0", "y2 = 0; length = 1"),
    ] {
        let with = |solution| check_lesson(&asking(&format!("goal: {goal}\nsolution: {solution}")));
        assert!(with(met_by).is_ok(), "{goal}: {:?}", with(met_by).err());
        assert_eq!(
            with(missed_by).unwrap_err()[0].cause.key(),
            "lesson-goal-missed",
            "{goal}"
        );
    }
}

#[test]
fn an_option_is_never_read_as_a_list() {
    let lesson = lesson(&asking(
        "right: 12.\nwrong: > 0\nreply: r\nwrong: - 1\nreply: r\nwrong: 2.5\nreply: r",
    ));
    let Task::Choose(options) = task(&lesson, 0) else {
        panic!("a choice")
    };
    let words: Vec<_> = options.iter().map(|(words, _)| words.plain()).collect();
    assert_eq!(words, ["12.", "> 0", "- 1", "2.5"]);
}

#[test]
fn files_from_windows_editors_read_the_same() {
    let clean = edited("A film", "Una película");
    let untidy = format!("\u{feff}\r\n \r\n{}", clean.replace('\n', "  \r\n"));
    let essence = |lesson: Lesson| {
        let step = |it: Step| {
            let question = it
                .question
                .map(|it| (it.task.outline(), it.ask, it.hint, it.explanation));
            (it.title, it.text, it.notes, it.setup, it.controls, question)
        };
        (
            lesson.id,
            lesson.title,
            lesson.steps.into_iter().map(step).collect::<Vec<_>>(),
        )
    };
    for bytes in [
        untidy.clone().into_bytes(),
        untidy.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        clean.chars().map(|it| u8::try_from(it).unwrap()).collect(),
    ] {
        assert_eq!(
            essence(lesson(&decode(&bytes).unwrap())),
            essence(lesson(&clean))
        );
    }
}

#[test]
fn progress_survives_edits() {
    let before = lesson(example());
    let mut progress = Progress::default();
    progress.mark(&before, &before.steps[1], super::Grade::Solved);
    let done = |progress: &Progress, lesson: &Lesson| -> Vec<bool> {
        lesson
            .steps
            .iter()
            .map(|step| progress.is_done(lesson, step))
            .collect()
    };

    let retitled = edited("## Going backwards", "## New\n\nText.\n\n## Hacia atrás");
    assert_eq!(
        done(&progress, &lesson(&retitled)),
        [false, false, true, false]
    );
    assert_eq!(lesson(&retitled).place_of(&before.steps[1]), Some(2));
    assert_eq!(
        done(&progress, &lesson(&edited("11+4", "11+5"))),
        [false, true, false]
    );
    assert_eq!(
        done(&progress, &lesson(&edited("clock-sums", "other"))),
        [false; 3]
    );

    progress.follow(&lesson(&retitled));
    let both = lesson(&retitled.replace("11+4", "11+5"));
    assert_eq!(done(&progress, &both), [false, false, true, false]);
}

#[test]
fn a_goal_starts_unmet_and_its_answered_setup_meets_it() {
    let lesson = lesson(example());
    let Task::Reach(goal) = task(&lesson, 1) else {
        panic!("a goal")
    };
    let met =
        |setup: &Setup| goal.is_met(&setup.values, &setup.page(&mut Cache::default()).results);
    assert!(!met(&lesson.steps[1].setup) && met(&lesson.steps[1].answered_setup()));
}
