use super::settings::Settings;
use crate::cli::changes::{Change, Mask};
use crate::cli::labels::NewLabels;
use crate::cli::prelude::*;

/// Create topics
///
/// A message reaches the subscriptions that exist when it is published. With --message-retention-duration the topic
/// keeps it too, so that any subscription can seek back to it.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the new topics
    #[arg(value_name = "TOPIC", required = true)]
    topics: Vec<String>,

    #[command(flatten)]
    labels: NewLabels,

    #[command(flatten)]
    settings: Settings,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics create payments --message-retention-duration=7d";

    fn run(self, cx: &Context) -> Result<()> {
        let (labels, tags) = self.labels.merged()?;
        let topic = pb::Topic { labels, tags, ..self.settings.into_topic(cx, &mut Mask::default())? };
        let create = |name| cx.api.call(pb::Topic { name, ..topic.clone() });
        Change::Create.each(cx, Kind::Topic, &self.topics, create, to_gcloud_value)
    }
}
