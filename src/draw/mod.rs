//! The draw layer.
