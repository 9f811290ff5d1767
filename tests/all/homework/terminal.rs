//! Handouts and results on the command line.

use std::fs;

use mathslate::document::lesson::course;
use mathslate::document::link::{Link, Subject};
use mathslate::text::Lang;

use super::stored::FILES;
use super::{LESSON, PLAYER};
use crate::cli::Shell;

fn shell() -> Shell {
    let shell = Shell::new();
    shell.write("player.html", PLAYER);
    shell.write(
        "lesson.md",
        &LESSON.replace("From point to point", "<Él> & \"yo\""),
    );
    shell
}

#[test]
fn a_lesson_or_skills_go_into_a_link_a_page_and_a_package() {
    let (shell, lesson) = (shell(), &course(Lang::English)[0]);
    let (one, other) = (&lesson.skills[0].id, &lesson.skills[1].id);
    for (work, skills) in [
        ("lesson.md".to_owned(), 0),
        (lesson.id.clone(), 0),
        (format!("{one} {other} {one}"), 2),
    ] {
        let link = shell.succeed(&format!("link {work}"));
        let subject = Link::read(&link).unwrap().subject;
        assert!(
            matches!(subject, Subject::Handout(it) if it.skills().len() == skills),
            "{work}"
        );
        shell.succeed(&format!("export {work} -o a.html"));
        assert_eq!(shell.succeed("link a.html"), link);
        shell.succeed(&format!("export {work} -o a.zip"));
        shell.succeed("export a.html -o b.zip");
        assert_eq!(shell.read("a.zip"), shell.read("b.zip"));
    }
    for (line, words) in [
        (
            "export catenary/rope -o c.zip",
            "a whole lesson or some skills",
        ),
        ("export lesson.md --step 2 -o c.zip", "--step"),
        (&format!("link {one} {other}x"), other),
    ] {
        let ran = shell.run(line);
        assert!(
            ran.code == Some(2) && ran.err.contains(words),
            "{line}: {}",
            ran.err
        );
    }
}

#[test]
fn the_manifest_names_the_page_and_keeps_the_title_as_text() {
    let shell = shell();
    shell.succeed("export lesson.md -o a.zip");
    let package = String::from_utf8_lossy(&shell.read("a.zip")).into_owned();
    let (start, end) = (
        package.find("<?xml").unwrap(),
        package.find("</manifest>").unwrap(),
    );
    let manifest = roxmltree::Document::parse(&package[start..end + "</manifest>".len()]).unwrap();
    let first = |name| {
        manifest
            .descendants()
            .find(|it| it.has_tag_name(name))
            .unwrap()
    };
    assert_eq!(first("title").text(), Some("<Él> & \"yo\""));
    assert_eq!(
        first("item").attribute("identifierref"),
        first("resource").attribute("identifier")
    );
    assert!(package[end..].contains(first("file").attribute("href").unwrap()));
}

#[test]
fn a_folder_becomes_a_table_and_what_is_not_a_result_is_named() {
    let shell = shell();
    fs::create_dir_all(shell.0.path().join("in/each")).unwrap();
    for (name, text) in FILES {
        shell.write(&format!("in/each/{name}"), text);
    }
    shell.write("in/photo.png", "");
    shell.write("in/.DS_Store", "");
    let ran = shell.run("results in missing.json -o class.csv");
    assert_eq!(
        (ran.code, ran.err.lines().count()),
        (Some(0), 2),
        "{}",
        ran.err
    );
    assert!(ran.err.contains("photo.png") && ran.err.contains("missing.json"));
    assert!(
        ran.out.contains("3 students") && ran.out.contains("round the corner"),
        "{}",
        ran.out
    );
    assert!(
        String::from_utf8(shell.read("class.csv"))
            .unwrap()
            .contains("\"2. How far?\"")
    );

    for line in [
        "results in/photo.png -o none.csv",
        "results in -o none.json",
    ] {
        assert_eq!(shell.run(line).code, Some(2));
    }
    assert!(!shell.0.path().join("none.csv").exists());
}
