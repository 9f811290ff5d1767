//! What each kind of notes is read as.

use mathslate::document::lesson::{Progress, check_lesson, draft::Draft};
use mathslate::text::Lang;

use super::{SAMPLES, sample, sketch, step};
use crate::links::notes::has_a_faithful_handout;

const HEADER: &str = "---\nformat: 1\nid: t\nlanguage: en\ntitle: T\ntopic: cyclic\n---\n";
const SETUP: &str = "```setup\nscene = 'cyclic/normalize'\n```\n";

#[test]
fn the_samples_have_no_warnings_and_travel_whole() {
    for lesson in SAMPLES.map(sample) {
        assert_eq!(lesson.warnings, [], "{}", lesson.title);
        has_a_faithful_handout(&lesson);
        let again = check_lesson(lesson.handout.as_ref().unwrap()).unwrap();
        assert_eq!((again.handout, again.warnings), (lesson.handout, vec![]));
    }
}

#[test]
fn formulas_are_found_between_every_usual_delimiter() {
    let lesson = sample("formulas");
    assert_eq!(
        sketch(&lesson.steps[0].text),
        [
            "A ramp that rises $h$ over a run $d_1+d_2$ has the slope",
            r"$$m=\frac{h}{d_1+d_2}$$",
            "It lies in [0, 1] (when the ramp is gentle). On the class site: $m_1<m_2$.",
            "$$a*b*c$$",
        ]
    );
    assert_eq!(
        sketch(&lesson.steps[1].text),
        [
            r"$$\begin{aligned}L^2&=12^2+5^2\\L&=13\quad\text{({1})}\end{aligned}$$",
            r"$$\begin{gathered}\sin\theta=5/13\end{gathered}$$",
            r"$$\tan\theta=m$$",
        ]
    );
}

#[test]
fn small_cases_read_as_their_authors_meant() {
    for (text, meant) in [
        (
            r"`\(x^2\)` \[x + 1, 5\] \[my\_notes\]",
            r"Code(\(x^2\)) [x + 1, 5] [my_notes]",
        ),
        ("> \\[ a^2\n> - b \\]", "Remark($$a^2-b$$)"),
        ("$$\na\n- b^2\n\n+ c\n$$", "$$a-b^2+c$$"),
        (r"\\[ \\{a\\} \\\\ b\_1 \\]", r"$$\{a\}\\b_1$$"),
        (
            r"<p>$a &lt; b$, \(c &gt; d\), *e*</p>",
            "$a<b$, $c>d$, Italic(e)",
        ),
        (r"$$x = 1 \tag{2}$$", r"$$x=1\quad\text{({2})}$$"),
        (r"\\[ a^2 \\[2pt] b \\]", r"$$a^2\\[2pt]b$$"),
        ("$`x`$ costs $5, or $6", "$x$ costs $5, or $6"),
        ("{% raw %}a{% endraw %}\n### B {#b}", "a / Heading(B)"),
        (
            "<pre>\nif a &lt; b:\n  <b>go</b>\n</pre>",
            r#"Code("if a < b:\n  go")"#,
        ),
        (
            "(https://a.org/b_(c)).",
            "(Link(https://a.org/b_(c) → https://a.org/b_(c))).",
        ),
        (
            "[a **b** `c`](<HTTP://a.org/ñ \">)",
            "Link(a b c → http://a.org/%C3%B1%20%22)",
        ),
        (
            "[$x$](http://a.org)",
            "$x$ Link(http://a.org → http://a.org)",
        ),
        (
            "<details>a<details><summary>b</summary>c</details></details>d",
            "Fold(Details: a / Fold(b: c)) / d",
        ),
        ("<details>\n\n- a</details>\n\nb", "Fold(Details: 0. a) / b"),
        (
            "<details open><summary>a</summary>b</details>",
            "Remark(Heading(a) / b)",
        ),
        ("| | |\n|-|-|\n| \\(|x|\\) | b<br>c |", "[[$|x|$, b⏎c]]"),
    ] {
        let lesson = step(text);
        assert_eq!(sketch(&lesson.steps[0].text).join(" / "), meant, "{text}");
        assert_eq!(lesson.warnings, [], "{text}");
    }
}

#[test]
fn html_and_githubs_markdown_are_shown() {
    let lesson = sample("html");
    assert_eq!(lesson.title, "Floors & walls");
    assert!(!lesson.handout.unwrap().contains("2024"));
    assert_eq!(
        sketch(&lesson.steps[0].text),
        [
            "A floor of 12 mRaised(2) takes nLowered(1) tiles, Strong(not) Struck(ten) but ~12 — \
             see Link(the catalogue → https://example.org/tiles?size=30).",
            "Measure.⏎Multiply.⏎Round up.⏎Buy.",
            "0. ✓ Measured",
            "0. □ BoughtRaised([spare]) / Remark(Raised([spare]) With a few to spare.)",
            "Rule",
            "Remark(Heading(Tip) / Keep the receipt.)",
            "3. Lay them",
            "4. Grout",
        ]
    );
    assert_eq!(sketch(&lesson.steps[1].text), ["Two coats."]);
    let tables = sketch(&sample("tables").steps[0].text);
    assert!(
        tables[0].starts_with("[[side, area], [3, $3^2$], [ten,"),
        "{tables:?}"
    );
    assert_eq!(tables[1], r"[[cube, 27], [root, $\\sqrt{3}$]]");
}

