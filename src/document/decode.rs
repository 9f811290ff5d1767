//! Text files as editors really save them.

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

/// Like [`decode`], but with the file's own line endings, mark and padding.
pub fn as_written(bytes: &[u8]) -> Result<String, Message> {
    decode(bytes).map(|text| in_its_encoding(bytes).unwrap_or(text))
}

/// # Errors
/// If the bytes are not text.
pub fn decode_any_size(bytes: &[u8]) -> Result<String, Message> {
    let not_text = || Message::new("file-not-text");
    let text = in_its_encoding(bytes).ok_or_else(not_text)?;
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

fn in_its_encoding(bytes: &[u8]) -> Option<String> {
    // In UTF-16, every Latin letter has a zero for its high byte.
    let pairs = || bytes.chunks_exact(2).take(200);
    let mostly_zero = |high: usize| {
        2 * pairs().filter(|p| p[high] == 0 && p[1 - high] != 0).count() > pairs().count()
    };
    let utf8 = || str::from_utf8(bytes).ok().map(str::to_owned);
    match bytes {
        [0xef, 0xbb, 0xbf, ..] => utf8(),
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ if mostly_zero(1) => utf16(bytes, u16::from_le_bytes),
        _ if mostly_zero(0) => utf16(bytes, u16::from_be_bytes),
        _ => utf8().or_else(|| Some(bytes.iter().copied().map(windows_1252).collect())),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else {
        return None;
    };
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().ok()
}

/// It is Latin-1 but for one row. A crate for every encoding would add 0.2 MB to the web page.
fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let in_row = |place: u8| FROM_0X80.chars().nth(place.into());
    let own = byte.checked_sub(0x80).and_then(in_row);
    own.unwrap_or(byte.into())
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
    fn windows_punctuation_is_not_read_as_latin_1() {
        let text = decode(b"\x80 \x85 \x93a\x94 \x96 \x9f \xa1");
        assert_eq!(text.as_deref(), Ok("€ … “a” – Ÿ ¡"));
    }

    #[test]
    fn what_is_not_text_or_too_long_is_refused() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().key();
        assert_eq!(refusal(b"PK\x03\x04\x14\0\0\0\x08\0word"), "file-not-text");
        assert_eq!(refusal(b"\xff\xfea\0b"), "file-not-text");
        assert_eq!(refusal(&vec![b' '; MAX_TEXT_BYTES + 1]), "file-too-large");
    }
}
