//! One page of vector PDF.

use std::collections::BTreeSet;

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::{
    Metadata, Picture,
    picture::{Ink, MITER_LIMIT},
};

const POINTS_PER_INCH: f64 = 72.0;
const COMPRESSION_LEVEL: u8 = 6;

impl Picture {
    /// The page is as large as `pixels` would be on paper.
    pub fn pdf(&self, pixels: [u32; 2], metadata: &Metadata) -> Vec<u8> {
        let [catalog, pages, page_id, contents, info] = [1, 2, 3, 4, 5].map(Ref::new);
        let [width, height] =
            pixels.map(|side| (f64::from(side) / metadata.dpi * POINTS_PER_INCH) as f32);

        let mut pdf = Pdf::new();
        // LaTeX warns about included files newer than its own default.
        pdf.set_version(1, 4);
        pdf.catalog(catalog).pages(pages);
        pdf.pages(pages).kids([page_id]).count(1);
        pdf.document_info(info)
            .title(TextStr(&metadata.title))
            .subject(TextStr(&metadata.description))
            .creator(TextStr("Mathslate"));

        let mut page = pdf.page(page_id);
        page.parent(pages)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(contents);
        let mut resources = page.resources();
        let mut states = resources.ext_g_states();
        let alphas: BTreeSet<u8> = self.items.iter().map(|item| item.color.a()).collect();
        for alpha in alphas {
            let opacity = f32::from(alpha) / 255.0;
            states
                .insert(Name(state_name(alpha).as_bytes()))
                .start::<pdf_writer::writers::ExtGraphicsState>()
                .stroking_alpha(opacity)
                .non_stroking_alpha(opacity);
        }
        states.finish();
        resources.finish();
        page.finish();

        let drawing = self.content(width, height).finish();
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&drawing, COMPRESSION_LEVEL);
        pdf.stream(contents, &compressed)
            .filter(Filter::FlateDecode);
        pdf.finish()
    }

    fn content(&self, width: f32, height: f32) -> Content {
        let mut content = Content::new();
        let (sx, sy) = (width / self.size.x, height / self.size.y);
        content.transform([sx, 0.0, 0.0, -sy, 0.0, height]);
        content.set_miter_limit(MITER_LIMIT);
        for (clip, items) in self.runs() {
            content.save_state();
            if let Some(clip) = clip {
                content.rect(clip.left(), clip.top(), clip.width(), clip.height());
                content.clip_nonzero().end_path();
            }
            let mut alpha_in_force = u8::MAX;
            for item in items {
                let [r, g, b, alpha] = item.color.to_srgba_unmultiplied();
                let [r, g, b] = [r, g, b].map(|channel| f32::from(channel) / 255.0);
                if std::mem::replace(&mut alpha_in_force, alpha) != alpha {
                    content.set_parameters(Name(state_name(alpha).as_bytes()));
                }
                match item.ink {
                    Ink::Fill => trace(content.set_fill_rgb(r, g, b), &item.path).fill_nonzero(),
                    Ink::Stroke { width } => {
                        content.set_stroke_rgb(r, g, b).set_line_width(width);
                        trace(&mut content, &item.path).stroke()
                    }
                };
            }
            content.restore_state();
        }
        content
    }
}

fn state_name(alpha: u8) -> String {
    format!("A{alpha}")
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    let short = |length: f32| (length * 100.0).round() / 100.0;
    let mut pen = Point::zero();
    for segment in path.segments() {
        let [a, b, end] = match segment {
            PathSegment::MoveTo(to) => {
                content.move_to(short(to.x), short(to.y));
                pen = to;
                continue;
            }
            PathSegment::LineTo(to) => {
                content.line_to(short(to.x), short(to.y));
                pen = to;
                continue;
            }
            PathSegment::Close => {
                content.close_path();
                continue;
            }
            // PDF has only cubics.
            PathSegment::QuadTo(control, end) => {
                let toward_control = |p: Point| {
                    Point::from_xy((p.x + 2.0 * control.x) / 3.0, (p.y + 2.0 * control.y) / 3.0)
                };
                [toward_control(pen), toward_control(end), end]
            }
            PathSegment::CubicTo(a, b, end) => [a, b, end],
        };
        let [x1, y1, x2, y2, x3, y3] = [a.x, a.y, b.x, b.y, end.x, end.y].map(short);
        content.cubic_to(x1, y1, x2, y2, x3, y3);
        pen = end;
    }
    content
}
