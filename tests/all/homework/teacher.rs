//! Handing out, and the class's table, in the window.

use std::sync::Arc;

use egui::{Event, Role, vec2};
use egui_kittest::kittest::Queryable;
use mathslate::document::homework::Standing::{Helped, Shown, Solved};
use mathslate::document::lesson::check_lesson;
use mathslate::document::link::{Link, Subject};
use mathslate::export::embedded_link;
use mathslate::platform::Platform;
use mathslate::scene::slices::finish;
use mathslate::text::Lang;

use super::class::record;
use super::{LESSON, PLAYER, opened};
use crate::driver::Driver;
use crate::files::Dropped;
use crate::memory::Memory;

fn with_lesson(text: &str) -> (Arc<Memory>, Driver) {
    let memory = Arc::<Memory>::default();
    memory.put("/mathslate.html", PLAYER);
    memory.put("/lesson.md", text);
    let mut driver = opened(&memory, "");
    driver
        .harness
        .state_mut()
        .lessons
        .open("/lesson.md".as_ref());
    driver.finish_work();
    (memory, driver)
}

fn share(driver: &mut Driver, key: &str) {
    driver.press("group-share");
    driver.activate(Role::Button, &driver.words(key));
}

fn save(driver: &mut Driver, key: &str) {
    driver.press(key);
    driver.press("parcel-save.accept");
    driver.finish_work();
}

#[test]
fn the_open_lesson_is_handed_out_in_each_way_without_its_notes() {
    let (memory, mut driver) = with_lesson(LESSON);
    share(&mut driver, "command-hand-out");
    assert!(driver.says("not for exams") && driver.says("their own numbers"));
    save(&mut driver, "hand-out-page");
    let page = memory.text("/From-point-to-point.html");
    let link = embedded_link(page.as_bytes()).unwrap();
    let Subject::Handout(handout) = &link.subject else {
        panic!("{link:?}");
    };
    let lesson = finish(handout.open(Lang::English)).unwrap();
    assert!(lesson.varies() && !format!("{link:?}").contains("SECRET"));

    share(&mut driver, "command-hand-out");
    save(&mut driver, "hand-out-package");
    let package = memory.read("/From-point-to-point.zip".as_ref()).unwrap();
    assert!(String::from_utf8_lossy(&package).contains(&page));

    share(&mut driver, "command-hand-out");
    driver.press("hand-out-link");
    assert_eq!(Link::read(&driver.copied_by("share-copy-alone")), Ok(link));
}

#[test]
fn handing_out_fits_a_phone() {
    let (_, mut driver) = with_lesson(LESSON);
    share(&mut driver, "command-hand-out");
    driver.harness.set_size(vec2(360.0, 640.0));
    for lang in Lang::ALL {
        driver.harness.state_mut().lang = lang;
        driver.settle();
        for kind in ["hand-out-skills", "hand-out-lesson"] {
            driver.press(kind);
            let place = driver
                .find(Role::Button, &driver.words("hand-out-page"))
                .rect();
            assert!(
                place.left() >= 8.0 && place.bottom() <= 640.0,
                "{kind}: {place}"
            );
        }
    }
}

#[test]
fn a_file_carries_what_a_link_cannot() {
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: String = (0..450_000).map(|_| rng.alphanumeric()).collect();
    let heavy = LESSON.replace(
        "[values]\nx1 = 0\ny1 = 0\nx2 = 3",
        &format!("# {noise}\n[values]\nx2 = 3"),
    );
    let (memory, mut driver) = with_lesson(&heavy);
    share(&mut driver, "command-hand-out");
    driver.press("hand-out-link");
    assert!(driver.says("too large for a link"));
    save(&mut driver, "hand-out-page");
    let link = embedded_link(memory.text("/From-point-to-point.html").as_bytes()).unwrap();
    assert!(opened(&memory, &link.fragment_in_page().unwrap()).says("Two legs"));
}

#[test]
fn codes_get_their_titles_from_the_lesson_of_the_last_run() {
    let memory = Memory::with_settings();
    memory.put("/lesson.md", LESSON);
    let mut driver = opened(&memory, "");
    driver
        .harness
        .state_mut()
        .lessons
        .open("/lesson.md".as_ref());
    driver.finish_work();
    driver.harness.state_mut().remember();

    let mut driver = opened(&memory, "");
    driver
        .harness
        .event(Event::Paste(super::stored::FILES[2].1.to_owned()));
    driver.settle();
    driver.finish_work();
    assert!(driver.says("From point to point: 1 student") && driver.says("round the corner"));
}

#[test]
fn dropped_files_and_pasted_codes_make_one_table() {
    let (memory, mut driver) = with_lesson(LESSON);
    let lesson = check_lesson(LESSON).unwrap();
    let code = |name, seed, standings| record(&lesson, name, seed, standings).code();
    memory.put("/a.txt", &code("Ana", 1, &[Solved, Shown]));
    memory.put("/broken.json", "{");
    for name in ["/broken.json", "/a.txt"] {
        driver
            .harness
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(name.into())));
    }
    driver.settle();
    driver.finish_work();
    let chat = format!(
        "mine: {}\nand mine {}",
        code("Bo", 2, &[Helped]),
        code("Cy", 3, &[Helped])
    );
    driver.harness.event(Event::Paste(chat));
    driver.settle();
    for words in [
        "From point to point: 3 students",
        "Ana, 3. How far across?: shown",
        "Cy, 4. The longest side: not reached",
        "2. How far? · 2 students",
        "broken.json",
    ] {
        assert!(driver.says(words), "{words}");
    }
    save(&mut driver, "class-save");
    assert_eq!(
        memory
            .text("/results-From-point-to-point.csv")
            .lines()
            .count(),
        4
    );

    for (lang, size) in Lang::ALL
        .into_iter()
        .flat_map(|it| [(it, vec2(1024.0, 700.0)), (it, vec2(360.0, 640.0))])
    {
        driver.harness.state_mut().lang = lang;
        driver.harness.set_size(size);
        driver.settle();
        for key in ["class-open-folder", "class-clear", "class-save"] {
            let words = driver.words(key);
            let place = driver
                .harness
                .get_by_role_and_label(Role::Button, &words)
                .rect();
            assert!(place.left() >= 0.0 && place.right() <= size.x, "{key}");
        }
    }
    driver.press("class-clear");
    driver.press("class-clear.yes");
    assert!(!driver.says("Ana"));
}
