//! Where lessons meet the rest of the window.

use egui::{CentralPanel, Color32, Frame, Margin, Panel, ScrollArea, Ui, UiBuilder};

use super::Player;
use crate::app::controls::{self, Controls};
use crate::app::widgets::{fixed, fold};
use crate::app::{App, Session, keypad, shape::Shape};
use crate::draw::Look;
use crate::scene::{Param, Place};

/// About 80 letters to a line.
const ALONE_WIDTH: f32 = 640.0;
const CONTROLS_WIDTH: f32 = 268.0;
/// Of the height of a column that the controls share with the worked solution.
const CONTROLS_SHARE: f32 = 0.5;
/// Of the height of the side when presenting. The controls get the rest.
const SLIDE_SHARE: f32 = 0.8;

struct NamedControls {
    params: Vec<&'static Param>,
    has_actions: bool,
}

impl NamedControls {
    fn show(self, ui: &mut Ui, look: &Look, controls: &mut Controls, session: &mut Session) {
        controls.these(ui, look, session, &self.params);
        if self.has_actions {
            controls::actions(ui, look, session, Place::Main);
        }
    }
}

impl App {
    /// The lesson panel stands where the controls usually do.
    pub(in crate::app) fn lesson_panel(&mut self, ui: &mut Ui, look: &Look) {
        if let Some(command) = self.lessons.panel(ui, look, self.session.scene()) {
            self.perform(ui, command);
        }
    }

    /// In the compact layout, the controls that a step names stand under its question.
    pub(in crate::app) fn lesson_sheet(&mut self, ui: &mut Ui, look: &Look) {
        let (named, scene) = (self.step_wants(), self.session.scene());
        let asked = self.lessons.contents(ui, look, scene, |ui| {
            if let Some(named) = named {
                named.show(ui, look, &mut self.controls, &mut self.session);
            }
        });
        if let Some(command) = asked {
            self.perform(ui, command);
        }
    }

    /// On a handout's page, a scene that the step is not about would only puzzle the student.
    pub(in crate::app) fn shows_work_alone(&self) -> bool {
        let lessons = &self.lessons;
        let lacks_scene = lessons
            .homework()
            .and(lessons.player())
            .is_some_and(|it| !it.step().has_scene);
        self.is_bare && (lacks_scene || lessons.is_handing_in() || lessons.opening.is_some())
    }

    pub(in crate::app) fn work_alone(&mut self, ui: &mut Ui, look: &Look) {
        let frame = Frame::new().fill(look.palette().panel);
        CentralPanel::default().frame(frame).show(ui, |ui| {
            keypad::leave_room(ui);
            let room = ui.available_rect_before_wrap();
            if Shape::of(ui).is_compact() {
                let area = ScrollArea::vertical().id_salt(self.lessons.page_id());
                let area = area.auto_shrink(false).min_scrolled_height(0.0);
                area.content_margin(Margin::symmetric(12, 6))
                    .show(ui, |ui| self.lesson_sheet(ui, look));
            } else {
                let side = ((room.width() - ALONE_WIDTH) / 2.0).max(super::MARGIN.into());
                let column = UiBuilder::new().max_rect(room.shrink2(egui::vec2(side, 8.0)));
                ui.scope_builder(column, |ui| self.lesson_sheet(ui, look));
            }
        });
        self.refresh(ui);
    }

    /// With the panel open, the controls take a part of the worked solution's room, so that they
    /// stay in sight however long the step is, and cost the figure nothing.
    pub(in crate::app) fn controls_beside_solution(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        is_column: bool,
    ) {
        if !self.lessons.is_open() {
            return;
        }
        let room = ui.available_size();
        let area = ScrollArea::vertical().id_salt(("lesson-controls", self.session.scene().id));
        let area = area
            .min_scrolled_height(0.0)
            .content_margin(Margin::symmetric(6, 3));
        if is_column {
            let area = area
                .max_height(CONTROLS_SHARE * room.y)
                .auto_shrink([false, true]);
            area.show(ui, |ui| self.step_controls(ui, look));
            ui.separator();
        } else {
            let column =
                |name, width| fixed(Panel::left(name), width, Color32::TRANSPARENT, [0, 0]);
            column("lesson-controls", CONTROLS_WIDTH.min(room.x / 2.0)).show(ui, |ui| {
                area.auto_shrink(false)
                    .show(ui, |ui| self.step_controls(ui, look));
            });
            let gap = column("gap-after-controls", 6.0).show_separator_line(false);
            gap.show(ui, |_| ());
        }
        self.refresh(ui);
    }

    /// The side of the screen when presenting.
    pub(in crate::app) fn step_and_controls(&mut self, ui: &mut Ui, look: &Look) {
        if let Some(player) = self.lessons.player() {
            let height = SLIDE_SHARE * ui.available_height();
            ui.push_id("step", |ui| player.present(ui, look, height));
            ui.separator();
        }
        if !self.named_controls(ui, look) {
            self.controls.main(ui, look, &mut self.session);
        }
    }

    /// Only those that the step names, if it names any. Returns whether it does.
    fn named_controls(&mut self, ui: &mut Ui, look: &Look) -> bool {
        let named = self.step_wants();
        let shown = named.map(|it| it.show(ui, look, &mut self.controls, &mut self.session));
        shown.is_some()
    }

    fn step_wants(&self) -> Option<NamedControls> {
        let named = self.lessons.named_controls(&self.session)?.iter().copied();
        let (values, timeline) = (self.session.values(), self.session.scene().timeline_param());
        Some(NamedControls {
            params: (named.filter(|it| Some(*it) != timeline && (it.shown)(values))).collect(),
            // A button such as "Pull taut" would work the prediction out.
            has_actions: !self.lessons.player().is_some_and(Player::awaits_prediction),
        })
    }

    fn step_controls(&mut self, ui: &mut Ui, look: &Look) {
        let place = self
            .lessons
            .player()
            .map(|player| (player.lesson().id.clone(), player.place()));
        let id = egui::Id::unique(("all-controls", place));
        if self.lessons.named_controls(&self.session).is_some() {
            let shows_all = ui.data(|data| data.get_temp(id)) == Some(true);
            if !shows_all {
                self.named_controls(ui, look);
            }
            fold(ui, look, "lesson-all-controls", id);
            if !shows_all {
                return;
            }
        }
        self.controls.panel(ui, look, &mut self.session);
    }
}
