//! What a function sees, may return and may not do, through the two RPCs that try transforms out.

use pubsub::model::transform_service::{
    MessageTransforms, TestMessageTransformsRequest, TransformSource, ValidateMessageTransformRequest,
};
use pubsub::model::{Result, json, pb};
use serde_json::{Value, json};

use super::{function, script, triage};
use crate::broker::service::{Service, assert_fails, message};
use crate::harness::Sandbox;

fn validate(transform: pb::MessageTransform) -> Result<()> {
    let request = ValidateMessageTransformRequest { project: "projects/p".into(), message_transform: Some(transform) };
    Service::empty().call(request).map(drop)
}

fn test(message_transforms: Vec<pb::MessageTransform>, message: pb::PubsubMessage) -> Result<Value> {
    let source = Some(TransformSource::MessageTransforms(MessageTransforms { message_transforms }));
    let request = TestMessageTransformsRequest { project: "projects/p".into(), message: Some(message), source };
    Ok(json::to_value(&Service::empty().call(request)?)["transformedMessages"].take())
}

/// What the function makes of a message, or why it fails.
fn run(transform: &pb::MessageTransform, message: pb::PubsubMessage) -> Result<pb::PubsubMessage, String> {
    let mut result = test(vec![transform.clone()], message).unwrap()[0].take();
    match result.pointer("/failedMessage/error/message") {
        Some(why) => Err(why.as_str().unwrap().to_owned()),
        None => Ok(json::from_value(result["transformedMessage"].take()).unwrap()),
    }
}

fn text_of(expression: &str) -> String {
    let result = run(&function("f", &format!("return {{data: String({expression})}};")), message("x"));
    String::from_utf8(result.unwrap().data.into()).unwrap()
}

#[test]
fn code_must_run_and_define_the_function() {
    let opening =
        "FAILED_PRECONDITION: Provided message transform configuration is invalid: Failed to create JavaScript UDF";
    assert_fails(
        validate(script("f", "function g() {}")),
        &format!("{opening}: `f`. Failed to find function in provided code"),
    );
    for name in ["f", "parseInt", "function", "(() => 1)"] {
        assert_fails(validate(script(name, "var f = 1;")), "Failed to find function");
    }
    assert_fails(validate(script("f", "\nfunction f( {")), "`f`. SyntaxError: ");
    assert_fails(validate(script("f", "\nnull.x;")), "(line 2)");
    assert_fails(validate(script("f", "for (;;);")), "time limit");
    assert_fails(validate(script("f", &" ".repeat(20_481))), "Code size: 20481. Function name: f.");
    assert_fails(validate(pb::MessageTransform::default()), "must specify its kind");
    assert_eq!(validate(script("f", "\u{feff}// Note\r\nsloppy = 1;\r\nconst f = m => m;\r\n")), Ok(()));
}

#[test]
fn a_list_has_five_enabled_functions_of_distinct_names() {
    let mut six: Vec<_> = (0..6).map(|number| function(&format!("f{number}"), "return message;")).collect();
    assert_fails(test(six.clone(), message("x")), "Maximum enabled transforms: 5. Enabled transforms: 6.");
    six[0].disabled = true;
    assert_eq!(test(six, message("x")).unwrap().as_array().unwrap().len(), 5);
    assert_fails(
        test(vec![triage(), triage()], message("x")),
        "multiple JavaScript UDFs with the function name: triage.",
    );
}

#[test]
fn a_test_shows_each_step_up_to_a_drop() {
    let steps = vec![function("a", "return {data: 'drop'};"), triage(), function("c", "throw 1;")];
    let expected = json!([{"transformedMessage": {"data": "ZHJvcA=="}}, {"filteredMessage": {}}]);
    assert_eq!(test(steps, message("x")), Ok(expected));
}

