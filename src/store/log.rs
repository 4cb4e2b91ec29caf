//! A topic's messages: an append-only run of chunks whose publish times never fall.

use std::mem::replace;
use std::ops::ControlFlow;
use std::sync::Arc;

use rusqlite::Row;
use rusqlite::blob::Blob;

use super::chunk::{Chunk, Data, Packed};
use super::message::{Contents, StoredMessage};
use super::topics::Topic;
use super::tx::damage;
use super::{Event, OPEN, SeqSet, Span, Tx, blob, cache};
use crate::model::{Result, Seq, Time, pb};

const SEQ_BITS: u32 = 40;

/// How many topics one store can ever create, since a chunk's key has room for no more.
pub const MAX_TOPICS: u64 = (1 << (63 - SEQ_BITS)) - 1;

/// What freeing a chunk costs beyond its contents, counted in bytes.
const ROW_COST: usize = 1024;

/// How far a long read goes between its chances to renew its snapshot.
const MESSAGES_PER_STEP: u64 = 4096;

fn key(topic: u64, stop: Seq) -> u64 {
    topic << SEQ_BITS | stop.min(OPEN)
}

/// The topic and the end of the chunk with this key.
pub(super) fn split_key(key: u64) -> (u64, Seq) {
    (key >> SEQ_BITS, key & ((1 << SEQ_BITS) - 1))
}

/// Reads the `id, count` that a query starts with.
fn seqs(row: &Row) -> rusqlite::Result<Span> {
    let (_, stop) = split_key(row.get(0)?);
    Ok(stop.saturating_sub(row.get(1)?)..stop)
}

/// The sequence that the next message will get.
pub fn end(tx: &Tx, topic: &Topic) -> Result<Seq> {
    if let Some(&end) = tx.cache().log_ends.get(&topic.id) {
        return Ok(end);
    }
    let sql = "SELECT id, count FROM chunks WHERE id > ? AND id <= ? ORDER BY id DESC";
    let end = tx.first(sql, (key(topic.id, 0), key(topic.id, OPEN)), seqs)?.map_or(topic.freed_below, |last| last.end);
    cache::remember(&mut tx.cache().log_ends, topic.id, end);
    Ok(end)
}

/// Returns the sequences that the messages got.
pub fn append(tx: &Tx, topic: &Topic, time: Time, chunks: &[Packed]) -> Result<Span> {
    let start = end(tx, topic)?;
    let mut stop = start;
    for chunk in chunks {
        stop += chunk.count;
        insert(tx, key(topic.id, stop), time, chunk)?;
        tx.count_moved(ROW_COST + chunk.bytes());
    }
    tx.cache().log_ends.insert(topic.id, stop);
    tx.emit(Event::Topic(topic.id));
    Ok(start..stop)
}

fn insert(tx: &Tx, key: u64, time: Time, chunk: &Packed) -> Result<()> {
    let Packed { count, ordering_key, attributes, data: (head, rest) } = chunk;
    if rest.is_empty() {
        let row = (key, count, time, ordering_key, attributes, head);
        return tx.execute("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, ?)", row).map(drop);
    }
    // SQLite would copy a bound value twice on its way to the pages.
    let row = (key, count, time, ordering_key, attributes, head.len() + rest.len());
    tx.execute("INSERT INTO chunks VALUES (?, ?, ?, ?, ?, zeroblob(?))", row)?;
    let mut blob = data_blob(tx, key, false)?;
    tx.checked(blob.write_at(head, 0).and_then(|()| blob.write_at(rest, head.len())).and_then(|()| blob.close()))
}

/// Reads straight from the pages, where a query would first make a copy of its own.
fn read_data(tx: &Tx, key: u64) -> Result<Vec<u8>> {
    let blob = data_blob(tx, key, true)?;
    let mut data = vec![0; blob.len()];
    tx.checked(blob.read_at_exact(&mut data, 0)).map(|()| data)
}

fn data_blob(tx: &Tx, key: u64, read_only: bool) -> Result<Blob<'_>> {
    tx.checked(tx.sqlite().blob_open(c"main", c"chunks", c"data", key.cast_signed(), read_only))
}

