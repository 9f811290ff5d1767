//! Text files as editors really save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::Message;

/// The limit for a setup or a lesson, which are a few kilobytes in real use.
pub const MAX_TEXT_BYTES: usize = 4_000_000;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark, and ends every line
/// with `\n`.
///
/// # Errors
/// If the bytes are not text, or are more than [`MAX_TEXT_BYTES`].
pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    if bytes.len() > MAX_TEXT_BYTES {
        return Err(Message::new("file-too-large").with("megabytes", MAX_TEXT_BYTES / 1_000_000));
    }
    decode_any_size(bytes)
}

/// # Errors
/// If the bytes are not text.
pub fn decode_any_size(bytes: &[u8]) -> Result<String, Message> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let not_text = || Message::new("file-not-text");
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])
        .ok_or_else(not_text)?;
    // A mark may be doubled, and old tools end a file with Ctrl+Z or padding.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches(['\x1a', '\0']);
    if text.contains('\0') {
        return Err(not_text());
    }
    Ok(text
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, every Latin letter has a zero for its high byte.
    let pairs = || bytes.chunks_exact(2).take(200);
    let mostly_zero = |high: usize| {
        2 * pairs().filter(|p| p[high] == 0 && p[1 - high] != 0).count() > pairs().count()
    };
    if mostly_zero(1) {
        UTF_16LE
    } else if mostly_zero(0) {
        UTF_16BE
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "título = \"90°\"\nmax = 1\n";

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let windows = TEXT.replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let mut files = vec![
            TEXT.as_bytes().to_vec(),
            TEXT.replace('\n', "\r").into_bytes(),
            marked.clone().into_bytes(),
            b"t\xedtulo = \"90\xb0\"\r\nmax = 1\r\n\x1a".to_vec(),
        ];
        for text in [&windows, &marked] {
            files.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
            files.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        for file in files {
            assert_eq!(decode(&file).as_deref(), Ok(TEXT), "{file:?}");
        }
    }

    #[test]
    fn what_is_not_text_or_too_long_is_refused() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().key();
        assert_eq!(refusal(b"PK\x03\x04\x14\0\0\0\x08\0word"), "file-not-text");
        assert_eq!(refusal(b"\xff\xfea\0b"), "file-not-text");
        assert_eq!(refusal(&vec![b' '; MAX_TEXT_BYTES + 1]), "file-too-large");
    }
}
