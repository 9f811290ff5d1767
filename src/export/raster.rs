//! A picture as pixels.

use egui::{ColorImage, Rect};
use tiny_skia::{
    FillRule, FilterQuality, IntSize, Mask, Paint, Pixmap, PixmapPaint, Stroke, Transform,
};

use super::picture::{Body, Ink, MITER_LIMIT, Picture};
use crate::draw::PlacedImage;
use crate::text::Message;

pub(super) const MAX_SIDE: u32 = 16_384;

/// Room for A4 at 600 dots to the inch, which is 35 million.
pub(super) const MAX_PIXELS: u64 = 50_000_000;

pub(super) fn check_size([width, height]: [u32; 2]) -> Result<(), Message> {
    let sides_fit = [width, height].iter().all(|n| (1..=MAX_SIDE).contains(n));
    if sides_fit && u64::from(width) * u64::from(height) <= MAX_PIXELS {
        return Ok(());
    }
    Err(too_large([width, height]))
}

fn too_large([width, height]: [u32; 2]) -> Message {
    Message::new("export-too-large")
        .with("size", format!("{width} × {height}"))
        .with("side", MAX_SIDE as usize)
        .with("millions", (MAX_PIXELS / 1_000_000) as usize)
}

impl Picture {
    /// For a preview or the clipboard.
    ///
    /// # Errors
    /// If the size is beyond the limits.
    pub fn image(&self, pixels: [u32; 2]) -> Result<ColorImage, Message> {
        let pixmap = self.raster(pixels)?;
        let size = pixels.map(|side| side as usize);
        Ok(ColorImage::from_rgba_premultiplied(size, pixmap.data()))
    }

    pub(super) fn raster(&self, pixels: [u32; 2]) -> Result<Pixmap, Message> {
        check_size(pixels)?;
        let [width, height] = pixels;
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| too_large(pixels))?;
        let scale = Transform::from_scale(width as f32 / self.size.x, height as f32 / self.size.y);
        // A figure's clip comes back many times, between items that need none.
        let mut last_mask: Option<(Rect, Option<Mask>)> = None;

        for item in &self.items {
            let mask = item.clip.and_then(|clip| {
                last_mask.take_if(|(last, _)| *last != clip);
                let (_, mask) = last_mask.get_or_insert_with(|| (clip, mask(clip, pixels, scale)));
                mask.as_ref()
            });
            let mut paint = Paint::default();
            let [r, g, b, a] = item.color.to_srgba_unmultiplied();
            paint.set_color_rgba8(r, g, b, a);
            let mut fill =
                |path: &_| pixmap.fill_path(path, &paint, FillRule::Winding, scale, mask);
            match item.body {
                Body::Text(ref text) => text.outlines().for_each(|word| fill(&word)),
                Body::Image(ref image) => _ = draw_image(&mut pixmap, image, scale, mask),
                Body::Path(ref path, Ink::Fill) => fill(path),
                Body::Path(ref path, Ink::Stroke { width }) => {
                    let stroke = Stroke {
                        width,
                        miter_limit: MITER_LIMIT,
                        ..Stroke::default()
                    };
                    pixmap.stroke_path(path, &paint, &stroke, scale, mask);
                }
            }
        }
        Ok(pixmap)
    }
}

fn draw_image(
    onto: &mut Pixmap,
    placed: &PlacedImage,
    scale: Transform,
    mask: Option<&Mask>,
) -> Option<()> {
    let (rect, side) = (placed.rect, placed.rect.size().max_elem() * scale.sx);
    let pixels = placed.image.pixels((side.ceil() as usize).max(1));
    let [width, height] = pixels.size.map(|it| it as u32);
    let rgba = (pixels.rgb.chunks_exact(3)).flat_map(|it| [it[0], it[1], it[2], u8::MAX]);
    let image = Pixmap::from_vec(rgba.collect(), IntSize::from_wh(width, height)?)?;
    let place = Transform::from_scale(rect.width() / width as f32, rect.height() / height as f32);
    let place = place
        .post_translate(rect.left(), rect.top())
        .post_concat(scale);
    let paint = PixmapPaint {
        quality: FilterQuality::Bilinear,
        ..PixmapPaint::default()
    };
    onto.draw_pixmap(0, 0, image.as_ref(), &paint, place, mask);
    Some(())
}

fn mask(clip: Rect, [width, height]: [u32; 2], scale: Transform) -> Option<Mask> {
    let mut mask = Mask::new(width, height)?;
    let pixel = |points: f32, scale: f32, side: u32| ((points * scale).round() as u32).min(side);
    let [left, right] = [clip.left(), clip.right()].map(|x| pixel(x, scale.sx, width) as usize);
    let [top, bottom] = [clip.top(), clip.bottom()].map(|y| pixel(y, scale.sy, height) as usize);
    let rows = mask.data_mut().chunks_exact_mut(width as usize);
    for row in rows.take(bottom).skip(top) {
        row[left..right].fill(u8::MAX);
    }
    Some(mask)
}
