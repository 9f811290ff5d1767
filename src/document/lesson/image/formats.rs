//! Reading and writing PNG and JPEG.

use std::io::Cursor;

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;

use super::Pixels;
use crate::text::Message;

/// A row or a column of more is no picture, and would cost far more than its pixels.
const MAX_SIDE: usize = 16_384;

/// Markers of a JPEG's segments.
const EXIF: u8 = 0xe1;
const SCAN: u8 = 0xda;
const END: [u8; 2] = [0xff, 0xd9];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Png,
    Jpeg,
}

impl Kind {
    pub fn of(file: &[u8]) -> Result<Self, Message> {
        match file {
            [0x89, b'P', b'N', b'G', ..] => Ok(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Ok(Self::Jpeg),
            _ => Err(Message::new("picture-unknown-format")),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpeg => "jpeg",
        }
    }

    /// From the header alone.
    pub fn size(self, file: &[u8]) -> Option<[usize; 2]> {
        match self {
            Self::Png => {
                let mut decoder = png::Decoder::new(Cursor::new(file));
                let info = decoder.read_header_info().ok()?;
                Some([info.width as usize, info.height as usize])
            }
            Self::Jpeg => jpeg_header(file)?.dimensions().map(Into::into),
        }
    }

    pub fn decode(self, file: &[u8]) -> Option<Pixels> {
        let size = (self.size(file)).filter(|it| it[0].max(it[1]) <= MAX_SIDE)?;
        let samples = match self {
            Self::Png => {
                let mut decoder = png::Decoder::new(Cursor::new(file));
                decoder.set_transformations(png::Transformations::normalize_to_color8());
                decoder.set_ignore_text_chunk(true);
                decoder.set_ignore_iccp_chunk(true);
                let mut reader = decoder.read_info().ok()?;
                let mut samples = vec![0; reader.output_buffer_size()?];
                reader.next_frame(&mut samples).ok()?;
                samples
            }
            Self::Jpeg => {
                // The decoder would fill the rest of a file that is cut off with grey.
                let (_, scans) = segments(file).find(|it| it.0 == SCAN)?;
                scans.windows(2).rposition(|it| it == END)?;
                jpeg_header(file)?.decode().ok()?
            }
        };
        Pixels::from_samples(size, samples)
    }

    /// Whether the file can be passed on as it is. Exif may say where a photo was taken.
    pub fn is_plain(self, file: &[u8]) -> bool {
        match self {
            Self::Png => !file.windows(4).any(|it| it == b"eXIf"),
            Self::Jpeg => {
                let colours = jpeg_header(file).and_then(|it| it.input_colorspace());
                colours == Some(ColorSpace::YCbCr) && segments(file).all(|it| it.0 != EXIF)
            }
        }
    }

    /// How the camera was held, as Exif numbers it.
    pub fn orientation(self, file: &[u8]) -> u16 {
        let mut found = segments(file).filter(|it| self == Self::Jpeg && it.0 == EXIF);
        let exif = found.find_map(|it| it.1.strip_prefix(b"Exif\0\0"));
        exif.and_then(orientation).unwrap_or(1)
    }
}

fn jpeg_header(file: &[u8]) -> Option<JpegDecoder<ZCursor<&[u8]>>> {
    let mut decoder = JpegDecoder::new(ZCursor::new(file));
    let any_size = decoder.options().set_max_width(u16::MAX.into());
    decoder.set_options(any_size.set_max_height(u16::MAX.into()));
    decoder.decode_headers().ok()?;
    Some(decoder)
}

/// Each marker of a JPEG with its contents. Those of the first scan are the rest of the file.
fn segments(file: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut rest = file.get(2..).unwrap_or_default();
    std::iter::from_fn(move || {
        let is_marker = |it: &[u8]| it[0] == 0xff && !matches!(it[1], 0 | 0xff);
        let start = rest.windows(2).position(is_marker)?;
        let ([_, marker, high, low], after) = rest[start..].split_first_chunk()?;
        let length = match *marker {
            SCAN => after.len(),
            _ => usize::from(u16::from_be_bytes([*high, *low])).checked_sub(2)?,
        };
        let contents;
        (contents, rest) = after.split_at_checked(length)?;
        Some((*marker, contents))
    })
}

fn orientation(exif: &[u8]) -> Option<u16> {
    const TAG: usize = 0x112;
    const ENTRY_BYTES: usize = 12;
    let number = |at: usize, length: usize| {
        let mut bytes = exif.get(at..)?.get(..length)?.to_vec();
        if exif.starts_with(b"II") {
            bytes.reverse();
        }
        Some((bytes.iter()).fold(0, |number, it| number << 8 | usize::from(*it)))
    };
    let table = number(4, 4)?;
    let mut entries = (0..number(table, 2)?).map(|it| table + 2 + ENTRY_BYTES * it);
    let entry = entries.find(|it| number(*it, 2) == Some(TAG))?;
    number(entry + 8, 2)?.try_into().ok()
}

pub fn png(pixels: &Pixels) -> Option<Vec<u8>> {
    let (mut file, [width, height]) = (Vec::new(), pixels.size.map(|it| it as u32));
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&pixels.rgb).ok()?;
    writer.finish().ok()?;
    Some(file)
}

pub fn jpeg(pixels: &Pixels, quality: u8) -> Option<Vec<u8>> {
    let (mut file, [width, height]) = (Vec::new(), pixels.size.map(|it| it as u16));
    let encoder = jpeg_encoder::Encoder::new(&mut file, quality);
    let rgb = Rgb(pixels, [width, height]);
    encoder.encode_image(rgb).ok()?;
    Some(file)
}

/// The encoder's own way in would bring a copy of it for each of nine layouts of pixels.
struct Rgb<'a>(&'a Pixels, [u16; 2]);

impl jpeg_encoder::ImageBuffer for Rgb<'_> {
    fn get_jpeg_color_type(&self) -> jpeg_encoder::JpegColorType {
        jpeg_encoder::JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.1[0]
    }

    fn height(&self) -> u16 {
        self.1[1]
    }

    fn fill_buffers(&self, y: u16, buffers: &mut [Vec<u8>; 4]) {
        let length = 3 * self.0.size[0];
        for &[r, g, b] in self.0.rgb[usize::from(y) * length..][..length]
            .as_chunks()
            .0
        {
            let (luma, blue, red) = jpeg_encoder::rgb_to_ycbcr(r, g, b);
            buffers[0].push(luma);
            buffers[1].push(blue);
            buffers[2].push(red);
        }
    }
}
