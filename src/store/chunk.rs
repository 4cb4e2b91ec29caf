//! A chunk of the log: consecutive messages of one publish, which share a time and an ordering key.
//!
//! Both of its blobs are lists of fields, each a varint length and that many bytes. `data` has a field per message.
//! `attributes` has a field per message too, holding key and value fields in turn, or is empty if no message has any.

use bytes::Bytes;

use super::Span;
use crate::model::{Attributes, MessageId, Seq, Time, pb};

#[derive(Debug, Clone)]
pub struct Chunk {
    pub seqs: Span,
    pub published_at: Time,
    pub ordering_key: String,
    pub(super) topic: u64,
    pub(super) attributes: Vec<u8>,
    /// Large data is read only when somebody asks for the messages.
    pub(super) data: Option<Bytes>,
}

impl Chunk {
    /// Only a chunk of one message is larger.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// The attributes of each message in `seqs`, without decoding or copying them.
    pub fn attributes(&self, seqs: Span) -> impl Iterator<Item = (Seq, RawAttributes<'_>)> {
        let mut fields = Fields(&self.attributes);
        let all = self.seqs.clone().map(move |seq| (seq, RawAttributes(fields.next().unwrap_or_default())));
        all.skip_while(move |(seq, _)| *seq < seqs.start).take_while(move |(seq, _)| *seq < seqs.end)
    }

    /// Decodes the messages in `seqs` that `wanted` accepts. An item is `None` where the chunk is damaged.
    pub(super) fn decode<'a>(
        &'a self,
        data: &'a Bytes,
        seqs: Span,
        wanted: impl Fn(RawAttributes) -> bool + 'a,
    ) -> impl Iterator<Item = Option<(Seq, pb::PubsubMessage)>> + 'a {
        let mut bodies = Fields(data).skip(seqs.start.saturating_sub(self.seqs.start) as usize);
        let publish_time = Some(self.published_at.into());
        self.attributes(seqs).filter_map(move |(seq, attributes)| {
            let body = bodies.next();
            wanted(attributes).then(|| {
                let message = pb::PubsubMessage {
                    data: data.slice_ref(body?),
                    attributes: attributes.decode()?,
                    message_id: MessageId::new(self.topic, seq).into(),
                    publish_time,
                    ordering_key: self.ordering_key.clone(),
                };
                Some((seq, message))
            })
        })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct RawAttributes<'a>(&'a [u8]);

impl<'a> RawAttributes<'a> {
    pub fn get(self, key: &str) -> Option<&'a [u8]> {
        self.pairs().find(|(name, _)| *name == key.as_bytes()).map(|(_, value)| value)
    }

    fn pairs(self) -> impl Iterator<Item = (&'a [u8], &'a [u8])> {
        let mut fields = Fields(self.0);
        std::iter::from_fn(move || Some((fields.next()?, fields.next()?)))
    }

    fn decode(self) -> Option<Attributes> {
        let mut attributes = Attributes::new();
        for (key, value) in self.pairs() {
            attributes.insert(str::from_utf8(key).ok()?.to_owned(), str::from_utf8(value).ok()?.to_owned());
        }
        Some(attributes)
    }
}

/// Packs messages into the two blobs of a chunk.
#[derive(Debug, Default)]
pub(super) struct Packer {
    pub count: u64,
    pub data: Vec<u8>,
    attributes: Vec<u8>,
    pairs: Vec<u8>,
}

impl Packer {
    /// Adds the message unless the chunk would outgrow its limit. An empty chunk takes a message of any size.
    pub fn add(&mut self, message: &pb::PubsubMessage) -> bool {
        self.pairs.clear();
        for (key, value) in &message.attributes {
            write_field(&mut self.pairs, key.as_bytes());
            write_field(&mut self.pairs, value.as_bytes());
        }
        let grown = self.data.len() + self.attributes.len() + message.data.len() + self.pairs.len();
        if self.count > 0 && grown > Chunk::MAX_BYTES {
            return false;
        }
        write_field(&mut self.data, &message.data);
        write_field(&mut self.attributes, &self.pairs);
        self.count += 1;
        true
    }

    pub fn attributes(&self) -> &[u8] {
        let only_empty_fields = self.attributes.len() as u64 == self.count;
        if only_empty_fields { &[] } else { &self.attributes }
    }

    pub fn clear(&mut self) {
        self.count = 0;
        self.data.clear();
        self.attributes.clear();
    }
}

fn write_field(blob: &mut Vec<u8>, field: &[u8]) {
    prost::encode_length_delimiter(field.len(), blob).expect("a Vec grows as needed");
    blob.extend_from_slice(field);
}

struct Fields<'a>(&'a [u8]);

impl<'a> Iterator for Fields<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        if self.0.is_empty() {
            return None;
        }
        let length = prost::decode_length_delimiter(&mut self.0).ok()?;
        self.0.split_off(..length)
    }
}
