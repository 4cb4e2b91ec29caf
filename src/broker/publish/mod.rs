//! Publishing, in two steps: [`prepare`] needs no lock, and [`append`] touches no subscription.

mod limits;

use super::schemas::TopicSchema;
use super::transforms::Pipeline;
use super::{Broker, cleanup, topics};
use crate::model::{Code, Error, MessageId, MessageRef, PublishRef, Result, Time, pb, short_id};
use crate::store::topics::Topic;
use crate::store::{self, OPEN, Packed, Span, Tx, followers, log};
pub use limits::{MAX_MESSAGES, MAX_REQUEST_BYTES, check_limits, check_message};

/// A request up to this size is quicker to pack under the lock than to spend a second transaction on.
pub const SMALL_REQUEST_BYTES: usize = 8 << 10;

/// What a topic does to a message before it is stored.
pub struct Admission {
    transforms: Option<Pipeline>,
    schema: Option<TopicSchema>,
}

/// A request that has passed every check.
#[derive(Debug)]
pub struct Prepared {
    topic: String,
    chunks: Vec<Packed>,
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

impl Published {
    /// One for each message of the request.
    pub fn message_ids(&self) -> Vec<MessageId> {
        let mut ids: Vec<_> = self.seqs.clone().map(|seq| MessageId::new(self.topic, seq)).collect();
        self.dropped.iter().for_each(|&place| ids.insert(place, MessageId::for_dropped()));
        ids
    }
}

impl Broker {
    pub fn publish(&self, request: PublishRef) -> Result<Published> {
        if request.encoded_len <= SMALL_REQUEST_BYTES
            && let Some(published) = self.write(|tx| offer(tx, &request))?
        {
            return Ok(published);
        }
        self.prepare_and_append(request)
    }

    pub fn prepare_and_append(&self, request: PublishRef) -> Result<Published> {
        let prepared = prepare(&self.read(|tx| admission(tx, request.topic))?, request)?;
        self.write(|tx| append(tx, &prepared))
    }
}

/// Publishes in one step, unless the topic has a schema or transforms, which must run outside the lock.
pub fn offer(tx: &mut Tx, request: &PublishRef) -> Result<Option<Published>> {
    let topic = topics::require(tx, request.topic)?;
    if topic.settings.schema_settings.is_some() || !topic.settings.message_transforms.is_empty() {
        return Ok(None);
    }
    check_limits(request)?;
    append_to(tx, &topic, &Packed::of(&request.messages), Vec::new()).map(Some)
}

pub fn admission(tx: &Tx, topic: &str) -> Result<Admission> {
    let topic = topics::require(tx, topic)?.settings;
    let schema = topic.schema_settings.map(|settings| TopicSchema::for_publishing(tx, &settings)).transpose()?;
    Ok(Admission { transforms: Pipeline::of(&topic.message_transforms), schema })
}

pub fn prepare(admission: &Admission, request: PublishRef) -> Result<Prepared> {
    let topic = request.topic.to_owned();
    admission.admit(request, |messages, dropped| Prepared { topic, chunks: Packed::of(messages), dropped })
}

/// Fails where [`prepare`] would.
pub fn check(admission: &Admission, request: PublishRef) -> Result<()> {
    admission.admit(request, |_, _| ())
}

impl Admission {
    /// Gives `accept` the messages as they are to be stored, and the places of those that were dropped.
    fn admit<T>(&self, request: PublishRef, accept: impl FnOnce(&[MessageRef], Vec<usize>) -> T) -> Result<T> {
        check_limits(&request)?;
        let transformed;
        let (mut messages, mut dropped) = (request.messages, Vec::new());
        if let Some(transforms) = &self.transforms {
            transformed = transforms.apply_to_all(messages.iter().map(Into::into).collect())?;
            dropped.extend((0..transformed.len()).filter(|&place| transformed[place].is_none()));
            messages = transformed.iter().flatten().map(Into::into).collect();
        }
        if let Some(schema) = &self.schema {
            messages.iter_mut().try_for_each(|message| schema.admit(message))?;
        }
        Ok(accept(&messages, dropped))
    }
}

pub fn append(tx: &mut Tx, prepared: &Prepared) -> Result<Published> {
    append_to(tx, &topics::require(tx, &prepared.topic)?, &prepared.chunks, prepared.dropped.clone())
}

fn append_to(tx: &Tx, topic: &Topic, chunks: &[Packed], dropped: Vec<usize>) -> Result<Published> {
    let seqs = append_at(tx, topic, tx.now(), chunks)?;
    let is_kept = topic.window_start.is_some()
        || store::topics::has_holder_below(tx, topic.id, OPEN)?
        || followers::lowest_floor(tx, topic.id)?.is_some();
    if !is_kept {
        let id = short_id(&topic.settings.name);
        tx.warn(format!("Topic {id} has no subscription, snapshot or retention, so nobody will ever receive this."));
        tx.note_release(topic.id);
    }
    Ok(Published { topic: topic.id, seqs, dropped })
}

/// Appends messages that have been published before, whatever their ordering keys.
pub(super) fn append_letters(tx: &Tx, topic: &Topic, time: Time, letters: &[pb::PubsubMessage]) -> Result<()> {
    let letters: Vec<_> = letters.iter().map(MessageRef::from).collect();
    append_at(tx, topic, time, &Packed::of(&letters)).map(drop)
}

fn append_at(tx: &Tx, topic: &Topic, time: Time, chunks: &[Packed]) -> Result<Span> {
    let seqs = log::append(tx, topic, time, chunks)?;
    if seqs.end >= OPEN {
        return Err(Error::new(Code::ResourceExhausted, "The topic has run out of message IDs."));
    }
    cleanup::schedule(tx, topic)?;
    Ok(seqs)
}
