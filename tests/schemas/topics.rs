//! A topic's schema settings, the check at publish, and decoding what was published.

use pubsub::broker::schemas::{FieldValue, IntegerType, TopicSchema};
use pubsub::model::pb::{Encoding, schema::Type};
use pubsub::model::{Result, pb};
use serde_json::json;

use super::{NAME, definition, order, record};
use crate::broker::service::{Service, ack_ids, assert_fails, mask, message, subscription, topic};
use crate::delivery::fixture::to_avro;

fn settings(encoding: Encoding) -> pb::SchemaSettings {
    pb::SchemaSettings { schema: NAME.into(), encoding: encoding.into(), ..Default::default() }
}

impl Service {
    /// Has the schema on the topic `orders`, and returns its first revision's ID too.
    fn with_schema(schema: pb::Schema, encoding: Encoding) -> (Self, String) {
        let service = Self::with(pb::Subscription::default());
        let revision = service.create_schema(schema).unwrap().revision_id;
        service.set_schema("orders", settings(encoding)).unwrap();
        (service, revision)
    }

    fn set_schema(&self, id: &str, settings: pb::SchemaSettings) -> Result<pb::Topic> {
        let topic = Some(pb::Topic { name: topic(id), schema_settings: Some(settings), ..Default::default() });
        self.call(pb::UpdateTopicRequest { topic, update_mask: mask(&["schema_settings"]) })
    }

    fn round_trip(&self, sent: pb::PubsubMessage) -> Result<pb::PubsubMessage> {
        self.publish([sent])?;
        Ok(self.pull("billing", 1)?.remove(0).message.unwrap())
    }

    fn revision_for(&self, data: &str) -> Result<String> {
        Ok(self.round_trip(message(data))?.attributes["googclient_schemarevisionid"].clone())
    }

    fn decoder(&self) -> TopicSchema {
        self.engine.read(|tx| TopicSchema::for_decoding(tx, &subscription("billing"))).unwrap().unwrap()
    }
}

#[test]
fn schema_settings_must_be_whole_and_name_what_exists() {
    let (service, first) = Service::with_schema(order(false), Encoding::Json);
    let second = service.commit(order(true)).unwrap().revision_id;
    let range = |first_revision_id: &str, last_revision_id: &str| pb::SchemaSettings {
        first_revision_id: first_revision_id.into(),
        last_revision_id: last_revision_id.into(),
        ..settings(Encoding::Json)
    };
    assert_fails(service.set_schema("orders", settings(Encoding::Unspecified)), "both the name and the encoding");
    assert_fails(
        service.set_schema("orders", range("", "0")),
        &format!("NOT_FOUND: Resource not found (resource={NAME}@0)"),
    );
    assert_fails(service.set_schema("orders", range(&second, &first)), "must not be newer");
    let other = Some(pb::SchemaSettings { schema: format!("{NAME}s"), ..settings(Encoding::Json) });
    assert_fails(
        service.call(pb::Topic { name: topic("new"), schema_settings: other, ..Default::default() }),
        "NOT_FOUND",
    );
    assert_eq!(service.set_schema("orders", pb::SchemaSettings::default()).unwrap().schema_settings, None);
}

#[test]
fn a_published_message_gains_the_schema_attributes() {
    let (service, revision) = Service::with_schema(order(false), Encoding::Binary);
    let gained = service.round_trip(message([2])).unwrap().attributes;
    assert_eq!(Vec::from_iter(gained.values()), ["BINARY", NAME, &revision]);
    let attributes = gained.into_keys().map(|key| (key, "mine".to_owned())).collect();
    let kept = service.round_trip(pb::PubsubMessage { attributes, ..message([2]) }).unwrap().attributes;
    assert_eq!(Vec::from_iter(kept.values()), ["BINARY", "mine", &revision]);
}

