//! Steps that play in their place with the learner's own numbers.

use std::collections::BTreeSet;
use std::sync::Arc;

use mathslate::app::lessons::Outcome;
use mathslate::document::lesson::{Exercise, Step, Task, Verdict, Worksheet, check_lesson};
use mathslate::document::values_as_json;
use mathslate::scene::slices::finish;
use mathslate::text::{Lang, Notation};

use super::Window;
use crate::homework::LESSON as VARYING;

fn point(step: &Step) -> [f64; 2] {
    let values = values_as_json(&step.setup.values);
    ["x2", "y2"].map(|key| values[key].as_f64().unwrap())
}

fn is_right(step: &Step, answer: f64) -> bool {
    let Task::Predict(prediction) = &step.question.as_ref().unwrap().task else {
        panic!("it asks for no number");
    };
    let key = prediction.key(&step.setup).unwrap();
    prediction.mark(&format!("{answer:.4}"), Notation::File, &key) == Verdict::Right
}

#[test]
fn each_seed_has_its_own_numbers_and_the_next_step_keeps_the_figure() {
    let lesson = check_lesson(VARYING).unwrap();
    let varies: Vec<_> = lesson.steps.iter().map(Step::varies).collect();
    assert_eq!(varies, [false, true, true, true]);
    let mut points = BTreeSet::new();
    for seed in 0..12 {
        let [far, across] = [1, 2].map(|place| lesson.steps[place].dealt(seed));
        let [x, y] = point(&far);
        assert_eq!(point(&across), [x, y]);
        assert!(is_right(&far, x.hypot(y)) && !is_right(&far, 1.02 * x.hypot(y)));
        assert!(is_right(&across, x));
        let words = far.question.unwrap().ask.plain();
        assert!(
            words.contains("within 1") || words.contains("exact"),
            "{words}"
        );
        points.insert([x as u8, y as u8]);
    }
    assert!(points.len() > 8, "{points:?}");
}

#[test]
fn a_step_that_varies_may_ask_for_a_formula_or_a_goal_or_nothing() {
    let with = |block: &str| {
        format!("{VARYING}\n## More\n\n```vary\nk = 11..30\n```\n\n[[k]] it is.\n\n{block}")
    };
    let asking = |task| {
        with(&format!(
            "```question\nask: ?\n{task}\nhint: h\nexplanation: e\n```\n"
        ))
    };
    let step = check_lesson(&asking("predict: k/7")).unwrap().steps[4].dealt(5);
    let k: f64 = step.text.plain()[..2].parse().unwrap();
    assert!(is_right(&step, k / 7.0) && !is_right(&step, k / 6.0));
    assert!(check_lesson(&asking("goal: distance > [[k + 9]]\nsolution: x2 = 50")).is_ok());
    assert!(check_lesson(&with("")).unwrap().steps[4].varies());
    let found = check_lesson(&asking("goal: distance > [[k]]\nsolution: x2 = 1")).unwrap_err();
    assert_eq!(found[0].cause.key(), "lesson-goal-missed");
}

#[test]
fn a_learner_has_the_same_numbers_after_a_restart() {
    let mut window = Window::playing(VARYING);
    window.activate(egui::Role::Button, "Step 2");
    let [x, y] = ["x2", "y2"].map(|key| window.number(key));
    window.answer(&x.hypot(y).to_string());
    assert_eq!(window.outcome(), Outcome::Right);
    let seed = window.app().lessons.progress().seed;

    let mut window = window.restarted();
    let path = window.folder.path().join("lesson.md");
    window.harness.state_mut().lessons.open(&path);
    window.finish_work();
    window.activate(egui::Role::Button, "Step 2");
    assert_eq!(["x2", "y2"].map(|key| window.number(key)), [x, y]);
    assert!(seed.is_some() && window.app().lessons.progress().seed == seed);
}

#[test]
fn each_version_of_a_worksheet_has_other_numbers() {
    let lesson = Arc::new(check_lesson(VARYING).unwrap());
    let worksheet = Worksheet {
        groups: vec![Exercise::all_of(&lesson)],
        questions: None,
        versions: 4,
        seed: 1,
    };
    let mut points = BTreeSet::new();
    for sheet in finish(worksheet.pose(Lang::English, &|_| ())).unwrap() {
        let [x, y] = point(&sheet[0].step);
        assert!((sheet[0].solved.number.unwrap() - x.hypot(y)).abs() < 1e-12);
        assert_eq!((sheet.len(), sheet[1].solved.number), (3, Some(x)));
        points.insert([x as u8, y as u8]);
    }
    assert_eq!(points.len(), 4);
}
