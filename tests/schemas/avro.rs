//! Avro definitions, messages and compatibility.

use pubsub::model::pb::Encoding::{Binary, Json};
use pubsub::model::pb::{self, schema::Type};
use serde_json::{Value, json};

use super::{definition, order, record};
use crate::broker::service::{Service, assert_fails};

fn one_field(of: Value) -> pb::Schema {
    record(json!([{"name": "f", "type": of}]))
}

fn suit(symbols: &[&str]) -> Value {
    json!({"type": "enum", "name": "Suit", "symbols": symbols})
}

fn pair() -> Value {
    json!({"type": "fixed", "name": "Pair", "size": 2})
}

/// Records `R0` to `R<levels>`, each with `width` fields of the one before. They take no bytes at all.
fn tower(levels: usize, width: usize) -> Vec<Value> {
    let level = |level: usize| {
        let field = |index| json!({"name": format!("f{index}"), "type": format!("R{}", level - 1), "default": {}});
        let fields: Vec<_> = (0..width).filter(|_| level > 0).map(field).collect();
        json!({"type": "record", "name": format!("R{level}"), "fields": fields})
    };
    (0..=levels).map(level).collect()
}

#[test]
fn a_bad_definition_is_refused_with_its_cause() {
    let service = Service::empty();
    for (schema, why) in [
        (definition(Type::Avro, "{"), "AVRO schema definition is not valid: Tried to parse invalid JSON."),
        (definition(Type::Avro, "[".repeat(100_000)), "Tried to parse invalid JSON."),
        (one_field(json!("bool")), "Undefined type: bool"),
        (one_field(json!(["int", ["long"]])), "may not directly contain another union"),
        (one_field(json!(["int", {"type": "int", "logicalType": "date"}])), "Duplicate type in a union: int"),
        (one_field(json!([pair(), pair()])), "Type defined twice: shop.Pair"),
        (one_field(suit(&["A", "A"])), "Duplicate symbol: A"),
        (one_field(suit(&["1st"])), "Invalid name: \"1st\""),
        (one_field(json!({"type": "array"})), "Missing \"items\""),
        (one_field(json!({"type": "fixed", "name": "F", "size": -1})), "must be a whole number"),
        (one_field(json!({"type": "fixed", "name": "F".repeat(2000), "size": 1})), "up to 1024 bytes"),
        (one_field(json!({"type": "enum", "name": "E", "symbols": ["A"], "default": "B"})), "not one of its symbols"),
    ] {
        assert_fails(service.validate_schema(schema), why);
    }
}

#[test]
fn a_fields_default_is_not_checked_and_counts_for_compatibility() {
    for (of, default) in [
        (json!("double"), json!("0.0")),
        (json!(["string", "null"]), json!(null)),
        (json!(["null", "int"]), json!(1)),
        (suit(&["A"]), json!("B")),
        (pair(), json!({})),
    ] {
        let service = Service::empty();
        service.create_schema(record(json!([]))).unwrap();
        assert_fails(service.commit(record(json!([{"name": "f", "type": of}]))), "has no default");
        service.commit(record(json!([{"name": "f", "type": of, "default": default}]))).unwrap();
    }
}

#[test]
fn json_follows_the_specification() {
    let service = Service::empty();
    let optional = json!(["null", "string", pair()]);
    for (of, good, bad) in [
        (json!("int"), json!([-2_147_483_648_i64]), json!([2_147_483_648_i64, 1.5, "1", null])),
        (json!("long"), json!([i64::MIN]), json!([u64::MAX, true])),
        (json!("double"), json!([1, 1.5, "NaN", "-Infinity"]), json!(["1.5", "inf"])),
        (json!("bytes"), json!(["", "\u{0}\u{ff}"]), json!(["\u{100}", [1]])),
        (pair(), json!(["aÿ"]), json!(["a", "abc"])),
        (suit(&["A", "B"]), json!(["B"]), json!(["C", 1])),
        (json!({"type": "long", "logicalType": "timestamp-micros"}), json!([1]), json!(["2030-01-01T00:00:00Z"])),
        (json!({"type": "map", "values": "int"}), json!([{}, {"a": 1}]), json!([{"a": "1"}, []])),
        (
            optional,
            json!([null, {"string": "a"}, {"shop.Pair": "ab"}]),
            json!(["a", {}, {"int": 1}, {"Pair": "ab"}, {"string": "a", "null": null}]),
        ),
        (json!(["null", "Order"]), json!([{"shop.Order": {"f": null}}]), json!([{"shop.Order": {}}])),
    ] {
        let schema = one_field(of);
        for (values, expected) in [(good, true), (bad, false)] {
            for value in values.as_array().unwrap() {
                let answer = service.validate(&schema, Json, json!({"f": value}).to_string());
                assert_eq!(answer.is_ok(), expected, "{value} as {}: {answer:?}", schema.definition);
            }
        }
    }
}

