//! The path, query and body of a REST request.

use bytes::Bytes;

use super::rest::Template;
use crate::fuzz::{Target, text_and_rest};
use crate::model::json::{Json, decode_request, descriptor};
use crate::model::pb::UpdateSubscriptionRequest as Request;

pub const TARGETS: &[Target] = &[Target {
    name: "rest",
    check: rest,
    examples: &[
        b"s%41?updateMask=labels&subscription.detached=true&$alt=json\0{'subscription': {'labels': {'a': 'b'}}}",
        b"s?subscription.retryPolicy.minimumBackoff=1.5s&subscription.state=1&subscription.message_transforms.disabled=true",
    ],
}];

/// The input is the end of a URL, and then perhaps a body.
fn rest(input: &[u8]) -> Option<()> {
    let (url, body) = text_and_rest(input)?;
    let (id, query) = url.split_once('?').unwrap_or((url, ""));
    let template = Template::parse("/v1/", "PATCH {subscription.name=projects/*/subscriptions/*}");
    let binding = template.bind("PATCH", &format!("/v1/projects/p/subscriptions/{id}"), query)?;
    let request: Request =
        decode_request(Bytes::from(binding.request(&descriptor(Request::FULL_NAME), body).ok()?)).unwrap();
    assert!(request.subscription.unwrap().name.starts_with("projects/p/subscriptions/"));
    Some(())
}
