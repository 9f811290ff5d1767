//! What is kept in files: setups and lessons.

mod decode;

pub use decode::{MAX_TEXT_BYTES, decode, decode_any_size};
