//! The JSON form of the API's messages.

use prost::Message;
use prost_reflect::{DynamicMessage, Kind, MapKey, MessageDescriptor, Value as Dynamic};
use pubsub::model::json::{self, Json};
use pubsub::model::{iam, pb, transform_service};
use serde_json::json;

/// A message with about two fields in three set, at every depth.
fn arbitrary(descriptor: &MessageDescriptor, random: &mut fastrand::Rng) -> DynamicMessage {
    let fixed = match descriptor.full_name() {
        "google.protobuf.Duration" => Some(json!(format!("{}.{}s", random.i32(..), random.u16(..)))),
        "google.protobuf.Timestamp" => Some(json!(format!("2031-02-03T04:05:06.{}Z", random.u16(..)))),
        "google.protobuf.FieldMask" => Some(json!("pushConfig.oidcToken,labels")),
        "google.protobuf.Struct" => Some(json!({"a": [0.5, null, true, {"b": "c"}]})),
        _ => None,
    };
    if let Some(value) = fixed {
        return DynamicMessage::deserialize(descriptor.clone(), value).unwrap();
    }
    let mut message = DynamicMessage::new(descriptor.clone());
    for field in descriptor.fields() {
        let value = match random.u8(..3) {
            0 => continue,
            _ if field.is_map() => Dynamic::Map(
                [("", "v"), ("k", "")]
                    .map(|(key, value)| (MapKey::String(key.into()), Dynamic::String(value.into())))
                    .into(),
            ),
            count if field.is_list() => Dynamic::List((0..count).map(|_| single(&field.kind(), random)).collect()),
            _ => single(&field.kind(), random),
        };
        message.set_field(&field, value);
    }
    message
}

fn single(kind: &Kind, random: &mut fastrand::Rng) -> Dynamic {
    match kind {
        Kind::Bool => Dynamic::Bool(random.bool()),
        Kind::Int32 => Dynamic::I32(random.i32(-2..3)),
        Kind::Int64 => Dynamic::I64(random.i64(..)),
        Kind::String => Dynamic::String((0..random.u8(..3)).map(|_| random.char(..)).collect()),
        Kind::Bytes => Dynamic::Bytes((0..random.u8(..9)).map(|_| random.u8(..)).collect()),
        Kind::Enum(_) => Dynamic::EnumNumber(random.i32(0..9)),
        Kind::Message(inner) => Dynamic::Message(arbitrary(inner, random)),
        other => panic!("the API has no {other:?}"),
    }
}

fn from_slice<M: Json>(body: &[u8]) -> pubsub::model::Result<M> {
    Ok(M::decode(&*json::encode_slice(&json::descriptor(M::FULL_NAME), body)?).unwrap())
}

fn rest_body<M: Json>(message: &M, enums_as_numbers: bool) -> Vec<u8> {
    json::to_rest_body(M::FULL_NAME, &message.encode_to_vec(), enums_as_numbers)
}

fn agrees_with_prost_reflect<M: Json + PartialEq + std::fmt::Debug>() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..50 {
        let dynamic = arbitrary(&json::descriptor(M::FULL_NAME), &mut random);
        let message = M::decode(dynamic.encode_to_vec().as_slice()).unwrap();
        assert_eq!(json::to_value(&message), serde_json::to_value(&dynamic).unwrap());
        assert_eq!(json::from_value::<M>(json::to_gcloud_value(&message)).as_ref(), Ok(&message));
        assert_eq!(from_slice(&rest_body(&message, true)), Ok(message));
    }
}

#[test]
fn our_writer_agrees_with_prost_reflect_and_is_read_back() {
    agrees_with_prost_reflect::<pb::UpdateTopicRequest>();
    agrees_with_prost_reflect::<pb::ListSubscriptionsResponse>();
    agrees_with_prost_reflect::<pb::StreamingPullRequest>();
    agrees_with_prost_reflect::<pb::StreamingPullResponse>();
    agrees_with_prost_reflect::<pb::ValidateMessageRequest>();
    agrees_with_prost_reflect::<iam::SetIamPolicyRequest>();
    agrees_with_prost_reflect::<transform_service::TestMessageTransformsResponse>();
}

