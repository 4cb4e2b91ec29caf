//! Requests as protobuf, as JSON and as the lines of `publish --json-lines`. prost and prost-reflect are the judges.

use bytes::Bytes;
use prost::Message;

use super::Target;
use crate::model::json::{self, Json, line};
use crate::model::{AcknowledgeRef, PublishRef, iam, local, pb};

pub const TARGETS: &[Target] = &[
    Target {
        name: "wire",
        check: wire,
        examples: &[b"\x0a\x01t\x12\x0e\x0a\x01d\x12\x06\x0a\x01k\x12\x01v\x2a\x01o", b"\x0a\x01s\x42\x02\x08\x01"],
    },
    Target {
        name: "json",
        check: json,
        examples: &[
            br#"{"messages": [{"data": "aGk=", "attributes": {"k": "v"}, "publishTime": "2030-01-01T00:00:00.5Z"}]}"#,
            b"{subscription: {detached: 'true', retry_policy: {minimumBackoff: '1.5s',}}, updateMask: 'a_b,c'}",
            br#"{"dataBase64": "/w==", "attributes": {"k": "v"}, "orderingKey": "o"}"#,
        ],
    },
];

fn wire(input: &[u8]) -> Option<()> {
    if let Ok(ours) = PublishRef::parse(input) {
        // We do not read the ID or time that a publisher sends, so only prost can refuse those.
        if let Ok(theirs) = pb::PublishRequest::decode(input) {
            let theirs = PublishRef::from(&theirs);
            assert_eq!((ours.topic, ours.messages), (theirs.topic, theirs.messages));
        }
    } else {
        assert!(json::decode_request::<pb::PublishRequest>(Bytes::copy_from_slice(input)).is_err());
    }
    let ours = AcknowledgeRef::parse(input).ok().map(|request| (request.subscription, request.ack_ids));
    let theirs = json::decode_request::<pb::AcknowledgeRequest>(Bytes::copy_from_slice(input)).ok();
    assert!(theirs.iter().map(AcknowledgeRef::from).all(|it| ours == Some((it.subscription, it.ack_ids))));

    let decoded = [
        decode::<pb::PublishRequest>(input),
        decode::<pb::Subscription>(input),
        decode::<pb::UpdateTopicRequest>(input),
        decode::<iam::SetIamPolicyRequest>(input),
        decode::<local::ApplyRequest>(input),
    ];
    decoded.into_iter().flatten().next()
}

fn decode<M: Json>(encoded: &[u8]) -> Option<()> {
    let message: M = json::decode_request(Bytes::copy_from_slice(encoded)).ok()?;
    json::to_rest_body(M::FULL_NAME, &message.encode_to_vec(), false);
    Some(())
}

fn json(input: &[u8]) -> Option<()> {
    let read = [
        read::<pb::PublishRequest>(input),
        read::<pb::Subscription>(input),
        read::<pb::UpdateSubscriptionRequest>(input),
        read_line(input),
    ];
    read.into_iter().flatten().next()
}

fn read<M: Json>(input: &[u8]) -> Option<()> {
    let written =
        json::to_value(&M::decode(&*json::encode_slice(&json::descriptor(M::FULL_NAME), input).ok()?).unwrap());
    assert_eq!(json::to_value(&json::from_value::<M>(written.clone()).unwrap()), written);
    Some(())
}

fn read_line(input: &[u8]) -> Option<()> {
    let (message, mut written) = (line::parse(input, &Default::default()).ok()?, Vec::new());
    line::write(&mut written, &message, 0).unwrap();
    assert_eq!(line::parse(&written, &Default::default()), Ok(message));
    Some(())
}
