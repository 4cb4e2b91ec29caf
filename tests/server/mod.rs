//! `pubsub serve`, as clients see it.

mod browsers;
mod call_log;
mod clients;
mod command;
mod emulator;
mod field_reports;
pub mod fixture;
pub mod http;
mod isolation;
mod limits;
pub mod process;
mod refusals;
mod rest;
mod streams;
pub mod variables;
mod waiting;
