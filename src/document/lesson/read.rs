//! From the text of a lesson to its steps, or to all that is wrong with it.

use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Tag, TagEnd};

use super::fields::{about, names, unquoted};
use super::formula::Symbols;
use super::handout::without_notes;
use super::progress::{Fingerprints, take_fingerprints};
use super::prose::{Located, MAX_CHARACTERS, Reader, events, too_long};
use super::read_question::{QuestionReader, skill_id};
use super::recipe::Recipe;
use super::tidy::tidied;
use super::vary::Rules;
use super::varying::Varying;
use super::{Lesson, MAX_STEPS, Prose, SOURCES, Skill, Step, header, read_working};
use crate::document::{Problem, Problems, read_embedded_setup};
use crate::scene::{Cache, Param, Setup, slices::end_slice};
use crate::text::{DecimalMark, Lang, Message};

const BLOCKS: [&str; 4] = ["setup", "controls", "question", "notes"];
/// The block that draws a step's numbers.
const VARY: &str = "vary";

/// A step as it is written, or what comes before the first one.
#[derive(Default)]
struct Section<'a> {
    line: usize,
    title: Vec<Located<'a>>,
    text: Vec<Located<'a>>,
    /// In the order of [`BLOCKS`].
    blocks: [Option<Fenced>; 4],
    working: Option<Fenced>,
    vary: Option<Fenced>,
}

#[derive(Clone, Debug)]
pub struct Fenced {
    /// Where its opening fence is.
    pub line: usize,
    pub text: String,
}

/// What a step without a setup takes from the one before.
#[derive(Clone, Debug, Default)]
pub struct Inherited {
    /// `None` after a setup with problems, which need not be repeated.
    pub setup: Option<Setup>,
    controls: Option<Vec<&'static Param>>,
    /// The step that has drawn the setup's numbers, if one has.
    pub figure_from: Option<Arc<Varying>>,
}

/// As much of the lesson as can be read. Questions are not tried out, which can take long.
pub async fn read(text: &str, problems: &mut Vec<Problem>) -> Option<Lesson> {
    read_with(text, None, problems).await
}

