use std::time::{Duration, Instant};

use crate::cli::prelude::*;
use crate::cli::signals::Interrupts;
use crate::model::time::to_api_duration;

/// How long one call waits.
const WAIT: Duration = Duration::from_secs(20);

/// Wait until a backlog is empty, or has reached a size
///
/// The backlog is the unacked messages, leased ones included. At the timeout the command says what is there and why,
/// and exits 1. With --format it prints the counts of `stats`.
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("goal").required(true))]
pub struct Args {
    /// ID or full name of the subscription
    subscription: String,

    /// Wait until every message is acked
    #[arg(long, group = "goal")]
    empty: bool,

    /// Wait until the backlog has this many messages
    #[arg(long, value_name = "N", group = "goal", value_parser = |text: &str| values::integer(text, 0..=i64::MAX))]
    at_least: Option<i64>,

    /// Give up after this long in real time, as in 30s [default: never]
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    timeout: Option<Duration>,
}

impl Verb for Args {
    const EXAMPLE: &str = "pubsub subscriptions wait billing --empty --timeout=10s";

    fn run(self, cx: &Context) -> Result<()> {
        let printer = cx.printer("none")?;
        let (subscription, at_least) =
            (cx.name(Kind::Subscription, &self.subscription)?, self.at_least.map(i64::unsigned_abs));
        let (interrupts, started) = (Interrupts::catch(cx)?, Instant::now());
        let left = || self.timeout.unwrap_or(Duration::MAX).saturating_sub(started.elapsed());
        loop {
            let wait = Some(to_api_duration(left().min(WAIT)));
            let response =
                cx.api.call(local::WaitForBacklogRequest { subscription: subscription.clone(), at_least, wait });
            interrupts.check()?;
            match response? {
                response if response.reached => return printer.message(&response.stats.unwrap_or_default()),
                response if left().is_zero() => bail!("Timed out. {}", response.explanation),
                _ => {}
            }
        }
    }
}
