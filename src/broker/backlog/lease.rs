//! Chooses the messages of one pull: the oldest deliverable ones, in publish order.
//!
//! It takes the ready runs first, as they are older than anything unscanned, and then scans the log. Scanning decides
//! on each message once: it is leased, parked behind its ordering key, or dropped by the filter.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::ControlFlow;
use std::time::Duration;

use super::Backlog;
use crate::broker::history::{Entry, Kind};
use crate::broker::pull::{Demand, Round};
use crate::broker::selection::Selection;
use crate::broker::{Received, subscriptions};
use crate::model::{AckId, Result, Seq, Time};
use crate::store::backlog::{self as rows, Run, State};
use crate::store::{Chunk, SeqSet, Span, log};

/// How many messages one transaction may pass over without leasing them. Each chunk counts as [`CHUNK_COST`] more.
const SCAN_BUDGET: usize = 100_000;
const CHUNK_COST: usize = 100;
/// Passing over a message is about as much work as moving this many bytes.
const BYTES_PER_SCAN: usize = 30;
/// A pull that would write more runs than this writes one run of many keys, if it can.
const FEW_RUNS: usize = 4;
/// A pull has to know which keys the runs of many keys hold. It reads those from the log while the runs have at most
/// this many times its own number of messages, and beyond that splits the runs.
const MAX_UNSPLIT_PULLS: u64 = 4;

/// Why a pull took no more.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// Nothing else is deliverable.
    Drained,
    /// It has all that it asked for, or the next message is too large.
    Full,
    /// It has looked through as much as one transaction may.
    Unfinished,
    /// Chaos has it come back empty. The next one may find something, with no event in between.
    Withheld,
    /// Chaos lets it find nothing for so long, in real time. No event announces the end of that.
    Delayed(Duration),
    /// Chaos ends the stream after these messages.
    StreamReset,
}

impl Backlog<'_> {
    /// Leases under `serial`, which no earlier pull of the subscription has had. Through `withhold`, chaos may take
    /// messages out of the pull, and returns their IDs in order of sequence. Of an ordering key it takes only the last.
    pub fn lease(
        self,
        demand: Demand,
        serial: u64,
        withhold: impl FnOnce(&mut Vec<Received>) -> Result<Vec<AckId>>,
    ) -> Result<(Vec<Received>, Stop)> {
        self.require_sync_if_exactly_once()?;
        let settings = &self.subscription.settings;
        let own_deadline = Duration::from_secs(settings.ack_deadline_seconds.unsigned_abs().into());
        let mut picker = Picker {
            backlog: self,
            selection: Selection::of(settings)?,
            serial,
            until: self.tx.now() + demand.deadline.unwrap_or(own_deadline),
            one_per_key: subscriptions::leases_one_per_key(settings),
            round: demand.round.unwrap_or(Round { serial: u64::MAX, end: Seq::MAX, resume_at: 0 }),
            room: demand,
            scan_budget: SCAN_BUDGET,
            busy_keys: None,
            open_keys: HashMap::new(),
            next_in_line: BTreeMap::new(),
            chunk: None,
            decided: Vec::new(),
            has_taken_scanned: false,
            picked: Vec::new(),
        };
        picker.pick()?;
        picker.write_runs()?;
        let withheld = self.withhold(&withhold(&mut picker.picked)?)?;
        picker.record_deliveries(&withheld)?;
        let passed_over = (SCAN_BUDGET - picker.scan_budget) * BYTES_PER_SCAN;
        self.tx.count_moved(picker.picked.iter().map(Received::message_len).sum::<usize>() + passed_over);
        let stop = match picker.room.max_messages {
            0 => Stop::Full,
            _ if picker.scan_budget == 0 => Stop::Unfinished,
            _ => Stop::Drained,
        };
        Ok((picker.picked, stop))
    }
}

