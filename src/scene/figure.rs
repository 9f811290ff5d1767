//! A figure: marks and handles on a plane.

use super::{Bounds, Handle, Mark, Phrase, Text};

#[derive(Clone, Debug)]
pub struct Figure {
    /// Its name in setup files and on the command line.
    pub id: &'static str,
    /// A short heading over it.
    pub title: Option<Phrase>,
    /// What it shows, in words and with the live numbers, for those who cannot see it.
    pub description: Phrase,
    pub pane: Pane,
    /// Its pane on a stage that is much wider than high, if that needs another arrangement.
    pub low_pane: Option<Pane>,
    /// What "Fit" shows. Room for labels is added around it. The steadier it is as values change,
    /// the better a learner sees what changed.
    pub home: Bounds,
    /// Whether a unit is as long across as up, so that circles are round.
    pub equal_aspect: bool,
    pub y_down: bool,
    /// Numbered edges and a faint grid, for x and y.
    pub axes: Option<[Axis; 2]>,
    /// Drawn in order, with labels on top.
    pub marks: Vec<Mark>,
    pub handles: Vec<Handle>,
}

/// A part of the stage, in fractions of it from the top left. The stage is about 770 × 380 points
/// in the smallest window and 850 × 660 in a large one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pane {
    pub x: [f32; 2],
    pub y: [f32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub label: Option<Text>,
    pub ticks: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ticks {
    None,
    Decimal,
    Whole,
    /// Multiples of this, such as 90, thinned or halved to suit the zoom.
    Every(f64),
    /// Multiples of π, thinned or halved to suit the zoom.
    Pi,
    /// The coordinate is a logarithm to this base; ticks read 10³ or 2⁻⁹.
    Powers(u8),
}

impl Figure {
    /// A figure with one scale for both axes.
    pub fn plane(id: &'static str, description: Phrase, home: Bounds) -> Self {
        Self {
            equal_aspect: true,
            ..Self::stretched(id, description, home)
        }
    }

    /// A figure that fills its pane, as a graph or a number line does.
    pub fn stretched(id: &'static str, description: Phrase, home: Bounds) -> Self {
        Self {
            id,
            title: None,
            description,
            pane: Pane::WHOLE,
            low_pane: None,
            home,
            equal_aspect: false,
            y_down: false,
            axes: None,
            marks: Vec::new(),
            handles: Vec::new(),
        }
    }

    pub fn title(mut self, title: Phrase) -> Self {
        self.title = Some(title);
        self
    }

    pub fn pane(self, pane: Pane) -> Self {
        Self { pane, ..self }
    }

    pub fn low_pane(mut self, pane: Pane) -> Self {
        self.low_pane = Some(pane);
        self
    }

    pub fn y_down(self, y_down: bool) -> Self {
        Self { y_down, ..self }
    }

    pub fn axes(mut self, x: Axis, y: Axis) -> Self {
        self.axes = Some([x, y]);
        self
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(mark);
    }
}

impl Pane {
    pub const WHOLE: Self = Self::new([0.0, 1.0], [0.0, 1.0]);

    pub const fn new(x: [f32; 2], y: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl Axis {
    pub fn new(label: impl Into<Text>, ticks: Ticks) -> Self {
        Self {
            label: Some(label.into()),
            ticks,
        }
    }

    pub fn unlabelled(ticks: Ticks) -> Self {
        Self { label: None, ticks }
    }
}