/// Visits each chunk that overlaps `span`, with the overlap.
pub fn each_chunk(
    tx: &Tx,
    topic: &Topic,
    span: Span,
    mut visit: impl FnMut(Chunk, Span) -> Result<ControlFlow<()>>,
) -> Result<()> {
    // Small data lies on the page that is being read anyway.
    let sql = "SELECT id, count, published_at, ordering_key, attributes, iif(length(data) < 2048, data, NULL)
               FROM chunks WHERE id > ? AND id <= ? ORDER BY id";
    let read = |row: &Row| {
        let (published_at, ordering_key) = (row.get(2)?, row.get(3)?);
        let attributes = blob::from_stored(row.get(4)?).ok_or_else(|| damage("attributes are cut short"))?.into();
        let data = row.get::<_, Option<_>>(5)?.map_or(Data::Unread, Data::AsStored);
        let seqs = seqs(row)?;
        let first_id = topic.message_id(seqs.start);
        Ok(Chunk { topic: topic.id, first_id, seqs, published_at, ordering_key, attributes, data })
    };
    tx.each(sql, (key(topic.id, span.start), key(topic.id, OPEN)), read, |chunk| {
        let overlap = chunk.seqs.start.max(span.start)..chunk.seqs.end.min(span.end);
        let is_last = chunk.seqs.end >= span.end;
        let stop = overlap.is_empty() || visit(chunk, overlap)?.is_break() || is_last;
        Ok(if stop { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })
}

/// Visits once each chunk that holds a message of `set`. A read may renew its snapshot on the way.
pub fn each_chunk_of(tx: &Tx, topic: &Topic, set: &SeqSet, mut visit: impl FnMut(&Chunk)) -> Result<()> {
    let mut from = 0;
    while let Some(span) = set.spans_within(from..OPEN).next() {
        let step = span.start..span.end.min(span.start + MESSAGES_PER_STEP);
        from = step.end;
        each_chunk(tx, topic, step, |chunk, _| {
            from = from.max(chunk.seqs.end);
            visit(&chunk);
            Ok(ControlFlow::Continue(()))
        })?;
        tx.renew_snapshot()?;
        if from < span.end && published_at(tx, topic.id, from)?.is_none() {
            break;
        }
    }
    Ok(())
}

/// The chunk's messages in `span`, which lies within it. The first call reads its data.
pub fn messages(tx: &Tx, chunk: &mut Chunk, span: Span) -> Result<impl Iterator<Item = StoredMessage> + use<>> {
    let open = |chunk: &Chunk, stored| {
        Contents::new(chunk, stored).map(Arc::new).ok_or_else(|| tx.damaged("a message is cut short or garbled"))
    };
    let contents = match replace(&mut chunk.data, Data::Unread) {
        Data::Open(contents) => contents,
        Data::AsStored(stored) => open(chunk, stored)?,
        Data::Unread => open(chunk, read_data(tx, key(chunk.topic, chunk.seqs.end))?)?,
    };
    chunk.data = Data::Open(Arc::clone(&contents));
    Ok(span.map(move |seq| StoredMessage::at(&contents, seq)))
}

/// The chunk that contains `seq`, which something must still hold.
pub fn chunk_at(tx: &Tx, topic: &Topic, seq: Seq) -> Result<Chunk> {
    let mut found = None;
    each_chunk(tx, topic, seq..seq + 1, |chunk, _| {
        found = Some(chunk);
        Ok(ControlFlow::Break(()))
    })?;
    found.ok_or_else(|| tx.damaged("a message is missing"))
}

/// Visits the messages in `span` in order.
pub fn read(
    tx: &Tx,
    topic: &Topic,
    span: Span,
    mut visit: impl FnMut(Seq, pb::PubsubMessage) -> ControlFlow<()>,
) -> Result<()> {
    each_chunk(tx, topic, span, |mut chunk, overlap| {
        Ok(messages(tx, &mut chunk, overlap)?.try_for_each(|message| visit(message.seq(), message.decode())))
    })
}

/// When the message at `seq` was published, if it has been.
pub fn published_at(tx: &Tx, topic: u64, seq: Seq) -> Result<Option<Time>> {
    Ok(probe(tx, topic, seq)?.map(|(_, time)| time))
}

/// The first sequence from `from` on that was published at or after `time`, or else the end of the log.
pub fn first_since(tx: &Tx, topic: &Topic, from: Seq, time: Time) -> Result<Seq> {
    let (mut low, mut high) = (from.max(topic.freed_below), end(tx, topic)?);
    if low >= high || published_at(tx, topic.id, low)?.is_none_or(|first| first >= time) {
        return Ok(low);
    }
    while low < high {
        let middle = low.midpoint(high);
        match probe(tx, topic.id, middle)? {
            Some((chunk, published_at)) if published_at < time => low = chunk.end,
            Some((chunk, _)) => high = chunk.start.clamp(low, middle),
            None => high = middle,
        }
    }
    Ok(low)
}

fn probe(tx: &Tx, topic: u64, seq: Seq) -> Result<Option<(Span, Time)>> {
    let sql = "SELECT id, count, published_at FROM chunks WHERE id > ? AND id <= ? ORDER BY id";
    tx.first(sql, (key(topic, seq), key(topic, OPEN)), |row| Ok((seqs(row)?, row.get(2)?)))
}

/// Frees the oldest chunks that lie wholly below `floor`, while `budget` lasts. Returns the end of the last one.
pub fn free_below(tx: &Tx, topic: u64, floor: Seq, budget: &mut usize) -> Result<Option<Seq>> {
    let sql = "SELECT id, count, length(attributes) + length(data) FROM chunks WHERE id > ? AND id <= ? ORDER BY id";
    let mut freed_below = None;
    let read = |row: &Row| Ok((seqs(row)?, row.get::<_, usize>(2)?));
    tx.each(sql, (key(topic, 0), key(topic, floor)), read, |(chunk, bytes)| {
        freed_below = Some(chunk.end);
        *budget = budget.saturating_sub(ROW_COST + bytes);
        Ok(if *budget == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
    })?;
    if let Some(stop) = freed_below {
        tx.execute_relaxed("DELETE FROM chunks WHERE id > ? AND id <= ?", (key(topic, 0), key(topic, stop)))?;
    }
    Ok(freed_below)
}
