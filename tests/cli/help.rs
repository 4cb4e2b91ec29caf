use std::fs;

use super::{surface, verbs};
use crate::harness::Sandbox;

#[test]
fn the_tree_is_consistent_and_every_part_has_help() {
    pubsub::cli::command().debug_assert();
    for (name, verb) in verbs() {
        assert!(verb.get_about().is_some(), "{name}");
        for arg in verb.get_arguments().filter(|arg| !arg.is_hide_set()) {
            assert!(arg.get_help().is_some(), "{name} {}", arg.get_id());
        }
    }
}

/// Other examples may run until they are stopped. A unit test checks that they parse.
#[test]
fn the_examples_of_gclouds_commands_and_of_the_clock_run() {
    let prepared = Sandbox::with_billing();
    let proto = |fields: &str| {
        format!("--type=protocol-buffer --definition='syntax = \"proto3\"; message Order {{ {fields} }}'")
    };
    for line in [
        "topics publish orders --message=hello",
        "snapshots create before-deploy --subscription=billing",
        &format!("schemas create order {}", proto("")),
        &format!("schemas commit order {}", proto("int64 id = 1;")),
    ] {
        prepared.pubsub(line).ok();
    }
    let ends =
        |name: &str| surface::is_gclouds(name) || ["clock", "config", "man"].iter().any(|word| name.starts_with(word));
    for (name, verb) in verbs().iter().filter(|(name, _)| ends(name)) {
        let example = verb.get_after_help().unwrap().to_string().replace("Example:", "set -eo pipefail");
        let sandbox = Sandbox::without_a_store();
        fs::copy(prepared.store(), sandbox.store()).unwrap();
        let run = sandbox.bash(&example);
        assert!(run.status == 0 && !run.stderr.contains("ERROR"), "{name}: {run:#?}");
    }
}

#[test]
fn help_is_found_in_every_position_and_wins_over_mistakes() {
    let sandbox = Sandbox::without_a_store();
    let help = sandbox.pubsub("topics publish --help").ok();
    assert!(help.contains("Usage: pubsub topics publish") && help.contains("Example:\n  pubsub topics publish"));
    for line in ["help topics publish", "--help topics publish", "topics publish --bogus --help"] {
        assert_eq!(sandbox.pubsub(line).ok(), help, "{line}");
    }
    assert!(sandbox.pubsub("-h").ok().contains("subscriptions"));
    assert!(!sandbox.store().exists());
}

#[test]
fn a_group_without_a_command_lists_its_commands() {
    Sandbox::without_a_store().pubsub("snapshots").fails(2, "Available commands: create, describe, list, delete");
}
