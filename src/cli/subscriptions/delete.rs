use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Delete subscriptions and their backlogs
///
/// Their snapshots stay.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the subscriptions
    #[arg(value_name = "SUBSCRIPTION", required = true)]
    subscriptions: Vec<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions delete billing";

    fn run(self, cx: &Context) -> Result<()> {
        let delete = |subscription| cx.api.call(pb::DeleteSubscriptionRequest { subscription });
        Change::Delete.each(cx, Kind::Subscription, &self.subscriptions, delete, to_gcloud_value)
    }
}
