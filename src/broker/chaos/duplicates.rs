//! Messages that come again. Each is chosen by its sequence, and is duplicated once between two seeks.

use super::dice::Dice;
use super::record_on;
use crate::broker::backlog::Backlog;
use crate::model::chaos::Fault;
use crate::model::{AckId, Result, Seq};
use crate::store::subscriptions::Subscription;
use crate::store::{SeqSet, Tx, backlog, chaos as rows};

/// Of a hundred messages, so many come again, and so many of those because their lease ends early.
const DUPLICATED: u64 = 30;
const ENDED_EARLY: u64 = 15;

/// Ends some of the leases that a pull has just made.
pub(super) fn end_early(tx: &Tx, subscription: &Subscription, mut ids: Vec<AckId>) -> Result<()> {
    ids.sort_unstable_by_key(|id| id.seq);
    repeat(tx, subscription, &ids, ENDED_EARLY, "its lease ended early").map(drop)
}

/// Makes some of the messages that `ids` would ack come again, and returns the other IDs if it did.
pub fn before_ack(tx: &Tx, subscription: &Subscription, ids: &[AckId]) -> Result<Option<Vec<AckId>>> {
    let again = repeat(tx, subscription, ids, DUPLICATED, "its ack was ignored")?;
    Ok((!again.is_empty()).then(|| ids.iter().filter(|id| !again.contains(id.seq)).copied().collect()))
}

/// `ids` are in order of sequence. Returns all that comes again.
fn repeat(tx: &Tx, subscription: &Subscription, ids: &[AckId], share: u64, why: &str) -> Result<SeqSet> {
    let (name, settings) = (&subscription.settings.name, &subscription.settings);
    let Some(dice) = Dice::of(tx, Fault::Duplicate, name).filter(|_| !settings.enable_exactly_once_delivery) else {
        return Ok(SeqSet::default());
    };
    let is_among = |share: u64, seq: Seq| dice.roll(seq, 0..100) < share;
    let mut spans = Vec::new();
    for &id in ids.iter().filter(|id| is_among(share, id.seq)) {
        if rows::is_duplicated(tx, name, id.seq)? {
            continue;
        }
        let again = Backlog::of(tx, subscription).repeat(id)?;
        // Those that follow it have had their duplicate too, or a long key would take a round for each.
        for seq in again.spans().iter().cloned().flatten().filter(|&seq| is_among(DUPLICATED, seq)) {
            rows::mark_duplicated(tx, name, seq)?;
        }
        match again.len() {
            0 => {}
            1 => record_on(tx, subscription, Fault::Duplicate, &again, why)?,
            _ => record_on(
                tx,
                subscription,
                Fault::Duplicate,
                &again,
                &format!("{why}, or an earlier one's of its key"),
            )?,
        }
        spans.extend_from_slice(again.spans());
    }
    if !spans.is_empty() {
        rows::unmark_below(tx, name, backlog::next(tx, subscription.id, 0)?.map_or(0, |oldest| oldest.seqs.start))?;
    }
    Ok(spans.into_iter().collect())
}
