//! What reading a message yields: nothing when it is only checked, or its value when it is exported.

use super::Value;
use crate::broker::schemas::MAX_DECODED_BYTES;

pub trait Output: Sized {
    /// A map's key.
    type Key;

    /// The most memory that its values and their names may take.
    const MAX_BYTES: usize;
    const KEEPS_VALUES: bool;

    fn key(text: &str) -> Self::Key;
    fn leaf(value: impl FnOnce() -> Value) -> Self;
    fn array(items: Vec<Self>) -> Self;
    fn map(entries: Vec<(Self::Key, Self)>) -> Self;
    fn record(fields: Vec<(Self::Key, Self)>) -> Self;
    fn union(branch: usize, value: Self) -> Self;
}

/// Vectors of `()` allocate nothing.
impl Output for () {
    type Key = ();

    const MAX_BYTES: usize = usize::MAX;
    const KEEPS_VALUES: bool = false;

    fn key(_: &str) {}
    fn leaf(_: impl FnOnce() -> Value) {}
    fn array(_: Vec<()>) {}
    fn map(_: Vec<((), ())>) {}
    fn record(_: Vec<((), ())>) {}
    fn union(_: usize, (): ()) {}
}

impl Output for Value {
    type Key = String;

    const MAX_BYTES: usize = MAX_DECODED_BYTES;
    const KEEPS_VALUES: bool = true;

    fn key(text: &str) -> String {
        text.to_owned()
    }

    fn leaf(value: impl FnOnce() -> Value) -> Self {
        value()
    }

    fn array(items: Vec<Self>) -> Self {
        Self::Array(items)
    }

    fn map(entries: Vec<(String, Self)>) -> Self {
        Self::Map(entries)
    }

    fn record(fields: Vec<(String, Self)>) -> Self {
        Self::Record(fields)
    }

    fn union(branch: usize, value: Self) -> Self {
        Self::Union(branch, Box::new(value))
    }
}
