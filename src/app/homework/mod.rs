//! Homework from the teacher's side, handing it out and reading what comes back, and where a
//! student's side meets the rest of the window.

mod class;
mod hand_out;
mod table;

use std::path::Path;

use egui::Context;

use self::class::{ClassDialog, Request};
use self::hand_out::{HandOutDialog, Way};
use super::App;
use super::files::{Answer, Parcel};
use crate::document::homework::{Pile, result_file};
use crate::document::{about_file, one_per_line};
use crate::draw::{Look, plain_text};
use crate::export::class_csv;
use crate::text::Message;

#[derive(Default)]
pub struct Dialogs {
    hand_out: Option<HandOutDialog>,
    /// It keeps its results when it is closed, for those that come late.
    class: ClassDialog,
}

impl Dialogs {
    pub fn shows_class(&self) -> bool {
        self.class.is_open
    }

    pub fn close(&mut self) {
        (self.hand_out, self.class.is_open) = (None, false);
    }
}

impl App {
    pub fn ask_to_hand_out(&mut self) {
        let shelf = self.lessons.shelf(self.session.scene(), self.lang);
        self.homework.hand_out = Some(HandOutDialog::new(shelf));
    }

    /// Adds to the table, and shows it.
    pub(super) fn show_class(&mut self, more: Pile) {
        // Codes hold no titles, and the lesson of the last run may be theirs.
        self.lessons.recall_own(&*self.platform);
        self.homework.close();
        self.homework.class.open(more);
    }

    /// Call it once the frame's answers are known.
    pub(super) fn follow_homework(&mut self, ctx: &Context) {
        if let Err(cause) = self.lessons.follow_opening(&self.platform, ctx, self.lang) {
            self.files.warn(cause);
        }
        let wants_file = self.lessons.follow_homework(&*self.platform, ctx);
        if let Some(homework) = self.lessons.homework().filter(|_| wants_file) {
            let (record, lesson) = (homework.record(), homework.lesson());
            let name = format!("{} {}", record.name, lesson.title);
            let file = result_file(record, lesson, plain_text);
            self.save_parcel(ctx, &name, Parcel::Result(file));
        }
    }

    /// They give way to the dialog that asks for a file.
    pub(super) fn homework_dialogs(&mut self, ctx: &Context, look: &Look) {
        if self.files.has_dialog() {
            return;
        }
        self.hand_out_dialog(ctx, look);
        if !self.homework.shows_class() {
            return;
        }
        let class = &mut self.homework.class;
        class.sort(self.lessons.shelf(self.session.scene(), self.lang).lessons);
        match class.show(ctx, look, &*self.platform) {
            None => {}
            Some(Request::Open) => self.ask_for_results(ctx),
            Some(Request::Read(text)) => {
                self.read_codes(&text);
                ctx.request_repaint();
            }
            Some(Request::Save(class)) => match class_csv(&class, self.lang) {
                Ok(table) => {
                    let name = format!(
                        "{} {}",
                        self.lang.text("class-file-name"),
                        class.outline.lesson
                    );
                    self.save_parcel(ctx, &name, Parcel::Table(table));
                }
                Err(cause) => self.files.warn(cause),
            },
        }
    }

    /// Files that hold no result are no reason to open the table.
    pub(super) fn take_results(&mut self, pile: Pile) {
        if pile.has_results() || self.homework.shows_class() {
            self.show_class(pile);
        } else {
            let causes = pile.troubles().iter().cloned();
            self.files
                .warn(one_per_line(causes.chain([Message::new("results-none")])));
        }
    }

    pub(super) fn note_saved(&mut self, parcel: &Parcel, path: &Path) {
        self.homework.hand_out = None;
        let news = match parcel {
            Parcel::Page(_) => "hand-out-saved",
            Parcel::Package(..) => "hand-out-package-saved",
            Parcel::Table(_) => "files-saved",
            Parcel::Result(_) => return self.lessons.note_result_saved(),
        };
        self.files.tell(about_file(news, path));
    }

    pub(super) fn read_codes(&mut self, text: &str) {
        let mut pile = Pile::default();
        pile.read_pasted(text);
        self.show_class(pile);
    }

    fn hand_out_dialog(&mut self, ctx: &Context, look: &Look) {
        let Some(dialog) = &mut self.homework.hand_out else {
            return;
        };
        match dialog.show(ctx, look) {
            Answer::Waiting => {}
            Answer::Cancelled => self.homework.close(),
            Answer::Accepted((Way::Link, handout, title)) => {
                self.homework.close();
                self.ask_to_share_handout(handout, title);
            }
            Answer::Accepted((Way::Page, handout, title)) => {
                self.save_parcel(ctx, &title, Parcel::Page(handout));
            }
            Answer::Accepted((Way::Package, handout, title)) => {
                self.save_parcel(ctx, &title.clone(), Parcel::Package(handout, title));
            }
        }
    }
}
