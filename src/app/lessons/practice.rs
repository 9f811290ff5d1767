//! Practice: one question after another, of one skill or of all that have been tried.

use std::sync::Arc;

use egui::{Align, Context, Layout, Sense, Ui, vec2};

use super::{Lessons, Player, parts};
use crate::app::widgets::{ButtonStyle, button};
use crate::document::lesson::{Grade, Lesson, Progress, RUN_TO_MASTER, Record, Skill, course};
use crate::draw::Look;
use crate::text::{Lang, Message};

/// A skill, with the lesson that teaches it.
#[derive(Clone)]
pub struct Chosen {
    pub lesson: Arc<Lesson>,
    pub place: usize,
    pub is_own: bool,
}

/// The player then has the question as the only step of its lesson.
pub struct Practice {
    chosen: Chosen,
    pub seed: u64,
    is_review: bool,
    /// Whether this question has gone into the skill's record.
    is_counted: bool,
}

/// Where the foot of a question leads.
pub enum Onward {
    SameSkill,
    NextSkill,
}

impl Chosen {
    pub fn skill(&self) -> &Skill {
        &self.lesson.skills[self.place]
    }

    pub fn all_of(lesson: &Arc<Lesson>, is_own: bool) -> impl Iterator<Item = Self> {
        (0..lesson.skills.len()).map(move |place| Self {
            lesson: Arc::clone(lesson),
            place,
            is_own,
        })
    }
}

impl Lessons {
    /// Those of the user's own lesson, and then those of the course.
    pub(super) fn skills(&self, lang: Lang) -> Vec<Chosen> {
        let own = self.own.iter().flat_map(|own| &own.lesson);
        let own = own.flat_map(|lesson| Chosen::all_of(lesson, true));
        let built_in = course(lang).iter().flat_map(|it| Chosen::all_of(it, false));
        own.chain(built_in).collect()
    }

    pub(super) fn tried_skills(&self, lang: Lang) -> Vec<Chosen> {
        let mut skills = self.skills(lang);
        skills.retain(|it| self.progress().record(&it.skill().id).tried > 0);
        skills
    }

    /// One that was missed, or else the first that is not mastered, counting on from `after`.
    pub(super) fn next_skill(&self, lang: Lang, after: Option<&str>) -> Option<Chosen> {
        let mut skills = self.skills(lang);
        let start = skills
            .iter()
            .position(|it| Some(it.skill().id.as_str()) == after);
        skills.rotate_left(start.unwrap_or(0));
        let record = |it: &Chosen| self.progress().record(&it.skill().id);
        skills.retain(|it| !record(it).is_mastered());
        skills.into_iter().min_by_key(|it| {
            (
                !record(it).is_missed(),
                after.is_none() && record(it).tried == 0,
            )
        })
    }

    /// The id of the skill whose question is on show.
    pub fn skill_in_practice(&self) -> Option<&str> {
        self.practice
            .as_ref()
            .map(|it| it.chosen.skill().id.as_str())
    }

    /// Asks a fresh question.
    pub(super) fn practise(&mut self, ctx: &Context, chosen: Chosen, is_review: bool) {
        // The moment of the click is the only chance that every platform offers.
        let start = ctx.input(|input| input.time * 1e6) as u64;
        let start = start + u64::from(self.progress().record(&chosen.skill().id).tried) * 1009;
        let last = self.player.as_ref().map(|player| &player.step().setup);
        let ask = |seed| Some((seed, chosen.lesson.asking(chosen.skill(), seed)?));
        let drawn = (start..start + 4).filter_map(ask);
        let mut drawn = drawn.peekable();
        let first = drawn.peek().cloned();
        let Some((seed, lesson)) = drawn
            .find(|it| Some(&it.1.steps[0].setup) != last)
            .or(first)
        else {
            return self.leave();
        };
        self.homework = None;
        let mut player = Player::new(lesson.into(), 0);
        player.wants_focus = true;
        (self.player, self.plays_own) = (Some(player), chosen.is_own);
        (self.is_open, self.lists_skills, self.settings.invites) = (true, true, false);
        self.practice = Some(Practice {
            chosen,
            seed,
            is_review,
            is_counted: false,
        });
    }

