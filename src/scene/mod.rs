//! The scene layer.
