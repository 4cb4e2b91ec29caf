//! Runs users' JavaScript functions, each on a thread of its own and within limits of time and memory.

mod function;
mod sandbox;

pub use function::Function;
