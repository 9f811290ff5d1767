//! The lessons that are built into the program.

use std::sync::{Arc, OnceLock};

use super::{Lesson, read};
use crate::scene::slices::finish;
use crate::text::Lang;
use crate::topics::TOPICS;

/// A file in `lessons/`.
pub struct Source {
    /// The name of its folder.
    pub language: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

/// In the order of their names.
pub static SOURCES: &[Source] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

/// The built-in lessons, topic by topic. They are read when first asked for.
pub fn course(lang: Lang) -> &'static [Arc<Lesson>] {
    static COURSES: [OnceLock<Vec<Arc<Lesson>>>; Lang::VARIETIES] = [const { OnceLock::new() }; _];
    COURSES[lang.variety()].get_or_init(|| {
        let sound = |source: &Source| {
            let mut problems = Vec::new();
            finish(read::read_with(
                source.text,
                Some(lang.mark()),
                &read::no_folder,
                &mut problems,
            ))
            .filter(|_| problems.is_empty())
        };
        let sources = SOURCES
            .iter()
            .filter(|source| source.language == lang.code());
        let mut lessons: Vec<_> = sources.filter_map(sound).map(Arc::new).collect();
        lessons.sort_by_key(|lesson| TOPICS.iter().position(|topic| topic.id == lesson.topic.id));
        lessons
    })
}
