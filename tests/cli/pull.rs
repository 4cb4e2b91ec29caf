use std::io::Read;
use std::process::{Child, Stdio};

use crate::harness::{Run, Sandbox, words};

const DRAIN: &str = "subscriptions pull billing --auto-ack --limit=100 --format=value(message.data)";

fn start(sandbox: &Sandbox, line: &str, stdout: impl Into<Stdio>) -> Child {
    sandbox.command("pubsub").args(words(line)).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn into_a_closed_pipe(sandbox: &Sandbox, line: &str) -> Run {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    start(sandbox, line, writer).wait_with_output().unwrap().into()
}

#[test]
fn messages_that_could_not_be_printed_are_handed_back() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics publish orders --message=precious").ok();
    into_a_closed_pipe(&sandbox, DRAIN).fails(1, "No message was acked");
    assert_eq!(sandbox.pubsub(DRAIN).ok(), "precious\n");
}

#[test]
fn other_commands_end_quietly_when_their_reader_has_left() {
    let run = into_a_closed_pipe(&Sandbox::with_billing(), "topics list");
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

/// Real time passes here, since renewal runs on it.
#[test]
fn a_slow_reader_keeps_its_leases_and_blocks_nobody() {
    let sandbox = Sandbox::with_billing();
    for _ in 0..3 {
        sandbox.pubsub(&format!("topics publish orders --message={}", "x".repeat(100_000))).ok();
    }
    let mut slow = start(&sandbox, DRAIN, Stdio::piped());
    slow.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let watcher = pubsub::engine::Engine::open(sandbox.store());
    let unrenewed = watcher.version().unwrap();
    while watcher.version().unwrap() == unrenewed {
        assert!(slow.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    sandbox.pubsub("clock advance 20s").ok();
    assert_eq!(sandbox.pubsub(DRAIN).ok(), "");

    assert_eq!(Run::from(slow.wait_with_output().unwrap()).ok().len(), 3 * 100_001 - 1);
    sandbox.pubsub("clock advance 1h").ok();
    assert_eq!(sandbox.pubsub(DRAIN).ok(), "");
}

#[test]
fn a_waiting_pull_gets_what_another_process_publishes() {
    let sandbox = Sandbox::with_billing();
    assert_eq!(sandbox.pubsub(&format!("{DRAIN} --wait=0.05s")).ok(), "");
    let waiting = start(&sandbox, &format!("{DRAIN} --wait=forever"), Stdio::piped());
    sandbox.pubsub("topics publish orders --message=awaited").ok();
    assert_eq!(Run::from(waiting.wait_with_output().unwrap()).ok(), "awaited\n");
}

#[test]
fn acking_what_the_filter_hid_is_warned_of() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics publish orders --message=hidden").ok();
    let run = sandbox.pubsub(&format!("{DRAIN} --filter=message.attributes.keep=1"));
    assert!(run.stderr.contains("WARNING: --auto-ack also acked 1 message that --filter hid."), "{run:?}");
    sandbox.pubsub("clock advance 1m").ok();
    assert_eq!(sandbox.pubsub(DRAIN).ok(), "");
}

#[test]
fn a_table_that_padding_would_make_huge_is_refused_and_its_messages_are_handed_back() {
    let sandbox = Sandbox::with_billing();
    let text = "x".repeat(50_000) + &"\n".repeat(100_000);
    sandbox.write("message", &text);
    sandbox.pubsub("topics publish orders --message-file=message").ok();
    for flags in ["--auto-ack", ""] {
        sandbox.pubsub(&format!("subscriptions pull billing {flags}")).fails(1, "too large to draw");
    }
    assert!(sandbox.pubsub("subscriptions pull billing --format=value(message.data)").ok() == text + "\n");
}
