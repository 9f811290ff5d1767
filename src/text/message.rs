//! Words that wait for a language.

use fluent_bundle::FluentArgs;

use super::Lang;

/// A translation key with its arguments. Errors are messages, so they follow the language switch.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: &'static str,
    attribute: Option<&'static str>,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// Shown as it is, never read as markup.
    Text(String),
    /// A whole number, which can choose a plural form.
    Count(usize),
    Message(Message),
}

impl Message {
    pub fn new(key: &'static str) -> Self {
        Self {
            key,
            attribute: None,
            args: Vec::new(),
        }
    }

    /// One of a message's attributes.
    pub fn attribute(key: &'static str, attribute: &'static str) -> Self {
        Self {
            attribute: Some(attribute),
            ..Self::new(key)
        }
    }

    pub fn with(mut self, name: &'static str, arg: impl Into<Arg>) -> Self {
        self.args.push((name, arg.into()));
        self
    }

    pub fn key(&self) -> &'static str {
        self.key
    }

    /// For showing beside the value that it is about, where its key in the file would say nothing.
    pub fn without_key(&self) -> &Self {
        match self.args.last() {
            Some((_, Arg::Message(cause))) if self.key == "setup-bad-value" => cause,
            _ => self,
        }
    }

    pub fn text(&self, lang: Lang) -> String {
        let mut args = FluentArgs::new();
        for (name, arg) in &self.args {
            match arg {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Count(count) => args.set(*name, *count),
                Arg::Message(message) => args.set(*name, message.text(lang)),
            }
        }
        match self.attribute {
            Some(attribute) => lang.format(&format!("{}.{attribute}", self.key), Some(&args)),
            None => lang.format(self.key, Some(&args)),
        }
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<String> for Arg {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<usize> for Arg {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<Message> for Arg {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
