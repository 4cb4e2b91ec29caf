//! Which store a command uses, and what it can do through a server.

use serde_json::Value;

use crate::harness::{Run, Sandbox, words};
use crate::server::process::Process;

/// A sandbox with no store, beside a server on another's.
struct Apart {
    here: Sandbox,
    server: Process,
    there: Sandbox,
}

impl Apart {
    fn new() -> Self {
        let there = Sandbox::with_billing();
        Self { here: Sandbox::without_a_store(), server: Process::serve(&there, ""), there }
    }

    /// Runs a script here, with `PUBSUB_CLI_ENDPOINT` set.
    fn bash(&self, script: &str) -> Run {
        self.here.bash(&format!("set -euo pipefail; export PUBSUB_CLI_ENDPOINT={}\n{script}", self.server.address))
    }
}

#[test]
fn the_flag_or_the_variable_sends_commands_to_the_server_and_makes_no_file() {
    let apart = Apart::new();
    apart.here.pubsub(&format!("topics publish orders --message=one --endpoint=http://{}/", apart.server.address)).ok();
    apart.bash("gcloud pubsub topics publish orders --message=two").ok();
    let pulled = apart.there.pubsub("subscriptions pull billing --limit=9 --format=value(message.data)");
    assert_eq!(pulled.ok(), "one\ntwo\n");
    assert!(!apart.here.store().exists());
}

#[test]
fn no_other_variable_chooses_a_server_and_db_overrules_ours() {
    let apart = Apart::new();
    let address = apart.server.address;
    let mut list = apart.here.command("pubsub");
    list.args(words("topics list --format=value(name)")).env("PUBSUB_CLI_ENDPOINT", "");
    list.env("PUBSUB_EMULATOR_HOST", address.to_string());
    list.env("CLOUDSDK_API_ENDPOINT_OVERRIDES_PUBSUB", format!("http://{address}/"));
    assert_eq!(Run::of(&mut list).ok(), "");
    assert_eq!(apart.bash("pubsub topics list --db=other.db --format='value(name)'").ok(), "");
    apart.here.pubsub(&format!("topics list --db=other.db --endpoint={address}")).fails(2, "not allowed with");
    apart.bash("PUBSUB_CLI_ENDPOINT=nonsense pubsub topics list").fails(2, "PUBSUB_CLI_ENDPOINT is not valid");
}

#[test]
fn a_project_must_be_set_and_the_local_configuration_can_set_it() {
    let apart = Apart::new();
    apart.bash("unset CLOUDSDK_CORE_PROJECT; pubsub topics list").fails(1, "A project must be set");
    let script =
        "unset CLOUDSDK_CORE_PROJECT; gcloud config set project demo; pubsub topics list --format='value(name)'";
    assert_eq!(apart.bash(script).ok(), "projects/demo/topics/orders\n");
}

#[test]
fn commands_that_need_the_file_say_so() {
    let apart = Apart::new();
    for line in ["backup copy.db", "restore copy.db", "deliver", "serve --endpoint=\"$PUBSUB_CLI_ENDPOINT\""] {
        apart.bash(&format!("pubsub {line}")).fails(1, "works on the store's file");
    }
}

#[test]
fn a_list_goes_through_every_page() {
    let apart = Apart::new();
    let create = |tx: &mut pubsub::broker::Tx, number| {
        let name = format!("projects/demo/topics/topic-{number}");
        pubsub::broker::topics::create(tx, pubsub::model::pb::Topic { name, ..Default::default() }).map(drop)
    };
    let file = pubsub::engine::Engine::open(apart.there.store());
    file.write(|tx| (0..1000).try_for_each(|number| create(tx, number))).unwrap();
    let listed: Vec<Value> = serde_json::from_str(&apart.bash("pubsub topics list --format=json").ok()).unwrap();
    assert_eq!(listed.len(), 1001);
}

#[test]
fn a_pull_waits_longer_than_the_server_does() {
    let there = Sandbox::with_billing();
    let server = Process::serve(&there, "--pull-wait=0s");
    let script = format!(
        "pull() {{ pubsub subscriptions pull billing --endpoint={} --format='value(message.data)' \"$@\"; }}
         pull --wait=forever &
         pull --wait=0.1s
         pubsub topics publish orders --message=late --format=none
         wait",
        server.address
    );
    assert_eq!(there.bash(&script).ok(), "late\n");
}
