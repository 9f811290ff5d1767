//! Homework: what a teacher hands out, the record of a student's answers, and a class's table of
//! them. `docs/file-formats.md` describes what is stored.

mod class;
mod code;
mod handout;
pub mod lms;
mod outline;
mod pile;
mod record;

pub use class::{Class, CommonSlip, Student};
pub use code::{codes_in, holds_code};
pub use handout::Handout;
pub use outline::{Outline, Plain, RESULT_EXTENSION, result_file};
pub use pile::Pile;
pub use record::{Given, MOST_NAME_CHARACTERS, Mark, Mistake, Record, Response, Standing};

/// One line of at most that many characters, with nothing in it that a terminal would obey.
fn tidy_line(text: &str, most: usize) -> String {
    use unicode_normalization::UnicodeNormalization;
    let is_unseen = |it: &char| {
        it.is_control()
            || matches!(it, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let spaced = text
        .chars()
        .map(|it| if it.is_whitespace() { ' ' } else { it });
    let seen: String = spaced.filter(|it| !is_unseen(it)).nfc().collect();
    let line = seen.split_whitespace().collect::<Vec<_>>().join(" ");
    let cut: String = line.chars().take(most).collect();
    cut.trim_end().to_owned()
}
