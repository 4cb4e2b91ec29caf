//! The settings of the three kinds of export.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Field, check_duration, out_of_bounds, too_small};
use crate::model::destination::{ObjectNames, Table};
use crate::model::pb::cloud_storage_config::{AvroConfig, OutputFormat, TextConfig};
use crate::model::time::to_api_duration;
use crate::model::{Error, Result, pb};

const FILE_DURATION: RangeInclusive<Duration> = Duration::from_mins(1)..=Duration::from_mins(10);
const DEFAULT_FILE_DURATION: Duration = Duration::from_mins(5);
const FILE_BYTES: RangeInclusive<i64> = 1000..=10 << 30;
const MIN_FILE_MESSAGES: i64 = 1000;

pub fn complete(new: &mut pb::Subscription) -> Result<()> {
    if let Some(config) = &mut new.bigquery_config {
        complete_bigquery(config)?;
    }
    if let Some(config) = &mut new.bigtable_config {
        Table::of_bigtable(&config.table)?;
        config.set_state(pb::bigtable_config::State::Active);
    }
    if let Some(config) = &mut new.cloud_storage_config {
        // The service raises the deadline without a word, as a message stays leased while its file is open.
        let file_seconds = complete_cloud_storage(config)?.as_secs_f64().ceil() as i32;
        new.ack_deadline_seconds = new.ack_deadline_seconds.max(file_seconds);
    }
    Ok(())
}

fn complete_bigquery(config: &mut pb::BigQueryConfig) -> Result<()> {
    Table::of_bigquery(&config.table)?;
    if config.use_table_schema && config.use_topic_schema {
        return Err(Error::invalid(
            "The options use_table_schema and use_topic_schema cannot both be set to 'true' when creating a BigQuery \
             subscription.",
        ));
    }
    config.set_state(pb::big_query_config::State::Active);
    Ok(())
}

/// Returns how long a file may stay open.
fn complete_cloud_storage(config: &mut pb::CloudStorageConfig) -> Result<Duration> {
    ObjectNames::of(config)?;
    let duration = *config.max_duration.get_or_insert(to_api_duration(DEFAULT_FILE_DURATION));
    let duration = check_duration("Cloud Storage file batching duration", duration, FILE_DURATION)?;
    if config.max_bytes != 0 && !FILE_BYTES.contains(&config.max_bytes) {
        let (min, max) = FILE_BYTES.into_inner();
        return Err(out_of_bounds("Cloud Storage file batching bytes", config.max_bytes, min, max));
    }
    if config.max_messages != 0 && config.max_messages < MIN_FILE_MESSAGES {
        return Err(too_small("Cloud Storage file batching messages", config.max_messages, MIN_FILE_MESSAGES));
    }
    config.output_format.get_or_insert(OutputFormat::TextConfig(TextConfig {}));
    config.set_state(pb::cloud_storage_config::State::Active);
    Ok(duration)
}

/// Follows a path of an update mask that leads inside one of the configs.
pub fn copy(path: &str, from: &pb::Subscription, to: &mut pb::Subscription) -> Field {
    macro_rules! inside {
        ($config:ident: $($field:ident),+) => {
            match path.strip_prefix(concat!(stringify!($config), ".")) {
                $(Some(stringify!($field)) => {
                    return Field::copy_inside(from.$config.as_ref(), &mut to.$config, |config| &mut config.$field);
                })+
                Some("state") => return Field::Immutable,
                _ => {}
            }
        };
    }
    inside!(bigquery_config: table, use_topic_schema, use_table_schema, write_metadata, drop_unknown_fields);
    inside!(bigquery_config: service_account_email);
    inside!(bigtable_config: table, app_profile_id, write_metadata, service_account_email);
    inside!(cloud_storage_config: bucket, filename_prefix, filename_suffix, filename_datetime_format);
    inside!(cloud_storage_config: max_duration, max_bytes, max_messages, service_account_email);

    let (from, to) = (from.cloud_storage_config.as_ref(), &mut to.cloud_storage_config);
    let avro_flag: fn(&mut AvroConfig) -> &mut bool = match path.strip_prefix("cloud_storage_config.") {
        Some("text_config" | "avro_config") => return Field::copy_inside(from, to, |config| &mut config.output_format),
        Some("avro_config.write_metadata") => |avro| &mut avro.write_metadata,
        Some("avro_config.use_topic_schema") => |avro| &mut avro.use_topic_schema,
        _ => return Field::Unknown,
    };
    let mut avro = avro_config(to.as_ref());
    let copied = Field::copy_inside(avro_config(from).as_ref(), &mut avro, avro_flag);
    to.get_or_insert_default().output_format = avro.map(OutputFormat::AvroConfig);
    copied
}

fn avro_config(config: Option<&pb::CloudStorageConfig>) -> Option<AvroConfig> {
    match config?.output_format? {
        OutputFormat::AvroConfig(avro) => Some(avro),
        OutputFormat::TextConfig(_) => None,
    }
}
