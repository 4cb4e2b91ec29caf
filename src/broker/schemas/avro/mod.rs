//! Avro 1.11: definitions, both encodings, and compatibility.
//!
//! The apache-avro crate does not fit: it has no reader for the specification's JSON encoding, builds a value for
//! whatever it checks, and can be made to expand a small definition without bound.

mod binary;
mod compatibility;
mod fields;
mod json;
mod output;
mod parse;
mod value;
mod write;

use std::collections::{BTreeMap, HashMap};

use super::mismatch::{Mismatch, read_json};
use crate::model::pb::Encoding;
pub use compatibility::check_compatible;
use output::Output;
pub use value::Value;

/// Every type of one definition. Types refer to each other by position, so that they can be recursive.
pub struct Types {
    all: Vec<Type>,
    root: TypeId,
    logical: HashMap<TypeId, Logical>,
}

type TypeId = usize;

/// A logical type is checked and read as its underlying type.
enum Type {
    Null,
    Boolean,
    Int,
    Long,
    Float,
    Double,
    Bytes,
    String,
    Array(TypeId),
    Map(TypeId),
    Union(Listed<TypeId>),
    Record(Name, Listed<Field>),
    Enum { name: Name, symbols: Listed<()>, has_default: bool },
    Fixed(Name, usize),
}

/// The logical types that exports know.
#[derive(Clone, Copy)]
enum Logical {
    Date,
    Time { unit_micros: i64 },
    Timestamp { unit_micros: i64 },
    Decimal { scale: u32 },
    Duration,
}

#[derive(Clone)]
struct Name {
    full: String,
    aliases: Vec<String>,
}

struct Field {
    of: TypeId,
    aliases: Vec<String>,
    has_default: bool,
}

/// Items with distinct names, found by position or by name.
struct Listed<T> {
    items: Vec<(String, T)>,
    positions: BTreeMap<String, usize>,
}

impl Types {
    pub fn read<O: Output>(&self, data: &[u8], encoding: Encoding) -> Result<O, Mismatch> {
        match encoding {
            Encoding::Json => read_json(data, json::Reader::new(&self.all, self.root)),
            _ => binary::read(&self.all, self.root, data),
        }
    }
}

impl Type {
    /// What the JSON encoding calls this type in a union.
    fn label(&self) -> &str {
        match self {
            Self::Null => "null",
            Self::Boolean => "boolean",
            Self::Int => "int",
            Self::Long => "long",
            Self::Float => "float",
            Self::Double => "double",
            Self::Bytes => "bytes",
            Self::String => "string",
            Self::Array(_) => "array",
            Self::Map(_) => "map",
            Self::Union(_) => "union",
            Self::Record(name, _) | Self::Enum { name, .. } | Self::Fixed(name, _) => &name.full,
        }
    }
}

impl<T> Listed<T> {
    fn new(what: &str, items: Vec<(String, T)>) -> Result<Self, String> {
        let mut positions = BTreeMap::new();
        for (position, (name, _)) in items.iter().enumerate() {
            if positions.insert(name.clone(), position).is_some() {
                return Err(format!("Duplicate {what}: {name}"));
            }
        }
        Ok(Self { items, positions })
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(name).copied()
    }

    fn get(&self, name: &str) -> Option<&T> {
        self.position(name).map(|position| &self.items[position].1)
    }
}
