//! The file gives back the space of messages that nothing holds.

use std::time::Duration;

use pubsub::model::pb;

use super::service::{Service, message, seconds, snapshot, subscription, topic};
use crate::harness::noise;

const SMALL: u64 = 1 << 20;
const FILLED: u64 = 12_000_000;

fn fill(service: &Service) {
    for _ in 0..12 {
        service.publish(noise(1_000_000).chunks(10_000).map(message)).unwrap();
    }
}

/// The size that the file will have once the WAL is folded in.
fn size(service: &Service) -> u64 {
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    rusqlite::Connection::open(service.broker.path()).unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
}

fn tidy(service: &Service) {
    while service.broker.tidy().unwrap() {}
}

#[test]
fn a_drain_alone_makes_the_file_small_again() {
    let service = Service::with(pb::Subscription::default());
    fill(&service);
    assert!(size(&service) > FILLED);
    assert_eq!(service.drain("billing").len(), 1200);
    assert!(size(&service) < SMALL, "{}", size(&service));
}

#[test]
fn messages_that_are_alike_take_little_room() {
    let service = Service::with(pb::Subscription::default());
    (0..12).for_each(|_| _ = service.publish(vec![message(noise(1000)); 1000]).unwrap());
    assert!(size(&service) < SMALL, "{}", size(&service));
}

#[test]
fn a_purge_is_cleaned_up_a_share_at_a_time_by_unrelated_writes() {
    let service = Service::with(pb::Subscription::default());
    fill(&service);
    service.seek_to_time("billing", service.now() + Duration::from_secs(1));
    assert!(size(&service) > FILLED);
    (0..12).for_each(|n| service.create_topic(&format!("other-{n}")));
    assert!(size(&service) < SMALL, "{}", size(&service));
}

#[test]
fn what_a_snapshot_holds_stays_until_the_snapshot_goes() {
    let service = Service::with(pb::Subscription::default());
    let (name, source) = (snapshot("mark"), subscription("billing"));
    service.call(pb::CreateSnapshotRequest { name, subscription: source, ..Default::default() }).unwrap();
    fill(&service);
    service.drain("billing");
    service.call(pb::DeleteTopicRequest { topic: topic("orders") }).unwrap();
    tidy(&service);
    assert!(size(&service) > FILLED);
    service.call(pb::DeleteSnapshotRequest { snapshot: snapshot("mark") }).unwrap();
    tidy(&service);
    assert!(size(&service) < SMALL);
}

#[test]
fn messages_that_age_out_are_freed_without_a_pull() {
    let service = Service::with(pb::Subscription {
        retain_acked_messages: true,
        message_retention_duration: seconds(600),
        ..Default::default()
    });
    (0..20).for_each(|n| _ = service.subscribe(&format!("more-{n}"), "orders", pb::Subscription::default()).unwrap());
    fill(&service);
    service.advance(Duration::from_hours(8 * 24));
    tidy(&service);
    assert!(size(&service) < SMALL);
}

#[test]
fn a_topic_that_nobody_holds_never_grows() {
    let service = Service::empty();
    service.create_topic("orders");
    fill(&service);
    assert!(size(&service) < SMALL);
    assert!(service.broker.take_warnings()[0].contains("no subscription, snapshot or retention"));
}
