//! The flow control of one subscription's streams: how much each has been sent whose lease still runs.
//!
//! A lease can end in many ways that a stream never sees: a unary ack, a seek, its deadline. Each emits an event. Only
//! after another process's commit does the store have to be asked.

use std::collections::{BTreeMap, HashMap};

use crate::broker::pull::Demand;
use crate::broker::{Received, Tx, leases};
use crate::model::{AckId, Result, Seq};
use crate::store::Span;

pub(super) type StreamId = u64;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Amount {
    pub messages: usize,
    pub bytes: usize,
}

impl Amount {
    const UNLIMITED: Self = Self { messages: usize::MAX, bytes: usize::MAX };
}

#[derive(Default)]
pub(super) struct Flows {
    streams: HashMap<StreamId, Flow>,
    /// The running leases of the streams that have a limit.
    outstanding: BTreeMap<Seq, Outstanding>,
    /// Leases may have ended without an event.
    pub needs_recount: bool,
}

struct Flow {
    limit: Amount,
    used: Amount,
}

struct Outstanding {
    ack_id: AckId,
    stream: StreamId,
    bytes: usize,
}

impl Flows {
    pub fn open(&mut self, stream: StreamId, limit: Amount) {
        self.streams.insert(stream, Flow { limit, used: Amount::default() });
    }

    pub fn close(&mut self, stream: StreamId) {
        if self.streams.remove(&stream).is_some_and(|flow| flow.used.messages > 0) {
            self.outstanding.retain(|_, lease| lease.stream != stream);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.streams.is_empty()
    }

    pub fn has_outstanding(&self) -> bool {
        !self.outstanding.is_empty()
    }

    /// A stream that has reached either of its limits gets nothing.
    pub fn restrict(&self, stream: Option<StreamId>, demand: Demand) -> Demand {
        let Some(Flow { limit, used }) = stream.and_then(|stream| self.streams.get(&stream)) else { return demand };
        let max_bytes = demand.max_bytes.min(limit.bytes.saturating_sub(used.bytes));
        let room = if max_bytes > 0 { limit.messages.saturating_sub(used.messages) } else { 0 };
        Demand { max_messages: demand.max_messages.min(room), max_bytes, ..demand }
    }

    pub fn add(&mut self, stream: Option<StreamId>, sent: &[Received]) {
        let is_limited =
            |stream: &StreamId| self.streams.get(stream).is_some_and(|flow| flow.limit != Amount::UNLIMITED);
        let Some(stream) = stream.filter(is_limited) else { return };
        let mut bytes = 0;
        for received in sent {
            let lease = Outstanding { ack_id: received.ack_id, stream, bytes: received.message_len() };
            bytes += lease.bytes;
            if let Some(ended) = self.outstanding.insert(lease.ack_id.seq, lease) {
                release(&mut self.streams, &ended);
            }
        }
        self.streams.entry(stream).and_modify(|Flow { used, .. }| {
            *used = Amount { messages: used.messages + sent.len(), bytes: used.bytes + bytes };
        });
    }

    /// Says whether that has made room.
    pub fn end(&mut self, seqs: Span) -> bool {
        let ended = self.outstanding.extract_if(seqs, |_, _| true);
        ended.inspect(|(_, lease)| release(&mut self.streams, lease)).count() > 0
    }

    pub fn recount(&mut self, tx: &Tx) -> Result<()> {
        if std::mem::take(&mut self.needs_recount) {
            let ack_ids: Vec<_> = self.outstanding.values().map(|lease| lease.ack_id).collect();
            leases::ended(tx, &ack_ids)?.into_iter().for_each(|ended| _ = self.end(ended.seq..ended.seq + 1));
        }
        Ok(())
    }
}

fn release(streams: &mut HashMap<StreamId, Flow>, lease: &Outstanding) {
    if let Some(Flow { used, .. }) = streams.get_mut(&lease.stream) {
        *used = Amount { messages: used.messages - 1, bytes: used.bytes - lease.bytes };
    }
}
