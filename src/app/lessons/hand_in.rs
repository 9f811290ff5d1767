//! The end of a handout, where a student gives their name and takes their result.

use egui::{Frame, Label, RichText, TextEdit, Ui};

use super::homework::{Homework, Keeper, Wish};
use super::list::heading;
use super::{Lessons, Player, parts};
use crate::app::screen_reader::announce;
use crate::app::widgets::{Button, ButtonStyle, button, field_margin, follow_focus, small_button};
use crate::document::homework::MOST_NAME_CHARACTERS;
use crate::draw::{Block, Look, Type, prose, spoken, strong_family};
use crate::scene::Span;
use crate::text::Message;

/// More unanswered questions than this are not listed one by one.
const MOST_LISTED: usize = 5;

impl Lessons {
    /// For handing in before the last step, as when the bell rings.
    pub(super) fn hand_in_button(&mut self, ui: &mut Ui, look: &Look) {
        let is_by_name = self
            .homework()
            .is_some_and(|it| it.keeper != Keeper::Lms { has_failed: false });
        if let Some(player) = self
            .player
            .as_mut()
            .filter(|it| is_by_name && !it.is_finished)
        {
            player.is_finished = small_button(ui, look, "hand-in").clicked();
        }
    }

    pub(super) fn hand_in(&mut self, ui: &mut Ui, look: &Look) {
        let (Some(homework), Some(player)) = (&mut self.homework, &mut self.player) else {
            return;
        };
        let mut foot = parts::scrolled(ui, ("hand-in", 0), 32.0, |ui| {
            let ink = look.palette().ink;
            let is_sent = homework.keeper == Keeper::Lms { has_failed: false };
            let title = look
                .lang
                .text(if is_sent { "hand-in-done" } else { "hand-in" });
            let style = Type::new(20.0, ink).strong();
            Block::new(
                ui,
                look,
                vec![Span::Words(title)],
                style,
                ui.available_width(),
            )
            .show(ui, look);
            homework.summary(ui, look);
            if is_sent {
                ui.colored_label(look.palette().good, look.lang.text("hand-in-sent"));
            } else {
                ui.push_id("form", |ui| homework.form(ui, look));
            }
            homework.unanswered(ui, look, player);
            if !homework.lesson.recap.is_empty() {
                heading(ui, look, "recap");
                prose(ui, look, &homework.lesson.recap, Type::new(15.0, ink));
            }
        });
        foot.horizontal_centered(|ui| {
            if button(ui, look, "lesson-back", ButtonStyle::Outlined).clicked() {
                player.is_finished = false;
            }
            if matches!(homework.keeper, Keeper::Computer { .. })
                && parts::next_button(
                    ui,
                    look,
                    "hand-in-next-student",
                    ButtonStyle::Outlined,
                    false,
                )
            {
                homework.ask_for_next_student();
            }
        });
    }
}

impl Homework {
    fn summary(&self, ui: &mut Ui, look: &Look) {
        let (record, all) = (&self.record, self.record.questions().count());
        if let Some(score) = record.score() {
            let answered = record.count(|it| it.grade().is_some());
            let words = Message::new("hand-in-summary").with("answered", answered);
            ui.label(words.with("all", all).with("score", score).text(look.lang));
        }
    }

    fn form(&mut self, ui: &mut Ui, look: &Look) {
        let name = RichText::new(look.lang.text("hand-in-name")).family(strong_family());
        let label = ui.label(name);
        let field = TextEdit::singleline(&mut self.typed_name)
            .hint_text(look.lang.text("hand-in-name.example"))
            .char_limit(MOST_NAME_CHARACTERS)
            .margin(field_margin(ui, [8, 8]))
            .desired_width(f32::INFINITY);
        follow_focus(&ui.add(field).labelled_by(label.id));
        self.record.set_name(&self.typed_name);
        let has_name = !self.record.name.is_empty();
        ui.horizontal_wrapped(|ui| {
            let mut offer = |key, style| {
                let button = Button::new(look.lang.text(key)).style(style);
                button.enabled(has_name).show(ui, look).clicked()
            };
            if offer("hand-in-save", ButtonStyle::Primary) {
                self.wish = Some(Wish::SaveFile);
            }
            if offer("hand-in-copy", ButtonStyle::Outlined) {
                ui.copy_text(self.record.code());
                self.handed_in = Some("hand-in-copied");
            }
        });
        match self.handed_in {
            Some(key) => announce(&ui.colored_label(look.palette().good, look.lang.text(key))),
            None => _ = ui.weak(look.lang.text("hand-in.about")),
        }
        if self.handed_in == Some("hand-in-copied") {
            // For a browser that keeps its clipboard to itself.
            let code = RichText::new(self.record.code()).monospace().size(12.0);
            ui.add(Label::new(code).wrap().selectable(true));
        }
    }

    fn unanswered(&self, ui: &mut Ui, look: &Look, player: &mut Player) {
        let open = self
            .record
            .questions()
            .filter(|it| it.1.standing.grade().is_none());
        for (index, (place, mark)) in open.take(MOST_LISTED).enumerate() {
            if index == 0 {
                heading(ui, look, "hand-in-unanswered");
            }
            let title = spoken(&self.lesson.steps[place].title.spans(), look.lang);
            let name = Message::new("recap-step").with("title", title.as_str());
            let entry = parts::Entry {
                about: vec![Span::Words(mark.standing.name().text(look.lang))],
                name: name.with("grade", mark.standing.name()).text(look.lang),
                title,
                arcs: vec![None],
                sign: format!("{}", place + 1),
                is_lit: false,
            };
            if entry.show(ui, look).clicked() {
                player.go_to(place);
            }
        }
    }

    fn ask_for_next_student(&mut self) {
        if self.handed_in.is_some() || !self.record.is_begun() {
            self.wish = Some(Wish::NextStudent);
        } else {
            self.asks_before_clearing = true;
        }
    }

    /// Over the step: what has gone wrong with keeping the work, or a doubt about whose it is.
    pub(super) fn notice(&mut self, ui: &mut Ui, look: &Look) {
        let (words, buttons): (_, &[_]) = match (self.keeper, self.record.name.as_str()) {
            _ if self.asks_before_clearing => (
                Message::new("homework-clear"),
                &["homework-clear.no", "homework-clear.yes"],
            ),
            (_, "") if self.may_be_anothers => (
                Message::new("homework-begun"),
                &["homework-begun.mine", "homework-begun.anothers"],
            ),
            (_, name) if self.may_be_anothers => (
                Message::new("homework-begun-by").with("name", name),
                &["homework-begun.mine", "homework-begun.anothers"],
            ),
            (Keeper::Lms { has_failed: true }, _) => (Message::new("homework-not-sent"), &[]),
            (Keeper::Computer { has_failed: true }, _) => (Message::new("homework-not-kept"), &[]),
            _ => return,
        };
        let palette = look.palette();
        let frame = Frame::new().fill(palette.wash(palette.accent));
        let shown = frame.corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            announce(&ui.label(words.text(look.lang)));
            let press = |ui: &mut Ui| {
                let clicks: Vec<_> = buttons
                    .iter()
                    .map(|it| small_button(ui, look, it).clicked())
                    .collect();
                clicks.iter().position(|it| *it)
            };
            (!buttons.is_empty()).then(|| ui.horizontal_wrapped(press).inner)?
        });
        match shown.inner {
            Some(0) => (self.asks_before_clearing, self.may_be_anothers) = (false, false),
            Some(_) => self.wish = Some(Wish::NextStudent),
            None => {}
        }
        ui.add_space(4.0);
    }
}
