//! Leasing messages to a subscriber, and waiting until there are some.

use std::time::{Duration, Instant};

use super::outbound::Round;
use super::picker::Picker;
use super::subscriptions::{self, Delivery};
use super::{Broker, Received, retention};
use crate::model::time::MINUTE;
use crate::model::{Error, Result, pb};
use crate::store::subscriptions::Subscription;
use crate::store::{self, Tx, backlog, log};

pub const MAX_MESSAGES: usize = 1000;
/// An export pays for three commits a batch, so its batches are larger than the API's.
pub const MAX_EXPORT_MESSAGES: usize = 20_000;
pub const MAX_BYTES: usize = 10_000_000;

/// How often a waiting process looks for another's commit.
pub const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// What a subscriber asks for. Whatever the limits, the oldest deliverable message is never too large.
#[derive(Debug, Clone, Copy)]
pub struct Demand {
    pub max_messages: usize,
    pub max_bytes: usize,
    /// How long the leases last, if not for the subscription's ack deadline.
    pub deadline: Option<Duration>,
    /// How the subscription must deliver, or else the request is refused.
    pub delivery: Delivery,
    /// Confines the pull to the messages that this round has yet to try.
    pub round: Option<Round>,
}

impl Demand {
    pub fn up_to(max_messages: usize) -> Self {
        Self { max_messages, max_bytes: MAX_BYTES, deadline: None, delivery: Delivery::Pull, round: None }
    }

    /// The demand of a `Pull` request.
    pub fn of_request(max_messages: i32) -> Result<Self> {
        match usize::try_from(max_messages) {
            Ok(max_messages @ 1..) => Ok(Self::up_to(max_messages)),
            _ => Err(Error::invalid("You have passed an invalid argument to the service (argument=max_messages).")),
        }
    }
}

#[derive(Debug)]
pub struct Pulled {
    pub messages: Vec<Received>,
    /// The settings under which they were leased.
    pub subscription: pb::Subscription,
    /// Whether anything was leased, even if transforms then let none of it through.
    pub has_leased: bool,
    /// For each message that a transform failed on, and that was nacked, the reason.
    pub failures: Vec<String>,
}

impl Pulled {
    pub fn into_decoded(self) -> Vec<pb::ReceivedMessage> {
        self.messages.into_iter().map(Into::into).collect()
    }
}

impl Broker {
    /// Leases what is deliverable now, and applies the subscription's transforms.
    pub fn pull(&self, subscription: &str, demand: Demand) -> Result<Pulled> {
        self.transform(self.write(|tx| lease(tx, subscription, demand))?, demand)
    }

    /// Waits up to `patience`, in real time, until there is something to lease.
    pub fn pull_within(&self, subscription: &str, demand: Demand, patience: Duration) -> Result<Pulled> {
        let started = Instant::now();
        let mut pulled = self.pull(subscription, demand)?;
        while pulled.messages.is_empty() && started.elapsed() < patience {
            std::thread::sleep(POLL_INTERVAL.min(patience.saturating_sub(started.elapsed())));
            if self.read(|tx| is_worth_pulling(tx, subscription, demand.delivery))? {
                pulled = self.pull(subscription, demand)?;
            }
        }
        Ok(pulled)
    }
}

/// Leases the oldest deliverable messages, before any transform.
pub fn lease(tx: &mut Tx, name: &str, demand: Demand) -> Result<Pulled> {
    let mut subscription = subscriptions::require_delivering(tx, name, demand.delivery)?;
    retention::age_out(tx, &subscription, tx.now())?;
    let messages = Picker::new(tx, &subscription, demand)?.lease()?;
    if !messages.is_empty() {
        subscription.serial += 1;
        if demand.delivery == Delivery::Pull {
            subscription.expires_at = subscriptions::expiry_from_now(tx, &subscription.settings);
        }
        store::subscriptions::save_activity(tx, &subscription)?;
    } else if demand.delivery == Delivery::Pull {
        record_presence(tx, &mut subscription)?;
    }
    Ok(Pulled { has_leased: !messages.is_empty(), messages, subscription: subscription.settings, failures: Vec::new() })
}

/// Whether a pull might yield something. A waiting subscriber calls this as a read, which also keeps the subscription
/// from expiring, and takes the write lock only when the answer is yes.
pub fn is_worth_pulling(tx: &mut Tx, name: &str, delivery: Delivery) -> Result<bool> {
    let mut subscription = subscriptions::require_delivering(tx, name, delivery)?;
    if delivery == Delivery::Pull {
        record_presence(tx, &mut subscription)?;
    }
    has_deliverable(tx, &subscription)
}

pub(super) fn has_deliverable(tx: &Tx, subscription: &Subscription) -> Result<bool> {
    match backlog::next_available(tx, subscription.id, 0)? {
        Some(run) => Ok(log::published_at(tx, subscription.topic.id, run.seqs.start)?.is_some() || {
            // A message that ages out can unblock its ordering key, and no timer announces that.
            subscription.settings.enable_message_ordering && retention::age_out(tx, subscription, tx.now())?
        }),
        None => Ok(false),
    }
}

/// Roughly how many messages pulls could take now, up to `enough`. It is zero only if no pull is worth making.
pub fn estimate(tx: &mut Tx, name: &str, enough: usize) -> Result<usize> {
    if !is_worth_pulling(tx, name, Delivery::Pull)? {
        return Ok(0);
    }
    let subscription = subscriptions::require(tx, name)?;
    let end = log::end(tx, &subscription.topic)?;
    let (mut count, mut reached) = (0, 0);
    while count < enough
        && let Some(run) = backlog::next_available(tx, subscription.id, reached)?
    {
        count += run.seqs.end.min(end).saturating_sub(run.seqs.start) as usize;
        reached = run.seqs.end;
    }
    Ok(count.clamp(1, enough))
}

/// Restarts the expiry, at most once a minute on a running clock so that idle subscribers cause next to no writes.
fn record_presence(tx: &Tx, subscription: &mut Subscription) -> Result<()> {
    let restarted = subscriptions::expiry_from_now(tx, &subscription.settings);
    let slack = if tx.header().clock.frozen_at.is_some() { Duration::ZERO } else { MINUTE };
    if restarted > subscription.expires_at.map(|expiry| expiry + slack) {
        subscription.expires_at = restarted;
        store::subscriptions::save_activity(tx, subscription)?;
    }
    Ok(())
}
