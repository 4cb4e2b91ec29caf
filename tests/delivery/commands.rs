//! `deliver` and `serve` as processes: their flags and output, signals, and several at once.

use std::process::{Child, Stdio};

use pubsub::engine::Engine;
use pubsub::model::pb;
use rusqlite::Connection;
use rustix::process::{Pid, Signal, kill_process};

use super::endpoint::{Endpoint, Gate};
use super::fixture::{files_under, message, numbers_in, sorted_numbers};
use crate::harness::{Run, Sandbox, eventually, words};
use crate::server::variables;

/// A process that does not outlive its test.
struct Background(Option<Child>);

impl Background {
    fn start(sandbox: &Sandbox, line: &str) -> Self {
        let mut command = sandbox.command("pubsub");
        Self(Some(command.args(words(line)).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()))
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(self.0.as_ref().unwrap()), signal).unwrap();
    }

    fn end(mut self) -> Run {
        self.0.take().unwrap().wait_with_output().unwrap().into()
    }
}

impl Drop for Background {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }
}

/// Has a subscription with each of these flags, named `sub0` and so on, and then the messages `0..count`.
fn with_backlog(flags: &[&str], count: usize) -> Sandbox {
    let sandbox = Sandbox::with_billing();
    for (n, flags) in flags.iter().enumerate() {
        sandbox.pubsub(&format!("subscriptions create sub{n} --topic=orders {flags}")).ok();
    }
    let engine = Engine::open(sandbox.store());
    for chunk in Vec::from_iter((0..count).map(|n| message(n.to_string()))).chunks(1000) {
        let request = pb::PublishRequest { topic: "projects/demo/topics/orders".to_owned(), messages: chunk.to_vec() };
        pubsub::api::Rpc::serve(request.clone(), &engine).unwrap();
    }
    sandbox
}

fn push_flag(endpoint: &Endpoint) -> String {
    format!("--push-endpoint={}", endpoint.url())
}

#[test]
fn deliver_says_what_it_did_and_fails_if_anything_did() {
    let (good, bad) = (Endpoint::acking(), Endpoint::answering(|_| Some(404)));
    let sandbox = with_backlog(&[&push_flag(&good), "--cloud-storage-bucket=archive", &push_flag(&bad)], 2);
    let stderr = format!(
        "Pushed 2 messages of [projects/demo/subscriptions/sub0].\n\
         Exported 2 messages of [projects/demo/subscriptions/sub1] to [out].\n\
         ERROR: Failed to deliver 2 messages of [projects/demo/subscriptions/sub2]: http://{} answered 404 Not Found.\n",
        bad.address
    );
    let run = sandbox.pubsub("deliver --export-dir=out --format='value(delivered,failed)'");
    assert_eq!(run, Run { status: 1, stdout: "2\t0\n2\t0\n0\t2\n".to_owned(), stderr });
    assert_eq!(numbers_in(&files_under(&sandbox.path("out/storage/archive"))), [0, 1]);
    sandbox.pubsub("deliver sub0 sub1").fails(0, "Nothing to push or export.");
}

#[test]
fn deliver_refuses_what_it_cannot_do_and_creates_no_store() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("deliver billing").fails(1, "neither pushes nor exports");
    sandbox.pubsub("deliver missing").fails(1, "NOT_FOUND");
    sandbox.pubsub("deliver --allow-push-to=https://app.invalid").fails(2, "no scheme");
    let empty = Sandbox::without_a_store();
    empty.pubsub("deliver").ok();
    assert!(!empty.store().exists());
}

#[test]
fn a_held_message_shows_in_stats_and_goes_once_its_host_is_allowed() {
    // The unspecified address is not loopback, yet a connection to it cannot leave the machine.
    let endpoint = Endpoint::acking();
    let sandbox = with_backlog(&[&format!("--push-endpoint=http://0.0.0.0:{}/", endpoint.address.port())], 1);
    let stats_tell = || sandbox.pubsub("stats --format=json").ok().contains("--allow-push-to=0.0.0.0");
    sandbox.pubsub("deliver --allow-push-to=app.invalid").fails(1, "Messages are held");
    assert_eq!((endpoint.count(), stats_tell()), (0, true));
    sandbox.pubsub("deliver --allow-push-to=app.invalid,0.0.0.0").ok();
    assert_eq!((endpoint.count(), stats_tell()), (1, false));
}