/// Given a `mark`, its decimals are rewritten with that. A user's lesson is left as it was written.
pub async fn read_with(
    text: &str,
    mark: Option<DecimalMark>,
    problems: &mut Vec<Problem>,
) -> Option<Lesson> {
    let is_own = SOURCES.iter().all(|source| source.text != text);
    let text = &tidied(text);
    let is_code = |character: char| character.is_control() && character != '\t';
    if let Some(index) = text.lines().position(|line| line.contains(is_code)) {
        problems.note(index + 1, Message::new("lesson-control-character"));
        return None;
    }
    let (header, end) = match header::read(text, problems) {
        Ok(read) => read,
        Err(problem) => {
            *problems = vec![problem];
            return None;
        }
    };
    let lang = header
        .as_ref()
        .map(|header| header.lang)
        .unwrap_or_default();
    let lang = lang.with_mark(mark.unwrap_or(lang.mark()));
    let first_line = 1 + text[..end].matches('\n').count();
    let (opening, sections) = sections(&text[end..], first_line, problems);

    for (name, block) in BLOCKS.into_iter().zip(&opening.blocks) {
        if let Some(block) = block {
            problems.note(block.line, about("lesson-block-too-early", name));
        }
    }
    match sections.iter().find(|it| it.skill_id().is_none()) {
        None if !sections.is_empty() => {}
        None => problems.note(first_line - 1, Message::new("lesson-no-steps")),
        Some(first) if first.blocks[0].is_none() => {
            problems.note(first.line, Message::new("lesson-no-setup"));
        }
        Some(_) => {}
    }
    if let Some(extra) = sections.get(MAX_STEPS) {
        let cause = Message::new("lesson-too-many-steps").with("limit", MAX_STEPS);
        problems.note(extra.line, cause);
    }

    if let Some(block) = &opening.working {
        problems.note(block.line, about("lesson-block-too-early", "working"));
    }
    let reader = Reader {
        lang,
        ..Reader::default()
    };
    let goal = reader.events(&opening.text, problems);
    let assumes = header.as_ref().and_then(|it| it.assumes.as_ref());
    let assumes = assumes.map(|it| reader.text(unquoted(&it.value), it.line, problems));
    let recap = header.as_ref().and_then(|header| header.recap.as_ref());
    let recap = recap.map(|it| reader.text(&it.value, it.line, problems));
    let mut inherited = Inherited::default();
    let (mut steps, mut skills) = (Vec::new(), Vec::<Skill>::new());
    for (place, section) in sections.iter().enumerate().take(MAX_STEPS) {
        let next = sections.get(place + 1).map_or(usize::MAX, |it| it.line);
        let lines = text
            .split_inclusive('\n')
            .take(next - 1)
            .skip(section.line - 1);
        let follows = section.blocks[0].is_none() && inherited.figure_from.is_some();
        if let Some(id) = section.skill_id() {
            if skills.iter().any(|it| it.id == id) {
                problems.note(section.line, about("lesson-twice", &id));
            }
            let recipe = recipe(section, lines.collect(), lang, problems);
            let skill = recipe.map(|recipe| Skill {
                id,
                title: reader.events(&section.title, &mut Vec::new()).plain(),
                recipe: Arc::new(recipe),
            });
            // The built-in course opens sooner if no question is drawn. Tests draw them.
            skills.extend(skill.and_then(|it| {
                if is_own {
                    tried(it, problems)
                } else {
                    Some(it)
                }
            }));
        } else if section.vary.is_some() || follows {
            let recipe = recipe(section, lines.collect(), lang, problems);
            match recipe.map(|it| Varying::step(it, place, &mut inherited)) {
                Some(Ok(step)) => steps.push(step),
                Some(Err(found)) => problems.extend(found),
                None => inherited = Inherited::default(),
            }
        } else {
            steps.extend(step(section, lang, &mut inherited, problems));
        }
        end_slice().await;
    }
    if steps.is_empty() {
        // A file of nothing but skills plays one question of each.
        steps.extend(skills.iter().flat_map(|it| it.as_steps(1)).flatten());
    }
    take_fingerprints(&mut steps);
    let header = header?;
    Some(Lesson {
        id: header.id,
        lang,
        title: header.title,
        topic: header.topic,
        goal,
        assumes: assumes.unwrap_or_default(),
        recap: recap.unwrap_or_default(),
        steps,
        skills,
        warnings: Vec::new(),
        handout: is_own.then(|| text[..end].to_owned() + &without_notes(&text[end..])),
    })
}

