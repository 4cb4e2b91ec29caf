//! `restore`, and the IDs from before a store was put back in any way.

use std::collections::HashSet;
use std::fs;

use rusqlite::Connection;

use super::{assert_sound, crash_a_server, create_billing, drain, publish};
use crate::harness::{START, Sandbox};
use crate::server::fixture::texts;
use crate::server::process::Process;

const RESTORE: &str = "restore old.db --quiet";

/// `old.db` has the message `old`, and the store has `later` too.
fn with_a_backup() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    publish(&sandbox, "old");
    sandbox.pubsub("backup old.db").ok();
    publish(&sandbox, "later");
    sandbox
}

fn damage(sandbox: &Sandbox) {
    let whole = fs::read(sandbox.store()).unwrap();
    fs::write(sandbox.store(), &whole[..whole.len() / 2]).unwrap();
    sandbox.pubsub("topics list").fails(1, "pubsub restore");
}

#[test]
fn it_asks_first() {
    let sandbox = with_a_backup();
    sandbox.pubsub("restore old.db").fails(1, "add --quiet");
    sandbox.bash("echo n | pubsub restore old.db").fails(1, "Aborted");
    assert_eq!(drain(&sandbox), "old\nlater\n");
    sandbox.bash("echo y | pubsub restore old.db").ok();
    assert_eq!(drain(&sandbox), "old\n");
}

#[test]
fn resources_settings_and_the_clock_go_back_and_the_backup_is_only_read() {
    let sandbox = with_a_backup();
    let (setup, backup) = (sandbox.pubsub("dump").ok(), fs::read(sandbox.path("old.db")).unwrap());
    for change in ["topics create later", "subscriptions update billing --ack-deadline=99", "clock advance 1h"] {
        sandbox.pubsub(change).ok();
    }
    sandbox.pubsub(RESTORE).ok();
    assert_eq!(sandbox.pubsub("dump").ok(), setup);
    assert_eq!(sandbox.pubsub("clock now").ok().trim(), START);
    assert!(fs::read(sandbox.path("old.db")).unwrap() == backup);
    assert_eq!(sandbox.bash("ls -A").ok(), "old.db\n");
}

#[test]
fn a_served_store_is_restored_under_its_open_streams() {
    let sandbox = with_a_backup();
    let server = Process::serve(&sandbox, "");
    let client = server.client();
    let mut stream = client.stream(|first| first.max_outstanding_messages = 2);
    let before = stream.receive(2);
    sandbox.pubsub(RESTORE).ok();
    assert_eq!(texts(&stream.receive(1)), ["old"]);
    client.publish(&["new"]);
    assert_eq!(texts(&stream.receive(1)), ["new"]);

    client.ack(&before).unwrap();
    drop(server);
    sandbox.pubsub("clock advance 10m").ok();
    assert_eq!(drain(&sandbox), "old\nnew\n");
}

#[test]
fn a_store_is_restored_whatever_became_of_it() {
    let remove = |sandbox: &Sandbox| fs::remove_file(sandbox.store()).unwrap();
    let overwrite_the_end = |sandbox: &Sandbox| {
        let mut bytes = fs::read(sandbox.store()).unwrap();
        bytes[20_000..].fill(0xff);
        fs::write(sandbox.store(), bytes).unwrap();
    };
    for accident in [crash_a_server, damage, remove, overwrite_the_end] {
        let sandbox = with_a_backup();
        accident(&sandbox);
        sandbox.pubsub(RESTORE).ok();
        assert_eq!(drain(&sandbox), "old\n");
        assert_sound(&sandbox);
    }
}

#[test]
fn a_server_whose_store_was_damaged_goes_on_after_a_restore() {
    let sandbox = with_a_backup();
    let server = Process::serve(&sandbox, "");
    damage(&sandbox);
    sandbox.pubsub(RESTORE).ok();
    server.client().publish(&["new"]);
    assert_eq!(drain(&sandbox), "old\nnew\n");
}

#[test]
fn a_backup_of_each_format_is_restored() {
    for format in 1..=3 {
        let sandbox = with_a_backup();
        let fixture = fs::read(format!("{}/tests/fixtures/format-{format}.db", env!("CARGO_MANIFEST_DIR"))).unwrap();
        sandbox.write("old.db", &fixture);
        sandbox.write("opened.db", &fixture);
        sandbox.pubsub(RESTORE).ok();
        let look = "set -e; unset CLOUDSDK_CORE_PROJECT; pubsub dump; pubsub stats --format=json; pubsub clock now";
        let restored = sandbox.bash(look).ok();
        assert!(restored.contains("projects/shop/subscriptions/"), "{restored}");
        assert_eq!(restored, sandbox.bash(&format!("PUBSUB_DB=opened.db; {look}")).ok());
    }
}

