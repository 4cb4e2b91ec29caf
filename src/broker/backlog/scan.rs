//! Finds the messages that a pull would get, without moving any.

use std::ops::ControlFlow;

use super::BlockedKeys;
use crate::broker::selection::Selection;
use crate::broker::{retention, subscriptions};
use crate::model::{Error, Result, pb};
use crate::store::backlog::{self as rows, Run, State};
use crate::store::subscriptions::Subscription;
use crate::store::{Span, StoredMessage, Tx, log};

/// How many runs and chunks one step looks at.
const STEP: usize = 4096;

/// Takes a backlog in order, and tells which of its messages a large enough pull would deliver.
#[derive(Clone)]
pub struct Readiness {
    blocked_keys: BlockedKeys,
    one_per_key: bool,
}

impl Readiness {
    pub fn of(settings: &pb::Subscription) -> Self {
        Self { blocked_keys: BlockedKeys::of(settings), one_per_key: subscriptions::leases_one_per_key(settings) }
    }

    /// The deliverable front of the next messages. `key` is empty if they have none.
    pub fn next(&mut self, seqs: Span, state: State, key: &str) -> Span {
        let was_blocked = self.blocked_keys.contains(key);
        if self.one_per_key || !state.is_idle() {
            self.blocked_keys.block(key);
        }
        match state.is_idle() && !was_blocked {
            false => seqs.start..seqs.start,
            true if self.blocked_keys.contains(key) => seqs.start..seqs.start + 1,
            true => seqs,
        }
    }

    /// Whether the keys of idle messages can make a difference from here on.
    pub fn depends_on_keys(&self) -> bool {
        self.one_per_key || !self.blocked_keys.is_empty()
    }
}

/// Goes through a backlog in bounded steps, each a read of its own. It ends where the log did when it began.
#[derive(Clone)]
pub struct Scan {
    subscription: Subscription,
    readiness: Readiness,
    rest: Span,
}

impl Scan {
    pub fn start(tx: &Tx, name: &str) -> Result<Self> {
        let subscription = subscriptions::require_attached(tx, name)?;
        let rest = 0..log::end(tx, &subscription.topic)?;
        Ok(Self { readiness: Readiness::of(&subscription.settings), rest, subscription })
    }

    /// For a caller that takes each message out before the next of its key would be delivered.
    #[must_use]
    pub fn of_whole_keys(self) -> Self {
        Self { readiness: Readiness { one_per_key: false, ..self.readiness }, ..self }
    }

    pub fn settings(&self) -> &pb::Subscription {
        &self.subscription.settings
    }

    pub fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    /// The subscription as it is now, unless it has been deleted since the scan began.
    pub(in crate::broker) fn subscription(&self, tx: &Tx) -> Result<Subscription> {
        let name = &self.settings().name;
        let current = subscriptions::require_attached(tx, name)?;
        if current.id == self.subscription.id { Ok(current) } else { Err(Error::not_found(name)) }
    }

    /// The next deliverable messages, each with its number of deliveries so far. There may be none before the end.
    pub fn step(&mut self, tx: &Tx, max_messages: usize, max_bytes: usize) -> Result<Vec<(StoredMessage, u32)>> {
        let subscription = self.subscription(tx)?;
        if retention::age_out(tx, &subscription, tx.now())? && tx.is_read() {
            // This read will be made again.
            return Ok(Vec::new());
        }
        let selection = Selection::of(&subscription.settings)?;
        let mut step = Step { tx, selection, found: Vec::new(), max_messages, bytes_left: max_bytes, looks_left: STEP };
        rows::each_from(tx, subscription.id, self.rest.start, |run| {
            self.look_at(&run, &mut step)?;
            Ok(if step.is_over() || self.is_done() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        if !step.is_over() {
            self.rest.start = self.rest.end;
        }
        Ok(step.found)
    }

    fn look_at(&mut self, run: &Run, step: &mut Step) -> Result<()> {
        let seqs = run.seqs.start.max(self.rest.start)..run.seqs.end.min(self.rest.end);
        step.looks_left -= 1;
        let key = run.key.as_deref().unwrap_or_default();
        if !run.has_many_keys() && (!run.state.is_idle() || self.readiness.blocked_keys.contains(key)) {
            self.rest.start = seqs.end;
            self.readiness.next(seqs, run.state, key);
            return Ok(());
        }
        let Self { subscription, readiness, rest } = self;
        rest.start = seqs.end;
        log::each_chunk(step.tx, &subscription.topic, seqs, |mut chunk, seqs| {
            let first = step.selection.matching(&chunk, seqs.clone()).next().map(|first| first.start);
            let ready = first.map_or(0..0, |first| readiness.next(first..seqs.end, run.state, &chunk.ordering_key));
            rest.start = seqs.end;
            step.looks_left = step.looks_left.saturating_sub(1);
            if !ready.is_empty() {
                let messages = log::messages(step.tx, &mut chunk, ready)?;
                for message in messages.filter(|message| step.selection.admits(message.attributes())) {
                    if step.found.len() == step.max_messages {
                        rest.start = message.seq();
                        break;
                    }
                    step.bytes_left = step.bytes_left.saturating_sub(message.encoded_len());
                    step.found.push((message, run.deliveries));
                }
            }
            Ok(if step.is_over() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })
    }
}

struct Step<'a> {
    tx: &'a Tx,
    selection: Selection,
    found: Vec<(StoredMessage, u32)>,
    max_messages: usize,
    bytes_left: usize,
    looks_left: usize,
}

impl Step<'_> {
    fn is_over(&self) -> bool {
        self.found.len() == self.max_messages || self.bytes_left == 0 || self.looks_left == 0
    }
}
