use std::fs;
use std::ops::ControlFlow;
use std::os::unix::fs::{PermissionsExt, symlink};

use pubsub::engine::Engine;

use super::{drain, publish_lines};
use crate::harness::{Sandbox, noise};

fn files(sandbox: &Sandbox) -> Vec<String> {
    let entries = fs::read_dir(sandbox.path("")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn with_a_large_backlog() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    publish_lines(&sandbox, &format!("{}\n", noise(1_000_000).escape_ascii()).repeat(10));
    sandbox
}

#[test]
fn the_copy_of_a_store_in_use_is_one_private_file_with_everything() {
    let sandbox = Sandbox::with_billing();
    let user = Engine::open(sandbox.store());
    user.version().unwrap();
    publish_lines(&sandbox, "only in the WAL\n");
    assert!(sandbox.in_home("store.db-wal").metadata().unwrap().len() > 0);

    sandbox.pubsub("backup copy.db").ok();
    assert_eq!(files(&sandbox), ["copy.db", "lines.txt"]);
    assert_eq!(sandbox.path("copy.db").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let copy = rusqlite::Connection::open(sandbox.path("copy.db")).unwrap();
    assert_eq!(copy.query_row("PRAGMA journal_mode", [], |row| row.get::<_, String>(0)).unwrap(), "wal");
    assert_eq!(sandbox.pubsub("--db copy.db subscriptions consume billing --until-empty").ok(), "only in the WAL\n");
    assert_eq!(drain(&sandbox), "only in the WAL\n");
}

#[test]
fn writers_go_on_during_a_backup_which_shows_one_moment() {
    let sandbox = with_a_large_backlog();
    let mut steps = 0;
    let drain_meanwhile = |_, _| {
        steps += 1;
        drain(&sandbox);
        ControlFlow::Continue(())
    };
    Engine::open(sandbox.store()).back_up(&sandbox.path("copy.db"), false, drain_meanwhile).unwrap();
    assert_eq!(steps, 1);
    assert_eq!(sandbox.pubsub("--db copy.db subscriptions consume billing --until-empty").ok().lines().count(), 10);
}

#[test]
fn an_interrupted_backup_leaves_the_old_file_and_nothing_else() {
    let sandbox = with_a_large_backlog();
    sandbox.write("copy.db", "old");
    Engine::open(sandbox.store()).back_up(&sandbox.path("copy.db"), true, |_, _| ControlFlow::Break(())).unwrap_err();
    assert_eq!(files(&sandbox), ["copy.db", "lines.txt"]);
    assert_eq!(fs::read(sandbox.path("copy.db")).unwrap(), b"old");
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("copy.db", "precious");
    sandbox.pubsub("backup copy.db").fails(1, "--force");
    assert_eq!(fs::read(sandbox.path("copy.db")).unwrap(), b"precious");
    sandbox.pubsub("backup copy.db --force").ok();
    sandbox.pubsub("--db copy.db topics describe orders").ok();
}

#[test]
fn not_even_force_touches_the_store_or_one_in_use() {
    let sandbox = Sandbox::with_billing();
    symlink(sandbox.store(), sandbox.path("link.db")).unwrap();
    for own in ["../store.db", "../store.db-wal", "link.db"] {
        sandbox.pubsub(&format!("backup {own} --force")).fails(1, "that is the store itself");
    }
    sandbox.write("busy.db-wal", "");
    sandbox.pubsub("backup busy.db --force").fails(1, "in use");
    sandbox.pubsub("backup ../bin --force").fails(1, "not a plain file");
    sandbox.pubsub("backup absent/copy.db").fails(1, "No such file or directory");
    sandbox.pubsub("topics describe orders").ok();
}

#[test]
fn a_store_that_does_not_exist_is_no_empty_backup() {
    let sandbox = Sandbox::without_a_store();
    sandbox.pubsub("backup copy.db").fails(1, "no store at");
    assert!(files(&sandbox).is_empty());
}

#[test]
fn the_copy_has_nothing_of_what_was_acked_or_deleted() {
    let sandbox = Sandbox::with_billing();
    let prepare = r#"set -e
        pubsub topics create gone && pubsub subscriptions create deleted --topic=gone
        pubsub topics publish gone --message=secret-deleted
        pubsub subscriptions delete deleted
        pubsub topics publish orders --message=secret-first
        printf '{"data":"%s","attributes":{"k":"%s"}}\n' kept a secret-within secret-attribute also-kept b >chunk.jsonl
        pubsub topics publish orders --jsonl chunk.jsonl
        pubsub topics publish orders --message=secret-last --ordering-key=secret-key
        ids=$(pubsub subscriptions pull billing --limit=9 --format='value(ackId)' | sed -n '1p;3p;5p')
        pubsub subscriptions ack billing --ack-ids="$(paste -sd, - <<<"$ids")"
        pubsub clock advance 10s"#;
    sandbox.bash(prepare).ok();
    let has_secrets = |path| String::from_utf8_lossy(&fs::read(path).unwrap()).contains("secret");
    sandbox.pubsub("backup copy.db").ok();
    assert!(has_secrets(sandbox.store()) && !has_secrets(sandbox.path("copy.db")));

    let rest =
        |store| sandbox.pubsub(&format!("--db {store} subscriptions consume billing --until-empty --jsonl")).ok();
    let copied = rest("copy.db");
    assert_eq!((copied.lines().count(), copied), (2, rest("../store.db")));
}

#[test]
fn the_copy_keeps_acked_messages_that_a_seek_can_reach() {
    let holders = [
        ("snapshots create mark --subscription=billing", "--snapshot=mark"),
        ("subscriptions update billing --retain-acked-messages", "--time=2000-01-01"),
        ("topics update orders --message-retention-duration=1d", "--time=2000-01-01"),
    ];
    for (hold, target) in holders {
        let sandbox = Sandbox::with_billing();
        sandbox.pubsub(hold).ok();
        publish_lines(&sandbox, "acked\n");
        drain(&sandbox);
        sandbox.bash("pubsub backup copy.db && pubsub restore copy.db --quiet").ok();
        sandbox.pubsub(&format!("subscriptions seek billing {target}")).ok();
        assert_eq!(drain(&sandbox), "acked\n");
    }
}
