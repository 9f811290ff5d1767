//! Where the learner is in a lesson, and what they have answered.

use std::sync::Arc;

use super::attempt::{Attempt, Outcome};
use crate::app::{Session, hiding::HiddenIn};
use crate::document::homework::{Given, Response, Standing};
use crate::document::lesson::{Grade, Lesson, Reply, SAMPLE_SEED, Step, Task, Verdict};
use crate::scene::{Hidden, Setup, View};
use crate::text::{Lang, Notation};

#[allow(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Player {
    lesson: Arc<Lesson>,
    place: usize,
    /// Of the numbers in the steps that vary.
    seed: u32,
    /// The step at that place, with those numbers.
    step: Arc<Step>,
    /// One for each step. They last until the lesson is closed, so a class can be asked again.
    attempts: Vec<Attempt>,
    /// The answers given since they were last taken.
    responses: Vec<Response>,
    /// Whether the scene is still to be put as the step has it.
    resets_scene: bool,
    /// Whether the learner has gone past the last step, to the recap.
    pub(super) is_finished: bool,
    /// The hidden lines of the working that the card could still show, and whether it wants one.
    pub(super) lines_left: usize,
    pub(super) wants_line: bool,
    /// Whether the answer's field is still to take the keyboard.
    pub(super) wants_focus: bool,
    /// Whether this visit to the step has counted as progress.
    pub(super) is_counted: bool,
}

impl Player {
    pub fn new(lesson: Arc<Lesson>, place: usize) -> Self {
        let place = place.min(lesson.steps.len() - 1);
        Self {
            attempts: vec![Attempt::default(); lesson.steps.len()],
            step: Arc::new(lesson.steps[place].clone()),
            lesson,
            place,
            seed: SAMPLE_SEED,
            responses: Vec::new(),
            resets_scene: true,
            is_finished: false,
            lines_left: 0,
            wants_line: false,
            wants_focus: false,
            is_counted: false,
        }
    }

    /// Starts the steps that vary afresh, with the numbers of that seed.
    pub fn deal(&mut self, seed: u32) {
        for (step, attempt) in self.lesson.steps.iter().zip(&mut self.attempts) {
            if step.varies() {
                *attempt = Attempt::default();
            }
        }
        self.step = Arc::new(self.lesson.steps[self.place].dealt(seed));
        (self.seed, self.resets_scene) = (seed, true);
    }

    pub fn lesson(&self) -> &Arc<Lesson> {
        &self.lesson
    }

    /// Counted from 0.
    pub fn place(&self) -> usize {
        self.place
    }

    pub fn step(&self) -> &Step {
        &self.step
    }

    pub(super) fn shared_step(&self) -> Arc<Step> {
        Arc::clone(&self.step)
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempts[self.place]
    }

    pub fn attempt_mut(&mut self) -> &mut Attempt {
        &mut self.attempts[self.place]
    }

    pub(super) fn attempt_at(&self, place: usize) -> &Attempt {
        &self.attempts[place]
    }

    /// Puts a question as it was left on an earlier visit.
    pub(super) fn resume(&mut self, place: usize, standing: Standing) {
        let attempt = &mut self.attempts[place];
        (attempt.outcome, attempt.best) = match standing {
            Standing::NotReached => return,
            Standing::Tried => (Outcome::Open, Grade::Helped),
            Standing::Shown => (Outcome::Revealed, Grade::Shown),
            Standing::Helped => (Outcome::Right, Grade::Helped),
            Standing::Solved => (Outcome::Right, Grade::Solved),
        };
        self.go_to(self.place);
    }

    pub(super) fn take_responses(&mut self) -> Vec<Response> {
        std::mem::take(&mut self.responses)
    }

    fn note_response(&mut self, given: Given, is_right: bool) {
        self.responses.push(Response {
            place: self.place,
            step: self.shared_step(),
            given,
            is_right,
        });
    }

    pub fn is_at_end(&self) -> bool {
        self.place + 1 == self.lesson.steps.len()
    }

    /// Whether the step is still holding its answer back.
    pub fn is_waiting(&self) -> bool {
        self.step().withholds() && !self.attempt().outcome.is_settled()
    }

    pub(super) fn awaits_prediction(&self) -> bool {
        matches!(task(self.step()), Some(Task::Predict(_))) && self.is_waiting()
    }

