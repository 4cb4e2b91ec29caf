//! What Cloud Pub/Sub asks of a client, and our own server does not.

use prost::Message;
use pubsub::api::{Api, Remote};
use pubsub::model::{Code, Error, ErrorInfo, pb, wire};
use tonic::Status;

use super::connection::{run, run_in_clear};
use super::mock::{Identity, Mock};

fn refusal(reasons: &[(&str, &str)]) -> Result<Vec<u8>, Status> {
    let reasons = reasons.iter().map(|&(id, why)| (id.to_owned(), why.to_owned()));
    Err(Error::new(Code::InvalidArgument, "Refused.").info(ErrorInfo::ACK_IDS_REFUSED, reasons).into())
}

#[test]
fn a_call_names_its_resource_in_a_routing_header() {
    for (line, parameter) in [
        ("topics create a+b%c", "name=projects%2Fdemo%2Ftopics%2Fa%2Bb%25c"),
        ("topics publish orders --message=hi", "topic=projects%2Fdemo%2Ftopics%2Forders"),
        ("topics update orders --clear-schema-settings", "topic.name=projects%2Fdemo%2Ftopics%2Forders"),
        ("topics list", "project=projects%2Fdemo"),
        ("topics get-iam-policy orders", "resource=projects%2Fdemo%2Ftopics%2Forders"),
        ("subscriptions pull billing", "subscription=projects%2Fdemo%2Fsubscriptions%2Fbilling"),
        ("subscriptions update abc --ack-deadline=20", "subscription.name=projects%2Fdemo%2Fsubscriptions%2Fabc"),
        ("snapshots delete before", "snapshot=projects%2Fdemo%2Fsnapshots%2Fbefore"),
        ("schemas list", "parent=projects%2Fdemo"),
    ] {
        let mock = Mock::start(None, &[]);
        run_in_clear(mock.port, line);
        assert_eq!(mock.calls()[0]["x-goog-request-params"], parameter);
    }
}

#[test]
fn an_ack_that_fails_for_now_is_sent_again_alone() {
    let first =
        refusal(&[("late", "PERMANENT_FAILURE_INVALID_ACK_ID"), ("early", "TRANSIENT_FAILURE_UNORDERED_ACK_ID")]);
    let mock = Mock::answering(None, [first]);
    let line = "subscriptions ack billing --ack-ids=good,late,early --format=value(AckId)";
    assert_eq!(run_in_clear(mock.port, line).stdout, "late\n");
    assert_eq!(mock.request::<pb::AcknowledgeRequest>(1).ack_ids, ["early"]);
}

#[test]
fn a_deadline_change_that_fails_for_now_is_sent_again_with_its_deadline() {
    let mock = Mock::answering(None, [refusal(&[("b", "TRANSIENT_FAILURE_INTERNAL")])]);
    run_in_clear(mock.port, "subscriptions modify-message-ack-deadline billing --ack-ids=a,b --ack-deadline=30").ok();
    let again: pb::ModifyAckDeadlineRequest = mock.request(1);
    assert_eq!((again.ack_ids, again.ack_deadline_seconds), (vec!["b".to_owned()], 30));
}

#[test]
fn one_refused_ack_does_not_hold_back_the_later_requests() {
    let mock = Mock::answering(None, [refusal(&[("0", "PERMANENT_FAILURE_INVALID_ACK_ID")])]);
    let api = Api::Remote(Remote::new(format!("127.0.0.1:{}", mock.port).parse().unwrap(), None).unwrap());
    let ack_ids: Vec<_> = (0..=1000).map(|number| number.to_string()).collect();
    assert_eq!(api.ack_all("billing", &ack_ids).unwrap_err().refused_ack_ids().unwrap().len(), 1);
    assert_eq!(mock.request::<pb::AcknowledgeRequest>(1).ack_ids, ["1000"]);
}

#[test]
fn over_tls_until_empty_reads_past_many_empty_pulls() {
    let message = Some(pb::PubsubMessage { data: "late".into(), ..Default::default() });
    let received_messages = vec![pb::ReceivedMessage { ack_id: "id".into(), message, ..Default::default() }];
    // With the pauses between them, these take longer than the wait for a server in clear.
    let empty = std::iter::repeat_n(Ok(Vec::new()), 36);
    let identity = Identity::of("127.0.0.1");
    let mock =
        Mock::answering(Some(&identity), empty.chain([Ok(pb::PullResponse { received_messages }.encode_to_vec())]));
    let line =
        format!("subscriptions consume billing --until-empty --count=1 --endpoint=https://127.0.0.1:{}", mock.port);
    assert_eq!(run(&identity, &line).ok(), "late\n");
}

#[test]
fn a_dump_says_what_it_could_not_carry() {
    let name = "projects/demo/topics/orders";
    let topic = pb::Topic { name: name.into(), message_storage_policy: Some(Default::default()), ..Default::default() };
    let (mut topic, mut list) = (topic.encode_to_vec(), Vec::new());
    // Field 13 is a transform, and its field 7 an empty `compression`.
    wire::put_delimited(&mut topic, 13, &[7 << 3 | 2, 0]);
    wire::put_delimited(&mut list, 1, &topic);
    let dumped = run_in_clear(Mock::answering(None, [Ok(list)]).port, "dump");
    assert!(dumped.stdout.contains("name: orders") && !dumped.stdout.contains("Policy"), "{dumped:?}");
    assert_eq!(
        dumped.stderr,
        format!(
            "WARNING: Left out the storage policy of [{name}], which allows no region.\n\
             WARNING: Left out field 7 of google.pubsub.v1.MessageTransform in [{name}], which this version does not know.\n"
        )
    );
}
