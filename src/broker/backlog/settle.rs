//! The moves that a subscriber makes with its ack IDs.

use std::time::Duration;

use super::redelivery::Ending;
use super::{Backlog, ordering};
use crate::broker::history::{Entry, Kind};
use crate::broker::retention;
use crate::model::{AckId, DeliveryFailure, Result};
use crate::store::backlog::{self as rows, Run, State};
use crate::store::{Event, SeqSet, Span, receipts};

/// How long an exactly-once ack may be repeated.
const RECEIPT_LIFE: Duration = Duration::from_mins(10);

/// An ack ID that had no effect.
pub struct Miss {
    pub id: AckId,
    pub comes_again: bool,
}

/// Why one of our own subscribers ends a lease.
#[derive(Clone, Copy)]
pub struct Failed<'a> {
    pub failure: &'a DeliveryFailure,
    /// Whether a dead letter that results gets the reason.
    pub tells_dead_letter: bool,
}

/// Which of a leased message's ack IDs work.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Accepted {
    Any,
    Newest,
}

/// What a move can do to a run of many keys without splitting it.
#[derive(Clone, Copy)]
enum Unsplit {
    Front,
    Whole,
    Nothing,
}

/// In each method, `ids` are this subscription's, and in order of sequence.
impl Backlog<'_> {
    /// `detail` is for the history.
    pub fn ack(self, ids: &[AckId], detail: &str) -> Result<Vec<Miss>> {
        let Self { tx, subscription } = self;
        let exactly_once = subscription.settings.enable_exactly_once_delivery;
        let accepted = if exactly_once { Accepted::Newest } else { Accepted::Any };
        let (acked, missed) = self.each_lease(ids, accepted, Unsplit::Front, |run, acked| {
            for seqs in acked.spans().iter().filter(|_| exactly_once) {
                receipts::add(tx, subscription.id, run.serial, seqs, tx.now() + RECEIPT_LIFE)?;
            }
            self.ack_in_turn(run, acked)
        })?;
        self.record_each(&acked, Entry::new(tx, Kind::Acked, 0..0).because(detail))?;
        let late = missed.iter().filter(|miss| miss.comes_again).map(|miss| miss.id.seq..miss.id.seq + 1);
        let late = late.collect::<SeqSet>().without(&acked);
        if !late.is_empty() {
            self.record_each(&late, Entry::new(tx, Kind::Refused, 0..0).because("an ack after its lease had ended"))?;
        }
        Ok(missed)
    }

    /// Makes the leases end `after` from now.
    pub fn set_deadline(self, ids: &[AckId], after: Duration, failed: Option<Failed>) -> Result<Vec<Miss>> {
        let (tx, state) = (self.tx, State::Leased { until: self.tx.now() + after });
        let reschedule = |run: &Run, chosen: &SeqSet| self.change(run, chosen.spans(), Some(state));
        let (chosen, missed) = self.each_lease(ids, Accepted::Newest, Unsplit::Whole, reschedule)?;
        if let Some(Failed { failure, .. }) = failed {
            self.record_each(&chosen, Entry::new(tx, Kind::Refused, 0..0).because(failure.without_data()))?;
        } else if after.is_zero() {
            self.record_each(&chosen, Entry::new(tx, Kind::Nacked, 0..0))?;
        }
        if after.is_zero() {
            let error = failed.filter(|failed| failed.tells_dead_letter).map(|failed| &*failed.failure.reason);
            self.end_waits(tx.now(), Ending::Nack { error })?;
        }
        Ok(missed)
    }

    /// Undoes leases whose messages were never sent, so that they count as no delivery and start no backoff.
    pub fn give_back(self, ids: &[AckId]) -> Result<()> {
        let unsent = self.undo_leases(ids)?;
        self.record_each(
            &unsent,
            Entry::new(self.tx, Kind::Nacked, 0..0).because("given back unseen, which uses no attempt"),
        )
    }

    /// The same for leases of this very transaction, which neither the history nor any stream has heard of.
    pub(super) fn withhold(self, ids: &[AckId]) -> Result<SeqSet> {
        if ids.is_empty() {
            return Ok(SeqSet::default());
        }
        let earlier_events = self.tx.effects().events.len();
        let withheld = self.undo_leases(ids)?;
        // A stream that leases the same messages later in this commit would take these events for the end of its leases.
        self.tx.effects().events.truncate(earlier_events);
        self.tx.emit(Event::Subscription(self.name()));
        Ok(withheld)
    }

    /// Makes a leased message come again, and the later ones of its ordering key after it, and returns them all. None
    /// uses up a delivery attempt.
    pub fn repeat(self, id: AckId) -> Result<SeqSet> {
        let mut again = SeqSet::default();
        self.each_lease(&[id], Accepted::Any, Unsplit::Nothing, |run, chosen| {
            let Some(key) = &run.key else {
                again = chosen.clone();
                return self.undo_delivery(run, chosen.spans());
            };
            let mut seq = id.seq;
            while let Some(run) = self.next_of_key(key, seq)?
                && matches!(run.state, State::Leased { .. } | State::AckWaiting)
            {
                let seqs = run.seqs.start.max(seq)..run.seqs.end;
                self.undo_delivery(&run, std::slice::from_ref(&seqs))?;
                seq = seqs.end;
                again.push(seqs);
            }
            self.advance_key(key)
        })?;
        Ok(again)
    }

    fn undo_leases(self, ids: &[AckId]) -> Result<SeqSet> {
        let undo = |run: &Run, chosen: &SeqSet| {
            self.undo_delivery(run, chosen.spans())?;
            run.key.as_ref().map_or(Ok(()), |key| self.advance_key(key))
        };
        self.each_lease(ids, Accepted::Newest, Unsplit::Nothing, undo).map(|(undone, _)| undone)
    }

    fn undo_delivery(self, run: &Run, parts: &[Span]) -> Result<()> {
        let deliveries = run.deliveries.saturating_sub(1);
        self.change_as(run, parts, Some(&Run { state: ordering::queued(run), deliveries, serial: 0, ..run.clone() }))
    }

    /// Calls `apply` once for each leased run, with those of its messages that an accepted ID names. Returns all
    /// such messages, and the other IDs.
    fn each_lease(
        self,
        mut ids: &[AckId],
        accepted: Accepted,
        unsplit: Unsplit,
        mut apply: impl FnMut(&Run, &SeqSet) -> Result<()>,
    ) -> Result<(SeqSet, Vec<Miss>)> {
        let Self { tx, subscription } = self;
        self.require_sync_if_exactly_once()?;
        retention::age_out(tx, subscription, tx.now())?;
        let (mut applied, mut missed) = (SeqSet::default(), Vec::new());
        while let Some(first) = ids.first() {
            let run = rows::next(tx, subscription.id, first.seq)?;
            let reached = ids.iter().take_while(|id| run.as_ref().is_none_or(|run| id.seq < run.seqs.end)).count();
            let (mut chosen, missed_before) = (SeqSet::default(), missed.len());
            let serials = run.as_ref().filter(|run| run.is_leased()).map(|run| self.serials(run, accepted));
            for &id in &ids[..reached] {
                let run = run.as_ref().filter(|run| run.seqs.contains(&id.seq));
                if run.is_some() && serials.as_ref().is_some_and(|serials| serials.contains(&id.serial)) {
                    chosen.push(id.seq..id.seq + 1);
                } else {
                    missed.push(Miss { id, comes_again: run.is_some_and(|run| run.state != State::AckWaiting) });
                }
            }
            match run.filter(|_| !chosen.is_empty()) {
                Some(run) if run.has_many_keys() && !unsplit.allows(&run, &chosen) => {
                    missed.truncate(missed_before);
                    self.split_by_key(&run)?;
                    continue;
                }
                Some(run) => apply(&run, &chosen)?,
                None => {}
            }
            chosen.spans().iter().for_each(|seqs| applied.push(seqs.clone()));
            ids = &ids[reached..];
        }
        Ok((applied, missed))
    }

    /// The serials of the IDs that work on `run`. An ID from before a restore, or from another store, has none of them.
    fn serials(self, run: &Run, accepted: Accepted) -> std::ops::RangeInclusive<u64> {
        let first = if accepted == Accepted::Newest { run.serial } else { run.first_serial };
        first.max(self.tx.header().first_serial)..=run.serial
    }
}

impl Unsplit {
    fn allows(self, run: &Run, chosen: &SeqSet) -> bool {
        match (self, chosen.spans()) {
            (Self::Front, [seqs]) => seqs.start == run.seqs.start,
            (Self::Whole, [seqs]) => *seqs == run.seqs,
            _ => false,
        }
    }
}
