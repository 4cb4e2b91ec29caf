use std::time::Duration;

use crate::cli::lines::Format;
use crate::cli::prelude::*;
use crate::cli::printing::Printer;
use crate::cli::stopping::{Limits, Stopping};
use crate::model::local::MESSAGE_COLUMNS;
use crate::model::time::to_api_duration;
use crate::output::Options;

/// How long one call waits for a message.
const WAIT: Duration = Duration::from_secs(20);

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

    /// Show Avro and Protocol Buffer data as JSON
    #[arg(long)]
    decode: bool,

    /// Print only the messages that match, such as 'message.attributes.region=eu'
    #[arg(long, value_name = "EXPRESSION")]
    filter: Option<String>,

    #[command(flatten)]
    limits: Limits,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub topics tail orders --jsonl --timeout=1s";

    fn run(self, cx: &Context) -> Result<()> {
        let flags = Options { filter: self.filter.clone(), ..Options::default() };
        let printer = cx.list_printer(&format!("table[box]({MESSAGE_COLUMNS})"), flags)?;
        let (topic, stop) = (cx.name(Kind::Topic, &self.topic)?, self.limits.start(cx)?);
        let since = self.since.map(to_api_duration);
        let mut request = local::TailRequest { topic, since, decode: self.decode, ..Default::default() };
        let followed = self.follow(cx, &printer, &mut request, stop);
        if !request.cursor.is_empty() {
            // If this fails, the hold runs out by itself.
            _ = cx.api.call(local::StopTailRequest { topic: request.topic, cursor: request.cursor });
        }
        followed
    }
}

impl Args {
    fn follow(
        &self,
        cx: &Context,
        printer: &Printer,
        request: &mut local::TailRequest,
        mut stop: Stopping,
    ) -> Result<()> {
        loop {
            let response = cx.api.call(request.clone()).or_else(|error| -> Result<_> {
                stop.interrupts.check()?;
                Err(error.into())
            })?;
            request.cursor = response.cursor;
            let received = |message| pb::ReceivedMessage { message: Some(message), ..Default::default() };
            let mut batch: Vec<_> = response.messages.into_iter().map(received).collect();
            cx.report_warnings();
            let is_idle = batch.is_empty();
            if self.filter.is_some() && !is_idle {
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
            request.wait = (!stop.until_empty).then(|| to_api_duration(stop.cap(WAIT)));
        }
    }
}
