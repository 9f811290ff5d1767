//! A step's setup, changed value by value so that its comments and its layout stay.

use std::ops::Range;

use super::Draft;
use super::steps::Staging;
use crate::document::{read_embedded_setup, write_embedded_setup};
use crate::scene::Setup;
use crate::topics::{TOPICS, topic_index};

/// One `key = value` of a setup.
pub struct Entry {
    table: String,
    key: String,
    pub lines: Range<usize>,
    /// Without a comment.
    pub value: String,
}

impl Draft {
    /// Makes in a step's setup the changes that lead from `was` to `now`. Without `was`, or for
    /// another scene, it is written afresh. No other step's scene changes.
    pub fn set_scene(&mut self, step: usize, was: Option<&Setup>, now: &Setup) {
        self.changing_setup(step, |draft| {
            let mut adjusted = draft.clone();
            match was.filter(|it| it.scene == now.scene) {
                Some(was) if adjusted.adjust(step, was, now).is_some() => *draft = adjusted,
                Some(_) => draft.write_setup(step, now)?,
                None => {
                    // They name what belonged to the other scene.
                    for name in ["controls", "working", "vary"] {
                        draft.remove_block(step, name);
                    }
                    draft.write_setup(step, now)?;
                    if step == 0 {
                        draft.follow_topic(now);
                    }
                }
            }
            Some(())
        });
    }

    /// The step's setup as it is written, if it has one that can be read without drawing numbers.
    pub fn setup(&self, step: usize) -> Option<Setup> {
        let lines = std::mem::take(&mut self.stagings()[step][0]);
        let inside = lines.get(1..lines.len().checked_sub(1)?)?.iter();
        let text: String = inside.flat_map(|it| [it.trim_end(), "\n"]).collect();
        read_embedded_setup(&text).ok()
    }

    /// The step gets a setup of its own first, and afterwards so do those that took it from there.
    pub(super) fn changing_setup(
        &mut self,
        step: usize,
        change: impl FnOnce(&mut Self) -> Option<()>,
    ) {
        let mut wanted = self.stagings();
        let own: Staging = std::mem::take(&mut wanted[step]);
        self.leaving(wanted.len(), |draft| {
            draft.stage(step, &own)?;
            change(draft)?;
            draft.restage(&wanted)
        });
    }

    pub(super) fn follow_topic(&mut self, setup: &Setup) {
        let topic = TOPICS[topic_index(setup.scene)].id;
        if self.header_lines("topic").is_some() && self.header_value("topic") != topic {
            self.set_header_value("topic", topic);
        }
    }

    fn write_setup(&mut self, step: usize, setup: &Setup) -> Option<()> {
        if self.outline.sections.get(step)?.block("setup").is_none() {
            self.add_empty_block(step, "setup");
        }
        let text = write_embedded_setup(setup);
        self.put(
            self.block(step, "setup")?.inside,
            &text.lines().collect::<Vec<_>>(),
        );
        Some(())
    }

    /// Fails if the setup is written in some way that this does not follow.
    fn adjust(&mut self, step: usize, was: &Setup, now: &Setup) -> Option<()> {
        let [old, new] = [was, now].map(|it| entries(write_embedded_setup(it).lines().enumerate()));
        let twin =
            |among: &[Entry], of: &Entry| among.iter().position(|it| it.is(&of.table, &of.key));
        for entry in old.iter().filter(|it| twin(&new, it).is_none()) {
            if let Some(gone) = self.entry(step, &entry.table, &entry.key) {
                self.splice(gone.lines, Vec::new());
            }
        }
        for entry in &new {
            let is_changed = twin(&old, entry).is_none_or(|it| old[it].value != entry.value);
            let is_drawn = self
                .entry(step, &entry.table, &entry.key)
                .is_some_and(|it| it.is_drawn());
            if is_changed && !is_drawn {
                self.set_entry(step, &entry.table, &entry.key, &entry.value)?;
            }
        }
        if self.block(step, "vary").is_some() {
            return Some(());
        }
        let read = self.setup(step)?;
        (read.values == now.values && read.view.pinned == now.view.pinned).then_some(())
    }

    pub(super) fn entry(&self, step: usize, table: &str, key: &str) -> Option<Entry> {
        self.setup_entries(step)?
            .into_iter()
            .find(|it| it.is(table, key))
    }

    fn setup_entries(&self, step: usize) -> Option<Vec<Entry>> {
        Some(entries(
            self.block(step, "setup")?
                .inside
                .map(|it| (it, self.line(it))),
        ))
    }

    pub(super) fn set_entry(
        &mut self,
        step: usize,
        table: &str,
        key: &str,
        value: &str,
    ) -> Option<()> {
        let inside = self.block(step, "setup")?.inside;
        let last_of_table = self
            .setup_entries(step)?
            .into_iter()
            .rfind(|it| it.table == table);
        let is_heading = |it: &usize| heading(self.line(*it)) == Some(table);
        let end = last_of_table.map(|it| it.lines.end);
        let end = end.or(inside.clone().find(is_heading).map(|it| it + 1));
        let (lines, text) = match (self.entry(step, table, key), end) {
            (Some(old), _) => {
                let (name, rest) = self.line(old.lines.start).split_once('=')?;
                let space = &rest[..rest.len() - rest.trim_start().len()];
                let comment = &rest[uncommented(rest).trim_end().len()..];
                let comment = if old.lines.len() == 1 { comment } else { "" };
                (old.lines, format!("{name}={space}{value}{comment}"))
            }
            (None, Some(end)) => (end..end, format!("{key} = {value}")),
            (None, None) => (
                inside.end..inside.end,
                format!("\n[{table}]\n{key} = {value}"),
            ),
        };
        self.put(lines, &text.lines().collect::<Vec<_>>());
        Some(())
    }
}

impl Entry {
    fn is(&self, table: &str, key: &str) -> bool {
        self.table == table && self.key.eq_ignore_ascii_case(key)
    }

    pub fn is_drawn(&self) -> bool {
        self.value.contains("[[")
    }
}

fn uncommented(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

fn heading(line: &str) -> Option<&str> {
    Some(
        uncommented(line)
            .trim()
            .strip_prefix('[')?
            .strip_suffix(']')?
            .trim(),
    )
}

/// The TOML reader cannot do this, since a setup with blanks is not TOML yet.
fn entries<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Entry> {
    let (mut entries, mut table) = (Vec::<Entry>::new(), "");
    for (index, line) in lines {
        let is_open =
            |it: &&mut Entry| it.value.matches('[').count() > it.value.matches(']').count();
        if let Some(entry) = entries.last_mut().filter(is_open) {
            entry.value.extend(["\n", uncommented(line).trim_end()]);
            entry.lines.end = index + 1;
        } else if let Some(name) = heading(line) {
            table = name;
        } else if let Some((key, value)) = uncommented(line).split_once('=') {
            entries.push(Entry {
                table: table.to_owned(),
                key: key.trim().to_owned(),
                lines: index..index + 1,
                value: value.trim().to_owned(),
            });
        }
    }
    entries
}
