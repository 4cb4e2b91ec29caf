//! The commands that start a server, and that tell clients where it is.

mod address_file;
pub mod client_variables;
pub mod console;
pub mod emulator;
pub mod env;
mod env_yaml;
mod host_port;
mod seed;
pub mod serve;
mod variables;
