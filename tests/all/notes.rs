//! Notes as teachers write them.

mod fuzz;
mod paper;
mod pictures;
mod reading;
mod warnings;
mod window;

use std::fs;
use std::path::{Path, PathBuf};

use mathslate::app::files::documents::check_lesson_beside;
use mathslate::document::lesson::{Lesson, Passage, Prose, check_lesson};
use mathslate::platform::Desktop;
use mathslate::scene::{Span, Styling, slices::finish};

pub const SAMPLES: [&str; 5] = ["formulas", "html", "tables", "pictures", "small-headings"];

pub fn path(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/notes");
    folder.join(name)
}

#[track_caller]
fn beside(path: &Path, text: &str) -> Lesson {
    let checked = finish(check_lesson_beside(&Desktop::default(), path, text));
    checked.unwrap_or_else(|problems| panic!("{text}\n{problems:?}"))
}

#[track_caller]
pub fn sample(name: &str) -> Lesson {
    let path = path(&format!("{name}.md"));
    beside(&path, &fs::read_to_string(&path).unwrap())
}

/// Of one step, whose text starts on line 2.
#[track_caller]
fn step(text: &str) -> Lesson {
    check_lesson(&format!("## One\n{text}")).unwrap_or_else(|it| panic!("{text}\n{it:?}"))
}

/// Each passage in a notation that shows its kind.
fn sketch(prose: &Prose) -> Vec<String> {
    let line = |spans: &[Span]| -> String {
        let span = |span: &Span| match span {
            Span::Words(text) | Span::Number(text, _) => text.clone(),
            Span::Math(tex) => format!("${}$", tex.plain.split_whitespace().collect::<String>()),
            Span::Strong(text) => format!("Strong({text})"),
            Span::Emphasis(text) => format!("Italic({text})"),
            Span::Code(text) => format!("Code({text})"),
            Span::Styled(text, Styling::Link(address)) => format!("Link({text} → {address})"),
            Span::Styled(text, styling) => format!("{styling:?}({text})"),
            Span::Break => "⏎".to_owned(),
        };
        spans.iter().map(span).collect()
    };
    let inner = |prose: &Prose| sketch(prose).join(" / ");
    let passage = |passage: &Passage| match passage {
        Passage::Paragraph(spans) => line(spans),
        Passage::Subheading(spans) => format!("Heading({})", line(spans)),
        Passage::Formula(spans) => format!("${}$", line(spans)),
        Passage::Item(number, prose) => format!("{}. {}", number.unwrap_or(0), inner(prose)),
        Passage::Remark(prose) => format!("Remark({})", inner(prose)),
        Passage::Fold(fold) => format!("Fold({}: {})", line(&fold.summary), inner(&fold.folded)),
        Passage::Picture(it) => {
            format!(
                "Picture({} {:?})",
                it.description,
                it.image.as_ref().map(|it| it.size)
            )
        }
        Passage::Table(rows) => {
            let cells = |row: &Vec<_>| {
                let cell = |it: &mathslate::document::lesson::Cell| inner(&it.prose);
                row.iter().map(cell).collect::<Vec<_>>()
            };
            format!("{:?}", rows.iter().map(cells).collect::<Vec<_>>()).replace('"', "")
        }
        other => format!("{other:?}"),
    };
    prose.0.iter().map(passage).collect()
}
