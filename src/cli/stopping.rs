//! When a command that follows a stream of messages has had enough.

use std::time::{Duration, Instant};

use super::prelude::*;
use super::signals::Interrupts;

#[derive(clap::Args)]
pub struct Limits {
    /// Stop after this many messages
    #[arg(long, value_name = "N")]
    count: Option<values::Count>,

    /// Stop as soon as no message is ready, instead of waiting for more
    #[arg(long)]
    until_empty: bool,

    /// Stop this long after starting, as in 30s. That is no failure
    #[arg(long, value_name = "DURATION", value_parser = values::duration)]
    timeout: Option<Duration>,
}

pub struct Stopping {
    pub interrupts: Interrupts,
    pub until_empty: bool,
    /// How many more messages may be taken.
    pub room: usize,
    deadline: Option<Instant>,
}

impl Limits {
    pub fn start(&self, cx: &Context) -> Result<Stopping> {
        Ok(Stopping {
            interrupts: Interrupts::catch(cx)?,
            until_empty: self.until_empty,
            room: self.count.and_then(|count| count.0).unwrap_or(usize::MAX),
            deadline: self.timeout.and_then(|timeout| Instant::now().checked_add(timeout)),
        })
    }
}

impl Stopping {
    pub fn is_due(&self) -> bool {
        self.room == 0 || self.interrupts.received() || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// `wait`, or the time that is left if that is less.
    pub fn cap(&self, wait: Duration) -> Duration {
        self.deadline.map_or(wait, |end| wait.min(end.saturating_duration_since(Instant::now())))
    }
}
