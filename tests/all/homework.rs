//! Homework, from handing it out to the class's table.

mod class;
mod lms;
pub mod stored;
mod student;
mod teacher;
mod terminal;

use std::sync::Arc;

use egui::{OutputCommand, Role};
use mathslate::app::App;
use mathslate::document::homework::{Class, Handout, Pile, Record, Standing, codes_in};
use mathslate::document::lesson::{check_lesson, course};
use mathslate::export::plain_text;
use mathslate::text::Lang;

use crate::driver::Driver;
use crate::memory::Memory;

/// A step to read, a distance that varies, its first leg, and a choice whose second option is right.
pub const LESSON: &str = include_str!("../data/homework/lesson.md");
const PLAYER: &str = include_str!("../data/links/player.html");

pub fn link_to(lesson: &str) -> String {
    let handout = Handout::of_lesson(&check_lesson(lesson).unwrap());
    handout.link().fragment().unwrap()
}

/// As the web page starts.
fn opened(memory: &Arc<Memory>, link: &str) -> Driver {
    let mut app = App::new(memory.clone(), Lang::English);
    app.open_link(link);
    let mut driver = Driver::in_memory(app, memory.clone());
    driver.finish_work();
    driver
}

fn standings(record: &Record) -> Vec<Standing> {
    record.questions().map(|(_, it)| it.standing).collect()
}

fn only_record(text: &str) -> Record {
    let records: Vec<_> = codes_in(text).collect();
    assert_eq!(records.len(), 1, "{text}");
    records[0].clone().unwrap()
}

fn class_of(pile: &Pile) -> Class {
    pile.class(course(Lang::English), plain_text).unwrap()
}

impl Driver {
    fn record(&self) -> Record {
        self.app().lessons.homework().unwrap().record().clone()
    }

    /// Of the triangle on the stage, which has a corner at the origin.
    fn legs(&self) -> [f64; 2] {
        ["x2", "y2"].map(|key| self.number(key))
    }

    fn give(&mut self, answer: f64) {
        let name = self.words("lesson-your-answer");
        self.enter(&name, &format!("{answer:.3}"));
    }

    /// What pressing that button puts on the clipboard.
    fn copied_by(&mut self, key: &str) -> String {
        self.find(Role::Button, &self.words(key)).click_accesskit();
        self.harness.step();
        let commands = self.harness.output().platform_output.commands.clone();
        self.settle();
        match &commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("{other:?}"),
        }
    }
}
