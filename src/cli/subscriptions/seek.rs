use chrono::{DateTime, SecondsFormat, Utc};

use crate::cli::prelude::*;
use crate::cli::printing::Printer;
use crate::model::local::preview_seek_request;
use crate::model::pb::seek_request::Target;
use crate::model::{count_of, thousands};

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

    /// Count what the seek would replay and ack, and change nothing
    #[arg(long, ours())]
    dry_run: bool,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions seek billing --time=-PT1H --dry-run\n\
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
        if self.dry_run {
            return preview(cx, &printer, subscription, target);
        }
        cx.api.call(pb::SeekRequest { subscription: subscription.clone(), target: Some(target) })?;
        printer.one(|| json!({ "subscriptionId": subscription, key: shown }))
    }
}

fn preview(cx: &Context, printer: &Printer, subscription: String, target: Target) -> Result<()> {
    let target = Some(match target {
        Target::Time(time) => preview_seek_request::Target::Time(time),
        Target::Snapshot(name) => preview_seek_request::Target::Snapshot(name),
    });
    let preview = cx.api.call(local::PreviewSeekRequest { subscription, target })?;
    if cx.globals.format.is_some() {
        return printer.message(&preview);
    }
    let local::SeekPreview { replayed, acked, lost, backlog } = preview;
    let [replayed, acked, lost, backlog] = [replayed, acked, lost, backlog].map(thousands);
    let replayed = count_of(replayed, "message");
    cx.ui.line(format_args!(
        "This seek would replay {replayed} and ack {acked}, leaving a backlog of {backlog}.\n\
         Of those it would ack, {lost} could not be brought back by any seek."
    ))
}
