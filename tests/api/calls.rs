//! What callers of our own service rely on, beyond what the commands show.

use std::time::Duration;

use pubsub::api::{Api, Remote};
use pubsub::model::{Code, local, pb};
use pubsub::server::Options;
use serde_json::{Value, json};

use crate::broker::service::{Service, assert_fails, message, seconds, snapshot, subscription, topic};
use crate::harness::{Sandbox, noise};
use crate::server::fixture::Served;
use crate::server::process::Process;

fn plain() -> Service {
    Service::with(pb::Subscription::default())
}

#[test]
fn the_stats_of_rest_are_the_record_of_the_command() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    sandbox.pubsub("topics publish orders --message=hello").ok();
    let client = server.client();
    let moved = client.http("POST /local/v1/clock:advance", &[], r#"{"duration": "600s"}"#);
    assert_eq!(moved.json(), json!({ "time": "2030-01-01T00:10:00Z", "frozen": true }));

    let stats = client.http("GET /local/v1/projects/demo/subscriptions/billing:stats", &[], "").json();
    let expected = json!({
        "kind": "subscription",
        "name": "projects/demo/subscriptions/billing",
        "topic": "projects/demo/topics/orders",
        "backlog": 1, "ready": 1, "leased": 0, "waiting": 0, "replayable": 0,
        "oldestAgeSeconds": 600,
        "oldestPublishTime": "2030-01-01T00:00:00Z",
        "oldestExpireTime": "2030-01-08T00:00:00Z",
        "expireTime": "2030-02-01T00:00:00Z",
    });
    assert_eq!(stats, expected);
    assert_eq!(serde_json::from_str::<Value>(&sandbox.pubsub("stats billing --format=json").ok()).unwrap(), expected);
}

#[test]
fn warnings_and_hints_come_in_headers_and_only_to_their_own_caller() {
    let served = Served::start(Options::default());
    served.create_topic();
    let body = r#"{"messages": [{"data": "aGk="}]}"#;
    let published = served.http("POST /v1/projects/demo/topics/orders:publish", &[], body);
    assert!(published.head.contains("pubsub-warning: topic orders has no subscription"), "{}", published.head);
    assert_eq!(published.json().as_object().unwrap().len(), 1);
    assert!(!served.http("GET /v1/projects/demo/topics/orders", &[], "").head.contains("pubsub-warning"));

    let refused = served.http("PUT /v1/projects/demo/topics/ab", &[], "");
    assert!(refused.head.contains("pubsub-hint: an id has 3 to 255 letters, digits or -_.~+%25,"), "{}", refused.head);
    assert!(!refused.body.contains("letters"));
}

#[test]
fn a_command_prints_the_same_warnings_and_hints_through_a_server() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics create unread").ok();
    let server = Process::serve(&sandbox, "");
    for (line, heading) in [
        ("topics publish unread --message=hello --format=none", "WARNING: "),
        ("subscriptions seek billing --time=-PT1H", "WARNING: "),
        ("topics describe ab", "Hint: "),
        ("clock set 2001-01-01", "Hint: "),
    ] {
        let on_the_file = sandbox.pubsub(line);
        assert!(on_the_file.stderr.contains(heading), "{on_the_file:?}");
        assert_eq!(sandbox.pubsub(&format!("{line} --endpoint={}", server.address)), on_the_file);
    }
}

#[test]
fn pages_of_stats_hold_each_resource_once() {
    let service = plain();
    service.subscribe("audit", "orders", pb::Subscription::default()).unwrap();
    let (name, source) = (snapshot("before"), subscription("billing"));
    service.call(pb::CreateSnapshotRequest { name, subscription: source, ..Default::default() }).unwrap();
    for page_size in 1..=6 {
        let mut request = local::ListStatsRequest { project: "projects/p".into(), page_size, ..Default::default() };
        let mut pages: Vec<Vec<String>> = Vec::new();
        while pages.is_empty() || !request.page_token.is_empty() {
            let page = service.call(request.clone()).unwrap();
            let names = (page.snapshots.into_iter().map(|each| each.name))
                .chain(page.subscriptions.into_iter().map(|each| each.name))
                .chain(page.topics.into_iter().map(|each| each.name));
            pages.push(names.collect());
            request.page_token = page.next_page_token;
        }
        let all = [snapshot("before"), subscription("audit"), subscription("billing"), topic("dead"), topic("orders")];
        assert_eq!(pages, Vec::from_iter(all.chunks(page_size as usize)));
    }
}

