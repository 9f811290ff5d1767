//! A lesson's text as students get it: without what only its author was to read.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::prose::{Masked, parser, unmasked};
use super::read::block_name;

const EMPTY_COMMENT: &str = "<!-- -->";

/// Empties each `notes` block, and each comment, since that can hold one. They stay, empty,
/// because they part what is around them: two paragraphs or lists would otherwise become one.
pub fn without_notes(body: &str) -> String {
    let masked = Masked::of(body);
    let body = masked.as_ref().map_or(body, |it| &it.text);
    let mut edits = Vec::new();
    for (event, range) in parser(body).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name)))
                if block_name(&name) == "notes" =>
            {
                edits.push((between_fences(body, range), "notes\n"));
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                edits.extend(comments(body, range).map(|it| (it, EMPTY_COMMENT)));
            }
            _ => {}
        }
    }
    let (mut text, mut kept_from) = (String::new(), 0);
    for (range, replacement) in edits {
        text += &body[kept_from..range.start];
        text += replacement;
        kept_from = range.end;
    }
    unmasked(&(text + &body[kept_from..]))
}

/// From the block's name, after which more may be written, to the line of its closing fence.
fn between_fences(body: &str, block: Range<usize>) -> Range<usize> {
    let source = body[block.clone()].trim_end();
    let after_fence = source.trim_start().trim_start_matches(['`', '~']);
    let last_line = source.rfind('\n').map_or(source.len(), |at| at + 1);
    let start = source.len() - after_fence.len();
    block.start + start..block.start + last_line.max(start)
}

/// One that is never closed runs to the end of the HTML.
pub fn comments(body: &str, html: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let body = &body[..html.start + body[html.clone()].trim_end().len()];
    let mut from = html.start;
    std::iter::from_fn(move || {
        let start = from + body[from..].find("<!--")?;
        let inside = start + "<!--".len();
        let close = body[inside..].find("-->");
        from = close.map_or(body.len(), |at| inside + at + "-->".len());
        Some(start..from)
    })
}
