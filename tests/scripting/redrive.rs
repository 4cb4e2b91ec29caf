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

fn with_an_archive() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics create archive").ok();
    sandbox.pubsub("subscriptions create archived --topic=archive").ok();
    sandbox
}

fn require_empty_objects(sandbox: &Sandbox, topic: &str) {
    let definition = r#"{"type": "record", "name": "Order", "fields": []}"#;
    sandbox.pubsub(&format!("schemas create order --type=avro --definition='{definition}'")).ok();
    sandbox.pubsub(&format!("topics update {topic} --schema=order --message-encoding=json")).ok();
}

#[test]
fn any_backlog_moves_to_a_topic_except_for_what_is_leased() {
    let sandbox = with_an_archive();
    publish_lines(&sandbox, "leased\n");
    sandbox.pubsub("subscriptions pull billing").ok();
    sandbox.pubsub("topics publish orders --message=a --attribute=k=v --ordering-key=key").ok();
    sandbox.pubsub("subscriptions redrive billing --to-topic=absent").fails(1, "NOT_FOUND");
    sandbox.pubsub("subscriptions redrive billing --to-topic=archive").ok();
    let moved = json!({ "data": "a", "attributes": { "k": "v" }, "orderingKey": "key" });
    assert_eq!(drain_json(&sandbox, "archived"), [moved]);
    sandbox.pubsub("clock advance 10s").ok();
    assert_eq!(drain(&sandbox), "leased\n");
}

#[test]
fn a_backlog_that_moves_to_its_own_topic_goes_round_once() {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, &numbers(2500));
    sandbox.pubsub("subscriptions redrive billing --to-topic=orders").ok();
    assert_eq!(drain(&sandbox), numbers(2500));
}

#[test]
fn redrives_that_race_each_other_and_a_subscriber_move_each_message_once() {
    let sandbox = with_an_archive();
    publish_lines(&sandbox, &numbers(10_000));
    let race = "pubsub subscriptions redrive billing --to-topic=archive & first=$!
                pubsub subscriptions redrive billing --to-topic=archive & second=$!
                pubsub subscriptions consume billing --count=3000 --until-empty && wait $first && wait $second";
    let seen = sandbox.bash(race).ok() + &sandbox.pubsub("subscriptions consume archived --until-empty").ok();
    let mut seen = Vec::from_iter(seen.lines().map(|line| line.parse::<usize>().unwrap()));
    seen.sort_unstable();
    assert!(seen.into_iter().eq(1..=10_000));
}

#[test]
fn a_message_that_does_not_fit_the_targets_schema_stays() {
    let sandbox = with_an_archive();
    require_empty_objects(&sandbox, "archive");
    publish_lines(&sandbox, "text\n{}\n");
    sandbox.pubsub("subscriptions redrive billing --to-topic=archive").fails(1, "1 message: refused by topic");
    assert_eq!(sandbox.pubsub("subscriptions consume archived --until-empty").ok(), "{}\n");
    assert_eq!(drain(&sandbox), "text\n");
}

#[test]
fn a_letter_passes_the_schema_that_its_topic_has_now_but_none_on_its_way_out() {
    let sandbox = with_dead_letter_policy();
    publish_lines(&sandbox, "text\n{}\n");
    require_empty_objects(&sandbox, "dead");
    give_up(&sandbox, 1);
    sandbox.pubsub("topics update orders --schema=order --message-encoding=json").ok();
    sandbox.pubsub("subscriptions redrive morgue").fails(1, "1 message: refused by topic");
    assert_eq!(drain(&sandbox), "{}\n");
    assert_eq!(sandbox.pubsub("subscriptions consume morgue --until-empty").ok(), "text\n");
}

#[test]
fn a_filter_and_a_count_choose_what_is_sent_and_the_rest_stays() {
    let sandbox = with_dead_letter_policy();
    publish_lines(&sandbox, &numbers(1200));
    let redrive = |flags: &str| sandbox.pubsub(&format!("subscriptions redrive billing --to-topic=dead {flags}"));
    redrive("--filter='(('").fails(1, "INVALID_ARGUMENT");
    assert!(redrive("--filter=message.data.decode(base64)=x").stderr.contains("No matching messages"));
    redrive("--filter=message.data.decode(base64)>998 --count=3").ok();
    redrive("--count=2").ok();
    assert_eq!(sandbox.pubsub("subscriptions consume morgue --until-empty").ok(), "999\n1000\n1001\n1\n2\n");
    assert_eq!(drain(&sandbox).lines().count(), 1195);
}

#[test]
fn a_match_does_not_overtake_an_earlier_message_of_its_key() {
    let sandbox = with_dead_letter_policy();
    sandbox.bash("seq 2 | pubsub topics publish dead --lines=- --ordering-key=k").ok();
    let run = sandbox.pubsub("subscriptions redrive morgue --to-topic=orders --filter=message.data.decode(base64)=2");
    run.fails(1, "an earlier message with the same ordering key stays");
}
