//! The app layer.

pub mod files;
