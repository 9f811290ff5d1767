//! The link format. What is expected of a link comes from the files that it was made from.

pub mod notes;
mod terminal;
mod window;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use fastrand::Rng;
use mathslate::document::lesson::{Lesson, check_lesson, course};
use mathslate::document::link::{Address, Link, LinkedLesson, Subject, is_link};
use mathslate::document::{MAX_TEXT_BYTES, read_setup, write_setup};
use mathslate::export::iframe;
use mathslate::scene::slices::finish;
use mathslate::scene::{Bounds, Hidden, Kind, Scene, Setup, Value, Values};
use mathslate::text::{Lang, Notation, Number, Unit};
use mathslate::topics;

use crate::setups::from_words;

const PAGE: &str = "https://example.org/mathslate.html";
const PLAYER: &str = include_str!("../data/links/player.html");
const LESSON: &str = include_str!("../data/links/1/lesson.md");
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";

/// Each with what it leads to.
pub fn samples() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = include_str!("../data/links/1/links.txt").lines();
    lines.map(|line| line.rsplit_once(' ').unwrap())
}

/// Around a body, as docs/file-formats.md describes it.
pub fn spelt(body: &[u8]) -> String {
    let mut bytes: Vec<_> = [0, 7, 14].map(|it| (body.len() >> it) as u8 | 0x80).into();
    bytes.truncate(1 + body.len().max(1).ilog2() as usize / 7);
    *bytes.last_mut().unwrap() &= 0x7f;
    bytes.extend(crc32fast::hash(body).to_be_bytes());
    let mut bits = in_binary(bytes.iter().chain(body).map(|it| usize::from(*it)), 8);
    bits.extend([0; 4]);
    let letter = |bits| char::from(ALPHABET.as_bytes()[usize::from(from_binary(bits))]);
    "M1-"
        .chars()
        .chain(bits.chunks_exact(5).map(letter))
        .collect()
}

pub fn body_of(link: &str) -> Vec<u8> {
    let letters = link.split_once("M1-").unwrap().1.chars();
    let bits = in_binary(letters.map(|it| ALPHABET.find(it).unwrap()), 5);
    let bytes: Vec<_> = bits.chunks_exact(8).map(from_binary).collect();
    bytes[bytes.iter().position(|it| *it < 0x80).unwrap() + 5..].to_vec()
}

fn in_binary(numbers: impl Iterator<Item = usize>, width: usize) -> Vec<u8> {
    let bits = |number: usize| (0..width).rev().map(move |it| (number >> it & 1) as u8);
    numbers.flat_map(bits).collect()
}

fn from_binary(bits: &[u8]) -> u8 {
    bits.iter().fold(0, |number, bit| 2 * number + bit)
}

/// A sound link around any text.
pub fn holding(head: &[u8], text: &[u8]) -> String {
    spelt(&[head, &miniz_oxide::deflate::compress_to_vec(text, 1)].concat())
}

fn hosted(link: &Link) -> String {
    link.at(Some(&Address::read(PAGE).unwrap())).unwrap()
}

fn question() -> Setup {
    let mut setup = from_words("catenary/rope", "length=9pi/2 x1=-2.5");
    setup.view.hidden = Hidden::Results(vec!["a".into()]);
    setup
}

fn lesson_in(link: &Link, lang: Lang) -> (Arc<Lesson>, Option<usize>) {
    match &link.subject {
        Subject::Lesson(lesson, place) => (finish(lesson.open(lang)).unwrap(), *place),
        Subject::Handout(handout) => (finish(handout.open(lang)).unwrap(), None),
        Subject::Setup(setup) => panic!("{} is no lesson", setup.scene.id),
    }
}

#[track_caller]
fn refusal(text: &str) -> &'static str {
    let cause = Link::read(text).unwrap_err();
    assert_ne!(cause.text(Lang::English), cause.text(Lang::Spanish));
    cause.key()
}

fn shuffle(values: &mut Values, rng: &mut Rng) {
    let params: Vec<_> = values.iter().map(|(param, _)| param).collect();
    for param in params {
        let value = match &param.kind {
            Kind::Flag { .. } => Value::Flag(rng.bool()),
            Kind::Choice(names) => Value::Word(rng.choice(*names).unwrap()),
            Kind::Number(kind) if kind.word.is_some() && rng.bool() => {
                Value::Word(kind.word.unwrap())
            }
            Kind::Number(kind) => {
                let (p, q) = (rng.i32(-99..99), rng.u8(1..));
                let text = match rng.u8(..5) {
                    0 => format!("{p}pi/{q}"),
                    1 => format!("{p}/{q}+sqrt({q})"),
                    2 => format!("{:e}", kind.valid[rng.usize(..2)]),
                    _ => format!("{:e}", (rng.f64() - 0.3) * 10_f64.powi(rng.i32(-12..12))),
                };
                Value::Number(Number::read(&text, Notation::File, Unit::Plain).unwrap())
            }
            Kind::List(list) => {
                let mut rows = vec![Values::defaults(list.columns); rng.usize(..6)];
                for row in &mut rows {
                    shuffle(row, rng);
                }
                Value::List(Arc::new(rows))
            }
        };
        values.put(param, value);
    }
}

