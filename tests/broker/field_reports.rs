//! Faults that users have reported in other emulators.

use std::time::Duration;

use pubsub::broker::clock;
use pubsub::model::{Code, pb};

use super::service::{Service, ack_ids, mask, message, seconds, subscription, texts, topic};

fn keyed(data: impl Into<Vec<u8>>) -> pb::PubsubMessage {
    pb::PubsubMessage { ordering_key: "key".to_owned(), ..message(data) }
}

fn dead_letters() -> Option<pb::DeadLetterPolicy> {
    Some(pb::DeadLetterPolicy { dead_letter_topic: topic("dead"), max_delivery_attempts: 5 })
}

#[test]
fn a_retained_message_comes_back_after_a_seek() {
    for enable_message_ordering in [false, true] {
        let service = Service::with(pb::Subscription {
            retain_acked_messages: true,
            enable_message_ordering,
            ..Default::default()
        });
        service.publish([keyed("hello")]).unwrap();
        assert_eq!(service.drain("billing"), ["hello"]);
        service.seek_to_time("billing", service.now() - Duration::from_secs(1));
        assert_eq!(service.drain("billing"), ["hello"]);
    }
}

#[test]
fn a_seek_to_the_present_on_a_running_clock_skips_what_was_just_published() {
    let service = Service::with(pb::Subscription::default());
    service.engine.write(clock::resume).unwrap();
    service.publish([message("old")]).unwrap();
    service.seek_to_time("billing", service.now());
    assert!(service.drain("billing").is_empty());
}

#[test]
fn one_key_arrives_in_publish_order_when_all_times_are_equal() {
    let service = Service::with(pb::Subscription { enable_message_ordering: true, ..Default::default() });
    let sent: Vec<String> = (0..100).map(|n| n.to_string()).collect();
    for text in &sent {
        service.publish([keyed(text.as_str())]).unwrap();
    }
    assert_eq!(service.drain("billing"), sent);
}

#[test]
fn each_subscription_gets_a_copy() {
    let service = Service::with(pb::Subscription::default());
    service.subscribe("shipping", "orders", pb::Subscription::default()).unwrap();
    service.publish([message("hello")]).unwrap();
    assert_eq!([service.drain("billing"), service.drain("shipping")], [["hello"], ["hello"]]);
}

#[test]
fn the_longest_retention_and_a_zero_backoff_are_accepted() {
    let service = Service::with(pb::Subscription {
        message_retention_duration: seconds(31 * 86_400),
        retry_policy: Some(pb::RetryPolicy { minimum_backoff: seconds(0), maximum_backoff: None }),
        ..Default::default()
    });
    service.publish([message("again")]).unwrap();
    service.modack("billing", ack_ids(&service.pull("billing", 1).unwrap()), 0).unwrap();
    assert_eq!(service.drain("billing"), ["again"]);
}

#[test]
fn a_message_that_outlives_its_retention_is_not_dead_lettered() {
    for dead_letter_policy in [None, dead_letters()] {
        let message_retention_duration = seconds(600);
        let service =
            Service::with(pb::Subscription { dead_letter_policy, message_retention_duration, ..Default::default() });
        service.subscribe("graveyard", "dead", pb::Subscription::default()).unwrap();
        service.publish([message("stale")]).unwrap();
        service.advance(Duration::from_secs(555));
        for _ in 0..5 {
            assert_eq!(texts(&service.pull("billing", 1).unwrap()), ["stale"]);
            service.advance(Duration::from_secs(10));
        }
        assert!(service.drain("billing").is_empty() && service.drain("graveyard").is_empty());
    }
}

#[test]
fn the_fifth_nack_forwards_the_message_without_another_pull() {
    for enable_message_ordering in [false, true] {
        let dead_letter_policy = dead_letters();
        let service =
            Service::with(pb::Subscription { dead_letter_policy, enable_message_ordering, ..Default::default() });
        service.subscribe("graveyard", "dead", pb::Subscription::default()).unwrap();
        service.publish([keyed("poison")]).unwrap();
        for _ in 0..5 {
            service.modack("billing", ack_ids(&service.pull("billing", 1).unwrap()), 0).unwrap();
        }
        assert_eq!(service.drain("graveyard"), ["poison"]);
        assert!(service.drain("billing").is_empty());
    }
}

#[test]
fn a_subscription_or_snapshot_without_a_name_gets_one() {
    let service = Service::with(pb::Subscription::default());
    let created = service.call(pb::Subscription { topic: topic("orders"), ..Default::default() }).unwrap();
    let snapshot =
        service.call(pb::CreateSnapshotRequest { subscription: created.name, ..Default::default() }).unwrap();
    assert_eq!(service.call(pb::GetSnapshotRequest { snapshot: snapshot.name.clone() }).unwrap(), snapshot);
}

#[test]
fn an_update_of_the_filter_or_of_nothing_is_refused() {
    let service = Service::with(pb::Subscription::default());
    for update_mask in [mask(&["filter"]), mask(&[]), None] {
        let subscription = Some(pb::Subscription { name: subscription("billing"), ..Default::default() });
        let error = service.call(pb::UpdateSubscriptionRequest { subscription, update_mask }).unwrap_err();
        assert_eq!(error.code, Code::InvalidArgument);
    }
}
