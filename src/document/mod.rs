//! What is kept in files and links: setups, lessons and homework.

mod decode;
mod history;
pub mod homework;
pub mod lesson;
pub mod link;
mod problem;
mod setup;

pub use decode::{MAX_TEXT_BYTES, decode, decode_any_size};
pub use history::History;
use problem::Problems;
pub use problem::{Problem, about_file, at_lines, bad_value, in_file, one_per_line};
pub use setup::{
    assign, read_embedded_setup, read_setup, value_as_json, values_as_json, write_embedded_setup,
    write_setup,
};

/// Whether the file has one of these extensions, in either case.
pub fn ends_in(path: &std::path::Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    (extensions.iter()).any(|it| extension.eq_ignore_ascii_case(it))
}
