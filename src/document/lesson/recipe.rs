//! A step as it is written, with its blanks, and drawing numbers that suit it.

use std::sync::Arc;

use super::materials::Materials;
use super::progress::take_fingerprints;
use super::prose::Reader;
use super::read::{self, Fenced, Inherited};
use super::reference::Results;
use super::vary::{Dice, Rules, Scope};
use super::{Step, Task, blanks};
use crate::document::{Problem, Problems};
use crate::scene::{Cache, Hidden, Scene, Values};
use crate::text::{Lang, Message};

/// Numbers are drawn until they suit, at most this often, and tried on the scene at most this often.
const MOST_DRAWS: usize = 2000;
const MOST_PAGES: usize = 150;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub text: String,
    pub line: usize,
    pub setup: Option<Fenced>,
    /// Without them it has no blanks, and varies only with the figure that it inherits.
    pub rules: Option<Rules>,
    pub lang: Lang,
    pub materials: Arc<Materials>,
    pub is_skill: bool,
}

/// With what it leaves to the step after it.
type Drawing = Result<(Step, Inherited), Vec<Problem>>;

impl Recipe {
    pub fn draw(&self, seed: u64, before: &Inherited) -> Drawing {
        let Some(rules) = &self.rules else {
            return self.read(&self.text, before, None);
        };
        let (mut dice, mut pages) = (Dice(seed), 0);
        // What went wrong furthest along says most about a recipe that never works.
        let mut furthest = (false, Vec::new());
        for _ in 0..MOST_DRAWS {
            let pages_before = pages;
            match self.attempt(rules, before, &mut dice, &mut pages) {
                Ok(drawn) => return Ok(drawn),
                Err(problems) if pages > pages_before || !furthest.0 => {
                    furthest = (pages > pages_before, problems);
                }
                Err(_) => {}
            }
            if pages == MOST_PAGES {
                break;
            }
        }
        Err(furthest.1)
    }

    fn attempt(
        &self,
        rules: &Rules,
        before: &Inherited,
        dice: &mut Dice,
        pages: &mut usize,
    ) -> Drawing {
        let one = |problem| vec![problem];
        let variables = &rules.draw(dice).map_err(one)?;
        let mut scope = Scope {
            variables,
            scene: None,
        };
        rules.unmet(scope).map_or(Ok(()), Err).map_err(one)?;

        *pages += 1;
        let mut problems = Vec::new();
        let setup = match &self.setup {
            Some(Fenced { line, text }) => {
                let text = blanks::in_setup(text, line + 1, scope).map_err(one)?;
                read::read_setup(&Fenced { line: *line, text }, &mut problems)
            }
            None => before.setup.clone(),
        };
        let setup = setup.ok_or(problems)?;
        let results = quick_results(setup.scene, &setup.values).map_err(|cause| {
            *pages = MOST_PAGES;
            let line = self.setup.as_ref().map_or(self.line, |it| it.line);
            one(Problem::new(line, cause))
        })?;
        scope.scene = Some((&setup.values, &results));
        rules.unmet(scope).map_or(Ok(()), Err).map_err(one)?;

        let text = blanks::in_step(&self.text, self.line, scope, self.lang).map_err(one)?;
        self.read(&text, before, Some(results))
    }

    /// Reads the text once it has no blanks, and refuses a question that is not fair.
    fn read(&self, text: &str, before: &Inherited, results: Option<Results>) -> Drawing {
        let (mut problems, mut after) = (Vec::new(), before.clone());
        let reader = Reader::new(self.lang, &self.materials);
        let step = read::lone_step(text, self.line, &reader, &mut after, &mut problems);
        let Some(mut step) = step.filter(|_| problems.is_empty()) else {
            return Err(problems);
        };
        let line = step.question.as_ref().map_or(self.line, |it| it.line);
        problems.noted(line, self.make_fair(&mut step, results));
        if self.is_skill {
            // Whatever leads to the answer is the learner's to work out too.
            step.setup.view.hidden = Hidden::Everything;
        }
        take_fingerprints(std::slice::from_mut(&mut step));
        if problems.is_empty() {
            Ok((step, after))
        } else {
            Err(problems)
        }
    }

    fn make_fair(&self, step: &mut Step, results: Option<Results>) -> Result<(), Message> {
        let (scene, values) = (step.setup.scene, &step.setup.values);
        let asked = step.question.as_mut();
        let is_marked = |it: &&mut super::Question| {
            matches!(it.task, Task::Predict(_)) && !it.is_guess || !self.is_skill
        };
        let question = match asked.filter(is_marked) {
            Some(question) => question,
            None if self.is_skill => return Err(Message::new("skill-needs-question")),
            None => return Ok(()),
        };
        let results = results.map_or_else(|| quick_results(scene, values), Ok)?;
        match &mut question.task {
            Task::Predict(prediction) => {
                let key = prediction.key_from(values, &results)?;
                if self.rules.is_some() && !question.is_guess {
                    let wanted = prediction.settle_precision(key.answer, self.lang)?;
                    question.ask.0.push(wanted);
                }
                prediction.check_slips(&key)?;
                prediction.checked = Some(key);
                Ok(())
            }
            Task::Reach(goal) => {
                goal.check(values, &results, &quick_results(scene, &goal.solution)?)
            }
            Task::Choose(_) => Ok(()),
        }
    }
}

/// Numbers are drawn between two frames, so the scene must answer in one.
fn quick_results(scene: &Scene, values: &Values) -> Result<Results, Message> {
    let page = scene.page_so_far(values, &mut Cache::default());
    match page.computing {
        Some(_) => Err(Message::new("lesson-too-slow")),
        None => Ok(page.results),
    }
}
