//! The settings of a server that come from the environment.

use std::net::{SocketAddr, TcpListener};
use std::process::Command;

use serde_json::{Value, json};

use super::fixture::*;
use super::process::Process;
use crate::harness::{Run, Sandbox, words};

const SERVE: &str = "pubsub serve --host-port=127.0.0.1:0";
pub const EMULATOR: &str = "gcloud beta emulators pubsub start --host-port=127.0.0.1:0";

/// Reads `line` as a shell would: variables, then a program, then its arguments.
pub fn command(sandbox: &Sandbox, line: &str) -> Command {
    let words = words(line);
    let (variables, rest) = words.split_at(words.iter().position(|word| !word.contains('=')).unwrap());
    let mut command = sandbox.command(&rest[0]);
    command.args(&rest[1..]).envs(variables.iter().map(|word| word.split_once('=').unwrap()));
    command
}

pub fn start(sandbox: &Sandbox, line: &str) -> Process {
    Process::start(&mut command(sandbox, line))
}

pub fn run(sandbox: &Sandbox, line: &str) -> Run {
    Run::of(&mut command(sandbox, line))
}

#[test]
fn every_flag_of_serve_has_a_variable_that_the_emulator_command_reads_too() {
    let (sandbox, tree) = (Sandbox::new(), pubsub::cli::command());
    let flags: Vec<_> = tree.find_subcommand("serve").unwrap().get_arguments().collect();
    assert!(flags.len() > 8);
    // If a bad value went unread, the taken port would end the server with another status.
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let place = format!("--host-port={}", taken.local_addr().unwrap());
    for flag in flags {
        let variable = format!("PUBSUB_{}", flag.get_long().unwrap().to_uppercase().replace('-', "_"));
        assert!(flag.get_help().unwrap().to_string().ends_with(&format!("[env: {variable}]")), "{variable}");
        let takes_any_text = flag.get_value_names().is_some_and(|names| ["FILE", "FOLDER"].contains(&&*names[0]));
        if !takes_any_text {
            run(&sandbox, &format!("{variable}='no good' {EMULATOR} {place}")).fails(2, &variable);
        }
    }
}

#[test]
fn variables_set_what_flags_would() {
    for line in ["pubsub serve", "gcloud beta emulators pubsub start"] {
        let sandbox = Sandbox::without_a_store();
        sandbox.write("seed.yaml", "topics: [orders]");
        let server = start(
            &sandbox,
            &format!(
                "PUBSUB_HOST_PORT=:0 PUBSUB_APPLY=seed.yaml PUBSUB_EPHEMERAL=1 PUBSUB_ALLOW_LOSS=off PUBSUB_PULL_WAIT= \
                 PUBSUB_CORS_ORIGIN=http://a.example,http://b.example {line}"
            ),
        );
        assert_eq!(server.client().rest("GET", "topics/orders", Value::Null)["name"], TOPIC);
        assert_eq!(server.client().http("GET /", &["Origin: http://b.example"], "").status, 200);
        assert_eq!(server.client().http("GET /", &["Origin: http://c.example"], "").status, 403);
        assert!(!sandbox.store().exists());
    }
}

#[test]
fn a_flag_overrules_its_variable_and_a_list_takes_both() {
    let sandbox = Sandbox::new();
    let variables = "PUBSUB_HOST_PORT=:bad PUBSUB_EPHEMERAL=true PUBSUB_ALLOW_HOST=a.example";
    let server = start(&sandbox, &format!("{variables} {SERVE} --no-ephemeral --allow-host=b.example"));
    assert_eq!(server.store(), sandbox.store().to_str().unwrap());
    for (host, status) in [("a", 200), ("b", 200), ("c", 403)] {
        assert_eq!(server.client().http("GET /", &[&format!("Host: {host}.example")], "").status, status);
    }
    run(&sandbox, &format!("PUBSUB_EPHEMERAL=true {SERVE} --db=kept.db")).fails(2, "PUBSUB_EPHEMERAL");
}

