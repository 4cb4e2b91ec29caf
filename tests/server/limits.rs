//! Large, broken and stalled requests, none of which harms another client.

use bytes::Bytes;
use http_body_util::{BodyExt, Full};
use prost::Message;
use pubsub::api::Rpc;
use pubsub::model::pb;
use tonic::codegen::Service;
use tonic::{Code, Status};

use super::fixture::*;
use super::http::gzip;

const PUBLISH: &str = "POST /v1/projects/demo/topics/orders:publish";
const TOO_LARGE: &str = "Request payload size exceeds the limit: 10485760 bytes.";

/// Sends `body` to gRPC's `Publish` as it is.
fn publish_raw(client: &Client, encoding: &str, body: Vec<u8>) -> Status {
    let request = hyper::Request::post(pb::PublishRequest::PATH)
        .header("content-type", "application/grpc")
        .header("grpc-encoding", encoding)
        .body(tonic::body::Body::new(Full::new(Bytes::from(body))));
    let mut channel = client.channel.clone();
    client.wait(async {
        std::future::poll_fn(|context| channel.poll_ready(context)).await.unwrap();
        let (head, body) = channel.call(request.unwrap()).await.unwrap().into_parts();
        match Status::from_header_map(&head.headers) {
            Some(status) => status,
            None => Status::from_header_map(body.collect().await.unwrap().trailers().unwrap()).unwrap(),
        }
    })
}

fn frame(compressed: u8, message: &[u8]) -> Vec<u8> {
    [&[compressed][..], &(message.len() as u32).to_be_bytes(), message].concat()
}

#[test]
fn a_message_of_ten_megabytes_passes_both_ways() {
    let served = Served::plain();
    let text = "abc".repeat(3_333_300);
    served.publish(&[&text]);
    assert_eq!(
        served.http(PUBLISH, &[], format!(r#"{{"messages":[{{"data":"{}"}}]}}"#, "YWJj".repeat(3_333_300))).status,
        200
    );
    for _ in 0..2 {
        assert!(texts(&served.pull()) == [&text]);
    }
}

#[test]
fn a_larger_request_is_refused_by_its_announced_length() {
    let served = Served::plain();
    let refusal = publish_raw(&served, "identity", vec![0, 0xff, 0xff, 0xff, 0xff]);
    assert_eq!((refusal.code(), refusal.message()), (Code::InvalidArgument, TOO_LARGE));
    assert_eq!(served.call(publication("", &["x".repeat(11 << 20)])).unwrap_err().message(), TOO_LARGE);

    let announced = served.http(PUBLISH, &["Content-Length: 99999999999", "Expect: 100-continue"], "");
    assert_eq!(announced.error(), (400, TOO_LARGE.to_owned()));
    let blanks = " ".repeat(17 << 20);
    let chunked = format!("{:x}\r\n{blanks}\r\n0\r\n\r\n", blanks.len());
    assert_eq!(served.http(PUBLISH, &["Transfer-Encoding: chunked"], chunked).error(), (400, TOO_LARGE.to_owned()));
    served.publish(&["the connection still works"]);
}

#[test]
fn gzip_is_taken_and_held_to_the_same_limit() {
    let served = Served::plain();
    let packed = |text: &str| frame(1, &gzip(&publication("", &[text]).encode_to_vec()));
    assert_eq!(publish_raw(&served, "gzip", packed("small")).code(), Code::Ok);
    assert_eq!(publish_raw(&served, "gzip", packed(&"x".repeat(11 << 20))).message(), TOO_LARGE);
    assert_eq!(publish_raw(&served, "snappy", packed("small")).code(), Code::Unimplemented);
    assert_eq!(texts(&served.pull()), ["small"]);
}

#[test]
fn broken_protobuf_and_json_are_invalid_arguments() {
    let served = Served::plain();
    let whole = frame(0, &publication("", &["whole"]).encode_to_vec());
    for body in [vec![], vec![0, 0], frame(0, &[0xff; 9]), frame(1, b"no gzip"), frame(7, b""), whole[..40].to_vec()] {
        assert_eq!(publish_raw(&served, "gzip", body.clone()).code(), Code::InvalidArgument, "{body:?}");
    }
    let nested = "[".repeat(100_000);
    for body in [b"{".as_slice(), b"[]", b"\xff\xfe", br#"{"mesages": []}"#, br#"{"messages": 1}"#, nested.as_bytes()] {
        assert_eq!(served.http(PUBLISH, &[], body).status, 400);
    }
    assert_eq!(served.pull(), []);
}

#[test]
fn a_request_of_countless_empty_values_is_refused_before_it_is_decoded() {
    let served = Served::plain();
    let refusal = "The request has more than 250000 values.";
    assert_eq!(publish_raw(&served, "identity", frame(0, &[0x12, 0].repeat(300_000))).message(), refusal);
    let json = format!(r#"{{"messages": [{}{{}}]}}"#, "{},".repeat(300_000));
    assert_eq!(served.http(PUBLISH, &[], json).error().1, refusal);
}

#[test]
fn an_error_that_quotes_a_huge_name_still_fits_in_a_header() {
    let refusal = Served::plain().call(pb::GetTopicRequest { topic: "é".repeat(100_000) }).unwrap_err();
    assert_eq!(refusal.code(), Code::InvalidArgument);
}

#[test]
fn many_large_requests_on_one_connection_all_get_their_turn() {
    let served = Served::plain();
    let request = publication("", &["x".repeat(6 << 20)]);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| served.call(request.clone()).unwrap());
        }
    });
    assert_eq!(std::iter::repeat_with(|| served.pull().len()).take(9).sum::<usize>(), 8);
}

#[test]
fn large_uploads_that_stall_do_not_hold_up_ordinary_requests() {
    let served = Served::plain();
    let _stalled: Vec<_> = (0..8).map(|_| served.open(PUBLISH, &["Content-Length: 9000000"], b"{")).collect();
    served.publish(&vec!["x".repeat(100); 1000]);
    assert_eq!(served.pull().len(), 1000);
}

#[test]
fn a_subscriber_that_never_reads_is_leased_only_a_few_responses() {
    let served = Served::plain();
    let deaf = Client::of(served.address);
    let mut stream = deaf.stream(|_| {});
    stream.ping();
    for _ in 0..30 {
        served.publish(&["x".repeat(900_000)]);
    }
    let left: usize = std::iter::repeat_with(|| served.pull().len()).take_while(|&count| count > 0).sum();
    assert!(left >= 26, "{left}");
}
