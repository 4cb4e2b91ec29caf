//! What a deliverer asks about push and export subscriptions: which there are, and what each has waiting.

use super::pull::{self, Round};
use super::subscriptions;
use crate::model::{Result, pb};
use crate::store::{self, Tx, backlog, log};

/// An attached push or export subscription.
#[derive(Debug, Clone, PartialEq)]
pub struct Outbound {
    /// Tells it from an earlier subscription of the same name.
    pub id: u64,
    /// The number of its topic.
    pub topic: u64,
    pub settings: pb::Subscription,
}

/// What a subscription has for a round that begins now.
#[derive(Debug, Clone, Copy)]
pub struct NextRound {
    pub round: Round,
    /// Whether the oldest deliverable message has been tried before.
    pub starts_with_retry: bool,
}

/// All of them, oldest first, at no cost for each pull subscription.
pub fn list(tx: &Tx) -> Result<Vec<Outbound>> {
    let found = store::subscriptions::outbound(tx)?.into_iter();
    Ok(found.map(|found| Outbound { id: found.id, topic: found.topic.id, settings: found.settings }).collect())
}

pub fn next_round(tx: &Tx, name: &str) -> Result<NextRound> {
    let subscription = subscriptions::require_attached(tx, name)?;
    let oldest = backlog::next_available(tx, subscription.id, 0)?;
    Ok(NextRound {
        round: Round { serial: subscription.serial, end: log::end(tx, &subscription.topic)?, resume_at: 0 },
        starts_with_retry: oldest.is_some_and(|run| run.deliveries > 0),
    })
}

/// Whether a pull might yield something.
pub fn is_pending(tx: &Tx, name: &str) -> Result<bool> {
    pull::has_deliverable(tx, &subscriptions::require_attached(tx, name)?)
}

/// How many messages are leased or in backoff, which no pull can have now.
pub fn count_waiting(tx: &Tx, name: &str) -> Result<u64> {
    let mut waiting = 0;
    backlog::each(tx, subscriptions::require(tx, name)?.id, |run| {
        if matches!(run.state, backlog::State::Leased { .. } | backlog::State::Backoff { .. }) {
            waiting += run.seqs.end - run.seqs.start;
        }
        Ok(())
    })?;
    Ok(waiting)
}
