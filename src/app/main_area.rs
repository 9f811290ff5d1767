//! The middle of the window: the headline, the stage, the timeline and the worked solution.

use egui::{
    Align, CentralPanel, Frame, Layout, Margin, Panel, Rect, ScrollArea, Ui, UiBuilder, Vec2,
};

use super::App;
use super::controls::Target;
use super::framing::Activity;
use super::shape::TARGET;
use crate::draw::{self, Gesture, Look, Solution};
use crate::scene::{Drag, Handle};
use crate::text::Message;

/// An area this wide has room for the solution beside the stage.
const WIDE_AREA: f32 = 960.0;
/// Code is tall and narrow, so it goes beside the stage sooner, in a column of this width.
const WIDE_FOR_CODE: f32 = 740.0;
const CODE_WIDTH: f32 = 388.0;
const HEADLINE_HEIGHT: f32 = 44.0;
const TIMELINE_HEIGHT: f32 = 40.0;
/// An arrow key's step is doubled at most this often in search of the next round number.
const MOST_NUDGE_DOUBLINGS: usize = 5;

impl App {
    pub(super) fn main_area(&mut self, ui: &mut Ui, look: &Look) {
        let room = ui.available_size();
        let is_code = self.code_view.is_open;
        let (wide_from, least_width, share) = if is_code {
            (WIDE_FOR_CODE, CODE_WIDTH, 0.5)
        } else {
            (WIDE_AREA, 360.0, 0.33)
        };
        let is_wide = room.x >= wide_from;
        // A panel remembers its size, which would stay tiny after the window had once been.
        let salt = ("solution-panel", is_wide, is_code, (room.y / 250.0) as u8);
        let panel = if is_wide {
            Panel::right(salt)
                .default_size((0.33 * room.x).max(least_width))
                .size_range(240.0..=0.6 * room.x)
        } else {
            let most = (0.7 * room.y).max(40.0);
            Panel::bottom(salt)
                .default_size((share * room.y).clamp(40.0, most))
                .size_range(40.0..=most)
        };
        let frame = Frame::new()
            .fill(look.palette().panel)
            .inner_margin(Margin::symmetric(8, 6));
        let panel = panel.resizable(true).frame(frame).show(ui, |ui| {
            self.controls_beside_solution(ui, look, is_wide);
            self.reveal_bar(ui, look);
            ui.allocate_space(ui.available_size().max(Vec2::ZERO)).1
        });
        // egui names the divider in English, and offers no way to it but its id.
        let divider = ui.scope_id().with(salt).with("__resize");
        if ui.has_accesskit_node(divider) {
            ui.accesskit_node_builder(divider, |node| {
                node.set_label(look.lang.text("solution-divider"));
            });
        }
        let frame = Frame::new()
            .fill(look.palette().paper)
            .inner_margin(Margin::symmetric(14, 4));
        CentralPanel::default()
            .frame(frame)
            .show(ui, |ui| self.stage(ui, look, look));
        // Filled last, so that the keyboard and a screen reader come to the figures first.
        let builder = UiBuilder::new()
            .scope_id(egui::Id::unique("solution"))
            .max_rect(panel.inner);
        let ui = &mut ui.new_child(builder);
        ui.spacing_mut().item_spacing.y = if is_code { 6.0 } else { 2.0 };
        self.solution_or_code(ui, look);
        if is_code {
            self.code(ui, look);
        } else {
            self.solution(ui, look);
        }
    }

    pub(super) fn solution(&mut self, ui: &mut Ui, look: &Look) {
        let area = ScrollArea::vertical()
            .id_salt(self.session.scene().id)
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        area.show(ui, |ui| {
            let solution = Solution::new(ui, look, &self.session.page(), ui.available_width());
            let (rect, response) =
                ui.allocate_exact_size(solution.size, egui::Sense::focusable_noninteractive());
            response.widget_info(|| {
                egui::WidgetInfo::labeled(egui::Role::Document, true, look.lang.text("solution"))
            });
            super::widgets::focus_ring(
                ui,
                look,
                &response,
                ui.clip_rect().intersect(rect).shrink(4.0),
            );
            ui.scroll_with_delta(-60.0 * draw::arrows(ui, &response));
            // A new case or a newly lit step is scrolled to once, and then the reader is left alone.
            let current = solution.current_step();
            let now = (self.session.generation(), current.map(|(index, _)| index));
            let before = ui.data_mut(|data| {
                data.get_temp_mut_or_default::<Option<(u64, Option<usize>)>>(response.id)
                    .replace(now)
            });
            if before != Some(now) {
                let wanted = current.map_or(Rect::ZERO, |(_, step)| step);
                ui.scroll_to_rect(wanted.translate(rect.min.to_vec2()), None);
            }
            let mut cards = ui.new_child(UiBuilder::new().max_rect(rect));
            solution.show_at(&mut cards, look, rect.min);
            self.rest_of_working(ui, look);
        });
    }

