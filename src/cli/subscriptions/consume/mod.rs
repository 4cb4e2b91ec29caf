//! `subscriptions consume`: leases messages, hands them to standard output or a command, and only then acks them.

mod handler;
mod held;

use std::ffi::OsString;
use std::time::Duration;

use super::leases;
use crate::api::Api;
use crate::cli::lines::Format;
use crate::cli::prelude::*;
use crate::cli::signals::CHECK_INTERVAL;
use crate::cli::stopping::{Limits, Stopping};
use crate::cli::ui::OutputError;
use crate::model::count_of;
use handler::{Handler, Verdict};
use held::HeldLeases;

/// Batches start at one message and grow by this factor up to the largest, so a run that stops early has spent few
/// delivery attempts.
const GROWTH: usize = 10;
const LARGEST_BATCH: usize = 8000;

/// About as long as Cloud Pub/Sub holds a pull that finds nothing.
const CLOUD_EMPTY_WAIT: Duration = Duration::from_secs(20);
/// A server that is not ours may answer a pull that does not wait with nothing, though it has messages. One that waits
/// this long counts.
const EMULATOR_EMPTY_WAIT: Duration = Duration::from_millis(1500);

/// Print each message on a line, or run a command for it, and then ack it
///
/// A message is acked only once it is written. To take just a few, use --count and not `head`: --count N leases at
/// most N, while `head` throws away lines that were written, and so acked. Data that contains a newline stops the
/// command and is not acked; --jsonl carries any data.
///
/// COMMAND runs once for each message, with the data on its standard input, and with PUBSUB_MESSAGE_ID,
/// PUBSUB_ORDERING_KEY, PUBSUB_ATTRIBUTES (as JSON), PUBSUB_PUBLISH_TIME and PUBSUB_DELIVERY_ATTEMPT set. The lease
/// lasts as long as it runs, and exit status 0 acks. A failed message is tried again after 1s, 2s, 4s and so on,
/// while others proceed. If consuming stops with failed messages left, the exit status is 1.
#[derive(clap::Args)]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// Print each message as JSON, with its attributes and ordering key, as `topics publish --jsonl` reads it
    #[arg(long, conflicts_with = "command")]
    jsonl: bool,

    /// Hand over Avro and Protocol Buffer data as JSON
    #[arg(long)]
    decode: bool,

    #[command(flatten)]
    limits: Limits,

    /// A command to run for each message, and its arguments
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions consume billing --until-empty --jsonl > billing.jsonl\n\
                           pubsub subscriptions consume billing --count 1 --timeout 10s -- wc -c";

    fn run(self, cx: &Context) -> Result<()> {
        if cx.globals.format.is_some() {
            let hint = "Use --jsonl, or `subscriptions pull --auto-ack`, which takes --format.";
            bail!(Failure::usage("argument --format: consume prints each message whole").hint(hint));
        }
        if cx.ui.is_muted() && self.command.is_empty() {
            let hint = "To discard a backlog, seek to a time in the future.";
            bail!(Failure::usage("argument --no-user-output-enabled: consume would ack messages unseen").hint(hint));
        }
        let subscription = cx.name(Kind::Subscription, &self.subscription)?;
        let handler = match self.command.split_first() {
            Some((program, arguments)) => Handler::Command { program, arguments },
            None => Handler::Print(Format::json_if(self.jsonl)),
        };
        if self.decode {
            // A server that cannot decode has to say so before anything is leased.
            cx.api.decode(&subscription, Vec::new())?;
        }
        let held = HeldLeases::new(&cx.api, &subscription);
        let mut consumer = Consumer {
            cx,
            subscription: &subscription,
            handler,
            decodes: self.decode,
            held: &held,
            stop: self.limits.start(cx)?,
        };

        let consumed = leases::keep_alive(&cx.api, &subscription, || held.ack_ids(), || consumer.consume());
        let settled = held.settle();
        consumer.stop.interrupts.check()?;
        consumed.map_err(explain_lost_reader)?;
        settled?;
        match held.failed_messages() {
            0 => Ok(()),
            failed => bail!("The command did not succeed for {}.", count_of(failed, "message")),
        }
    }
}

