//! `serve`, `env` and the stand-ins for the emulator's commands, on the binary.

use std::collections::HashSet;
use std::net::TcpListener;
use std::path::Path;
use std::sync::mpsc;
use std::thread;

use rustix::process::Signal;
use serde_json::{Value, json};

use super::fixture::*;
use super::process::Process;
use crate::harness::{Run, Sandbox, words};

#[test]
fn commands_and_clients_share_the_file() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    assert_eq!(server.store(), sandbox.store().to_str().unwrap());
    assert!(server.log.ends_with(&format!("\nServer started, listening on {}\n", server.address.port())));
    assert!(!server.log.contains("WARNING"));

    let client = server.client();
    let mut stream = client.stream(|_| {});
    sandbox.pubsub("topics publish orders --message=hi").ok();
    assert_eq!(texts(&stream.receive(1)), ["hi"]);
    sandbox.pubsub("clock advance 1m").ok();
    assert_eq!(texts(&stream.receive(1)), ["hi"]);
}

#[test]
fn after_a_signal_the_one_file_has_everything_and_the_port_is_free() {
    for signal in [Signal::INT, Signal::TERM] {
        let sandbox = Sandbox::with_billing();
        let server = Process::serve(&sandbox, "");
        let (client, address) = (server.client(), server.address);
        client.publish(&["kept"]);
        assert_eq!(server.stop(signal), Some(0));
        for leftover in ["store.db-wal", "store.db-server"] {
            assert!(!sandbox.in_home(leftover).exists(), "{leftover}");
        }
        let again = Process::serve(&sandbox, &format!("--host-port={address}"));
        assert_eq!(texts(&again.client().pull()), ["kept"]);
    }
}

#[test]
fn a_kill_under_load_loses_no_publish_that_was_answered() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    let (client, (answers, answered)) = (server.client(), mpsc::channel());
    let mut ids: HashSet<String> = HashSet::new();
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                while let Ok(published) = client.call(publication("", &numbers(10))) {
                    answers.send(published.message_ids).unwrap();
                }
            });
        }
        ids.extend((0..300).flat_map(|_| answered.recv_timeout(TIMEOUT).unwrap()));
        assert_eq!(server.stop(Signal::KILL), None);
    });
    ids.extend(answered.try_iter().flatten());

    let again = Process::serve(&sandbox, "");
    let client = again.client();
    for received in std::iter::repeat_with(|| client.pull()).take_while(|batch| !batch.is_empty()).flatten() {
        ids.remove(&received.message.unwrap().message_id);
    }
    assert_eq!(ids, HashSet::new());
}

#[test]
fn a_throw_away_store_goes_with_its_server() {
    let sandbox = Sandbox::without_a_store();
    let server = Process::serve(&sandbox, "--ephemeral");
    let (client, store) = (server.client(), server.store().to_owned());
    client.create_topic();
    assert!(Path::new(&store).exists());
    assert_eq!(client.http("POST /shutdown", &[], "").status, 200);
    assert_eq!(server.wait(), Some(0));
    assert!(!Path::new(&store).parent().unwrap().exists() && !sandbox.store().exists());
}

#[test]
fn the_first_client_finds_what_the_seed_file_lists() {
    let sandbox = Sandbox::without_a_store();
    sandbox.write("seed.yaml", "topics: [orders]\nsubscriptions: [{name: billing, topic: orders}]");
    for flags in ["--apply=seed.yaml --ephemeral", "--apply=seed.yaml", "--apply=seed.yaml"] {
        let server = Process::serve(&sandbox, flags);
        assert_eq!(server.client().rest("GET", "subscriptions/billing", Value::Null)["topic"], TOPIC);
        assert_eq!(sandbox.store().exists(), !flags.contains("--ephemeral"));
    }
}

#[test]
fn the_seed_file_goes_to_the_clients_project_unless_the_flag_names_another() {
    let sandbox = Sandbox::new();
    sandbox.write("seed.yaml", "topics: [orders]");
    for (variable, flag, project) in
        [("clients", "", "clients"), ("clients", "--project=typed", "typed"), ("", "", "demo")]
    {
        let line = words(&format!("serve --host-port=127.0.0.1:0 --apply=seed.yaml {flag}"));
        let server = Process::start(sandbox.command("pubsub").env("PUBSUB_PROJECT_ID", variable).args(line));
        assert!(server.log.contains(&format!("Created topic [projects/{project}/topics/orders]")), "{}", server.log);
    }
}

#[test]
fn the_seed_file_is_applied_before_the_port_is_touched() {
    let sandbox = Sandbox::new();
    sandbox.write("seed.yaml", "topics: [orders]");
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let serve = format!("serve --host-port={}", taken.local_addr().unwrap());
    sandbox.pubsub(&format!("{serve} --apply=missing.yaml")).fails(1, "missing.yaml");
    sandbox.pubsub(&format!("{serve} --apply=seed.yaml")).fails(1, "Cannot listen");
    sandbox.pubsub("topics describe orders").ok();
}

