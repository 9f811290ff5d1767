use proptest::prelude::*;

use super::*;
use crate::{
    scene::{Bounds, Hidden, Setup},
    text::Lang,
    topics,
};

const ROPE: &str = "format = 1\nscene = \"catenary/rope\"\n";

fn rope(values: &str) -> String {
    format!("{ROPE}[values]\n{values}\n")
}

/// Each problem as `line: cause`, which must have words in both languages.
fn complaints(text: &str) -> Vec<String> {
    let problems = read_setup(text).unwrap_err();
    assert!(!problems.is_empty());
    let line = |problem: &crate::document::Problem| {
        assert_ne!(
            problem.cause.text(Lang::Spanish),
            problem.cause.text(Lang::English)
        );
        format!("{}: {}", problem.line, problem.cause.text(Lang::English))
    };
    problems.iter().map(line).collect()
}

fn assigned(scene: &str, words: &[&str]) -> serde_json::Value {
    let mut values = topics::scene(scene).unwrap().defaults();
    let words: Vec<_> = words.iter().map(|&word| word.to_owned()).collect();
    assign(&mut values, &words).unwrap();
    values_as_json(&values)
}

#[test]
fn every_preset_survives_saving_with_its_view() {
    for scene in topics::scenes() {
        for preset in scene.presets {
            let mut setup = Setup::new(scene);
            setup.view.pinned = Some(std::mem::replace(
                &mut setup.values,
                scene.preset_values(preset),
            ));
            setup.view.hidden = Hidden::Everything;
            setup.view.zoom.insert(
                "a figure".into(),
                Bounds::new([0.1 + 0.2, 1e300], [-1e-9, 3.0]),
            );
            assert_eq!(read_setup(&write_setup(&setup)), Ok(setup.clone()));
            assert_eq!(
                read_embedded_setup(&write_embedded_setup(&setup)),
                Ok(setup)
            );
        }
    }
}

#[test]
fn untidy_files_read_like_clean_ones() {
    let clean = read_setup(&rope("length = 12.5\nx1 = -1")).unwrap();
    for untidy in [
        rope("length = \"12.5\"\nx1 = '-1'"),
        rope("LENGTH = \" 12,5 \"\nX1 = \"−1\""),
        format!("```toml\n{}```", rope("length\u{a0}= 12.5\nx1 = -1")),
        rope("length = +1.25e1 # metres\n\n\tx1 = -1.0"),
        rope("length = \"25/2\"\nx1 = -1").replace("catenary/rope", " Catenary/Rope"),
        "Scene = 'catenary/rope'\nFormat = \"1\"\nVALUES = { x1 = -1, length = 12.5 }".to_owned(),
    ] {
        assert_eq!(read_setup(&untidy).as_ref(), Ok(&clean), "{untidy}");
    }
}

#[test]
fn each_mistake_has_its_line_and_cause() {
    for (text, line, words) in [
        (rope("lenght = 3"), 4, "Did you mean “length”"),
        (rope("x1 = 0\nlength = -3"), 5, "length: "),
        (rope("length = \"1,000\""), 4, "1,000"),
        (rope("length = 12,5"), 4, "length = \"12,5\""),
        (rope("length = 3pi/2"), 4, "needs quotes"),
        (rope("length = “12”"), 4, "curly quotes"),
        (rope("length = \u{200b}12"), 4, "U+200B"),
        (rope("length ="), 4, "has no value"),
        (rope("length = nan"), 4, "length: "),
        (rope("length = 2026-10-11"), 4, "single value"),
        (rope("length = 3\nLength = 4"), 5, "given twice"),
        (rope("length = 3\nlength = 4"), 5, "given twice"),
        (format!("{ROPE}length = 3"), 3, "belongs under"),
        (
            format!("{ROPE}[view]\nhidden = [\"b\"]"),
            4,
            "no result called “b”",
        ),
        (
            format!("{ROPE}[view.zoom]\nrope = {{ x = [1, 1], y = [0, 1] }}"),
            4,
            "two different",
        ),
        (ROPE.replace("rope", "rop"), 2, "“catenary/rope”?"),
        (
            ROPE.replace("format = 1", "format = 2\nnew = 1"),
            1,
            "newer Mathslate",
        ),
        (ROPE.replace("format = 1", ""), 1, "format = 1"),
        (String::new(), 1, "not a Mathslate setup"),
    ] {
        let found = complaints(&text);
        let is_right = found[0].starts_with(&format!("{line}: ")) && found[0].contains(words);
        assert!(found.len() == 1 && is_right, "{text}\n{found:?}");
    }
}

#[test]
fn all_mistakes_are_reported_and_a_row_has_its_own_line() {
    let text = "format = 1\nscene = 'collisions/arena'\n[values]\nballs = [\n{ x = 50 },\n{ radius = -1 },\n]\nwidht = 3";
    let found = complaints(text);
    assert_eq!(found.len(), 2);
    assert!(
        found[0].starts_with("6: balls, row 2: radius: "),
        "{found:?}"
    );
    assert!(found[1].starts_with("8: "));
}

#[test]
fn a_list_may_be_typed_as_toml_or_json() {
    let toml = assigned("collisions/arena", &["balls=[{x=50, vx=-2.5}, {x='1/3'}]"]);
    let json = assigned(
        "collisions/arena",
        &[r#"balls=[{"x": 50, "vx": -2.5}, {"x": "1/3"}]"#],
    );
    assert_eq!(toml, json);
    assert_eq!(toml["balls"][0]["vx"], -2.5);
    assert_eq!(toml["balls"][1]["x"], "1/3");
}

#[test]
fn degrees_convert_wherever_the_unit_is_given() {
    let before = assigned(
        "cyclic/normalize",
        &["unit=radians", "min=-pi", "max=pi", "value=90°"],
    );
    let after = assigned(
        "cyclic/normalize",
        &["value=90°", "min=-pi", "max=pi", "unit=radians"],
    );
    assert_eq!(before["value"], "pi/2");
    assert_eq!(before, after);
}

#[test]
fn deep_nesting_is_refused() {
    let nested = "[".repeat(100_000);
    assert_eq!(complaints(&rope(&format!("length = {nested}"))).len(), 1);
    let mut values = topics::scene("collisions/arena").unwrap().defaults();
    assert!(assign(&mut values, &[format!("balls={nested}")]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_is_refused_at_one_of_its_lines_or_is_a_valid_setup(
        place in 0.0..1.0,
        cut in 0_usize..6,
        junk in prop::collection::vec(prop::sample::select(&['"', '=', '[', ']', '{', ',', '\n', '-', '9', 'e', 'π', '.'][..]), 0..4),
    ) {
        let mut text: Vec<_> = write_setup(&Setup::new(topics::scene("collisions/arena").unwrap())).chars().collect();
        let start = (place * (text.len() - cut) as f64) as usize;
        text.splice(start..start + cut, junk);
        let text = String::from_iter(text);
        match read_setup(&text) {
            Ok(setup) => prop_assert_eq!(read_setup(&write_setup(&setup)), Ok(setup)),
            Err(problems) => prop_assert!((1..=text.split('\n').count()).contains(&problems[0].line)),
        }
    }
}
