//! A subscription's unacked messages: their states, and every move between them. No other module changes a backlog.
//!
//! | From | To | By |
//! |---|---|---|
//! | unscanned | leased, parked, or gone if the filter rejects it | a pull, in [`lease`] |
//! | ready | leased | a pull |
//! | leased | gone, or ack waiting behind its ordering key | an ack, in [`settle`] |
//! | leased | backoff, ready, parked, or gone as a dead letter | a nack or the deadline, in [`redelivery`] |
//! | leased, ack waiting | ready or parked, as if undelivered | a give-back or chaos, in [`settle`] |
//! | backoff | ready or parked | time |
//! | parked, ack waiting | ready, gone | the message before it leaving, in [`ordering`] |
//! | any | gone, unscanned | retention, a redrive or a seek, here |
//!
//! The moves write the history and emit the events that wake whoever waits, so neither can be forgotten.

mod lease;
mod ordering;
pub mod redelivery;
mod scan;
mod settle;

pub use lease::Stop;
pub use ordering::BlockedKeys;
pub(super) use scan::Readiness;
pub use scan::{Found, Scan};
pub(super) use settle::{Failed, Miss};

use super::history::{self, Entry, Resource};
use crate::model::Result;
use crate::store::backlog::{self as rows, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::{Access, Event, OPEN, SeqSet, Span, Tx, log};

#[derive(Clone, Copy)]
pub(super) struct Backlog<'a> {
    tx: &'a Tx,
    subscription: &'a Subscription,
}

impl<'a> Backlog<'a> {
    pub fn of(tx: &'a Tx, subscription: &'a Subscription) -> Self {
        Self { tx, subscription }
    }

    /// Makes `set` the whole backlog, with no lease, backoff or delivery on record.
    pub fn replace(self, set: &SeqSet) -> Result<()> {
        let Self { tx, subscription } = self;
        rows::clear(tx, subscription.id)?;
        // A message that exists already may have ack IDs, which work again once it is leased.
        let end = log::end(tx, &subscription.topic)?;
        let existing = set.spans_within(0..end).map(|seqs| (seqs, 1));
        for (seqs, first_serial) in existing.chain(set.spans_within(end..OPEN).map(|seqs| (seqs, 0))) {
            self.put(&Run { first_serial, ..Run::new(seqs, State::Unscanned, None) })?;
        }
        tx.emit(Event::LeasesEnded { subscription: self.name(), seqs: 0..OPEN });
        Ok(())
    }

    /// Takes these messages out, whatever their state, and says whether there were any. `entry` tells the history why.
    pub fn remove(self, seqs: Span, entry: impl Fn(Span) -> Result<Entry>) -> Result<bool> {
        let (mut keys, mut removed) = (Vec::new(), SeqSet::default());
        while let Some(run) = rows::next(self.tx, self.subscription.id, seqs.start)? {
            let overlap = run.seqs.start.max(seqs.start)..run.seqs.end.min(seqs.end);
            if overlap.is_empty() {
                break;
            }
            if run.has_many_keys() {
                self.split_by_key(&run)?;
                continue;
            }
            removed.push(overlap.clone());
            self.change(&run, &[overlap], None)?;
            keys.extend(run.key);
        }
        removed.spans().iter().try_for_each(|seqs| self.record(&entry(seqs.clone())?))?;
        keys.dedup();
        keys.iter().try_for_each(|key| self.advance_key(key)).map(|()| !removed.is_empty())
    }

    /// Whether all these messages are in the backlog, and wait for nothing but a pull or their turn.
    pub fn are_idle(self, mut seqs: Span) -> Result<bool> {
        while !seqs.is_empty() {
            match rows::next(self.tx, self.subscription.id, seqs.start)? {
                Some(run) if run.seqs.start <= seqs.start && run.state.is_idle() => seqs.start = run.seqs.end,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Gives parts of `run`, which are in order, another state, or takes them out of the backlog.
    fn change(self, run: &Run, parts: &[Span], state: Option<State>) -> Result<()> {
        self.change_as(run, parts, state.map(|state| run.part(0..0, state)).as_ref())
    }

    /// The same, where the parts become like `model` in more than their state.
    fn change_as(self, run: &Run, parts: &[Span], model: Option<&Run>) -> Result<()> {
        let is_overwritten = model.is_some() && parts.first() == Some(&run.seqs);
        if !is_overwritten {
            rows::cut(self.tx, self.subscription.id, run, parts)?;
        }
        for seqs in parts {
            if let Some(model) = model {
                self.put(&model.part(seqs.clone(), model.state))?;
            }
            if run.is_leased() && !model.is_some_and(Run::is_leased) {
                self.tx.emit(Event::LeasesEnded { subscription: self.name(), seqs: seqs.clone() });
            }
        }
        match model {
            Some(Run { state: State::Ready, .. }) => self.tx.emit(Event::Subscription(self.name())),
            Some(_) => {}
            None => self.tx.note_release(self.subscription.topic.id),
        }
        Ok(())
    }

    fn change_whole(self, run: &Run, state: Option<State>) -> Result<()> {
        self.change(run, std::slice::from_ref(&run.seqs), state)
    }

    pub fn record(self, entry: &Entry) -> Result<()> {
        history::record(self.tx, Resource::Subscription(self.subscription.id), entry)
    }

    /// Writes an entry like `model` for each span of `set`.
    fn record_each(self, set: &SeqSet, mut model: Entry) -> Result<()> {
        set.spans().iter().try_for_each(|seqs| {
            model.seqs = seqs.clone();
            self.record(&model)
        })
    }

    fn put(self, run: &Run) -> Result<()> {
        rows::put(self.tx, self.subscription.id, run)
    }

    /// What an exactly-once subscriber is told has to survive a power cut.
    fn require_sync_if_exactly_once(self) -> Result<()> {
        self.tx.require(if self.subscription.settings.enable_exactly_once_delivery {
            Access::Synced
        } else {
            Access::Read
        })
    }

    fn name(self) -> String {
        self.subscription.settings.name.clone()
    }
}