struct Consumer<'a> {
    cx: &'a Context,
    subscription: &'a str,
    handler: Handler<'a>,
    decodes: bool,
    held: &'a HeldLeases<'a>,
    stop: Stopping,
}

impl Consumer<'_> {
    fn consume(&mut self) -> Result<()> {
        let (mut wanted, mut is_idle) = (1, false);
        loop {
            let (most, gives_up) = (wanted.min(self.stop.room), || self.stop.is_due());
            let mut batch = if is_idle { self.wait()? } else { self.held.ack_and_pull(most, gives_up)? };
            self.cx.report_warnings();
            let is_certain = is_idle || self.cx.api.is_ours()?;
            is_idle = batch.is_empty();
            if is_idle && self.stop.until_empty {
                if is_certain {
                    return Ok(());
                }
                continue;
            }
            self.stop.room = self.stop.room.saturating_sub(batch.len());
            if batch.len() == wanted && matches!(self.handler, Handler::Print(_)) {
                wanted = (wanted * GROWTH).min(LARGEST_BATCH);
            }

            let was_retry = self.held.open(&mut batch);
            if self.decodes {
                self.decode(&mut batch)?;
            }
            self.hand_over(&batch)?;
            if self.stop.is_due() {
                return Ok(());
            }
            // Retries take turns with new messages, or enough failing ones would keep those out for ever.
            if !was_retry {
                self.held.retry_one_if_due();
            }
        }
    }

    fn wait(&self) -> Result<Vec<pb::ReceivedMessage>> {
        // Cloud Pub/Sub may answer several pulls with nothing though it has messages, so there only a full wait counts.
        let is_tls = matches!(&self.cx.api, Api::Remote(remote) if remote.endpoint().is_tls());
        let wait = match self.stop.until_empty {
            true if is_tls => CLOUD_EMPTY_WAIT,
            true => EMULATOR_EMPTY_WAIT,
            false if self.held.has_paused() => CHECK_INTERVAL,
            false => Duration::MAX,
        };
        Ok(self.cx.api.pull(self.subscription, 1, Some(self.stop.cap(wait)))?)
    }

    fn decode(&self, batch: &mut [pb::ReceivedMessage]) -> Result<()> {
        let messages = batch.iter().map(|received| received.message.clone().unwrap_or_default()).collect();
        let decoded = self.cx.api.decode(self.subscription, messages).inspect_err(|_| self.held.give_back())?;
        batch.iter_mut().zip(decoded).for_each(|(received, message)| received.message = Some(message));
        self.cx.report_warnings();
        Ok(())
    }

    fn hand_over(&self, batch: &[pb::ReceivedMessage]) -> Result<()> {
        if batch.is_empty() {
            return Ok(());
        }
        match self.handler.handle(self.cx, &self.stop.interrupts, batch)? {
            Verdict::Done => self.held.finish(batch),
            Verdict::Failed(why) => {
                let id = message_id(&batch[0]);
                let pause = humantime::format_duration(self.held.pause(id));
                self.cx.ui.warning(format_args!("Message {id} is not acked, and waits {pause}: {why}."));
            }
            Verdict::Newline { at } => {
                self.held.finish(&batch[..at]);
                self.held.give_back();
                let id = message_id(&batch[at]);
                let message = format!("Message {id} has a newline in its data, so it was not printed or acked.");
                bail!(Failure::new(message).hint("Use --jsonl, which carries any data."));
            }
            Verdict::CannotStart(failure) => {
                self.held.give_back();
                bail!(failure);
            }
        }
        Ok(())
    }
}

fn message_id(received: &pb::ReceivedMessage) -> &str {
    received.message.as_ref().map_or("", |message| &message.message_id)
}

/// Other commands end quietly when their reader leaves. Here it may have thrown acked messages away.
fn explain_lost_reader(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<OutputError>() {
        Some(OutputError(cause)) if cause.kind() == std::io::ErrorKind::BrokenPipe => {
            let message = "Standard output was closed. What had been written is acked, even if it was never read.";
            Failure::new(message).hint("To take a few messages, use --count instead of `head`.").into()
        }
        _ => error,
    }
}
