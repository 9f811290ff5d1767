//! Where pictures may come from, what is made of them, and how they travel.

use std::fs;

use base64::{Engine, engine::general_purpose::STANDARD};
use mathslate::document::MAX_TEXT_BYTES;
use mathslate::document::lesson::{Image, Lesson, Passage, check_lesson, embed_picture};
use mathslate::text::Lang;

use super::{beside, path, sample, step};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const WHITE: [u8; 3] = [255; 3];

pub fn file(name: &str) -> Vec<u8> {
    fs::read(path("pictures").join(name)).unwrap()
}

fn images(lesson: &Lesson) -> Vec<Image> {
    let passages = lesson.steps.iter().flat_map(|it| &it.text.0);
    let image = |it: &Passage| match it {
        Passage::Picture(picture) => picture.image.clone(),
        _ => None,
    };
    passages.filter_map(image).collect()
}

fn embedded(file: &[u8]) -> Image {
    images(&step(&format!("![]({})", embed_picture(file).unwrap()))).remove(0)
}

/// Each quarter's mean, in reading order, with each channel as on or off.
fn quarters(image: &Image) -> Vec<[u8; 3]> {
    let pixels = image.pixels(16);
    let [width, height] = pixels.size;
    let at = |[x, y]: [usize; 2]| 3 * (height * y / 4 * width + width * x / 4);
    let colour = |at: usize| [0, 1, 2].map(|it| if pixels.rgb[at + it] > 127 { 255 } else { 0 });
    [[1, 1], [3, 1], [1, 3], [3, 3]].map(at).map(colour).into()
}

fn png([width, height]: [u32; 2], mut grey: impl FnMut() -> u8) -> Vec<u8> {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, width, height)
        .write_header()
        .unwrap();
    let pixels: Vec<_> = (0..width * height).map(|_| grey()).collect();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn every_usual_kind_of_file_gives_the_same_picture() {
    for name in "palette.png deep.png clear.png baseline.jpg progressive.jpg cmyk.jpg".split(' ') {
        let image = embedded(&file(name));
        assert_eq!(
            (image.size, quarters(&image)),
            ([64, 32], vec![RED, GREEN, BLUE, WHITE]),
            "{name}"
        );
    }
    assert_eq!(quarters(&embedded(&file("grey.jpg")))[2..], [[0; 3], WHITE]);
}

#[test]
fn a_photo_is_turned_upright_and_loses_its_exif() {
    // Exif names the sides on which the stored top row and left column belong.
    for (orientation, expected) in [
        (1, [RED, GREEN, BLUE, WHITE]),
        (2, [GREEN, RED, WHITE, BLUE]),
        (3, [WHITE, BLUE, GREEN, RED]),
        (4, [BLUE, WHITE, RED, GREEN]),
        (5, [RED, BLUE, GREEN, WHITE]),
        (6, [BLUE, RED, WHITE, GREEN]),
        (7, [WHITE, GREEN, BLUE, RED]),
        (8, [GREEN, WHITE, RED, BLUE]),
    ] {
        let start = b"\xff\xd8\xff\xe1\0\x22Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0";
        let rest = [orientation, 0, 0, 0, 0, 0, 0, 0];
        let image = embedded(&[start, &rest[..], &file("baseline.jpg")[2..]].concat());
        assert_eq!(quarters(&image), expected, "{orientation}");
        assert!(!image.as_jpeg().unwrap().windows(4).any(|it| it == b"Exif"));
    }
}

