//! Finds a subscription's messages by their state and their data, without moving any.

use std::ops::ControlFlow;

use memchr::memmem::Finder;

use super::BlockedKeys;
use crate::broker::selection::Selection;
use crate::broker::{retention, snapshots, subscriptions};
use crate::model::local::Standing;
use crate::model::{Error, Result, Seq, pb};
use crate::store::backlog::{self as rows, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::{Chunk, SeqSet, Span, StoredMessage, Tx, log};

/// How many runs and chunks one step looks at.
const STEP: usize = 4096;
/// Reading this much of a chunk counts as one more look.
const BYTES_PER_LOOK: usize = 2048;
/// How many messages one step goes past, where it has to know which are replayable.
const MAX_SPAN: u64 = 1 << 16;

/// Takes a backlog in order, and tells which of its messages a large enough pull would deliver.
#[derive(Clone)]
pub struct Readiness {
    blocked_keys: BlockedKeys,
    one_per_key: bool,
}

impl Readiness {
    pub fn of(settings: &pb::Subscription) -> Self {
        let one_per_key = settings.enable_message_ordering && subscriptions::leases_one_per_key(settings);
        Self { blocked_keys: BlockedKeys::of(settings), one_per_key }
    }

    /// The deliverable front of the next messages, which it then goes past. `key` is empty if they have none.
    pub fn next(&mut self, seqs: Span, state: State, key: &str) -> Span {
        let front = self.front(seqs, state, key);
        if self.one_per_key || !state.is_idle() {
            self.blocked_keys.block(key);
        }
        front
    }

    fn front(&self, seqs: Span, state: State, key: &str) -> Span {
        match state.is_idle() && !self.blocked_keys.contains(key) {
            false => seqs.start..seqs.start,
            true if self.one_per_key && !key.is_empty() => seqs.start..seqs.start + 1,
            true => seqs,
        }
    }

    /// Whether the keys of idle messages can make a difference from here on.
    pub fn depends_on_keys(&self) -> bool {
        self.one_per_key || !self.blocked_keys.is_empty()
    }
}

/// A message that a scan has found.
pub struct Found {
    pub message: StoredMessage,
    pub standing: Standing,
    /// How often it has been delivered since the last seek.
    pub deliveries: u32,
}

/// Goes through a subscription's messages in bounded steps, each a read of its own. It ends where the log did when it
/// began. Unless it is told otherwise, it finds those that a pull would get.
#[derive(Clone)]
pub struct Scan {
    subscription: Subscription,
    readiness: Readiness,
    rest: Span,
    /// Before this, it only learns which ordering keys are blocked.
    finds_from: Seq,
    standings: Vec<Standing>,
    text: Option<Finder<'static>>,
}

impl Scan {
    pub fn start(tx: &Tx, name: &str) -> Result<Self> {
        let subscription = subscriptions::require_attached(tx, name)?;
        let (rest, readiness) = (0..log::end(tx, &subscription.topic)?, Readiness::of(&subscription.settings));
        Ok(Self { readiness, rest, subscription, finds_from: 0, standings: vec![Standing::Ready], text: None })
    }

    /// For a caller that takes each message out before the next of its key would be delivered.
    #[must_use]
    pub fn of_whole_keys(self) -> Self {
        Self { readiness: Readiness { one_per_key: false, ..self.readiness }, ..self }
    }

    /// Finds the messages with one of these standings whose data has `text`.
    #[must_use]
    pub fn searching(self, standings: Vec<Standing>, text: &[u8]) -> Self {
        Self { standings, text: (!text.is_empty()).then(|| Finder::new(text).into_owned()), ..self }
    }

    /// Makes it go through `seqs`, which may lie before or after where it is.
    pub fn go_to(&mut self, seqs: Span) {
        if seqs.start < self.rest.start {
            (self.readiness, self.rest.start) = (Readiness::of(self.settings()), 0);
        }
        if !self.settings().enable_message_ordering {
            self.rest.start = seqs.start;
        }
        (self.finds_from, self.rest.end) = (seqs.start, self.rest.end.min(seqs.end));
    }

    /// Where it has yet to find messages.
    pub fn rest(&self) -> Span {
        self.rest.start.max(self.finds_from)..self.rest.end
    }

    /// Whether it is still learning about the messages before those that it finds.
    pub fn is_catching_up(&self) -> bool {
        self.rest.start < self.finds_from
    }

    pub fn depends_on_keys(&self) -> bool {
        self.readiness.depends_on_keys()
    }

    pub fn settings(&self) -> &pb::Subscription {
        &self.subscription.settings
    }

    pub fn is_done(&self) -> bool {
        self.rest().is_empty()
    }

    /// Whether it finds messages that are not in the backlog.
    pub fn looks_outside_backlog(&self) -> bool {
        [Standing::Replayable, Standing::Filtered, Standing::Gone].into_iter().any(|standing| self.wants(standing))
    }

    pub fn wants(&self, standing: Standing) -> bool {
        self.standings.contains(&standing)
    }

    /// The subscription as it is now, unless it has been deleted since the scan began.
    pub(in crate::broker) fn subscription(&self, tx: &Tx) -> Result<Subscription> {
        let name = &self.settings().name;
        let current = subscriptions::require_attached(tx, name)?;
        if current.id == self.subscription.id { Ok(current) } else { Err(Error::not_found(name)) }
    }

    /// The next messages. There may be none before the end.
    pub fn step(&mut self, tx: &Tx, max_messages: usize, max_bytes: usize) -> Result<Vec<Found>> {
        let subscription = self.subscription(tx)?;
        if retention::age_out(tx, &subscription, tx.now())? && tx.is_read() {
            // This read will be made again.
            return Ok(Vec::new());
        }
        let mut end = if self.is_catching_up() { self.finds_from } else { self.rest.end };
        let mut replayable = SeqSet::default();
        if !self.is_catching_up() && (self.wants(Standing::Replayable) || self.wants(Standing::Gone)) {
            end = end.min(self.rest.start + MAX_SPAN);
            let seqs = self.rest.start..end;
            replayable = retention::acked_within_reach(tx, &subscription, seqs.clone())?
                .union(&snapshots::held_by_any_within(tx, &subscription.topic, seqs)?);
        }
        let (selection, found) = (Selection::of(&subscription.settings)?, Vec::new());
        let mut step = Step { tx, selection, replayable, found, max_messages, bytes_left: max_bytes, looks_left: STEP };
        rows::each_from(tx, subscription.id, self.rest.start, |run| {
            self.look_at(None, run.seqs.start.min(end), &mut step)?;
            self.look_at(Some(&run), run.seqs.end.min(end), &mut step)?;
            Ok(if step.is_over() || self.rest.start >= end {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        self.look_at(None, end, &mut step)?;
        Ok(step.found)
    }

    /// Goes on towards `end`. The messages up to there are those of `run`, or else are not in the backlog.
    fn look_at(&mut self, run: Option<&Run>, end: Seq, step: &mut Step) -> Result<()> {
        let seqs = self.rest.start..end;
        if seqs.is_empty() || step.is_over() {
            return Ok(());
        }
        if self.needs_chunks(run) {
            let (tx, topic) = (step.tx, self.subscription.topic.clone());
            log::each_chunk(tx, &topic, seqs, |chunk, seqs| {
                self.look_at_chunk(run, chunk, seqs, step)?;
                Ok(if step.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            })?;
            if step.is_over() {
                return Ok(());
            }
        } else if let Some(run) = run {
            self.readiness.next(seqs, run.state, run.key.as_deref().unwrap_or_default());
        }
        self.rest.start = end;
        step.looks_left -= 1;
        Ok(())
    }

    fn needs_chunks(&self, run: Option<&Run>) -> bool {
        let Some(run) = run else { return !self.is_catching_up() && self.looks_outside_backlog() };
        let blocks_unknown_keys = run.has_many_keys() || run.state == State::Unscanned && self.readiness.one_per_key;
        let can_be_wanted = match run.state {
            State::Leased { .. } => self.wants(Standing::Leased),
            State::Unscanned if self.wants(Standing::Filtered) => true,
            state => {
                let is_blocked = self.readiness.blocked_keys.contains(run.key.as_deref().unwrap_or_default());
                self.wants(Standing::Waiting) || self.wants(Standing::Ready) && state.is_idle() && !is_blocked
            }
        };
        blocks_unknown_keys || can_be_wanted && !self.is_catching_up()
    }

    fn look_at_chunk(&mut self, run: Option<&Run>, mut chunk: Chunk, seqs: Span, step: &mut Step) -> Result<()> {
        let first = step.selection.matching(&chunk, seqs.clone()).next().map(|first| first.start);
        let selected = run.zip(first).map(|(run, first)| (first..seqs.end, run.state));
        let ready =
            selected.clone().map_or(0..0, |(seqs, state)| self.readiness.front(seqs, state, &chunk.ordering_key));
        let candidates = if self.standings == [Standing::Ready] { ready.clone() } else { seqs.clone() };
        let has_any =
            !candidates.is_empty() && !self.is_catching_up() && (first.is_some() || self.wants(Standing::Filtered));
        let left_over = if has_any { self.gather(run, &mut chunk, candidates, ready, step)? } else { None };
        self.rest.start = left_over.unwrap_or(seqs.end);
        step.looks_left = step.looks_left.saturating_sub(1);
        // A message blocks its key only once the scan is past it.
        if let Some((seqs, state)) = selected.filter(|(seqs, _)| seqs.start < self.rest.start) {
            self.readiness.next(seqs, state, &chunk.ordering_key);
        }
        Ok(())
    }

    /// Adds the matches among `seqs` to the step. Returns the first one for which that had no room.
    fn gather(
        &self,
        run: Option<&Run>,
        chunk: &mut Chunk,
        seqs: Span,
        ready: Span,
        step: &mut Step,
    ) -> Result<Option<Seq>> {
        let mut messages = log::messages(step.tx, chunk, seqs)?.peekable();
        let bytes = messages.peek().map_or(0, StoredMessage::pinned_bytes);
        step.looks_left = step.looks_left.saturating_sub(bytes / BYTES_PER_LOOK);
        for message in
            messages.filter(|message| self.text.as_ref().is_none_or(|text| text.find(message.data()).is_some()))
        {
            let standing = match run.map(|run| run.state) {
                _ if !step.selection.admits(message.attributes()) => Standing::Filtered,
                _ if ready.contains(&message.seq()) => Standing::Ready,
                Some(State::Leased { .. }) => Standing::Leased,
                Some(_) => Standing::Waiting,
                None if step.replayable.contains(message.seq()) => Standing::Replayable,
                None => Standing::Gone,
            };
            if !self.standings.contains(&standing) {
                continue;
            }
            if step.found.len() == step.max_messages {
                return Ok(Some(message.seq()));
            }
            step.bytes_left = step.bytes_left.saturating_sub(message.encoded_len());
            step.found.push(Found { message, standing, deliveries: run.map_or(0, |run| run.deliveries) });
        }
        Ok(None)
    }
}

struct Step<'a> {
    tx: &'a Tx,
    selection: Selection,
    /// What a seek would bring back, if that matters.
    replayable: SeqSet,
    found: Vec<Found>,
    max_messages: usize,
    bytes_left: usize,
    looks_left: usize,
}

impl Step<'_> {
    fn is_over(&self) -> bool {
        self.found.len() == self.max_messages || self.bytes_left == 0 || self.looks_left == 0
    }
}
