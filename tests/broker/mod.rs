//! The service's rules, tested on the library with a frozen clock.

mod cleanup;
mod encoding;
mod field_reports;
mod file;
mod history;
mod limits;
mod loss;
mod model;
mod nested_settings;
mod rounds;
pub mod service;
mod transactions;
