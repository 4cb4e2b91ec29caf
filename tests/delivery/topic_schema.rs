use apache_avro::types::Value;
use pubsub::model::pb::{self, Encoding, schema::Type};

use super::fixture::*;

const SCHEMA: &str = "projects/p/schemas/order";
const PROTOBUF: &str = "syntax = 'proto3'; message Order { int64 id = 1; bytes seal = 2; repeated string tags = 3; }";

fn avro(more_fields: &str) -> String {
    format!(
        r#"{{"type": "record", "name": "Order", "fields": [{{"name": "id", "type": "long"}},
            {{"name": "at", "type": ["null", {{"type": "long", "logicalType": "timestamp-millis"}}]}},
            {{"name": "tags", "type": {{"type": "array", "items": "string"}}}}{more_fields}]}}"#
    )
}

fn definition(kind: Type, definition: &str) -> Option<pb::Schema> {
    Some(pb::Schema {
        name: SCHEMA.to_owned(),
        r#type: kind.into(),
        definition: definition.to_owned(),
        ..Default::default()
    })
}

pub fn with_schema(kind: Type, text: &str, encoding: Encoding, settings: pb::Subscription) -> Service {
    let service = Service::empty();
    let (parent, schema_id) = ("projects/p".to_owned(), "order".to_owned());
    service.call(pb::CreateSchemaRequest { parent, schema_id, schema: definition(kind, text) }).unwrap();
    let schema = pb::SchemaSettings { schema: SCHEMA.to_owned(), encoding: encoding.into(), ..Default::default() };
    service.call(pb::Topic { name: topic("orders"), schema_settings: Some(schema), ..Default::default() }).unwrap();
    service.subscribe("billing", "orders", settings).unwrap();
    service
}

pub fn to_columns() -> pb::Subscription {
    to_bigquery(pb::BigQueryConfig { use_topic_schema: true, ..Default::default() })
}

#[test]
fn columns_follow_an_avro_schema() {
    let service = with_schema(Type::Avro, &avro(""), Encoding::Json, to_columns());
    service
        .publish_texts([r#"{"id": 1, "at": {"long": 1500}, "tags": ["a"]}"#, r#"{"id": 2, "at": null, "tags": []}"#]);
    assert_eq!(service.deliver_counts(), (2, 0));
    let expected = [r#"1|'1970-01-01T00:00:01.500000Z'|'["a"]'"#, "2|NULL|'[]'"];
    assert_eq!(rows(&service.database(DATASET), "SELECT * FROM events"), expected);
}

#[test]
fn columns_follow_a_protobuf_schema_after_its_topic_is_deleted() {
    let service = with_schema(Type::ProtocolBuffer, PROTOBUF, Encoding::Binary, to_columns());
    service.publish([message(*b"\x08\x07\x12\x01\xff\x1a\x01a")]).unwrap();
    service.call(pb::DeleteTopicRequest { topic: topic("orders") }).unwrap();
    assert_eq!(service.deliver_counts(), (1, 0));
    assert_eq!(rows(&service.database(DATASET), "SELECT * FROM events"), [r#"7|b"\xff"|'["a"]'"#]);
}

#[test]
fn a_topic_with_no_schema_exports_its_data() {
    let service = Service::with(to_columns());
    service.publish_texts(["plain"]);
    service.deliver();
    assert_eq!(rows(&service.database(DATASET), "SELECT data FROM events"), [r#"b"plain""#]);
}

#[test]
fn each_revision_gets_avro_files_of_its_own() {
    let service = with_schema(Type::Avro, &avro(""), Encoding::Json, to_avro(true, true));
    service.publish_texts([r#"{"tags": [], "at": null, "id": -1}"#]);
    let schema = definition(Type::Avro, &avro(r#", {"name": "note", "type": "string", "default": ""}"#));
    service.call(pb::CommitSchemaRequest { name: SCHEMA.to_owned(), schema }).unwrap();
    service.publish_texts([r#"{"id": -1, "at": null, "tags": [], "note": "new"}"#]);
    assert_eq!(service.deliver_counts(), (2, 0));

    let mut shapes = Vec::new();
    for (_, data) in service.objects() {
        let Some(Ok(Value::Record(fields))) = apache_avro::Reader::new(&data[..]).unwrap().next() else { panic!() };
        assert_eq!(fields[0].1, Value::Long(-1));
        shapes.push(fields.into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" "));
    }
    shapes.sort();
    let metadata = "subscription_name message_id publish_time attributes";
    assert_eq!(shapes, [format!("id at tags note {metadata}"), format!("id at tags {metadata}")]);
}

#[test]
fn a_schema_that_avro_files_cannot_follow_is_a_mismatch() {
    let clashing = r#"{"type": "record", "name": "R", "fields": [{"name": "messageId", "type": "long"}]}"#;
    let recursive = r#"{"type": "record", "name": "a.R", "fields": [{"name": "next", "type": ["null", "R"]}]}"#;
    for (kind, text, data, why) in [
        (Type::ProtocolBuffer, PROTOBUF, "{}", "not an Avro schema"),
        (Type::Avro, clashing, r#"{"messageId": 1}"#, "messageId"),
        (Type::Avro, recursive, r#"{"next": null}"#, "contains itself"),
    ] {
        let service = with_schema(kind, text, Encoding::Json, to_avro(true, true));
        service.publish_texts([data]);
        let trouble = service.deliver().trouble.unwrap();
        assert!(trouble.contains(why), "{trouble}");
        let state = service.billing().cloud_storage_config.unwrap().state();
        assert_eq!(state, pb::cloud_storage_config::State::SchemaMismatch);
    }
}

#[test]
fn floats_that_json_cannot_spell_are_not_exported_as_null() {
    let schema = r#"{"type": "record", "name": "Reading", "fields": [{"name": "value", "type": "double"}]}"#;
    let service = with_schema(Type::Avro, schema, Encoding::Binary, to_columns());
    service.publish([f64::NEG_INFINITY, f64::NAN].map(|value| message(value.to_le_bytes()))).unwrap();
    assert_eq!(service.deliver_counts(), (2, 0));
    assert_eq!(rows(&service.database(DATASET), "SELECT CAST(value AS TEXT) FROM events"), ["'-Inf'", "'NaN'"]);
}

#[test]
fn a_schema_without_fields_is_a_mismatch() {
    let service = with_schema(Type::Avro, r#""string""#, Encoding::Json, to_columns());
    service.publish_texts([r#""text""#]);
    assert_eq!(service.deliver_counts().0, 0);
    assert_eq!(service.billing().bigquery_config.unwrap().state(), pb::big_query_config::State::SchemaMismatch);
}

#[test]
fn a_tiny_message_that_stands_for_a_huge_row_fails_alone() {
    let item = format!(
        r#"{{"type": "record", "name": "I", "fields": [{{"name": "{}", "type": "null"}}]}}"#,
        "n".repeat(100_000)
    );
    let schema = format!(
        r#"{{"type": "record", "name": "R", "fields": [{{"name": "a", "type": {{"type": "array", "items": {item}}}}}]}}"#
    );
    let service = with_schema(Type::Avro, &schema, Encoding::Binary, to_columns());
    let (forty_thousand_items, no_items) = (*b"\x80\xf1\x04\0", *b"\0");
    service.publish([message(forty_thousand_items), message(no_items)]).unwrap();
    assert_eq!(service.deliver_counts(), (1, 1));
}
