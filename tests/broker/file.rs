//! The one file: who may read it, what it refuses, and writes from many threads.

use std::collections::HashSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;

use pubsub::api::Rpc;
use pubsub::broker::pull::{self, Demand};
use pubsub::broker::{clock, topics};
use pubsub::engine::Engine;
use pubsub::model::{Code, Error, pb};
use rusqlite::Connection;
use tempfile::TempDir;

use super::service::{Service, message, subscription, topic};

fn create_topic(path: &Path) -> Result<pb::Topic, Error> {
    pb::Topic { name: topic("orders"), ..Default::default() }.serve(&Engine::open(path))
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn assert_refused_untouched(path: &Path, cause: &str) {
    let before = fs::read(path).unwrap();
    let error = create_topic(path).unwrap_err();
    assert!(error.message.contains(cause) && error.message.contains(path.to_str().unwrap()), "{error}");
    assert!(fs::read(path).unwrap() == before);
    assert_eq!(names_in(path.parent().unwrap()).len(), 1);
}

#[test]
fn the_first_write_makes_one_private_file_and_a_read_makes_none() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("deep/store.db");
    let missing = pb::GetTopicRequest { topic: topic("orders") }.serve(&Engine::open(&path));
    assert_eq!(missing.unwrap_err().code, Code::NotFound);
    assert!(names_in(folder.path()).is_empty());
    create_topic(&path).unwrap();
    assert_eq!(names_in(path.parent().unwrap()), ["store.db"]);
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_foreign_file_is_left_alone() {
    for journal_mode in ["DELETE", "WAL"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("other.db");
        let sql = format!("PRAGMA journal_mode = {journal_mode}; CREATE TABLE theirs (x)");
        Connection::open(&path).unwrap().execute_batch(&sql).unwrap();
        assert_refused_untouched(&path, "not a pubsub store");
        fs::write(&path, "name,age\n".repeat(200)).unwrap();
        assert_refused_untouched(&path, "not a pubsub store");
    }
}

#[test]
fn a_newer_or_damaged_store_is_left_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("store.db");
    create_topic(&path).unwrap();
    let whole = fs::read(&path).unwrap();

    Connection::open(&path).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_refused_untouched(&path, "a newer pubsub wrote it");
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert_refused_untouched(&path, "damaged");
    let mut overwritten = whole;
    overwritten[20_000..].fill(0xff);
    fs::write(&path, overwritten).unwrap();
    assert_refused_untouched(&path, "damaged");
}

#[test]
fn a_read_does_not_wait_for_the_write_lock() {
    let service = Service::with(pb::Subscription::default());
    let other = Connection::open(service.engine.path()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(service.call(pb::GetSubscriptionRequest { subscription: subscription("billing") }).is_ok());
}

#[test]
fn a_failed_operation_leaves_nothing_behind() {
    let service = Service::empty();
    let orders = || pb::Topic { name: topic("orders"), ..Default::default() };
    let twice = service.engine.write(|tx| topics::create(tx, orders()).and_then(|_| topics::create(tx, orders())));
    assert_eq!(twice.unwrap_err().code, Code::AlreadyExists);
    assert!(service.call(orders()).is_ok());
}

#[test]
fn threads_that_share_commits_each_get_their_own_answer() {
    let service = Service::with(pb::Subscription::default());
    std::thread::scope(|scope| {
        for thread in 0..16 {
            let service = &service;
            scope.spawn(move || {
                for n in 0..25 {
                    service.publish([message(format!("{thread}-{n}"))]).unwrap();
                    let taken = service.subscribe("billing", "orders", pb::Subscription::default());
                    assert_eq!(taken.unwrap_err().code, Code::AlreadyExists);
                }
            });
        }
    });
    let drained = service.drain("billing");
    assert_eq!((drained.len(), drained.iter().collect::<HashSet<_>>().len()), (400, 400));
}

#[test]
fn the_clock_goes_back_only_on_an_empty_store() {
    let service = Service::empty();
    let earlier = service.now() - Duration::from_hours(1);
    service.engine.write(|tx| clock::set(tx, earlier)).unwrap();
    service.create_topic("orders");
    let refused = service.engine.write(|tx| clock::set(tx, earlier - Duration::from_micros(1)));
    assert_eq!(refused.unwrap_err().code, Code::FailedPrecondition);
    assert_eq!(service.now(), earlier);
}

#[test]
fn moving_the_clock_warns_of_what_expired() {
    let service = Service::with(pb::Subscription::default());
    service.publish([message("old")]).unwrap();
    service.advance(Duration::from_hours(8 * 24));
    service.advance(Duration::from_hours(30 * 24));
    let warnings = service.engine.take_warnings();
    assert!(matches!(&warnings[..], [aged, expired] if aged.contains("retention") && expired.contains("billing")));
}

#[test]
fn the_clock_does_not_go_back_past_what_comes_due_as_it_is_set() {
    let service = Service::with(pb::Subscription::default());
    service.publish([message("a")]).unwrap();
    service.engine.write(clock::resume).unwrap();
    let brief = Demand { deadline: Some(Duration::from_micros(1)), ..Demand::up_to(1) };
    let leased_at =
        service.engine.write(|tx| pull::lease(tx, &subscription("billing"), brief).map(|_| tx.now())).unwrap();
    let refusal = service.engine.write(|tx| clock::set(tx, leased_at)).unwrap_err();
    assert!(refusal.message.contains("cannot go back"), "{refusal}");
}
