//! Sound input, damaged at random, for every reader. `FUZZ_CASES` and `FUZZ_SEED` make other runs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use mathslate::document::homework::{Pile, Record, codes_in};
use mathslate::document::lesson::course;
use mathslate::document::lesson::draft::Draft;
use mathslate::document::lesson::{Lesson, SOURCES, check_lesson};
use mathslate::document::link::{Link, Subject, is_link};
use mathslate::document::{Problem, decode, read_setup, write_setup};
use mathslate::draw::{self, Look, Theme, Type};
use mathslate::export::{Export, Format, Options, Recorder, Size, embedded_setup};
use mathslate::export::{class_csv, plain_text};
use mathslate::scene::{Bounds, Cache, Hidden, Setup, slices::finish};
use mathslate::text::{Lang, Message, Notation, Number, Unit};
use mathslate::topics;

use crate::editor::draft::{by_hand, edit_at_random};
use crate::homework::stored;
use crate::links::{self, notes::has_a_faithful_handout};
use crate::stress::setting;

/// What means something to one reader or another, separated by spaces.
const SCRAPS: &str = "0 9 - + . , : e 1e308 1e-320 99999999999999999999 nan inf pi π ° ^ / ( ) sqrt( ² ± % \
    \n \r \t \0 \u{a0} \u{301} \u{feff} é 😀 \" ' = [ ] { } # ; < > & * _ ` | ! \\ @ $ $$ ``` --- \n## \n- \n> <!-- \
    [view] [[balls]] true none all auto [0] .x values. \nwrong: \nright: \ngoal: \npredict: \nsolution: \
    \\frac \\left( \\begin{aligned} \\\\ \\text{ \\kern \\color{red} <![CDATA[ &#0; <!DOCTYPE \
    \\( \\) \\[ \\] \\\\( \\begin{align} <details> </details> <summary> <table> <td> </table> <li> <sup> </sup> <pre> \
    <br> <script> \n\n \n# \n|-|\n ~~ [^spare] ![ ](http://a) ;base64, &#1; --> {: \n+++\n";

fn damaged(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let scraps: Vec<_> = SCRAPS.split(' ').collect();
    let mut bytes = sample.to_vec();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..12));
        let scrap = scraps[rng.usize(..scraps.len())];
        let elsewhere = sample
            .iter()
            .skip(rng.usize(..sample.len()))
            .take(rng.usize(..60));
        let (removed, inserted) = match rng.u8(..12) {
            0 => (start..bytes.len(), Vec::new()),
            1 => (start..end, Vec::new()),
            2 => (start..end.min(start + 1), vec![rng.u8(..)]),
            3 => (start..start, scrap.repeat(rng.usize(..300)).into_bytes()),
            4 | 5 => (start..start, elsewhere.copied().collect()),
            6 | 7 => (start..end, scrap.into()),
            _ => (start..start, scrap.into()),
        };
        bytes.splice(removed, inserted);
    }
    bytes
}

/// `reads` says whether it accepted the bytes. Both must happen, or the damage tests nothing.
pub fn fuzz(samples: &[Vec<u8>], times_usual: u64, mut reads: impl FnMut(&[u8]) -> bool) {
    let mut rng = Rng::with_seed(setting("FUZZ_SEED", 1));
    let mut seen = [false; 2];
    for _ in 0..times_usual * setting("FUZZ_CASES", 150) {
        let bytes = damaged(&samples[rng.usize(..samples.len())], &mut rng);
        let accepted = catch_unwind(AssertUnwindSafe(|| reads(&bytes)));
        let accepted =
            accepted.unwrap_or_else(|_| panic!("reading:\n{}", String::from_utf8_lossy(&bytes)));
        seen[usize::from(accepted)] = true;
    }
    assert_eq!(seen, [true; 2]);
}

pub fn is_explained(cause: &Message) {
    assert!(Lang::ALL.iter().all(|lang| !cause.text(*lang).is_empty()));
}

