//! Deflate with a preset dictionary, which is what makes a short text shorter.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::damaged;
use crate::document::MAX_TEXT_BYTES;
use crate::text::Message;

/// Text that links are likely to hold. It is part of version 1: change a byte, and the links that
/// people have kept open as something else.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");
const LONGEST_SHORT_TEXT: usize = 20_000;

pub fn deflate(text: &str) -> Result<Vec<u8>, Message> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(too_large());
    }
    if text.len() > LONGEST_SHORT_TEXT {
        return Ok(deflate_by(CompressionStrategy::Default, text.as_bytes()));
    }
    // In a short text, a table of codes costs more than it saves.
    let [fixed, fitted] = [CompressionStrategy::Fixed, CompressionStrategy::Default]
        .map(|strategy| deflate_by(strategy, text.as_bytes()));
    Ok(std::cmp::min_by_key(fixed, fitted, Vec::len))
}

/// The compressor takes no dictionary, so it compresses that first, and its output is dropped.
fn deflate_by(strategy: CompressionStrategy, bytes: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(9, 0, strategy as i32);
    let (mut compressor, mut packed) = (CompressorOxide::new(flags), Vec::new());
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |more| {
        packed.extend_from_slice(more);
        true
    });
    packed
}

pub fn inflate(packed: &[u8]) -> Result<String, Message> {
    // Likewise the dictionary goes in front, as a stored block.
    let length = DICTIONARY.len() as u16;
    let [length, complement] = [length, !length].map(u16::to_le_bytes);
    let stream = [&[0][..], &length, &complement, DICTIONARY, packed].concat();
    match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + MAX_TEXT_BYTES) {
        Ok(mut all) => String::from_utf8(all.split_off(DICTIONARY.len())).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

fn too_large() -> Message {
    Message::new("link-too-large").with("megabytes", MAX_TEXT_BYTES / 1_000_000)
}
