//! The leases that `consume` holds. Each is acked, nacked or given back, however the command ends.
//!
//! A failed message keeps its lease, and is nacked when its pause is over. So the pause is in real time whatever
//! the store's clock says, and the subscription's own retry and dead-letter policies still apply.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::message_id;
use crate::api::Api;
use crate::model::{Result, local, locked, pb};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_mins(10);

pub struct HeldLeases<'a> {
    api: &'a Api,
    subscription: &'a str,
    /// Shared with the thread that keeps the leases alive.
    entries: Mutex<Entries>,
}

/// Ack IDs, by what is to become of them.
#[derive(Default)]
struct Entries {
    /// The batch being handled, in its order.
    open: Vec<String>,
    /// To be acked with the next pull.
    done: Vec<String>,
    /// Failed, each with the end of its pause.
    paused: BTreeSet<(Instant, String)>,
    /// The last pause of each message that has failed and not succeeded since, by message ID.
    pauses: HashMap<String, Duration>,
}

impl<'a> HeldLeases<'a> {
    pub fn new(api: &'a Api, subscription: &'a str) -> Self {
        Self { api, subscription, entries: Mutex::default() }
    }

    /// Acks what is done, and leases more.
    pub fn ack_and_pull(&self, max_messages: usize, gives_up: impl Fn() -> bool) -> Result<Vec<pb::ReceivedMessage>> {
        let done = std::mem::take(&mut self.entries().done);
        // A pull that fails takes its acks with it, so they are kept for `settle`.
        self.api
            .ack_and_pull(self.subscription, &done, max_messages, gives_up)
            .inspect_err(|_| self.entries().done = done)
    }

    /// Takes over a new batch's ack IDs, and says whether it starts with a message that has failed before.
    pub fn open(&self, batch: &mut [pb::ReceivedMessage]) -> bool {
        let mut entries = self.entries();
        entries.open = batch.iter_mut().map(|received| std::mem::take(&mut received.ack_id)).collect();
        batch.first().is_some_and(|first| entries.pauses.contains_key(message_id(first)))
    }

    /// Marks the front of the open batch as done.
    pub fn finish(&self, front: &[pb::ReceivedMessage]) {
        let Entries { open, done, pauses, .. } = &mut *self.entries();
        done.extend(open.drain(..front.len()));
        if !pauses.is_empty() {
            front.iter().for_each(|received| _ = pauses.remove(message_id(received)));
        }
    }

    /// Pauses the open batch, which is this one message, for twice as long as last time. Returns for how long.
    pub fn pause(&self, message_id: &str) -> Duration {
        let Entries { open, paused, pauses, .. } = &mut *self.entries();
        let pause = pauses.get(message_id).map_or(FIRST_PAUSE, |&last| (last * 2).min(LONGEST_PAUSE));
        pauses.insert(message_id.to_owned(), pause);
        paused.extend(open.drain(..).map(|ack_id| (Instant::now() + pause, ack_id)));
        pause
    }

    /// Nacks the message whose pause ended first, if any has.
    pub fn retry_one_if_due(&self) {
        let mut entries = self.entries();
        if entries.paused.first().is_some_and(|(end, _)| *end <= Instant::now()) {
            let due = entries.paused.pop_first().map(|(_, ack_id)| ack_id);
            self.nack(due.as_slice());
        }
    }

    /// Hands back what is left of the open batch, which nothing has seen. That costs no delivery attempt and starts no
    /// backoff. A server that is not ours knows only the nack, which [`Self::settle`] sends.
    pub fn give_back(&self) {
        let open = &mut self.entries().open;
        let request = local::GiveBackRequest { subscription: self.subscription.to_owned(), ack_ids: open.clone() };
        if self.api.is_ours() == Ok(true) && self.api.call(request).is_ok() {
            open.clear();
        }
    }

    pub fn has_paused(&self) -> bool {
        !self.entries().paused.is_empty()
    }

    pub fn failed_messages(&self) -> usize {
        self.entries().pauses.len()
    }

    /// The leases to keep alive.
    pub fn ack_ids(&self) -> Vec<String> {
        let entries = self.entries();
        entries.open.iter().chain(entries.paused.iter().map(|(_, ack_id)| ack_id)).cloned().collect()
    }

    /// Acks what is done, and nacks the rest.
    pub fn settle(&self) -> Result<()> {
        let acked = self.api.ack_all(self.subscription, &self.entries().done);
        self.nack(&self.ack_ids());
        acked
    }

    /// If this fails, the leases run out by themselves.
    fn nack(&self, ack_ids: &[String]) {
        _ = self.api.set_deadlines(self.subscription, ack_ids, 0);
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        locked(&self.entries)
    }
}
