//! The API as JSON over HTTP, and the emulator's own paths.

use pubsub::server::Options;
use serde_json::{Value, json};

use super::fixture::*;
use super::http::gzip;

const PUBLISH: &str = "POST /v1/projects/demo/topics/orders:publish";
const HI: &str = r#"{"messages": [{"data": "aGk="}]}"#;

#[test]
fn a_message_goes_round() {
    let served = Served::plain();
    let message = json!({ "data": "aGk=", "attributes": { "kind": "greeting" } });
    let published = served.rest("POST", "topics/orders:publish", json!({ "messages": [message] }));
    let pulled = served.rest("POST", "subscriptions/billing:pull", json!({ "max_messages": 5 }));
    let received = &pulled["receivedMessages"][0];
    assert_eq!(received["message"]["messageId"], published["messageIds"][0]);
    assert_eq!(received["message"]["attributes"], message["attributes"]);
    let acked = served.rest("POST", "subscriptions/billing:acknowledge", json!({ "ackIds": [received["ackId"]] }));
    assert_eq!(acked, json!({}));
    served.advance(60);
    assert_eq!(served.pull(), []);
}

#[test]
fn lists_come_in_pages() {
    let served = Served::plain();
    served.rest("PUT", "topics/returns", Value::Null);
    let first = served.rest("GET", "topics?pageSize=1&alt=json", Value::Null);
    let token = first["nextPageToken"].as_str().unwrap();
    let second = served.rest("GET", &format!("topics?page_size=1&pageToken={token}"), Value::Null);
    assert_eq!(first["topics"], json!([{ "name": TOPIC }]));
    assert_eq!(second, json!({ "topics": [{ "name": "projects/demo/topics/returns" }] }));
    assert_eq!(
        served.rest("GET", "topics/orders/subscriptions", Value::Null),
        json!({ "subscriptions": [SUBSCRIPTION] })
    );
}

#[test]
fn the_path_names_the_resource_and_is_unescaped_once() {
    let created = Served::plain().rest("PUT", "topics/a%2520b+c", json!({ "name": "projects/other/topics/name" }));
    assert_eq!(created, json!({ "name": "projects/demo/topics/a%20b+c" }));
}

#[test]
fn a_verb_is_not_taken_for_a_name_and_a_query_reaches_nested_fields() {
    let path = "topics/orders:getIamPolicy?options.requestedPolicyVersion=3";
    assert_eq!(Served::plain().rest("GET", path, Value::Null), json!({ "etag": "ACAB" }));
}

#[test]
fn enums_are_numbers_for_clients_that_ask() {
    let served = Served::plain();
    assert_eq!(served.rest("GET", "subscriptions/billing", Value::Null)["state"], "ACTIVE");
    assert_eq!(served.rest("GET", "subscriptions/billing?%24alt=json%3Benum-encoding%3Dint", Value::Null)["state"], 1);
}

