//! Change data capture: upserts, deletes and their sequence numbers.

use pubsub::model::pb::{Encoding, schema::Type};
use serde_json::{Value, json};

use super::bigquery::{by_table_schema, with_table};
use super::fixture::*;
use super::topic_schema::{to_columns, with_schema};

const COLUMNS: &str = "id STRING PRIMARY KEY, v INT64";

fn numbered(change: &str, id: &str, v: i32, number: &str) -> Value {
    json!({"id": id, "v": v, "_CHANGE_TYPE": change, "_CHANGE_SEQUENCE_NUMBER": number})
}

#[test]
fn an_upsert_replaces_the_whole_row_and_a_delete_needs_only_the_key() {
    let columns = "a INT64, b DATE, v INT64 NOT NULL, note TEXT, PRIMARY KEY (b, a)";
    let (service, rows) = with_table(by_table_schema(false), columns);
    service.publish_texts([
        json!({"a": 1, "b": 0, "v": 1, "note": "old"}),
        json!({"a": 1, "b": 1, "v": 2, "_CHANGE_TYPE": "UPSERT"}),
        json!({"a": 1, "b": "1970-1-1", "v": 3, "_change_type": "UPSERT"}),
        json!({"a": 2, "b": 1, "v": 4, "_CHANGE_TYPE": "UPSERT"}),
        json!({"a": 1, "b": 1, "_CHANGE_TYPE": "DELETE"}),
        json!({"a": 9, "b": 9, "_CHANGE_TYPE": "DELETE"}),
    ]);
    assert_eq!(service.deliver_counts(), (6, 0));
    assert_eq!(rows(), ["1|'1970-01-01'|3|NULL", "2|'1970-01-02'|4|NULL"]);
}

#[test]
fn a_change_below_its_keys_highest_number_does_nothing() {
    let (service, rows) = with_table(by_table_schema(false), COLUMNS);
    for (change, expected) in [
        (numbered("UPSERT", "1", 1, "10"), &["'1'|1"][..]),
        (numbered("UPSERT", "1", 2, "F/FFFFFFFFFFFFFFFF"), &["'1'|1"]),
        (numbered("UPSERT", "1", 3, "010"), &["'1'|3"]),
        (numbered("UPSERT", "1", 4, "10/B"), &["'1'|4"]),
        (numbered("DELETE", "1", 5, "10/a/1/1"), &["'1'|4"]),
        (numbered("DELETE", "1", 6, "11"), &[]),
        (numbered("UPSERT", "1", 7, "10/C"), &[]),
        (numbered("UPSERT", "01", 8, "0"), &["'01'|8"]),
    ] {
        service.publish_texts([&change]);
        assert_eq!(service.deliver_counts(), (1, 0));
        assert_eq!(rows(), expected, "{change}");
    }
}

#[test]
fn numbers_go_with_their_table_and_a_failed_change_leaves_none() {
    let (service, rows) = with_table(by_table_schema(false), COLUMNS);
    service.publish_texts([numbered("UPSERT", "a", 1, "9")]);
    service.deliver();
    let again = format!("DROP TABLE events; CREATE TABLE events ({COLUMNS} CHECK (v > 0))");
    service.database(DATASET).execute_batch(&again).unwrap();
    service.publish_texts([numbered("UPSERT", "a", -1, "5"), numbered("UPSERT", "a", 2, "1")]);
    assert_eq!(service.deliver_counts(), (1, 1));
    assert_eq!(rows(), ["'a'|2"]);
}

#[test]
fn a_malformed_change_fails_even_if_unknown_fields_are_dropped() {
    let numbers = ["1/", "G", "+1", "1/2/3/4/5", "00000000000000001"];
    let bad_numbers = numbers.map(|number| (COLUMNS, numbered("UPSERT", "a", 1, number), "hexadecimal"));
    for (columns, change, why) in bad_numbers.into_iter().chain([
        (COLUMNS, json!({"id": "a", "_CHANGE_TYPE": "INSERT"}), "UPSERT or DELETE"),
        (COLUMNS, json!({"id": "a", "_CHANGE_TYPE": "delete"}), "UPSERT or DELETE"),
        (COLUMNS, json!({"id": "a", "_CHANGE_SEQUENCE_NUMBER": "1"}), "UPSERT or DELETE"),
        (COLUMNS, json!({"id": "a", "_CHANGE_TYPE": "UPSERT", "_CHANGE_SEQUENCE_NUMBER": 10}), "must be a string"),
        ("id INTEGER PRIMARY KEY", json!({"_CHANGE_TYPE": "UPSERT"}), "the key column id"),
        ("id INTEGER", json!({"id": 1, "_CHANGE_TYPE": "DELETE"}), "primary key"),
    ]) {
        let (service, rows) = with_table(by_table_schema(true), columns);
        service.publish_texts([&change]);
        assert!(service.deliver().trouble.unwrap().contains(why), "{change}");
        assert!(rows().is_empty());
    }
}

#[test]
fn changes_may_follow_the_topics_schema_once_there_is_a_table() {
    let schema = "syntax = 'proto3';
        message M { string id = 1; int32 v = 2; string _CHANGE_TYPE = 3; string _CHANGE_SEQUENCE_NUMBER = 4; }";
    let service = with_schema(Type::ProtocolBuffer, schema, Encoding::Json, to_columns());
    let unnumbered = json!({"id": "b", "v": 3, "_CHANGE_TYPE": "UPSERT"});
    service.publish_texts([numbered("UPSERT", "a", 1, "2"), numbered("DELETE", "a", 2, "1"), unnumbered]);
    assert!(service.deliver().trouble.unwrap().contains("no table events with a primary key"));
    let database = service.database(DATASET);
    database.execute_batch(&format!("CREATE TABLE events ({COLUMNS})")).unwrap();
    assert_eq!(service.deliver_counts(), (3, 0));
    assert_eq!(rows(&database, "SELECT * FROM events"), ["'a'|1", "'b'|3"]);
}