#[test]
fn a_rest_body_is_indented_and_in_field_number_order() {
    let transform = json!({"disabled": true, "ai_inference": {"unstructuredInference": {"parameters": {"n": 3}}}});
    let topic: pb::Topic =
        json::from_value(json!({"state": "ACTIVE", "labels": {"b": "", "a": "1"}, "name": "t"})).unwrap();
    let body = |numbers| String::from_utf8(rest_body(&topic, numbers)).unwrap();
    let start = "{\n  \"name\": \"t\",\n  \"labels\": {\n    \"a\": \"1\",\n    \"b\": \"\"\n  },\n  \"state\": ";
    assert_eq!(body(false), format!("{start}\"ACTIVE\"\n}}\n"));
    assert_eq!(body(true), format!("{start}1\n}}\n"));
    assert_eq!(rest_body(&(), false), b"{}\n");

    let mut body = rest_body(&json::from_value::<pb::MessageTransform>(transform).unwrap(), false);
    body.retain(|byte| !byte.is_ascii_whitespace());
    assert_eq!(body, br#"{"disabled":true,"aiInference":{"unstructuredInference":{"parameters":{"n":3}}}}"#);
}

#[test]
fn gcloud_shows_bytes_in_the_url_safe_alphabet() {
    let message = pb::PubsubMessage { data: vec![0xfb, 0xff].into(), ..Default::default() };
    assert_eq!(json::to_value(&message), json!({"data": "+/8="}));
    assert_eq!(json::to_gcloud_value(&message), json!({"data": "-_8="}));
}

#[test]
fn a_mask_is_read_in_both_spellings() {
    let request: pb::UpdateSubscriptionRequest = from_slice(br#"{"updateMask": "push_config,retryPolicy"}"#).unwrap();
    assert_eq!(request.update_mask.unwrap().paths, ["push_config", "retry_policy"]);
}

#[test]
fn bad_json_is_refused_with_its_cause() {
    let refusal = |body: &str| from_slice::<pb::PublishRequest>(body.as_bytes()).unwrap_err().message;
    assert_eq!(
        refusal(r#"{"messages": [{"it's": 1}]}"#),
        "Invalid JSON payload received. Unknown name \"it's\": Cannot find field."
    );
    assert!(refusal(r#"{"messages": [{}, {"data": "*"}]}"#).starts_with("Invalid value at 'messages[1].data': "));
    for broken in ["{", "{} {}", "[]"] {
        assert!(refusal(broken).starts_with("Invalid JSON payload received. "), "{broken}");
    }
}

#[test]
fn times_outside_the_api_range_are_still_written() {
    for (seconds, nanos) in [(i64::MIN, i32::MIN), (i64::MAX, i32::MAX)] {
        let topic = pb::Topic {
            message_retention_duration: Some(prost_types::Duration { seconds, nanos }),
            ..Default::default()
        };
        let snapshot =
            pb::Snapshot { expire_time: Some(prost_types::Timestamp { seconds, nanos }), ..Default::default() };
        assert!(json::to_value(&topic)["messageRetentionDuration"].is_string());
        assert!(json::to_value(&snapshot)["expireTime"].is_string());
    }
}

#[test]
fn only_a_boolean_field_is_unquoted() {
    let parameters = json!({"fields": {"a": {"boolValue": "true"}}, "disabled": "true"});
    let transform = |disabled: serde_json::Value| {
        json!({"messageTransforms": [{
            "disabled": disabled,
            "aiInference": {"endpoint": "true", "unstructuredInference": {"parameters": parameters}},
        }]})
    };
    let read = |disabled: &str| from_slice::<pb::Topic>(transform(disabled.into()).to_string().as_bytes());
    assert_eq!(json::to_value(&read("true").unwrap()), transform(true.into()));
    assert!(read("maybe").unwrap_err().message.starts_with("Invalid value at 'messageTransforms[0].disabled'"));
}

#[test]
fn lenient_json_is_bounded_and_loses_nothing() {
    let many = format!("{{messages: [{}]}}", "{},".repeat(json::MAX_VALUES));
    for (body, cause) in [
        (format!("{{messages: {}", "[".repeat(100_000)).as_str(), "nested more than 32 deep"),
        (&many, "more than 250000 values"),
        ("{messages: NaN}", "number out of range"),
        ("{mesages: []}", "Unknown name \"mesages\""),
        (r"{topic: '\ud800'}", "Invalid JSON payload received."),
        ("{topic: 'a'} {}", "trailing characters"),
    ] {
        let refusal = from_slice::<pb::PublishRequest>(body.as_bytes()).unwrap_err().message;
        assert!(refusal.contains(cause), "{refusal}");
    }
}
