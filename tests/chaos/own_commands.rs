//! Our own commands stay correct under chaos, on the file and through a server.

use super::{distinct, up_to};
use crate::harness::Sandbox;

/// `billing` has the messages 0 to 99.
fn under_chaos() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("subscriptions update billing --retain-acked-messages").ok();
    sandbox.pubsub("chaos on --seed=3").ok();
    sandbox.bash("seq 0 99 | pubsub topics publish orders --lines -").ok();
    assert_eq!(backlog(&sandbox, "billing"), "100\n");
    sandbox
}

fn backlog(sandbox: &Sandbox, id: &str) -> String {
    sandbox.pubsub(&format!("stats {id} --format=value(backlog)")).ok()
}

fn consume(sandbox: &Sandbox, id: &str) -> Vec<usize> {
    let printed = sandbox.pubsub(&format!("subscriptions consume {id} --until-empty")).ok();
    assert_eq!(backlog(sandbox, id), "0\n");
    printed.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn consume_meets_duplicates_and_ends_only_on_an_empty_backlog_even_right_after_a_seek() {
    let sandbox = under_chaos();
    let printed = consume(&sandbox, "billing");
    assert!(printed.len() > 100 && !printed.is_sorted());
    assert_eq!(distinct(printed), up_to(100));
    sandbox.pubsub("subscriptions seek billing --time=2000-01-01T00:00:00Z").ok();
    assert_eq!(distinct(consume(&sandbox, "billing")), up_to(100));
}

#[test]
fn redrive_moves_each_message_once() {
    let sandbox = under_chaos();
    sandbox.pubsub("topics create other").ok();
    sandbox.pubsub("subscriptions create moved --topic=other --enable-exactly-once-delivery").ok();
    sandbox.pubsub("subscriptions redrive billing --to-topic=other").ok();
    let moved = consume(&sandbox, "moved");
    assert_eq!((moved.len(), distinct(moved), backlog(&sandbox, "billing")), (100, up_to(100), "0\n".to_owned()));
}

#[test]
fn an_aimed_fault_meets_commands_and_goes_with_chaos_off() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics publish orders --message=first").ok();
    for (method, command) in [
        ("Publish orders", "gcloud pubsub topics publish orders --message=x"),
        ("Publish orders", "echo x | pubsub topics publish orders --lines -"),
        ("GetTopic", "pubsub topics describe orders"),
        ("ListTopics demo", "pubsub topics list"),
        ("Pull billing", "pubsub subscriptions pull billing"),
        ("Pull billing", "pubsub subscriptions consume billing --until-empty"),
    ] {
        sandbox.pubsub(&format!("chaos fail {method} --code=DATA_LOSS --count=5")).ok();
        sandbox.bash(command).fails(1, "DATA_LOSS: Chaos (aimed) made this call fail.");
        assert_eq!(sandbox.pubsub("chaos status --format=value(injected.aimed,aimed[0].count)").ok(), "1\t4\n");
        sandbox.pubsub("chaos off").ok();
    }
    assert_eq!(sandbox.pubsub("subscriptions consume billing --until-empty").ok(), "first\n");
}
