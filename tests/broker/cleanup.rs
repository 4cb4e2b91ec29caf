//! The file gives back the space of messages that nothing holds.

use std::time::Duration;

use pubsub::api::Rpc;
use pubsub::engine::Engine;
use pubsub::model::{local, pb};

use super::service::{Service, ack_ids, assert_fails, message, seconds, snapshot, subscription, topic};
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
    rusqlite::Connection::open(service.engine.path()).unwrap().query_row(sql, [], |row| row.get(0)).unwrap()
}

fn clean_up(service: &Service) {
    service.engine.clean_up().unwrap();
}

#[test]
fn a_drain_frees_pages_that_later_messages_use_again() {
    let service = Service::with(pb::Subscription::default());
    fill(&service);
    assert!(size(&service) > FILLED);
    assert_eq!(service.drain("billing").len(), 1200);
    fill(&service);
    assert!(size(&service) < FILLED / 4 * 5, "{}", size(&service));
}

#[test]
fn messages_that_are_alike_take_little_room() {
    let service = Service::with(pb::Subscription::default());
    (0..12).for_each(|_| _ = service.publish(vec![message(noise(1000)); 1000]).unwrap());
    assert!(size(&service) < SMALL, "{}", size(&service));
}

#[test]
fn the_process_that_purges_gives_the_space_back_before_it_ends() {
    let service = Service::with(pb::Subscription::default());
    fill(&service);
    let purging = Engine::open(service.engine.path());
    let target = Some(pb::seek_request::Target::Time((service.now() + Duration::from_secs(1)).into()));
    pb::SeekRequest { subscription: subscription("billing"), target }.serve(&purging).unwrap();
    assert!(size(&service) > FILLED);
    drop(purging);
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
    clean_up(&service);
    assert!(size(&service) > FILLED);
    service.call(pb::DeleteSnapshotRequest { snapshot: snapshot("mark") }).unwrap();
    clean_up(&service);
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
    clean_up(&service);
    assert!(size(&service) < SMALL);
}

#[test]
fn a_file_with_much_that_is_live_shrinks_in_steps() {
    let service = Service::with(pb::Subscription::default());
    (0..4).for_each(|_| fill(&service));
    (0..3).for_each(|_| service.ack("billing", ack_ids(&service.pull("billing", 1000).unwrap())).unwrap());
    clean_up(&service);
    assert!((17 << 20..20 << 20).contains(&size(&service)), "{}", size(&service));
    assert!(service.drain("billing").len() > 1800);
}

#[test]
fn a_topic_that_nobody_holds_never_grows() {
    let service = Service::empty();
    service.create_topic("orders");
    fill(&service);
    assert!(size(&service) < FILLED / 3);
    assert!(service.engine.take_warnings()[0].contains("no subscription, snapshot or retention"));
}

#[test]
fn a_tail_gets_the_last_messages_of_a_deleted_topic_which_is_freed_once_it_stops() {
    let service = Service::empty();
    service.create_topic("orders");
    let tail = |cursor| service.call(local::TailRequest { topic: topic("orders"), cursor, ..Default::default() });
    let cursor = tail(String::new()).unwrap().cursor;
    service.publish([message("last")]).unwrap();
    service.call(pb::DeleteTopicRequest { topic: topic("orders") }).unwrap();
    clean_up(&service);
    let local::TailResponse { messages, cursor } = tail(cursor).unwrap();
    assert_eq!(Vec::from_iter(messages.iter().map(|message| &message.data)), ["last"]);
    assert_fails(tail(cursor.clone()), "NOT_FOUND");
    service.call(local::StopTailRequest { topic: topic("orders"), cursor }).unwrap();
    clean_up(&service);
    let store = rusqlite::Connection::open(service.engine.path()).unwrap();
    assert!(!store.prepare("SELECT 1 FROM topics UNION SELECT 1 FROM chunks").unwrap().exists([]).unwrap());
}
