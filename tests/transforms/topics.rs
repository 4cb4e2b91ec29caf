//! Transforms at publish.

use std::collections::BTreeSet;

use pubsub::model::{Result, pb};

use super::{function, script, triage};
use crate::broker::service::{Service, assert_fails, mask, message, topic};

fn set_transforms(service: &Service, message_transforms: Vec<pb::MessageTransform>) -> Result<pb::Topic> {
    let topic = Some(pb::Topic { name: topic("orders"), message_transforms, ..Default::default() });
    service.call(pb::UpdateTopicRequest { topic, update_mask: mask(&["message_transforms"]) })
}

fn with_transforms(transforms: Vec<pb::MessageTransform>) -> Service {
    let service = Service::with(pb::Subscription::default());
    set_transforms(&service, transforms).unwrap();
    service
}

#[test]
fn enabled_transforms_run_in_order_and_a_dropped_message_still_gets_an_id() {
    let disabled = pb::MessageTransform { disabled: true, ..function("never", "throw 1;") };
    let service = with_transforms(vec![triage(), disabled, function("mark", "message.data += 'x'; return message;")]);
    let ids = service.publish(["drop", "a", "drop", "b"].map(message)).unwrap();
    assert_eq!(BTreeSet::from_iter(ids.iter().filter(|id| id.len() == 16)).len(), 4);
    assert_eq!(service.publish([message("drop")]).unwrap().len(), 1);

    let stored = service.pull("billing", 9).unwrap().into_iter().map(|each| each.message.unwrap());
    let stored: Vec<_> = stored.map(|each| (each.message_id, each.data)).collect();
    assert_eq!(stored, [(ids[1].clone(), "Ax".into()), (ids[3].clone(), "Bx".into())]);
}

#[test]
fn an_exception_fails_the_whole_publish() {
    let service = with_transforms(vec![triage()]);
    let error = service.publish(["a", "fail", "b"].map(message)).unwrap_err();
    assert!(
        error.message.ends_with("Error: Failed to execute JavaScript UDF: `triage`. Error: no good (line 1)"),
        "{error}"
    );
    assert_eq!(error.info.unwrap().reason, "SMT_FAILURE");
    assert!(service.drain("billing").is_empty());
}

#[test]
fn transforms_cannot_grow_a_publish_past_its_limit() {
    let service = with_transforms(vec![script("grow", "const data = 'x'.repeat(3e6), grow = () => ({data});")]);
    assert_fails(service.publish(vec![message("x"); 1000]), "request_size is too large");
}

#[test]
fn the_schema_checks_what_the_transforms_made() {
    let service = with_transforms(vec![function("quote", "return {data: JSON.stringify(message.data)};")]);
    let schema =
        pb::Schema { r#type: pb::schema::Type::Avro.into(), definition: "\"string\"".into(), ..Default::default() };
    let request =
        pb::CreateSchemaRequest { parent: "projects/p".into(), schema_id: "text".into(), schema: Some(schema) };
    let (schema, encoding) = (service.call(request).unwrap().name, pb::Encoding::Json.into());
    let schema_settings = Some(pb::SchemaSettings { schema, encoding, ..Default::default() });
    let topic = Some(pb::Topic { name: topic("orders"), schema_settings, ..Default::default() });
    service.call(pb::UpdateTopicRequest { topic, update_mask: mask(&["schema_settings"]) }).unwrap();
    service.publish([message("bare")]).unwrap();
    assert_eq!(service.drain("billing"), ["\"bare\""]);
}

#[test]
fn bad_code_is_refused_on_topics_and_subscriptions() {
    let service = Service::with(pb::Subscription::default());
    let message_transforms = vec![script("f", "{")];
    assert_fails(set_transforms(&service, message_transforms.clone()), "SyntaxError");
    assert_fails(
        service.subscribe("new", "orders", pb::Subscription { message_transforms, ..Default::default() }),
        "SyntaxError",
    );
}
