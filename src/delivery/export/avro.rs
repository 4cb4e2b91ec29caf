//! Messages as Avro records, and the frame of a container file.
//!
//! Records are encoded apart from their file, so that their size is known before the file takes them.

use serde_json::{Value, json};

use super::metadata;
use crate::delivery::feed::Lease;
use crate::model::avro::{put_bytes, put_items, put_long};
use crate::model::{Cause, DeliveryFailure, pb};

pub type Marker = [u8; 16];

/// The schema of records that hold a message's data as bytes.
pub fn own_schema(with_metadata: bool) -> String {
    let mut fields = if with_metadata { metadata_fields().to_vec() } else { Vec::new() };
    fields.push(json!({"name": "data", "type": "bytes"}));
    let name = if with_metadata { "PubsubMessageWithMetadata" } else { "PubsubMessage" };
    json!({"type": "record", "name": name, "namespace": "com.google.pubsub", "fields": fields}).to_string()
}

/// The schema of records that follow a revision of the topic's. The metadata comes after its own fields.
pub fn topic_schema(revision: &pb::Schema, with_metadata: bool) -> Result<String, DeliveryFailure> {
    let mismatch = |reason| DeliveryFailure::new(Cause::SchemaMismatch, reason);
    let parsed = serde_json::from_str::<Value>(revision.definition.trim_start_matches('\u{feff}')).ok();
    let mut schema = parsed.ok_or_else(|| mismatch("Avro files can follow the topic's schema only if it is Avro."))?;
    if with_metadata {
        if schema["name"].as_str().is_some_and(|name| mentions(&schema["fields"], name)) {
            return Err(mismatch("Metadata cannot be added to the topic's schema, as its record contains itself."));
        }
        let fields = schema.get_mut("fields").and_then(Value::as_array_mut);
        let fields =
            fields.ok_or_else(|| mismatch("Metadata can be added to the topic's schema only if it is a record."))?;
        metadata::check_free(fields.iter().filter_map(|field| field["name"].as_str()))?;
        fields.extend(metadata_fields());
    }
    Ok(schema.to_string())
}

/// Whether a part of a schema refers to a type called `name`, in whichever namespace.
fn mentions(part: &Value, name: &str) -> bool {
    match part {
        Value::String(used) => used.rsplit('.').next() == name.rsplit('.').next(),
        Value::Array(parts) => parts.iter().any(|part| mentions(part, name)),
        Value::Object(_) => ["type", "items", "values", "fields"].iter().any(|key| mentions(&part[key], name)),
        _ => false,
    }
}

fn metadata_fields() -> [Value; 4] {
    let [subscription_name, message_id, publish_time, attributes] = metadata::NAMES;
    [
        json!({"name": subscription_name, "type": "string"}),
        json!({"name": message_id, "type": "string"}),
        json!({"name": publish_time, "type": {"type": "long", "logicalType": "timestamp-micros"}}),
        json!({"name": attributes, "type": {"type": "map", "values": "string"}}),
    ]
}

pub fn put_metadata(out: &mut Vec<u8>, subscription: &str, lease: &Lease) {
    put_bytes(out, subscription);
    put_bytes(out, &lease.message.message_id);
    put_long(out, lease.published_at().micros());
    put_items(out, metadata::attributes(&lease.message).iter(), put_entry);
}

pub fn header(schema: &str, marker: Marker) -> Vec<u8> {
    let mut out = b"Obj\x01".to_vec();
    put_items(&mut out, [("avro.schema", schema), ("avro.codec", "null")].into_iter(), put_entry);
    out.extend(marker);
    out
}

pub fn block(count: usize, records: &[u8], marker: Marker) -> Vec<u8> {
    let mut out = Vec::new();
    put_long(&mut out, count as i64);
    put_bytes(&mut out, records);
    out.extend(marker);
    out
}

fn put_entry<T: AsRef<[u8]>>(out: &mut Vec<u8>, (key, value): (T, T)) {
    put_bytes(out, key);
    put_bytes(out, value);
}
