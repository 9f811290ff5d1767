//! What the dialog for a worksheet, or for a lesson on paper, holds: a preview beside the choices.

mod exercises;
mod proof;
mod worksheet;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Grid, Role, ScrollArea, TextEdit, Ui, vec2};

pub use self::exercises::ExerciseList;
use self::{proof::ProofView, worksheet::WorksheetChoices};
use super::export_form::{field_width, menu_row, row};
use super::{dialog::Answer, file_stem, path_field::PathField, toast::show_error};
use crate::app::widgets::{field_margin, one_of};
use crate::app::{lessons::Shelf, shape::Shape};
use crate::draw::{Look, Theme};
use crate::export::{MOST_TITLE_CHARACTERS, Matter, Paper, Printout, Reading};
use crate::listing::Language;
use crate::text::{Lang, Message};

const CHOICES_WIDTH: f32 = 450.0;
const MOST_BODY_HEIGHT: f32 = 640.0;
/// For the heading, the path and the buttons.
const OTHER_HEIGHT: f32 = 235.0;
/// What the rows under the list of exercises take, with a line or two of complaint.
const ROWS_HEIGHT: f32 = 222.0;
const COMPACT_LIST_HEIGHT: f32 = 200.0;
const COMPACT_PREVIEW_HEIGHT: f32 = 330.0;

pub struct PrintForm {
    subject: Subject,
    title: String,
    paper: Paper,
    proof: ProofView,
}

enum Subject {
    Worksheet(WorksheetChoices),
    Lesson(LessonChoices),
}

struct LessonChoices {
    /// Its likely lesson is the chosen one.
    shelf: Shelf,
    theme: Theme,
    has_answers: bool,
    code: Language,
}

impl PrintForm {
    pub fn worksheet(ctx: &Context, shelf: &Shelf, paper: Paper) -> Self {
        Self::new(Subject::Worksheet(WorksheetChoices::new(ctx, shelf)), paper)
    }

    pub fn lesson(shelf: Shelf, paper: Paper, code: Language) -> Self {
        let choices = LessonChoices {
            shelf,
            theme: Theme::Light,
            has_answers: true,
            code,
        };
        Self::new(Subject::Lesson(choices), paper)
    }

    fn new(subject: Subject, paper: Paper) -> Self {
        Self {
            subject,
            title: String::new(),
            paper,
            proof: ProofView::default(),
        }
    }