    pub(super) fn review(&mut self, ctx: &Context, lang: Lang) {
        let mut skills = self.tried_skills(lang);
        if let Some(due) = self
            .progress()
            .due(skills.iter().map(|it| it.skill().id.as_str()))
        {
            self.practise(ctx, skills.swap_remove(due), true);
        }
    }

    /// Help ends a run as soon as it is taken, so that leaving the question cannot save the run.
    pub(super) fn note_practice(&mut self) {
        if let (Some(practice), Some(player)) = (&mut self.practice, &self.player) {
            let is_unaided = player.attempt().best == Grade::Solved;
            if (!is_unaided || !player.is_waiting())
                && !std::mem::replace(&mut practice.is_counted, true)
            {
                self.settings
                    .progress
                    .note_try(&practice.chosen.skill().id, is_unaided);
            }
        }
    }

    /// The same question in the other language.
    pub(super) fn translate_practice(&mut self, translation: &Arc<Lesson>) -> Option<Arc<Lesson>> {
        let practice = self.practice.as_mut()?;
        let id = &practice.chosen.skill().id;
        practice.chosen = Chosen::all_of(translation, false).find(|it| it.skill().id == *id)?;
        translation
            .asking(practice.chosen.skill(), practice.seed)
            .map(Arc::new)
    }

    pub(super) fn go_on(&mut self, ctx: &Context, lang: Lang, onward: &Onward) {
        let Some(Practice {
            chosen, is_review, ..
        }) = &self.practice
        else {
            return;
        };
        let next = match onward {
            _ if *is_review => return self.review(ctx, lang),
            // Found afresh, since the user's file may have been saved meanwhile.
            Onward::SameSkill => self
                .skills(lang)
                .into_iter()
                .find(|it| (it.is_own, &it.skill().id) == (chosen.is_own, &chosen.skill().id)),
            Onward::NextSkill => self.next_skill(lang, Some(&chosen.skill().id)),
        };
        match next {
            Some(next) => self.practise(ctx, next, false),
            None => self.leave(),
        }
    }
}

impl Practice {
    pub fn record(&self, progress: &Progress) -> Record {
        progress.record(&self.chosen.skill().id)
    }

    /// The way on is there only once the question is over, so that a hard one cannot be skipped.
    pub fn foot(
        &self,
        ui: &mut Ui,
        look: &Look,
        player: &Player,
        record: Record,
        take_focus: bool,
    ) -> Option<Onward> {
        if player.is_waiting() {
            return None;
        }
        let has_finished = record.is_mastered() && !self.is_review;
        let (key, next) = if has_finished {
            ("practice-next-skill", Onward::NextSkill)
        } else {
            ("practice-next", Onward::SameSkill)
        };
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let goes_on = parts::focused_button(ui, look, key, ButtonStyle::Primary, take_focus);
            let stays = has_finished
                && button(ui, look, "practice-keep-on", ButtonStyle::Outlined).clicked();
            goes_on
                .then_some(next)
                .or(stays.then_some(Onward::SameSkill))
        });
        row.inner
    }
}

/// The run so far, as a ring and in words.
pub fn show_run(ui: &mut Ui, look: &Look, record: Record) {
    let (rect, _) = ui.allocate_exact_size(vec2(32.0, 30.0), Sense::hover());
    parts::ring(ui.painter(), look, rect.center(), &run_arcs(record), "");
    let words = if record.is_mastered() {
        run_words(record)
    } else {
        in_a_row(record)
    };
    ui.add(egui::Label::new(words.text(look.lang)).truncate());
}

pub fn run_arcs(record: Record) -> Vec<Option<Grade>> {
    (0..RUN_TO_MASTER)
        .map(|it| (it < record.run).then_some(Grade::Solved))
        .collect()
}

pub fn run_words(record: Record) -> Message {
    match record.tried {
        0 => Message::new("practice-new"),
        _ if record.is_mastered() => Message::new("practice-mastered"),
        _ if record.is_missed() => Message::new("practice-missed"),
        _ => in_a_row(record),
    }
}

fn in_a_row(record: Record) -> Message {
    let run = Message::new("practice-run").with("run", record.run as usize);
    run.with("needed", RUN_TO_MASTER as usize)
}
