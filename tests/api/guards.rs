//! Who may move the clock.

use pubsub::api::Rpc;
use pubsub::engine::Engine;
use pubsub::model::{Code, Origin, Via, local};

use crate::broker::service::seconds;
use crate::harness::Sandbox;
use crate::server::process::Process;

#[test]
fn every_change_to_the_clock_is_guarded_by_how_its_caller_came() {
    let folder = tempfile::tempdir().unwrap();
    let named = Engine::open(folder.path().join("named.db"));
    let throw_away = Engine::create_throw_away(folder.path().join("throw-away.db")).unwrap();
    for (store, is_default_store, via, is_allowed) in [
        (&named, false, Via::File, true),
        (&named, false, Via::TrustingServer, true),
        (&named, false, Via::SharedServer, false),
        (&named, true, Via::File, false),
        (&named, true, Via::TrustingServer, false),
        (&named, true, Via::SharedServer, false),
        (&throw_away, false, Via::SharedServer, true),
    ] {
        let engine = store.with_origin(Origin { is_default_store, via }).collecting_warnings();
        let time = local::GetClockRequest {}.serve(&engine).unwrap().time;
        let outcomes = [
            local::FreezeClockRequest {}.serve(&engine),
            local::AdvanceClockRequest { duration: seconds(1) }.serve(&engine),
            local::SetClockRequest { time }.serve(&engine),
        ];
        let expected = (!is_allowed).then_some(Code::PermissionDenied);
        assert_eq!(outcomes.map(|outcome| outcome.err().map(|error| error.code)), [expected; 3], "{via:?}");
        assert_eq!(local::ResumeClockRequest {}.serve(&engine).is_ok(), is_allowed || via == Via::File);
    }
}

#[test]
fn a_server_moves_its_clock_only_on_loopback_or_when_told_to_and_never_on_the_default_store() {
    for (flags, is_named, refusal) in [
        ("--host-port=127.0.0.1:0", true, None),
        ("--host-port=0.0.0.0:0", true, Some("Hint: Start it with --allow-clock")),
        ("--host-port=0.0.0.0:0 --allow-clock", true, None),
        ("--host-port=0.0.0.0:0 --ephemeral", false, None),
        ("--host-port=127.0.0.1:0 --allow-clock", false, Some("The default store keeps the system's time")),
    ] {
        let sandbox = Sandbox::without_a_store();
        let mut serve = sandbox.command("pubsub");
        if !is_named {
            serve.env_remove("PUBSUB_DB");
        }
        let server = Process::start(serve.arg("serve").args(flags.split(' ')));
        let run = sandbox.pubsub(&format!("clock advance 1d --endpoint=127.0.0.1:{}", server.address.port()));
        let reply = server.client().http("POST /local/v1/clock:advance", &[], r#"{"duration": "600s"}"#);
        assert_eq!(reply.status, if refusal.is_some() { 403 } else { 200 }, "{flags}");
        match refusal {
            Some(text) => run.fails(1, text),
            None => drop(run.ok()),
        }
    }
}
