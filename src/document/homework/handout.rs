//! What is handed out: a lesson, or questions of some skills.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::document::lesson::{Exercise, Lesson, course};
use crate::document::link::{Link, LinkedLesson, Subject};
use crate::scene::slices::end_slice;
use crate::text::{Lang, Message};

#[derive(Clone, Debug, PartialEq)]
pub struct Handout {
    /// The class's, whatever a student's browser prefers.
    pub lang: Lang,
    /// With skills, it is there only if some of them are its own.
    lesson: Option<LinkedLesson>,
    /// By their ids. If there are any, they are the work.
    skills: Vec<String>,
}

/// The first line of its text. A lesson's own text follows.
#[derive(Serialize, Deserialize)]
struct Head {
    lang: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skills: Vec<String>,
}

impl Handout {
    pub fn of_lesson(lesson: &Lesson) -> Self {
        Self {
            lang: lesson.lang.language(),
            lesson: Some(LinkedLesson::of(lesson)),
            skills: Vec::new(),
        }
    }

    /// Of the exercises that are skills. At most one lesson among them may be the teacher's own.
    ///
    /// # Errors
    /// If there are none, or more than a lesson has room for.
    pub fn of_skills(exercises: &[Exercise]) -> Result<Self, Message> {
        let mut skills = Vec::new();
        for skill in exercises.iter().filter_map(Exercise::skill) {
            if !skills.contains(&skill.id) {
                skills.push(skill.id.clone());
            }
        }
        Lesson::questions_of_each(skills.len())?;
        let own = exercises.iter().find(|it| it.lesson.handout.is_some());
        Ok(Self {
            lang: own.unwrap_or(&exercises[0]).lesson.lang.language(),
            lesson: own.map(|it| LinkedLesson::of(&it.lesson)),
            skills,
        })
    }

    pub fn skills(&self) -> &[String] {
        &self.skills
    }

    /// A page shows it without the top bars.
    pub fn link(self) -> Link {
        Link {
            subject: Subject::Handout(self),
            is_bare: true,
        }
    }

    /// The work as a lesson, with `user`'s decimal mark.
    ///
    /// # Errors
    /// If this program lacks the lesson or a skill, or something that they need.
    pub async fn open(&self, user: Lang) -> Result<Arc<Lesson>, Message> {
        let lang = self.lang.with_mark(user.mark());
        let lesson = match &self.lesson {
            Some(linked) => Some(linked.open(lang).await?),
            None => None,
        };
        if self.skills.is_empty() {
            return lesson.ok_or_else(|| Message::new("link-damaged"));
        }
        end_slice().await;
        let lessons = lesson.iter().chain(course(lang));
        let all: Vec<_> = lessons.flat_map(Exercise::all_of).collect();
        let find = |id: &String| {
            let found = all
                .iter()
                .find(|it| it.skill().is_some_and(|it| it.id == *id));
            let unknown =
                || Message::new("handout-unknown-skill").with("id", super::tidy_line(id, 60));
            found.cloned().ok_or_else(unknown)
        };
        let chosen: Vec<_> = self.skills.iter().map(find).collect::<Result<_, _>>()?;
        Lesson::of_skills(&chosen).await.map(Arc::new)
    }

    pub(in crate::document) fn text(&self) -> String {
        let (id, text) = match &self.lesson {
            Some(LinkedLesson::BuiltIn(id)) => (Some(id.clone()), ""),
            Some(LinkedLesson::Whole(text)) => (None, text.as_str()),
            None => (None, ""),
        };
        let head = Head {
            lang: self.lang.code().to_owned(),
            lesson: id,
            skills: self.skills.clone(),
        };
        format!("{}\n{text}", serde_json::json!(head))
    }

    pub(in crate::document) fn from_text(text: &str) -> Option<Self> {
        let (head, text) = text.split_once('\n')?;
        let head: Head = serde_json::from_str(head).ok()?;
        let whole = (!text.is_empty()).then(|| LinkedLesson::Whole(text.to_owned()));
        Some(Self {
            lang: Lang::from_tag(&head.lang).unwrap_or_default(),
            lesson: whole.or(head.lesson.map(LinkedLesson::BuiltIn)),
            skills: head.skills,
        })
    }
}
