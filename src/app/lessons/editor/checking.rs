//! Checking a draft in the background as it changes: its open step for the preview, and then all of it.

use std::sync::Arc;

use egui::Context;

use super::{Editor, Player};
use crate::app::files::documents::picture_beside;
use crate::document::lesson::draft::{Draft, Remark};
use crate::document::lesson::{Lesson, Prose, try_lesson};
use crate::platform::{Job, Platform};

/// The whole is checked once typing has paused for this long.
const LULL_SECONDS: f64 = 0.4;

/// As much of the lesson as can be read, with its mistakes and warnings.
type Checked = (Option<Lesson>, Vec<Remark>);

#[derive(Default)]
pub struct Check {
    /// With the revision that it is checking.
    job: Option<(u64, Job<Checked>)>,
    /// The revision last checked.
    done: Option<u64>,
}

impl Check {
    /// A check is never cut short, or fast typing would leave the preview behind for good.
    fn outcome(&mut self) -> Option<Checked> {
        let (revision, job) = self.job.as_ref()?;
        let outcome = job.outcome()?;
        (self.done, self.job) = (Some(*revision), None);
        Some(outcome.unwrap_or_default())
    }

    pub fn is_of(&self, revision: u64) -> bool {
        self.done == Some(revision)
    }

    fn is_due(&self, revision: u64) -> bool {
        self.job.is_none() && !self.is_of(revision)
    }
}

impl Editor {
    pub(super) fn is_checking(&self) -> bool {
        !self.whole_check.is_of(self.revision) || !self.step_check.is_of(self.revision)
    }

    pub(super) fn first_mistake(&self) -> Option<&Remark> {
        self.remarks.iter().find(|it| it.is_mistake)
    }

    /// Returns whether there is a new verdict on the whole, and puts the lesson in `sound` if it
    /// has no mistakes.
    pub(super) fn check(
        &mut self,
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        sound: &mut Option<Arc<Lesson>>,
    ) -> bool {
        if let Some((lesson, _)) = self.step_check.outcome() {
            self.show_in_preview(lesson);
            ctx.request_repaint();
        }
        let whole = self.whole_check.outcome();
        let is_new = whole.is_some();
        if let Some((lesson, remarks)) = whole {
            self.remarks = remarks;
            *sound = lesson
                .filter(|_| self.first_mistake().is_none())
                .map(Arc::new);
            ctx.request_repaint();
        }
        if self.step_check.is_due(self.revision) {
            let alone = self
                .step()
                .map_or_else(|| Draft::new(""), |it| self.draft.alone(it));
            self.step_check.job = Some(self.start_check(platform, ctx, alone));
        } else if self.whole_check.is_due(self.revision) && self.step_check.job.is_none() {
            // A web page has one thread, which the whole would keep from the next key.
            let now = ctx.input(|input| input.time);
            let left = self
                .typing
                .as_ref()
                .map_or(0.0, |it| it.time + LULL_SECONDS - now);
            if left > 0.0 {
                ctx.request_repaint_after_secs(left as f32);
                return is_new;
            }
            self.whole_check.job = Some(self.start_check(platform, ctx, self.draft.clone()));
        }
        is_new
    }

    fn start_check(
        &self,
        platform: &Arc<dyn Platform>,
        ctx: &Context,
        draft: Draft,
    ) -> (u64, Job<Checked>) {
        let path = self.filing.path.clone().unwrap_or_default();
        let job = Job::start(platform, ctx, async move |platform, _| {
            let folder = |name: &std::path::Path| picture_beside(platform, &path, name);
            let (lesson, mistakes) = try_lesson(&draft.text(), &folder).await;
            let warnings = lesson.iter().flat_map(|it| it.warnings.clone());
            let mistakes = mistakes.into_iter().map(|it| draft.remark(it, true));
            let remarks = mistakes
                .chain(warnings.map(|it| draft.remark(it, false)))
                .collect();
            Ok((lesson, remarks))
        });
        (self.revision, job)
    }

    fn show_in_preview(&mut self, lesson: Option<Lesson>) {
        let lesson = lesson.filter(|it| !it.steps.is_empty());
        // A step that varies cannot be read in part, and would vanish in the middle of a formula.
        if std::mem::replace(&mut self.previewed, self.filling) == self.filling && lesson.is_none()
        {
            return;
        }
        self.preview = lesson.map(|mut lesson| {
            if self.place > 0 {
                (lesson.assumes, lesson.opens_with_goal) = (Prose::default(), false);
            }
            Player::new(Arc::new(lesson), 0)
        });
        if let Some(preview) = self.preview.as_mut().filter(|_| self.seed > 0) {
            preview.deal(self.seed);
        }
    }
}
