//! `subscriptions history` and `topics history`.

use std::marker::PhantomData;
use std::time::Duration;

use super::iam::{OnSubscription, OnTopic};
use super::prelude::*;
use super::signals::Interrupts;
use crate::model::time::to_api_duration;
use crate::output::Options;

const COLUMNS: &str = "time, event, firstMessageId, count, client, detail";
/// How long one request of --follow waits.
const WAIT: Duration = Duration::from_secs(20);

pub trait Subject: 'static {
    const KIND: Kind;
    const EXAMPLE: &str;
}

impl Subject for OnSubscription {
    const KIND: Kind = Kind::Subscription;
    const EXAMPLE: &str = "pubsub subscriptions history billing --since=10m";
}

impl Subject for OnTopic {
    const KIND: Kind = Kind::Topic;
    const EXAMPLE: &str = "pubsub topics history orders";
}

/// List what has happened to messages, oldest first, and who did it
///
/// The events are delivered, acked, nacked, expired, dead-lettered, dropped (by retention), refused (a late ack, or a
/// failed push or export), seek, snapshot and fault (injected). A topic has only faults. The newest 10,000 are kept.
#[derive(clap::Args)]
pub struct Args<S: Subject> {
    /// ID or full name of the subscription or topic
    #[arg(value_name = "NAME")]
    name: String,

    /// List only what happened to this message
    message_id: Option<String>,

    /// Start this far back, as in 10m, or at this time
    #[arg(long, value_name = "DURATION_OR_TIME", allow_hyphen_values = true)]
    since: Option<String>,

    /// Keep listing as things happen, a line each, until Ctrl-C
    #[arg(long, conflicts_with_all = ["limit", "sort_by"])]
    follow: bool,

    #[command(flatten)]
    list: ListFlags,

    #[arg(skip)]
    subject: PhantomData<S>,
}

impl<S: Subject> Verb for Args<S> {
    const EXAMPLE: &str = S::EXAMPLE;

    fn run(self, cx: &Context) -> Result<()> {
        let format = if self.follow { "value" } else { "table" };
        let printer = cx.list_printer(&format!("{format}({COLUMNS})"), Options::from(self.list))?;
        let since = self.since.map(|text| match values::duration(&text) {
            Ok(span) => Ok(cx.now()? - span),
            Err(_) => cx.time("--since", &text),
        });
        let mut request = local::ListHistoryRequest {
            resource: cx.name(S::KIND, &self.name)?,
            message_id: self.message_id.unwrap_or_default(),
            since: since.transpose()?.map(Into::into),
            ..Default::default()
        };
        let interrupts = self.follow.then(|| Interrupts::catch(cx)).transpose()?;
        let mut entries = Vec::new();
        loop {
            let response = cx.api.call(request.clone());
            interrupts.iter().try_for_each(Interrupts::check)?;
            let mut response = response?;
            entries.append(&mut response.entries);
            request.cursor = response.cursor;
            if self.follow {
                cx.report_warnings();
                if !entries.is_empty() {
                    printer.more(std::mem::take(&mut entries).iter().map(record))?;
                }
                request.wait = Some(to_api_duration(WAIT));
            } else if !response.has_more {
                return printer.many(entries.iter().map(record)).map(drop);
            }
        }
    }
}

/// Every field is there, also if it is empty.
fn record(entry: &local::HistoryEntry) -> serde_json::Value {
    let local::HistoryEntry { event, first_message_id, count, client, detail, .. } = entry;
    let time = to_gcloud_value(entry)["time"].take();
    json!({ "time": time, "event": event, "firstMessageId": first_message_id, "count": count, "client": client, "detail": detail })
}