    /// `page_look` is for the headline and the figures, which presenting sets larger than controls.
    pub(super) fn stage(&mut self, ui: &mut Ui, look: &Look, page_look: &Look) {
        let mut page = self.session.page().stage();
        let whole = ui.available_rect_before_wrap();
        let least = if look.touch { TARGET + 4.0 } else { 0.0 };
        let band = (HEADLINE_HEIGHT * page_look.scale).max(least);
        let (mut band, mut stage) = whole.split_top_bottom_at_y(whole.top() + band);
        self.choose_figures(ui, look, &mut band, stage, &mut page);
        draw::headline(ui, page_look, band, &page.headline);
        // The strip stays while there is nothing to play, or the figures would jump in mid-drag.
        let bar = self
            .session
            .timeline()
            .map(|_| stage.with_min_y(stage.bottom() - TIMELINE_HEIGHT.max(least)));
        stage.max.y = bar.map_or(stage.bottom() - 4.0, |bar| bar.top());

        let seconds = f64::from(ui.input(|input| input.stable_dt));
        let activity = self.activity(ui);
        if self.framing.steady(
            &mut page.figures,
            self.session.generation(),
            activity,
            seconds,
        ) {
            ui.request_repaint();
        }
        let builder = UiBuilder::new()
            .scope_id(egui::Id::unique(("stage", self.session.scene().id)))
            .max_rect(whole);
        let gesture = draw::stage(
            &mut ui.new_child(builder),
            page_look,
            stage,
            &page,
            &self.session.view().zoom,
        );
        self.holds_handle = matches!(
            gesture,
            Some(Gesture::Hold(_) | Gesture::Drag(_, Drag { ended: false, .. }))
        );
        if let Some(gesture) = gesture {
            self.follow(ui, gesture);
        }
        if let Some(done) = page.computing {
            still_computing(ui, look, stage, done);
        }
        if let (Some(bar), Some(param)) = (bar, self.session.scene().timeline_param()) {
            let builder = UiBuilder::new()
                .id_salt("timeline")
                .max_rect(bar)
                .layout(Layout::left_to_right(Align::Center));
            self.timeline_bar(&mut ui.new_child(builder), look);
            let over_bar = UiBuilder::new()
                .max_rect(stage)
                .layout(Layout::bottom_up(Align::Max));
            self.controls.fields.show_problem(
                &mut ui.new_child(over_bar),
                look,
                &self.session,
                Target::of(param),
            );
        }
    }

    fn activity(&self, ui: &Ui) -> Activity {
        if self.holds_handle {
            Activity::DraggingHandle
        } else if ui.dragged_id().is_some() || self.session.sweep.is_some() {
            Activity::MovingSlider
        } else {
            Activity::Other
        }
    }

    fn follow(&mut self, ui: &Ui, gesture: Gesture) {
        match gesture {
            Gesture::View(figure, Some(bounds)) => {
                self.session.view_mut().zoom.insert(figure.into(), bounds);
            }
            Gesture::View(figure, None) => _ = self.session.view_mut().zoom.remove(figure),
            Gesture::Enlarge(exhibit) => self.session.enlarged = exhibit,
            Gesture::Hold(handle) => return self.take_hold(&handle),
            Gesture::Drag(handle, drag) => {
                self.take_hold(&handle);
                self.session
                    .edit(|values| handle.moves.apply(values, &drag));
            }
            Gesture::Nudge(handle, mut drag) => {
                self.take_hold(&handle);
                let before = self.session.values().clone();
                for _ in 0..=MOST_NUDGE_DOUBLINGS {
                    self.session
                        .edit(|values| handle.moves.apply(values, &drag));
                    if *self.session.values() != before {
                        break;
                    }
                    drag.to = drag.from.toward(drag.to, 2.0);
                }
            }
        }
        ui.request_repaint();
    }

    /// What is held must not move by itself.
    fn take_hold(&mut self, handle: &Handle) {
        self.session.playback.pause();
        self.session.sweep = None;
        if handle.is_row {
            self.session.row = handle.index;
        }
    }
}

fn still_computing(ui: &mut Ui, look: &Look, stage: Rect, done: f32) {
    let percent = (done.clamp(0.0, 1.0) * 100.0) as usize;
    let words = Message::new("still-computing")
        .with("percent", percent)
        .text(look.lang);
    let corner = UiBuilder::new()
        .max_rect(stage)
        .layout(Layout::top_down(Align::Max));
    Frame::popup(ui.style()).show(&mut ui.new_child(corner), |ui| ui.label(words));
}
