use rustix::process::Signal;

use super::{Running, drain, numbers, publish_lines};
use crate::harness::{Sandbox, noise};

fn with_backlog(lines: &str) -> Sandbox {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, lines);
    sandbox
}

fn write_udf(sandbox: &Sandbox, name: &str, code: &str) {
    sandbox.write("udf.yaml", format!("- javascriptUdf: {{functionName: {name}, code: '{code}'}}"));
}

#[test]
fn what_was_printed_is_acked() {
    let sandbox = with_backlog("a\nb\n");
    assert_eq!(drain(&sandbox), "a\nb\n");
    sandbox.pubsub("clock advance 1h").ok();
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn count_leases_no_more_than_it_prints() {
    let sandbox = with_backlog(&numbers(3000));
    sandbox.pubsub("topics create dead").ok();
    sandbox.pubsub("subscriptions update billing --dead-letter-topic=dead").ok();
    assert_eq!(sandbox.pubsub("subscriptions consume billing --count=2345").ok(), numbers(2345));
    let next = sandbox.pubsub("subscriptions pull billing --format='value(message.data,deliveryAttempt)'").ok();
    assert_eq!(next, "2346\t1\n");
}

#[test]
fn a_timeout_is_no_failure() {
    assert_eq!(with_backlog("a\n").pubsub("subscriptions consume billing --timeout=300ms --count=2").ok(), "a\n");
}

#[test]
fn data_with_a_newline_stops_it_unacked() {
    let sandbox = with_backlog("a\nb\n");
    sandbox.pubsub("topics publish orders --message='two\nlines'").ok();
    publish_lines(&sandbox, "c\n");
    let run = sandbox.pubsub("subscriptions consume billing --until-empty");
    assert_eq!((run.status, run.stdout.as_str()), (1, "a\nb\n"));
    assert!(run.stderr.contains("--jsonl"), "{run:?}");
    let left: Vec<_> = super::drain_json(&sandbox, "billing").into_iter().map(|it| it["data"].clone()).collect();
    assert_eq!(left, ["two\nlines", "c"]);
}

#[test]
fn nothing_is_acked_when_the_output_is_closed() {
    let sandbox = with_backlog("a\nb\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut consume = sandbox.command("pubsub");
    crate::harness::Run::of(consume.args(["subscriptions", "consume", "billing"]).stdout(writer)).fails(1, "--count");
    assert_eq!(drain(&sandbox), "a\nb\n");
}

#[test]
fn it_waits_for_messages_and_a_signal_ends_it_with_all_acked() {
    let sandbox = Sandbox::with_billing();
    let mut consumer = Running::start(&sandbox, "subscriptions consume billing --timeout=60s");
    publish_lines(&sandbox, "late\n");
    assert_eq!(consumer.line(), "late");
    consumer.signal(Signal::INT);
    assert_eq!(consumer.finish().status, 130);
    sandbox.pubsub("clock advance 1h").ok();
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn a_signal_leaves_the_store_as_one_file() {
    let sandbox = with_backlog("a\n");
    let mut consumer = Running::start(&sandbox, "subscriptions consume billing --timeout=60s");
    assert_eq!(consumer.line(), "a");
    consumer.signal(Signal::INT);
    assert_eq!(consumer.finish().status, 130);
    assert!(!sandbox.in_home("store.db-wal").exists());
}

#[test]
fn messages_that_a_transform_drops_do_not_end_it() {
    let sandbox = with_backlog(&numbers(30));
    write_udf(&sandbox, "tens", "function tens(m) { return m.data.endsWith(\"0\") ? m : null; }");
    sandbox.pubsub("subscriptions update billing --message-transforms-file=udf.yaml").ok();
    assert_eq!(drain(&sandbox), "10\n20\n30\n");
}

#[test]
fn the_file_is_small_again_after_a_drain() {
    let lines: String = noise(100_000).chunks(1000).map(|line| format!("{}\n", line.escape_ascii())).collect();
    let sandbox = with_backlog(&lines.repeat(120));
    let size = || sandbox.store().metadata().unwrap().len();
    assert!(size() > 12_000_000);
    assert_eq!(drain(&sandbox).lines().count(), 12_000);
    assert!(size() < 1_000_000, "{}", size());
}

#[test]
fn a_command_gets_data_as_input_and_never_as_shell_text() {
    let sandbox = Sandbox::with_billing();
    let id = sandbox.pubsub("topics publish orders --message='$(touch x); `y`' --format='value(messageIds)'").ok();
    let run =
        sandbox.pubsub("subscriptions consume billing --until-empty -- sh -c 'cat; echo \" $PUBSUB_MESSAGE_ID\"'");
    assert_eq!(run.ok(), format!("$(touch x); `y` {id}"));
    assert!(!sandbox.path("x").exists());
}

#[test]
fn others_proceed_past_a_failed_message_which_stays() {
    let sandbox = with_backlog("a\nbad\nc\n");
    let run = sandbox.pubsub("subscriptions consume billing --until-empty -- grep -v bad");
    assert_eq!((run.status, run.stdout.as_str()), (1, "a\nc\n"));
    assert!(run.stderr.contains("did not succeed for 1 message"), "{run:?}");
    assert_eq!(drain(&sandbox), "bad\n");
}

#[test]
fn a_failed_message_is_tried_again_though_the_clock_is_frozen() {
    let sandbox = with_backlog("a\n");
    let flaky = "sh -c 'test -e tried && exec cat; touch tried; false'";
    let run = sandbox.pubsub(&format!("subscriptions consume billing --count=2 --timeout=60s -- {flaky}"));
    assert!(run.stderr.contains("waits 1s: the command exited with status 1"), "{run:?}");
    assert_eq!(run.ok(), "a");
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn a_failed_message_holds_back_its_ordering_key() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("subscriptions create ordered --topic=orders --enable-message-ordering").ok();
    for (data, key) in [("bad", "one"), ("behind", "one"), ("free", "two")] {
        sandbox.pubsub(&format!("topics publish orders --message={data} --ordering-key={key}")).ok();
    }
    assert_eq!(sandbox.pubsub("subscriptions consume ordered --until-empty -- grep -v bad").stdout, "free\n");
}

#[test]
fn a_key_that_no_environment_can_hold_fails_only_its_message() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("in.jsonl", "{\"data\":\"a\",\"orderingKey\":\"\\u0000\"}\n{\"data\":\"b\"}\n");
    sandbox.pubsub("topics publish orders --jsonl in.jsonl").ok();
    let run = sandbox.pubsub("subscriptions consume billing --until-empty -- cat");
    assert_eq!((run.status, run.stdout.as_str()), (1, "b"));
}

#[test]
fn a_command_that_cannot_start_stops_everything() {
    let sandbox = with_backlog("a\nb\n");
    sandbox.pubsub("subscriptions consume billing -- ./absent").fails(1, "Cannot run [./absent]");
    assert_eq!(drain(&sandbox), "a\nb\n");
}

#[test]
fn a_signal_reaches_the_command_and_its_message_is_handed_back() {
    let sandbox = with_backlog("a\n");
    let mut consumer = Running::start(&sandbox, "subscriptions consume billing -- sh -c 'echo started; exec sleep 60'");
    assert_eq!(consumer.line(), "started");
    consumer.signal(Signal::TERM);
    assert_eq!(consumer.finish().status, 143);
    assert_eq!(drain(&sandbox), "a\n");
}

#[test]
fn the_lease_is_renewed_while_a_command_runs() {
    let sandbox = with_backlog("a\n");
    // The clock is frozen, so the store's next change is the renewal.
    let mut consumer =
        Running::start(&sandbox, "subscriptions consume billing --count=1 -- sh -c 'echo started; exec sleep 60'");
    assert_eq!(consumer.line(), "started");
    let store = pubsub::engine::Engine::open(sandbox.store());
    let leased = store.version().unwrap();
    while store.version().unwrap() == leased && consumer.child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    sandbox.pubsub("clock advance 15s").ok();
    assert_eq!(drain(&sandbox), "");
    consumer.signal(Signal::TERM);
    assert_eq!(consumer.finish().status, 143);
}

#[test]
fn a_message_that_was_never_handed_over_uses_no_attempt_and_starts_no_backoff() {
    let sandbox = with_backlog("a\nb\n");
    sandbox.pubsub("topics create dead").ok();
    sandbox.pubsub("subscriptions update billing --dead-letter-topic=dead --min-retry-delay=1m").ok();
    sandbox.pubsub("topics publish orders --message='two\nlines'").ok();
    publish_lines(&sandbox, "c\n");
    sandbox.pubsub("subscriptions consume billing -- ./absent").fails(1, "Cannot run");
    assert_eq!(sandbox.pubsub("subscriptions consume billing --until-empty").stdout, "a\nb\n");
    assert_eq!(sandbox.pubsub("subscriptions pull billing --limit=9 --format=value(deliveryAttempt)").ok(), "1\n1\n");
}

#[test]
fn it_is_not_empty_while_a_message_that_fails_its_transform_holds_back_its_key() {
    let sandbox = Sandbox::with_billing();
    write_udf(&sandbox, "picky", "function picky(m) { if (m.data == \"2\") throw 0; return m; }");
    sandbox.pubsub("topics create dead").ok();
    let settings = "--enable-message-ordering --dead-letter-topic=dead --message-transforms-file=udf.yaml";
    sandbox.pubsub(&format!("subscriptions create ordered --topic=orders {settings}")).ok();
    sandbox.bash("seq 4 | pubsub topics publish orders --lines - --ordering-key=k").ok();
    assert_eq!(sandbox.pubsub("subscriptions consume ordered --until-empty").ok(), "1\n3\n4\n");
}

#[test]
fn nothing_is_acked_when_the_output_is_not_open_for_writing() {
    let sandbox = with_backlog("a\n");
    for command in ["consume billing --until-empty", "pull billing --auto-ack"] {
        sandbox.bash(&format!("pubsub subscriptions {command} 1< /dev/null")).fails(1, "Could not write");
    }
    assert_eq!(drain(&sandbox), "a\n");
}

#[test]
fn with_output_disabled_it_refuses_to_ack_what_nobody_would_see() {
    let sandbox = with_backlog("a\n");
    sandbox.pubsub("subscriptions consume billing --until-empty --no-user-output-enabled").fails(2, "unseen");
    assert_eq!(sandbox.pubsub("subscriptions consume billing --count=1 --no-user-output-enabled -- cat").ok(), "a");
}

#[test]
fn a_timeout_ends_it_while_a_transform_drops_everything() {
    let sandbox = with_backlog(&numbers(200));
    write_udf(
        &sandbox,
        "slow",
        "function slow(m) { const end = Date.now() + 100; while (Date.now() < end); return null; }",
    );
    sandbox.pubsub("subscriptions update billing --message-transforms-file=udf.yaml").ok();
    sandbox.pubsub("subscriptions consume billing --timeout=0s").ok();
    sandbox.pubsub("subscriptions update billing --clear-message-transforms").ok();
    assert!(drain(&sandbox).ends_with("200\n"));
}
