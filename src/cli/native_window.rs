//! The native window.

use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::app::App;
use crate::text::Message;

const FIRST_SIZE: Vec2 = vec2(1360.0, 820.0);
const DESKTOP_MARGIN: Vec2 = vec2(20.0, 80.0);
const LEAST_SIZE: Vec2 = vec2(360.0, 360.0);

struct Window {
    app: App,
    title: String,
}

/// Shows the app until its window is closed.
///
/// # Errors
/// If there is no display or no OpenGL, with what to do about it.
pub fn run(app: App) -> Result<(), Message> {
    let title = app.title();
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(&title)
            .with_app_id("mathslate")
            .with_icon(icon())
            .with_inner_size(FIRST_SIZE)
            .with_min_inner_size(LEAST_SIZE),
        ..eframe::NativeOptions::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        app.prepare(&creation.egui_ctx);
        Ok(Box::new(Window { app, title }))
    });
    eframe::run_native("Mathslate", options, create).map_err(|error| {
        let key = match error {
            eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => "no-display",
            _ => "no-opengl",
        };
        Message::new(key).with("detail", without_source_path(&error.to_string()))
    })
}

/// With its title bar and a task bar, the window would hang over the edge of a laptop's screen.
fn fill_a_small_screen(ctx: &Context) {
    let screen = ctx.input(|input| input.viewport().monitor_size);
    if screen.is_some_and(|screen| (screen - FIRST_SIZE - DESKTOP_MARGIN).min_elem() < 0.0) {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
}

/// winit starts its errors with the file and line that raised them, which tell a user nothing.
fn without_source_path(detail: &str) -> &str {
    let after_path = detail
        .rsplit_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "));
    after_path.map_or(detail, |(_, cause)| cause)
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.files.delay_closing(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if ui.cumulative_frame_nr() == 0 {
            fill_a_small_screen(ui);
        }
        self.app.ui(ui);
        self.follow_app(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.remember();
    }
}

impl Window {
    fn follow_app(&mut self, ctx: &Context) {
        let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(self.app.zoom_for(unzoomed));
        let title = self.app.title();
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

fn icon() -> IconData {
    let png = include_bytes!("../../packaging/icons/mathslate.png");
    eframe::icon_data::from_png_bytes(png).unwrap_or_default()
}
