use pubsub::engine::Engine;

use crate::harness::{Run, Sandbox};

pub const EVERYTHING: &str = include_str!("everything.yaml");

pub fn apply(sandbox: &Sandbox, text: &str, flags: &str) -> Run {
    sandbox.write("setup.yaml", text);
    sandbox.pubsub(&format!("apply setup.yaml {flags}"))
}

fn show(sandbox: &Sandbox, resource: &str, fields: &str) -> String {
    sandbox.pubsub(&format!("{resource} --format='value({fields})'")).ok().trim_end().to_owned()
}

fn version(sandbox: &Sandbox) -> u64 {
    Engine::open(sandbox.store()).version().unwrap()
}

#[test]
fn values_mean_what_a_person_meant() {
    let sandbox = Sandbox::new();
    apply(&sandbox, EVERYTHING, "").ok();
    let billing = |fields| show(&sandbox, "subscriptions describe billing", fields);
    assert_eq!(billing("labels"), "empty=;live=no;version=010;équipe=東京");
    assert_eq!(billing("ackDeadlineSeconds,messageRetentionDuration,expirationPolicy.ttl"), "60\t129600s");
    assert_eq!(billing("deadLetterPolicy.deadLetterTopic"), "projects/demo/topics/dead");
    assert_eq!(show(&sandbox, "subscriptions describe gone", "detached"), "True");

    let revisions = show(&sandbox, "schemas list-revisions order", "revisionId");
    let [_, two, one] = revisions.lines().collect::<Vec<_>>()[..] else { panic!("{revisions}") };
    let pins = show(&sandbox, "topics describe orders", "schemaSettings.firstRevisionId,schemaSettings.lastRevisionId");
    assert_eq!(pins, format!("{one}\t{two}"));
}

#[test]
fn applying_twice_changes_nothing_however_the_file_was_saved() {
    let sandbox = Sandbox::new();
    apply(&sandbox, EVERYTHING, "").ok();
    let before = version(&sandbox);
    for text in [EVERYTHING, &format!("\u{feff}\r\n{}", EVERYTHING.replace('\n', "\r\n"))] {
        assert_eq!(apply(&sandbox, text, "").stderr, "Nothing to change: checked 15 resources in [setup.yaml].\n");
    }
    assert_eq!(version(&sandbox), before);
}

#[test]
fn an_update_names_its_fields_resets_those_left_out_and_deletes_nothing() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics create unlisted").ok();
    sandbox.pubsub("subscriptions update billing --ack-deadline=99").ok();
    sandbox
        .pubsub("subscriptions add-iam-policy-binding billing --role=roles/viewer --member=user:old@example.com")
        .ok();
    sandbox.pubsub("topics publish orders --message=kept").ok();
    let text = "subscriptions:
      - {name: billing, topic: orders, labels: {a: b}, bindings: [{role: roles/viewer, members: [allUsers]}]}";
    let said = "Updated subscription [projects/demo/subscriptions/billing]: ackDeadlineSeconds, labels, bindings.\n";
    assert_eq!(apply(&sandbox, text, "").stderr, said);
    assert_eq!(show(&sandbox, "subscriptions describe billing", "ackDeadlineSeconds,labels"), "10\ta=b");
    assert_eq!(
        show(&sandbox, "subscriptions get-iam-policy billing", "bindings[0].members"),
        "allUsers;user:old@example.com"
    );
    sandbox.pubsub("topics describe unlisted").ok();
    assert_eq!(super::drain(&sandbox), "kept\n");
}

#[test]
fn a_changed_definition_file_becomes_the_newest_revision() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("infra")).unwrap();
    sandbox.write(
        "infra/setup.json",
        r#"{"schemas": [{"name": "order", "type": "PROTOCOL_BUFFER", "definitionFile": "o.proto"}]}"#,
    );
    for (fields, action) in [("int64 id = 1;", "create\n"), ("int64 id = 1; bool b = 2;", "update\n")] {
        sandbox.write("infra/o.proto", format!("syntax = \"proto3\"; message Order {{ {fields} }}"));
        assert_eq!(sandbox.pubsub("apply infra/setup.json --format='value(action)'").ok(), action);
        assert!(show(&sandbox, "schemas describe order", "definition").contains(fields));
    }
}

