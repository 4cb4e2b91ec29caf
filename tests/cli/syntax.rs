use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use crate::harness::{Run, Sandbox, words};

fn pulled(sandbox: &Sandbox, keys: &str) -> String {
    sandbox.pubsub(&format!("subscriptions pull billing --auto-ack --format='get({keys})'")).ok()
}

#[test]
fn what_gcloud_refuses_is_refused_with_the_right_spelling() {
    let sandbox = Sandbox::without_a_store();
    for (line, advice) in [
        ("topics publish orders --attributes=a=b", "did you mean '--attribute'?"),
        ("topics publish orders --mess=x", "did you mean '--message'?"),
        ("topics create orders --retention-duration=1d", "did you mean '--message-retention-duration'?"),
        ("subscriptions create billing --topic=orders --filter=x", "did you mean '--message-filter'?"),
        ("subscriptions pull billing --max-messages=5", "Use: pubsub beta subscriptions pull --max-messages"),
        ("subscriptions pull billing --auto-ack=false", "Use --auto-ack or --no-auto-ack"),
        ("subscriptions seek billing --time -PT1H", "--time=-PT1H"),
        ("topics publish orders hello", "Use: pubsub beta topics publish MESSAGE_BODY"),
        ("topic list", "Did you mean 'topics'?"),
        ("pull billing", "Did you mean 'subscriptions pull'?"),
        ("exec ./script.sh", "as in: -- ./script.sh"),
        ("subscriptions consume billing ./charge.sh", "as in: -- ./charge.sh"),
        ("clock advance 7days", "as in 30s, 10m, 2h or 7d"),
        ("--limit=1 topics list", "unrecognized arguments: --limit"),
        ("topics create a --labels=k=v b", "unrecognized arguments: b"),
        ("topics describe a b", "unrecognized arguments: b"),
        ("topics publish orders --no-message", "unrecognized arguments: --no-message"),
        ("subscriptions create billing", "argument --topic: Must be specified."),
        ("subscriptions seek billing", "argument (--time | --snapshot): Must be specified."),
        ("topics list --limit=0", "argument --limit: Value must be greater than or equal to 1; received: 0"),
    ] {
        sandbox.pubsub(line).fails(2, advice);
    }
    assert!(!sandbox.store().exists());
}

#[test]
fn the_last_mention_of_a_switch_wins() {
    let sandbox = Sandbox::with_billing();
    let retains = |flags: &str| {
        sandbox.pubsub(&format!("subscriptions update billing {flags} --format='get(retainAckedMessages)'"))
    };
    assert_eq!(retains("--no-retain-acked-messages --retain-acked-messages").ok(), "True\n");
    assert_eq!(retains("--ack-deadline=20").ok(), "True\n");
    assert_eq!(retains("--retain-acked-messages --no-retain-acked-messages").ok(), "\n");

    sandbox.pubsub("topics publish orders --message=x").ok();
    assert!(sandbox.pubsub("subscriptions pull billing --auto-ack --no-auto-ack").ok().contains("ACK_ID"));
}

#[test]
fn repeated_labels_add_up_but_may_not_disagree() {
    let sandbox = Sandbox::new();
    assert_eq!(
        sandbox.pubsub("topics create one --labels=a=1 --labels b=2 --format='value(labels)'").ok(),
        "a=1;b=2\n"
    );
    sandbox.pubsub("topics create two --labels=a=1 --labels=a=2").fails(2, "\"a\" cannot be specified multiple times");
    assert_eq!(sandbox.pubsub("topics update one --update-labels=a=1").stderr, "No update to perform.\n");
}

#[test]
fn output_and_diagnostics_can_be_silenced_apart() {
    let sandbox = Sandbox::new();
    sandbox.pubsub("topics create orders").ok();
    let publish = |flag: &str| sandbox.pubsub(&format!("topics publish orders --message=x {flag}"));
    let muted = publish("--no-user-output-enabled");
    assert!(muted.stdout.is_empty() && muted.stderr.starts_with("WARNING: "), "{muted:?}");
    sandbox.pubsub("topics describe missing --verbosity=none --no-user-output-enabled").fails(1, "NOT_FOUND");
    let terse = publish("--verbosity error --account=a@example.com --log-http");
    assert!(terse.stdout.starts_with("messageIds") && terse.stderr.is_empty(), "{terse:?}");
}

#[test]
fn a_message_keeps_any_bytes_and_other_arguments_must_be_text() {
    let sandbox = Sandbox::with_billing();
    let run =
        |line: &str, last: &[u8]| Run::of(sandbox.command("pubsub").args(words(line)).arg(OsStr::from_bytes(last)));
    run("topics publish orders", b"--message=\xff\xfe=\r\n").ok();
    assert_eq!(pulled(&sandbox, "message.data"), "__49DQo=\n");
    for (line, last) in
        [("", &b"\xff"[..]), ("topics list", b"--\xff"), ("topics list", b"-\xff"), ("topics describe", b"\xff")]
    {
        run(line, last).fails(2, "ERROR: ");
    }
}

