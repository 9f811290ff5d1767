//! Links and web pages on the command line.

use mathslate::document::link::{Link, Subject};
use mathslate::document::write_setup;
use mathslate::export::embedded_link;
use mathslate::scene::Hidden;
use mathslate::text::Lang;

use super::{LESSON, PAGE, PLAYER, lesson_in, question};
use crate::cli::Shell;
use crate::setups::from_words;

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("player.html", PLAYER);
    shell.write("lesson.md", LESSON);
    shell.write("question.toml", &write_setup(&question()));
    shell
}

#[test]
fn a_link_is_taken_wherever_a_file_is() {
    let shell = shell();
    for base in [String::new(), format!("--base {PAGE}?class=4b")] {
        let link = shell.succeed(&format!("link question.toml {base}"));
        assert!(link.starts_with(if base.is_empty() { "#M1-" } else { PAGE }));
        assert_eq!(
            shell.json(&format!("eval {link} y2=1")),
            shell.json("eval question.toml y2=1")
        );
        shell.succeed(&format!("export {link} -o back.toml"));
        assert_eq!(shell.read("back.toml"), shell.read("question.toml"));
        assert_eq!(shell.succeed(&format!("link {link} {base}")), link);
        assert!(
            shell
                .succeed(&format!("check {link}"))
                .contains("no problems")
        );
    }

    let mut setup = from_words("catenary/rope", "length=15");
    setup.view.hidden = Hidden::Everything;
    let link = shell.succeed("link catenary/rope length=15 --answers hidden --no-tabs");
    let link = Link::read(&link).unwrap();
    assert_eq!((link.subject, link.is_bare), (Subject::Setup(setup), true));
}

#[test]
fn a_lesson_stays_a_lesson_unless_a_step_is_changed() {
    let shell = shell();
    let link = shell.run("link lesson.md --step 3").out;
    let (lesson, place) = lesson_in(&Link::read(&link).unwrap(), Lang::English);
    assert_eq!((lesson.steps.len(), place), (3, Some(2)));
    assert!(lesson.steps[0].notes.is_empty());
    assert_eq!(
        shell.json(&format!("eval {link}")),
        serde_json::from_str::<serde_json::Value>(&shell.run("eval lesson.md --step 3 --json").out)
            .unwrap()
    );
    let changed = Link::read(&shell.succeed(&format!("link {link} x2=7"))).unwrap();
    assert!(matches!(changed.subject, Subject::Setup(it) if it.view.hidden != Hidden::Nothing));
}

#[test]
fn a_page_opens_on_what_was_exported_last() {
    let shell = shell();
    // The HTML in its title draws a warning.
    assert_eq!(shell.run("export lesson.md -o lesson.html").code, Some(0));
    let page = String::from_utf8(shell.read("lesson.html")).unwrap();
    let fragment = shell.run("link lesson.md").out;
    assert_eq!(page.replace(&fragment.trim()[1..], ""), PLAYER);
    let (lesson, _) = lesson_in(&embedded_link(page.as_bytes()).unwrap(), Lang::English);
    assert_eq!(lesson.title, "El \"tendedero\" </script> & más");
    assert_eq!(shell.succeed("link lesson.html"), fragment);

    shell.succeed("export question.toml -o first.HTML");
    shell.write("player.html", &page);
    shell.succeed("export question.toml -o second.html");
    assert_eq!(shell.read("first.HTML"), shell.read("second.html"));
    shell.succeed("export first.HTML -o back.toml");
    assert_eq!(shell.read("back.toml"), shell.read("question.toml"));
}

#[test]
fn what_cannot_be_done_is_explained_and_writes_nothing() {
    let shell = shell();
    let link = shell.succeed(&format!("link question.toml --base {PAGE}"));
    let refuses = |line: &str, words: &str| {
        let ran = shell.run(line);
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{line}");
        assert!(ran.err.contains(words), "{line}: {}", ran.err);
        assert!(!shell.0.path().join("a.html").exists());
    };
    let cut = &link[..link.len() - 5];
    refuses(&format!("eval {cut}"), "cut off");
    refuses(&format!("{cut} --lang es"), "está cortado");
    refuses(&format!("check {cut}"), "cut off");
    refuses(&format!("eval {PAGE}"), "that part is missing");
    refuses(&format!("eval {link} --preset taut"), "--preset");
    refuses("link catenary/rope --base ftp://example.org", "https://");
    refuses("link lesson.md length=3", "--step");
    refuses("eval player.html", "carries no setup or lesson");
    refuses("export catenary/rope --title Rope -o a.html", "--title");
    refuses("export catenary/rope --no-tabs -o a.png", "--no-tabs");
    shell.write("player.html", "<!doctype html>");
    refuses("export catenary/rope -o a.html", "web/build");
    std::fs::remove_file(shell.0.path().join("player.html")).unwrap();
    refuses("export catenary/rope -o a.html", "web/build");
}
