//! Sorting results into a table.

use mathslate::document::homework::Standing::{Helped, NotReached, Solved};
use mathslate::document::homework::{Mark, Mistake, Pile, Record, Standing, codes_in, result_file};
use mathslate::document::lesson::{Exercise, Lesson, check_lesson, course};
use mathslate::export::{class_csv, plain_text};
use mathslate::scene::slices::finish;
use mathslate::text::{Lang, Message};

use super::{LESSON, class_of, only_record, standings};

/// Help comes after the question's first slip.
pub fn record(lesson: &Lesson, name: &str, seed: u32, standings: &[Standing]) -> Record {
    let mut record = Record::new(lesson, &[], seed);
    record.set_name(name);
    for (mark, &standing) in record.marks.iter_mut().flatten().zip(standings) {
        let mistake = (standing == Helped).then(|| Mistake::Known(0, "first".into()));
        *mark = Mark { standing, mistake };
    }
    record
}

fn pasted(records: &[Record]) -> Pile {
    let mut pile = Pile::default();
    pile.read_pasted(&records.iter().map(Record::code).collect::<String>());
    pile
}

fn lines(messages: &[Message]) -> Vec<String> {
    messages.iter().map(|it| it.text(Lang::English)).collect()
}

#[test]
fn codes_are_found_however_a_chat_has_left_them() {
    let record = record(
        &check_lesson(LESSON).unwrap(),
        "Zoë 李",
        7,
        &[Helped, Solved],
    );
    let code = record.code();
    let (start, end) = code.split_at(30);
    for text in [
        format!("[9:41] Zoë: here it is {code}thanks"),
        format!("> {start}\r\n> {end}."),
        format!("<p>{}</p>", code.to_lowercase()),
        format!("\"Zoë\",\"{}\",3", code.replace('O', "0")),
    ] {
        assert_eq!(only_record(&text), record);
    }
    let text = format!("{start} and then {code}, {}", code.replace("MSR1", "MSR2"));
    let found: Vec<_> = codes_in(&text)
        .map(|it| it.map_err(|it| it.key()))
        .collect();
    assert_eq!(
        found,
        [Err("result-damaged-code"), Ok(record), Err("result-newer")]
    );
}

#[test]
fn the_latest_hand_in_counts_and_no_namesake_is_lost() {
    let lesson = check_lesson(LESSON).unwrap();
    let class = class_of(&pasted(&[
        record(&lesson, "Íñigo", 1, &[Helped, Solved]),
        record(&lesson, "inigo", 1, &[Helped]),
        record(&lesson, "Ana", 2, &[Helped]),
        record(&lesson, "Ana", 3, &[Solved]),
        record(&lesson, "Zoe", 3, &[Solved]),
    ]));
    let rows = class
        .students
        .iter()
        .map(|it| (it.record.name.as_str(), it.hand_ins));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [("Ana", 1), ("Ana", 1), ("Íñigo", 2), ("Zoe", 1)]
    );
    assert_eq!(
        standings(&class.students[2].record),
        [Helped, Solved, NotReached]
    );
    let said = lines(&class.repeats).join("\n");
    for words in [
        "Ana started 2 times",
        "Íñigo handed in 2 times",
        "Ana and Zoe",
    ] {
        assert!(said.contains(words), "{said}");
    }
    let slips = class
        .slips
        .iter()
        .map(|it| (it.place, it.students, it.words.text(Lang::English)));
    assert_eq!(slips.collect::<Vec<_>>(), [(1, 2, "first".to_owned())]);
}

#[test]
fn what_is_damaged_or_of_another_lesson_is_named_and_the_rest_are_read() {
    let file = |text: &str, name| {
        let lesson = check_lesson(text).unwrap();
        result_file(&record(&lesson, name, 1, &[Helped]), &lesson, plain_text)
    };
    let sound = file(LESSON, "Ana");
    let mut pile = Pile::default();
    for (name, text) in [
        (
            "other.json",
            file(&LESSON.replace("From point", "Point"), "Ola"),
        ),
        (
            "edited.json",
            file(&LESSON.replace("predict: dx", "predict: dy"), "Eli"),
        ),
        ("half.json", sound[..sound.len() / 2].to_owned()),
        ("cut.json", sound[..sound.len() - 20].to_owned()),
        (
            "reworded.json",
            file(&LESSON.replace("Subtract.", "Take away."), "Rex"),
        ),
        ("ana.json", sound.clone()),
        ("ana.json", sound.clone()),
    ] {
        pile.read_file(name.as_ref(), text.as_bytes());
    }
    let class = class_of(&pile);
    assert_eq!(
        class.summary().text(Lang::English),
        "From point to point: 2 students"
    );
    assert_eq!(class.students[0].hand_ins, 1);
    assert_eq!(
        class.slips[0].words.text(Lang::English),
        "That is the way round the corner."
    );
    let said = lines(&class.left_out);
    let expected = [
        ("other", "“Point to point”"),
        ("edited", "another version"),
        ("half", "damaged"),
        ("cut", "cut off"),
    ];
    assert_eq!(said.len(), expected.len());
    for (line, (name, cause)) in said.iter().zip(expected) {
        assert!(line.starts_with(name) && line.contains(cause), "{line}");
    }
}

#[test]
fn codes_of_the_course_get_its_titles_in_either_language() {
    for (english, spanish) in course(Lang::English).iter().zip(course(Lang::Spanish)) {
        assert_eq!(english.print(), spanish.print(), "{}", english.id);
    }
    let lesson = &course(Lang::Spanish)[0];
    let class = class_of(&pasted(&[record(lesson, "A", 1, &[])]));
    assert_eq!(class.outline.lesson, course(Lang::English)[0].title);

    let chosen = &Exercise::all_of(lesson)[..2];
    let ids: Vec<_> = chosen
        .iter()
        .map(|it| it.skill().unwrap().id.clone())
        .collect();
    let set = finish(Lesson::of_skills(chosen)).unwrap();
    let skills = Record::new(&set, &ids, 1).skills;
    let class = class_of(&pasted(&[Record {
        skills,
        ..record(&set, "A", 1, &[Helped, Solved, Helped])
    }]));
    assert_eq!(
        class.outline.title(3),
        course(Lang::English)[0].skills[1].title
    );
    assert_eq!((class.slips.len(), class.slips[0].students), (1, 1));
}

#[test]
fn a_spreadsheet_gets_names_as_text_with_their_accents() {
    let lesson = check_lesson(LESSON).unwrap();
    let names = ["+1", "-2+3", "=SUM(A1)", "@x", "a;=1,\"b\"", "Ñandú"];
    let records: Vec<_> = (names.iter().zip(1..))
        .map(|(name, seed)| record(&lesson, &format!("\t{name}"), seed, &[Solved, Helped]))
        .collect();
    for (lang, separator, solved) in [
        (Lang::English, b',', "solved"),
        (Lang::Spanish, b';', "resuelta"),
    ] {
        let bytes = class_csv(&class_of(&pasted(&records)), lang).unwrap();
        let table = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap();
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .from_reader(table);
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        let read: Vec<_> = rows.iter().map(|row| &row[0]).collect();
        assert_eq!(
            read,
            ["'+1", "'-2+3", "'=SUM(A1)", "'@x", "a;=1,\"b\"", "Ñandú"]
        );
        assert_eq!((&rows[0][1], &rows[0][2]), ("50", solved));
    }
}