fn sections<'a>(
    text: &'a str,
    first_line: usize,
    problems: &mut Vec<Problem>,
) -> (Section<'a>, Vec<Section<'a>>) {
    let mut opening = Section::default();
    let mut steps: Vec<Section> = Vec::new();
    let mut events = events(text, first_line).into_iter();
    while let Some((event, line)) = events.next() {
        let section = steps.last_mut().unwrap_or(&mut opening);
        match &event {
            Event::Start(Tag::Heading {
                level: HeadingLevel::H2,
                ..
            }) => {
                let inside =
                    |(event, _): &Located| !matches!(event, Event::End(TagEnd::Heading(_)));
                let title = events.by_ref().take_while(inside).collect();
                steps.push(Section {
                    line,
                    title,
                    ..Section::default()
                });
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
            Event::Text(words) if words.starts_with("##") && !words.starts_with("###") => {
                problems.note(line, Message::new("lesson-heading-space"));
            }
            _ => section.text.push((event, line)),
        }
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
    fn skill_id(&self) -> Option<String> {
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

fn recipe(
    section: &Section,
    text: String,
    lang: Lang,
    problems: &mut Vec<Problem>,
) -> Option<Recipe> {
    let known = problems.len();
    let recipe = Recipe {
        text,
        line: section.line,
        setup: section.blocks[0].clone(),
        rules: (section.vary.as_ref()).map(|it| Rules::read(&it.text, it.line, problems)),
        lang,
        is_skill: section.skill_id().is_some(),
    };
    if recipe.is_skill && recipe.setup.is_none() {
        problems.note(section.line, Message::new("skill-needs-setup"));
    }
    (problems.len() == known).then_some(recipe)
}

/// If it can ask a question. That fills any blanks of its title.
fn tried(skill: Skill, problems: &mut Vec<Problem>) -> Option<Skill> {
    let first = skill.question(0).map_err(|found| problems.extend(found));
    let title = first.ok()?.title.plain();
    Some(Skill { title, ..skill })
}

/// The text of one step, which starts on `line`.
pub fn lone_step(
    text: &str,
    line: usize,
    lang: Lang,
    inherited: &mut Inherited,
    problems: &mut Vec<Problem>,
) -> Option<Step> {
    let (_, sections) = sections(text, line, problems);
    step(sections.first()?, lang, inherited, problems)
}

fn step(
    section: &Section,
    lang: Lang,
    inherited: &mut Inherited,
    problems: &mut Vec<Problem>,
) -> Option<Step> {
    let [setup, controls, question, notes] = &section.blocks;
    if let Some(block) = setup {
        *inherited = Inherited {
            setup: read_setup(block, problems),
            ..Inherited::default()
        };
    }
    let mut reader = Reader {
        lang,
        ..Reader::default()
    };
    let mut setup = inherited.setup.clone();
    let mut asked = None;
    if let Some(setup) = &mut setup {
        let page = setup
            .scene
            .page_so_far(&setup.values, &mut Cache::default());
        reader.symbols = Symbols::of(setup.scene, &page);
        if let Some(block) = controls {
            inherited.controls = Some(read_controls(block, setup, problems));
        }
        if let Some(block) = &section.working {
            setup.view.parts =
                read_working::read((&block.text, block.line), setup, &page, problems);
            inherited.setup = Some(setup.clone());
        }
        if let Some(block) = question {
            let (prose, results) = (&reader, &page.results);
            let known = problems.len();
            asked = QuestionReader {
                prose,
                setup,
                results,
                problems,
            }
            .read(&block.text, block.line);
            // Trying out half a question would only report the same mistakes in other words.
            asked.take_if(|_| problems.len() > known);
        }
    }

    let title = reader.events(&section.title, problems);
    if section.title.is_empty() {
        problems.note(section.line, Message::new("lesson-no-title"));
    }
    let text = reader.events(&section.text, problems);
    let notes = notes.as_ref().map_or_else(Prose::default, |it| {
        reader.text(&it.text, it.line + 1, problems)
    });
    Some(Step {
        title,
        text,
        setup: setup?,
        has_scene: true,
        controls: inherited.controls.clone(),
        question: asked,
        notes,
        fingerprints: Fingerprints::default(),
        varying: None,
    })
}

pub fn read_setup(block: &Fenced, problems: &mut Vec<Problem>) -> Option<Setup> {
    // An empty block has only its fence to point at.
    let last = block.text.lines().count();
    let in_lesson =
        |problem: Problem| Problem::new(block.line + problem.line.min(last), problem.cause);
    read_embedded_setup(&block.text)
        .map_err(|found| problems.extend(found.into_iter().map(in_lesson)))
        .ok()
}

fn read_controls(
    block: &Fenced,
    setup: &Setup,
    problems: &mut Vec<Problem>,
) -> Vec<&'static Param> {
    let mut controls = Vec::new();
    for (keys, line) in block.text.lines().zip(block.line + 1..) {
        for key in names(keys) {
            match setup.values.param(key) {
                Ok(param) if controls.contains(&param) => {}
                Ok(param) => controls.push(param),
                Err(unknown) => problems.note(line, unknown),
            }
        }
    }
    controls
}
