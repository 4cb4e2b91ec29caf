//! The same commands through `--endpoint` to a server that is not ours, where there is no transaction to lean on.

use super::apply::{EVERYTHING, apply};
use super::{drain, numbers};
use crate::harness::Sandbox;
use crate::remote::foreign::Foreign;

/// A server with only Google's services on the store of `there`, a sandbox without a store, and the flag that joins them.
fn serve(there: &Sandbox) -> (Foreign, Sandbox, String) {
    let server = Foreign::serve(there);
    let flag = format!("--endpoint={}", server.address);
    (server, Sandbox::without_a_store(), flag)
}

#[test]
fn lines_go_in_and_come_out_in_order() {
    let there = Sandbox::with_billing();
    let (_server, here, endpoint) = serve(&there);
    here.write("in.txt", numbers(3500));
    here.pubsub(&format!("topics publish orders --lines in.txt {endpoint}")).ok();
    assert_eq!(here.pubsub(&format!("subscriptions consume billing --until-empty {endpoint}")).ok(), numbers(3500));
    there.pubsub("clock advance 1h").ok();
    assert_eq!(drain(&there), "");
    assert!(!here.store().exists());
}

#[test]
fn a_bad_line_is_named_and_a_failed_message_is_handed_back() {
    let there = Sandbox::with_billing();
    let (_server, here, endpoint) = serve(&there);
    here.write("in.jsonl", "{\"data\":\"bad\",\"orderingKey\":\"k\"}\n{\"data\":\"good\"}\n{}\n");
    let publish = format!("pubsub topics publish orders {endpoint} --jsonl");
    here.bash(&format!("{publish} in.jsonl")).fails(1, "Nothing was published from [in.jsonl]: line 3");
    here.bash(&format!("cat in.jsonl | {publish} -")).fails(1, "Stopped after 2 messages from [-]: line 3");
    let run = here.pubsub(&format!("subscriptions consume billing --until-empty {endpoint} -- grep -v bad"));
    assert_eq!((run.status, run.stdout.as_str()), (1, "good\n"));
    assert_eq!(drain(&there), "bad\n");
}

#[test]
fn a_set_up_is_applied_once_and_dumped_as_from_the_file() {
    let there = Sandbox::new();
    let (_server, here, endpoint) = serve(&there);
    assert!(apply(&here, EVERYTHING, &format!("--dry-run {endpoint}")).stderr.contains("Would create"));
    assert_eq!(there.pubsub("dump").ok(), "topics: []\n");
    apply(&here, EVERYTHING, &endpoint).ok();
    assert!(apply(&here, EVERYTHING, &endpoint).stderr.starts_with("Nothing to change"));
    assert_eq!(here.pubsub(&format!("dump {endpoint}")), there.pubsub("dump"));
}

#[test]
fn what_a_survey_can_find_changes_nothing_and_a_later_refusal_says_what_was_done() {
    let there = Sandbox::with_billing();
    let (_server, here, endpoint) = serve(&there);
    apply(&here, "{topics: [fresh], subscriptions: [{name: billing, topic: fresh}]}", &endpoint)
        .fails(1, "cannot be changed");
    there.pubsub("topics describe fresh").fails(1, "NOT_FOUND");
    let run =
        apply(&here, "topics: [fresh, {name: typed, schemaSettings: {schema: missing, encoding: JSON}}]", &endpoint);
    assert!(run.stderr.starts_with("Created topic [projects/demo/topics/fresh].\n"), "{run:?}");
    run.fails(1, "Only part of [setup.yaml] was applied");
}

#[test]
fn commands_that_need_our_service_say_so_in_a_line() {
    let sandbox = Sandbox::with_billing();
    let (server, here, endpoint) = serve(&sandbox);
    for line in [
        "stats",
        "clock now",
        "clock advance 1s",
        "topics tail orders",
        "topics timeline orders",
        "subscriptions peek billing",
        "subscriptions explain billing 1001000000000000",
        "subscriptions redrive billing",
        "subscriptions seek billing --time=-PT1H --dry-run",
    ] {
        let run = here.pubsub(&format!("{line} {endpoint}"));
        assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
        run.fails(1, &format!("Only a recent `pubsub serve` can do this, and http://{} is not one.", server.address));
    }
    // The store's clock stands in 2030, and a relative time is read off this machine's.
    let time = here.pubsub(&format!("subscriptions seek billing --time=-PT1H --format=value(time) {endpoint}")).ok();
    assert!(!time.starts_with("2029-12-31T23"), "{time}");
}

#[test]
fn a_change_that_may_drop_messages_is_refused_since_they_cannot_be_counted() {
    let there = Sandbox::new();
    let (_server, here, endpoint) = serve(&there);
    let file = |topic: &str, subscription: &str| {
        format!(
            "topics: [{{name: orders, {topic}}}]\nsubscriptions: [{{name: billing, topic: orders, {subscription}}}]"
        )
    };
    let (week, acked) = ("messageRetentionDuration: 7d", "retainAckedMessages: true");
    apply(&here, &file(week, acked), &endpoint).ok();
    let before = there.pubsub("dump");
    for (text, cause) in [
        (file("", acked), "topics[0] (orders): its retention would end"),
        (file("messageRetentionDuration: 6d", &format!("{acked}, labels: {{a: b}}")), "would be lowered"),
        (file(week, &format!("{acked}, messageRetentionDuration: 6d")), "(billing): its retention would be lowered"),
        (file(week, ""), "acked messages would no longer be retained"),
        (file(week, &format!("{acked}, detached: true")), "it would be detached"),
    ] {
        let run = apply(&here, &text, &endpoint);
        assert!(run.stderr.contains("--allow-loss"), "{run:?}");
        run.fails(1, cause);
    }
    assert_eq!(there.pubsub("dump"), before);
    apply(&here, &file("messageRetentionDuration: 8d", acked), &endpoint).ok();
    apply(&here, &file("", ""), &format!("{endpoint} --allow-loss")).ok();
}
