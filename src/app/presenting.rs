//! Presenting: the figure, the current formula and the main controls, large, on the whole screen.

use egui::{
    CentralPanel, Color32, Context, CursorIcon, Frame, Id, LayerId, Margin, Order, Panel, Pos2,
    Rect, ScrollArea, Sense, Ui, ViewportCommand,
};

use super::commands::Command;
use super::icons::Icon;
use super::shape::{Shape, TARGET};
use super::widgets::{Button, fixed};
use super::{App, keypad};
use crate::draw::{Look, Solution, polyline};
use crate::scene::Tone;

/// How much larger than the controls the figure's text and lines are.
const PAGE_SCALE: f32 = 1.35;
/// The formula starts larger still, and shrinks until it fits.
const FORMULA_SCALE: f32 = 1.7;
const POINTER_SECONDS: f32 = 6.0;
const SIDE_WIDTH: f32 = 250.0;
/// Of the screen's width, for the side when it holds a lesson's step too.
const LESSON_SHARE: f32 = 0.32;
const WORDS_MARGIN_SHARE: f32 = 0.06;
/// Of the screen's height.
const FORMULA_SHARE: f32 = 0.23;

#[derive(Default)]
pub struct Presentation {
    pub pen_is_out: bool,
    is_blank: bool,
    /// In fractions of the stage, so that they stay on the figure when the screen changes size.
    strokes: Vec<Vec<Pos2>>,
    /// Which step of the worked solution is shown where no timeline lights one.
    place: usize,
    /// The session's generation that the strokes and the place belong to.
    generation: u64,
}

impl Presentation {
    pub fn perform(&mut self, command: Command) {
        match command {
            Command::Blank => self.is_blank ^= true,
            Command::Pen => self.pen_is_out ^= true,
            Command::ClearPen => self.strokes.clear(),
            _ => {}
        }
    }

    /// Ends a blank screen, and says whether there was one. The key that does so does nothing else,
    /// so that no step passes unseen.
    pub fn wake(&mut self) -> bool {
        std::mem::take(&mut self.is_blank)
    }

    pub fn has_stepped(&self) -> bool {
        self.place > 0
    }

    /// Goes through a worked solution of that many steps.
    pub fn step(&mut self, by: isize, steps: usize) {
        self.place = self
            .place
            .saturating_add_signed(by)
            .min(steps.saturating_sub(1));
    }

    fn follow(&mut self, generation: u64) {
        if std::mem::replace(&mut self.generation, generation) != generation {
            self.strokes.clear();
            self.place = 0;
        }
    }

    fn pen(&mut self, ui: &Ui, look: &Look, area: Rect) {
        if self.pen_is_out && area.is_positive() {
            let response = ui.interact(area, Id::unique("pen"), Sense::CLICK | Sense::DRAG);
            if let Some(pointer) = response.interact_pointer_pos() {
                let at = ((area.clamp(pointer) - area.min) / area.size()).to_pos2();
                match self
                    .strokes
                    .last_mut()
                    .filter(|_| !ui.input(|input| input.pointer.any_pressed()))
                {
                    Some(stroke) if stroke.last() == Some(&at) => {}
                    Some(stroke) => stroke.push(at),
                    None => self.strokes.push(vec![at]),
                }
            }
        }
        let colour = look.colour(Tone::Bad);
        for stroke in &self.strokes {
            let points: Vec<_> = stroke
                .iter()
                .map(|at| area.lerp_inside(at.to_vec2()))
                .collect();
            let ends = [points.first(), points.last()].into_iter().flatten();
            ui.painter()
                .extend(ends.map(|end| egui::Shape::circle_filled(*end, 2.5, colour)));
            ui.painter()
                .add(polyline(points, egui::Stroke::new(5.0, colour)));
        }
    }

    /// A pointer that the back row can follow. Left alone, it goes, so as not to cover the figure.
    fn pointer(&self, ui: &Ui, look: &Look) {
        ui.set_cursor_icon(CursorIcon::None);
        let seconds_left =
            POINTER_SECONDS - ui.input(|input| input.pointer.time_since_last_movement());
        if let Some(at) = ui.pointer_hover_pos().filter(|_| seconds_left > 0.0) {
            ui.request_repaint_after_secs(seconds_left);
            let painter = ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("pointer")));
            let colour = look.colour(Tone::Bad);
            painter.circle_filled(at, 4.5, colour);
            if !self.pen_is_out {
                painter.circle(at, 20.0, colour.gamma_multiply(0.12), (3.0, colour));
            }
        }
    }
}

