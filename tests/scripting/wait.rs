//! `subscriptions wait` and `purge`, `stats --watch` and `projects list`.

use rustix::process::Signal;

use super::{Running, drain, publish_lines};
use crate::harness::Sandbox;

#[test]
fn a_wait_ends_when_another_process_publishes_or_acks() {
    let sandbox = Sandbox::with_billing();
    let waiting = Running::start(&sandbox, "subscriptions wait billing --at-least=2 --format=value(backlog)");
    publish_lines(&sandbox, "a\n");
    publish_lines(&sandbox, "b\n");
    assert_eq!(waiting.finish().ok(), "2\n");
    let waiting = Running::start(&sandbox, "subscriptions wait billing --empty --format=value(backlog)");
    drain(&sandbox);
    assert_eq!(waiting.finish().ok(), "0\n");
}

#[test]
fn at_the_timeout_it_says_what_is_left_and_why() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, "a\nb\nc\n");
    sandbox.pubsub("subscriptions pull billing").ok();
    let left = "still has 3 messages: 2 ready for a subscriber to pull, 1 leased and not acked. The clock is frozen";
    sandbox.pubsub("subscriptions wait billing --empty --timeout=0.05s").fails(1, left);
    sandbox.pubsub("subscriptions wait billing --at-least=4 --timeout=0").fails(1, "has 3 messages, not 4");
    sandbox.pubsub("subscriptions wait missing --empty").fails(1, "NOT_FOUND");
    sandbox.pubsub("subscriptions wait billing").fails(2, "--empty");
}

#[test]
fn a_purge_acks_even_what_was_published_this_instant_and_nothing_later() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, "leased\nready\n");
    sandbox.pubsub("subscriptions pull billing").ok();
    let purged = sandbox.pubsub("subscriptions purge billing");
    assert_eq!(purged.stderr, "Purged subscription [projects/demo/subscriptions/billing].\n");
    publish_lines(&sandbox, "later\n");
    sandbox.pubsub("clock advance 1m").ok();
    assert_eq!(drain(&sandbox), "later\n");
}

#[test]
fn a_watch_prints_each_change_until_it_is_stopped() {
    let sandbox = Sandbox::with_billing();
    let mut watch = Running::start(&sandbox, "stats billing --watch=0.02s --format=value(backlog)");
    assert_eq!(watch.line(), "0");
    publish_lines(&sandbox, "a\nb\n");
    assert_eq!(watch.line(), "2");
    watch.signal(Signal::INT);
    watch.finish().fails(130, "");
}

#[test]
fn the_projects_are_those_with_any_resource() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("subscriptions create audit --topic=projects/demo/topics/orders --project=demo-2").ok();
    sandbox.pubsub("schemas create text --type=avro --definition='\"string\"' --project=a").ok();
    assert_eq!(sandbox.pubsub("projects list --format=value(projectId)").ok(), "a\ndemo\ndemo-2\n");
    let number = sandbox.gcloud("projects describe a --format=value(projectNumber)").ok();
    assert_eq!(
        sandbox.gcloud("projects list --limit=1").ok(),
        format!("PROJECT_ID  NAME  PROJECT_NUMBER\na           a     {number}")
    );
}
