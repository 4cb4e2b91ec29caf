//! Writes JSON by walking a message's encoded form, from which prost has already left out the default values and in
//! which it has sorted the maps.
//!
//! Every scalar type, map and well-known type has its canonical form, except `Any`, which is written as a plain message.
//! The counts in our own messages are numbers, and are written even when they are zero.

use std::iter;

use base64::Engine;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::{STANDARD, URL_SAFE};
use prost::Message;
use prost_types::field_descriptor_proto::Type;
use prost_types::{Duration, FieldMask, Timestamp};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::Json;
use super::layout::{Definition, Field, Kind};
use crate::model::wire::{self, Payload};

/// Canonical proto JSON.
pub fn to_value<M: Json>(message: &M) -> Value {
    value_of(M::FULL_NAME, &message.encode_to_vec(), Style::CANONICAL)
}

/// As gcloud shows a message: canonical, but with bytes in URL-safe base64.
pub fn to_gcloud_value<M: Json>(message: &M) -> Value {
    to_gcloud_part(message, &|_| true)
}

/// The same, with only the fields, at any depth, whose JSON name `shows` accepts.
pub fn to_gcloud_part<M: Json>(message: &M, shows: &dyn Fn(&str) -> bool) -> Value {
    value_of(M::FULL_NAME, &message.encode_to_vec(), Style { base64: &URL_SAFE, shows, ..Style::CANONICAL })
}

/// As the service answers over REST: indented, with fields in number order and a final newline.
pub fn to_rest_body(full_name: &str, encoded: &[u8], enums_as_numbers: bool) -> Vec<u8> {
    let root = Item::root(full_name, encoded, Style { enums_as_numbers, ..Style::CANONICAL });
    let mut body = serde_json::to_vec_pretty(&root).expect("JSON can hold every type of map key");
    body.push(b'\n');
    body
}

fn value_of(full_name: &str, encoded: &[u8], style: Style) -> Value {
    serde_json::to_value(Item::root(full_name, encoded, style)).expect("JSON can hold every type of map key")
}

#[derive(Clone, Copy)]
struct Style<'a> {
    base64: &'static GeneralPurpose,
    enums_as_numbers: bool,
    shows: &'a dyn Fn(&str) -> bool,
}

impl Style<'_> {
    const CANONICAL: Self = Self { base64: &STANDARD, enums_as_numbers: false, shows: &|_| true };
}

/// A value from the wire, before its type is applied.
#[derive(Clone, Copy)]
enum Raw<'a> {
    Bits(u64),
    Bytes(&'a [u8]),
}

impl<'a> Raw<'a> {
    /// What an absent field of any type holds.
    const DEFAULT: Self = Self::Bits(0);

    fn bits(self) -> u64 {
        if let Self::Bits(bits) = self { bits } else { 0 }
    }

    fn bytes(self) -> &'a [u8] {
        if let Self::Bytes(bytes) = self { bytes } else { &[] }
    }

    /// The fields of the message that this is, each with its number.
    fn fields(self) -> impl Iterator<Item = (u32, Self)> {
        let mut rest = self.bytes();
        iter::from_fn(move || {
            let before = rest;
            let (number, payload) = wire::field(&mut rest)?;
            let last = |width: usize| little_endian(&before[before.len() - rest.len() - width..][..width]);
            let raw = match payload {
                Payload::Varint(bits) => Self::Bits(bits),
                Payload::Delimited(bytes) => Self::Bytes(bytes),
                Payload::Fixed32 => Self::Bits(last(4)),
                Payload::Fixed64 => Self::Bits(last(8)),
                Payload::StartGroup | Payload::EndGroup => return None,
            };
            Some((number, raw))
        })
    }

    /// The elements that this adds to a repeated field: itself, or the numbers that are packed in it.
    fn elements(self, kind: Kind) -> impl Iterator<Item = Self> {
        type ReadNumber = fn(&mut &[u8]) -> Option<u64>;
        let read: Option<ReadNumber> = match (self, kind) {
            (Self::Bits(_), _) | (_, Kind::Message(_) | Kind::Scalar(Type::String | Type::Bytes)) => None,
            (_, Kind::Scalar(Type::Float | Type::Fixed32 | Type::Sfixed32)) => {
                Some(|packed| packed.split_off(..4).map(little_endian))
            }
            (_, Kind::Scalar(Type::Double | Type::Fixed64 | Type::Sfixed64)) => {
                Some(|packed| packed.split_off(..8).map(little_endian))
            }
            _ => Some(wire::varint),
        };
        let (mut whole, mut packed) = (Some(self), self.bytes());
        iter::from_fn(move || read.map_or_else(|| whole.take(), |read| read(&mut packed).map(Self::Bits)))
    }
}

fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte))
}

/// One value.
struct Item<'a> {
    kind: Kind,
    raw: Raw<'a>,
    style: Style<'a>,
}

impl<'a> Item<'a> {
    fn root(full_name: &str, encoded: &'a [u8], style: Style<'a>) -> Self {
        Self { kind: Kind::Message(Definition::named(full_name)), raw: Raw::Bytes(encoded), style }
    }
}

/// One field, with all the values that a message has for it.
struct Member<'a> {
    field: &'a Field,
    values: &'a [(u32, Raw<'a>)],
    style: Style<'a>,
}

