//! The app in a web page. The script in `web/page` gathers the events and asks for each frame.
//!
//! eframe's own runner is not used: it polls sixty times a second while idle, takes the focus as
//! it starts, and keeps the keyboard on a canvas in which a screen reader finds nothing.

mod input;
mod mirror;

use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::Arc;

use egui::{Color32, Context, OutputCommand, Rect, TextureId, Vec2, ViewportCommand, epaint};
use egui_glow::{Painter, glow};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::app::App;
use crate::platform::Platform;
use crate::platform::browser::{Browser, host};
use crate::text::{Lang, Message};
use input::FrameInput;

/// A frame allocates thousands of times, and the standard allocator is slow at it here.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// How long jobs may keep the page from its events and its frames.
const WORK_MILLISECONDS: f64 = 8.0;

#[wasm_bindgen]
pub struct Page {
    app: App,
    ctx: Context,
    painter: Painter,
    dropped: Option<PathBuf>,
}

#[wasm_bindgen]
impl Page {
    /// `languages` are the browser's, in order and with commas between.
    ///
    /// # Errors
    /// If WebGL cannot draw what egui needs.
    #[wasm_bindgen(constructor)]
    pub fn new(gl: JsValue, languages: &str) -> Result<Page, String> {
        std::panic::set_hook(Box::new(|panic| host::crash(&panic.to_string())));
        let painter = painter(gl)?;
        Browser::recall_lesson();
        let preferred: Vec<_> = languages.split(',').map(str::to_owned).collect();
        let app = App::new(Arc::new(Browser), Lang::of_system(|_| None, &preferred));
        let ctx = Context::default();
        ctx.set_request_repaint_callback(|it| host::repaint_in(it.delay.as_secs_f64() * 1e3));
        app.prepare(&ctx);
        Ok(Self {
            app,
            ctx,
            painter,
            dropped: None,
        })
    }

