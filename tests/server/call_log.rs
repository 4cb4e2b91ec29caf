//! What the server logs of its calls.

use pubsub::model::{local, pb};

use super::fixture::publication;
use super::process::Process;
use crate::harness::Sandbox;

fn get(topic: &str) -> pb::GetTopicRequest {
    pb::GetTopicRequest { topic: topic.to_owned() }
}

#[test]
fn a_failed_call_is_logged_with_its_caller_and_the_project_that_has_the_topic() {
    let sandbox = Sandbox::with_billing();
    let mut server = Process::serve(&sandbox, "");
    server.client().publish(&["succeeds"]);
    server.client().call(get("projects/other/topics/orders")).unwrap_err();
    let line = server.next_line();
    assert!(line.contains("GetTopic projects/other/topics/orders from 127.0.0.1"), "{line}");
    assert!(line.contains("NOT_FOUND") && line.contains("exists in another project, as projects/"), "{line}");
}

#[test]
fn only_a_resource_of_the_missing_kind_is_said_to_be_in_another_project() {
    let sandbox = Sandbox::with_billing();
    let mut server = Process::serve(&sandbox, "");
    let name = "projects/other/snapshots/orders".to_owned();
    server.client().call(pb::GetSnapshotRequest { snapshot: name.clone() }).unwrap_err();
    let line = server.next_line();
    assert!(line.contains("NOT_FOUND") && !line.contains("another project"), "{line}");
    let subscription = "projects/other/subscriptions/billing".to_owned();
    server.client().call(pb::CreateSnapshotRequest { name, subscription, ..Default::default() }).unwrap_err();
    let line = server.next_line();
    assert!(line.contains("another project") && line.contains("/subscriptions/billing."), "{line}");
}

#[test]
fn every_call_is_logged_on_request_but_no_data() {
    let sandbox = Sandbox::with_billing();
    let script = r#"set -e
        pubsub schemas create number --type=avro --definition='{"type":"record","name":"N","fields":[{"name":"n","type":"int"}]}'
        pubsub topics update orders --schema=number --message-encoding=json"#;
    sandbox.bash(script).ok();
    let mut server = Process::serve(&sandbox, "--verbosity=info");
    let client = server.client();
    client.publish(&[r#"{"n": 1}"#]);
    client.call(publication("", &[r#"{"n": "secret"}"#])).unwrap_err();
    let log = server.next_line() + &server.next_line();
    assert!(log.contains(": OK") && log.contains(": INVALID_ARGUMENT") && !log.contains("secret"), "{log}");
    let calls = client.call(local::ListCallsRequest {}).unwrap().calls;
    assert_eq!(Vec::from_iter(calls.iter().map(|call| &*call.status)), ["OK", "INVALID_ARGUMENT"]);
    assert!(!format!("{calls:?}").contains("secret"));
}

#[test]
fn a_flood_of_failures_is_cut_to_twenty_lines_a_second() {
    let sandbox = Sandbox::with_billing();
    let began = std::time::Instant::now();
    let server = Process::serve(&sandbox, "");
    let client = server.client();
    for _ in 0..300 {
        client.call(get("projects/other/topics/none")).unwrap_err();
    }
    let allowed = 20 * (began.elapsed().as_secs() as usize + 1);
    assert!((20..=allowed).contains(&server.finish().matches("NOT_FOUND").count()));
}
