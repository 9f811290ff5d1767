//! Skills: steps whose numbers vary with a seed, for practice.

use std::sync::Arc;

use super::progress::{hash, take_fingerprints};
use super::read::Inherited;
use super::recipe::Recipe;
use super::{Exercise, Lesson, MAX_STEPS, Prose, RUN_TO_MASTER, Step};
use crate::document::{Problem, one_per_line};
use crate::scene::slices::end_slice;
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Skill {
    /// What mastery is kept under, and its name on the command line.
    pub id: String,
    pub title: String,
    pub(super) recipe: Arc<Recipe>,
}

impl Skill {
    /// The same in every language and on every platform, but for its words.
    ///
    /// # Errors
    /// If no numbers are found that suit.
    pub fn question(&self, seed: u64) -> Result<Step, Vec<Problem>> {
        let seed = seed ^ u64::from(hash(&self.id)) << 32;
        Ok(self.recipe.draw(seed, &Inherited::default())?.0)
    }
}

impl Lesson {
    /// This lesson with a question of one of its skills as its only step.
    pub fn asking(&self, skill: &Skill, seed: u64) -> Option<Self> {
        Some(self.with_steps(vec![skill.question(seed).ok()?]))
    }

    /// How many questions of each there are in a set of that many skills.
    ///
    /// # Errors
    /// If there are no skills, or more than a lesson has steps.
    pub fn questions_of_each(skills: usize) -> Result<usize, Message> {
        match MAX_STEPS.checked_div(skills) {
            None => Err(Message::new("handout-no-skills")),
            Some(0) => Err(Message::new("handout-many-skills").with("most", MAX_STEPS)),
            Some(room) => Ok(room.min(RUN_TO_MASTER as usize)),
        }
    }

    /// A few questions of each of these skills, as steps that vary.
    ///
    /// # Errors
    /// As [`Self::questions_of_each`], or if a skill finds no numbers.
    pub async fn of_skills(chosen: &[Exercise]) -> Result<Self, Message> {
        let skills: Vec<_> = chosen.iter().filter_map(Exercise::skill).collect();
        let (each, mut steps) = (Self::questions_of_each(skills.len())?, Vec::new());
        for skill in &skills {
            let causes = |found: Vec<Problem>| one_per_line(found.into_iter().map(|it| it.cause));
            steps.extend(skill.as_steps(each).map_err(causes)?);
            end_slice().await;
        }
        take_fingerprints(&mut steps);
        let ids: Vec<_> = skills.iter().map(|it| it.id.as_str()).collect();
        Ok(Self {
            id: ids.join("+"),
            title: Self::title_of_skills(chosen),
            goal: Prose::default(),
            assumes: Prose::default(),
            recap: Prose::default(),
            skills: Vec::new(),
            handout: None,
            ..chosen[0].lesson.with_steps(steps)
        })
    }

    /// After the one skill, lesson or topic that they are all of.
    pub fn title_of_skills(chosen: &[Exercise]) -> String {
        let lang = chosen.first().map(|it| it.lesson.lang).unwrap_or_default();
        match Exercise::subject(&chosen.iter().collect::<Vec<_>>(), lang) {
            Some(title) => Message::new("handout-practice-of")
                .with("title", title)
                .text(lang),
            None => lang.text("handout-practice"),
        }
    }

    fn with_steps(&self, steps: Vec<Step>) -> Self {
        Self {
            id: self.id.clone(),
            lang: self.lang,
            title: self.title.clone(),
            topic: self.topic,
            goal: self.goal.clone(),
            opens_with_goal: false,
            assumes: self.assumes.clone(),
            steps,
            recap: self.recap.clone(),
            skills: self.skills.clone(),
            handout: self.handout.clone(),
            warnings: self.warnings.clone(),
        }
    }
}
