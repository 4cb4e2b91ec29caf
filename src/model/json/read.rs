//! Reads JSON as the service does: either spelling of a field or mask path, either base64 alphabet, no unknown fields.

use std::fmt::Display;

use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use serde_json::Value;
use serde_path_to_error::Track;

use super::write::camel_case;
use super::{Json, descriptor, lenient};
use crate::model::{Error, Result};

const MASK_FIELD: &str = "update_mask";

pub fn from_value<M: Json>(value: Value) -> Result<M> {
    M::decode(&*read_value(descriptor(M::FULL_NAME), value)?).map_err(invalid_payload)
}

/// The protobuf form of a REST request, in which a boolean may be quoted.
pub fn encode_value(of: &MessageDescriptor, mut value: Value) -> Result<Vec<u8>> {
    lenient::unquote_booleans(of, &mut value);
    read_value(of.clone(), value)
}

/// The protobuf form of a REST body. Strict proto JSON is read in one pass, and anything else is parsed again.
pub fn encode_slice(of: &MessageDescriptor, json: &[u8]) -> Result<Vec<u8>> {
    if of.get_field_by_name(MASK_FIELD).is_none() {
        let mut input = serde_json::Deserializer::from_slice(json);
        if let Ok(message) = DynamicMessage::deserialize(of.clone(), &mut input)
            && input.end().is_ok()
        {
            return Ok(message.encode_to_vec());
        }
    }
    encode_value(of, parse(json)?)
}

/// A REST body as a value, with the service's error for what is not even lenient JSON.
pub fn parse(json: &[u8]) -> Result<Value> {
    serde_json::from_slice(json)
        .or_else(|_| lenient::parse(str::from_utf8(json).map_err(invalid_payload)?).map_err(invalid_payload))
}

fn read_value(of: MessageDescriptor, mut value: Value) -> Result<Vec<u8>> {
    // The specification allows only camelCase paths, and prost-reflect holds to it.
    for spelling in [MASK_FIELD, "updateMask"] {
        if let Some(Value::String(mask)) = value.get_mut(spelling) {
            *mask = camel_case(mask);
        }
    }
    let mut track = Track::new();
    match DynamicMessage::deserialize(of, serde_path_to_error::Deserializer::new(value, &mut track)) {
        Ok(message) => Ok(message.encode_to_vec()),
        Err(error) => Err(refusal(&error, &track.path())),
    }
}

fn refusal(error: &serde_json::Error, path: &serde_path_to_error::Path) -> Error {
    let why = error.to_string();
    let unknown_field = why.strip_prefix("unrecognized field name '").and_then(|rest| rest.rsplit_once('\''));
    match unknown_field {
        Some((name, _)) => invalid_payload(format!("Unknown name \"{name}\": Cannot find field.")),
        None if error.is_data() && path.iter().len() > 0 => Error::invalid(format!("Invalid value at '{path}': {why}")),
        None => invalid_payload(why),
    }
}

fn invalid_payload(why: impl Display) -> Error {
    Error::invalid(format!("Invalid JSON payload received. {why}"))
}
