//! What a learner has done with one question.

use crate::document::lesson::{Grade, Key};
use crate::scene::{Slot, Step, StepState};
use crate::text::Message;

#[derive(Clone, Debug)]
pub struct Attempt {
    pub outcome: Outcome,
    /// What a right answer would earn now.
    pub best: Grade,
    pub hinted: bool,
    /// How many answers have been judged.
    pub tries: usize,
    pub typed: String,
    /// What was last submitted, and why it is not a number.
    pub unreadable: Option<(String, Message)>,
    /// Once a prediction has been tried or revealed.
    pub key: Option<Key>,
    /// Which of the question's slips the last try was.
    pub slip: Option<usize>,
    /// The lines of the worked solution that have been asked for, each under its step's caption.
    pub working: Vec<Step>,
    /// The options picked, in order.
    pub picked: Vec<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    #[default]
    Open,
    /// The last try was wrong.
    Missed,
    Right,
    Revealed,
    /// Answered, where any answer will do.
    Guessed,
}

impl Outcome {
    pub fn is_settled(self) -> bool {
        !matches!(self, Self::Open | Self::Missed)
    }
}

impl Default for Attempt {
    fn default() -> Self {
        Self {
            outcome: Outcome::Open,
            best: Grade::Solved,
            hinted: false,
            tries: 0,
            typed: String::new(),
            unreadable: None,
            key: None,
            slip: None,
            working: Vec::new(),
            picked: Vec::new(),
        }
    }
}

impl Attempt {
    pub fn count_help(&mut self) {
        self.best = self.best.min(Grade::Helped);
    }

    /// Lines that have been revealed are help, and one with the answer in it has shown that.
    pub fn count_working(&mut self, steps: &[Step]) {
        self.count_help();
        let formulas = steps.iter().flat_map(|step| &step.formulas);
        let results = formulas
            .flat_map(|it| &it.slots)
            .filter(|it| it.shows.is_some());
        let is_answer = |number: f64| {
            (self.key.as_ref())
                .is_some_and(|key| (number - key.answer).abs() <= 1e-9 * key.answer.abs())
        };
        if results.filter_map(Slot::value).any(is_answer) {
            self.best = Grade::Shown;
        }
    }

    /// Keeps the line by which one state of the solution differs from the one before.
    pub fn add_line(&mut self, before: &[Step], after: &[Step]) {
        if let Some(lit) = after.iter().find(|step| step.state == StepState::Current) {
            let is_new = |line: &&_| before.iter().all(|step| !step.formulas.contains(line));
            let line = lit.formulas.iter().find(is_new).cloned();
            self.working.push(Step::new(lit.caption.clone(), line));
        }
        self.count_working(after);
    }
}
