//! What the texts of one lesson share: its pictures, its definitions of links, and the warnings.
//!
//! A lesson is read once to learn which pictures it wants, and if it wants any, again with them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;

use super::outline::Outline;
use super::progress::hash;
use super::{Image, image, letters, prose};
use crate::document::Problem;
use crate::scene::slices::end_slice;
use crate::text::Message;

const MAX_PICTURES: usize = 100;
/// Of all the files together, as they are found: some seconds of decoding.
const MAX_PIXELS: u64 = 400_000_000;
/// Of all the pictures as they are kept. In base 64 they fit in a lesson, with room for its text.
const KEPT_BYTES: usize = 2_700_000;
const MOST_WARNINGS: usize = 500;

const BASE_64: &str = ";base64,";
/// Starts what stands for a long run of base 64 while a lesson is read.
const ELLIPSIS: char = '…';
const SHORTEST_LIFTED: usize = 200;

/// Gives the bytes of a file by its path from the lesson's folder, which has only names in it.
pub type Folder<'a> = &'a dyn Fn(&Path) -> Result<Vec<u8>, Message>;

#[derive(Debug, Default)]
pub struct Materials {
    pub outline: Outline,
    /// Addresses, by their labels in small letters.
    definitions: BTreeMap<String, String>,
    images: BTreeMap<String, Result<Image, Message>>,
    /// `None` once the lesson is read, or if it is built in.
    findings: Mutex<Option<Findings>>,
}

#[derive(Debug, Default)]
pub struct Findings {
    pub warnings: Vec<Problem>,
    /// Their addresses, in order, each with whether students see it.
    pictures: Vec<(String, bool)>,
}

impl Findings {
    pub fn wants_pictures(&self) -> bool {
        !self.pictures.is_empty()
    }
}

/// The base 64 of embedded pictures, by what stands for it in the text.
#[derive(Default)]
pub struct Lifted<'a>(BTreeMap<String, &'a str>);

impl<'a> Lifted<'a> {
    /// With the text that is left, which is short enough to be parsed many times.
    pub fn from(mut rest: &'a str) -> (Self, String) {
        let (mut lifted, mut text) = (Self::default(), String::new());
        while let Some(at) = rest.find(BASE_64) {
            let (before, after) = rest.split_at(at + BASE_64.len());
            let is_other = |it: u8| !it.is_ascii_alphanumeric() && !b"+/=%".contains(&it);
            let digits;
            (digits, rest) =
                after.split_at(after.bytes().position(is_other).unwrap_or(after.len()));
            text += before;
            if digits.len() < SHORTEST_LIFTED {
                text += digits;
            } else {
                let name = format!("{ELLIPSIS}{:08x}", crc32fast::hash(digits.as_bytes()));
                text += &name;
                lifted.0.insert(name, digits);
            }
        }
        (lifted, text + rest)
    }

    fn bytes(&self, address: &str) -> Result<Vec<u8>, Message> {
        let unknown = || Message::new("picture-unknown-format");
        let (_, digits) = address.split_once(BASE_64).ok_or_else(unknown)?;
        let digits = self.0.get(digits).copied().unwrap_or(digits);
        let mut digits: Vec<_> = percent_decode_str(digits).collect();
        digits.retain(|it| *it != b'=' && !it.is_ascii_whitespace());
        STANDARD_NO_PAD.decode(digits).map_err(|_| image::damaged())
    }
}

impl Materials {
    pub fn of(body: &str, outline: Outline, heeds_warnings: bool) -> Self {
        let parser = prose::parser(body);
        let definitions = parser.reference_definitions().iter();
        let definitions = definitions.map(|it| (it.0.to_lowercase(), it.1.dest.to_string()));
        Self {
            outline,
            definitions: definitions.collect(),
            images: BTreeMap::new(),
            findings: Mutex::new(heeds_warnings.then(Findings::default)),
        }
    }

    /// For the second reading.
    pub async fn with_pictures(
        &self,
        wanted: &Findings,
        lifted: &Lifted<'_>,
        folder: Folder<'_>,
    ) -> Self {
        let (mut images, mut pixels) = (BTreeMap::new(), 0);
        for (address, _) in wanted.pictures.iter().take(MAX_PICTURES) {
            let mut image = || {
                let source = self.definition(&label(address)).unwrap_or(address);
                let file = match source.get(..5) {
                    Some(start) if start.eq_ignore_ascii_case("data:") => lifted.bytes(source)?,
                    _ => folder(&path_in_folder(source)?)?,
                };
                pixels += Image::pixels_in(&file)?;
                if pixels > MAX_PIXELS {
                    return Err(too_many());
                }
                Image::read(&file)
            };
            images.insert(address.clone(), image());
            end_slice().await;
        }
        let sizes = images.values().flatten().map(Image::bytes);
        if let Some(share) = fair_share(sizes.collect()) {
            for image in images.values_mut() {
                if let Some(large) = image.as_ref().ok().filter(|it| it.bytes() > share) {
                    *image = large.shrunk_to(share);
                    end_slice().await;
                }
            }
        }
        Self {
            outline: self.outline.clone(),
            definitions: self.definitions.clone(),
            images,
            findings: Mutex::new(Some(Findings::default())),
        }
    }

