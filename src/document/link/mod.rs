//! Links: a setup, a lesson or a handout in an address's fragment. The format is described in
//! `docs/file-formats.md`.

mod address;
mod packing;
mod spelling;

pub use address::Address;
pub use spelling::is_link;
pub(super) use spelling::{checked_body, checked_letters};

use std::sync::Arc;

use super::homework::Handout;
use super::lesson::{Lesson, check_lesson_in_slices, course};
use super::{MAX_TEXT_BYTES, Problem, read_setup, write_setup};
use crate::scene::Setup;
use crate::text::{Lang, Message};

/// Some mail and chat programs cut a link that is longer.
pub const SAFE_CHARACTERS: usize = 2000;

/// The first byte of a link is one of these kinds, plus [`BARE`] or not.
const SETUP: u8 = 0;
const BUILT_IN_LESSON: u8 = 1;
const WHOLE_LESSON: u8 = 2;
const HANDOUT: u8 = 3;
const BARE: u8 = 0x80;
/// A page has room for any text, even if it does not shrink at all.
const MOST_IN_PAGE: usize = 2 * MAX_TEXT_BYTES;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub subject: Subject,
    /// Whether the page is to show it without the top bars.
    pub is_bare: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Setup(Setup),
    /// With the step to open at, counted from 0. Without one, the learner goes on where they were.
    Lesson(LinkedLesson, Option<usize>),
    Handout(Handout),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkedLesson {
    /// By its id, so that it opens in the reader's language.
    BuiltIn(String),
    /// Its text, which is still to be checked.
    Whole(String),
}

impl Link {
    pub fn to_setup(setup: Setup) -> Self {
        Self {
            subject: Subject::Setup(setup),
            is_bare: false,
        }
    }

    pub fn to_lesson(lesson: &Lesson, place: Option<usize>) -> Self {
        Self {
            subject: Subject::Lesson(LinkedLesson::of(lesson), place),
            is_bare: false,
        }
    }

    /// What goes after the `#`: capital letters, digits and one hyphen.
    ///
    /// # Errors
    /// If it would be beyond the limits, and so could not be opened.
    pub fn fragment(&self) -> Result<String, Message> {
        self.spelt(spelling::MAX_CHARACTERS)
            .map_err(|cause| match self.subject {
                Subject::Handout(_) if cause.key() == "link-too-long" => {
                    Message::new("handout-link-too-long")
                }
                _ => cause,
            })
    }

    /// The same for an exported page, where it may be far longer.
    ///
    /// # Errors
    /// As [`Self::fragment`].
    pub fn fragment_in_page(&self) -> Result<String, Message> {
        self.spelt(MOST_IN_PAGE)
    }

    fn spelt(&self, most: usize) -> Result<String, Message> {
        let (kind, text, place) = match &self.subject {
            Subject::Setup(setup) => (SETUP, &write_setup(setup), None),
            Subject::Lesson(LinkedLesson::BuiltIn(id), place) => (BUILT_IN_LESSON, id, Some(place)),
            Subject::Lesson(LinkedLesson::Whole(text), place) => (WHOLE_LESSON, text, Some(place)),
            Subject::Handout(handout) => (HANDOUT, &handout.text(), None),
        };
        let mut body = vec![if self.is_bare { kind | BARE } else { kind }];
        let number = |place: usize| u8::try_from(place + 1).unwrap_or(u8::MAX);
        body.extend(place.map(|place| place.map_or(0, number)));
        body.extend(packing::deflate(text)?);
        spelling::write(&body, most)
    }

    /// From a whole address or only its fragment, as a chat or a mail may have left it.
    ///
    /// # Errors
    /// If there is no link, or it is cut off, damaged, too large or from a newer Mathslate.
    pub fn read(text: &str) -> Result<Self, Message> {
        Self::from_body(&spelling::read(text, spelling::MAX_CHARACTERS)?)
    }

    /// # Errors
    /// As [`Self::read`], with the limit of [`Self::fragment_in_page`].
    pub fn read_in_page(text: &str) -> Result<Self, Message> {
        Self::from_body(&spelling::read(text, MOST_IN_PAGE)?)
    }

    fn from_body(body: &[u8]) -> Result<Self, Message> {
        let (&first, rest) = body.split_first().ok_or_else(damaged)?;
        let lesson = |linked: fn(String) -> LinkedLesson| {
            let (&number, rest) = rest.split_first().ok_or_else(damaged)?;
            let place = usize::from(number).checked_sub(1);
            packing::inflate(rest).map(|text| Subject::Lesson(linked(text), place))
        };
        let subject = match first & !BARE {
            SETUP => Subject::Setup(read_setup(&packing::inflate(rest)?).map_err(not_understood)?),
            BUILT_IN_LESSON => lesson(LinkedLesson::BuiltIn)?,
            WHOLE_LESSON => lesson(LinkedLesson::Whole)?,
            HANDOUT => {
                Subject::Handout(Handout::from_text(&packing::inflate(rest)?).ok_or_else(damaged)?)
            }
            _ => return Err(Message::new("link-newer")),
        };
        Ok(Self {
            subject,
            is_bare: first & BARE != 0,
        })
    }
}

impl LinkedLesson {
    pub fn of(lesson: &Lesson) -> Self {
        match &lesson.handout {
            Some(text) => Self::Whole(text.clone()),
            None => Self::BuiltIn(lesson.id.clone()),
        }
    }

    /// A built-in lesson comes in `lang`, and any other in its own language.
    ///
    /// # Errors
    /// If this program lacks the lesson, or something that it needs.
    pub async fn open(&self, lang: Lang) -> Result<Arc<Lesson>, Message> {
        match self {
            Self::BuiltIn(id) => built_in_lesson(id, lang),
            Self::Whole(text) => whole_lesson(text).await.map(Arc::new),
        }
    }
}

/// # Errors
/// If there is none with that id.
pub fn built_in_lesson(id: &str, lang: Lang) -> Result<Arc<Lesson>, Message> {
    let found = course(lang).iter().find(|lesson| lesson.id == id).cloned();
    let shown = id.chars().filter(|it| !it.is_control()).take(60);
    found.ok_or_else(|| Message::new("link-unknown-lesson").with("id", shown.collect::<String>()))
}

/// # Errors
/// If the text does not pass a lesson's check.
pub async fn whole_lesson(text: &str) -> Result<Lesson, Message> {
    check_lesson_in_slices(text).await.map_err(not_understood)
}

fn damaged() -> Message {
    Message::new("link-damaged")
}

/// The link passed its check, so another version wrote it. Its reader has no line to mend.
fn not_understood(problems: Vec<Problem>) -> Message {
    let first = problems.into_iter().next();
    first.map_or_else(damaged, |it| {
        Message::new("link-not-understood").with("cause", it.cause)
    })
}
