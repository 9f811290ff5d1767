//! What an LMS is told. `web/tests/scorm.test.js` holds the page against a real SCORM runtime.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Role;
use mathslate::document::homework::{Mark, Mistake, Record, Standing, lms};
use mathslate::document::lesson::check_lesson;

use super::{LESSON, link_to, only_record, opened};
use crate::memory::Memory;

fn in_lms(values: BTreeMap<String, String>) -> Arc<Memory> {
    let memory = Memory::with_settings();
    *memory.lms.lock().unwrap() = Some(values);
    memory
}

fn told(memory: &Memory) -> BTreeMap<String, String> {
    memory.lms.lock().unwrap().clone().unwrap()
}

#[test]
fn answers_are_reported_and_the_work_goes_on_at_another_computer() {
    let (school, link) = (in_lms(BTreeMap::new()), link_to(LESSON));
    let mut driver = opened(&school, &link);
    driver.press("lesson-next");
    let [x, y] = driver.legs();
    driver.enter("Your answer", "π/4");
    driver.give(x.hypot(y));
    driver.press("lesson-next");
    assert_eq!(told(&school)["cmi.core.lesson_status"], "incomplete");

    let home = in_lms(told(&school));
    let mut driver = opened(&home, &link);
    assert!(driver.says("How far across?") && driver.legs() == [x, y] && !driver.says("Hand in"));
    driver.give(x);
    driver.press("lesson-next");
    driver.activate(Role::RadioButton, "B. ");
    driver.press("lesson-finish");
    assert!(driver.says("gone to your course") && !driver.says("Your name"));
    let values = told(&home);
    for (element, value) in [
        ("core.lesson_status", "completed"),
        ("core.score.raw", "83"),
        ("interactions.0.id", "step-2-how-far"),
        ("interactions.0.student_response", "pi/4"),
        ("interactions.0.result", "wrong"),
        ("interactions.1.result", "correct"),
        ("interactions.2.correct_responses.0.pattern", &x.to_string()),
        ("interactions.3.student_response", "b"),
    ] {
        assert_eq!(values[&format!("cmi.{element}")], value, "{element}");
    }

    // The next student at the school's computer.
    *school.lms.lock().unwrap() = Some(BTreeMap::new());
    assert!(!opened(&school, &link).record().is_begun());
}

#[test]
fn a_student_whose_lms_has_gone_can_still_hand_in() {
    let memory = in_lms(BTreeMap::new());
    let mut driver = opened(&memory, &link_to(LESSON));
    *memory.lms.lock().unwrap() = None;
    driver.press("lesson-next");
    assert!(driver.says("have not reached your course"));
    driver.press("hand-in");
    assert!(driver.says("Your name"));
}

#[test]
fn the_longest_record_fits_in_suspend_data() {
    let lesson = check_lesson(LESSON).unwrap();
    let skills = vec![String::new(); 200];
    for (mistake, skills) in [
        (Mistake::Typed("1234567890".into()), &[][..]),
        (Mistake::Known(28, "😀".repeat(24)), &skills),
    ] {
        let mark = Mark {
            standing: Standing::Tried,
            mistake: Some(mistake),
        };
        let record = Record {
            marks: vec![Some(mark); 200],
            place: 200,
            ..Record::new(&lesson, skills, u32::MAX)
        };
        let values: BTreeMap<_, _> = lms::standing(&record).into_iter().collect();
        let data = &values[lms::SUSPEND_DATA];
        assert!(data.is_ascii() && data.len() <= 4096, "{}", data.len());
        let back = only_record(data);
        assert_eq!(
            (back.place, back.count(|it| it == Standing::Tried)),
            (200, 200)
        );
    }
}
