//! The kinds that need no network, one at a time.

use std::time::Duration;

use pubsub::api::Api;
use pubsub::model::{Code, Time, iam, local, pb};

use super::{distinct, numbers_of, only, up_to};
use crate::broker::service::{Service, ack_ids, snapshot, subscription, topic};
use crate::delivery::endpoint::Endpoint;
use crate::delivery::fixture::{keyed, numbers_in, ordered, pushing_to, to_bucket, with_dead_letters};
use crate::harness::eventually;

/// Has the messages 0 to 19.
fn under(kind: &str, settings: pb::Subscription) -> Service {
    let service = Service::with(settings);
    service.call(only(1, &[kind])).unwrap();
    service.publish_texts(0..20);
    service
}

fn retaining() -> pb::Subscription {
    pb::Subscription { retain_acked_messages: true, ..Default::default() }
}

#[test]
fn twenty_messages_nearly_always_meet_each_kind_and_seeds_differ() {
    let service = Service::with(pb::Subscription::default());
    let (mut orders, mut met) = (Vec::new(), [0; 3]);
    for seed in 0..40 {
        service.call(only(seed, &[])).unwrap();
        service.publish_texts(0..20);
        orders.push(numbers_of(&service.pull_to_the_end(100).concat()));
        for (met, kind) in met.iter_mut().zip(["shuffle", "duplicate", "short-pull"]) {
            *met += usize::from(service.injected(kind) > 0);
        }
    }
    assert!(met.iter().all(|&met| met >= 38), "{met:?}");
    assert!(orders.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn shuffle_reaches_pulls_of_one_message_and_the_history_has_only_real_deliveries() {
    let service = under("shuffle", pb::Subscription::default());
    let order = numbers_of(&service.pull_to_the_end(1).concat());
    assert!(order.len() == 20 && !order.is_sorted(), "{order:?}");
    assert_eq!(distinct(order), up_to(20));
    let delivered = service.entries(subscription("billing"), "delivered");
    assert!(delivered.len() == 20 && delivered.iter().all(|entry| entry.count == 1 && entry.detail == "attempt 1"));
    assert_eq!(service.entries(subscription("billing"), "nacked"), []);
}

#[test]
fn a_short_pull_has_fewer_or_none_and_a_command_that_waits_gets_some() {
    let service = under("short-pull", pb::Subscription::default());
    let pulls = service.pull_to_the_end(100);
    assert!(pulls.iter().any(Vec::is_empty) && pulls.iter().all(|pulled| pulled.len() < 20));
    assert_eq!(numbers_of(&pulls.concat()), up_to(20));

    service.publish_texts(0..20);
    let api = Api::Local(service.engine.clone());
    for _ in 0..20 {
        assert_eq!(api.pull(&subscription("billing"), 1, Some(Duration::MAX)).unwrap().len(), 1);
    }
}

#[test]
fn a_duplicate_comes_both_ways_uses_no_attempt_and_is_explained() {
    let service = under("duplicate", with_dead_letters(pb::Subscription::default()));
    service.publish_texts(20..60);
    let pulled = service.pull_to_the_end(100).concat();
    assert_eq!(pulled.len() as u64, 60 + service.injected("duplicate"));
    assert!(pulled.iter().all(|received| received.delivery_attempt == 1));
    let faults = service.entries(subscription("billing"), "fault");
    assert_eq!(faults.len() as u64, service.injected("duplicate"));
    for way in ["duplicate: its lease ended early", "duplicate: its ack was ignored"] {
        let message_id = faults.iter().find(|entry| entry.detail == way).expect(way).first_message_id.clone();
        let request = local::ExplainMessageRequest { subscription: subscription("billing"), message_id };
        assert!(service.call(request).unwrap().explanation.contains(way));
    }
}

#[test]
fn the_later_messages_of_a_key_follow_its_duplicate_and_a_long_key_takes_few_rounds() {
    let service = Service::with(with_dead_letters(ordered(pb::Subscription::default())));
    service.call(only(1, &["duplicate"])).unwrap();
    service.publish((0..500).map(|number| keyed("k", number.to_string()))).unwrap();
    let pulls = service.pull_to_the_end(1000);
    assert!((2..=4).contains(&pulls.len()), "{}", pulls.len());
    for pulled in pulls {
        let numbers = numbers_of(&pulled);
        assert_eq!(numbers, Vec::from_iter(numbers[0]..500));
        assert!(pulled.iter().all(|received| received.delivery_attempt == 1));
    }
}

#[test]
fn a_slow_seek_is_committed_at_once_and_a_waiting_pull_wakes_when_it_shows() {
    let service = under("slow-seek", retaining());
    service.pull_to_the_end(100);
    service.seek_to_time("billing", Time::MIN);
    assert_eq!(service.pull("billing", 100).unwrap(), []);
    assert_eq!((service.backlog_of_billing(), service.injected("slow-seek")), (20, 1));
    let pulled = Api::Local(service.engine.clone()).pull(&subscription("billing"), 100, Some(Duration::MAX));
    assert_eq!(numbers_of(&pulled.unwrap()), up_to(20));
}

#[test]
fn a_slow_seek_delivers_a_few_that_it_purged_but_not_with_exactly_once() {
    for (enable_exactly_once_delivery, expected) in [(false, up_to(3)), (true, Vec::new())] {
        let service = under("slow-seek", pb::Subscription { enable_exactly_once_delivery, ..Default::default() });
        service.seek_to_time("billing", service.now() + Duration::from_secs(1));
        assert_eq!(service.backlog_of_billing(), 0);
        assert_eq!(numbers_of(&service.pull("billing", 100).unwrap()), expected);
        service.advance(Duration::from_hours(1));
        service.publish_texts([20]);
        assert_eq!(numbers_of(&service.pull("billing", 100).unwrap()), [20]);
    }
}

#[test]
fn a_snapshot_of_a_new_subscription_fails_and_works_later() {
    let service = under("slow-create", pb::Subscription::default());
    service.subscribe("new", "orders", pb::Subscription::default()).unwrap();
    let of = |id| {
        service.call(pb::CreateSnapshotRequest {
            name: snapshot(id),
            subscription: subscription(id),
            ..Default::default()
        })
    };
    assert_eq!(of("new").unwrap_err().code, Code::NotFound);
    assert_eq!((service.injected("slow-create"), service.entries(subscription("new"), "fault").len()), (1, 1));
    of("billing").unwrap();
    eventually(|| of("new").is_ok());
}

#[test]
fn dead_lettering_waits_for_both_grants_only_if_that_kind_is_named() {
    let service = Service::with(with_dead_letters(pb::Subscription::default()));
    assert!(!service.call(only(1, &[])).unwrap().kinds.contains(&"grants".to_owned()));
    service.call(only(1, &["grants"])).unwrap();
    service.publish_texts([0]);
    let nack = || service.modack("billing", ack_ids(&service.pull("billing", 1).unwrap()), 0).unwrap();
    let grant = |resource, role: &str| {
        let members = vec!["serviceAccount:service-123@gcp-sa-pubsub.iam.gserviceaccount.com".to_owned()];
        let bindings = vec![iam::Binding { role: role.to_owned(), members, condition: None }];
        let policy = Some(iam::Policy { bindings, ..Default::default() });
        service.call(iam::SetIamPolicyRequest { resource, policy, ..Default::default() }).unwrap();
        nack();
        service.backlog_of_billing()
    };
    (0..5).for_each(|_| nack());
    assert_eq!(grant(topic("dead"), "roles/pubsub.publisher"), 1);
    assert_eq!(grant(subscription("billing"), "roles/pubsub.viewer"), 1);
    assert_eq!(grant(subscription("billing"), "roles/pubsub.subscriber"), 0);
    assert_eq!(service.injected("grants"), 3);
}

#[test]
fn one_round_of_a_push_or_an_export_meets_faults_and_still_empties_the_backlog() {
    let endpoint = Endpoint::acking();
    let services = [pushing_to(endpoint.url()), to_bucket(pb::CloudStorageConfig::default())].map(|settings| {
        let service = Service::with(settings);
        service.call(only(1, &[])).unwrap();
        service.publish_texts(0..50);
        assert_eq!(service.deliver_counts(), (50 + service.injected("duplicate"), 0));
        assert!(
            service.backlog_of_billing() == 0 && service.injected("duplicate") > 0 && service.injected("shuffle") > 0
        );
        service
    });
    assert_eq!(distinct(endpoint.texts().iter().map(|text| text.parse().unwrap()).collect()), up_to(50));
    assert_eq!(distinct(numbers_in(&services[1].objects())), up_to(50));
}

#[test]
fn switching_chaos_off_ends_a_lag_and_reads_write_nothing_again() {
    let service = under("slow-seek", retaining());
    service.pull_to_the_end(100);
    service.seek_to_time("billing", Time::MIN);
    assert_eq!(service.call(local::DisableChaosRequest {}).unwrap(), local::Chaos::default());
    assert_eq!(numbers_of(&service.pull("billing", 100).unwrap()), up_to(20));
    let version = service.engine.version();
    service.billing();
    assert_eq!(service.engine.version(), version);
}
