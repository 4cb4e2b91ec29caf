//! The file is removed or replaced, under a running server or after a crash.

use pubsub::engine::Engine;
use pubsub::model::pb;
use rusqlite::Connection;
use rustix::process::Signal;
use tonic::Code;

use super::{assert_sound, crash_a_server, create_billing, drain, publish};
use crate::harness::{Sandbox, eventually, noise};
use crate::server::fixture::{TOPIC, publication, texts};
use crate::server::process::Process;

const REMOVALS: [&str; 3] = [r#"rm "$PUBSUB_DB""#, r#"rm "$PUBSUB_DB"*"#, r#"rm "$PUBSUB_DB" "$PUBSUB_DB"-wal"#];
const REPLACEMENTS: [&str; 2] = [r#"mv old.db "$PUBSUB_DB""#, r#"cp old.db "$PUBSUB_DB""#];

/// `old.db` has the message `old`. The store has moved on since, and `billing` is empty.
fn with_an_old_copy(copy: &str) -> Sandbox {
    let sandbox = Sandbox::with_billing();
    publish(&sandbox, "old");
    sandbox.bash(copy).ok();
    assert_eq!(drain(&sandbox), "old\n");
    sandbox
}

fn each_replacement(check: impl Fn(&Sandbox, &str)) {
    for copy in ["pubsub backup old.db", r#"cp "$PUBSUB_DB" old.db"#] {
        for replace in REPLACEMENTS {
            println!("{copy}; {replace}");
            let sandbox = with_an_old_copy(copy);
            check(&sandbox, replace);
            assert_sound(&sandbox);
        }
    }
}

#[test]
fn a_server_confirms_nothing_to_a_removed_store_and_moves_to_the_new_one() {
    for remove in REMOVALS {
        let sandbox = Sandbox::with_billing();
        let server = Process::serve(&sandbox, "");
        let client = server.client();
        client.publish(&["removed"]);
        sandbox.bash(remove).ok();
        assert_eq!(client.call(publication("", &["nowhere"])).unwrap_err().code(), Code::NotFound, "{remove}");

        create_billing(&sandbox);
        client.publish(&["new"]);
        assert_eq!(server.stop(Signal::TERM), Some(0));
        assert_eq!(drain(&sandbox), "new\n");
        assert_sound(&sandbox);
    }
}

#[test]
fn a_command_may_be_the_first_to_find_a_served_store_removed() {
    for remove in REMOVALS {
        let sandbox = Sandbox::with_billing();
        let server = Process::serve(&sandbox, "");
        server.client().publish(&["removed"]);
        server.while_stopped(|| {
            sandbox.bash(remove).ok();
            create_billing(&sandbox);
            publish(&sandbox, "new");
        });
        server.client().publish(&["newer"]);
        assert_eq!(drain(&sandbox), "new\nnewer\n", "{remove}");
    }
}

#[test]
fn a_copy_that_was_written_to_separately_is_another_file_whatever_its_version() {
    for (writes_before_serving, writes_to_the_copy) in [(0, 1), (0, 2), (1, 1)] {
        let sandbox = Sandbox::with_billing();
        sandbox.bash(r#"cp "$PUBSUB_DB" copy.db"#).ok();
        (0..writes_before_serving).for_each(|_| _ = publish(&sandbox, "replaced"));
        for _ in 0..writes_to_the_copy {
            sandbox.pubsub("--db=copy.db topics publish orders --message=copied").ok();
        }
        let server = Process::serve(&sandbox, "");
        (0..3).for_each(|_| _ = server.client().publish(&["replaced"]));
        server.while_stopped(|| _ = sandbox.bash(r#"cp copy.db "$PUBSUB_DB""#).ok());
        server.client().publish(&["new"]);
        assert_eq!(drain(&sandbox), "copied\n".repeat(writes_to_the_copy) + "new\n");
        assert_sound(&sandbox);
    }
}

#[test]
fn a_server_goes_on_with_the_file_that_took_the_stores_place() {
    each_replacement(|sandbox, replace| {
        let server = Process::serve(sandbox, "");
        server.client().publish(&["replaced"]);
        sandbox.bash(replace).ok();
        server.client().publish(&["new"]);
        server.stop(Signal::KILL);
        assert_eq!(drain(sandbox), "old\nnew\n");
    });
}

#[test]
fn a_server_that_ends_writes_nothing_to_the_file_that_took_the_stores_place() {
    each_replacement(|sandbox, replace| {
        let server = Process::serve(sandbox, "");
        server.client().publish(&["replaced"]);
        sandbox.bash(replace).ok();
        assert_eq!(server.stop(Signal::TERM), Some(0));
        assert_eq!(drain(sandbox), "old\n");
    });
}

#[test]
fn the_wal_of_a_crash_is_not_applied_to_another_file() {
    each_replacement(|sandbox, replace| {
        crash_a_server(sandbox);
        sandbox.bash(replace).ok();
        assert_eq!(drain(sandbox), "old\n");
    });
}

#[test]
fn the_wal_of_a_crash_is_not_applied_to_a_new_store() {
    let sandbox = Sandbox::with_billing();
    crash_a_server(&sandbox);
    sandbox.bash(REMOVALS[0]).ok();
    assert_eq!(sandbox.pubsub("topics list").ok(), "");
    create_billing(&sandbox);
    assert_eq!(drain(&sandbox), "");
}

#[test]
fn the_wal_of_a_crash_is_kept_by_its_own_file_wherever_both_go() {
    let sandbox = Sandbox::with_billing();
    crash_a_server(&sandbox);
    sandbox.bash(r#"cp "$PUBSUB_DB" copy.db; cp "$PUBSUB_DB"-wal copy.db-wal; touch "$PUBSUB_DB""#).ok();
    assert_eq!(sandbox.pubsub("--db copy.db subscriptions consume billing --until-empty").ok(), "crashed\n");
    assert_eq!(drain(&sandbox), "crashed\n");
}

#[test]
fn a_change_is_kept_after_a_copy_from_before_the_last_checkpoint() {
    let sandbox = Sandbox::with_billing();
    sandbox.bash(r#"cp "$PUBSUB_DB" old.db"#).ok();
    let engine = Engine::open(sandbox.store());
    let create = |id: &str| {
        let topic = pb::Topic { name: format!("projects/demo/topics/{id}"), ..Default::default() };
        engine.write(|tx| pubsub::broker::topics::create(tx, topic)).unwrap()
    };
    create("earlier");
    sandbox.write("large", noise(100_000));
    sandbox.pubsub("topics publish orders --message-file=large").ok();
    Connection::open(sandbox.store()).unwrap().execute_batch("PRAGMA wal_checkpoint").unwrap();
    engine.version().unwrap();

    sandbox.bash(REPLACEMENTS[1]).ok();
    create("new");
    drop(engine);
    sandbox.pubsub("topics describe new").ok();
    assert_sound(&sandbox);
}

#[test]
fn a_wal_is_kept_if_a_power_cut_undoes_a_checkpoint_that_was_not_synced() {
    let sandbox = Sandbox::with_billing();
    sandbox.bash(r#"cp "$PUBSUB_DB" synced.db"#).ok();
    let server = Process::serve(&sandbox, "");
    server.client().publish(&["before"]);
    // A reader keeps the WAL from starting afresh, and until it does, SQLite need not have synced the file.
    let reader = Connection::open(sandbox.store()).unwrap();
    reader.execute_batch("BEGIN").and_then(|()| reader.query_row("SELECT 1 FROM store", [], |_| Ok(()))).unwrap();
    Connection::open(sandbox.store()).unwrap().execute_batch("PRAGMA wal_checkpoint").unwrap();
    server.client().publish(&["after"]);
    sandbox.bash(r#"cp "$PUBSUB_DB"-wal synced.db-wal"#).ok();
    assert_eq!(sandbox.pubsub("--db synced.db subscriptions consume billing --until-empty").ok(), "before\nafter\n");
}

#[test]
fn a_wal_that_has_started_afresh_is_not_applied_to_a_copy_from_before() {
    for later in [&["first"][..], &["first", "second", "third"]] {
        let sandbox = Sandbox::with_billing();
        sandbox.bash(r#"cp "$PUBSUB_DB" old.db"#).ok();
        let server = Process::serve(&sandbox, "");
        server.client().publish(&["folded"]);
        Connection::open(sandbox.store()).unwrap().execute_batch("PRAGMA wal_checkpoint(RESTART)").unwrap();
        later.iter().for_each(|text| _ = server.client().publish(&[text]));
        server.stop(Signal::KILL);
        sandbox.bash(REPLACEMENTS[1]).ok();
        assert_eq!(drain(&sandbox), "");
    }
}

#[test]
fn a_store_that_is_moved_aside_keeps_what_its_server_confirmed() {
    for then in ["true", "pubsub topics create other"] {
        let sandbox = Sandbox::with_billing();
        let server = Process::serve(&sandbox, "");
        server.client().publish(&["confirmed"]);
        server.while_stopped(|| _ = sandbox.bash(&format!(r#"mv "$PUBSUB_DB" aside.db && {then}"#)).ok());
        assert_eq!(server.stop(Signal::TERM), Some(0));
        let kept = sandbox.pubsub("--db aside.db subscriptions consume billing --until-empty").ok();
        assert_eq!(kept, "confirmed\n", "{then}");
    }
}

#[test]
fn a_server_whose_wal_is_removed_loses_nothing() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    server.client().publish(&["before"]);
    sandbox.bash(r#"rm "$PUBSUB_DB"-*"#).ok();
    server.client().publish(&["after"]);
    assert_eq!(drain(&sandbox), "before\nafter\n");
}

#[test]
fn a_server_moves_to_the_wal_that_a_command_made_in_place_of_a_removed_one() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    server.client().pull();
    server.while_stopped(|| {
        sandbox.bash(r#"rm "$PUBSUB_DB"-*"#).ok();
        publish(&sandbox, "command");
    });
    server.client().publish(&["server"]);
    assert_eq!(drain(&sandbox), "command\nserver\n");
}

#[test]
fn an_open_stream_follows_the_store() {
    each_replacement(|sandbox, replace| {
        let server = Process::serve(sandbox, "");
        let client = server.client();
        client.publish(&["replaced"]);
        let mut stream = client.stream(|_| {});
        stream.receive(1);
        // A file that is half copied is damaged, which would end the stream.
        server.while_stopped(|| _ = sandbox.bash(replace).ok());
        assert_eq!(texts(&stream.receive(1)), ["old"]);
    });
}

#[test]
fn a_server_refuses_a_store_whose_format_was_raised_under_it() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    let client = server.client();
    client.publish(&["before"]);
    let mut stream = client.stream(|_| {});
    stream.receive(1);

    let newer = Connection::open(sandbox.store()).unwrap();
    let format: u32 = newer.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap();
    newer.pragma_update(None, "user_version", format + 1).unwrap();
    let get = || client.call(pb::GetTopicRequest { topic: TOPIC.into() });
    for refusal in [client.call(publication("", &["refused"])).err(), get().err(), stream.next().err()] {
        assert!(refusal.as_ref().unwrap().message().contains("a newer pubsub wrote it"), "{refusal:?}");
    }

    newer.pragma_update(None, "user_version", format).unwrap();
    eventually(|| get().is_ok());
    sandbox.pubsub("clock advance 10m").ok();
    assert_eq!(drain(&sandbox), "before\n");
}
