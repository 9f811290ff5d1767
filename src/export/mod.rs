//! Shapes to files. The window's own drawing code runs without a window and leaves a [`Picture`],
//! which each format writes directly.

mod embedded;
mod gif;
mod glyphs;
mod mesh;
mod pdf;
mod picture;
mod png;
mod raster;
mod record;
mod shapes;
mod svg;
#[cfg(test)]
mod tests;

pub use embedded::{Metadata, embedded_setup};
pub use gif::Gif;
pub use picture::Picture;
pub use raster::{MAX_PIXELS, MAX_SIDE};
pub use record::Recorder;
