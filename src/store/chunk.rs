//! A chunk of the log: consecutive messages of one publish, which share a time and an ordering key.
//!
//! Its `data` blob has a field per message. Its `attributes` blob has a field per message too, holding key and value
//! fields in turn, or is empty if no message has any.

use std::sync::Arc;

use bytes::Bytes;

use super::message::Contents;
use super::{Span, blob};
use crate::model::{MessageId, MessageRef, Seq, Time};

#[derive(Debug, Clone)]
pub struct Chunk {
    pub seqs: Span,
    pub published_at: Time,
    pub ordering_key: String,
    pub(super) topic: u64,
    pub(super) first_id: MessageId,
    pub(super) attributes: Bytes,
    pub(super) data: Data,
}

/// Large data is read only when somebody asks for the messages.
#[derive(Debug, Clone)]
pub(super) enum Data {
    Unread,
    AsStored(Vec<u8>),
    Open(Arc<Contents>),
}

impl Chunk {
    /// The most data and attributes in a chunk of several messages.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// The attributes of each message in `seqs`, without decoding or copying them.
    pub fn attributes(&self, seqs: Span) -> impl Iterator<Item = (Seq, RawAttributes<'_>)> {
        let mut fields = blob::fields(&self.attributes);
        let all = self.seqs.clone().map(move |seq| (seq, RawAttributes(fields.next().unwrap_or_default())));
        all.skip_while(move |(seq, _)| *seq < seqs.start).take_while(move |(seq, _)| *seq < seqs.end)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct RawAttributes<'a>(pub(super) &'a [u8]);

impl<'a> RawAttributes<'a> {
    pub fn get(self, key: &str) -> Option<&'a [u8]> {
        self.pairs().find(|(name, _)| *name == key.as_bytes()).map(|(_, value)| value)
    }

    pub(super) fn pairs(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let mut fields = blob::fields(self.0);
        std::iter::from_fn(move || Some((fields.next()?, fields.next()?)))
    }
}

/// A chunk that is ready to be appended, and so has no place or time yet.
#[derive(Debug)]
pub struct Packed {
    pub(super) count: u64,
    pub(super) ordering_key: String,
    pub(super) attributes: Vec<u8>,
    /// The blob is these two, one after the other. The second is a large message, still where it arrived.
    pub(super) data: (Vec<u8>, Bytes),
}

impl Packed {
    /// As few chunks as the messages fit in. A large one that lies within `request` is not copied.
    pub fn of(mut messages: &[MessageRef], request: &Bytes) -> Vec<Self> {
        let mut chunks = Vec::new();
        while let Some((first, others)) = messages.split_first() {
            let mut bytes = size(first);
            let fitting = others.iter().take_while(|message| {
                bytes += size(message);
                bytes <= Chunk::MAX_BYTES && message.has_same_key(first)
            });
            let (together, later) = messages.split_at(1 + fitting.count());
            chunks.push(Self::one(first.ordering_key, together, request));
            messages = later;
        }
        chunks
    }

    pub fn bytes(&self) -> usize {
        self.attributes.len() + self.data.0.len() + self.data.1.len()
    }

    fn one(ordering_key: &str, messages: &[MessageRef], request: &Bytes) -> Self {
        let data = match messages {
            [MessageRef { data, .. }] if is_best_left_in(request, data) => {
                (blob::field_head(data), request.slice_ref(data))
            }
            _ => {
                let mut data = Vec::with_capacity(messages.iter().map(|message| blob::field_size(message.data)).sum());
                messages.iter().for_each(|message| blob::push_field(&mut data, message.data));
                (blob::to_stored(data), Bytes::new())
            }
        };

        let (mut attributes, mut pairs) = (Vec::new(), Vec::new());
        if messages.iter().any(|message| !message.attributes().is_empty()) {
            for message in messages {
                pairs.clear();
                texts(message).for_each(|text| blob::push_field(&mut pairs, text));
                blob::push_field(&mut attributes, &pairs);
            }
        }
        let attributes = blob::to_stored(attributes);
        Self { count: messages.len() as u64, ordering_key: ordering_key.to_owned(), attributes, data }
    }
}

fn is_best_left_in(request: &Bytes, data: &[u8]) -> bool {
    data.len() > Chunk::MAX_BYTES && request.as_ptr_range().contains(&data.as_ptr()) && !blob::may_compress(data)
}

/// Keys and values in turn.
fn texts<'a>(message: &'a MessageRef) -> impl Iterator<Item = &'a [u8]> {
    message.attributes().iter().flat_map(|(key, value)| [key.as_bytes(), value.as_bytes()])
}

fn size(message: &MessageRef) -> usize {
    blob::field_size(message.data) + texts(message).map(blob::field_size).sum::<usize>()
}
