//! `--endpoint`, against servers on this machine.

mod commands;
mod connection;
mod mock;
