//! A message's value, as it was read by its schema.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// A logical type's value is that of its underlying type.
#[derive(Debug)]
pub enum Value {
    Null,
    Boolean(bool),
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Bytes(Vec<u8>),
    String(String),
    Fixed(Vec<u8>),
    /// A symbol, with its position.
    Enum(usize, String),
    /// A value, with the position of its branch.
    Union(usize, Box<Self>),
    Array(Vec<Self>),
    Map(Vec<(String, Self)>),
    /// Fields in the schema's order.
    Record(Vec<(String, Self)>),
}

impl Value {
    /// Ordinary JSON: no wrappers around unions, and bytes in base64.
    pub fn into_json(self) -> serde_json::Value {
        match self {
            Self::Null => serde_json::Value::Null,
            Self::Boolean(flag) => flag.into(),
            Self::Int(number) => number.into(),
            Self::Long(number) => number.into(),
            // By way of its shortest text, so that 0.1 does not become 0.10000000149011612.
            Self::Float(number) => float(number.to_string().parse().unwrap_or(f64::NAN)),
            Self::Double(number) => float(number),
            Self::Bytes(bytes) | Self::Fixed(bytes) => STANDARD.encode(bytes).into(),
            Self::String(text) | Self::Enum(_, text) => text.into(),
            Self::Union(_, inner) => inner.into_json(),
            Self::Array(items) => items.into_iter().map(Self::into_json).collect(),
            Self::Map(members) | Self::Record(members) => {
                members.into_iter().map(|(key, value)| (key, value.into_json())).collect()
            }
        }
    }
}

/// JSON has no numbers for three of them, which are spelled as Protocol Buffers spell them.
fn float(number: f64) -> serde_json::Value {
    match number {
        f64::INFINITY => "Infinity".into(),
        f64::NEG_INFINITY => "-Infinity".into(),
        _ if number.is_nan() => "NaN".into(),
        _ => number.into(),
    }
}
