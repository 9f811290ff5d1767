//! Passages that hold others: lists, remarks, tables and folds. Markdown's always nest. Those of
//! HTML need not, and give way to Markdown's.

use std::mem::{replace, take};

use super::Builder;
use crate::document::lesson::progress::hash;
use crate::document::lesson::prose::{Cell, Fold, Passage, Prose};
use crate::scene::Span;
use crate::text::Message;

/// Inside this many, HTML opens no more.
const MOST_FOR_HTML: usize = 12;
/// Only a text that is refused has more. What they hold is dropped, since even freeing it would recurse.
const MOST_KEPT: usize = 40;
const MAX_COLUMNS: usize = 40;

pub struct Container {
    kind: Kind,
    /// Its name, if it was opened in HTML.
    tag: Option<String>,
    line: usize,
    /// Those of the container around it.
    passages_before: Vec<Passage>,
    /// Whether its end tag has come, inside something of Markdown's that has to end first.
    is_ended: bool,
}

pub enum Kind {
    /// With the next number.
    List(Option<u64>),
    Item,
    Remark,
    Footnote,
    Heading,
    Table(Vec<Vec<Cell>>),
    /// With how many columns it takes.
    Cell(Cell, usize),
    Fold {
        summary: Vec<Span>,
        is_open: bool,
    },
    Summary,
}

impl Builder<'_> {
    pub(super) fn open(&mut self, kind: Kind, tag: Option<&str>) {
        self.end_paragraph();
        if tag.is_some() && self.containers.len() >= MOST_FOR_HTML {
            return self.warn(Message::new("notes-too-deep"));
        }
        self.containers.push(Container {
            kind,
            tag: tag.map(str::to_owned),
            line: self.line,
            passages_before: take(&mut self.passages),
            is_ended: false,
        });
    }

    pub(super) fn markdown_depth(&self) -> usize {
        let containers = self.containers.iter().take(MOST_KEPT);
        let counts = |it: &&Container| matches!(it.kind, Kind::Item | Kind::Remark);
        containers
            .filter(|it| it.tag.is_none())
            .filter(counts)
            .count()
    }

    pub(super) fn is_in_footnote(&self) -> bool {
        self.containers
            .iter()
            .any(|it| matches!(it.kind, Kind::Footnote))
    }

    pub(super) fn close_markdown(&mut self) {
        if let Some(place) = self.containers.iter().rposition(|it| it.tag.is_none()) {
            self.close_down_to(place);
        }
        while self.containers.last().is_some_and(|it| it.is_ended) {
            self.close();
        }
    }

    /// Closes the innermost element of these names, unless one of `within` is nearer. Returns
    /// whether there was one.
    pub(super) fn close_html(&mut self, names: &[&str], within: &[&str]) -> bool {
        let is_among = |it: &Container, names: &[&str]| {
            !it.is_ended && it.tag.as_deref().is_some_and(|it| names.contains(&it))
        };
        let mut containers = self.containers.iter();
        let place = containers.rposition(|it| is_among(it, names) || is_among(it, within));
        let Some(place) = place.filter(|&it| is_among(&self.containers[it], names)) else {
            return false;
        };
        self.containers[place].is_ended = true;
        if self.containers[place..].iter().all(|it| it.tag.is_some()) {
            self.close_down_to(place);
        }
        true
    }

    /// Leaves that many open.
    pub(super) fn close_down_to(&mut self, count: usize) {
        while self.containers.len() > count {
            self.close();
        }
    }

    fn close(&mut self) {
        self.end_paragraph();
        let Some(container) = self.containers.pop() else {
            return;
        };
        let inner = Prose(replace(&mut self.passages, container.passages_before));
        let may_be_left_open = matches!(container.kind, Kind::Item | Kind::Cell(..));
        if !container.is_ended && !may_be_left_open {
            self.warn_of_unclosed(container.tag.as_deref(), container.line);
        }
        if self.containers.len() >= MOST_KEPT || self.left_out.is_some() && inner.is_empty() {
            return;
        }
        match (container.kind, self.innermost()) {
            (Kind::Item, around) => {
                let number = match around {
                    Some(Kind::List(Some(next))) => Some(replace(next, next.saturating_add(1))),
                    _ => None,
                };
                self.passages.push(Passage::Item(number, inner));
            }
            (Kind::Remark | Kind::Footnote, _) => self.passages.push(Passage::Remark(inner)),
            (Kind::Summary, Some(Kind::Fold { summary, .. })) => {
                *summary = inner.spans();
                self.reader.expect_words(&inner, container.line);
            }
            (Kind::Heading | Kind::Summary, _) => {
                self.passages.extend(inner.0.into_iter().map(|it| match it {
                    Passage::Paragraph(spans) => Passage::Subheading(spans),
                    other => other,
                }));
            }
            (Kind::Cell(mut cell, columns), Some(Kind::Table(rows))) if !rows.is_empty() => {
                let last = rows.len() - 1;
                let empty = std::iter::repeat_n(cell.clone(), columns.clamp(1, MAX_COLUMNS) - 1);
                cell.prose = inner;
                rows[last].extend([cell].into_iter().chain(empty));
            }
            (Kind::List(_) | Kind::Cell(..), _) => self.passages.extend(inner.0),
            (Kind::Table(rows), _) => {
                // Such as its caption.
                self.passages.extend(inner.0);
                self.table(rows, container.line);
            }
            (Kind::Fold { summary, is_open }, _) => {
                let fold = self.fold(summary, inner);
                (self.passages).push(if is_open {
                    fold.opened()
                } else {
                    Passage::Fold(fold)
                });
            }
        }
    }

    fn innermost(&mut self) -> Option<&mut Kind> {
        self.containers.last_mut().map(|it| &mut it.kind)
    }

    fn fold(&mut self, mut summary: Vec<Span>, folded: Prose) -> Fold {
        if summary.is_empty() {
            summary.push(Span::Words(self.reader.lang.text("notes-fold")));
        }
        self.folds += 1;
        Fold {
            key: hash(&folded.plain()).wrapping_add(self.folds),
            summary,
            folded,
        }
    }

    fn table(&mut self, mut rows: Vec<Vec<Cell>>, line: usize) {
        // Markdown's table must have a head, which is left blank if none is wanted.
        let is_blank_head = |it: &Cell| it.is_heading && it.prose.is_empty();
        rows.retain(|row| !row.iter().all(is_blank_head));
        let is_inner = (self.containers.iter()).any(|it| matches!(it.kind, Kind::Table(_)));
        if is_inner || rows.iter().any(|it| it.len() > MAX_COLUMNS) {
            let warning = Message::new("notes-table-as-lines").with("limit", MAX_COLUMNS);
            self.reader.materials.warn(line, warning);
            let as_line = |row| Passage::Paragraph(Passage::Table(vec![row]).spans());
            self.passages.extend(rows.into_iter().map(as_line));
        } else if !rows.is_empty() {
            self.passages.push(Passage::Table(rows));
        }
    }

    pub(super) fn start_row(&mut self) {
        if let Some(Kind::Table(rows)) = self.innermost() {
            rows.push(Vec::new());
        }
    }

    /// Starts the first row, if that was left to be understood.
    pub(super) fn cells_in_row(&mut self) -> usize {
        let Some(Kind::Table(rows)) = self.innermost() else {
            return 0;
        };
        if rows.is_empty() {
            rows.push(Vec::new());
        }
        rows.last().map_or(0, Vec::len)
    }
}
