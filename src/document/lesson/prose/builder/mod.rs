//! From Markdown's events to passages.
//!
//! Whatever the first release showed as typed is a warning at worst, so that its files still open.

mod containers;
mod inline;
mod tags;

pub use inline::kept_together;

use std::mem::take;

use pulldown_cmark::{Alignment, BlockQuoteKind, CodeBlockKind, Event, Tag, TagEnd};

use super::{Align, Cell, Located, Passage, Picture, Prose, Reader, Width, as_typed, leftovers};
use crate::document::Problem;
use crate::listing::{Game, Quotation};
use crate::scene::{Span, Styling};
use crate::text::Message;
use containers::{Container, Kind};
use inline::{Emphasis, Open};

/// Lists and remarks inside one another. The panel has no room for more.
const MAX_DEPTH: usize = 4;
/// Fenced blocks that other programs draw.
const DIAGRAMS: [&str; 6] = [
    "mermaid",
    "plantuml",
    "graphviz",
    "dot",
    "tikz",
    "desmos-graph",
];

pub struct Builder<'a> {
    reader: &'a Reader,
    problems: &'a mut Vec<Problem>,
    line: usize,
    /// Of the innermost container.
    passages: Vec<Passage>,
    containers: Vec<Container>,
    /// Of the paragraph so far.
    spans: Vec<Span>,
    /// What is still to become a span.
    words: String,
    /// The words of this line so far, in which leftovers are looked for.
    line_words: String,
    emphases: Vec<Open>,
    /// What takes the text, if the paragraph does not.
    gathering: Option<Gathering>,
    /// All the HTML of the text, in small letters, to tell whether a tag is ever closed.
    all_html: String,
    /// The element that is being left out, and how many of its name are open.
    left_out: Option<(String, usize)>,
    is_in_html: bool,
    /// Of the Markdown table that is open.
    aligns: Vec<Alignment>,
    is_table_head: bool,
    folds: u32,
}

struct Gathering {
    what: Gathered,
    text: String,
    line: usize,
}

enum Gathered {
    /// With the name after its fence, if it has one.
    Code(Option<String>),
    Html,
    /// The description of a picture, with its address and how many more have begun inside it.
    Description(String, usize),
}

impl<'a> Builder<'a> {
    pub fn build(reader: &'a Reader, events: &[Located], problems: &'a mut Vec<Problem>) -> Prose {
        let html = events.iter().filter_map(|(event, _)| match event {
            Event::Html(html) | Event::InlineHtml(html) => Some(html.as_ref()),
            _ => None,
        });
        let shown = super::html::between_comments;
        let all_html: String = shown(&html.collect::<String>())
            .iter()
            .map(|it| it[0])
            .collect();
        let mut builder = Self {
            reader,
            problems,
            line: 0,
            passages: Vec::new(),
            containers: Vec::new(),
            spans: Vec::new(),
            words: String::new(),
            line_words: String::new(),
            emphases: Vec::new(),
            gathering: None,
            all_html: all_html.to_lowercase(),
            left_out: None,
            is_in_html: false,
            aligns: Vec::new(),
            is_table_head: false,
            folds: 0,
        };
        for (event, line) in events {
            builder.take_in(event, *line);
        }
        builder.finish()
    }

    fn finish(mut self) -> Prose {
        self.end_paragraph();
        self.close_down_to(0);
        for open in take(&mut self.emphases) {
            self.warn_of_unclosed(open.tag.as_deref(), open.line);
        }
        // A rule at either end only parted this step from the next.
        let is_rule = |it: &Passage| *it == Passage::Rule;
        while self.passages.pop_if(|it| is_rule(it)).is_some() {}
        Prose(self.passages.into_iter().skip_while(is_rule).collect())
    }

    fn take_in(&mut self, event: &Event, line: usize) {
        if line != self.line {
            self.end_line();
            self.line = line;
        }
        if self.gathering.is_some() {
            return self.gather(event);
        }
        match event {
            Event::Start(tag) => self.start(tag),
            Event::End(tag) => self.end(*tag),
            Event::InlineHtml(html) => self.html_tag(html),
            _ if self.left_out.is_some() => {}
            Event::Text(text) => self.text(text),
            Event::SoftBreak => self.words.push(' '),
            Event::HardBreak => self.span(Span::Break),
            Event::Code(code) => self.code(code),
            Event::InlineMath(source) => self.dollar_formula(source, false),
            Event::DisplayMath(source) => self.dollar_formula(source, true),
            Event::FootnoteReference(label) => self.footnote_label(label),
            Event::TaskListMarker(is_done) => self.words += if *is_done { "✓ " } else { "□ " },
            Event::Rule => self.passage(Passage::Rule),
            Event::Html(_) => {}
        }
    }

