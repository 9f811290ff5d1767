//! How each step was got through, kept in a way that survives edits and translation.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{Lesson, Record, Step};
use crate::document::write_embedded_setup;
use crate::scene::Values;

/// One of a step's title, and one of its setup and task. An edit seldom changes both.
pub type Fingerprints = [u32; 2];

/// How a step was got through, from the worst way to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Shown,
    /// Solved after a hint, a line of the working or a wrong try.
    Helped,
    /// Also a step that is only to be read, or guessed at.
    Solved,
}

const BEST_FIRST: [Grade; 3] = [Grade::Solved, Grade::Helped, Grade::Shown];

/// The fingerprints of steps, by the lesson's id.
type Steps = BTreeMap<String, BTreeSet<u32>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Those solved. Ticks from before there were grades are here too.
    done: Steps,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    helped: Steps,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    shown: Steps,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) skills: BTreeMap<String, Record>,
    /// Of the learner's numbers, from the first lesson that varies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        self.entries().next().is_none() && self.skills.is_empty()
    }

    /// The best that the step has had.
    pub fn grade(&self, lesson: &Lesson, step: &Step) -> Option<Grade> {
        let has = |grade: &Grade| {
            step.fingerprints
                .iter()
                .any(|it| self.has((*grade, &lesson.id, *it)))
        };
        BEST_FIRST.into_iter().find(has)
    }

    /// Whether the learner has solved it, with help or without.
    pub fn is_done(&self, lesson: &Lesson, step: &Step) -> bool {
        self.grade(lesson, step) > Some(Grade::Shown)
    }

    pub fn steps_done(&self, lesson: &Lesson) -> usize {
        let steps = lesson.steps.iter();
        steps.filter(|step| self.is_done(lesson, step)).count()
    }

    /// The first step that has not been reached, or else the first whose answer was only shown.
    pub fn place_to_resume(&self, lesson: &Lesson) -> usize {
        let first = |grade| {
            lesson
                .steps
                .iter()
                .position(|it| self.grade(lesson, it) == grade)
        };
        first(None)
            .or_else(|| first(Some(Grade::Shown)))
            .unwrap_or(0)
    }

    pub fn mark(&mut self, lesson: &Lesson, step: &Step, grade: Grade) {
        for print in step.fingerprints {
            self.insert((grade, &lesson.id, print));
        }
    }

    /// Takes in `stored`, which another window may have added to or cleared since this one last
    /// knew it as `before`. What this one has done since is kept, and so is its own clearing.
    pub fn merge(&mut self, before: &Self, mut stored: Self) {
        let is_cleared = before.entries().any(|entry| !self.has(entry))
            || (before.skills.iter()).any(|(id, it)| self.record(id).tried < it.tried);
        if is_cleared {
            return;
        }
        for entry in self.entries().filter(|entry| !before.has(*entry)) {
            stored.insert(entry);
        }
        for (id, own) in self
            .skills
            .iter()
            .filter(|(id, it)| before.record(id) != **it)
        {
            if own.tried >= stored.record(id).tried {
                stored.skills.insert(id.clone(), *own);
            }
        }
        stored.seed = stored.seed.or(self.seed.filter(|_| before.seed.is_none()));
        *self = stored;
    }

    fn steps(&self, grade: Grade) -> &Steps {
        match grade {
            Grade::Solved => &self.done,
            Grade::Helped => &self.helped,
            Grade::Shown => &self.shown,
        }
    }

    fn entries(&self) -> impl Iterator<Item = (Grade, &str, u32)> {
        BEST_FIRST.into_iter().flat_map(|grade| {
            let lessons = self.steps(grade).iter();
            lessons.flat_map(move |(id, prints)| {
                prints.iter().map(move |it| (grade, id.as_str(), *it))
            })
        })
    }

    fn has(&self, (grade, id, print): (Grade, &str, u32)) -> bool {
        self.steps(grade)
            .get(id)
            .is_some_and(|it| it.contains(&print))
    }

    fn insert(&mut self, (grade, id, print): (Grade, &str, u32)) {
        let steps = match grade {
            Grade::Solved => &mut self.done,
            Grade::Helped => &mut self.helped,
            Grade::Shown => &mut self.shown,
        };
        steps.entry(id.to_owned()).or_default().insert(print);
    }

    /// Learns the present fingerprints of the steps that have a grade, so that a title changed
    /// today and a setup changed tomorrow lose nothing.
    pub fn follow(&mut self, lesson: &Lesson) {
        for step in &lesson.steps {
            if let Some(grade) = self.grade(lesson, step) {
                self.mark(lesson, step, grade);
            }
        }
    }
}

impl Lesson {
    /// Tells its results from those of another lesson, or of a version with other questions. The
    /// built-in lessons have the same in both languages.
    pub fn print(&self) -> u32 {
        let title = self.handout.as_ref().map(|_| self.title.as_str());
        let step = |it: &Step| format!("{} {}", it.fingerprints[1], u8::from(it.is_marked()));
        let steps: Vec<_> = self.steps.iter().map(step).collect();
        hash(&format!(
            "{} {} {}",
            self.id,
            title.unwrap_or_default(),
            steps.join(" ")
        ))
    }

    /// Where a step of another version or language of this lesson is now.
    pub fn place_of(&self, step: &Step) -> Option<usize> {
        let by = |which: usize| {
            self.steps
                .iter()
                .position(|it| it.fingerprints[which] == step.fingerprints[which])
        };
        by(0).or_else(|| by(1))
    }
}

pub fn take_fingerprints(steps: &mut [Step]) {
    // Steps may share a title or a setup, and are then told apart by their order.
    let mut seen = HashMap::new();
    for step in steps {
        let task = step
            .question
            .as_ref()
            .map(|question| question.task.outline());
        let mut setup = step.setup.clone();
        setup.values.drop_idle_additions();
        (setup.view.pinned.iter_mut()).for_each(Values::drop_idle_additions);
        let content = write_embedded_setup(&setup) + &task.unwrap_or_default();
        step.fingerprints = [step.title_as_typed.clone(), content].map(|text| {
            let count = seen
                .entry(hash(&text))
                .and_modify(|count| *count += 1)
                .or_insert(0);
            hash(&format!("{count} {text}"))
        });
    }
}

/// FNV-1a. The standard library's hash may change between releases, and these are kept on disk.
pub fn hash(text: &str) -> u32 {
    let mix = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    text.bytes().fold(0x811c_9dc5, mix)
}
