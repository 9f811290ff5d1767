//! What is open, and every way of changing it. Nothing here draws.

use std::rc::Rc;

use super::hiding::{Hiding, Revealed};
use super::playback::{Playback, Sweep};
use super::reached::Reached;
use crate::document::History;
use crate::scene::{Action, Cache, Hidden, Page, Parts, Preset, Scene, Setup, Topic, Values, View};
use crate::topics;

pub struct Session {
    scenes: Scenes,
    history: History<Setup>,
    pub(super) hiding: Hiding,
    pub(super) reached: Reached,
    pub(super) playback: Playback,
    pub(super) sweep: Option<Sweep>,
    /// Which row of the scene's list the controls show.
    pub(super) row: usize,
    /// The figure or table that has the stage to itself.
    pub(super) enlarged: Option<&'static str>,
    cache: Cache,
    /// The page of the pinned values, with those values.
    pinned: Option<(Values, Page)>,
    pinned_cache: Cache,
    page: Rc<Page>,
    /// Counts the times that the values were replaced whole, rather than adjusted.
    generation: u64,
}

/// Each scene as it was left. No view here hides anything: that is [`Hiding`]'s alone.
struct Scenes {
    open: Setup,
    /// One value for each parameter, whichever scenes list it. The open scene takes its own out,
    /// and hands them back when it is left.
    values: Values,
    /// The other scenes that have been open, the most recent last.
    views: Vec<(&'static Scene, View)>,
}

impl Scenes {
    fn new(scene: &'static Scene) -> Self {
        let mut params = Vec::new();
        for param in topics::scenes().flat_map(|scene| scene.params) {
            if !params.contains(param) {
                params.push(*param);
            }
        }
        let mut values = Values::defaults(&params);
        for scene in topics::scenes() {
            values.share_from(&scene.opening());
        }
        Self {
            open: Setup {
                values: scene.opening(),
                ..Setup::new(scene)
            },
            values,
            views: Vec::new(),
        }
    }

    /// Opens the setup, and returns the one of its scene that it replaces.
    fn put(&mut self, mut setup: Setup) -> Setup {
        (setup.view.hidden, setup.view.parts) = (Hidden::Nothing, Parts::All);
        self.turn_to(setup.scene);
        std::mem::replace(&mut self.open, setup)
    }

    /// Like [`Self::put`], but undoing an edit must not drop a pin.
    fn restore(&mut self, setup: Setup) -> Setup {
        let replaced = self.put(setup);
        self.open.view.pinned.clone_from(&replaced.view.pinned);
        replaced
    }

    fn turn_to(&mut self, scene: &'static Scene) {
        self.values.share_from(&self.open.values);
        self.views.push((self.open.scene, self.open.view.clone()));
        let left = self.views.extract_if(.., |(it, _)| *it == scene).next();
        self.open = self.setup_of(scene, left.map(|(_, view)| view).unwrap_or_default());
    }

    fn setup_of(&self, scene: &'static Scene, view: View) -> Setup {
        let mut setup = Setup {
            view,
            ..Setup::new(scene)
        };
        setup.values.share_from(&self.values);
        setup
    }
}

impl Session {
    /// From what [`Self::visited`] gave in an earlier run, or from nothing.
    pub(super) fn new(visited: Vec<Setup>, hiding: Hiding) -> Self {
        let mut scenes = Scenes::new(visited.first().map_or(topics::first_scene(), |it| it.scene));
        for setup in visited {
            scenes.put(setup);
        }
        let (open, mut cache) = (&scenes.open, Cache::default());
        let mut session = Self {
            page: Rc::new(open.scene.page_so_far(&open.values, &mut cache)),
            scenes,
            history: History::default(),
            hiding,
            reached: Reached::default(),
            playback: Playback::default(),
            sweep: None,
            row: 0,
            enlarged: None,
            cache,
            pinned: None,
            pinned_cache: Cache::default(),
            generation: 0,
        };
        session.refresh();
        session
    }

    /// What there is to save or export, with what is hidden at this moment.
    pub fn setup(&self) -> Setup {
        let mut setup = self.scenes.open.clone();
        (setup.view.hidden, setup.view.parts) = (self.hidden(), self.parts());
        setup
    }

    pub fn scene(&self) -> &'static Scene {
        self.scenes.open.scene
    }

    pub fn values(&self) -> &Values {
        &self.scenes.open.values
    }

    /// The zoom and the pin. For what is hidden, see [`Self::hidden`].
    pub(super) fn view(&self) -> &View {
        &self.scenes.open.view
    }

    /// Changing the view is not an edit.
    pub(super) fn view_mut(&mut self) -> &mut View {
        &mut self.scenes.open.view
    }

    /// Every scene that has been open, the present one last.
    pub(super) fn visited(&self) -> impl Iterator<Item = Setup> {
        let others = self.scenes.views.iter().map(|(scene, view)| {
            let mut setup = self.scenes.setup_of(scene, view.clone());
            setup.values.share_from(self.values());
            setup
        });
        others.chain([self.scenes.open.clone()])
    }

