//! A record as letters that survive a chat, a form or a mail.

use super::record::{MOST_SLIP_CHARACTERS, MOST_TYPED_BYTES};
use super::{MOST_NAME_CHARACTERS, Mark, Mistake, Record, Standing, tidy_line};
use crate::document::link::{checked_body, checked_letters};
use crate::text::Message;

const PREFIX: &str = "MSR";
/// The newest version that this program reads, and the one that it writes.
pub(super) const VERSION: u32 = 1;
/// What SCORM 1.2 keeps for a student. A longer code leaves out the names of its slips.
const MOST_CHARACTERS: usize = 4096;
/// Beyond any code, however it is wrapped and quoted.
const MOST_SCANNED_BYTES: usize = 20_000;
/// Enough of a damaged code to find it again.
const QUOTED_CHARACTERS: usize = 16;

/// The low three bits of a step's byte are 0 if it has no mark, and otherwise count from 1 in this.
const STANDINGS: [Standing; 5] = [
    Standing::NotReached,
    Standing::Tried,
    Standing::Shown,
    Standing::Helped,
    Standing::Solved,
];
/// The high five are 0 for no mistake, or one of these. A known mistake adds its place.
const OTHER: u8 = 1;
const TYPED: u8 = 2;
const KNOWN: u8 = 3;

impl Record {
    pub fn code(&self) -> String {
        let code = |names_slips| {
            format!(
                "{PREFIX}{VERSION}-{}",
                checked_letters(&self.bytes(names_slips))
            )
        };
        Some(code(true))
            .filter(|it| it.len() <= MOST_CHARACTERS)
            .unwrap_or_else(|| code(false))
    }

    fn bytes(&self, names_slips: bool) -> Vec<u8> {
        let text = |text: &str| [&[text.len() as u8], text.as_bytes()].concat();
        let mut bytes = [self.lesson, self.seed, self.time]
            .map(u32::to_be_bytes)
            .concat();
        bytes.extend([self.place as u8, self.skills.len() as u8]);
        bytes.extend(self.skills.iter().flat_map(|it| it.to_be_bytes()));
        bytes.extend(text(&self.name));
        for mark in &self.marks {
            let Some(Mark { standing, mistake }) = mark else {
                bytes.push(0);
                continue;
            };
            let (kind, words) = match mistake {
                None => (0, None),
                Some(Mistake::Other) => (OTHER, None),
                Some(Mistake::Typed(typed)) => (TYPED, Some(typed.as_str())),
                Some(Mistake::Known(place, name)) => {
                    (KNOWN + place, Some(if names_slips { name } else { "" }))
                }
            };
            let standing = STANDINGS.iter().take_while(|it| *it != standing).count();
            bytes.push(kind << 3 | (standing as u8 + 1));
            bytes.extend(words.into_iter().flat_map(text));
        }
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut rest = Bytes(bytes);
        let mut number = || rest.take().map(u32::from_be_bytes);
        let (lesson, seed, time) = (number()?, number()?, number()?);
        let [place, skills] = rest.take()?;
        let skills = (0..skills).map(|_| rest.take().map(u16::from_be_bytes));
        let skills = skills.collect::<Option<_>>()?;
        let name = rest.text(MOST_NAME_CHARACTERS)?;
        let mut marks = Vec::new();
        while let Some([byte]) = rest.take() {
            marks.push(if byte == 0 {
                None
            } else {
                Some(rest.mark(byte)?)
            });
        }
        (1..=usize::from(u8::MAX))
            .contains(&marks.len())
            .then_some(Self {
                lesson,
                skills,
                seed,
                time,
                place: place.into(),
                name,
                marks,
            })
    }
}

/// Those still to be read.
struct Bytes<'a>(&'a [u8]);

impl Bytes<'_> {
    fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk()?;
        self.0 = rest;
        Some(*first)
    }

    fn text(&mut self, most_characters: usize) -> Option<String> {
        let [length] = self.take()?;
        let text = self.0.split_off(..usize::from(length))?;
        Some(tidy_line(str::from_utf8(text).ok()?, most_characters))
    }

    fn mark(&mut self, byte: u8) -> Option<Mark> {
        Some(Mark {
            standing: *STANDINGS.get(usize::from(byte & 7).checked_sub(1)?)?,
            mistake: match byte >> 3 {
                0 => None,
                OTHER => Some(Mistake::Other),
                TYPED => Some(Mistake::Typed(self.text(MOST_TYPED_BYTES)?)),
                kind => Some(Mistake::Known(
                    kind - KNOWN,
                    self.text(MOST_SLIP_CHARACTERS)?,
                )),
            },
        })
    }
}

/// Whether there is anything in the text that starts like a code, sound or not.
pub fn holds_code(text: &str) -> bool {
    starts(text).next().is_some()
}

/// Every code in the text, whatever stands around it, or why it cannot be read.
pub fn codes_in(text: &str) -> impl Iterator<Item = Result<Record, Message>> {
    let ends = starts(text).skip(1).map(|it| it.0).chain([text.len()]);
    starts(text).zip(ends).map(|((start, version), end)| {
        let code = &text[start..text.floor_char_boundary(end.min(start + MOST_SCANNED_BYTES))];
        let refusal = |key| {
            let letters = code
                .chars()
                .take_while(|it| it.is_ascii_alphanumeric() || *it == '-');
            Message::new(key).with("code", letters.take(QUOTED_CHARACTERS).collect::<String>())
        };
        if version > VERSION {
            return Err(refusal("result-newer"));
        }
        let (_, letters) = code.split_once('-').unwrap_or_default();
        let body = checked_body(letters).ok().filter(|_| version == VERSION);
        body.and_then(|it| Record::from_bytes(&it))
            .ok_or_else(|| refusal("result-damaged-code"))
    })
}

/// Where each starts, with its version.
fn starts(text: &str) -> impl Iterator<Item = (usize, u32)> {
    text.match_indices(['M', 'm']).filter_map(|(at, _)| {
        let (prefix, rest) = text[at..].split_at_checked(PREFIX.len())?;
        prefix.eq_ignore_ascii_case(PREFIX).then_some(())?;
        let digits = rest.bytes().take(3).take_while(u8::is_ascii_digit).count();
        rest[digits..].starts_with('-').then_some(())?;
        Some((at, rest[..digits].parse().ok()?))
    })
}
