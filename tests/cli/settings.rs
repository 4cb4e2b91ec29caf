//! That each group of flags reaches its fields, can be cleared, and is refused when half given.

use serde_json::{Value, json};

use crate::harness::Sandbox;

fn field(sandbox: &Sandbox, line: &str, name: &str) -> Value {
    let mut resource: Value = serde_json::from_str(&sandbox.pubsub(&format!("{line} --format=json")).ok()).unwrap();
    let mut field = resource[name].take();
    field.as_object_mut().map(|settings| settings.remove("state"));
    field
}

#[test]
fn each_export_can_be_set_and_cleared() {
    let sandbox = Sandbox::with_billing();
    let bigtable = "projects/demo/instances/main/tables/orders";
    for (flags, clear, name, settings) in [
        (
            "--bigquery-table=demo.shop.orders --use-table-schema --drop-unknown-fields --write-metadata",
            "--clear-bigquery-config",
            "bigqueryConfig",
            json!({"table": "demo.shop.orders", "useTableSchema": true, "dropUnknownFields": true, "writeMetadata": true}),
        ),
        (
            "--cloud-storage-bucket=archive --cloud-storage-file-prefix=a --cloud-storage-file-suffix=.avro \
             --cloud-storage-max-bytes=2MB --cloud-storage-max-duration=2m --cloud-storage-max-messages=1000 \
             --cloud-storage-output-format=AVRO --cloud-storage-write-metadata",
            "--clear-cloud-storage-config",
            "cloudStorageConfig",
            json!({"bucket": "archive", "filenamePrefix": "a", "filenameSuffix": ".avro", "maxBytes": "2097152",
                   "maxDuration": "120s", "maxMessages": "1000", "avroConfig": {"writeMetadata": true}}),
        ),
        (
            &format!("--bigtable-table={bigtable} --bigtable-app-profile-id=batch --bigtable-write-metadata"),
            "--clear-bigtable-config",
            "bigtableConfig",
            json!({"table": bigtable, "appProfileId": "batch", "writeMetadata": true}),
        ),
    ] {
        assert_eq!(field(&sandbox, &format!("beta subscriptions update billing {flags}"), name), settings);
        assert_eq!(field(&sandbox, &format!("beta subscriptions update billing {clear}"), name), Value::Null);
    }
}

#[test]
fn each_ingestion_source_reaches_its_fields() {
    let sandbox = Sandbox::with_billing();
    let update = |flags: &str| field(&sandbox, &format!("topics update orders {flags}"), "ingestionDataSourceSettings");
    for (prefix, source, fields) in [
        ("kinesis", "awsKinesis", "stream-arn=streamArn consumer-arn=consumerArn role-arn=awsRoleArn"),
        ("aws-msk", "awsMsk", "cluster-arn=clusterArn topic=topic aws-role-arn=awsRoleArn"),
        (
            "confluent-cloud",
            "confluentCloud",
            "bootstrap-server=bootstrapServer cluster-id=clusterId topic=topic identity-pool-id=identityPoolId",
        ),
        (
            "azure-event-hubs",
            "azureEventHubs",
            "resource-group=resourceGroup namespace=namespace event-hub=eventHub client-id=clientId \
             tenant-id=tenantId subscription-id=subscriptionId",
        ),
    ] {
        // Each flag's value is the name of the field that it should reach.
        let pairs: Vec<_> = fields.split(' ').chain(["service-account=gcpServiceAccount"]).collect();
        let flags: Vec<_> = pairs.iter().map(|pair| format!("--{prefix}-ingestion-{pair}")).collect();
        let settings = update(&flags.join(" "));
        for (_, name) in pairs.iter().filter_map(|pair| pair.split_once('=')) {
            assert_eq!(settings[source][name], name, "{settings}");
        }
        sandbox.pubsub(&format!("topics update orders {}", flags[1..].join(" "))).fails(2, "Must be specified");
    }

    let bucket = update(
        r"--cloud-storage-ingestion-bucket=inbox --cloud-storage-ingestion-input-format=text
          --cloud-storage-ingestion-text-delimiter='\n' --ingestion-log-severity=INFO",
    );
    assert_eq!(bucket["cloudStorage"]["textFormat"], json!({"delimiter": "\n"}));
    assert_eq!(bucket["platformLogsSettings"], json!({"severity": "INFO"}));
    assert!(sandbox.pubsub("topics describe orders").ok().contains(r"delimiter: \n"));
    assert_eq!(update("--clear-ingestion-data-source-settings"), Value::Null);
}

#[test]
fn an_encryption_key_can_be_given_in_parts() {
    let sandbox = Sandbox::with_billing();
    let update = "topics update orders --topic-encryption-key=k --topic-encryption-key-keyring=r";
    sandbox.pubsub(update).fails(1, "was not fully specified");
    let name = field(&sandbox, &format!("{update} --topic-encryption-key-location=eu"), "kmsKeyName");
    assert_eq!(name, "projects/demo/locations/eu/keyRings/r/cryptoKeys/k");
}

#[test]
fn half_given_and_contradictory_groups_are_usage_errors() {
    let sandbox = Sandbox::without_a_store();
    for (line, cause) in [
        ("topics create orders --schema=order", "--message-encoding: Must be specified"),
        ("topics create orders --first-revision-id=1", "--schema"),
        ("topics create orders --message-storage-policy-enforce-in-transit", "-allowed-regions: Must be specified"),
        ("topics update orders --clear-schema-settings --schema=order --message-encoding=json", "At most one of"),
        ("topics update orders --clear-labels --remove-labels=a", "At most one of"),
        ("topics update orders --aws-msk-ingestion-topic=t --kinesis-ingestion-role-arn=r", "At most one of"),
        ("subscriptions update billing --write-metadata", "--bigquery-table: Must be specified"),
        ("subscriptions update billing --bigquery-table=a.b.c --cloud-storage-bucket=b", "At most one of"),
        ("subscriptions update billing --clear-bigquery-config --cloud-storage-bucket=b", "At most one of"),
        ("subscriptions update billing --clear-retry-policy --min-retry-delay=1s", "At most one of"),
        ("subscriptions update billing --clear-dead-letter-policy --max-delivery-attempts=5", "At most one of"),
        ("subscriptions update billing --push-endpoint=x --push-no-wrapper-write-metadata", "--push-no-wrapper: Must"),
        ("subscriptions update billing --bigtable-table=t", "only on the beta track"),
        ("subscriptions modify-push-config billing", "--push-endpoint: Must be specified"),
        ("schemas create order --type=avro", "(--definition | --definition-file): Must be specified"),
        ("schemas validate-message --message=x --message-encoding=json --definition=x", "--type: Must be specified"),
        ("schemas validate-message --message=x --message-encoding=json --schema-name=a --type=avro", "At most one of"),
        ("message-transforms test --topic=orders", "(--message | --attribute): Must be specified"),
    ] {
        sandbox.pubsub(line).fails(2, cause);
    }
}

#[test]
fn a_policy_without_an_etag_is_asked_about() {
    let sandbox = Sandbox::with_billing();
    sandbox.write("policy.yaml", "\u{feff}bindings:\r\n- role: roles/pubsub.viewer\r\n  members: [allUsers]\r\n");
    sandbox.bash("echo n | pubsub topics set-iam-policy orders policy.yaml").fails(1, "Aborted by user.");
    assert_eq!(sandbox.pubsub("topics get-iam-policy orders").ok(), "etag: ACAB\n");
    assert!(sandbox.bash("echo n | pubsub topics set-iam-policy orders policy.yaml -q").ok().contains("allUsers"));
}
