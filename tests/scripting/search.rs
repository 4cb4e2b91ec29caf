//! `peek` as a search. The broker's model test checks the states that it finds.

use super::{numbers, publish_lines};
use crate::harness::Sandbox;

fn peek(sandbox: &Sandbox, flags: &str) -> String {
    sandbox.pubsub(&format!("subscriptions peek billing --format=value(message.data) {flags}")).ok()
}

#[test]
fn it_goes_through_the_whole_backlog_and_the_limit_counts_matches() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, &numbers(2500));
    assert_eq!(peek(&sandbox, "--limit=unlimited"), numbers(2500));
    assert_eq!(peek(&sandbox, "--limit=1001"), numbers(1001));
    assert_eq!(peek(&sandbox, "--filter=message.data.decode(base64)>2400 --limit=2"), "2401\n2402\n");
    assert_eq!(peek(&sandbox, "--contains=499 --limit=unlimited"), "499\n1499\n2499\n");
    assert_eq!(peek(&sandbox, "--sort-by=~message.messageId"), "2500\n");
    assert_eq!(sandbox.pubsub("subscriptions peek billing --contains=x").stderr, "Listed 0 items.\n");
    let misspelt = sandbox.pubsub("subscriptions peek billing --filter=mesage.data:1");
    assert_eq!(misspelt.stderr.matches("not present in any resource").count(), 1);

    let lines =
        sandbox.pubsub("subscriptions peek billing --jsonl --filter=message.data.decode(base64):499 --limit=2").ok();
    let data = lines.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["data"].clone());
    assert_eq!(Vec::from_iter(data), ["499", "1499"]);
}

#[test]
fn a_filter_sees_every_field_that_it_names_in_any_spelling() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, &numbers(1500));
    sandbox.pubsub("topics publish orders --message=late --attribute=kind=rare --ordering-key=last").ok();
    for filter in [
        "message.attributes.kind=rare",
        "message.ordering_key=last",
        "'message.publishTime>-P1D AND message.orderingKey:*'",
        "message:rare",
        "rare",
    ] {
        assert_eq!(peek(&sandbox, &format!("--filter={filter} --limit=unlimited")), "late\n", "{filter}");
    }
    let known_late = sandbox.pubsub("subscriptions peek billing --filter=message.attributes.kind=other");
    assert_eq!(known_late.stderr, "Listed 0 items.\n");
}

#[test]
fn states_find_what_a_pull_would_not_get() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, &numbers(4));
    sandbox.pubsub("subscriptions pull billing --auto-ack").ok();
    sandbox.pubsub("snapshots create before --subscription=billing").ok();
    sandbox.pubsub("subscriptions pull billing --auto-ack").ok();
    let leased = sandbox.pubsub("subscriptions pull billing --format=value(message.messageId)").ok();
    let found = |flags: &str| {
        let states = "--state=ready,leased,replayable,gone --format=value(message.data,state)";
        sandbox.pubsub(&format!("subscriptions peek billing {states} {flags}"))
    };
    assert_eq!(found("--limit=9").ok(), "\tgone\n2\treplayable\n3\tleased\n4\tready\n");
    assert_eq!(found("--contains=1").ok(), "");
    assert_eq!(found(&format!("--start-at={leased}")).ok(), "3\tleased\n");
    found("--start-at=5").fails(1, "NOT_FOUND");
    sandbox.pubsub("subscriptions peek billing --state=acked").fails(2, "replayable");
}

#[test]
fn a_search_sees_what_the_transforms_make_unless_it_names_states() {
    let sandbox = Sandbox::with_billing();
    let code = "function f(m) { return m.data % 2 ? null : {data: 'even ' + m.data}; }";
    sandbox
        .write("t.json", serde_json::json!([{ "javascriptUdf": { "functionName": "f", "code": code } }]).to_string());
    sandbox.pubsub("subscriptions update billing --message-transforms-file=t.json").ok();
    publish_lines(&sandbox, &numbers(300));
    assert_eq!(peek(&sandbox, "--contains='even 29'"), "even 290\n");
    assert_eq!(peek(&sandbox, "--limit=unlimited").lines().count(), 150);
    assert_eq!(peek(&sandbox, "--state=ready --limit=2"), "1\n2\n");
}

#[test]
fn a_timeline_of_many_pages_has_each_message_once() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, &numbers(5100));
    let rows = sandbox.pubsub("topics timeline orders --rows=100000 --format=value(first.data.decode(base64))");
    assert_eq!(rows.ok(), numbers(5100));
}
