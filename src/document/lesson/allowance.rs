//! The long work that a lesson's questions may need between them.

use super::reference::Results;
use super::{Step, Task};
use crate::scene::{Cache, Scene, Values, slices::end_slice};
use crate::text::Message;

/// In frames' worth of work: some seconds.
const MOST_SLICES: usize = 2400;

/// Once this much is needed, every question is given a few slices to say what it will need.
const SLICES_BEFORE_SURVEY: usize = 20;
const SLICES_IN_SURVEY: usize = 12;

/// A need that grows by more than this in one slice has been forecast, not only counted.
const LEAP: usize = 40;

pub(super) struct Allowance {
    spent: usize,
    /// The pages that the questions need, until they have been surveyed.
    to_survey: Vec<(&'static Scene, Values)>,
}

impl Allowance {
    pub fn for_steps(steps: &[Step]) -> Self {
        let mut to_survey = Vec::new();
        for Step {
            setup, question, ..
        } in steps
        {
            let cases = match question.as_ref().map(|it| &it.task) {
                Some(Task::Predict(it)) if it.checked.is_none() => vec![&setup.values],
                Some(Task::Reach(goal)) => vec![&setup.values, &goal.solution],
                _ => continue,
            };
            to_survey.extend(cases.into_iter().map(|it| (setup.scene, it.clone())));
        }
        Self {
            spent: 0,
            to_survey,
        }
    }

    /// Fails as soon as it is clear that the allowance will not last.
    pub async fn results(&mut self, scene: &Scene, values: &Values) -> Result<Results, Message> {
        let mut cache = Cache::default();
        loop {
            let page = scene.page_so_far(values, &mut cache);
            let needed = self.spent + page.least_slices;
            if needed > MOST_SLICES || needed > SLICES_BEFORE_SURVEY && !self.survey().await {
                self.spent = MOST_SLICES;
                return Err(Message::new("lesson-too-slow"));
            }
            if page.computing.is_none() {
                self.spent = needed;
                return Ok(page.results);
            }
            end_slice().await;
        }
    }

    /// Whether the allowance may do for all the questions. Only the first call looks.
    async fn survey(&mut self) -> bool {
        let mut needed = 0;
        for (scene, values) in std::mem::take(&mut self.to_survey) {
            let (mut cache, before) = (Cache::default(), needed);
            for _ in 0..SLICES_IN_SURVEY {
                end_slice().await;
                let page = scene.page_so_far(&values, &mut cache);
                let is_forecast = before + page.least_slices > needed + LEAP;
                needed = before + page.least_slices;
                if needed > MOST_SLICES {
                    return false;
                }
                if is_forecast || page.computing.is_none() {
                    break;
                }
            }
        }
        true
    }
}
