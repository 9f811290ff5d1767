//! Damaged notes and pictures.

use std::fs;

use mathslate::document::lesson::{Passage, check_lesson, embed_picture};
use mathslate::draw::{self, Theme};
use mathslate::export::Recorder;

use super::pictures::file;
use super::{SAMPLES, path, sample, step};
use crate::fuzz::{fuzz, is_explained, read_file, show};
use crate::links::notes::has_a_faithful_handout;

#[test]
fn notes() {
    let mut samples = SAMPLES
        .map(|it| fs::read(path(&format!("{it}.md"))).unwrap())
        .to_vec();
    samples.push(sample("pictures").handout.unwrap().into_bytes());
    let mut recorder = Recorder::new(egui::vec2(330.0, 700.0), |ctx| {
        draw::install(ctx, Theme::Light);
    });
    fuzz(&samples, 3, |bytes| {
        read_file(bytes, check_lesson).is_some_and(|mut lesson| {
            let lines = bytes.iter().filter(|it| b"\r\n".contains(it)).count() + 1;
            for warning in &lesson.warnings {
                is_explained(&warning.cause);
                assert!((1..=lines).contains(&warning.line), "{warning:?}");
            }
            has_a_faithful_handout(&lesson);
            for step in &mut lesson.steps {
                step.text.0.extend(step.text.folds().for_paper().0);
            }
            recorder.record_once(|ui| show(ui, &lesson));
            true
        })
    });
}

#[test]
fn pictures() {
    let names = "palette.png deep.png clear.png baseline.jpg progressive.jpg cmyk.jpg grey.jpg";
    let samples: Vec<_> = names.split(' ').map(file).collect();
    fuzz(&samples, 4, |bytes| {
        let Ok(address) = embed_picture(bytes).inspect_err(is_explained) else {
            return false;
        };
        let lesson = step(&format!("![]({address})"));
        let Passage::Picture(picture) = &lesson.steps[0].text.0[0] else {
            panic!("a picture");
        };
        let image = picture.image.as_ref().unwrap();
        assert_eq!(
            (image.pixels(1600).size, image.address()),
            (image.size, address)
        );
        true
    });
}
