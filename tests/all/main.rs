//! The integration tests, in one binary to save linking.

mod catenary;
mod cli;
mod cyclic;
mod export;
mod files;
mod collisions;
mod lessons;
