//! A schema's definition, compiled: what checks and decodes messages, whichever kind of schema it is.

use std::sync::Arc;

use super::mismatch::{Mismatch, shortened};
use super::{avro, protobuf};
use crate::model::Compiled;
use crate::model::pb::schema::Type;
use crate::model::pb::{Encoding, Schema};
use crate::model::{Error, Result};

const MAX_DEFINITION_BYTES: usize = 307_200;

/// For a type's full name, which its members repeat: without a limit, a small definition could fill memory.
pub const MAX_NAME_BYTES: usize = 1024;

#[derive(Clone)]
pub enum Definition {
    Avro(Arc<avro::Types>),
    Protobuf(Arc<protobuf::Types>),
}

impl Definition {
    pub fn compile(schema: &Schema) -> Result<Self> {
        static AVRO: Compiled<Result<Definition>> = Compiled::new();
        static PROTOBUF: Compiled<Result<Definition>> = Compiled::new();

        if schema.definition.len() > MAX_DEFINITION_BYTES {
            return Err(Error::invalid("Request contains an invalid argument.")
                .hint(format!("A schema definition may have up to {MAX_DEFINITION_BYTES} bytes.")));
        }
        let text = schema.definition.trim_start_matches('\u{feff}');
        let refusal = |opening: &str, why: String| Error::invalid(format!("{opening} {}.", shortened(&why)));
        match schema.r#type() {
            Type::Unspecified => Err(Error::invalid("The schema's type must be specified.")),
            Type::Avro => AVRO.get(text, || {
                let invalid = |why| refusal("AVRO schema definition is not valid:", why);
                let json = serde_json::from_str(text)
                    .map_err(|error| invalid("Tried to parse invalid JSON".into()).hint(format!("JSON: {error}.")))?;
                avro::Types::compile(&json).map(|types| Self::Avro(types.into())).map_err(invalid)
            }),
            Type::ProtocolBuffer => PROTOBUF.get(text, || {
                let types =
                    protobuf::Types::compile(text).map_err(|why| refusal("Invalid Protocol Buffer schema.", why))?;
                Ok(Self::Protobuf(types.into()))
            }),
        }
    }

    pub fn check(&self, data: &[u8], encoding: Encoding) -> Result<(), Mismatch> {
        match self {
            Self::Avro(types) => types.read(data, encoding),
            Self::Protobuf(types) => types.check(data, encoding),
        }
    }

    /// From the binary encoding to the JSON one.
    pub fn to_json(&self, data: &[u8]) -> Result<Vec<u8>, Mismatch> {
        match self {
            Self::Avro(types) => types.to_json(&types.read(data, Encoding::Binary)?),
            Self::Protobuf(types) => types.to_json(data),
        }
    }

    /// From the JSON encoding to the binary one.
    pub fn to_binary(&self, json: &[u8]) -> Result<Vec<u8>, Mismatch> {
        match self {
            Self::Avro(types) => types.read(json, Encoding::Json).map(|value: avro::Value| value.to_binary()),
            Self::Protobuf(types) => types.to_binary(json),
        }
    }

    /// The reason in the `ErrorInfo` of a message that does not fit.
    pub fn refusal_reason(&self, encoding: Encoding) -> String {
        let kind = match self {
            Self::Avro(_) => "AVRO",
            Self::Protobuf(_) => "PROTO",
        };
        format!("INVALID_{}_{kind}_MESSAGE", encoding.as_str_name())
    }

    /// Says why this may not be the revision after `previous`.
    pub fn check_follows(&self, previous: &Self) -> Result<(), String> {
        match (previous, self) {
            (Self::Avro(old), Self::Avro(new)) => avro::check_compatible(old, new),
            (Self::Protobuf(old), Self::Protobuf(new)) => protobuf::check_compatible(old, new),
            _ => Err("The schema's type cannot change".to_owned()),
        }
    }
}
