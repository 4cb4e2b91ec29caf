//! The flags of a topic's ingestion source. At most one source may be given, with all of its flags.

use crate::cli::prelude::*;
use crate::model::pb::ingestion_data_source_settings::{self as sources, Source, cloud_storage};
use crate::model::pb::platform_logs_settings::Severity;

/// The five sources' groups, then the flag that is in none.
pub const IDS: [&str; 6] = ["Kinesis", "Bucket", "EventHubs", "Msk", "Confluent", "ingestion_log_severity"];

#[derive(clap::Args)]
#[command(next_help_heading = "Ingestion (stored and shown only)")]
pub struct Ingestion {
    /// The least serious ingestion event to log: DISABLED, DEBUG, INFO, WARNING or ERROR
    #[arg(long, value_name = "SEVERITY", value_parser = severity)]
    ingestion_log_severity: Option<Severity>,

    #[command(flatten)]
    kinesis: Option<Kinesis>,

    #[command(flatten)]
    bucket: Option<Bucket>,

    #[command(flatten)]
    event_hubs: Option<EventHubs>,

    #[command(flatten)]
    msk: Option<Msk>,

    #[command(flatten)]
    confluent: Option<Confluent>,
}

impl Ingestion {
    pub fn into_settings(self) -> Result<Option<pb::IngestionDataSourceSettings>> {
        let source = (self.kinesis.map(Source::from))
            .or(self.bucket.map(Source::from))
            .or(self.event_hubs.map(Source::from))
            .or(self.msk.map(Source::from))
            .or(self.confluent.map(Source::from));
        let logs = self.ingestion_log_severity.map(|severity| pb::PlatformLogsSettings { severity: severity.into() });
        match (source, logs) {
            (None, None) => Ok(None),
            (None, Some(_)) => bail!("Must set ingestion settings with log severity."),
            (source, platform_logs_settings) => {
                Ok(Some(pb::IngestionDataSourceSettings { platform_logs_settings, source }))
            }
        }
    }
}

fn severity(text: &str) -> Result<Severity, &'static str> {
    Severity::from_str_name(text).ok_or("Value must be DISABLED, DEBUG, INFO, WARNING or ERROR")
}

#[derive(clap::Args)]
#[group(requires_all = ["stream_arn", "consumer_arn", "kinesis_role", "kinesis_account"], conflicts_with_all = &IDS[1..5])]
struct Kinesis {
    /// The Amazon Kinesis stream to read
    #[arg(long = "kinesis-ingestion-stream-arn", value_name = "ARN", required = false)]
    stream_arn: String,

    /// The Kinesis consumer to read as
    #[arg(long = "kinesis-ingestion-consumer-arn", value_name = "ARN", required = false)]
    consumer_arn: String,

    /// The AWS role that may read the stream
    #[arg(long = "kinesis-ingestion-role-arn", value_name = "ARN", required = false)]
    kinesis_role: String,

    /// The service account that assumes that role
    #[arg(long = "kinesis-ingestion-service-account", value_name = "EMAIL", required = false)]
    kinesis_account: String,
}

impl From<Kinesis> for Source {
    fn from(flags: Kinesis) -> Self {
        Self::AwsKinesis(sources::AwsKinesis {
            stream_arn: flags.stream_arn,
            consumer_arn: flags.consumer_arn,
            aws_role_arn: flags.kinesis_role,
            gcp_service_account: flags.kinesis_account,
            ..Default::default()
        })
    }
}

#[derive(clap::Args)]
#[group(requires_all = ["bucket", "input_format"], conflicts_with_all = &IDS[2..5])]
struct Bucket {
    /// The Cloud Storage bucket to read
    #[arg(long = "cloud-storage-ingestion-bucket", required = false)]
    bucket: String,

    /// The format of its objects
    #[arg(long = "cloud-storage-ingestion-input-format", value_name = "FORMAT", required = false, ignore_case = true)]
    input_format: InputFormat,

    /// What separates the messages in a text object. \n, \r and \t stand for those characters
    #[arg(long = "cloud-storage-ingestion-text-delimiter")]
    delimiter: Option<String>,

    /// Skip objects made before this RFC 3339 time
    #[arg(long = "cloud-storage-ingestion-minimum-object-create-time", value_name = "TIME")]
    minimum_object_create_time: Option<prost_types::Timestamp>,

