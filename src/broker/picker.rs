//! Chooses the messages of one pull: the oldest deliverable ones, in publish order.
//!
//! It takes the ready runs first, as they are older than anything unscanned, and then scans the log. Scanning settles
//! each message once: it is leased, parked behind its ordering key, or dropped by the filter.

use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;
use std::time::Duration;

use super::outbound::Round;
use super::pull::{Demand, MAX_BYTES, MAX_EXPORT_MESSAGES, MAX_MESSAGES};
use super::selection::Selection;
use super::{Received, cleanup, subscriptions};
use crate::model::{AckId, Delivery, Result, Seq, Time};
use crate::store::backlog::{self, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::{Chunk, Span, Tx, log};

pub(super) struct Picker<'a> {
    tx: &'a Tx,
    subscription: &'a Subscription,
    selection: Selection,
    until: Time,
    one_per_key: bool,
    round: Round,
    room: Room,
    /// The keys met so far, and whether this pull may take more of each.
    open_keys: HashMap<String, bool>,
    /// Parked runs whose predecessors this pull has taken, by their first sequence.
    next_in_line: BTreeMap<Seq, Run>,
    /// The chunk that the last scanned run ended in, where the next one often starts.
    chunk: Option<Chunk>,
    /// Runs to write once the log has been read.
    settled: Vec<Run>,
    picked: Vec<Received>,
    bytes_taken: usize,
}

struct Room {
    messages: usize,
    bytes: usize,
}

impl<'a> Picker<'a> {
    pub fn new(tx: &'a Tx, subscription: &'a Subscription, demand: Demand) -> Result<Self> {
        let settings = &subscription.settings;
        let own_deadline = Duration::from_secs(settings.ack_deadline_seconds.unsigned_abs().into());
        let most = if demand.delivery == Delivery::Export { MAX_EXPORT_MESSAGES } else { MAX_MESSAGES };
        Ok(Self {
            tx,
            subscription,
            selection: Selection::of(settings)?,
            until: tx.now() + demand.deadline.unwrap_or(own_deadline),
            one_per_key: subscriptions::leases_one_per_key(settings),
            round: demand.round.unwrap_or(Round { serial: u64::MAX, end: Seq::MAX, resume_at: 0 }),
            room: Room { messages: demand.max_messages.min(most), bytes: demand.max_bytes.min(MAX_BYTES) },
            open_keys: HashMap::new(),
            next_in_line: BTreeMap::new(),
            chunk: None,
            settled: Vec::new(),
            picked: Vec::new(),
            bytes_taken: 0,
        })
    }

    pub fn lease(mut self) -> Result<Vec<Received>> {
        let (tx, id) = (self.tx, self.subscription.id);
        let mut available = backlog::next_available(tx, id, self.starting_point()?)?;
        while self.room.messages > 0 {
            let limit = available.as_ref().map_or(Seq::MAX, |run| run.seqs.start);
            if let Some(parked) = self.next_in_line.first_entry().filter(|first| *first.key() < limit) {
                let parked = parked.remove();
                self.take_scanned(&parked)?;
            } else if let Some(run) = available.filter(|run| run.seqs.start < self.round.end) {
                if run.state == State::Unscanned {
                    self.scan(&run)?;
                } else if run.serial <= self.round.serial {
                    self.take_scanned(&run)?;
                }
                available = backlog::next_available(tx, id, run.seqs.end)?;
            } else {
                break;
            }
        }
        self.settled.iter().try_for_each(|run| backlog::put(tx, id, run))?;
        cleanup::note_pull(tx, self.subscription, self.bytes_taken);
        Ok(self.picked)
    }

    /// A seek since the round's last pull can have left unscanned runs behind it, which must be scanned in order.
    fn starting_point(&self) -> Result<Seq> {
        let resume_at = self.round.resume_at;
        let can_resume = resume_at > 0
            && backlog::previous(self.tx, self.subscription.id, resume_at)?
                .is_some_and(|run| run.state != State::Unscanned);
        Ok(if can_resume { resume_at } else { 0 })
    }

    /// Takes what fits of a run that is ready, or next in line behind what this pull has taken.
    fn take_scanned(&mut self, run: &Run) -> Result<()> {
        let (tx, id) = (self.tx, self.subscription.id);
        let stop = if run.key.is_some() && self.one_per_key { run.seqs.start + 1 } else { run.seqs.end };
        let mut reached = run.seqs.start;
        while reached < stop && self.room.messages > 0 {
            let mut chunk = match self.chunk.take().filter(|chunk| chunk.seqs.contains(&reached)) {
                Some(chunk) => chunk,
                None => log::chunk_at(tx, self.subscription.topic.id, reached)?,
            };
            let seqs = reached..stop.min(chunk.seqs.end);
            reached = self.take(&mut chunk, run, seqs)?;
            self.chunk = Some(chunk);
        }
        if reached == run.seqs.start {
            return Ok(());
        }
        let Some(key) = &run.key else { return backlog::cut(tx, id, run, run.seqs.start..reached) };

        let mut is_open = false;
        if reached < run.seqs.end {
            backlog::put(tx, id, &run.part(reached..run.seqs.end, State::Parked))?;
        } else {
            backlog::remove(tx, id, run)?;
            match backlog::next_of_key(tx, id, key, reached)? {
                _ if self.one_per_key => {}
                Some(next) if next.state == State::Parked => _ = self.next_in_line.insert(next.seqs.start, next),
                next => is_open = next.is_none(),
            }
        }
        self.open_keys.insert(key.clone(), is_open);
        Ok(())
    }

