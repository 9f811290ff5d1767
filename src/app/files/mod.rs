//! Everything that touches the disk.

pub mod disk;
mod open;

pub use open::open_setup;
