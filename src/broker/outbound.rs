//! What a deliverer asks about push and export subscriptions: which there are, and what each has waiting.

use super::{pull, subscriptions};
use crate::model::{Result, Seq, pb};
use crate::store::{self, Tx, backlog, log};

/// An attached push or export subscription.
#[derive(Debug, Clone, PartialEq)]
pub struct Outbound {
    /// Tells it from an earlier subscription of the same name.
    pub id: u64,
    pub settings: pb::Subscription,
    /// Whether a pull might yield something.
    pub is_pending: bool,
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

/// Where a subscription stands between rounds.
#[derive(Debug, Clone, Copy)]
pub struct Standing {
    /// A round that begins now.
    pub round: Round,
    /// Whether the oldest deliverable message has been tried before.
    pub starts_with_retry: bool,
}

/// All of them, oldest first, at no cost for each pull subscription.
pub fn list(tx: &mut Tx) -> Result<Vec<Outbound>> {
    let found = store::subscriptions::outbound(tx)?.into_iter().map(|subscription| {
        let is_pending = pull::has_deliverable(tx, &subscription)?;
        Ok(Outbound { id: subscription.id, settings: subscription.settings, is_pending })
    });
    found.collect()
}

pub fn standing(tx: &mut Tx, name: &str) -> Result<Standing> {
    let subscription = subscriptions::require_attached(tx, name)?;
    let oldest = backlog::next_available(tx, subscription.id, 0)?;
    Ok(Standing {
        round: Round { serial: subscription.serial, end: log::end(tx, &subscription.topic)?, resume_at: 0 },
        starts_with_retry: oldest.is_some_and(|run| run.deliveries > 0),
    })
}

/// How many messages are leased or in backoff, which no pull can have now.
pub fn count_waiting(tx: &mut Tx, name: &str) -> Result<u64> {
    let mut waiting = 0;
    backlog::each(tx, subscriptions::require(tx, name)?.id, |run| {
        if matches!(run.state, backlog::State::Leased { .. } | backlog::State::Backoff { .. }) {
            waiting += run.seqs.end - run.seqs.start;
        }
        Ok(())
    })?;
    Ok(waiting)
}
