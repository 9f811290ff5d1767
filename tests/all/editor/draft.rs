//! A draft changes what it is told to, and no other byte.

use fastrand::Rng;
use mathslate::document::assign;
use mathslate::document::lesson::draft::{Asks, Draft, Spread};
use mathslate::document::lesson::{Lesson, SOURCES, check_lesson};
use mathslate::scene::{Hidden, Kind, Setup, Value};
use mathslate::text::Lang;
use mathslate::topics;

use super::distance;
use crate::stress::setting;

/// In each step, what the form changes has a name in capitals, which nothing else has.
const BY_HAND: &str = "\u{feff}---
format:   1
id: by-hand
Language: en
title: LESSON
author:   Someone  # of another program
topic: cyclic
recap: Two
  lines.
---
<!-- For year 10. -->

##   TITLE0 ##
TEXT0

<!-- keep -->
~~~setup
# the first
scene = \"collisions/distance\"

[values]   # all of them
x2   =  VALUE   # far
y2 = 1.90e1
~~~
More words,\tafter the setup.  
```controls
x2
```


```question
Ask:    ASK0
   and a second line
predict:distance
slip: no-root = squared
reply: Take the root.
hint: HINT0
```
```notes
Private.
```
## TITLE1

TEXT1

```python
## not a step
```

```question
ask: ASK1
goal: distance = 5
solution: x2 = 13; y2 = 11
hint: HINT1
explanation: So.
```



TITLE2
------
TEXT2
```setup
scene = \"cyclic/normalize\"
```
```question
ask: ASK2
wrong: 1
reply: No.
right: 3
hint: HINT2
```";

#[rustfmt::skip]
pub const AWKWARD: [&str; 30] = [
    "## A step", "##Tight", "# Title", "```", "```setup", "```question", "~~~", "````notes", "---", "-", "===",
    "<!--", "<div>", "<pre>", "> ## Quoted", "- ```", "1. ## Listed", "   ```", "hint: mine", "predict: 3", "Ask : so",
    "\u{200b}```", "##\u{a0}Pasted", "[picture-1]: data:image/png;base64,AAAA", "", "añó", "words", "\t## far", "a\rb", "\0",
];

