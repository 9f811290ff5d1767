//! The stage and the open step follow each other: the step's scene is shown, and whatever the teacher
//! then does to it is written into the step.

use super::question_form::askable;
use super::{Editor, Player};
use crate::app::Session;
use crate::document::lesson::draft::{Draft, Varies};
use crate::scene::{Hidden, Parts, Setup};
use crate::text::Lang;

/// The stage as the teacher has it, without what a lesson's step has hidden.
pub fn arrangement(session: &Session) -> Setup {
    let (mut setup, hiding) = (session.setup(), &session.hiding);
    let by_file = hiding
        .by_file
        .as_ref()
        .filter(|(scene, _)| *scene == setup.scene);
    let hides = hiding.by_teacher || by_file.is_some_and(|(_, it)| *it != Hidden::Nothing);
    setup.view.hidden = if hides {
        Hidden::Everything
    } else {
        Hidden::Nothing
    };
    setup.view.parts = Parts::All;
    setup
}

impl Editor {
    /// Returns whether the stage has changed.
    pub(in crate::app::lessons) fn show_scene(&mut self, session: &mut Session) -> bool {
        let preview = self.preview.as_ref();
        let is_new = session.follow_question(preview.and_then(Player::hidden), false)
            | session.follow_parts(
                preview
                    .map(Player::step)
                    .and_then(|it| it.has_scene.then_some(&it.setup)),
            );
        if is_new {
            session.refresh();
        }
        let Some(step) = self.step().filter(|_| self.staged.is_none()) else {
            return is_new;
        };
        let setup = match self.draft.setup(step) {
            None if !self.step_check.is_of(self.revision) => return is_new,
            None => self.drawn_setup(),
            written => written,
        };
        if let Some(setup) = setup.filter(|it| *it != arrangement(session)) {
            session.hiding.by_teacher = false;
            session.load(setup);
        }
        self.staged = Some(arrangement(session));
        true
    }

    fn drawn_setup(&self) -> Option<Setup> {
        let step = self.preview.as_ref()?.step();
        let mut setup = step.has_scene.then(|| step.setup.clone())?;
        if setup.view.hidden != Hidden::Everything {
            setup.view.hidden = Hidden::Nothing;
        }
        setup.view.parts = Parts::All;
        Some(setup)
    }

    /// Call it only while nothing is being dragged or played. Returns whether the stage had changed.
    pub(in crate::app::lessons) fn take_scene(&mut self, session: &Session, lang: Lang) -> bool {
        let (now, lang) = (arrangement(session), self.lang(lang));
        let Some((step, was)) = self.step().zip(self.staged.take_if(|it| *it != now)) else {
            return false;
        };
        let is_written = self.draft.setup(step).is_some();
        let has_scene =
            is_written || self.draft.varies_at_all(step) || self.drawn_setup().is_some();
        self.change(|draft| {
            if was.scene != now.scene {
                leave_scene(draft, step, &was, session, lang);
            }
            draft.set_scene(step, Some(&was).filter(|_| has_scene), &now);
        });
        // A value that is drawn goes back to its number.
        self.staged = self.draft.setup(step).map(|_| now);
        true
    }
}

/// What the form filled in from one scene follows the step to another.
fn leave_scene(draft: &mut Draft, step: usize, was: &Setup, session: &Session, lang: Lang) {
    for param in was.scene.params {
        if matches!(draft.varies(step, param), Varies::Over(_)) {
            draft.stop_varying(step, param, &was.values, lang);
        }
    }
    if draft.step_title(step) == lang.text(was.scene.title) {
        draft.set_step_title(step, &lang.text(session.scene().title));
    }
    let answer = draft.field(step, ("predict", 0));
    if was
        .scene
        .results
        .iter()
        .any(|it| Some(it.name) == answer.as_deref())
    {
        let first = askable(session).first().map_or("", |(name, _)| name);
        draft.set_field(step, ("predict", 0), first);
    }
}
