//! The flags of the three export destinations. As in gcloud, an empty table or bucket means no export.

use crate::cli::prelude::*;
use crate::model::pb::cloud_storage_config::{AvroConfig, OutputFormat, TextConfig};
use crate::model::time::MINUTE;

/// The destinations' groups of flags, of which at most one may be given.
pub const IDS: [&str; 3] = ["BigQuery", "CloudStorage", "Bigtable"];

#[derive(clap::Args)]
#[command(next_help_heading = "Export to BigQuery")]
#[group(requires = "bigquery_table", conflicts_with_all = &IDS[1..])]
pub struct BigQuery {
    /// Write a row for each message to this table
    #[arg(long, value_name = "PROJECT.DATASET.TABLE", required = false)]
    bigquery_table: String,

    /// Fill the columns from the fields of the topic's schema
    #[arg(long, conflicts_with = "use_table_schema")]
    use_topic_schema: bool,

    /// Fill the table's columns from the fields of JSON messages
    #[arg(long)]
    use_table_schema: bool,

    /// Also write the subscription's name and the message's ID, time and attributes
    #[arg(long)]
    write_metadata: bool,

    /// Leave out fields that have no column, where the write would otherwise fail
    #[arg(long)]
    drop_unknown_fields: bool,

    /// The service account that would write. It is stored and shown only
    #[arg(long, value_name = "EMAIL")]
    bigquery_service_account_email: Option<String>,
}

impl BigQuery {
    pub fn into_config(self) -> Option<pb::BigQueryConfig> {
        (!self.bigquery_table.is_empty()).then(|| pb::BigQueryConfig {
            table: self.bigquery_table,
            use_topic_schema: self.use_topic_schema,
            use_table_schema: self.use_table_schema,
            write_metadata: self.write_metadata,
            drop_unknown_fields: self.drop_unknown_fields,
            service_account_email: self.bigquery_service_account_email.unwrap_or_default(),
            ..Default::default()
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Export to Cloud Storage")]
#[group(requires = "cloud_storage_bucket", conflicts_with_all = &IDS[2..])]
pub struct CloudStorage {
    /// Write batches of messages as files to this bucket
    #[arg(long, value_name = "BUCKET", required = false)]
    cloud_storage_bucket: String,

    /// The start of each file's name
    #[arg(long, value_name = "PREFIX")]
    cloud_storage_file_prefix: Option<String>,

    /// The end of each file's name
    #[arg(long, value_name = "SUFFIX")]
    cloud_storage_file_suffix: Option<String>,

    /// How the time is spelled in a file's name, such as YYYY-MM-DD/hh_mm_ssZ
    #[arg(long, value_name = "PATTERN")]
    cloud_storage_file_datetime_format: Option<String>,

    /// Start a new file at this size: 1000B to 10GB. A bare number counts KB
    #[arg(long, value_name = "SIZE", value_parser = |text: &str| values::size_within(text, 1000..=10 << 30))]
    cloud_storage_max_bytes: Option<i64>,

    /// Start a new file after this long: 1m to 10m [default: 5m]
    #[arg(long, value_name = "DURATION", value_parser = |text: &str| values::duration_within(text, MINUTE..=10 * MINUTE))]
    cloud_storage_max_duration: Option<prost_types::Duration>,

    /// Start a new file after this many messages: at least 1000
    #[arg(long, value_name = "COUNT", value_parser = |text: &str| values::integer(text, 1000..=i64::MAX))]
    cloud_storage_max_messages: Option<i64>,

    /// A line for each message, or an Avro container file [default: text]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    cloud_storage_output_format: Option<FileFormat>,

    /// In Avro files, also write the subscription's name and the message's ID, time and attributes
    #[arg(long)]
    cloud_storage_write_metadata: bool,

    /// In Avro files, use the topic's schema
    #[arg(long)]
    cloud_storage_use_topic_schema: bool,

    /// The service account that would write. It is stored and shown only
    #[arg(long, value_name = "EMAIL")]
    cloud_storage_service_account_email: Option<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FileFormat {
    Text,
    Avro,
}

impl CloudStorage {
    pub fn into_config(self) -> Option<pb::CloudStorageConfig> {
        let format = match self.cloud_storage_output_format {
            None | Some(FileFormat::Text) => OutputFormat::TextConfig(TextConfig {}),
            Some(FileFormat::Avro) => OutputFormat::AvroConfig(AvroConfig {
                write_metadata: self.cloud_storage_write_metadata,
                use_topic_schema: self.cloud_storage_use_topic_schema,
            }),
        };
        (!self.cloud_storage_bucket.is_empty()).then(|| pb::CloudStorageConfig {
            bucket: self.cloud_storage_bucket,
            filename_prefix: self.cloud_storage_file_prefix.unwrap_or_default(),
            filename_suffix: self.cloud_storage_file_suffix.unwrap_or_default(),
            filename_datetime_format: self.cloud_storage_file_datetime_format.unwrap_or_default(),
            max_bytes: self.cloud_storage_max_bytes.unwrap_or_default(),
            max_duration: self.cloud_storage_max_duration,
            max_messages: self.cloud_storage_max_messages.unwrap_or_default(),
            service_account_email: self.cloud_storage_service_account_email.unwrap_or_default(),
            output_format: Some(format),
            ..Default::default()
        })
    }
}

#[derive(clap::Args)]
#[group(requires = "bigtable_table")]
pub struct Bigtable {
    /// Write a row for each message to the Bigtable table projects/PROJECT/instances/INSTANCE/tables/TABLE
    #[arg(long, value_name = "TABLE", required = false, beta())]
    bigtable_table: String,

    /// Also write the subscription's name and the message's ID, time and attributes to Bigtable
    #[arg(long, beta())]
    bigtable_write_metadata: bool,

    /// The Bigtable app profile. It is stored and shown only
    #[arg(long, value_name = "ID", beta())]
    bigtable_app_profile_id: Option<String>,

    /// The service account that would write to Bigtable. It is stored and shown only
    #[arg(long, value_name = "EMAIL", beta())]
    bigtable_service_account_email: Option<String>,
}

impl Bigtable {
    pub fn into_config(self) -> Option<pb::BigtableConfig> {
        (!self.bigtable_table.is_empty()).then(|| pb::BigtableConfig {
            table: self.bigtable_table,
            write_metadata: self.bigtable_write_metadata,
            app_profile_id: self.bigtable_app_profile_id.unwrap_or_default(),
            service_account_email: self.bigtable_service_account_email.unwrap_or_default(),
            ..Default::default()
        })
    }
}
