//! What is published. The store compresses, so no two messages of a batch are alike.

use std::iter::repeat_with;

use fastrand::Rng;
use pubsub::model::pb;

/// JSON order events with random values, cut to `bytes`. LZ4 shrinks a batch of them to about a third.
pub fn event_text(n: usize, bytes: usize) -> String {
    let (mut text, mut random) = (String::new(), Rng::with_seed(n as u64));
    while text.len() < bytes {
        let (order, customer, cents) = (random.u32(1_000_000..10_000_000), random.u32(..), random.u32(100..50_000));
        let (status, items) = (["created", "paid", "shipped"][random.usize(..3)], random.u32(1..10));
        text += &format!(
            r#"{{"order":{order},"customer":"{customer:08x}","cents":{cents},"currency":"EUR","status":"{status}","items":{items},"gift":false}}"#
        );
    }
    text.truncate(bytes);
    text
}

pub fn event(n: usize, bytes: usize) -> pb::PubsubMessage {
    pb::PubsubMessage { data: event_text(n, bytes).into(), ..Default::default() }
}

pub fn events(count: usize, bytes: usize) -> Vec<pb::PubsubMessage> {
    (0..count).map(|n| event(n, bytes)).collect()
}

/// Random bytes, which nothing can shrink.
pub fn noise(count: usize, bytes: usize) -> Vec<pb::PubsubMessage> {
    let mut random = Rng::with_seed(1);
    let message =
        || pb::PubsubMessage { data: repeat_with(|| random.u8(..)).take(bytes).collect(), ..Default::default() };
    repeat_with(message).take(count).collect()
}

pub fn with_attributes(mut messages: Vec<pb::PubsubMessage>) -> Vec<pb::PubsubMessage> {
    let mut random = Rng::with_seed(1);
    for message in &mut messages {
        let trace = format!("{:024x}", random.u128(..1 << 96));
        let attributes = [("region", "europe-west1"), ("kind", "order.created"), ("trace", &trace)];
        message.attributes = attributes.map(|(key, value)| (key.into(), value.into())).into();
    }
    messages
}
