//! A request as gRPC or REST delivered it, and the form in which its answer goes back.

use bytes::Bytes;

use super::grpc::frames;
use super::intake::Payload;
use super::rest::Binding;
use crate::model::json::{self, Json, MAX_VALUES};
use crate::model::wire::{self, Payload as Field};
use crate::model::{Error, Result};

/// How many times as long a byte takes to read or write in JSON as in protobuf.
const JSON_COST: usize = 8;
/// How many times quicker it is to count the fields of a protobuf message than to decode it.
const COUNTING_SPEEDUP: usize = 8;

pub enum RawRequest {
    Grpc(Payload),
    Rest(Payload, Binding),
}

#[derive(Debug, Clone, Copy)]
pub enum Format {
    Grpc,
    Rest { enums_as_numbers: bool },
}

impl RawRequest {
    pub fn decode<M: Json>(&self) -> Result<M> {
        json::decode_request(self.encoded(M::FULL_NAME)?)
    }

    /// The request in its protobuf form.
    pub fn encoded(&self, full_name: &str) -> Result<Bytes> {
        match self {
            Self::Grpc(payload) => protobuf_of(payload),
            Self::Rest(payload, binding) => {
                let body = payload.contents()?;
                check_values(body.len(), || json_values(&body))?;
                binding.request(&json::descriptor(full_name), &body).map(Bytes::from)
            }
        }
    }

    /// About how many bytes could be copied in the time that [`Self::decode`] takes. What is gzipped may be any size.
    pub fn cost_of_decoding(&self) -> usize {
        let (Self::Grpc(payload) | Self::Rest(payload, _)) = self;
        payload.plain_bytes().map_or(usize::MAX, |bytes| self.format().cost_of(bytes))
    }

    /// The same for [`Self::encoded`], which has next to nothing to do for plain gRPC.
    pub fn cost_of_encoded(&self) -> usize {
        match self {
            Self::Grpc(payload) if payload.plain_bytes().is_some() => self.cost_of_decoding() / COUNTING_SPEEDUP,
            _ => self.cost_of_decoding(),
        }
    }

    pub fn format(&self) -> Format {
        match self {
            Self::Grpc(_) => Format::Grpc,
            Self::Rest(_, binding) => Format::Rest { enums_as_numbers: binding.wants_enums_as_numbers() },
        }
    }
}

impl Format {
    /// About how many bytes could be copied in the time that it takes to read or write `bytes` in this format.
    pub fn cost_of(self, bytes: usize) -> usize {
        if matches!(self, Self::Grpc) { bytes } else { bytes.saturating_mul(JSON_COST) }
    }

    pub fn encode<M: Json>(self, response: &M) -> Vec<u8> {
        self.write(M::FULL_NAME, response.encoded_len(), &|out| response.encode(out).expect("a vector grows as needed"))
    }

    /// A response whose protobuf form, of about `length` bytes, `fill` appends.
    pub fn write(self, full_name: &str, length: usize, fill: &dyn Fn(&mut Vec<u8>)) -> Vec<u8> {
        match self {
            Self::Grpc => frames::write(length, fill),
            Self::Rest { enums_as_numbers } => {
                let mut encoded = Vec::with_capacity(length);
                fill(&mut encoded);
                json::to_rest_body(full_name, &encoded, enums_as_numbers)
            }
        }
    }
}

pub fn decode_protobuf<M: Json>(payload: &Payload) -> Result<M> {
    json::decode_request(protobuf_of(payload)?)
}

fn protobuf_of(payload: &Payload) -> Result<Bytes> {
    let encoded = payload.contents()?;
    check_values(encoded.len(), || protobuf_values(&encoded)).map(|()| encoded)
}

fn check_values(bytes: usize, count: impl FnOnce() -> usize) -> Result<()> {
    if bytes > MAX_VALUES && count() > MAX_VALUES {
        return Err(Error::invalid(format!("The request has more than {MAX_VALUES} values.")));
    }
    Ok(())
}

/// Counts two levels of fields, which reaches attributes and not data.
fn protobuf_values(message: &[u8]) -> usize {
    let weight = |(_, field)| if let Field::Delimited(inner) = field { 1 + wire::fields(inner).count() } else { 1 };
    wire::fields(message).map(weight).sum()
}

/// Counts the commas outside strings.
fn json_values(json: &[u8]) -> usize {
    let (mut commas, mut in_string, mut bytes) = (0, false, json.iter());
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' => _ = bytes.next(),
            b',' if !in_string => commas += 1,
            _ => {}
        }
    }
    commas
}