    /// The translation key of its dialog.
    pub fn name(&self) -> &'static str {
        match self.subject {
            Subject::Worksheet(_) => "worksheet-dialog",
            Subject::Lesson(_) => "print-dialog",
        }
    }

    pub fn file_stem(&self, lang: Lang) -> String {
        match &self.subject {
            Subject::Worksheet(_) => lang.text("worksheet-file-name"),
            Subject::Lesson(it) => file_stem(&it.shelf.lessons[it.shelf.likely]),
        }
    }

    /// # Errors
    /// If a field holds something that is not allowed.
    pub fn printout(&self, lang: Lang) -> Result<Printout, Message> {
        let (matter, lang) = match &self.subject {
            Subject::Worksheet(choices) => {
                let worksheet = choices.worksheet()?;
                let lang = worksheet.plan()?[0].lesson.lang_for(lang);
                (Matter::Worksheet(worksheet), lang)
            }
            Subject::Lesson(choices) => {
                let lesson = &choices.shelf.lessons[choices.shelf.likely];
                let reading = Reading {
                    lesson: Arc::clone(lesson),
                    theme: choices.theme,
                    has_answers: choices.has_answers,
                    code: choices.code,
                };
                (Matter::Lesson(reading), lesson.lang_for(lang))
            }
        };
        Ok(Printout {
            matter,
            title: self.title.clone(),
            paper: self.paper,
            lang,
        })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        accept: &str,
        path: &mut PathField,
    ) -> Answer<PathBuf> {
        let (printout, stem) = (self.printout(look.lang), self.file_stem(look.lang));
        let wanted = printout.as_ref().ok();
        if Shape::of(ui).is_compact() {
            self.choices(ui, look, printout.as_ref(), COMPACT_LIST_HEIGHT);
            let size = vec2(ui.available_width(), COMPACT_PREVIEW_HEIGHT);
            self.proof.show(ui, look, &path.platform, size, wanted);
        } else {
            let height = (ui.content_rect().height() - OTHER_HEIGHT).min(MOST_BODY_HEIGHT);
            ui.horizontal_top(|ui| {
                let size = vec2(ui.available_width() - CHOICES_WIDTH - 16.0, height);
                self.proof.show(ui, look, &path.platform, size, wanted);
                ui.add_space(8.0);
                let area = ScrollArea::vertical().max_height(height).auto_shrink(false);
                let list = height - ROWS_HEIGHT;
                let choices = |ui: &mut Ui| self.choices(ui, look, printout.as_ref(), list);
                ui.vertical(|ui| area.min_scrolled_height(height).show(ui, choices));
            });
        }
        ui.separator();
        path.follow_stem(&stem, &self.file_stem(look.lang));
        let now = self.printout(look.lang);
        if now != printout {
            ui.request_repaint();
        }
        path.show(ui, look, accept, now.is_ok())
    }

    fn choices(
        &mut self,
        ui: &mut Ui,
        look: &Look,
        printout: Result<&Printout, &Message>,
        list_height: f32,
    ) {
        if let Subject::Worksheet(choices) = &mut self.subject {
            choices.exercises.show(ui, look, list_height);
        }
        let usual_title = printout.map(Printout::usual_title).unwrap_or_default();
        if Shape::of(ui).is_compact() {
            self.rows(ui, look, usual_title);
        } else {
            let grid = Grid::new("choices").num_columns(2).spacing([12.0, 8.0]);
            grid.show(ui, |ui| self.rows(ui, look, usual_title));
        }
        match printout.map(|it| &it.matter) {
            Err(cause) => show_error(ui, look, cause, 60.0),
            Ok(Matter::Worksheet(worksheet)) => {
                if let Some(caveat) = worksheet.caveat() {
                    ui.small(caveat.text(look.lang));
                }
            }
            Ok(Matter::Lesson(_)) => {}
        }
    }

    fn rows(&mut self, ui: &mut Ui, look: &Look, usual_title: String) {
        let lang = look.lang;
        match &mut self.subject {
            Subject::Worksheet(choices) => choices.rows(ui, look),
            Subject::Lesson(choices) => choices.rows(ui, look),
        }
        row(ui, lang, "print-paper", |ui, _| {
            let items = Paper::ALL.map(|it| (it, format!("print-paper-{}", it.name())));
            self.paper =
                one_of(ui, look, Role::Button, Some(&self.paper), items).unwrap_or(self.paper);
        });
        row(ui, lang, "export-title", |ui, label| {
            let field = TextEdit::singleline(&mut self.title)
                .hint_text(usual_title)
                .char_limit(MOST_TITLE_CHARACTERS)
                .margin(field_margin(ui, [5, 5]))
                .desired_width(field_width(ui));
            ui.add(field).labelled_by(label);
        });
    }
}

impl LessonChoices {
    fn rows(&mut self, ui: &mut Ui, look: &Look) {
        let (lang, shelf) = (look.lang, &mut self.shelf);
        let titles = shelf.lessons.iter().map(|it| it.title.clone()).enumerate();
        menu_row(ui, lang, "print-lesson", &mut shelf.likely, titles);
        row(ui, lang, "export-answers", |ui, _| {
            let items = [
                (true, "print-answers.at-end"),
                (false, "print-answers.none"),
            ];
            let items = items.map(|(has_answers, key)| (has_answers, key.to_owned()));
            let pressed = one_of(ui, look, Role::Button, Some(&self.has_answers), items);
            self.has_answers = pressed.unwrap_or(self.has_answers);
        });
        let themes = Theme::ALL.map(|it| (it, lang.text(it.label())));
        menu_row(ui, lang, "export-theme", &mut self.theme, themes);
    }
}
