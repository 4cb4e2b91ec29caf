//! The commands that start a server, and that tell clients where it is.

mod address_file;
pub mod console;
pub mod emulator;
pub mod endpoint_override;
pub mod env;
mod env_yaml;
mod host_port;
mod seed;
pub mod serve;
mod variables;