#[test]
fn exec_serves_its_own_store_for_as_long_as_its_command_runs() {
    let sandbox = Sandbox::with_billing();
    let script = r#"pubsub topics create inside
                    pubsub topics list --endpoint="$PUBSUB_EMULATOR_HOST" --format='value(name)'
                    echo "$PUBSUB_PROJECT_ID $CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB $PUBSUB_DB"
                    exit 7"#;
    let run = Run::of(sandbox.command("pubsub").args(["exec", "--serve", "--project=shop", "--", "sh", "-c", script]));
    let [topic, project, url, store] = run.stdout.split_whitespace().collect::<Vec<_>>()[..] else { panic!("{run:?}") };
    assert_eq!((run.status, topic, project), (7, "projects/shop/topics/inside", "shop"));
    assert!(url.starts_with("http://127.0.0.1:") && url != "http://127.0.0.1:1/", "{url}");
    assert!(!Path::new(store).parent().unwrap().exists());
}

#[test]
fn what_stops_a_server_from_starting_is_named() {
    let sandbox = Sandbox::new();
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    sandbox.pubsub(&format!("serve --host-port={address}")).fails(1, &format!("Cannot listen on {address}"));
    sandbox.pubsub("serve --host-port=:0 --ephemeral --db=kept.db").fails(2, "--db");
    sandbox.pubsub("serve --host-port=localhost:port").fails(2, "HOST:PORT");
    sandbox.pubsub("serve --host-port=:0 --cors-origin=localhost:3000").fails(2, "SCHEME://HOST");
    sandbox.write("notes.txt", "not a store, but long enough to be taken for one");
    sandbox.pubsub("serve --host-port=:0 --db=notes.txt").fails(1, "notes.txt");
}

#[test]
fn listening_beyond_loopback_warns_and_takes_a_containers_name() {
    let sandbox = Sandbox::new();
    let server = Process::serve(&sandbox, "--host-port=0.0.0.0:0");
    assert!(server.log.starts_with("WARNING: There is no authentication"), "{}", server.log);
    assert_eq!(server.client().http("GET /", &["Host: pubsub:8085"], "").status, 200);
    assert_eq!(server.client().http("GET /", &["Origin: https://pages.example"], "").status, 403);
}

#[test]
fn env_points_libraries_and_the_real_gcloud_at_the_running_server() {
    let sandbox = Sandbox::new();
    let server = Process::serve(&sandbox, "");
    let address = server.address;
    let expected = format!(
        "export PUBSUB_EMULATOR_HOST={address}\n\
         export CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB=http://{address}/\n\
         export CLOUDSDK_AUTH_DISABLE_CREDENTIALS=true\n\
         export PUBSUB_PROJECT_ID=demo\n\
         export CLOUDSDK_CORE_PROJECT=demo\n"
    );
    assert_eq!(sandbox.pubsub("env").ok(), expected);
    server.stop(Signal::KILL);
    assert!(sandbox.pubsub("env").ok().starts_with("export PUBSUB_EMULATOR_HOST=127.0.0.1:8085\n"));
}

#[test]
fn env_keeps_an_odd_project_as_text() {
    let script = r#"eval "$(pubsub env --project='a b;$(echo x)')"; echo "$PUBSUB_PROJECT_ID""#;
    assert_eq!(Sandbox::new().bash(script).ok(), "a b;$(echo x)\n");
}

#[test]
fn an_ipv6_address_is_printed_in_brackets() {
    let sandbox = Sandbox::new();
    assert!(sandbox.bash("PUBSUB_CLI_ENDPOINT=127.0.0.1:1 pubsub env").stderr.contains("add --host-port"));
    assert!(sandbox.pubsub("env --host-port=[::1]:9000").ok().starts_with("export PUBSUB_EMULATOR_HOST=[::1]:9000\n"));
    // Some containers have no IPv6.
    if TcpListener::bind("[::1]:0").is_ok() {
        let server = Process::serve(&sandbox, "--host-port=[::1]:0");
        assert!(server.log.contains(&format!("PUBSUB_EMULATOR_HOST=[::1]:{}\n", server.address.port())));
        server.client().create_topic();
    }
}

#[test]
fn the_emulators_commands_forget_everything_unless_given_a_place() {
    for (place, variable, is_kept) in [("", "", false), ("--data-dir=data", "", true), ("", "named.db", true)] {
        let sandbox = Sandbox::without_a_store();
        let gcloud = |verb: &str| {
            let mut command = sandbox.command("gcloud");
            command.env("PUBSUB_DB", variable).args(words(&format!("beta emulators pubsub {verb} {place}")));
            command
        };
        let first = Process::start(&mut gcloud("start --project=demo --host-port=localhost:0"));
        assert!(first.log.contains("[pubsub] INFO: Server started, listening on"));
        assert_eq!(Run::of(&mut gcloud("env-init")).ok(), format!("export PUBSUB_EMULATOR_HOST={}\n", first.address));
        first.client().create_topic();
        drop(first);

        let second = Process::start(&mut gcloud("start --host-port=localhost:0"));
        assert_eq!(second.client().rest("GET", "topics", Value::Null) != json!({}), is_kept);
    }
}
