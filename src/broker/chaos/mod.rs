//! Chaos: what Cloud Pub/Sub is allowed to do and seldom does.

mod setting;

pub use setting::{aim, disable, enable, reset, status};
