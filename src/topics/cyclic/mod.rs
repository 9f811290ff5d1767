//! The Cyclic tab.

use crate::scene::Topic;

pub static TOPIC: Topic = Topic {
    id: "cyclic",
    title: "topic-cyclic",
    scenes: &[],
};
