//! Where in its topic's log a snapshot was made, or a subscription's last seek landed. Only the timeline reads them.

use super::Tx;
use crate::model::{Result, Seq, Time};

#[derive(Debug, Clone)]
pub struct Mark {
    /// It lies just before this message.
    pub seq: Seq,
    pub made_at: Time,
    /// The name of a seek's snapshot, if it had one.
    pub snapshot: String,
}

pub fn find(tx: &Tx, holder: u64) -> Result<Option<Mark>> {
    tx.first("SELECT seq, made_at, snapshot FROM marks WHERE holder = ?", [holder], |row| {
        Ok(Mark { seq: row.get(0)?, made_at: row.get(1)?, snapshot: row.get(2)? })
    })
}

pub fn save(tx: &Tx, holder: u64, Mark { seq, made_at, snapshot }: &Mark) -> Result<()> {
    tx.execute("INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?)", (holder, seq, made_at, snapshot)).map(drop)
}

pub fn clear(tx: &Tx, holder: u64) -> Result<()> {
    tx.execute("DELETE FROM marks WHERE holder = ?", [holder]).map(drop)
}
