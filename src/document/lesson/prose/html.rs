//! The syntax of HTML's tags, entities and addresses.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use pulldown_cmark::{Event, Parser};

use super::{Width, as_typed};

const LONGEST_ADDRESS: usize = 4000;

pub struct HtmlTag {
    /// In small letters, as are the attributes' names.
    pub name: String,
    pub is_end: bool,
    attributes: Vec<(String, Option<String>)>,
}

impl HtmlTag {
    /// From what Markdown has taken for one. `None` for a declaration or the like.
    pub fn read(source: &str) -> Option<Self> {
        let inside = source.strip_prefix('<')?.strip_suffix('>')?;
        let is_end = inside.starts_with('/');
        let (name, mut rest) = word(inside.trim_start_matches('/'));
        name.chars().next().filter(char::is_ascii_alphabetic)?;
        let mut attributes = Vec::new();
        while !rest.is_empty() {
            let (key, after) = word(rest);
            let (value, after) = match after.strip_prefix('=').map(|it| value(it.trim_start())) {
                Some((value, after)) => (Some(as_typed(&decoded(value))), after),
                None => (None, after),
            };
            attributes.push((key.to_lowercase(), value));
            rest = after.trim_start_matches(|it: char| it.is_whitespace() || it == '/');
        }
        attributes.retain(|it| !it.0.is_empty());
        Some(Self {
            name: name.to_lowercase(),
            is_end,
            attributes,
        })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|it| it.0 == key)?;
        Some(value.as_deref().unwrap_or_default())
    }

    /// As in "if a<b and c>d".
    pub fn is_inequality(&self) -> bool {
        const FLAGS: [&str; 4] = ["hidden", "download", "open", "markdown"];
        let is_stray = |it: &(String, Option<_>)| it.1.is_none() && !FLAGS.contains(&&*it.0);
        self.name.len() == 1 && self.attributes.iter().any(is_stray)
    }

    /// The value of a property in its `style`.
    pub fn style(&self, property: &str) -> Option<&str> {
        let rules = self.get("style")?.split(';');
        let mut rules = rules.filter_map(|it| it.split_once(':'));
        let (_, value) = rules.find(|it| it.0.trim().eq_ignore_ascii_case(property))?;
        Some(value.trim())
    }

    pub fn width(&self) -> Option<Width> {
        let width = self.style("width").or(self.get("width"))?;
        let number = |it: &str| (it.trim().parse().ok()).filter(|it| (1.0..1e5).contains(it));
        match width.strip_suffix('%') {
            Some(percent) => number(percent).map(|it: f32| Width::Share(it / 100.0)),
            None => number(width.trim_end_matches("px")).map(Width::Pixels),
        }
    }
}

fn word(text: &str) -> (&str, &str) {
    let end = text.find(|it: char| it.is_whitespace() || "=/".contains(it));
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    (word, rest.trim_start())
}

fn value(text: &str) -> (&str, &str) {
    let quoted = |quote| text.strip_prefix(quote)?.split_once(quote);
    let bare = || text.split_once(char::is_whitespace);
    (quoted('"').or(quoted('\'')).or_else(bare)).unwrap_or((text, ""))
}

/// The length of what has the form of an entity, if the text starts with one.
pub fn entity_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('&')?;
    let end = name.find(|it: char| !it.is_ascii_alphanumeric() && it != '#')?;
    (end > 1 && name[end..].starts_with(';')).then_some(end + 2)
}

/// With characters for its entities.
pub fn decoded(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(start) = rest.find('&') {
        let end = start + entity_length(&rest[start..]).unwrap_or(1);
        text += &rest[..start];
        for event in Parser::new(&rest[start..end]) {
            if let Event::Text(character) = event {
                text += &character;
            }
        }
        rest = &rest[end..];
    }
    text + rest
}

pub fn without_tags(html: &str) -> String {
    let mut parts = html.split('<');
    let before = parts.next().unwrap_or_default().to_owned();
    parts.fold(before, |text, part| match part.split_once('>') {
        Some((_, after)) if part.starts_with(|it: char| it.is_alphabetic() || it == '/') => {
            text + after
        }
        _ => text + "<" + part,
    })
}

/// The text around the comments, in stretches, each with the comment after it.
pub fn between_comments(mut rest: &str) -> Vec<[&str; 2]> {
    let mut stretches = Vec::new();
    while let Some((before, after)) = rest.split_once("<!--") {
        let comment;
        (comment, rest) = after.split_once("-->").unwrap_or((after, ""));
        stretches.push([before, comment]);
    }
    stretches.push([rest, ""]);
    stretches
}

/// The address as it may be handed to a browser, if it is http or https.
pub fn web_address(typed: &str) -> Option<String> {
    const ESCAPED: &AsciiSet = &(CONTROLS.add(b' ').add(b'"').add(b'<').add(b'>'))
        .add(b'\\')
        .add(b'^')
        .add(b'`')
        .add(b'|');
    let (scheme, rest) = typed.trim().split_once("://")?;
    let scheme = scheme.to_ascii_lowercase();
    let has_host = rest.starts_with(|it: char| it.is_alphanumeric() || it == '[');
    (["http", "https"].contains(&&*scheme) && has_host && rest.len() <= LONGEST_ADDRESS)
        .then(|| format!("{scheme}://{}", utf8_percent_encode(rest, ESCAPED)))
}
