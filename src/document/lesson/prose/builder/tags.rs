//! The HTML that notes are written with.

use super::{Builder, Emphasis, Kind};
use crate::document::lesson::prose::html::{HtmlTag, between_comments, decoded, without_tags};
use crate::document::lesson::prose::markdown::located;
use crate::document::lesson::prose::{Align, Cell, Passage, leftovers, unmasked};
use crate::scene::{Span, Styling};
use crate::text::Message;
use pulldown_cmark::{Event, Tag, TagEnd};

/// These only part one paragraph from the next.
const BLOCKS: &str = "p div center section article aside main header footer nav figure figcaption \
    caption dl dt dd html body";
/// These change nothing that shows.
const IDLE: &str = "span font small big abbr time label nobr wbr picture source thead tbody tfoot \
    colgroup col";
/// These run or play, or are no text. What they hold is left out.
const LEFT_OUT: &str = "script style iframe video audio object svg canvas form button select \
    textarea math noscript template head";
const LEFT_OUT_ALONE: &str = "input embed link meta";

fn is_in(list: &str, name: &str) -> bool {
    list.split_whitespace().any(|it| it == name)
}

fn emphasis(name: &str) -> Option<Emphasis> {
    Some(match name {
        "b" | "strong" | "mark" => Emphasis::Strong,
        "i" | "em" | "var" | "cite" | "dfn" | "q" => Emphasis::Italic,
        "code" | "kbd" | "tt" | "samp" | "pre" => Emphasis::Code,
        "sup" => Emphasis::Styled(Styling::Raised),
        "sub" => Emphasis::Styled(Styling::Lowered),
        "s" | "del" | "strike" => Emphasis::Styled(Styling::Struck),
        "u" | "ins" => Emphasis::Styled(Styling::Underlined),
        "a" => Emphasis::None,
        _ => return None,
    })
}

