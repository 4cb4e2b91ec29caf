//! Reads the JSON encoding of Avro's specification as the text goes by, with no tree in between.
//!
//! As in the service, a message must have every field, even one with a default, and its other keys are ignored.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{Field, Listed, Output, Type, TypeId, Value};
use crate::broker::schemas::mismatch::JsonReader;

pub struct Reader<'a, O> {
    types: &'a [Type],
    of: &'a Type,
    output: PhantomData<O>,
}

impl<O> Clone for Reader<'_, O> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<O> Copy for Reader<'_, O> {}

impl<'a, O: Output> Reader<'a, O> {
    pub(super) fn new(types: &'a [Type], of: TypeId) -> Self {
        Self { types, of: &types[of], output: PhantomData }
    }

    fn inner(self, of: TypeId) -> Self {
        Self::new(self.types, of)
    }

    /// The names of the JSON types are the service's.
    fn wrong_type<E: Error>(self, found: &str) -> E {
        let expected = match self.of {
            Type::Null => "null",
            Type::Boolean => "boolean",
            Type::Int | Type::Long => "number_integer",
            Type::Float | Type::Double => "number_float",
            Type::Bytes | Type::String | Type::Enum { .. } | Type::Fixed(..) => "string",
            Type::Array(_) => "array",
            Type::Map(_) | Type::Record(..) | Type::Union(_) => "object",
        };
        E::custom(format_args!("JSON object with type {found} does not match schema which expected {expected}"))
    }

    fn whole_number<E: Error>(self, number: i128) -> Result<O, E> {
        let out_of_range = |_| E::custom(format_args!("Value out of range for type {}: {number}", self.of.label()));
        match self.of {
            Type::Int => number.try_into().map(|int| O::leaf(|| Value::Int(int))).map_err(out_of_range),
            Type::Long => number.try_into().map(|long| O::leaf(|| Value::Long(long))).map_err(out_of_range),
            _ => self.fraction(number as f64, "number"),
        }
    }

    fn fraction<E: Error>(self, number: f64, found: &str) -> Result<O, E> {
        match self.of {
            // Such a message is valid, but an export must not write zero or infinity in place of its number.
            Type::Float if O::KEEPS_VALUES && is_beyond_f32(number) => {
                Err(E::custom(format_args!("Value out of range for type float: {number:e}")))
            }
            Type::Float => Ok(O::leaf(|| Value::Float(number as f32))),
            Type::Double => Ok(O::leaf(|| Value::Double(number))),
            _ => Err(self.wrong_type(found)),
        }
    }

    fn record<'de, A: MapAccess<'de>>(self, fields: &Listed<Field>, mut object: A) -> Result<O, A::Error> {
        let mut values: Vec<Option<O>> = fields.items.iter().map(|_| None).collect();
        let mut next = 0;
        // Most writers keep the schema's order, which spares the look-up.
        let position = |key: &str, next| match fields.items.get(next) {
            Some((name, _)) if name == key => Some(next),
            _ => fields.position(key),
        };
        while let Some(found) = object.next_key_seed(Key(|key: &str| position(key, next)))? {
            let Some(index) = found else {
                object.next_value::<IgnoredAny>()?;
                continue;
            };
            values[index] = Some(object.next_value_seed(self.inner(fields.items[index].1.of))?);
            next = index + 1;
        }
        let members = fields.items.iter().zip(values).map(|((name, _), value)| {
            let missing = || Error::custom(format_args!("Field was not found in JSON object: {name}"));
            Ok((O::key(name), value.ok_or_else(missing)?))
        });
        members.collect::<Result<_, _>>().map(O::record)
    }

    fn union<'de, A: MapAccess<'de>>(self, branches: &Listed<TypeId>, mut object: A) -> Result<O, A::Error> {
        let malformed = || {
            let labels: Vec<_> = branches.items.iter().map(|(label, _)| label.as_str()).collect();
            Error::custom(format_args!(
                "A union's value must be an object with one of these keys: {}",
                labels.join(", ")
            ))
        };
        let index = object.next_key_seed(Key(|key: &str| branches.position(key)))?.flatten().ok_or_else(malformed)?;
        let value = object.next_value_seed(self.inner(branches.items[index].1))?;
        match object.next_key::<IgnoredAny>()? {
            None => Ok(O::union(index, value)),
            Some(_) => Err(malformed()),
        }
    }
}

