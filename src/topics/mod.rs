//! The registry of topics and scenes.

mod catenary;
mod collisions;
mod cyclic;

use crate::scene::{Scene, Topic, find_by_name};
use crate::text::Message;

/// In the order of the tabs.
pub static TOPICS: [&Topic; 3] = [&cyclic::TOPIC, &collisions::TOPIC, &catenary::TOPIC];

pub fn scenes() -> impl Iterator<Item = &'static Scene> {
    TOPICS.iter().flat_map(|topic| topic.scenes).copied()
}

/// # Errors
/// If no scene has that id.
pub fn scene(id: &str) -> Result<&'static Scene, Message> {
    find_by_name(id, scenes(), |scene| scene.id, "unknown-scene")
}

/// The place of the scene's topic in [`TOPICS`].
pub fn topic_index(scene: &Scene) -> usize {
    let owns = |topic: &&Topic| topic.scenes.contains(&scene);
    TOPICS.iter().position(owns).unwrap_or_default()
}

/// The scene that a first launch opens.
pub fn first_scene() -> &'static Scene {
    TOPICS[0].scenes[0]
}
