//! A class's results for a spreadsheet.

use super::csv;
use crate::document::homework::{Class, Student};
use crate::text::{Lang, Message};

/// A row for each student, and a column for each question.
///
/// # Errors
/// If the writer fails.
pub fn class_csv(class: &Class, lang: Lang) -> Result<Vec<u8>, Message> {
    let mut headings = ["class-student", "class-score-percent"]
        .map(|key| lang.text(key))
        .to_vec();
    headings.extend(class.questions().map(|it| class.heading(it).text(lang)));
    headings.extend(
        ["class-their-slips", "class-hand-ins", "class-last-answer"].map(|key| lang.text(key)),
    );
    let row = |Student { record, hand_ins }: &Student| {
        let score = record.score().map(|it| it.to_string());
        let mut cells = vec![record.name.clone(), score.unwrap_or_default()];
        let mut slips = Vec::new();
        for (place, mark) in record.questions() {
            cells.push(mark.standing.name().text(lang));
            let words = mark.mistake.as_ref().map(|it| class.words_for(place, it));
            slips.extend(words.map(|it| format!("{}: {}", place + 1, it.text(lang))));
        }
        let time = (record.time > 0).then(|| date_and_time(record.time));
        cells.extend([
            slips.join(" | "),
            hand_ins.to_string(),
            time.unwrap_or_default(),
        ]);
        cells
    };
    csv::write_words(
        [headings].into_iter().chain(class.students.iter().map(row)),
        lang,
    )
}

/// In UTC, to the minute.
fn date_and_time(seconds: u32) -> String {
    let is_leap =
        |year: u32| year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
    let days_in = |year, month| match month {
        2 => 28 + u32::from(is_leap(year)),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    };
    let (mut year, mut month, mut days) = (1970, 1, seconds / 86_400);
    while days >= days_in(year, month) {
        days -= days_in(year, month);
        (year, month) = (year + month / 12, month % 12 + 1);
    }
    let (hour, minute) = (seconds / 3600 % 24, seconds / 60 % 60);
    format!("{year}-{month:02}-{:02} {hour:02}:{minute:02}", days + 1)
}

#[cfg(test)]
mod tests {
    #[test]
    fn dates_are_those_of_gnu_date() {
        for (seconds, written) in [
            (0, "1970-01-01 00:00"),
            (951_868_799, "2000-02-29 23:59"),
            (1_798_761_599, "2026-12-31 23:59"),
            (u32::MAX, "2106-02-07 06:28"),
        ] {
            assert_eq!(super::date_and_time(seconds), written);
        }
    }
}
