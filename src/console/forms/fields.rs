//! The settings of topics and subscriptions, in the order in which pages show them.

use super::Input::{Choice, Duration, Expiration, Line, List, Number, Pairs, Presence, Resource, Switch, Yaml};
use super::Role::{Defaulted, Fixed, Switches};
use super::settings::{DELIVERY, Section};
use super::{Field, Input};
use crate::model::Kind;

const fn field(pointer: &'static str, label: &'static str, input: Input) -> Field {
    Field::new(pointer, label, input)
}

pub const LABELS: Field = field("/labels", "Labels", Pairs).example("team=payments").clues(&["invalid labels"]);

const TRANSFORMS: Field = field("/messageTransforms", "Message transforms", Yaml)
    .help("A list in YAML or JSON, as in gcloud's --message-transforms-file.")
    .example("- javascriptUdf:\n    functionName: keep\n    code: function keep(message) { return message; }")
    .clues(&["transform", "javascript"]);

pub const TOPIC: &[Section] = &[
    Section::open(
        "Retention",
        &[field("/messageRetentionDuration", "Topic retention", Duration)
            .help("Keeps every message this long, acked or not, so that any subscription can seek back to it. Empty for none.")
            .example("such as 7d")
            .clues(&["retention"])],
    ),
    Section::folded(
        "Schema",
        &[
            field("/schemaSettings/schema", "Schema", Resource(Kind::Schema))
                .help("Messages that do not fit it are refused. Empty for none.")
                .role(Switches),
            field("/schemaSettings/encoding", "Encoding", Choice(&[("JSON", "JSON"), ("BINARY", "Binary")])),
            field("/schemaSettings/firstRevisionId", "First revision", Line).clues(&["revision"]),
            field("/schemaSettings/lastRevisionId", "Last revision", Line).clues(&["revision"]),
        ],
    ),
    Section::folded("Labels and transforms", &[LABELS, TRANSFORMS]),
    Section::folded(
        "Storage and ingestion",
        &[
            field("/messageStoragePolicy/allowedPersistenceRegions", "Allowed regions", List)
                .example("europe-west1,europe-west4")
                .clues(&["region"]),
            field("/kmsKeyName", "Encryption key", Line).help("The full name of a Cloud KMS key.").role(Fixed),
            field("/messageStoragePolicy/enforceInTransit", "Enforce the regions in transit", Switch),
            field("/ingestionDataSourceSettings", "Ingestion source", Yaml)
                .help("The API's ingestionDataSourceSettings, in YAML or JSON.")
                .example("cloudStorage:\n  bucket: incoming\n  textFormat: {}")
                .clues(&["ingestion"]),
        ],
    ),
];

