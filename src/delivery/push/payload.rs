//! The headers and body of a push request, wrapped or not.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use reqwest::header::{CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderName, HeaderValue};
use serde::Serialize;

use crate::delivery::feed::Lease;
use crate::model::pb::push_config::Wrapper;
use crate::model::{Attributes, pb};

/// Headers that frame, route or vouch for a request, which a publisher must not be able to set.
const RESERVED: [&str; 14] = [
    "authorization",
    "connection",
    "content-length",
    "cookie",
    "expect",
    "forwarded",
    "host",
    "keep-alive",
    "te",
    "trailer",
    "transfer-encoding",
    "upgrade",
    "user-agent",
    "x-real-ip",
];
const RESERVED_PREFIXES: [&str; 3] = ["proxy-", "x-forwarded-", "x-goog-pubsub-"];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Envelope<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    delivery_attempt: Option<i32>,
    message: Wrapped<'a>,
    subscription: &'a str,
}

/// The service sends the ID and the time under both spellings.
#[derive(Serialize)]
struct Wrapped<'a> {
    #[serde(skip_serializing_if = "Attributes::is_empty")]
    attributes: &'a Attributes,
    #[serde(skip_serializing_if = "str::is_empty")]
    data: &'a str,
    #[serde(rename = "messageId")]
    camel_message_id: &'a str,
    message_id: &'a str,
    #[serde(rename = "orderingKey", skip_serializing_if = "str::is_empty")]
    ordering_key: &'a str,
    #[serde(rename = "publishTime")]
    camel_publish_time: &'a str,
    publish_time: &'a str,
}

pub fn of(subscription: &pb::Subscription, lease: &Lease) -> (HeaderMap, Bytes) {
    let (mut headers, body) = match subscription.push_config.as_ref().and_then(|push| push.wrapper) {
        Some(Wrapper::NoWrapper(bare)) if bare.write_metadata => {
            (metadata(&subscription.name, lease), lease.message.data.clone())
        }
        Some(Wrapper::NoWrapper(_)) => (HeaderMap::new(), lease.message.data.clone()),
        _ => {
            let json = (CONTENT_TYPE, HeaderValue::from_static("application/json"));
            (HeaderMap::from_iter([json]), wrap(&subscription.name, lease))
        }
    };
    // The client would leave this out of a request with no data, which many servers refuse.
    headers.insert(CONTENT_LENGTH, body.len().into());
    (headers, body)
}

fn wrap(subscription: &str, lease: &Lease) -> Bytes {
    let pb::PubsubMessage { data, attributes, message_id, ordering_key, .. } = &lease.message;
    let (data, publish_time) = (&STANDARD.encode(data), &lease.published_at().to_string());
    let message = Wrapped {
        attributes,
        data,
        camel_message_id: message_id,
        message_id,
        ordering_key,
        camel_publish_time: publish_time,
        publish_time,
    };
    let envelope = Envelope { delivery_attempt: (lease.attempt > 0).then_some(lease.attempt), message, subscription };
    serde_json::to_vec(&envelope).expect("text and numbers are always JSON").into()
}

/// Leaves out whatever cannot be a header as it stands.
fn metadata(subscription: &str, lease: &Lease) -> HeaderMap {
    let message = &lease.message;
    let (publish_time, attempt) = (lease.published_at().to_string(), lease.attempt.to_string());
    let own = [
        ("x-goog-pubsub-subscription-name", subscription),
        ("x-goog-pubsub-message-id", &message.message_id),
        ("x-goog-pubsub-publish-time", &publish_time),
        ("x-goog-pubsub-ordering-key", &message.ordering_key),
        ("x-goog-pubsub-delivery-attempt", if lease.attempt > 0 { &attempt } else { "" }),
    ];
    let attributes = message.attributes.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    attributes
        .filter(|(key, _)| !is_reserved(key))
        .chain(own.into_iter().filter(|(_, value)| !value.is_empty()))
        .filter_map(|(key, value)| {
            Some((HeaderName::try_from(key).ok()?, HeaderValue::from_bytes(value.as_bytes()).ok()?))
        })
        .collect()
}

fn is_reserved(key: &str) -> bool {
    // CGI and WSGI servers make no difference between the two marks.
    let key = key.to_ascii_lowercase().replace('_', "-");
    RESERVED.contains(&key.as_str()) || RESERVED_PREFIXES.iter().any(|prefix| key.starts_with(prefix))
}