impl Serialize for Item<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { kind, raw, style } = *self;
        match kind {
            Kind::Scalar(scalar_type) => scalar(scalar_type, raw, style, out),
            Kind::Count => out.serialize_u64(raw.bits()),
            Kind::Enum(definition) if definition.full_name == "google.protobuf.NullValue" => out.serialize_unit(),
            Kind::Enum(definition) => match definition.value_name(raw.bits() as i32) {
                Some(name) if !style.enums_as_numbers => out.serialize_str(name),
                _ => out.serialize_i32(raw.bits() as i32),
            },
            Kind::Message(definition) | Kind::Map(definition) => message(definition, raw, style, out),
        }
    }
}

impl Serialize for Member<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { field: &Field { kind, repeated, .. }, values, style } = *self;
        let mut values = values.iter().map(|&(_, raw)| raw);
        match kind {
            Kind::Map(entry) => {
                out.collect_map(values.map(|raw| (entry_part(entry, 1, raw, style), entry_part(entry, 2, raw, style))))
            }
            _ if repeated => {
                out.collect_seq(values.flat_map(|raw| raw.elements(kind)).map(|raw| Item { kind, raw, style }))
            }
            _ => Item { kind, raw: values.next_back().unwrap_or(Raw::DEFAULT), style }.serialize(out),
        }
    }
}

fn entry_part<'a>(entry: &Definition, number: u32, raw: Raw<'a>, style: Style<'a>) -> Item<'a> {
    let kind = entry.field(number).expect("a map entry has a key and a value").kind;
    Item { kind, raw: raw.fields().find(|found| found.0 == number).map_or(Raw::DEFAULT, |(_, raw)| raw), style }
}

fn scalar<S: Serializer>(scalar_type: Type, raw: Raw, style: Style, out: S) -> Result<S::Ok, S::Error> {
    let bits = raw.bits();
    let zigzag = || (bits >> 1).cast_signed() ^ -(bits & 1).cast_signed();
    match scalar_type {
        Type::Bool => out.serialize_bool(bits != 0),
        Type::Int32 | Type::Sfixed32 => out.serialize_i32(bits as i32),
        Type::Uint32 | Type::Fixed32 => out.serialize_u32(bits as u32),
        Type::Sint32 => out.serialize_i32(zigzag() as i32),
        Type::Int64 | Type::Sfixed64 => out.collect_str(&bits.cast_signed()),
        Type::Uint64 | Type::Fixed64 => out.collect_str(&bits),
        Type::Sint64 => out.collect_str(&zigzag()),
        // Widening through text keeps 0.1 from becoming 0.10000000149011612.
        Type::Float => double(f32::from_bits(bits as u32).to_string().parse().expect("a float prints as one"), out),
        Type::Double => double(f64::from_bits(bits), out),
        Type::String => out.serialize_str(str::from_utf8(raw.bytes()).expect("a string field is UTF-8")),
        Type::Bytes => out.serialize_str(&style.base64.encode(raw.bytes())),
        Type::Enum | Type::Message | Type::Group => unreachable!("these are not scalars, and proto3 has no groups"),
    }
}

/// Whole numbers are written without a fraction, as the service does.
fn double<S: Serializer>(number: f64, out: S) -> Result<S::Ok, S::Error> {
    const EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match number {
        f64::INFINITY => out.serialize_str("Infinity"),
        f64::NEG_INFINITY => out.serialize_str("-Infinity"),
        _ if number.is_nan() => out.serialize_str("NaN"),
        _ if number.fract() == 0.0 && number.abs() <= EXACT => out.serialize_i64(number as i64),
        _ => out.serialize_f64(number),
    }
}

fn message<S: Serializer>(definition: &Definition, raw: Raw, style: Style, out: S) -> Result<S::Ok, S::Error> {
    let well_known = definition.full_name.strip_prefix("google.protobuf.").unwrap_or_default();
    match well_known {
        "Duration" => return out.collect_str(&printable(decode(raw))),
        "Timestamp" => return out.collect_str(&decode::<Timestamp>(raw)),
        "FieldMask" => return out.serialize_str(&camel_case(&decode::<FieldMask>(raw).paths.join(","))),
        _ => {}
    }
    let present = present_fields(definition, raw);
    let field = |number| definition.field(number).expect("the descriptor set has every field");

    // A struct, a value, a list and the wrappers are written as the one field that they hold, which is field 1 by default.
    if well_known == "Struct" || well_known.ends_with("Value") {
        let field = field(present.first().map_or(1, |&(number, _)| number));
        return Member { field, values: &present, style }.serialize(out);
    }
    let mut object = out.serialize_map(None)?;
    for values in present.chunk_by(|one, next| one.0 == next.0) {
        let field = field(values[0].0);
        if (style.shows)(&field.json_name) {
            object.serialize_entry(&field.json_name, &Member { field, values, style })?;
        }
    }
    object.end()
}

fn present_fields<'a>(definition: &Definition, raw: Raw<'a>) -> Vec<(u32, Raw<'a>)> {
    // prost puts a oneof where its lowest number belongs, whichever member is set.
    let zeros = definition.fields().iter().filter(|field| field.is_always_shown);
    // A value on the wire follows its zero, and so replaces it.
    let mut present: Vec<_> = zeros.map(|field| (field.number, Raw::DEFAULT)).chain(raw.fields()).collect();
    present.sort_by_key(|&(number, _)| number);
    present
}

fn decode<M: Message + Default>(raw: Raw) -> M {
    M::decode(raw.bytes()).expect("these bytes were just encoded from a message that decodes")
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

#[cfg(test)]
mod tests;