fn with_endings(text: &str, rng: &mut Rng) -> String {
    let endings: &[&str] = [&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n"]][rng.usize(..4)];
    let ended = |line: &str| line.replace('\n', endings[rng.usize(..endings.len())]);
    text.split_inclusive('\n').map(ended).collect()
}

pub fn by_hand() -> String {
    BY_HAND.replace("VALUE", "260")
}

fn lesson(draft: &Draft) -> Lesson {
    let text = mathslate::document::decode(draft.file().as_bytes()).unwrap();
    check_lesson(&text).unwrap_or_else(|it| panic!("{it:?}\n{text}"))
}

#[test]
fn an_edit_leaves_every_other_line_as_it_was_written() {
    let mut rng = Rng::with_seed(setting("FUZZ_SEED", 1));
    for _ in 0..setting("FUZZ_CASES", 150) {
        let original = with_endings(&by_hand(), &mut rng);
        let mut draft = Draft::from_file(original.as_bytes()).unwrap();
        assert_eq!(draft.file(), original);
        let mut changed = Vec::new();
        for _ in 0..rng.usize(1..5) {
            let step = rng.usize(..3);
            let name = ["LESSON", "260", "TITLE", "TEXT", "ASK", "HINT"][rng.usize(..6)];
            let old = if name.len() == 6 || name == "260" {
                name.to_owned()
            } else {
                format!("{name}{step}")
            };
            let new = |words: String| words.replace(&old, "NEW ñ");
            match name {
                "LESSON" => draft.set_title(&new(draft.title())),
                "TITLE" => draft.set_step_title(step, &new(draft.step_title(step))),
                "TEXT" => draft.set_step_text(step, &new(draft.step_text(step))),
                "ASK" | "HINT" => {
                    let field = (if name == "ASK" { "ask" } else { "hint" }, 0);
                    draft.set_field(step, field, &new(draft.field(step, field).unwrap()));
                }
                // Moved there and back, which takes no copy of a setup, since this one has its own.
                _ => assert!(draft.add_step(3, "Extra", &distance()) && draft.delete_step(3)),
            }
            changed.extend((name != "260").then_some(old));
        }
        // Each line with its ending, found without the draft's help.
        let lines = |text: &str| -> Vec<String> {
            let marked = text
                .replace("\r\n", "<CRLF>\0")
                .replace('\r', "<CR>\0")
                .replace('\n', "<LF>\0");
            marked.split('\0').map(str::to_owned).collect()
        };
        let is_changed = |line: &String| changed.iter().any(|it| line.contains(it));
        let is_underline =
            |line: &String| line.starts_with("------") && changed.contains(&"TITLE2".to_owned());
        let (mut kept, mut saved) = (lines(&original), lines(&draft.file()));
        let new_lines = saved.extract_if(.., |it| it.contains("NEW ñ")).count();
        assert_eq!(new_lines, kept.extract_if(.., |it| is_changed(it)).count());
        kept.retain(|it| !is_underline(it));
        assert_eq!(saved, kept);
    }
}

#[test]
fn a_value_changes_within_its_line_and_the_next_step_keeps_its_scene() {
    let mut draft = Draft::new(&by_hand());
    let (before, was) = (lesson(&draft), draft.setup(0).unwrap());
    let mut now = was.clone();
    assign(&mut now.values, &["x2=30".to_owned()]).unwrap();
    draft.set_scene(0, Some(&was), &now);
    let first_step = |text: &str| text.split("## TITLE1").next().unwrap().to_owned();
    assert_eq!(
        first_step(&draft.file()),
        first_step(&BY_HAND.replace("VALUE", "30"))
    );
    assert_eq!(lesson(&draft).steps[1].setup, before.steps[1].setup);
}

#[test]
fn moving_adding_and_deleting_steps_changes_no_other_steps_scene() {
    let staging = |draft: &Draft| -> Vec<_> {
        let steps = lesson(draft).steps.into_iter();
        steps
            .map(|it| (it.title.plain(), it.text, it.setup, it.controls))
            .collect()
    };
    let mut rng = Rng::with_seed(setting("FUZZ_SEED", 1));
    for text in [&by_hand(), crate::lessons::example()].repeat(10) {
        let mut draft = Draft::new(&with_endings(text, &mut rng));
        let mut expected = staging(&draft);
        for _ in 0..4 {
            let step = rng.usize(..expected.len());
            match rng.u8(..4) {
                0 if expected.len() > 1 => {
                    assert!(draft.delete_step(step));
                    expected.remove(step);
                }
                1 | 2 if step > 0 => {
                    assert!(draft.swap_steps(step - 1));
                    expected.swap(step - 1, step);
                }
                _ => {
                    let setup = Setup::new(topics::scene("catenary/rope").unwrap());
                    assert!(draft.add_step(step, "Rope", &setup));
                    expected.insert(step, ("Rope".to_owned(), <_>::default(), setup, None));
                }
            }
            assert_eq!(staging(&draft), expected, "{}", draft.file());
        }
    }
}

#[test]
fn nothing_that_is_typed_starts_a_step_or_a_block() {
    let outline = |lesson: Lesson| -> Vec<_> {
        let steps = lesson.steps.into_iter();
        steps
            .map(|it| (it.setup, it.notes, it.question.unwrap().task.outline()))
            .collect()
    };
    let original = Draft::new(&by_hand());
    let expected = outline(lesson(&original));
    let mut rng = Rng::with_seed(setting("FUZZ_SEED", 1));
    for _ in 0..setting("FUZZ_CASES", 150) {
        let (mut draft, step) = (original.clone(), rng.usize(..3));
        let lines: Vec<_> = (0..rng.usize(1..4))
            .map(|_| AWKWARD[rng.usize(..AWKWARD.len())])
            .collect();
        let typed = format!(
            "{}{}\n\nMine",
            ["", "Words\n"][rng.usize(..2)],
            lines.join("\n")
        );
        match rng.u8(..6) {
            0 => draft.set_title(&typed),
            1 => draft.set_step_title(step, &typed),
            2 => draft.set_field(step, ("hint", 0), &typed),
            _ => draft.set_step_text(step, &typed),
        }
        assert!(draft.file().contains("Mine"), "{typed:?}");
        assert_eq!(outline(lesson(&draft)), expected, "{typed:?}");
    }
}

#[test]
fn a_heading_or_a_fence_shows_as_it_was_typed() {
    let mut draft = Draft::new(&by_hand());
    draft.set_step_text(2, "## One\n\n```setup");
    draft.set_step_title(2, "We are #");
    draft.set_title("\"Quoted\"");
    let lesson = lesson(&draft);
    let shown = [
        lesson.steps[2].text.plain(),
        lesson.steps[2].title.plain(),
        lesson.title,
    ];
    assert_eq!(shown, ["## One ```setup", "We are #", "\"Quoted\""]);
}

#[test]
fn another_encoding_is_saved_as_utf_8_with_the_same_characters() {
    let text = "\u{feff}## Año\r\n€\r\n";
    let wide: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Draft::from_file(&wide).unwrap().file(), text);
    assert_eq!(
        Draft::from_file(b"## A\xf1o\r\n\x80\r\n").unwrap().file(),
        text[3..]
    );
}

