//! The vocabulary of scenes. A [`Scene`] turns its [`Values`] into a [`Page`], which is plain data.

mod answer;
mod arithmetic;
mod bounds;
mod cache;
mod claims;
mod code;
mod digits;
#[cfg(test)]
mod digits_tests;
mod figure;
mod formula;
mod givens;
mod handle;
mod hiding;
mod lookalikes;
mod mark;
mod names;
mod page;
mod param;
mod parts;
mod phrase;
mod preset;
mod quantity;
mod reading;
mod setup;
pub mod slices;
mod slider;
mod terms;
mod values;

pub use answer::{Answer, Measures, Shows};
pub use bounds::Bounds;
pub use cache::Cache;
pub use code::{Code, Program, Recipe, Term};
pub use figure::{Axis, Figure, Role, Ticks};
pub use formula::{Formula, Tex};
pub use givens::givens_changed;
pub use handle::{Drag, Grip, Handle, Moves};
pub use hiding::Hidden;
pub use mark::{DotStyle, Fill, Label, LabelSize, Line, Mark, Shape, Side};
pub use names::{find_by_name, nearest_name};
pub use page::{Column, Mood, Note, Page, Readout, Step, StepState, Table};
pub(crate) use param::choices;
pub use param::{Choice, Field, Kind, ListKind, NumberKind, Param, Place};
pub use parts::{KINDS_OF_PART, Parts};
pub use phrase::{Phrase, Span, Styling, Text};
pub use preset::Preset;
pub use quantity::{Quantity, Slot, Tone};
pub use setup::{Setup, View};
pub use slider::{Slider, Stride, round_step, round_to};
pub use terms::{Terms, denoised};
pub use values::{Rows, Value, Values};

/// A tab.
#[derive(Debug)]
pub struct Topic {
    /// The first half of its scenes' ids.
    pub id: &'static str,
    /// A translation key.
    pub title: &'static str,
    pub scenes: &'static [&'static Scene],
}

/// One idea, with everything that can be set and seen about it.
#[derive(Debug)]
pub struct Scene {
    /// `topic/name`.
    pub id: &'static str,
    /// A translation key. Its `.about` attribute says in a sentence what the scene teaches.
    pub title: &'static str,
    /// In the order of the controls. Scenes that list the same static share its value.
    pub params: &'static [&'static Param],
    /// What `eval` prints and questions ask for, in that order.
    pub results: &'static [&'static Answer],
    pub presets: &'static [Preset],
    pub actions: &'static [Action],
    pub timeline: Option<Timeline>,
    /// Does a bounded amount of work. A page that needs more sets [`Page::computing`], and is
    /// asked for again.
    pub page: fn(&Values, &mut Cache) -> Page,
    /// The programs that do what the page shows. Read them through [`Page::code`].
    pub code: fn(&Values, &Page) -> Code,
}

/// A button that sets several values at once, such as "Pull taut".
#[derive(Debug)]
pub struct Action {
    /// A translation key.
    pub label: &'static str,
    pub place: Place,
    pub shown: fn(&Values) -> bool,
    pub run: fn(&mut Values, &mut Cache),
}

/// The one parameter that plays. It starts at 0, and moving it is not an edit. Its bar is
/// there only while the field is shown.
#[derive(Debug)]
pub struct Timeline {
    pub field: &'static Field<f64>,
    pub kind: TimelineKind,
    /// How far it moves in a second of play at normal speed.
    pub pace: f64,
}

#[derive(Debug)]
pub enum TimelineKind {
    /// Seconds, up to the field's valid maximum. The slider's range doubles as time passes its end.
    Clock { stride: fn(&Values) -> f64 },
    /// Whole steps up to [`Page::last_step`]. A value beyond that means the last one.
    Steps,
    /// Like `Steps`, but gliding: the scene draws the fractions between two stages.
    Stages,
}

impl Scene {
    pub fn defaults(&self) -> Values {
        Values::defaults(self.params)
    }

    pub fn timeline_param(&self) -> Option<&'static Param> {
        self.timeline.as_ref().map(|timeline| &timeline.field.param)
    }

    /// The page after one slice of work, as a frame of the window needs it.
    pub fn page_so_far(&self, values: &Values, cache: &mut Cache) -> Page {
        cache.keep_only(self, values);
        (self.page)(values, cache).of(self, values)
    }

    /// The page with all its work done.
    pub async fn finished_page(&self, values: &Values, cache: &mut Cache) -> Page {
        loop {
            let page = self.page_so_far(values, cache);
            if page.computing.is_none() {
                return page;
            }
            slices::end_slice().await;
        }
    }

    pub fn run(&self, action: &Action, values: &mut Values, cache: &mut Cache) {
        cache.keep_only(self, values);
        (action.run)(values, cache);
    }
}

/// Each scene is one static, and its id is unique.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
