//! What the service refuses to publish, on any topic.

use crate::broker::settings::{too_large, too_small};
use crate::model::{Error, MessageRef, PublishRef, Result};

pub const MAX_MESSAGES: usize = 1000;
pub const MAX_REQUEST_BYTES: usize = 10_000_000;
const MAX_ATTRIBUTES: usize = 100;
const MAX_ATTRIBUTE_KEY_BYTES: usize = 256;
const MAX_ATTRIBUTE_VALUE_BYTES: usize = 1024;
const MAX_ORDERING_KEY_BYTES: usize = 1024;
const SEE_QUOTAS: &str = "Refer to https://cloud.google.com/pubsub/quotas for more information.";

pub fn check_limits(request: &PublishRef) -> Result<()> {
    let count = request.messages.len();
    let Some(first) = request.messages.first() else { return Err(too_small("message_count", count, 1)) };
    if count > MAX_MESSAGES {
        return Err(too_large("message_count", count, MAX_MESSAGES));
    }
    let bytes = request.encoded_len;
    if bytes > MAX_REQUEST_BYTES {
        return Err(too_large("request_size", bytes, MAX_REQUEST_BYTES));
    }
    request.messages.iter().try_for_each(check_message)?;
    if request.messages.iter().any(|message| !message.has_same_key(first)) {
        return Err(Error::precondition(
            "In a single publish request, all messages must have no ordering key or they must all have the same \
             ordering key. [code=539b]",
        ));
    }
    Ok(())
}

pub fn check_message(message: &MessageRef) -> Result<()> {
    let (count, key_bytes) = (message.attributes().len(), message.ordering_key.len());
    if message.data.is_empty() && count == 0 {
        return Err(Error::invalid(
            "One or more messages in the publish request is empty. Each message must contain either non-empty data, \
             or at least one attribute.",
        ));
    }
    if count > MAX_ATTRIBUTES {
        return Err(Error::invalid(format!(
            "There are too many attributes in the request. The request contains {count} attributes, but the maximum \
             allowed is {MAX_ATTRIBUTES}. {SEE_QUOTAS}"
        )));
    }
    if key_bytes > MAX_ORDERING_KEY_BYTES {
        return Err(Error::invalid(format!(
            "An ordering key in the request is too long. The length is {key_bytes} characters, but the maximum \
             allowed is {MAX_ORDERING_KEY_BYTES}. {SEE_QUOTAS}"
        )));
    }
    message.attributes().iter().try_for_each(|(key, value)| check_attribute(key, value))
}

fn check_attribute(key: &str, value: &str) -> Result<()> {
    // Google's own clients send `googclient_…` keys.
    let is_reserved =
        key.get(..4).is_some_and(|prefix| prefix.eq_ignore_ascii_case("goog")) && !key.starts_with("googclient_");
    if key.is_empty() || is_reserved {
        return Err(Error::invalid(format!(
            "The request contains an attribute key that is not valid (key={key}). Attribute keys must be non-empty \
             and must not begin with 'goog' (case-insensitive)."
        )));
    }
    for (part, size, limit) in
        [("key", key.len(), MAX_ATTRIBUTE_KEY_BYTES), ("value", value.len(), MAX_ATTRIBUTE_VALUE_BYTES)]
    {
        if size > limit {
            return Err(Error::invalid(format!(
                "The attribute \"{key}\" in the request has a {part} that is too large. The size is {size} bytes, but \
                 the maximum allowed is {limit}. {SEE_QUOTAS}"
            )));
        }
    }
    Ok(())
}