    /// Takes a `FrameInput` and gives a `FrameOutput`, as `web/page/types.d.ts` has them, in JSON.
    ///
    /// # Errors
    /// If the input is not one.
    pub fn frame(&mut self, input: &str) -> Result<String, String> {
        let input: FrameInput = serde_json::from_str(input).map_err(|it| it.to_string())?;
        let (ctx, pixels) = (self.ctx.clone(), input.pixels);
        let size = Vec2::from(pixels.map(|side| side as f32)) / input.pixel_ratio;
        // By the size that the window would have unzoomed, or the app would undo the browser's zoom.
        let unzoomed = size * input.browser_zoom;
        let zoom = self.app.zoom_for(unzoomed);
        // Not `set_zoom_factor`, which would draw one frame at the old size.
        ctx.options_mut(|options| options.zoom_factor = zoom);
        ctx.set_os(input.os());
        if input.drops_focus() {
            ctx.memory_mut(egui::Memory::stop_text_input);
        }
        if input.wants_mirror {
            ctx.enable_accesskit();
        } else {
            ctx.disable_accesskit();
        }
        let mut raw = input.into_raw(zoom);
        raw.screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, size / zoom));
        raw.max_texture_side = Some(self.painter.max_texture_side());
        if let Some(path) = self.dropped.take() {
            raw.dropped_files.push(Arc::new(Dropped(path)));
        }

        let mut output = ctx.run_ui(raw, |ui| self.app.ui(ui));
        let (scale, palette) = (output.pixels_per_point, self.app.settings.theme.palette());
        let shapes = ctx.tessellate(output.shapes, scale);
        let painter = &mut self.painter;
        painter.clear(pixels, palette.paper.to_normalized_gamma_f32());
        painter.paint_and_update_textures(pixels, scale, &shapes, &mut output.textures_delta);

        for command in output.viewport_output.values().flat_map(|it| &it.commands) {
            if let ViewportCommand::Fullscreen(is_on) = command {
                host::set_fullscreen(*is_on);
            }
        }
        let platform = output.platform_output;
        platform.commands.iter().for_each(copy);
        if self.app.zoom_for(unzoomed) != zoom {
            ctx.request_repaint();
        }
        let tree = platform.accesskit_update;
        let output = json!({
            "title": self.app.title(),
            "lang": self.app.lang.code(),
            "edge": palette.panel.to_hex(),
            "cursor": format!("{:?}", platform.cursor_icon),
            "wantsKeyboard": platform.ime.is_some(),
            "mirror": tree.map(|tree| mirror::mirror(&ctx, &tree, zoom)),
        });
        Ok(output.to_string())
    }

    /// Goes on with the jobs for a moment, and says whether there is more to do at once.
    pub fn work() -> bool {
        let end = host::now() + WORK_MILLISECONDS;
        while Browser::work_a_slice() {
            if host::now() > end {
                return true;
            }
        }
        false
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) {
        self.app.open_link(link);
    }

    #[wasm_bindgen(js_name = mostFileBytes)]
    pub fn most_file_bytes() -> f64 {
        Browser::MOST_FILE_BYTES as f64
    }

    /// A file that is too large comes without its bytes.
    #[wasm_bindgen(js_name = takeDropped)]
    pub fn take_dropped(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        self.dropped = Some(Browser::keep(name, bytes));
    }

    /// Without a name, the chooser was cancelled.
    #[wasm_bindgen(js_name = takeChosen)]
    pub fn take_chosen(name: Option<String>, bytes: Option<Vec<u8>>) {
        Browser::answer_chooser(name.map(|name| Browser::keep(&name, bytes)));
    }

    /// Files that are dropped or chosen together come as a folder, which [`Self::add_to_batch`]
    /// fills before the next frame.
    #[wasm_bindgen(js_name = takeBatch)]
    pub fn take_batch(&mut self, name: &str, is_chosen: bool) {
        let folder = Some(Browser::start_batch(name));
        if is_chosen {
            Browser::answer_chooser(folder);
        } else {
            self.dropped = folder;
        }
    }

    #[wasm_bindgen(js_name = addToBatch)]
    pub fn add_to_batch(name: &str, bytes: Option<Vec<u8>>) {
        Browser::add_to_batch(name, bytes);
    }

    pub fn remember(&mut self) {
        self.app.remember();
    }

    #[wasm_bindgen(js_name = wouldLoseWork)]
    pub fn would_lose_work(&mut self) -> bool {
        self.app.would_lose_work()
    }

    #[wasm_bindgen(js_name = stopPresenting)]
    pub fn stop_presenting(&mut self) {
        self.app.set_presenting(&self.ctx, false);
    }

    #[wasm_bindgen(js_name = warnOfClipboard)]
    pub fn warn_of_clipboard(&mut self) {
        self.app.files.warn(Message::new("files-no-clipboard"));
    }

    /// A phone takes its graphics back from a page that is out of sight, and later gives it new ones.
    ///
    /// # Errors
    /// As [`Self::new`].
    #[wasm_bindgen(js_name = restoreGraphics)]
    pub fn restore_graphics(&mut self, gl: JsValue) -> Result<(), String> {
        self.painter = painter(gl)?;
        crate::draw::forget_textures(&self.ctx);
        if self.ctx.cumulative_frame_nr() > 0 {
            #[expect(clippy::redundant_closure_for_method_calls, reason = "lifetimes")]
            let glyphs = self.ctx.fonts(|fonts| fonts.image());
            let glyphs = epaint::ImageDelta::full(glyphs, epaint::TextureAtlas::texture_options());
            self.painter.set_texture(TextureId::default(), &glyphs);
        }
        Ok(())
    }
}

#[expect(clippy::arc_with_non_send_sync, reason = "the painter asks for one")]
fn painter(gl: JsValue) -> Result<Painter, String> {
    let gl = match gl.dyn_into() {
        Ok(second) => glow::Context::from_webgl2_context(second),
        Err(first) => glow::Context::from_webgl1_context(first.unchecked_into()),
    };
    Painter::new(Arc::new(gl), "", None, true).map_err(|error| error.to_string())
}

fn copy(command: &OutputCommand) {
    match command {
        OutputCommand::CopyText(text) => host::copy_text(text),
        OutputCommand::CopyImage(image) => {
            let pixels = image.pixels().iter();
            let rgba: Vec<u8> = pixels.flat_map(Color32::to_srgba_unmultiplied).collect();
            host::copy_picture(image.width(), &rgba);
        }
        _ => {}
    }
}

/// Only its name: the app reads it through the platform.
#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes_async(&self) -> Pin<Box<dyn Future<Output = Result<Vec<u8>, String>> + '_>> {
        let bytes = Browser.read(&self.0);
        Box::pin(async { bytes.map_err(|it| Message::from(it).text(Lang::English)) })
    }
}
