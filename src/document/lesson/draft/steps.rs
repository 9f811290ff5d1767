//! Adding, deleting and moving steps. A step without a setup takes that of the step before, so one
//! that an edit would give another scene first gets a copy of the scene that it had.

use super::words::heading;
use super::{Draft, Line};
use crate::document::lesson::MAX_STEPS;
use crate::document::write_embedded_setup;
use crate::scene::Setup;

/// The blocks that a step hands on.
const INHERITED: [&str; 4] = ["setup", "controls", "working", "vary"];

/// The lines of each of [`INHERITED`] that hold in a step. They are empty where none does.
pub type Staging = [Vec<Line>; 4];

impl Draft {
    /// Makes it step number `step`. Returns whether it could be added.
    pub fn add_step(&mut self, step: usize, title: &str, setup: &Setup) -> bool {
        let (count, mut wanted) = (self.step_count(), self.stagings());
        wanted.insert(step, Staging::default());
        let text = format!(
            "{}\n\n```setup\n{}```",
            heading(self.outline.level, title),
            write_embedded_setup(setup)
        );
        count < MAX_STEPS
            && self.leaving(count + 1, |draft| {
                let next = draft.outline.sections.get(step);
                let at = next.map_or(draft.outline.tail, |it| it.lines.start);
                draft.put_apart(at, text.lines().map(|it| draft.ended(it)).collect());
                if count == 0 {
                    draft.follow_topic(setup);
                }
                draft.restage(&wanted)
            })
    }

    /// Notes with no heading are one step, which needs one before another can follow it.
    pub fn head_lone_step(&mut self) {
        let outline = &self.outline;
        let start = outline
            .title_heading
            .as_ref()
            .unwrap_or(&outline.header)
            .end;
        let first = (start..outline.tail).find(|it| !self.is_blank(*it));
        if let Some(first) = first.filter(|_| self.step_count() == 0) {
            let words: Vec<_> = self
                .line(first)
                .split(|it: char| !it.is_alphanumeric())
                .filter(|it| !it.is_empty())
                .take(4)
                .collect();
            let title = Some(self.title())
                .filter(|it| !it.is_empty())
                .unwrap_or(words.join(" "));
            self.leaving(1, |draft| {
                draft.put_apart(first, vec![draft.ended(&heading(2, &title))]);
                Some(())
            });
        }
    }

    pub fn delete_step(&mut self, step: usize) -> bool {
        let mut wanted = self.stagings();
        wanted.remove(step);
        self.leaving(wanted.len(), |draft| {
            let lines = draft.outline.sections[step].lines.clone();
            // Another step may show them.
            let pictures = draft
                .outline
                .pictures
                .iter()
                .filter(|it| lines.contains(it));
            let pictures: Vec<_> = pictures.map(|it| draft.lines[*it].clone()).collect();
            draft.remove_apart(lines);
            if !pictures.is_empty() {
                draft.put_apart(draft.lines.len(), pictures);
            }
            draft.restage(&wanted)
        })
    }

    /// Exchanges a step with the next.
    pub fn swap_steps(&mut self, step: usize) -> bool {
        let mut wanted = self.stagings();
        wanted.swap(step, step + 1);
        self.leaving(wanted.len(), |draft| {
            let [first, second] =
                [step, step + 1].map(|it| draft.outline.sections[it].lines.clone());
            let mut between = draft.lines[first.end..second.start].to_vec();
            if between.is_empty() {
                between.push(draft.ended(""));
            }
            let mut lines = [
                &draft.lines[second.clone()],
                &between,
                &draft.lines[first.clone()],
            ]
            .concat();
            if second.end < draft.lines.len() && !draft.is_blank(second.end) {
                lines.push(draft.ended(""));
            }
            draft.splice(first.start..second.end, lines);
            draft.restage(&wanted)
        })
    }

