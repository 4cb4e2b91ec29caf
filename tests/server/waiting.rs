//! Pulls that wait, and what wakes them.

use std::time::Duration;

use pubsub::api::Rpc;
use pubsub::server::Options;
use serde_json::json;

use super::fixture::*;
use super::http::Reply;
use crate::harness::eventually;

const PULL: &str = "POST /v1/projects/demo/subscriptions/billing:pull";
const ONE: &[u8] = br#"{"maxMessages": 1}"#;

#[test]
fn a_waiting_pull_gets_what_another_process_publishes() {
    let served = Served::plain();
    let waiting = served.open(PULL, &[], ONE);
    assert_eq!(served.pull(), []);
    publication("", &["hi"]).serve(&served.file).unwrap();
    assert_eq!(Reply::read(waiting).json()["receivedMessages"][0]["message"]["data"], "aGk=");
}

#[test]
fn a_waiting_pull_gets_a_message_whose_lease_the_clock_has_ended() {
    let served = Served::plain();
    served.publish(&["hi"]);
    served.pull();
    let waiting = served.open(PULL, &[], ONE);
    assert_eq!(served.pull(), []);
    served.advance(10);
    assert_eq!(Reply::read(waiting).json()["receivedMessages"][0]["message"]["data"], "aGk=");
}

#[test]
fn a_pull_comes_back_empty_after_the_pull_wait() {
    let served = Served::start(Options { pull_wait: Duration::from_millis(20), ..Options::default() });
    served.create_topic();
    served.subscribe(|_| {});
    assert_eq!(served.call(waiting_pull()).unwrap().received_messages, []);
}

#[test]
fn a_stopping_server_answers_the_pulls_that_wait() {
    let served = Served::plain();
    served.advance(1);
    let before = served.file.version();
    let waiting = served.open(PULL, &[], ONE);
    // The pull restarts the subscription's expiry, which shows that the server has read it.
    eventually(|| served.file.version() != before);
    served.server.stop();
    assert_eq!(Reply::read(waiting).json(), json!({}));
}

#[test]
fn hundreds_of_streams_wait_on_one_connection_and_each_is_served() {
    let served = Served::plain();
    let mut streams: Vec<_> = (0..300).map(|_| served.stream(|first| first.max_outstanding_messages = 1)).collect();
    served.publish(&numbers(300));
    for stream in &mut streams {
        stream.receive(1);
    }
}

#[test]
fn a_pull_whose_commit_fails_delivers_nothing_and_loses_nothing() {
    let served = Served::plain();
    served.publish(&["hi"]);
    let file = rusqlite::Connection::open(served.file.path()).unwrap();
    // The store's own row is the last that a transaction writes.
    file.execute_batch("CREATE TRIGGER broken BEFORE UPDATE ON store BEGIN SELECT raise(ABORT, 'no'); END").unwrap();
    assert_eq!(served.call(waiting_pull()).unwrap_err().code(), tonic::Code::DataLoss);
    assert_eq!(served.http(PULL, &[], ONE).status, 500);
    file.execute_batch("DROP TRIGGER broken").unwrap();
    assert_eq!(texts(&served.pull()), ["hi"]);
}
