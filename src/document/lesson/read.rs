//! From the text of a lesson to its steps, or to all that is wrong with it.

use std::sync::Arc;

use pulldown_cmark::{Event, Tag};

use super::fields::{about, names, unquoted};
use super::formula::Symbols;
use super::handout::without_notes;
use super::header::{self, Header};
use super::materials::{Folder, Lifted, Materials, without_embedded};
use super::outline::Outline;
use super::progress::{Fingerprints, take_fingerprints};
use super::prose::{Reader, events};
use super::read_question::{QuestionReader, needs_scene};
use super::recipe::Recipe;
pub use super::sections::{Fenced, block_name};
use super::sections::{Section, sections};
use super::tidy::tidied;
use super::vary::Rules;
use super::varying::Varying;
use super::{Lesson, MAX_STEPS, Passage, Prose, SOURCES, Skill, Step, read_working};
use crate::document::{Problem, Problems, read_embedded_setup};
use crate::scene::{Cache, Param, Setup, slices::end_slice};
use crate::text::{DecimalMark, Message};
use crate::topics::{self, TOPICS};

/// What a step without a setup takes from the one before.
#[derive(Clone, Debug, Default)]
pub struct Inherited {
    /// `None` after a setup with problems, which need not be repeated.
    pub setup: Option<Setup>,
    controls: Option<Vec<&'static Param>>,
    /// The step that has drawn the setup's numbers, if one has.
    pub figure_from: Option<Arc<Varying>>,
    /// Whether no step has had a setup yet, so that this one only fills the place.
    lacks_scene: bool,
}

impl Inherited {
    fn at_start() -> Self {
        Self {
            // Its numbers have no unit, so an answer is read as a plain number.
            setup: topics::scene("collisions/distance").ok().map(Setup::new),
            lacks_scene: true,
            ..Self::default()
        }
    }
}

/// For a text that has all its pictures in it.
pub fn no_folder(_: &std::path::Path) -> Result<Vec<u8>, Message> {
    Err(Message::new("picture-no-folder"))
}

/// As much of the lesson as can be read. Questions are not tried out, which can take long.
/// Given a `mark`, its decimals are rewritten with that. A user's lesson is left as it was written.
pub async fn read_with(
    text: &str,
    mark: Option<DecimalMark>,
    folder: Folder<'_>,
    problems: &mut Vec<Problem>,
) -> Option<Lesson> {
    let is_own = SOURCES.iter().all(|source| source.text != text);
    let (lifted, text) = Lifted::from(text);
    let text = &tidied(&text);
    let is_code = |character: char| character.is_control() && character != '\t';
    if let Some(index) = text.lines().position(|line| line.contains(is_code)) {
        problems.note(index + 1, Message::new("lesson-control-character"));
        return None;
    }
    let header = match header::read(text, problems) {
        Ok(header) => header,
        Err(problem) => {
            *problems = vec![problem];
            return None;
        }
    };
    let body = &text[header.end..];
    let lang = header
        .lang
        .unwrap_or_else(|| header::guessed_language(body));
    let lang = lang.with_mark(mark.unwrap_or(lang.mark()));
    let mut outline = Outline::of(&events(body, 1), &header);
    if outline.title.is_empty() {
        outline.title = lang.text("notes-untitled");
    }

    let (mut materials, known) = (
        Arc::new(Materials::of(body, outline, is_own)),
        problems.len(),
    );
    let mut lesson = whole(text, &header, &Reader::new(lang, &materials), problems).await;
    let mut findings = materials.take_findings();
    if findings.wants_pictures() {
        problems.truncate(known);
        materials = Arc::new(materials.with_pictures(&findings, &lifted, folder).await);
        lesson = whole(text, &header, &Reader::new(lang, &materials), problems).await;
        findings = materials.take_findings();
    }
    lesson.handout = is_own.then(|| {
        let (pictures, body) = (materials.embedded(&findings), without_embedded(body));
        [header.own_text, pictures, without_notes(body)].concat()
    });
    lesson.warnings = [header.warnings, findings.warnings].concat();
    lesson.warnings.sort_by_key(|it| it.line);
    Some(lesson)
}

