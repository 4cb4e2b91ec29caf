//! Splits any number of messages into requests that are within the service's limits.

use prost::Message;

use crate::broker::publish;
use crate::model::json::MAX_VALUES;
use crate::model::{is_same_key, pb};

/// A message's data, ordering key, ID and time, and the message itself.
const VALUES_BESIDE_ATTRIBUTES: usize = 5;

/// As few of Google's requests as the messages fit in. One request has one ordering key.
pub fn as_requests(topic: &str, messages: Vec<pb::PubsubMessage>) -> Vec<pb::PublishRequest> {
    let fits = |batch: &[pb::PubsubMessage], next: &pb::PubsubMessage| {
        batch.len() < publish::MAX_MESSAGES && is_same_key(&batch[0].ordering_key, &next.ordering_key)
    };
    in_batches(messages, fits)
        .into_iter()
        .map(|messages| pb::PublishRequest { topic: topic.into(), messages })
        .collect()
}

/// Splits messages so that each part is within a server's limits on a request's bytes and values.
pub fn for_a_server(messages: Vec<pb::PubsubMessage>) -> Vec<Vec<pb::PubsubMessage>> {
    let values_in = |message: &pb::PubsubMessage| VALUES_BESIDE_ATTRIBUTES + message.attributes.len();
    let mut values = 0;
    in_batches(messages, |batch, next| {
        values = values_in(next) + if let [first] = batch { values_in(first) } else { values };
        values <= MAX_VALUES / 2
    })
}

/// Splits wherever the next message no longer `fits`. Batches also stay far below the limit on a request's size, so
/// only a single message can exceed that.
fn in_batches(
    mut messages: Vec<pb::PubsubMessage>,
    mut fits: impl FnMut(&[pb::PubsubMessage], &pb::PubsubMessage) -> bool,
) -> Vec<Vec<pb::PubsubMessage>> {
    const BATCH_BYTES: usize = 4 << 20;
    let (mut starts, mut start, mut bytes) = (Vec::new(), 0, 0);
    for (at, message) in messages.iter().enumerate() {
        let size = message.encoded_len();
        bytes += size;
        if at == 0 || bytes > BATCH_BYTES || !fits(&messages[start..at], message) {
            starts.push(at);
            (start, bytes) = (at, size);
        }
    }
    // From the back, so that each message is moved once.
    let mut batches = Vec::from_iter(starts.into_iter().rev().map(|start| messages.split_off(start)));
    batches.reverse();
    batches
}
