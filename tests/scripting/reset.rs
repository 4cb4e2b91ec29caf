//! `pubsub reset`.

use pubsub::api::Rpc;
use pubsub::engine::Engine;
use pubsub::model::{local, pb};

use crate::harness::Sandbox;
use crate::server::process::Process;

#[test]
fn a_server_is_again_as_it_was_when_it_became_ready() {
    let sandbox = Sandbox::without_a_store();
    sandbox.write("setup.yaml", include_str!("everything.yaml"));
    let serve = ["serve", "--ephemeral", "--host-port=127.0.0.1:0", "--apply=setup.yaml"];
    let server = Process::start(sandbox.command("pubsub").args(serve).env("PUBSUB_PROJECT1", "demo,seeded:reader"));
    let there = |line: &str| sandbox.pubsub(&format!("--endpoint={} {line}", server.address));
    let state = || there("dump").ok() + &there("schemas list").ok();
    let deliver = || {
        there("topics publish seeded --message=hello").ok();
        let pulled = there("subscriptions pull reader --format=value(message.messageId,ackId)").ok();
        pulled.trim().split_once('\t').map(|(id, ack_id)| (id.to_owned(), ack_id.to_owned())).unwrap()
    };
    let (before, (old_id, old_ack_id)) = (state(), deliver());
    for change in ["clock freeze", "clock set 2090-01-01", "topics create extra", "topics delete seeded", "reset"] {
        there(change).ok();
    }
    assert_eq!(state(), before);
    assert!(there("clock now").ok() < there("clock now").ok() && there("clock now").ok().as_str() < "2090");
    assert_ne!(deliver().0, old_id);
    there(&format!("subscriptions ack reader --ack-ids={old_ack_id}"));
    assert_eq!(there("stats reader --format=value(backlog)").ok(), "1\n");
}

#[test]
fn only_a_throw_away_store_allows_it() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("reset").fails(1, "only on a throw-away store");
    let script = "pubsub topics create orders && pubsub reset && pubsub topics list";
    assert_eq!(sandbox.pubsub(&format!("exec -- sh -c '{script}'")).ok(), "");
}

#[test]
fn no_message_id_comes_again_after_the_topics_have_used_every_base() {
    let folder = tempfile::tempdir().unwrap();
    let engine = Engine::create_throw_away(folder.path().join("store.db")).unwrap();
    let first_id = || {
        let topic =
            pb::Topic { name: "projects/p/topics/orders".into(), ..Default::default() }.serve(&engine).unwrap().name;
        let messages = vec![pb::PubsubMessage { data: "a".into(), ..Default::default() }];
        pb::PublishRequest { topic, messages }.serve(&engine).unwrap().message_ids.remove(0).parse::<u64>().unwrap()
    };
    let before = first_id();
    local::ResetRequest {}.serve(&engine).unwrap();
    rusqlite::Connection::open(engine.path()).unwrap().execute("UPDATE store SET topics_made = 8000", []).unwrap();
    assert_eq!(first_id(), before + 1);
}
