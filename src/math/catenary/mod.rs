//! The catenary.
