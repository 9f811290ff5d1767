//! A run or a lesson that will meet a limit says so after little work.

use mathslate::document::lesson::{check_lesson, check_lesson_in_slices};
use mathslate::document::read_embedded_setup;
use mathslate::export::plain_text;
use mathslate::scene::{Cache, slices};
use mathslate::text::Lang;

/// Twenty balls that collide about 4,000 times a second.
fn fast_gas(time: f64) -> String {
    let ball = |n: i32| {
        let (x, y) = (40 + 80 * (n % 5), 40 + 70 * (n / 5));
        let (vx, vy) = (n * 74 % 400 - 200, n * 142 % 380 - 190);
        format!("{{ x = {x}, y = {y}, vx = {vx}, vy = {vy} }}")
    };
    let balls: Vec<_> = (0..20).map(ball).collect();
    format!(
        "scene = \"collisions/arena\"\n[values]\nmultiplier = 100\ntime = {time}\nballs = [{}]\n",
        balls.join(", ")
    )
}

fn lesson_asking_at(times: impl Iterator<Item = f64>) -> String {
    let step = |time| {
        format!(
            "## At {time}\n```setup\n{}```\n\
             ```question\nask: How many?\npredict: collisions\nhint: h\nexplanation: e\n```\n",
            fast_gas(time)
        )
    };
    let header = "---\nformat: 1\nid: t\nlanguage: en\ntitle: T\ntopic: collisions\n---\n";
    times
        .map(step)
        .fold(header.to_owned(), |text, it| text + &it)
}

#[test]
fn the_page_soon_says_when_a_run_would_meet_its_limit() {
    let setup = read_embedded_setup(&fast_gas(3600.0)).unwrap();
    let mut cache = Cache::default();
    let mut pages = (0..10).map(|_| setup.scene.page_so_far(&setup.values, &mut cache));
    let page = pages.find(|it| it.computing.is_none()).unwrap();
    assert_eq!(page.results["status"], "collision-limit");
    assert!(page.results["collisions"].is_null());
    assert!(page.results["reached_time"].as_f64().unwrap() < 30.0);
    let said = plain_text(&page.headline.phrase.spans(Lang::English));
    assert!(said.contains("would reach the limit"), "{said}");
}

#[test]
fn a_lesson_whose_questions_need_too_much_together_is_soon_refused() {
    assert!(check_lesson(&lesson_asking_at([1.0, 2.0].into_iter())).is_ok());

    // Each is within the limits of a run, and takes a few hundred slices.
    let text = lesson_asking_at((1000..1024).map(f64::from));
    let mut slices = 0;
    let is_early = || {
        slices += 1;
        slices < 200
    };
    let checked = slices::finish(slices::as_long_as(is_early, check_lesson_in_slices(&text)));
    let problems = checked.expect("it is early").err().unwrap();
    assert!(
        problems
            .iter()
            .all(|it| format!("{it:?}").contains("lesson-too-slow"))
    );
}
