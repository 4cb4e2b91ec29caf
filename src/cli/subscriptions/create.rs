use super::settings::Settings;
use crate::cli::changes::{Change, Mask};
use crate::cli::labels::NewLabels;
use crate::cli::prelude::*;

/// Create subscriptions to a topic
///
/// Each gets its own copy of every message that is published from now on.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the new subscriptions
    #[arg(value_name = "SUBSCRIPTION", required = true)]
    subscriptions: Vec<String>,

    /// ID or full name of the topic
    #[arg(long)]
    topic: String,

    /// The project of --topic, if not the current one
    #[arg(long, value_name = "PROJECT_ID")]
    topic_project: Option<String>,

    /// Deliver only the messages whose attributes match, as in 'attributes.region = "eu"'. It cannot be changed later
    #[arg(long, value_name = "EXPRESSION")]
    message_filter: Option<String>,

    /// Deliver the messages of one ordering key in the order they were published. It cannot be changed later
    #[arg(long)]
    enable_message_ordering: bool,

    /// How long to keep a message: 10m to 31d [default: 7d]
    #[arg(long, value_name = "DURATION", value_parser = values::retention)]
    message_retention_duration: Option<prost_types::Duration>,

    #[command(flatten)]
    labels: NewLabels,

    #[command(flatten)]
    settings: Settings,
}

impl Verb for Args {
    const EXAMPLE: &str =
        "pubsub subscriptions create shipping --topic=orders --ack-deadline=60 --retain-acked-messages";

    fn run(self, cx: &Context) -> Result<()> {
        if self.message_filter.as_deref() == Some("") {
            bail!(
                "Invalid value for [--message-filter]: Filter string must be non-empty. For no filter, leave the flag out."
            );
        }
        let (labels, tags) = self.labels.merged()?;
        let subscription = pb::Subscription {
            topic: cx.name_in(Kind::Topic, &self.topic, self.topic_project.as_deref())?,
            filter: self.message_filter.unwrap_or_default(),
            enable_message_ordering: self.enable_message_ordering,
            message_retention_duration: self.message_retention_duration,
            labels,
            tags,
            ..self.settings.into_subscription(cx, &mut Mask::default())?
        };
        let create = |name| cx.api.call(pb::Subscription { name, ..subscription.clone() });
        Change::Create.each(cx, Kind::Subscription, &self.subscriptions, create, to_gcloud_value)
    }
}
