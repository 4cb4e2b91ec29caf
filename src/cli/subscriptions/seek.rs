use chrono::{DateTime, SecondsFormat, Utc};

use crate::cli::prelude::*;
use crate::model::pb::seek_request::Target;

/// Reset a subscription's backlog to a time or a snapshot
///
/// A seek to a time acks all that was published before it and replays what was published since, as far as the
/// subscription or its topic retains it. A seek to a snapshot needs no retention settings.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("target").required(true))]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// A time such as 2030-01-01T09:30:00Z, what `date` prints, or one relative to now such as --time=-PT1H
    #[arg(long, group = "target")]
    time: Option<String>,

    /// ID or full name of a snapshot of the same topic
    #[arg(long, group = "target")]
    snapshot: Option<String>,

    /// The project of --snapshot, if not the current one
    #[arg(long, value_name = "PROJECT_ID")]
    snapshot_project: Option<String>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions seek billing --time=-PT1H\n\
                           pubsub subscriptions seek billing --snapshot=before-deploy";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("default")?;
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        let (target, key, shown) = if let Some(text) = self.time {
            let time = cx.time("--time", &text)?;
            let shown = DateTime::<Utc>::from(time).to_rfc3339_opts(SecondsFormat::Micros, true);
            (Target::Time(time.into()), "time", shown)
        } else {
            let name =
                cx.name_in(Kind::Snapshot, &self.snapshot.unwrap_or_default(), self.snapshot_project.as_deref())?;
            (Target::Snapshot(name.clone()), "snapshotId", name)
        };
        cx.api.call(pb::SeekRequest { subscription: subscription.clone(), target: Some(target) })?;
        printer.one(|| json!({ "subscriptionId": subscription, key: shown }))
    }
}
