//! Which exactly-once acks have succeeded lately.

use super::{Span, Tx};
use crate::model::{AckId, Result, Time};

pub fn add(tx: &Tx, subscription: u64, serial: u64, seqs: &Span, until: Time) -> Result<()> {
    let row = (subscription, serial, seqs.end, seqs.start, until);
    tx.execute("INSERT OR REPLACE INTO receipts VALUES (?, ?, ?, ?, ?)", row).map(drop)
}

pub fn covers(tx: &Tx, id: AckId) -> Result<bool> {
    let sql = "SELECT start <= ?3 AND until > ?4 FROM receipts
               WHERE subscription = ?1 AND serial = ?2 AND stop > ?3 ORDER BY stop LIMIT 1";
    Ok(tx.first(sql, (id.subscription, id.serial, id.seq, tx.now()), |row| row.get(0))?.unwrap_or(false))
}

/// Drops the receipts of the pulls before the oldest one that still has a valid receipt.
pub fn prune(tx: &Tx, subscription: u64) -> Result<()> {
    let sql = "DELETE FROM receipts WHERE subscription = ?1 AND serial <
               (SELECT serial FROM receipts WHERE subscription = ?1 AND until > ?2 ORDER BY serial LIMIT 1)";
    tx.execute(sql, (subscription, tx.now())).map(drop)
}

pub fn clear(tx: &Tx, subscription: u64) -> Result<()> {
    tx.execute("DELETE FROM receipts WHERE subscription = ?", [subscription]).map(drop)
}
