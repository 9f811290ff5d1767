//! The course, topic by topic, with how far each lesson and each skill has come.

use std::sync::Arc;

use egui::{Response, Role, Ui};

use super::parts::Entry;
use super::practice::{Chosen, run_arcs, run_words};
use super::{Lessons, ListState};
use crate::app::widgets::{Button, ButtonStyle, button, caption};
use crate::document::lesson::{Lesson, Passage, Progress, RUN_TO_MASTER, Skill, course};
use crate::draw::Look;
use crate::scene::Span;
use crate::text::Message;

impl Lessons {
    /// The heading of the list, which is also the way between its two halves.
    pub(super) fn list_tabs(&mut self, ui: &mut Ui, look: &Look) {
        let skills = self.skills(look.lang);
        let is_mastered = |it: &&Chosen| self.progress().record(&it.skill().id).is_mastered();
        let practice = Message::new("practice-tab").with("skills", skills.len());
        let practice = practice.with("mastered", skills.iter().filter(is_mastered).count());
        for (words, is_skills) in [(Message::new("lesson-list"), false), (practice, true)] {
            let tab = Button::new(words.text(look.lang))
                .style(ButtonStyle::Tab)
                .role(Role::Tab);
            if tab
                .selected(self.lists_skills == is_skills)
                .show(ui, look)
                .clicked()
            {
                (self.lists_skills, self.list) = (is_skills, ListState::Arriving);
            }
        }
    }

    /// The user's own lesson, and then the course. The one to take next is lit and brought into view.
    pub(super) fn lesson_list(&mut self, ui: &mut Ui, look: &Look) {
        // A draft has its own entry, which leads back to the editor.
        let own = self.own.as_ref().filter(|own| own.draft.is_none());
        let own = own.and_then(|own| own.lesson.clone());
        if own.is_some() || self.desk.has_unsaved() {
            heading(ui, look, "lesson-own");
        }
        self.unsaved_drafts(ui, look);
        if let Some(lesson) = own
            && lesson_entry(look, &lesson, String::new(), self.progress())
                .show(ui, look)
                .clicked()
        {
            self.play(lesson, true);
        }
        let suggested = self.next_lesson(look.lang);
        for topic in course(look.lang).chunk_by(|one, next| one.topic.id == next.topic.id) {
            heading(ui, look, topic[0].topic.title);
            for (lesson, number) in topic.iter().zip(1..) {
                let mut entry = lesson_entry(look, lesson, format!("{number}"), self.progress());
                entry.is_lit = suggested.is_some_and(|it| it.id == lesson.id);
                if self.listed(ui, look, entry).clicked() {
                    self.play(Arc::clone(lesson), false);
                }
            }
        }
    }

    /// From the one last played, the first with a step that has not been reached.
    pub(super) fn next_lesson(&self, lang: crate::text::Lang) -> Option<&'static Arc<Lesson>> {
        let lessons = course(lang);
        let last = lessons
            .iter()
            .position(|it| Some(&it.id) == self.last.as_ref());
        let (earlier, later) = lessons.split_at(last.unwrap_or(0));
        let is_unfinished = |it: &&Arc<Lesson>| {
            it.steps
                .iter()
                .any(|step| self.progress().grade(it, step).is_none())
        };
        later.iter().chain(earlier).find(is_unfinished)
    }

    pub(super) fn skill_list(&mut self, ui: &mut Ui, look: &Look) {
        let about = Message::new("practice-about").with("run", RUN_TO_MASTER as usize);
        ui.weak(about.text(look.lang));
        if self.tried_skills(look.lang).len() > 1
            && button(ui, look, "practice-review", ButtonStyle::Outlined).clicked()
        {
            self.review(ui, look.lang);
        }
        let (next, mut group) = (self.next_skill(look.lang, None), "");
        for chosen in self.skills(look.lang) {
            let title = if chosen.is_own {
                "lesson-own"
            } else {
                chosen.lesson.topic.title
            };
            if std::mem::replace(&mut group, title) != title {
                heading(ui, look, title);
            }
            let is_next = next
                .as_ref()
                .is_some_and(|it| it.skill().id == chosen.skill().id);
            let entry = skill_entry(look, chosen.skill(), self.progress(), is_next);
            if self.listed(ui, look, entry).clicked() {
                self.practise(ui, chosen, false);
            }
        }
    }

    fn listed(&mut self, ui: &mut Ui, look: &Look, entry: Entry) -> Response {
        let (is_lit, response) = (entry.is_lit, entry.show(ui, look));
        if is_lit && self.list == ListState::Arriving && !self.desk.has_unsaved() {
            self.list = ListState::Shown;
            response.scroll_to_me(None);
        }
        response
    }
}

pub fn heading(ui: &mut Ui, look: &Look, key: &str) {
    ui.add_space(6.0);
    caption(ui, look.lang.text(key), look.palette().muted);
}

fn lesson_entry(look: &Look, lesson: &Lesson, sign: String, progress: &Progress) -> Entry {
    let name = Message::new("lesson-entry")
        .with("title", lesson.title.as_str())
        .with("done", progress.steps_done(lesson))
        .with("steps", lesson.steps.len());
    Entry {
        title: lesson.title.clone(),
        about: lesson
            .goal
            .0
            .first()
            .map(Passage::spans)
            .unwrap_or_default(),
        name: name.text(look.lang),
        arcs: lesson
            .steps
            .iter()
            .map(|it| progress.grade(lesson, it))
            .collect(),
        sign,
        is_lit: false,
    }
}

pub fn skill_entry(look: &Look, skill: &Skill, progress: &Progress, is_next: bool) -> Entry {
    let record = progress.record(&skill.id);
    let mut state = run_words(record);
    if is_next {
        state = Message::new("practice-next-up").with("state", state);
    }
    let name = Message::new("practice-skill").with("title", skill.title.as_str());
    Entry {
        title: skill.title.clone(),
        about: vec![Span::Words(state.text(look.lang))],
        name: name.with("state", state).text(look.lang),
        arcs: run_arcs(record),
        sign: if record.is_missed() { "!" } else { "" }.to_owned(),
        is_lit: is_next,
    }
}
