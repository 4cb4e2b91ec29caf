use std::io::Write;

use rustix::process::Signal;
use serde_json::json;

use super::{Running, drain, drain_json, numbers, publish_lines};
use crate::harness::Sandbox;

#[test]
fn lines_lose_their_bom_ends_and_empty_lines_and_nothing_else() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("in.txt", "\u{feff}one\r\n\r\n  two \n\n \nthr\ree\nчетыре");
    let run = sandbox.pubsub("topics publish orders --lines in.txt --format='value(messageCount)'");
    assert_eq!(run.stderr, "Published 5 messages to topic [projects/demo/topics/orders].\n");
    assert_eq!(run.ok(), "5\n");
    assert_eq!(drain(&sandbox), "one\n  two \n \nthr\ree\nчетыре\n");
}

#[test]
fn many_batches_arrive_whole_and_in_order() {
    let sandbox = Sandbox::with_billing();
    let lines = numbers(40_000) + &"x".repeat(5_000_000) + "\n" + &numbers(10);
    publish_lines(&sandbox, &lines);
    assert!(drain(&sandbox) == lines);
}

#[test]
fn flags_apply_to_every_line_unless_it_has_its_own() {
    let sandbox = Sandbox::with_billing();
    let lines =
        "\u{feff}{\"data\":\"a\"}\r\n \r\n{\"data\":\"b\",\"attributes\":{\"k\":\"own\"},\"ordering_key\":\"own\"}\r\n";
    sandbox.write("in.jsonl", lines);
    sandbox.pubsub("topics publish orders --jsonl in.jsonl --attribute=k=flag --ordering-key=flag").ok();
    let message = |data, from| json!({ "data": data, "attributes": { "k": from }, "orderingKey": from });
    assert_eq!(drain_json(&sandbox, "billing"), [message("a", "flag"), message("b", "own")]);
}