    /// Read only the objects whose names match
    #[arg(long = "cloud-storage-ingestion-match-glob")]
    glob: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
enum InputFormat {
    Text,
    Avro,
    PubsubAvro,
}

impl From<Bucket> for Source {
    fn from(flags: Bucket) -> Self {
        use cloud_storage::InputFormat as Format;
        let delimiter = flags.delimiter.as_deref().map(unescape);
        Self::CloudStorage(sources::CloudStorage {
            bucket: flags.bucket,
            minimum_object_create_time: flags.minimum_object_create_time,
            match_glob: flags.glob.unwrap_or_default(),
            input_format: Some(match flags.input_format {
                InputFormat::Text => Format::TextFormat(cloud_storage::TextFormat { delimiter }),
                InputFormat::Avro => Format::AvroFormat(cloud_storage::AvroFormat {}),
                InputFormat::PubsubAvro => Format::PubsubAvroFormat(cloud_storage::PubSubAvroFormat {}),
            }),
            ..Default::default()
        })
    }
}

fn unescape(text: &str) -> String {
    let parts = text.split(r"\\").map(|part| part.replace(r"\n", "\n").replace(r"\r", "\r").replace(r"\t", "\t"));
    parts.collect::<Vec<_>>().join(r"\")
}

#[derive(clap::Args)]
#[group(requires_all = ["resource_group", "namespace", "event_hub", "client_id", "tenant_id", "azure_id", "azure_account"])]
#[group(conflicts_with_all = &IDS[3..5])]
struct EventHubs {
    /// The Azure resource group of the event hub to read
    #[arg(long = "azure-event-hubs-ingestion-resource-group", value_name = "NAME", required = false)]
    resource_group: String,

    /// The event hub's namespace
    #[arg(long = "azure-event-hubs-ingestion-namespace", value_name = "NAME", required = false)]
    namespace: String,

    /// The event hub
    #[arg(long = "azure-event-hubs-ingestion-event-hub", value_name = "NAME", required = false)]
    event_hub: String,

    /// The Azure application to sign in as
    #[arg(long = "azure-event-hubs-ingestion-client-id", value_name = "ID", required = false)]
    client_id: String,

    /// That application's tenant
    #[arg(long = "azure-event-hubs-ingestion-tenant-id", value_name = "ID", required = false)]
    tenant_id: String,

    /// The Azure subscription that owns the event hub
    #[arg(long = "azure-event-hubs-ingestion-subscription-id", value_name = "ID", required = false)]
    azure_id: String,

    /// The service account that signs in to Azure
    #[arg(long = "azure-event-hubs-ingestion-service-account", value_name = "EMAIL", required = false)]
    azure_account: String,
}

impl From<EventHubs> for Source {
    fn from(flags: EventHubs) -> Self {
        Self::AzureEventHubs(sources::AzureEventHubs {
            resource_group: flags.resource_group,
            namespace: flags.namespace,
            event_hub: flags.event_hub,
            client_id: flags.client_id,
            tenant_id: flags.tenant_id,
            subscription_id: flags.azure_id,
            gcp_service_account: flags.azure_account,
            ..Default::default()
        })
    }
}

#[derive(clap::Args)]
#[group(requires_all = ["cluster_arn", "msk_topic", "msk_role", "msk_account"], conflicts_with_all = &IDS[4..5])]
struct Msk {
    /// The Amazon MSK cluster to read
    #[arg(long = "aws-msk-ingestion-cluster-arn", value_name = "ARN", required = false)]
    cluster_arn: String,

    /// The Kafka topic in that cluster
    #[arg(long = "aws-msk-ingestion-topic", value_name = "NAME", required = false)]
    msk_topic: String,

    /// The AWS role that may read the cluster
    #[arg(long = "aws-msk-ingestion-aws-role-arn", value_name = "ARN", required = false)]
    msk_role: String,

    /// The service account that assumes that role
    #[arg(long = "aws-msk-ingestion-service-account", value_name = "EMAIL", required = false)]
    msk_account: String,
}

impl From<Msk> for Source {
    fn from(flags: Msk) -> Self {
        Self::AwsMsk(sources::AwsMsk {
            cluster_arn: flags.cluster_arn,
            topic: flags.msk_topic,
            aws_role_arn: flags.msk_role,
            gcp_service_account: flags.msk_account,
            ..Default::default()
        })
    }
}

#[derive(clap::Args)]
#[group(requires_all = ["bootstrap_server", "cluster_id", "confluent_topic", "identity_pool_id", "confluent_account"])]
struct Confluent {
    /// The Confluent Cloud server to connect to
    #[arg(long = "confluent-cloud-ingestion-bootstrap-server", value_name = "HOST:PORT", required = false)]
    bootstrap_server: String,

    /// The Confluent cluster to read
    #[arg(long = "confluent-cloud-ingestion-cluster-id", value_name = "ID", required = false)]
    cluster_id: String,

    /// The Kafka topic in that cluster
    #[arg(long = "confluent-cloud-ingestion-topic", value_name = "NAME", required = false)]
    confluent_topic: String,

    /// The identity pool to sign in with
    #[arg(long = "confluent-cloud-ingestion-identity-pool-id", value_name = "ID", required = false)]
    identity_pool_id: String,

    /// The service account that signs in to Confluent
    #[arg(long = "confluent-cloud-ingestion-service-account", value_name = "EMAIL", required = false)]
    confluent_account: String,
}

impl From<Confluent> for Source {
    fn from(flags: Confluent) -> Self {
        Self::ConfluentCloud(sources::ConfluentCloud {
            bootstrap_server: flags.bootstrap_server,
            cluster_id: flags.cluster_id,
            topic: flags.confluent_topic,
            identity_pool_id: flags.identity_pool_id,
            gcp_service_account: flags.confluent_account,
            ..Default::default()
        })
    }
}
