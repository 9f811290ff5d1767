//! Which questions go on a worksheet, and their numbers in each version.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Lesson, Skill, Solved, Step};
use crate::document::{Problem, one_per_line, write_setup};
use crate::scene::slices::{Report, end_slice};
use crate::text::{Lang, Message};

const USUAL_QUESTIONS: usize = 6;
const MOST_QUESTIONS: usize = 100;
/// In all the versions together: about a thousand pages.
const MOST_IN_ALL: usize = 3000;

/// Seeds that the program picks are short enough to write on a board.
pub const PICKED_SEEDS: std::ops::Range<u64> = 1..100_000;

/// A question is drawn up to this often for an answer that differs from the version before,
const DRAWS_FOR_ANOTHER_ANSWER: usize = 4;
/// for numbers that no version has had,
const DRAWS_FOR_NEW_NUMBERS: usize = 40;
/// and for numbers that are not on its own sheet.
const MOST_DRAWS: usize = 400;

/// What a question on a worksheet is made from.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub lesson: Arc<Lesson>,
    origin: Origin,
}

/// With its place in the lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Origin {
    Skill(usize),
    Step(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    /// A group for each thing chosen, such as a lesson. A short sheet takes from each in turn.
    pub groups: Vec<Vec<Exercise>>,
    /// On each sheet. Without it, as many as suit the exercises.
    pub questions: Option<usize>,
    pub versions: usize,
    pub seed: u64,
}

/// One question of one version.
#[derive(Clone, Debug)]
pub struct Posed {
    pub step: Step,
    pub solved: Solved,
    /// Whether it is a skill's, whose words hold all its givens.
    pub is_skill: bool,
}

impl Exercise {
    /// The lesson's skills and its questions that vary, or if it has no skills, all its questions.
    pub fn all_of(lesson: &Arc<Lesson>) -> Vec<Self> {
        let is_taken = |place: &usize| {
            let step = &lesson.steps[*place];
            let varies = step.varies() && !step.is_practice();
            step.question.is_some() && (varies || lesson.skills.is_empty())
        };
        let steps = (0..lesson.steps.len()).filter(is_taken).map(Origin::Step);
        let origins = (0..lesson.skills.len()).map(Origin::Skill).chain(steps);
        let exercise = |origin| Self {
            lesson: Arc::clone(lesson),
            origin,
        };
        origins.map(exercise).collect()
    }

    pub fn skill(&self) -> Option<&Skill> {
        match self.origin {
            Origin::Skill(place) => Some(&self.lesson.skills[place]),
            Origin::Step(_) => None,
        }
    }

    /// The name of the one skill, lesson or topic that they are all about.
    pub(super) fn subject(all: &[&Self], lang: Lang) -> Option<String> {
        let first = all.first()?;
        let all_have = |same: fn(&Lesson, &Lesson) -> bool| {
            all.iter().all(|it| same(&it.lesson, &first.lesson))
        };
        match first.skill() {
            Some(skill) if all.len() == 1 => Some(skill.title.clone()),
            _ if all_have(|a, b| a.id == b.id) => Some(first.lesson.title.clone()),
            _ => all_have(|a, b| a.topic.id == b.topic.id)
                .then(|| lang.text(first.lesson.topic.title)),
        }
    }

    fn step(&self) -> Option<&Step> {
        match self.origin {
            Origin::Skill(_) => None,
            Origin::Step(place) => Some(&self.lesson.steps[place]),
        }
    }

    /// Whether it can be asked again with other numbers.
    fn repeats(&self) -> bool {
        self.step().is_none_or(|it| it.varies() && !it.follows())
    }

    /// What a message calls it.
    fn name(&self) -> String {
        match self.origin {
            Origin::Skill(place) => self.lesson.skills[place].id.clone(),
            Origin::Step(place) => self.lesson.steps[place].title.plain(),
        }
    }

    fn question(&self, seed: u64) -> Result<Step, Vec<Problem>> {
        match self.origin {
            Origin::Skill(place) => self.lesson.skills[place].question(seed),
            Origin::Step(place) => self.lesson.steps[place].try_dealing(seed as u32),
        }
    }
}