#[test]
fn steps_are_the_highest_headings_below_the_title() {
    let lesson = sample("small-headings");
    assert_eq!((&*lesson.title, lesson.lang), ("Las horas", Lang::Spanish));
    assert_eq!(sketch(&lesson.goal), ["Para la clase del lunes."]);
    assert!(lesson.opens_with_goal && lesson.steps.iter().all(|it| !it.has_scene));
    assert!(!lesson.steps[0].text.plain().contains("Cuatro"));

    for (text, title, steps, level) in [
        ("Only words.", "Notes", "Notes", None),
        ("# A\nWords.", "A", "A", None),
        ("# A\na\n# B\n### c", "A", "A B", Some(1)),
        ("### a\n## B\n### c", "a", "B", Some(2)),
        (
            "---\ntitle: >-\n  T\nformat: html\ntopic: algebra\n...\n#### B",
            "T",
            "B",
            Some(4),
        ),
        (
            "+++\ntitle = \"T\"\n[extra]\ntitle = 1\n+++\nB\n---",
            "T",
            "B",
            Some(2),
        ),
    ] {
        let lesson = check_lesson(text).unwrap_or_else(|it| panic!("{text}: {it:?}"));
        let titles: Vec<_> = lesson.steps.iter().map(|it| it.title.plain()).collect();
        assert_eq!(
            (&*lesson.title, &*titles.join(" ")),
            (title, steps),
            "{text}"
        );
        assert_eq!(lesson.warnings, [], "{text}");
        // The editor finds the same steps, and adds one of their kind.
        let mut draft = Draft::new(text);
        assert_eq!(draft.step_count(), level.map_or(0, |_| titles.len()));
        draft.head_lone_step();
        assert!(
            draft.add_step(titles.len(), "New", &lesson.steps[0].setup),
            "{text}"
        );
        assert!(
            draft
                .file()
                .contains(&format!("\n{} New", "#".repeat(level.unwrap_or(2))))
        );
        has_a_faithful_handout(&lesson);
    }
}

#[test]
fn a_step_has_no_scene_until_one_is_set_up() {
    let lesson = check_lesson(&format!("{HEADER}## A\n## B\n{SETUP}## C\n")).unwrap();
    let has_scene: Vec<_> = lesson.steps.iter().map(|it| it.has_scene).collect();
    assert_eq!(has_scene, [false, true, true]);
    for block in [
        "controls\nx1",
        "question\nask: a\npredict: distance",
        "question\ngoal: x1 = 2",
    ] {
        let problems = check_lesson(&format!("## A\n```{block}\n```\n")).unwrap_err();
        let found: Vec<_> = problems
            .iter()
            .map(|it| (it.line, it.cause.key()))
            .collect();
        assert_eq!(found, [(2, "lesson-no-setup")]);
    }
}

#[test]
fn a_varying_step_reads_as_any_other() {
    let text = "### A\nIs \\([[n]] < 9\\)? See [this].\n```vary\nn = 1..8\n```\n\
                ### B\n\n[this]: http://a.org\n";
    let lesson = check_lesson(text).unwrap();
    let shown = sketch(&lesson.steps[0].dealt(7).text).concat();
    assert!(
        shown.ends_with("}<9$? See Link(this → http://a.org)."),
        "{shown}"
    );
    assert_eq!(lesson.warnings, []);
}

#[test]
fn what_the_first_release_took_for_a_links_definition_starts_no_step() {
    let lesson = check_lesson(&format!("{HEADER}## A\n{SETUP}[^1]: ##\n\n[^2]: ##b\n")).unwrap();
    assert_eq!(lesson.steps.len(), 1);
}

/// The first release kept a tick under the FNV-1a hash of "0 " and the title as it showed it.
#[test]
fn a_tick_is_found_under_the_title_as_it_was_first_read() {
    for (title, as_shown) in [
        (r"Half of \(2\pi\)", r"Half of (2\pi)"),
        (
            "m<sup>2</sup><!-- x --> ~~a~~ ~b~ {#id}",
            "m<sup>2</sup> ~~a~~ ~b~ {#id}",
        ),
        ("[A](http://a.org) **b** `c d`", "A b c\u{a0}d"),
    ] {
        let header = HEADER.replace("id: t\n", "id: t\nnav_order: 2\n");
        let lesson = check_lesson(&format!("{header}## {title}\n{SETUP}")).unwrap();
        let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
        let tick = format!("0 {as_shown}").bytes().fold(2_166_136_261, mix);
        let stored = format!("[done]\n't nav_order: 2' = [{tick}]");
        let progress: Progress = toml::from_str(&stored).unwrap();
        assert!(progress.is_done(&lesson, &lesson.steps[0]), "{title}");
    }
}