#[test]
fn control_characters_in_errors_are_spelled_out() {
    let run = Sandbox::new().pubsub("topics describe 'a\u{1b}[2Jb'");
    assert!(!run.stderr.contains('\u{1b}'));
    run.fails(1, r"a\x1b[2Jb");
}

#[test]
fn flags_files_nest_and_a_later_flag_wins() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("inner.json", r#"{"--message": "inner", "--ordering-key": 7}"#);
    sandbox.write(
        "outer.yaml",
        "\u{feff}--message: outer\r\n\r\n--flags-file: inner.json\r\n--attribute: {k: 'a,b^c', n: '1'}\r\n",
    );
    let keys = "message.data, message.orderingKey, message.attributes";
    sandbox.pubsub("--flags-file outer.yaml topics publish orders --ordering-key=8").fails(2, "unrecognized");
    sandbox.pubsub("topics publish orders --flags-file outer.yaml --ordering-key=8").ok();
    assert_eq!(pulled(&sandbox, keys), "aW5uZXI=\t8\tk=a,b^c;n=1\n");
}

#[test]
fn a_value_without_quotes_in_a_flags_file_is_read_as_gcloud_reads_it() {
    let sandbox = Sandbox::with_billing();
    let publish = |typed: &str| {
        sandbox.write("flags.yaml", format!("# é\n--ordering-key: &key 08\n--message: {typed} # note\n"));
        sandbox.pubsub("topics publish orders --flags-file=flags.yaml")
    };
    let long = "9".repeat(50);
    let pairs = format!(
        "007=7,089=89,+5=5,-0=0,-01=-1,1_000=1000,0{long}={long},1.10=1.1,1e3=1000.0,.5=0.5,5.=5.0,1_0.5=10.5,\
         0.00001=1e-05,1e16=1e+16,1e999=inf,.5e3=.5e3,0X1F=0X1F,yes=yes,on=on,12:30=12:30,1.2.3=1.2.3,*key=8,\
         '007'=007,\"1.10\"=1.10,!!str 007=007,|-\n  007=007 # note,'2030-01-01'=2030-01-01"
    );
    let (typed, expected): (Vec<_>, Vec<_>) = pairs.split(',').map(|pair| pair.split_once('=').unwrap()).unzip();
    typed.into_iter().for_each(|typed| _ = publish(typed).ok());
    let published = sandbox.pubsub("subscriptions consume billing --until-empty").ok();
    assert_eq!(published.lines().collect::<Vec<_>>(), expected);
    for typed in ["0x1F", "0o17", "0b11", ".inf", ".nan", "1__0", "1_.5", "2030-01-01", "2030-01-01T00:00:00Z"] {
        publish(typed).fails(2, "Put it in quotes");
    }
}

#[test]
fn columns_sets_the_width_of_a_table_that_wraps() {
    let sandbox = Sandbox::with_billing();
    let lines = |columns: &str| {
        let list = "pubsub topics list --format='table[no-heading](name:wrap)'";
        sandbox.bash(&format!("COLUMNS={columns} {list}")).ok().lines().count()
    };
    assert_eq!(["12", "200", "0", "wide"].map(lines), [3, 1, 1, 1]);
}

#[test]
fn a_bad_flags_file_is_a_usage_error_that_names_the_cause() {
    let sandbox = Sandbox::without_a_store();
    for (contents, cause) in [
        ("--flags-file: flags.yaml", "name itself"),
        ("", "is empty"),
        ("message: x", "such as --message"),
        ("--message: {id: a}", "expected one value"),
        ("--attribute: {urgent: true}", "Put it in quotes"),
        ("--message: [", "Unable to parse [flags.yaml]"),
        ("just text", "a map from flags to values"),
    ] {
        sandbox.write("flags.yaml", contents);
        sandbox.pubsub("topics publish orders --flags-file=flags.yaml").fails(2, cause);
    }
    sandbox.pubsub("topics list --flags-file=missing.yaml").fails(2, "Unable to read file [missing.yaml]");
    sandbox.pubsub("topics list --flags-file=/dev/zero").fails(2, "larger than 16 MiB");
}

#[test]
fn a_bad_format_is_refused_before_anything_changes() {
    let sandbox = Sandbox::with_billing();
    for line in
        ["topics delete orders", "topics publish orders --message=x", "topics update orders --update-labels=a=b"]
    {
        sandbox.pubsub(&format!("{line} --format=nonsense")).fails(1, "nonsense");
    }
    assert_eq!(sandbox.pubsub("topics describe orders").ok(), "name: projects/demo/topics/orders\n");
    assert_eq!(pulled(&sandbox, "message.data"), "");
}

#[test]
fn a_time_of_day_that_looks_like_a_period_gets_a_warning() {
    let sandbox = Sandbox::with_billing();
    let warns =
        |time| sandbox.pubsub(&format!("subscriptions seek billing --time={time}")).stderr.contains("time of day");
    assert_eq!(["-1h", "-24h", "+1h", "-PT1H", "01:00"].map(warns), [true, false, false, false, false]);
}
