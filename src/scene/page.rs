//! Everything that a scene shows for one set of values.

use super::{Answer, Code, Figure, Formula, Phrase, Role, Scene, Slot, Text, Values};

/// A failure is a page too: it still shows the inputs and the reason, so the learner can drag back.
#[derive(Clone, Debug)]
pub struct Page {
    /// One short sentence over the figures that says what is happening.
    pub headline: Note,
    pub figures: Vec<Figure>,
    pub tables: Vec<Table>,
    /// The few answers that matter most, set large at the head of the worked solution.
    pub readouts: Vec<Readout>,
    /// Explanations, such as where the recipe breaks and what mends it.
    pub notes: Vec<Note>,
    /// The worked solution.
    pub steps: Vec<Step>,
    /// Each of [`Scene::results`] by its name. What does not exist or fit a double is `null`.
    pub results: serde_json::Map<String, serde_json::Value>,
    /// Where a timeline of steps or stages ends.
    pub last_step: Option<usize>,
    /// How much of its long work is done, from 0 to 1, if the page is not final yet.
    pub computing: Option<f32>,
    /// The frames' worth of long work that it takes in all, at least, as far as can be told yet.
    pub least_slices: usize,
    /// How many lines of the worked solution are still to be revealed.
    pub lines_hidden: usize,
    pub hides_answers: bool,
    /// Whether parts of the worked solution are left out, as a lesson has not reached them.
    pub withholds_parts: bool,
    /// Whether one figure or table has been given the stage that it shared.
    pub is_enlarged: bool,
    /// Those of its scene.
    pub(super) answers: &'static [&'static Answer],
    /// What it was made from.
    pub(super) values: Values,
    /// Its scene's, which runs only for those who ask for the code.
    pub(super) make_code: Option<fn(&Values, &Self) -> Code>,
    /// The results that are hidden.
    pub(super) secrets: Vec<&'static Answer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub mood: Mood,
    pub phrase: Phrase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Readout {
    pub caption: Phrase,
    pub formula: Formula,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub caption: Phrase,
    /// Each reads symbols, then numbers, then result.
    pub formulas: Vec<Formula>,
    pub state: StepState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepState {
    Done,
    /// Lit, scrolled into view, and the one shown when presenting.
    Current,
    /// Not reached yet by the timeline, and greyed.
    Ahead,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: &'static str,
    /// Otherwise it is only for export as CSV.
    pub is_on_stage: bool,
    pub columns: Vec<Column>,
    pub rows: Vec<Vec<Slot>>,
    pub current_row: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its heading in a CSV file.
    pub key: &'static str,
    pub heading: Text,
}

impl Page {
    pub fn new(mood: Mood, headline: Phrase) -> Self {
        Self {
            headline: Note {
                mood,
                phrase: headline,
            },
            figures: Vec::new(),
            tables: Vec::new(),
            readouts: Vec::new(),
            notes: Vec::new(),
            steps: Vec::new(),
            results: serde_json::Map::new(),
            last_step: None,
            computing: None,
            least_slices: 0,
            lines_hidden: 0,
            hides_answers: false,
            withholds_parts: false,
            is_enlarged: false,
            answers: &[],
            values: Values::default(),
            make_code: None,
            secrets: Vec::new(),
        }
    }

    /// As a page of that scene: with all its results, in their order.
    pub(super) fn of(mut self, scene: &Scene, values: &Values) -> Self {
        let mut found = std::mem::take(&mut self.results);
        for answer in scene.results {
            self.result(answer, found.remove(answer.name));
        }
        debug_assert!(found.is_empty(), "{} does not list {found:?}", scene.id);
        (self.answers, self.values) = (scene.results, values.clone());
        self.make_code = Some(scene.code);
        self
    }

    /// A copy of what stands on the stage, without the working and the results.
    pub fn stage(&self) -> Self {
        let tables = self.tables.iter().filter(|table| table.is_on_stage);
        Self {
            figures: self.figures.clone(),
            tables: tables.cloned().collect(),
            computing: self.computing,
            ..Self::new(self.headline.mood, self.headline.phrase.clone())
        }
    }

    /// The ids of the figures and tables on the stage.
    pub fn exhibits(&self) -> impl Iterator<Item = &'static str> {
        let tables = self.tables.iter().filter(|table| table.is_on_stage);
        let figures = self.figures.iter().map(|figure| figure.id);
        figures.chain(tables.map(|table| table.id))
    }

    /// Gives the whole stage to the figures and tables with those ids, if there are any.
    pub fn enlarge(&mut self, ids: &[&str]) {
        let kept = self.exhibits().filter(|it| ids.contains(it)).count();
        if (1..self.exhibits().count()).contains(&kept) {
            self.figures.retain(|figure| ids.contains(&figure.id));
            self.tables.retain(|table| ids.contains(&table.id));
            self.is_enlarged = true;
        }
    }

    /// For a stage too small to share, what takes turns on it. Twins, which are there to be
    /// compared, go together. What leads comes first, and a picture before a graph or a strip.
    pub fn turns(&self) -> Vec<Vec<&'static str>> {
        let kind = |it: &Figure| (it.role, it.equal_aspect, it.aspect);
        let mut twins: Vec<_> = self.figures.chunk_by(|a, b| kind(a) == kind(b)).collect();
        twins.sort_by_key(|it| {
            (
                it[0].role != Role::Lead,
                !it[0].equal_aspect || it[0].aspect > 2.5,
            )
        });
        let figures = twins
            .iter()
            .map(|it| it.iter().map(|figure| figure.id).collect());
        let tables = self.exhibits().skip(self.figures.len());
        figures.chain(tables.map(|id| vec![id])).collect()
    }

    /// As one frame of many.
    pub fn set_in_motion(&mut self) {
        for figure in &mut self.figures {
            figure.marks.retain(|mark| !mark.fleeting);
        }
    }

    /// Records a result. `None` and non-finite numbers become `null`.
    pub fn result(&mut self, answer: &Answer, value: impl Into<serde_json::Value>) {
        let mut value = value.into();
        if value.is_f64() && value == 0.0 {
            // Never −0.
            value = 0.0.into();
        }
        self.results.insert(answer.name.to_owned(), value);
    }

    pub fn readout(&mut self, caption: Phrase, formula: Formula) {
        self.readouts.push(Readout { caption, formula });
    }

    pub fn note(&mut self, mood: Mood, phrase: Phrase) {
        self.notes.push(Note { mood, phrase });
    }

    /// Adds a step that no timeline lights.
    pub fn step(&mut self, caption: Phrase, formulas: impl IntoIterator<Item = Formula>) {
        self.steps.push(Step::new(caption, formulas));
    }
}

impl Step {
    pub fn new(caption: Phrase, formulas: impl IntoIterator<Item = Formula>) -> Self {
        Self {
            caption,
            formulas: formulas.into_iter().collect(),
            state: StepState::Done,
        }
    }

    /// Left out while that answer is hidden, if to be there at all would give it away.
    pub fn shows(mut self, answer: &'static Answer) -> Self {
        self.caption.shows = Some(answer);
        self
    }

    /// As step `number` of a timeline that stands at `current`.
    pub fn numbered(mut self, number: usize, current: usize) -> Self {
        self.state = match number.cmp(&current) {
            std::cmp::Ordering::Less => StepState::Done,
            std::cmp::Ordering::Equal => StepState::Current,
            std::cmp::Ordering::Greater => StepState::Ahead,
        };
        self
    }
}

impl Column {
    pub fn new(key: &'static str, heading: impl Into<Text>) -> Self {
        Self {
            key,
            heading: heading.into(),
        }
    }
}
