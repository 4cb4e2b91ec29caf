use std::time::Duration;

use crate::broker::follow::Follower;
use crate::broker::pull::POLL_INTERVAL;
use crate::cli::lines::Format;
use crate::cli::prelude::*;
use crate::cli::stopping::Limits;
use crate::cli::subscriptions::MESSAGE_COLUMNS;
use crate::output::Options;

/// Print a topic's messages as they are published
///
/// It prints each message's data on a line. It needs no subscription, and disturbs none. --format and --filter see a
/// message as `subscriptions pull` shows it.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the topic
    topic: String,

    /// Start this far back, as in 10m, or as far as the topic's own retention reaches
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    since: Option<Duration>,

    /// Print each message as JSON, with its attributes and ordering key, as `topics publish --jsonl` reads it
    #[arg(long, conflicts_with = "format")]
    jsonl: bool,

    /// Print only the messages that match, such as 'message.attributes.region=eu'
    #[arg(long, value_name = "EXPRESSION")]
    filter: Option<String>,

    #[command(flatten)]
    limits: Limits,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics tail orders --jsonl --timeout=1s";

    fn run(self, cx: &Context) -> Result<()> {
        let has_filter = self.filter.is_some();
        let flags = Options { filter: self.filter, ..Options::default() };
        let printer = cx.list_printer(&format!("table[box]({MESSAGE_COLUMNS})"), flags)?;
        let mut stop = self.limits.start()?;
        let mut follower = Follower::start(cx.broker()?, &cx.name(Kind::Topic, &self.topic)?, self.since)?;
        loop {
            let received = |message| pb::ReceivedMessage { message: Some(message), ..Default::default() };
            let mut batch: Vec<_> = follower.read()?.into_iter().map(received).collect();
            cx.report_warnings();
            let is_idle = batch.is_empty();
            if has_filter && !is_idle {
                let now = cx.now()?;
                batch.retain(|message| printer.admits(to_gcloud_value(message), now));
            }
            batch.truncate(stop.room);
            stop.room -= batch.len();
            match cx.globals.format {
                _ if batch.is_empty() => {}
                Some(_) => printer.messages(&batch)?,
                None => Format::json_if(self.jsonl).print(cx.ui, &batch)?,
            }
            if stop.is_due() || (is_idle && stop.until_empty) {
                return Ok(stop.interrupts.check()?);
            }
            if is_idle {
                std::thread::sleep(POLL_INTERVAL);
            }
        }
    }
}
