//! Tagged PDF with real text, written a page at a time.

mod content;
mod fonts;

use std::collections::BTreeSet;

use egui::Vec2;
use pdf_writer::writers::{ExtGraphicsState, StructTreeRoot};
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Stream, TextStr, types::StructRole};

use self::content::{Part, Resources, alpha_name, font_name};
use super::{Illustration, Metadata, Picture};
use crate::document::lesson::Image;
use crate::text::Lang;

const POINTS_PER_INCH: f64 = 72.0;
/// Pages come by the hundred, so speed counts for more than the last few bytes.
const COMPRESSION_LEVEL: u8 = 3;

const CATALOG: Ref = Ref::new(1);
const INFO: Ref = Ref::new(2);
const PAGES: Ref = Ref::new(3);
const RESOURCES: Ref = Ref::new(4);
const TAGS: Ref = Ref::new(5);
/// The tag that holds all others.
const DOCUMENT: Ref = Ref::new(6);

/// A document in the making. Each page is written as it comes, and the fonts once, at the end.
pub struct Pdf {
    objects: Objects,
    resources: Resources,
    /// Each with the list of the tags of its marked stretches.
    pages: Vec<(Ref, Ref)>,
    /// In reading order.
    tags: Vec<Ref>,
}

struct Objects {
    file: pdf_writer::Pdf,
    next: Ref,
}

impl Objects {
    fn reserve<const N: usize>(&mut self) -> [Ref; N] {
        std::array::from_fn(|_| self.next.bump())
    }

    fn image(&mut self, image: &Image) -> Ref {
        let [id] = self.reserve();
        let (bytes, filter) = if let Some(file) = image.as_jpeg() {
            (file.to_vec(), Filter::DctDecode)
        } else {
            let rgb = image.pixels(usize::MAX).rgb;
            let bytes = miniz_oxide::deflate::compress_to_vec_zlib(&rgb, COMPRESSION_LEVEL);
            (bytes, Filter::FlateDecode)
        };
        let mut object = self.file.image_xobject(id, &bytes);
        object.filter(filter);
        let [width, height] = image.size.map(integer);
        object.width(width).height(height).bits_per_component(8);
        object.color_space().device_rgb();
        id
    }

    fn compressed(&mut self, id: Ref, bytes: &[u8], describe: impl FnOnce(&mut Stream)) {
        let bytes = miniz_oxide::deflate::compress_to_vec_zlib(bytes, COMPRESSION_LEVEL);
        describe(self.file.stream(id, &bytes).filter(Filter::FlateDecode));
    }
}

impl Pdf {
    /// `subject` may be empty.
    pub fn new(title: &str, subject: &str, lang: Lang) -> Self {
        let mut file = pdf_writer::Pdf::new();
        // LaTeX warns about included files newer than its own default.
        file.set_version(1, 5);
        let mut catalog = file.catalog(CATALOG);
        catalog.pages(PAGES).lang(TextStr(lang.code()));
        catalog.pair(Name(b"StructTreeRoot"), TAGS);
        catalog.mark_info().marked(true);
        catalog.viewer_preferences().display_doc_title(true);
        catalog.finish();

        let mut info = file.document_info(INFO);
        info.title(TextStr(title)).creator(TextStr("Mathslate"));
        if !subject.is_empty() {
            info.subject(TextStr(subject));
        }
        info.finish();
        Self {
            objects: Objects {
                file,
                next: DOCUMENT.next(),
            },
            resources: Resources::default(),
            pages: Vec::new(),
            tags: Vec::new(),
        }
    }

    /// The picture's points are the paper's. What lies in a figure's rectangle is tagged as it.
    pub fn add_page(&mut self, picture: &Picture, figures: &[Illustration]) {
        self.add_scaled_page(picture, figures, picture.size);
    }

    pub(super) fn add_scaled_page(
        &mut self,
        picture: &Picture,
        figures: &[Illustration],
        paper: Vec2,
    ) {
        let [page, contents, owners] = self.objects.reserve();
        (self.objects.file.page(page))
            .parent(PAGES)
            .media_box(Rect::new(0.0, 0.0, paper.x, paper.y))
            .contents(contents)
            .struct_parents(integer(self.pages.len()))
            .pair(Name(b"Resources"), RESOURCES);
        let (drawing, parts) = content::write(picture, figures, paper, &mut self.resources);
        self.objects.compressed(contents, &drawing, |_| ());
        let tags = self.tag(page, &parts, figures);
        self.objects.file.indirect(owners).array().items(tags);
        self.pages.push((page, owners));
    }