#[test]
fn attributes_are_kept_replaced_or_cleared() {
    let attributes = [("__proto__".to_owned(), "é\0".to_owned())].into();
    let sent = pb::PubsubMessage { attributes, ordering_key: "k".into(), ..message("😀\0") };
    assert_eq!(run(&function("f", "return message;"), sent.clone()), Ok(sent.clone()));
    assert_eq!(run(&function("f", "return {data: message.data};"), sent.clone()), Ok(sent.clone()));
    let replaced = run(&function("f", "return {data: '', attributes: metadata};"), sent.clone()).unwrap();
    assert_eq!(replaced.attributes, [("ordering_key".to_owned(), "k".to_owned())].into());
    assert!(run(&function("f", "return {data: 'x', attributes: {}};"), sent).unwrap().attributes.is_empty());
}

#[test]
fn a_result_must_be_a_valid_message() {
    for (body, why) in [
        ("", "Failed to execute JavaScript UDF: `f`. Return value is not an object."),
        ("return {data: 1};", "`data` of the return value is not a string"),
        ("return {data: 'x', attributes: {n: 1}};", "not an object of strings"),
        ("return {data: 'x', attributes: {goog: ''}};", "attribute key that is not valid"),
        ("return {data: ''};", "is empty"),
        ("return {data: 'x'.repeat(10_000_001)};", "larger than 10 MB"),
        ("throw new TypeError('mine');", "TypeError: mine (line 1)"),
        ("throw 'mine';", "Uncaught mine"),
    ] {
        assert_fails(run(&function("f", body), message("x")), why);
    }
}

#[test]
fn data_that_is_not_utf8_is_one_character_for_each_byte() {
    let binary = || message(*b"\xff\xfe\0a");
    let codes = function("f", "return {data: String([...message.data].map(c => c.charCodeAt(0)))};");
    assert_eq!(run(&codes, binary()), Ok(message("255,254,0,97")));
    assert_eq!(run(&codes, message(*b"\xc3\xa9\xff")), Ok(message("195,169,255")));
    assert_eq!(run(&function("f", "return {data: [...message.data].join('')};"), binary()), Ok(binary()));
    assert_eq!(run(&function("f", "return {data: message.data + '!'};"), binary()), Ok(message("ÿþ\0a!")));
}

#[test]
fn unchanged_data_counts_as_its_own_size() {
    let service = Service::with(pb::Subscription {
        message_transforms: vec![function("f", "return message;")],
        ..Default::default()
    });
    let data = vec![0xff; 5_000_001];
    service.publish([message(data.clone())]).unwrap();
    assert!(service.pull("billing", 1).unwrap()[0].message.as_ref().unwrap().data == data);
}

#[test]
fn a_disabled_function_is_not_compiled_but_its_name_is_taken() {
    let disabled = |name| pb::MessageTransform { disabled: true, ..script(name, "...") };
    assert_eq!(test(vec![disabled("later"), triage()], message("x")).unwrap().as_array().unwrap().len(), 1);
    assert_fails(test(vec![disabled("triage"), triage()], message("x")), "unique function name");

    let service = Service::with(pb::Subscription { message_transforms: vec![disabled("later")], ..Default::default() });
    let enabled = pb::Subscription { message_transforms: vec![script("later", "...")], ..Default::default() };
    assert_fails(service.update_billing(&["message_transforms"], enabled), "SyntaxError");
}

