//! Keeps each ordering key's runs in line.
//!
//! Only a key's first run can be ready, and its leases and waiting acks always come before its other runs. So the
//! first run alone says whether the key is blocked, however many messages stand behind it.

use crate::model::{Result, Seq};
use crate::store::backlog::{self, Run, State};
use crate::store::{OPEN, SeqSet, Span, Tx};

/// The messages `seqs` of `run`, with nothing to wait for but their turn. A key's are then passed to [`release`].
pub(super) fn requeued(run: &Run, seqs: Span) -> Run {
    run.part(seqs, if run.key.is_some() { State::Parked } else { State::Ready })
}

/// After a change at the front of a key: lets waiting acks take effect, and makes the next run ready.
pub(super) fn release(tx: &Tx, subscription: u64, key: &str) -> Result<()> {
    while let Some(first) = backlog::next_of_key(tx, subscription, key, 0)? {
        match first.state {
            State::AckWaiting => backlog::remove(tx, subscription, &first)?,
            State::Parked => return backlog::put(tx, subscription, &Run { state: State::Ready, ..first }),
            _ => break,
        }
    }
    Ok(())
}

/// Once `acked` has been cut out of `run`: puts back, as waiting, the acks that an earlier message of the key precedes.
pub(super) fn ack_in_turn(tx: &Tx, subscription: u64, run: &Run, acked: &SeqSet) -> Result<()> {
    let Some(key) = &run.key else { return Ok(()) };
    let Some(first) = backlog::next_of_key(tx, subscription, key, 0)? else { return Ok(()) };
    for seqs in acked.spans_within(first.seqs.start..OPEN) {
        backlog::put(tx, subscription, &run.part(seqs, State::AckWaiting))?;
    }
    release(tx, subscription, key)
}

/// Drops the key's leases and waiting acks from `seq` on, so that those messages come again.
pub(super) fn recall(tx: &Tx, subscription: u64, key: &str, mut seq: Seq) -> Result<()> {
    while let Some(run) = backlog::next_of_key(tx, subscription, key, seq)?
        && matches!(run.state, State::Leased { .. } | State::AckWaiting)
    {
        seq = run.seqs.end;
        backlog::put(tx, subscription, &Run { state: State::Parked, ..run })?;
    }
    Ok(())
}
