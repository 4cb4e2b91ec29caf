//! `chaos`, `exec --chaos` and `serve --chaos`, and where they are refused.

use pubsub::api::Rpc;
use pubsub::engine::Engine;
use pubsub::model::{Origin, Via, local};

use super::only;
use crate::harness::{Run, Sandbox, words};
use crate::server::process::Process;

#[test]
fn a_chosen_seed_is_printed_and_status_shows_it() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.pubsub("chaos status").ok(), "enabled: false\n");
    let said = sandbox.pubsub("chaos on --only=shuffle,grants").stderr;
    let seed = sandbox.pubsub("chaos status --format=value(seed)").ok();
    assert_eq!(said, format!("Chaos is on, with seed {}.\n", seed.trim()));
    assert_eq!(sandbox.pubsub("chaos status --format=value(kinds)").ok(), "shuffle;grants\n");
    for seed in [0, u64::MAX] {
        sandbox.pubsub(&format!("chaos on --seed={seed}")).ok();
        assert_eq!(sandbox.pubsub("chaos status --format=value(seed)").ok(), format!("{seed}\n"));
    }
    sandbox.pubsub("chaos on --only=mayhem").fails(2, "The kinds are shuffle");
    sandbox.pubsub("chaos on --seed=x").fails(2, "Expected a whole number");
    sandbox.pubsub("chaos fail Publish --count=0").fails(2, "--count");
}

#[test]
fn the_default_store_and_a_shared_server_refuse_chaos() {
    let sandbox = Sandbox::without_a_store();
    for line in ["chaos on", "chaos fail Publish", "serve --chaos --host-port=127.0.0.1:0"] {
        let run = Run::of(sandbox.command("pubsub").env_remove("PUBSUB_DB").args(words(line)));
        run.fails(1, "PERMISSION_DENIED: The default store allows no chaos");
    }
    let shared = Engine::open(sandbox.store()).with_origin(Origin { via: Via::SharedServer, ..Origin::default() });
    assert!(only(1, &[]).serve(&shared).is_err() && local::DisableChaosRequest {}.serve(&shared).is_err());
}

#[test]
fn exec_prints_the_line_that_repeats_a_failed_run() {
    let sandbox = Sandbox::without_a_store();
    let script = "gcloud pubsub topics create orders; gcloud pubsub subscriptions create billing --topic=orders
                  seq 20 | pubsub topics publish orders --lines -
                  for n in 1 2 3; do gcloud pubsub subscriptions pull billing --limit=9 --format='value(message.data)'; done
                  exit $1";
    sandbox.write("a script", script);
    let first = sandbox.pubsub("exec --chaos -- sh 'a script' 3");
    let (_, line) = first.stderr.split_once("To meet the same faults again: ").unwrap();
    assert!(first.status == 3 && first.stderr.starts_with("Chaos is on, with seed ") && !first.stdout.is_empty());
    assert_eq!(sandbox.bash(line), first);
    assert!(!sandbox.pubsub("exec --chaos=1 -- sh 'a script' 0").stderr.contains("again"));
}

#[test]
fn a_reset_goes_back_to_the_chaos_that_the_server_started_with() {
    for (flags, seed) in [("--ephemeral --chaos=5", Some(5)), ("--ephemeral", None)] {
        let sandbox = Sandbox::without_a_store();
        let server = Process::serve(&sandbox, flags);
        assert_eq!(server.log.contains("Chaos is on, with seed 5."), seed.is_some());
        let client = server.client();
        let at_the_start = client.call(local::GetChaosRequest {}).unwrap();
        assert_eq!(at_the_start.seed, seed);
        for line in ["off", "on --seed=6 --only=grants", "fail Pull"] {
            sandbox.pubsub(&format!("chaos {line} --endpoint={}", server.address)).ok();
        }
        assert_eq!(client.http("POST /reset", &[], "").status, 200);
        assert_eq!(client.call(local::GetChaosRequest {}).unwrap(), at_the_start);
    }
}

#[test]
fn chaos_is_no_part_of_a_backup_and_outlasts_a_restore() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("chaos on --seed=4").ok();
    sandbox.pubsub("backup copy.db").ok();
    assert_eq!(sandbox.pubsub("chaos status --db=copy.db").ok(), "enabled: false\n");
    sandbox.pubsub("restore copy.db --quiet").ok();
    assert_eq!(sandbox.pubsub("chaos status --format=value(seed)").ok(), "4\n");
}
