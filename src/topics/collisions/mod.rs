//! The Collisions tab.

use crate::scene::Topic;

pub static TOPIC: Topic = Topic {
    id: "collisions",
    title: "topic-collisions",
    scenes: &[],
};
