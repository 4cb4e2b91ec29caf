//! Waiting for a store that another process has locked.

use std::fs::File;
use std::path::Path;

use rusqlite::Connection;
use rustix::process::Signal;

use super::{drain, publish};
use crate::harness::{Sandbox, eventually};
use crate::scripting::Running;
use crate::server::process::Process;

fn hold_the_lock(sandbox: &Sandbox) -> Connection {
    let holder = Connection::open(sandbox.store()).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    holder
}

fn assert_says_it_waits(running: &mut Running, sandbox: &Sandbox) {
    let notice = running.error_line();
    assert!(notice.contains("Waiting for the store") && notice.contains(sandbox.store().to_str().unwrap()), "{notice}");
}

#[test]
fn a_waiter_that_is_stopped_holds_nobody_up_and_goes_on_later() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    let holder = hold_the_lock(&sandbox);
    let mut waiter = Running::start(&sandbox, "topics publish orders --message=waiter");
    assert_says_it_waits(&mut waiter, &sandbox);
    waiter.suspend();
    drop(holder);

    publish(&sandbox, "command");
    server.client().publish(&["server"]);
    sandbox.pubsub("backup copy.db").ok();
    assert_eq!(server.stop(Signal::TERM), Some(0));
    waiter.signal(Signal::CONT);
    waiter.finish().ok();
    assert_eq!(drain(&sandbox), "command\nserver\nwaiter\n");
}

#[test]
fn a_long_wait_can_be_interrupted_and_changes_nothing() {
    let sandbox = Sandbox::with_billing();
    publish(&sandbox, "kept");
    sandbox.write("lines", "interrupted\n");
    let holder = hold_the_lock(&sandbox);
    let lines = [
        "topics publish orders --message=interrupted",
        "topics publish orders --lines lines",
        "subscriptions consume billing",
        "subscriptions pull billing --auto-ack",
    ];
    for mut waiter in lines.map(|line| Running::start(&sandbox, line)) {
        assert_says_it_waits(&mut waiter, &sandbox);
        waiter.signal(Signal::TERM);
        let run = waiter.finish();
        assert!(run.status != 0 && run.stdout.is_empty() && !run.stderr.contains("a minute"), "{run:?}");
    }
    drop(holder);
    assert_eq!(drain(&sandbox), "kept\n");
}

#[test]
fn a_server_that_waits_for_the_lock_still_reads_and_stops() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "");
    let (client, _holder) = (server.client(), hold_the_lock(&sandbox));
    let _waiting = client.open("PUT /v1/projects/demo/topics/waiting", &[], b"{}");
    assert_eq!(client.http("GET /v1/projects/demo/topics/orders", &[], "").status, 200);
    assert_eq!(server.stop(Signal::TERM), Some(0));
}

/// A lock on the store's folder says that somebody waits, and makes a busy writer pause.
#[test]
fn nobody_seems_to_wait_for_an_idle_throw_away_store() {
    let sandbox = Sandbox::without_a_store();
    let server = Process::serve(&sandbox, "--ephemeral");
    let folder = File::open(Path::new(server.store()).parent().unwrap()).unwrap();
    eventually(|| folder.try_lock().is_ok());
}
