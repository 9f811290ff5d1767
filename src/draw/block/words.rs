//! Words and single glyphs, as egui lays them out.

use std::collections::HashMap;
use std::sync::Arc;

use egui::mutex::Mutex;
use egui::{Color32, Context, FontFamily, FontId, Galley, Id, Pos2, Shape, vec2};

pub struct Word(Arc<Galley>);

impl Word {
    pub fn new(ctx: &Context, text: String, font: FontId) -> Self {
        Self(ctx.fonts_mut(|fonts| fonts.layout_no_wrap(text, font, Color32::PLACEHOLDER)))
    }

    /// Its shape with the baseline starting there, and its width.
    pub fn at(&self, at: Pos2, colour: Color32) -> (Shape, f32) {
        let row = self.0.rows.first();
        let baseline = row.and_then(|row| Some(row.pos.y + row.glyphs.first()?.pos.y));
        let corner = at - vec2(0.0, baseline.unwrap_or(0.0));
        (
            Shape::galley(corner, Arc::clone(&self.0), colour),
            self.0.size().x,
        )
    }
}

/// The glyphs of formulas. egui's own cache is slow for so many, and forgets a digit as soon as one
/// frame lacks it.
#[derive(Default)]
pub struct Glyphs {
    /// egui keeps this galley while each pass asks for it, and until its atlas is made anew or its
    /// scale changes. Those are just the times at which the others are out of date.
    witness: Option<Word>,
    pass: u64,
    /// By character, face, and the bits of the size.
    known: HashMap<(char, FontFamily, u32), Word>,
}

impl Glyphs {
    pub fn of(ctx: &Context) -> Arc<Mutex<Self>> {
        let shared: Arc<Mutex<Self>> =
            ctx.data_mut(|data| Arc::clone(data.get_temp_mut_or_default(Id::NULL)));
        let (mut glyphs, pass) = (shared.lock(), ctx.cumulative_pass_nr());
        if glyphs.witness.is_none() || glyphs.pass != pass {
            let witness = Word::new(ctx, "0".to_owned(), FontId::default());
            if !(glyphs.witness.as_ref()).is_some_and(|it| Arc::ptr_eq(&it.0, &witness.0)) {
                glyphs.known.clear();
            }
            (glyphs.witness, glyphs.pass) = (Some(witness), pass);
        }
        drop(glyphs);
        shared
    }

    pub fn get(&mut self, ctx: &Context, character: char, font: FontId) -> &Word {
        let key = (character, font.family.clone(), font.size.to_bits());
        let lay_out = || Word::new(ctx, character.to_string(), font);
        self.known.entry(key).or_insert_with(lay_out)
    }
}

#[test]
fn a_glyph_is_kept_until_the_scale_changes() {
    let ctx = Context::default();
    ctx.set_fonts(crate::draw::fonts::definitions());
    let glyph_at = |scale: f32| {
        ctx.set_pixels_per_point(scale);
        let mut galley = None;
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            let glyphs = Glyphs::of(ui);
            galley = Some(Arc::clone(&glyphs.lock().get(ui, '7', FontId::default()).0));
        });
        output.textures_delta.clear();
        galley.unwrap()
    };
    assert!(Arc::ptr_eq(&glyph_at(1.0), &glyph_at(1.0)));
    assert_eq!(glyph_at(2.0).pixels_per_point, 2.0);
}
