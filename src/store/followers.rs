//! Short-lived holds on a topic's log, for readers that have no subscription.

use super::Tx;
use crate::model::{Result, Seq, Time};

pub fn save(tx: &Tx, topic: u64, id: u64, floor: Seq, until: Time) -> Result<()> {
    tx.execute_relaxed("INSERT OR REPLACE INTO followers VALUES (?, ?, ?, ?)", (topic, id, floor, until)).map(drop)
}

pub fn remove(tx: &Tx, topic: u64, id: u64) -> Result<()> {
    tx.execute_relaxed("DELETE FROM followers WHERE topic = ? AND (id = ? OR until <= ?)", (topic, id, Time::system()))
        .map(drop)
}

pub fn lowest_floor(tx: &Tx, topic: u64) -> Result<Option<Seq>> {
    tx.value("SELECT min(floor) FROM followers WHERE topic = ? AND until > ?", (topic, Time::system()))
}
