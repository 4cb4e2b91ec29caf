//! The commands that start a server, and that tell clients where it is.

mod address_file;
pub mod emulator;
pub mod env;
mod host_port;
pub mod serve;
