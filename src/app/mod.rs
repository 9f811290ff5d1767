//! The window: tabs, controls, commands, the lesson player and presenting.

mod about;
mod bars;
mod code_view;
mod commands;
mod compact;
mod compact_bar;
mod controls;
mod figure_choice;
pub mod files;
mod framing;
mod glossary;
mod help;
mod hiding;
mod homework;
mod icons;
mod keypad;
pub mod lessons;
mod main_area;
mod perform;
mod playback;
mod presenting;
mod reached;
mod refusal;
mod remembering;
mod screen_reader;
mod session;
mod settings;
mod shape;
mod share;
mod timeline_bar;
mod widgets;

pub use session::Session;
pub use settings::Settings;

use std::sync::Arc;

use egui::{Context, Key, Margin, Panel, ScrollArea, Ui, Vec2};

use crate::draw::{self, Look, Theme};
use crate::platform::Platform;
use crate::text::Lang;
use crate::topics::{self, TOPICS};
use code_view::CodeView;
use commands::Command;
use compact::Sheet;
use controls::Controls;
use files::Files;
use framing::Framing;
use lessons::{LessonSettings, Lessons};
use presenting::Presentation;
use remembering::SettingsFile;
use shape::Shape;

const CONTROLS_WIDTH: f32 = 264.0;
/// A frame that took longer than this was a stall, which play should not leap over.
const LONGEST_FRAME_SECONDS: f32 = 0.25;

/// The whole interface. It needs only a [`Ui`], so it runs in tests and exports as in a window.
#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct App {
    pub session: Session,
    pub settings: Settings,
    /// The one in use, which the command line can set without it being remembered.
    pub lang: Lang,
    /// Whether controls are sized for a finger, and numbers typed on the keypad. The first touch
    /// sets it, if whoever starts the app does not know sooner.
    pub has_touch: bool,
    pub files: Files,
    pub lessons: Lessons,
    /// Whether a link has asked for one scene or lesson without the top bars.
    pub is_bare: bool,
    share: Option<share::ShareDialog>,
    homework: Box<homework::Dialogs>,
    platform: Arc<dyn Platform>,
    settings_file: SettingsFile,
    controls: Controls,
    sheet: Sheet,
    code_view: CodeView,
    framing: Framing,
    presentation: Option<Presentation>,
    help_is_open: bool,
    about: Option<about::About>,
    glossary: Option<glossary::Sheet>,
    holds_handle: bool,
    /// Whether a field, a menu or a dialog had the keyboard at the end of the last frame. By the
    /// time this frame starts, Escape has already taken it from them.
    keyboard_was_taken: bool,
    /// With whether it was for touch.
    applied_theme: Option<(Theme, bool)>,
}

impl App {
    /// Returns to where the app was left. The language and the decimal mark are each the system's
    /// until the user picks one.
    pub fn new(platform: Arc<dyn Platform>, system_lang: Lang) -> Self {
        let (settings_file, trouble) = SettingsFile::load(&*platform);
        let settings = Settings::from_table(&settings_file.table);
        let mut lessons = LessonSettings::from_table(&settings_file.table);
        // An invitation that could not be dismissed for good would nag.
        lessons.invites &= platform.settings_folder().is_some();
        let mut files = Files::default();
        if let Some(trouble) = trouble {
            files.warn(trouble);
        }
        Self {
            session: settings_file.session(),
            lang: settings.lang_on(system_lang),
            settings,
            has_touch: false,
            files,
            lessons: Lessons::new(lessons, &*platform),
            is_bare: false,
            share: None,
            homework: Box::default(),
            platform,
            settings_file,
            controls: Controls::default(),
            sheet: Sheet::default(),
            code_view: CodeView::default(),
            framing: Framing::default(),
            presentation: None,
            help_is_open: false,
            about: None,
            glossary: None,
            holds_handle: false,
            keyboard_was_taken: false,
            applied_theme: None,
        }
    }

    /// Call this before the context's first pass.
    pub fn prepare(&self, ctx: &Context) {
        draw::install(ctx, self.settings.theme);
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        ctx.add_plugin(screen_reader::Finisher);
    }

