//! A web page can neither read nor change the store, unless its origin is admitted.

use pubsub::model::pb;
use pubsub::server::Options;
use serde_json::{Value, json};

use super::fixture::*;

const CREATE: &str = "PUT /v1/projects/demo/topics/orders";
const APP: &str = "Origin: http://localhost:3000";

fn admitting(origin: &str) -> Served {
    Served::start(Options { cors_origins: vec![origin.to_owned()], is_ephemeral: true, ..Options::default() })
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
