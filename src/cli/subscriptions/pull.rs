use std::time::Duration;

use anyhow::Context as _;

use super::leases;
use crate::cli::prelude::*;
use crate::cli::printing::Printer;
use crate::cli::syntax::Reach;
use crate::cli::ui::OutputError;
use crate::model::count_of;
use crate::model::local::MESSAGE_COLUMNS;
use crate::output::Options;

/// How long gcloud waits for a message.
const GCLOUD_WAIT: Duration = Duration::from_secs(20);

/// Pull the oldest messages that are ready
///
/// Each is leased: no other pull gets it until its ack deadline passes, and it comes again unless it is acked by then.
#[derive(clap::Args)]
#[command(mut_arg("limit", |flag| flag.help("Pull up to this many messages, but no more than 1000 or 10 MB [default: 1]")))]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// Ack the messages once they are printed. If printing fails, they are handed back
    #[arg(long)]
    auto_ack: bool,

    /// If no message is ready, wait for one: 20s, or as long as given, or `forever`
    #[arg(long, value_name = "DURATION", num_args = 0..=1, require_equals = true, value_parser = longest_wait)]
    wait: Option<Option<Duration>>,

    /// An older spelling of --limit
    #[arg(long, value_name = "COUNT", value_parser = values::any_integer, beta())]
    max_messages: Option<i32>,

    /// Do not wait for a message, which is the default here
    #[arg(long, conflicts_with = "wait", on_or_off(), beta())]
    return_immediately: Option<bool>,

    /// An older spelling of --return-immediately
    #[arg(long, overrides_with = "wait", conflicts_with = "return_immediately", beta())]
    no_wait: bool,

    #[command(flatten)]
    list: ResourceListFlags,
}

fn longest_wait(text: &str) -> Result<Duration, String> {
    if text == "forever" { Ok(Duration::MAX) } else { values::duration(text) }
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions pull billing --auto-ack --limit=10\n\
                           pubsub subscriptions pull billing --wait=1s --format='value(message.data)'";

    fn run(self, cx: &Context) -> Result<()> {
        let (max_messages, wait) = (self.max_messages()?, self.wait(cx)?);
        let format = format!("table[box]({MESSAGE_COLUMNS}, ackId.if(NOT auto_ack), ackStatus.if(auto_ack))");
        let flags_set = Vec::from_iter(self.auto_ack.then_some("auto_ack"));
        let printer = cx.list_printer(&format, Options { flags_set, ..self.list.into() })?;
        let name = cx.name(Kind::Subscription, &self.subscription)?;
        let messages = cx.api.pull(&name, max_messages, wait)?;
        if self.auto_ack && !messages.is_empty() {
            return print_then_ack(cx, &printer, name, &messages);
        }
        // After a failed write, the reader may hold some of the ack IDs. After any other failure it has none.
        printer.messages(&messages).inspect_err(|error| {
            if !error.is::<OutputError>() {
                _ = cx.api.set_deadlines(&name, &ack_ids(&messages), 0);
            }
        })
    }
}

impl Args {
    fn max_messages(&self) -> Result<i32> {
        match (self.list.list.limit, self.max_messages) {
            (Some(_), Some(_)) => bail!("arguments not allowed simultaneously: --max-messages, --limit"),
            // For `unlimited` gcloud sends no number, which the service refuses.
            (Some(limit), None) => Ok(limit.0.map_or(0, |count| count.try_into().unwrap_or(i32::MAX))),
            (None, count) => Ok(count.unwrap_or(1)),
        }
    }

    /// gcloud has `--wait` only on its other tracks, and only without a value.
    fn wait(&self, cx: &Context) -> Result<Option<Duration>> {
        match self.wait {
            Some(Some(_)) => Reach::Ours.check(&cx.invocation, "--wait=DURATION")?,
            Some(None) if cx.invocation.track().is_none() => Reach::Ours.check(&cx.invocation, "--wait")?,
            _ => {}
        }
        let wait = self.wait.or((self.return_immediately == Some(false)).then_some(None));
        Ok(wait.filter(|_| !self.no_wait).map(|given| given.unwrap_or(GCLOUD_WAIT)))
    }
}

fn ack_ids(messages: &[pb::ReceivedMessage]) -> Vec<String> {
    messages.iter().map(|message| message.ack_id.clone()).collect()
}

/// gcloud acks first, and so loses the messages if its output goes nowhere.
fn print_then_ack(
    cx: &Context,
    printer: &Printer,
    subscription: String,
    messages: &[pb::ReceivedMessage],
) -> Result<()> {
    let ack_ids = ack_ids(messages);
    let records = messages.iter().map(to_gcloud_value).map(|mut record| {
        record["ackStatus"] = "SUCCESS".into();
        record
    });
    match leases::keep_alive(&cx.api, &subscription, || ack_ids.clone(), || printer.many(records)) {
        Ok(hidden) => {
            let acked = cx.api.call(pb::AcknowledgeRequest { subscription, ack_ids });
            acked.context("The messages were printed, but may be delivered again")?;
            if hidden > 0 {
                cx.ui.warning(format_args!("--auto-ack also acked {} that --filter hid.", count_of(hidden, "message")));
            }
            Ok(())
        }
        Err(error) => {
            // Should the nack fail too, the leases run out by themselves.
            let _ = cx.api.set_deadlines(&subscription, &ack_ids, 0);
            bail!("{error:#}. No message was acked.")
        }
    }
}
