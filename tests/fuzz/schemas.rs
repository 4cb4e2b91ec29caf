//! Avro and Protocol Buffers: definitions, and messages in both encodings.

use std::sync::LazyLock;

use apache_avro::reader::datum::GenericDatumReader;

use super::definition::Definition;
use crate::fuzz::{Target, text_and_rest};
use crate::model::pb::schema::Type;
use crate::model::pb::{Encoding, Schema};

pub const TARGETS: &[Target] = &[
    Target { name: "avro_schema", check: |input| definition(Type::Avro, input), examples: &[AVRO.as_bytes(), LOGICAL] },
    Target {
        name: "avro_message",
        check: avro_message,
        examples: &[
            br#"{"all": [null, {"int": 1}, {"double": "NaN"}, {"bytes": "\u00ff"}, {"a.E": "B"}, {"map": {"k": 1.5}}]}"#,
            b"\x06\x02\x01\x0e\x02a\x16\x00\x00",
        ],
    },
    Target { name: "proto_schema", check: |input| definition(Type::ProtocolBuffer, input), examples: &[PROTO.as_bytes()] },
    Target {
        name: "proto_message",
        check: |input| message(&compile(Type::ProtocolBuffer, PROTO).unwrap(), input),
        examples: &[br#"{"id": "1", "kids": [{"id": 2, "e": "B"}], "m": {"k": 1.5}}"#, b"\x08\x01\x1b\x22\x01a\x1c"],
    },
];

const AVRO: &str = r#"{"type": "record", "name": "a.R", "fields": [{"name": "all", "type": {"type": "array", "items": [
    "null", "boolean", "int", "long", "float", "double", "bytes", "string", {"type": "fixed", "name": "F", "size": 2},
    {"type": "enum", "name": "E", "symbols": ["A", "B"], "default": "A"}, {"type": "map", "values": "float"}, "R"]}}]}"#;

const LOGICAL: &[u8] = b"{\"type\": \"record\", \"name\": \"R\", \"namespace\": \"a\", \"aliases\": [\"Q\"], \"fields\": [
    {\"name\": \"d\", \"type\": {\"type\": \"bytes\", \"logicalType\": \"decimal\", \"precision\": 4, \"scale\": 2}},
    {\"name\": \"t\", \"type\": {\"type\": \"long\", \"logicalType\": \"timestamp-millis\"}, \"default\": 1}]}\0\x02a\x7f";

const PROTO: &str = r#"syntax = "proto2"; package a; message M {
    required sint64 id = 1; repeated M kids = 2; optional group G = 3 { optional string s = 4; }
    enum E { A = 0; B = 1; } optional E e = 5 [default = B]; map<string, float> m = 6;
    repeated fixed32 f = 7 [packed = true]; repeated uint64 u = 8; oneof o { bytes b = 9; double d = 10; } }"#;

fn compile(kind: Type, text: &str) -> Option<Definition> {
    Definition::compile(&Schema { r#type: kind.into(), definition: text.to_owned(), ..Default::default() }).ok()
}

/// The input is a definition, and then perhaps a message.
fn definition(kind: Type, input: &[u8]) -> Option<()> {
    let (text, data) = text_and_rest(input)?;
    let definition = compile(kind, text)?;
    assert_eq!(definition.check_follows(&definition), Ok(()));
    let known = compile(kind, if kind == Type::Avro { AVRO } else { PROTO }).unwrap();
    _ = (definition.check_follows(&known), known.check_follows(&definition));
    message(&definition, data);
    Some(())
}

/// Reads `data` in either encoding. What passes the check must convert to a message that passes it too.
fn message(definition: &Definition, data: &[u8]) -> Option<()> {
    let binary = match definition.to_binary(data) {
        Ok(binary) => {
            definition.check(data, Encoding::Json).unwrap();
            definition.check(&binary, Encoding::Binary).unwrap();
            binary
        }
        Err(_) => definition.check(data, Encoding::Binary).ok().map(|()| data.to_vec())?,
    };
    match definition {
        Definition::Avro(types) => {
            _ = (types.field_types(), types.read(&binary, Encoding::Binary).map(|value| types.message_value(value)));
        }
        Definition::Protobuf(types) => _ = (types.field_types(), types.message_value(&binary, Encoding::Binary)),
    }
    // JSON cannot be nested as deeply as binary can.
    let is_shallow = |json: &Vec<u8>| serde_json::from_slice::<serde_json::Value>(json).is_ok();
    if let Some(json) = definition.to_json(&binary).ok().filter(is_shallow) {
        let again = definition.to_json(&definition.to_binary(&json).unwrap()).unwrap();
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&again).ok(), serde_json::from_slice(&json).ok());
    }
    Some(())
}

fn avro_message(input: &[u8]) -> Option<()> {
    static THEIRS: LazyLock<apache_avro::Schema> = LazyLock::new(|| apache_avro::Schema::parse_str(AVRO).unwrap());
    let definition = compile(Type::Avro, AVRO).unwrap();
    message(&definition, input)?;
    let binary = definition.to_binary(input).unwrap_or_else(|_| input.to_vec());
    let mut rest = binary.as_slice();
    GenericDatumReader::builder(&THEIRS).build().unwrap().read_value(&mut rest).unwrap();
    assert!(rest.is_empty());
    Some(())
}
