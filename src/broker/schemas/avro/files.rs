//! Hands messages to apache-avro, which writes the exports' container files.

use apache_avro::Schema;
use apache_avro::reader::datum::GenericDatumReader;
use apache_avro::types::Value;
use prost::encoding::encode_varint;
use serde_json::Value as Json;

use super::Types;
use crate::broker::schemas::mismatch::Mismatch;
use crate::model::pb::Encoding;

impl Types {
    /// A message and its schema as apache-avro has them. It reads the value itself, to give it its logical types.
    pub fn for_file(&self, data: &[u8], encoding: Encoding) -> Result<(Value, &Schema), Mismatch> {
        let parse = || {
            let mut source = self.source.clone();
            drop_reader_hints(&mut source);
            Schema::parse(source).map_err(|error| error.to_string())
        };
        let schema = self.for_files.get_or_init(parse).as_ref().map_err(Mismatch::new)?;
        let mut binary = Vec::with_capacity(data.len());
        encode(&self.read(data, encoding)?, &mut binary);
        let value = GenericDatumReader::builder(schema).build().and_then(|reader| reader.read_value(&mut &*binary));
        Ok((value.map_err(Mismatch::new)?, schema))
    }
}

/// Aliases and compound defaults mean nothing in a writer's schema, and they are what apache-avro expands.
fn drop_reader_hints(source: &mut Json) {
    match source {
        Json::Array(items) => items.iter_mut().for_each(drop_reader_hints),
        Json::Object(members) => {
            members.retain(|key, value| {
                key != "aliases" && !(key == "default" && (value.is_object() || value.is_array()))
            });
            members.values_mut().for_each(drop_reader_hints);
        }
        _ => {}
    }
}

/// The binary encoding of a value that we have read, which needs no schema.
fn encode(value: &Value, out: &mut Vec<u8>) {
    match value {
        Value::Boolean(flag) => out.push(u8::from(*flag)),
        Value::Int(number) => long((*number).into(), out),
        Value::Long(number) => long(*number, out),
        Value::Float(number) => out.extend(number.to_le_bytes()),
        Value::Double(number) => out.extend(number.to_le_bytes()),
        Value::Bytes(bytes) => counted(bytes, out),
        Value::String(text) => counted(text.as_bytes(), out),
        Value::Fixed(_, bytes) => out.extend(bytes),
        Value::Enum(index, _) => long((*index).into(), out),
        Value::Union(index, inner) => {
            long((*index).into(), out);
            encode(inner, out);
        }
        Value::Array(items) => block(items.iter(), out, encode),
        Value::Map(entries) => block(entries.iter(), out, |(key, value), out| {
            counted(key.as_bytes(), out);
            encode(value, out);
        }),
        Value::Record(fields) => fields.iter().for_each(|(_, value)| encode(value, out)),
        _ => {}
    }
}

fn block<T>(items: impl ExactSizeIterator<Item = T>, out: &mut Vec<u8>, encode_item: impl Fn(T, &mut Vec<u8>)) {
    if items.len() > 0 {
        long(items.len() as i64, out);
    }
    items.for_each(|item| encode_item(item, out));
    long(0, out);
}

fn counted(bytes: &[u8], out: &mut Vec<u8>) {
    long(bytes.len() as i64, out);
    out.extend(bytes);
}

fn long(number: i64, out: &mut Vec<u8>) {
    encode_varint(((number << 1) ^ (number >> 63)).cast_unsigned(), out);
}
