//! Notes on paper and in pictures of the window.

use std::fs;
use std::io::Cursor;

use mathslate::draw::Theme;
use mathslate::export::{Matter, Paper, Printout, Reading, Volume};
use mathslate::listing::Language;
use mathslate::scene::slices::finish;

use super::{path, sample};
use crate::cli::Shell;

fn printout(name: &str, has_answers: bool) -> Printout {
    let lesson = sample(name);
    Printout {
        lang: lesson.lang,
        matter: Matter::Lesson(Reading {
            lesson: lesson.into(),
            theme: Theme::Light,
            has_answers,
            code: Language::Python,
        }),
        title: String::new(),
        paper: Paper::A4,
    }
}

fn pages(printout: &Printout) -> Vec<String> {
    let mut pages = Vec::new();
    loop {
        let proof = finish(printout.proof(Volume::Main, pages.len())).unwrap();
        pages.push(proof.words());
        if proof.is_last {
            return pages;
        }
    }
}

#[test]
fn a_folded_answer_is_printed_only_among_the_answers() {
    let for_students = pages(&printout("pictures", false));
    assert!(for_students[0].contains("A ramp, seen from the side"));
    assert!(!for_students.concat().contains("thirteen"));
    let all = pages(&printout("pictures", true));
    assert!(all[for_students.len()..].concat().contains("thirteen"));
    assert!(!all[..for_students.len()].concat().contains("thirteen"));
    assert!(!all.concat().contains("The worked answer"));
}

#[test]
fn paper_spells_links_out_and_has_no_figure_for_a_step_without_a_scene() {
    let proof = finish(printout("html", false).proof(Volume::Main, 0)).unwrap();
    assert!(
        proof
            .words()
            .contains("(https://example.org/tiles?size=30)")
    );
    assert_eq!(proof.picture.illustrations(), []);
}

#[test]
fn a_pdf_holds_each_picture_with_its_description() {
    let printed = finish(printout("pictures", false).print(&|_| ())).unwrap();
    let pdf = String::from_utf8_lossy(&printed.files[0]);
    assert_eq!(pdf.matches("/Subtype /Image").count(), 3);
    assert!(pdf.contains("/Alt (A flag of four colours)") && pdf.contains("/DCTDecode"));
}

#[test]
fn a_picture_of_a_phones_window_shows_the_lessons_picture() {
    let shell = Shell::new();
    fs::copy(
        path("pictures/palette.png"),
        shell.0.path().join("flag.png"),
    )
    .unwrap();
    fs::write(shell.0.path().join("a.md"), "![A flag](flag.png)").unwrap();
    shell.succeed("export a.md --step 1 --window --size 360x640 -o a.png");
    let mut reader = png::Decoder::new(Cursor::new(shell.read("a.png")))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let green = pixels
        .chunks(4)
        .filter(|it| it[0] < 9 && it[1] > 246 && it[2] < 9);
    assert!((28 * 12..=32 * 16).contains(&green.count()));
}
