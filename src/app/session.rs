//! What is open, and every way of changing it. Nothing here draws.

use std::rc::Rc;

use super::playback::{Playback, Sweep};
use crate::document::History;
use crate::scene::{Action, Cache, Hidden, Page, Preset, Scene, Setup, Topic, Values, View};
use crate::topics;

pub struct Session {
    shelf: Shelf,
    history: History,
    pub(super) playback: Playback,
    pub(super) sweep: Option<Sweep>,
    /// Which row of the scene's list the controls show.
    pub(super) row: usize,
    cache: Cache,
    pinned: Option<Pinned>,
    page: Rc<Page>,
    /// Counts the times that the values were replaced whole, rather than adjusted.
    generation: u64,
}

/// Each scene as it was left.
struct Shelf {
    open: Setup,
    /// The most recent last.
    others: Vec<Setup>,
}

struct Pinned {
    values: Values,
    cache: Cache,
    page: Page,
}

impl Shelf {
    /// Opens the setup, and returns the one of its scene that it replaces.
    fn put(&mut self, setup: Setup) -> Setup {
        self.turn_to(setup.scene);
        std::mem::replace(&mut self.open, setup)
    }

    /// Like [`Self::put`], but undoing an edit must not reveal an answer or drop a pin.
    fn restore(&mut self, setup: Setup) -> Setup {
        let replaced = self.put(setup);
        self.open.view.hidden.clone_from(&replaced.view.hidden);
        self.open.view.pinned.clone_from(&replaced.view.pinned);
        replaced
    }

    fn turn_to(&mut self, scene: &'static Scene) {
        if self.open.scene == scene {
            return;
        }
        let place = self.others.iter().position(|other| other.scene == scene);
        let mut next = place.map_or_else(|| Setup::new(scene), |place| self.others.remove(place));
        self.others.push(self.open.clone());
        for other in &self.others {
            next.values.share_from(&other.values);
        }
        self.open = next;
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new(Setup::new(topics::first_scene()))
    }
}

impl Session {
    pub fn new(setup: Setup) -> Self {
        let mut cache = Cache::default();
        let page = setup.scene.page_so_far(&setup.values, &mut cache);
        Self {
            page: Rc::new(setup.view.applied_to(page, None)),
            shelf: Shelf {
                open: setup,
                others: Vec::new(),
            },
            history: History::default(),
            playback: Playback::default(),
            sweep: None,
            row: 0,
            cache,
            pinned: None,
            generation: 0,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.shelf.open
    }

    pub fn scene(&self) -> &'static Scene {
        self.shelf.open.scene
    }

    pub fn values(&self) -> &Values {
        &self.shelf.open.values
    }

    /// How the scene is viewed. Changing that is not an edit.
    pub fn view_mut(&mut self) -> &mut View {
        &mut self.shelf.open.view
    }

    /// Every scene that has been open, the present one last. Loading them in turn brings it all back.
    pub fn visited(&self) -> impl Iterator<Item = &Setup> {
        self.shelf.others.iter().chain([&self.shelf.open])
    }

    /// The page as last refreshed and as it is viewed. Its `results` are never hidden.
    pub fn page(&self) -> Rc<Page> {
        Rc::clone(&self.page)
    }

    pub fn history(&self) -> &History {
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
        } = &self.shelf.open;
        self.pinned
            .take_if(|pinned| view.pinned.as_ref() != Some(&pinned.values));
        match (&mut self.pinned, &view.pinned) {
            (Some(pinned), _) if pinned.page.computing.is_some() => {
                pinned.page = scene.page_so_far(&pinned.values, &mut pinned.cache);
            }
            (None, Some(values)) => {
                let mut cache = Cache::default();
                let page = scene.page_so_far(values, &mut cache);
                self.pinned = Some(Pinned {
                    values: values.clone(),
                    cache,
                    page,
                });
            }
            _ => {}
        }
        let pinned = self.pinned.as_ref().map(|pinned| &pinned.page);
        self.page = Rc::new(view.applied_to(scene.page_so_far(values, &mut self.cache), pinned));
        self.page.computing.is_some() || pinned.is_some_and(|page| page.computing.is_some())
    }

    /// Changes values as the user's doing. All edits until [`Self::end_gesture`] undo as one.
    pub fn edit(&mut self, change: impl FnOnce(&mut Values)) {
        let before = self.shelf.open.clone();
        change(&mut self.shelf.open.values);
        if !before
            .values
            .same_except(self.values(), self.scene().timeline_param())
        {
            self.history.record(before);
        }
    }

    /// For what moves by itself, and so leaves nothing to undo.
    pub(super) fn animated_values(&mut self) -> &mut Values {
        &mut self.shelf.open.values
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

    /// Sets a preset's values, or with `None` the defaults, and shows the figures whole.
    pub fn reset_to(&mut self, preset: Option<&Preset>) {
        let scene = self.scene();
        self.edit(|values| {
            *values = preset.map_or_else(|| scene.defaults(), |it| scene.preset_values(it));
        });
        self.view_mut().zoom.clear();
        self.settle();
    }

    /// Opens a setup in a way that can be undone, as a file that was opened by mistake must be.
    pub fn open(&mut self, setup: Setup) {
        let replaced = self.shelf.put(setup);
        self.history.end_gesture();
        if replaced != self.shelf.open {
            self.history.record(replaced);
        }
        self.settle();
    }

    /// Opens a setup and leaves nothing to undo.
    pub fn load(&mut self, setup: Setup) {
        self.shelf.put(setup);
        self.settle();
    }

    /// Turns to a scene as it was left, but for the values that it shares with scenes seen since.
    pub fn turn_to(&mut self, scene: &'static Scene) {
        // Answers that a teacher has hidden must not flash up on the way to another scene.
        let all_hidden = self.setup().view.hidden == Hidden::Everything;
        self.shelf.turn_to(scene);
        let hidden = &mut self.view_mut().hidden;
        if all_hidden != (*hidden == Hidden::Everything) {
            *hidden = if all_hidden {
                Hidden::Everything
            } else {
                Hidden::Nothing
            };
        }
        self.settle();
    }

    /// Turns to the topic's scene that was last open.
    pub fn turn_to_topic(&mut self, topic: &Topic) {
        let visited = self.visited().map(|setup| setup.scene);
        let last = visited.filter(|scene| topic.scenes.contains(scene)).last();
        if let Some(scene) = last.or(topic.scenes.first().copied()) {
            self.turn_to(scene);
        }
    }

    pub fn undo(&mut self) {
        self.history.undo(|setup| self.shelf.restore(setup));
        self.settle();
    }

    pub fn redo(&mut self) {
        self.history.redo(|setup| self.shelf.restore(setup));
        self.settle();
    }

    /// After the values were replaced: a scene opens paused.
    fn settle(&mut self) {
        self.playback.pause();
        self.sweep = None;
        self.generation += 1;
        self.refresh();
    }
}
