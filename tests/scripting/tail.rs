use rustix::process::Signal;

use super::{Running, drain, numbers, publish_lines};
use crate::harness::Sandbox;

fn with_retention() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics update orders --message-retention-duration=1d").ok();
    sandbox
}

#[test]
fn it_follows_a_topic_and_disturbs_no_subscription() {
    let sandbox = with_retention();
    publish_lines(&sandbox, "before\n");
    let mut tail = Running::start(&sandbox, "topics tail orders --since=1m --timeout=60s");
    assert_eq!(tail.line(), "before");
    publish_lines(&sandbox, "after\n");
    assert_eq!(tail.line(), "after");
    tail.signal(Signal::INT);
    assert_eq!(tail.finish().status, 130);
    assert_eq!(drain(&sandbox), "before\nafter\n");
}

#[test]
fn since_reads_the_stores_clock_and_without_it_only_new_messages_show() {
    let sandbox = with_retention();
    publish_lines(&sandbox, "old\n");
    sandbox.pubsub("clock advance 1h").ok();
    publish_lines(&sandbox, &numbers(2500));
    assert_eq!(sandbox.pubsub("topics tail orders --since=10m --until-empty").ok(), numbers(2500));
    assert_eq!(sandbox.pubsub("topics tail orders --since=2h --count=2").ok(), "old\n1\n");
    assert_eq!(sandbox.pubsub("topics tail orders --until-empty").ok(), "");
}

#[test]
fn count_counts_what_the_filter_lets_through() {
    let sandbox = with_retention();
    for (data, region) in [("a", "us"), ("b", "eu"), ("c", "eu")] {
        sandbox.pubsub(&format!("topics publish orders --message={data} --attribute=region={region}")).ok();
    }
    let tail = "topics tail orders --since=1m --count=1 --filter=message.attributes.region=eu";
    assert_eq!(sandbox.pubsub(tail).ok(), "b\n");
    assert_eq!(
        sandbox.pubsub(&format!("{tail} --format='value(message.attributes,message.data)'")).ok(),
        "region=eu\tb\n"
    );
    assert!(
        sandbox.pubsub(&format!("{tail} --jsonl")).ok().starts_with(r#"{"data":"b","attributes":{"region":"eu"},"#)
    );
}

#[test]
fn it_ends_with_its_topic() {
    let sandbox = with_retention();
    publish_lines(&sandbox, "last\n");
    let mut tail = Running::start(&sandbox, "topics tail orders --since=1m --timeout=60s");
    assert_eq!(tail.line(), "last");
    sandbox.pubsub("topics delete orders").ok();
    tail.finish().fails(1, "NOT_FOUND");
}
