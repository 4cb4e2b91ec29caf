//! Which columns each Avro and Protocol Buffer type fits, with the topic's schema, and what it is stored as.

use pubsub::model::pb::{self, Encoding, schema::Type};
use serde_json::{Value, json};

use super::bigquery_json::{FAILS, check_cells};
use super::fixture::*;
use super::topic_schema::{to_columns, with_schema};

const COLUMN_TYPES: &str =
    "BOOLEAN INTEGER FLOAT64 NUMERIC BIGNUMERIC STRING BYTES JSON DATE TIME DATETIME TIMESTAMP INTERVAL RECORD ARRAY";

fn avro(of: &Value) -> Service {
    let fields = json!([{"name": "n", "type": "int"}, {"name": "v", "type": of}]);
    let schema = json!({"type": "record", "name": "R", "fields": fields});
    with_schema(Type::Avro, &schema.to_string(), Encoding::Json, to_columns())
}

fn protobuf(field: &str) -> Service {
    let nested = "enum E { A = 0; B = 5; } message Inner { optional int32 a = 1; bytes b = 2; }";
    let schema = format!("syntax = 'proto3'; message M {{ int32 n = 1; {nested} {field} }}");
    with_schema(Type::ProtocolBuffer, &schema, Encoding::Json, to_columns())
}

fn logical(of: &str, name: &str) -> Value {
    json!({"type": of, "logicalType": name})
}

fn decimal(scale: u32) -> Value {
    json!({"type": "bytes", "logicalType": "decimal", "precision": 40, "scale": scale})
}

fn duration() -> Value {
    json!({"type": "fixed", "name": "D", "size": 12, "logicalType": "duration"})
}

fn suit() -> Value {
    json!({"type": "enum", "name": "E", "symbols": ["A", "B"]})
}

/// Bytes in Avro's JSON encoding.
fn bytes(bytes: &[u8]) -> String {
    json!(bytes.iter().copied().map(char::from).collect::<String>()).to_string()
}