    fn start(&mut self, tag: &Tag) {
        match tag {
            Tag::Strong => self.emphasise(Emphasis::Strong, None),
            Tag::Emphasis => self.emphasise(Emphasis::Italic, None),
            Tag::Strikethrough => self.emphasise(Emphasis::Styled(Styling::Struck), None),
            Tag::Link { dest_url, .. } => self.link(&as_typed(dest_url), None),
            Tag::Image { dest_url, .. } => self.begin(Gathered::Description(as_typed(dest_url), 0)),
            // A footnote's first paragraph follows its label.
            Tag::Paragraph if matches!(self.spans[..], [Span::Styled(_, Styling::Raised)]) => {}
            Tag::CodeBlock(CodeBlockKind::Fenced(name)) => {
                self.begin(Gathered::Code(Some(name.to_string())));
            }
            Tag::CodeBlock(CodeBlockKind::Indented) => self.begin(Gathered::Code(None)),
            Tag::HtmlBlock => self.begin(Gathered::Html),
            Tag::Heading { .. } => self.open(Kind::Heading, None),
            Tag::List(first) => self.open(Kind::List(*first), None),
            Tag::Item => self.open_deeper(Kind::Item),
            Tag::BlockQuote(kind) => {
                self.open_deeper(Kind::Remark);
                let label = kind.map(|it| Span::Words(self.reader.lang.text(alert(it))));
                self.passages
                    .extend(label.map(|it| Passage::Subheading(vec![it])));
            }
            Tag::FootnoteDefinition(label) => {
                self.open(Kind::Footnote, None);
                self.footnote_label(label);
                self.words.push(' ');
            }
            Tag::Table(aligns) => {
                self.aligns.clone_from(aligns);
                self.open(Kind::Table(Vec::new()), None);
            }
            Tag::TableHead | Tag::TableRow => {
                self.is_table_head = *tag == Tag::TableHead;
                self.start_row();
            }
            Tag::TableCell => {
                let column = self.cells_in_row();
                let align = match self.aligns.get(column) {
                    Some(Alignment::Center) => Align::Centre,
                    Some(Alignment::Right) => Align::Right,
                    _ => Align::Left,
                };
                let cell = Cell {
                    is_heading: self.is_table_head,
                    align,
                    ..Cell::default()
                };
                self.open(Kind::Cell(cell, 1), None);
            }
            _ => self.end_paragraph(),
        }
    }

    fn end(&mut self, tag: TagEnd) {
        use TagEnd::{BlockQuote, FootnoteDefinition, Heading, Item, List, Table, TableCell};
        match tag {
            TagEnd::Strong | TagEnd::Emphasis | TagEnd::Strikethrough | TagEnd::Link => {
                self.end_emphasis(None);
            }
            Heading(_) | List(_) | Item | BlockQuote(_) | FootnoteDefinition | Table
            | TableCell => self.close_markdown(),
            _ => self.end_paragraph(),
        }
    }

    fn open_deeper(&mut self, kind: Kind) {
        self.open(kind, None);
        if self.markdown_depth() == MAX_DEPTH + 1 {
            self.refuse(Message::new("lesson-too-deep").with("limit", MAX_DEPTH));
        }
    }

    fn begin(&mut self, what: Gathered) {
        self.gathering = Some(Gathering {
            what,
            text: String::new(),
            line: self.line,
        });
    }

    fn gather(&mut self, event: &Event) {
        let Some(mut it) = self.gathering.take() else {
            return;
        };
        match (event, &mut it.what) {
            (Event::End(TagEnd::HtmlBlock), _) => return self.html_block(&it.text, it.line),
            (Event::End(TagEnd::CodeBlock), Gathered::Code(name)) => {
                return self.code_block(name.as_deref(), &it.text, it.line);
            }
            (Event::End(TagEnd::Image), Gathered::Description(address, 0)) => {
                return self.picture(address, &as_typed(&it.text), None);
            }
            (Event::End(TagEnd::Image), Gathered::Description(_, inner)) => *inner -= 1,
            (Event::Start(Tag::Image { .. }), Gathered::Description(_, inner)) => *inner += 1,
            (
                Event::Text(more) | Event::Html(more) | Event::Code(more) | Event::InlineMath(more),
                _,
            ) => it.text += more,
            (Event::SoftBreak | Event::HardBreak, _) => it.text.push(' '),
            _ => {}
        }
        self.gathering = Some(it);
    }

