//! Which questions a worksheet asks.

use std::collections::BTreeSet;

use mathslate::document::lesson::{Exercise, Posed, Worksheet, course};
use mathslate::scene::slices::finish;
use mathslate::text::Lang;

use super::{BACKWARD, lesson, posed, worksheet};
use crate::lessons::example;

fn words(versions: &[Vec<Posed>]) -> Vec<Vec<String>> {
    let sheet = |it: &Vec<Posed>| it.iter().map(Posed::words).collect();
    versions.iter().map(sheet).collect()
}

fn refusal(worksheet: &Worksheet) -> &'static str {
    let outcome = finish(worksheet.pose(Lang::English, &|_| ()));
    outcome.unwrap_err().key()
}

#[test]
fn a_seed_gives_the_same_versions_however_many_follow() {
    let lesson = lesson(BACKWARD);
    let five = words(&posed(&worksheet(&lesson, 4, 5)));
    assert_eq!(words(&posed(&worksheet(&lesson, 4, 2))), five[..2]);
    assert_eq!(BTreeSet::from_iter(five.concat()).len(), 20);
    let reseeded = Worksheet {
        seed: 42,
        ..worksheet(&lesson, 4, 1)
    };
    assert!(!five.contains(&words(&posed(&reseeded))[0]));
}

#[test]
fn a_skill_with_few_questions_never_repeats_on_a_sheet() {
    let lesson = lesson(&BACKWARD.replace("311..389", "1..4"));
    let versions = words(&posed(&worksheet(&lesson, 3, 8)));
    for sheet in &versions {
        assert_eq!(BTreeSet::from_iter(sheet).len(), 3);
    }
    assert!(versions.windows(2).all(|it| it[0] != it[1]));
    assert_eq!(refusal(&worksheet(&lesson, 5, 1)), "worksheet-few-numbers");
}

#[test]
fn versions_ask_the_same_skills_in_order_and_the_same_numbers_in_spanish() {
    let [english, spanish] = Lang::ALL.map(|lang| {
        let lessons = course(lang).iter().filter(|it| !it.skills.is_empty());
        let sheet = Worksheet {
            groups: lessons.map(Exercise::all_of).collect(),
            questions: None,
            versions: 2,
            seed: 5,
        };
        finish(sheet.pose(lang, &|_| ())).unwrap()
    });
    for (first, second) in english[0].iter().zip(&english[1]) {
        assert_eq!(first.step.title, second.step.title);
        assert_ne!(first.words(), second.words());
    }
    let titles: BTreeSet<_> = english[0].iter().map(|it| it.step.title.plain()).collect();
    let skills = course(Lang::English).iter().flat_map(|it| &it.skills);
    assert_eq!(titles.len(), skills.count());
    for (own, other) in english.concat().iter().zip(spanish.concat()) {
        assert_eq!(own.step.setup, other.step.setup);
    }
}

#[test]
fn a_short_sheet_takes_from_each_lesson_and_a_long_one_repeats_only_skills() {
    let groups = [example(), BACKWARD].map(|it| Exercise::all_of(&lesson(it)));
    let varying = |questions| {
        let sheet = Worksheet {
            groups: groups.to_vec(),
            questions,
            versions: 1,
            seed: 0,
        };
        posed(&sheet)[0]
            .iter()
            .map(|it| it.is_skill)
            .collect::<Vec<_>>()
    };
    assert_eq!(varying(Some(2)), [false, true]);
    assert_eq!(varying(None), [false, false, false, true, true, true]);
}

#[test]
fn a_lesson_without_skills_gives_its_own_questions_and_no_more() {
    let lesson = lesson(example());
    let sheet = worksheet(&lesson, 3, 2);
    let versions = posed(&sheet);
    assert_eq!(versions[0][0].solved.number, Some(3.0));
    assert_eq!(words(&versions)[0], words(&versions)[1]);
    assert!(sheet.caveat().is_some() && worksheet(&lesson, 3, 1).caveat().is_none());
    assert_eq!(
        refusal(&worksheet(&lesson, 4, 1)),
        "worksheet-few-questions"
    );
    assert_eq!(refusal(&worksheet(&lesson, 3, 1001)), "worksheet-too-many");
}
