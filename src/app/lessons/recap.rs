//! The end of a lesson: what to remember, what was missed, and what to practise.

use std::sync::Arc;

use egui::Ui;

use super::list::{heading, skill_entry};
use super::practice::Chosen;
use super::{Lessons, parts};
use crate::app::widgets::{ButtonStyle, button};
use crate::document::lesson::{Grade, Lesson};
use crate::draw::{Block, Look, Type, prose, spoken};
use crate::scene::Span;
use crate::text::Message;

impl Lessons {
    pub(super) fn recap(&mut self, ui: &mut Ui, look: &Look, lesson: &Arc<Lesson>) {
        let mut foot = parts::scrolled(ui, (&lesson.id, usize::MAX), 32.0, |ui| {
            let (ink, title) = (
                look.palette().ink,
                vec![Span::Words(look.lang.text("recap"))],
            );
            Block::new(
                ui,
                look,
                title,
                Type::new(20.0, ink).strong(),
                ui.available_width(),
            )
            .show(ui, look);
            prose(
                ui,
                &look.voiced(lesson.lang),
                &lesson.recap,
                Type::new(15.0, ink),
            );
            self.missed(ui, look, lesson);
            if !lesson.skills.is_empty() {
                heading(ui, look, "recap-practice");
            }
            let mut has_next = false;
            for chosen in Chosen::all_of(lesson, self.plays_own) {
                let is_open = !self.progress().record(&chosen.skill().id).is_mastered();
                let is_next = is_open && !std::mem::replace(&mut has_next, true);
                if skill_entry(look, chosen.skill(), self.progress(), is_next)
                    .show(ui, look)
                    .clicked()
                {
                    self.practise(ui, chosen, false);
                }
            }
        });
        foot.horizontal_centered(|ui| {
            if button(ui, look, "lesson-back", ButtonStyle::Outlined).clicked() {
                self.player.iter_mut().for_each(|it| it.is_finished = false);
            }
            let course = crate::document::lesson::course(look.lang);
            let next = course.iter().skip_while(|it| it.id != lesson.id).nth(1);
            if let Some(next) = next.filter(|_| !self.plays_own)
                && parts::next_button(ui, look, "recap-next", ButtonStyle::Outlined, false)
            {
                self.play(Arc::clone(next), false);
            }
        });
    }

    fn missed(&mut self, ui: &mut Ui, look: &Look, lesson: &Lesson) {
        let graded = lesson
            .steps
            .iter()
            .map(|step| (step, self.progress().grade(lesson, step)));
        let missed: Vec<_> = (graded.enumerate())
            .filter(|(_, (_, grade))| *grade != Some(Grade::Solved))
            .collect();
        if missed.is_empty() {
            ui.colored_label(look.palette().good, look.lang.text("recap-all-solved"));
            return;
        }
        heading(ui, look, "recap-missed");
        for (place, (step, grade)) in missed {
            let (title, state) = (
                spoken(&step.title.spans(), look.lang),
                parts::grade_name(grade),
            );
            let name = Message::new("recap-step").with("title", title.as_str());
            let entry = parts::Entry {
                about: vec![Span::Words(state.text(look.lang))],
                name: name.with("grade", state).text(look.lang),
                title,
                arcs: vec![grade],
                sign: format!("{}", place + 1),
                is_lit: false,
            };
            if let (true, Some(player)) = (entry.show(ui, look).clicked(), &mut self.player) {
                player.go_to(place);
                player.restore();
            }
        }
    }
}
