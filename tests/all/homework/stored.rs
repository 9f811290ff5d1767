//! Results and handouts of version 1, which every later Mathslate must read.

use mathslate::document::homework::Pile;
use mathslate::document::homework::Standing::{Helped, NotReached, Shown, Solved, Tried};
use mathslate::document::lesson::check_lesson;

use super::{LESSON, class_of, opened, standings};
use crate::memory::Memory;

pub const FILES: [(&str, &str); 3] = [
    (
        "first.json",
        include_str!("../../data/homework/1/first.json"),
    ),
    (
        "second.json",
        include_str!("../../data/homework/1/second.json"),
    ),
    ("code.txt", include_str!("../../data/homework/1/code.txt")),
];
const LINKS: &str = include_str!("../../data/homework/1/links.txt");

#[test]
fn results_of_version_1_are_read() {
    let mut pile = Pile::default();
    for (name, text) in FILES {
        pile.read_file(name.as_ref(), text.as_bytes());
    }
    let class = class_of(&pile);
    let rows = class
        .students
        .iter()
        .map(|it| (it.record.name.as_str(), standings(&it.record)));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [
            ("=1+1", vec![Tried, NotReached, NotReached]),
            ("Alumna Ñ", vec![Helped, Shown, Helped]),
            ("Student É", vec![Solved, Solved, Solved]),
        ]
    );
    // Otherwise a newer Mathslate would take them for another lesson's.
    assert_eq!(
        class.students[0].record.lesson,
        check_lesson(LESSON).unwrap().print()
    );
}

#[test]
fn handouts_of_version_1_open() {
    for (link, questions) in LINKS.lines().zip([3, 6]) {
        let record = opened(&Memory::with_settings(), link).record();
        assert_eq!(record.questions().count(), questions);
    }
}