    /// How the step has gone, once it is over.
    pub(super) fn grade(&self) -> Option<Grade> {
        match &self.step().question {
            _ if self.is_waiting() => None,
            Some(question) if !question.is_guess => Some(self.attempt().best),
            _ => Some(Grade::Solved),
        }
    }

    /// What the step hides until it is solved or revealed.
    pub(super) fn hidden(&self) -> HiddenIn {
        if !self.step().has_scene {
            // Going back from the first scene leaves that on the stage.
            let mut steps = self.lesson.steps.iter().zip(&self.attempts);
            let (first, attempt) = steps.find(|it| it.0.has_scene)?;
            let hides = first.withholds() && !attempt.outcome.is_settled();
            return hides.then(|| (first.setup.scene, first.setup.view.hidden.clone()));
        }
        let setup = &self.step().setup;
        self.is_waiting()
            .then(|| (setup.scene, setup.view.hidden.clone()))
    }

    pub(super) fn take_setup_to_show(&mut self) -> Option<Setup> {
        // What the card says of an answered step must be true of the scene beside it.
        let mut setup = match self.attempt().outcome {
            _ if !self.resets_scene || !self.step().has_scene => return None,
            Outcome::Open | Outcome::Missed => self.step().setup.clone(),
            _ => self.step().answered_setup(),
        };
        (setup.view.hidden, self.resets_scene) = (Hidden::Nothing, false);
        Some(setup)
    }

    pub fn go_to(&mut self, place: usize) {
        let place = place.min(self.lesson.steps.len() - 1);
        if std::mem::replace(&mut self.place, place) != place {
            self.step = Arc::new(self.lesson.steps[place].dealt(self.seed));
        }
        if self.attempt().outcome.is_settled() {
            self.work_out_answer();
        }
        (self.resets_scene, self.is_counted, self.is_finished) = (true, false, false);
    }

    /// Puts the scene back as the step has it, and asks its question afresh. Help that has been
    /// seen still counts.
    pub fn restore(&mut self) {
        *self.attempt_mut() = Attempt {
            best: self.attempt().best,
            ..Attempt::default()
        };
        self.go_to(self.place);
    }

    /// What a clicker does: reveals an open answer, and otherwise goes to the next step.
    pub fn advance(&mut self) {
        if self.is_waiting() {
            self.reveal();
        } else if !self.is_at_end() {
            self.go_to(self.place + 1);
        }
    }

    /// The other way: takes back a reveal, and otherwise goes to the step before.
    pub fn retreat(&mut self) {
        if !self.take_back_reveal() {
            self.go_back();
        }
    }

    /// Returns whether there was one.
    pub fn take_back_reveal(&mut self) -> bool {
        let is_revealed = self.attempt().outcome == Outcome::Revealed;
        if is_revealed {
            self.restore();
        }
        is_revealed
    }

    pub fn go_back(&mut self) {
        if let Some(place) = self.place.checked_sub(1) {
            self.go_to(place);
        }
    }

    pub fn reveal(&mut self) {
        self.note_response(Given::Nothing, false);
        self.work_out_answer();
        self.attempt_mut().unreadable = None;
        self.attempt_mut().best = Grade::Shown;
        self.conclude(Outcome::Revealed);
    }

    /// Grades what is typed. Text that is no number costs no try.
    pub fn submit(&mut self, lang: Lang) {
        let step = self.shared_step();
        let Some(Task::Predict(prediction)) = task(&step) else {
            return;
        };
        self.work_out_answer();
        let attempt = self.attempt_mut();
        let Some(key) = &attempt.key else {
            return;
        };
        let verdict = prediction.mark(&attempt.typed, Notation::Field(lang), key);
        (attempt.unreadable, attempt.slip) = (None, None);
        let typed = attempt.typed.clone();
        let given = |slip| Given::Number(typed, slip);
        match verdict {
            Verdict::Right => self.judge(given(None), true),
            Verdict::Wrong(slip) => {
                attempt.slip = slip;
                self.judge(given(slip), false);
            }
            Verdict::Unreadable(cause) => {
                attempt.unreadable = Some((attempt.typed.clone(), cause));
                attempt.outcome = Outcome::Open;
            }
        }
    }

