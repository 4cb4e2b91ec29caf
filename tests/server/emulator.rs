//! What scripts and containers expect of `gcloud beta emulators pubsub`.

use std::fs;
use std::net::TcpListener;

use serde_json::Value;

use super::fixture::TOPIC;
use super::variables::{EMULATOR, run, start};
use crate::harness::Sandbox;

const ENV_INIT: &str = "gcloud beta emulators pubsub env-init";

#[test]
fn a_taken_port_is_left_for_another_unless_it_was_asked_for() {
    let sandbox = Sandbox::without_a_store();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let usual = taken.local_addr().unwrap();
    let line = format!("CLOUDSDK_EMULATOR_PUBSUB_HOST_PORT={usual} gcloud beta emulators pubsub start --data-dir=data");
    let server = start(&sandbox, &line);
    assert!((8000..9000).contains(&server.address.port()));
    let recorded = fs::read_to_string(sandbox.path("data/env.yaml")).unwrap();
    assert_eq!(recorded, format!("PUBSUB_EMULATOR_HOST: {}\n", server.address));
    run(&sandbox, &format!("{line} --host-port={usual}")).fails(1, "Cannot listen");
    run(&sandbox, &format!("PUBSUB_HOST_PORT={usual} {line}")).fails(1, "Cannot listen");
}

#[test]
fn env_yaml_keeps_the_host_as_given_and_outlives_the_server() {
    let sandbox = Sandbox::without_a_store();
    let port = start(&sandbox, &format!("{EMULATOR} --host-port=localhost:0 --data-dir=data")).address.port();
    let env_init = || run(&sandbox, &format!("{ENV_INIT} --data-dir=data"));
    assert_eq!(env_init().ok(), format!("export PUBSUB_EMULATOR_HOST=localhost:{port}\n"));
    sandbox.write("data/env.yaml", "PUBSUB_EMULATOR_HOST: ::1:8123\r\n");
    assert_eq!(env_init().ok(), "export PUBSUB_EMULATOR_HOST=[::1]:8123\n");
    sandbox.write("data/env.yaml", "PUBSUB_EMULATOR_HOST: $(id):1\n");
    env_init().fails(1, "env.yaml] is not valid");
}

#[test]
fn env_init_finds_a_server_that_is_still_starting_and_gclouds_folder_is_left_alone() {
    let sandbox = Sandbox::without_a_store();
    let script = format!(
        r#"unset PUBSUB_DB; {EMULATOR} & trap 'kill $!; wait' EXIT
           $({ENV_INIT}); [ "$PUBSUB_EMULATOR_HOST" != 127.0.0.1:8085 ] &&
           pubsub topics create orders --endpoint="$PUBSUB_EMULATOR_HOST""#
    );
    sandbox.bash(&script).ok();
    assert!(!sandbox.in_home(".config").exists());
}

#[test]
fn only_the_ready_line_says_started() {
    let sandbox = Sandbox::without_a_store();
    sandbox.write("seed.yaml", "topics: [job-started]");
    let server = start(&sandbox, &format!("PUBSUB_APPLY=seed.yaml PUBSUB_PROJECT1=demo,run-started {EMULATOR}"));
    assert_eq!(server.log.matches("started").count(), 1, "{}", server.log);
}

#[test]
fn gcloud_follows_an_override_to_an_emulator_unless_a_store_is_named() {
    let sandbox = Sandbox::without_a_store();
    let server = start(&sandbox, &format!("PUBSUB_DB= {EMULATOR}"));
    let url = format!("http://localhost:{}/", server.address.port());
    let aimed = format!("CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB={url}");
    run(&sandbox, &format!("{aimed} PUBSUB_DB= gcloud pubsub topics create orders")).ok();
    run(&sandbox, &format!("{aimed} PUBSUB_DB= pubsub topics create on-the-default-store")).ok();
    run(&sandbox, &format!("{aimed} gcloud pubsub topics create on-the-named-store")).ok();
    assert_eq!(server.client().rest("GET", "topics", Value::Null)["topics"].as_array().unwrap().len(), 1);

    run(&sandbox, &format!("PUBSUB_DB= gcloud config set api_endpoint_overrides/pubsub {url}")).ok();
    assert_eq!(run(&sandbox, "PUBSUB_DB= gcloud pubsub topics list --format=value(name)").ok(), format!("{TOPIC}\n"));
}
