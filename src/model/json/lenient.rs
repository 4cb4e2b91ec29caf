//! What Google's REST front end takes beyond strict JSON: single quotes, bare keys, trailing commas and quoted booleans.

use std::cell::Cell;
use std::fmt;

use prost_reflect::{Kind, MessageDescriptor};
use serde::Deserialize;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Number, Value};

/// The most values in one request. A decoded value takes far more memory than an empty one does on the wire, and the
/// fullest legal publish has half as many.
pub const MAX_VALUES: usize = 250_000;
/// Deeper than any request that is accepted.
const MAX_DEPTH: usize = 32;

/// Reads JSON5, which has all of those spellings but the last.
pub fn parse(text: &str) -> Result<Value, json5::Error> {
    json5::from_str(text).map(|Document(value)| value)
}

/// Turns `"true"` and `"false"` into booleans in the fields that hold one.
pub fn unquote_booleans(message: &MessageDescriptor, value: &mut Value) {
    for (key, member) in value.as_object_mut().into_iter().flatten() {
        let Some(field) = message.get_field_by_json_name(key).or_else(|| message.get_field_by_name(key)) else {
            continue;
        };
        let (kind, values): (_, Vec<_>) = match (field.kind(), member) {
            (Kind::Message(entry), Value::Object(map)) if field.is_map() => {
                (entry.map_entry_value_field().kind(), map.values_mut().collect())
            }
            (kind, Value::Array(list)) => (kind, list.iter_mut().collect()),
            (kind, single) => (kind, vec![single]),
        };
        for value in values {
            match (&kind, value.as_str().and_then(|text| text.parse().ok())) {
                (Kind::Bool, Some(flag)) => *value = Value::Bool(flag),
                // The keys of a `Struct` are the caller's own, and not names of fields.
                (Kind::Message(inner), _) if inner.package_name() != "google.protobuf" => {
                    unquote_booleans(inner, value)
                }
                _ => {}
            }
        }
    }
}

struct Document(Value);

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        Bounded { depth: 0, values: &Cell::new(0) }.deserialize(input).map(Self)
    }
}

/// Builds a value as `serde_json` would, with limits that `json5` lacks, and without turning `NaN` into `null`.
#[derive(Clone, Copy)]
struct Bounded<'a> {
    depth: usize,
    values: &'a Cell<usize>,
}

impl<'de> DeserializeSeed<'de> for Bounded<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<Value, D::Error> {
        self.values.update(|count| count + 1);
        if self.values.get() > MAX_VALUES {
            return Err(Error::custom(format_args!("more than {MAX_VALUES} values")));
        }
        if self.depth > MAX_DEPTH {
            return Err(Error::custom(format_args!("nested more than {MAX_DEPTH} deep")));
        }
        input.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> Visitor<'de> for Bounded<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(number.into())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<Value, E> {
        Number::from_f64(number).map(Value::Number).ok_or_else(|| E::custom("number out of range"))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = members.next_key()? {
            object.insert(key, members.next_value_seed(self)?);
        }
        Ok(object.into())
    }
}