/// On the binary, since a process has one time zone.
#[test]
fn dates_are_in_utc_whatever_the_zone_of_the_process() {
    let iso = "2030-05-10T22:04:05.000Z";
    let cases = [
        ("[d.getFullYear(), d.getYear(), d.getMonth(), d.getDate(), d.getDay()]", "2030,130,4,10,5"),
        ("[d.getHours(), d.getMinutes(), d.getTimezoneOffset()]", "22,4,0"),
        ("d", "Fri May 10 2030 22:04:05 GMT+0000"),
        ("d.toLocaleString()", "05/10/2030, 10:04:05 PM"),
        ("new Date(2030, 4, 10, 22, 4, 5).toISOString()", iso),
        ("new Date('2030-05-10T22:04:05').toISOString()", iso),
        ("new Date('2030-05-11T00:04:05+02:00').toISOString()", iso),
        ("new Date('May 10, 2030 10:04:05 PM').toISOString()", iso),
        ("new Date('May 10 2030 15:04:05 PDT').toISOString()", iso),
        ("new Date(['2030-05-10 22:04:05']).toISOString()", iso),
        ("new Date(String(d)).toISOString()", iso),
        ("new d.constructor(new Date(d)).toISOString()", iso),
        ("new (class extends Date { mine() { return this.toJSON(); } })(2030, 4, 10, 22, 4, 5).mine()", iso),
        ("[Date.parse('1970-01-02'), Date.parse('1/2/1970'), new Date(0).setHours(1)]", "86400000,86400000,3600000"),
        (
            "[new Date(0).setYear(71), new Date('never'), new Date(NaN).getTimezoneOffset()]",
            "31536000000,Invalid Date,NaN",
        ),
        ("[Date().endsWith('GMT+0000'), d instanceof Date, Object.keys(Date.prototype).length]", "true,true,0"),
    ];
    let expressions = cases.map(|(expression, _)| expression).join(", ");
    let body = format!("const d = new Date('{iso}'); return {{data: [{expressions}].map(String).join('|')}};");
    let sandbox = Sandbox::new();
    sandbox.write("dates.json", json!([json::to_value(&function("f", &body))]).to_string());
    sandbox.pubsub("topics create orders --message-transforms-file=dates.json").ok();
    sandbox.pubsub("subscriptions create billing --topic=orders").ok();
    for zone in ["IST-5:30", "PST8PDT,M3.2.0,M11.1.0"] {
        sandbox.bash(&format!("TZ={zone} pubsub topics publish orders --message=x")).ok();
        let data = sandbox.pubsub("subscriptions pull billing --auto-ack --format=value(message.data)").ok();
        assert_eq!(data.trim_end().split('|').collect::<Vec<_>>(), cases.map(|(_, expected)| expected), "{zone}");
    }
}

#[test]
fn a_function_has_no_way_out_and_shares_no_globals() {
    let hosts = "[typeof require, typeof std, typeof os, typeof fetch, typeof print, typeof setTimeout]";
    assert_eq!(text_of(&format!("{hosts}.every(kind => kind === 'undefined')")), "true");
    assert_eq!(text_of("Object.prototype.leak = globalThis.secret = 'set'"), "set");
    assert_eq!(text_of("[typeof secret, typeof ({}).leak]"), "undefined,undefined");
}

#[test]
fn a_function_is_compiled_once_for_all_threads() {
    let counter = script("count", "let calls = 0; function count() { return {data: String(++calls)}; }");
    std::thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| run(&counter, message("x")).unwrap());
        }
    });
    assert_eq!(run(&counter, message("x")), Ok(message("4")));
}

#[test]
fn a_runaway_function_is_stopped_and_works_again_afterwards() {
    for (runaway, why) in [
        ("for (;;) try { for (;;); } catch {}", "time limit of 500 ms"),
        ("/(a+)+$/.test('a'.repeat(100) + 'b');", "time limit of 500 ms"),
        ("throw {toString() { for (;;); }};", "time limit of 500 ms"),
        ("globalThis.kept = []; for (;;) kept.push(new ArrayBuffer(1 << 26));", "memory limit of 128 MiB"),
        ("(function deeper() { deeper(); })();", "Maximum call stack size exceeded"),
        ("JSON.parse('['.repeat(1e6));", "Maximum call stack size exceeded"),
    ] {
        let transform = function("f", &format!("if (message.data === 'run') {{ {runaway} }} return message;"));
        assert_fails(run(&transform, message("run")), why);
        assert_eq!(run(&transform, message("walk")), Ok(message("walk")));
    }
}

/// On the binary, since the call goes on until its process ends.
#[test]
fn a_built_in_call_that_cannot_be_interrupted_still_fails_the_message() {
    let sandbox = Sandbox::new();
    let stuck = function("f", "'a'.repeat(2e6).indexOf('a'.repeat(1e6) + 'b'); return message;");
    sandbox.write("stuck.json", json!([json::to_value(&stuck)]).to_string());
    sandbox.pubsub("topics create orders --message-transforms-file=stuck.json").ok();
    sandbox.pubsub("topics publish orders --message=x").fails(1, "time limit of 500 ms");
}
