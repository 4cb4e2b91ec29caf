//! Every rule of the service, written once.

pub mod filter;
