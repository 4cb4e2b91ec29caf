use crate::cli::changes::Change;
use crate::cli::prelude::*;

/// Delete topics
///
/// Their subscriptions and snapshots stay, and keep what was published.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the topics
    #[arg(value_name = "TOPIC", required = true)]
    topics: Vec<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics delete orders";

    fn run(self, cx: &Context) -> Result<()> {
        let delete = |topic| cx.api.call(pb::DeleteTopicRequest { topic });
        Change::Delete.each(cx, Kind::Topic, &self.topics, delete, to_gcloud_value)
    }
}
