//! SVG, with the setup in its metadata.

mod text;

use std::fmt::{self, Display, Formatter, Write};

use egui::Color32;
use tiny_skia::{Path, PathSegment, Point};

use self::text::Fonts;
use super::{
    Metadata, Picture,
    embedded::SCREEN_DPI,
    picture::{Body, Ink, Item, MITER_LIMIT},
};
use crate::{document::decode_any_size, draw::PlacedImage, text::Message};

const NAMESPACE: &str = "urn:mathslate:setup";

impl Picture {
    /// With its text as outlines, which look the same in every program.
    pub fn svg(&self, pixels: [u32; 2], metadata: &Metadata) -> String {
        fmt::from_fn(|f| self.write_svg(f, pixels, metadata, None)).to_string()
    }

    pub fn editable_svg(&self, pixels: [u32; 2], metadata: &Metadata) -> String {
        let fonts = Fonts::of(self.texts());
        fmt::from_fn(|f| self.write_svg(f, pixels, metadata, Some(&fonts))).to_string()
    }

    fn write_svg(
        &self,
        f: &mut Formatter,
        pixels: [u32; 2],
        metadata: &Metadata,
        fonts: Option<&Fonts>,
    ) -> fmt::Result {
        let Metadata {
            title,
            description,
            lang,
            setup,
            dpi,
        } = metadata;
        let [width, height] = pixels.map(|side| match *dpi {
            SCREEN_DPI => side.to_string(),
            dpi => format!("{}mm", short((f64::from(side) / dpi * 25.4) as f32)),
        });
        let size = self.size;
        writeln!(f, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {} {}" role="img" xml:lang="{}" stroke-miterlimit="{MITER_LIMIT}">"#,
            short(size.x),
            short(size.y),
            lang.code(),
        )?;
        writeln!(f, "<title>{}</title>", escaped(title))?;
        writeln!(f, "<desc>{}</desc>", escaped(description))?;
        if let Some(setup) = setup {
            let setup = escaped(setup);
            writeln!(
                f,
                r#"<metadata><setup xmlns="{NAMESPACE}">{setup}</setup></metadata>"#
            )?;
        }

        if let Some(fonts) = fonts {
            fonts.write_style(f)?;
        }
        let write_items = |f: &mut Formatter, items: &[Item]| match fonts {
            Some(fonts) => (items.chunk_by(Item::shares_paragraph_with))
                .try_for_each(|paragraph| fonts.write(f, paragraph)),
            None => items.iter().try_for_each(|item| write_outlines(f, item)),
        };
        let mut clips = Vec::new();
        for (clip, items) in self.runs() {
            let Some(clip) = clip else {
                write_items(f, items)?;
                continue;
            };
            // Named after its rectangle, so that figures pasted into one web page cannot clash.
            let [x, y, w, h] = [clip.left(), clip.top(), clip.width(), clip.height()].map(short);
            let id = format!("clip-{x}-{y}-{w}-{h}");
            if !clips.contains(&id) {
                let rect = format!(r#"<rect x="{x}" y="{y}" width="{w}" height="{h}"/>"#);
                writeln!(f, r#"<clipPath id="{id}">{rect}</clipPath>"#)?;
                clips.push(id.clone());
            }
            writeln!(f, r#"<g clip-path="url(#{id})">"#)?;
            write_items(f, items)?;
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg>")
    }
}

fn write_outlines(f: &mut Formatter, item: &Item) -> fmt::Result {
    match &item.body {
        Body::Path(path, ink) => write_path(f, path, *ink, item.color),
        Body::Image(image) => write_image(f, image),
        Body::Text(text) => {
            (text.outlines()).try_for_each(|word| write_path(f, &word, Ink::Fill, item.color))
        }
    }
}

fn write_image(f: &mut Formatter, placed: &PlacedImage) -> fmt::Result {
    let (rect, address) = (placed.rect, placed.image.address());
    let [x, y, w, h] = [rect.left(), rect.top(), rect.width(), rect.height()].map(short);
    write!(
        f,
        r#"<image x="{x}" y="{y}" width="{w}" height="{h}" href="{address}">"#
    )?;
    writeln!(f, "<title>{}</title></image>", escaped(&placed.description))
}

fn write_path(f: &mut Formatter, path: &Path, ink: Ink, color: Color32) -> fmt::Result {
    f.write_str("<path")?;
    match ink {
        Ink::Fill => write_paint(f, "fill", color)?,
        Ink::Stroke { width } => {
            write!(f, r#" fill="none" stroke-width="{}""#, short(width))?;
            write_paint(f, "stroke", color)?;
        }
    }
    f.write_str(r#" d=""#)?;
    write_segments(f, path)?;
    f.write_str("\"/>\n")
}

fn write_paint(f: &mut Formatter, paint: &str, color: Color32) -> fmt::Result {
    let [r, g, b, a] = color.to_srgba_unmultiplied();
    write!(f, r##" {paint}="#{r:02x}{g:02x}{b:02x}""##)?;
    if a < u8::MAX {
        write!(f, r#" {paint}-opacity="{:.3}""#, f32::from(a) / 255.0)?;
    }
    Ok(())
}

fn write_segments(f: &mut Formatter, path: &Path) -> fmt::Result {
    let mut command = |letter: char, points: &[Point]| {
        f.write_char(letter)?;
        for (i, point) in points.iter().enumerate() {
            let gap = if i == 0 { "" } else { " " };
            write!(f, "{gap}{} {}", short(point.x), short(point.y))?;
        }
        Ok(())
    };
    path.segments().try_for_each(|segment| match segment {
        PathSegment::MoveTo(a) => command('M', &[a]),
        PathSegment::LineTo(a) => command('L', &[a]),
        PathSegment::QuadTo(a, b) => command('Q', &[a, b]),
        PathSegment::CubicTo(a, b, c) => command('C', &[a, b, c]),
        PathSegment::Close => command('Z', &[]),
    })
}

/// A length to the nearest hundredth.
fn short(length: f32) -> f64 {
    (f64::from(length) * 100.0).round() / 100.0
}

/// Text that stays text in XML.
fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|c| match c {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '\n' | '\t' => f.write_char(c),
            // XML has no way to write these.
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => Ok(()),
            _ => f.write_char(c),
        })
    })
}

/// The text of the file, if it is an SVG.
pub(super) fn source(bytes: &[u8]) -> Option<String> {
    let text = decode_any_size(bytes).ok()?;
    let start = text.trim_start();
    let is_markup =
        start.starts_with("<?xml") || start.starts_with("<svg") || start.starts_with("<!");
    (is_markup && start.contains("<svg")).then(|| start.to_owned())
}

pub(super) fn read_setup(source: &str) -> Result<Option<String>, Message> {
    // Only the one element is parsed: the rest may be vast, or nested deeply enough to overflow.
    let Some(element) = setup_element(source) else {
        return Ok(None);
    };
    let wrapped = format!("<setup>{element}</setup>");
    let document = roxmltree::Document::parse(&wrapped)
        .map_err(|error| Message::new("export-damaged").with("cause", error.to_string()))?;
    Ok(document.root_element().text().map(str::to_owned))
}

/// The escaped text of the setup element. Editors may give its name a prefix.
fn setup_element(source: &str) -> Option<&str> {
    if !source.contains(NAMESPACE) {
        return None;
    }
    source.split('<').find_map(|tag| {
        let (head, text) = tag.split_once('>')?;
        let name = head.split_whitespace().next()?;
        (!name.starts_with('/') && name.rsplit(':').next() == Some("setup")).then_some(text)
    })
}