    pub fn definition(&self, label: &str) -> Option<&str> {
        (self.definitions.get(&label.to_lowercase())).map(String::as_str)
    }

    /// Warns if there is none.
    pub fn image(&self, address: &str, line: usize, is_private: bool) -> Option<Image> {
        if let Some(findings) = &mut *self.findings() {
            let pictures = &mut findings.pictures;
            match pictures.iter().position(|it| it.0 == address) {
                Some(place) => pictures[place].1 |= !is_private,
                None if pictures.len() < MAX_PICTURES => {
                    pictures.push((address.to_owned(), !is_private));
                }
                None => {}
            }
        }
        let found = self.images.get(address).cloned();
        let warn = |cause| {
            let name = address.split(';').next().unwrap_or_default();
            let name: String = name
                .chars()
                .filter(|it| !it.is_control())
                .take(80)
                .collect();
            let warning = Message::new("notes-no-picture").with("name", name);
            self.warn(line, warning.with("cause", cause));
        };
        found.unwrap_or_else(|| Err(too_many())).map_err(warn).ok()
    }

    /// A definition of each picture that students see, which [`Self::with_pictures`] takes in place
    /// of the address that the text has. So nothing in the text need be rewritten.
    pub fn embedded(&self, findings: &Findings) -> String {
        let seen = findings.pictures.iter().filter(|it| it.1);
        let definition = |(address, _): &(String, bool)| {
            let image = self.images.get(address)?.as_ref().ok()?;
            Some(format!("[{}]: {}\n\n", label(address), image.address()))
        };
        seen.filter_map(definition).collect()
    }

    pub fn heeds_warnings(&self) -> bool {
        self.findings().is_some()
    }

    pub fn warn(&self, line: usize, cause: Message) {
        let warning = Problem::new(line, cause);
        if let Some(Findings { warnings, .. }) = &mut *self.findings()
            && warnings.len() < MOST_WARNINGS
            && !warnings.contains(&warning)
        {
            warnings.push(warning);
        }
    }

    pub fn check_letters(&self, text: &str, line: usize) {
        if let Some(warning) = about_missing(text.chars().filter(|it| letters::is_missing(*it))) {
            self.warn(line, warning);
        }
    }

    /// The lesson's own, which is plain text.
    pub fn check_title(&self, title: &str, line: usize) {
        self.check_letters(title, line);
        let has_formula = title.contains(['\\', '^']) && title.contains(['$', '(']);
        if has_formula || title.contains("</") {
            self.warn(line, Message::new("notes-plain-title"));
        }
    }

    /// Nothing more is noted, though a varying step is read again for each student.
    pub fn take_findings(&self) -> Findings {
        let mut findings = self.findings().take().unwrap_or_default();
        findings.warnings.sort_by_key(|it| it.line);
        findings
    }

    fn findings(&self) -> MutexGuard<'_, Option<Findings>> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn about_missing(characters: impl Iterator<Item = char>) -> Option<Message> {
    let characters: BTreeSet<_> = characters.collect();
    // The window cannot show them in the warning either.
    let named = |it: &char| format!("{it} (U+{:04X})", u32::from(*it));
    let named: Vec<_> = characters.iter().take(5).map(named).collect();
    (!named.is_empty()).then(|| Message::new("notes-letters").with("letters", named.join(", ")))
}

/// The text after the definitions that [`Materials::embedded`] has put at its start.
pub fn without_embedded(mut body: &str) -> &str {
    let is_in_address =
        |it: char| it.is_ascii_alphanumeric() || "/;,+=".contains(it) || it == ELLIPSIS;
    while let Some((line, rest)) = body.split_once("\n\n")
        && let Some((label, address)) = line.split_once("]: data:")
        && label
            .strip_prefix("[file-")
            .is_some_and(|it| u32::from_str_radix(it, 16).is_ok())
        && address.chars().all(is_in_address)
    {
        body = rest;
    }
    body
}

fn label(address: &str) -> String {
    format!("file-{:08x}", hash(address))
}

fn too_many() -> Message {
    Message::new("picture-too-many")
        .with("limit", MAX_PICTURES)
        .with("millions", (MAX_PIXELS / 1_000_000) as usize)
}

/// What the large ones must shrink to for all to fit, if they do not.
fn fair_share(mut sizes: Vec<usize>) -> Option<usize> {
    sizes.sort_unstable();
    let mut left = KEPT_BYTES;
    for (place, size) in sizes.iter().enumerate() {
        let share = left / (sizes.len() - place);
        if *size > share {
            return Some(share);
        }
        left -= size;
    }
    None
}

fn path_in_folder(address: &str) -> Result<PathBuf, Message> {
    if address.contains("://") && !address.starts_with("file:") || address.starts_with("//") {
        return Err(Message::new("picture-remote"));
    }
    // Such as GitHub's ?raw=true.
    let address = address.split(['?', '#']).next().unwrap_or_default();
    let address = percent_decode_str(address).decode_utf8_lossy();
    let names = || address.split(['/', '\\']);
    if address.starts_with(['/', '\\', '~'])
        || address.contains(':')
        || names().any(|it| it == "..")
    {
        return Err(Message::new("picture-outside"));
    }
    Ok(names().filter(|it| *it != ".").collect())
}
