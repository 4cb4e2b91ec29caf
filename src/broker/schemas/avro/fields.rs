//! Avro's types and values as the fields of a table's row, where logical types count.

use super::{Listed, Logical, Type, TypeId, Types, Value};
use crate::broker::schemas::{FieldType, FieldValue, IntegerType};

impl Types {
    /// Empty unless the definition is a record.
    pub fn field_types(&self) -> Vec<(String, FieldType)> {
        let Type::Record(_, fields) = &self.all[self.root] else { return Vec::new() };
        fields.items.iter().map(|(name, field)| (name.clone(), self.field_type(field.of))).collect()
    }

    /// Takes a value that was read by this definition.
    pub fn message_value(&self, value: Value) -> FieldValue {
        self.field_value(self.root, value)
    }

    fn field_type(&self, of: TypeId) -> FieldType {
        match (&self.all[of], self.logical.get(&of)) {
            (_, Some(Logical::Date)) => FieldType::Date,
            (_, Some(Logical::Time { .. })) => FieldType::Time,
            (_, Some(Logical::Timestamp { .. })) => FieldType::Timestamp,
            (_, Some(Logical::Decimal { .. })) => FieldType::Decimal,
            (_, Some(Logical::Duration)) => FieldType::Duration,
            (Type::Null, _) => FieldType::Null,
            (Type::Boolean, _) => FieldType::Boolean,
            (Type::Int | Type::Long, _) => FieldType::Integer(IntegerType::Plain),
            (Type::Float | Type::Double, _) => FieldType::Float,
            (Type::String, _) => FieldType::String,
            (Type::Bytes | Type::Fixed(..), _) => FieldType::Bytes,
            (Type::Enum { .. }, _) => FieldType::Enum,
            (Type::Array(_) | Type::Map(_), _) => FieldType::Array,
            (Type::Record(..), _) => FieldType::Record,
            (Type::Union(branches), _) if is_choice(branches) => FieldType::Choice,
            (Type::Union(branches), _) => {
                let present = branches.items.iter().find(|(label, _)| label != "null");
                present.map_or(FieldType::Null, |(_, branch)| self.field_type(*branch))
            }
        }
    }

    fn field_value(&self, of: TypeId, value: Value) -> FieldValue {
        let logical = self.logical.get(&of).copied();
        match (value, &self.all[of]) {
            (Value::Null, _) => FieldValue::Null,
            (Value::Boolean(flag), _) => FieldValue::Boolean(flag),
            (Value::Int(number), _) => integer(number.into(), logical),
            (Value::Long(number), _) => integer(number, logical),
            (Value::Float(number), _) => FieldValue::of_f32(number),
            (Value::Double(number), _) => FieldValue::Float(number),
            (Value::String(text), _) => FieldValue::String(text),
            (Value::Bytes(data) | Value::Fixed(data), _) => bytes(data, logical),
            (Value::Enum(position, symbol), _) => FieldValue::Enum(position as i64, Some(symbol)),
            (Value::Union(..), Type::Union(branches)) if is_choice(branches) => FieldValue::Choice,
            (Value::Union(branch, inner), Type::Union(branches)) => self.field_value(branches.items[branch].1, *inner),
            (Value::Array(items), Type::Array(of)) => {
                FieldValue::Array(items.into_iter().map(|item| self.field_value(*of, item)).collect())
            }
            (Value::Map(entries), Type::Map(of)) => {
                let entry = |(key, value)| FieldValue::map_entry(FieldValue::String(key), self.field_value(*of, value));
                FieldValue::Array(entries.into_iter().map(entry).collect())
            }
            (Value::Record(values), Type::Record(_, fields)) => {
                let typed = values.into_iter().zip(&fields.items);
                let members = typed.map(|((name, value), (_, field))| (name, self.field_value(field.of, value)));
                FieldValue::Record(members.collect())
            }
            _ => unreachable!("a value has the type that it was read by"),
        }
    }
}

fn is_choice(branches: &Listed<TypeId>) -> bool {
    branches.items.len() > 1 + usize::from(branches.position("null").is_some())
}

fn integer(number: i64, logical: Option<Logical>) -> FieldValue {
    // A count that saturates is beyond the range of every column.
    match logical {
        Some(Logical::Date) => FieldValue::Date { days: number },
        Some(Logical::Time { unit_micros }) => FieldValue::Time { micros: number.saturating_mul(unit_micros) },
        Some(Logical::Timestamp { unit_micros }) => {
            FieldValue::Timestamp { micros: number.saturating_mul(unit_micros) }
        }
        _ => FieldValue::Integer(number.into(), IntegerType::Plain),
    }
}

fn bytes(data: Vec<u8>, logical: Option<Logical>) -> FieldValue {
    match (logical, data.as_chunks().0) {
        (Some(Logical::Decimal { scale }), _) => FieldValue::Decimal { unscaled: data, scale },
        (Some(Logical::Duration), &[months, days, millis]) => {
            let [months, days, millis] = [months, days, millis].map(u32::from_le_bytes);
            FieldValue::Duration { months, days, millis }
        }
        _ => FieldValue::Bytes(data),
    }
}