impl App {
    pub fn set_presenting(&mut self, ctx: &Context, presenting: bool) {
        self.presentation = presenting.then(Presentation::default);
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(presenting));
        // With nothing in focus, a clicker's arrows step rather than move a slider.
        ctx.memory_mut(egui::Memory::stop_text_input);
    }

    pub fn is_presenting(&self) -> bool {
        self.presentation.is_some()
    }

    pub(super) fn present(&mut self, ui: &mut Ui, look: &Look) {
        let Some(presentation) = &mut self.presentation else {
            return;
        };
        presentation.follow(self.session.generation());
        // Having revealed the solution, stay at its end.
        let is_revealed = self.session.hiding.revealed.all_since.is_some();
        let place = if is_revealed {
            usize::MAX
        } else {
            presentation.place
        };
        if presentation.is_blank {
            ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::BLACK);
            ui.set_cursor_icon(CursorIcon::None);
            presentation.is_blank = !ui.input(|input| input.pointer.any_click());
            return;
        }
        let area = if self.lessons.player().is_some_and(|it| !it.step().has_scene) {
            self.present_words(ui, look)
        } else {
            self.present_scene(ui, look, place)
        };
        if let Some(presentation) = &mut self.presentation {
            presentation.pen(ui, look, area);
            presentation.pointer(ui, look);
        }
    }

    /// A step without a scene has the screen to itself. Returns where the pen can draw.
    fn present_words(&mut self, ui: &mut Ui, look: &Look) -> Rect {
        let frame = Frame::new().fill(look.palette().paper);
        let panel = CentralPanel::default().frame(frame.inner_margin(Margin::symmetric(12, 8)));
        let shown = panel.show(ui, |ui| {
            self.presenting_tools(ui, look);
            let area = ui.available_rect_before_wrap();
            let column = area.shrink2(egui::vec2(WORDS_MARGIN_SHARE * area.width(), 0.0));
            let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(column));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                if let Some(player) = self.lessons.player() {
                    player.present(ui, look, area.height());
                }
            });
            area
        });
        shown.inner
    }

    /// Returns where the pen can draw.
    fn present_scene(&mut self, ui: &mut Ui, look: &Look, place: usize) -> Rect {
        let (palette, shape) = (look.palette(), Shape::of(ui));
        let formula_height = FORMULA_SHARE * ui.available_height();
        let has_lesson = self.lessons.player().is_some();
        if shape.is_compact() {
            let bar = fixed(
                Panel::top("presenting-tools"),
                TARGET + 2.0,
                palette.panel,
                [4, 0],
            );
            bar.show(ui, |ui| self.presenting_tools(ui, look));
        }
        let (side, size) = match shape {
            Shape::Upright => (
                Panel::bottom("presenting-under"),
                LESSON_SHARE * ui.available_height(),
            ),
            _ if has_lesson => (
                Panel::left("presenting-controls"),
                LESSON_SHARE * ui.available_width(),
            ),
            _ => (Panel::left("presenting-controls"), SIDE_WIDTH),
        };
        let size = if look.touch && shape != Shape::Upright {
            size.max(keypad::COLUMN_WIDTH)
        } else {
            size
        };
        // On its side, a phone has room for little but the figure.
        if has_lesson || shape != Shape::Sideways {
            fixed(side, size, palette.panel, [12, 8]).show(ui, |ui| {
                keypad::leave_room(ui);
                if !shape.is_compact() {
                    self.presenting_tools(ui, look);
                }
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    self.step_and_controls(ui, look);
                });
            });
        }
        self.refresh(ui);
        let area = ui.available_rect_before_wrap();
        let page = self.session.page();
        let is_emptied = page.withholds_parts && page.captions().next().is_none();
        if !is_emptied && (!shape.is_compact() || (!has_lesson && shape == Shape::Sideways)) {
            let band = fixed(
                Panel::bottom("presenting-formula"),
                formula_height,
                palette.paper,
                [16, 6],
            );
            band.show(ui, |ui| self.large_formula(ui, look, place));
        }
        if shape.is_compact() {
            self.compact_stage(ui, look);
        } else {
            let frame = Frame::new().fill(palette.paper);
            CentralPanel::default()
                .frame(frame.inner_margin(Margin::symmetric(16, 6)))
                .show(ui, |ui| self.stage(ui, look, &look.scaled(PAGE_SCALE)));
        }
        area
    }

    fn large_formula(&self, ui: &mut Ui, look: &Look, place: usize) {
        let (page, room) = (self.session.page(), ui.available_rect_before_wrap());
        let scale = if Shape::of(ui).is_compact() {
            1.0
        } else {
            FORMULA_SCALE
        };
        let (solution, look) = Solution::fitted(&look.scaled(scale), room.height(), |look| {
            Solution::brief(ui, look, &page, place, room.width())
        });
        let top = room.center().y - solution.size.y.min(room.height()) / 2.0;
        solution.show_at(ui, &look, egui::pos2(room.left(), top));
    }

    fn presenting_tools(&mut self, ui: &mut Ui, look: &Look) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = if look.touch { 0.0 } else { 4.0 };
            self.command_button(ui, look, Command::Present, |_| {
                Button::icon_only(Icon::Close, look.lang.text("stop-presenting"))
            });
            for command in [
                Command::HideAnswers,
                Command::Pin,
                Command::Fit,
                Command::Pen,
                Command::ClearPen,
            ] {
                self.command_button(ui, look, command, |it| it.named(false));
            }
            // In place of a clicker.
            for (command, icon) in [
                (Command::Back, Icon::Previous),
                (Command::Forward, Icon::Next),
            ] {
                let name = look.lang.text(command.entry().label);
                if look.touch && Button::icon_only(icon, name).show(ui, look).clicked() {
                    self.perform(ui, self.for_key(command));
                }
            }
        });
    }
}
