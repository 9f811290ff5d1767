//! A teacher's picture: a PNG or a JPEG that is sound, upright, and small enough to travel.

mod formats;
mod pixels;

pub use pixels::Pixels;

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::text::Message;
use formats::Kind;

pub const PICTURE_EXTENSIONS: &[&str] = &["png", "jpg", "jpeg"];

/// What is taken in, with room for a phone's largest photo. Both are checked before decoding.
const MAX_FILE_BYTES: usize = 25_000_000;
const MAX_PIXELS: u64 = 52_000_000;
/// What is kept. It is 240 dots to the inch across a page.
const LONGEST_SIDE: usize = 1600;
/// One photo then fits in a link.
const KEPT_BYTES: usize = 280_000;
const JPEG_QUALITIES: [u8; 2] = [85, 70];
/// A lesson is read again at each change, and its pictures need not be.
const MOST_REMEMBERED: usize = 64;

#[derive(Clone, PartialEq)]
pub struct Image {
    /// Tells it from other images.
    pub key: u64,
    pub size: [usize; 2],
    kind: Kind,
    file: Arc<[u8]>,
}

/// A picture file as an address to write in a lesson. A large one is scaled down.
///
/// # Errors
/// If it is no PNG or JPEG, or is damaged or beyond the limits.
pub fn embed_picture(file: &[u8]) -> Result<String, Message> {
    Ok(Image::read(file)?.address())
}

impl Image {
    /// The work of reading the file, known from its header.
    pub(super) fn pixels_in(file: &[u8]) -> Result<u64, Message> {
        if file.len() > MAX_FILE_BYTES {
            return Err(too_many_bytes());
        }
        let [width, height] = Kind::of(file)?.size(file).ok_or_else(damaged)?;
        match width as u64 * height as u64 {
            0 => Err(damaged()),
            1..=MAX_PIXELS => Ok(width as u64 * height as u64),
            _ => Err(Message::new("picture-too-many-pixels")
                .with("size", format!("{width} × {height}"))
                .with("millions", (MAX_PIXELS / 1_000_000) as usize)),
        }
    }

    pub(super) fn read(file: &[u8]) -> Result<Self, Message> {
        Self::within(file, KEPT_BYTES)
    }

    /// No longer than that.
    pub(super) fn shrunk_to(&self, bytes: usize) -> Result<Self, Message> {
        Self::within(&self.file, bytes)
    }

    fn within(file: &[u8], bytes: usize) -> Result<Self, Message> {
        static REMEMBERED: Mutex<VecDeque<((u64, usize), Image)>> = Mutex::new(VecDeque::new());
        let remembered = || REMEMBERED.lock().unwrap_or_else(PoisonError::into_inner);

        Self::pixels_in(file)?;
        let asked = (key_of(file), bytes);
        if let Some((_, image)) = remembered().iter().find(|it| it.0 == asked) {
            return Ok(image.clone());
        }
        let kind = Kind::of(file)?;
        let pixels = kind.decode(file).ok_or_else(damaged)?;
        let fits = file.len() <= bytes && pixels.longest_side() <= LONGEST_SIDE;
        let image = if fits && kind.is_plain(file) {
            Self::new(kind, pixels.size, file)
        } else {
            let pixels = pixels.at_most(LONGEST_SIDE).turned(kind.orientation(file));
            Self::encoded(kind, pixels, bytes).ok_or_else(damaged)?
        };
        let mut remembered = remembered();
        remembered.push_front((asked, image.clone()));
        remembered.truncate(MOST_REMEMBERED);
        Ok(image)
    }

    /// A drawing stays a PNG if that fits, since JPEG smudges its lines.
    fn encoded(kind: Kind, mut pixels: Pixels, bytes: usize) -> Option<Self> {
        let fits = |file: &Vec<u8>| file.len() <= bytes;
        let lossless = (kind == Kind::Png).then(|| formats::png(&pixels));
        if let Some(file) = lossless.flatten().filter(fits) {
            return Some(Self::new(Kind::Png, pixels.size, &file));
        }
        loop {
            let mut files = (JPEG_QUALITIES.iter()).filter_map(|it| formats::jpeg(&pixels, *it));
            if let Some(file) = files.find(fits) {
                return Some(Self::new(Kind::Jpeg, pixels.size, &file));
            }
            let side = Some(pixels.longest_side() * 3 / 4).filter(|it| *it > 0)?;
            pixels = pixels.at_most(side);
        }
    }

    fn new(kind: Kind, size: [usize; 2], file: &[u8]) -> Self {
        Self {
            key: key_of(file),
            size,
            kind,
            file: file.into(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.file.len()
    }

    /// The file, if it is a JPEG. That is then in colour.
    pub fn as_jpeg(&self) -> Option<&[u8]> {
        (self.kind == Kind::Jpeg).then_some(&self.file)
    }

    /// With no side longer than that.
    pub fn pixels(&self, longest_side: usize) -> Pixels {
        let pixels = self.kind.decode(&self.file);
        // It has been decoded before, or was written here.
        pixels.unwrap_or_else(Pixels::blank).at_most(longest_side)
    }

    pub fn address(&self) -> String {
        let (kind, file) = (self.kind.name(), STANDARD.encode(&self.file));
        format!("data:image/{kind};base64,{file}")
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} {:?} {:x}", self.kind, self.size, self.key)
    }
}

fn key_of(file: &[u8]) -> u64 {
    (file.len() as u64) << 32 | u64::from(crc32fast::hash(file))
}

fn too_many_bytes() -> Message {
    Message::new("picture-too-many-bytes").with("megabytes", MAX_FILE_BYTES / 1_000_000)
}

pub(super) fn damaged() -> Message {
    Message::new("picture-damaged")
}