#[test]
fn the_variable_that_a_hold_names_works_for_the_emulator_command() {
    let endpoint = Endpoint::acking();
    let sandbox = with_backlog(&[&format!("--push-endpoint=http://0.0.0.0:{}/", endpoint.address.port())], 1);
    sandbox.pubsub("deliver").fails(1, "start any server with PUBSUB_ALLOW_PUSH_TO=0.0.0.0.");
    let _server = variables::start(&sandbox, &format!("PUBSUB_ALLOW_PUSH_TO=0.0.0.0 {}", variables::EMULATOR));
    eventually(|| endpoint.count() == 1);
}

#[test]
fn a_push_takes_no_proxy() {
    let (endpoint, proxy) = (Endpoint::acking(), Endpoint::acking());
    let sandbox = with_backlog(&[&push_flag(&endpoint)], 1);
    let variables = ["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, format!("http://{}", proxy.address)));
    Run::of(sandbox.command("pubsub").arg("deliver").envs(variables)).ok();
    assert_eq!((endpoint.count(), proxy.connections()), (1, 0));
}

#[test]
fn serve_delivers_logs_what_is_held_and_closes_its_files_when_stopped() {
    let endpoint = Endpoint::acking();
    let flags = ["--push-endpoint=https://app.invalid/", &push_flag(&endpoint), "--cloud-storage-bucket=archive"];
    let sandbox = with_backlog(&flags, 2);
    let server = Background::start(&sandbox, "serve --host-port=127.0.0.1:0 --export-dir=out");
    eventually(|| endpoint.count() == 2 && !files_under(&sandbox.path("out/.staging")).is_empty());
    server.signal(Signal::TERM);
    let run = server.end();
    assert_eq!(run.stderr.matches("--allow-push-to=app.invalid").count(), 1, "{run:?}");
    assert_eq!(numbers_in(&files_under(&sandbox.path("out/storage/archive"))), [0, 1]);
}

#[test]
fn a_server_and_two_delivers_together_deliver_each_message_once() {
    let endpoint = Endpoint::acking();
    let sandbox =
        with_backlog(&[&push_flag(&endpoint), "--cloud-storage-bucket=archive", "--bigquery-table=p:d.t"], 3000);
    let [server, one, other] =
        ["serve --host-port=127.0.0.1:0", "deliver", "deliver"].map(|line| Background::start(&sandbox, line));
    one.end().ok();
    other.end().ok();
    let database = Connection::open(sandbox.in_home("store-exports/bigquery/p/d.db")).unwrap();
    let count_rows = || database.query_row("SELECT count(*) FROM t", [], |row| row.get::<_, usize>(0));
    eventually(|| endpoint.count() >= 3000 && count_rows().is_ok_and(|rows| rows >= 3000));
    server.signal(Signal::TERM);
    server.end().ok();

    assert_eq!(sorted_numbers(endpoint.texts()), Vec::from_iter(0..3000));
    assert_eq!(numbers_in(&files_under(&sandbox.in_home("store-exports/storage/archive"))), Vec::from_iter(0..3000));
    assert_eq!(count_rows(), Ok(3000));
}

#[test]
fn a_kill_loses_nothing_and_leaves_no_part_of_a_file() {
    let gate = Gate::default();
    let endpoint = gate.endpoint();
    let sandbox = with_backlog(&[&push_flag(&endpoint), "--cloud-storage-bucket=archive"], 20_000);
    let files = |folder: &str| files_under(&sandbox.in_home("store-exports").join(folder));
    let server = Background::start(&sandbox, "serve --host-port=127.0.0.1:0");
    eventually(|| endpoint.count() == 5 && files(".staging").iter().any(|(_, data)| !data.is_empty()));
    drop(server);
    assert_eq!(files("storage"), []);

    gate.open();
    sandbox.pubsub("clock advance 10m").ok();
    sandbox.pubsub("deliver sub1").ok();
    assert_eq!(numbers_in(&files("storage")), Vec::from_iter(0..20_000));
    assert_eq!(files(".staging"), []);
    sandbox.pubsub("subscriptions modify-push-config sub0 --push-endpoint=").ok();
    assert_eq!(
        sandbox.pubsub("subscriptions pull sub0 --limit=6 --format='value(message.data.decode(base64))'").ok(),
        "0\n1\n2\n3\n4\n5\n"
    );
}

#[test]
fn an_interrupted_deliver_settles_what_is_on_its_way() {
    let gate = Gate::default();
    let endpoint = gate.endpoint();
    let sandbox = with_backlog(&[&push_flag(&endpoint)], 100);
    let deliver = Background::start(&sandbox, "deliver");
    eventually(|| endpoint.count() == 5);
    deliver.signal(Signal::INT);
    gate.open();
    deliver.end().fails(1, "Interrupted");
    sandbox.pubsub("deliver").ok();
    assert_eq!(sorted_numbers(endpoint.texts()), Vec::from_iter(0..100));
}
