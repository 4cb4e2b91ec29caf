//! A message where it lies in its chunk. It can be encoded for a subscriber without ever being decoded.

use std::ops::Range;
use std::sync::Arc;

use bytes::Bytes;
use prost::Message;

use super::{Chunk, RawAttributes, blob};
use crate::model::wire::{delimited_len, put_delimited, put_header};
use crate::model::{MessageId, Seq, message_field, pb};

/// A chunk whose data has been read, with the place of each message in it.
#[derive(Debug)]
pub(super) struct Contents {
    first_id: MessageId,
    first: Seq,
    data: Bytes,
    attributes: Bytes,
    places: Vec<Place>,
    /// The fields that all its messages share, and their encoded form.
    shared: pb::PubsubMessage,
    shared_encoded: Vec<u8>,
}

#[derive(Debug)]
struct Place {
    data: Range<usize>,
    attributes: Range<usize>,
}

impl Contents {
    /// `None` if the chunk is damaged.
    pub fn new(chunk: &Chunk, stored_data: Vec<u8>) -> Option<Self> {
        let data = Bytes::from(blob::from_stored(stored_data)?);
        let count = (chunk.seqs.end - chunk.seqs.start) as usize;
        if !are_sound(&chunk.attributes, count) {
            return None;
        }
        let mut attributes = blob::places(&chunk.attributes);
        let mut places = Vec::with_capacity(count.min(data.len()));
        let place = |data| Place { data, attributes: attributes.next().unwrap_or(0..0) };
        places.extend(blob::places(&data).take(count + 1).map(place));
        let shared = pb::PubsubMessage {
            publish_time: Some(chunk.published_at.into()),
            ordering_key: chunk.ordering_key.clone(),
            ..Default::default()
        };
        (places.len() == count).then(|| Self {
            first_id: chunk.first_id,
            first: chunk.seqs.start,
            data,
            attributes: chunk.attributes.clone(),
            places,
            shared_encoded: shared.encode_to_vec(),
            shared,
        })
    }
}

/// Attributes go to subscribers unread, and one that is not text would spoil the whole response.
fn are_sound(attributes: &[u8], count: usize) -> bool {
    let mut texts = blob::fields(attributes).flat_map(blob::fields);
    attributes.is_empty()
        || blob::fields(attributes).count() == count
            && (attributes.is_ascii() || texts.all(|text| str::from_utf8(text).is_ok()))
}

#[derive(Debug, Clone)]
pub struct StoredMessage {
    contents: Arc<Contents>,
    seq: Seq,
}

impl StoredMessage {
    /// `seq` is one of the chunk's.
    pub(super) fn at(contents: &Arc<Contents>, seq: Seq) -> Self {
        Self { contents: Arc::clone(contents), seq }
    }

    pub fn seq(&self) -> Seq {
        self.seq
    }

    /// The memory that it keeps in use, which is its whole chunk's.
    pub fn pinned_bytes(&self) -> usize {
        self.contents.data.len() + self.contents.attributes.len() + size_of_val(&*self.contents.places)
    }

    pub fn attributes(&self) -> RawAttributes<'_> {
        RawAttributes(&self.contents.attributes[self.place().attributes.clone()])
    }

    pub fn ordering_key(&self) -> &str {
        &self.contents.shared.ordering_key
    }

    pub fn decode(&self) -> pb::PubsubMessage {
        let mut message = pb::PubsubMessage {
            data: self.contents.data.slice(self.place().data.clone()),
            message_id: self.id().into(),
            publish_time: self.contents.shared.publish_time,
            ordering_key: self.contents.shared.ordering_key.clone(),
            ..Default::default()
        };
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        message.attributes.extend(self.attributes().pairs().map(|(key, value)| (text(key), text(value))));
        message
    }

    /// How much [`Self::encode`] appends.
    pub fn encoded_len(&self) -> usize {
        let attributes = self.attributes().pairs().map(|(key, value)| delimited_len(entry_len(key, value)));
        optional_len(self.data())
            + attributes.sum::<usize>()
            + delimited_len(MessageId::DIGITS)
            + self.contents.shared_encoded.len()
    }

    /// Appends the very bytes that prost would make of [`Self::decode`].
    pub fn encode(&self, out: &mut Vec<u8>) {
        put_optional(out, message_field::DATA, self.data());
        for (key, value) in self.attributes().pairs() {
            put_header(out, message_field::ATTRIBUTE, entry_len(key, value));
            put_optional(out, 1, key);
            put_optional(out, 2, value);
        }
        self.id().put(out, message_field::MESSAGE_ID);
        out.extend_from_slice(&self.contents.shared_encoded);
    }

    fn id(&self) -> MessageId {
        self.contents.first_id.plus(self.seq - self.contents.first)
    }

    pub fn data(&self) -> &[u8] {
        &self.contents.data[self.place().data.clone()]
    }

    fn place(&self) -> &Place {
        &self.contents.places[(self.seq - self.contents.first) as usize]
    }
}

fn entry_len(key: &[u8], value: &[u8]) -> usize {
    optional_len(key) + optional_len(value)
}

/// An empty value is left out.
fn put_optional(out: &mut Vec<u8>, number: u32, value: &[u8]) {
    if !value.is_empty() {
        put_delimited(out, number, value);
    }
}

fn optional_len(value: &[u8]) -> usize {
    if value.is_empty() { 0 } else { delimited_len(value.len()) }
}
