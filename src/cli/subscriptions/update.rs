use super::exports;
use super::settings::Settings;
use crate::cli::changes::Mask;
use crate::cli::labels::LabelChanges;
use crate::cli::prelude::*;

/// Change a subscription's settings
///
/// Settings that you leave out stay as they are, but a group of flags, such as those for push or for dead letters, is
/// replaced as a whole. The backlog stays, even if the kind of delivery changes.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// How long to keep a message: 10m to 31d, or `default` for 7d
    #[arg(long, value_name = "DURATION", value_parser = retention)]
    message_retention_duration: Option<Retention>,

    /// Stop forwarding to a dead-letter topic
    #[arg(long, conflicts_with = "DeadLetters")]
    clear_dead_letter_policy: bool,

    /// Redeliver at once after a nack or a missed deadline
    #[arg(long, conflicts_with = "Retries")]
    clear_retry_policy: bool,

    /// Remove all message transforms
    #[arg(long, conflicts_with = "message_transforms_file")]
    clear_message_transforms: bool,

    /// Push each message in its JSON wrapper again
    #[arg(long, conflicts_with = "push_no_wrapper")]
    clear_push_no_wrapper_config: bool,

    /// Stop exporting to BigQuery
    #[arg(long, group = "clear_export", conflicts_with_all = exports::IDS)]
    clear_bigquery_config: bool,

    /// Stop exporting to Cloud Storage
    #[arg(long, group = "clear_export", conflicts_with_all = exports::IDS)]
    clear_cloud_storage_config: bool,

    /// Stop exporting to Bigtable
    #[arg(long, group = "clear_export", conflicts_with_all = exports::IDS, beta())]
    clear_bigtable_config: bool,

    #[command(flatten)]
    labels: LabelChanges,

    #[command(flatten)]
    settings: Settings,
}

/// `None` asks for the service's default.
#[derive(Clone)]
struct Retention(Option<prost_types::Duration>);

fn retention(text: &str) -> Result<Retention, String> {
    (text != "default").then(|| values::retention(text)).transpose().map(Retention)
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions update billing --ack-deadline=120 --retain-acked-messages";

    fn run(self, cx: &Context) -> Result<()> {
        let name = cx.name(Kind::Subscription, &self.subscription)?;
        let mut mask = Mask::default();
        let settings = self.settings.into_subscription(cx, &mut mask)?;
        mask.include_if(self.clear_dead_letter_policy, "dead_letter_policy");
        mask.include_if(self.clear_retry_policy, "retry_policy");
        mask.include_if(self.clear_message_transforms, "message_transforms");
        mask.include_if(self.clear_push_no_wrapper_config && settings.push_config.is_none(), "push_config.no_wrapper");
        mask.include_if(self.clear_bigquery_config, "bigquery_config");
        mask.include_if(self.clear_cloud_storage_config, "cloud_storage_config");
        mask.include_if(self.clear_bigtable_config, "bigtable_config");
        let retention = mask.note("message_retention_duration", self.message_retention_duration);
        let current = || Ok(cx.api.call(pb::GetSubscriptionRequest { subscription: name.clone() })?.labels);
        let subscription = Some(pb::Subscription {
            name: name.clone(),
            message_retention_duration: retention.and_then(|retention| retention.0),
            labels: self.labels.apply(&mut mask, current)?,
            ..settings
        });
        let send = |update_mask| cx.api.call(pb::UpdateSubscriptionRequest { subscription, update_mask });
        mask.update(cx, Kind::Subscription, &name, send)
    }
}
