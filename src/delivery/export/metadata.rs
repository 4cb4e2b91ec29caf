//! What `writeMetadata` adds to a message, under the same names in every kind of export.

use std::borrow::Cow;

use chrono::{DateTime, SecondsFormat, Utc};

use crate::delivery::feed::Lease;
use crate::model::{Attributes, Cause, DeliveryFailure, pb};

pub const NAMES: [&str; 4] = ["subscription_name", "message_id", "publish_time", "attributes"];

const ORDERING_KEY: &str = "ordering_key";

/// Refuses a topic schema with a field that clashes with the metadata. The service counts `messageId` as `message_id`.
pub fn check_free<'a>(mut fields: impl Iterator<Item = &'a str>) -> Result<(), DeliveryFailure> {
    let letters = |name: &str| name.replace('_', "").to_ascii_lowercase();
    let Some(field) = fields.find(|field| NAMES.iter().any(|name| letters(name) == letters(field))) else {
        return Ok(());
    };
    let reason = format_args!("The topic's schema has a field {field}, whose name is needed for the metadata.");
    Err(DeliveryFailure::new(Cause::SchemaMismatch, reason))
}

/// The message's attributes, among which the service puts its ordering key.
pub fn attributes(message: &pb::PubsubMessage) -> Cow<'_, Attributes> {
    let mut attributes = Cow::Borrowed(&message.attributes);
    if !message.ordering_key.is_empty() {
        attributes.to_mut().insert(ORDERING_KEY.to_owned(), message.ordering_key.clone());
    }
    attributes
}

/// The values that go with [`NAMES`], as text.
pub fn texts(subscription: &str, lease: &Lease) -> [String; 4] {
    let attributes = serde_json::to_string(&attributes(&lease.message)).expect("a map of strings is always JSON");
    [subscription.to_owned(), lease.message.message_id.clone(), timestamp(lease.published_at().into()), attributes]
}

/// Always with six decimals, so that times sort as text.
pub fn timestamp(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Micros, true)
}
