//! The gcloud flag for each field of a topic or subscription in JSON.

use serde_json::Value;

use super::join_list;

/// How a field becomes a flag.
#[derive(Clone, Copy)]
enum As {
    /// `--flag=VALUE`, or just `--flag` for `true`.
    Is,
    /// An enum, which gcloud spells in lower case.
    Choice,
    /// The flag reads a backslash as the start of an escape.
    Escaped,
    /// A bare number would count kilobytes.
    Bytes,
    /// The flag is the whole word, and stands for the presence of a message.
    Word,
}

/// By the field's JSON pointer, in groups with a common start. A message comes after the fields inside it.
type Table = &'static [(&'static str, &'static [(&'static str, &'static str, As)])];

const TOPIC: Table = &[
    (
        "",
        &[
            ("/labels", "labels", As::Is),
            ("/messageRetentionDuration", "message-retention-duration", As::Is),
            ("/kmsKeyName", "topic-encryption-key", As::Is),
            ("/messageStoragePolicy/allowedPersistenceRegions", "message-storage-policy-allowed-regions", As::Is),
            ("/messageStoragePolicy/enforceInTransit", "message-storage-policy-enforce-in-transit", As::Is),
            ("/schemaSettings/schema", "schema", As::Is),
            ("/schemaSettings/encoding", "message-encoding", As::Choice),
            ("/ingestionDataSourceSettings/platformLogsSettings/severity", "ingestion-log-severity", As::Is),
        ],
    ),
    (
        "/ingestionDataSourceSettings/awsKinesis",
        &[
            ("/streamArn", "kinesis-ingestion-stream-arn", As::Is),
            ("/consumerArn", "kinesis-ingestion-consumer-arn", As::Is),
            ("/awsRoleArn", "kinesis-ingestion-role-arn", As::Is),
            ("/gcpServiceAccount", "kinesis-ingestion-service-account", As::Is),
        ],
    ),
    (
        "/ingestionDataSourceSettings/cloudStorage",
        &[
            ("/bucket", "cloud-storage-ingestion-bucket", As::Is),
            ("/matchGlob", "cloud-storage-ingestion-match-glob", As::Is),
            ("/minimumObjectCreateTime", "cloud-storage-ingestion-minimum-object-create-time", As::Is),
            ("/textFormat/delimiter", "cloud-storage-ingestion-text-delimiter", As::Escaped),
            ("/textFormat", "cloud-storage-ingestion-input-format=text", As::Word),
            ("/avroFormat", "cloud-storage-ingestion-input-format=avro", As::Word),
            ("/pubsubAvroFormat", "cloud-storage-ingestion-input-format=pubsub_avro", As::Word),
        ],
    ),
    (
        "/ingestionDataSourceSettings/azureEventHubs",
        &[
            ("/resourceGroup", "azure-event-hubs-ingestion-resource-group", As::Is),
            ("/namespace", "azure-event-hubs-ingestion-namespace", As::Is),
            ("/eventHub", "azure-event-hubs-ingestion-event-hub", As::Is),
            ("/clientId", "azure-event-hubs-ingestion-client-id", As::Is),
            ("/tenantId", "azure-event-hubs-ingestion-tenant-id", As::Is),
            ("/subscriptionId", "azure-event-hubs-ingestion-subscription-id", As::Is),
            ("/gcpServiceAccount", "azure-event-hubs-ingestion-service-account", As::Is),
        ],
    ),
    (
        "/ingestionDataSourceSettings/awsMsk",
        &[
            ("/clusterArn", "aws-msk-ingestion-cluster-arn", As::Is),
            ("/topic", "aws-msk-ingestion-topic", As::Is),
            ("/awsRoleArn", "aws-msk-ingestion-aws-role-arn", As::Is),
            ("/gcpServiceAccount", "aws-msk-ingestion-service-account", As::Is),
        ],
    ),
    (
        "/ingestionDataSourceSettings/confluentCloud",
        &[
            ("/bootstrapServer", "confluent-cloud-ingestion-bootstrap-server", As::Is),
            ("/clusterId", "confluent-cloud-ingestion-cluster-id", As::Is),
            ("/topic", "confluent-cloud-ingestion-topic", As::Is),
            ("/identityPoolId", "confluent-cloud-ingestion-identity-pool-id", As::Is),
            ("/gcpServiceAccount", "confluent-cloud-ingestion-service-account", As::Is),
        ],
    ),
];

