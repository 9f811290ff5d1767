//! A lesson's picture: a texture in a window, and an annotation for whatever writes a file.

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, Context, Id, Rect, Role, Sense, Shape, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, WidgetInfo, pos2,
};

use crate::document::lesson::{Image, Width};
use crate::draw::{Annotation, PlacedImage};

/// With text of this size, a picture's pixel is a point, as in a browser.
const USUAL_EM: f32 = 15.0;
/// Beyond this many, those that are out of sight are dropped.
const MOST_TEXTURES: usize = 12;

pub fn size(image: &Image, wanted: Option<Width>, em: f32, room: Vec2) -> Vec2 {
    let own = Vec2::from(image.size.map(|it| it as f32));
    let width = match wanted {
        None => own.x * em / USUAL_EM,
        Some(Width::Pixels(pixels)) => pixels * em / USUAL_EM,
        Some(Width::Share(share)) => share * room.x,
    };
    (own * (width / own.x).min((room / own).min_elem())).max(Vec2::splat(1.0))
}

pub fn show(ui: &mut Ui, image: &Image, description: &str, rect: Rect) {
    let id = ui.next_auto_id();
    ui.skip_ahead_auto_ids(1);
    let response = ui.interact(rect, id, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description));
    if !ui.is_rect_visible(rect) {
        return;
    }
    ui.painter().add(if Annotation::are_wanted(ui) {
        Shape::from(Annotation::Image(PlacedImage {
            image: image.clone(),
            description: description.to_owned(),
            rect,
        }))
    } else {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        Shape::image(texture(ui, image, rect.size()), rect, whole, Color32::WHITE)
    });
}

/// By the image and its longest side, with the last pass that showed it.
#[derive(Clone, Default)]
struct Textures(HashMap<(u64, usize), (TextureHandle, u64)>);

/// It is less than twice as fine as the screen, since a finer one would be drawn jagged.
fn texture(ctx: &Context, image: &Image, shown: Vec2) -> TextureId {
    let needed = (shown.max_elem() * ctx.pixels_per_point()).max(16.0) as usize;
    let mut side = image.size[0].max(image.size[1]);
    while side * 2 / 3 >= needed {
        side = side * 2 / 3;
    }
    let side = side.min(ctx.input(|input| input.max_texture_side));
    let pass = ctx.cumulative_pass_nr();
    let mut textures: Textures = ctx.data_mut(|it| it.remove_temp(Id::NULL).unwrap_or_default());
    let (handle, last_shown) = textures.0.entry((image.key, side)).or_insert_with(|| {
        let pixels = image.pixels(side);
        let pixels = ColorImage::from_rgb(pixels.size, &pixels.rgb);
        (
            ctx.load_texture("picture", pixels, TextureOptions::LINEAR),
            pass,
        )
    });
    *last_shown = pass;
    let id = handle.id();
    if textures.0.len() > MOST_TEXTURES {
        textures.0.retain(|_, it| it.1 + 1 >= pass);
    }
    ctx.data_mut(|data| data.insert_temp(Id::NULL, textures));
    id
}

/// For when the graphics that held them are gone.
pub fn forget_textures(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<Textures>(Id::NULL));
}
