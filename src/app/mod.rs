//! The window: tabs, controls, commands, the lesson player and presenting.

mod bars;
mod buttons;
mod commands;
mod controls;
mod desk;
pub mod files;
mod framing;
mod help;
mod icons;
pub mod lessons;
mod perform;
mod playback;
mod preferences;
mod presenting;
mod resume;
mod session;
mod timeline_bar;
mod window;

pub use preferences::Preferences;
pub use session::Session;
pub use window::run;

use egui::{Context, Frame, Key, Margin, Panel, ScrollArea, Ui, Vec2, vec2};

use crate::draw::{self, Look, Theme};
use crate::topics::{self, TOPICS};
use commands::Command;
use controls::Controls;
use files::{Files, Opened};
use framing::Framing;
use lessons::Lessons;
use presenting::Presentation;

const CONTROLS_WIDTH: f32 = 264.0;
/// A frame that took longer than this was a stall, which play should not leap over.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// The whole interface. It needs only a [`Ui`], so it runs in tests and exports as in a window.
pub struct App {
    pub session: Session,
    pub preferences: Preferences,
    pub files: Files,
    pub lessons: Lessons,
    controls: Controls,
    framing: Framing,
    presentation: Option<Presentation>,
    help_is_open: bool,
    holds_handle: bool,
    /// Whether a field, a menu or a dialog had the keyboard at the end of the last frame. By the
    /// time this frame starts, Escape has already taken it from them.
    keyboard_was_taken: bool,
    applied_theme: Option<Theme>,
}

impl App {
    pub fn new(session: Session, preferences: Preferences) -> Self {
        Self {
            session,
            preferences,
            files: Files::default(),
            lessons: Lessons::default(),
            controls: Controls::default(),
            framing: Framing::default(),
            presentation: None,
            help_is_open: false,
            holds_handle: false,
            keyboard_was_taken: false,
            applied_theme: None,
        }
    }

    /// Call this before the context's first pass.
    pub fn prepare(&self, ctx: &Context) {
        draw::install(ctx, self.preferences.theme);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
    }

    pub fn title(&self) -> String {
        let (scene, lang) = (self.session.scene(), self.preferences.lang);
        let topic = TOPICS[topics::topic_index(scene)];
        format!(
            "{}: {} — Mathslate",
            lang.text(topic.title),
            lang.text(scene.title)
        )
    }

    /// How much to magnify the interface in a window of that size. A large window is usually a
    /// projector, which needs larger things rather than more room between them.
    pub fn zoom_for(&self, window: Vec2) -> f32 {
        let (least, roomy) = (vec2(1024.0, 680.0), vec2(1500.0, 840.0));
        let grows_from = if self.is_presenting() {
            vec2(1024.0, 700.0)
        } else {
            roomy
        };
        let fit = (window / grows_from)
            .min_elem()
            .max(1.0)
            .min((window / least).min_elem());
        // In steps, so that rounding in the window's size cannot make the zoom flicker.
        ((fit * 16.0 + 0.1).floor() / 16.0).clamp(0.6, 6.0) * self.preferences.zoom
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        self.obey_keys(ui);
        let theme = self.preferences.theme;
        if self.applied_theme.replace(theme) != Some(theme) {
            draw::apply_theme(ui, theme);
            ui.set_style(ui.global_style());
        }
        let seconds = ui.input(|input| input.stable_dt).min(LONGEST_FRAME_SECONDS);
        self.session.advance(seconds.into());

        let look = Look::live(ui, theme, self.preferences.lang);
        self.lessons.direct(&mut self.session, look.lang);
        if self.is_presenting() {
            self.present(ui, &look);
        } else {
            self.bars(ui, &look);
            self.lessons.invitation(ui, &look);
            if self.lessons.is_open() {
                self.lesson_panel(ui, &look);
            } else {
                self.side_panel(ui, &look);
                self.refresh(ui);
            }
            self.desk(ui, &look);
        }
        if self.help_is_open {
            self.help_is_open = help::sheet(ui, &look);
        }
        self.lessons.add_dialog(ui, &look, &mut self.files);
        self.lessons.export_dialog(ui, &look, &mut self.files);
        if let Some(opened) = self.files.ui(ui, &look) {
            match opened {
                Opened::Setup(setup) => self.session.open(setup),
                Opened::Lesson(path) => self.lessons.open(&path),
            }
            ui.request_repaint();
        }
        self.lessons.follow(ui, &self.session);

        if ui.input(|input| !input.pointer.any_down() && input.keys_down.is_empty()) {
            self.session.end_gesture();
        }
        self.keyboard_was_taken = ui.text_edit_focused()
            || self.files.has_dialog()
            || ui.any_popup_open()
            || ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.session.is_moving() {
            ui.request_repaint();
        }
    }

    fn obey_keys(&mut self, ctx: &Context) {
        if self.keyboard_was_taken {
            return;
        }
        let mut commands = Command::take_pressed(ctx);
        if self.is_presenting() && ctx.input(|input| input.key_pressed(Key::Escape)) {
            commands.push(Command::Present);
        }
        for command in commands {
            if !self.presentation.as_mut().is_some_and(Presentation::wake) {
                self.session.end_gesture();
                self.perform(ctx, self.for_clicker(command));
            }
        }
    }

    /// After the controls and before the figures, so that a slider shows its effect in the same frame.
    fn refresh(&mut self, ctx: &Context) {
        if self.session.refresh() {
            ctx.request_repaint();
        }
    }

    fn side_panel(&mut self, ui: &mut Ui, look: &Look) {
        let frame = Frame::new().fill(look.palette().panel);
        Panel::left("controls")
            .exact_size(CONTROLS_WIDTH)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| {
                let area = ScrollArea::vertical()
                    .id_salt(self.session.scene().id)
                    .auto_shrink(false);
                area.content_margin(Margin::same(12))
                    .show(ui, |ui| self.controls.panel(ui, look, &mut self.session));
            });
    }
}
