//! Turns messages into JSON for people, and people's JSON into a topic's encoding.

use std::collections::BTreeMap;

use bytes::Bytes;

use super::topic::{NAME_ATTRIBUTE, TopicSchema};
use crate::broker::{subscriptions, topics};
use crate::model::pb::PubsubMessage;
use crate::model::{Error, Result, count_of, pb, short_id};
use crate::store::{self, Tx};

/// The most JSON that one call makes. A schema's names can make it far larger than the messages.
const MAX_JSON_BYTES: usize = 64 << 20;

/// The schemas that some messages may follow. Using it needs no transaction.
pub struct Decoder {
    of_topic: Option<TopicSchema>,
    /// Those that the messages name. A dead letter names the schema of the topic that it came from.
    named: BTreeMap<String, Option<TopicSchema>>,
}

impl Decoder {
    /// The number of a subscription's topic.
    pub fn topic_of(tx: &Tx, subscription: &str) -> Result<u64> {
        Ok(subscriptions::require(tx, subscription)?.topic.id)
    }

    pub fn of<'a>(tx: &Tx, topic: u64, messages: impl Iterator<Item = &'a PubsubMessage>) -> Result<Self> {
        let settings = store::topics::by_id(tx, topic)?.and_then(|topic| topic.settings.schema_settings);
        let of_topic = settings.map(|settings| TopicSchema::if_present(tx, &settings)).transpose()?.flatten();
        let mut named = BTreeMap::new();
        for name in messages.filter_map(|message| message.attributes.get(NAME_ATTRIBUTE)) {
            if !named.contains_key(name) {
                let settings = pb::SchemaSettings { schema: name.clone(), ..Default::default() };
                named.insert(name.clone(), TopicSchema::if_present(tx, &settings)?);
            }
        }
        Ok(Self { of_topic, named })
    }

    /// Replaces each message's data with JSON on one line. Returns a warning if some had to stay as they are.
    pub fn decode(&self, messages: &mut [&mut PubsubMessage]) -> Option<String> {
        let (mut room, mut failures, mut first_cause) = (MAX_JSON_BYTES, 0_usize, None);
        // Of a message that nothing holds any more, there is only the ID.
        for message in messages.iter_mut().filter(|message| !message.data.is_empty() || !message.attributes.is_empty())
        {
            match self.to_json(message, room) {
                Ok(json) => {
                    room = room.saturating_sub(json.len());
                    message.data = json.into();
                }
                Err(error) => {
                    failures += 1;
                    first_cause.get_or_insert(error.message);
                }
            }
        }
        first_cause.map(|cause| format!("Could not decode {}. {cause}", count_of(failures, "message")))
    }

    fn to_json(&self, message: &PubsubMessage, room: usize) -> Result<Vec<u8>> {
        let named = message.attributes.get(NAME_ATTRIBUTE).and_then(|name| self.named.get(name)?.as_ref());
        let followed = self.of_topic.iter().chain(named).find(|schema| schema.has_revision_of(message));
        let schema = followed.or(self.of_topic.as_ref());
        let schema = schema.ok_or_else(|| Error::precondition("The topic has no schema, or it has been deleted."))?;
        if room == 0 {
            return Err(Error::invalid("The JSON would be too large."));
        }
        schema.to_json(message)
    }
}

/// A topic's schema, for what is about to be published. Using it needs no transaction.
pub struct Encoder(TopicSchema);

impl Encoder {
    pub fn of(tx: &Tx, topic: &str) -> Result<Self> {
        let settings = topics::require(tx, topic)?.settings.schema_settings.ok_or_else(|| {
            Error::precondition(format!("The topic {} has no schema to encode messages by.", short_id(topic)))
        })?;
        TopicSchema::for_publishing(tx, &settings).map(Self)
    }

    pub fn encode(&self, json: &[u8]) -> Result<Bytes> {
        self.0.encode(json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json)).map(Bytes::from)
    }
}
