//! The integration tests, in one binary to save linking.

mod catenary;
mod cli;
mod collisions;
mod cyclic;
mod export;
mod files;
mod lessons;
