//! Trying a lesson's questions out on their scenes.

use super::reference::Results;
use super::{Lesson, Step, Task, read};
use crate::document::Problem;
use crate::scene::{Cache, Scene, Values};
use crate::text::Message;

/// The frames' worth of long work that a lesson's questions may need between them: some seconds.
const MAX_SLICES: usize = 2000;

/// Reads a lesson, and makes sure that each of its questions can be answered.
///
/// # Errors
/// Every problem found, in the order of the lines. There is at least one.
pub fn check_lesson(text: &str) -> Result<Lesson, Vec<Problem>> {
    let mut problems = Vec::new();
    let lesson = read::read(text, &mut problems);
    let mut slices_left = MAX_SLICES;
    for step in lesson.iter().flat_map(|lesson| &lesson.steps) {
        if let Some(question) = &step.question
            && let Err(cause) = try_out(step, &question.task, &mut slices_left)
        {
            problems.push(Problem::new(question.line, cause));
        }
    }
    problems.sort_by_key(|problem| problem.line);
    lesson.filter(|_| problems.is_empty()).ok_or(problems)
}

fn try_out(step: &Step, task: &Task, slices_left: &mut usize) -> Result<(), Message> {
    let start = &step.setup.values;
    let mut results = |values| results(step.setup.scene, values, slices_left);
    match task {
        Task::Predict(prediction)
            if !prediction.result.get(start, &results(start)?).is_number() =>
        {
            Err(Message::new("lesson-no-answer").with("name", prediction.result.to_string()))
        }
        Task::Reach(goal) if goal.is_met(start, &results(start)?) => {
            Err(Message::new("lesson-goal-met"))
        }
        Task::Reach(goal) if !goal.is_met(&goal.solution, &results(&goal.solution)?) => {
            Err(Message::new("lesson-goal-missed"))
        }
        _ => Ok(()),
    }
}

fn results(scene: &Scene, values: &Values, slices_left: &mut usize) -> Result<Results, Message> {
    let mut cache = Cache::default();
    loop {
        let page = scene.page_so_far(values, &mut cache);
        if page.computing.is_none() {
            return Ok(page.results);
        }
        *slices_left = slices_left
            .checked_sub(1)
            .ok_or_else(|| Message::new("lesson-too-slow"))?;
    }
}
