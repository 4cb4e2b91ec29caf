//! Transforms at delivery.

use std::time::Duration;

use pubsub::model::pb;

use super::{function, script, triage};
use crate::broker::service::{Service, message, texts, topic};

fn with_triage(settings: pb::Subscription) -> Service {
    Service::with(pb::Subscription { message_transforms: vec![triage()], ..settings })
}

fn dead_lettering() -> pb::Subscription {
    let policy = pb::DeadLetterPolicy { dead_letter_topic: topic("dead"), max_delivery_attempts: 5 };
    pb::Subscription { dead_letter_policy: Some(policy), ..Default::default() }
}

fn failures(service: &Service) -> usize {
    service.engine.take_warnings().iter().filter(|warning| warning.contains("no good")).count()
}

#[test]
fn a_dropped_message_is_acked_and_others_take_its_place() {
    let service = with_triage(pb::Subscription::default());
    service.subscribe("plain", "orders", pb::Subscription::default()).unwrap();
    service.publish(["drop", "drop", "a", "drop", "b", "c"].map(message)).unwrap();
    assert_eq!(texts(&service.pull("billing", 2).unwrap()), ["A", "B"]);
    service.advance(Duration::from_mins(1));
    assert_eq!(service.drain("billing"), ["A", "B", "C"]);
    assert_eq!(service.drain("plain").len(), 6);
}

#[test]
fn a_function_sees_the_messages_id_and_time() {
    let stamp = function("stamp", "return {data: metadata.message_id + ' ' + metadata.publish_time};");
    let service = Service::with(pb::Subscription { message_transforms: vec![stamp], ..Default::default() });
    let id = service.publish([message("x")]).unwrap().remove(0);
    assert_eq!(service.drain("billing"), [format!("{id} 2030-01-01T00:00:00Z")]);
}

#[test]
fn a_failing_message_blocks_no_other_and_is_not_tried_over_and_over() {
    let service = with_triage(pb::Subscription::default());
    service.publish(["fail", "a"].map(message)).unwrap();
    assert_eq!(texts(&service.pull("billing", 1).unwrap()), ["A"]);
    assert!(service.pull("billing", 1).unwrap().is_empty());
    assert_eq!(failures(&service), 1);
    service.advance(Duration::from_secs(1));
    assert!(service.pull("billing", 1).unwrap().is_empty());
    assert_eq!(failures(&service), 1);
}

#[test]
fn a_failure_holds_back_its_key_until_it_is_a_dead_letter() {
    let service = with_triage(pb::Subscription { enable_message_ordering: true, ..dead_lettering() });
    service.subscribe("graves", "dead", pb::Subscription::default()).unwrap();
    let keyed = |key: &'static str| move |data| pb::PubsubMessage { ordering_key: key.into(), ..message(data) };
    service.publish(["a", "fail", "drop", "b"].map(keyed("one"))).unwrap();
    service.publish(["c"].map(keyed("other"))).unwrap();
    assert_eq!(service.drain("billing"), ["A", "C"]);
    for _ in 3..=5 {
        assert!(service.pull("billing", 9).unwrap().is_empty());
    }
    let after = service.pull("billing", 9).unwrap();
    assert_eq!((texts(&after), after[0].delivery_attempt), (vec!["B".to_owned()], 1));
    assert_eq!(service.drain("graves"), ["fail"]);
}

#[test]
fn what_no_longer_fits_a_response_waits_without_losing_an_attempt() {
    let grow = script("grow", "const data = 'x'.repeat(4e6), grow = () => ({data});");
    let service = Service::with(pb::Subscription { message_transforms: vec![grow], ..dead_lettering() });
    service.publish(vec![message("x"); 5]).unwrap();
    let attempts = || Vec::from_iter(service.pull("billing", 9).unwrap().iter().map(|each| each.delivery_attempt));
    assert_eq!([attempts(), attempts(), attempts()], [vec![1, 1], vec![1, 1], vec![1]]);
}
