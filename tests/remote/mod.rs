//! `--endpoint`, against servers on this machine.

mod cloud;
mod commands;
mod connection;
pub mod foreign;
mod mock;
