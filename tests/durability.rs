//! Many processes on one file, and processes that die at any moment.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Stdio;
use std::sync::Barrier;
use std::time::Duration;

use crate::harness::{Run, Sandbox, words};

const PULL_IDS: &str = "subscriptions pull billing --limit=1000 --format=value(message.messageId)";

fn integrity(sandbox: &Sandbox) -> String {
    let connection = rusqlite::Connection::open(sandbox.store()).unwrap();
    connection.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap()
}

fn lines(text: String) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

#[test]
fn processes_that_start_together_on_a_new_file_lose_nothing_and_lease_nothing_twice() {
    const PROCESSES: usize = 32;
    let (sandbox, start) = (Sandbox::without_a_store(), Barrier::new(PROCESSES));
    let work = |n: usize| {
        start.wait();
        sandbox.pubsub(&format!("topics create own-{n}")).ok();
        for shared in ["topics create orders", "subscriptions create billing --topic=orders --ack-deadline=600"] {
            let run = sandbox.pubsub(shared);
            assert!(run.status == 0 || run.stderr.contains("already exists"), "{run:?}");
        }
        let (mut published, mut pulled) = (Vec::new(), Vec::new());
        for _ in 0..4 {
            published
                .extend(lines(sandbox.pubsub("topics publish orders --message=x --format=value(messageIds)").ok()));
            pulled.extend(lines(sandbox.pubsub(PULL_IDS).ok()));
        }
        (published, pulled)
    };
    let (published, pulled): (Vec<_>, Vec<_>) = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..PROCESSES).map(|n| scope.spawn(move || work(n))).collect();
        workers.into_iter().map(|worker| worker.join().unwrap()).unzip()
    });

    let (published, mut pulled) = (BTreeSet::from_iter(published.concat()), pulled.concat());
    pulled.sort();
    assert_eq!(published.len(), 4 * PROCESSES);
    assert_eq!(pulled, Vec::from_iter(published));
    assert!(!sandbox.in_home("store.db-wal").exists(), "the last process left the WAL behind");
    assert_eq!(integrity(&sandbox), "ok");
}

#[test]
fn every_message_whose_id_was_printed_survives_kill_9() {
    let sandbox = Sandbox::with_billing();
    let mut rng = fastrand::Rng::with_seed(9);
    let (mut printed, mut killed) = (BTreeSet::new(), 0);
    // The pause hunts for the length of a publish, so that kills land all over it on a machine of any speed.
    let mut pause = Duration::from_millis(2);
    for _ in 0..150 {
        let mut publish = sandbox.command("pubsub");
        publish.args(words("topics publish orders --message=x --format=value(messageIds)")).stdout(Stdio::piped());
        let mut child = publish.spawn().unwrap();
        std::thread::sleep(pause.mul_f64(0.5 + rng.f64()));
        child.kill().unwrap();
        let run = Run::from(child.wait_with_output().unwrap());
        killed += usize::from(run.status == -1);
        pause = pause.mul_f64(if run.stdout.is_empty() { 1.2 } else { 0.8 }).min(Duration::from_millis(500));
        printed.extend(lines(run.stdout));
    }
    assert!(killed > 10 && printed.len() > 10, "{killed} killed, {} printed", printed.len());
    assert!(printed.is_subset(&BTreeSet::from_iter(lines(sandbox.pubsub(PULL_IDS).ok()))));
    assert_eq!(integrity(&sandbox), "ok");
}

#[test]
fn a_creator_that_is_killed_leaves_a_file_that_the_next_command_finishes() {
    for round in 0..40 {
        let sandbox = Sandbox::without_a_store();
        let mut child =
            sandbox.command("pubsub").args(words("topics create first")).stderr(Stdio::null()).spawn().unwrap();
        std::thread::sleep(Duration::from_micros(400 * round));
        child.kill().and_then(|()| child.wait()).unwrap();
        sandbox.pubsub("topics create second").ok();
        assert_eq!(integrity(&sandbox), "ok");
    }
}

#[test]
fn a_read_only_folder_is_named_as_the_cause() {
    let sandbox = Sandbox::with_billing();
    let (folder, before) = (sandbox.in_home(""), fs::read(sandbox.store()).unwrap());
    let set_mode = |path: &std::path::Path, mode| fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    let mut publish = sandbox.command("pubsub");
    if fs::metadata(&folder).unwrap().uid() == 0 {
        // Permissions do not bind root, and another user may not reach the build's folder.
        fs::copy(env!("CARGO_BIN_EXE_pubsub"), sandbox.path("pubsub")).unwrap();
        set_mode(&sandbox.store(), 0o666);
        publish = sandbox.command("sh");
        publish.args(["-c", r#"exec ./pubsub "$@""#, "sh"]).uid(65_534);
    }
    set_mode(&folder, 0o555);
    let run = Run::of(publish.args(words("topics publish orders --message=x")));
    set_mode(&folder, 0o700);
    run.fails(1, "read-only");
    assert!(fs::read(sandbox.store()).unwrap() == before);
}