#[test]
fn what_is_damaged_or_too_large_is_refused_by_its_header() {
    let (png, jpeg) = (file("palette.png"), file("baseline.jpg"));
    let mut vast_png = png.clone();
    vast_png[16..24].copy_from_slice(&[0, 0, 0x27, 0x10, 0, 0, 0x27, 0x10]);
    let check = crc32fast::hash(&vast_png[12..29]);
    vast_png[29..33].copy_from_slice(&check.to_be_bytes());
    let mut vast_jpeg = jpeg.clone();
    let frame = jpeg.windows(2).position(|it| it == [0xff, 0xc0]).unwrap();
    vast_jpeg[frame + 5..frame + 9].fill(0xf0);
    for (file, words) in [
        (&b"GIF89a"[..], "not a PNG"),
        (&png[..png.len() - 30], "damaged"),
        (&jpeg[..jpeg.len() - 30], "damaged"),
        (&vast_png, "10000 × 10000"),
        (&vast_jpeg, "61680 × 61680"),
        (&[&png[..], &vec![0; 25_000_000]].concat(), "25 MB"),
    ] {
        let refusal = embed_picture(file).unwrap_err().text(Lang::English);
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_large_picture_is_scaled_down_and_keeps_its_grey() {
    let mut count = 0_u8;
    let image = embedded(&png([3200, 20], || {
        count ^= 1;
        255 * count
    }));
    assert_eq!(image.size, [1600, 10]);
    assert!(
        image
            .pixels(1600)
            .rgb
            .iter()
            .all(|it| it.abs_diff(128) <= 1)
    );
}

#[test]
fn many_pictures_shrink_to_fit_one_handout() {
    let (folder, mut text) = (tempfile::tempdir().unwrap(), String::new());
    for number in 0..12 {
        // Bytes after its end make a file long without making it slow.
        let file = [png([20 + number, 20], || 99), vec![0; 270_000]].concat();
        fs::write(folder.path().join(format!("{number}.png")), file).unwrap();
        text += &["![](", &number.to_string(), ".png)\n"].concat();
    }
    let lesson = beside(&folder.path().join("a.md"), &text);
    let handout = lesson.handout.as_ref().unwrap();
    assert!(handout.len() < MAX_TEXT_BYTES);
    assert_eq!(images(&lesson).len(), 12);
    assert_eq!(images(&check_lesson(handout).unwrap()), images(&lesson));
}

#[test]
fn a_handout_has_the_students_pictures_and_not_the_teachers() {
    let handout = sample("pictures").handout.unwrap();
    assert_eq!(handout.matches("data:image/").count(), 3);

    let secret = STANDARD.encode(file("baseline.jpg"));
    let lesson = step(&format!(
        "```notes\n![][key]\n```\n\n[key]: data:image/jpeg;base64,{secret}"
    ));
    assert!(matches!(&lesson.steps[0].notes.0[0], Passage::Picture(it) if it.image.is_some()));
    assert!(!lesson.handout.unwrap().contains(&secret[200..240]));
}

#[test]
fn pictures_come_only_from_the_lessons_folder() {
    let root = tempfile::tempdir().unwrap();
    let (folder, outside) = (root.path().join("class"), root.path().join("private.png"));
    fs::create_dir_all(folder.join("más fotos")).unwrap();
    for path in [&outside, &folder.join("más fotos/a.png")] {
        fs::write(path, file("palette.png")).unwrap();
    }
    #[cfg_attr(not(unix), allow(unused_mut))]
    let mut cases = vec![
        ("más fotos/a.png", ""),
        (r".\m%C3%A1s%20fotos\a.png?raw=true", ""),
        ("none.png", "no such file"),
        ("más fotos", "no such file"),
        ("../private.png", "own folder"),
        ("más fotos/%2e%2e/..%2Fprivate.png", "own folder"),
        (outside.to_str().unwrap(), "own folder"),
        ("C:private.png", "own folder"),
        ("file:///private.png", "own folder"),
        ("//a.org/a.png", "Nothing is fetched"),
    ];
    #[cfg(unix)]
    {
        use std::os::unix::fs::symlink;
        symlink(&outside, folder.join("out.png")).unwrap();
        symlink(root.path(), folder.join("up")).unwrap();
        symlink("más fotos/a.png", folder.join("in.png")).unwrap();
        let mut pipe = std::process::Command::new("mkfifo");
        assert!(
            pipe.arg(folder.join("pipe.png"))
                .status()
                .unwrap()
                .success()
        );
        cases.extend([
            ("out.png", "own folder"),
            ("up/private.png", "own folder"),
            ("in.png", ""),
            ("pipe.png", "not a PNG"),
        ]);
    }
    for (address, words) in cases {
        let lesson = beside(&folder.join("a.md"), &format!("<img src='{address}'>"));
        let said: String = (lesson
            .warnings
            .iter()
            .map(|it| it.cause.text(Lang::English)))
        .collect();
        assert!(
            said.contains(words) && said.is_empty() == words.is_empty(),
            "{address}: {said}"
        );
        assert_eq!(lesson.handout.unwrap().contains("data:"), words.is_empty());
    }
}
