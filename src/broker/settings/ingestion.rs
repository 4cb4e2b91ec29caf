//! The settings of a topic that ingests from elsewhere. They have no effect here, so only their completeness is checked.

use super::missing;
use crate::model::pb::ingestion_data_source_settings::Source;
use crate::model::{Result, pb};

/// Refuses settings with no source, or a source that lacks a field which the API or gcloud requires.
pub fn check(settings: &pb::IngestionDataSourceSettings) -> Result<()> {
    macro_rules! first_empty {
        ($message:ident: $($field:ident),+) => {
            [$((&$message.$field, concat!(stringify!($message), "::", stringify!($field)))),+]
                .into_iter()
                .find_map(|(value, path)| value.is_empty().then_some(path))
        };
    }
    let absent = match &settings.source {
        None => Some("source"),
        Some(Source::AwsKinesis(aws_kinesis)) => {
            first_empty!(aws_kinesis: stream_arn, consumer_arn, aws_role_arn, gcp_service_account)
        }
        Some(Source::CloudStorage(cloud_storage)) => first_empty!(cloud_storage: bucket),
        Some(Source::AzureEventHubs(azure_event_hubs)) => first_empty!(
            azure_event_hubs:
                resource_group, namespace, event_hub, client_id, tenant_id, subscription_id, gcp_service_account
        ),
        Some(Source::AwsMsk(aws_msk)) => first_empty!(aws_msk: cluster_arn, topic, aws_role_arn, gcp_service_account),
        Some(Source::ConfluentCloud(confluent_cloud)) => {
            first_empty!(confluent_cloud: bootstrap_server, cluster_id, topic, identity_pool_id, gcp_service_account)
        }
    };
    absent.map_or(Ok(()), |path| Err(missing(&format!("IngestionDataSourceSettings::{path}"))))
}
