use super::settings::Settings;
use crate::cli::changes::Mask;
use crate::cli::labels::LabelChanges;
use crate::cli::prelude::*;

/// Change a topic's settings
///
/// Settings that you leave out stay as they are, but a group of flags, such as a schema's, is replaced as a whole.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,

    /// Stop retaining messages, and drop those that only the topic held
    #[arg(long, conflicts_with = "message_retention_duration")]
    clear_message_retention_duration: bool,

    /// Remove the list of allowed regions
    #[arg(long, conflicts_with = "Regions", on_or_off())]
    recompute_message_storage_policy: Option<bool>,

    /// Stop checking messages against a schema
    #[arg(long, conflicts_with = "Schema")]
    clear_schema_settings: bool,

    /// Remove the ingestion source
    #[arg(long, conflicts_with_all = super::ingestion::IDS)]
    clear_ingestion_data_source_settings: bool,

    /// Remove all message transforms
    #[arg(long, conflicts_with = "message_transforms_file")]
    clear_message_transforms: bool,

    #[command(flatten)]
    labels: LabelChanges,

    #[command(flatten)]
    settings: Settings,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics update orders --message-retention-duration=1d --update-labels=env=dev";

    fn run(self, cx: &Context) -> Result<()> {
        let name = cx.name(Kind::Topic, &self.topic)?;
        let mut mask = Mask::default();
        mask.include_if(self.clear_message_retention_duration, "message_retention_duration");
        mask.allows_no_change = self.recompute_message_storage_policy.is_some();
        mask.include_if(self.recompute_message_storage_policy == Some(true), "message_storage_policy");
        mask.include_if(self.clear_schema_settings, "schema_settings");
        mask.include_if(self.clear_ingestion_data_source_settings, "ingestion_data_source_settings");
        mask.include_if(self.clear_message_transforms, "message_transforms");
        let settings = self.settings.into_topic(cx, &mut mask)?;
        let current = || Ok(cx.api.call(pb::GetTopicRequest { topic: name.clone() })?.labels);
        let topic = Some(pb::Topic { name: name.clone(), labels: self.labels.apply(&mut mask, current)?, ..settings });
        mask.update(cx, Kind::Topic, &name, |update_mask| cx.api.call(pb::UpdateTopicRequest { topic, update_mask }))
    }
}