#[test]
fn one_bad_message_fails_the_publish_and_its_field_is_named() {
    let (service, _) = Service::with_schema(order(false), Encoding::Json);
    let error = service.publish([message(r#"{"id": 1}"#), message(r#"{"id": "2"}"#)]).unwrap_err();
    assert_eq!(error.to_string(), "INVALID_ARGUMENT: Invalid data in message: Message failed schema validation.");
    let info = error.info.unwrap();
    assert_eq!(info.reason, "INVALID_JSON_AVRO_MESSAGE");
    assert!(info.metadata["revisionInfo"].contains("(field id)") && error.hint.unwrap().contains("(field id)"));
    assert!(service.drain("billing").is_empty());
}

#[test]
fn the_newest_allowed_revision_that_fits_wins() {
    let (service, first) = Service::with_schema(order(false), Encoding::Json);
    let second = service.commit(order(true)).unwrap().revision_id;
    let (plain, noted) = (r#"{"id": 1}"#, r#"{"id": 1, "note": ""}"#);
    assert_eq!((service.revision_for(plain), service.revision_for(noted)), (Ok(first.clone()), Ok(second.clone())));

    let from_second = pb::SchemaSettings { first_revision_id: second.clone(), ..settings(Encoding::Json) };
    service.set_schema("orders", from_second).unwrap();
    assert_fails(service.revision_for(plain), "failed schema validation");
    service.delete_revision(&second).unwrap();
    assert_fails(service.revision_for(noted), "has been deleted");
    let third = service.commit(order(true)).unwrap().revision_id;
    assert_eq!(service.revision_for(noted), Ok(third));
    assert_fails(service.revision_for(plain), "failed schema validation");

    service
        .set_schema("orders", pb::SchemaSettings { last_revision_id: first.clone(), ..settings(Encoding::Json) })
        .unwrap();
    assert_eq!(service.revision_for(noted), Ok(first));
}

#[test]
fn a_deleted_schema_stops_publishing_even_if_it_is_made_again() {
    let (service, _) = Service::with_schema(order(false), Encoding::Binary);
    service.call(pb::DeleteSchemaRequest { name: NAME.into() }).unwrap();
    service.create_schema(order(false)).unwrap();
    let topic = Some(pb::Topic { name: topic("orders"), ..Default::default() });
    let updated = service.call(pb::UpdateTopicRequest { topic, update_mask: mask(&["labels"]) }).unwrap();
    assert_eq!(updated.schema_settings.unwrap().schema, "_deleted-schema_");
    assert_fails(service.publish([message([2])]), "NOT_FOUND: The schema associated with the topic has been deleted.");
    service.set_schema("orders", settings(Encoding::Binary)).unwrap();
    service.publish([message([2])]).unwrap();
}

#[test]
fn a_dead_letter_skips_its_topics_schema() {
    let policy = pb::DeadLetterPolicy { dead_letter_topic: topic("dead"), max_delivery_attempts: 5 };
    let service = Service::with(pb::Subscription { dead_letter_policy: Some(policy), ..Default::default() });
    service.create_schema(order(false)).unwrap();
    service.set_schema("dead", settings(Encoding::Json)).unwrap();
    service.subscribe("graves", "dead", pb::Subscription::default()).unwrap();
    service.publish([message("no JSON")]).unwrap();
    for _ in 0..5 {
        service.modack("billing", ack_ids(&service.pull("billing", 1).unwrap()), 0).unwrap();
    }
    assert_eq!(service.drain("graves"), ["no JSON"]);
}

#[test]
fn every_avro_type_can_be_exported_to_a_file() {
    let logical = |of: &str, kind: &str| json!({"type": of, "logicalType": kind, "precision": 4, "scale": 2});
    let fixed = |name: &str, size: u8, kind: &str| json!({"type": "fixed", "name": name, "size": size, "logicalType": kind, "precision": 4});
    let uuid = "00000000-0000-4000-8000-000000000000";
    let columns = [
        (json!(["null", "float"]), json!({"float": 0.1})),
        (json!({"type": "enum", "name": "E", "symbols": ["A", "B"]}), json!("B")),
        (json!({"type": "map", "values": {"type": "array", "items": "int"}}), json!({"k": [1]})),
        (logical("bytes", "decimal"), json!("\u{1}ÿ")),
        (fixed("Money", 2, "decimal"), json!("ab")),
        (fixed("Span", 12, "duration"), json!("abcabcabcabc")),
        (logical("string", "uuid"), json!(uuid)),
        (logical("int", "date"), json!(1)),
        (logical("int", "time-millis"), json!(1)),
        (logical("long", "time-micros"), json!(1)),
        (logical("long", "local-timestamp-millis"), json!(1)),
        (logical("long", "timestamp-nanos"), json!(1)),
        (json!(["null", logical("long", "timestamp-micros")]), json!({"long": 7})),
    ];
    for (of, sent) in columns {
        let (service, _) = Service::with_schema(record(json!([{"name": "f", "type": of}])), Encoding::Json);
        service.update_billing(&["cloud_storage_config"], to_avro(false, true)).unwrap();
        service.publish_texts([json!({"f": sent})]);
        assert_eq!(service.deliver_counts(), (1, 0), "{of}");
        let file = service.objects().remove(0).1;
        let reader = apache_avro::Reader::new(file.as_slice()).unwrap();
        let schema = reader.writer_schema().clone();
        assert!(reader.map(Result::unwrap).map(|value| value.validate(&schema).is_ok()).eq([true]), "{of}");
    }
}

#[test]
fn a_message_is_decoded_with_its_own_revision_even_a_deleted_one() {
    let (service, first) = Service::with_schema(order(false), Encoding::Binary);
    let old = service.round_trip(message([2])).unwrap();
    service.commit(order(true)).unwrap();
    service.delete_revision(&first).unwrap();
    assert_eq!(service.decoder().revision_of(&old).unwrap().revision_id, first);
    let id = ("id".to_owned(), FieldValue::Integer(1, IntegerType::Plain));
    let note = ("note".to_owned(), FieldValue::String("a".to_owned()));
    assert_eq!(service.decoder().field_values(&old), Ok(vec![id.clone()]));
    assert_eq!(service.decoder().field_values(&message(*b"\x02\x02a")), Ok(vec![id, note]));
}

#[test]
fn a_protobuf_message_decodes_under_its_own_field_names() {
    let text = "syntax = \"proto3\"; message M { int64 unit_price = 1; bool paid = 2; }";
    let (service, _) = Service::with_schema(definition(Type::ProtocolBuffer, text), Encoding::Binary);
    let received = service.round_trip(message([8, 7])).unwrap();
    let price = ("unit_price".to_owned(), FieldValue::Integer(7, IntegerType::Protobuf64));
    let paid = ("paid".to_owned(), FieldValue::Boolean(false));
    assert_eq!(service.decoder().field_values(&received), Ok(vec![price, paid]));
    assert_fails(service.decoder().avro_value(&received), "not an Avro schema");
}
