//! Publishing, in two steps: [`prepare`] needs no lock, and [`append`] touches no subscription.

use prost::Message;

use super::schemas::TopicSchema;
use super::settings::{too_large, too_small};
use super::transforms::Pipeline;
use super::{Broker, cleanup, topics};
use crate::model::{Code, Error, MessageId, Result, Time, pb, short_id};
use crate::store::topics::Topic;
use crate::store::{self, OPEN, Span, Tx, followers, log};

pub const MAX_MESSAGES: usize = 1000;
pub const MAX_REQUEST_BYTES: usize = 10_000_000;
const MAX_ATTRIBUTES: usize = 100;
const MAX_ATTRIBUTE_KEY_BYTES: usize = 256;
const MAX_ATTRIBUTE_VALUE_BYTES: usize = 1024;
const MAX_ORDERING_KEY_BYTES: usize = 1024;
const SEE_QUOTAS: &str = "Refer to https://cloud.google.com/pubsub/quotas for more information.";

/// What a topic does to a message before it is stored.
pub struct Intake {
    transforms: Option<Pipeline>,
    schema: Option<TopicSchema>,
}

/// A request that has passed every check.
#[derive(Debug)]
pub struct Prepared {
    topic: String,
    messages: Vec<pb::PubsubMessage>,
    /// The places in the request of the messages that a transform dropped.
    dropped: Vec<usize>,
}

/// Where a publish went in the log.
#[derive(Debug)]
pub struct Published {
    topic: u64,
    seqs: Span,
    dropped: Vec<usize>,
}

impl From<Published> for pb::PublishResponse {
    fn from(Published { topic, seqs, dropped }: Published) -> Self {
        let mut message_ids: Vec<_> = seqs.map(|seq| MessageId::new(topic, seq).into()).collect();
        for place in dropped {
            message_ids.insert(place, MessageId::for_dropped().into());
        }
        Self { message_ids }
    }
}

/// What became of a request that was offered to its topic.
pub enum Offered {
    Taken(pb::PublishResponse),
    /// The topic has a schema or transforms, which must run outside the lock.
    Returned(pb::PublishRequest),
}

impl Broker {
    pub fn publish(&self, request: pb::PublishRequest) -> Result<pb::PublishResponse> {
        match self.write(|tx| offer(tx, request))? {
            Offered::Taken(response) => Ok(response),
            Offered::Returned(request) => self.prepare_and_append(request),
        }
    }

    pub fn prepare_and_append(&self, request: pb::PublishRequest) -> Result<pb::PublishResponse> {
        let prepared = prepare(&self.read(|tx| intake(tx, &request.topic))?, request)?;
        Ok(self.write(|tx| append(tx, &prepared))?.into())
    }
}

/// Most topics have nothing to prepare, and so take the messages in the transaction that finds that out.
pub fn offer(tx: &mut Tx, request: pb::PublishRequest) -> Result<Offered> {
    let topic = topics::require(tx, &request.topic)?;
    if topic.settings.schema_settings.is_some() || !topic.settings.message_transforms.is_empty() {
        return Ok(Offered::Returned(request));
    }
    let prepared = prepare(&Intake { transforms: None, schema: None }, request)?;
    Ok(Offered::Taken(append_to(tx, &topic, &prepared)?.into()))
}

pub fn intake(tx: &Tx, topic: &str) -> Result<Intake> {
    let topic = topics::require(tx, topic)?.settings;
    let schema = topic.schema_settings.map(|settings| TopicSchema::for_publishing(tx, &settings)).transpose()?;
    Ok(Intake { transforms: Pipeline::of(&topic.message_transforms), schema })
}

pub fn prepare(intake: &Intake, request: pb::PublishRequest) -> Result<Prepared> {
    check_limits(&request)?;
    let mut prepared = Prepared { topic: request.topic, messages: request.messages, dropped: Vec::new() };
    if let Some(transforms) = &intake.transforms {
        prepared.transform(transforms)?;
    }
    if let Some(schema) = &intake.schema {
        prepared.messages.iter_mut().try_for_each(|message| schema.admit(message))?;
    }
    Ok(prepared)
}

impl Prepared {
    fn transform(&mut self, transforms: &Pipeline) -> Result<()> {
        // Whatever a publisher put in these two, a function must not take it for the service's.
        let unstamped = |message| pb::PubsubMessage { message_id: String::new(), publish_time: None, ..message };
        let results = transforms.apply_to_all(self.messages.drain(..).map(unstamped).collect())?;
        self.dropped = (0..results.len()).filter(|&place| results[place].is_none()).collect();
        self.messages.extend(results.into_iter().flatten());
        Ok(())
    }
}

pub fn append(tx: &mut Tx, prepared: &Prepared) -> Result<Published> {
    append_to(tx, &topics::require(tx, &prepared.topic)?, prepared)
}

fn append_to(tx: &Tx, topic: &Topic, prepared: &Prepared) -> Result<Published> {
    let seqs = append_at(tx, topic, tx.now(), &prepared.messages)?;
    let is_kept = topic.window_start.is_some()
        || store::topics::has_holder_below(tx, topic.id, OPEN)?
        || followers::lowest_floor(tx, topic.id)?.is_some();
    if !is_kept {
        let id = short_id(&prepared.topic);
        tx.warn(format!("Topic {id} has no subscription, snapshot or retention, so nobody will ever receive this."));
        tx.note_release(topic.id);
    }
    Ok(Published { topic: topic.id, seqs, dropped: prepared.dropped.clone() })
}

/// Appends messages that have been published before, whatever their ordering keys.
pub(super) fn append_letters(tx: &Tx, topic: &Topic, time: Time, letters: &[pb::PubsubMessage]) -> Result<()> {
    let mut by_key = letters.chunk_by(|a, b| a.ordering_key == b.ordering_key);
    by_key.try_for_each(|same_key| append_at(tx, topic, time, same_key).map(drop))
}

fn append_at(tx: &Tx, topic: &Topic, time: Time, messages: &[pb::PubsubMessage]) -> Result<Span> {
    let seqs = log::append(tx, topic, time, messages)?;
    if seqs.end >= OPEN {
        return Err(Error::new(Code::ResourceExhausted, "The topic has run out of message IDs."));
    }
    cleanup::schedule(tx, topic)?;
    Ok(seqs)
}

/// The limits that hold on any topic.
pub fn check_limits(request: &pb::PublishRequest) -> Result<()> {
    let count = request.messages.len();
    let Some(first) = request.messages.first() else { return Err(too_small("message_count", count, 1)) };
    if count > MAX_MESSAGES {
        return Err(too_large("message_count", count, MAX_MESSAGES));
    }
    let bytes = request.encoded_len();
    if bytes > MAX_REQUEST_BYTES {
        return Err(too_large("request_size", bytes, MAX_REQUEST_BYTES));
    }
    request.messages.iter().try_for_each(check_message)?;
    if request.messages.iter().any(|message| message.ordering_key != first.ordering_key) {
        return Err(Error::precondition(
            "In a single publish request, all messages must have no ordering key or they must all have the same \
             ordering key. [code=539b]",
        ));
    }
    Ok(())
}

/// The limits on one message.
pub fn check_message(message: &pb::PubsubMessage) -> Result<()> {
    let (count, key_bytes) = (message.attributes.len(), message.ordering_key.len());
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
    message.attributes.iter().try_for_each(|(key, value)| check_attribute(key, value))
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
