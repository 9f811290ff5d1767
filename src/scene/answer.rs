//! Declaring a result. Its name in `eval`, and all that is hidden with it, follow from this.

use super::Values;
use crate::text::Unit;

/// One of a scene's results. Declare each as a `static`: its address is its identity.
///
/// ```text
/// static DISTANCE: Answer = Answer::new("distance").follows(&[&DX, &DY]);
/// static SQUARED: Answer = Answer::new("squared").same_as(&DISTANCE);
/// ```
#[derive(Debug)]
pub struct Answer {
    /// Its name in `eval`, in questions and in files.
    pub name: &'static str,
    follows: &'static [&'static Self],
    may_follow: &'static [&'static Self],
    does_follow: fn(&Values) -> bool,
    same_as: Option<&'static Self>,
    is_same: fn(&Values) -> bool,
    /// Whether the problem states it, so that there is nothing to hide or to ask.
    pub is_given: fn(&Values) -> bool,
    pub measures: Measures,
}

/// How a question that says nothing of units reads and writes a result.
#[derive(Clone, Copy, Debug)]
pub enum Measures {
    /// As the scene's own angles, times or days, if it has any.
    AsTheScene,
    /// A way round the scene's dial, and so no time of day or weekday.
    Way,
    In(Unit),
}

/// The answer that something on a page shows. With `None` it is a given, and is never hidden.
pub type Shows = Option<&'static Answer>;

impl Answer {
    pub const fn new(name: &'static str) -> Self {
        Self {
            name,
            follows: &[],
            may_follow: &[],
            does_follow: |_| false,
            same_as: None,
            is_same: |_| true,
            is_given: |_| false,
            measures: Measures::AsTheScene,
        }
    }

    pub const fn in_unit(mut self, unit: Unit) -> Self {
        self.measures = Measures::In(unit);
        self
    }

    pub const fn way_round(mut self) -> Self {
        self.measures = Measures::Way;
        self
    }

    /// What is no result itself but gives these away, such as the sight of the rope.
    pub const fn showing(answers: &'static [&'static Self]) -> Self {
        Self::new("").follows(answers)
    }

    /// It would give these away, so it is hidden while any of them is. They stay in view while it
    /// is hidden: they are the way to it.
    pub const fn follows(mut self, answers: &'static [&'static Self]) -> Self {
        self.follows = answers;
        self
    }

    /// Like [`Self::follows`], for some values only.
    pub const fn follows_if(
        mut self,
        does_follow: fn(&Values) -> bool,
        answers: &'static [&'static Self],
    ) -> Self {
        (self.does_follow, self.may_follow) = (does_follow, answers);
        self
    }

    /// For what is found in one problem and given in another. A given is never hidden, and hides
    /// nothing.
    pub const fn given_if(mut self, is_given: fn(&Values) -> bool) -> Self {
        self.is_given = is_given;
        self
    }

    /// Each gives the other away, so they are hidden together.
    pub const fn same_as(mut self, other: &'static Self) -> Self {
        self.same_as = Some(other);
        self
    }

    /// Like [`Self::same_as`], for some values only.
    pub const fn same_as_if(mut self, is_same: fn(&Values) -> bool, other: &'static Self) -> Self {
        self.is_same = is_same;
        self.same_as(other)
    }

    /// Whether showing this would tell what `secret` is.
    pub fn gives_away(&'static self, secret: &'static Self, values: &Values) -> bool {
        let own = self.representative(values);
        let mut sources = self.sources(values).chain(own.sources(values));
        !(own.is_given)(values)
            && (own == secret.representative(values)
                || sources.any(|it| it.gives_away(secret, values)))
    }

    fn sources(&self, values: &Values) -> impl Iterator<Item = &'static Self> {
        let does_follow = (self.does_follow)(values);
        let others = self.may_follow.iter().filter(move |_| does_follow);
        self.follows.iter().chain(others).copied()
    }

    /// The one that stands for all that are the same as this.
    fn representative(&'static self, values: &Values) -> &'static Self {
        let same = self.same_as.filter(|_| (self.is_same)(values));
        same.unwrap_or(self)
    }
}

impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}
