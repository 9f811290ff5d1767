//! The list in which lessons and their skills are ticked for a worksheet or a handout.

use egui::{Align, Checkbox, Frame, Response, RichText, ScrollArea, Ui};

use crate::app::lessons::Shelf;
use crate::app::widgets::{caption, follow_focus};
use crate::document::lesson::Exercise;
use crate::draw::{Look, strong_family};
use crate::text::Message;

const MARGIN: f32 = 8.0;
const SKILL_INDENT: f32 = 26.0;

pub struct ExerciseList {
    groups: Vec<Group>,
    /// Until then, it is still to scroll to what is ticked.
    has_been_seen: bool,
}

/// One lesson's exercises, each with whether it is ticked. There is at least one.
struct Group {
    /// The translation key of the heading that it stands under.
    heading: &'static str,
    exercises: Vec<(Exercise, bool)>,
}

impl ExerciseList {
    pub fn new(shelf: &Shelf) -> Self {
        let group = |(place, lesson)| {
            let ticked = |it: Exercise| {
                let is_practised = |id: &String| it.skill().is_some_and(|it| it.id == *id);
                let is_on = place == shelf.likely && shelf.skill.as_ref().is_none_or(is_practised);
                (it, is_on)
            };
            Group {
                exercises: Exercise::all_of(lesson).into_iter().map(ticked).collect(),
                heading: if shelf.has_own && place == 0 {
                    "lesson-own"
                } else {
                    lesson.topic.title
                },
            }
        };
        let groups = shelf.lessons.iter().enumerate().map(group);
        Self {
            groups: groups.filter(|it| !it.exercises.is_empty()).collect(),
            has_been_seen: false,
        }
    }

    /// Without the lessons' own questions.
    pub fn of_skills(shelf: &Shelf) -> Self {
        let mut list = Self::new(shelf);
        for group in &mut list.groups {
            group.exercises.retain(|(it, _)| it.skill().is_some());
        }
        list.groups.retain(|it| !it.exercises.is_empty());
        list
    }

    pub fn chosen(&self) -> Vec<Vec<Exercise>> {
        let ticked = |group: &Group| {
            let ticked = group.exercises.iter().filter(|(_, is_on)| *is_on);
            ticked.map(|(it, _)| it.clone()).collect()
        };
        self.groups.iter().map(ticked).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, look: &Look, height: f32) {
        let frame = Frame::new().stroke(ui.visuals().widgets.inactive.bg_stroke);
        let inside = height - 2.0 * MARGIN;
        let area = ScrollArea::vertical().id_salt("exercises").animated(false);
        let area = area.max_height(inside).min_scrolled_height(inside);
        frame.corner_radius(8).inner_margin(MARGIN).show(ui, |ui| {
            area.auto_shrink(false).show(ui, |ui| self.rows(ui, look));
        });
    }

    fn rows(&mut self, ui: &mut Ui, look: &Look) {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Wrap);
        let mut heading = "";
        for group in &mut self.groups {
            let top = ui.cursor();
            if std::mem::replace(&mut heading, group.heading) != heading {
                ui.add_space(4.0);
                caption(ui, look.lang.text(heading), look.palette().muted);
            }
            let is_ticked = group.exercises.iter().any(|(_, is_on)| *is_on);
            if is_ticked && !self.has_been_seen && !ui.is_sizing_pass() {
                ui.scroll_to_rect(top.with_max_y(top.top() + 1.0), Some(Align::TOP));
                self.has_been_seen = true;
            }
            group.show(ui, look);
        }
        self.has_been_seen |= !ui.is_sizing_pass();
    }
}

impl Group {
    fn show(&mut self, ui: &mut Ui, look: &Look) {
        let (first, count) = (&self.exercises[0].0, self.exercises.len());
        let title = first.lesson.title.as_str();
        let title = match first.skill() {
            Some(_) => title.to_owned(),
            None => Message::new("worksheet-own-questions")
                .with("title", title)
                .with("count", count)
                .text(look.lang),
        };
        let ticked = self.exercises.iter().filter(|(_, is_on)| *is_on).count();
        let mut all = ticked == count;
        let whole = Checkbox::new(&mut all, RichText::new(title).family(strong_family()));
        if tick(ui, whole.indeterminate((1..count).contains(&ticked))).changed() {
            self.exercises
                .iter_mut()
                .for_each(|(_, is_on)| *is_on = all);
        }
        for (exercise, is_on) in &mut self.exercises {
            if let Some(skill) = exercise.skill() {
                ui.horizontal(|ui| {
                    ui.add_space(SKILL_INDENT);
                    tick(ui, Checkbox::new(is_on, &skill.title));
                });
            }
        }
    }
}

fn tick(ui: &mut Ui, checkbox: Checkbox) -> Response {
    let response = ui.add(checkbox);
    follow_focus(&response);
    response
}
