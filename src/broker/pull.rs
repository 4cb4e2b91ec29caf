//! Leasing messages to a subscriber.

use std::time::Duration;

use super::backlog::Stop;
use super::subscriptions::{self, Delivery};
use super::{Received, chaos, retention};
use crate::model::time::MINUTE;
use crate::model::{AckId, Error, Result, Seq, Time, pb};
use crate::store::subscriptions::Subscription;
use crate::store::{self, Tx, backlog, log};

pub const MAX_MESSAGES: usize = 1000;
pub const MAX_BYTES: usize = 10_000_000;

/// What a subscriber asks for.
#[derive(Debug, Clone, Copy)]
pub struct Demand {
    pub max_messages: usize,
    pub max_bytes: usize,
    /// Whether the first message is taken even if it is larger than `max_bytes`.
    pub takes_oversized: bool,
    /// How long the leases last, if not for the subscription's ack deadline.
    pub deadline: Option<Duration>,
    /// How the subscription must deliver, or else the request is refused.
    pub delivery: Delivery,
    /// Confines the pull to the messages that this round has yet to try.
    pub round: Option<Round>,
    pub puller: Puller,
}

/// One pass over a backlog. Its pulls yield no message twice and none published since it began, so it comes to an end,
/// and messages that keep failing do not hide those behind them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Round {
    /// The last pull before the round.
    pub serial: u64,
    /// The end of the log when it began.
    pub end: Seq,
    /// Where pulls start looking, to spare them the failed messages before it.
    pub resume_at: Seq,
}

/// Who asks, which decides the faults that chaos may inject.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Puller {
    /// A `Pull` request.
    Request,
    Stream,
    /// Push, an export or `consume`, which take finding nothing for the end of the backlog.
    Ours,
}

impl Demand {
    /// Our own subscribers may ask for more than [`MAX_MESSAGES`].
    pub fn up_to(max_messages: usize) -> Self {
        let (delivery, puller) = (Delivery::Pull, Puller::Ours);
        Self {
            max_messages,
            max_bytes: MAX_BYTES,
            takes_oversized: true,
            deadline: None,
            delivery,
            round: None,
            puller,
        }
    }

    /// The demand of a `Pull` request.
    pub fn of_request(max_messages: i32) -> Result<Self> {
        match usize::try_from(max_messages) {
            Ok(max_messages @ 1..) => {
                Ok(Self { puller: Puller::Request, ..Self::up_to(max_messages.min(MAX_MESSAGES)) })
            }
            _ => Err(Error::invalid("You have passed an invalid argument to the service (argument=max_messages).")),
        }
    }

    /// Counts a message of this size as taken, if it fits. If not, nothing later does.
    pub fn take(&mut self, bytes: usize) -> bool {
        let fits = self.max_messages > 0 && (bytes <= self.max_bytes || self.takes_oversized);
        self.max_messages = if fits { self.max_messages - 1 } else { 0 };
        if fits {
            (self.max_bytes, self.takes_oversized) = (self.max_bytes.saturating_sub(bytes), false);
        }
        fits
    }
}

#[derive(Debug)]
pub struct Leased {
    pub messages: Vec<Received>,
    pub stop: Stop,
    /// The settings under which they were leased.
    pub settings: pb::Subscription,
    /// The number of the subscription's topic.
    pub topic: u64,
}

/// Leases the oldest deliverable messages, before any transform.
pub fn lease(tx: &Tx, name: &str, demand: Demand) -> Result<Leased> {
    let subscription = subscriptions::require_delivering(tx, name, demand.delivery)?;
    retention::age_out(tx, &subscription, tx.now())?;
    let serial = (subscription.serial + 1).max(AckId::serial_at(tx.system_time())).max(tx.header().first_serial);
    let (messages, stop) = chaos::lease(tx, &subscription, demand, serial)?;
    let expiry = restarted_expiry(tx, &subscription, messages.is_empty()).filter(|_| demand.delivery == Delivery::Pull);
    if !messages.is_empty() || stop == Stop::Withheld {
        store::subscriptions::set_serial(tx, &subscription, serial)?;
    }
    if expiry.is_some() {
        store::subscriptions::set_expiry(tx, &subscription, expiry)?;
    }
    Ok(Leased { messages, stop, settings: subscription.settings, topic: subscription.topic.id })
}

/// Whether a pull might yield something, or is due to keep the subscription from expiring. A waiting subscriber asks
/// this in a read, and takes the write lock only when the answer is yes. It also has to pull if `topic`, whose messages
/// wake it, is no longer the number of the subscription's topic.
pub fn is_worth_pulling(tx: &Tx, name: &str, topic: Option<u64>) -> Result<bool> {
    let subscription = subscriptions::require_delivering(tx, name, Delivery::Pull)?;
    Ok(topic != Some(subscription.topic.id)
        || restarted_expiry(tx, &subscription, true).is_some()
        || has_deliverable(tx, &subscription)?
        || chaos::has_purged(tx, &subscription)?)
}

pub(super) fn has_deliverable(tx: &Tx, subscription: &Subscription) -> Result<bool> {
    let Some(run) = backlog::next_available(tx, subscription.id, 0)? else { return Ok(false) };
    // A message that ages out can unblock its ordering key, and no timer announces that.
    let is_ordered = subscription.settings.enable_message_ordering;
    Ok(run.seqs.start < log::end(tx, &subscription.topic)?
        || is_ordered && retention::age_out(tx, subscription, tx.now())?)
}

/// Roughly how many messages pulls could take now, up to `enough`.
pub fn estimate(tx: &Tx, name: &str, enough: usize) -> Result<usize> {
    let subscription = subscriptions::require(tx, name)?;
    let end = log::end(tx, &subscription.topic)?;
    let (mut count, mut reached) = (0, 0);
    for _ in 0..MAX_MESSAGES {
        let Some(run) = backlog::next_available(tx, subscription.id, reached)?.filter(|_| count < enough) else {
            break;
        };
        count += run.seqs.end.min(end).saturating_sub(run.seqs.start) as usize;
        reached = run.seqs.end;
    }
    Ok(count.min(enough))
}

/// The new expiry, if a pull changes it. On a running clock that happens at most once a second, and for an empty pull
/// once a minute, so that idle subscribers cause next to no writes.
fn restarted_expiry(tx: &Tx, subscription: &Subscription, is_empty: bool) -> Option<Time> {
    let slack = match tx.header().clock.frozen_at {
        Some(_) => Duration::ZERO,
        None if is_empty => MINUTE,
        None => Duration::from_secs(1),
    };
    subscriptions::expiry_from_now(tx, &subscription.settings)
        .filter(|&restarted| Some(restarted) > subscription.expires_at.map(|expiry| expiry + slack))
}