#[test]
fn a_bad_file_is_named_and_changes_nothing() {
    let sandbox = with_a_backup();
    let whole = fs::read(sandbox.path("old.db")).unwrap();
    sandbox.write("empty.db", "");
    sandbox.write("text.db", "name,age\n".repeat(200));
    sandbox.write("cut.db", &whole[..whole.len() / 2]);
    sandbox.write("scratched.db", [&whole[..20_000], &vec![0xff; whole.len() - 20_000]].concat());
    sandbox.write("newer.db", &whole);
    Connection::open(sandbox.path("newer.db")).unwrap().pragma_update(None, "user_version", 99).unwrap();
    Connection::open(sandbox.path("foreign.db")).unwrap().execute_batch("CREATE TABLE theirs (x)").unwrap();
    for (file, cause) in [
        ("absent.db", "No such file"),
        ("../bin", "it is not a plain file"),
        ("../store.db", "that is the store itself"),
        ("empty.db", "it is not a pubsub store"),
        ("text.db", "it is not a pubsub store"),
        ("foreign.db", "it is not a pubsub store"),
        ("cut.db", "it is damaged"),
        ("scratched.db", "it is damaged"),
        ("newer.db", "a newer pubsub wrote it"),
    ] {
        sandbox.pubsub(&format!("restore {file} --quiet")).fails(1, &format!("Cannot restore {file}: {cause}"));
    }
    assert_eq!(drain(&sandbox), "old\nlater\n");
}

#[test]
fn a_file_that_is_no_store_is_not_restored_over() {
    let sandbox = with_a_backup();
    let notes = "name,age\n".repeat(200);
    sandbox.write("notes.csv", &notes);
    sandbox.pubsub(&format!("{RESTORE} --db notes.csv")).fails(1, "not a pubsub store");
    assert_eq!(fs::read_to_string(sandbox.path("notes.csv")).unwrap(), notes);
}

#[test]
fn an_ack_id_from_before_acks_nothing() {
    let restore = |sandbox: &Sandbox| _ = sandbox.pubsub(RESTORE).ok();
    let copy_back = |sandbox: &Sandbox| _ = sandbox.bash(r#"cp old.db "$PUBSUB_DB""#).ok();
    let recreate = |sandbox: &Sandbox| {
        fs::remove_file(sandbox.store()).unwrap();
        create_billing(sandbox);
    };
    for go_back in [restore, copy_back, recreate] {
        let sandbox = Sandbox::with_billing();
        let lease = || sandbox.pubsub("subscriptions pull billing --format=value(ackId)").ok();
        sandbox.pubsub("backup old.db").ok();
        publish(&sandbox, "before");
        let earlier = lease();

        go_back(&sandbox);
        publish(&sandbox, "after");
        assert_ne!(lease(), earlier);
        sandbox.pubsub(&format!("subscriptions ack billing --ack-ids={earlier}")).ok();
        sandbox.pubsub("clock advance 10m").ok();
        assert_eq!(drain(&sandbox), "after\n");
    }
}

#[test]
fn a_lease_that_the_backup_holds_runs_out_unacked() {
    let sandbox = Sandbox::with_billing();
    publish(&sandbox, "leased");
    let ack_id = sandbox.pubsub("subscriptions pull billing --format=value(ackId)").ok();
    sandbox.pubsub("backup old.db").ok();
    sandbox.pubsub(RESTORE).ok();
    sandbox.pubsub(&format!("subscriptions ack billing --ack-ids={ack_id}")).ok();
    sandbox.pubsub("clock advance 10s").ok();
    assert_eq!(drain(&sandbox), "leased\n");
}

#[test]
fn no_message_id_is_given_twice() {
    let delete_the_topic = |sandbox: &Sandbox| {
        sandbox.bash("pubsub subscriptions delete billing && pubsub topics delete orders").ok();
        pubsub::engine::Engine::open(sandbox.store()).clean_up().unwrap();
    };
    let sandbox = Sandbox::with_billing();
    let mut ids = HashSet::from([publish(&sandbox, "old")]);
    sandbox.pubsub("backup old.db").ok();
    for accident in [|_: &Sandbox| (), delete_the_topic, damage, |_: &Sandbox| ()] {
        assert!(ids.insert(publish(&sandbox, "later")));
        sandbox.pubsub("topics create later").ok();
        assert!(ids.insert(sandbox.pubsub("topics publish later --message=x --format=value(messageIds)").ok()));
        accident(&sandbox);
        sandbox.pubsub(RESTORE).ok();
    }
    damage(&sandbox);
    sandbox.pubsub(RESTORE).ok();
    assert!(ids.insert(publish(&sandbox, "later")));
}

#[test]
fn explain_knows_the_ids_on_both_sides_of_a_restore_and_not_those_it_undid() {
    let sandbox = Sandbox::with_billing();
    let old = publish(&sandbox, "old");
    sandbox.pubsub("backup old.db").ok();
    let undone = publish(&sandbox, "undone");
    sandbox.pubsub(RESTORE).ok();
    let new = publish(&sandbox, "new");

    let explain = |id: &str| sandbox.pubsub(&format!("subscriptions explain billing {id}"));
    explain(&undone).fails(1, &format!("No message {undone}"));
    assert!(explain(&old).ok().contains(&old) && explain(&new).ok().contains(&new));
    let pulled = sandbox.pubsub("subscriptions pull billing --limit=9 --format=value(message.messageId)").ok();
    assert_eq!(pulled, format!("{old}\n{new}\n"));
}