impl PartialEq for Exercise {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lesson, &other.lesson) && self.origin == other.origin
    }
}

impl Worksheet {
    /// # Errors
    /// Unless the text is a whole number from 0 up.
    pub fn read_seed(text: &str) -> Result<u64, Message> {
        let refusal = |_| Message::new("cli-bad-seed").with("text", text);
        text.trim().parse().map_err(refusal)
    }

    /// # Errors
    /// Unless the text is a whole number within the limit.
    pub fn read_questions(text: &str) -> Result<usize, Message> {
        read_count(text, MOST_QUESTIONS)
    }

    /// # Errors
    /// As [`Self::read_questions`].
    pub fn read_versions(text: &str) -> Result<usize, Message> {
        read_count(text, MOST_IN_ALL)
    }

    pub fn subject(&self, lang: Lang) -> Option<String> {
        let all: Vec<_> = distinct(&self.groups).into_iter().map(|it| it.1).collect();
        Exercise::subject(&all, lang)
    }

    /// Enough for each exercise to be asked.
    pub fn usual_questions(groups: &[Vec<Exercise>]) -> usize {
        let has_skill = groups.iter().flatten().any(|it| it.skill().is_some());
        let least = if has_skill { USUAL_QUESTIONS } else { 1 };
        distinct(groups).len().clamp(least, MOST_QUESTIONS)
    }

    /// What its maker should know: that some questions are the same in every version.
    pub fn caveat(&self) -> Option<Message> {
        let plan = self.plan().ok().filter(|_| self.versions > 1)?;
        let fixed = plan
            .iter()
            .find(|it| it.step().is_some_and(|it| !it.varies()))?;
        Some(Message::new("worksheet-fixed").with("title", fixed.lesson.title.as_str()))
    }

    /// What each question is made from, which is the same in every version.
    ///
    /// # Errors
    /// If there are too few exercises, or more questions than the limit.
    pub fn plan(&self) -> Result<Vec<&Exercise>, Message> {
        let all = distinct(&self.groups);
        let wanted = self
            .questions
            .unwrap_or_else(|| Self::usual_questions(&self.groups));
        if all.is_empty() {
            return Err(Message::new("worksheet-nothing-chosen"));
        }
        if wanted > all.len() && !any_vary(&self.groups) {
            return Err(Message::new("worksheet-few-questions").with("count", all.len()));
        }
        if wanted.saturating_mul(self.versions) > MOST_IN_ALL {
            return Err(Message::new("worksheet-too-many")
                .with("most", MOST_IN_ALL)
                .with("questions", wanted)
                .with("versions", MOST_IN_ALL / wanted));
        }
        let mut in_turn: Vec<_> = (0..all.len()).collect();
        in_turn.sort_by_key(|&place| all[place].0);
        let again = in_turn.iter().filter(|it| all[**it].1.repeats());
        let mut places: Vec<_> = in_turn.iter().chain(again.cycle()).take(wanted).collect();
        places.sort();
        Ok(places.into_iter().map(|&place| all[place].1).collect())
    }

    /// The questions of each version. No version depends on how many follow it.
    ///
    /// # Errors
    /// As [`Self::plan`], or if a skill cannot give enough different questions.
    pub async fn pose(&self, lang: Lang, report: Report<'_>) -> Result<Vec<Vec<Posed>>, Message> {
        let plan = self.plan()?;
        let mut dealer = Dealer {
            // Far apart, so that neighbouring seeds share no draws.
            next_seed: self.seed.wrapping_mul(0x9e37_79b1),
            lang,
            anywhere: BTreeSet::new(),
            on_sheet: BTreeSet::new(),
            run_dry: Vec::new(),
        };
        let mut versions: Vec<Vec<Posed>> = Vec::new();
        for done in 0..self.versions {
            dealer.on_sheet.clear();
            let mut figure_seed = dealer.next_seed.wrapping_add(done as u64);
            let mut sheet = Vec::new();
            for (place, exercise) in plan.iter().enumerate() {
                let neighbour = versions.last().map(|it| &it[place]);
                sheet.push(match (exercise.step(), neighbour) {
                    (Some(step), Some(same)) if !step.varies() => same.clone(),
                    (Some(step), _) if !exercise.repeats() => {
                        Posed::new(step.dealt(figure_seed as u32), false, lang).await?
                    }
                    _ => {
                        let posed = dealer.deal(exercise, neighbour).await?;
                        figure_seed = dealer.next_seed;
                        posed
                    }
                });
            }
            versions.push(sheet);
            report((done + 1) as f32 / self.versions as f32);
        }
        Ok(versions)
    }
}

