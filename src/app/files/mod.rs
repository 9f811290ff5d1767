//! Everything that touches the disk.

pub mod disk;