    /// A block that names no listing or game is code, as it was before those had a meaning.
    fn code_block(&mut self, name: Option<&str>, code: &str, line: usize) {
        let code = &super::unmasked(code);
        let special = match name {
            Some("listing") => Quotation::read(code).map(|it| it.map(Passage::Listing)),
            Some("game") => Game::named(code.trim()).map(|it| Ok(Passage::Game(it))),
            Some("math") => self.tex(code).map_or_else(
                |cause| {
                    self.reader.materials.warn(line, cause);
                    None
                },
                |tex| Some(Ok(Passage::Formula(vec![Span::Math(tex)]))),
            ),
            Some(name) if DIAGRAMS.contains(&name) => {
                let warning = Message::new("notes-diagram").with("name", name);
                self.reader.materials.warn(line, warning);
                None
            }
            _ => None,
        };
        match special {
            Some(Ok(passage)) => self.passage(passage),
            Some(Err(cause)) => self.refuse(cause),
            None => {
                let lines: Vec<_> = code.trim_end().lines().map(str::trim_end).collect();
                for (text, line) in lines.iter().zip(line + usize::from(name.is_some())..) {
                    self.reader.materials.check_letters(text, line);
                }
                self.passage(Passage::Code(lines.join("\n").replace('\t', "  ")));
            }
        }
    }

    fn picture(&mut self, address: &str, description: &str, width: Option<Width>) {
        if self.left_out.is_some() {
            return;
        }
        let reader = self.reader;
        let image = (reader.materials).image(address.trim(), self.line, reader.is_private);
        let description = match description.trim() {
            "" => reader.lang.text("notes-picture"),
            description => description.replace(char::is_control, " "),
        };
        self.passage(Passage::Picture(Picture {
            image,
            description,
            width,
        }));
    }

    fn passage(&mut self, passage: Passage) {
        self.end_paragraph();
        if self.left_out.is_none() {
            self.passages.push(passage);
        }
    }

    fn end_paragraph(&mut self) {
        self.end_words();
        self.end_line();
        let mut spans = take(&mut self.spans);
        let is_blank = |span: &Span| match span {
            Span::Words(words) => words.trim().is_empty(),
            other => *other == Span::Break,
        };
        while spans.pop_if(|it| is_blank(it)).is_some() {}
        let mut spans: Vec<_> = spans.into_iter().skip_while(is_blank).collect();
        if let Some(Span::Words(first)) = spans.first_mut() {
            *first = first.trim_start_matches(' ').to_owned();
        }
        if let Some(Span::Words(last)) = spans.last_mut() {
            last.truncate(last.trim_end_matches(' ').len());
        }
        if !spans.is_empty() {
            self.passages.push(Passage::Paragraph(spans));
        }
    }

    fn end_line(&mut self) {
        let (words, materials) = (take(&mut self.line_words), &self.reader.materials);
        if materials.heeds_warnings() && !words.is_empty() {
            let words = leftovers::without_directives(&words);
            materials.check_letters(&words, self.line);
            if let Some(warning) = leftovers::warning(&words) {
                self.warn(warning);
            }
        }
    }

    fn warn(&self, warning: Message) {
        self.reader.materials.warn(self.line, warning);
    }

    fn refuse(&mut self, cause: Message) {
        self.problems.push(Problem::new(self.line, cause));
    }

    fn warn_of_unclosed(&self, tag: Option<&str>, line: usize) {
        if let Some(tag) = tag {
            let warning = Message::new("notes-unclosed").with("tag", tag);
            self.reader.materials.warn(line, warning);
        }
    }
}

fn alert(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note => "notes-alert",
        BlockQuoteKind::Tip => "notes-alert.tip",
        BlockQuoteKind::Important => "notes-alert.important",
        BlockQuoteKind::Warning | BlockQuoteKind::Caution => "notes-alert.warning",
    }
}
