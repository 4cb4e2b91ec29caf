//! Publishing, in two steps: [`Admission::prepare`] needs no lock, and [`append`] touches no subscription.

mod limits;

use bytes::Bytes;

use super::schemas::TopicSchema;
use super::transforms::Pipeline;
use super::{cleanup, topics};
use crate::model::{Code, Error, MessageId, MessageRef, PublishRef, Result, Time, pb, short_id};
use crate::store::topics::Topic;
use crate::store::{self, OPEN, Packed, Span, Tx, followers, log, space};
pub use limits::{MAX_MESSAGES, MAX_REQUEST_BYTES, check_limits, check_message};

/// What a topic does to a message before it is stored. The default is that of a topic with no schema or transform.
#[derive(Default)]
pub struct Admission {
    basis: Basis,
    transforms: Option<Pipeline>,
    schema: Option<TopicSchema>,
}

/// What an admission was made from. Messages are appended only if that is still so.
#[derive(Debug, Clone, Default, PartialEq)]
struct Basis {
    transforms: Vec<pb::MessageTransform>,
    schema: Option<pb::SchemaSettings>,
    revision_ids: Vec<String>,
}

/// Messages for one topic that have passed every check.
#[derive(Debug)]
pub struct Prepared {
    topic: String,
    basis: Basis,
    chunks: Vec<Packed>,
    /// The places among them of the messages that a transform dropped.
    dropped: Vec<usize>,
}

/// Where a publish went in the log.
#[derive(Debug)]
pub struct Published {
    first: MessageId,
    pub seqs: Span,
    dropped: Vec<usize>,
}

impl Published {
    /// One for each message of the request.
    pub fn message_ids(&self) -> Vec<MessageId> {
        let mut ids: Vec<_> = (0..self.seqs.end - self.seqs.start).map(|place| self.first.plus(place)).collect();
        self.dropped.iter().for_each(|&place| ids.insert(place, MessageId::for_dropped()));
        ids
    }
}

impl Basis {
    fn of(tx: &Tx, topic: &pb::Topic) -> Result<Self> {
        let revisions =
            topic.schema_settings.as_ref().map(|settings| store::schemas::undeleted_ids(tx, &settings.schema));
        Ok(Self {
            transforms: topic.message_transforms.clone(),
            schema: topic.schema_settings.clone(),
            revision_ids: revisions.transpose()?.unwrap_or_default(),
        })
    }
}

impl Admission {
    pub fn of(tx: &Tx, topic: &str) -> Result<Self> {
        let topic = topics::require(tx, topic)?.settings;
        let schema = topic.schema_settings.as_ref().map(|settings| TopicSchema::for_publishing(tx, settings));
        let (schema, transforms) = (schema.transpose()?, Pipeline::of(&topic.message_transforms));
        Ok(Self { basis: Basis::of(tx, &topic)?, transforms, schema })
    }

    /// For messages that have been through the topic's transforms before.
    #[must_use]
    pub(super) fn without_transforms(self) -> Self {
        Self { transforms: None, ..self }
    }

    pub fn has_transforms(&self) -> bool {
        self.transforms.is_some()
    }

    pub fn has_schema(&self) -> bool {
        self.schema.is_some()
    }

    /// Checks and packs requests for `topic`. If they are several, the IDs of dropped messages are of no use.
    /// `encoded` is what they borrow from, if anything.
    pub fn prepare(&self, topic: &str, requests: Vec<PublishRef>, encoded: &Bytes) -> Result<Prepared> {
        let mut prepared = self.pack(topic, &[]);
        for request in requests {
            check_limits(&request)?;
            self.admit(request.messages, |messages, dropped| {
                prepared.chunks.append(&mut Packed::of(messages, encoded));
                prepared.dropped = dropped;
            })?;
        }
        Ok(prepared)
    }

    /// Fails where [`Self::prepare`] would.
    pub fn check(&self, request: PublishRef) -> Result<()> {
        check_limits(&request)?;
        self.admit(request.messages, |_, _| ())
    }

    /// For messages that [`Self::admit`] has passed.
    pub(super) fn pack(&self, topic: &str, messages: &[pb::PubsubMessage]) -> Prepared {
        Prepared {
            topic: topic.to_owned(),
            basis: self.basis.clone(),
            chunks: chunks_of(messages),
            dropped: Vec::new(),
        }
    }

    /// Gives `accept` the messages as they are to be stored, and the places of those that were dropped.
    pub(super) fn admit<T>(
        &self,
        messages: Vec<MessageRef>,
        accept: impl FnOnce(&[MessageRef], Vec<usize>) -> T,
    ) -> Result<T> {
        let transformed;
        let (mut messages, mut dropped) = (messages, Vec::new());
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

impl Prepared {
    /// The topic, unless its schema or transforms are no longer those that the messages have passed.
    pub(super) fn current_topic(&self, tx: &Tx) -> Result<Option<Topic>> {
        let topic = topics::require(tx, &self.topic)?;
        Ok((Basis::of(tx, &topic.settings)? == self.basis).then_some(topic))
    }
}

/// `None` if the messages have to be prepared again, under the topic's present admission.
pub fn append(tx: &Tx, prepared: &Prepared) -> Result<Option<Published>> {
    let Some(topic) = prepared.current_topic(tx)? else { return Ok(None) };
    space::require_room(tx, prepared.chunks.iter().map(Packed::bytes).sum())?;
    let published = append_at(tx, &topic, tx.now(), &prepared.chunks)?;
    let is_kept = topic.window_start.is_some()
        || store::topics::has_holder_below(tx, topic.id, OPEN)?
        || followers::lowest_floor(tx, topic.id)?.is_some();
    if !is_kept {
        let id = short_id(&topic.settings.name);
        tx.warn(format!("Topic {id} has no subscription, snapshot or retention, so nobody will ever receive this."));
        tx.note_release(topic.id);
    }
    Ok(Some(Published { dropped: prepared.dropped.clone(), ..published }))
}

/// Dead letters pass no schema or transform, and may use the disk's reserve: nothing can go on until they are sent.
pub(super) fn append_dead_letters(
    tx: &Tx,
    topic: &Topic,
    time: Time,
    letters: &[pb::PubsubMessage],
) -> Result<MessageId> {
    append_at(tx, topic, time, &chunks_of(letters)).map(|published| published.first)
}

fn chunks_of(messages: &[pb::PubsubMessage]) -> Vec<Packed> {
    Packed::of(&Vec::from_iter(messages.iter().map(MessageRef::from)), &Bytes::new())
}

fn append_at(tx: &Tx, topic: &Topic, time: Time, chunks: &[Packed]) -> Result<Published> {
    let seqs = log::append(tx, topic, time, chunks)?;
    if topic.numbering.number_of(seqs.end) >= OPEN {
        return Err(Error::new(Code::ResourceExhausted, "The topic has run out of message IDs."));
    }
    cleanup::schedule(tx, topic)?;
    Ok(Published { first: topic.message_id(seqs.start), seqs, dropped: Vec::new() })
}
