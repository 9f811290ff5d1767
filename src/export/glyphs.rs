//! Text as outlines, so that no format needs an installed font.

use std::collections::HashMap;

use egui::{
    Color32, FontData, FontDefinitions, FontFamily, Pos2, TextFormat,
    epaint::{TextShape, text::PlacedRow},
};
use skrifa::{
    FontRef, GlyphId, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder, Transform};

use super::mesh;

/// How far egui leans italic text, for each unit of height.
const SLANT: f32 = 0.25;

/// Outlines already read from the fonts: one em high, y down, the origin on the baseline.
#[derive(Default)]
pub(super) struct Glyphs(HashMap<(FontFamily, char), Option<Path>>);

impl Glyphs {
    /// All that the text paints, back to front, relative to its galley.
    pub fn outlines(&mut self, text: &TextShape, fonts: &FontDefinitions) -> Vec<(Path, Color32)> {
        let job = &text.galley.job;
        // A row has one glyph for each character, which is the only way back to its format.
        let mut formats = job.sections.iter().flat_map(|section| {
            let range = usize::from(section.byte_range.start)..usize::from(section.byte_range.end);
            job.text[range].chars().map(|_| &section.format)
        });

        let mut outlines = Vec::new();
        for row in &text.galley.rows {
            let visuals = &row.visuals;
            let glyph_indices = visuals.glyph_vertex_range.len() / 4 * 6;
            let (backgrounds, rest) = visuals.mesh.indices.split_at(visuals.glyph_index_start);
            let underlines = rest.get(glyph_indices..).unwrap_or_default();
            let decorations = |indices| {
                let galley_from_row = Transform::from_translate(row.pos.x, row.pos.y);
                mesh::outlines(&visuals.mesh.vertices, indices)
                    .into_iter()
                    .filter_map(move |(path, color)| {
                        Some((path.transform(galley_from_row)?, color))
                    })
            };

            let glyphs: Vec<_> = origins(row, text.galley.pixels_per_point)
                .zip(&mut formats)
                .collect();
            if row.ends_with_newline {
                formats.next();
            }

            outlines.extend(decorations(backgrounds));
            for run in glyphs.chunk_by(|a, b| std::ptr::eq(a.1, b.1)) {
                let format = run[0].1;
                let color = text.override_text_color.unwrap_or(format.color);
                let path = self.run(run.iter().map(|glyph| glyph.0), format, fonts);
                outlines.extend(path.map(|path| (path, color)));
            }
            outlines.extend(decorations(underlines));
        }
        outlines
    }

    fn run(
        &mut self,
        glyphs: impl Iterator<Item = (char, Pos2)>,
        format: &TextFormat,
        fonts: &FontDefinitions,
    ) -> Option<Path> {
        let (family, size) = (&format.font_id.family, format.font_id.size);
        let lean = if format.italics { -SLANT * size } else { 0.0 };
        let mut run = PathBuilder::new();
        for (character, origin) in glyphs.filter(|glyph| !glyph.0.is_whitespace()) {
            let outline = self
                .0
                .entry((family.clone(), character))
                .or_insert_with(|| look_up(character, family, fonts));
            let place = Transform::from_row(size, 0.0, lean, size, origin.x, origin.y);
            if let Some(glyph) = outline.clone().and_then(|path| path.transform(place)) {
                run.push_path(&glyph);
            }
        }
        run.finish()
    }
}

/// egui snaps each glyph to a pixel, which looks uneven when enlarged. The advances are exact.
fn origins(row: &PlacedRow, pixels_per_point: f32) -> impl Iterator<Item = (char, Pos2)> {
    let mut pen = f32::INFINITY;
    row.glyphs.iter().map(move |glyph| {
        if (pen - glyph.pos.x).abs() > 1.0 / pixels_per_point {
            pen = glyph.pos.x;
        }
        let origin = row.pos + egui::vec2(pen, glyph.pos.y);
        pen += glyph.advance_width;
        (glyph.chr, origin)
    })
}

/// From the family's first font that has the character, or else the box for a missing glyph.
fn look_up(character: char, family: &FontFamily, fonts: &FontDefinitions) -> Option<Path> {
    let faces = fonts.families.get(family)?.iter().filter_map(|name| {
        let data = fonts.font_data.get(name)?;
        Some((data, FontRef::from_index(data.bytes(), data.index).ok()?))
    });
    let (data, font, id) = faces
        .clone()
        .find_map(|(data, font)| font.charmap().map(character).map(|id| (data, font, id)))
        .or_else(|| {
            faces
                .map(|(data, font)| (data, font, GlyphId::NOTDEF))
                .next()
        })?;
    outline(data, &font, id)
}

fn outline(data: &FontData, font: &FontRef, id: GlyphId) -> Option<Path> {
    let unscaled = (Size::unscaled(), LocationRef::default());
    let mut pen = Pen(PathBuilder::new());
    font.outline_glyphs()
        .get(id)?
        .draw(unscaled, &mut pen)
        .ok()?;
    let units_per_em = font.metrics(unscaled.0, unscaled.1).units_per_em;
    let scale = data.tweak.scale / f32::from(units_per_em);
    let drop = data.tweak.scale * data.tweak.y_offset_factor;
    let em_from_font = Transform::from_scale(scale, -scale).post_translate(0.0, drop);
    pen.0.finish()?.transform(em_from_font)
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, cy0, cx1, cy1, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
