//! The flags that `topics create` and `topics update` share.

use super::ingestion::Ingestion;
use crate::cli::changes::Mask;
use crate::cli::message_transforms::TransformsFile;
use crate::cli::prelude::*;
use crate::cli::schemas::Encoding;

#[derive(clap::Args)]
pub struct Settings {
    /// Keep every message this long, acked or not, so that a seek can replay it: 10m to 31d
    #[arg(long, value_name = "DURATION", value_parser = values::retention)]
    message_retention_duration: Option<prost_types::Duration>,

    #[command(flatten)]
    transforms: TransformsFile,

    #[command(flatten)]
    schema: Option<Schema>,

    #[command(flatten)]
    regions: Option<Regions>,

    #[command(flatten)]
    key: Option<EncryptionKey>,

    #[command(flatten)]
    ingestion: Ingestion,
}

impl Settings {
    /// A topic with no name yet. `mask` notes the fields that were given.
    pub fn into_topic(self, cx: &Context, mask: &mut Mask) -> Result<pb::Topic> {
        let schema = self.schema.filter(|flags| !flags.schema.is_empty());
        let schema = schema.map(|flags| flags.into_settings(cx)).transpose()?;
        let key = self.key.map(|key| key.into_name(cx)).transpose()?;
        mask.allows_no_change |= self.regions.is_some();
        Ok(pb::Topic {
            message_retention_duration: mask.note("message_retention_duration", self.message_retention_duration),
            message_transforms: mask.note("message_transforms", self.transforms.read()?).unwrap_or_default(),
            schema_settings: mask.note("schema_settings", schema),
            message_storage_policy: mask.note("message_storage_policy", self.regions.and_then(Regions::into_policy)),
            kms_key_name: mask.note("kms_key_name", key).unwrap_or_default(),
            ingestion_data_source_settings: mask
                .note("ingestion_data_source_settings", self.ingestion.into_settings()?),
            ..Default::default()
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Schema")]
#[group(requires_all = ["schema", "message_encoding"])]
struct Schema {
    /// Refuse messages that do not fit this schema
    #[arg(long, required = false)]
    schema: String,

    /// The project of --schema, if not the current one
    #[arg(long, value_name = "PROJECT_ID")]
    schema_project: Option<String>,

    /// How messages are encoded
    #[arg(long, value_name = "ENCODING", required = false, ignore_case = true)]
    message_encoding: Encoding,

    /// The oldest revision of the schema that a message may fit
    #[arg(long, value_name = "REVISION_ID")]
    first_revision_id: Option<String>,

    /// The newest revision of the schema that a message may fit
    #[arg(long, value_name = "REVISION_ID")]
    last_revision_id: Option<String>,
}

impl Schema {
    fn into_settings(self, cx: &Context) -> Result<pb::SchemaSettings> {
        Ok(pb::SchemaSettings {
            schema: cx.name_in(Kind::Schema, &self.schema, self.schema_project.as_deref())?,
            encoding: self.message_encoding as i32,
            first_revision_id: self.first_revision_id.unwrap_or_default(),
            last_revision_id: self.last_revision_id.unwrap_or_default(),
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Regions (stored and shown only)")]
#[group(requires = "message_storage_policy_allowed_regions")]
struct Regions {
    /// Where messages may be stored
    #[arg(long, value_name = "REGION,...", required = false)]
    message_storage_policy_allowed_regions: List,

    /// Refuse requests that are served in any other region
    #[arg(long)]
    message_storage_policy_enforce_in_transit: bool,
}

impl Regions {
    fn into_policy(self) -> Option<pb::MessageStoragePolicy> {
        let policy = pb::MessageStoragePolicy {
            allowed_persistence_regions: self.message_storage_policy_allowed_regions.0,
            enforce_in_transit: self.message_storage_policy_enforce_in_transit,
        };
        (!policy.allowed_persistence_regions.is_empty()).then_some(policy)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Encryption key (stored and shown only)")]
#[group(requires = "key")]
struct EncryptionKey {
    /// The full name of a Cloud KMS key, or its ID with the flags below
    #[arg(long = "topic-encryption-key", required = false)]
    key: String,

    /// The key's ring
    #[arg(long = "topic-encryption-key-keyring")]
    keyring: Option<String>,

    /// The key ring's location
    #[arg(long = "topic-encryption-key-location")]
    location: Option<String>,

    /// The key ring's project, if not the current one
    #[arg(long = "topic-encryption-key-project", value_name = "PROJECT_ID")]
    key_project: Option<String>,
}

impl EncryptionKey {
    fn into_name(self, cx: &Context) -> Result<String> {
        let key = self.key;
        if key.starts_with("projects/") {
            return Ok(key);
        }
        let Some((location, keyring)) = self.location.zip(self.keyring).filter(|_| !key.is_empty()) else {
            bail!(Failure::new("--topic-encryption-key was not fully specified.").hint(
                "Give its full name, or add --topic-encryption-key-keyring and --topic-encryption-key-location."
            ));
        };
        let project = self.key_project.as_deref().map_or_else(|| cx.project(), Ok)?;
        Ok(format!("projects/{project}/locations/{location}/keyRings/{keyring}/cryptoKeys/{key}"))
    }
}
