//! The dialog that hands out: what, and in which of three ways.

use egui::{Align, Context, Label, Layout, Role, Ui, vec2};

use crate::app::files::{Answer, ExerciseList, menu_row, modal, show_error};
use crate::app::lessons::Shelf;
use crate::app::shape::Shape;
use crate::app::widgets::{Button, ButtonStyle, button, one_of};
use crate::document::homework::Handout;
use crate::document::lesson::Lesson;
use crate::draw::Look;
use crate::text::Message;

const WIDTH: f32 = 620.0;
const BUTTON_WIDTH: f32 = 200.0;
/// Of all but the list of skills.
const OTHER_HEIGHT: f32 = 470.0;
const LIST_HEIGHTS: [f32; 2] = [170.0, 280.0];

pub struct HandOutDialog {
    shelf: Shelf,
    skills: ExerciseList,
    is_of_skills: bool,
    complaint: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Page,
    Link,
    Package,
}

impl HandOutDialog {
    pub fn new(shelf: Shelf) -> Self {
        Self {
            skills: ExerciseList::of_skills(&shelf),
            is_of_skills: shelf.skill.is_some(),
            complaint: None,
            shelf,
        }
    }

    /// Gives the handout with its title.
    pub fn show(&mut self, ctx: &Context, look: &Look) -> Answer<(Way, Handout, String)> {
        modal(ctx, look, &look.lang.text("hand-out"), WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            self.subject(ui, look);
            ui.separator();
            let way = ways(ui, look);
            if let Some(complaint) = &self.complaint {
                show_error(ui, look, complaint, 70.0);
            }
            ui.separator();
            ui.add(Label::new(look.lang.text("hand-out-not-exams")).wrap());
            if closes(ui, look) {
                return Answer::Cancelled;
            }
            let made = way.map(|way| self.handout(way));
            if let Some(made) = &made {
                self.complaint = made.as_ref().err().cloned();
            }
            made.and_then(Result::ok)
                .map_or(Answer::Waiting, Answer::Accepted)
        })
    }

    fn subject(&mut self, ui: &mut Ui, look: &Look) {
        ui.horizontal_wrapped(|ui| {
            let kinds = [(false, "hand-out-lesson"), (true, "hand-out-skills")];
            let kinds = kinds.map(|(kind, key)| (kind, key.to_owned()));
            if let Some(kind) = one_of(ui, look, Role::Button, Some(&self.is_of_skills), kinds) {
                (self.is_of_skills, self.complaint) = (kind, None);
            }
        });
        let about = if self.is_of_skills {
            let [least, most] = LIST_HEIGHTS;
            let height = (ui.content_rect().height() - OTHER_HEIGHT).clamp(least, most);
            self.skills.show(ui, look, height);
            let skills = self.skills.chosen().concat().len();
            let each = Lesson::questions_of_each(skills);
            let about = |each| {
                Message::new("hand-out-questions")
                    .with("each", each)
                    .with("count", each * skills)
            };
            each.map_or_else(|cause| cause, about)
        } else {
            let titles = self.shelf.lessons.iter().map(|it| it.title.clone());
            let menu = |ui: &mut Ui| {
                menu_row(
                    ui,
                    look.lang,
                    "print-lesson",
                    &mut self.shelf.likely,
                    titles.enumerate(),
                );
            };
            if Shape::of(ui).is_compact() {
                ui.vertical(menu);
            } else {
                ui.horizontal(menu);
            }
            let lesson = &self.shelf.lessons[self.shelf.likely];
            if !lesson.warnings.is_empty() {
                let warning = Message::new("notes-warnings").with("count", lesson.warnings.len());
                ui.colored_label(look.palette().bad, warning.text(look.lang));
            }
            if lesson.varies() {
                Message::new("hand-out-varies")
            } else {
                Message::new("hand-out-fixed")
            }
        };
        ui.weak(about.text(look.lang));
    }

    fn handout(&self, way: Way) -> Result<(Way, Handout, String), Message> {
        let (handout, title) = if self.is_of_skills {
            let chosen = self.skills.chosen().concat();
            (
                Handout::of_skills(&chosen)?,
                Lesson::title_of_skills(&chosen),
            )
        } else {
            let lesson = &self.shelf.lessons[self.shelf.likely];
            (Handout::of_lesson(lesson), lesson.title.clone())
        };
        if way == Way::Link {
            handout.clone().link().fragment()?;
        }
        Ok((way, handout, title))
    }
}

fn ways(ui: &mut Ui, look: &Look) -> Option<Way> {
    let mut pressed = None;
    for (way, key, style) in [
        (Way::Page, "hand-out-page", ButtonStyle::Primary),
        (Way::Link, "hand-out-link", ButtonStyle::Outlined),
        (Way::Package, "hand-out-package", ButtonStyle::Outlined),
    ] {
        let row = |ui: &mut Ui| {
            let button = Button::new(look.lang.text(key)).style(style);
            if button.width(BUTTON_WIDTH).show(ui, look).clicked() {
                pressed = Some(way);
            }
            let about = egui::RichText::new(look.lang.text(&format!("{key}.about")));
            ui.add(Label::new(about.weak()).wrap());
        };
        if Shape::of(ui).is_compact() {
            ui.vertical(row);
        } else {
            let size = vec2(ui.available_width(), 40.0);
            ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), row);
        }
    }
    pressed
}

/// A compact dialog has its own way out.
fn closes(ui: &mut Ui, look: &Look) -> bool {
    let (row, right) = (
        vec2(ui.available_width(), 34.0),
        Layout::right_to_left(Align::Center),
    );
    let close = |ui: &mut Ui| button(ui, look, "share-close", ButtonStyle::Outlined).clicked();
    !Shape::of(ui).is_compact() && ui.allocate_ui_with_layout(row, right, close).inner
}
