//! The requests that carry a thousand items, borrowing their contents from the wire or from the API's own types.
//!
//! Decoding one into owned types would take about as long as carrying it out.

use prost::Message;

use super::json::Json;
use super::wire::{self, Payload};
use super::{Error, Result, pb};

/// The field numbers of `PubsubMessage`.
pub mod message_field {
    pub const DATA: u32 = 1;
    pub const ATTRIBUTE: u32 = 2;
    pub const MESSAGE_ID: u32 = 3;
    pub const PUBLISH_TIME: u32 = 4;
    pub const ORDERING_KEY: u32 = 5;
}

/// What a publisher chooses of a `PubsubMessage`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MessageRef<'a> {
    pub data: &'a [u8],
    pub ordering_key: &'a str,
    /// In order of key, with each key once.
    attributes: Vec<(&'a str, &'a str)>,
}

/// A `PublishRequest`.
#[derive(Debug, Clone, Default)]
pub struct PublishRef<'a> {
    pub topic: &'a str,
    pub messages: Vec<MessageRef<'a>>,
    pub encoded_len: usize,
}

/// An `AcknowledgeRequest`.
#[derive(Debug, Clone, Default)]
pub struct AcknowledgeRef<'a> {
    pub subscription: &'a str,
    pub ack_ids: Vec<&'a str>,
    pub encoded_len: usize,
}

impl<'a> MessageRef<'a> {
    pub fn attributes(&self) -> &[(&'a str, &'a str)] {
        &self.attributes
    }

    pub fn has_same_key(&self, other: &Self) -> bool {
        is_same_key(self.ordering_key, other.ordering_key)
    }

    pub fn has_attribute(&self, key: &str) -> bool {
        self.place_of(key).is_ok()
    }

    pub fn set_attribute(&mut self, key: &'a str, value: &'a str) {
        match self.place_of(key) {
            Ok(place) => self.attributes[place].1 = value,
            Err(place) => self.attributes.insert(place, (key, value)),
        }
    }

    fn place_of(&self, key: &str) -> Result<usize, usize> {
        self.attributes.binary_search_by_key(&key, |(key, _)| key)
    }

    fn parse(encoded: &'a [u8]) -> Result<Self> {
        let mut message = Self::default();
        each_field(encoded, |number, value| {
            match number {
                message_field::DATA => message.data = bytes(value)?,
                message_field::ATTRIBUTE => message.attributes.push(map_entry(bytes(value)?)?),
                message_field::ORDERING_KEY => message.ordering_key = text(value)?,
                // The service ignores a publisher's values for these.
                message_field::MESSAGE_ID | message_field::PUBLISH_TIME => {}
                _ => return Err(Error::unknown_field(pb::PubsubMessage::FULL_NAME, number)),
            }
            Ok(())
        })?;
        if !message.attributes.is_sorted_by(|one, next| one.0 < next.0) {
            // Of two values for one key, the later counts.
            message.attributes.reverse();
            message.attributes.sort_by_key(|(key, _)| *key);
            message.attributes.dedup_by_key(|(key, _)| *key);
        }
        Ok(message)
    }
}

impl<'a> PublishRef<'a> {
    pub fn parse(encoded: &'a [u8]) -> Result<Self> {
        let mut request = Self { encoded_len: encoded.len(), ..Self::default() };
        each_field(encoded, |number, value| {
            match number {
                1 => request.topic = text(value)?,
                2 => request.messages.push(MessageRef::parse(bytes(value)?)?),
                _ => return Err(Error::unknown_field(pb::PublishRequest::FULL_NAME, number)),
            }
            Ok(())
        })?;
        Ok(request)
    }
}

impl<'a> AcknowledgeRef<'a> {
    pub fn parse(encoded: &'a [u8]) -> Result<Self> {
        let mut request = Self { encoded_len: encoded.len(), ..Self::default() };
        each_field(encoded, |number, value| {
            match number {
                1 => request.subscription = text(value)?,
                2 => request.ack_ids.push(text(value)?),
                _ => return Err(Error::unknown_field(pb::AcknowledgeRequest::FULL_NAME, number)),
            }
            Ok(())
        })?;
        Ok(request)
    }
}

impl<'a> From<&'a pb::PubsubMessage> for MessageRef<'a> {
    fn from(message: &'a pb::PubsubMessage) -> Self {
        let attributes = message.attributes.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect();
        Self { data: &message.data, ordering_key: &message.ordering_key, attributes }
    }
}

impl From<&MessageRef<'_>> for pb::PubsubMessage {
    fn from(message: &MessageRef) -> Self {
        Self {
            data: message.data.to_vec().into(),
            attributes: message.attributes.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect(),
            ordering_key: message.ordering_key.to_owned(),
            ..Self::default()
        }
    }
}

impl<'a> From<&'a pb::PublishRequest> for PublishRef<'a> {
    fn from(request: &'a pb::PublishRequest) -> Self {
        let messages = request.messages.iter().map(MessageRef::from).collect();
        Self { topic: &request.topic, messages, encoded_len: request.encoded_len() }
    }
}

impl<'a> From<&'a pb::AcknowledgeRequest> for AcknowledgeRef<'a> {
    fn from(request: &'a pb::AcknowledgeRequest) -> Self {
        let ack_ids = request.ack_ids.iter().map(String::as_str).collect();
        Self { subscription: &request.subscription, ack_ids, encoded_len: request.encoded_len() }
    }
}

fn map_entry(encoded: &[u8]) -> Result<(&str, &str)> {
    let mut entry = ("", "");
    each_field(encoded, |number, value| {
        match number {
            1 => entry.0 = text(value)?,
            2 => entry.1 = text(value)?,
            _ => return Err(Error::unknown_field("google.pubsub.v1.PubsubMessage.AttributesEntry", number)),
        }
        Ok(())
    })?;
    Ok(entry)
}

fn each_field<'a>(mut encoded: &'a [u8], mut visit: impl FnMut(u32, Payload<'a>) -> Result<()>) -> Result<()> {
    while !encoded.is_empty() {
        match wire::field(&mut encoded).ok_or_else(|| Error::malformed("a field is cut short or has a bad tag"))? {
            (_, Payload::StartGroup | Payload::EndGroup) => return Err(Error::malformed("the API has no groups")),
            (number, value) => visit(number, value)?,
        }
    }
    Ok(())
}

fn bytes(value: Payload<'_>) -> Result<&[u8]> {
    if let Payload::Delimited(bytes) = value { Ok(bytes) } else { Err(Error::malformed("a field has the wrong type")) }
}

fn text(value: Payload<'_>) -> Result<&str> {
    str::from_utf8(bytes(value)?).map_err(|_| Error::malformed("a string is not UTF-8"))
}

/// Most ordering keys are empty, and comparing two empty strings byte by byte is oddly slow on some processors.
pub fn is_same_key(one: &str, other: &str) -> bool {
    one.is_empty() && other.is_empty() || one == other
}