/// But for its handout and its warnings.
async fn whole(
    text: &str,
    header: &Header,
    reader: &Reader,
    problems: &mut Vec<Problem>,
) -> Lesson {
    let first_line = 1 + text[..header.end].matches('\n').count();
    let materials = &reader.materials;
    let (opening, sections) = sections(&text[header.end..], first_line, materials, problems);
    for (name, block) in opening.named_blocks() {
        problems.note(block.line, about("lesson-block-too-early", name));
    }
    if sections.is_empty() {
        problems.note(first_line.max(2) - 1, Message::new("lesson-no-steps"));
    }
    if let Some(extra) = sections.get(MAX_STEPS) {
        let cause = Message::new("lesson-too-many-steps").with("limit", MAX_STEPS);
        problems.note(extra.line, cause);
    }

    let title = materials.outline.title.clone();
    if let Some((title, line)) = &header.title {
        materials.check_title(title, *line);
    }
    let goal = reader.events(&opening.text, problems);
    let is_sentence = matches!(&goal.0[..], [it @ Passage::Paragraph(_)] if it.is_only_words());
    let assumes = header.assumes.as_ref().map(|it| {
        let assumes = reader.text(unquoted(&it.value), it.line, problems);
        reader.expect_words(&assumes, it.line);
        assumes
    });
    let recap = (header.recap.as_ref()).map(|it| reader.text(&it.value, it.line, problems));
    let (steps, skills) = steps_and_skills(text, &sections, reader, problems).await;
    let scene = steps
        .iter()
        .find(|it| it.has_scene)
        .map(|it| it.setup.scene);
    Lesson {
        id: (header.id.clone()).unwrap_or_else(|| format!("notes {}", title.to_lowercase())),
        lang: reader.lang,
        title,
        topic: header
            .topic
            .unwrap_or(TOPICS[scene.map_or(0, topics::topic_index)]),
        opens_with_goal: !(goal.is_empty() || is_sentence && header.is_ours),
        goal,
        assumes: assumes.unwrap_or_default(),
        recap: recap.unwrap_or_default(),
        steps,
        skills,
        handout: None,
        warnings: Vec::new(),
    }
}

async fn steps_and_skills(
    text: &str,
    sections: &[Section<'_>],
    reader: &Reader,
    problems: &mut Vec<Problem>,
) -> (Vec<Step>, Vec<Skill>) {
    let mut inherited = Inherited::at_start();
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
            let recipe = recipe(section, lines.collect(), reader, problems);
            // Its blanks are not filled yet, and are nothing to warn of.
            let title =
                Reader::new(reader.lang, &Arc::default()).events(&section.title, &mut Vec::new());
            let skill = recipe.map(|recipe| Skill {
                id,
                title: title.plain(),
                recipe: Arc::new(recipe),
            });
            // The built-in course opens sooner if no question is drawn. Tests draw them.
            skills.extend(match skill {
                Some(skill) if reader.materials.heeds_warnings() => tried(skill, problems),
                skill => skill,
            });
        } else if section.vary.is_some() || follows {
            let recipe = recipe(section, lines.collect(), reader, problems);
            match recipe.map(|it| Varying::step(it, place, &mut inherited)) {
                Some(Ok(step)) => steps.push(step),
                Some(Err(found)) => problems.extend(found),
                None => inherited = Inherited::default(),
            }
        } else {
            steps.extend(step(section, reader, &mut inherited, problems));
        }
        end_slice().await;
    }
    if steps.is_empty() {
        // A file of nothing but skills plays one question of each.
        steps.extend(skills.iter().flat_map(|it| it.as_steps(1)).flatten());
    }
    take_fingerprints(&mut steps);
    (steps, skills)
}

fn recipe(
    section: &Section,
    text: String,
    reader: &Reader,
    problems: &mut Vec<Problem>,
) -> Option<Recipe> {
    let known = problems.len();
    let recipe = Recipe {
        text,
        line: section.line,
        setup: section.blocks[0].clone(),
        rules: (section.vary.as_ref()).map(|it| Rules::read(&it.text, it.line, problems)),
        lang: reader.lang,
        materials: Arc::clone(&reader.materials),
        is_skill: section.skill_id().is_some(),
    };
    for (event, line) in &section.text {
        if matches!(event, Event::Start(Tag::Image { dest_url, .. }) if dest_url.contains("[[")) {
            reader.materials.warn(*line, Message::new("picture-varies"));
        }
    }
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
    reader: &Reader,
    inherited: &mut Inherited,
    problems: &mut Vec<Problem>,
) -> Option<Step> {
    let (_, sections) = sections(text, line, &reader.materials, problems);
    step(sections.first()?, reader, inherited, problems)
}

fn step(
    section: &Section,
    reader: &Reader,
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
    let mut reader = Reader::new(reader.lang, &reader.materials);
    let mut setup = inherited.setup.clone();
    let asks_of_scene = question.as_ref().filter(|it| needs_scene(&it.text));
    let needs = [controls.as_ref(), section.working.as_ref(), asks_of_scene];
    if let Some(block) = needs.into_iter().flatten().find(|_| inherited.lacks_scene) {
        problems.note(block.line, Message::new("lesson-no-setup"));
        (setup, *inherited) = Default::default();
    }
    let mut asked = None;
    if let Some(setup) = &mut setup {
        let page = setup
            .scene
            .page_so_far(&setup.values, &mut Cache::default());
        if !inherited.lacks_scene {
            reader.symbols = Symbols::of(setup.scene, &page);
        }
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
    reader.expect_words(&title, section.line);
    if section.title.is_empty() {
        problems.note(section.line, Message::new("lesson-no-title"));
    }
    let text = reader.events(&section.text, problems);
    reader.is_private = true;
    let notes = notes.as_ref().map_or_else(Prose::default, |it| {
        reader.text(&it.text, it.line + 1, problems)
    });
    Some(Step {
        title,
        text,
        setup: setup?,
        has_scene: !inherited.lacks_scene,
        controls: inherited.controls.clone(),
        question: asked,
        notes,
        fingerprints: Fingerprints::default(),
        title_as_typed: reader.fingerprinted(&section.title),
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
