//! Reads JSON as the service does: either spelling of a field or mask path, either base64 alphabet, no unknown fields.

use std::fmt::Display;

use prost_reflect::DynamicMessage;
use serde::Deserializer;
use serde_json::Value;
use serde_path_to_error::Track;

use super::write::camel_case;
use super::{Json, descriptor};
use crate::model::{Error, Result};

const MASK_FIELD: &str = "update_mask";

pub fn from_value<M: Json>(mut value: Value) -> Result<M> {
    // The specification allows only camelCase paths, and prost-reflect holds to it.
    for spelling in [MASK_FIELD, "updateMask"] {
        if let Some(Value::String(mask)) = value.get_mut(spelling) {
            *mask = camel_case(mask);
        }
    }
    read(value)
}

pub fn from_slice<M: Json>(json: &[u8]) -> Result<M> {
    if descriptor::<M>().get_field_by_name(MASK_FIELD).is_some() {
        return from_value(parse(json)?);
    }
    let mut input = serde_json::Deserializer::from_slice(json);
    let message = read(&mut input)?;
    input.end().map_err(invalid_payload)?;
    Ok(message)
}

/// Any JSON, with the service's error for what is not.
pub fn parse(json: &[u8]) -> Result<Value> {
    serde_json::from_slice(json).map_err(invalid_payload)
}

fn read<'de, M: Json>(input: impl Deserializer<'de, Error = serde_json::Error>) -> Result<M> {
    let mut track = Track::new();
    match DynamicMessage::deserialize(descriptor::<M>(), serde_path_to_error::Deserializer::new(input, &mut track)) {
        Ok(message) => message.transcode_to().map_err(invalid_payload),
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