/// The column types that take a message with this value.
fn fitting(service: &Service, value: &str) -> String {
    let database = service.database(DATASET);
    let fits = |declared: &&str| {
        let table = format!("DROP TABLE IF EXISTS events; CREATE TABLE events (n INTEGER, v {declared})");
        database.execute_batch(&table).unwrap();
        service.publish_texts([format!(r#"{{"n": 0, "v": {value}}}"#)]);
        service.deliver().delivered > 0
    };
    COLUMN_TYPES.split(' ').filter(fits).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_avro_type_fits_its_documented_columns() {
    for (of, value, expected) in [
        (json!("boolean"), "true", "BOOLEAN"),
        (json!("long"), "1", "INTEGER NUMERIC BIGNUMERIC"),
        (json!("double"), "1", "FLOAT64 NUMERIC BIGNUMERIC"),
        (json!("bytes"), r#""1""#, "NUMERIC BIGNUMERIC BYTES"),
        (json!("string"), r#""1""#, "NUMERIC BIGNUMERIC STRING JSON"),
        (suit(), r#""B""#, "INTEGER STRING"),
        (logical("int", "date"), "1", "DATE"),
        (logical("long", "time-micros"), "1", "TIME"),
        (logical("long", "timestamp-millis"), "1", "TIMESTAMP"),
        (logical("long", "local-timestamp-micros"), "1", "INTEGER NUMERIC BIGNUMERIC"),
        (decimal(2), r#""1""#, "NUMERIC BIGNUMERIC"),
        (duration(), &bytes(&[0; 12]), "INTERVAL"),
        (json!({"type": "record", "name": "I", "fields": []}), "{}", "RECORD"),
        (json!({"type": "map", "values": "int"}), "{}", "ARRAY"),
        (json!(["boolean", "null"]), r#"{"boolean": true}"#, "BOOLEAN"),
        (json!(["null", "int", "string"]), r#"{"int": 1}"#, ""),
    ] {
        assert_eq!(fitting(&avro(&of), value), expected, "{of}");
    }
}

#[test]
fn each_protobuf_type_fits_its_documented_columns() {
    for (types, value, expected) in [
        ("int32 uint32 fixed32 sfixed32", "1", "INTEGER NUMERIC BIGNUMERIC DATE"),
        ("sint32", "1", "INTEGER NUMERIC BIGNUMERIC"),
        ("int64 sint64 sfixed64", "1", "INTEGER NUMERIC BIGNUMERIC DATE TIMESTAMP"),
        ("uint64 fixed64", "1", "NUMERIC BIGNUMERIC"),
        ("float", "1", "FLOAT64 NUMERIC BIGNUMERIC"),
        ("Inner", "{}", "RECORD"),
    ] {
        for of in types.split(' ') {
            assert_eq!(fitting(&protobuf(&format!("{of} v = 2;")), value), expected, "{of}");
        }
    }
    assert_eq!(fitting(&protobuf("oneof pick { int32 v = 2; }"), "1"), "");
}

#[test]
fn avro_values_arrive_exactly() {
    let check = |of: Value, declared, cases: &[_]| check_cells(&avro(&of), declared, cases);
    let span = bytes(&[14_u32, 3, 90_061_500].map(u32::to_le_bytes).concat());
    let wide = bytes(&(-123_456_789_012_345_678_901_i128).to_be_bytes());
    let (encoded, endless) = (bytes(&(-1_500_000_000_i64).to_le_bytes()), bytes(&[255; 12]));
    check(suit(), "INTEGER", &[(r#""B""#, "1")]);
    check(suit(), "STRING", &[(r#""B""#, "'B'")]);
    check(json!("float"), "FLOAT64", &[("0.1", "0.1"), ("1e300", FAILS), ("1e-300", FAILS)]);
    check(json!("double"), "NUMERIC", &[("0.25", "0.25"), ("1e-10", FAILS), (r#""NaN""#, FAILS)]);
    check(json!("bytes"), "NUMERIC", &[(&encoded, "-1.5")]);
    check(json!("string"), "DATETIME", &[(r#""2030-1-2 3:4:5""#, "'2030-01-02T03:04:05'"), (r#""1""#, FAILS)]);
    check(decimal(2), "NUMERIC", &[(&wide, r#"b"-1234567890123456789.01""#), (r#""""#, FAILS)]);
    check(decimal(10), "NUMERIC", &[(r#""d""#, r#"b"0.00000001""#), (r#""e""#, FAILS)]);
    check(duration(), "INTERVAL", &[(&span, "'1-2 3 25:1:1.5'"), (&endless, FAILS)]);
    check(logical("int", "time-millis"), "TIME", &[("45296500", "'12:34:56.500'"), ("86400000", FAILS), ("-1", FAILS)]);
    check(logical("long", "timestamp-millis"), "TIMESTAMP", &[("9223372036854775807", FAILS)]);
    let days = json!({"type": "map", "values": ["null", logical("int", "date")]});
    let entries = r#"'[{"key":"b","value":"1970-01-02"},{"key":"a","value":null}]'"#;
    check(days, "'ARRAY<STRUCT<key STRING, value DATE>>'", &[(r#"{"b": {"int": 1}, "a": null}"#, entries)]);
    check(json!({"type": "array", "items": "long"}), "REPEATED DATE", &[("[1]", FAILS)]);
}

#[test]
fn protobuf_values_arrive_exactly() {
    let check = |of: &str, declared, cases: &[_]| check_cells(&protobuf(&format!("{of} v = 2;")), declared, cases);
    check("E", "INTEGER", &[(r#""B""#, "5"), ("7", "7")]);
    check("uint64", "NUMERIC", &[(r#""18446744073709551615""#, r#"b"18446744073709551615""#)]);
    check("int64", "DATETIME", &[(r#""142853236763656192""#, "'2030-01-02T03:04:05'")]);
    check("int32", "INTEGER", &[("null", "0")]);
    check("optional int32", "INTEGER", &[("null", "NULL"), ("0", "0")]);
    check("repeated double", "ARRAY", &[(r#"["NaN", "-Infinity", 1]"#, r#"'["NaN","-Infinity",1.0]'"#)]);
    let entries = r#"'[{"key":2,"value":{"a":1,"b":""}},{"key":10,"value":{"b":"AP8="}}]'"#;
    check("map<int32, Inner>", "ARRAY", &[(r#"{"10": {"b": "AP8="}, "2": {"a": 1}}"#, entries)]);
}

#[test]
fn a_new_table_gets_the_column_types_that_fit() {
    for (service, expected) in [
        (avro(&json!(["null", decimal(2)])), "'BIGNUMERIC'"),
        (avro(&duration()), "'INTERVAL'"),
        (avro(&suit()), "'INTEGER'"),
        (protobuf("fixed64 v = 2;"), "'NUMERIC'"),
        (protobuf("map<string, E> v = 2;"), "'ARRAY'"),
    ] {
        let values = ["null", r#""A""#, &bytes(&[0; 12])].map(|value| format!(r#"{{"n": 0, "v": {value}}}"#));
        assert!(values.iter().any(|data| service.publish([message(data.as_str())]).is_ok()));
        assert_eq!(service.deliver_counts(), (1, 0));
        let query = "SELECT type FROM pragma_table_info('events') WHERE name = 'v'";
        assert_eq!(rows(&service.database(DATASET), query), [expected]);
    }
}

#[test]
fn a_oneof_fails_its_message_unless_it_is_dropped() {
    let service = protobuf("oneof pick { int32 v = 2; }");
    service.publish_texts([r#"{"n": 1, "v": 2}"#]);
    assert!(service.deliver().trouble.unwrap().contains("no type for a oneof"));
    let dropping = to_bigquery(pb::BigQueryConfig { drop_unknown_fields: true, ..Default::default() });
    service.update_billing(&["bigquery_config.drop_unknown_fields"], dropping).unwrap();
    assert_eq!(service.deliver_counts(), (1, 0));
    assert_eq!(rows(&service.database(DATASET), "SELECT * FROM events"), ["1"]);
}

#[test]
fn empty_protobuf_messages_that_stand_for_a_huge_row_fail_alone() {
    let fields: String = (1..=100).map(|number| format!("bool {}{number} = {number};", "w".repeat(1000))).collect();
    let service = protobuf(&format!("message Wide {{ {fields} }} repeated Wide v = 2;"));
    service.publish_texts([json!({"v": vec![json!({}); 4000]}), json!({})]);
    assert_eq!(service.deliver_counts(), (1, 1));
}
