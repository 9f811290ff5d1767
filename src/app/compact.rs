//! The layout of a phone, a tablet held upright or a small window: the figures always in view, and
//! one sheet that holds the lesson, the controls or the working.

use egui::{CentralPanel, Frame, Margin, Panel, Pos2, Rect, Role, ScrollArea, Ui};

use super::commands::Command;
use super::lessons::MARGIN;
use super::shape::{Shape, TARGET};
use super::widgets::{Button, ButtonStyle, fixed};
use super::{App, controls, keypad};
use crate::draw::{self, Look};
use crate::scene::Hidden;

/// Of the height under the bar, for the sheet and its tabs. A lesson or code has more to read.
const SHEET_SHARE: f32 = 0.45;
const LESSON_SHARE: f32 = 0.52;
/// Between the figures and the keypad: enough for a field and a line or two before it.
const SHEET_OVER_KEYPAD: f32 = 116.0;
const MOST_COLUMN_WIDTH: f32 = 380.0;
const SWIPE_LENGTH: f32 = 60.0;
/// A figure narrower than this has its labels set smaller.
const NARROW_STAGE: f32 = 480.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Tab {
    Edit,
    Preview,
    Lesson,
    #[default]
    Controls,
    Working,
    Code,
}

#[derive(Default)]
pub struct Sheet {
    tab: Tab,
    /// Down to its tabs, which leaves an upright window to the figures.
    is_folded: bool,
    had_lesson: bool,
    had_editor: bool,
    /// Where the finger that is down began, if it was on the sheet and may yet be a swipe.
    swipe_from: Option<Pos2>,
}

impl Tab {
    fn label(self) -> &'static str {
        match self {
            Self::Edit => "editor-edit",
            Self::Preview => "editor-preview",
            Self::Lesson => "sheet-lesson",
            Self::Controls => "sheet-controls",
            Self::Working => "sheet-working",
            Self::Code => "code-switch",
        }
    }
}

impl Sheet {
    fn tabs(&self) -> &'static [Tab] {
        if self.had_editor {
            return &[Tab::Edit, Tab::Preview, Tab::Controls];
        }
        &[Tab::Lesson, Tab::Controls, Tab::Working, Tab::Code][usize::from(!self.had_lesson)..]
    }

    pub(super) fn show_code(&mut self) {
        (self.tab, self.is_folded) = (Tab::Code, false);
    }

    /// A lesson that opens comes to the front.
    fn follow_lessons(&mut self, are_open: bool, has_editor: bool) {
        if (self.had_lesson, self.had_editor) != (are_open, has_editor) {
            (self.had_lesson, self.had_editor) = (are_open, has_editor);
            (self.tab, self.is_folded) = (self.tabs()[0], false);
        }
    }

    fn strip(&mut self, ui: &mut Ui, look: &Look, can_fold: bool) {
        ui.spacing_mut().item_spacing.x = 0.0;
        let width = ui.available_width() / self.tabs().len() as f32;
        for &tab in self.tabs() {
            let is_shown = tab == self.tab && !self.is_folded;
            let button = Button::new(look.lang.text(tab.label())).style(ButtonStyle::Tab);
            let button = button.role(Role::Tab).selected(is_shown).width(width);
            if button.show(ui, look).clicked() {
                (self.tab, self.is_folded) = (tab, is_shown && can_fold);
            }
        }
    }

    fn follow_swipe(&mut self, ui: &Ui, area: Rect) {
        let pointer = ui.input(|input| input.pointer.clone());
        if pointer.any_pressed() {
            let is_on_top = |at: &Pos2| ui.layer_id_at(*at).is_none_or(|it| it == ui.layer_id());
            self.swipe_from =
                (pointer.press_origin()).filter(|at| area.contains(*at) && is_on_top(at));
        }
        let is_selecting = draw::has_selection(ui) && !ui.input(egui::InputState::has_touch_screen);
        if controls::is_sliding(ui) || keypad::is_up(ui) || is_selecting || ui.text_edit_focused() {
            self.swipe_from = None;
        }
        let from = self.swipe_from.take_if(|_| pointer.any_released());
        if let Some(moved) = from.zip(pointer.interact_pos()).map(|(from, to)| to - from)
            && moved.x.abs() > SWIPE_LENGTH.max(2.0 * moved.y.abs())
        {
            let place = self.tabs().iter().position(|it| *it == self.tab);
            let next = place.and_then(|it| it.checked_add_signed(-moved.x.signum() as isize));
            self.tab = *next.and_then(|it| self.tabs().get(it)).unwrap_or(&self.tab);
            ui.request_repaint();
        }
    }
}

