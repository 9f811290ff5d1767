//! Working through a handout, and handing it in by name.

use egui::{Role, vec2};
use mathslate::document::homework::Standing::{Helped, NotReached, Shown, Solved, Tried};
use mathslate::document::homework::{Handout, Mistake};
use mathslate::document::lesson::{Exercise, course};
use mathslate::text::Lang;

use super::{LESSON, link_to, only_record, opened, standings};
use crate::memory::Memory;

#[test]
fn each_way_through_a_question_is_told_apart_and_handed_in() {
    let memory = Memory::with_settings();
    let mut driver = opened(&memory, &link_to(LESSON));
    assert!(driver.app().is_bare && driver.says("Two legs") && !driver.says("Notes"));
    driver.press("lesson-next");
    let [x, y] = driver.legs();
    driver.give(x + y);
    assert_eq!(standings(&driver.record()), [Tried, NotReached, NotReached]);
    driver.give(x.hypot(y));
    driver.press("lesson-next");
    driver.press("lesson-reveal");
    driver.press("lesson-restore");
    driver.give(x);
    driver.press("lesson-next");
    driver.activate(Role::RadioButton, "B. ");
    driver.press("lesson-finish");
    assert!(driver.says("3 of 3. Score: 50%"));

    driver.fill("Your name", "  Jose\u{301}  Ñu ");
    driver.settle();
    let code = driver.copied_by("hand-in-copy");
    let record = only_record(&code);
    assert!(code.len() < 80, "{code}");
    assert_eq!(
        (record.name.as_str(), standings(&record)),
        ("José Ñu", vec![Helped, Shown, Solved])
    );
    assert_eq!(
        record.marks[1].as_ref().unwrap().mistake,
        Some(Mistake::Known(0, "legs-added".into()))
    );

    driver.press("hand-in-save");
    driver.press("parcel-save.accept");
    driver.finish_work();
    assert_eq!(
        only_record(&memory.text("/José-Ñu-From-point-to-point.json")),
        record
    );
    assert!(driver.says("Saved") && driver.app().lessons.progress().is_empty());
}

#[test]
fn a_reload_goes_on_and_the_next_student_starts_clean() {
    let (memory, link) = (Memory::with_settings(), link_to(LESSON));
    let mut driver = opened(&memory, &link);
    driver.press("lesson-next");
    let legs = driver.legs();
    driver.press("lesson-ask-hint");

    let mut driver = opened(&memory, &link);
    assert!(driver.says("already begun"));
    assert_eq!(driver.legs(), legs);
    driver.give(legs[0].hypot(legs[1]));
    let first = driver.record();
    assert!(standings(&first)[0] == Helped && !driver.says("already begun"));

    driver.press("hand-in");
    driver.press("hand-in-next-student");
    driver.press("homework-clear.no");
    assert_eq!(driver.record().marks, first.marks);
    driver.fill("Your name", "A");
    driver.settle();
    driver.copied_by("hand-in-copy");
    assert!(opened(&memory, &link).says("the work of A"));
    driver.press("hand-in-next-student");
    let second = opened(&memory, &link).record();
    assert!(!second.is_begun() && second.seed != first.seed && second == driver.record());
}

#[test]
fn skills_come_three_times_each_in_the_teachers_language_and_fit_a_phone() {
    let all = Exercise::all_of(&course(Lang::Spanish)[0]);
    let link = Handout::of_skills(&all[..2]).unwrap().link();
    let mut driver = opened(&Memory::with_settings(), &link.fragment().unwrap());
    assert_eq!(driver.app().lang.language(), Lang::Spanish);
    assert_eq!(standings(&driver.record()), [NotReached; 6]);
    let mut setups = Vec::new();
    for _ in 0..5 {
        let setup = driver.setup();
        assert!(!setups.contains(&setup));
        assert!(
            driver
                .app()
                .session
                .page()
                .steps
                .iter()
                .all(|it| it.formulas.is_empty())
        );
        setups.push(setup);
        driver.press("lesson-next");
    }
    driver.harness.set_size(vec2(360.0, 640.0));
    driver.settle();
    driver.tap(Role::Button, "Entregar");
    for name in ["Guardar archivo", "Copiar código"] {
        let place = driver.find(Role::Button, name).rect();
        assert!(place.right() <= 360.0 && place.bottom() <= 640.0, "{name}");
    }
}

#[test]
fn a_step_without_a_scene_has_the_page_to_itself() {
    let notes = "# Sums\n\n## One\n\n```question\nask: What is 2 + 2?\npredict: 4\n```\n";
    for size in [vec2(1024.0, 700.0), vec2(360.0, 640.0)] {
        let mut driver = opened(&Memory::with_settings(), &link_to(notes));
        driver.harness.set_size(size);
        driver.settle();
        assert!(driver.says("What is 2 + 2?") && !driver.says("clock"));
        driver.enter("Your answer", "22");
        let mark = driver.record().marks[0].clone().unwrap();
        assert_eq!(mark.mistake, Some(Mistake::Typed("22".into())));
    }
}

#[test]
fn a_student_is_told_when_nothing_can_be_kept() {
    assert!(opened(&std::sync::Arc::default(), &link_to(LESSON)).says("cannot be kept"));
}
