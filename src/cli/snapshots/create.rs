use crate::cli::changes::Change;
use crate::cli::labels::NewLabels;
use crate::cli::prelude::*;

/// Create snapshots of a subscription
///
/// A snapshot holds the messages that are unacked now, and all that are published later. It expires 7 days after its
/// oldest message was published. Any subscription of the same topic can seek to it, any number of times.
#[derive(clap::Args)]
pub struct Args {
    /// IDs or full names of the new snapshots
    #[arg(value_name = "SNAPSHOT", required = true)]
    snapshots: Vec<String>,

    /// ID or full name of the subscription
    #[arg(long)]
    subscription: String,

    /// The project of --subscription, if not the current one
    #[arg(long, value_name = "PROJECT_ID")]
    subscription_project: Option<String>,

    #[command(flatten)]
    labels: NewLabels,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub snapshots create before-migration --subscription=billing";

    fn run(self, cx: &Context) -> Result<()> {
        let (labels, tags) = self.labels.merged()?;
        let subscription = cx.name_in(Kind::Subscription, &self.subscription, self.subscription_project.as_deref())?;
        let request = pb::CreateSnapshotRequest { name: String::new(), subscription, labels, tags };
        let create = |name| cx.api.call(pb::CreateSnapshotRequest { name, ..request.clone() });
        Change::Create.each(cx, Kind::Snapshot, &self.snapshots, create, super::summary)
    }
}