fn any_vary(groups: &[Vec<Exercise>]) -> bool {
    groups.iter().flatten().any(Exercise::repeats)
}

/// Each exercise once, with its place in its group.
fn distinct(groups: &[Vec<Exercise>]) -> Vec<(usize, &Exercise)> {
    let mut all: Vec<(usize, &Exercise)> = Vec::new();
    for (place, exercise) in groups.iter().flat_map(|it| it.iter().enumerate()) {
        if all.iter().all(|(_, other)| *other != exercise) {
            all.push((place, exercise));
        }
    }
    all
}

fn read_count(text: &str, most: usize) -> Result<usize, Message> {
    let count = text.trim().parse().ok();
    (count.filter(|it| (1..=most).contains(it)))
        .ok_or_else(|| Message::new("worksheet-bad-count").with("most", most))
}

impl Posed {
    async fn new(step: Step, is_skill: bool, lang: Lang) -> Result<Self, Message> {
        let solved = step.solved(lang).await;
        end_slice().await;
        Ok(Self {
            solved: solved.ok_or_else(|| Message::new("skill-needs-question"))?,
            step,
            is_skill,
        })
    }

    /// All that is asked, on one line.
    pub fn words(&self) -> String {
        let ask = self.step.question.as_ref().map(|it| it.ask.plain());
        format!("{} {}", self.step.text.plain(), ask.unwrap_or_default())
    }

    /// Two questions are the same if they share either: their words, or their sum in other words.
    fn marks(&self) -> [String; 2] {
        let sum = format!("{}{:?}", write_setup(&self.step.setup), self.solved.number);
        [self.words(), sum]
    }
}

/// Draws questions, and remembers those that it has dealt.
struct Dealer<'a> {
    next_seed: u64,
    lang: Lang,
    anywhere: BTreeSet<String>,
    on_sheet: BTreeSet<String>,
    /// Those that have no new numbers left, so that looking for some would only take time.
    run_dry: Vec<&'a Exercise>,
}

impl<'a> Dealer<'a> {
    /// `neighbour` has the same place in the version before.
    async fn deal(
        &mut self,
        exercise: &'a Exercise,
        neighbour: Option<&Posed>,
    ) -> Result<Posed, Message> {
        let has_run_dry = self.run_dry.contains(&exercise);
        let neighbours_marks = neighbour.map(Posed::marks);
        for draw in 0..MOST_DRAWS {
            self.next_seed = self.next_seed.wrapping_add(1);
            let step = exercise.question(self.next_seed).map_err(|problems| {
                Message::new("worksheet-skill-failed")
                    .with("skill", exercise.name())
                    .with(
                        "cause",
                        one_per_line(problems.into_iter().map(|it| it.cause)),
                    )
            })?;
            let posed = Posed::new(step, exercise.skill().is_some(), self.lang).await?;
            let marks = posed.marks();
            let is_among = |dealt: &BTreeSet<String>| marks.iter().any(|it| dealt.contains(it));
            let is_stale = if has_run_dry {
                neighbours_marks.as_ref() == Some(&marks)
            } else {
                is_among(&self.anywhere)
            };
            let is_copied = neighbour.is_some_and(|it| it.solved.number == posed.solved.number);
            if is_among(&self.on_sheet)
                || is_stale && draw < DRAWS_FOR_NEW_NUMBERS
                || is_copied && draw < DRAWS_FOR_ANOTHER_ANSWER
            {
                continue;
            }
            if is_stale && !has_run_dry {
                self.run_dry.push(exercise);
            }
            self.anywhere.extend(marks.clone());
            self.on_sheet.extend(marks);
            return Ok(posed);
        }
        Err(Message::new("worksheet-few-numbers").with("skill", exercise.name()))
    }
}
