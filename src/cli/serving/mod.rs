//! The commands that start a server, and that tell clients where it is.

pub mod emulator;
pub mod env;
mod host_port;
mod note;
pub mod serve;