/// What the reader made of a file, having checked that a refusal points into it.
pub fn read_file<T>(bytes: &[u8], reader: fn(&str) -> Result<T, Vec<Problem>>) -> Option<T> {
    let text = decode(bytes).inspect_err(is_explained).ok()?;
    let check = |problems: &Vec<Problem>| {
        assert!(!problems.is_empty());
        for problem in problems {
            is_explained(&problem.cause);
            assert!(
                (1..=text.split('\n').count()).contains(&problem.line),
                "{problem:?}"
            );
        }
    };
    reader(&text).inspect_err(check).ok()
}

fn reads_as_setup(bytes: &[u8]) -> bool {
    let Some(setup) = read_file(bytes, read_setup) else {
        return false;
    };
    assert_eq!(read_setup(&write_setup(&setup)).as_ref(), Ok(&setup));
    setup
        .scene
        .page_so_far(&setup.values, &mut Cache::default());
    true
}

#[test]
fn numbers() {
    let samples = [
        "1,5",
        "-3.25e-3",
        "3π/2",
        "sqrt(2)",
        "2^24",
        "11+4",
        "90°",
        "3:45",
        "(1-2)*3/4",
        "16 384",
    ];
    fuzz(&samples.map(Vec::from), 10, |bytes| {
        let mut accepted = false;
        for notation in [
            Notation::File,
            Notation::Field(Lang::English),
            Notation::Field(Lang::Spanish),
        ] {
            for unit in [Unit::Plain, Unit::Hours, Unit::Radians, Unit::Turns] {
                match Number::read(&String::from_utf8_lossy(bytes), notation, unit) {
                    Ok(number) => {
                        accepted = true;
                        assert!(number.value().is_finite());
                        assert_eq!(
                            Number::read(number.text(), Notation::File, Unit::Plain),
                            Ok(number)
                        );
                    }
                    Err(cause) => is_explained(&cause),
                }
            }
        }
        accepted
    });
}

#[test]
fn setups() {
    let file = |scene| {
        let mut setup = Setup::new(scene);
        setup.view.hidden = Hidden::Everything;
        setup
            .view
            .zoom
            .insert("main".to_owned(), Bounds::new([0.0, 4.0], [-1.0, 1.0]));
        setup.view.pinned = Some(setup.values.clone());
        write_setup(&setup).into_bytes()
    };
    fuzz(
        &topics::scenes().map(file).collect::<Vec<_>>(),
        5,
        reads_as_setup,
    );
}

#[test]
fn pictures() {
    let options = Options {
        size: Size::read("160x90").unwrap(),
        ..Options::default()
    };
    let export = Export::new(
        Setup::new(topics::scene("collisions/distance").unwrap()),
        options,
        Lang::English,
    );
    let samples = [Format::Png, Format::Svg].map(|format| export.file(format).unwrap());
    fuzz(&samples, 2, |bytes| {
        let setup = embedded_setup(bytes)
            .inspect_err(is_explained)
            .ok()
            .flatten();
        setup.is_some_and(|text| reads_as_setup(text.as_bytes()))
    });
}

#[test]
fn links() {
    let samples: Vec<_> = links::samples().map(|(_, link)| link).collect();
    let sound: Vec<_> = samples.iter().map(|it| Link::read(it).unwrap()).collect();
    let texts: Vec<_> = samples.iter().map(|it| it.as_bytes().to_vec()).collect();
    fuzz(&texts, 10, |bytes| {
        let text = String::from_utf8_lossy(bytes);
        is_link(&text);
        let link = Link::read(&text).inspect_err(is_explained).ok();
        link.inspect(|it| assert!(sound.contains(it))).is_some()
    });

    // Damage under a check that passes, as a faulty writer would leave it.
    let bodies: Vec<_> = samples.iter().map(|it| links::body_of(it)).collect();
    fuzz(&bodies, 5, |body| {
        let link = Link::read(&links::spelt(body)).inspect_err(is_explained);
        if let Ok(Subject::Lesson(lesson, _)) = link.as_ref().map(|it| &it.subject) {
            _ = finish(lesson.open(Lang::English)).inspect_err(is_explained);
        }
        link.is_ok()
    });
}

