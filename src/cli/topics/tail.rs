use std::time::Duration;

use crate::broker::follow::Follower;
use crate::cli::lines::Format;
use crate::cli::prelude::*;
use crate::cli::printing::Printer;
use crate::cli::signals::CHECK_INTERVAL;
use crate::cli::stopping::{Limits, Stopping};
use crate::cli::subscriptions::MESSAGE_COLUMNS;
use crate::engine::block_on_for;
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
        let flags = Options { filter: self.filter.clone(), ..Options::default() };
        let printer = cx.list_printer(&format!("table[box]({MESSAGE_COLUMNS})"), flags)?;
        let (engine, name, stop) = (cx.engine()?, cx.name(Kind::Topic, &self.topic)?, self.limits.start(cx)?);
        let mut follower = engine.write(|tx| Follower::start(tx, &name, self.since))?;
        let followed = self.follow(cx, &printer, &mut follower, stop);
        // If this fails, the hold runs out by itself.
        _ = engine.write_relaxed(|tx| follower.stop(tx));
        followed
    }
}

impl Args {
    fn follow(&self, cx: &Context, printer: &Printer, follower: &mut Follower, mut stop: Stopping) -> Result<()> {
        let engine = cx.engine()?;
        let mut changes = engine.changes_of_topic(follower.topic);
        loop {
            if follower.is_due_for_renewal() {
                engine.write_relaxed(|tx| follower.renew(tx))?;
            }
            let received = |message| pb::ReceivedMessage { message: Some(message), ..Default::default() };
            let mut batch: Vec<_> = engine.read(|tx| follower.read(tx))?.into_iter().map(received).collect();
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
            if is_idle {
                block_on_for(stop.cap(CHECK_INTERVAL), changes.changed());
            }
        }
    }
}