const SUBSCRIPTION: Table = &[
    (
        "",
        &[
            ("/topic", "topic", As::Is),
            ("/labels", "labels", As::Is),
            ("/filter", "message-filter", As::Is),
            ("/ackDeadlineSeconds", "ack-deadline", As::Is),
            ("/messageRetentionDuration", "message-retention-duration", As::Is),
            ("/retainAckedMessages", "retain-acked-messages", As::Is),
            ("/enableMessageOrdering", "enable-message-ordering", As::Is),
            ("/enableExactlyOnceDelivery", "enable-exactly-once-delivery", As::Is),
            ("/deadLetterPolicy/deadLetterTopic", "dead-letter-topic", As::Is),
            ("/deadLetterPolicy/maxDeliveryAttempts", "max-delivery-attempts", As::Is),
            ("/retryPolicy/minimumBackoff", "min-retry-delay", As::Is),
            ("/retryPolicy/maximumBackoff", "max-retry-delay", As::Is),
        ],
    ),
    (
        "/pushConfig",
        &[
            ("/pushEndpoint", "push-endpoint", As::Is),
            ("/oidcToken/serviceAccountEmail", "push-auth-service-account", As::Is),
            ("/oidcToken/audience", "push-auth-token-audience", As::Is),
            ("/noWrapper/writeMetadata", "push-no-wrapper-write-metadata", As::Is),
            ("/noWrapper", "push-no-wrapper", As::Word),
        ],
    ),
    (
        "/bigqueryConfig",
        &[
            ("/table", "bigquery-table", As::Is),
            ("/useTopicSchema", "use-topic-schema", As::Is),
            ("/useTableSchema", "use-table-schema", As::Is),
            ("/writeMetadata", "write-metadata", As::Is),
            ("/dropUnknownFields", "drop-unknown-fields", As::Is),
            ("/serviceAccountEmail", "bigquery-service-account-email", As::Is),
        ],
    ),
    (
        "/cloudStorageConfig",
        &[
            ("/bucket", "cloud-storage-bucket", As::Is),
            ("/filenamePrefix", "cloud-storage-file-prefix", As::Is),
            ("/filenameSuffix", "cloud-storage-file-suffix", As::Is),
            ("/filenameDatetimeFormat", "cloud-storage-file-datetime-format", As::Is),
            ("/maxDuration", "cloud-storage-max-duration", As::Is),
            ("/maxBytes", "cloud-storage-max-bytes", As::Bytes),
            ("/maxMessages", "cloud-storage-max-messages", As::Is),
            ("/serviceAccountEmail", "cloud-storage-service-account-email", As::Is),
            ("/avroConfig/writeMetadata", "cloud-storage-write-metadata", As::Is),
            ("/avroConfig/useTopicSchema", "cloud-storage-use-topic-schema", As::Is),
            ("/avroConfig", "cloud-storage-output-format=avro", As::Word),
            ("/textConfig", "cloud-storage-output-format=text", As::Word),
        ],
    ),
    (
        "/bigtableConfig",
        &[
            ("/table", "bigtable-table", As::Is),
            ("/appProfileId", "bigtable-app-profile-id", As::Is),
            ("/serviceAccountEmail", "bigtable-service-account-email", As::Is),
            ("/writeMetadata", "bigtable-write-metadata", As::Is),
        ],
    ),
];

/// The fields that pin a topic to revisions of its schema, and their flags. [`of_topic`] leaves them to its caller.
pub const REVISIONS: [(&str, &str); 2] =
    [("/schemaSettings/firstRevisionId", "first-revision-id"), ("/schemaSettings/lastRevisionId", "last-revision-id")];

/// Takes out of a topic's entry the fields that have a flag, and returns those flags, not yet quoted.
pub fn of_topic(entry: &mut Value) -> Vec<String> {
    take_flags(TOPIC, entry)
}

/// Like [`of_topic`].
pub fn of_subscription(entry: &mut Value) -> Vec<String> {
    let mut flags = take_flags(SUBSCRIPTION, entry);
    if let Some(policy) = take(entry, "/expirationPolicy") {
        flags.push(format!("--expiration-period={}", policy["ttl"].as_str().unwrap_or("never")));
    }
    flags
}

fn take_flags(table: Table, entry: &mut Value) -> Vec<String> {
    let rows = table.iter().flat_map(|(start, rows)| rows.iter().map(move |row| (start, row)));
    let flags = rows.filter_map(|(start, &(rest, flag, how))| {
        Some(match (how, take(entry, &format!("{start}{rest}"))?) {
            (As::Word, _) | (_, Value::Bool(true)) => format!("--{flag}"),
            (As::Is, value) => format!("--{flag}={}", spell(&value)),
            (As::Choice, value) => format!("--{flag}={}", spell(&value).to_lowercase()),
            (As::Escaped, value) => format!("--{flag}={}", spell(&value).replace('\\', r"\\")),
            (As::Bytes, value) => format!("--{flag}={}B", spell(&value)),
        })
    });
    flags.collect()
}

/// Removes the field at a JSON pointer.
pub fn take(entry: &mut Value, pointer: &str) -> Option<Value> {
    let (parent, key) = pointer.rsplit_once('/')?;
    entry.pointer_mut(parent)?.as_object_mut()?.remove(key)
}

pub fn spell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => list(&items.iter().map(spell).collect::<Vec<_>>()),
        Value::Object(pairs) => list(&pairs.iter().map(|(key, it)| format!("{key}={}", spell(it))).collect::<Vec<_>>()),
        other => other.to_string(),
    }
}

fn list(items: &[String]) -> String {
    let is_plain = items.iter().all(|item| !item.is_empty() && !item.contains([',', '^']));
    if is_plain { items.join(",") } else { join_list(items) }
}
