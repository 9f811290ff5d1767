//! The lesson's title, and each step's title and text. What is typed may be Markdown, but can never
//! start a step or open a block.

use std::ops::Range;

use super::pictures::abridged;
use super::{Draft, common_ends};
use crate::document::lesson::fields::unquoted;

impl Draft {
    pub fn title(&self) -> String {
        self.outline.title.clone()
    }

    pub fn set_title(&mut self, typed: &str) {
        let title = one_line(typed);
        let quoted = [("", ""), ("\"", "\""), ("'", "'"), ("“", "”")]
            .map(|(open, close)| [open, &title, close].concat());
        let written = quoted.iter().find(|it| unquoted(it) == title);
        let heading_lines = self.outline.title_heading.clone();
        self.leaving(self.step_count(), |draft| {
            match heading_lines.filter(|_| draft.header_lines("title").is_none()) {
                _ if title == draft.title() => {}
                Some(lines) => draft.put(lines, &[heading(1, &title)]),
                None => draft.set_header_value("title", written.unwrap_or(&title)),
            }
            Some(())
        });
    }

    /// Progress is kept under it, so a copy needs one of its own.
    pub fn set_id(&mut self, id: &str) {
        self.set_header_value("id", id);
    }

    pub(super) fn header_lines(&self, key: &str) -> Option<Range<usize>> {
        let mut lines = self.outline.header.clone();
        let has_key = |it: &usize| {
            let name = self.line(*it).split_once([':', '=']).map(|(name, _)| name);
            name.is_some_and(|name| name.trim_end().eq_ignore_ascii_case(key))
        };
        let first = lines.find(has_key)?;
        lines.next_back();
        let more = lines.take_while(|it| self.line(*it).starts_with([' ', '\t']));
        Some(first..first + 1 + more.count())
    }

    pub(super) fn header_value(&self, key: &str) -> String {
        let text = self.joined(self.header_lines(key).unwrap_or_default());
        one_line(unquoted(text.split_once([':', '=']).unwrap_or_default().1))
    }

    pub(super) fn set_header_value(&mut self, key: &str, value: &str) {
        let is_toml = self
            .joined(self.outline.header.clone())
            .trim_start()
            .starts_with('+');
        let line = if is_toml {
            format!("{key} = {}", toml::Value::from(value))
        } else {
            format!("{key}: {value}")
        };
        match (self.header_lines(key), self.outline.header.clone().last()) {
            (Some(lines), _) => self.put(lines, &[line.trim_end()]),
            (None, Some(rule)) => self.put(rule..rule, &[line.trim_end()]),
            (None, None) => self.put(0..0, &["---", line.trim_end(), "---", ""]),
        }
    }

    pub fn step_title(&self, step: usize) -> String {
        let heading = self.outline.sections[step].heading.clone();
        if heading.len() > 1 {
            return one_line(&self.joined(heading.start..heading.end - 1));
        }
        let line = self.line(heading.start);
        let words = line
            .split_once('#')
            .map_or(line, |(_, it)| it.trim_start_matches('#'))
            .trim_end();
        let unclosed = words.trim_end_matches('#');
        one_line(if unclosed.ends_with(' ') {
            unclosed
        } else {
            words
        })
    }

    pub fn set_step_title(&mut self, step: usize, typed: &str) {
        if one_line(typed) != self.step_title(step) {
            self.leaving(self.step_count(), |draft| {
                draft.put(
                    draft.outline.sections[step].heading.clone(),
                    &[heading(draft.outline.level, typed)],
                );
                Some(())
            });
        }
    }

    /// All that is not in a block, wherever in the step it stands.
    pub fn step_text(&self, step: usize) -> String {
        self.shown_lines(&self.text_lines(step)).join("\n")
    }

    pub fn set_step_text(&mut self, step: usize, typed: &str) {
        let old = self.shown_lines(&self.text_lines(step));
        let typed = typed_lines(typed);
        // The least that leaves the file's structure alone: closed code keeps its fences.
        let ways: [&dyn Fn(&str) -> bool; 3] = [
            &|line| line.trim_start().starts_with("##") && !line.trim_start().starts_with("###"),
            &|_| true,
            &|_| true,
        ];
        for (way, is_escaped) in ways.into_iter().enumerate() {
            let is_last = way + 1 == ways.len();
            let line = |line: &String| match line {
                _ if is_escaped(line) && (is_last || !old.contains(line)) => as_text(line),
                _ => line.clone(),
            };
            let mut edited = self.clone();
            edited.write_text(step, &typed.iter().map(line).collect::<Vec<_>>());
            let is_sound = edited.outline.skeleton() == self.outline.skeleton();
            if is_sound || (is_last && edited.step_count() == self.step_count()) {
                return *self = edited;
            }
        }
    }