#[test]
fn results_and_codes() {
    let read = |bytes: &[u8]| {
        let mut pile = Pile::default();
        pile.read_file("sound.json".as_ref(), stored::FILES[0].1.as_bytes());
        pile.read_file("damaged.json".as_ref(), bytes);
        let class = pile.class(&[], plain_text).unwrap();
        class.left_out.iter().for_each(is_explained);
        assert!(class_csv(&class, Lang::Spanish).is_ok());
        class
    };
    let texts = stored::FILES.map(|(_, text)| text.as_bytes().to_vec());
    let sound: Vec<_> = stored::FILES
        .iter()
        .flat_map(|it| codes_in(it.1))
        .flatten()
        .collect();
    fuzz(&texts, 10, |bytes| {
        let class = read(bytes);
        assert!(class.students.iter().all(|it| sound.contains(&it.record)));
        class.left_out.is_empty()
    });

    // Damage under a check that passes, as a forger would leave it.
    let body = |it: &Record| links::body_of(&it.code().replace("MSR1-", "M1-"));
    fuzz(&sound.iter().map(body).collect::<Vec<_>>(), 10, |body| {
        let code = links::spelt(body).replace("M1-", "MSR1-");
        let mut alone = Pile::default();
        alone.read_pasted(&code);
        if let Some(class) = alone.class(course(Lang::English), plain_text) {
            assert!(class_csv(&class, Lang::English).is_ok());
        }
        read(code.as_bytes()).left_out.is_empty()
    });
}

#[test]
fn handouts() {
    let heads = [
        r#"{"lang":"es","skills":["clock-later"]}"#,
        r#"{"lang":"en","lesson":"cyclic-turn"}"#,
    ];
    fuzz(&heads.map(|it| format!("{it}\n").into_bytes()), 3, |text| {
        let link = Link::read(&links::holding(&[3], text)).inspect_err(is_explained);
        let Ok(Subject::Handout(handout)) = link.map(|it| it.subject) else {
            return false;
        };
        finish(handout.open(Lang::English))
            .inspect_err(is_explained)
            .is_ok()
    });
}

#[test]
fn lessons() {
    // One step at a time, so that the damage is dense and a case is quick.
    let mut samples = Vec::new();
    for source in SOURCES {
        let mut parts = source.text.split("\n## ");
        let header = parts.next().unwrap();
        samples.extend(parts.map(|step| format!("{header}\n## {step}").into_bytes()));
    }
    let mut recorder = Recorder::new(egui::vec2(330.0, 700.0), |ctx| {
        draw::install(ctx, Theme::Light);
    });
    fuzz(&samples, 2, |bytes| {
        let lesson = read_file(bytes, check_lesson);
        lesson.is_some_and(|lesson| {
            recorder.record(|ui| show(ui, &lesson));
            has_a_faithful_handout(&lesson);
            true
        })
    });
}

#[test]
fn drafts() {
    let samples = [by_hand().into_bytes(), crate::lessons::example().into()];
    let mut rng = Rng::with_seed(setting("FUZZ_SEED", 1));
    fuzz(&samples, 2, |bytes| {
        let Ok(mut draft) = Draft::from_file(bytes).inspect_err(is_explained) else {
            return false;
        };
        if let Ok(text) = str::from_utf8(bytes) {
            assert_eq!(draft.file(), text);
        }
        (0..6).for_each(|_| edit_at_random(&mut draft, &mut rng));
        // What is saved has the same steps, and each of its mistakes has a place in the form.
        assert_eq!(Draft::new(&draft.file()).step_count(), draft.step_count());
        let problems = check_lesson(&draft.text()).err().unwrap_or_default();
        for remark in problems.iter().map(|it| draft.remark(it.clone(), true)) {
            assert!(remark.step.is_none_or(|it| it < draft.step_count()));
        }
        problems.is_empty()
    });
}

pub fn show(ui: &mut egui::Ui, lesson: &Lesson) {
    let look = Look::still(Theme::Light, lesson.lang);
    for step in &lesson.steps {
        let asked = step
            .question
            .iter()
            .flat_map(|it| [&it.ask, &it.hint, &it.explanation]);
        for prose in [&step.title, &step.text, &step.notes]
            .into_iter()
            .chain(asked)
        {
            draw::prose(ui, &look, prose, Type::new(15.0, look.palette().ink));
            draw::spoken(&prose.spans(), lesson.lang);
        }
    }
    assert!(ui.min_rect().is_finite());
}