#[test]
fn json_needs_every_field_and_ignores_other_keys() {
    let service = Service::empty();
    let check = |text: &str| service.validate(&order(true), Json, text);
    assert_eq!(check(r#"{"note": "", "other": [{}], "id": 1}"#), Ok(()));
    assert_eq!(check(r#"{"id": 1}"#), Err("Field was not found in JSON object: note".into()));
    assert_fails(check(r#"{"id": 1, "note": ""} x"#), "Tried to parse invalid JSON");
}

#[test]
fn a_mismatch_names_its_field_in_both_encodings() {
    let service = Service::empty();
    let line = json!({"type": "record", "name": "Line", "fields": [{"name": "count", "type": "int"}]});
    let schema = one_field(json!({"type": "array", "items": line}));
    assert_eq!(
        service.validate(&schema, Json, r#"{"f": [{"count": 1}, {"count": "2"}]}"#).unwrap_err(),
        "JSON object with type string does not match schema which expected number_integer (field f[1].count)"
    );
    assert_fails(service.validate(&schema, Binary, b"\x04\x02\x80\x80\x80\x80\x10\x00"), "(field f[1].count)");
}

#[test]
fn binary_follows_the_specification() {
    let service = Service::empty();
    let ints = json!({"type": "array", "items": "int"});
    let cases: [(Value, &[u8], &[u8]); 9] = [
        (json!("long"), b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01", b"\xff\xff\xff\xff\xff\xff\xff\xff\xff\x02"),
        (json!("boolean"), b"\x01", b"\x02"),
        (json!("int"), b"\xff\xff\xff\xff\x0f", b"\x02\x00"),
        (json!("float"), b"1234", b"123"),
        (json!("string"), b"\x04\xc3\xa9", b"\x02\xc3"),
        (json!("bytes"), b"\x02\xc3", b"\x01"),
        (suit(&["A", "B"]), b"\x02", b"\x04"),
        (json!(["null", pair()]), b"\x02ab", b"\x01"),
        (ints, b"\x03\x04\x02\x04\x02\x06\x00", b"\x02\x02"),
    ];
    for (of, good, bad) in cases {
        let schema = one_field(of);
        assert_eq!(service.validate(&schema, Binary, good), Ok(()), "{}", schema.definition);
        assert!(service.validate(&schema, Binary, bad).is_err(), "{}", schema.definition);
    }
}

#[test]
fn a_message_cannot_claim_more_than_it_has() {
    let service = Service::empty();
    let huge = b"\xfe\xff\xff\xff\xff\xff\xff\xff\x7f";
    assert_fails(service.validate(&one_field(json!("bytes")), Binary, huge), "but the message has 0 left");
    assert_fails(
        service.validate(&one_field(json!({"type": "array", "items": "null"})), Binary, huge),
        "too many values",
    );

    let list = one_field(json!(["null", "Order"]));
    assert_fails(service.validate(&list, Binary, vec![2; 100_000]), "nested more than");
    assert_fails(service.validate(&list, Json, r#"{"f":{"shop.Order":"#.repeat(100_000)), "recursion limit");
    assert_fails(service.validate(&one_field(json!("Order")), Binary, b""), "nested more than");
}

#[test]
fn a_definition_that_expands_hugely_costs_no_more_than_its_size() {
    let service = Service::empty();
    let wide = definition(Type::Avro, Value::from(tower(60, 2)));
    assert_fails(service.validate(&wide, Binary, [120]), "too many values");
    let tall = definition(Type::Avro, Value::from(tower(3000, 1)));
    assert_eq!(service.compatibility(&tall, &tall), Ok(()));
    assert_eq!(service.compatibility(&wide, &wide), Ok(()));
}

#[test]
fn revisions_must_be_able_to_read_each_other() {
    let service = Service::empty();
    let lenient = |symbols| json!({"type": "enum", "name": "Suit", "symbols": symbols, "default": "A"});
    let renamed = |name: &str, alias: &str| record(json!([{"name": name, "type": "int", "aliases": [alias]}]));
    let twice = |first, second| record(json!([{"name": first, "type": pair()}, {"name": second, "type": "Pair"}]));
    for (one, other) in [
        (order(false), order(true)),
        (one_field(json!(["null", "Order"])), one_field(json!(["Order", "null"]))),
        (one_field(lenient(json!(["A"]))), one_field(lenient(json!(["A", "B"])))),
        (renamed("a", "b"), renamed("b", "a")),
        (twice("a", "b"), twice("b", "a")),
    ] {
        assert_eq!(service.compatibility(&one, &other), Ok(()), "{}", other.definition);
    }
    for (one, other, why) in [
        (json!("int"), json!("long"), "Type int cannot be read as long (field f)"),
        (json!("int"), json!(["null", "int"]), "Type null cannot be read as int"),
        (json!(["null"]), json!(["null", "int"]), "Type int is in only one revision of a union"),
        (suit(&["A"]), suit(&["A", "B"]), "Symbol B is in only one revision"),
        (pair(), json!({"type": "fixed", "name": "Pair", "size": 3}), "size of a fixed type"),
    ] {
        assert_fails(service.compatibility(&one_field(one), &one_field(other)), why);
    }
    assert_fails(service.compatibility(&order(false), &record(json!([]))), "Field id is in only one revision");
}