fn random_setup(scene: &'static Scene, rng: &mut Rng) -> Setup {
    let mut setup = Setup::new(scene);
    shuffle(&mut setup.values, rng);
    if rng.bool() {
        shuffle(setup.view.pinned.insert(scene.defaults()), rng);
    }
    let result = rng.choice(scene.results).unwrap().name.to_owned();
    let hidden = [
        Hidden::Nothing,
        Hidden::Everything,
        Hidden::Results(vec![result]),
    ];
    setup.view.hidden = rng.choice(hidden).unwrap();
    for figure in 0..rng.u8(..3) {
        let [x, y] = [(); 2].map(|()| [-rng.f64(), rng.f64() * 1e6]);
        let zoom = &mut setup.view.zoom;
        zoom.insert(format!("figure-{figure}"), Bounds::new(x, y));
    }
    setup
}

#[test]
fn every_scene_comes_back_exactly_with_any_values_and_view() {
    let mut rng = Rng::with_seed(1);
    for scene in topics::scenes() {
        for _ in 0..12 {
            let setup = random_setup(scene, &mut rng);
            let mut link = Link::to_setup(setup.clone());
            link.is_bare = rng.bool();
            let fragment = link.fragment().unwrap();
            assert_eq!(spelt(&body_of(&fragment)), fragment);
            let back = Link::read(&fragment).unwrap();
            assert_eq!(back, link);
            // Equal numbers may still be written differently.
            let Subject::Setup(back) = back.subject else {
                unreachable!()
            };
            assert_eq!(write_setup(&back), write_setup(&setup));
        }
    }
}

#[test]
fn links_of_version_1_keep_opening() {
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let file = |name| fs::read_to_string(data.join(name)).unwrap();
    for (target, text) in samples() {
        let (link, words) = (
            Link::read(text).unwrap(),
            target.split(' ').collect::<Vec<_>>(),
        );
        assert_eq!(link.is_bare, words.contains(&"bare"), "{target}");
        let step = words.iter().find_map(|it| it.parse::<usize>().ok());
        match Path::new(words[0]).extension().and_then(|it| it.to_str()) {
            Some("toml") => {
                let setup = read_setup(&file(words[0])).unwrap();
                assert_eq!(link.subject, Subject::Setup(setup), "{target}");
            }
            extension => {
                let (lesson, place) = lesson_in(&link, Lang::English);
                assert_eq!(place.map(|it| it + 1), step, "{target}");
                if extension.is_some() {
                    notes::is_handout_of(&lesson, &check_lesson(&file(words[0])).unwrap());
                } else {
                    assert_eq!(lesson.id, words[0]);
                }
            }
        }
    }
    let dictionary = include_bytes!("../../src/document/link/dictionary-1.txt");
    assert_eq!(crc32fast::hash(dictionary), 0xaad6_490e);
}

#[test]
fn a_built_in_lesson_goes_by_its_id_and_opens_in_the_readers_language() {
    for lesson in course(Lang::from_locale("es-MX").unwrap()) {
        let fragment = Link::to_lesson(lesson, Some(2)).fragment().unwrap();
        assert!(fragment.len() < 50, "{fragment}");
        let (back, place) = lesson_in(&Link::read(&fragment).unwrap(), Lang::English);
        assert_eq!(
            (&back.id, back.lang, place),
            (&lesson.id, Lang::English, Some(2))
        );
    }
    let edited = include_str!("../../lessons/en/cyclic-1-clock.md").replace("train", "bus");
    let link = Link::to_lesson(&check_lesson(&edited).unwrap(), None);
    let (back, _) = lesson_in(&Link::read(&hosted(&link)).unwrap(), Lang::Spanish);
    assert_eq!(back.steps[0].title.plain(), "The night bus");
}

