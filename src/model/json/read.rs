//! Reads JSON as the service does: either spelling of a field or mask path, either base64 alphabet, no unknown fields.

use std::fmt::Display;

use prost::Message;
use prost_reflect::DynamicMessage;
use serde::Deserializer;
use serde_json::Value;
use serde_path_to_error::Track;

use super::write::camel_case;
use super::{Json, descriptor};
use crate::model::{Error, Result};

const MASK_FIELD: &str = "update_mask";

pub fn from_value<M: Json>(value: Value) -> Result<M> {
    M::decode(&*encode_value::<M>(value)?).map_err(invalid_payload)
}

/// The protobuf form of the message.
pub fn encode_value<M: Json>(mut value: Value) -> Result<Vec<u8>> {
    // The specification allows only camelCase paths, and prost-reflect holds to it.
    for spelling in [MASK_FIELD, "updateMask"] {
        if let Some(Value::String(mask)) = value.get_mut(spelling) {
            *mask = camel_case(mask);
        }
    }
    read::<M>(value)
}

pub fn encode_slice<M: Json>(json: &[u8]) -> Result<Vec<u8>> {
    if descriptor::<M>().get_field_by_name(MASK_FIELD).is_some() {
        return encode_value::<M>(parse(json)?);
    }
    let mut input = serde_json::Deserializer::from_slice(json);
    let message = read::<M>(&mut input)?;
    input.end().map_err(invalid_payload)?;
    Ok(message)
}

/// Any JSON, with the service's error for what is not.
pub fn parse(json: &[u8]) -> Result<Value> {
    serde_json::from_slice(json).map_err(invalid_payload)
}

fn read<'de, M: Json>(input: impl Deserializer<'de, Error = serde_json::Error>) -> Result<Vec<u8>> {
    let mut track = Track::new();
    match DynamicMessage::deserialize(descriptor::<M>(), serde_path_to_error::Deserializer::new(input, &mut track)) {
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
