//! Writes a value in either of Avro's encodings.

use serde::{Serialize, Serializer};

use super::{Type, TypeId, Types, Value};
use crate::broker::schemas::mismatch::{Mismatch, write_json};
use crate::model::avro::{put_bytes, put_items, put_long};

impl Value {
    pub fn to_binary(&self) -> Vec<u8> {
        let mut out = Vec::new();
        self.put(&mut out);
        out
    }

    /// Appends it in the binary encoding.
    pub fn put(&self, out: &mut Vec<u8>) {
        match self {
            Self::Null => {}
            Self::Boolean(flag) => out.push(u8::from(*flag)),
            Self::Int(int) => put_long(out, i64::from(*int)),
            Self::Long(long) => put_long(out, *long),
            Self::Float(float) => out.extend(float.to_le_bytes()),
            Self::Double(double) => out.extend(double.to_le_bytes()),
            Self::Bytes(bytes) => put_bytes(out, bytes),
            Self::String(text) => put_bytes(out, text),
            Self::Fixed(bytes) => out.extend(bytes),
            Self::Enum(index, _) => put_long(out, *index as i64),
            Self::Union(index, value) => {
                put_long(out, *index as i64);
                value.put(out);
            }
            Self::Array(items) => put_items(out, items.iter(), |out, item| item.put(out)),
            Self::Map(entries) => put_items(out, entries.iter(), |out, (key, value)| {
                put_bytes(out, key);
                value.put(out);
            }),
            Self::Record(fields) => fields.iter().for_each(|(_, value)| value.put(out)),
        }
    }
}

impl Types {
    /// `value` was read by these types.
    pub fn to_json(&self, value: &Value) -> Result<Vec<u8>, Mismatch> {
        write_json(&Typed { types: &self.all, of: self.root, value })
    }
}

/// A value with its type, which JSON needs to name the branch of a union.
struct Typed<'a> {
    types: &'a [Type],
    of: TypeId,
    value: &'a Value,
}

impl Serialize for Typed<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let inner = |of: TypeId, value| Typed { types: self.types, of, value };
        match (self.value, &self.types[self.of]) {
            (Value::Boolean(flag), _) => out.serialize_bool(*flag),
            (Value::Int(int), _) => out.serialize_i32(*int),
            (Value::Long(long), _) => out.serialize_i64(*long),
            (Value::Float(float), _) if float.is_finite() => out.serialize_f32(*float),
            (Value::Float(float), _) => out.serialize_str(spell_non_finite(f64::from(*float))),
            (Value::Double(double), _) if double.is_finite() => out.serialize_f64(*double),
            (Value::Double(double), _) => out.serialize_str(spell_non_finite(*double)),
            (Value::Bytes(bytes) | Value::Fixed(bytes), _) => {
                out.serialize_str(&String::from_iter(bytes.iter().copied().map(char::from)))
            }
            (Value::String(text) | Value::Enum(_, text), _) => out.serialize_str(text),
            (Value::Union(index, value), Type::Union(branches)) if !matches!(**value, Value::Null) => {
                let (label, of) = &branches.items[*index];
                out.collect_map([(label, inner(*of, &**value))])
            }
            (Value::Array(items), Type::Array(of)) => out.collect_seq(items.iter().map(|item| inner(*of, item))),
            (Value::Map(entries), Type::Map(of)) => {
                out.collect_map(entries.iter().map(|(key, value)| (key, inner(*of, value))))
            }
            (Value::Record(values), Type::Record(_, fields)) => out.collect_map(
                values.iter().zip(&fields.items).map(|((name, value), (_, field))| (name, inner(field.of, value))),
            ),
            _ => out.serialize_unit(),
        }
    }
}

fn spell_non_finite(number: f64) -> &'static str {
    match number {
        f64::INFINITY => "Infinity",
        f64::NEG_INFINITY => "-Infinity",
        _ => "NaN",
    }
}