#[test]
fn a_timeline_of_large_messages_comes_in_pages() {
    let service = plain();
    (0..4).for_each(|_| drop(service.publish([message(noise(4_000_000))]).unwrap()));
    let request = local::GetTimelineRequest { topic: topic("orders"), ..Default::default() };
    let pages = Api::Local(service.engine.clone()).list(request.clone()).unwrap();
    assert_eq!(Vec::from_iter(pages.iter().map(|page| page.rows.len())), [2, 2]);
    let cut = service.call(local::GetTimelineRequest { max_data_bytes: 10, ..request }).unwrap();
    let ids = |rows: &[local::timeline::Row]| {
        Vec::from_iter(rows.iter().map(|row| row.first.as_ref().unwrap().message_id.clone()))
    };
    assert_eq!(ids(&cut.rows), [ids(&pages[0].rows), ids(&pages[1].rows)].concat());
}

#[test]
fn a_cursor_gives_the_same_messages_again_and_a_made_up_one_is_refused() {
    let service = plain();
    let tail = |id: &str, cursor: &str| {
        service.call(local::TailRequest { topic: topic(id), cursor: cursor.into(), ..Default::default() })
    };
    let start = tail("orders", "").unwrap().cursor;
    service.publish([message("a"), message("b")]).unwrap();
    let first = tail("orders", &start).unwrap();
    assert_eq!(first.messages.len(), 2);
    assert_eq!(tail("orders", &start).unwrap().messages, first.messages);
    assert_eq!(tail("orders", &first.cursor).unwrap().messages, []);

    assert_fails(tail("dead", &start), "Invalid cursor");
    let parts: Vec<_> = start.split('.').collect();
    let with_position = |position: &str| [parts[0], parts[1], position, "0", parts[4]].join(".");
    for cursor in ["nonsense".into(), with_position("3"), with_position("-1"), with_position(&u64::MAX.to_string())] {
        assert_fails(tail("orders", &cursor), "Invalid cursor");
    }
}

#[test]
fn waiting_tails_hold_up_no_other_call() {
    let served = Served::plain();
    let path = "POST /local/v1/projects/demo/topics/orders:tail";
    let body = json!({ "cursor": served.http(path, &[], "").json()["cursor"], "wait": "30s" }).to_string();
    // More than a pool has threads.
    let waiting = Vec::from_iter((0..40).map(|_| served.open(path, &[], body.as_bytes())));
    assert_eq!(served.http("GET /local/v1/projects/demo/stats", &[], "").status, 200);
    served.rest("POST", "topics/orders:publish", json!({ "messages": [{ "data": "aGk=" }] }));
    for socket in waiting {
        assert_eq!(crate::server::http::Reply::read(socket).json()["messages"][0]["data"], "aGk=");
    }
}

#[test]
fn a_bulk_publish_goes_in_whole_or_not_at_all() {
    let service = plain();
    let keyed = |n: usize| pb::PubsubMessage { ordering_key: format!("k{}", n / 1500), ..message(n.to_string()) };
    let publish = |messages: Vec<_>, validate_only| {
        service.call(local::BulkPublishRequest { topic: topic("orders"), messages, validate_only })
    };
    assert_fails(publish((0..2500).map(keyed).chain([message("")]).collect(), false), "is empty");
    publish((0..2500).map(keyed).collect(), true).unwrap();
    assert_eq!(service.drain("billing"), [""; 0]);
    publish((0..2500).map(keyed).collect(), false).unwrap();
    assert_eq!(service.drain("billing"), Vec::from_iter((0..2500).map(|n| n.to_string())));
}

#[test]
fn bulk_publishing_stays_within_what_a_server_takes_in_one_request() {
    let served = Served::plain();
    let api = Api::Remote(Remote::new(served.server.address().to_string().parse().unwrap(), None).unwrap());
    let attributes = (0..100).map(|n| (n.to_string(), String::new())).collect();
    let mut messages = vec![pb::PubsubMessage { attributes, ..Default::default() }; 2600];
    messages.extend([message(noise(6_000_000)), message(noise(6_000_000))]);
    let mut published = 0;
    api.publish_all(crate::server::fixture::TOPIC, messages, &mut published).unwrap();
    assert_eq!(published, 2602);
}

