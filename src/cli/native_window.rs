//! The native window.

mod failure;
mod input;
#[cfg(target_os = "macos")]
mod mac_menu;

use std::sync::Arc;

use egui::{Context, IconData, Vec2, ViewportBuilder, ViewportCommand, vec2};

use crate::app::App;
use crate::platform::{Desktop, Display};
use crate::text::Message;

const FIRST_SIZE: Vec2 = vec2(1360.0, 820.0);
const DESKTOP_MARGIN: Vec2 = vec2(20.0, 80.0);
const MOST_FRAMES_WITHOUT_SCREEN: u64 = 40;
const LEAST_SIZE: Vec2 = vec2(360.0, 360.0);

struct Window {
    app: App,
    title: String,
    fits_screen: bool,
    desktop: Arc<Desktop>,
    held_keys: input::HeldKeys,
    #[cfg(target_os = "macos")]
    menu: mac_menu::MenuBar,
}

/// Shows the app until its window is closed.
///
/// # Errors
/// If there is no display, no graphics or a library is missing, with what to do about it.
pub fn run(app: App, desktop: Arc<Desktop>) -> Result<(), Message> {
    let display = Display::in_use();
    // For some of them winit would panic, and for the rest blame the display.
    failure::require(&display.missing_libraries())?;
    let title = app.title();
    let options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_title(&title)
            .with_app_id("mathslate")
            .with_icon(icon())
            .with_inner_size(FIRST_SIZE)
            .with_min_inner_size(LEAST_SIZE),
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(mac_menu::leave_out_the_default)),
        ..eframe::NativeOptions::default()
    };
    let create: eframe::AppCreator = Box::new(|creation| {
        app.prepare(&creation.egui_ctx);
        if let (Some(chooser), Some(window)) = (&desktop.chooser, creation.winit_window()) {
            chooser.belong_to(window);
        }
        Ok(Box::new(Window {
            app,
            title,
            fits_screen: false,
            desktop,
            held_keys: input::HeldKeys::default(),
            #[cfg(target_os = "macos")]
            menu: mac_menu::MenuBar::new(&creation.egui_ctx),
        }))
    });
    eframe::run_native("Mathslate", options, create).map_err(|it| failure::explain(&it, display))
}

/// With its title bar and a task bar, the window would hang over the edge of a laptop's screen.
/// Returns whether that is settled: Wayland names the screen only once the window is on it.
fn fill_a_small_screen(ctx: &Context) -> bool {
    let Some(screen) = ctx.input(|input| input.viewport().monitor_size) else {
        ctx.request_repaint_after_secs(0.05);
        return ctx.cumulative_frame_nr() >= MOST_FRAMES_WITHOUT_SCREEN;
    };
    if (screen * ctx.zoom_factor() - FIRST_SIZE - DESKTOP_MARGIN).min_elem() < 0.0 {
        ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
    }
    true
}

impl eframe::App for Window {
    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut egui::RawInput) {
        self.held_keys.keep_names(&mut raw.events);
        if !ctx.text_edit_focused() || self.app.files.asks_to_open() {
            input::drop_pasted_files(raw, &self.desktop);
        }
        #[cfg(not(target_os = "linux"))]
        if let Some(chooser) = &self.desktop.chooser
            && raw.events.contains(&egui::Event::WindowFocused(false))
        {
            chooser.note_lost_focus();
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.app.files.delay_closing(ctx);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        self.fits_screen = self.fits_screen || fill_a_small_screen(ui);
        self.app.ui(ui);
        self.follow_app(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.remember();
        self.app.files.finish_writing();
    }
}

impl Window {
    fn follow_app(&mut self, ctx: &Context) {
        let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
        ctx.set_zoom_factor(self.app.zoom_for(unzoomed));
        #[cfg(target_os = "macos")]
        self.menu.follow(self.app.lang);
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
