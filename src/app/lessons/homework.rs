//! A handout that is being worked through: its record, and where that is kept.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;

use super::{Lessons, Player};
use crate::document::homework::{Handout, Record, Response, Standing, codes_in, lms};
use crate::document::lesson::{Grade, Lesson, Progress};
use crate::platform::{Job, Platform};
use crate::text::{Lang, Message};

/// A handout that is still being checked.
pub struct Opening {
    handout: Handout,
    /// Started by the first frame, since it needs a window to wake.
    job: Option<Job<Arc<Lesson>>>,
}

pub struct Homework {
    handout: Handout,
    pub(super) lesson: Arc<Lesson>,
    pub(super) record: Record,
    /// As it was last kept.
    kept: Option<Record>,
    pub(super) keeper: Keeper,
    /// The record's grades. The course's own are of whoever else uses this computer.
    pub(super) progress: Progress,
    pub(super) typed_name: String,
    /// Whether it was found begun, and so may be someone else's. Any move says that it is not.
    pub(super) may_be_anothers: bool,
    /// The translation key of what has been done to hand in the record as it is now.
    pub(super) handed_in: Option<&'static str>,
    pub(super) asks_before_clearing: bool,
    pub(super) wish: Option<Wish>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Keeper {
    /// Beside the settings, for a student who hands in by name.
    Computer {
        has_failed: bool,
    },
    Lms {
        has_failed: bool,
    },
}

/// What the panel asks for, and only the app can do.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    SaveFile,
    NextStudent,
}