    /// `None` stands for the break that a block makes.
    fn text_lines(&self, step: usize) -> Vec<Option<usize>> {
        let section = &self.outline.sections[step];
        let is_text = |line: &usize| {
            !self.outline.pictures.contains(line)
                && section.blocks.iter().all(|it| !it.lines.contains(line))
        };
        let lines: Vec<_> = (section.heading.end..section.lines.end)
            .filter(is_text)
            .collect();
        let trimmed = |run: &[usize]| {
            let first = *run.iter().find(|it| !self.is_blank(**it))?;
            let last = *run.iter().rfind(|it| !self.is_blank(**it))?;
            Some((first..=last).map(Some).collect::<Vec<_>>())
        };
        let runs = lines
            .chunk_by(|one, next| one + 1 == *next)
            .filter_map(trimmed);
        runs.collect::<Vec<_>>().join(&None)
    }

    fn shown_lines(&self, lines: &[Option<usize>]) -> Vec<String> {
        let shown =
            |line: &Option<usize>| line.map_or_else(String::new, |it| abridged(self.line(it)));
        lines.iter().map(shown).collect()
    }

    fn write_text(&mut self, step: usize, new: &[String]) {
        let places = self.text_lines(step);
        let (before, mut after) = common_ends(&self.shown_lines(&places), new);
        if places[before..places.len() - after].contains(&None) {
            after = 0;
        }
        let changed = new[before..new.len() - after].iter();
        let changed: Vec<_> = changed.map(|it| self.ended(&self.unabridged(it))).collect();
        let after_kept = places[..before].last().copied().flatten().map(|it| it + 1);
        match after_kept.or(places.get(before).copied().flatten()) {
            None if changed.is_empty() => {}
            None => self.put_apart(self.outline.sections[step].heading.end, changed),
            Some(at) => {
                for line in places[before..places.len() - after].iter().rev().flatten() {
                    self.lines.remove(*line);
                }
                self.splice(at..at, changed);
                if new.is_empty() {
                    self.remove_apart(at..at);
                }
            }
        }
    }
}

pub fn heading(level: usize, title: &str) -> String {
    let mut title = one_line(title);
    // A heading may be closed by such signs, which are then not shown.
    let open = title.trim_end_matches('#');
    if open.len() < title.len() && (open.is_empty() || open.ends_with(' ')) {
        title.insert(open.len(), '\\');
    }
    if title.starts_with("##") {
        title.insert(1, '\\');
    }
    format!("{} {title}", "#".repeat(level))
        .trim_end()
        .to_owned()
}

pub fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it.is_whitespace() || it.is_control() || is_unseen(it));
    let words: Vec<_> = words.filter(|it| !it.is_empty()).collect();
    words.join(" ")
}

/// The reader drops these, so one could hide a fence from us.
fn is_unseen(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Without empty lines at either end, or characters that no lesson may hold.
pub fn typed_lines(typed: &str) -> Vec<String> {
    let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
    let is_allowed = |it: &char| *it == '\t' || !it.is_control();
    let lines = typed
        .lines()
        .map(|it| it.chars().filter(is_allowed).collect::<String>());
    let mut lines: Vec<_> = lines.skip_while(|it| it.trim().is_empty()).collect();
    while lines.pop_if(|it| it.trim().is_empty()).is_some() {}
    lines
}

/// The line, escaped so that it opens no heading, fence, HTML or definition, even in a list.
pub fn as_text(line: &str) -> String {
    let line: String = line.chars().filter(|it| !is_unseen(*it)).collect();
    let is_margin = |it: char| it.is_whitespace() || it.is_ascii_digit() || ">-+*.)".contains(it);
    let (margin, rest) = line.split_at(line.find(|it| !is_margin(it)).unwrap_or(line.len()));
    let run = |sign: char| rest.len() - rest.trim_start_matches(sign).len();
    match rest.chars().next() {
        // Each sign, or the reader would take `##` for a heading without its space.
        Some(sign @ ('#' | '`' | '~')) if sign == '#' || run(sign) >= 3 => {
            let signs = format!("\\{sign}").repeat(run(sign));
            format!("{margin}{signs}{}", &rest[run(sign)..])
        }
        Some('<') => format!("{margin}\\{rest}"),
        Some('[') if rest.contains("]:") => format!("{margin}\\{rest}"),
        // A line of hyphens makes a heading of the one above.
        None if margin.trim_end().ends_with('-') => {
            let (before, hyphens) = margin.split_at(margin.trim_end().trim_end_matches('-').len());
            format!("{before}\\{hyphens}")
        }
        _ => line.clone(),
    }
}