#[test]
fn a_body_can_fill_one_field_and_a_query_can_give_an_enum_by_name_or_number() {
    let served = Served::plain();
    served.rest("POST", "schemas?schemaId=order", json!({ "type": "AVRO", "definition": r#""string""# }));
    for (view, has_definition) in [("BASIC", false), ("1", false), ("FULL", true), ("2", true)] {
        let schema = served.rest("GET", &format!("schemas/order?view={view}"), Value::Null);
        assert_eq!(schema["definition"].is_string(), has_definition, "{view}");
    }
}

#[test]
fn a_post_can_stand_in_for_a_patch() {
    let body = r#"{"topic": {"labels": {"a": "b"}}, "updateMask": "labels"}"#;
    let reply = Served::plain().http("POST /v1/projects/demo/topics/orders", &["X-HTTP-Method-Override: PATCH"], body);
    assert_eq!(reply.json()["labels"], json!({ "a": "b" }));
}

#[test]
fn a_body_may_be_chunked_gzipped_or_saved_on_windows() {
    let served = Served::plain();
    served.http(PUBLISH, &["Transfer-Encoding: chunked"], format!("{:x}\r\n{HI}\r\n0\r\n\r\n", HI.len()));
    served.http(PUBLISH, &["Content-Encoding: gzip"], gzip(HI.as_bytes()));
    served.http(PUBLISH, &[], format!("\u{feff}{HI}\r\n"));
    assert_eq!(texts(&served.pull()), ["hi"; 3]);
}

#[test]
fn errors_have_the_services_shape() {
    let served = Served::plain();
    let missing = served.http("GET /v1/projects/demo/topics/nothing", &[], "");
    let error = json!({ "code": 404, "message": "Resource not found (resource=nothing).", "status": "NOT_FOUND" });
    assert_eq!((missing.status, missing.json()), (404, json!({ "error": error })));
    assert_eq!(served.http("PUT /v1/projects/demo/topics/orders", &[], "").status, 409);
    assert_eq!(served.http("GET /v1/projects/demo/topics?colour=red", &[], "").status, 400);
    for unknown in ["GET /v2/topics", "GET /v1/projects/demo/queues", "DELETE /v1/projects/demo/topics"] {
        assert_eq!(served.http(unknown, &[], "").status, 404, "{unknown}");
    }
}

#[test]
fn a_refused_exactly_once_ack_has_details() {
    let served = Served::with(|subscription| subscription.enable_exactly_once_delivery = true);
    served.publish(&["late"]);
    let ids = ack_ids(&served.pull());
    served.advance(600);
    let body = json!({ "ackIds": ids }).to_string();
    let refusal = served.http("POST /v1/projects/demo/subscriptions/billing:acknowledge", &[], body).json();
    assert_eq!(refusal["error"]["details"][0]["metadata"][&ids[0]], "PERMANENT_FAILURE_INVALID_ACK_ID");
}

#[test]
fn a_lasting_store_cannot_be_reset_or_shut_down() {
    let served = Served::plain();
    assert_eq!(served.http("POST /reset", &[], "").status, 403);
    assert_eq!(served.http("POST /shutdown", &[], "").status, 403);
    assert_eq!(served.http("GET /", &[], "").body, "Ok\n");
    served.publish(&["still here"]);
}

#[test]
fn a_throw_away_store_can() {
    let served = Served::throw_away(Options::default());
    served.create_topic();
    served.subscribe(|_| {});
    served.rest("PUT", "snapshots/before", json!({ "subscription": SUBSCRIPTION }));
    served.rest("POST", "schemas?schemaId=order", json!({ "type": "AVRO", "definition": r#""string""# }));
    assert_eq!(served.http("GET /reset", &[], "").status, 404);
    assert_eq!(served.http("POST /reset", &[], "").status, 200);
    for collection in ["topics", "subscriptions", "snapshots", "schemas"] {
        assert_eq!(served.rest("GET", collection, Value::Null), json!({}));
    }
    assert_eq!(served.http("POST /shutdown", &[], "").status, 200);
    served.server.wait();
}

#[test]
fn a_body_may_have_single_quotes_bare_keys_trailing_commas_and_quoted_booleans() {
    let served = Served::plain();
    let send = |request: &str, body: &str| {
        let reply = served.http(&request.replace(' ', " /v1/projects/demo/"), &[], body);
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.json()
    };
    send("POST topics/orders:publish", r#"{messages: [{'data': 'aGk=', attributes: {$a_1: 'it\'s "true"',},},],}"#);
    let pulled = send("POST subscriptions/billing:pull", r#"{"maxMessages": "3", "returnImmediately": "false"}"#);
    assert_eq!(pulled["receivedMessages"][0]["message"]["attributes"], json!({ "$a_1": "it's \"true\"" }));

    let body = "{subscription: {retain_acked_messages: 'true', labels: {on: 'true'}}, \
                 updateMask: 'retainAckedMessages,labels'}";
    let updated = send("PATCH subscriptions/billing", body);
    assert_eq!((&updated["retainAckedMessages"], &updated["labels"]), (&json!(true), &json!({ "on": "true" })));
    assert_eq!(send("POST schemas?schemaId=order", r#"{type: 'AVRO', definition: '"int"'}"#)["type"], "AVRO");
}
