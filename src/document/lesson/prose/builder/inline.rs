//! What stands in a paragraph: words, their emphasis, links and formulas.

use std::mem::take;

use super::Builder;
use crate::document::lesson::prose::delimiters::{self, Piece, pieces};
use crate::document::lesson::prose::html::{decoded, web_address};
use crate::document::lesson::prose::{Passage, leftovers, unmasked};
use crate::document::lesson::{formula, letters};
use crate::scene::{Span, Styling, Tex};
use crate::text::Message;

const LONGEST_UNBROKEN_CODE: usize = 20;

#[derive(Clone, PartialEq)]
pub enum Emphasis {
    /// Of a link that leads nowhere.
    None,
    Strong,
    Italic,
    Code,
    Styled(Styling),
}

/// An emphasis that has not ended yet.
pub struct Open {
    emphasis: Emphasis,
    /// Its name, if it was opened in HTML.
    pub tag: Option<String>,
    pub line: usize,
    has_words: bool,
}

/// A short expression is hard to read across two lines.
pub fn kept_together(code: &str) -> String {
    if code.len() <= LONGEST_UNBROKEN_CODE {
        code.replace(' ', "\u{a0}")
    } else {
        code.to_owned()
    }
}

impl Builder<'_> {
    pub(super) fn text(&mut self, text: &str) {
        for piece in pieces(text) {
            match piece {
                Piece::Words(words) if self.has(&Emphasis::Code) => self.words += words,
                Piece::Formula(source) if self.has(&Emphasis::Code) => self.words += &source,
                Piece::Words(words) => {
                    let words = &words.chars().map(letters::stand_in).collect::<String>();
                    self.words += &self.reader.words(words);
                    self.line_words += words;
                    if let Some(warning) = leftovers::unknown_entity(words) {
                        self.warn(warning);
                    }
                }
                Piece::Formula(source) => {
                    let (tex, is_display) = delimiters::tex(&source);
                    if let Err(cause) = self.formula(&tex, is_display) {
                        self.warn(cause);
                        self.words += &source;
                    }
                }
            }
        }
    }

    pub(super) fn code(&mut self, code: &str) {
        let code = unmasked(code);
        self.reader.materials.check_letters(&code, self.line);
        match self.styling() {
            Some(Styling::Link(_)) => self.words += &code,
            _ => self.span(Span::Code(kept_together(&code))),
        }
    }

    pub(super) fn dollar_formula(&mut self, source: &str, is_display: bool) {
        let mut source = unmasked(source);
        if self.is_in_html {
            source = decoded(&source);
        }
        // GitHub also has $`x`$.
        let quoted = source.strip_prefix('`').and_then(|it| it.strip_suffix('`'));
        let outcome = match quoted.map(|it| self.formula(it, is_display)) {
            Some(Ok(())) => Ok(()),
            _ => self.formula(&source, is_display),
        };
        match outcome {
            Err(cause) if self.is_in_html || self.is_in_footnote() => {
                self.warn(cause);
                self.words.extend(["$", &source, "$"]);
            }
            Err(cause) => self.refuse(cause),
            Ok(()) => {}
        }
    }

    fn formula(&mut self, source: &str, is_display: bool) -> Result<(), Message> {
        let wrapped = match self.styling() {
            Some(Styling::Raised) => Some(format!("{{}}^{{{source}}}")),
            Some(Styling::Lowered) => Some(format!("{{}}_{{{source}}}")),
            Some(Styling::Struck) => Some(format!(r"\;\cancel{{{source}}}\;")),
            _ => None,
        };
        let wrapped = wrapped.and_then(|it| self.tex(&it).ok());
        let formula = Span::Math(wrapped.map_or_else(|| self.tex(source), Ok)?);
        if is_display {
            self.passage(Passage::Formula(vec![formula]));
        } else {
            self.span(formula);
        }
        Ok(())
    }

    pub(super) fn tex(&self, source: &str) -> Result<Tex, Message> {
        let tex = self.reader.tex(source)?;
        if self.reader.materials.heeds_warnings() {
            let warnings = formula::warnings(source, &tex);
            warnings.for_each(|it| self.warn(it));
        }
        Ok(tex)
    }

    pub(super) fn footnote_label(&mut self, label: &str) {
        self.span(Span::Styled(format!("[{label}]"), Styling::Raised));
    }

    pub(super) fn link(&mut self, typed: &str, tag: Option<&str>) {
        let emphasis = if let Some(address) = web_address(typed) {
            Emphasis::Styled(Styling::Link(address))
        } else {
            self.warn(Message::new("notes-link").with("address", leftovers::beginning(typed)));
            Emphasis::None
        };
        self.emphasise(emphasis, tag);
    }

    pub(super) fn emphasise(&mut self, emphasis: Emphasis, tag: Option<&str>) {
        // Inside a link it would only cut the link in pieces.
        if !matches!(self.styling(), Some(Styling::Link(_))) {
            self.end_words();
        }
        self.emphases.push(Open {
            emphasis,
            tag: tag.map(str::to_owned),
            line: self.line,
            has_words: false,
        });
    }

    /// Ends the last that was opened by that tag, or by Markdown. Returns whether there was one.
    pub(super) fn end_emphasis(&mut self, tag: Option<&str>) -> bool {
        let Some(place) = self
            .emphases
            .iter()
            .rposition(|it| it.tag.as_deref() == tag)
        else {
            return false;
        };
        if !self.emphases[..place]
            .iter()
            .any(|it| it.address().is_some())
        {
            self.end_words();
        }
        let open = self.emphases.remove(place);
        // A picture or a formula cannot be clicked.
        if let Some(address) = open
            .address()
            .filter(|_| !open.has_words && self.left_out.is_none())
        {
            self.words.push(' ');
            self.span(Span::Styled(address.into(), Styling::Link(address.into())));
        }
        true
    }

    fn has(&self, emphasis: &Emphasis) -> bool {
        self.emphases.iter().any(|it| it.emphasis == *emphasis)
    }

    /// A link's, or else the innermost.
    fn styling(&self) -> Option<&Styling> {
        let link = self.emphases.iter().filter(|it| it.address().is_some());
        (link.chain(self.emphases.iter().rev())).find_map(|it| match &it.emphasis {
            Emphasis::Styled(styling) => Some(styling),
            _ => None,
        })
    }

    pub(super) fn span(&mut self, span: Span) {
        self.end_words();
        self.spans.push(span);
    }

    pub(super) fn end_words(&mut self) {
        let text = take(&mut self.words);
        let text = text
            .replace(char::is_control, " ")
            .replace(letters::is_invisible, "");
        if text.is_empty() {
            return;
        }
        if !text.trim().is_empty() {
            self.emphases.iter_mut().for_each(|it| it.has_words = true);
        }
        if self.has(&Emphasis::Code) && self.styling().is_none() {
            self.reader.materials.check_letters(&text, self.line);
            return self.spans.push(Span::Code(kept_together(&text)));
        }
        let text = leftovers::without_directives(&text);
        match self.styling().cloned() {
            Some(styling) if !text.trim().is_empty() => {
                self.spans.push(Span::Styled(text, styling));
            }
            _ if self.has(&Emphasis::Strong) => self.spans.push(Span::Strong(text)),
            _ if self.has(&Emphasis::Italic) => self.spans.push(Span::Emphasis(text)),
            _ => self.plain_words(&text),
        }
    }

    /// An address among them is a link.
    fn plain_words(&mut self, text: &str) {
        for word in text.split_inclusive(' ') {
            let start = word.len() - word.trim_start_matches(['(', '“', '"']).len();
            let typed =
                word[start..].trim_end_matches([' ', '.', ',', ';', ':', '?', '!', '”', '"']);
            let is_bracketed = typed.matches(')').count() > typed.matches('(').count();
            let typed = typed
                .strip_suffix(')')
                .filter(|_| is_bracketed)
                .unwrap_or(typed);
            if let Some(address) = web_address(typed) {
                self.more_words(&word[..start]);
                (self.spans).push(Span::Styled(typed.into(), Styling::Link(address)));
                self.more_words(&word[start + typed.len()..]);
            } else {
                self.more_words(word);
            }
        }
    }

    fn more_words(&mut self, text: &str) {
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(Span::Words(words)) => words.push_str(text),
            _ => self.spans.push(Span::Words(text.to_owned())),
        }
    }
}

impl Open {
    fn address(&self) -> Option<&str> {
        match &self.emphasis {
            Emphasis::Styled(Styling::Link(address)) => Some(address),
            _ => None,
        }
    }
}
