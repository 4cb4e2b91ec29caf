//! The history's bounds. The model test checks its deliveries and acks.

use std::time::Duration;

use pubsub::model::{local, pb};

use super::service::{Service, ack_ids, assert_fails, message, seconds, subscription};

/// All its entries, and whether its beginning is gone.
fn history(service: &Service) -> (Vec<local::HistoryEntry>, bool) {
    let mut request = local::ListHistoryRequest { resource: subscription("billing"), ..Default::default() };
    let (mut entries, mut is_truncated) = (Vec::new(), false);
    loop {
        let page = service.call(request.clone()).unwrap();
        entries.extend(page.entries);
        (is_truncated, request.cursor) = (is_truncated || page.is_truncated, page.cursor);
        if !page.has_more {
            return (entries, is_truncated);
        }
    }
}

#[test]
fn only_the_newest_entries_are_kept() {
    let service = Service::with(pb::Subscription::default());
    service.publish([message("again")]).unwrap();
    for _ in 0..5200 {
        service.modack("billing", ack_ids(&service.pull("billing", 1).unwrap()), 0).unwrap();
    }
    let (entries, is_truncated) = history(&service);
    assert!(is_truncated);
    assert_eq!((entries.len(), &*entries[0].detail), (10_000, "attempt 201"));
}

#[test]
fn it_goes_with_its_subscription() {
    let service = Service::with(pb::Subscription::default());
    service.publish([message("a")]).unwrap();
    service.drain("billing");
    assert_eq!(history(&service).0.len(), 2);
    service.call(pb::DeleteSubscriptionRequest { subscription: subscription("billing") }).unwrap();
    let store = rusqlite::Connection::open(service.engine.path()).unwrap();
    assert!(!store.prepare("SELECT 1 FROM history").unwrap().exists([]).unwrap());
}

#[test]
fn it_tells_of_a_late_ack_and_of_what_retention_dropped() {
    let service = Service::with(pb::Subscription { message_retention_duration: seconds(600), ..Default::default() });
    service.publish([message("a"), message("b")]).unwrap();
    let pulled = service.pull("billing", 1).unwrap();
    service.advance(Duration::from_secs(60));
    service.ack("billing", ack_ids(&pulled)).unwrap();
    service.advance(Duration::from_secs(600));
    let events = history(&service).0.into_iter().map(|entry| (entry.event, entry.count));
    let mut counts = std::collections::BTreeMap::<String, u64>::new();
    events.for_each(|(event, count)| *counts.entry(event).or_default() += count);
    let expected = [("delivered", 1), ("dropped", 2), ("expired", 1), ("refused", 1)];
    assert_eq!(counts, expected.map(|(event, count)| (event.to_owned(), count)).into());
}

#[test]
fn a_cursor_that_is_no_entrys_number_is_refused() {
    let service = Service::with(pb::Subscription::default());
    for cursor in ["-1".to_owned(), i64::MIN.to_string(), u64::MAX.to_string()] {
        let request = local::ListHistoryRequest { resource: subscription("billing"), cursor, ..Default::default() };
        assert_fails(service.call(request), "INVALID_ARGUMENT: Invalid cursor");
    }
}
