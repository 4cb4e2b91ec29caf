//! `StreamingPull`.

use pubsub::api::Rpc;
use pubsub::model::pb::seek_request::Target;
use pubsub::model::pb::{self, StreamingPullRequest};
use tonic::Code;

use super::fixture::*;

#[test]
fn a_full_stream_gets_no_more_and_leaves_the_rest_to_others() {
    let served = Served::plain();
    served.publish(&numbers(5));
    let mut stream = served.stream(|first| first.max_outstanding_messages = 2);
    assert_eq!(texts(&stream.receive(2)), ["0", "1"]);
    assert_eq!(stream.ping().received_messages, []);
    assert_eq!(texts(&served.pull()), ["2", "3", "4"]);
}

#[test]
fn a_stream_stops_at_its_limit_of_bytes_but_always_gets_one_message() {
    let served = Served::plain();
    served.publish(&["x".repeat(500), "y".repeat(500), "z".repeat(500)]);
    let mut stream = served.stream(|first| first.max_outstanding_bytes = 100);
    let first = stream.receive(1);
    stream.ack(&first);
    stream.receive(1);
    assert_eq!(texts(&served.pull()), ["z".repeat(500)]);
}

#[test]
fn a_full_stream_goes_on_however_its_lease_ends() {
    let served = Served::plain();
    served.publish(&numbers(5));
    let mut stream = served.stream(|first| first.max_outstanding_messages = 1);
    let held = stream.receive(1);
    let mut expect = |text| {
        let next = stream.receive(1);
        assert_eq!(texts(&next), [text]);
        next
    };

    served.ack(&held).unwrap();
    let held = expect("1");
    pb::AcknowledgeRequest { subscription: SUBSCRIPTION.into(), ack_ids: ack_ids(&held) }.serve(&served.file).unwrap();
    served.nack(&expect("2"));
    expect("2");
    served.advance(60);
    expect("2");
    served.seek(Target::Time(prost_types::Timestamp::default()));
    expect("2");
}

#[test]
fn leases_last_for_the_streams_deadline_until_it_is_modified() {
    let served = Served::plain();
    served.publish(&["extended", "lapsed"]);
    let mut stream = served.stream(|first| first.stream_ack_deadline_seconds = 100);
    let (modify_deadline_ack_ids, modify_deadline_seconds) = (ack_ids(&stream.receive(2)[..1]), vec![200]);
    stream.send(StreamingPullRequest { modify_deadline_ack_ids, modify_deadline_seconds, ..Default::default() });
    stream.finish_sending();
    assert_eq!(stream.next().unwrap(), None);

    served.advance(99);
    assert_eq!(served.pull(), []);
    served.advance(1);
    assert_eq!(texts(&served.pull()), ["lapsed"]);
}

#[test]
fn streams_share_a_batch_and_take_turns_at_single_messages() {
    let served = Served::plain();
    let mut streams = [(); 3].map(|()| served.stream(|_| {}));
    for stream in &mut streams {
        stream.ping();
    }
    served.publish(&numbers(90));
    for stream in &mut streams {
        stream.receive(30);
    }
    for text in numbers(6) {
        served.publish(&[text]);
    }
    for stream in &mut streams {
        assert_ne!(stream.next().unwrap().unwrap().received_messages, []);
    }
}

#[test]
fn exactly_once_acks_and_deadlines_are_confirmed_or_refused_one_by_one() {
    let served = Served::with(|subscription| subscription.enable_exactly_once_delivery = true);
    served.publish(&["fresh", "stale"]);
    let mut stream = served.stream(|_| {});
    let first = stream.receive(2);
    served.nack(&first[1..]);
    stream.receive(1);
    let (valid, invalid) = (ack_ids(&first[..1]), ack_ids(&first[1..]));

    let (modify_deadline_ack_ids, modify_deadline_seconds) = (ack_ids(&first), vec![30, 40]);
    stream.send(StreamingPullRequest { modify_deadline_ack_ids, modify_deadline_seconds, ..Default::default() });
    let modified = stream.next().unwrap().unwrap().modify_ack_deadline_confirmation.unwrap();
    assert_eq!((&modified.ack_ids, &modified.invalid_ack_ids), (&valid, &invalid));

    stream.ack(&first);
    let acked = stream.next().unwrap().unwrap().acknowledge_confirmation.unwrap();
    assert_eq!((acked.ack_ids, acked.invalid_ack_ids), (valid, invalid));
}