impl Builder<'_> {
    /// It is read as one paragraph of Markdown, so that its formulas and emphasis work too.
    pub(super) fn html_block(&mut self, html: &str, mut line: usize) {
        self.end_paragraph();
        let (mut shown, mut breaks) = (String::new(), Vec::new());
        for [text, comment] in between_comments(html) {
            breaks.extend(text.match_indices('\n').map(|it| shown.len() + it.0));
            shown += text;
            breaks.extend(comment.matches('\n').map(|_| shown.len().saturating_sub(1)));
        }
        // Lower case keeps the offsets.
        let (small, mut from) = (shown.to_ascii_lowercase(), 0);
        let first_line = line;
        while from < shown.len() {
            let next = |sign: &str, from: usize| small[from..].find(sign).map(|it| from + it);
            let code = next("<pre>", from).or(next("<pre ", from));
            let end = code.unwrap_or(shown.len());
            let ends = breaks.iter().filter(|it| (from..end).contains(it));
            self.html_paragraph(&shown[from..end], line, ends.map(|it| it - from));
            from = next("</pre>", end).map_or(shown.len(), |it| it + "</pre>".len());
            if code.is_some() {
                let code = decoded(&without_tags(&shown[end..from]));
                let line = first_line + breaks.partition_point(|it| *it < end);
                self.code_block(None, code.trim_start_matches('\n'), line);
            }
            line = first_line + breaks.partition_point(|it| *it < from);
        }
        self.end_paragraph();
        // Their blocks end where they do, even if a sign in them has hidden the tag.
        self.left_out.take_if(|it| is_in("script style", &it.0));
    }

    fn html_paragraph(&mut self, html: &str, line: usize, breaks: impl Iterator<Item = usize>) {
        // Whatever starts with it is a paragraph.
        const SPACE: &str = "&#32;";
        let breaks: Vec<_> = breaks.map(|it| it + SPACE.len()).collect();
        let mut start = SPACE.len();
        for text in html.split('\n') {
            let is_markdown = ["# ", "##", "```", "~~~", "- ", "* ", "1. ", "|"]
                .iter()
                .any(|it| text.trim_start().starts_with(it));
            if is_markdown {
                let line = line + breaks.partition_point(|it| *it < start);
                (self.reader.materials).warn(line, Message::new("notes-needs-blank-line"));
                break;
            }
            start += text.len() + 1;
        }
        let text = SPACE.to_owned() + &html.replace('\n', " ");
        self.is_in_html = true;
        for (event, line) in located(&text, line, &breaks, &self.reader.materials) {
            if !matches!(
                event,
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)
            ) {
                self.take_in(&event, line);
            }
        }
        self.is_in_html = false;
    }

    pub(super) fn html_tag(&mut self, source: &str) {
        if source.starts_with("<!--") {
            return;
        }
        let tag = HtmlTag::read(source).filter(|it| !it.is_inequality());
        if let Some((name, depth)) = &mut self.left_out {
            if let Some(tag) = tag.filter(|it| it.name == *name) {
                *depth = if tag.is_end { *depth - 1 } else { *depth + 1 };
                self.left_out.take_if(|it| it.1 == 0);
            }
            return;
        }
        let is_understood = tag.is_some_and(|tag| {
            if tag.is_end {
                self.end_tag(&tag.name)
            } else {
                self.leave_out(&tag) || self.start_tag(&tag)
            }
        });
        if !is_understood {
            let source = unmasked(source);
            self.warn(Message::new("notes-html").with("text", leftovers::beginning(&source)));
            self.words += &source;
        }
    }

    fn is_ever_closed(&self, name: &str) -> bool {
        self.all_html.contains(&format!("</{name}>"))
    }

    /// Returns whether it does.
    fn leave_out(&mut self, tag: &HtmlTag) -> bool {
        let name = tag.name.as_str();
        let is_hidden = tag.get("hidden").is_some()
            || tag.style("display") == Some("none")
            || tag.style("visibility") == Some("hidden");
        let holds = (is_hidden || is_in(LEFT_OUT, name)) && self.is_ever_closed(name);
        if holds {
            self.end_words();
            self.left_out = Some((tag.name.clone(), 1));
        } else if !is_in(LEFT_OUT_ALONE, name) && (name != "img" || !is_hidden) {
            return false;
        }
        let key = if is_hidden {
            "notes-hidden"
        } else {
            "notes-left-out"
        };
        self.warn(Message::new(key).with("tag", name));
        true
    }

    /// Returns whether it is understood.
    fn start_tag(&mut self, tag: &HtmlTag) -> bool {
        let name = tag.name.as_str();
        if tag.get("color").or(tag.style("color")).is_some() {
            self.warn(Message::new("notes-colour"));
        }
        let number = |key| tag.get(key).and_then(|it| it.trim().parse::<u64>().ok());
        let kind = match name {
            "ul" => Kind::List(None),
            "ol" => {
                if tag.get("type").is_some_and(|it| it != "1") {
                    self.warn(Message::new("notes-list-letters"));
                }
                Kind::List(number("start").or(Some(1)))
            }
            "li" => {
                self.close_html(&["li"], &["ul", "ol"]);
                Kind::Item
            }
            "blockquote" => Kind::Remark,
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => Kind::Heading,
            "details" => Kind::Fold {
                summary: Vec::new(),
                is_open: tag.get("open").is_some(),
            },
            "summary" => Kind::Summary,
            "table" => Kind::Table(Vec::new()),
            "td" | "th" => {
                self.close_html(&["td", "th"], &["table"]);
                self.cells_in_row();
                if number("colspan").max(number("rowspan")) > Some(1) {
                    self.warn(Message::new("notes-merged-cells"));
                }
                Kind::Cell(cell(tag), number("colspan").unwrap_or(1) as usize)
            }
            _ => return self.start_other(tag),
        };
        self.open(kind, Some(name));
        true
    }

    /// One that holds no passages.
    fn start_other(&mut self, tag: &HtmlTag) -> bool {
        let name = tag.name.as_str();
        match (name, emphasis(name)) {
            ("br", _) => self.span(Span::Break),
            ("hr", _) => self.passage(Passage::Rule),
            ("img", _) => {
                let [address, description] = ["src", "alt"].map(|it| tag.get(it).unwrap_or(""));
                self.picture(address, description, tag.width());
            }
            ("tr", _) => {
                self.close_html(&["td", "th"], &["table"]);
                self.start_row();
            }
            // Such as the <b> of "a<b>c".
            (_, Some(_)) if !self.is_ever_closed(name) => return false,
            (_, Some(emphasis)) => match tag.get("href").filter(|_| name == "a") {
                Some(address) => self.link(address, Some(name)),
                None => self.emphasise(emphasis, Some(name)),
            },
            _ if is_in(BLOCKS, name) => self.end_paragraph(),
            _ => return is_in(IDLE, name),
        }
        true
    }

    fn end_tag(&mut self, name: &str) -> bool {
        match name {
            // Often typed for <br>.
            "br" => self.span(Span::Break),
            "tr" => _ = self.close_html(&["td", "th"], &["table"]),
            _ if is_in(BLOCKS, name) => self.end_paragraph(),
            _ if is_in(IDLE, name) || name == "img" => {}
            _ => return self.end_emphasis(Some(name)) || self.close_html(&[name], &[]),
        }
        true
    }
}

fn cell(tag: &HtmlTag) -> Cell {
    Cell {
        is_heading: tag.name == "th",
        align: match tag.style("text-align").or(tag.get("align")) {
            Some("center") => Align::Centre,
            Some("right") => Align::Right,
            _ => Align::Left,
        },
        ..Cell::default()
    }
}
