//! Faults that users have reported in other emulators. Those about the process are in `command`.

use prost_types::{FieldMask, Timestamp};
use pubsub::broker::clock;
use pubsub::model::pb;
use pubsub::model::pb::seek_request::Target;
use serde_json::{Value, json};
use tonic::Code;

use super::fixture::*;

const DEAD_TOPIC: &str = "projects/demo/topics/dead";
const DEAD_LETTERS: &str = "projects/demo/subscriptions/dead-letters";

fn with_dead_letters(adjust: impl FnOnce(&mut pb::Subscription)) -> Served {
    let served = Served::with(|subscription| {
        subscription.name = "projects/demo/subscriptions/bystander".into();
    });
    served.call(pb::Topic { name: DEAD_TOPIC.into(), ..Default::default() }).unwrap();
    served.subscribe(|dead| (dead.name, dead.topic) = (DEAD_LETTERS.into(), DEAD_TOPIC.into()));
    served.subscribe(|subscription| {
        subscription.dead_letter_policy =
            Some(pb::DeadLetterPolicy { dead_letter_topic: DEAD_TOPIC.into(), max_delivery_attempts: 5 });
        adjust(subscription);
    });
    served
}

#[test]
fn a_retained_acked_message_comes_back_after_a_seek() {
    for is_ordered in [false, true] {
        let served = Served::with(|new| (new.retain_acked_messages, new.enable_message_ordering) = (true, is_ordered));
        served.call(publication("key", &["again"])).unwrap();
        served.ack(&served.pull()).unwrap();
        served.seek(Target::Time(Timestamp::default()));
        assert_eq!(texts(&served.pull()), ["again"]);
    }
}

#[test]
fn a_seek_to_the_present_purges_what_was_published_just_before() {
    let served = Served::plain();
    served.file.write(clock::resume).unwrap();
    served.publish(&["purged"]);
    served.seek(Target::Time(std::time::SystemTime::now().into()));
    assert_eq!(served.pull(), []);
}

#[test]
fn one_key_keeps_its_order_under_a_frozen_clock() {
    let served = Served::with(|subscription| subscription.enable_message_ordering = true);
    for text in numbers(100) {
        served.call(publication("key", &[text])).unwrap();
    }
    assert_eq!(texts(&served.pull()), numbers(100));
}

#[test]
fn each_subscription_gets_a_copy() {
    let served = Served::plain();
    let second = served.subscribe(|subscription| subscription.name.push_str("-too"));
    served.publish(&["both"]);
    served.ack(&served.pull()).unwrap();
    assert_eq!(texts(&served.pull_from(&second.name)), ["both"]);
}

#[test]
fn a_retention_of_31_days_and_no_retry_delay_are_accepted() {
    let served = Served::with(|subscription| {
        subscription.message_retention_duration = seconds(31 * 86_400);
        subscription.retry_policy = Some(pb::RetryPolicy { minimum_backoff: seconds(0), maximum_backoff: None });
    });
    let shown = served.rest("GET", "subscriptions/billing", Value::Null);
    assert_eq!(shown["messageRetentionDuration"], "2678400s");
    assert_eq!(shown["retryPolicy"]["minimumBackoff"], "0s");
}

#[test]
fn a_message_that_outlives_its_retention_is_dropped_and_no_dead_letter() {
    let short = |subscription: &mut pb::Subscription| subscription.message_retention_duration = seconds(600);
    let (plain, forwarding) = (Served::with(short), with_dead_letters(short));
    for served in [&plain, &forwarding] {
        served.publish(&["old"]);
        assert_eq!(served.pull().len(), 1);
        served.advance(601);
        assert_eq!(served.pull(), []);
    }
    assert_eq!(forwarding.pull_from(DEAD_LETTERS), []);
}

