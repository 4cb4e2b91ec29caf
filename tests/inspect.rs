//! What `stats`, `peek`, `timeline`, `explain` and `seek --dry-run` print. The broker's model test checks their facts.

use crate::harness::Sandbox;

const FIRST_ID: u64 = 1_001_000_000_000_000;

/// Five messages on an ordered, filtered subscription: acked, leased, behind that one, filtered out, and ready.
fn one_of_each() -> Sandbox {
    let sandbox = Sandbox::new();
    let script = r#"set -e
        pubsub topics create orders
        pubsub subscriptions create billing --topic=orders --retain-acked-messages --enable-message-ordering \
            --message-filter='NOT attributes:test'
        send() { pubsub topics publish orders --message="$@"; }
        send acked; send leased --ordering-key=k; send behind --ordering-key=k; send filtered --attribute=test=1
        send $'ready \e[2J'
        pubsub subscriptions pull billing --auto-ack
        pubsub subscriptions pull billing"#;
    sandbox.bash(script).ok();
    sandbox
}

#[test]
fn stats_gives_records_to_format_and_filter() {
    let sandbox = one_of_each();
    assert_eq!(sandbox.pubsub("stats billing --format=value(backlog)").ok(), "3\n");
    let counts =
        sandbox.pubsub("stats --filter=backlog>0 --format=csv(name.basename(),ready,leased,waiting,replayable)");
    assert_eq!(counts.ok(), "name,ready,leased,waiting,replayable\nbilling,1,1,1,1\n");
    assert!(sandbox.pubsub("stats").stderr.contains("clock is not the system's"));
    sandbox.pubsub("stats missing").fails(1, "NOT_FOUND");
}

#[test]
fn peek_and_a_dry_run_leave_the_next_pull_as_it_was() {
    let sandbox = one_of_each();
    let peeked = sandbox.pubsub("subscriptions peek billing --limit=9 --format=value(message.data,ackId)").ok();
    let purge =
        sandbox.pubsub("subscriptions seek billing --time=2099-01-01 --dry-run --format=value(replayed,acked,lost)");
    assert_eq!(purge.ok(), "0\t3\t0\n");
    assert_eq!(peeked, "ready \x1b[2J\t\n");
    assert_eq!(
        sandbox.pubsub("subscriptions pull billing --limit=9 --format=value(message.data)").ok(),
        "ready \x1b[2J\n"
    );
}

#[test]
fn explain_names_each_state_and_its_command_brings_the_message_back() {
    let sandbox = one_of_each();
    let explain = |n: u64, field: &str| {
        sandbox.pubsub(&format!("subscriptions explain billing {} --format=value({field})", FIRST_ID + n))
    };
    let states: String = (0..5).map(|n| explain(n, "state").ok()).collect();
    assert_eq!(states, "replayable\nleased\nwaiting\nfiltered\nready\n");
    assert!(explain(2, "explanation").ok().contains(&format!("starting with {}", FIRST_ID + 1)));
    explain(5, "state").fails(1, "NOT_FOUND");
    sandbox.bash(&explain(0, "command").ok()).ok();
    assert_eq!(explain(0, "state").ok(), "ready\n");
}

#[test]
fn the_timeline_has_a_word_for_each_state_and_cannot_drive_a_terminal() {
    let picture = one_of_each().pubsub("topics timeline orders").ok();
    let rows = picture.lines().filter(|line| line.starts_with("2030-"));
    let states: Vec<&str> = rows.map(|row| row.rsplit("  ").next().unwrap()).collect();
    assert_eq!(states, ["○ replayable", "◆ leased", "◇ waiting", "× filtered", "● ready"]);
    assert!(picture.contains(r"ready \x1b[2J"));
}

#[test]
fn gcloud_does_not_have_them() {
    let sandbox = Sandbox::with_billing();
    sandbox.gcloud("pubsub subscriptions peek billing").fails(2, "pubsub subscriptions peek");
    sandbox.gcloud("pubsub subscriptions seek billing --time=2030-01-01 --dry-run").fails(2, "--dry-run");
}

