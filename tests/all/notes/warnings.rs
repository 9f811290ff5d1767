//! What cannot be shown is named at its line, and stops nothing.

use std::fs;

use mathslate::document::lesson::{SOURCES, check_lesson};
use mathslate::draw::{Theme, install};
use mathslate::text::Lang;

use super::step;
use crate::cli::Shell;

#[test]
fn each_is_named_once_at_its_line() {
    for (text, key) in [
        (r"\(\nosuch{x}\)", "lesson-bad-formula"),
        (r"<div>$\def\a{b}$</div>", "lesson-formula-refused"),
        (r"Half is \frac{1}{2}.", "notes-raw-tex"),
        ("So $ x^2 $ it is.", "notes-raw-tex"),
        (r"$\color{red} x$", "notes-colour"),
        ("<span style='color: red'>a</span>", "notes-colour"),
        ("<marquee>", "notes-html"),
        ("If a<b and c>d", "notes-html"),
        ("<iframe src='https://a.org'>a</iframe>", "notes-left-out"),
        ("<p style='display:none'>42</p>", "notes-hidden"),
        ("<details>\n\n42", "notes-unclosed"),
        ("<table><td colspan=2>a</table>", "notes-merged-cells"),
        (
            "<table><td><table><td>a</table></table>",
            "notes-table-as-lines",
        ),
        ("|---|---|", "notes-bad-table"),
        ("[a](javascript:alert(1))", "notes-link"),
        ("<a href='file:///etc/passwd'>a</a>", "notes-link"),
        ("[a](sheet.pdf)", "notes-link"),
        ("![a](https://a.org/a.png)", "notes-no-picture"),
        ("![a](my dial.png)", "notes-bad-picture"),
        ("A note[^1].", "notes-no-footnote"),
        ("{% include clock.html %}", "notes-template"),
        ("By {{ page.author }}", "notes-template"),
        ("::: warning", "notes-foreign-markup"),
        ("See [[Other notes]]", "notes-foreign-markup"),
        ("a &nosuch; b", "notes-foreign-markup"),
        ("###Warm up", "lesson-heading-space"),
        ("```mermaid\na --> b\n```", "notes-diagram"),
        ("Well done 🎉", "notes-letters"),
        (r"$\text{語}$", "notes-letters"),
        ("`語`", "notes-letters"),
    ] {
        let lesson = step(&format!("\\[\nx\n\\]\n\n{text}\n"));
        let found: Vec<_> = (lesson.warnings.iter().map(|it| (it.line, it.cause.key()))).collect();
        assert_eq!(found, [(6, key)], "{text}");
        let [english, spanish] = Lang::ALL.map(|it| lesson.warnings[0].cause.text(it));
        assert_ne!(english, spanish);
        assert!(!lesson.steps[0].text.plain().contains("42"));
    }
}

#[test]
fn lines_are_counted_through_html_and_blocks() {
    for (text, line, key) in [
        ("<div>\n<!-- a\nb -->\n<blink>\n</div>", 5, "notes-html"),
        ("</p>\n## Lost", 3, "notes-needs-blank-line"),
        ("```\na\n語\n```", 4, "notes-letters"),
        ("```notes\na\n\n語\n```", 5, "notes-letters"),
        ("[^1]: $x^$", 2, "lesson-bad-formula"),
        ("## [A](http://a.org)", 2, "notes-only-words"),
    ] {
        let lesson = step(text);
        let found: Vec<_> = (lesson.warnings.iter().map(|it| (it.line, it.cause.key()))).collect();
        assert_eq!(found, [(line, key)], "{text}");
    }
}

#[test]
fn a_lessons_title_is_plain_text() {
    for text in ["# On $x$\nWords.", "\n---\ntitle: On $x^2$\n---\n## A"] {
        let warnings = check_lesson(text).unwrap().warnings;
        let keys: Vec<_> = warnings.iter().map(|it| it.cause.key()).collect();
        assert_eq!(keys, ["notes-plain-title"]);
    }
}

#[test]
fn ordinary_text_gives_none() {
    let text =
        r"In C:\Users, 5 $ and 6 $ = 11 $. The set {{1}, {2}}, [[1, 2], [3, 4]], R&D, $∑ 𝑥$ ✔️ ❌";
    assert_eq!(step(text).warnings, []);
    // As a teacher's copy, since the built-in ones are taken on trust.
    for source in SOURCES.iter().step_by(5) {
        let lesson = check_lesson(&format!("{}\n", source.text)).unwrap();
        assert_eq!(lesson.warnings, [], "{}", source.name);
    }
}

#[test]
fn letters_are_missing_just_if_the_fonts_lack_them() {
    let ctx = egui::Context::default();
    install(&ctx, Theme::Light);
    let output = ctx.run_ui(egui::RawInput::default(), |ui| {
        let font = egui::FontId::proportional(15.0);
        let is_drawn = |it: &char| ui.fonts_mut(|fonts| fonts.has_glyph(&font, *it));
        let is_unseen =
            |it: &char| it.is_whitespace() || matches!(it, '\u{ad}' | '\u{200b}'..='\u{206f}');
        let all = ('¡'..'\u{2c00}').filter(|it| !is_unseen(it));
        let (drawn, missing): (Vec<char>, Vec<char>) = all.partition(is_drawn);
        assert_eq!(step(&String::from_iter(drawn)).warnings, []);
        for some in missing.chunks(400) {
            let lines: String = some.iter().flat_map(|it| ['`', *it, '`', '\n']).collect();
            assert_eq!(step(&lines).warnings.len(), some.len(), "from {}", some[0]);
        }
    });
    output.drop_without_applying_deltas();
}

#[test]
fn check_lists_them_and_succeeds() {
    let shell = Shell::new();
    let text = "---\ntitel: A\nauthor: B\n---\n## One\n\n<video></video>\n";
    fs::write(shell.0.path().join("a.md"), text).unwrap();
    let said = shell.succeed("check a.md");
    let lines: Vec<_> = said.lines().collect();
    assert!(lines[0].starts_with("a.md:2: warning: “titel”") && lines[0].contains("“title”"));
    assert!(lines[1].starts_with("a.md:7: warning:") && lines[1].contains("<video>"));
    assert_eq!(lines[2..], ["a.md: opens, with 2 warnings"]);
    assert!(
        shell
            .run("link a.md")
            .err
            .contains("2 things will not show")
    );
    for line in ["eval a.md --step 1", "export a.md -o figures"] {
        let ran = shell.run(line);
        assert!(
            ran.code == Some(2) && ran.err.contains("no scene"),
            "{}",
            ran.err
        );
    }
}
