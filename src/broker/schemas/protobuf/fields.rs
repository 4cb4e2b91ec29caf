//! The types and values of Protocol Buffers as the fields of a table's row.

use prost_reflect::{DynamicMessage, FieldDescriptor, Kind, ReflectMessage, Value};

use crate::broker::schemas::mismatch::Mismatch;
use crate::broker::schemas::{FieldType, FieldValue, IntegerType, MAX_DECODED_BYTES};

pub fn field_type(field: &FieldDescriptor) -> FieldType {
    match field.kind() {
        _ if is_in_oneof(field) => FieldType::Choice,
        _ if field.is_list() || field.is_map() => FieldType::Array,
        Kind::Message(_) => FieldType::Record,
        Kind::Bool => FieldType::Boolean,
        Kind::Double | Kind::Float => FieldType::Float,
        Kind::String => FieldType::String,
        Kind::Bytes => FieldType::Bytes,
        Kind::Enum(_) => FieldType::Enum,
        integer => FieldType::Integer(integer_type(&integer)),
    }
}

pub fn message_value(message: &DynamicMessage) -> Result<FieldValue, Mismatch> {
    Converter { bytes_left: MAX_DECODED_BYTES }.message(message)
}

/// An `optional` field of proto3 has a oneof of its own, which does not count.
fn is_in_oneof(field: &FieldDescriptor) -> bool {
    field.containing_oneof().is_some() && !field.field_descriptor_proto().proto3_optional()
}

fn integer_type(kind: &Kind) -> IntegerType {
    match kind {
        Kind::Int32 | Kind::Uint32 | Kind::Fixed32 | Kind::Sfixed32 => IntegerType::Protobuf32,
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => IntegerType::Protobuf64,
        Kind::Uint64 | Kind::Fixed64 => IntegerType::Unsigned64,
        _ => IntegerType::Plain,
    }
}

struct Converter {
    /// An empty message stands for all its fields with their names, so the result can be far larger than the data.
    bytes_left: usize,
}

impl Converter {
    /// An unset field is left out if it can tell that it is unset, and otherwise has its default.
    fn message(&mut self, message: &DynamicMessage) -> Result<FieldValue, Mismatch> {
        let mut members = Vec::new();
        for field in message.descriptor().fields() {
            let value = if is_in_oneof(&field) {
                FieldValue::Choice
            } else if field.supports_presence() && !message.has_field(&field) {
                continue;
            } else {
                self.value(&message.get_field(&field), &field.kind())?
            };
            self.count(size_of::<(String, FieldValue)>() + field.name().len())?;
            members.push((field.name().to_owned(), value));
        }
        Ok(FieldValue::Record(members))
    }

    fn value(&mut self, value: &Value, kind: &Kind) -> Result<FieldValue, Mismatch> {
        let integer = |number: i128| FieldValue::Integer(number, integer_type(kind));
        Ok(match value {
            Value::Bool(flag) => FieldValue::Boolean(*flag),
            Value::I32(number) => integer((*number).into()),
            Value::I64(number) => integer((*number).into()),
            Value::U32(number) => integer((*number).into()),
            Value::U64(number) => integer((*number).into()),
            Value::F32(number) => FieldValue::of_f32(*number),
            Value::F64(number) => FieldValue::Float(*number),
            Value::String(text) => FieldValue::String(text.clone()),
            Value::Bytes(bytes) => FieldValue::Bytes(bytes.to_vec()),
            Value::EnumNumber(number) => {
                let name = kind.as_enum().and_then(|of| of.get_value(*number)).map(|value| value.name().to_owned());
                self.count(name.as_ref().map_or(0, String::len))?;
                FieldValue::Enum((*number).into(), name)
            }
            Value::Message(message) => self.message(message)?,
            Value::List(items) => {
                self.count(items.len() * size_of::<FieldValue>())?;
                FieldValue::Array(items.iter().map(|item| self.value(item, kind)).collect::<Result<_, _>>()?)
            }
            Value::Map(map) => {
                let entry = kind.as_message().expect("a map's entries are messages");
                let (key_kind, value_kind) = (entry.map_entry_key_field().kind(), entry.map_entry_value_field().kind());
                // The map has no order of its own, and the same message must give the same row.
                let mut entries: Vec<_> = map.iter().collect();
                entries.sort_by_key(|&(key, _)| key);
                let entries = entries.into_iter().map(|(key, value)| {
                    let key = self.value(&key.clone().into(), &key_kind)?;
                    Ok(FieldValue::map_entry(key, self.value(value, &value_kind)?))
                });
                FieldValue::Array(entries.collect::<Result<_, Mismatch>>()?)
            }
        })
    }

    fn count(&mut self, bytes: usize) -> Result<(), Mismatch> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or_else(Mismatch::too_large_to_export)?;
        Ok(())
    }
}
