//! No caller, endpoint or reader can stall the others, or make the server use more and more.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use pubsub::model::pb;
use rusqlite::Connection;
use rustix::process::Signal;
use serde_json::json;
use tonic::Request;

use super::fixture::{Served, TOPIC, publication, texts, waiting_pull};
use super::process::Process;
use crate::harness::{Sandbox, eventually, noise};

fn is_answered(socket: &TcpStream) -> bool {
    socket.set_nonblocking(true).unwrap();
    let is_answered = socket.peek(&mut [0]).is_ok();
    socket.set_nonblocking(false).unwrap();
    is_answered
}

/// Gives `orders` push subscriptions with long names. Their endpoint accepts only what the test accepts.
fn push_to_a_listener(sandbox: &Sandbox, count: usize) -> TcpListener {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let push = json!({ "pushEndpoint": format!("http://{}/", listener.local_addr().unwrap()) });
    let subscription =
        |n| json!({ "name": format!("s{n:0250}"), "topic": "orders", "ackDeadlineSeconds": 600, "pushConfig": push });
    let subscriptions = Vec::from_iter((0..count).map(subscription));
    sandbox.write("setup.json", json!({ "subscriptions": subscriptions }).to_string());
    sandbox.pubsub("apply setup.json").ok();
    listener
}

#[test]
fn a_pull_whose_caller_has_gone_uses_up_no_delivery_attempt() {
    let served = Served::with(|subscription| {
        let dead_letter_topic = TOPIC.into();
        subscription.dead_letter_policy = Some(pb::DeadLetterPolicy { dead_letter_topic, max_delivery_attempts: 5 });
    });
    served.publish(&["unseen"]);
    let holder = Connection::open(served.file.path()).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut request = Request::new(waiting_pull());
    request.set_timeout(Duration::from_millis(100));
    served.wait(served.send(request)).unwrap_err();
    // An answer on the same connection shows that the server has heard of the cancellation.
    (0..2).for_each(|_| _ = served.call(pb::GetTopicRequest { topic: TOPIC.into() }).unwrap());
    drop(holder);

    let pulled = served.call(waiting_pull()).unwrap().received_messages;
    assert_eq!((texts(&pulled), pulled[0].delivery_attempt), (vec!["unseen"], 1));
}