#[test]
fn a_dry_run_finds_the_same_and_does_not_even_create_the_store() {
    let sandbox = Sandbox::without_a_store();
    let planned = apply(&sandbox, EVERYTHING, "--dry-run --format=json").ok();
    let incompatible =
        "schemas: [{name: abc, type: avro, revisions: [{definition: '\"int\"'}, {definition: '\"bytes\"'}]}]";
    apply(&sandbox, incompatible, "--dry-run").fails(1, "schemas[0] (abc)");
    assert!(!sandbox.store().exists());
    assert_eq!(apply(&sandbox, EVERYTHING, "--format=json").ok(), planned);
}

#[test]
fn a_field_that_cannot_change_is_refused_with_nothing_changed() {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("subscriptions create gone --topic=orders").ok();
    sandbox.pubsub("topics detach-subscription gone").ok();
    let before = version(&sandbox);
    for (entry, complaint) in [
        ("name: billing, topic: fresh", "topic cannot be changed. It is [projects/demo/topics/orders] now"),
        ("name: billing, topic: orders, filter: 'attributes:a'", "It is not set now, and [attributes:a] in the file"),
        ("name: billing, topic: orders, enableMessageOrdering: true", "enableMessageOrdering cannot be changed"),
        ("name: gone, topic: orders", "subscriptions[0] (gone): detached cannot be changed"),
    ] {
        apply(&sandbox, &format!("topics: [fresh]\nsubscriptions: [{{{entry}}}]"), "").fails(1, complaint);
    }
    assert_eq!(version(&sandbox), before);
}

#[test]
fn a_late_refusal_takes_back_the_earlier_changes() {
    let sandbox = Sandbox::new();
    let run = apply(&sandbox, "topics: [first, {name: second, bindings: [{role: nonsense, members: [allUsers]}]}]", "");
    assert!(!run.stderr.contains("Created"), "{run:?}");
    run.fails(1, "topics[1] (second): Role nonsense is not supported");
    assert_eq!(show(&sandbox, "topics list", "name"), "");
}

#[test]
fn a_fault_in_the_file_is_named_with_its_entry_and_field() {
    let sandbox = Sandbox::with_billing();
    let subscription = |fields| format!("subscriptions: [{{name: abc, topic: orders, {fields}}}]");
    for (text, complaint) in [
        ("topic: [abc]".into(), "there is no field [topic] (try topics)"),
        ("topics: abc".into(), "topics: "),
        ("topics: [abc, ab]".into(), "topics[1] (ab): "),
        ("topics: [abc, projects/demo/topics/abc]".into(), "an earlier entry has the same name"),
        ("topics: [{labels: {}}]".into(), "topics[0]: it has no name"),
        ("topics: [{name: abc, schemaSettings: {encoding: xml}}]".into(), "expected one of JSON, BINARY, not [xml]"),
        ("schemas: [{name: abc, type: avro}]".into(), "it needs one of definition, definitionFile and revisions"),
        ("subscriptions: [{name: abc}]".into(), "subscriptions[0] (abc): it has no topic"),
        (subscription("ackDeadline: 5"), "there is no field [ackDeadline] (try ackDeadlineSeconds)"),
        (subscription("ackDeadlineSeconds: 5"), "subscriptions[0] (abc): Invalid ack deadline"),
        (subscription("ackDeadlineSeconds: 20, ack_deadline_seconds: 30"), "ackDeadlineSeconds is given twice"),
        (
            subscription("retryPolicy: {minimumBackoff: soon}"),
            "subscriptions[0].retryPolicy.minimumBackoff: expected a duration",
        ),
        (
            subscription("deadLetterPolicy: {deadLetterTopic: absent}"),
            "deadLetterPolicy.deadLetterTopic is [projects/demo/topics/absent]",
        ),
    ] {
        apply(&sandbox, &text, "").fails(1, complaint);
    }
}

#[test]
fn what_describe_prints_can_be_pasted() {
    let sandbox = Sandbox::with_billing();
    let described = sandbox.pubsub("subscriptions describe billing --format=json").ok();
    let run = apply(&sandbox, &format!("{{\"subscriptions\": [{described}]}}"), "");
    assert!(run.stderr.starts_with("Nothing to change"), "{run:?}");
}

#[test]
fn the_example_in_the_manual_applies() {
    let manual = include_str!("../../docs/scripting.md");
    let (_, example) = manual.split_once("```yaml\n").unwrap();
    let created = apply(&Sandbox::new(), example.split_once("```").unwrap().0, "--format='value(kind)'").ok();
    assert_eq!(created, "schema\ntopic\ntopic\nsubscription\n");
}

