//! Skills: steps whose numbers vary with a seed, for practice.

use std::sync::Arc;

use super::progress::hash;
use super::read::Inherited;
use super::recipe::Recipe;
use super::{Lesson, Step};
use crate::document::Problem;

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
