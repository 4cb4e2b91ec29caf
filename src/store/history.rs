//! What has happened to messages: numbered entries for each subscription and topic, of which only the newest are kept.

use std::ops::ControlFlow;

use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::{Event, Span, Tx, cache};
use crate::model::{Result, Seq, Time};

/// How many entries a resource keeps. The oldest go [`TRIM_STEP`] at a time.
pub const MAX_ENTRIES: u64 = 10_000;
const TRIM_STEP: u64 = 200;

/// Whose history it is, by its number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Resource {
    Subscription(u64),
    Topic(u64),
}

/// Its place in [`Self::ALL`] is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Delivered,
    Acked,
    Nacked,
    Expired,
    DeadLettered,
    Dropped,
    Refused,
    Seek,
    Snapshot,
    Fault,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub time: Time,
    pub kind: Kind,
    /// It is empty for an entry that is about no message.
    pub seqs: Span,
    /// For a delivery its number, and for dead letters the ID of the first. Otherwise zero.
    pub value: u64,
    /// Who caused it. It is empty for what time did.
    pub client: String,
    /// It never holds a message's data or attributes, or a push URL's path.
    pub detail: String,
}

impl Kind {
    const ALL: [(Self, &str); 10] = [
        (Self::Delivered, "delivered"),
        (Self::Acked, "acked"),
        (Self::Nacked, "nacked"),
        (Self::Expired, "expired"),
        (Self::DeadLettered, "dead-lettered"),
        (Self::Dropped, "dropped"),
        (Self::Refused, "refused"),
        (Self::Seek, "seek"),
        (Self::Snapshot, "snapshot"),
        (Self::Fault, "fault"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl Resource {
    fn key(self) -> i64 {
        match self {
            Self::Subscription(id) => id.cast_signed(),
            Self::Topic(id) => -id.cast_signed(),
        }
    }
}

pub fn append(tx: &Tx, resource: Resource, entry: &Entry) -> Result<()> {
    let Entry { time, kind, seqs, value, client, detail } = entry;
    let number = last_number(tx, resource)? + 1;
    let row = (resource.key(), number, time, *kind as u8, seqs.start, seqs.end, value, client, detail);
    tx.execute_relaxed("INSERT INTO history VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)?;
    cache::remember(&mut tx.cache().history_ends, resource, number);
    if number > MAX_ENTRIES && number % TRIM_STEP == 0 {
        let sql = "DELETE FROM history WHERE resource = ? AND number <= ?";
        tx.execute_relaxed(sql, (resource.key(), number - MAX_ENTRIES))?;
    }
    tx.emit(Event::History(resource));
    Ok(())
}

pub fn last_number(tx: &Tx, resource: Resource) -> Result<u64> {
    let known = tx.cache().history_ends.get(&resource).copied();
    known.map_or_else(
        || tx.value("SELECT coalesce(max(number), 0) FROM history WHERE resource = ?", [resource.key()]),
        Ok,
    )
}

/// The number of the oldest entry that is left. Entries count from 1.
pub fn first_number(tx: &Tx, resource: Resource) -> Result<u64> {
    tx.value("SELECT coalesce(min(number), 1) FROM history WHERE resource = ?", [resource.key()])
}

/// Visits in order, with their numbers, the entries after number `after` that are no older than `since`. With `seq`,
/// only those about that message, and the seeks, which are about every message.
pub fn each(
    tx: &Tx,
    resource: Resource,
    (after, since, seq): (u64, Time, Option<Seq>),
    mut visit: impl FnMut(u64, Entry) -> ControlFlow<()>,
) -> Result<()> {
    let sql = "SELECT number, time, event, start, stop, value, client, detail FROM history
               WHERE resource = ?1 AND number > ?2 AND time >= ?3
               AND (?4 ISNULL OR ?4 < stop AND (start <= ?4 OR event = ?5)) ORDER BY number";
    let read = |row: &Row| {
        let code: u8 = row.get(2)?;
        let (kind, _) = *Kind::ALL.get(usize::from(code)).ok_or(FromSqlError::OutOfRange(code.into()))?;
        let (seqs, value) = (row.get(3)?..row.get(4)?, row.get(5)?);
        Ok((row.get(0)?, Entry { time: row.get(1)?, kind, seqs, value, client: row.get(6)?, detail: row.get(7)? }))
    };
    tx.each(sql, (resource.key(), after, since, seq, Kind::Seek as u8), read, |(number, entry)| {
        Ok(visit(number, entry))
    })
}

pub fn clear(tx: &Tx, resource: Resource) -> Result<()> {
    tx.cache().history_ends.remove(&resource);
    tx.emit(Event::History(resource));
    tx.execute("DELETE FROM history WHERE resource = ?", [resource.key()]).map(drop)
}
