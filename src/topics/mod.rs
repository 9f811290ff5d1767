//! The topics layer.
