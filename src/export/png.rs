//! PNG, with the setup in a text chunk.

use std::io::Cursor;

use png::{BitDepth, ColorType, Decoder, DeflateCompression, Encoder, EncodingError, Filter};
use tiny_skia::Pixmap;

use super::{Metadata, Picture, failed};
use crate::{document::MAX_TEXT_BYTES, text::Message};

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";
const SETUP_KEYWORD: &str = "Mathslate setup";
const METRES_PER_INCH: f64 = 0.0254;

impl Picture {
    /// # Errors
    /// If the size is beyond the limits.
    pub fn png(&self, pixels: [u32; 2], metadata: &Metadata) -> Result<Vec<u8>, Message> {
        encode(self.raster(pixels)?, metadata).map_err(failed)
    }
}

fn encode(pixmap: Pixmap, metadata: &Metadata) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    // A figure is mostly flat colour, where trying other filters and levels gains little.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::Up);
    let per_metre = (metadata.dpi / METRES_PER_INCH).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let texts = [
        ("Title", metadata.title.as_str()),
        ("Description", &metadata.description),
        ("Software", "Mathslate"),
        (SETUP_KEYWORD, metadata.setup.as_deref().unwrap_or("")),
    ];
    for (keyword, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        encoder.add_itxt_chunk(keyword.to_owned(), text.replace('\0', ""))?;
    }
    let mut writer = encoder.write_header()?;
    // Dividing each pixel by its alpha is slow, and changes nothing in an opaque picture.
    let least_alpha = pixmap.pixels().iter().map(|it| it.alpha()).min();
    writer.write_image_data(&match least_alpha {
        Some(u8::MAX) => pixmap.take(),
        _ => pixmap.take_demultiplied(),
    })?;
    writer.finish()?;
    Ok(file)
}

/// Optimizers and editors may compress the text, or move it behind the pixels.
pub(super) fn read_setup(bytes: &[u8]) -> Result<Option<String>, Message> {
    let damaged =
        |error: png::DecodingError| Message::new("export-damaged").with("cause", error.to_string());
    let mut reader = Decoder::new(Cursor::new(bytes))
        .read_info()
        .map_err(damaged)?;
    if let Some(setup) = find_setup(reader.info()).map_err(damaged)? {
        return Ok(Some(setup));
    }
    reader.finish().map_err(damaged)?;
    find_setup(reader.info()).map_err(damaged)
}

fn find_setup(info: &png::Info) -> Result<Option<String>, png::DecodingError> {
    if let Some(chunk) = info.utf8_text.iter().find(|c| c.keyword == SETUP_KEYWORD) {
        let mut chunk = chunk.clone();
        chunk.decompress_text_with_limit(MAX_TEXT_BYTES)?;
        return chunk.get_text().map(Some);
    }
    let mut compressed = info.compressed_latin1_text.iter();
    if let Some(chunk) = compressed.find(|c| c.keyword == SETUP_KEYWORD) {
        let mut chunk = chunk.clone();
        chunk.decompress_text_with_limit(MAX_TEXT_BYTES)?;
        return chunk.get_text().map(|text| Some(restore_utf8(text)));
    }
    let mut plain = info.uncompressed_latin1_text.iter();
    let chunk = plain.find(|c| c.keyword == SETUP_KEYWORD);
    Ok(chunk.map(|chunk| restore_utf8(chunk.text.clone())))
}

/// Some editors copy UTF-8 bytes into a chunk that is meant to be Latin-1.
fn restore_utf8(latin1: String) -> String {
    String::from_utf8(latin1.chars().map(|c| c as u8).collect()).unwrap_or(latin1)
}
