//! Cutting a lesson at its headings, and taking the blocks that have a meaning out of the text.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

use super::fields::about;
use super::materials::Materials;
use super::outline::heading_words;
use super::prose::{Located, MAX_CHARACTERS, events_with, too_long};
use super::read_question::skill_id;
use super::read_working;
use crate::document::{Problem, Problems};
use crate::text::Message;

const BLOCKS: [&str; 4] = ["setup", "controls", "question", "notes"];
/// The block that draws a step's numbers.
const VARY: &str = "vary";

/// A step as it is written, or what comes before the first one.
#[derive(Default)]
pub struct Section<'a> {
    pub line: usize,
    pub title: Vec<Located<'a>>,
    pub text: Vec<Located<'a>>,
    /// In the order of [`BLOCKS`].
    pub blocks: [Option<Fenced>; 4],
    pub working: Option<Fenced>,
    pub vary: Option<Fenced>,
}

#[derive(Clone, Debug)]
pub struct Fenced {
    /// Where its opening fence is.
    pub line: usize,
    pub text: String,
}

/// What comes before the first step, and each step.
pub fn sections<'a>(
    text: &'a str,
    first_line: usize,
    materials: &Materials,
    problems: &mut Vec<Problem>,
) -> (Section<'a>, Vec<Section<'a>>) {
    let mut opening = Section::default();
    let mut steps: Vec<Section> = Vec::new();
    let (events, outline) = (events_with(text, first_line, materials), &materials.outline);
    let (starts, count) = (outline.starts(&events), events.len());
    let inside = |(event, _): &Located| !matches!(event, Event::End(TagEnd::Heading(_)));
    let mut events = events.into_iter();
    while let Some((event, line)) = events.next() {
        let (place, is_opening) = (count - events.len() - 1, steps.is_empty());
        let section = steps.last_mut().unwrap_or(&mut opening);
        match &event {
            _ if starts.binary_search(&place).is_ok() => {
                let title = events.by_ref().take_while(inside).collect();
                steps.push(Section {
                    line,
                    title,
                    ..Section::default()
                });
            }
            Event::Start(Tag::Heading {
                level: HeadingLevel::H1,
                ..
            }) if is_opening && heading_words(events.as_slice()) == outline.title => {
                materials.check_title(&outline.title, line);
                let is_rich = |it: &Located| {
                    matches!(
                        it.0,
                        Event::InlineMath(_)
                            | Event::InlineHtml(_)
                            | Event::Start(Tag::Image { .. })
                    )
                };
                if events.by_ref().take_while(inside).filter(is_rich).count() > 0 {
                    materials.warn(line, Message::new("notes-plain-title"));
                }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) => {
                let (block, last_line) = fenced(&mut events, line);
                // The closing fence has a line to itself, and another opening fence is not one.
                let swallows = block
                    .text
                    .lines()
                    .any(|it| it.trim_start().starts_with("```"));
                if swallows || last_line <= line + block.text.lines().count() {
                    problems.note(line, Message::new("lesson-block-open"));
                }
                section.add_block(name, block, problems);
            }
            Event::Text(words)
                if words.starts_with("##")
                    && !words.starts_with("###")
                    && section.is_at_line_start() =>
            {
                problems.note(line, Message::new("lesson-heading-space"));
            }
            _ => section.text.push((event, line)),
        }
    }
    if outline.level.is_none() && (!opening.text.is_empty() || opening.named_blocks().count() > 0) {
        opening.title = vec![(Event::Text(outline.title.clone().into()), first_line)];
        opening.line = first_line;
        steps.push(std::mem::take(&mut opening));
    }
    (opening, steps)
}

/// The block that has just begun, and its last line.
fn fenced<'a>(events: &mut impl Iterator<Item = Located<'a>>, line: usize) -> (Fenced, usize) {
    let mut text = String::new();
    loop {
        match events.next() {
            Some((Event::Text(more), _)) => text.push_str(&more),
            end => return (Fenced { line, text }, end.map_or(line, |(_, last)| last)),
        }
    }
}

impl Section<'_> {
    /// Those of the blocks that have a meaning only in a step.
    pub fn named_blocks(&self) -> impl Iterator<Item = (&'static str, &Fenced)> {
        let blocks = BLOCKS.into_iter().zip(&self.blocks);
        let blocks = blocks.chain([("working", &self.working)]);
        blocks.filter_map(|(name, block)| Some((name, block.as_ref()?)))
    }

    fn is_at_line_start(&self) -> bool {
        use Event::{HardBreak, SoftBreak, Start};
        match &self.text[..] {
            [.., (Start(Tag::FootnoteDefinition(_)), _), _] | [] => false,
            [.., (last, _)] => matches!(last, Start(Tag::Paragraph) | SoftBreak | HardBreak),
        }
    }

    pub fn skill_id(&self) -> Option<String> {
        skill_id(&self.vary.as_ref().and(self.blocks[2].as_ref())?.text)
    }

    fn add_block(&mut self, name: &str, block: Fenced, problems: &mut Vec<Problem>) {
        let name = block_name(name);
        let line = block.line;
        // A setup may list many balls, and has its own limits.
        if name != "setup" && block.text.chars().nth(MAX_CHARACTERS).is_some() {
            problems.push(too_long(line));
        } else if let Some(index) = BLOCKS.iter().position(|known| *known == name) {
            if self.blocks[index].is_some() {
                problems.note(line, about("lesson-block-twice", &name));
            }
            self.blocks[index].get_or_insert(block);
        } else if read_working::is_working(&name, &block.text) {
            if self.working.replace(block).is_some() {
                problems.note(line, about("lesson-block-twice", &name));
            }
        } else if name == VARY {
            if self.vary.replace(block).is_some() {
                problems.note(line, about("lesson-block-twice", VARY));
            }
        } else if let Some(meant) = BLOCKS
            .into_iter()
            .find(|known| is_misspelling(&name, known))
        {
            problems.note(
                line,
                about("lesson-block-misspelt", &name).with("nearest", meant),
            );
        } else {
            let start = Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name.into())));
            let events = [
                start,
                Event::Text(block.text.into()),
                Event::End(TagEnd::CodeBlock),
            ];
            self.text.extend(events.map(|event| (event, line)));
        }
    }
}

/// From what follows an opening fence.
pub fn block_name(words: &str) -> String {
    let first = words.split_whitespace().next();
    first.unwrap_or_default().to_lowercase()
}

/// Any other name is that of a programming language.
fn is_misspelling(name: &str, known: &str) -> bool {
    name.len().abs_diff(known.len()) <= 1 && strsim::damerau_levenshtein(name, known) <= 1
}
