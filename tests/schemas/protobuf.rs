//! Protocol Buffer definitions, messages and compatibility.

use pubsub::model::pb::Encoding::{Binary, Json};
use pubsub::model::pb::{self, schema::Type};

use super::definition;
use crate::broker::service::{Service, assert_fails};

fn proto(syntax: u8, text: &str) -> pb::Schema {
    definition(Type::ProtocolBuffer, format!("syntax = \"proto{syntax}\";\n{text}"))
}

fn tree() -> pb::Schema {
    proto(3, "package a.b; message Tree { string label = 1; repeated Tree kids = 2; repeated fixed32 marks = 3; }")
}

#[test]
fn a_bad_definition_is_refused_with_its_cause() {
    let service = Service::empty();
    let nested_option = format!("option (o) = {}{};", "{a:".repeat(50_000), "}".repeat(50_000));
    for (text, why) in [
        ("message M { int32 a = 1 }", "Invalid Protocol Buffer schema. 2:25: expected"),
        ("message M { Other a = 1; }", "name 'Other' is not defined"),
        ("", "No message type is specified"),
        ("message A {} message B {}", "Too many message types"),
        ("import \"Cargo.toml\"; message M {}", "a schema cannot import other files"),
        (&"message M {".repeat(20_000), "recursion limit"),
        (&format!("package a{}; message M {{}}", ".a".repeat(100_000)), "up to 1024 bytes"),
        (&format!("message M {{ {} }}", "bool a=1;".repeat(30_000)), "Invalid Protocol Buffer schema."),
        (&nested_option, "Invalid Protocol Buffer schema."),
    ] {
        assert_fails(service.validate_schema(proto(3, text)), why);
    }
}

#[test]
fn binary_is_checked_as_googles_parsers_check_it() {
    let service = Service::empty();
    let check = |data: &[u8]| service.validate(&tree(), Binary, data);
    assert_eq!(check(b"\x0a\x01a\x12\x02\x0a\x00\x1a\x041234\x1d1234"), Ok(()));
    assert_eq!(check(b"\x08\x01\x78\x01\x7b\x08\x01\x7c"), Ok(()), "unknown fields and groups pass");
    assert_eq!(check(b"\x12\x03\x0a\x01\xff"), Err("A string is not UTF-8 (field kids.label)".into()));
    assert_fails(check(b"\x1a\x03123"), "cut short or too long (field marks)");
    assert_fails(check(b"\x0a\xff\xff\xff\xff\xff\xff\xff\x7f"), "runs past the end of its message (field label)");
    assert_fails(check(b"\x7c"), "ends without having started");
    assert_fails(check(&[0x7b; 100_000]), "nested more than 100 deep");
}

#[test]
fn json_follows_the_standard_mapping() {
    let service = Service::empty();
    let check = |text: &str| service.validate(&tree(), Json, text);
    assert_eq!(check(r#"{"label": null, "kids": [{"marks": [1, "2"]}]}"#), Ok(()));
    assert_fails(check(r#"{"kids": [{}, {"marks": [-1]}]}"#), "(field kids[1].marks[0])");
    assert_fails(check(r#"{"other": 1}"#), "unrecognized field name 'other'");
    assert_fails(check(&r#"{"kids":["#.repeat(100_000)), "recursion limit");
}

#[test]
fn required_fields_are_required_in_both_encodings() {
    let service = Service::empty();
    let schema = proto(2, "message M { optional group G = 1 { required int32 id = 2; } }");
    assert_eq!(service.validate(&schema, Binary, b"\x0b\x10\x00\x0c"), Ok(()));
    assert_eq!(service.validate(&schema, Json, r#"{"g": {"id": 0}}"#), Ok(()));
    let missing = Err("A required field is missing (field g.id)".into());
    assert_eq!(service.validate(&schema, Binary, b"\x0b\x0c"), missing);
    assert_eq!(service.validate(&schema, Json, r#"{"g": {}}"#), missing);
}

#[test]
fn a_revision_may_only_add_or_remove_optional_fields() {
    let service = Service::empty();
    let with = |fields: &str| proto(2, &format!("message M {{ {fields} }}"));
    let base = "optional int32 a = 1; optional E e = 2; enum E { X = 0; }";
    let more = format!("{base} optional M next = 3; map<string, int32> counts = 4;");
    assert_eq!(service.compatibility(&with(base), &with(&more)), Ok(()));
    assert_eq!(service.compatibility(&with(&more), &proto(2, &format!("package p; message N {{ {base} }}"))), Ok(()));
    for (old, new, why) in [
        ("int32 a", "int64 a", "The type of field M.a cannot change"),
        ("int32 a", "int32 b", "The name of field M.a cannot change"),
        ("a = 1", "a = 9", "The number of field M.a cannot change"),
        ("optional int32", "repeated int32", "The label of field M.a cannot change"),
        ("X = 0;", "X = 0; Y = 1;", "Value Y of enum M.E differs"),
        ("enum", "required bool r = 5; enum", "Required field M.r is in only one revision"),
    ] {
        assert_fails(service.compatibility(&with(base), &with(&base.replace(old, new))), why);
    }
}
