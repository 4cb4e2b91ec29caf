//! The stored sets: what a snapshot holds, and what a subscription that retains acked messages holds.

use std::ops::ControlFlow;

use rusqlite::Row;

use super::{OPEN, SeqSet, Span, Tx};
use crate::model::{Result, Seq};

pub fn load(tx: &Tx, holder: u64) -> Result<SeqSet> {
    within(tx, holder, 0..OPEN)
}

/// The part of the set that lies inside `bounds`.
pub fn within(tx: &Tx, holder: u64, bounds: Span) -> Result<SeqSet> {
    let sql = "SELECT start, stop FROM held WHERE holder = ? AND stop > ? ORDER BY stop";
    let (mut set, read) = (SeqSet::default(), |row: &Row| Ok(row.get(0)?..row.get(1)?));
    tx.each(sql, (holder, bounds.start), read, |span: Span| {
        set.push(span.start.max(bounds.start)..span.end.min(bounds.end));
        Ok(if span.end < bounds.end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    Ok(set)
}

/// The first held sequence at or after `seq`.
pub fn first_from(tx: &Tx, holder: u64, seq: Seq) -> Result<Option<Seq>> {
    let sql = "SELECT max(start, ?2) FROM held WHERE holder = ?1 AND stop > ?2 ORDER BY stop LIMIT 1";
    tx.first(sql, (holder, seq), |row| row.get(0))
}

pub fn replace(tx: &Tx, holder: u64, set: &SeqSet) -> Result<()> {
    clear(tx, holder)?;
    for span in set.spans() {
        tx.execute("INSERT INTO held VALUES (?, ?, ?)", (holder, span.end, span.start))?;
    }
    Ok(())
}

pub fn clear(tx: &Tx, holder: u64) -> Result<()> {
    tx.execute("DELETE FROM held WHERE holder = ?", [holder]).map(drop)
}
