//! Shapes to files. The window's own drawing code runs without a window and leaves a [`Picture`],
//! which each format writes directly. An [`Export`] goes all the way from a setup to the bytes.

mod animation;
mod class_table;
mod csv;
mod embedded;
mod file;
mod gif;
mod glyphs;
mod html;
mod latex;
mod mesh;
mod options;
mod pdf;
mod picture;
mod png;
mod print;
mod raster;
mod record;
mod scorm;
mod shapes;
mod sheet;
mod size;
mod subset;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod tikz;
mod zip;

use std::collections::BTreeSet;

use crate::text::Message;

pub use crate::draw::{plain_formula, plain_text};
pub use animation::Animation;
pub use class_table::class_csv;
pub use embedded::{Metadata, embedded_setup};
pub use file::Export;
pub use html::{embedded_link, iframe, web_page};
pub use options::{Answers, Content, Format, MOST_TITLE_CHARACTERS, Options};
pub use pdf::Pdf;
pub use picture::{Illustration, Picture};
pub use print::{Matter, Paper, Printed, Printout, Proof, Reading, Volume};
pub use record::Recorder;
pub use scorm::scorm_package;
pub use size::{Measure, Size};
pub use zip::zip;

/// The warning that these characters show as boxes, if there are any.
pub fn about_missing(characters: &BTreeSet<char>) -> Option<Message> {
    const MOST_NAMED: usize = 6;
    // With their codes, since the font that shows the warning may lack them too.
    let name = |&it: &char| format!("{it} (U+{:04X})", u32::from(it));
    let named = characters.iter().take(MOST_NAMED).map(name);
    let more = (characters.len() > MOST_NAMED).then(|| "…".to_owned());
    let list = named.chain(more).collect::<Vec<_>>().join(", ");
    let warning = Message::new("export-missing-characters").with("count", characters.len());
    (!characters.is_empty()).then(|| warning.with("characters", list))
}

/// An encoder's own complaint.
fn failed(error: impl std::fmt::Display) -> Message {
    Message::new("export-failed").with("cause", error.to_string())
}