    /// A skill is not played with the steps.
    pub fn is_skill(&self, step: usize) -> bool {
        self.outline.sections[step].block("vary").is_some()
            && self.field(step, ("skill", 0)).is_some()
    }

    /// A lesson of that step alone, which is quick to check and has no other step's mistakes.
    pub fn alone(&self, step: usize) -> Self {
        let lines = self.outline.sections[step].lines.clone();
        let first = self.outline.sections[0].lines.start;
        let words = self.joined(lines.clone()).to_lowercase();
        // A link's or a picture's definition may stand anywhere.
        let is_wanted = |index: &usize| {
            let label = self.line(*index).split_once("]:").map(|it| it.0.trim());
            label
                .is_some_and(|it| it.starts_with('[') && words.contains(&(it.to_lowercase() + "]")))
        };
        let definitions =
            (first..self.lines.len()).filter(|it| !lines.contains(it) && is_wanted(it));
        let mut alone = self.clone();
        alone.lines = [&self.lines[..first], &self.lines[lines.clone()]].concat();
        alone
            .lines
            .extend(definitions.flat_map(|it| [self.ended(""), self.lines[it].clone()]));
        alone.survey();
        alone.restage(&self.stagings()[step..=step]);
        // So that a question shows before it is finished.
        let options = (0..alone.options(0).len()).map(|it| (Self::OPTION, it));
        for name in options.chain([("ask", 0)]) {
            if alone.field(0, name).is_some_and(|it| it.is_empty()) {
                alone.set_field(0, name, "…");
            }
        }
        alone
    }

    pub(super) fn stagings(&self) -> Vec<Staging> {
        let mut handed_on = Staging::default();
        let staging = |step: usize| {
            let section = &self.outline.sections[step];
            let has_setup = section.block("setup").is_some();
            let mut staging = if has_setup {
                Staging::default()
            } else {
                handed_on.clone()
            };
            for (lines, name) in staging.iter_mut().zip(INHERITED) {
                if let Some(block) = section.block(name) {
                    *lines = self.lines[block.lines.clone()].to_vec();
                }
            }
            if !self.is_skill(step) {
                handed_on.clone_from(&staging);
            }
            staging
        };
        (0..self.step_count()).map(staging).collect()
    }

    /// Gives each step the staging that is wanted of it, unless that is none.
    pub(super) fn restage(&mut self, wanted: &[Staging]) -> Option<()> {
        let mut present = self.stagings();
        for (step, wanted) in wanted.iter().enumerate() {
            if !wanted[0].is_empty() && present.get(step)? != wanted {
                self.stage(step, wanted)?;
                present = self.stagings();
            }
        }
        Some(())
    }

    /// Copies in the blocks that the step lacks.
    pub(super) fn stage(&mut self, step: usize, staging: &Staging) -> Option<()> {
        for (lines, name) in staging.iter().zip(INHERITED) {
            let section = self.outline.sections.get(step)?;
            if !lines.is_empty() && section.block(name).is_none() {
                self.add_block(step, lines.clone());
            }
        }
        Some(())
    }

    /// Before the question and the notes, or else at the end.
    pub(super) fn add_block(&mut self, step: usize, lines: Vec<Line>) {
        let section = &self.outline.sections[step];
        let later = section
            .blocks
            .iter()
            .find(|it| it.name == "question" || it.name == "notes");
        self.put_apart(later.map_or(section.lines.end, |it| it.lines.start), lines);
    }

    pub(super) fn add_empty_block(&mut self, step: usize, name: &str) {
        self.add_block(
            step,
            vec![self.ended(&format!("```{name}")), self.ended("```")],
        );
    }

    pub(super) fn remove_block(&mut self, step: usize, name: &str) {
        if let Some(block) = self.block(step, name) {
            self.remove_apart(block.lines);
        }
    }

    pub(super) fn block(&self, step: usize, name: &str) -> Option<super::outline::Block> {
        self.outline.sections.get(step)?.block(name).cloned()
    }
}