    fn judge(&mut self, given: Given, is_right: bool) {
        self.note_response(given, is_right);
        let is_guess = self.step().question.as_ref().is_some_and(|it| it.is_guess);
        self.attempt_mut().tries += 1;
        if !is_right {
            self.attempt_mut().count_help();
        }
        self.conclude(match (is_guess, is_right) {
            (true, _) => Outcome::Guessed,
            (_, true) => Outcome::Right,
            (_, false) => Outcome::Missed,
        });
    }

    /// Once the question is settled, an option can still be picked to see why it is wrong.
    pub fn pick(&mut self, option: usize) {
        if let Some(Task::Choose(options)) = task(self.step())
            && let Some((_, reply)) = options.get(option)
        {
            let right = *reply == Reply::Right;
            self.attempt_mut()
                .picked
                .retain(|earlier| *earlier != option);
            self.attempt_mut().picked.push(option);
            if self.is_waiting() {
                self.judge(Given::Choice(option), right);
            }
        }
    }

    /// Notices that a goal is reached, or that working has been revealed. The session's page must
    /// have all its work done.
    pub(super) fn observe(&mut self, session: &Session) {
        let is_asked = self.awaits_prediction() && session.scene() == self.step().setup.scene;
        let is_asked = is_asked && self.step().has_scene;
        self.lines_left = if is_asked {
            session.page().lines_hidden
        } else {
            0
        };
        if is_asked && session.hiding.revealed.lines > 0 {
            self.work_out_answer();
            self.attempt_mut().count_working(&session.page().steps);
        }
        if let Some(Task::Reach(goal)) = task(self.step())
            && self.is_waiting()
            && session.scene() == self.step().setup.scene
            && goal.is_met(session.values(), &session.page().results)
        {
            self.note_response(Given::Goal, true);
            self.conclude(Outcome::Right);
        }
    }

    /// Reveals the line of working that the card has asked for. One that holds the answer is the end.
    pub(super) fn show_line(&mut self, session: &mut Session) {
        self.wants_line = false;
        self.work_out_answer();
        session.open(Setup {
            view: View::default(),
            ..self.step().setup.clone()
        });
        (0..self.attempt().working.len()).for_each(|_| session.reveal());
        let before = session.page();
        session.reveal();
        let attempt = self.attempt_mut();
        attempt.add_line(&before.steps, &session.page().steps);
        if attempt.best == Grade::Shown || before.lines_hidden == 0 {
            self.reveal();
        }
    }

    /// Goes on in another version or language of the lesson, at the same step if it is still there.
    pub fn replace(&mut self, lesson: &Arc<Lesson>) {
        let old = std::mem::replace(self, Self::new(Arc::clone(lesson), 0));
        self.deal(old.seed);
        let same_question = |one: &Step, other: &Step| {
            one.setup == other.setup
                && task(one).map(Task::outline) == task(other).map(Task::outline)
        };
        for (step, attempt) in old.lesson.steps.iter().zip(&old.attempts) {
            if let Some(place) = lesson
                .place_of(step)
                .filter(|&it| same_question(step, &lesson.steps[it]))
            {
                self.attempts[place].clone_from(attempt);
            }
        }
        self.go_to(lesson.place_of(old.step()).unwrap_or(old.place));
        self.is_finished = old.is_finished;
        if same_question(old.step(), self.step()) {
            // New words are no reason to move the sliders back.
            self.resets_scene = old.resets_scene;
        }
    }

    fn work_out_answer(&mut self) {
        if let (Some(Task::Predict(prediction)), None) = (task(self.step()), &self.attempt().key) {
            self.attempt_mut().key = prediction.key(&self.step().setup);
        }
    }

    fn conclude(&mut self, outcome: Outcome) {
        self.attempt_mut().outcome = outcome;
        self.resets_scene |= match task(self.step()) {
            // The question was about the step's own values, wherever the sliders are now.
            Some(Task::Predict(_)) => {
                outcome != Outcome::Missed || self.attempt().working.is_empty()
            }
            Some(Task::Reach(_)) => outcome == Outcome::Revealed,
            _ => false,
        };
    }
}

fn task(step: &Step) -> Option<&Task> {
    step.question.as_ref().map(|question| &question.task)
}
