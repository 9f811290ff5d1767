//! Markdown as passages of spans.

mod builder;
mod delimiters;
mod html;
mod leftovers;
mod markdown;
mod reader;

pub use delimiters::{Masked, as_typed, unmasked};
pub use html::web_address;
pub use markdown::{Located, events, events_with, parser};
pub use reader::{MAX_CHARACTERS, Reader, too_long};

use super::Image;
use crate::listing::{Game, Quotation};
use crate::scene::{Span, Styling};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose(pub Vec<Passage>);

#[derive(Clone, Debug, PartialEq)]
pub enum Passage {
    Paragraph(Vec<Span>),
    Subheading(Vec<Span>),
    /// On a line of its own.
    Formula(Vec<Span>),
    Code(String),
    /// Shown in the reader's programming language.
    Listing(Quotation),
    /// The offer to save it.
    Game(&'static Game),
    /// An item of a list, with its number if it has one.
    Item(Option<u64>, Prose),
    Remark(Prose),
    Picture(Picture),
    /// Row by row. A row may have fewer cells than the others.
    Table(Vec<Vec<Cell>>),
    Fold(Fold),
    Rule,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Without it, the description stands in its place.
    pub image: Option<Image>,
    pub description: String,
    pub width: Option<Width>,
}

/// What the author has asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Width {
    Pixels(f32),
    /// Of the text's.
    Share(f32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub prose: Prose,
    pub is_heading: bool,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Left,
    Centre,
    Right,
}

/// Shown only on request, and so very likely an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Fold {
    /// Tells it from the others in its text, and from those of other steps.
    pub key: u32,
    pub summary: Vec<Span>,
    pub folded: Prose,
}

impl Passage {
    /// What it shows, on one line.
    pub fn spans(&self) -> Vec<Span> {
        let words = |text: &str| Span::Words(text.to_owned());
        match self {
            Self::Paragraph(spans) | Self::Subheading(spans) | Self::Formula(spans) => {
                spans.clone()
            }
            Self::Code(code) => vec![Span::Code(code.clone())],
            Self::Listing(_) | Self::Game(_) | Self::Rule => Vec::new(),
            Self::Item(_, prose) | Self::Remark(prose) => prose.spans(),
            Self::Picture(picture) => vec![words(&picture.description)],
            Self::Table(rows) => {
                let row = |cells: &Vec<Cell>| {
                    let cells: Vec<_> = cells.iter().map(|it| it.prose.spans()).collect();
                    cells.join(&words(" | "))
                };
                rows.iter().map(row).collect::<Vec<_>>().join(&words("; "))
            }
            Self::Fold(fold) => fold.summary.clone(),
        }
    }

    /// Whether [`Self::spans`] loses nothing that matters, even where nothing can be clicked.
    pub(super) fn is_only_words(&self) -> bool {
        match self {
            Self::Paragraph(spans) | Self::Subheading(spans) => !spans.iter().any(is_link),
            Self::Item(_, prose) | Self::Remark(prose) => prose.0.iter().all(Self::is_only_words),
            Self::Picture(_) | Self::Table(_) | Self::Fold(_) => false,
            _ => true,
        }
    }

    /// The texts that it holds.
    fn inner(&mut self) -> Vec<&mut Prose> {
        match self {
            Self::Item(_, prose) | Self::Remark(prose) => vec![prose],
            Self::Fold(fold) => vec![&mut fold.folded],
            Self::Table(rows) => rows.iter_mut().flatten().map(|it| &mut it.prose).collect(),
            _ => Vec::new(),
        }
    }
}

fn is_link(span: &Span) -> bool {
    matches!(span, Span::Styled(_, Styling::Link(_)))
}

impl Prose {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// All of it on one line, but for what is folded away.
    pub fn spans(&self) -> Vec<Span> {
        let passages: Vec<_> = self.0.iter().map(Passage::spans).collect();
        passages.join(&Span::Words(" ".to_owned()))
    }

    /// Its words, with each formula as TeX.
    pub fn plain(&self) -> String {
        Span::join(&self.spans(), |tex| tex.plain.clone())
    }

    /// Where nothing can be clicked: without its folds, and with each link's address.
    pub fn for_paper(&self) -> Self {
        let mut prose = self.clone();
        prose.take_folds(&mut Vec::new());
        prose.spell_links_out();
        prose
    }

    /// With every fold open, for a key.
    pub fn unfolded(&self) -> Self {
        let open = |mut passage: Passage| {
            for inner in passage.inner() {
                *inner = inner.unfolded();
            }
            match passage {
                Passage::Fold(fold) => fold.opened(),
                other => other,
            }
        };
        Self(self.0.iter().cloned().map(open).collect())
    }

    /// Only its folds, open.
    pub fn folds(&self) -> Self {
        let mut folds = Vec::new();
        self.clone().take_folds(&mut folds);
        Self(folds).unfolded()
    }

    fn take_folds(&mut self, folds: &mut Vec<Passage>) {
        for mut passage in std::mem::take(&mut self.0) {
            if let Passage::Fold(_) = passage {
                folds.push(passage);
            } else {
                (passage.inner().into_iter()).for_each(|it| it.take_folds(folds));
                self.0.push(passage);
            }
        }
    }

    fn spell_links_out(&mut self) {
        for passage in &mut self.0 {
            passage.inner().into_iter().for_each(Self::spell_links_out);
            let (Passage::Paragraph(spans) | Passage::Subheading(spans)) = passage else {
                continue;
            };
            for span in spans {
                if let Span::Styled(words, Styling::Link(address)) = span {
                    *span = Span::Words(if words == address {
                        words.clone()
                    } else {
                        format!("{words} ({address})")
                    });
                }
            }
        }
    }
}

impl Fold {
    fn opened(mut self) -> Passage {
        self.folded.0.insert(0, Passage::Subheading(self.summary));
        Passage::Remark(self.folded)
    }
}