    fn scan(&mut self, unscanned: &Run) -> Result<()> {
        let (tx, subscription) = (self.tx, self.subscription);
        let mut reached = unscanned.seqs.start;
        let span = reached..unscanned.seqs.end.min(self.round.end);
        log::each_chunk(tx, subscription.topic.id, span, |chunk, seqs| {
            // A fragmented backlog has many runs in one chunk, whose data is worth reading only once.
            let mut chunk = self.chunk.take().filter(|last| last.seqs == chunk.seqs).unwrap_or(chunk);
            reached = self.scan_chunk(&mut chunk, seqs)?;
            self.chunk = Some(chunk);
            Ok(if self.room.messages > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        if reached == unscanned.seqs.start {
            return Ok(());
        }
        if !self.selection.is_everything() {
            tx.note_release(subscription.topic.id);
        }
        backlog::cut(tx, subscription.id, unscanned, unscanned.seqs.start..reached)
    }

    /// Returns the first sequence that it has left unscanned.
    fn scan_chunk(&mut self, chunk: &mut Chunk, seqs: Span) -> Result<Seq> {
        let is_ordered = self.subscription.settings.enable_message_ordering && !chunk.ordering_key.is_empty();
        let key = is_ordered.then(|| chunk.ordering_key.clone());
        let Some(first) = self.selection.matching(chunk, seqs.clone()).next() else { return Ok(seqs.end) };
        let fresh = Run::new(seqs.clone(), State::Parked, key);
        let Some(key) = &fresh.key else { return self.take(chunk, &fresh, seqs) };

        let is_open = match self.open_keys.get(key) {
            Some(is_open) => *is_open,
            None => backlog::next_of_key(self.tx, self.subscription.id, key, 0)?.is_none(),
        };
        self.open_keys.insert(key.clone(), is_open && !self.one_per_key);
        let mut reached = first.start;
        if is_open {
            reached = self.take(chunk, &fresh, reached..if self.one_per_key { reached + 1 } else { seqs.end })?;
        }
        if self.room.messages == 0 {
            return Ok(reached);
        }
        for blocked in self.selection.matching(chunk, reached..seqs.end) {
            settle(&mut self.settled, &fresh.part(blocked, State::Parked));
        }
        Ok(seqs.end)
    }

    /// Leases the selected messages among `seqs` while there is room, and returns the first sequence not dealt with.
    fn take(&mut self, chunk: &mut Chunk, run: &Run, seqs: Span) -> Result<Seq> {
        let Self { tx, subscription, selection, room, settled, picked, until, .. } = self;
        let (serial, deliveries) = (subscription.serial + 1, run.deliveries.saturating_add(1));
        let mut leased = Run { deliveries, serial, ..run.part(0..0, State::Leased { until: *until }) };
        let shows_attempts = subscription.settings.dead_letter_policy.is_some();
        let delivery_attempt = if shows_attempts { deliveries.try_into().unwrap_or(i32::MAX) } else { 0 };
        picked.reserve(room.messages.min((seqs.end - seqs.start) as usize));

        let (mut reached, room_before, picked_before) = (seqs.start, room.bytes, picked.len());
        let messages = log::messages(tx, chunk, seqs.clone())?;
        let flow = messages.filter(|message| selection.admits(message.attributes())).try_for_each(|message| {
            let seq = message.seq();
            let received =
                Received::new(AckId { subscription: subscription.id, seq, serial }, delivery_attempt, message);
            let bytes = received.message_len();
            if bytes > room.bytes && !picked.is_empty() {
                room.messages = 0;
                return ControlFlow::Break(());
            }
            *room = Room { messages: room.messages - 1, bytes: room.bytes.saturating_sub(bytes) };
            picked.push(received);
            reached = seq + 1;
            leased.seqs = seq..reached;
            settle(settled, &leased);
            if room.messages > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        Received::unpin_if_sparse(&mut picked[picked_before..]);
        self.bytes_taken += room_before - room.bytes;
        Ok(if flow.is_break() { reached } else { seqs.end })
    }
}

fn settle(settled: &mut Vec<Run>, run: &Run) {
    if !settled.last_mut().is_some_and(|last| last.absorb(run)) {
        settled.push(run.clone());
    }
}
