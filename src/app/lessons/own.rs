//! A lesson file that the user has opened. It is checked in the background, each time it is saved.
//! A lesson that came in a link is checked likewise, once. A draft is checked by its editor.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use egui::Context;

use crate::app::files::documents::open_lesson;
use crate::document::{lesson::Lesson, link::whole_lesson};
use crate::platform::{Entry, Job, Platform};
use crate::text::Message;

const LOOK_EVERY: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct OwnLesson {
    /// Empty if it came in a link.
    pub path: PathBuf,
    /// Its text, if it came in a link.
    pub linked: Option<String>,
    /// The number of the draft that it is, if it is one.
    pub draft: Option<usize>,
    /// The step that its link names.
    pub place: Option<usize>,
    /// The last version without mistakes.
    pub lesson: Option<Arc<Lesson>>,
    pub mistakes: Option<Message>,
    /// Whether it is to play as soon as it has no mistakes.
    pub is_awaited: bool,
    /// Whether its next version is to be read without waiting for the file to change.
    pub is_unread: bool,
    /// Started by the first frame, since it needs a window to wake.
    job: Option<Job<Version>>,
}

type Checked = Result<Lesson, Message>;
/// With the file as it was when it was read.
type Version = (Checked, Option<Entry>);

impl OwnLesson {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            is_unread: true,
            ..Self::default()
        }
    }

    pub fn drafted(number: usize) -> Self {
        Self {
            draft: Some(number),
            ..Self::default()
        }
    }

    pub fn linked(text: String) -> Self {
        Self {
            linked: Some(text),
            ..Self::new(Path::new(""))
        }
    }

    /// Returns a new version when there is one without mistakes. The window sleeps until then.
    pub fn follow(&mut self, platform: &Arc<dyn Platform>, ctx: &Context) -> Option<Arc<Lesson>> {
        let version = if self.linked.is_some() {
            self.check_linked(platform, ctx)?
        } else {
            self.check_file(platform, ctx)?
        };
        self.is_unread = false;
        ctx.request_repaint();
        self.mistakes = version.as_ref().err().cloned();
        Some(Arc::clone(self.lesson.insert(Arc::new(version.ok()?))))
    }

    fn check_linked(&mut self, platform: &Arc<dyn Platform>, ctx: &Context) -> Option<Checked> {
        let text = self.linked.as_ref().filter(|_| self.is_unread)?;
        let job = self.job.get_or_insert_with(|| {
            let text = text.clone();
            Job::start(platform, ctx, async move |_, _| {
                Ok((whole_lesson(&text).await, None))
            })
        });
        Some(job.outcome()?.and_then(|(checked, _)| checked))
    }

    fn check_file(&mut self, platform: &Arc<dyn Platform>, ctx: &Context) -> Option<Checked> {
        let (path, is_unread) = (&self.path, self.is_unread);
        let read_after = |known: Option<Entry>, is_unread: bool| {
            let path = path.clone();
            Job::start(platform, ctx, async move |platform, _| {
                let (mut before, mut now) = (known, platform.look_up(&path));
                // An editor empties or removes a file on the way to saving it, so wait for quiet.
                while !is_unread && (now == known || now != before) {
                    platform.wait(LOOK_EVERY).await;
                    (before, now) = (now, platform.look_up(&path));
                }
                Ok((open_lesson(platform, &path).await.map_err(Into::into), now))
            })
        };
        let job = self
            .job
            .get_or_insert_with(|| read_after(platform.look_up(path), is_unread));
        let (version, known) = job
            .outcome()?
            .unwrap_or_else(|it| (Err(it), platform.look_up(path)));
        *job = read_after(known, false);
        Some(version)
    }
}
