//! `publish --encode`, and `--decode` on the commands that show messages.

use apache_avro::types::Value;
use serde_json::json;

use crate::harness::Sandbox;

const PROTO: &str = r#"syntax = "proto3"; message Order { int32 id = 1; string note = 2; }"#;

fn with_schema(kind: &str, definition: &str, encoding: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("schema", definition);
    sandbox.pubsub(&format!("schemas create order --type={kind} --definition-file=schema")).ok();
    let schema = format!("--schema=order --message-encoding={encoding}");
    sandbox.pubsub(&format!("topics create orders {schema} --message-retention-duration=1h")).ok();
    sandbox.pubsub("subscriptions create billing --topic=orders").ok();
    sandbox
}

fn stored(sandbox: &Sandbox) -> Vec<u8> {
    let peek = ["subscriptions", "peek", "billing", "--format=value[terminator=''](message.data)"];
    sandbox.command("pubsub").args(peek).output().unwrap().stdout
}

#[test]
fn every_avro_type_is_written_as_the_reference_library_reads_it_and_comes_back() {
    let fields = [
        ("null", json!("null"), json!(null)),
        ("flag", json!("boolean"), json!(true)),
        ("int", json!("int"), json!(-65)),
        ("long", json!("long"), json!(i64::MIN)),
        ("float", json!("float"), json!(0.1)),
        ("double", json!("double"), json!("-Infinity")),
        ("bytes", json!("bytes"), json!("\u{0}\u{ff}")),
        ("fixed", json!({ "type": "fixed", "name": "Two", "size": 2 }), json!("ab")),
        ("enum", json!({ "type": "enum", "name": "Size", "symbols": ["S", "L"] }), json!("L")),
        (
            "list",
            json!({ "type": "array", "items": ["null", "string", "Size"] }),
            json!([null, { "string": "é" }, { "Size": "S" }]),
        ),
        ("map", json!({ "type": "map", "values": { "type": "array", "items": "int" } }), json!({ "k": [] })),
    ];
    let declared = Vec::from_iter(fields.iter().map(|(name, kind, _)| json!({ "name": name, "type": kind })));
    let definition = json!({ "type": "record", "name": "Order", "fields": declared }).to_string();
    let message = serde_json::Value::from_iter(fields.map(|(name, _, value)| (name, value)));
    let sandbox = with_schema("avro", &definition, "binary");
    sandbox.write("message", format!("\u{feff}{message:#}\r\n"));
    sandbox.pubsub("topics publish orders --encode --message-file=message").ok();

    let schema = apache_avro::Schema::parse_str(&definition).unwrap();
    let reader = apache_avro::reader::datum::GenericDatumReader::builder(&schema).build().unwrap();
    let Value::Record(read) = reader.read_value(&mut &stored(&sandbox)[..]).unwrap() else { panic!("no record") };
    let expected = [Value::Int(-65), Value::Long(i64::MIN), Value::Float(0.1), Value::Double(f64::NEG_INFINITY)];
    assert_eq!(Vec::from_iter(read[2..6].iter().map(|(_, value)| value.clone())), expected);
    assert_eq!(read[6].1, Value::Bytes(vec![0, 255]));

    let decoded = sandbox.pubsub("subscriptions consume billing --decode --until-empty").ok();
    assert_eq!(serde_json::from_str::<serde_json::Value>(&decoded).unwrap(), message);
}

#[test]
fn each_message_is_decoded_by_the_revision_that_it_was_published_under() {
    let sandbox = with_schema("protocol-buffer", PROTO, "binary");
    sandbox.pubsub(r#"topics publish orders --encode --message='{"id": 150, "note": "a"}'"#).ok();
    assert_eq!(stored(&sandbox), b"\x08\x96\x01\x12\x01a");
    sandbox.write("schema", PROTO.replace("string note = 2;", "bool paid = 3;"));
    sandbox.pubsub("schemas commit order --type=protocol-buffer --definition-file=schema").ok();
    sandbox.write("lines", "{\"paid\": true}\n");
    sandbox.pubsub("topics publish orders --encode --lines=lines").ok();

    for command in [
        "subscriptions peek billing --limit=2 --format=value(message.data)",
        "topics tail orders --since=1h --until-empty",
        "subscriptions consume billing --until-empty",
    ] {
        assert_eq!(
            sandbox.pubsub(&format!("{command} --decode")).ok(),
            "{\"id\":150,\"note\":\"a\"}\n{\"paid\":true}\n"
        );
    }
}

#[test]
fn a_letter_on_a_topic_with_no_schema_is_decoded_by_its_own_and_other_data_stays() {
    let sandbox = with_schema("protocol-buffer", PROTO, "binary");
    let script = r#"set -e
        pubsub topics create dead && pubsub subscriptions create morgue --topic=dead
        pubsub topics publish orders --encode --message='{"id": 1}'
        pubsub subscriptions redrive billing --to-topic=dead
        pubsub topics publish dead --message=plain"#;
    sandbox.bash(script).ok();
    let run = sandbox.pubsub("subscriptions peek morgue --decode --limit=2 --format=value(message.data)");
    assert!(run.stderr.contains("Could not decode 1 message. The topic has no schema"), "{run:?}");
    assert_eq!(run.ok(), "{\"id\":1}\nplain\n");
    sandbox.pubsub("topics publish dead --encode --message={}").fails(1, "has no schema");
}

#[test]
fn json_that_does_not_fit_is_refused_by_its_line_and_lets_nothing_in() {
    let sandbox = with_schema("protocol-buffer", PROTO, "binary");
    sandbox.write("lines", "{\"id\": 1}\n{\"id\": \"x\"}\n");
    sandbox.pubsub("topics publish orders --encode --lines=lines").fails(1, "line 2: Invalid data in message");
    assert_eq!(stored(&sandbox), b"");
}

#[test]
fn data_that_is_json_already_is_put_on_one_line() {
    let sandbox = with_schema("protocol-buffer", PROTO, "json");
    sandbox.pubsub("topics publish orders --encode --message='{\n\"id\": 1}'").ok();
    assert_eq!(sandbox.pubsub("subscriptions consume billing --decode --until-empty").ok(), "{\"id\": 1}\n");
}