#[test]
fn notes_without_a_header_keep_their_own_kind_of_steps() {
    for (notes, steps) in [
        ("Just words.\n", 1),
        ("# Notes\n\nWords.\n", 1),
        ("# Notes\n\n### A\n\na\n\n### B\n\nb\n", 2),
    ] {
        let mut draft = Draft::new(notes);
        draft.head_lone_step();
        assert!(draft.add_step(steps, "More", &distance()), "{notes}");
        draft.set_title("Mine");
        let lesson = lesson(&draft);
        assert_eq!(
            (lesson.title.as_str(), lesson.steps.len()),
            ("Mine", steps + 1),
            "{}",
            draft.file()
        );
        assert!(!lesson.steps[0].text.is_empty());
    }
}

#[test]
fn a_pictures_data_stays_out_of_the_field_and_leaves_the_file_with_its_last_use() {
    let address = mathslate::document::lesson::embed_picture(&super::picture()).unwrap();
    let original = by_hand().replace("TEXT0", &format!("See ![this]({address}) first."));
    let mut draft = Draft::new(&original);
    assert!(draft.step_text(0).len() < 150);
    draft.set_step_text(0, &draft.step_text(0).replace("first", "now"));
    let edited = original.replace(") first.", ") now.");
    assert_eq!(draft.file(), edited);

    let words = draft.step_text(2);
    draft.add_picture(2, "a [map]", &address).unwrap();
    let with_picture = draft.step_text(2);
    assert!(draft.swap_steps(1) && draft.swap_steps(1));
    draft.set_step_text(2, &words);
    assert_eq!(draft.file().matches("base64").count(), 1);
    draft.set_step_text(1, &with_picture);
    assert_eq!(draft.file().matches("base64").count(), 2);
    assert_eq!(
        lesson(&draft).warnings,
        lesson(&Draft::new(&edited)).warnings
    );
}

#[test]
fn the_course_is_found_step_by_step() {
    for source in SOURCES {
        let draft = Draft::new(source.text);
        assert_eq!(draft.step_count(), source.text.matches("\n## ").count());
        assert_eq!(draft.file(), source.text);
    }
}

#[test]
fn every_scene_can_be_a_step_and_each_of_its_numbers_gets_a_range_that_it_takes() {
    for scene in topics::scenes() {
        let mut setup = Setup::new(scene);
        setup.view.hidden = Hidden::Everything;
        let mut draft = Draft::blank("all", "Class 4: ropes", Lang::Spanish);
        assert!(draft.add_step(0, "One", &setup));
        assert_eq!(lesson(&draft).steps[0].setup, setup);
        for (param, value) in setup.values.iter() {
            if let (Kind::Number(kind), Value::Number(number)) = (&param.kind, value) {
                let Spread([from, to, _]) = Spread::around(number.value(), kind, &setup.values);
                for end in [&from, &to] {
                    assign(&mut setup.values.clone(), &[format!("{}={end}", param.key)]).unwrap();
                }
                assert_ne!(from, to, "{} {}", scene.id, param.key);
            }
        }
    }
}

/// Any edit that the form can make, for the tests of damaged files.
pub fn edit_at_random(draft: &mut Draft, rng: &mut Rng) {
    let (count, setup) = (draft.step_count(), distance());
    let typed = [(); 2]
        .map(|()| AWKWARD[rng.usize(..AWKWARD.len())])
        .join("\n");
    if count == 0 {
        draft.head_lone_step();
        draft.add_step(draft.step_count(), &typed, &setup);
        return;
    }
    let (step, param) = (rng.usize(..count), setup.scene.params[2]);
    let field = [("ask", 0), ("predict", 0), ("hint", 0), (Draft::OPTION, 1)][rng.usize(..4)];
    match rng.u8(..17) {
        0 => draft.set_title(&typed),
        1 => draft.set_step_title(step, &typed),
        2 => draft.set_step_text(step, &typed),
        3 => draft.set_field(step, field, &typed),
        4 => draft.set_asks(
            step,
            [Asks::Nothing, Asks::Number, Asks::Choice][rng.usize(..3)],
        ),
        5 => _ = draft.add_step(step, &typed, &setup),
        6 => _ = draft.delete_step(step),
        7 if step > 0 => _ = draft.swap_steps(step - 1),
        8 => draft.set_scene(step, draft.setup(step).as_ref(), &setup),
        9 => draft.vary(
            step,
            param,
            &Spread(["1", "9", "2"].map(str::to_owned)),
            &setup.values,
        ),
        10 => draft.stop_varying(step, param, &setup.values, Lang::Spanish),
        11 => draft.tell(step, param, "x", &setup.values, Lang::Spanish),
        12 => _ = draft.add_picture(step, &typed, "data:image/png;base64,AAAA"),
        13 => draft.add_option(step),
        14 => draft.set_right_option(step, 1),
        15 => draft.remove_field(step, field),
        _ => _ = draft.alone(step),
    }
}