#[test]
fn publishes_that_queue_for_a_slow_transform_hold_up_no_other_request() {
    let served = Served::plain();
    let code = "function f(message) { const start = Date.now(); while (Date.now() - start < 100); return message }";
    let transforms = json!([{ "javascriptUdf": { "functionName": "f", "code": code } }]);
    served.rest("PUT", "topics/slow", json!({ "messageTransforms": transforms }));
    let publish =
        |_| served.open("POST /v1/projects/demo/topics/slow:publish", &[], br#"{"messages":[{"data":"eA=="}]}"#);
    let queued = Vec::from_iter((0..100).map(publish));
    eventually(|| queued.iter().any(is_answered));

    served.publish(&["quick"]);
    served.ack(&served.pull()).unwrap();
    assert!(queued.iter().filter(|socket| is_answered(socket)).count() < queued.len() / 2);
}

#[test]
fn a_redrive_whose_filter_is_slow_to_compile_holds_up_no_other_request() {
    let served = Served::plain();
    let body = json!({ "filter": r"message.data~\w{50} ".repeat(10) }).to_string();
    let mut redrive = served.open("POST /local/v1/projects/demo/subscriptions/billing:redrive", &[], body.as_bytes());
    (0..10).for_each(|_| _ = served.call(pb::GetTopicRequest { topic: TOPIC.into() }).unwrap());
    assert!(!is_answered(&redrive));
    let mut status = [0; 12];
    redrive.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
}

#[test]
fn callers_that_never_read_are_cut_off_when_others_need_the_memory() {
    const BYTES: usize = 9_000_000;
    let served = Served::plain();
    (0..8).for_each(|n| _ = served.rest("PUT", &format!("subscriptions/unread-{n}"), json!({ "topic": TOPIC })));
    served.publish(&["x".repeat(BYTES)]);
    let pull = |n| format!("POST /v1/projects/demo/subscriptions/unread-{n}:pull");
    let unread = Vec::from_iter((0..8).map(|n| served.open(&pull(n), &[], br#"{"maxMessages":1}"#)));
    eventually(|| unread.iter().all(is_answered));

    assert_eq!(texts(&served.call(waiting_pull()).unwrap().received_messages)[0].len(), BYTES);
    let is_whole =
        |mut socket: &TcpStream| socket.read_to_end(&mut Vec::new()).is_ok_and(|length| length > BYTES / 3 * 4);
    // Five such responses use up the 40 MiB.
    assert!(unread.iter().filter(|socket| is_whole(socket)).count() <= 5);
}

#[test]
fn push_endpoints_that_never_answer_leave_open_files_for_clients() {
    const FILES: usize = 120;
    let sandbox = Sandbox::with_billing();
    let listener = push_to_a_listener(&sandbox, 2 * FILES);
    let serve = format!("ulimit -n {FILES} && exec pubsub serve --host-port=127.0.0.1:0");
    let server = Process::start(sandbox.command("sh").args(["-c", &serve]));
    server.client().publish(&["a", "b", "c"]);

    let mut unanswered = Vec::new();
    let mut count_pushes = || {
        unanswered.extend(std::iter::from_fn(|| listener.accept().ok()));
        unanswered.len()
    };
    eventually(|| count_pushes() >= FILES / 3);
    let clients = Vec::from_iter((0..10).map(|_| server.client()));
    clients.iter().for_each(|client| _ = client.publish(&["more"]));
    assert!(count_pushes() <= FILES * 7 / 12);
}

#[test]
fn a_standard_error_that_nobody_drains_holds_up_nothing() {
    // The failures of so many fill a pipe, and the server's queue of lines behind it.
    const SUBSCRIPTIONS: usize = 500;
    let sandbox = Sandbox::with_billing();
    let listener = push_to_a_listener(&sandbox, SUBSCRIPTIONS);
    let server = Process::serve(&sandbox, "");
    server.client().publish(&["refused"]);
    let mut refused = 0;
    eventually(|| {
        refused += std::iter::from_fn(|| listener.accept().ok()).count();
        refused >= 2 * SUBSCRIPTIONS
    });
    assert_eq!(texts(&server.client().pull()), ["refused"]);
    assert_eq!(server.stop(Signal::TERM), Some(0));
}

#[test]
fn pollers_whose_reads_overlap_do_not_make_the_wal_grow() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics create large").ok();
    for n in 0..5 {
        sandbox.pubsub(&format!("subscriptions create picky-{n} --topic=large --message-filter=attributes:no")).ok();
    }
    sandbox.write("lines", "x\n".repeat(200_000));
    sandbox.pubsub("topics publish large --lines lines --attribute=k=v").ok();
    sandbox.pubsub("subscriptions delete billing").ok();

    let (server, is_over) = (Process::serve(&sandbox, ""), AtomicBool::new(false));
    let (client, megabyte) = (server.client(), String::from_utf8(noise(1 << 20)).unwrap());
    let wal_after_a_publish = |_| {
        client.call(publication("", &[&megabyte])).ok()?;
        sandbox.in_home("store.db-wal").metadata().ok().map(|wal| wal.len())
    };
    let sizes: Option<Vec<u64>> = std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    sandbox.pubsub("stats").ok();
                }
            });
        }
        let sizes = (0..100).map(wal_after_a_publish).collect();
        is_over.store(true, Ordering::Relaxed);
        sizes
    });
    assert!(sizes.as_ref().unwrap().iter().all(|&bytes| bytes < 80 << 20), "{sizes:?}");
}

#[test]
fn commands_beside_an_idle_server_do_not_make_the_wal_grow() {
    let sandbox = Sandbox::with_billing();
    let _server = Process::serve(&sandbox, "");
    sandbox.write("message", noise(1_000_000));
    for _ in 0..60 {
        sandbox.pubsub("topics publish orders --message-file=message").ok();
    }
    assert!(sandbox.in_home("store.db-wal").metadata().unwrap().len() < 32 << 20);
}

#[test]
fn looking_takes_no_write_lock() {
    let sandbox = Sandbox::with_billing();
    let id = sandbox.pubsub("topics publish orders --message=seen --format=value(messageIds)").ok();
    let holder = Connection::open(sandbox.store()).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(sandbox.pubsub("subscriptions peek billing --format=value(message.data)").ok(), "seen\n");
    let explain = format!("subscriptions explain billing {id}");
    for look in ["stats", &explain, "subscriptions redrive billing --to-topic=orders --dry-run", "backup copy.db"] {
        sandbox.pubsub(look).ok();
    }
}
