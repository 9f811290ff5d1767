//! Steps that play in their place, with each learner's own numbers.

use std::sync::Arc;

use super::progress::hash;
use super::read::Inherited;
use super::recipe::Recipe;
use super::{Lesson, Skill, Step};
use crate::document::Problem;

/// The seed of the steps that a [`Lesson`] holds, which a check, a printout and an export show.
pub const SAMPLE_SEED: u32 = 0;
/// A skill that is asked again is drawn up to this often for numbers that it has not had.
const DRAWS_FOR_NEW_NUMBERS: u32 = 8;

#[derive(Debug)]
pub struct Varying {
    recipe: Arc<Recipe>,
    before: Inherited,
    /// So that two steps with the same rules draw other numbers.
    salt: u32,
    /// How often its skill has been asked before it.
    turn: usize,
}

impl Varying {
    /// The sample of the section at that place.
    pub fn step(
        recipe: Recipe,
        place: usize,
        inherited: &mut Inherited,
    ) -> Result<Step, Vec<Problem>> {
        let has_setup = recipe.setup.is_some();
        if has_setup {
            *inherited = Inherited::default();
        }
        let varying = Arc::new(Self {
            recipe: Arc::new(recipe),
            before: inherited.clone(),
            salt: place as u32,
            turn: 0,
        });
        let (mut step, after) =
            (varying.recipe).draw(varying.salted(SAMPLE_SEED), &varying.before)?;
        *inherited = after;
        if has_setup {
            inherited.figure_from = Some(Arc::clone(&varying));
        }
        step.varying = Some(varying);
        Ok(step)
    }

    fn salted(&self, seed: u32) -> u64 {
        u64::from(self.salt) << 32 | u64::from(seed)
    }

    fn draw(&self, seed: u32) -> Result<Step, Vec<Problem>> {
        let mut before = self.before.clone();
        if let (Some(setup), Some(origin)) = (&mut before.setup, &self.before.figure_from) {
            let theirs = origin.draw(seed)?.setup;
            (setup.values, setup.view.pinned) = (theirs.values, theirs.view.pinned);
        }
        let draw = |seed| Ok::<_, Vec<_>>(self.recipe.draw(self.salted(seed), &before)?.0);
        let (mut step, mut earlier, mut seed) = (draw(seed)?, Vec::new(), seed);
        for _ in 0..self.turn {
            earlier.push(step.setup.clone());
            for _ in 0..DRAWS_FOR_NEW_NUMBERS {
                // Far from the next learner's seed.
                seed = seed.wrapping_add(0x9e37_79b9);
                step = draw(seed)?;
                if !earlier.contains(&step.setup) {
                    break;
                }
            }
        }
        Ok(step)
    }
}

impl Step {
    /// Whether each learner has other numbers in it.
    pub fn varies(&self) -> bool {
        self.varying.is_some()
    }

    /// Whether it is a skill's question, whose help comes in stages.
    pub fn is_practice(&self) -> bool {
        self.varying.as_ref().is_some_and(|it| it.recipe.is_skill)
    }

    /// Whether its figure is the one that an earlier step has drawn.
    pub(super) fn follows(&self) -> bool {
        (self.varying.as_ref()).is_some_and(|it| it.before.figure_from.is_some())
    }

    /// With the numbers of that seed, or as it is if they make no fair question.
    pub fn dealt(&self, seed: u32) -> Self {
        let drawn = (seed != SAMPLE_SEED).then(|| self.try_dealing(seed).ok());
        drawn.flatten().unwrap_or_else(|| self.clone())
    }

    pub(super) fn try_dealing(&self, seed: u32) -> Result<Self, Vec<Problem>> {
        let Some(varying) = &self.varying else {
            return Ok(self.clone());
        };
        Ok(Self {
            fingerprints: self.fingerprints,
            varying: self.varying.clone(),
            ..varying.draw(seed)?
        })
    }
}

impl Skill {
    /// That many of its questions, as steps that vary.
    pub(super) fn as_steps(&self, count: usize) -> Result<Vec<Step>, Vec<Problem>> {
        let sample = self.question(SAMPLE_SEED.into())?;
        let step = |turn| Step {
            varying: Some(Arc::new(Varying {
                recipe: Arc::clone(&self.recipe),
                before: Inherited::default(),
                salt: hash(&self.id),
                turn,
            })),
            ..sample.clone()
        };
        Ok((0..count).map(step).collect())
    }
}

impl Lesson {
    pub fn varies(&self) -> bool {
        self.steps.iter().any(Step::varies)
    }
}
