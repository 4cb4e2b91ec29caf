//! What reading a message yields: nothing when it is only checked, or its value when it is exported.

use apache_avro::types::Value;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

pub trait Output: Sized {
    /// A map's key.
    type Key;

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

    fn key(_: &str) {}
    fn leaf(_: impl FnOnce() -> Value) {}
    fn array(_: Vec<()>) {}
    fn map(_: Vec<((), ())>) {}
    fn record(_: Vec<((), ())>) {}
    fn union(_: usize, (): ()) {}
}

impl Output for Value {
    type Key = String;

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
        Self::Map(entries.into_iter().collect())
    }

    fn record(fields: Vec<(String, Self)>) -> Self {
        Self::Record(fields)
    }

    fn union(branch: usize, value: Self) -> Self {
        Self::Union(branch as u32, Box::new(value))
    }
}

/// A value that we have read, as ordinary JSON: no wrappers around unions, and bytes in base64.
pub fn plain(value: Value) -> serde_json::Value {
    let member = |(key, value)| (key, plain(value));
    match value {
        Value::Boolean(flag) => flag.into(),
        Value::Int(number) => number.into(),
        Value::Long(number) => number.into(),
        // By way of its shortest text, so that 0.1 does not become 0.10000000149011612.
        Value::Float(number) => number.to_string().parse::<f64>().ok().into(),
        Value::Double(number) => number.into(),
        Value::Bytes(bytes) | Value::Fixed(_, bytes) => STANDARD.encode(bytes).into(),
        Value::String(text) | Value::Enum(_, text) => text.into(),
        Value::Union(_, inner) => plain(*inner),
        Value::Array(items) => items.into_iter().map(plain).collect(),
        Value::Map(entries) => entries.into_iter().map(member).collect(),
        Value::Record(fields) => fields.into_iter().map(member).collect(),
        _ => serde_json::Value::Null,
    }
}
