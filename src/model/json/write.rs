//! Writes JSON by walking a message's encoded form, from which prost has already left out the default values and in
//! which it has sorted the maps.

use base64::Engine;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::{STANDARD, URL_SAFE};
use prost::Message;
use prost_types::value::Kind as ValueKind;
use prost_types::{Duration, FieldMask, Struct, Timestamp};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::Json;
use super::layout::{Definition, Kind, text};
use crate::model::wire::{self, Payload};

/// Canonical proto JSON.
pub fn to_value<M: Json>(message: &M) -> Value {
    write::<M, _>(&message.encode_to_vec(), Style::CANONICAL, |root| serde_json::to_value(root))
}

/// As gcloud shows a message: canonical, but with bytes in URL-safe base64.
pub fn to_gcloud_value<M: Json>(message: &M) -> Value {
    write::<M, _>(&message.encode_to_vec(), Style { base64: &URL_SAFE, ..Style::CANONICAL }, |root| {
        serde_json::to_value(root)
    })
}

/// As the service answers over REST: indented, with fields in number order and a final newline.
pub fn to_rest_body<M: Json>(encoded: &[u8], enums_as_numbers: bool) -> Vec<u8> {
    let mut body =
        write::<M, _>(encoded, Style { enums_as_numbers, ..Style::CANONICAL }, |root| serde_json::to_vec_pretty(root));
    body.push(b'\n');
    body
}

fn write<M: Json, T>(encoded: &[u8], style: Style, finish: fn(&Item) -> serde_json::Result<T>) -> T {
    let kind = Kind::Message(Definition::named(M::FULL_NAME));
    finish(&Item { kind, payload: Payload::Delimited(encoded), style }).expect("every key is a string")
}

#[derive(Clone, Copy)]
struct Style {
    base64: &'static GeneralPurpose,
    enums_as_numbers: bool,
}

impl Style {
    const CANONICAL: Self = Self { base64: &STANDARD, enums_as_numbers: false };
}

/// One value.
struct Item<'a> {
    kind: Kind,
    payload: Payload<'a>,
    style: Style,
}

/// All the values of a repeated field or a map.
struct Items<'a> {
    kind: Kind,
    values: &'a [(u32, Payload<'a>)],
    style: Style,
}

impl Serialize for Item<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (number, bytes) = parts(self.payload);
        match self.kind {
            Kind::Bool => out.serialize_bool(number != 0),
            Kind::Int32 => out.serialize_i32(number as i32),
            Kind::Int64 => out.collect_str(&number.cast_signed()),
            Kind::String => out.serialize_str(str::from_utf8(bytes).expect("a string field is UTF-8")),
            Kind::Bytes => out.serialize_str(&self.style.base64.encode(bytes)),
            Kind::Enum(definition) => match definition.value_name(number as i32) {
                Some(name) if !self.style.enums_as_numbers => out.serialize_str(name),
                _ => out.serialize_i32(number as i32),
            },
            Kind::Message(definition) => object(definition, bytes, self.style, out),
            Kind::Map => unreachable!("a map is a repeated field"),
            Kind::Duration => out.collect_str(&printable(decode(bytes))),
            Kind::Timestamp => out.collect_str(&decode::<Timestamp>(bytes)),
            Kind::FieldMask => out.serialize_str(&camel_case(&decode::<FieldMask>(bytes).paths.join(","))),
            Kind::Struct => free_form(Some(ValueKind::StructValue(decode::<Struct>(bytes)))).serialize(out),
        }
    }
}

impl Serialize for Items<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let payloads = self.values.iter().map(|&(_, payload)| payload);
        match self.kind {
            Kind::Map => out.collect_map(payloads.map(parts).map(|(_, entry)| (text(entry, 1), text(entry, 2)))),
            kind => out.collect_seq(payloads.map(|payload| Item { kind, payload, style: self.style })),
        }
    }
}

fn object<S: Serializer>(definition: &Definition, bytes: &[u8], style: Style, out: S) -> Result<S::Ok, S::Error> {
    // prost puts a oneof where its lowest number belongs, whichever member is set.
    let mut present: Vec<_> = wire::fields(bytes).collect();
    present.sort_by_key(|&(number, _)| number);
    let mut object = out.serialize_map(None)?;
    for values in present.chunk_by(|one, next| one.0 == next.0) {
        let (number, payload) = values[0];
        let field = definition.field(number);
        if field.repeated {
            object.serialize_entry(&field.json_name, &Items { kind: field.kind, values, style })?;
        } else {
            object.serialize_entry(&field.json_name, &Item { kind: field.kind, payload, style })?;
        }
    }
    object.end()
}

/// A payload as a number and as bytes; its kind tells which of the two it is.
fn parts(payload: Payload<'_>) -> (u64, &[u8]) {
    match payload {
        Payload::Varint(number) => (number, &[]),
        Payload::Delimited(bytes) => (0, bytes),
        _ => unreachable!("the API has no fixed-width fields or groups"),
    }
}

fn decode<M: Message + Default>(bytes: &[u8]) -> M {
    M::decode(bytes).expect("these bytes were just encoded from a message that decodes")
}

/// prost's `Display` overflows on the most negative durations, which a gRPC client can send.
fn printable(duration: Duration) -> Duration {
    Duration { seconds: duration.seconds.max(i64::MIN / 2), ..duration }
}

pub fn camel_case(snake_case: &str) -> String {
    let mut words = snake_case.split('_');
    let mut camel = words.next().unwrap_or_default().to_owned();
    for mut letters in words.map(str::chars) {
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.push_str(letters.as_str());
    }
    camel
}

/// A `google.protobuf.Value`. Whole numbers are written without a fraction, as the service does.
fn free_form(value: Option<ValueKind>) -> Value {
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match value {
        None | Some(ValueKind::NullValue(_)) => Value::Null,
        Some(ValueKind::NumberValue(number)) if number.fract() == 0.0 && number.abs() <= EXACT => {
            (number as i64).into()
        }
        Some(ValueKind::NumberValue(number)) => number.into(),
        Some(ValueKind::StringValue(text)) => text.into(),
        Some(ValueKind::BoolValue(flag)) => flag.into(),
        Some(ValueKind::ListValue(list)) => list.values.into_iter().map(|item| free_form(item.kind)).collect(),
        Some(ValueKind::StructValue(object)) => {
            object.fields.into_iter().map(|(key, member)| (key, free_form(member.kind))).collect()
        }
    }
}
