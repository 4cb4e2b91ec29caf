//! What is read or written in place agrees with prost, and a message leaves the log as it went in.

use fastrand::Rng;
use prost::Message;
use pubsub::broker::pull::Demand;
use pubsub::model::{AcknowledgeRef, PublishRef, json, pb};

use super::service::{Service, ack_ids, assert_fails, message, topic};
use crate::harness::noise;

/// Sizes on both sides of each length's extra byte, of compression, and of a chunk.
const SIZES: [usize; 11] = [0, 1, 5, 100, 127, 128, 4095, 4096, 16_384, 65_536, 70_000];

fn text(random: &mut Rng, longest: usize) -> String {
    (0..random.usize(..=longest)).map(|_| random.choice(['a', 'b', 'é', '\0']).unwrap()).collect()
}

fn any_message(random: &mut Rng, sizes: &[usize]) -> pb::PubsubMessage {
    let size = *random.choice(sizes).unwrap();
    let data = if random.bool() { noise(size) } else { vec![random.u8(..); size] };
    let count = random.usize(usize::from(size == 0)..4);
    let attributes = (0..count).map(|_| (format!("k{}", text(random, 2)), text(random, 90))).collect();
    pb::PubsubMessage { attributes, ..message(data) }
}

/// What prost reads if no field is unknown, less the two fields that a publisher cannot set.
fn decoded(encoded: &[u8]) -> Option<pb::PublishRequest> {
    let mut request: pb::PublishRequest = json::decode_request(encoded.to_vec().into()).ok()?;
    request.messages.iter_mut().for_each(|each| (each.message_id, each.publish_time) = Default::default());
    Some(request)
}

fn borrowed(encoded: &[u8]) -> Option<pb::PublishRequest> {
    let request = PublishRef::parse(encoded).ok()?;
    Some(pb::PublishRequest {
        topic: request.topic.into(),
        messages: request.messages.iter().map(Into::into).collect(),
    })
}

#[test]
fn a_request_reads_as_prost_reads_it_however_it_is_mangled() {
    let mut random = Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..5000 {
        let keyed =
            |random: &mut Rng| pb::PubsubMessage { ordering_key: text(random, 2), ..any_message(random, &SIZES[..3]) };
        let messages = (0..random.usize(..4)).map(|_| keyed(&mut random)).collect();
        let mut encoded = pb::PublishRequest { topic: topic("orders"), messages }.encode_to_vec();
        assert_eq!(borrowed(&encoded), decoded(&encoded));

        let at = random.usize(..encoded.len());
        encoded[at] = random.choice([0, 1, 2, 8, 0x0a, 0x12, 0x2a, 0x30, 0x32, 0x80, 0xff]).unwrap();
        let ours = borrowed(&encoded);
        assert_eq!(ours, decoded(&encoded), "{encoded:x?}");
        refused += usize::from(ours.is_none());
    }
    assert!((1000..4000).contains(&refused), "{refused}");
}

#[test]
fn attributes_in_any_order_are_sorted_and_the_last_value_of_a_key_counts() {
    let with =
        |key: &str, value: &str| pb::PubsubMessage { attributes: [(key.into(), value.into())].into(), ..message("") };
    let parts = [with("b", "1"), with("a", ""), with("b", "2"), message("old"), message("new")];
    let merged: Vec<u8> = parts.iter().flat_map(Message::encode_to_vec).collect();
    let encoded = [&[0x12, merged.len() as u8], &*merged].concat();
    let request = PublishRef::parse(&encoded).unwrap();
    assert_eq!(
        (request.messages[0].data, request.messages[0].attributes()),
        (&b"new"[..], &[("a", ""), ("b", "2")][..])
    );
}

#[test]
fn an_ack_request_refuses_unknown_and_broken_fields() {
    let request = pb::AcknowledgeRequest { subscription: "s".into(), ack_ids: vec!["a".into(), String::new()] };
    let encoded = request.encode_to_vec();
    let parsed = AcknowledgeRef::parse(&encoded).unwrap();
    assert_eq!((parsed.subscription, parsed.ack_ids), ("s", vec!["a", ""]));
    assert_fails(AcknowledgeRef::parse(&[0x78, 1]), "field 15");
    assert_fails(AcknowledgeRef::parse(&[0x12, 2, b'a']), "cut short");
    assert_fails(AcknowledgeRef::parse(&[0x12, 1, 0xff]), "not UTF-8");
    assert_fails(AcknowledgeRef::parse(&[0x10, 1]), "wrong type");
    assert_fails(AcknowledgeRef::parse(&[0x7b, 0x7c]), "no groups");
}

#[test]
fn a_pulled_message_is_the_published_one_and_encodes_as_prost_encodes_it() {
    let policy = pb::DeadLetterPolicy { dead_letter_topic: topic("dead"), max_delivery_attempts: 5 };
    for dead_letter_policy in [None, Some(policy)] {
        let service = Service::with(pb::Subscription { dead_letter_policy, ..Default::default() });
        let mut random = Rng::with_seed(2);
        for round in 0..30 {
            let (ordering_key, sizes) = (text(&mut random, 2), &SIZES[..random.usize(1..=SIZES.len())]);
            let keyed = |_| pb::PubsubMessage { ordering_key: ordering_key.clone(), ..any_message(&mut random, sizes) };
            let mut published: Vec<_> = (0..=round * 3).map(keyed).collect();
            let ids = service.publish(published.clone()).unwrap();
            for (each, id) in published.iter_mut().zip(ids) {
                (each.message_id, each.publish_time) = (id, Some(service.now().into()));
            }

            let pulled = service.lease(Demand::up_to(1000));
            for received in &pulled {
                let (mut ours, owned) = (Vec::new(), pb::ReceivedMessage::from(received.clone()));
                received.encode(&mut ours);
                assert!(ours == owned.encode_to_vec() && ours.len() == received.encoded_len());
            }
            let pulled = Vec::from_iter(pulled.into_iter().map(pb::ReceivedMessage::from));
            assert!(pulled.iter().map(|each| each.message.as_ref().unwrap()).eq(&published));
            service.ack("billing", ack_ids(&pulled)).unwrap();
        }
    }
}

#[test]
fn a_damaged_chunk_is_reported_and_not_delivered() {
    for (count, damage) in [
        (1000, "data = substr(data, 1, 40)"),
        (1000, "attributes = substr(attributes, 1, 40)"),
        (1000, "data = x'0161'"),
        (1, "data = zeroblob(100000)"),
        (1, "attributes = x'05016b02'"),
        (1, "attributes = x'05016b0276ff'"),
    ] {
        let service = Service::with(pb::Subscription::default());
        let attributes = [("kind".to_owned(), "order".to_owned())].into();
        service.publish(vec![pb::PubsubMessage { attributes, ..message("the same text") }; count]).unwrap();
        let file = rusqlite::Connection::open(service.engine.path()).unwrap();
        file.execute(&format!("UPDATE chunks SET {damage}"), []).unwrap();
        assert_fails(service.pull("billing", 1), "it is damaged");
    }
}

#[test]
fn a_few_messages_of_a_large_chunk_do_not_keep_it_in_memory() {
    let service = Service::with(pb::Subscription::default());
    service.publish(vec![message(noise(100)); 500]).unwrap();
    let is_copy = |count| service.pull("billing", count).unwrap().swap_remove(0).message.unwrap().data.is_unique();
    assert!(is_copy(2));
    assert!(!is_copy(400));
}