    /// The page as last refreshed and as it is viewed. Its `results` are never hidden.
    pub fn page(&self) -> Rc<Page> {
        Rc::clone(&self.page)
    }

    pub fn history(&self) -> &History<Setup> {
        &self.history
    }

    pub(super) fn generation(&self) -> u64 {
        self.generation
    }

    /// Brings the page up to date, and says whether it has work left.
    pub fn refresh(&mut self) -> bool {
        let Setup {
            scene,
            values,
            view,
        } = &self.scenes.open;
        self.pinned.take_if(|(values, page)| {
            view.pinned.as_ref() != Some(values) || page.computing.is_some()
        });
        if let (None, Some(values)) = (&self.pinned, &view.pinned) {
            let page = scene.page_so_far(values, &mut self.pinned_cache);
            self.pinned = Some((values.clone(), page));
        }
        let pinned = self.pinned.as_ref().map(|(_, page)| page);
        let mut page = scene.page_so_far(values, &mut self.cache);
        page.add_ghosts(pinned);
        if self.playback.is_playing() {
            page.set_in_motion();
        }
        self.parts().apply(&mut page);
        self.hidden()
            .apply_to(&mut page, self.hiding.revealed.lines, self.is_unaided());
        self.page = Rc::new(page);
        self.page.computing.is_some() || pinned.is_some_and(|page| page.computing.is_some())
    }

    /// Changes values as the user's doing. All edits until [`Self::end_gesture`] undo as one.
    pub fn edit(&mut self, change: impl FnOnce(&mut Values)) {
        let before = self.scenes.open.clone();
        change(&mut self.scenes.open.values);
        if !before
            .values
            .same_except(self.values(), self.scene().timeline_param())
        {
            self.history.record(before);
        }
    }

    /// For what moves by itself, and so leaves nothing to undo.
    pub(super) fn animated_values(&mut self) -> &mut Values {
        &mut self.scenes.open.values
    }

    pub fn end_gesture(&mut self) {
        self.history.end_gesture();
    }

    pub fn run(&mut self, action: &Action) {
        let (scene, mut cache) = (self.scene(), std::mem::take(&mut self.cache));
        self.playback.pause();
        self.edit(|values| scene.run(action, values, &mut cache));
        self.cache = cache;
    }

    /// Sets a preset's values, or with `None` the opening ones, and shows the figures whole.
    pub fn reset_to(&mut self, preset: Option<&Preset>) {
        let scene = self.scene();
        self.edit(|values| {
            *values = preset.map_or_else(|| scene.opening(), |it| scene.preset_values(it));
        });
        self.view_mut().zoom.clear();
        self.settle();
    }

    /// Opens a setup in a way that can be undone, as a file that was opened by mistake must be.
    pub fn open(&mut self, setup: Setup) {
        let replaced = self.load(setup);
        self.history.end_gesture();
        if replaced != self.scenes.open {
            self.history.record(replaced);
        }
    }

    /// Opens a setup and leaves nothing to undo. Returns the one of its scene that it replaces.
    pub fn load(&mut self, setup: Setup) -> Setup {
        self.hiding.by_file = Some((setup.scene, setup.view.hidden.clone()));
        let replaced = self.scenes.put(setup);
        self.settle();
        replaced
    }

    /// Turns to a scene as it was left, but for the values that it shares with scenes seen since.
    pub fn turn_to(&mut self, scene: &'static Scene) {
        self.scenes.turn_to(scene);
        self.settle();
    }

    /// Turns to the topic's scene that was last open.
    pub fn turn_to_topic(&mut self, topic: &Topic) {
        let others = self.scenes.views.iter().map(|(scene, _)| *scene);
        let last = others
            .chain([self.scene()])
            .rfind(|it| topic.scenes.contains(it));
        if let Some(scene) = last.or(topic.scenes.first().copied()) {
            self.turn_to(scene);
        }
    }

    pub fn undo(&mut self) {
        self.history.undo(|setup| self.scenes.restore(setup));
        self.settle();
    }

    pub fn redo(&mut self) {
        self.history.redo(|setup| self.scenes.restore(setup));
        self.settle();
    }

    /// Gives the stage to each figure and table in turn, and then to all of them again.
    pub(super) fn enlarge_next(&mut self) {
        let mut exhibits = self.page.exhibits();
        if let Some(now) = self.enlarged {
            exhibits.find(|it| *it == now);
        }
        self.enlarged = exhibits.next();
    }

    /// After the values were replaced: a scene opens paused and whole, with nothing revealed.
    fn settle(&mut self) {
        self.playback.pause();
        self.sweep = None;
        self.enlarged = None;
        self.generation += 1;
        self.hiding.revealed = Revealed::default();
        self.refresh();
    }
}
