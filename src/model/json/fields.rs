//! Looks into a message's encoded form for what its Rust type cannot tell, such as the fields that prost would drop.

use bytes::Bytes;

use super::Json;
use super::layout::{Definition, Kind};
use crate::model::wire::{self, Payload};
use crate::model::{Error, Result};

/// A field that the API has gained since this version, or never had.
#[derive(Debug, Clone, Copy)]
pub struct UnknownField<'a> {
    pub number: u32,
    /// The full name of the message type that it is in.
    pub message: &'static str,
    /// The name of the topic, subscription, snapshot or schema that it belongs to, or nothing.
    pub resource: &'a str,
}

/// Decodes a request. One with an unknown field is refused, since it would be carried out as something else.
pub fn decode_request<M: Json>(encoded: Bytes) -> Result<M> {
    let request = M::decode(encoded.clone()).map_err(Error::malformed)?;
    refuse_unknown_fields(M::FULL_NAME, &encoded).map(|()| request)
}

fn refuse_unknown_fields(full_name: &str, encoded: &[u8]) -> Result<()> {
    let mut first = None;
    each_unknown_field(full_name, encoded, |field| _ = first.get_or_insert(field));
    first.map_or(Ok(()), |field| Err(Error::unknown_field(field.message, field.number)))
}

/// `encoded` must be known to decode, which also bounds its depth.
pub fn each_unknown_field<'a>(full_name: &str, encoded: &'a [u8], mut visit: impl FnMut(UnknownField<'a>)) {
    walk(Definition::named(full_name), encoded, "", &mut visit);
}

fn walk<'a>(
    of: &'static Definition,
    encoded: &'a [u8],
    mut resource: &'a str,
    visit: &mut dyn FnMut(UnknownField<'a>),
) {
    if resource.is_empty() && of.field(1).is_some_and(|field| field.name == "name") {
        resource = wire::delimited(encoded, 1).find_map(|name| str::from_utf8(name).ok()).unwrap_or_default();
    }
    for (number, payload) in wire::fields(encoded) {
        match (of.field(number).map(|field| field.kind), payload) {
            (None, _) => visit(UnknownField { number, message: &of.full_name, resource }),
            (Some(Kind::Message(inner) | Kind::Map(inner)), Payload::Delimited(bytes)) => {
                walk(inner, bytes, resource, visit);
            }
            _ => {}
        }
        // A group is always an unknown field, so decoding did not check what is inside it.
        if payload == Payload::StartGroup {
            return;
        }
    }
}

/// The string at a dotted path of field names, such as `topic.name`, in a message that prost has encoded.
pub fn string_at<'a>(full_name: &str, mut encoded: &'a [u8], path: &str) -> Option<&'a str> {
    let mut definition = Definition::named(full_name);
    for name in path.split('.') {
        let field = definition.fields().iter().find(|field| field.name == name)?;
        encoded = wire::delimited(encoded, field.number).next()?;
        if let Kind::Message(inner) = field.kind {
            definition = inner;
        }
    }
    str::from_utf8(encoded).ok()
}
