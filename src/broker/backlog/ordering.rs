//! Keeps each ordering key's runs in line.
//!
//! Only a key's first run can be ready, and its leases and waiting acks always come before its other runs. So the
//! first run alone says whether the key is blocked, however many messages stand behind it.
//!
//! A row for each key would be most of the cost of a pull over many keys. So such a pull leases one *run of many keys*,
//! whose keys have no other run. Acks from its front and new deadlines for the whole leave it so. Anything else first
//! splits it by key.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::Backlog;
use crate::broker::history::{Entry, Kind};
use crate::model::{Result, Seq, Time, pb};
use crate::store::backlog::{self as rows, Run, State};
use crate::store::{OPEN, SeqSet, log};

/// The ordering keys that can yield nothing more, because an earlier message of theirs stays behind.
#[derive(Debug, Clone)]
pub struct BlockedKeys {
    is_ordered: bool,
    keys: HashSet<String>,
}

impl BlockedKeys {
    /// None yet. On a subscription without ordering there never are any.
    pub fn of(settings: &pb::Subscription) -> Self {
        Self { is_ordered: settings.enable_message_ordering, keys: HashSet::new() }
    }

    pub fn block(&mut self, key: &str) {
        if self.is_ordered && !key.is_empty() && !self.contains(key) {
            self.keys.insert(key.to_owned());
        }
    }

    pub fn contains(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub fn is_empty(&self) -> bool {
        self.keys.is_empty()
    }
}

/// The state of a message of `run` that has nothing to wait for but its turn. Its key is then to be advanced.
pub(super) fn queued(run: &Run) -> State {
    if run.key.is_some() { State::Parked } else { State::Ready }
}

impl Backlog<'_> {
    /// After a change at the front of a key: lets waiting acks take effect, and makes the next run ready.
    pub(super) fn advance_key(self, key: &str) -> Result<()> {
        while let Some(first) = self.next_of_key(key, 0)? {
            match first.state {
                State::AckWaiting => self.change_whole(&first, None)?,
                State::Parked => return self.change_whole(&first, Some(State::Ready)),
                _ => break,
            }
        }
        Ok(())
    }

    /// Takes `acked` out of `run`, except for the acks that have to wait for an earlier message of the key.
    pub(super) fn ack_in_turn(self, run: &Run, acked: &SeqSet) -> Result<()> {
        self.change(run, acked.spans(), None)?;
        let Some(key) = run.key.as_ref().filter(|_| !run.has_many_keys()) else { return Ok(()) };
        let Some(first) = self.next_of_key(key, 0)? else { return Ok(()) };
        acked.spans_within(first.seqs.start..OPEN).try_for_each(|seqs| self.put(&run.part(seqs, State::AckWaiting)))?;
        self.advance_key(key)
    }

    /// Drops the key's leases and waiting acks from `seq` on, so that those messages come again.
    pub(super) fn recall(self, key: &str, mut seq: Seq, time: Time) -> Result<()> {
        let mut recalled = SeqSet::default();
        while let Some(run) = self.next_of_key(key, seq)?
            && matches!(run.state, State::Leased { .. } | State::AckWaiting)
        {
            seq = run.seqs.end;
            self.change_whole(&run, Some(State::Parked))?;
            // A lease that ends at this very time is in the history already, as expired or nacked.
            if run.state != (State::Leased { until: time }) {
                recalled.push(run.seqs);
            }
        }
        self.record_each(
            &recalled,
            Entry::at(time, Kind::Expired, 0..0).because("an earlier message of its ordering key failed"),
        )
    }

    pub(super) fn next_of_key(self, key: &str, seq: Seq) -> Result<Option<Run>> {
        rows::next_of_key(self.tx, self.subscription.id, key, seq)
    }

    pub(super) fn runs_of_many_keys(self) -> Result<Vec<Run>> {
        let mut runs: Vec<Run> = Vec::new();
        while let Some(run) = self.next_of_key(Run::MANY_KEYS, runs.last().map_or(0, |last| last.seqs.end))? {
            runs.push(run);
        }
        Ok(runs)
    }

    /// A run of many keys as runs of one key each.
    pub(in crate::broker) fn by_key(self, run: &Run) -> Result<Vec<Run>> {
        let mut parts: Vec<Run> = Vec::new();
        log::each_chunk(self.tx, &self.subscription.topic, run.seqs.clone(), |chunk, seqs| {
            let part = Run { seqs, key: Some(chunk.ordering_key).filter(|key| !key.is_empty()), ..*run };
            if !parts.last_mut().is_some_and(|last| last.absorb(&part)) {
                parts.push(part);
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(parts)
    }

    pub(super) fn split_by_key(self, run: &Run) -> Result<()> {
        let parts = self.by_key(run)?;
        if parts.last().is_none_or(|last| last.seqs.end != run.seqs.end) {
            return Err(self.tx.damaged("a message is missing"));
        }
        // The last part takes the place of the whole.
        parts.iter().try_for_each(|part| self.put(part))
    }
}
