//! A leased message on its way to a subscriber. It is decoded only for those who need that.

use prost::Message;

use crate::model::wire::{self, delimited_len};
use crate::model::{AckId, pb};
use crate::store::StoredMessage;

const MAX_PINNED_PER_BYTE: usize = 8;

#[derive(Debug, Clone)]
pub struct Received {
    pub ack_id: AckId,
    /// Zero where the subscription does not show it.
    pub delivery_attempt: i32,
    content: Content,
    message_len: usize,
}

#[derive(Debug, Clone)]
enum Content {
    Stored(StoredMessage),
    Owned(Box<pb::PubsubMessage>),
}

impl Received {
    pub(super) fn new(ack_id: AckId, delivery_attempt: i32, message: StoredMessage) -> Self {
        Self { ack_id, delivery_attempt, message_len: message.encoded_len(), content: Content::Stored(message) }
    }

    /// For a message that is not read from the log.
    pub(super) fn of_copy(ack_id: AckId, delivery_attempt: i32, message: pb::PubsubMessage) -> Self {
        Self { ack_id, delivery_attempt, message_len: message.encoded_len(), content: Content::Owned(message.into()) }
    }

    /// The `delivery_attempt` of a message's delivery number `deliveries`.
    pub(super) fn attempt_shown(settings: &pb::Subscription, deliveries: u32) -> i32 {
        if settings.dead_letter_policy.is_some() { deliveries.try_into().unwrap_or(i32::MAX) } else { 0 }
    }

    /// The same lease, delivering what a transform made of the message.
    pub(super) fn with_message(self, message: pb::PubsubMessage) -> Self {
        Self::of_copy(self.ack_id, self.delivery_attempt, message)
    }

    /// Copies the messages, which come from one chunk, if they are too small a part of it to be worth keeping it for.
    pub(super) fn unpin_if_sparse(neighbours: &mut [Self]) {
        let Some(Content::Stored(first)) = neighbours.first().map(|first| &first.content) else { return };
        if first.pinned_bytes() <= MAX_PINNED_PER_BYTE * neighbours.iter().map(Self::message_len).sum::<usize>() {
            return;
        }
        for received in neighbours {
            let message = received.message();
            received.content =
                Content::Owned(pb::PubsubMessage { data: message.data.to_vec().into(), ..message }.into());
        }
    }

    pub fn message(&self) -> pb::PubsubMessage {
        match &self.content {
            Content::Stored(message) => message.decode(),
            Content::Owned(message) => (**message).clone(),
        }
    }

    pub fn into_message(self) -> pb::PubsubMessage {
        match self.content {
            Content::Stored(message) => message.decode(),
            Content::Owned(message) => *message,
        }
    }

    /// The size of the encoded message, which is what limits and flow control count.
    pub fn message_len(&self) -> usize {
        self.message_len
    }

    /// The size of the encoded `ReceivedMessage`.
    pub fn encoded_len(&self) -> usize {
        let attempt = self.attempt().map_or(0, |attempt| 1 + prost::length_delimiter_len(attempt));
        delimited_len(AckId::LENGTH) + delimited_len(self.message_len) + attempt
    }

    /// Appends it as a `ReceivedMessage`.
    pub fn encode(&self, out: &mut Vec<u8>) {
        wire::put_delimited(out, 1, &self.ack_id.to_text());
        wire::put_header(out, 2, self.message_len);
        match &self.content {
            Content::Stored(message) => message.encode(out),
            Content::Owned(message) => message.encode(out).expect("a vector grows as needed"),
        }
        if let Some(attempt) = self.attempt() {
            wire::put_number(out, 3, attempt);
        }
    }

    fn attempt(&self) -> Option<usize> {
        usize::try_from(self.delivery_attempt).ok().filter(|&attempt| attempt > 0)
    }
}

impl From<Received> for pb::ReceivedMessage {
    fn from(received: Received) -> Self {
        let (ack_id, delivery_attempt) = (received.ack_id.into(), received.delivery_attempt);
        Self { ack_id, message: Some(received.into_message()), delivery_attempt }
    }
}