    /// Writes one tag for each part, and returns the tag of each marked stretch.
    fn tag(&mut self, page: Ref, stretches: &[Part], figures: &[Illustration]) -> Vec<Ref> {
        let mut tags: Vec<Ref> = Vec::new();
        for (place, &part) in stretches.iter().enumerate() {
            if let Some(earlier) = stretches[..place].iter().position(|it| *it == part) {
                tags.push(tags[earlier]);
                continue;
            }
            let [id] = self.objects.reserve();
            let mut tag = self.objects.file.struct_element(id);
            tag.custom_kind(part.tag()).parent(DOCUMENT).page(page);
            if let Part::Figure(figure) = part {
                tag.alt(TextStr(&figures[figure].description));
            }
            let own = (place..stretches.len()).filter(|&it| stretches[it] == part);
            tag.insert(Name(b"K")).array().items(own.map(integer));
            tags.push(id);
            self.tags.push(id);
        }
        tags
    }

    pub fn pages(&self) -> usize {
        self.pages.len()
    }

    /// Those so far that no font has, and that show as boxes.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let letters = self.resources.fonts.0.iter().flat_map(|it| &it.letters);
        let missing = letters.filter(|(_, (_, letter))| letter.is_missing());
        missing.map(|(&character, _)| character).collect()
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.write_resources();
        let (mut file, count) = (self.objects.file, integer(self.pages.len()));
        let pages = self.pages.iter().map(|it| it.0);
        file.pages(PAGES).kids(pages).count(count);

        (file.struct_element(DOCUMENT))
            .kind(StructRole::Document)
            .parent(TAGS)
            .insert(Name(b"K"))
            .array()
            .items(self.tags);
        let mut root = file.indirect(TAGS).start::<StructTreeRoot>();
        root.child(DOCUMENT).parent_tree_next_key(count);
        let mut tree = root.parent_tree();
        let mut entries = tree.nums();
        for (number, (_, owners)) in (0..).zip(self.pages) {
            entries.insert(number, owners);
        }
        entries.finish();
        tree.finish();
        root.finish();
        file.finish()
    }

    fn write_resources(&mut self) {
        let Resources {
            fonts,
            alphas,
            images,
        } = &self.resources;
        let embed = |(place, subset)| Some((place, fonts::embed(&mut self.objects, subset)?));
        let embedded: Vec<_> = fonts.0.iter().enumerate().filter_map(embed).collect();

        let images = images
            .iter()
            .map(|(name, image)| (name, self.objects.image(image)));
        let images: Vec<_> = images.collect();

        let writer = self.objects.file.indirect(RESOURCES);
        let mut resources = writer.start::<pdf_writer::writers::Resources>();
        let mut named = resources.fonts();
        for (place, font) in embedded {
            named.pair(Name(font_name(place).as_bytes()), font);
        }
        named.finish();
        if !images.is_empty() {
            let named = images.iter().map(|(name, id)| (Name(name.as_bytes()), *id));
            resources.x_objects().pairs(named);
        }
        let mut states = resources.ext_g_states();
        for &alpha in alphas {
            let opacity = f32::from(alpha) / 255.0;
            (states.insert(Name(alpha_name(alpha).as_bytes())))
                .start::<ExtGraphicsState>()
                .stroking_alpha(opacity)
                .non_stroking_alpha(opacity);
        }
    }
}

fn integer(count: usize) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}

impl Picture {
    /// One page, as large as `pixels` would be on paper.
    pub fn pdf(&self, pixels: [u32; 2], metadata: &Metadata) -> Vec<u8> {
        let paper = pixels.map(|side| (f64::from(side) / metadata.dpi * POINTS_PER_INCH) as f32);
        let mut pdf = Pdf::new(&metadata.title, &metadata.description, metadata.lang);
        pdf.add_scaled_page(self, &self.illustrations(), paper.into());
        pdf.finish()
    }
}
