//! "Add as a step".

use super::{FORMAT, read, step_level};
use crate::document::{Problem, write_embedded_setup};
use crate::scene::Setup;
use crate::text::Lang;
use crate::topics::{TOPICS, topic_index};

/// The text of a lesson with one more step, and how many it then has. Blank text becomes a new lesson called `name`.
///
/// # Errors
/// The problems of the outcome, which are those that the text already had, or one step too many.
pub async fn with_step_added(
    text: &str,
    name: &str,
    lang: Lang,
    title: &str,
    setup: &Setup,
) -> Result<(String, usize), Vec<Problem>> {
    let before = match text.trim_end() {
        "" => header(name, lang, setup),
        text => text.to_owned(),
    };
    let (title, setup) = (escaped(&one_line(title)), write_embedded_setup(setup));
    let heading = "#".repeat(step_level(&before).unwrap_or(2));
    let text = format!("{before}\n\n{heading} {title}\n\n```setup\n{setup}```\n");

    let mut problems = Vec::new();
    let lesson = read::read(&text, &mut problems).await;
    problems.sort_by_key(|problem| problem.line);
    let sound = lesson.filter(|_| problems.is_empty());
    sound
        .map(|lesson| (text, lesson.steps.len()))
        .ok_or(problems)
}

fn header(name: &str, lang: Lang, setup: &Setup) -> String {
    let title = one_line(name);
    let id = title.to_lowercase().replace(' ', "-");
    let (language, topic) = (lang.code(), TOPICS[topic_index(setup.scene)].id);
    format!(
        "---\nformat: {FORMAT}\nid: my-{id}\nlanguage: {language}\ntitle: {title}\ntopic: {topic}\n---"
    )
}

fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// A title stays text, whatever it would mean in Markdown.
fn escaped(title: &str) -> String {
    let mut text = String::new();
    for character in title.chars() {
        if r"\`*_[]<>#$&".contains(character) {
            text.push('\\');
        }
        text.push(character);
    }
    text
}
