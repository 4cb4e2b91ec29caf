//! Schemas and message transforms.

use crate::harness::Sandbox;

const ORDER: &str = r#"{"type": "record", "name": "Order", "fields": [{"name": "id", "type": "long"}]}"#;

fn with_a_schema() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("order.avsc", format!("\u{feff}{ORDER}\r\n"));
    let created = sandbox.pubsub("schemas create order --type=AVRO --definition-file=order.avsc");
    assert_eq!(created.stderr, "Created schema [order].\n");
    sandbox
}

#[test]
fn a_schema_from_a_windows_file_is_stored_clean_and_enforced() {
    let sandbox = with_a_schema();
    assert_eq!(sandbox.pubsub("schemas describe order --format='get(definition)'").ok(), format!("{ORDER}\n\n"));
    sandbox.pubsub("topics create orders --schema=order --message-encoding=JSON").ok();
    sandbox.pubsub(r#"topics publish orders --message='{"id": 1}'"#).ok();
    sandbox.pubsub("topics publish orders --message={}").fails(1, "INVALID_ARGUMENT");
    sandbox.pubsub("topics update orders --clear-schema-settings").ok();
    sandbox.pubsub("topics publish orders --message={}").ok();
}

#[test]
fn a_message_is_checked_against_a_stored_or_a_given_schema() {
    let sandbox = with_a_schema();
    for schema in ["--schema-name=order", "--type=avro --definition-file=order.avsc"] {
        let check = |message: &str| {
            sandbox.pubsub(&format!("schemas validate-message {schema} --message-encoding=json {message}"))
        };
        check(r#"--message='{"id": 1}'"#).fails(0, "Message is valid.");
        check("--message={}").fails(1, "INVALID_ARGUMENT");
    }
}

#[test]
fn a_refused_revision_exits_0_as_in_gcloud_but_an_unusable_store_does_not() {
    let sandbox = with_a_schema();
    let commit = "schemas commit missing --type=avro --definition-file=order.avsc";
    sandbox.pubsub(commit).fails(0, "ERROR: Failed to create schema revision [projects/demo/schemas/missing]: ");
    sandbox.pubsub(&format!("{commit} --db=order.avsc")).fails(1, "Cannot use the store");
    sandbox.pubsub("schemas delete-revision order").fails(1, "SCHEMA_NAME@REVISION_ID");
}

#[test]
fn deleting_a_schema_asks_first_and_needs_an_answer() {
    let sandbox = with_a_schema();
    sandbox.bash("echo no | pubsub schemas delete order").fails(1, "Aborted by user.");
    sandbox.pubsub("schemas delete order").fails(1, "Add --quiet.");
    let asked = "You are about to delete schema [order]\n\nDo you want to continue (Y/n)?  \nDeleted schema [order].\n";
    assert_eq!(sandbox.bash("echo y | pubsub schemas delete order").stderr, asked);
}

#[test]
fn transforms_come_from_a_file_and_can_be_tried_and_cleared() {
    let sandbox = Sandbox::with_billing();
    let file = "- javascriptUdf:\n    functionName: up\n    code: |\n      function up(m) {\n        \
                return m.data == 'drop' ? null : {data: m.data.toUpperCase()}\n      }\n";
    sandbox.write("up.yaml", format!("\u{feff}{}", file.replace('\n', "\r\n")));
    sandbox
        .pubsub("message-transforms validate --message-transform-file=up.yaml")
        .fails(0, "Message transform is valid.");
    sandbox.pubsub("topics update orders --message-transforms-file=up.yaml").ok();
    let test = |flags: &str| sandbox.pubsub(&format!("message-transforms test {flags}")).ok();
    assert_eq!(test("--topic=orders --message=hi"), "---\ndata: HI\n");
    assert_eq!(test("--message-transforms-file=up.yaml --message=drop"), "---\nfilteredMessage: {}\n");
    assert_eq!(
        sandbox.pubsub("topics update orders --clear-message-transforms --format='get(messageTransforms)'").ok(),
        "\n"
    );

    for (contents, cause) in [("javascriptUdf: {}", "as a list"), ("- javascriptUDF: {}", "javascriptUDF")] {
        sandbox.write("bad.yaml", contents);
        sandbox.pubsub("subscriptions update billing --message-transforms-file=bad.yaml").fails(1, cause);
    }
}
