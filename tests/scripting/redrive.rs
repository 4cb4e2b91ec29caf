use serde_json::json;

use super::{drain, drain_json, numbers, publish_lines};
use crate::harness::Sandbox;

fn with_dead_letter_policy() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics create dead").ok();
    sandbox.pubsub("subscriptions create morgue --topic=dead --enable-message-ordering").ok();
    sandbox.pubsub("subscriptions update billing --dead-letter-topic=dead").ok();
    sandbox
}

/// Lets each message of `billing` use up its five deliveries, in `pulls` pulls each.
fn give_up(sandbox: &Sandbox, pulls: usize) {
    for _ in 0..5 {
        (0..pulls).for_each(|_| drop(sandbox.pubsub("subscriptions pull billing --limit=1000 --format=none").ok()));
        sandbox.pubsub("clock advance 10s").ok();
    }
}

#[test]
fn letters_go_back_as_they_were_and_are_acked() {
    let sandbox = with_dead_letter_policy();
    sandbox.pubsub("topics publish orders --message=a --attribute=k=v --ordering-key=key").ok();
    give_up(&sandbox, 1);
    let sent = "1 dead letter back to topic [projects/demo/topics/orders].\n";
    assert_eq!(sandbox.pubsub("subscriptions redrive morgue --dry-run").stderr, format!("Would send {sent}"));
    assert_eq!(drain(&sandbox), "");
    assert_eq!(sandbox.pubsub("subscriptions redrive morgue").stderr, format!("Sent {sent}"));
    assert_eq!(
        drain_json(&sandbox, "billing"),
        [json!({ "data": "a", "attributes": { "k": "v" }, "orderingKey": "key" })]
    );
    sandbox.pubsub("clock advance 1h").ok();
    assert!(sandbox.pubsub("subscriptions redrive morgue").stderr.contains("No dead letters"));
}

#[test]
fn a_second_delivery_to_others_needs_to_all_and_until_then_nothing_moves() {
    let sandbox = with_dead_letter_policy();
    sandbox.pubsub("subscriptions create audit --topic=orders --message-filter=attributes:audited").ok();
    publish_lines(&sandbox, &numbers(1500));
    sandbox.pubsub("topics publish orders --message=last --attribute=audited=yes").ok();
    give_up(&sandbox, 2);
    sandbox.pubsub("subscriptions redrive morgue").fails(1, "a second time: audit.\nHint: Nothing was sent.");
    assert_eq!(drain(&sandbox), "");
    sandbox.pubsub("subscriptions redrive morgue --to-all").ok();
    assert_eq!(drain(&sandbox), numbers(1500) + "last\n");
}

#[test]
fn a_subscription_whose_filter_rejects_the_letters_is_no_obstacle() {
    let sandbox = with_dead_letter_policy();
    sandbox.pubsub("subscriptions create audit --topic=orders --message-filter=attributes:audited").ok();
    publish_lines(&sandbox, "a\n");
    give_up(&sandbox, 1);
    sandbox.pubsub("subscriptions redrive morgue").ok();
    assert_eq!(drain(&sandbox), "a\n");
}

#[test]
fn a_stray_message_stays_with_the_rest_of_its_key() {
    let sandbox = with_dead_letter_policy();
    sandbox.pubsub("subscriptions update morgue --min-retry-delay=1m").ok();
    sandbox.pubsub("topics publish dead --message=stray --ordering-key=stuck").ok();
    sandbox.pubsub("topics publish orders --message=behind --ordering-key=stuck").ok();
    sandbox.pubsub("topics publish orders --message=free").ok();
    give_up(&sandbox, 1);
    sandbox.pubsub("subscriptions redrive morgue").fails(1, "1 message: not a dead letter");
    assert_eq!(drain(&sandbox), "free\n");
    assert_eq!(sandbox.pubsub("subscriptions consume morgue --until-empty").ok(), "stray\nbehind\n");
}

#[test]
fn a_letter_whose_source_is_gone_stays_whole() {
    let sandbox = with_dead_letter_policy();
    publish_lines(&sandbox, "a\n");
    give_up(&sandbox, 1);
    sandbox.pubsub("subscriptions delete billing").ok();
    sandbox.pubsub("subscriptions redrive morgue").fails(1, "[projects/demo/subscriptions/billing] no longer exists");
    assert_eq!(drain_json(&sandbox, "morgue")[0]["attributes"]["CloudPubSubDeadLetterSourceSubscription"], "billing");
}
