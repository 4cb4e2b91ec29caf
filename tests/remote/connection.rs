//! TLS, the token, retries, and servers that are not there.

use std::io::Write;
use std::net::TcpListener;

use tonic::Code;

use super::mock::{Identity, Mock};
use crate::harness::{Run, Sandbox, words};

const TOKEN: &str = "made-up.token_0123";

/// Runs `line` with a token in the file `token`, and with `trusted` as the system's only root.
pub fn run(trusted: &Identity, line: &str) -> Run {
    let sandbox = Sandbox::without_a_store();
    sandbox.write("token", format!("\u{feff}{TOKEN}\r\n"));
    sandbox.write("two-words", format!("{TOKEN}\n{TOKEN}\n"));
    sandbox.write("roots.pem", &trusted.pem);
    let run = Run::of(sandbox.command("pubsub").env("SSL_CERT_FILE", "roots.pem").args(words(line)));
    assert!(!run.stderr.contains(TOKEN) && !run.stdout.contains(TOKEN), "{run:?}");
    assert!(!sandbox.store().exists());
    run
}

pub fn run_in_clear(port: u16, line: &str) -> Run {
    run(&Identity::of("localhost"), &format!("--endpoint=127.0.0.1:{port} {line}"))
}

#[test]
fn a_trusted_server_gets_the_token_and_a_deadline_over_tls() {
    let identity = Identity::of("127.0.0.1");
    let mock = Mock::start(Some(&identity), &[]);
    let line =
        format!("topics list --endpoint=https://127.0.0.1:{} --access-token-file=token --verbosity=debug", mock.port);
    run(&identity, &line).ok();
    assert_eq!(mock.calls()[0]["authorization"], format!("Bearer {TOKEN}"));
    assert!(mock.calls()[0].contains_key("grpc-timeout"));
}

#[test]
fn a_certificate_that_is_unknown_or_for_another_name_stops_the_call() {
    let (right_name, other_name) = (Identity::of("127.0.0.1"), Identity::of("pubsub.example"));
    for served in [&right_name, &other_name] {
        let mock = Mock::start(Some(served), &[]);
        let line = format!("topics list --endpoint=https://127.0.0.1:{} --access-token-file=token", mock.port);
        run(&other_name, &line).fails(1, "invalid peer certificate");
        assert_eq!(mock.calls().len(), 0);
    }
}

#[test]
fn a_token_goes_in_clear_only_to_this_machine() {
    let mock = Mock::start(None, &[]);
    run_in_clear(mock.port, "topics list").ok();
    run_in_clear(mock.port, "topics list --access-token-file=token").ok();
    let sent: Vec<_> = mock.calls().iter().map(|headers| headers.contains_key("authorization")).collect();
    assert_eq!(sent, [false, true]);

    // 0.0.0.0 is no loopback address, yet a call that slipped through would stay on this machine.
    let line = format!("topics list --endpoint=0.0.0.0:{} --access-token-file=token", mock.port);
    run(&Identity::of("localhost"), &line).fails(1, "never sent in clear");
    assert_eq!(mock.calls().len(), 2);
}

#[test]
fn a_bad_token_file_is_reported_without_its_contents() {
    let mock = Mock::start(None, &[]);
    run_in_clear(mock.port, "topics list --access-token-file=two-words").fails(1, "one word");
    run_in_clear(mock.port, "topics list --access-token-file=missing").fails(1, "[missing]");
    assert_eq!(mock.calls().len(), 0);
}

#[test]
fn each_call_retries_the_codes_that_googles_clients_retry_for_it() {
    for (line, failures, calls) in [
        ("topics publish orders --message=hi", [Code::ResourceExhausted, Code::Internal], 3),
        ("topics publish orders --message=hi", [Code::Unavailable, Code::InvalidArgument], 2),
        ("subscriptions pull billing", [Code::Aborted, Code::Unknown], 3),
        ("subscriptions pull billing", [Code::Internal, Code::ResourceExhausted], 2),
        ("subscriptions ack billing --ack-ids=x", [Code::Internal, Code::Unknown], 2),
        ("subscriptions ack billing --ack-ids=x", [Code::Aborted, Code::ResourceExhausted], 3),
        ("topics describe orders", [Code::Unauthenticated, Code::Unavailable], 1),
    ] {
        let mock = Mock::start(None, &failures);
        let run = run_in_clear(mock.port, line);
        assert_eq!(mock.calls().len(), calls, "{line} after {failures:?}");
        assert_eq!(run.stderr.contains("As told."), calls <= failures.len(), "{run:?}");
    }
}

#[test]
fn a_port_with_no_server_or_the_wrong_one_is_named() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let complaint = format!("Cannot reach a Pub/Sub server at http://127.0.0.1:{port}");
    let web_server = std::thread::spawn(move || listener.accept().unwrap().0.write_all(b"HTTP/1.1 400 Bad\r\n\r\n"));
    run_in_clear(port, "topics list").fails(1, &complaint);
    web_server.join().unwrap().unwrap();
    run_in_clear(port, "topics list").fails(1, &complaint);
}

#[test]
fn a_request_for_another_identity_is_refused_in_every_form() {
    let (mock, sandbox) = (Mock::start(None, &[]), Sandbox::new());
    let run = |line: &str| sandbox.bash(&format!("export PUBSUB_CLI_ENDPOINT=127.0.0.1:{}; {line}", mock.port));
    for flag in ["--impersonate-service-account", "--account", "--configuration"] {
        run(&format!("gcloud pubsub topics delete orders {flag}=other"))
            .fails(1, &format!("{flag} cannot take effect"));
    }
    for name in ["AUTH_IMPERSONATE_SERVICE_ACCOUNT", "CORE_ACCOUNT", "ACTIVE_CONFIG_NAME", "AUTH_ACCESS_TOKEN_FILE"] {
        run(&format!("CLOUDSDK_{name}=other pubsub topics list")).fails(1, &format!("CLOUDSDK_{name} cannot take"));
    }
    run("pubsub config set auth/impersonate_service_account other").ok();
    run("pubsub topics list").fails(1, "The property auth/impersonate_service_account cannot");
    assert_eq!(mock.calls().len(), 0);
    run("pubsub config unset auth/impersonate_service_account && pubsub topics list").ok();
}

#[test]
fn the_billing_project_is_sent() {
    for (variable, flags, payer) in [
        ("", "", None),
        ("payer", "", Some("payer")),
        ("payer", "--billing-project=other", Some("other")),
        ("", "--billing-project=CURRENT_PROJECT", Some("demo")),
        ("payer", "--billing-project=LEGACY", None),
    ] {
        let mock = Mock::start(None, &[]);
        let list = format!("pubsub topics list --endpoint=127.0.0.1:{} {flags}", mock.port);
        Sandbox::without_a_store().bash(&format!("CLOUDSDK_BILLING_QUOTA_PROJECT={variable} {list}")).ok();
        assert_eq!(mock.calls()[0].get("x-goog-user-project").map(|value| value.to_str().unwrap()), payer);
    }
    let mock = Mock::start(None, &[]);
    run_in_clear(mock.port, "topics list --billing-project='a b'").fails(1, "is not a project ID");
}