#[test]
fn settings_are_compared_as_the_service_stores_them() {
    let sandbox = Sandbox::new();
    let file = |member| {
        format!("topics: [{{name: orders, bindings: [{{role: roles/pubsub.viewer, members: ['{member}']}}]}}]")
    };
    for (member, is_new) in [
        ("user:Ann@example.com", true),
        ("user:ann@example.com", false),
        ("principal://a/Bob", true),
        ("principal://a/bob", true),
    ] {
        let run = apply(&sandbox, &file(member), "");
        assert_eq!(!run.stderr.starts_with("Nothing to change"), is_new, "{member}: {run:?}");
    }
}

/// `billing` has two messages that are older than its own retention, and only the topic's keeps them.
fn with_old_messages() -> Sandbox {
    let sandbox = Sandbox::with_billing();
    sandbox.pubsub("topics update orders --message-retention-duration=7d").ok();
    sandbox.pubsub("subscriptions update billing --message-retention-duration=1h").ok();
    super::publish_lines(&sandbox, "a\nb\n");
    sandbox.pubsub("clock advance 2h").ok();
    sandbox
}

#[test]
fn a_file_that_would_drop_messages_is_refused_until_that_is_allowed() {
    let (sandbox, text) = (with_old_messages(), "topics: [fresh, orders]");
    let loss = "2 messages: 2 from [projects/demo/subscriptions/billing], 2 from [projects/demo/topics/orders].";
    let refusal = format!("It would drop {loss} To accept that, add --allow-loss.");
    let before = version(&sandbox);
    apply(&sandbox, text, "").fails(1, &refusal);
    apply(&sandbox, text, "--dry-run").fails(1, &refusal);
    assert!(apply(&sandbox, text, "--dry-run --allow-loss").stderr.ends_with(&format!("Would drop {loss}\n")));
    assert_eq!(version(&sandbox), before);
    assert!(apply(&sandbox, text, "--allow-loss").stderr.ends_with(&format!("Dropped {loss}\n")));
    assert_eq!(super::drain(&sandbox), "");
}

#[test]
fn a_detachment_is_refused_only_while_there_is_something_to_lose() {
    let (sandbox, text) = (Sandbox::with_billing(), "subscriptions: [{name: billing, topic: orders, detached: true}]");
    super::publish_lines(&sandbox, "a\n");
    apply(&sandbox, text, "").fails(1, "It would drop 1 message: 1 from");
    assert_eq!(super::drain(&sandbox), "a\n");
    apply(&sandbox, text, "").ok();
}

#[test]
fn serve_applies_a_file_and_a_retention_that_moves_to_a_subscription_keeps_its_backlog() {
    let sandbox = with_old_messages();
    sandbox.write("setup.yaml", "topics: [orders]\nsubscriptions: [{name: billing, topic: orders}]");
    sandbox.pubsub("serve --host-port=127.0.0.1:0 --apply=setup.yaml").fails(1, "It would drop 2 messages");
    let server = crate::server::process::Process::serve(&sandbox, "--apply=setup.yaml --allow-loss");
    assert!(server.log.contains("Dropped 2 messages: 2 from [projects/demo/topics/orders]."), "{}", server.log);
    assert_eq!(super::drain(&sandbox), "a\nb\n");
}

#[test]
fn a_whole_number_may_be_saved_as_a_float_and_utf_16_is_named() {
    let sandbox = Sandbox::with_billing();
    let file = |deadline: &str| {
        let rest = "labels: {n: 1e1}, messageRetentionDuration: 600.0, deadLetterPolicy: {deadLetterTopic: orders, maxDeliveryAttempts: 7.0}";
        format!("subscriptions: [{{name: billing, topic: orders, ackDeadlineSeconds: {deadline}, {rest}}}]")
    };
    apply(&sandbox, &file("30.0"), "").ok();
    let fields = "ackDeadlineSeconds,labels,messageRetentionDuration,deadLetterPolicy.maxDeliveryAttempts";
    assert_eq!(show(&sandbox, "subscriptions describe billing", fields), "30\tn=1e1\t600s\t7");
    apply(&sandbox, &file("30.5"), "").fails(1, "not [30.5]");
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        sandbox.write("wide.yaml", "\u{feff}topics: []".encode_utf16().flat_map(bytes_of).collect::<Vec<_>>());
        sandbox.pubsub("apply wide.yaml").fails(1, "it is UTF-16 text");
    }
}