struct Picker<'a> {
    backlog: Backlog<'a>,
    selection: Selection,
    serial: u64,
    until: Time,
    one_per_key: bool,
    round: Round,
    /// What is left of the demand.
    room: Demand,
    scan_budget: usize,
    /// It is looked up when the scan meets its first key.
    busy_keys: Option<BusyKeys>,
    /// The keys met so far, and whether this pull may take more of each.
    open_keys: HashMap<String, bool>,
    /// Parked runs whose predecessors this pull has taken, by their first sequence.
    next_in_line: BTreeMap<Seq, Run>,
    /// The chunk that the last scanned run ended in, where the next one often starts.
    chunk: Option<Chunk>,
    /// Runs to write once the log has been read.
    decided: Vec<Run>,
    has_taken_scanned: bool,
    picked: Vec<Received>,
}

/// Where to find the ordering keys that have runs from earlier pulls.
struct BusyKeys {
    has_keyed_runs: bool,
    unsplit: Vec<Run>,
    keys_of_unsplit: HashSet<String>,
}

impl Picker<'_> {
    fn goes_on(&self) -> bool {
        self.room.max_messages > 0 && self.scan_budget > 0
    }

    fn pick(&mut self) -> Result<()> {
        let (tx, id) = (self.backlog.tx, self.backlog.subscription.id);
        let end = self.round.end.min(log::end(tx, &self.backlog.subscription.topic)?);
        let mut available = rows::next_available(tx, id, self.starting_point()?)?;
        while self.goes_on() {
            let limit = available.as_ref().map_or(Seq::MAX, |run| run.seqs.start);
            if let Some(parked) = self.next_in_line.first_entry().filter(|first| *first.key() < limit) {
                let parked = parked.remove();
                self.take_scanned(&parked)?;
            } else if let Some(run) = available.filter(|run| run.seqs.start < end) {
                if run.state == State::Unscanned {
                    self.scan(&run, end)?;
                } else if run.serial <= self.round.serial {
                    self.take_scanned(&run)?;
                }
                available = if run.seqs.end < end { rows::next_available(tx, id, run.seqs.end)? } else { None };
            } else {
                break;
            }
        }
        Ok(())
    }

    fn write_runs(&self) -> Result<()> {
        if let [first, .., last] = &self.decided[..]
            && self.decided.len() > FEW_RUNS
            && !self.has_taken_scanned
            && self.picked.len() as u64 == last.seqs.end - first.seqs.start
            && self.decided.iter().all(|run| run.first_serial == first.first_serial)
        {
            let key = Some(Run::MANY_KEYS.to_owned());
            return self.backlog.put(&Run { seqs: first.seqs.start..last.seqs.end, key, ..*first });
        }
        self.decided.iter().try_for_each(|run| self.backlog.put(run))
    }

    fn record_deliveries(&self, withheld: &SeqSet) -> Result<()> {
        let mut leased = self.decided.iter().filter(|run| run.is_leased()).peekable();
        while let Some(first) = leased.next() {
            let mut seqs = first.seqs.clone();
            while let Some(next) =
                leased.next_if(|next| next.seqs.start == seqs.end && next.deliveries == first.deliveries)
            {
                seqs.end = next.seqs.end;
            }
            let value = first.deliveries.into();
            let delivered = SeqSet::from_iter([seqs]).without(withheld);
            self.backlog
                .record_each(&delivered, Entry { value, ..Entry::new(self.backlog.tx, Kind::Delivered, 0..0) })?;
        }
        Ok(())
    }

    /// Where the round left off, unless a seek has since put unscanned runs before that: those are scanned in order.
    fn starting_point(&self) -> Result<Seq> {
        let resume_at = self.round.resume_at;
        let can_resume = resume_at > 0
            && rows::previous(self.backlog.tx, self.backlog.subscription.id, resume_at)?
                .is_some_and(|run| run.state != State::Unscanned);
        Ok(if can_resume { resume_at } else { 0 })
    }

    /// Takes what fits of a run that is ready, or next in line behind what this pull has taken.
    fn take_scanned(&mut self, run: &Run) -> Result<()> {
        let backlog @ Backlog { tx, subscription } = self.backlog;
        let stop = if run.key.is_some() && self.one_per_key { run.seqs.start + 1 } else { run.seqs.end };
        let mut reached = run.seqs.start;
        while reached < stop && self.room.max_messages > 0 {
            let mut chunk = match self.chunk.take().filter(|chunk| chunk.seqs.contains(&reached)) {
                Some(chunk) => chunk,
                None => log::chunk_at(tx, &subscription.topic, reached)?,
            };
            let seqs = reached..stop.min(chunk.seqs.end);
            reached = self.take(&mut chunk, run, seqs)?;
            self.chunk = Some(chunk);
        }
        if reached == run.seqs.start {
            return Ok(());
        }
        self.has_taken_scanned = true;
        let (taken, rest) = (run.seqs.start..reached, reached..run.seqs.end);
        let Some(key) = &run.key else { return rows::cut(tx, subscription.id, run, &[taken]) };

        let mut is_open = false;
        if rest.is_empty() {
            rows::cut(tx, subscription.id, run, std::slice::from_ref(&run.seqs))?;
            match backlog.next_of_key(key, reached)? {
                _ if self.one_per_key => {}
                Some(next) if next.state == State::Parked => _ = self.next_in_line.insert(next.seqs.start, next),
                next => is_open = next.is_none(),
            }
        } else {
            backlog.put(&run.part(rest, State::Parked))?;
        }
        self.open_keys.insert(key.clone(), is_open);
        Ok(())
    }

    fn scan(&mut self, unscanned: &Run, end: Seq) -> Result<()> {
        let Backlog { tx, subscription } = self.backlog;
        let mut reached = unscanned.seqs.start;
        log::each_chunk(tx, &subscription.topic, reached..unscanned.seqs.end.min(end), |chunk, seqs| {
            // A fragmented backlog has many runs in one chunk, whose data is worth reading only once.
            let mut chunk = self.chunk.take().filter(|last| last.seqs == chunk.seqs).unwrap_or(chunk);
            let picked_before = self.picked.len();
            reached = self.scan_chunk(&mut chunk, unscanned, seqs.clone())?;
            if self.picked.len() == picked_before {
                self.scan_budget = self.scan_budget.saturating_sub(CHUNK_COST + (seqs.end - seqs.start) as usize);
            }
            self.chunk = Some(chunk);
            Ok(if self.goes_on() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
        })?;
        let scanned = unscanned.seqs.start..reached;
        if scanned.is_empty() {
            return Ok(());
        }
        if !self.selection.is_everything() {
            tx.note_release(subscription.topic.id);
        }
        rows::cut(tx, subscription.id, unscanned, &[scanned])
    }

    /// Returns the first sequence that it has left unscanned.
    fn scan_chunk(&mut self, chunk: &mut Chunk, unscanned: &Run, seqs: Span) -> Result<Seq> {
        let is_ordered = self.backlog.subscription.settings.enable_message_ordering && !chunk.ordering_key.is_empty();
        let Some(first) = self.selection.matching(chunk, seqs.clone()).next() else { return Ok(seqs.end) };
        let fresh = Run { key: is_ordered.then(|| chunk.ordering_key.clone()), ..unscanned.part(0..0, State::Parked) };
        let Some(key) = &fresh.key else { return self.take(chunk, &fresh, seqs) };

        let mut reached = first.start;
        if self.meet_key(key)? {
            reached = self.take(chunk, &fresh, reached..if self.one_per_key { reached + 1 } else { seqs.end })?;
        }
        if self.room.max_messages == 0 {
            return Ok(reached);
        }
        for blocked in self.selection.matching(chunk, reached..seqs.end) {
            append(&mut self.decided, &fresh.part(blocked, State::Parked));
        }
        Ok(seqs.end)
    }

    /// Whether this pull may take the key's next message.
    fn meet_key(&mut self, key: &str) -> Result<bool> {
        if let Some(is_open) = self.open_keys.get_mut(key) {
            return Ok(std::mem::replace(is_open, *is_open && !self.one_per_key));
        }
        let backlog = self.backlog;
        let busy = match &mut self.busy_keys {
            Some(busy) => busy,
            none => none.insert(BusyKeys::find(backlog, self.room.max_messages + self.picked.len())?),
        };
        if busy.keys_of_unsplit.contains(key) {
            busy.split(backlog)?;
        }
        let is_open = !busy.has_keyed_runs || backlog.next_of_key(key, 0)?.is_none();
        if busy.has_keyed_runs || self.one_per_key {
            self.open_keys.insert(key.to_owned(), is_open && !self.one_per_key);
        }
        Ok(is_open)
    }

    /// Leases the selected messages among `seqs` while there is room, and returns the first sequence not dealt with.
    fn take(&mut self, chunk: &mut Chunk, run: &Run, seqs: Span) -> Result<Seq> {
        let Self { backlog: Backlog { tx, subscription }, selection, serial, room, decided, picked, until, .. } = self;
        let (serial, deliveries) = (*serial, run.deliveries.saturating_add(1));
        let first_serial = if run.first_serial == 0 { serial } else { run.first_serial };
        let mut leased = Run { deliveries, serial, first_serial, ..run.part(0..0, State::Leased { until: *until }) };
        let delivery_attempt = Received::attempt_shown(&subscription.settings, deliveries);
        picked.reserve(room.max_messages.min((seqs.end - seqs.start) as usize));

        let (mut reached, picked_before) = (seqs.start, picked.len());
        let messages = log::messages(tx, chunk, seqs.clone())?;
        let flow = messages.filter(|message| selection.admits(message.attributes())).try_for_each(|message| {
            let seq = message.seq();
            let received =
                Received::new(AckId { subscription: subscription.id, seq, serial }, delivery_attempt, message);
            if !room.take(received.message_len()) {
                return ControlFlow::Break(());
            }
            picked.push(received);
            reached = seq + 1;
            if leased.seqs.end != seq {
                append(decided, &leased);
                leased.seqs.start = seq;
            }
            leased.seqs.end = reached;
            if room.max_messages > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        append(decided, &leased);
        Received::unpin_if_sparse(&mut picked[picked_before..]);
        Ok(if flow.is_break() { reached } else { seqs.end })
    }
}

impl BusyKeys {
    fn find(backlog: Backlog, pull_size: usize) -> Result<Self> {
        let has_keyed_runs = rows::has_keyed_runs(backlog.tx, backlog.subscription.id)?;
        let mut busy = Self { has_keyed_runs, unsplit: backlog.runs_of_many_keys()?, keys_of_unsplit: HashSet::new() };
        let messages: u64 = busy.unsplit.iter().map(|run| run.seqs.end - run.seqs.start).sum();
        if messages > MAX_UNSPLIT_PULLS.saturating_mul(pull_size as u64) {
            busy.split(backlog)?;
        }
        for run in &busy.unsplit {
            busy.keys_of_unsplit.extend(backlog.by_key(run)?.into_iter().filter_map(|part| part.key));
        }
        Ok(busy)
    }

    fn split(&mut self, backlog: Backlog) -> Result<()> {
        self.has_keyed_runs = true;
        self.keys_of_unsplit.clear();
        self.unsplit.drain(..).try_for_each(|run| backlog.split_by_key(&run))
    }
}

fn append(runs: &mut Vec<Run>, run: &Run) {
    if !run.seqs.is_empty() && !runs.last_mut().is_some_and(|last| last.absorb(run)) {
        runs.push(run.clone());
    }
}
