//! Lessons: Markdown files of steps, each with a setup and perhaps a question. The format is
//! described in `docs/writing-lessons.md`.

mod allowance;
mod blanks;
mod condition;
mod course;
pub mod draft;
mod environments;
mod expression;
mod fields;
mod formula;
mod glossary;
mod handout;
mod header;
mod image;
mod letters;
mod marking;
mod mastery;
mod materials;
mod outline;
mod progress;
mod prose;
mod question;
mod read;
mod read_question;
mod read_working;
mod recipe;
mod reference;
mod sections;
mod skill;
mod solved;
#[cfg(test)]
mod tests;
mod tidy;
mod tolerance;
mod vary;
mod varying;
mod verify;
mod worksheet;

pub use course::{SOURCES, Source, course};
pub use glossary::{Term, glossary, terms_in_use};
pub use image::{Image, PICTURE_EXTENSIONS, Pixels, embed_picture};
pub use marking::{Key, Verdict};
pub use mastery::{RUN_TO_MASTER, Record};
pub use materials::Folder;
pub(super) use progress::hash;
pub use progress::{Grade, Progress};
pub use prose::{Align, Cell, Fold, Passage, Picture, Prose, Width, web_address};
pub use question::{Goal, Prediction, Question, Reply, Slip, Task};
pub use read_question::MAX_OPTIONS;
pub use skill::Skill;
pub use solved::Solved;
pub use varying::SAMPLE_SEED;
pub use verify::{check_lesson, check_lesson_in, check_lesson_in_slices, try_lesson};
pub use worksheet::{Exercise, PICKED_SEEDS, Posed, Worksheet};

use crate::scene::{Hidden, Param, Setup, Topic};
use crate::text::Lang;

/// The newest format that this program reads, and the one that it writes.
const FORMAT: u32 = 1;
const MAX_STEPS: usize = 200;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// What progress is kept under. A translation has the same one.
    pub id: String,
    pub lang: Lang,
    pub title: String,
    pub topic: &'static Topic,
    /// What the learner will get from it.
    pub goal: Prose,
    /// Whether that is more than the list of lessons can show, and so stands over the first step.
    pub opens_with_goal: bool,
    /// What the learner should know already. It may be empty.
    pub assumes: Prose,
    /// There is at least one.
    pub steps: Vec<Step>,
    /// What to remember of it, if it says.
    pub recap: Prose,
    /// What there is to practise after it.
    pub skills: Vec<Skill>,
    /// Its text with its pictures and without the teacher's notes, or `None` if every Mathslate has it built in.
    pub handout: Option<String>,
    /// What will not show as it was written, in the order of the lines.
    pub warnings: Vec<super::Problem>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub title: Prose,
    pub text: Prose,
    /// With everything hidden that waits for the question to be tried or revealed.
    pub setup: Setup,
    /// Before a lesson's first setup there is none, and `setup` only fills its place.
    pub has_scene: bool,
    /// The controls to show, if the step names any.
    pub controls: Option<Vec<&'static Param>>,
    pub question: Option<Question>,
    /// For the teacher.
    pub notes: Prose,
    fingerprints: progress::Fingerprints,
    /// What the first of those is taken of.
    title_as_typed: String,
    /// How to draw it with other numbers, if it varies.
    varying: Option<std::sync::Arc<varying::Varying>>,
}

impl Lesson {
    /// What its figures are exported in: its own language, with the user's mark if that is theirs.
    pub fn lang_for(&self, user: Lang) -> Lang {
        if user.language() == self.lang.language() {
            user
        } else {
            self.lang
        }
    }
}

impl Step {
    /// Whether there is anything to reveal.
    pub fn withholds(&self) -> bool {
        self.question.is_some() || self.setup.view.hidden != Hidden::Nothing
    }

    /// Whether it has a question that can be got wrong.
    pub fn is_marked(&self) -> bool {
        self.question.as_ref().is_some_and(|it| !it.is_guess)
    }

    /// The scene once the answer is out: nothing hidden, and a goal reached.
    pub fn answered_setup(&self) -> Setup {
        let mut setup = self.setup.clone();
        setup.view.hidden = Hidden::Nothing;
        if let Some(Task::Reach(goal)) = self.question.as_ref().map(|question| &question.task) {
            setup.values.clone_from(&goal.solution);
        }
        setup
    }
}

pub const LESSON_EXTENSIONS: &[&str] = &["md", "markdown"];

pub fn is_lesson(path: &std::path::Path) -> bool {
    super::ends_in(path, LESSON_EXTENSIONS)
}
