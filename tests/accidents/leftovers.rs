//! Throw-away stores and partial backups do not outlive a closed terminal or `kill -9`.

use std::fs;
use std::path::Path;

use rustix::process::Signal;

use crate::harness::{Run, Sandbox, eventually, noise, words};
use crate::scripting::Running;
use crate::server::process::Process;

/// Its temporary files go to the sandbox's working folder. `launcher` is a program that runs another.
fn serve_throw_away(sandbox: &Sandbox, launcher: &str) -> Process {
    let serve = words("pubsub serve --ephemeral --host-port=127.0.0.1:0");
    Process::start(sandbox.command(launcher).args(serve).env("TMPDIR", sandbox.path("")))
}

fn entries(sandbox: &Sandbox) -> usize {
    fs::read_dir(sandbox.path("")).unwrap().count()
}

#[test]
fn a_throw_away_store_goes_when_the_terminal_closes() {
    let sandbox = Sandbox::without_a_store();
    let server = serve_throw_away(&sandbox, "env");
    assert_eq!(entries(&sandbox), 1);
    server.stop(Signal::HUP);
    assert_eq!(entries(&sandbox), 0);
}

#[test]
fn under_nohup_the_server_outlives_the_terminal() {
    let sandbox = Sandbox::without_a_store();
    let server = serve_throw_away(&sandbox, "nohup");
    server.signal(Signal::HUP);
    (0..20).for_each(|n| _ = server.client().rest("PUT", &format!("topics/topic-{n}"), serde_json::json!({})));
    assert_eq!(server.stop(Signal::TERM), Some(0));
}

#[test]
fn the_next_run_removes_the_store_of_a_killed_process_and_no_other() {
    let sandbox = Sandbox::without_a_store();
    let (killed, living) = (serve_throw_away(&sandbox, "env"), serve_throw_away(&sandbox, "env"));
    killed.stop(Signal::KILL);
    assert_eq!(entries(&sandbox), 2);
    Run::of(sandbox.command("pubsub").args(["exec", "--", "true"]).env("TMPDIR", sandbox.path(""))).ok();
    assert_eq!(entries(&sandbox), 1);
    assert!(Path::new(living.store()).exists());
}

#[test]
fn a_partial_backup_goes_at_a_hang_up_or_else_at_the_next_backup() {
    let sandbox = Sandbox::with_billing();
    fs::write(sandbox.in_home("lines"), format!("{}\n", noise(1_000_000).escape_ascii()).repeat(20)).unwrap();
    sandbox.pubsub("topics publish orders --lines ../lines").ok();
    let interrupt = |signal| {
        // A backup that is too quick for the signal is tried again.
        eventually(|| {
            let backup = Running::start(&sandbox, "backup copy.db");
            eventually(|| entries(&sandbox) > 0);
            backup.signal(signal);
            backup.finish();
            fs::remove_file(sandbox.path("copy.db")).is_err()
        });
    };
    interrupt(Signal::HUP);
    assert_eq!(entries(&sandbox), 0);
    interrupt(Signal::KILL);
    assert_eq!(entries(&sandbox), 1);
    sandbox.pubsub("backup copy.db").ok();
    assert_eq!(sandbox.bash("ls -A").ok(), "copy.db\n");
}