#[test]
fn a_ping_gets_no_reply_before_version_one() {
    let served = Served::plain();
    let mut stream = served.stream(|first| first.protocol_version = 0);
    stream.send(StreamingPullRequest::default());
    stream.finish_sending();
    assert_eq!(stream.next().unwrap(), None);
}

#[test]
fn a_bad_first_request_ends_the_stream() {
    let served = Served::plain();
    let code = |adjust: fn(&mut StreamingPullRequest)| served.stream(adjust).next().unwrap_err().code();
    assert_eq!(code(|first| first.subscription.push_str("-not")), Code::NotFound);
    assert_eq!(code(|first| first.subscription.clear()), Code::InvalidArgument);
    assert_eq!(code(|first| first.stream_ack_deadline_seconds = 0), Code::InvalidArgument);
    assert_eq!(code(|first| first.stream_ack_deadline_seconds = 601), Code::InvalidArgument);
}

#[test]
fn a_bad_later_request_ends_the_stream() {
    let served = Served::plain();
    served.publish(&["leased"]);
    let modify_deadline_ack_ids = ack_ids(&served.pull());
    for request in [
        StreamingPullRequest { max_outstanding_messages: 1, ..Default::default() },
        StreamingPullRequest { protocol_version: 1, ..Default::default() },
        StreamingPullRequest { stream_ack_deadline_seconds: 5, ..Default::default() },
        StreamingPullRequest { ack_ids: vec!["nonsense".into()], ..Default::default() },
        StreamingPullRequest { modify_deadline_seconds: vec![10], ..Default::default() },
        StreamingPullRequest { modify_deadline_ack_ids, modify_deadline_seconds: vec![-1], ..Default::default() },
    ] {
        let mut stream = served.stream(|_| {});
        stream.send(request.clone());
        assert_eq!(stream.next().unwrap_err().code(), Code::InvalidArgument, "{request:?}");
    }
}

#[test]
fn deleting_the_subscription_ends_its_streams() {
    let served = Served::plain();
    served.publish(&["fills"]);
    let mut full = served.stream(|first| first.max_outstanding_messages = 1);
    full.receive(1);
    let mut streams = [full, served.stream(|_| {}), served.stream(|_| {})];
    pb::DeleteSubscriptionRequest { subscription: SUBSCRIPTION.into() }.serve(&served.file).unwrap();
    for stream in &mut streams {
        assert_eq!(stream.next().unwrap_err().code(), Code::NotFound);
    }
}

#[test]
fn a_stopping_server_ends_streams_with_a_code_that_clients_reconnect_on() {
    let served = Served::plain();
    let mut stream = served.stream(|_| {});
    stream.ping();
    served.server.stop();
    assert_eq!(stream.next().unwrap_err().code(), Code::Unavailable);
}

#[test]
fn a_ping_that_carries_a_new_deadline_is_answered_and_sets_it() {
    let served = Served::plain();
    let mut stream = served.stream(|_| {});
    for stream_ack_deadline_seconds in [60, 600] {
        stream.send(pubsub::model::pb::StreamingPullRequest { stream_ack_deadline_seconds, ..Default::default() });
        assert!(stream.next().unwrap().unwrap().received_messages.is_empty());
    }
    served.publish(&["a"]);
    stream.receive(1);
    served.advance(599);
    served.publish(&["b"]);
    assert_eq!(texts(&stream.receive(1)), ["b"]);
    served.advance(1);
    assert_eq!(texts(&stream.receive(1)), ["a"]);
}