#[test]
fn the_command_that_explain_suggests_acts_on_the_same_store_and_project() {
    let script = r#"set -e
        there() { pubsub --db="it's here.db" --project=other "$@"; }
        there topics create orders --message-retention-duration=1h
        id=$(there topics publish orders --message=hello --format='value(messageIds)')
        there subscriptions create late --topic=orders
        eval "$(there subscriptions explain late "$id" --format='value(command)')" > /dev/null
        there subscriptions consume late --until-empty"#;
    assert_eq!(Sandbox::new().bash(script).ok(), "hello\n");
}

#[test]
fn the_timeline_gives_its_rows_to_format_and_filter() {
    let row = "topics timeline orders --filter=first.attributes.test=1 --format=value(first.messageId,count)";
    assert_eq!(one_of_each().pubsub(row).ok(), format!("{}\t1\n", FIRST_ID + 3));
}

#[test]
fn a_narrow_timeline_shows_ids_marks_and_which_seek_brings_a_message_back() {
    let script = r#"set -e; exec 3>&1 >/dev/null
        send() { pubsub topics publish orders --message="$1"; pubsub clock advance 1s; }
        send first
        pubsub snapshots create before --subscription=billing
        send second
        pubsub subscriptions pull billing --auto-ack
        pubsub subscriptions update billing --retain-acked-messages
        send third
        pubsub subscriptions seek billing --time=2030-01-01T00:00:02Z
        COLUMNS=80 pubsub topics timeline orders >&3"#;
    let picture = Sandbox::with_billing().bash(script).ok();
    let expected = [
        "1001000000000000  first   ◌ by snapshot",
        "── snapshot before made at",
        "1001000000000001  second  ○ replayable",
        "── seek of billing to a time",
        "1001000000000002  third   ● ready",
    ];
    let lines = picture.lines().skip_while(|line| !line.contains("first"));
    assert_eq!(lines.zip(expected).filter(|(line, part)| line.contains(part)).count(), 5, "{picture}");
    assert!(picture.lines().all(|line| line.chars().count() <= 80), "{picture}");
}

#[test]
fn the_clock_is_mentioned_only_where_it_changes_the_answer() {
    let sandbox = Sandbox::with_billing();
    let warns = |line: &str| sandbox.pubsub(line).stderr.contains("clock is not the system's");
    let systems_now = format!("subscriptions seek billing --dry-run --time={}", pubsub::model::Time::system());
    sandbox.pubsub("topics publish orders --message=a").ok();
    sandbox.pubsub("clock advance 1h").ok();
    assert!(!warns("stats") && !warns("subscriptions seek billing --dry-run --time=-PT1M"));
    assert!(warns(&systems_now));
    sandbox.pubsub("subscriptions pull billing").ok();
    assert!(warns("stats"));
}

#[test]
fn a_dead_letter_topic_that_keeps_nothing_earns_one_warning() {
    let sandbox = Sandbox::with_billing();
    let warnings = |line: &str| sandbox.pubsub(line).stderr.matches("its letters will be lost").count();
    sandbox.pubsub("topics create dead").ok();
    assert_eq!(warnings("subscriptions create audit --topic=orders --dead-letter-topic=dead"), 1);
    assert_eq!(warnings("subscriptions update billing --dead-letter-topic=dead"), 1);
    assert_eq!(warnings("subscriptions update billing --ack-deadline=20"), 0);
    let worker = |name| format!("{{name: {name}, topic: orders, deadLetterPolicy: {{deadLetterTopic: dead}}}}");
    sandbox.write("two.yaml", format!("subscriptions: [{}, {}]", worker("one"), worker("two")));
    assert_eq!(warnings("apply two.yaml"), 1);
    sandbox.write("kept.yaml", format!("subscriptions: [{}, {{name: morgue, topic: dead}}]", worker("three")));
    assert_eq!(warnings("apply kept.yaml"), 0);
}