#[test]
fn a_link_opens_however_a_chat_or_a_mail_has_left_it() {
    let link = Link::to_setup(question());
    let (whole, fragment) = (hosted(&link), link.fragment().unwrap());
    let wrapped = |with: &str| {
        let lines = whole.as_bytes().chunks(9);
        lines
            .map(|it| str::from_utf8(it).unwrap())
            .collect::<Vec<_>>()
            .join(with)
    };
    let encoded = whole
        .replace('#', "%23")
        .replace(':', "%3A")
        .replace('-', "%2D");
    let mut texts = vec![
        format!("#{fragment}"),
        format!(" \"{fragment}\"\n"),
        format!("({whole})."),
        format!("¡Mira <{whole}>, y hasta el lunes!"),
        format!("[{}…]({whole})", &whole[..whole.len() - 9]),
        format!("https://example.org/m1-cables.html?a=b#{fragment}?utm_source=chat"),
        format!("https://filter.example/?url={encoded}&data=05"),
        format!(
            "https://filter.example/?url={}",
            encoded.replace('%', "%25")
        ),
        whole.to_lowercase(),
        whole.replace('O', "0").replace('I', "1").replace('B', "8"),
        iframe(&whole, "A title"),
        fragment,
    ];
    texts.extend(["\r\n", "\n> ", " ", "%0A", "\u{200b}", "\u{ad}"].map(wrapped));
    for text in texts {
        assert!(is_link(&text), "{text}");
        assert_eq!(Link::read(&text).as_ref(), Ok(&link), "{text}");
    }
    for name in [
        "m1-notes.toml",
        "M1-A.md",
        "catenary/rope",
        "class #1.png",
        "http.toml",
        "",
    ] {
        assert!(!is_link(name), "{name}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so_and_no_changed_letter_goes_unnoticed() {
    let link = Link::to_setup(question());
    let fragment = link.fragment().unwrap();
    for at in "M1-".len()..fragment.len() {
        assert_eq!(
            refusal(&format!("{PAGE}#{}…", &fragment[..at])),
            "link-cut-off"
        );
        // The last letter ends in bits that mean nothing.
        for letter in ALPHABET.chars().filter(|_| at + 1 < fragment.len()) {
            let changed = format!("{}{letter}{}", &fragment[..at], &fragment[at + 1..]);
            let is_in_length = at < "M1-".len() + 2;
            if changed != fragment {
                let key = refusal(&changed);
                assert!(key == "link-damaged" || is_in_length && key == "link-cut-off");
            }
        }
    }
}

#[test]
fn each_kind_of_bad_link_has_its_own_words() {
    let rope = "format = 1\nscene = 'catenary/rope'\n";
    let padded = |length: usize| format!("{rope}{}", " ".repeat(length - rope.len()));
    let sound = holding(&[0], padded(MAX_TEXT_BYTES).as_bytes());
    assert!(Link::read(&sound).is_ok());
    for (text, key) in [
        ("hello".to_owned(), "link-none"),
        (PAGE.to_owned(), "link-no-fragment"),
        (sound.replace("M1-", "M2-"), "link-newer"),
        ("#M10-anything".to_owned(), "link-newer"),
        (holding(&[4], b"a kind to come"), "link-newer"),
        (holding(&[0], b"format = 2"), "link-not-understood"),
        (
            holding(&[0], b"format = 1\nscene = 'a/b'"),
            "link-not-understood",
        ),
        (holding(&[0], b"\xff"), "link-damaged"),
        (spelt(&[]), "link-damaged"),
        (spelt(&[2]), "link-damaged"),
        (
            holding(&[0], padded(MAX_TEXT_BYTES + 1).as_bytes()),
            "link-too-large",
        ),
        (spelt(&vec![0; 320_000]), "link-too-long"),
        (format!("M1-{}", "A".repeat(2_000_000)), "link-too-long"),
    ] {
        assert_eq!(refusal(&text), key, "{}", &text[..text.len().min(60)]);
    }
}

#[test]
fn no_link_is_written_that_could_not_be_opened() {
    let mut rng = Rng::with_seed(1);
    let noise = (0..450_000).map(|_| rng.alphanumeric()).collect();
    let too_much = " ".repeat(MAX_TEXT_BYTES + 1);
    for (text, key) in [(noise, "link-too-long"), (too_much, "link-too-large")] {
        let subject = Subject::Lesson(LinkedLesson::Whole(text), None);
        let link = Link {
            subject,
            is_bare: false,
        };
        assert_eq!(link.fragment().unwrap_err().key(), key);
    }
}

#[test]
fn only_an_address_on_the_web_is_taken() {
    for (typed, taken) in [
        (" HTTPS://example.org#M1-OLD ", "https://example.org/"),
        (
            "http://[::1]:8000/a.html?b=1&c",
            "http://[::1]:8000/a.html?b=1&c",
        ),
        (
            "https://example.org/1º \"B\"/a%20b",
            "https://example.org/1%C2%BA%20%22B%22/a%20b",
        ),
    ] {
        assert_eq!(Address::read(typed).unwrap().text(), taken);
    }
    let long = format!("{PAGE}{}", "a".repeat(1000));
    #[rustfmt::skip]
    let refused = [
        "", "example.org", "javascript://example.org/%0Aalert(1)", "file:///mathslate.html",
        "data:text/html,https://a", "https://", "https:///a", "https://me:word@example.org",
        "https://exam ple.org", &long,
    ];
    for typed in refused {
        assert!(Address::read(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_title_stays_text_in_the_snippet() {
    let (link, title) = (
        "https://example.org/?a&copy=1#M1-A",
        "\"></iframe><script>'ñ' &amp;",
    );
    let snippet = iframe(link, title);
    let document = roxmltree::Document::parse(&snippet).unwrap();
    let frame = document.root_element();
    assert_eq!(frame.attribute("src"), Some(link));
    assert_eq!(frame.attribute("title"), Some(title));
    assert!(snippet.is_ascii() && !frame.has_children());
}
