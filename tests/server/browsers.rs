//! A web page can neither read nor change the store, unless its origin is admitted.

use pubsub::model::pb;
use pubsub::server::Options;
use serde_json::{Value, json};

use super::fixture::*;
use super::process::Process;
use crate::harness::Sandbox;

const CREATE: &str = "PUT /v1/projects/demo/topics/orders";
const APP: &str = "Origin: http://localhost:3000";

fn admitting(origin: &str) -> Served {
    Served::throw_away(Options { cors_origins: vec![origin.to_owned()], ..Options::default() })
}

#[test]
fn a_foreign_origin_or_host_is_refused_everywhere() {
    let served = admitting("http://localhost:3000");
    for header in [
        "Origin: https://pages.example",
        "Origin: http://localhost:3001",
        "Origin: null",
        "Host: pages.example:8085",
        "Host: localhost.pages.example",
        "Host: 127.0.0.1.pages.example",
    ] {
        for request in [CREATE, "GET /v1/projects/demo/topics", "OPTIONS /v1/projects/demo/topics", "POST /shutdown"] {
            let reply = served.http(request, &[header], "");
            assert_eq!(reply.status, 403, "{request} with {header}");
            assert!(!reply.head.contains("access-control"));
        }
    }
    assert_eq!(served.rest("GET", "topics", Value::Null), json!({}));
}

#[test]
fn no_origin_is_admitted_by_default_over_grpc_either() {
    let served = Served::plain();
    let mut request = tonic::Request::new(pb::GetTopicRequest { topic: TOPIC.into() });
    request.metadata_mut().insert("origin", "http://localhost:3000".parse().unwrap());
    assert_eq!(served.wait(served.send(request)).unwrap_err().code(), tonic::Code::PermissionDenied);
}

#[test]
fn every_name_of_this_machine_is_a_good_host() {
    let served = Served::plain();
    for host in ["localhost:8085", "LOCALHOST", "127.0.0.1:1", "[::1]:8085", "0.0.0.0:8085"] {
        assert_eq!(served.http("GET /", &[&format!("Host: {host}")], "").status, 200, "{host}");
    }
}

#[test]
fn an_admitted_origin_may_ask_first_and_read_answers_and_errors() {
    for served in [admitting("http://localhost:3000"), admitting("*")] {
        let asking = [APP, "Access-Control-Request-Method: PUT", "Access-Control-Request-Headers: content-type"];
        let preflight = served.http("OPTIONS /v1/projects/demo/topics/orders", &asking, "");
        assert!(preflight.head.contains("access-control-allow-methods: put"));
        assert!(preflight.head.contains("access-control-allow-headers: content-type"));
        for (reply, status) in
            [(preflight, 204), (served.http(CREATE, &[APP], ""), 200), (served.http(CREATE, &[APP], ""), 409)]
        {
            assert_eq!(reply.status, status);
            assert!(reply.head.contains("access-control-allow-origin: http://localhost:3000"));
        }
    }
}

#[test]
fn on_every_address_only_names_that_nobody_can_rebind_are_admitted() {
    let sandbox = Sandbox::with_billing();
    let server = Process::serve(&sandbox, "--host-port=0.0.0.0:0 --allow-host=Queue.example,b.example");
    let client = server.client();
    let get = |host: &str| client.http("GET /v1/projects/demo/topics", &[&format!("Host: {host}")], "");
    for host in ["pubsub:8085", "192.0.2.1", "[2001:db8::1]:1", "a.localhost", "mac.LOCAL.", "host.docker.internal"] {
        assert_eq!(get(host).status, 200, "{host}");
    }
    assert_eq!([get("queue.example:1").status, get("b.example.").status], [200, 200]);
    for host in
        ["pages.example", "pages.example.:1", "example.", "local.example", "a.queue.example", "192.0.2.1.example"]
    {
        let (status, message) = get(host).error();
        assert!(status == 403 && message.contains("--allow-host"), "{host}: {message}");
    }
    let as_grpc = ["Host: pages.example", "Content-Type: application/grpc"];
    assert!(client.http("POST /google.pubsub.v1.Publisher/ListTopics", &as_grpc, "").head.contains("grpc-status: 7"));
    sandbox.pubsub("serve --allow-host=a.example:80").fails(2, "no scheme, port or wildcard");
}

#[test]
fn grpc_may_use_any_name_except_on_loopback() {
    for (listen, is_admitted) in [("0.0.0.0", true), ("127.0.0.1", false)] {
        let sandbox = Sandbox::with_billing();
        let server = Process::serve(&sandbox, &format!("--host-port={listen}:0"));
        let mut client = server.client();
        let endpoint = tonic::transport::Channel::from_shared(format!("http://{}", server.address)).unwrap();
        client.channel = client.wait(endpoint.origin("http://pubsub.example".parse().unwrap()).connect()).unwrap();
        assert_eq!(client.call(pb::GetTopicRequest { topic: TOPIC.into() }).is_ok(), is_admitted);
    }
}

#[test]
fn the_servers_own_origin_is_admitted_under_an_admitted_host() {
    let served = Served::start(Options { allowed_hosts: vec!["queue.example".into()], ..Options::default() });
    for (host, origin, status) in [
        ("localhost:8085", "http://localhost:8085", 200),
        ("queue.example", "http://queue.example", 200),
        ("localhost:8085", "http://localhost:3000", 403),
        ("localhost:8085", "http://queue.example", 403),
        ("pages.example", "http://pages.example", 403),
    ] {
        let reply = served.http("GET /", &[&format!("Host: {host}"), &format!("Origin: {origin}")], "");
        assert_eq!(reply.status, status, "{origin} at {host}");
    }
}
