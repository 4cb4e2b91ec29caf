use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Cut subscriptions off from their topics
///
/// A detached subscription loses its backlog and can no longer be pulled. This cannot be undone.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the subscriptions
    #[arg(value_name = "SUBSCRIPTION", required = true)]
    subscriptions: Vec<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics detach-subscription billing";

    fn run(self, cx: &Context) -> Result<()> {
        let detach = |subscription| cx.api.call(pb::DetachSubscriptionRequest { subscription });
        Change::Detach.each(cx, Kind::Subscription, &self.subscriptions, detach, to_gcloud_value)
    }
}