impl App {
    pub(super) fn compact(&mut self, ui: &mut Ui, look: &Look) {
        self.sheet
            .follow_lessons(self.lessons.is_open(), self.lessons.editor().is_some());
        let is_upright = Shape::of(ui) == Shape::Upright;
        let (panel, size) = if is_upright {
            self.compact_bar(ui, look);
            (Panel::bottom("sheet"), self.sheet_height(ui))
        } else {
            self.sheet.is_folded = false;
            let width = 0.42 * ui.available_width();
            let width = width.clamp(keypad::COLUMN_WIDTH, MOST_COLUMN_WIDTH);
            (Panel::left("column"), width)
        };
        fixed(panel, size, look.palette().panel, [0, 0]).show(ui, |ui| {
            keypad::leave_room(ui);
            if !keypad::is_up(ui) {
                if !is_upright {
                    self.compact_bar(ui, look);
                }
                let strip = fixed(
                    Panel::top("tabs"),
                    TARGET + 2.0,
                    look.palette().panel,
                    [0, 0],
                );
                strip.show(ui, |ui| {
                    ui.horizontal(|ui| self.sheet.strip(ui, look, is_upright))
                });
            }
            if !self.sheet.is_folded {
                // The same whatever stands over it, so that a field keeps the focus.
                let builder = egui::UiBuilder::new().scope_id(egui::Id::unique("sheet"));
                ui.scope_builder(builder, |ui| self.sheet_content(ui, look));
            }
        });
        self.refresh(ui);
        if ui.available_height() > TARGET {
            self.compact_stage(ui, look);
        }
    }

    pub(super) fn compact_stage(&mut self, ui: &mut Ui, look: &Look) {
        let is_narrow = ui.available_width() < NARROW_STAGE;
        let page_look = look.scaled(if is_narrow { 0.88 } else { 1.0 });
        let frame = Frame::new().fill(look.palette().paper);
        CentralPanel::default()
            .frame(frame.inner_margin(Margin::symmetric(8, 0)))
            .show(ui, |ui| self.stage(ui, look, &page_look));
    }

    fn sheet_height(&self, ui: &Ui) -> f32 {
        let room = ui.available_rect_before_wrap();
        let usual = match self.sheet.tab {
            _ if self.sheet.is_folded => TARGET + 2.0,
            // The list of lessons is about no figure, and nor is handing in.
            Tab::Lesson if self.lessons.player().is_none() || self.lessons.is_handing_in() => {
                room.height()
            }
            // The keyboard takes half of what there is.
            Tab::Edit => room.height(),
            Tab::Lesson | Tab::Preview | Tab::Code => LESSON_SHARE * room.height(),
            _ => SHEET_SHARE * room.height(),
        };
        let covered = room.bottom() - keypad::room_above(ui).bottom();
        if keypad::is_up(ui) {
            usual.max(covered + SHEET_OVER_KEYPAD)
        } else {
            usual
        }
    }

    fn sheet_content(&mut self, ui: &mut Ui, look: &Look) {
        self.sheet.follow_swipe(ui, ui.available_rect_before_wrap());
        let area = ScrollArea::vertical().auto_shrink(false);
        let area = area.min_scrolled_height(0.0);
        match self.sheet.tab {
            Tab::Edit => {
                let frame = Frame::new().inner_margin(Margin::symmetric(MARGIN, 6));
                frame.show(ui, |ui| self.editor_form(ui, look));
            }
            Tab::Preview => {
                let area = area
                    .id_salt("preview")
                    .content_margin(Margin::symmetric(12, 6));
                area.show(ui, |ui| self.editor_preview(ui, look));
            }
            Tab::Lesson => {
                let area = area.id_salt(self.lessons.page_id());
                let area = area.content_margin(Margin::symmetric(12, 6));
                area.show(ui, |ui| self.lesson_sheet(ui, look));
            }
            Tab::Controls => {
                if !keypad::is_up(ui) {
                    self.lessons.invitation(ui, look);
                }
                let area = area.id_salt(self.session.scene().id);
                let area = area.content_margin(Margin::symmetric(12, 8));
                area.show(ui, |ui| {
                    self.controls.panel(ui, look, &mut self.session);
                    self.speed_row(ui, look);
                });
            }
            Tab::Working => {
                self.reveal_bar(ui, look);
                Frame::new()
                    .inner_margin(Margin::symmetric(4, 4))
                    .show(ui, |ui| self.solution(ui, look));
            }
            Tab::Code => {
                Frame::new()
                    .inner_margin(Margin::symmetric(3, 0))
                    .show(ui, |ui| self.code(ui, look));
            }
        }
    }

    /// What Page Down and Page Up do for hidden answers, for those who have no keys.
    pub(super) fn reveal_bar(&mut self, ui: &mut Ui, look: &Look) {
        if look.touch && self.session.hides_answers() && self.session.hidden() != Hidden::Nothing {
            let bar = fixed(
                Panel::bottom("reveal"),
                TARGET + 8.0,
                look.palette().panel,
                [8, 4],
            );
            bar.show(ui, |ui| {
                ui.horizontal(|ui| {
                    let words = look.lang.text("reveal-line");
                    self.command_button(ui, look, Command::Forward, |_| Button::outlined(words));
                    if self.session.hiding.revealed.lines > 0 {
                        self.command_button(ui, look, Command::Back, |it| it.named(false));
                    }
                })
            });
        }
    }
}
