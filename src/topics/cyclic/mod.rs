//! The Cyclic tab.

mod normalize;
mod precision;
mod velocity;
mod wheel;

use crate::scene::Topic;

pub static TOPIC: Topic = Topic {
    id: "cyclic",
    title: "topic-cyclic",
    scenes: &[&normalize::SCENE, &precision::SCENE, &velocity::SCENE],
};