pub const SUBSCRIPTION: &[Section] = &[
    Section::open(
        "",
        &[field("/topic", "Topic", Resource(Kind::Topic))
            .role(Fixed)
            .clues(&["/topics/)", "topic does not exist"])
            .required()],
    ),
    Section::open(
        "Retention",
        &[
            field("/messageRetentionDuration", "Message retention", Duration)
                .help("How long a message stays in the backlog.")
                .example("7d")
                .clues(&["retention"])
                .role(Defaulted),
            field("/expirationPolicy", "Expire when unused for", Expiration)
                .help("A duration, or never.")
                .example("31d")
                .clues(&["expiration"])
                .role(Defaulted),
            field("/retainAckedMessages", "Retain acked messages", Switch)
                .help("A seek to a time can then bring them back."),
        ],
    ),
    Section::open(
        "Delivery",
        &[
            DELIVERY,
            field("/ackDeadlineSeconds", "Ack deadline in seconds", Number)
                .example("10")
                .clues(&["deadline"])
                .role(Defaulted),
            field("/filter", "Filter", Line).example(r#"attributes.region = "eu""#).clues(&["filter"]).role(Fixed),
            field("/enableMessageOrdering", "Order messages by key", Switch).role(Fixed),
            field("/enableExactlyOnceDelivery", "Exactly-once delivery", Switch).clues(&["exactly once"]),
        ],
    ),
    Section::of_delivery(
        "Push",
        "pushConfig",
        &[
            field("/pushConfig/pushEndpoint", "Endpoint URL", Line)
                .example("http://localhost:3000/events")
                .clues(&["push endpoint"])
                .role(Switches),
            field("/pushConfig/oidcToken/serviceAccountEmail", "Service account", Line).clues(&["oidc_token"]),
            field("/pushConfig/oidcToken/audience", "Token audience", Line),
            field("/pushConfig/noWrapper", "Send the data alone, with no wrapper", Presence),
            field("/pushConfig/noWrapper/writeMetadata", "Send metadata as headers", Switch),
        ],
    ),
    Section::of_delivery(
        "BigQuery",
        "bigqueryConfig",
        &[
            field("/bigqueryConfig/table", "BigQuery table", Line)
                .example("project.dataset.table")
                .clues(&["bigquery table", "table name"])
                .role(Switches),
            field("/bigqueryConfig/serviceAccountEmail", "Service account", Line),
            field("/bigqueryConfig/useTopicSchema", "Use the topic's schema", Switch),
            field("/bigqueryConfig/useTableSchema", "Use the table's schema", Switch).clues(&["use_table_schema"]),
            field("/bigqueryConfig/writeMetadata", "Write metadata", Switch),
            field("/bigqueryConfig/dropUnknownFields", "Drop unknown fields", Switch),
        ],
    ),
    Section::of_delivery(
        "Cloud Storage",
        "cloudStorageConfig",
        &[
            field("/cloudStorageConfig/bucket", "Bucket", Line).clues(&["bucket"]).role(Switches),
            field("/cloudStorageConfig/serviceAccountEmail", "Service account", Line),
            field("/cloudStorageConfig/filenamePrefix", "File prefix", Line).clues(&["prefix"]),
            field("/cloudStorageConfig/filenameSuffix", "File suffix", Line).clues(&["suffix"]),
            field("/cloudStorageConfig/filenameDatetimeFormat", "Time in file names", Line).clues(&["datetime"]),
            field("/cloudStorageConfig/maxDuration", "New file after", Duration)
                .example("5m")
                .clues(&["batching duration"]),
            field("/cloudStorageConfig/maxBytes", "Most bytes in a file", Number).clues(&["max_bytes"]),
            field("/cloudStorageConfig/maxMessages", "Most messages in a file", Number).clues(&["max_messages"]),
            field("/cloudStorageConfig/avroConfig", "Write Avro, not text", Presence),
            field("/cloudStorageConfig/avroConfig/writeMetadata", "Write metadata in Avro", Switch),
            field("/cloudStorageConfig/avroConfig/useTopicSchema", "Use the topic's schema in Avro", Switch),
        ],
    ),
    Section::of_delivery(
        "Bigtable",
        "bigtableConfig",
        &[
            field("/bigtableConfig/table", "Bigtable table", Line)
                .example("projects/P/instances/I/tables/T")
                .clues(&["bigtable table"])
                .role(Switches),
            field("/bigtableConfig/appProfileId", "App profile", Line),
            field("/bigtableConfig/serviceAccountEmail", "Service account", Line),
            field("/bigtableConfig/writeMetadata", "Write metadata", Switch),
        ],
    ),
    Section::folded(
        "Retries and dead letters",
        &[
            field("/retryPolicy/minimumBackoff", "Shortest retry delay", Duration)
                .help("With neither delay, a message comes again at once.")
                .example("such as 10s")
                .clues(&["minimum_backoff"]),
            field("/retryPolicy/maximumBackoff", "Longest retry delay", Duration)
                .example("such as 10m")
                .clues(&["maximum_backoff"]),
            field("/deadLetterPolicy/deadLetterTopic", "Dead-letter topic", Resource(Kind::Topic))
                .help("Gets the messages that fail too often. Empty for none.")
                .clues(&["dead_letter_topic"])
                .role(Switches),
            field("/deadLetterPolicy/maxDeliveryAttempts", "Most delivery attempts", Number)
                .example("5")
                .clues(&["max_delivery_attempts"]),
        ],
    ),
    Section::folded("Labels and transforms", &[LABELS, TRANSFORMS]),
];
