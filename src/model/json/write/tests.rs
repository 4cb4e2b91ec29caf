//! The field types that Google's API does not use. `tests/proto_json.rs` covers those that it does.

use prost_reflect::DynamicMessage;
use serde_json::json;

use super::*;
use crate::model::json::layout::Definitions;

/// The JSON that we write for a message with these `fields`, after prost-reflect has read `given` and encoded it.
fn rewritten(fields: &str, given: &Value) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let source = format!(
        r#"syntax = "proto3"; package test;
           import "google/protobuf/struct.proto"; import "google/protobuf/wrappers.proto";
           enum Colour {{ NONE = 0; RED = 1; }}
           message LogEntry {{ uint64 count = 1; }}
           message Sample {{ {fields} }}"#
    );
    std::fs::write(folder.path().join("test.proto"), source).unwrap();
    let mut compiler = protox::Compiler::new([folder.path()]).unwrap();
    compiler.include_imports(true).open_file("test.proto").unwrap();

    let descriptor = compiler.descriptor_pool().get_message_by_name("test.Sample").unwrap();
    let encoded = DynamicMessage::deserialize(descriptor, given).unwrap().encode_to_vec();
    let sets = vec![&*compiler.encode_file_descriptor_set().leak()].leak();
    let definitions = Box::leak(Box::new(Definitions::new(sets)));
    let kind = Kind::Message(definitions.named("test.Sample"));
    let text = serde_json::to_string(&Item { kind, raw: Raw::Bytes(&encoded), style: Style::CANONICAL }).unwrap();
    serde_json::from_str(&text).unwrap()
}

#[test]
fn every_type_is_written_alone_in_a_list_and_in_a_map() {
    let special_floats = json!([0, 0.1, -3, "NaN", "Infinity", "-Infinity"]);
    for (types, values) in [
        ("int32 sint32 sfixed32 google.protobuf.Int32Value", json!([0, -1, i32::MIN, i32::MAX])),
        ("uint32 fixed32 google.protobuf.UInt32Value", json!([0, u32::MAX])),
        ("int64 sint64 sfixed64 google.protobuf.Int64Value", json!(["0", "-1", i64::MIN.to_string()])),
        ("uint64 fixed64 google.protobuf.UInt64Value", json!(["0", u64::MAX.to_string()])),
        ("float double google.protobuf.FloatValue google.protobuf.DoubleValue", special_floats),
        ("double", json!([1e300, 5e-324])),
        ("bool google.protobuf.BoolValue", json!([false, true])),
        ("string google.protobuf.StringValue", json!(["", "é"])),
        ("bytes google.protobuf.BytesValue", json!(["", "+/8="])),
        ("Colour", json!(["NONE", "RED", -7])),
        ("LogEntry", json!([{}, {"count": "1"}])),
        ("google.protobuf.Value", json!([null, 0, "", false, [], {}, {"a": [0.5, null]}])),
        ("google.protobuf.ListValue", json!([[], [1, "a"]])),
        ("google.protobuf.Struct", json!([{}, {"": {}}])),
    ] {
        for name in types.split(' ') {
            let fields = format!(
                "optional {name} one = 1; repeated {name} packed = 2; repeated {name} apart = 3 [packed = false];
                 map<string, {name}> by_name = 4;"
            );
            for value in values.as_array().unwrap() {
                let given = json!({"one": value, "packed": values, "apart": values, "byName": {"": value}});
                assert_eq!(rewritten(&fields, &given), given, "{name}");
            }
        }
    }
}

#[test]
fn a_map_key_of_any_type_is_a_string() {
    let fields = "map<sint32, bool> small = 1; map<fixed64, bool> large = 2; map<bool, bool> flags = 3;";
    let given = json!({
        "small": {"0": true, "-5": false},
        "large": {"18446744073709551615": true},
        "flags": {"false": true, "true": false},
    });
    assert_eq!(rewritten(fields, &given), given);
}