#[test]
fn a_redrive_that_fails_part_of_the_way_says_what_it_moved() {
    let service = plain();
    service.subscribe("copy", "dead", pb::Subscription::default()).unwrap();
    (0..2).for_each(|_| drop(service.publish((0..1000).map(|_| message("a"))).unwrap()));
    // The second batch fails to be stored.
    let sabotage =
        "CREATE TRIGGER no_more BEFORE INSERT ON chunks WHEN (SELECT count(*) FROM chunks) > (SELECT n FROM seen)
                    BEGIN SELECT RAISE(ABORT, 'no more'); END";
    let file = rusqlite::Connection::open(service.engine.path()).unwrap();
    file.execute_batch(&format!("CREATE TABLE seen AS SELECT count(*) AS n FROM chunks; {sabotage}")).unwrap();

    let request =
        local::RedriveRequest { subscription: subscription("billing"), topic: topic("dead"), ..Default::default() };
    let response = service.call(request).unwrap();
    assert!(response.failure.is_some(), "{response:?}");
    assert_eq!(response.sent, [(topic("dead"), 1000)].into());
    assert_eq!((service.drain("copy").len(), service.drain("billing").len()), (1000, 1000));
}

#[test]
fn a_set_up_over_rest_is_one_transaction_and_its_entries_are_named_by_place() {
    let served = Served::start(Options::default());
    let apply = |name: &str| {
        let subscription =
            json!({ "name": "projects/demo/subscriptions/billing", "topic": "projects/demo/topics/orders" });
        let bindings = json!([{ "role": name, "members": ["allUsers"] }]);
        let body = json!({
            "topics": [{ "topic": { "name": "projects/demo/topics/orders", "labels": { "state": "on" } } }],
            "subscriptions": [{ "subscription": subscription, "bindings": bindings }],
        });
        served.http("POST /local/v1/store:apply", &[], body.to_string())
    };
    assert!(apply("nonsense").error().1.starts_with("subscriptions[0] (projects/demo/subscriptions/billing): "));
    assert_eq!(served.rest("GET", "topics", Value::Null), json!({}));
    assert_eq!(apply("roles/viewer").json()["changes"][1]["action"], "create");
    assert_eq!(apply("roles/viewer").json(), json!({}));

    // A label may have the name of a field that the service fills in.
    served.rest("PATCH", "topics/orders", json!({ "topic": { "labels": { "state": "off" } }, "updateMask": "labels" }));
    assert_eq!(apply("roles/viewer").json()["changes"][0]["fields"], json!(["labels"]));
}

#[test]
fn bad_arguments_are_refused_and_move_nothing() {
    let service = plain();
    let (before, orders) = (service.now(), || topic("orders"));
    let far = Some(prost_types::Timestamp { seconds: i64::MAX, nanos: 0 });
    let errors = [
        service.call(local::AdvanceClockRequest { duration: None }).unwrap_err(),
        service.call(local::AdvanceClockRequest { duration: seconds(i64::MIN) }).unwrap_err(),
        service.call(local::AdvanceClockRequest { duration: seconds(i64::MAX) }).unwrap_err(),
        service.call(local::SetClockRequest { time: None }).unwrap_err(),
        service.call(local::SetClockRequest { time: far }).unwrap_err(),
        service.call(local::TailRequest { topic: orders(), wait: seconds(-1), ..Default::default() }).unwrap_err(),
        service.call(local::GetTimelineRequest { topic: orders(), max_rows: 1, ..Default::default() }).unwrap_err(),
        service.call(local::PreviewSeekRequest { subscription: subscription("billing"), target: None }).unwrap_err(),
        service.call(local::PullNextRequest::default()).unwrap_err(),
        service.call(local::ApplyRequest { topics: vec![Default::default()], ..Default::default() }).unwrap_err(),
    ];
    assert_eq!(errors.map(|error| error.code), [Code::InvalidArgument; 10]);
    assert_eq!(service.now().since(before), Duration::ZERO);
}

#[tokio::test]
async fn a_test_server_can_be_used_inside_a_runtime() {
    let server = pubsub::TestServer::start().unwrap();
    server.call(pb::Topic { name: topic("orders"), ..Default::default() }).unwrap();
    let stats = server.call(local::ListStatsRequest { project: "projects/p".into(), ..Default::default() });
    assert_eq!(stats.unwrap().topics.len(), 1);
}