    pub fn title(&self) -> String {
        if let Some(homework) = self.lessons.homework() {
            return format!("{} — Mathslate", homework.lesson().title);
        }
        let (scene, lang) = (self.session.scene(), self.lang);
        let topic = TOPICS[topics::topic_index(scene)];
        format!(
            "{}: {} — Mathslate",
            lang.text(topic.title),
            lang.text(scene.title)
        )
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        self.obey_keys(ui);
        let look = self.look(ui);
        screen_reader::describe_window(ui, self.lang, || self.title());
        keypad::show(ui, &look, self.has_touch);
        let seconds = ui.input(|input| input.stable_dt).min(LONGEST_FRAME_SECONDS);
        self.session.advance(seconds.into());

        self.lessons.update_scene(&mut self.session, look.lang);
        if self.is_presenting() {
            self.present(ui, &look);
        } else if self.shows_work_alone() {
            self.work_alone(ui, &look);
        } else if Shape::of(ui).is_compact() {
            self.compact(ui, &look);
        } else {
            if !self.is_bare {
                self.bars(ui, &look);
            }
            self.lessons.invitation(ui, &look);
            if self.lessons.editor().is_some() {
                self.writing_desk(ui, &look);
            } else if self.lessons.is_open() {
                self.lesson_panel(ui, &look);
                self.main_area(ui, &look);
            } else {
                self.side_panel(ui, &look);
                self.refresh(ui);
                self.main_area(ui, &look);
            }
        }
        if self.help_is_open {
            self.help_is_open = help::sheet(ui, &look, self.session.scene());
        }
        self.about.take_if(|about| about.show(ui, &look));
        self.glossary.take_if(|sheet| sheet.show(ui, &look));
        self.dialogs_and_tasks(ui, &look);
        self.open_links(ui);
        self.follow_drafts(ui);
        self.files.close_when_done(ui, &look);
        self.lessons.follow_file(&self.platform, ui);
        if self.lessons.update_scene(&mut self.session, self.lang) {
            ui.request_repaint();
        }
        self.lessons.note_progress(ui, &self.session);
        self.follow_homework(ui);
        self.remember_when_due(ui);

        if ui.input(|input| !input.pointer.any_down() && input.keys_down.is_empty()) {
            self.session.end_gesture();
            // Not sooner, or the controls would grow under the finger.
            self.has_touch |= ui.input(egui::InputState::has_touch_screen);
        }
        keypad::finish(ui, self.has_touch);
        self.keyboard_was_taken = ui.text_edit_focused()
            || self.files.has_dialog()
            || ui.any_popup_open()
            || ui.memory(|memory| memory.top_modal_layer().is_some());
        if self.session.is_moving() {
            ui.request_repaint();
        }
    }

    /// Also gives egui's own widgets that look.
    fn look(&mut self, ui: &mut Ui) -> Look {
        let mut look = Look::live(ui, self.settings.theme, self.lang);
        look.touch = self.has_touch || Shape::of(ui).is_compact();
        look.code = self.settings.code_language;
        let wanted = (look.theme, look.touch);
        if self.applied_theme.replace(wanted) != Some(wanted) {
            draw::apply_theme(ui, look.theme);
            if look.touch {
                ui.all_styles_mut(|style| style.spacing.interact_size = Vec2::splat(shape::TARGET));
            }
            ui.set_style(ui.global_style());
        }
        look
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
                self.perform(ctx, self.for_key(command));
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
        let panel = Panel::left("controls");
        let width = if look.touch {
            keypad::COLUMN_WIDTH
        } else {
            CONTROLS_WIDTH
        };
        widgets::fixed(panel, width, look.palette().panel, [0, 0]).show(ui, |ui| {
            keypad::leave_room(ui);
            let area = ScrollArea::vertical().id_salt(self.session.scene().id);
            let area = area.auto_shrink(false).content_margin(Margin::same(12));
            area.show(ui, |ui| self.controls.panel(ui, look, &mut self.session));
        });
    }
}