#[test]
fn the_fifth_nack_forwards_the_message_without_a_further_pull() {
    for is_ordered in [false, true] {
        let served = with_dead_letters(|subscription| subscription.enable_message_ordering = is_ordered);
        served.call(publication("key", &["poison"])).unwrap();
        for _ in 0..5 {
            served.nack(&served.pull());
        }
        assert_eq!(texts(&served.pull_from(DEAD_LETTERS)), ["poison"]);
        assert_eq!(served.pull(), []);
    }
}

#[test]
fn every_response_of_a_stream_carries_the_subscriptions_properties() {
    for mode in [(true, false), (false, true)] {
        let served = Served::with(|new| (new.enable_message_ordering, new.enable_exactly_once_delivery) = mode);
        served.publish(&["one"]);
        let mut stream = served.stream(|_| {});
        let (delivery, reply) = (stream.next().unwrap().unwrap(), stream.ping());
        stream.ack(&delivery.received_messages);
        for response in [delivery, reply, stream.ping()] {
            let properties = response.subscription_properties.unwrap();
            assert_eq!((properties.message_ordering_enabled, properties.exactly_once_delivery_enabled), mode);
        }
    }
}

#[test]
fn the_server_names_a_subscription_or_snapshot_that_has_no_name() {
    let served = Served::plain();
    let subscription = served.subscribe(|subscription| subscription.name.clear()).name;
    assert!(subscription.starts_with("projects/demo/subscriptions/"), "{subscription}");
    let snapshot = served.call(pb::CreateSnapshotRequest { subscription, ..Default::default() }).unwrap().name;
    served.call(pb::GetSnapshotRequest { snapshot }).unwrap();
}

#[test]
fn an_update_of_the_filter_or_of_nothing_is_invalid() {
    let served = Served::plain();
    for paths in [vec!["filter".to_owned()], vec![]] {
        let subscription = Some(pb::Subscription { name: SUBSCRIPTION.into(), ..Default::default() });
        let update = pb::UpdateSubscriptionRequest { subscription, update_mask: Some(FieldMask { paths }) };
        assert_eq!(served.call(update).unwrap_err().code(), Code::InvalidArgument);
    }
}

#[test]
fn a_put_with_no_body_creates_a_topic() {
    let created = Served::plain().rest("PUT", "topics/bare", Value::Null);
    assert_eq!(created, json!({ "name": "projects/demo/topics/bare" }));
}

#[test]
fn a_patch_has_its_mask_in_the_body_or_the_query() {
    let served = Served::plain();
    let wanted = |seconds: i32| json!({ "name": SUBSCRIPTION, "ackDeadlineSeconds": seconds });
    for (query, body, seconds) in [
        ("", json!({ "subscription": wanted(20), "updateMask": "ackDeadlineSeconds" }), 20),
        ("?updateMask=ackDeadlineSeconds,labels", json!({ "subscription": wanted(30) }), 30),
        ("?update_mask=ack_deadline_seconds", json!({ "subscription": wanted(40) }), 40),
    ] {
        assert_eq!(served.rest("PATCH", &format!("subscriptions/billing{query}"), body)["ackDeadlineSeconds"], seconds);
    }
}

#[test]
fn waiting_pulls_that_leave_lease_nothing_and_leave_nothing_behind() {
    let served = Served::plain();
    let tasks = || served.server.tasks();
    let idle = tasks();
    for _ in 0..5 {
        let leaving = Client::of(served.address);
        let pull = "POST /v1/projects/demo/subscriptions/billing:pull";
        let _pulls: Vec<_> = (0..20).map(|_| leaving.open(pull, &[], br#"{"maxMessages": 1}"#)).collect();
        let _streams: Vec<_> = (0..20).map(|_| leaving.stream(|_| {})).collect();
    }
    served.wait(async {
        while tasks() > idle {
            tokio::task::yield_now().await;
        }
    });
    served.publish(&["for somebody who is there"]);
    assert_eq!(served.pull().len(), 1);
}
