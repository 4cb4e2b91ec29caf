//! What `subscriptions history` prints, and the story that `explain` makes of it.

use rustix::process::Signal;

use super::{Running, drain, publish_lines};
use crate::harness::Sandbox;

const FIRST_ID: u64 = 1_001_000_000_000_000;

fn events(sandbox: &Sandbox, words: &str) -> String {
    sandbox.pubsub(&format!("subscriptions history billing {words} --format=value(event,count)")).ok()
}

#[test]
fn it_lists_by_message_and_by_time_and_names_the_client() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, "a\nb\n");
    sandbox.pubsub("subscriptions pull billing --limit=2").ok();
    sandbox.pubsub("clock advance 1h").ok();
    sandbox.pubsub("subscriptions pull billing --auto-ack").ok();
    assert_eq!(events(&sandbox, ""), "delivered\t2\nexpired\t2\ndelivered\t1\nacked\t1\n");
    assert_eq!(events(&sandbox, &(FIRST_ID + 1).to_string()), "delivered\t2\nexpired\t2\n");
    assert_eq!(events(&sandbox, "--since=1m"), "delivered\t1\nacked\t1\n");
    let clients = sandbox.pubsub("subscriptions history billing --filter=event=acked --format=value(client)").ok();
    assert!(clients.contains("pubsub"), "{clients}");
    sandbox.pubsub(&format!("subscriptions history billing {}", FIRST_ID + 2)).fails(1, "No message");
    sandbox.pubsub("subscriptions history missing").fails(1, "NOT_FOUND");
}

#[test]
fn explain_follows_a_message_to_its_dead_letter() {
    let sandbox = Sandbox::with_billing();
    let script = "set -e
        pubsub topics create dead
        pubsub subscriptions create letters --topic=dead
        pubsub subscriptions update billing --dead-letter-topic=dead --max-delivery-attempts=5
        pubsub topics publish orders --message=bad
        for _ in 1 2 3 4 5; do pubsub subscriptions pull billing; pubsub clock advance 1m; done";
    sandbox.bash(script).ok();
    let letter = sandbox.pubsub("subscriptions peek letters --format=value(message.messageId)").ok();
    let story = sandbox.pubsub(&format!("subscriptions explain billing {FIRST_ID} --format=value(explanation)")).ok();
    let ending = format!("expired 5 times; dead-lettered, and now message {} of topic dead", letter.trim());
    assert!(story.contains("delivered 5 times to ") && story.contains(&ending), "{story}");
}

#[test]
fn it_follows_what_other_processes_do() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, "a\n");
    let mut following = Running::start(&sandbox, "subscriptions history billing --follow --format=value(event)");
    sandbox.pubsub("subscriptions pull billing").ok();
    assert_eq!(following.line(), "delivered");
    sandbox.pubsub("clock advance 1m").ok();
    drain(&sandbox);
    assert_eq!([following.line(), following.line(), following.line()], ["expired", "delivered", "acked"]);
    following.signal(Signal::INT);
    let ended = following.finish();
    assert_eq!((ended.status, &*ended.stdout), (130, ""));
}
