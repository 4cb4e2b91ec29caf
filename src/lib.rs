//! Cloud Pub/Sub in one SQLite file. `docs/architecture.md` explains how the parts fit together.

pub mod api;
pub mod broker;
pub mod cli;
pub mod delivery;
pub mod engine;
mod javascript;
pub mod model;
pub mod output;
pub mod server;
mod store;
