//! The Catenary tab.

use crate::scene::Topic;

pub static TOPIC: Topic = Topic {
    id: "catenary",
    title: "topic-catenary",
    scenes: &[],
};