impl Homework {
    /// Goes on from the record that was kept, unless told to start afresh.
    fn start(
        handout: Handout,
        lesson: Arc<Lesson>,
        platform: &dyn Platform,
        is_afresh: bool,
    ) -> Self {
        let fresh = Record::new(&lesson, handout.skills(), platform.fresh_seed());
        let (keeper, kept) = if let Some(text) = platform.lms_read(lms::SUSPEND_DATA) {
            (Keeper::Lms { has_failed: false }, text)
        } else {
            let bytes = file_of(&fresh, platform).and_then(|it| platform.read(&it).ok());
            let text = String::from_utf8(bytes.unwrap_or_default()).unwrap_or_default();
            (Keeper::Computer { has_failed: false }, text)
        };
        let kept = codes_in(&kept)
            .flatten()
            .find(|it| it.is_of_same_work(&fresh));
        let record = kept.filter(|_| !is_afresh).unwrap_or(fresh);
        Self {
            handout,
            lesson,
            kept: None,
            keeper,
            progress: Progress::default(),
            typed_name: record.name.clone(),
            may_be_anothers: record.is_begun() && matches!(keeper, Keeper::Computer { .. }),
            handed_in: None,
            asks_before_clearing: false,
            wish: None,
            record,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn handout(&self) -> &Handout {
        &self.handout
    }

    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    pub(super) fn is_played_by(&self, player: &Player) -> bool {
        Arc::ptr_eq(player.lesson(), &self.lesson)
    }

    fn player(&mut self) -> Player {
        let mut player = Player::new(Arc::clone(&self.lesson), self.record.place);
        player.deal(self.record.seed);
        for (place, mark) in self.record.questions() {
            player.resume(place, mark.standing);
        }
        player.is_finished = self.record.place >= self.lesson.steps.len();
        let read = self.lesson.steps.iter().take(self.record.place);
        for step in read.filter(|it| !it.is_marked()) {
            self.progress.mark(&self.lesson, step, Grade::Solved);
        }
        player
    }

    /// Brings the record up to date. A question's first outcome is its last.
    fn observe(&mut self, player: &mut Player, platform: &dyn Platform) -> Vec<Response> {
        let before = self.record.marks.clone();
        let mut responses = player.take_responses();
        responses.retain(|response| match &mut self.record.marks[response.place] {
            Some(mark) if mark.standing.grade().is_some() => false,
            Some(mark) => {
                mark.note(response);
                true
            }
            None => true,
        });
        for (place, mark) in self.record.marks.iter_mut().enumerate() {
            if let Some(mark) = mark.as_mut().filter(|it| it.standing.grade().is_none()) {
                mark.standing = player.standing(place);
            }
        }
        self.record.place = if player.is_finished {
            before.len()
        } else {
            player.place()
        };
        self.record.set_name(&self.typed_name);
        if self.record.marks != before {
            self.record.time = platform.now().as_secs() as u32;
        }
        let step = &self.lesson.steps[player.place()];
        if !step.is_marked() && !player.is_waiting() {
            self.progress.mark(&self.lesson, step, Grade::Solved);
        }
        responses
    }

    /// Returns whether anything has changed.
    fn keep(&mut self, responses: &[Response], platform: &dyn Platform) -> bool {
        let record = &self.record;
        if self.kept.as_ref() == Some(record) && responses.is_empty() {
            return false;
        }
        if let Some(kept) = self.kept.replace(record.clone()) {
            self.may_be_anothers = false;
            self.handed_in
                .take_if(|_| (&kept.marks, &kept.name) != (&record.marks, &record.name));
        }
        for (place, mark) in record.questions() {
            if let Some(grade) = mark.standing.grade() {
                self.progress
                    .mark(&self.lesson, &self.lesson.steps[place], grade);
            }
        }
        match &mut self.keeper {
            Keeper::Lms { has_failed } => {
                let count = platform.lms_read(lms::INTERACTION_COUNT);
                // An LMS need not take interactions, and then has no count of them.
                let numbered = count.and_then(|it| it.parse::<u32>().ok()).into_iter();
                let numbered = numbered.flat_map(|count| (count as usize..).zip(responses));
                let answers = numbered.flat_map(|(index, it)| lms::interaction(index, it));
                *has_failed = !platform.lms_write(&lms::standing(record), &answers.collect());
            }
            Keeper::Computer { has_failed } => {
                let write = |file: PathBuf| {
                    platform.create_folder(file.parent()?).ok()?;
                    platform.write(&file, record.code().as_bytes()).ok()
                };
                *has_failed = file_of(record, platform).and_then(write).is_none();
            }
        }
        true
    }
}

fn file_of(record: &Record, platform: &dyn Platform) -> Option<PathBuf> {
    let name = format!("homework-{:08x}.txt", record.lesson);
    Some(platform.settings_folder()?.join(name))
}

impl Lessons {
    /// Opens it over the next frames.
    pub fn open_handout(&mut self, handout: Handout) {
        self.leave();
        (self.is_open, self.settings.invites) = (true, false);
        self.opening = Some(Opening { handout, job: None });
    }

    /// While its lesson is on show.
    pub fn homework(&self) -> Option<&Homework> {
        let player = self.player()?;
        self.homework
            .as_deref()
            .filter(|it| it.is_played_by(player))
    }

    /// Whether the panel is at the end of a handout.
    pub(in crate::app) fn is_handing_in(&self) -> bool {
        self.homework().is_some() && self.player().is_some_and(|it| it.is_finished)
    }

    pub(in crate::app) fn note_result_saved(&mut self) {
        if let Some(homework) = &mut self.homework {
            homework.handed_in = Some("hand-in-saved");
        }
    }

    /// Starts a handout once it has been checked.
    ///
    /// # Errors
    /// If it cannot be opened.
    pub(in crate::app) fn follow_opening(
        &mut self,
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        lang: Lang,
    ) -> Result<(), Message> {
        let Some(Opening { handout, job }) = &mut self.opening else {
            return Ok(());
        };
        let job = job.get_or_insert_with(|| {
            let handout = handout.clone();
            Job::start(platform, ctx, async move |_, _| handout.open(lang).await)
        });
        if let Some((lesson, opening)) = job
            .outcome()
            .and_then(|it| Some((it, self.opening.take()?)))
        {
            ctx.request_repaint();
            self.work_on(Homework::start(
                opening.handout,
                lesson?,
                &**platform,
                false,
            ));
        }
        Ok(())
    }

    /// Keeps what the student has done. Returns whether they have asked for their result's file.
    pub(in crate::app) fn follow_homework(
        &mut self,
        platform: &dyn Platform,
        ctx: &Context,
    ) -> bool {
        // The editor, for one, puts its own player in the handout's place.
        let player = self.player.as_ref();
        self.homework
            .take_if(|it| !player.is_some_and(|player| it.is_played_by(player)));
        let (Some(homework), Some(player)) = (&mut self.homework, &mut self.player) else {
            self.player
                .iter_mut()
                .for_each(|it| drop(it.take_responses()));
            return false;
        };
        let responses = homework.observe(player, platform);
        if homework.keep(&responses, platform) {
            ctx.request_repaint();
        }
        let wish = homework.wish.take();
        if let Some(done) = self.homework.take_if(|_| wish == Some(Wish::NextStudent)) {
            self.work_on(Homework::start(done.handout, done.lesson, platform, true));
            ctx.request_repaint();
        }
        wish == Some(Wish::SaveFile)
    }

    fn work_on(&mut self, mut homework: Homework) {
        (self.player, self.practice) = (Some(homework.player()), None);
        (self.homework, self.plays_own) = (Some(Box::new(homework)), false);
    }
}

impl Player {
    fn standing(&self, place: usize) -> Standing {
        let attempt = self.attempt_at(place);
        match (attempt.best, attempt.outcome.is_settled()) {
            (Grade::Shown, _) => Standing::Shown,
            (Grade::Helped, true) => Standing::Helped,
            (Grade::Helped, false) => Standing::Tried,
            (Grade::Solved, true) => Standing::Solved,
            (Grade::Solved, false) => Standing::NotReached,
        }
    }
}
