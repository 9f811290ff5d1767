//! A table for a spreadsheet.

use super::failed;
use crate::{
    scene::{Slot, Table},
    text::{DecimalMark, Lang, Message, Number},
};

/// Without it, Excel reads UTF-8 as the system's old code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn write(table: &Table, lang: Lang) -> Result<Vec<u8>, Message> {
    let headings = table
        .columns
        .iter()
        .map(|column| column.key.to_owned())
        .collect();
    let cells = |row: &Vec<Slot>| row.iter().map(|slot| cell(slot, lang)).collect::<Vec<_>>();
    let records = [headings].into_iter().chain(table.rows.iter().map(cells));
    write_records(records, csv::QuoteStyle::Necessary, lang)
}

/// For words that anyone may have typed. A spreadsheet takes none of them for a formula, nor parts
/// them at a separator of its own.
pub(super) fn write_words(
    records: impl Iterator<Item = Vec<String>>,
    lang: Lang,
) -> Result<Vec<u8>, Message> {
    let as_text = |cell: String| {
        let is_formula = cell
            .trim_start()
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{cell}") } else { cell }
    };
    let records = records.map(|cells| cells.into_iter().map(as_text).collect());
    write_records(records, csv::QuoteStyle::NonNumeric, lang)
}

/// Where the comma is the decimal mark, spreadsheets expect semicolons between the cells.
fn write_records(
    records: impl Iterator<Item = Vec<String>>,
    quotes: csv::QuoteStyle,
    lang: Lang,
) -> Result<Vec<u8>, Message> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if lang.mark() == DecimalMark::Comma {
            b';'
        } else {
            b','
        })
        .quote_style(quotes)
        .terminator(csv::Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.to_vec());
    for record in records {
        writer.write_record(record).map_err(failed)?;
    }
    writer.into_inner().map_err(failed)
}

/// Numbers are at full precision. One that does not exist or fit leaves its cell empty.
fn cell(slot: &Slot, lang: Lang) -> String {
    match slot.value() {
        Some(value) if value.is_finite() => Number::from_f64(value)
            .text()
            .replace('.', &lang.decimal_mark().to_string()),
        Some(_) => String::new(),
        None => slot.plain(lang),
    }
}