impl<O: Output> JsonReader for Reader<'_, O> {
    type Output = O;

    fn read<'de, D: Deserializer<'de>>(self, input: D) -> Result<O, D::Error> {
        input.deserialize_any(self)
    }
}

impl<'de, O: Output> DeserializeSeed<'de> for Reader<'_, O> {
    type Value = O;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<O, D::Error> {
        self.read(input)
    }
}

impl<'de, O: Output> Visitor<'de> for Reader<'_, O> {
    type Value = O;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.of.label())
    }

    fn visit_unit<E: Error>(self) -> Result<O, E> {
        let null = O::leaf(|| Value::Null);
        match self.of {
            Type::Null => Ok(null),
            Type::Union(branches) if let Some(index) = branches.position("null") => Ok(O::union(index, null)),
            _ => Err(self.wrong_type("null")),
        }
    }

    fn visit_bool<E: Error>(self, flag: bool) -> Result<O, E> {
        match self.of {
            Type::Boolean => Ok(O::leaf(|| Value::Boolean(flag))),
            _ => Err(self.wrong_type("boolean")),
        }
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<O, E> {
        self.whole_number(number.into())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<O, E> {
        self.whole_number(number.into())
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<O, E> {
        self.fraction(number, "number")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<O, E> {
        let bytes = || text.chars().map(|character| character as u8).collect();
        match self.of {
            Type::String => Ok(O::leaf(|| Value::String(text.to_owned()))),
            Type::Enum { symbols, .. } => match symbols.position(text) {
                Some(index) => Ok(O::leaf(|| Value::Enum(index, text.to_owned()))),
                None => Err(E::custom(format_args!("Invalid enum symbol: {text}"))),
            },
            Type::Bytes | Type::Fixed(..) if text.chars().any(|character| character > '\u{ff}') => {
                Err(E::custom("Bytes are written as characters from U+0000 to U+00FF"))
            }
            Type::Bytes => Ok(O::leaf(|| Value::Bytes(bytes()))),
            Type::Fixed(_, size) if text.chars().count() == *size => Ok(O::leaf(|| Value::Fixed(bytes()))),
            Type::Fixed(_, size) => Err(E::custom(format_args!("The value must have exactly {size} bytes"))),
            // JSON has no numbers for these, so Avro's Java library writes them as strings.
            _ if let ("NaN" | "Infinity" | "-Infinity", Ok(number)) = (text, text.parse()) => {
                self.fraction(number, "string")
            }
            _ => Err(self.wrong_type("string")),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<O, A::Error> {
        let Type::Array(item) = self.of else { return Err(self.wrong_type("array")) };
        let items = std::iter::from_fn(|| array.next_element_seed(self.inner(*item)).transpose());
        items.collect::<Result<_, _>>().map(O::array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<O, A::Error> {
        match self.of {
            Type::Record(_, fields) => self.record(fields, object),
            Type::Union(branches) => self.union(branches, object),
            Type::Map(of) => {
                let entries = std::iter::from_fn(|| object.next_entry_seed(Key(O::key), self.inner(*of)).transpose());
                entries.collect::<Result<_, _>>().map(O::map)
            }
            _ => Err(self.wrong_type("object")),
        }
    }
}

fn is_beyond_f32(number: f64) -> bool {
    let narrowed = number as f32;
    number.is_finite() && number != 0.0 && (narrowed.is_infinite() || narrowed == 0.0)
}

/// Hands an object's key to a function without copying it.
struct Key<F>(F);

impl<'de, T, F: FnOnce(&str) -> T> DeserializeSeed<'de> for Key<F> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<T, D::Error> {
        input.deserialize_str(self)
    }
}

impl<T, F: FnOnce(&str) -> T> Visitor<'_> for Key<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<T, E> {
        Ok(self.0(key))
    }
}