#[test]
fn a_bad_line_in_a_file_is_named_and_nothing_goes_in() {
    let sandbox = Sandbox::with_billing();
    let good = "{\"data\":\"fine\"}\n".repeat(20_000);
    for (bad, cause) in [
        ("{\"data\":", "EOF while parsing"),
        ("[\"a\"]", "not a JSON object"),
        ("{\"id\":1}", "unknown field `id`"),
        ("{\"data\":{\"id\":1}}", "expected a string"),
        ("{\"data\":\"a\",\"dataBase64\":\"YQ==\"}", "both data and dataBase64"),
        ("{\"dataBase64\":\"*\"}", "not standard base64"),
        ("{}", "is empty"),
        ("{\"attributes\":{\"goog\":\"x\"}}", "attribute key that is not valid"),
    ] {
        sandbox.write("in.jsonl", format!("{}\n{bad}\n", if cause == "is empty" { &good } else { &good[..16] }));
        let run = sandbox.pubsub("topics publish orders --jsonl in.jsonl");
        let line = if cause == "is empty" { 20_002 } else { 3 };
        assert!(run.stderr.contains(&format!("Nothing was published from [in.jsonl]: line {line}: ")), "{run:?}");
        run.fails(1, cause);
    }
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn a_line_that_breaks_the_schema_is_named_even_on_redirected_input() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub(r#"schemas create number --type=avro --definition='{"type":"record","name":"N","fields":[{"name":"n","type":"int"}]}'"#).ok();
    sandbox.pubsub("topics update orders --schema=number --message-encoding=json").ok();
    sandbox.write("in.txt", "{\"n\":1}\n{\"n\":\"two\"}\n");
    sandbox.bash("pubsub topics publish orders --lines - < in.txt").fails(1, "line 2: Invalid data in message");
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn a_pipe_is_published_up_to_its_bad_line() {
    let sandbox = Sandbox::with_billing();
    let script =
        r#"printf '{"data":"a"}\n{"data":"b"}\noops\n{"data":"c"}\n' | pubsub topics publish orders --jsonl -"#;
    sandbox.bash(script).fails(1, "Stopped after 2 messages from [-]: line 3: ");
    assert_eq!(drain(&sandbox), "a\nb\n");
}

#[test]
fn a_pipe_is_published_as_it_arrives_and_a_signal_drops_its_unfinished_line() {
    let sandbox = Sandbox::with_billing();
    let publisher = Running::start(&sandbox, "topics publish orders --lines -");
    publisher.child.stdin.as_ref().unwrap().write_all(b"first\nunfini").unwrap();
    assert_eq!(sandbox.pubsub("subscriptions consume billing --count=1 --timeout=60s").ok(), "first\n");
    publisher.signal(Signal::TERM);
    publisher.finish().fails(143, "Published 1 message to topic");
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn endless_input_is_refused_at_the_size_limit() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics publish orders --lines /dev/zero").fails(1, "line 1 is longer than the limit");
    sandbox.pubsub("topics publish orders --jsonl /dev/zero").fails(1, "line 1 is longer than the limit");
    sandbox.pubsub("topics publish orders --message-file /dev/zero").fails(1, "larger than");
}

#[test]
fn what_cannot_be_used_is_refused_with_its_cause() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("wide.txt", b"\xff\xfea\0\n\0");
    sandbox.pubsub("topics publish orders --lines wide.txt").fails(1, "UTF-16");
    sandbox.pubsub("topics publish orders --lines absent.txt").fails(1, "Unable to read file [absent.txt]");
    sandbox.pubsub("topics publish absent --lines /dev/null").fails(1, "NOT_FOUND");
    sandbox.pubsub("topics publish orders --lines wide.txt --message=x").fails(2, "--message");
    sandbox.gcloud("pubsub topics publish orders --lines wide.txt").fails(2, "not part of gcloud");
}

#[test]
fn a_warning_is_given_once_however_many_requests_earn_it() {
    let sandbox = Sandbox::new();
    sandbox.pubsub("topics create orders").ok();
    sandbox.write("in.txt", numbers(20_000));
    assert_eq!(sandbox.pubsub("topics publish orders --lines in.txt").stderr.matches("WARNING").count(), 1);
}

#[test]
fn any_bytes_survive_a_file_then_consume_piped_into_publish() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics create archive").ok();
    sandbox.pubsub("subscriptions create archived --topic=archive").ok();
    let payloads = [(0..=255).collect(), "\u{feff}two\r\nlines\n".into(), b"\0".to_vec(), Vec::new()];
    for payload in &payloads {
        sandbox.write("payload", payload);
        sandbox.pubsub("topics publish orders --message-file payload --attribute='a=\"é\\' --ordering-key=k").ok();
    }
    sandbox
        .bash("pubsub subscriptions consume billing --until-empty --jsonl | pubsub topics publish archive --jsonl -")
        .ok();
    for payload in payloads {
        let save = r#"sh -c 'cat > copy; printf %s "$PUBSUB_ORDERING_KEY $PUBSUB_ATTRIBUTES"'"#;
        let seen = sandbox.pubsub(&format!("subscriptions consume archived --count=1 --until-empty -- {save}")).ok();
        assert_eq!(seen, r#"k {"a":"\"é\\"}"#);
        assert_eq!(std::fs::read(sandbox.path("copy")).unwrap(), payload);
    }
}

#[test]
fn lines_with_different_ordering_keys_share_commits() {
    let sandbox = Sandbox::with_billing();
    let lines: String = (1..=3000).map(|n| format!("{{\"data\":\"{n}\",\"orderingKey\":\"k{n}\"}}\n")).collect();
    sandbox.write("in.jsonl", lines);
    let version = || pubsub::engine::Engine::open(sandbox.store()).version().unwrap();
    let before = version();
    sandbox.pubsub("topics publish orders --jsonl in.jsonl").ok();
    assert!(version() - before < 30);
    assert_eq!(drain(&sandbox), numbers(3000));
}

#[test]
fn lines_that_end_in_cr_alone_are_refused_but_a_cr_inside_a_line_is_data() {
    let sandbox = Sandbox::with_billing();
    for (flag, text) in [("--lines", "a\rb\r"), ("--lines", &"line\r".repeat(3_000_000)), ("--jsonl", "{}\r{}")] {
        sandbox.write("old.txt", text);
        sandbox.pubsub(&format!("topics publish orders {flag} old.txt")).fails(1, "its lines end in CR alone");
    }
    super::publish_lines(&sandbox, "a\rb\nc\rd");
    super::publish_lines(&sandbox, "e\r");
    assert_eq!(super::drain(&sandbox), "a\rb\nc\rd\ne\n");
}
