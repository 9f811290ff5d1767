//! The integration tests, in one binary to save linking.

mod catenary;
mod cyclic;
mod lessons;
