//! A looping GIF. Each frame holds only what changed, in a palette that keeps flat colours exact.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::{Picture, failed, raster::check_size};
use crate::text::Message;

/// The palette's first entry lets the frame before show through.
const UNCHANGED: u8 = 0;
const PALETTE_SIZE: usize = 255;

type Rgb = [u8; 3];

pub struct Gif {
    encoder: Encoder<Vec<u8>>,
    pixels: [u32; 2],
    shown: Option<Pixmap>,
}

impl Gif {
    /// # Errors
    /// If the size is beyond the limits.
    pub fn new(pixels: [u32; 2]) -> Result<Self, Message> {
        check_size(pixels)?;
        let [width, height] = pixels.map(|side| side as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failed)?;
        Ok(Self {
            encoder,
            pixels,
            shown: None,
        })
    }

    /// Shows an opaque picture for some hundredths of a second.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn add(&mut self, picture: &Picture, centiseconds: u16) -> Result<(), Message> {
        let pixmap = picture.raster(self.pixels)?;
        let width = self.pixels[0] as usize;
        let changes = changes(&pixmap, self.shown.as_ref());
        let columns = changes.iter().map(|(at, _)| at % width);
        let (left, right) = (columns.clone().min(), columns.max());
        let (left, right) = (left.unwrap_or(0), right.unwrap_or(0));
        let [top, bottom] = [changes.first(), changes.last()].map(|c| c.map_or(0, |c| c.0 / width));

        let runs = || changes.chunk_by(|a, b| a.1 == b.1);
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        for run in runs() {
            *counts.entry(run[0].1).or_default() += run.len();
        }
        let palette = choose_palette(&counts);
        let entries: HashMap<Rgb, u8> = counts.keys().map(|&c| (c, entry(c, &palette))).collect();

        let frame_width = right - left + 1;
        let mut buffer = vec![UNCHANGED; frame_width * (bottom - top + 1)];
        for run in runs() {
            let entry = entries[&run[0].1];
            for (at, _) in run {
                buffer[(at / width - top) * frame_width + at % width - left] = entry;
            }
        }
        let frame = Frame {
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            left: left as u16,
            top: top as u16,
            width: frame_width as u16,
            height: (bottom - top + 1) as u16,
            palette: Some([&[0; 3], palette.as_flattened()].concat()),
            buffer: buffer.into(),
            ..Frame::default()
        };
        self.shown = Some(pixmap);
        self.encoder.write_frame(&frame).map_err(failed)
    }

    /// # Errors
    /// If the encoder fails.
    pub fn finish(self) -> Result<Vec<u8>, Message> {
        self.encoder.into_inner().map_err(failed)
    }
}

/// The index and new colour of each pixel that differs, in reading order.
fn changes(new: &Pixmap, old: Option<&Pixmap>) -> Vec<(usize, Rgb)> {
    let width = new.width() as usize;
    let mut changes = Vec::new();
    for (y, row) in new.data().chunks_exact(4 * width).enumerate() {
        let old_row = old.map(|old| &old.data()[4 * width * y..][..4 * width]);
        if old_row == Some(row) {
            continue;
        }
        for (x, pixel) in row.chunks_exact(4).enumerate() {
            if old_row.is_none_or(|old| &old[4 * x..][..4] != pixel) {
                changes.push((y * width + x, [pixel[0], pixel[1], pixel[2]]));
            }
        }
    }
    changes
}

/// The commonest colours, but spread out, so that a small mark in a rare colour is not lost among
/// the shades at the edges of large ones.
fn choose_palette(counts: &HashMap<Rgb, usize>) -> Vec<Rgb> {
    /// So many pixels of one colour are an area, not an edge.
    const FLAT: usize = 400;
    let mut colors: Vec<(Rgb, usize)> = counts.iter().map(|(&c, &n)| (c, n)).collect();
    colors.sort_unstable_by_key(|&(color, count)| (std::cmp::Reverse(count), color));
    if colors.len() <= PALETTE_SIZE {
        return colors.into_iter().map(|(color, _)| color).collect();
    }
    let flat = colors.iter().take(PALETTE_SIZE / 4).filter(|c| c.1 >= FLAT);
    let mut palette: Vec<Rgb> = flat.map(|c| c.0).collect();
    for spacing in [48, 24, 12, 6] {
        for &(color, _) in &colors {
            let is_new = || {
                palette
                    .iter()
                    .all(|&p| distance(p, color) > spacing * spacing)
            };
            if palette.len() < PALETTE_SIZE && is_new() {
                palette.push(color);
            }
        }
    }
    palette
}

fn entry(color: Rgb, palette: &[Rgb]) -> u8 {
    let nearest = (0..palette.len()).min_by_key(|&i| distance(palette[i], color));
    nearest.map_or(UNCHANGED, |i| i as u8 + 1)
}

/// Squared.
fn distance(a: Rgb, b: Rgb) -> u32 {
    (0..3).map(|i| u32::from(a[i].abs_diff(b[i])).pow(2)).sum()
}
