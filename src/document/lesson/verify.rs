//! Trying a lesson's questions out on their scenes.

use super::allowance::Allowance;
use super::{Folder, Lesson, Task, read};
use crate::document::Problem;
use crate::scene::{Setup, Values, slices};
use crate::text::Message;

const SEEDS_TRIED: u32 = 5;

/// # Errors
/// As [`check_lesson_in_slices`].
pub fn check_lesson(text: &str) -> Result<Lesson, Vec<Problem>> {
    slices::finish(check_lesson_in_slices(text))
}

/// Reads a lesson, and makes sure that each of its questions can be answered.
///
/// # Errors
/// Every problem found, in the order of the lines. There is at least one.
pub async fn check_lesson_in_slices(text: &str) -> Result<Lesson, Vec<Problem>> {
    check_lesson_in(text, &read::no_folder).await
}

/// Likewise for a text whose pictures may lie in a folder.
///
/// # Errors
/// As [`check_lesson_in_slices`].
pub async fn check_lesson_in(text: &str, folder: Folder<'_>) -> Result<Lesson, Vec<Problem>> {
    let (lesson, problems) = try_lesson(text, folder).await;
    lesson.filter(|_| problems.is_empty()).ok_or(problems)
}

/// As much of the lesson as can be read, with every problem found.
pub async fn try_lesson(text: &str, folder: Folder<'_>) -> (Option<Lesson>, Vec<Problem>) {
    let mut problems = Vec::new();
    let mut lesson = read::read_with(text, None, folder, &mut problems).await;
    let mut allowance = Allowance::for_steps(lesson.as_ref().map_or(&[], |it| &it.steps));
    for skill in lesson.iter().flat_map(|lesson| &lesson.skills) {
        for seed in 1..=SEEDS_TRIED {
            slices::end_slice().await;
            if let Err(found) = skill.question(seed.into()) {
                problems.extend(found);
                break;
            }
        }
    }
    for step in lesson.iter_mut().flat_map(|lesson| &mut lesson.steps) {
        let draws = step.varies() && !step.follows() && !step.is_practice();
        for seed in (1..=SEEDS_TRIED).filter(|_| draws) {
            slices::end_slice().await;
            if let Err(found) = step.try_dealing(seed) {
                problems.extend(found);
                break;
            }
        }
        if let Some(question) = &mut step.question
            && let Err(cause) = try_out(&step.setup, &mut question.task, &mut allowance).await
        {
            problems.push(Problem::new(question.line, cause));
        }
        slices::end_slice().await;
    }
    problems.sort_by_key(|problem| problem.line);
    (lesson, problems)
}

async fn try_out(setup: &Setup, task: &mut Task, allowance: &mut Allowance) -> Result<(), Message> {
    let start = &setup.values;
    let mut results = async |values: &Values| allowance.results(setup.scene, values).await;
    match task {
        Task::Predict(prediction) if prediction.checked.is_some() => Ok(()),
        Task::Predict(prediction) => {
            let key = prediction.key_from(start, &results(start).await?)?;
            prediction.check_slips(&key)?;
            prediction.checked = Some(key);
            if prediction.is_skill {
                return Err(Message::new("skill-needs-vary"));
            }
            Ok(())
        }
        Task::Reach(goal) => goal.check(
            start,
            &results(start).await?,
            &results(&goal.solution).await?,
        ),
        Task::Choose(_) => Ok(()),
    }
}
