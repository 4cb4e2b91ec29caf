//! The chunks of the log: those that we write, and those of a damaged file.

use std::sync::Arc;

use bytes::Bytes;
use prost::Message;

use super::chunk::Data;
use super::message::Contents;
use super::{Chunk, Packed, StoredMessage, blob};
use crate::fuzz::Target;
use crate::model::{MessageId, MessageRef, Numbering, PublishRef, Time, pb};

pub const TARGETS: &[Target] = &[
    Target {
        name: "chunk",
        check: written,
        examples: &[b"\x12\x0e\x0a\x01d\x12\x06\x0a\x01k\x12\x01v\x2a\x01o\x12\x00"],
    },
    Target {
        name: "damaged_chunk",
        check: damaged,
        examples: &[b"\x02\x06\x04\x01k\x01v\x00\x01a\x00", b"\x01\x00\x80\x00\x02\x00\x00\x00\x20\x01a"],
    },
];

/// The input is a publish request. Its messages are repeated, so that some blobs are large enough to be compressed.
fn written(input: &[u8]) -> Option<()> {
    let request = Bytes::from(input.repeat(if input.len() % 8 == 7 { 40 } else { 1 }));
    let sent = PublishRef::parse(&request).ok()?.messages;
    let read = Packed::of(&sent, &request).into_iter().flat_map(|Packed { count, ordering_key, attributes, data }| {
        read(count, ordering_key, attributes, [&data.0[..], &data.1].concat()).unwrap()
    });
    assert!(read.collect::<Vec<_>>().iter().map(MessageRef::from).eq(sent));
    Some(())
}

/// The input is the number of messages, the length of the attributes' blob, and the two blobs.
fn damaged(input: &[u8]) -> Option<()> {
    let numbering = Numbering::decode(input);
    _ = numbering.seq_of(numbering.number_of(100));
    let (&[count, length], blobs) = input.split_first_chunk()?;
    let (attributes, data) = blobs.split_at_checked(length.into())?;
    read(count.into(), String::new(), attributes.to_vec(), data.to_vec()).map(drop)
}

/// Also checks that what a subscriber would get is what `decode` gives.
fn read(count: u64, ordering_key: String, attributes: Vec<u8>, data: Vec<u8>) -> Option<Vec<pb::PubsubMessage>> {
    let chunk = Chunk {
        seqs: 0..count,
        published_at: Time::MAX,
        ordering_key,
        topic: 1,
        first_id: MessageId::new(1, 0),
        attributes: blob::from_stored(attributes)?.into(),
        data: Data::Unread,
    };
    let contents = Arc::new(Contents::new(&chunk, data)?);
    let messages = chunk.attributes(0..count).map(|(seq, attributes)| {
        let (message, mut encoded) = (StoredMessage::at(&contents, seq), Vec::new());
        message.encode(&mut encoded);
        assert_eq!(encoded.len(), message.encoded_len());
        assert!(attributes.pairs().eq(message.attributes().pairs()));
        assert_eq!(pb::PubsubMessage::decode(&*encoded), Ok(message.decode()));
        message.decode()
    });
    Some(messages.collect())
}