#[test]
fn a_refused_set_up_names_the_remedy_of_its_command() {
    let sandbox = Sandbox::new();
    sandbox.pubsub("topics create orders --message-retention-duration=1d").ok();
    sandbox.pubsub("topics publish orders --message=kept").ok();
    sandbox.write("seed.yaml", "topics: [orders]");
    run(&sandbox, &format!("PUBSUB_APPLY=seed.yaml {SERVE}")).fails(1, "add --allow-loss");
    run(&sandbox, "PUBSUB_APPLY=seed.yaml pubsub exec --serve --db=../store.db -- true").fails(1, "PUBSUB_ALLOW_LOSS");
    run(&sandbox, &format!("PUBSUB_APPLY=seed.yaml {EMULATOR}")).fails(1, "set PUBSUB_ALLOW_LOSS=true");
    start(&sandbox, &format!("PUBSUB_APPLY=seed.yaml PUBSUB_ALLOW_LOSS=true {EMULATOR}"));
}

#[test]
fn an_extra_port_serves_the_same_store() {
    let sandbox = Sandbox::with_billing();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address: SocketAddr = taken.local_addr().unwrap();
    let line = format!("{SERVE} --extra-port={0},{0}", address.port());
    run(&sandbox, &line).fails(1, &format!("Cannot listen on {address}"));
    drop(taken);
    let server = start(&sandbox, &line);
    server.client().publish(&["both"]);
    assert_eq!(texts(&Client::of(address).pull()), ["both"]);
}

#[test]
fn numbered_variables_seed_the_store_up_to_the_first_gap() {
    let seeds = "PUBSUB_PROJECT1=demo,idle,orders:billing~30:audit PUBSUB_PROJECT2=other,orders \
                 PUBSUB_PROJECT3= PUBSUB_PROJECT4=demo,unread";
    for line in [SERVE, EMULATOR] {
        let sandbox = Sandbox::new();
        let _server = start(&sandbox, &format!("{seeds} {line}"));
        let listed = |what: &str| sandbox.pubsub(&format!("{what} --format='value(name.basename())'")).ok();
        assert_eq!([listed("topics list"), listed("topics list --project=other")], ["idle\norders\n", "orders\n"]);
        assert_eq!(listed("subscriptions list --filter=ackDeadlineSeconds=30"), "billing\n");
        assert_eq!(listed("topics list-subscriptions orders").lines().count(), 2);
    }
}

#[test]
fn seeding_leaves_what_exists_as_it_is() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("subscriptions update billing --ack-deadline=99").ok();
    sandbox.pubsub("topics publish orders --message=kept").ok();
    let server = start(&sandbox, &format!("PUBSUB_PROJECT1=demo,orders:billing,orders:audit {SERVE}"));
    assert_eq!(server.client().rest("GET", "subscriptions/billing", Value::Null)["ackDeadlineSeconds"], 99);
    assert_eq!(texts(&server.client().pull()), ["kept"]);
}

#[test]
fn a_bad_seed_is_named_and_nothing_is_created() {
    let sandbox = Sandbox::with_billing();
    for (seed, status, cause) in [
        ("demo", 2, "PUBSUB_PROJECT2 is not valid. Expected PROJECT,TOPIC"),
        ("demo,x", 1, "PUBSUB_PROJECT2: INVALID_ARGUMENT"),
        ("demo,refunds:billing", 1, "is a subscription of [projects/demo/topics/orders] already"),
    ] {
        run(&sandbox, &format!("PUBSUB_PROJECT1=demo,first PUBSUB_PROJECT2={seed} {SERVE}")).fails(status, cause);
    }
    assert_eq!(sandbox.pubsub("topics list --format='value(name)'").ok(), format!("{TOPIC}\n"));
}

#[test]
fn a_config_file_takes_the_place_of_the_numbered_variables() {
    let sandbox = Sandbox::new();
    let billing = json!({ "name": "billing", "enable_message_ordering": true });
    let config = json!([{ "project": "demo", "topic": "orders", "subscriptions": [billing] }]);
    sandbox.write("config.json", format!("\u{feff}{config}\r\n"));
    let line = format!("PUBSUBC_CONFIG=config.json PUBSUB_PROJECT1=demo,unread {SERVE}");
    let server = start(&sandbox, &line);
    assert_eq!(server.client().rest("GET", "subscriptions/billing", Value::Null)["enableMessageOrdering"], true);
    sandbox.pubsub("topics describe unread").fails(1, "NOT_FOUND");
    sandbox.write("config.json", r#"[{"topic": "orders"}]"#);
    run(&sandbox, &line).fails(1, "missing field `project`");
}
