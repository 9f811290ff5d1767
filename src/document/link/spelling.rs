//! A link's bytes as letters, with a version, a length and a check.
//!
//! The letters are Base32, not Base64: a QR code holds capitals and digits in 5½ bits each rather
//! than 8, and no chat takes any of them for markup or for the end of a sentence.

use percent_encoding::percent_decode_str;

use super::damaged;
use crate::text::Message;

/// The newest version that this program reads, and the one that it writes.
const VERSION: u32 = 1;
const ALPHABET: &[u8; 32] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
/// Half of the longest address that Firefox takes.
pub const MAX_CHARACTERS: usize = 500_000;
const CHECK_BYTES: usize = 4;
/// A message may show a shortened link before the whole one.
const MOST_TRIES: usize = 4;
/// A link that a mail filter has wrapped in its own may be wrapped again by the next.
const MOST_ENCODINGS: usize = 3;

/// `most` is how many characters it may have.
pub fn write(body: &[u8], most: usize) -> Result<String, Message> {
    let fragment = format!("M{VERSION}-{}", checked_letters(body));
    if fragment.len() > most {
        return Err(too_long(most));
    }
    Ok(fragment)
}

/// The body, after its length and its check.
pub fn checked_letters(body: &[u8]) -> String {
    let (mut bytes, mut length) = (Vec::new(), body.len());
    while length >= 0x80 {
        bytes.push(length as u8 | 0x80);
        length >>= 7;
    }
    bytes.push(length as u8);
    bytes.extend(crc32fast::hash(body).to_be_bytes());
    bytes.extend(body);

    let count = (bytes.len() * 8).div_ceil(5);
    let digits = regrouped(bytes.into_iter().chain([0]), 8, 5).take(count);
    digits
        .map(|digit| char::from(ALPHABET[usize::from(digit)]))
        .collect()
}

pub fn read(text: &str, most: usize) -> Result<Vec<u8>, Message> {
    // Wrapping and quoting add to a link, but not this much.
    if text.len() > 2 * most {
        return Err(too_long(most));
    }
    let text = unwrapped(text);
    let mut tries = fragments(&text).take(MOST_TRIES).map(|it| body(it, most));
    match tries.next() {
        Some(first) => first.or_else(|cause| tries.find(Result::is_ok).unwrap_or(Err(cause))),
        None if is_address(&text) => Err(Message::new("link-no-fragment")),
        None => Err(Message::new("link-none")),
    }
}

/// Whether the text is meant as a link, sound or not, rather than as the name of a file.
pub fn is_link(text: &str) -> bool {
    let text = unwrapped(text);
    let is_capitals = |(_, letters): (u32, &str)| {
        let capitals = letters.bytes().take_while(|it| ALPHABET.contains(it));
        capitals.count() >= 8
    };
    let after_sign = text.find('#').map(|at| &text[at..]);
    is_address(&text)
        || after_sign.is_some_and(|rest| fragments(rest).next().is_some())
        || fragments(&text).next().is_some_and(is_capitals)
}

fn is_address(text: &str) -> bool {
    let scheme = text.split_once("://").map(|(scheme, _)| scheme);
    let is_scheme = |known| scheme.is_some_and(|it| it.eq_ignore_ascii_case(known));
    ["http", "https", "file"].into_iter().any(is_scheme)
}

/// Without percent-encoding, line breaks, a reply's `>` or anything invisible.
fn unwrapped(text: &str) -> String {
    let mut text = text.to_owned();
    for _ in 0..MOST_ENCODINGS {
        text = percent_decode_str(&text).decode_utf8_lossy().into_owned();
    }
    text.retain(|it| it.is_ascii_graphic() && !matches!(it, '<' | '>' | '\\'));
    text
}

/// The version and the letters of all that starts like a link's fragment.
fn fragments(text: &str) -> impl Iterator<Item = (u32, &str)> {
    // Only without a `#` can the start be one: a page may well be called `m1-cables.html`.
    let parts = text.split('#').skip(usize::from(text.contains('#')));
    parts.filter_map(|part| {
        let part = part.trim_start_matches(['"', '\'', '(', '[', '`', '*', '_']);
        let (version, letters) = part.strip_prefix(['M', 'm'])?.split_once('-')?;
        Some((version.parse().ok()?, letters))
    })
}

fn body((version, letters): (u32, &str), most: usize) -> Result<Vec<u8>, Message> {
    if version > VERSION {
        return Err(Message::new("link-newer"));
    } else if version < VERSION {
        return Err(damaged());
    }
    let body = checked_body(letters)?;
    if (CHECK_BYTES + body.len()) * 8 / 5 > most {
        return Err(too_long(most));
    }
    Ok(body)
}

/// The length says where the letters end, so whatever follows them does no harm.
pub fn checked_body(letters: &str) -> Result<Vec<u8>, Message> {
    let cut_off = || Message::new("link-cut-off");
    let digits = letters.bytes().filter(u8::is_ascii_alphanumeric).map(digit);
    let mut bytes = regrouped(digits, 5, 8);
    let mut length = 0;
    for shift in [0, 7, 14, 21] {
        let byte = bytes.next().ok_or_else(cut_off)?;
        length |= usize::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            break;
        }
    }
    let mut check: Vec<u8> = bytes.take(CHECK_BYTES + length).collect();
    if check.len() < CHECK_BYTES + length {
        return Err(cut_off());
    }
    let body = check.split_off(CHECK_BYTES);
    let is_whole = check == crc32fast::hash(&body).to_be_bytes();
    is_whole.then_some(body).ok_or_else(damaged)
}

/// Someone who copies a link from the board may take a letter for the digit that it looks like.
fn digit(letter: u8) -> u8 {
    let meant = match letter.to_ascii_uppercase() {
        b'0' => b'O',
        b'1' => b'I',
        b'8' => b'B',
        b'9' => b'G',
        letter => letter,
    };
    ALPHABET.iter().position(|it| *it == meant).unwrap_or(0) as u8
}

/// The same bits in groups of another size, highest first. What is left over is dropped.
fn regrouped(mut groups: impl Iterator<Item = u8>, from: u32, to: u32) -> impl Iterator<Item = u8> {
    let (mut held, mut count) = (0_u32, 0);
    std::iter::from_fn(move || {
        while count < to {
            (held, count) = (held << from | u32::from(groups.next()?), count + from);
        }
        count -= to;
        Some((held >> count & ((1 << to) - 1)) as u8)
    })
}

fn too_long(most: usize) -> Message {
    Message::new("link-too-long").with("thousands", most / 1000)
}
