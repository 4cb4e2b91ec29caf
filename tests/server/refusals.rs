//! Refusals that a client must be able to read: of many ack IDs at once, and of fields from a newer API.

use bytes::Bytes;
use http_body_util::Full;
use hyper::HeaderMap;
use prost::Message;
use pubsub::api::{Remote, Rpc};
use pubsub::model::{pb, wire};
use serde_json::json;
use tonic::codegen::Service;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::fixture::*;

/// Sends an encoded request that must fail, and returns the headers that carry the status.
fn refusal_headers(client: &Client, path: &str, message: &[u8]) -> HeaderMap {
    let frame = [&[0][..], &(message.len() as u32).to_be_bytes(), message].concat();
    let request = hyper::Request::post(path).header("content-type", "application/grpc");
    let request = request.body(tonic::body::Body::new(Full::new(Bytes::from(frame)))).unwrap();
    let mut channel = client.channel.clone();
    client.wait(async {
        std::future::poll_fn(|context| channel.poll_ready(context)).await.unwrap();
        let (head, body) = channel.call(request).await.unwrap().into_parts();
        let body = http_body_util::BodyExt::collect(body).await.unwrap();
        body.trailers().cloned().unwrap_or(head.headers)
    })
}

/// A server with an exactly-once subscription, and 400 ack IDs whose leases have ended.
fn with_stale_ack_ids() -> (Served, Vec<String>) {
    let served = Served::with(|subscription| subscription.enable_exactly_once_delivery = true);
    served.publish(&numbers(400));
    let ids = ack_ids(&served.pull());
    served.advance(600);
    (served, ids)
}

#[test]
fn refused_ack_ids_are_listed_in_full_or_not_at_all_and_fit_in_8_kib() {
    let (served, ids) = with_stale_ack_ids();
    for count in (79..100).chain([400]) {
        let (subscription, ack_ids) = (SUBSCRIPTION.to_owned(), ids[..count].to_vec());
        let ack = pb::AcknowledgeRequest { subscription: subscription.clone(), ack_ids: ack_ids.clone() };
        let extension = pb::ModifyAckDeadlineRequest { subscription, ack_ids, ack_deadline_seconds: 30 };
        for (path, request) in [
            (pb::AcknowledgeRequest::PATH, ack.encode_to_vec()),
            (pb::ModifyAckDeadlineRequest::PATH, extension.encode_to_vec()),
        ] {
            let headers = refusal_headers(&served, path, &request);
            let size: usize = headers.iter().map(|(name, value)| name.as_str().len() + value.len() + 32).sum();
            assert!(size + 64 <= 8192, "{count} IDs take {size} bytes");
            let status = Status::from_header_map(&headers).unwrap();
            assert_eq!(status.code(), Code::InvalidArgument);
            match status.get_details_error_info() {
                Some(info) => assert_eq!(info.metadata.len(), count),
                None => assert!(count > 80),
            }
        }
    }
}

#[test]
fn rest_and_our_own_client_get_every_refused_ack_id() {
    let (served, ack_ids) = with_stale_ack_ids();
    let body = json!({ "ackIds": ack_ids }).to_string();
    let refusal = served.http("POST /v1/projects/demo/subscriptions/billing:acknowledge", &[], body).json();
    assert_eq!(refusal["error"]["details"][0]["metadata"].as_object().unwrap().len(), 400);

    let remote = Remote::new(served.address.to_string().parse().unwrap(), None).unwrap();
    let refusal = remote.call(pb::AcknowledgeRequest { subscription: SUBSCRIPTION.into(), ack_ids }).unwrap_err();
    assert_eq!(refusal.info.unwrap().metadata.len(), 400);
}

/// `message`, with a field added at the end of a `path` of field numbers.
fn with_field(message: &impl Message, path: &[u32]) -> Vec<u8> {
    let added = path.iter().rev().fold(Vec::new(), |inner, &number| {
        let mut outer = Vec::new();
        wire::put_delimited(&mut outer, number, &inner);
        outer
    });
    [message.encode_to_vec(), added].concat()
}

#[test]
fn an_unknown_field_is_refused_at_any_depth_and_nothing_is_done() {
    fn case<R: Rpc>(request: &R, path: &[u32], place: &'static str) -> (&'static str, Vec<u8>, &'static str) {
        (R::PATH, with_field(request, path), place)
    }
    let served = Served::plain();
    served.publish(&["leased"]);
    let ack = pb::AcknowledgeRequest { subscription: SUBSCRIPTION.into(), ack_ids: ack_ids(&served.pull()) };
    let topic = pb::Topic { name: format!("{TOPIC}-new"), ..Default::default() };
    let schema = pb::CreateSchemaRequest { parent: "projects/demo".into(), ..Default::default() };
    let stream = pb::StreamingPullRequest { subscription: SUBSCRIPTION.into(), ..Default::default() };
    for (path, request, place) in [
        // These two are `MessageTransform.compression` and `Schema.compiled_proto_schema`.
        case(&topic, &[13, 7], "7 of google.pubsub.v1.MessageTransform"),
        case(&schema, &[2, 8], "8 of google.pubsub.v1.Schema"),
        case(&topic, &[99], "99 of google.pubsub.v1.Topic"),
        case(&publication("", &["new"]), &[3], "3 of google.pubsub.v1.PublishRequest"),
        case(&publication("", &["new"]), &[2, 6], "6 of google.pubsub.v1.PubsubMessage"),
        case(&waiting_pull(), &[4], "4 of google.pubsub.v1.PullRequest"),
        case(&ack, &[3], "3 of google.pubsub.v1.AcknowledgeRequest"),
        (
            "/google.pubsub.v1.Subscriber/StreamingPull",
            with_field(&stream, &[99]),
            "99 of google.pubsub.v1.StreamingPullRequest",
        ),
    ] {
        let status = Status::from_header_map(&refusal_headers(&served, path, &request)).unwrap();
        assert_eq!(status.code(), Code::InvalidArgument);
        assert_eq!(status.message(), format!("The request sets field {place}, which this server does not know."));
    }
    assert_eq!(served.call(pb::GetTopicRequest { topic: topic.name }).unwrap_err().code(), Code::NotFound);
    served.advance(60);
    assert_eq!(texts(&served.pull()), ["leased"]);
}

#[test]
fn a_pulled_message_can_be_published_again_with_its_id_and_time() {
    let served = Served::plain();
    served.publish(&["twice"]);
    let messages = served.pull().into_iter().filter_map(|received| received.message).collect();
    served.call(pb::PublishRequest { topic: TOPIC.into(), messages }).unwrap();
    assert_eq!(texts(&served.pull()), ["twice"]);
}
