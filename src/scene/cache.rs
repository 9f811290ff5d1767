//! Where a scene keeps long work between frames.

use std::any::Any;

use super::{Scene, Values};

/// Holds one piece of work for as long as no value but the timeline changes. Dropping it must
/// never change a result.
#[derive(Default)]
pub struct Cache {
    owner: Option<(&'static str, Values)>,
    work: Option<Box<dyn Any + Send>>,
}

impl Cache {
    /// The work kept so far, or what `start` makes.
    pub fn work<T: Any + Send>(&mut self, start: impl FnOnce() -> T) -> &mut T {
        self.work.take_if(|work| !work.is::<T>());
        self.work
            .get_or_insert_with(|| Box::new(start()))
            .downcast_mut()
            .expect("work of another type was dropped")
    }

    pub(super) fn keep_only(&mut self, scene: &Scene, values: &Values) {
        let still_valid = self.owner.as_ref().is_some_and(|(id, kept)| {
            *id == scene.id && kept.same_except(values, scene.timeline_param())
        });
        if !still_valid {
            self.owner = Some((scene.id, values.clone()));
            self.work = None;
        }
    }
}
