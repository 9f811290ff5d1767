//! Setup files, and the `key=value` words of the command line, which read values the same way.

mod read;
#[cfg(test)]
mod tests;
mod tree;
mod values;
mod write;

pub use read::{read_embedded_setup, read_setup};
pub use values::assign;
pub use write::{value_as_json, values_as_json, write_embedded_setup, write_setup};

/// The newest format that this program reads, and the one that it writes.
const FORMAT: u32 = 1;
