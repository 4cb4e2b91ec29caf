//! The store under everyday accidents: `rm`, `mv` and `cp`, a restore, Ctrl-Z, a closed terminal, a corrected clock.

mod clock;
mod leftovers;
mod replaced;
mod restore;
mod waiting;

use std::fs;

use rusqlite::Connection;
use rustix::process::Signal;

use crate::harness::Sandbox;
use crate::server::process::Process;

/// Returns the message's ID.
fn publish(sandbox: &Sandbox, text: &str) -> String {
    sandbox.pubsub(&format!("topics publish orders --message={text} --format=value(messageIds)")).ok().trim().to_owned()
}

fn drain(sandbox: &Sandbox) -> String {
    sandbox.pubsub("subscriptions consume billing --until-empty").ok()
}

fn create_billing(sandbox: &Sandbox) {
    sandbox.pubsub("topics create orders").ok();
    sandbox.pubsub("subscriptions create billing --topic=orders").ok();
}

/// Leaves a WAL that holds the message `crashed`.
fn crash_a_server(sandbox: &Sandbox) {
    let server = Process::serve(sandbox, "");
    server.client().publish(&["crashed"]);
    server.stop(Signal::KILL);
    assert!(fs::metadata(sandbox.in_home("store.db-wal")).unwrap().len() > 0);
}

#[track_caller]
fn assert_sound(sandbox: &Sandbox) {
    let connection = Connection::open(sandbox.store()).unwrap();
    assert_eq!(connection.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
}
